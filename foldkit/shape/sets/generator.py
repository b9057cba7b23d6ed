"""This module makes a batch from a seed.

The seed, sheet, mat, folds and smallest size fix one order of a part's whole pool: first come the outlines that random
walks find, and then the rest in the order of a hash. Filters strike outlines from that order. Those with a silhouette
that is new to the batch go first, look-alikes come after them, and a count takes from the front.

Users rely on a seed giving the same puzzles for ever, so none of that may change.
"""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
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

# These decide only how much work is done at once, and never the order.
_WALKS_PER_PUZZLE = 8  # So many are ample, although most walks of many folds end where fewer folds would.
_FIRST_SLICE = 400_000  # The first slice of a large pool has about so many outlines,
_FIRST_SLICE_SHARE = 7  # or under a low limit, one part in so many of the limit.
_HASHED_PER_HELD = 5  # The limit bounds time too: a pool may have so many outlines for each that may be held.
_QUICK_LIMIT = 20_000  # A search that only improves the message of a refusal may hold so many shapes.

_Numbered = tuple[Shape, int]  # an outline, and the number that the table has for its silhouette


@dataclass(frozen=True)
class Request:
    """Everything that decides which puzzles a batch has."""

    mat: Mat
    parts: Sequence[Part]
    seed: str
    limit: int = limits.SEARCH_SHAPES
    filter: Filter = field(default_factory=Filter)
    distinct: bool = False
    exclude: Sequence[tuple[Mat, Shape]] = ()
    ramp: bool = False

    def batch(self, puzzles: Sequence[Puzzle], **more_options: object) -> Batch:
        """Return the puzzles as a batch that records this request."""
        options = {
            "parts": [part.to_json() for part in self.parts],
            "max_routes": self.filter.max_routes,
            "distinct": self.distinct,
            "excluded": len(set(self.exclude)),
            **self.filter.to_json(),
            **more_options,
        }
        if self.ramp:
            puzzles = sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.min_folds))
            options["ramp"] = True
        levels = [part.level for part in self.parts if part.level]
        return Batch(self.mat, tuple(puzzles), levels_used(puzzles, levels), self.seed, options=options)


class Pool:
    """All the outlines that suit one part of a request, in the seed's order. They are found as they are needed."""

    def __init__(self, atlas: Atlas, request: Request, part: Part) -> None:
        self.mat = atlas.mat
        self.part = part
        self.filter = request.filter
        self.table = Table(atlas, part.smallest, request.limit)
        self._tracer = Tracer(self.table)
        self._dice = Dice(request.seed, "outlines", self.mat.sheet, self.mat.size, part.folds, part.smallest)
        self._silhouettes: dict[int, Silhouette | None] = {}  # by number; None if the filter refuses it
        self._next_papers = lru_cache(maxsize=4096)(self._find_next_papers)

    def count(self) -> Count:
        """Return the size of the whole pool, before any filter."""
        return self.table.count(self.part.folds)

    def __iter__(self) -> Iterator[tuple[Shape, Silhouette]]:
        """Yield each outline once with its silhouette, unless the filter refuses that silhouette."""
        for outline, number in self._in_order():
            if number not in self._silhouettes:
                is_allowed = self.filter.allows_silhouette(self.mat, outline)
                self._silhouettes[number] = silhouette(self.mat, outline) if is_allowed else None
            its_silhouette = self._silhouettes[number]
            if its_silhouette:
                yield outline, its_silhouette

    def puzzle(self, outline: Shape) -> Puzzle | None:
        """Return the puzzle for one of the pool's outlines, or None if the filter refuses it."""
        routes = self._tracer.routes(outline)
        assert routes  # The outline was reached in the pool's number of folds.
        return self.filter.puzzle_if_allowed(self.mat, routes, self.part.level_name)

    def _in_order(self) -> Iterator[_Numbered]:
        walked = set()
        for outline, number in self._walked_outlines():
            walked.add(outline)
            yield outline, number
        for numbers in self._slices():
            in_order = sorted(numbers.keys() - walked, key=self._dice.order("order"))
            for done, outline in enumerate(in_order):
                if done % 256 == 0:
                    progress("Choosing puzzles", done, len(in_order))
                yield outline, numbers[outline]

    # The outlines that walks find

    def _walked_outlines(self) -> Iterator[_Numbered]:
        """Yield the ends of the walks that have no shorter route.

        Most requests want only a few. Looking ahead costs least for few outlines, so the ends are checked in groups,
        of which the first are hardly larger than what is wanted.
        """
        table = self.table
        folds = self.part.folds
        wanted = self.part.count
        ample = _WALKS_PER_PUZZLE * (wanted + 1)
        ends = self._walk_ends()

        table.layer(folds if wanted > WALKS else max(folds - 2, 0))
        if table.depth == folds - 2 and not self.filter.used and table.worth_working_back(ample):
            group = list(islice(ends, ample))
            table.look_ahead((), group)
            yield from self._without_shorter_route(group)

        table.layer(folds - 1)
        hardly_more = 0 if self.filter.used else wanted * 5 // 4
        for group_size in (hardly_more, ample, WALKS):
            group = list(islice(ends, min(group_size, WALKS)))
            if table.depth < folds:
                table.look_ahead(group)
            yield from self._without_shorter_route(group)

    def _without_shorter_route(self, ends: list[Shape]) -> Iterator[_Numbered]:
        for end in ends:
            if self.table.folds_of(end) == self.part.folds:
                yield end, self.table.silhouette_of(end)

    def _walk_ends(self) -> Iterator[Shape]:
        """Yield where each walk ends, but for repeats and outlines that are already known to have a shorter route."""
        seen = set()
        for number in range(WALKS):
            end = self._walk(number)
            if end is None or end in seen:
                continue
            if self.table.folds_of(end) in (None, self.part.folds):
                seen.add(end)
                yield end

    def _walk(self, number: int) -> Shape | None:
        """Make the part's number of folds at random. The answer is None if the paper would become too small."""
        paper = self.mat.flat
        roll = self._dice.roll("walk", number)
        for _ in range(self.part.folds):
            choices = self._next_papers(paper)
            if not choices:
                return None
            roll, choice = divmod(roll, len(choices))
            paper = choices[choice]
        return paper

    def _find_next_papers(self, paper: Shape) -> list[Shape]:
        """Return what each legal fold makes of a paper, in the order of the folds, if that is large enough."""
        folds = sorted(self.mat.folds(paper))
        return [after for _, after in folds if after.bit_count() >= self.table.smallest]

    # The rest of the pool

    def _slices(self) -> Iterator[dict[Shape, int]]:
        """Yield the pool in slices of the hash's order, with the number of each outline's silhouette.

        A large pool gives first a slice that few requests use up, and then as much more as the limit allows.
        """
        limit = self.table.limit
        size = self.count().outlines
        first_slice = min(_FIRST_SLICE, limit // _FIRST_SLICE_SHARE)
        if size <= first_slice:
            yield dict(self._all_outlines())
            return
        if size <= _HASHED_PER_HELD * limit:
            first_end = share_of_order(first_slice, size)
            yield self._slice(b"", first_end)
            yield self._slice(first_end, share_of_order(limit, size))
        if size > limit:
            raise SearchLimit(limit)

    def _slice(self, low: bytes, high: bytes) -> dict[Shape, int]:
        order = self._dice.order("order")
        return {outline: number for outline, number in self._all_outlines() if low <= order(outline) < high}

    def _all_outlines(self) -> Iterator[_Numbered]:
        return self.table.outlines(self.part.folds, self.filter.symmetric)


def generate(request: Request) -> Batch:
    return with_atlas(request.mat, request.limit, lambda atlas: _generate(atlas, request))


def _generate(atlas: Atlas, request: Request) -> Batch:
    _check_sizes(atlas, request)
    dealer = _Dealer(atlas, request)
    puzzles = []
    for part in request.parts:
        puzzles += dealer.deal(part, part.count)
    if dealer.look_alikes:
        warn(
            f"the silhouettes ran out, so the batch has {count(dealer.look_alikes, 'look-alike')}: earlier or excluded "
            f"outlines turned, mirrored or moved. {option('distinct', True)} refuses those; "
            f"a larger {option('sheet')} has more."
        )
    return request.batch(puzzles)


def stock(mat: Mat, part: Part, size: int, seed: str, limit: int) -> list[Puzzle]:
    """Return up to `size` puzzles to deal rounds from, and at least enough for one round. They may be look-alikes."""
    request = Request(mat, [part], seed, limit)
    most = max(size, part.count)
    return with_atlas(mat, limit, lambda atlas: _Dealer(atlas, request).deal(part, most))


def _check_sizes(atlas: Atlas, request: Request) -> None:
    """Refuse a request that counting alone shows to be too large, before any puzzle is made."""
    total = sum(part.count for part in request.parts)
    if total > limits.PUZZLES:
        # If a quick count shows that a pool is too small, that is the more useful thing to say.
        quick_request = replace(request, limit=min(request.limit, _QUICK_LIMIT))
        with contextlib.suppress(SearchLimit):
            for part in request.parts:
                _check_size(request, Pool(atlas, quick_request, part))
        raise FoldkitError(f"a batch holds at most {limits.PUZZLES:,} puzzles. Ask for fewer.")
    for part in request.parts:
        if part.count > WALKS:  # Such a part needs its whole pool anyway, so counting it costs nothing.
            _check_size(request, Pool(atlas, request, part))


def _check_size(request: Request, pool: Pool) -> None:
    size = pool.count()
    most = size.silhouettes if request.distinct else size.outlines
    if pool.part.count > most:
        raise shortage(request, pool.part, most, size.outlines)


class _Dealer:
    """The dealer of one request's parts. It remembers the outlines and silhouettes that are taken."""

    def __init__(self, atlas: Atlas, request: Request) -> None:
        self.atlas = atlas
        self.request = request
        self.taken_outlines = {outline for mat, outline in request.exclude if mat == request.mat}
        self.taken_silhouettes = {silhouette(mat, outline) for mat, outline in request.exclude}
        self.look_alikes = 0  # how many have been dealt

    def deal(self, part: Part, most: int) -> list[Puzzle]:
        """Return up to `most` puzzles for a part, or refuse if there are fewer than the part asks for."""
        pool = Pool(self.atlas, self.request, part)
        dealt = list(islice(self._new_silhouettes_first(pool), most))
        if len(dealt) < part.count:
            raise shortage(self.request, part, len(dealt), pool.count().outlines)
        return dealt

    def _new_silhouettes_first(self, pool: Pool) -> Iterator[Puzzle]:
        held_back = []
        for outline, its_silhouette in pool:
            if its_silhouette in self.taken_silhouettes:
                held_back.append(outline)
                continue
            puzzle = self._take(pool, outline)
            if puzzle:
                self.taken_silhouettes.add(its_silhouette)
                yield puzzle
        if self.request.distinct:
            return
        for outline in held_back:
            puzzle = self._take(pool, outline)
            if puzzle:
                self.look_alikes += 1
                yield puzzle

    def _take(self, pool: Pool, outline: Shape) -> Puzzle | None:
        """Take an outline's puzzle, unless it is taken already or the filter refuses it."""
        if outline in self.taken_outlines:
            return None
        puzzle = pool.puzzle(outline)
        if puzzle:
            self.taken_outlines.add(outline)
        return puzzle


def shortage(request: Request, part: Part, found: int, pool: int | None = None) -> FoldkitError:
    """Return the error for a part that has too few puzzles. `pool` is how many there are before filters, if known."""
    supply = f"only {found:,}" if found else "none"
    if pool and found < pool:
        supply += f" (of {pool:,} before filters and earlier parts)"
    remedies = listing(_remedies(request, part, found, pool), "or")
    return FoldkitError(f"{part} cannot be made: the {request.mat} has {supply}. For more, use {remedies}.")


def _remedies(request: Request, part: Part, found: int, pool: int | None) -> list[str]:
    """Return the changes to a request that could give a part more puzzles."""
    remedies = []
    if pool is None or found < pool:
        if request.distinct:
            remedies.append(f"no {option('distinct')}")
        loosenings = {"max_routes": "a higher", "difficulty": "a wider"}
        for name in request.filter.used:
            remedies.append(f"{loosenings.get(name, 'no')} {option(name)}")
        if request.exclude and pool is not None:
            remedies.append(f"less to {option('exclude')}")
    if part.min_area and part.level:
        remedies.append(f"{option('folds', part.folds)} with a lower {option('min_area')}")
    elif part.min_area:
        remedies.append(f"a lower {option('min_area')}")
    if pool == 0 and not part.level:
        remedies.append(f"fewer {option('folds')}")
    if request.mat.sheet < SHEETS[-1]:
        remedies.append(f"a larger {option('sheet')}")
    return remedies or [f"another number of {option('folds')}"]
