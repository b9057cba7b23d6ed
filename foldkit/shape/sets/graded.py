"""Dealing by difficulty: puzzles spread evenly over a range of grades, of whatever numbers of folds suit it.

Silhouettes are tried in the seed's order, from each number of folds in turn, and each offers its first outline that
passes the filter. None is tried again while another has been used less. Of the offers, those nearest to evenly spaced
grades are taken. Users rely on a seed giving the same puzzles for ever, so none of that may change.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from foldkit.errors import SearchLimit
from foldkit.progress import progress
from foldkit.seeds import Dice
from foldkit.shape.geometry.mat import SHEET, Mat, Shape
from foldkit.shape.search.atlas import Atlas, with_atlas
from foldkit.shape.search.catalogue import FACINGS
from foldkit.shape.search.grades import EASIEST, HARDEST
from foldkit.shape.search.pruned import impossible
from foldkit.shape.sets.filters import Part
from foldkit.shape.sets.generator import Pool, Request, shortage
from foldkit.shape.sets.puzzle import Puzzle

# By folds, the grades that all but a few outlines of the usual sheet have. On a larger sheet the lowest are higher.
_GRADES = {2: (0, 4.5), 3: (2.5, 6.5), 4: (3.2, 7.9), 5: (4.8, 8.5), 6: (6.2, 9), 7: (7.2, 9.3), 8: (8.5, 10)}
_RISE = 0.25  # for each further square along the sheet
_RARE = 0.75  # grades within so much of the lowest take long to find
_ONE_FOLD = 1.2, 2  # only a range with both ends so low draws on outlines of one fold
# By sheet, the most folds that are quick to search, and the most that are drawn on at all.
_FOLDS = {3: (7, 8), 4: (7, 8), 5: (5, 7), 6: (4, 6), 7: (4, 5), 8: (4, 5)}
_LEAST_SHARE = Fraction(3, 16)  # of the sheet, as at the hard level
_OPENERS, _TRIED_FOR_OPENERS = 3, 200
_HELD_A_TRIED = 10  # the limit bounds time too: one outline may be tried for every so many shapes that may be held


class _Look(NamedTuple):
    """A silhouette at one number of folds."""

    silhouette: int
    folds: int
    puzzles: Iterator[Puzzle]


def deal_by_grade(request: Request, opening: bool) -> list[Puzzle]:
    """The request's parts in turn. What it excludes counts as used."""

    def deal(atlas: Atlas) -> list[Puzzle]:
        puzzles: list[Puzzle] = []
        for part in request.parts:
            used = [*request.exclude, *((puzzle.mat, puzzle.outline) for puzzle in puzzles)]
            dealt = _GradedDealer(atlas, request, part, used).deal(opening and not puzzles)
            if len(dealt) < part.count:
                raise shortage(request, part, len(dealt))
            puzzles += dealt
        return puzzles

    return with_atlas(request.mat, request.limit, deal)


def _suitable_folds(sheet: int, difficulty: tuple[float, float] | None) -> list[list[int]]:
    """The numbers of folds to draw on at once, then each that is searched only if their silhouettes run out."""
    (low, high), (quick, most) = difficulty or (EASIEST, HARDEST), _FOLDS[sheet]
    first, later = [1] if low <= _ONE_FOLD[0] and high <= _ONE_FOLD[1] else [], []
    for folds, (easiest, hardest) in _GRADES.items():
        overlap = high - easiest - _RISE * (sheet - SHEET)
        if folds <= most and overlap >= 0 and (low < hardest or folds == most):
            if folds <= quick and overlap >= _RARE:
                first.append(folds)
            else:
                later.append([folds])
    return [first, *later]


def _is_sliver(mat: Mat, outline: Shape) -> bool:
    """Whether less than two fifths of the outline is in whole squares, or it is only one square wide."""
    whole = outline & outline >> 1 & outline >> 2 & outline >> 3 & mat.whole // 15
    left, top, right, bottom = mat.box(outline)
    return 10 * whole.bit_count() < outline.bit_count() or min(right - left, bottom - top) == 1


class _GradedDealer:
    """Deals one part. One of no folds draws on all that suit the filter's difficulty, and leaves out slivers."""

    def __init__(self, atlas: Atlas, request: Request, part: Part, used: Iterable[tuple[Mat, Shape]]) -> None:
        self.mat, self.request, self.part = atlas.mat, request, part
        self._is_choosy = not part.folds and not part.min_area
        least = _LEAST_SHARE * self.mat.sheet**2 if self._is_choosy else part.min_area
        self._pool = Pool(atlas, request, replace(part, min_area=least))
        self._table, self._tried = self._pool.table, 0
        self._order = Dice(request.seed, "graded", self.mat.sheet, self.mat.size).order("order")
        self._taken, self._uses = set[Shape](), Counter[int]()
        for mat, outline in set(used):
            if mat == self.mat:
                self._taken.add(outline)
            if (same := self.mat.copied(mat, outline)) and not impossible(self.mat, same):
                self._uses[self._table.silhouette_of(same)] += 1

    def deal(self, opening: bool) -> list[Puzzle]:
        """From easy to hard, after a few trims if it is an `opening`. There may be fewer than the part asks for."""
        wanted, folds = self.part.count, self.part.folds
        tiers = [[folds]] if folds else _suitable_folds(self.mat.sheet, self.request.filter.difficulty)
        looks = self._looks(tiers[0])
        openers = self._openers(looks, min(_OPENERS, math.ceil(wanted / 4))) if opening else []
        dealt, later, uses = list[Puzzle](), tiers[1:], 0
        while (lacking := wanted - len(openers) - len(dealt)) and (looks or later):
            offers = self._offers(looks, uses, lacking)
            harder = [offer for offer in offers if openers and offer.difficulty >= openers[-1].difficulty]
            dealt += self._take(_spread(harder if len(harder) >= lacking else offers, lacking))
            if later and len(offers) < lacking:
                looks += self._looks(later.pop(0))
            elif self.request.distinct:
                break
            else:
                uses += 1
        return openers + sorted(dealt, key=lambda puzzle: (puzzle.difficulty, puzzle.min_folds))

    def _looks(self, numbers_of_folds: list[int]) -> list[_Look]:
        catalogue = self._table.catalogue

        def rank(silhouette: int) -> bytes:
            return self._order(min(catalogue.keys[FACINGS * silhouette : FACINGS * (silhouette + 1)]))

        by_folds = [
            [_Look(each, folds, self._puzzles(folds, each)) for each in sorted(self._table.layer(folds), key=rank)]
            for folds in numbers_of_folds
        ]
        return list(filter(None, chain.from_iterable(zip_longest(*by_folds))))

    def _puzzles(self, folds: int, silhouette: int, on_the_sheet: bool = False) -> Iterator[Puzzle]:
        mat, filter, outlines = self.mat, self.request.filter, self._table.look_alikes(folds, silhouette)
        first = next(iter(outlines))
        if (self._is_choosy and _is_sliver(mat, first)) or not filter.allows_silhouette(mat, first):
            return
        for outline in sorted(outlines, key=self._order):
            if outline not in self._taken and not (on_the_sheet and outline & ~mat.flat):
                self._tried += 1
                if puzzle := self._pool.puzzle(outline):
                    yield puzzle

    def _offers(self, looks: list[_Look], uses: int, wanted: int) -> list[Puzzle]:
        """A puzzle each from silhouettes used so often, enough to choose from if they come easily. Spent looks go."""
        offers: dict[int, Puzzle] = {}
        spent = set()
        for tried, look in enumerate(each for each in looks if self._uses[each.silhouette] == uses):
            progress("Dealing", min(len(offers), wanted), wanted)
            if len(offers) >= (wanted if tried > 4 * wanted else 2 * wanted):
                break
            if self._tried > self.request.limit // _HELD_A_TRIED + self.part.count:
                raise SearchLimit(self.request.limit)
            if look.silhouette not in offers:
                if puzzle := next((each for each in look.puzzles if each.outline not in self._taken), None):
                    offers[look.silhouette] = puzzle
                else:
                    spent.add(look)
        looks[:] = [look for look in looks if look not in spent]
        return list(offers.values())

    def _openers(self, looks: list[_Look], wanted: int) -> list[Puzzle]:
        """The easiest trims of unused silhouettes that a short look finds. A trim lies within the flat sheet."""
        trims: dict[int, Puzzle] = {}
        unused = (look for look in looks if not self._uses[look.silhouette])
        for silhouette, folds, _ in islice(unused, _TRIED_FOR_OPENERS):
            on_the_sheet = self._puzzles(folds, silhouette, on_the_sheet=True)
            if trim := next((each for each in on_the_sheet if each.technique == "trim"), None):
                trims.setdefault(silhouette, trim)
        return self._take(sorted(trims.values(), key=lambda puzzle: puzzle.difficulty)[:wanted])

    def _take(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        self._taken.update(puzzle.outline for puzzle in puzzles)
        self._uses.update(self._table.silhouette_of(puzzle.outline) for puzzle in puzzles)
        return puzzles


def _spread(offers: list[Puzzle], wanted: int) -> list[Puzzle]:
    """For each of so many evenly spaced grades, the nearest offer that is left."""
    if len(offers) <= wanted:
        return offers
    left, chosen = sorted(offers, key=lambda puzzle: puzzle.difficulty), []
    low, high = left[0].difficulty, left[-1].difficulty
    for step in range(wanted):
        grade = low + (high - low) * (step + 0.5) / wanted
        above = min(bisect_left(left, grade, key=lambda puzzle: puzzle.difficulty), len(left) - 1)
        below_is_nearer = above and grade - left[above - 1].difficulty < left[above].difficulty - grade
        chosen.append(left.pop(above - 1 if below_is_nearer else above))
    return chosen
