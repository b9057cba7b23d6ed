"""Seeded batches.

The seed, sheet, mat, folds and smallest size fix one order of a part's whole *pool*: first what the walks find, then
the rest in hash order. Filters thin that order. Outlines with a silhouette that is new to the batch go first,
look-alikes after them, and a count takes a prefix.
Users rely on a seed giving the same puzzles for ever, so none of that may change.
"""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice

from foldkit import limits
from foldkit.errors import FoldkitError, SearchLimit, option, warn
from foldkit.progress import progress
from foldkit.seeds import Dice, share_of_order
from foldkit.shape.geometry.mat import SHEETS, Mat, Shape
from foldkit.shape.geometry.polygons import Silhouette, silhouette
from foldkit.shape.search.atlas import Atlas, with_atlas
from foldkit.shape.search.table import Count, Table
from foldkit.shape.search.tracing import Tracer
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.filters import Filter, Part
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count, listing

WALKS = 2_000
_AMPLE = 8  # walks for each puzzle; of those of many folds, most end where fewer would
_FIRST_SLICE, _FIRST_SHARE = 400_000, 7  # so many outlines, or under a low limit one part in so many of that
_HASHED_A_HELD = 5  # the limit bounds time too: a pool may have this many outlines for each that may be held
_QUICK_COUNT = 20_000  # shapes; a search that only improves a refusal's message gets no more


@dataclass(frozen=True)
class Request:
    mat: Mat
    parts: Sequence[Part]
    seed: str
    limit: int = limits.SEARCH_SHAPES
    filter: Filter = Filter()  # noqa: RUF009  (it is frozen)
    distinct: bool = False
    exclude: Sequence[tuple[Mat, Shape]] = ()
    ramp: bool = False

    def batch(self, puzzles: Sequence[Puzzle], **more_options: object) -> Batch:
        options = {"parts": [part.to_json() for part in self.parts], "max_routes": self.filter.max_routes}
        options |= {"distinct": self.distinct, "excluded": len(set(self.exclude))}
        if self.ramp:
            puzzles = sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.min_folds))
            more_options["ramp"] = True
        levels = levels_used(puzzles, (part.level for part in self.parts if part.level))
        asked = options | self.filter.to_json() | more_options
        return Batch(self.mat, tuple(puzzles), levels, self.seed, options=asked)


class Pool:
    def __init__(self, atlas: Atlas, request: Request, part: Part) -> None:
        self.mat, self.part, self.filter = atlas.mat, part, request.filter
        self._dice = Dice(request.seed, "outlines", atlas.mat.sheet, atlas.mat.size, part.folds, part.smallest)
        self.table = Table(atlas, part.smallest, request.limit)
        self._tracer = Tracer(self.table)
        self._silhouettes: dict[int, Silhouette | None] = {}  # None if the filter refuses it
        self._choices = lru_cache(maxsize=4096)(self._large_enough)

    def count(self) -> Count:
        """The size of the whole pool, before any filter."""
        return self.table.count(self.part.folds)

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
        table, folds, wanted = self.table, self.part.folds, self.part.count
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
        table = self.table
        return ((end, table.silhouette_of(end)) for end in ends if table.folds_of(end) == self.part.folds)

    def _slices(self) -> Iterator[dict[Shape, int]]:
        """The pool, cut by hash: first a slice that few requests outrun, then as much more as the limit allows."""
        table, size = self.table, self.count().outlines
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
            if end and end not in walked and self.table.folds_of(end) in (None, self.part.folds):
                walked.add(end)
                yield end

    def _large_enough(self, paper: Shape) -> list[Shape]:
        return [after for _, after in sorted(self.mat.folds(paper)) if after.bit_count() >= self.table.smallest]

    def _walk(self, number: int) -> Shape | None:
        paper, roll = self.mat.flat, self._dice.roll("walk", number)
        for _ in range(self.part.folds):
            if not (choices := self._choices(paper)):
                return None
            roll, choice = divmod(roll, len(choices))
            paper = choices[choice]
        return paper


def generate(request: Request) -> Batch:
    return with_atlas(request.mat, request.limit, lambda atlas: _generate(atlas, request))


def _generate(atlas: Atlas, request: Request) -> Batch:
    _check_sizes(atlas, request)
    dealer = _Dealer(atlas, request)
    puzzles = [puzzle for part in request.parts for puzzle in dealer.deal(part, part.count)]
    if dealer.look_alikes:
        warn(
            f"the silhouettes ran out, so the batch has {count(dealer.look_alikes, 'look-alike')}: earlier or excluded "
            f"outlines turned, mirrored or moved. {option('distinct', True)} refuses those; "
            f"a larger {option('sheet')} has more."
        )
    return request.batch(puzzles)


def stock(mat: Mat, part: Part, size: int, seed: str, limit: int) -> list[Puzzle]:
    """Up to `size` puzzles to deal rounds from, look-alikes and all. There are enough for one round at least."""
    request = Request(mat, [part], seed, limit)
    return with_atlas(mat, limit, lambda atlas: _Dealer(atlas, request).deal(part, max(size, part.count)))


def _check_sizes(atlas: Atlas, request: Request) -> None:
    """Refuse what counting alone shows to be too much. Only a part that outruns the walks has its pool counted."""
    if sum(part.count for part in request.parts) > limits.PUZZLES:
        with contextlib.suppress(SearchLimit):
            for part in request.parts:
                _check_size(request, Pool(atlas, replace(request, limit=min(request.limit, _QUICK_COUNT)), part))
        raise FoldkitError(f"a batch holds at most {limits.PUZZLES:,} puzzles. Ask for fewer.")
    for part in request.parts:
        if part.count > WALKS:
            _check_size(request, Pool(atlas, request, part))


def _check_size(request: Request, pool: Pool) -> None:
    size = pool.count()
    most = size.silhouettes if request.distinct else size.outlines
    if pool.part.count > most:
        raise shortage(request, pool.part, most, size.outlines)


class _Dealer:
    """Deals from pools, remembering the outlines and silhouettes that are taken."""

    def __init__(self, atlas: Atlas, request: Request) -> None:
        self.atlas, self.request = atlas, request
        self.taken = {outline for mat, outline in request.exclude if mat == request.mat}
        self.silhouettes = {silhouette(*excluded) for excluded in request.exclude}
        self.look_alikes = 0

    def deal(self, part: Part, most: int) -> list[Puzzle]:
        pool = Pool(self.atlas, self.request, part)
        dealt = list(islice(self._in_order(pool), most))
        if len(dealt) < part.count:
            raise shortage(self.request, part, len(dealt), pool.count().outlines)
        return dealt

    def _in_order(self, pool: Pool) -> Iterator[Puzzle]:
        held_back = []
        for outline, its_silhouette in pool:
            if its_silhouette in self.silhouettes:
                held_back.append(outline)
            elif puzzle := self._take(pool, outline):
                self.silhouettes.add(its_silhouette)
                yield puzzle
        if not self.request.distinct:
            for outline in held_back:
                if puzzle := self._take(pool, outline):
                    self.look_alikes += 1
                    yield puzzle

    def _take(self, pool: Pool, outline: Shape) -> Puzzle | None:
        puzzle = None if outline in self.taken else pool.puzzle(outline)
        if puzzle:
            self.taken.add(outline)
        return puzzle


def shortage(request: Request, part: Part, found: int, pool: int | None = None) -> FoldkitError:
    """`pool` is how many there are before filters, if that is known."""
    remedies = []
    if pool is None or found < pool:
        if request.distinct:
            remedies.append(f"no {option('distinct')}")
        for name in request.filter.used:
            remedies.append({"max_routes": "a higher ", "difficulty": "a wider "}.get(name, "no ") + option(name))
        if request.exclude and pool is not None:
            remedies.append(f"less to {option('exclude')}")
    if part.min_area:
        lower = f"a lower {option('min_area')}"
        remedies.append(f"{option('folds', part.folds)} with {lower}" if part.level else lower)
    if pool == 0 and not part.level:
        remedies.append(f"fewer {option('folds')}")
    if request.mat.sheet < SHEETS[-1]:
        remedies.append(f"a larger {option('sheet')}")
    supply = f"only {found:,}" if found else "none"
    thinned = f" (of {pool:,} before filters and earlier parts)" if pool and found < pool else ""
    more = listing(remedies or ["another number of " + option("folds")], "or")
    return FoldkitError(f"{part} cannot be made: the {request.mat} has {supply}{thinned}. For more, use {more}.")
