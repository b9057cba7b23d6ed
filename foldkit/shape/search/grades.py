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
from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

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


class Grade(NamedTuple):
    technique: str
    difficulty: float


def grade(mat: Mat, routes: Routes) -> Grade:
    """Return the grade of the shape that these routes lead to. Twins share it, so it is worked out once for all."""
    family = routes.family
    if family.grade is None:
        player = _Player(mat, routes.shape)
        ease = _eighth_root(player.chance(routes))
        difficulty = HARDEST - (HARDEST - EASIEST) * ease
        technique = TECHNIQUES[player.technique_needed(routes)]
        family.grade = (technique, round(difficulty, 1))
    return Grade(*family.grade)


def easiest_route(mat: Mat, routes: Routes) -> Route:
    """Of the shortest routes that need the easiest technique, return the one that the player is likeliest to take."""
    player = _Player(mat, routes.shape)
    hardest_allowed = player.technique_needed(routes)
    best: dict[Shape, tuple[float, Route]] = {}

    def likeliest(end: Routes) -> tuple[float, Route]:
        """Return the likeliest allowed route to a paper, after its chance."""
        if end.shape in best:
            return best[end.shape]
        weight = player.weight(end.shape)
        candidates = []
        for fold, paper, before in end.arrivals:
            needed = max(player.technique(fold, paper, end.shape), player.technique_needed(before))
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
    player = _Player(mat, outline)
    papers = [paper for _, paper in route]
    papers.append(outline)
    techniques = []
    for (fold, before), after in zip(route, papers[1:], strict=True):
        techniques.append(TECHNIQUES[player.technique(fold, before, after)])
    return techniques


class _Player:
    """The model of a player who is aiming at one outline. A technique here is an index into TECHNIQUES."""

    def __init__(self, mat: Mat, outline: Shape) -> None:
        self.mat = mat
        self.outline = outline
        self._outline_twins = mat.twins(outline)
        last_folds = mat.last_folds(outline)
        self._folds_along_edges = set(last_folds) | {fold.opposite for fold in last_folds}
        # These remember the answers for each paper, since many routes pass through it.
        self._total_weights: dict[Shape, float] = {}
        self._chances: dict[Shape, float] = {}
        self._techniques_needed: dict[Shape, int] = {}

    def technique(self, fold: Fold, before: Shape, after: Shape) -> int:
        uncovered = before & self.outline & ~after
        if uncovered:
            return _DETOUR
        if fold not in self._folds_along_edges:
            return _HIDDEN
        on_bare_mat = after & ~before
        return _OVERHANG if on_bare_mat else _TRIM

    def technique_needed(self, end: Routes) -> int:
        """Return the easiest technique that is enough for some shortest route to a paper."""
        if end.shape not in self._techniques_needed:
            by_arrival = []
            for fold, paper, before in end.arrivals:
                last_technique = self.technique(fold, paper, end.shape)
                by_arrival.append(max(last_technique, self.technique_needed(before)))
            self._techniques_needed[end.shape] = min(by_arrival, default=_TRIM)
        return self._techniques_needed[end.shape]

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
        return _weights([paper], self.outline)[0]

    def total_weight(self, paper: Routes) -> float:
        """Return the weight of all the legal folds of a paper together.

        The folds are listed for only one of the paper's twins, so the outline is turned to match that twin.
        """
        if paper.shape not in self._total_weights:
            folded = outcomes(self.mat, paper.family.shape)
            turned_outline = self._outline_twins[INVERSES[paper.symmetry]]
            self._total_weights[paper.shape] = math.fsum(_weights(folded, turned_outline))
        return self._total_weights[paper.shape]


def _weights(papers: Iterable[Shape], outline: Shape) -> list[float]:
    """Return the weight of a fold into each of these papers. Grading spends most of its time here."""
    outline_size = outline.bit_count()
    weights = []
    for paper in papers:
        in_both = (paper & outline).bit_count()
        in_either = paper.bit_count() + outline_size - in_both
        likeness = _LIKENESS_STEPS * in_both // in_either
        weights.append(_WEIGHT_BY_STEP[likeness] / (in_either - in_both + _EXTRA_WRONG))
    return weights
