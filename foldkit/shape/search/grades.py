"""This module says how hard an outline is: which kind of fold it needs, and how likely a player is to solve it.

The player is a model. It weighs every legal fold by how close the paper would come to the outline, and picks one at
random by weight. *Likeness* is the triangles in both paper and outline, over those in either. A fold's weight doubles
with each eighth of likeness. It is divided by the triangles that are still wrong, plus four, so that small slips stand
out when the goal is near.

Difficulty is 10 - 9 * chance ** (1/8), where `chance` is that of taking a shortest route. So it runs from 1, if the
player is sure to take one, towards 10. The sums use only operations that IEEE 754 rounds exactly, so every machine
gets the same figures.
"""

import math
from functools import cache, lru_cache
from operator import itemgetter

from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.geometry.symmetries import INVERSES
from foldkit.shape.search.routes import Route, Routes, outcomes

TECHNIQUES = ("trim", "overhang", "hidden", "detour")
_TRIM, _OVERHANG, _HIDDEN, _DETOUR = range(len(TECHNIQUES))
EASIEST = 1
HARDEST = 10

_EXTRA_WRONG = 4  # the triangles that are added to those that are wrong
_DOUBLINGS = 8  # how often a fold's weight doubles, from no likeness to a match
_LIKENESS_STEPS = 8 * _DOUBLINGS  # Likeness is rounded down to one of so many steps.


def _eighth_root(number: float) -> float:
    return math.sqrt(math.sqrt(math.sqrt(number)))


_WEIGHT_BY_STEP = [_eighth_root(2**step) for step in range(_LIKENESS_STEPS + 1)]


def difficulty(mat: Mat, routes: Routes) -> float:
    """Return the difficulty of the shape that these routes lead to. Twins share it, so it is worked out once."""
    family = routes.family
    if family.difficulty is None:
        ease = _eighth_root(_Player(mat, routes.shape).chance(routes))
        family.difficulty = round(HARDEST - (HARDEST - EASIEST) * ease, 1)
    return family.difficulty


def technique(mat: Mat, routes: Routes) -> str:
    """Return the easiest technique that is enough for one of these routes. Twins share this too."""
    family = routes.family
    if family.technique is None:
        family.technique = TECHNIQUES[_Techniques(mat, routes.shape).needed(routes)]
    return family.technique


def easiest_route(mat: Mat, routes: Routes) -> Route:
    """Of the shortest routes that need the easiest technique, return the one that the player is likeliest to take."""
    player = _Player(mat, routes.shape)
    techniques = _Techniques(mat, routes.shape)
    hardest_allowed = techniques.needed(routes)
    routes.family.technique = TECHNIQUES[hardest_allowed]  # This spares `technique` the same work.
    best: dict[Shape, tuple[float, Route]] = {}

    def likeliest(end: Routes) -> tuple[float, Route]:
        """Return the likeliest allowed route to a paper, after its chance."""
        if end.shape in best:
            return best[end.shape]
        weight = player.weight(end.shape)
        candidates = []
        for fold, paper, before in end.arrivals:
            needed = max(techniques.of_fold(fold, paper, end.shape), techniques.needed(before))
            if needed <= hardest_allowed:
                chance_before, route_before = likeliest(before)
                chance = chance_before * (weight / player.total_weight(before))
                candidates.append((chance, (*route_before, (fold, paper))))
        best[end.shape] = max(candidates, key=itemgetter(0), default=(1.0, ()))
        return best[end.shape]

    _, route = likeliest(routes)
    return route


def fold_techniques(mat: Mat, route: Route, outline: Shape) -> list[str]:
    """Return the technique of each fold of a route."""
    techniques = _Techniques(mat, outline)
    papers = [paper for _, paper in route]
    papers.append(outline)
    names = []
    for (fold, before), after in zip(route, papers[1:], strict=True):
        names.append(TECHNIQUES[techniques.of_fold(fold, before, after)])
    return names


class _Techniques:
    """The techniques of the folds on the way to one outline. A technique here is an index into TECHNIQUES."""

    def __init__(self, mat: Mat, outline: Shape) -> None:
        self._outline = outline
        last_folds = mat.last_folds(outline)
        self._folds_along_edges = set(last_folds) | {fold.opposite for fold in last_folds}
        self._needed: dict[Shape, int] = {}  # This remembers each paper, since many routes pass through it.

    def of_fold(self, fold: Fold, before: Shape, after: Shape) -> int:
        uncovered = before & self._outline & ~after
        if uncovered:
            return _DETOUR
        if fold not in self._folds_along_edges:
            return _HIDDEN
        on_bare_mat = after & ~before
        return _OVERHANG if on_bare_mat else _TRIM

    def needed(self, end: Routes) -> int:
        """Return the easiest technique that is enough for some shortest route to a paper."""
        if end.shape not in self._needed:
            by_arrival = []
            for fold, paper, before in end.arrivals:
                last_technique = self.of_fold(fold, paper, end.shape)
                by_arrival.append(max(last_technique, self.needed(before)))
            self._needed[end.shape] = min(by_arrival, default=_TRIM)
        return self._needed[end.shape]


class _Player:
    """The model of a player who is aiming at one outline."""

    def __init__(self, mat: Mat, outline: Shape) -> None:
        self._mat = mat
        self._outline = outline
        self._outline_twins = mat.twins(outline)
        self._chances: dict[Shape, float] = {}  # This remembers each paper, since many routes pass through it.

    def chance(self, end: Routes) -> float:
        """Return the chance that the player comes to a paper by a shortest route."""
        if end.shape not in self._chances:
            weight = self.weight(end.shape)
            by_arrival = []
            for _, _, before in end.arrivals:
                chance_of_fold = weight / self.total_weight(before)
                by_arrival.append(self.chance(before) * chance_of_fold)
            self._chances[end.shape] = math.fsum(by_arrival) if by_arrival else 1
        return self._chances[end.shape]

    def weight(self, paper: Shape) -> float:
        """Return the weight of a fold that makes this paper."""
        return _weight((paper & self._outline).bit_count(), (paper | self._outline).bit_count())

    def total_weight(self, paper: Routes) -> float:
        """Return the weight of all the legal folds of a paper together.

        The folds are listed for only one of the paper's twins, so the outline is turned to match that twin.
        """
        turned_outline = self._outline_twins[INVERSES[paper.symmetry]]
        return _total_weight(self._mat, paper.family.shape, turned_outline)


@lru_cache(maxsize=16_384)  # Many routes pass through a paper, and a puzzle's easiest route asks what its grade did.
def _total_weight(mat: Mat, paper: Shape, outline: Shape) -> float:
    """Grading spends most of its time here, so this does the work of `_Player.weight` in line."""
    weights = _weight_table(mat)
    size = outline.bit_count()
    folded = outcomes(mat, paper)
    return math.fsum([weights[after.bit_count() + size][(after & outline).bit_count()] for after in folded])


@cache
def _weight_table(mat: Mat) -> list[list[float]]:
    """Return the weights by the sizes of paper and outline together, and then by the triangles that are in both."""
    table: list[list[float]] = [[]]
    for together in range(1, 2 * mat.flat.bit_count() + 1):
        table.append([_weight(in_both, together - in_both) for in_both in range(together // 2 + 1)])
    return table


def _weight(in_both: int, in_either: int) -> float:
    likeness = _LIKENESS_STEPS * in_both // in_either
    wrong = in_either - in_both
    return _WEIGHT_BY_STEP[likeness] / (wrong + _EXTRA_WRONG)
