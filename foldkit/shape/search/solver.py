"""The solver decides many outlines at once, from a table that is no larger than they need."""

from collections.abc import Mapping
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import SearchLimit
from foldkit.progress import progress
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.search.atlas import Atlas, with_atlas
from foldkit.shape.search.pruned import impossible
from foldkit.shape.search.routes import Routes
from foldkit.shape.search.table import Table
from foldkit.shape.search.tracing import Tracer

_LEAST_ALLOWANCE = 15_000  # So many shapes are enough for the whole 4 x 4 game.
_SHARE_AFTER_FAILING = 8  # A search that meets its limit leaves the next search one part in so many.


class Undecided(NamedTuple):
    """The search met its limit, having shown only that there is no route of `ruled_out` folds or fewer."""

    ruled_out: int
    error: SearchLimit


Outcome = Routes | Undecided | None  # None is proof that there is no route.


class Solver:
    """The searches of one command.

    The limit bounds each search, and one that finds no route leaves less of it to the next. So a hundred hopeless
    claims cost little more than one.
    """

    def __init__(self, limit: int = limits.SEARCH_SHAPES) -> None:
        self.limit = limit
        self._allowance = limit  # what is left of the limit for the next search

    def solve(self, mat: Mat, outlines: Mapping[Shape, int | None]) -> dict[Shape, Outcome]:
        """Decide each outline. Each comes with the folds that it is expected to take, which only guide the search."""
        return with_atlas(mat, self.limit, lambda atlas: self._solve(atlas, outlines))

    def _solve(self, atlas: Atlas, outlines: Mapping[Shape, int | None]) -> dict[Shape, Outcome]:
        smallest = min(map(int.bit_count, outlines), default=0)
        table = Table(atlas, smallest, self._allowance)
        search = _Search(table, outlines)
        try:
            search.run()
            left = self._allowance - table.held
        except SearchLimit:
            for outline in search.waiting:
                search.outcomes[outline] = self._undecided(table, outline)
            left = self._allowance // _SHARE_AFTER_FAILING
        search.tracer.forget_outlines()
        if search.waiting:
            least = min(self.limit, _LEAST_ALLOWANCE)
            self._allowance = max(left, least)
        return search.outcomes

    def _undecided(self, table: Table, outline: Shape) -> Undecided:
        # A fold leaves at least half of the paper, so the areas alone rule out the shortest routes.
        times_smaller = (table.mat.flat.bit_count() - 1) // outline.bit_count()
        halvings_needed = times_smaller.bit_length()
        ruled_out = max(table.folds_searched(outline), halvings_needed - 1)
        return Undecided(ruled_out, SearchLimit(self.limit))


class _Search:
    """A search that deepens a table while outlines are waiting. As they are found, the table's floor rises."""

    def __init__(self, table: Table, outlines: Mapping[Shape, int | None]) -> None:
        self.table = table
        self.tracer = Tracer(table)
        self.waiting = dict(outlines)  # the outlines that are still to be found, with the folds expected of each
        self.outcomes: dict[Shape, Outcome] = dict.fromkeys(outlines)
        self._impossible_are_dropped = False
        expected_folds = set(outlines.values())
        self._fewest_expected = min((folds or 0 for folds in expected_folds), default=0)

    def run(self) -> None:
        table = self.table
        while self.waiting:
            # While the outlines outnumber the silhouettes, a whole layer costs less than looking ahead for each.
            are_many = len(self.waiting) > len(table.layers[-1]) > 0
            if are_many:
                self._collect(self._expected_within(table.depth))
            else:
                self._collect_all()
            if table.complete:
                return
            if not are_many:
                self._look_ahead()
            if self.waiting:
                self._deepen()

    def _deepen(self) -> None:
        """Add a layer. If that meets the limit, still find all the outlines that can be found without it."""
        if len(self.waiting) < len(self.outcomes):
            self.table.smallest = min(map(int.bit_count, self.waiting))
        try:
            self.table.deepen()
        except SearchLimit:
            self._collect_all()
            self._drop_impossible()
            self.table.look_ahead(self.waiting)
            self._collect_all()
            raise

    def _look_ahead(self) -> None:
        """Look one fold ahead for the outlines that are expected there, and two if that may end the search."""
        self._drop_impossible()
        table = self.table
        next_folds = table.depth + 1
        near = self._expected_within(next_folds) if table.large else self._expected_at(next_folds)
        far = self._expected_at(next_folds + 1)
        later = self.waiting.keys() - self._expected_within(next_folds + 1)

        if later:
            # These need the next layer anyway, and it will hold every outline that is no smaller than they are.
            floor = min(map(int.bit_count, later))
            near = [outline for outline in near if outline.bit_count() < floor]
        if not later and table.worth_working_back(len(far)):
            table.look_ahead(near, far)
        else:
            table.look_ahead(near)
        self._collect(near + far)

        # Any outlines that are left came with no expected folds, or with the wrong number.
        if not later and table.worth_working_back(len(self.waiting)):
            table.look_ahead((), self.waiting)
            self._collect_all()

    def _expected_at(self, folds: int) -> list[Shape]:
        return [outline for outline, expected in self.waiting.items() if expected == folds]

    def _expected_within(self, folds: int) -> list[Shape]:
        """Return the waiting outlines that may take so many folds or fewer."""
        if folds < self._fewest_expected:
            return []
        return [outline for outline, expected in self.waiting.items() if expected is None or expected <= folds]

    def _drop_impossible(self) -> None:
        """Stop waiting for outlines that are plainly impossible. Their outcome stays None."""
        if self._impossible_are_dropped:
            return
        self._impossible_are_dropped = True
        for outline in list(self.waiting):
            if impossible(self.table.mat, outline):
                del self.waiting[outline]

    def _collect_all(self) -> None:
        self._collect(list(self.waiting))

    def _collect(self, outlines: list[Shape]) -> None:
        """Record the routes of those of these outlines that the table now knows."""
        for done, outline in enumerate(outlines):
            if done % 256 == 0:
                progress("Tracing routes", done, len(outlines))
            routes = self.tracer.routes(outline)
            if routes:
                self.outcomes[outline] = routes
                del self.waiting[outline]
