"""A series is several batches of one make-up and of like difficulty, in which no silhouette comes twice."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from foldkit import limits
from foldkit.errors import FoldkitError, SearchLimit, option
from foldkit.progress import progress
from foldkit.shape.geometry.mat import LARGEST_MAT, SHEETS, Mat, get_mat
from foldkit.shape.geometry.polygons import Silhouette, silhouette
from foldkit.shape.search.atlas import Atlas, with_atlas
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.generator import WALKS, Pool, Request
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count

# A search that only improves the advice in a refusal is made for so many puzzles, and may hold so many shapes.
_QUICK_SERIES = 500
_QUICK_LIMIT = 100_000


def generate_volumes(request: Request, volumes: int) -> list[Batch]:
    """Return so many batches, each with the parts that the request asks for."""
    if _puzzles_in_series(request, volumes) > limits.PUZZLES:
        raise FoldkitError(f"a series holds at most {limits.PUZZLES:,} puzzles. Ask for fewer.")
    matching = with_atlas(request.mat, request.limit, partial(_Matching, request, volumes))
    if matching.filled < volumes:
        raise FoldkitError(
            f"{count(volumes, 'volume')} with no look-alike cannot be made: the {request.mat} has silhouettes for "
            f"{count(matching.filled, 'volume')} of this make-up at most. {_advice(request, volumes)}"
        )

    series: list[list[Puzzle]] = [[] for _ in range(volumes)]
    for supply in matching.supplies:
        shares = _share_evenly(matching.puzzles_of(supply), series)
        for volume, share in zip(series, shares, strict=True):
            volume.extend(share)

    distinct = replace(request, distinct=True)
    return [distinct.batch(puzzles, volume=number, volumes=volumes) for number, puzzles in enumerate(series, 1)]


def _puzzles_in_series(request: Request, volumes: int) -> int:
    return volumes * sum(part.count for part in request.parts)


class _Supply:
    """One part's first puzzle of each silhouette, in the seed's order. They are drawn as they are needed."""

    def __init__(self, pool: Pool, excluded: set[Silhouette]) -> None:
        self.pool = pool
        self.part = pool.part
        self.drawn: dict[Silhouette, Puzzle] = {}
        self.undrawn = self._draw(excluded)

    def _draw(self, excluded: set[Silhouette]) -> Iterator[Silhouette]:
        for outline, its_silhouette in self.pool:
            if its_silhouette in excluded or its_silhouette in self.drawn:
                continue
            puzzle = self.pool.puzzle(outline)
            if puzzle:
                self.drawn[its_silhouette] = puzzle
                yield its_silhouette


class _Matching:
    """The choice of which part gets which silhouette.

    Levels share silhouettes, and the easy levels have few. So the parts with fewest folds are served first, and a part
    that runs out takes a silhouette back from one that has another to fall back on. That gives a maximum matching, so
    a request is refused only if no choice of puzzles meets it.
    """

    def __init__(self, request: Request, volumes: int, atlas: Atlas) -> None:
        excluded = {silhouette(mat, outline) for mat, outline in request.exclude}
        self.supplies = [_Supply(Pool(atlas, request, part), excluded) for part in request.parts]
        self._owners: dict[Silhouette, _Supply] = {}
        most = self._most_by_counting(volumes)
        self.filled = most if most < volumes else self._fill(volumes)  # how many volumes can be made

    def puzzles_of(self, supply: _Supply) -> list[Puzzle]:
        return [puzzle for drawn, puzzle in supply.drawn.items() if self._owners.get(drawn) is supply]

    def _most_by_counting(self, volumes: int) -> int:
        """Bound the volumes by counting the pools of the parts that are so large that they need them whole."""
        most = volumes
        for supply in self.supplies:
            if volumes * supply.part.count > WALKS:
                most = min(most, supply.pool.count().silhouettes // supply.part.count)
        return most

    def _fill(self, volumes: int) -> int:
        """Serve as many of the volumes as can be served whole, and return how many that is."""
        fewest_folds_first = sorted(self.supplies, key=lambda supply: supply.part.folds)
        for filled in range(volumes):
            progress("Filling volumes", filled, volumes)
            for supply in fewest_folds_first:
                for _ in range(supply.part.count):
                    if not self._take_one(supply, asked={supply}):
                        return filled
        return volumes

    def _take_one(self, supply: _Supply, asked: set[_Supply]) -> bool:
        """Find one more silhouette for a supply. `asked` collects the supplies that this search has already tried."""
        for candidate in supply.undrawn:
            if candidate not in self._owners:
                self._owners[candidate] = supply
                return True
        for candidate in reversed(supply.drawn):
            owner = self._owners[candidate]
            if owner in asked:
                continue
            asked.add(owner)
            if self._take_one(owner, asked):
                self._owners[candidate] = supply
                return True
        return False


def _share_evenly(puzzles: list[Puzzle], series: list[list[Puzzle]]) -> list[list[Puzzle]]:
    """Return a share of the puzzles for each volume of a series so far, so that the volumes stay alike in difficulty.

    They are dealt in rounds from the hardest down, and in each round the easiest volume is served first. Within a
    share, the puzzles keep their order.
    """
    volumes = len(series)
    totals = [sum(map(_difficulty_in_tenths, volume)) for volume in series]
    hardest_first = sorted(range(len(puzzles)), key=lambda index: -puzzles[index].difficulty)
    volume_of = {}
    for start in range(0, len(puzzles), volumes):
        this_round = hardest_first[start : start + volumes]
        easiest_first = sorted(range(volumes), key=lambda volume: totals[volume])
        for volume, index in zip(easiest_first, this_round, strict=True):
            volume_of[index] = volume
            totals[volume] += _difficulty_in_tenths(puzzles[index])

    shares: list[list[Puzzle]] = [[] for _ in range(volumes)]
    for index, puzzle in enumerate(puzzles):
        shares[volume_of[index]].append(puzzle)
    return shares


def _difficulty_in_tenths(puzzle: Puzzle) -> int:
    """Return a whole number, so that sums are exact."""
    return round(10 * puzzle.difficulty)


def _advice(request: Request, volumes: int) -> str:
    mat = _larger_mat_with_enough(request, volumes)
    if mat is None:
        return f"Ask for fewer, or try more folds or a larger {option('sheet')}, which have more silhouettes."
    options = option("sheet", mat.sheet)
    if mat != get_mat(mat.sheet):
        options += f" with {option('mat', mat.size)}"
    return f"Ask for fewer, or use {options}, which has enough."


def _larger_mat_with_enough(request: Request, volumes: int) -> Mat | None:
    """Return the mat of the smallest larger sheet that has enough silhouettes, if a quick search finds one."""
    if _puzzles_in_series(request, volumes) > _QUICK_SERIES:
        return None
    margin = request.mat.size - request.mat.sheet
    with contextlib.suppress(SearchLimit):
        for sheet in range(request.mat.sheet + 1, SHEETS[-1] + 1):
            widest_margin = (LARGEST_MAT - sheet) // 2 * 2
            mat = get_mat(sheet, sheet + min(margin, widest_margin))
            trial = replace(request, mat=mat, limit=min(request.limit, _QUICK_LIMIT))
            matching = with_atlas(mat, request.limit, partial(_Matching, trial, volumes))
            if matching.filled == volumes:
                return mat
    return None
