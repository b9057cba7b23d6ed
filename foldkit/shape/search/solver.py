"""Answers for many outlines at once, from a table that is no larger than they need."""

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

_LEAST_ALLOWANCE = 15_000  # shapes; enough for the whole 4 x 4 game
_SHARE_AFTER_FAILING = 8


class Undecided(NamedTuple):
    """The search met its limit, having shown only that there is no route of `ruled_out` folds or fewer."""

    ruled_out: int
    error: SearchLimit


Outcome = Routes | Undecided | None  # None is proof that there is no route


class Solver:
    """The searches of one run. The limit bounds each, and those that find no route leave less for the next."""

    def __init__(self, limit: int = limits.SEARCH_SHAPES) -> None:
        self.limit = self._allowance = limit

    def solve(self, mat: Mat, outlines: Mapping[Shape, int | None]) -> dict[Shape, Outcome]:
        """The truth about each outline. Each comes with the folds that it is thought to take, as a guide."""
        return with_atlas(mat, self.limit, lambda atlas: self._solve(atlas, outlines))

    def _solve(self, atlas: Atlas, outlines: Mapping[Shape, int | None]) -> dict[Shape, Outcome]:
        table = Table(atlas, min(map(int.bit_count, outlines), default=0), self._allowance)
        search = _Deepening(table, outlines)
        try:
            search.run()
            left = self._allowance - table.held
        except SearchLimit:
            for outline in search.waiting:
                halvings = ((atlas.mat.flat.bit_count() - 1) // outline.bit_count()).bit_length()
                search.outcomes[outline] = Undecided(max(table.sight(outline), halvings - 1), SearchLimit(self.limit))
            left = self._allowance // _SHARE_AFTER_FAILING
        if search.waiting:
            self._allowance = max(left, min(self.limit, _LEAST_ALLOWANCE))
        return search.outcomes


class _Deepening:
    """Deepens the table while outlines are waiting. As they are found, the floor under the table rises."""

    def __init__(self, table: Table, outlines: Mapping[Shape, int | None]) -> None:
        self.table, self.waiting, self.tracer = table, dict(outlines), Tracer(table)
        self.outcomes: dict[Shape, Outcome] = dict.fromkeys(outlines)
        self._screened, self._soonest = False, min([thought or 0 for thought in set(outlines.values())], default=0)

    def run(self) -> None:
        table = self.table
        while self.waiting:
            # While the outlines outnumber the silhouettes, a whole layer costs less than asking after each.
            crowded = len(self.waiting) > len(table.layers[-1]) > 0
            self._collect(self._due(table.depth) if crowded else list(self.waiting))
            if table.complete:
                return
            if not crowded:
                self._look_ahead()
            if self.waiting:
                if len(self.waiting) < len(self.outcomes):
                    table.smallest = min(map(int.bit_count, self.waiting))
                try:
                    table.deepen()
                except SearchLimit:
                    self._collect(list(self.waiting))
                    self._screen()
                    table.look_ahead(self.waiting)
                    self._collect(list(self.waiting))
                    raise

    def _look_ahead(self) -> None:
        """For the outlines that are due next; and if that may be the end, for those due a fold later too."""
        self._screen()
        table, following = self.table, self.table.depth + 1
        near = [outline for outline in self._due(following) if table.large or self.waiting[outline] == following]
        far = [outline for outline, thought in self.waiting.items() if thought == following + 1]
        if later := self.waiting.keys() - self._due(following + 1):
            floor = min(map(int.bit_count, later))  # these need the next layer, which will have all above their floor
            near = [outline for outline in near if outline.bit_count() < floor]
        table.look_ahead(near, far if not later and table.worth_working_back(len(far)) else ())
        self._collect(near + far)
        if not later and table.worth_working_back(len(self.waiting)):  # these came with no guide, or a false one
            table.look_ahead((), self.waiting)
            self._collect(list(self.waiting))

    def _due(self, folds: int) -> list[Shape]:
        if folds < self._soonest:
            return []
        return [outline for outline, thought in self.waiting.items() if thought is None or thought <= folds]

    def _screen(self) -> None:
        if not self._screened:
            self._screened, mat = True, self.table.mat
            self.waiting = {outline: folds for outline, folds in self.waiting.items() if not impossible(mat, outline)}

    def _collect(self, outlines: list[Shape]) -> None:
        for done, outline in enumerate(outlines):
            if done % 256 == 0:
                progress("Tracing routes", done, len(outlines))
            if routes := self.tracer.routes(outline):
                self.outcomes[outline] = routes
                del self.waiting[outline]
