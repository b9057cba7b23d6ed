"""A series: batches of one make-up, alike in difficulty, in which no silhouette comes twice."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from foldkit import limits
from foldkit.errors import FoldkitError, SearchLimit, option
from foldkit.progress import progress
from foldkit.shape.geometry.mat import LARGEST_MAT, SHEETS, get_mat
from foldkit.shape.geometry.polygons import Silhouette, silhouette
from foldkit.shape.search.atlas import Atlas, with_atlas
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.generator import WALKS, Pool, Request
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count

_QUICK_SERIES, _QUICK_LIMIT = 500, 100_000  # puzzles and shapes, for a search that only improves a refusal's advice


def generate_volumes(request: Request, volumes: int) -> list[Batch]:
    if volumes * sum(part.count for part in request.parts) > limits.PUZZLES:
        raise FoldkitError(f"a series holds at most {limits.PUZZLES:,} puzzles. Ask for fewer.")
    shares = with_atlas(request.mat, request.limit, partial(_Shares, request, volumes))
    if shares.filled < volumes:
        raise FoldkitError(
            f"{count(volumes, 'volume')} with no look-alike cannot be made: the {request.mat} has silhouettes for "
            f"{count(shares.filled, 'volume')} of this make-up at most. {_larger_sheet(request, volumes)}"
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
        self.pool, self.part = pool, pool.part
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

    def __init__(self, request: Request, volumes: int, atlas: Atlas) -> None:
        excluded = {silhouette(*outline) for outline in request.exclude}
        self.supplies = [_Supply(Pool(atlas, request, part), excluded) for part in request.parts]
        self.owners: dict[Silhouette, _Supply] = {}
        large = [supply.pool for supply in self.supplies if volumes * supply.part.count > WALKS]  # so count them first
        most = min((pool.count().silhouettes // pool.part.count for pool in large), default=volumes)
        self.filled = most if most < volumes else self._fill(volumes)

    def _fill(self, volumes: int) -> int:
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
        easiest_first = sorted(range(volumes), key=totals.__getitem__)
        for volume, index in zip(easiest_first, ranked[start : start + volumes], strict=True):
            shares[volume].append(index)
            totals[volume] += round(10 * puzzles[index].difficulty)
    return [[puzzles[index] for index in sorted(share)] for share in shares]


def _larger_sheet(request: Request, volumes: int) -> str:
    margin = request.mat.size - request.mat.sheet
    is_quick = volumes * sum(part.count for part in request.parts) <= _QUICK_SERIES
    with contextlib.suppress(SearchLimit):
        for sheet in range(request.mat.sheet + 1, SHEETS[-1] + 1) if is_quick else ():
            mat = get_mat(sheet, sheet + min(margin, (LARGEST_MAT - sheet) // 2 * 2))
            trial = replace(request, mat=mat, limit=min(request.limit, _QUICK_LIMIT))
            if with_atlas(mat, request.limit, partial(_Shares, trial, volumes)).filled == volumes:
                its_mat = "" if mat == get_mat(sheet) else f" with {option('mat', mat.size)}"
                return f"Ask for fewer, or use {option('sheet', sheet)}{its_mat}, which has enough."
    return f"Ask for fewer, or try more folds or a larger {option('sheet')}, which have more silhouettes."
