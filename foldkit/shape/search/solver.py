"""Answers for many outlines at once, from a table that is no larger than they need."""

from collections.abc import Iterator, Mapping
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
        mat, table = atlas.mat, Table(atlas, min(map(int.bit_count, outlines), default=0), self._allowance)
        outcomes: dict[Shape, Outcome] = dict.fromkeys(outlines)
        search = _Deepening(table, dict(outlines))
        try:
            for outline, routes in search.run():
                outcomes[outline] = routes
            left = self._allowance - table.held
        except SearchLimit:
            for outline in search.waiting:
                halvings = ((mat.flat.bit_count() - 1) // outline.bit_count()).bit_length()
                outcomes[outline] = Undecided(max(table.sight(outline), halvings - 1), SearchLimit(self.limit))
            left = self._allowance // _SHARE_AFTER_FAILING
        if search.waiting:
            self._allowance = max(left, min(self.limit, _LEAST_ALLOWANCE))
        return outcomes


class _Deepening:
    """Deepens the table while outlines are waiting. As they are found, the floor under the table rises."""

    def __init__(self, table: Table, waiting: dict[Shape, int | None]) -> None:
        self.table, self.waiting, self.tracer = table, waiting, Tracer(table)
        self._screened = False

    def run(self) -> Iterator[tuple[Shape, Routes]]:
        table = self.table
        while self.waiting:
            # While the outlines outnumber the silhouettes, a whole layer costs less than asking after each.
            crowded = len(self.waiting) > len(table.layers[-1]) > 0
            yield from self._collect(self._due(table.depth) if crowded else list(self.waiting))
            if table.complete:
                return
            if not crowded:
                self._screen()
                due, further = self._due(table.depth + 1), self._due(table.depth + 2)
                if not table.large:
                    due = [outline for outline in due if self.waiting[outline] == table.depth + 1]
                if len(further) == len(self.waiting) > 0 and table.worth_working_back(further):
                    table.look_ahead(due, [outline for outline in further if self.waiting[outline] != table.depth + 1])
                    due = further
                yield from self._look_ahead(due)
            if self.waiting:
                table.smallest = min(map(int.bit_count, self.waiting))
                try:
                    table.deepen()
                except SearchLimit:
                    yield from self._collect(list(self.waiting))
                    self._screen()
                    yield from self._look_ahead(list(self.waiting))
                    raise

    def _due(self, folds: int) -> list[Shape]:
        return [outline for outline, thought in self.waiting.items() if thought is None or thought <= folds]

    def _screen(self) -> None:
        if not self._screened:
            self._screened, mat = True, self.table.mat
            self.waiting = {outline: folds for outline, folds in self.waiting.items() if not impossible(mat, outline)}

    def _look_ahead(self, outlines: list[Shape]) -> Iterator[tuple[Shape, Routes]]:
        self.table.look_ahead(outlines)
        return self._collect(outlines)

    def _collect(self, outlines: list[Shape]) -> Iterator[tuple[Shape, Routes]]:
        for done, outline in enumerate(outlines):
            if done % 256 == 0:
                progress("Tracing routes", done, len(outlines))
            if routes := self.tracer.routes(outline):
                del self.waiting[outline]
                yield outline, routes
