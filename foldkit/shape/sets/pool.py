"""The outlines of one part, in a seed's order.

The seed, sheet, mat, folds and smallest size fix one order of a whole pool: first what the walks find, then the rest
in hash order. Users rely on a seed giving the same puzzles for ever, so nothing that affects this order may change.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import islice

from foldkit.errors import SearchLimit
from foldkit.progress import progress
from foldkit.seeds import Dice, share_of_order
from foldkit.shape.geometry.mat import Shape
from foldkit.shape.geometry.polygons import Silhouette, silhouette
from foldkit.shape.search.atlas import Atlas
from foldkit.shape.search.table import Count, Table
from foldkit.shape.search.tracing import Tracer
from foldkit.shape.sets.filters import Filter, Part
from foldkit.shape.sets.puzzle import Puzzle

WALKS = 2_000
_AMPLE = 8  # walks for each puzzle; of those of many folds, most end where fewer would
_FIRST_SLICE, _FIRST_SHARE = 400_000, 7  # so many outlines, or under a low limit one part in so many of that
_HASHED_A_HELD = 5  # the limit bounds time too: a pool may have this many outlines for each that may be held


class Pool:
    def __init__(self, atlas: Atlas, part: Part, seed: str, limit: int, filter: Filter) -> None:
        self.mat, self.part, self.filter = atlas.mat, part, filter
        self._dice = Dice(seed, "outlines", atlas.mat.sheet, atlas.mat.size, part.folds, part.smallest)
        self._table = Table(atlas, part.smallest, limit)
        self._tracer = Tracer(self._table)
        self._silhouettes: dict[int, Silhouette | None] = {}  # None if the filter refuses it
        self._choices = lru_cache(maxsize=4096)(self._large_enough)

    def count(self) -> Count:
        """The size of the whole pool, before any filter."""
        return self._table.count(self.part.folds)

    def __iter__(self) -> Iterator[tuple[Shape, Silhouette]]:
        """Each outline once, but for those whose silhouette the filter refuses."""
        for outline, number in self._in_order():
            if number not in self._silhouettes:
                allowed = self.filter.allows_silhouette(self.mat, outline)
                self._silhouettes[number] = silhouette(self.mat, outline) if allowed else None
            if its_silhouette := self._silhouettes[number]:
                yield outline, its_silhouette

    def puzzle(self, outline: Shape) -> Puzzle | None:
        """The puzzle for one of the pool's outlines, unless the filter refuses it."""
        routes = self._tracer.routes(outline)
        assert routes  # it was reached in the pool's number of folds
        puzzle = Puzzle.proved(self.mat, routes, self.part.level_name)
        return puzzle if self.filter.allows_routes(puzzle) else None

    def _in_order(self) -> Iterator[tuple[Shape, int]]:
        """Each outline, with the number that the table has for its silhouette."""
        table, folds, wanted = self._table, self.part.folds, self.part.count
        table.layer(folds if wanted > WALKS else max(folds - 2, 0))
        walked: set[Shape] = set()
        ends = self._walks(walked)
        if table.depth == folds - 2 and not self.filter.used and table.worth_working_back(_AMPLE * (wanted + 1)):
            found = list(islice(ends, _AMPLE * (wanted + 1)))
            table.look_ahead((), found)
            yield from self._numbered(found)
        # Looking ahead costs least for few outlines, so try first with hardly more than are wanted.
        table.layer(folds - 1)
        for number in (0 if self.filter.used else wanted * 5 // 4, _AMPLE * (wanted + 1), WALKS):
            found = list(islice(ends, min(number, WALKS)))
            if table.depth < folds:
                table.look_ahead(found)
            yield from self._numbered(found)
        for rest in self._slices():
            in_order = sorted(rest.keys() - walked, key=self._dice.order("order"))
            for done, outline in enumerate(in_order):
                if done % 256 == 0:
                    progress("Choosing puzzles", done, len(in_order))
                yield outline, rest[outline]

    def _numbered(self, ends: list[Shape]) -> Iterator[tuple[Shape, int]]:
        """Those that have no shorter route."""
        table = self._table
        return ((end, table.silhouette_of(end)) for end in ends if table.folds_of(end) == self.part.folds)

    def _slices(self) -> Iterator[dict[Shape, int]]:
        """The pool, cut by hash: first a slice that few requests outrun, then as much more as the limit allows."""
        table, size = self._table, self.count().outlines
        first = min(_FIRST_SLICE, table.limit // _FIRST_SHARE)
        outlines = partial(table.outlines, self.part.folds, self.filter.symmetric)
        if size <= first:
            yield dict(outlines())
            return
        if size <= _HASHED_A_HELD * table.limit:
            order, low = self._dice.order("order"), b""
            for held in (first, table.limit):
                high = share_of_order(held, size)
                yield {shape: each for shape, each in outlines() if low <= order(shape) < high}
                low = high
        if size > table.limit:
            raise SearchLimit(table.limit)

    def _walks(self, walked: set[Shape]) -> Iterator[Shape]:
        """Where the walks end, but for repeats and outlines known to have a shorter route. Each joins `walked`."""
        for end in map(self._walk, range(WALKS)):
            if end and end not in walked and self._table.folds_of(end) in (None, self.part.folds):
                walked.add(end)
                yield end

    def _large_enough(self, paper: Shape) -> list[Shape]:
        return [after for _, after in sorted(self.mat.folds(paper)) if after.bit_count() >= self._table.smallest]

    def _walk(self, number: int) -> Shape | None:
        paper, roll = self.mat.flat, self._dice.roll("walk", number)
        for _ in range(self.part.folds):
            if not (choices := self._choices(paper)):
                return None
            roll, choice = divmod(roll, len(choices))
            paper = choices[choice]
        return paper
