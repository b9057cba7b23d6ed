"""Dealing by difficulty: puzzles spread evenly over a range of grades, of whatever numbers of folds suit it.

Silhouettes are tried in the seed's order, from each number of folds in turn, and each offers its first outline that
passes the filter. None is tried again while another has been used less. Of the offers, those nearest to evenly spaced
grades are taken.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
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
from foldkit.shape.search.routes import Routes
from foldkit.shape.search.table import Table
from foldkit.shape.search.tracing import Tracer
from foldkit.shape.sets.filters import Filter
from foldkit.shape.sets.generator import Request, shortage
from foldkit.shape.sets.puzzle import Claim, Puzzle

# By folds, these are the grades that all but a few outlines of the usual sheet have.
_GRADES = {2: (0, 4.5), 3: (2.5, 6.5), 4: (3.2, 7.9), 5: (4.8, 8.5), 6: (6.2, 9), 7: (7.2, 9.3), 8: (8.5, 10)}
_RISE = 0.25  # The lowest grades are so much higher for each further square along the sheet.
_RARE = 0.75  # Grades within so much of the lowest take long to find.
_ONE_FOLD_LOW = 1.2  # Only a range that starts and ends this low draws on outlines of one fold.
_ONE_FOLD_HIGH = 2
# By sheet, these are the most folds that are quick to search, and the most that are drawn on at all.
_FOLDS = {3: (7, 8), 4: (7, 8), 5: (5, 7), 6: (4, 6), 7: (4, 5), 8: (4, 5)}
_LEAST_SHARE = Fraction(3, 16)  # of the sheet, as at the hard level
_OPENERS = 3
_TRIED_FOR_OPENERS = 200
_HELD_FOR_EACH_TRIED = 10  # The limit bounds time too: one outline may be tried for every so many shapes held.


class GradedDealer:
    """Deals one request after another, and remembers which puzzles are used.

    It also keeps what it has searched and graded, so that the many chapters of an edition do not each start afresh.
    """

    def __init__(self) -> None:
        self._used: dict[tuple[Mat, Shape], None] = {}  # This is a set that keeps its order.
        self._stocks: dict[Mat, _Stock] = {}

    def use(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            self._used[claim.mat, claim.outline] = None

    def deal(self, request: Request, opening: bool = False) -> list[Puzzle]:
        """Return the puzzles of the request's one part, from easy to hard. They are not yet counted as used.

        A part of no folds draws on all that suit the difficulty. An `opening` begins with a few trims, if the
        difficulty has any. What the request excludes counts as used, for this deal alone.
        """
        (part,) = request.parts

        def deal_from(atlas: Atlas) -> list[Puzzle]:
            stock = self._stocks.get(atlas.mat)
            if stock is None or stock.atlas is not atlas:  # Each atlas numbers the silhouettes in its own way.
                stock = _Stock(atlas)
                self._stocks[atlas.mat] = stock
            stock.catch_up(self._used)
            excluded = set(request.exclude) - self._used.keys()
            puzzles = _Deal(stock, request, excluded).puzzles(opening)
            if len(puzzles) < part.count:
                raise shortage(request, part, len(puzzles))
            return puzzles

        return with_atlas(request.mat, request.limit, deal_from)


class _Usage:
    """The outlines that are taken on one mat, and how often each silhouette is used on any mat."""

    def __init__(self, atlas: Atlas, taken: Iterable[Shape] = (), uses: Counter[int] | None = None) -> None:
        self._atlas = atlas
        self.taken = set(taken)
        self.uses = Counter(uses)

    def add(self, mat: Mat, outline: Shape) -> None:
        own_mat = self._atlas.mat
        if mat == own_mat:
            self.taken.add(outline)
        same_shape = own_mat.copied(mat, outline)
        if same_shape and not impossible(own_mat, same_shape):
            facing, _ = self._atlas.catalogue.locate(same_shape)
            self.uses[facing // FACINGS] += 1

    def copy(self) -> "_Usage":
        return _Usage(self._atlas, self.taken, self.uses)


class _Stock:
    """All that the deals on one mat have in common."""

    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.usage = _Usage(atlas)
        self._counted = 0
        self._supplies: dict[tuple[str, int, int], _Supply] = {}

    def catch_up(self, used: Iterable[tuple[Mat, Shape]]) -> None:
        """Count the used outlines that have been added since the last deal."""
        for mat, outline in islice(used, self._counted, None):
            self.usage.add(mat, outline)
            self._counted += 1

    def supply(self, seed: str, smallest: int, limit: int) -> "_Supply":
        key = (seed, smallest, limit)
        if key not in self._supplies:
            self._supplies[key] = _Supply(Table(self.atlas, smallest, limit), seed)
        return self._supplies[key]


class _Supply:
    """The outlines down to some size in one seed's order. Each is listed, proved and graded at most once."""

    def __init__(self, table: Table, seed: str) -> None:
        self.table = table
        self._tracer = Tracer(table)
        self._order = Dice(seed, "graded", table.mat.sheet, table.mat.size).order("order")
        self._silhouettes: dict[int, list[int]] = {}
        self._outlines: dict[tuple[int, int], list[Shape]] = {}
        # By a filter and whether slivers are left out, these families are known to have no outline that passes.
        self.hopeless: dict[tuple[Filter, bool], set[_Family]] = {}

    def silhouettes(self, folds: int) -> list[int]:
        if folds not in self._silhouettes:
            self._silhouettes[folds] = sorted(self.table.layer(folds), key=self._rank)
        return self._silhouettes[folds]

    def _rank(self, silhouette: int) -> bytes:
        """Rank a silhouette by its shape, since its number depends on what the process has searched before."""
        keys = self.table.catalogue.keys[FACINGS * silhouette : FACINGS * (silhouette + 1)]
        return self._order(min(keys))

    def outlines(self, folds: int, silhouette: int) -> list[Shape]:
        if (folds, silhouette) not in self._outlines:
            self._outlines[folds, silhouette] = sorted(self.table.look_alikes(folds, silhouette), key=self._order)
        return self._outlines[folds, silhouette]

    def routes(self, outline: Shape) -> Routes:
        routes = self._tracer.routes(outline)
        assert routes  # The outline is in the table.
        return routes


class _Family(NamedTuple):
    """The outlines of one silhouette that take one number of folds."""

    folds: int
    silhouette: int


class _Deal:
    """One part being dealt. A part with no folds and no least area leaves out slivers and tiny outlines."""

    def __init__(self, stock: _Stock, request: Request, excluded: set[tuple[Mat, Shape]]) -> None:
        self._request = request
        self._mat = request.mat
        (self._part,) = request.parts
        self._is_choosy = not self._part.folds and not self._part.min_area
        least_area = _LEAST_SHARE * self._mat.sheet**2 if self._is_choosy else self._part.min_area
        self._supply = stock.supply(request.seed, math.ceil(4 * least_area), request.limit)
        self._usage = stock.usage.copy()
        for mat, outline in excluded:
            self._usage.add(mat, outline)
        self._offerings: dict[_Family, Iterator[Puzzle]] = {}
        self._tried = 0
        self._hopeless = self._supply.hopeless.setdefault((request.filter, self._is_choosy), set())

    def puzzles(self, opening: bool) -> list[Puzzle]:
        """Return the puzzles from easy to hard, after the openers. There may be fewer than the part asks for."""
        if self._part.folds:
            first_folds = [self._part.folds]
            later_folds: list[int] = []
        else:
            first_folds, later_folds = _suitable_folds(self._mat.sheet, self._request.filter.difficulty)
        families = self._families(first_folds)
        openers = self._openers(families) if opening else []

        dealt: list[Puzzle] = []
        lacking = self._part.count - len(openers)
        uses = 0
        while lacking and (families or later_folds):
            offers, spent = self._offers(families, uses, lacking)
            families = [family for family in families if family not in spent]
            harder = [offer for offer in offers if openers and offer.difficulty >= openers[-1].difficulty]
            chosen = _evenly_spaced(harder if len(harder) >= lacking else offers, lacking)
            self._take(chosen)
            dealt += chosen
            lacking -= len(chosen)
            if lacking and later_folds:
                families += self._families([later_folds.pop(0)])
            elif self._request.distinct:
                break
            else:
                uses += 1
        return openers + sorted(dealt, key=lambda puzzle: (puzzle.difficulty, puzzle.min_folds))

    def _families(self, numbers_of_folds: list[int]) -> list[_Family]:
        """Return the families of these numbers of folds in the seed's order, with one of each number in turn."""
        by_folds = []
        for folds in numbers_of_folds:
            by_folds.append([_Family(folds, silhouette) for silhouette in self._supply.silhouettes(folds)])
        return list(filter(None, chain.from_iterable(zip_longest(*by_folds))))

    def _puzzles_of(self, family: _Family, on_the_sheet: bool = False) -> Iterator[Puzzle]:
        """Yield the family's unused puzzles that pass the filter."""
        if family in self._hopeless:
            return
        wanted = self._request.filter
        outlines = self._supply.outlines(family.folds, family.silhouette)
        is_sliver = self._is_choosy and _is_sliver(self._mat, outlines[0])
        if is_sliver or not wanted.allows_silhouette(self._mat, outlines[0]):
            self._hopeless.add(family)
            return
        refused = 0
        for outline in outlines:
            if outline in self._usage.taken or (on_the_sheet and outline & ~self._mat.flat):
                continue
            self._tried += 1
            puzzle = wanted.puzzle_if_allowed(self._mat, self._supply.routes(outline), self._part.level_name)
            if puzzle:
                yield puzzle
            else:
                refused += 1
        if refused == len(outlines):
            self._hopeless.add(family)

    def _offers(self, families: list[_Family], uses: int, wanted: int) -> tuple[list[Puzzle], set[_Family]]:
        """Return a puzzle each from silhouettes that are used so often, and the families that had none left.

        If they come easily, there are twice as many as are wanted, so that there is a choice of grades.
        """
        offers: dict[int, Puzzle] = {}
        spent = set()
        in_turn = (family for family in families if self._usage.uses.get(family.silhouette, 0) == uses)
        for asked, family in enumerate(in_turn):
            progress("Dealing", min(len(offers), wanted), wanted)
            enough = wanted if asked > 4 * wanted else 2 * wanted
            if len(offers) >= enough:
                break
            if self._tried > self._request.limit // _HELD_FOR_EACH_TRIED + self._part.count:
                raise SearchLimit(self._request.limit)
            if family.silhouette in offers:
                continue
            if family not in self._offerings:
                self._offerings[family] = self._puzzles_of(family)
            offer = next(self._offerings[family], None)
            if offer:
                offers[family.silhouette] = offer
            else:
                spent.add(family)
        return list(offers.values()), spent

    def _openers(self, families: list[_Family]) -> list[Puzzle]:
        """Take the easiest trims of unused silhouettes that a short look finds. Each lies within the flat sheet."""
        trims: dict[int, Puzzle] = {}
        unused = (family for family in families if not self._usage.uses[family.silhouette])
        for family in islice(unused, _TRIED_FOR_OPENERS):
            for puzzle in self._puzzles_of(family, on_the_sheet=True):
                if puzzle.technique == "trim":
                    trims.setdefault(family.silhouette, puzzle)
                    break
        wanted = min(_OPENERS, math.ceil(self._part.count / 4))
        openers = sorted(trims.values(), key=lambda puzzle: puzzle.difficulty)[:wanted]
        self._take(openers)
        return openers

    def _take(self, puzzles: list[Puzzle]) -> None:
        for puzzle in puzzles:
            self._usage.add(self._mat, puzzle.outline)


def _suitable_folds(sheet: int, difficulty: tuple[float, float] | None) -> tuple[list[int], list[int]]:
    """Return the numbers of folds to draw on at once, and those to search only if the others' silhouettes run out."""
    low, high = difficulty or (EASIEST, HARDEST)
    most_quick, most = _FOLDS[sheet]
    first = [1] if low <= _ONE_FOLD_LOW and high <= _ONE_FOLD_HIGH else []
    later = []
    for folds, (easiest, hardest) in _GRADES.items():
        overlap = high - easiest - _RISE * (sheet - SHEET)
        is_hard_enough = low < hardest or folds == most
        if folds > most or overlap < 0 or not is_hard_enough:
            continue
        if folds <= most_quick and overlap >= _RARE:
            first.append(folds)
        else:
            later.append(folds)
    return first, later


def _is_sliver(mat: Mat, outline: Shape) -> bool:
    """Tell whether less than two fifths of the outline is in whole squares, or it is only one square wide."""
    first_triangles = mat.whole // 15  # A square has four bits, and this has the lowest of each.
    whole_squares = outline & (outline >> 1) & (outline >> 2) & (outline >> 3) & first_triangles
    triangles_in_whole_squares = 4 * whole_squares.bit_count()
    left, top, right, bottom = mat.box(outline)
    return 5 * triangles_in_whole_squares < 2 * outline.bit_count() or min(right - left, bottom - top) == 1


def _evenly_spaced(offers: list[Puzzle], wanted: int) -> list[Puzzle]:
    """Return, for each of so many evenly spaced grades, the nearest offer that is left."""
    if len(offers) <= wanted:
        return offers
    left = sorted(offers, key=lambda puzzle: puzzle.difficulty)
    low = left[0].difficulty
    high = left[-1].difficulty
    chosen = []
    for step in range(wanted):
        grade = low + (high - low) * (step + 0.5) / wanted
        above = min(bisect_left(left, grade, key=lambda puzzle: puzzle.difficulty), len(left) - 1)
        below_is_nearer = above > 0 and grade - left[above - 1].difficulty < left[above].difficulty - grade
        chosen.append(left.pop(above - 1 if below_is_nearer else above))
    return chosen
