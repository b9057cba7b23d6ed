"""Seeded batches, and series of them.

Filters thin each pool's order. Outlines with a silhouette that is new to the batch go first, look-alikes after them,
and a count takes a prefix. Users rely on a seed giving the same puzzles for ever, so none of that may change.
"""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from foldkit import limits
from foldkit.errors import FoldkitError, SearchLimit, option, warn
from foldkit.progress import progress
from foldkit.shape.geometry.mat import LARGEST_MAT, SHEETS, Mat, Shape, get_mat
from foldkit.shape.geometry.polygons import Silhouette, silhouette
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.filters import Filter, Part
from foldkit.shape.sets.pool import WALKS, Pool
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count, listing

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

    def pool(self, part: Part) -> Pool:
        return Pool(self.mat, part, self.seed, self.limit, self.filter)

    def batch(self, puzzles: Sequence[Puzzle], **more_options: object) -> Batch:
        options = {"parts": [part.to_json() for part in self.parts], "max_routes": self.filter.max_routes}
        options |= {"distinct": self.distinct, "excluded": len(set(self.exclude))}
        if self.ramp:
            puzzles = sorted(puzzles, key=lambda puzzle: (puzzle.difficulty, puzzle.min_folds))
            more_options["ramp"] = True
        levels = levels_used(puzzles, (part.level for part in self.parts if part.level))
        return Batch(
            self.mat, tuple(puzzles), levels, self.seed, options=options | self.filter.to_json() | more_options
        )


def generate(request: Request) -> Batch:
    dealer = _Dealer(request)
    puzzles: list[Puzzle] = []
    for part, counted in zip(request.parts, _large_pools(request), strict=True):
        puzzles += dealer.deal(counted or request.pool(part), part.count)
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
    return _Dealer(request).deal(request.pool(part), max(size, part.count))


def _large_pools(request: Request) -> list[Pool | None]:
    """Refuse what counting alone shows to be too much. Only a part that outruns the walks has its pool counted."""
    too_many = sum(part.count for part in request.parts) > limits.PUZZLES
    if too_many:
        with contextlib.suppress(SearchLimit):
            for part in request.parts:
                _check_size(request, replace(request, limit=min(request.limit, _QUICK_COUNT)).pool(part))
        raise FoldkitError(f"a batch holds at most {limits.PUZZLES:,} puzzles. Ask for fewer.")
    pools = [request.pool(part) if part.count > WALKS else None for part in request.parts]
    for pool in filter(None, pools):
        _check_size(request, pool)
    return pools


def _check_size(request: Request, pool: Pool) -> None:
    size = pool.count()
    most = size.silhouettes if request.distinct else size.outlines
    if pool.part.count > most:
        raise _shortage(request, pool.part, most, size.outlines)


class _Dealer:
    """Deals from pools, remembering the outlines and silhouettes that are taken."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.taken = {outline for mat, outline in request.exclude if mat == request.mat}
        self.silhouettes = {silhouette(*excluded) for excluded in request.exclude}
        self.look_alikes = 0

    def deal(self, pool: Pool, most: int) -> list[Puzzle]:
        dealt = list(islice(self._in_order(pool), most))
        if len(dealt) < pool.part.count:
            raise _shortage(self.request, pool.part, len(dealt), pool.count().outlines)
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


def _shortage(request: Request, part: Part, found: int, pool: int) -> FoldkitError:
    remedies = []
    if found < pool:
        if request.distinct:
            remedies.append(f"no {option('distinct')}")
        for name in request.filter.used:
            remedies.append({"max_routes": "a higher ", "difficulty": "a wider "}.get(name, "no ") + option(name))
        if request.exclude:
            remedies.append(f"less to {option('exclude')}")
    if part.min_area:
        lower = f"a lower {option('min_area')}"
        remedies.append(f"{option('folds', part.folds)} with {lower}" if part.level else lower)
    if not pool and not part.level:
        remedies.append(f"fewer {option('folds')}")
    if request.mat.sheet < SHEETS[-1]:
        remedies.append(f"a larger {option('sheet')}")
    supply = f"only {found:,}" if found else "none"
    thinned = f" (of {pool:,} before filters and earlier parts)" if found < pool else ""
    more = listing(remedies or ["another number of " + option("folds")], "or")
    return FoldkitError(
        f"{count(part.count, 'puzzle')} of {part} cannot be made: the {request.mat} has {supply}{thinned}. "
        f"For more, use {more}."
    )


def generate_volumes(request: Request, volumes: int) -> list[Batch]:
    """A series: batches of one make-up, alike in difficulty, in which no silhouette comes twice."""
    if volumes * sum(part.count for part in request.parts) > limits.PUZZLES:
        raise FoldkitError(f"a series holds at most {limits.PUZZLES:,} puzzles. Ask for fewer.")
    shares = _Shares(request)
    if (filled := shares.fill(volumes)) < volumes:
        raise FoldkitError(
            f"{count(volumes, 'volume')} with no look-alike cannot be made: the {request.mat} has silhouettes for "
            f"{count(filled, 'volume')} of this make-up. {_larger_sheet(request, volumes)}"
        )
    series: list[list[Puzzle]] = [[] for _ in range(volumes)]
    totals = [0] * volumes  # of difficulty, in tenths
    for supply in shares.supplies:
        puzzles = [puzzle for each, puzzle in supply.offered.items() if shares.owners.get(each) is supply]
        for volume, share in zip(series, _share_evenly(puzzles, totals), strict=True):
            volume += share
    distinct = replace(request, distinct=True)
    return [distinct.batch(puzzles, volume=number, volumes=volumes) for number, puzzles in enumerate(series, 1)]


class _Supply:
    """One part's first puzzle of each silhouette, in the seed's order, drawn as they are needed."""

    def __init__(self, pool: Pool, excluded: set[Silhouette]) -> None:
        self.part = pool.part
        self.offered: dict[Silhouette, Puzzle] = {}
        self.more = self._draw(pool, excluded)

    def _draw(self, pool: Pool, excluded: set[Silhouette]) -> Iterator[Silhouette]:
        for outline, each in pool:
            if each not in excluded and each not in self.offered and (puzzle := pool.puzzle(outline)):
                self.offered[each] = puzzle
                yield each


class _Shares:
    """Which part has which silhouette.

    Levels share silhouettes, and the easy ones have few. So the parts with fewest folds are served first, and a part
    that runs out takes a silhouette back from one that has another to fall back on. That is a maximum matching: a
    request is refused only if no choice of puzzles meets it.
    """

    def __init__(self, request: Request) -> None:
        excluded = {silhouette(*outline) for outline in request.exclude}
        self.supplies = [_Supply(request.pool(part), excluded) for part in request.parts]
        self.owners: dict[Silhouette, _Supply] = {}

    def fill(self, volumes: int) -> int:
        """Serve as many of the volumes as can be served whole, and say how many that is."""
        for filled in range(volumes):
            progress("Filling volumes", filled, volumes)
            for supply in sorted(self.supplies, key=lambda supply: supply.part.folds):
                if not all(self._take_one(supply, {supply}) for _ in range(supply.part.count)):
                    return filled
        return volumes

    def _take_one(self, supply: _Supply, asked: set[_Supply]) -> bool:
        for each in supply.more:
            if each not in self.owners:
                self.owners[each] = supply
                return True
        for each in reversed(supply.offered):
            if (owner := self.owners[each]) not in asked:
                asked.add(owner)
                if self._take_one(owner, asked):
                    self.owners[each] = supply
                    return True
        return False


def _share_evenly(puzzles: list[Puzzle], totals: list[int]) -> list[list[Puzzle]]:
    """Deal from the hardest down. In each round the volume that is easiest so far is served first."""
    volumes = len(totals)
    ranked = sorted(range(len(puzzles)), key=lambda index: -puzzles[index].difficulty)
    shares: list[list[int]] = [[] for _ in range(volumes)]
    for start in range(0, len(ranked), volumes):
        for volume, index in zip(
            sorted(range(volumes), key=totals.__getitem__), ranked[start : start + volumes], strict=True
        ):
            shares[volume].append(index)
            totals[volume] += round(10 * puzzles[index].difficulty)
    return [[puzzles[index] for index in sorted(share)] for share in shares]


def _larger_sheet(request: Request, volumes: int) -> str:
    margin = request.mat.size - request.mat.sheet
    with contextlib.suppress(SearchLimit):
        for sheet in range(request.mat.sheet + 1, SHEETS[-1] + 1):
            mat = get_mat(sheet, sheet + min(margin, (LARGEST_MAT - sheet) // 2 * 2))
            if _Shares(replace(request, mat=mat)).fill(volumes) == volumes:
                its_mat = "" if mat == get_mat(sheet) else f" with {option('mat', mat.size)}"
                return f"Ask for fewer, or use {option('sheet', sheet)}{its_mat}, which has enough."
    return "No larger sheet was found to have enough. Ask for fewer, or for more puzzles of more folds."
