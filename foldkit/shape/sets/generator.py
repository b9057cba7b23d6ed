"""Seeded batches.

Filters thin each pool's order. Outlines with a silhouette that is new to the batch go first, look-alikes after them,
and a count takes a prefix. Users rely on a seed giving the same puzzles for ever, so none of that may change.
"""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from foldkit import limits
from foldkit.errors import FoldkitError, SearchLimit, option, warn
from foldkit.shape.geometry.mat import SHEETS, Mat, Shape
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.atlas import Atlas, with_atlas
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

    def pool(self, atlas: Atlas, part: Part) -> Pool:
        return Pool(atlas, part, self.seed, self.limit, self.filter)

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
    return with_atlas(request.mat, request.limit, lambda atlas: _generate(atlas, request))


def _generate(atlas: Atlas, request: Request) -> Batch:
    _check_sizes(atlas, request)
    dealer = _Dealer(request)
    puzzles = [puzzle for part in request.parts for puzzle in dealer.deal(request.pool(atlas, part), part.count)]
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
    return with_atlas(mat, limit, lambda atlas: _Dealer(request).deal(request.pool(atlas, part), max(size, part.count)))


def _check_sizes(atlas: Atlas, request: Request) -> None:
    """Refuse what counting alone shows to be too much. Only a part that outruns the walks has its pool counted."""
    if sum(part.count for part in request.parts) > limits.PUZZLES:
        with contextlib.suppress(SearchLimit):
            for part in request.parts:
                _check_size(request, replace(request, limit=min(request.limit, _QUICK_COUNT)).pool(atlas, part))
        raise FoldkitError(f"a batch holds at most {limits.PUZZLES:,} puzzles. Ask for fewer.")
    for part in request.parts:
        if part.count > WALKS:
            _check_size(request, request.pool(atlas, part))


def _check_size(request: Request, pool: Pool) -> None:
    size = pool.count()
    most = size.silhouettes if request.distinct else size.outlines
    if pool.part.count > most:
        raise shortage(request, pool.part, most, size.outlines)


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
            raise shortage(self.request, pool.part, len(dealt), pool.count().outlines)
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
