"""How hard an outline is: the kind of fold that it needs, and how likely a player is to find a shortest route.

The player is a model. It weighs every legal fold by how close the paper would come, and picks one at random by weight.
The weight doubles with each eighth of likeness: the triangles in both paper and outline, over those in either. It is
divided by the triangles still wrong, plus four, so that small slips stand out when the goal is near.
Difficulty runs from 1, if the player is sure to take a shortest route, towards 10: it is 10 - 9 * chance ** (1/8).

The sums use only operations that IEEE 754 rounds exactly, so every machine gets the same figures.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from foldkit.shape.geometry.mat import INVERSES, Fold, Mat, Shape
from foldkit.shape.search.routes import Route, Routes, outcomes

TECHNIQUES = ("trim", "overhang", "hidden", "detour")
_TRIM, _OVERHANG, _HIDDEN, _DETOUR = range(len(TECHNIQUES))
EASIEST, HARDEST = 1, 10

_WRONG_ANYWAY = 4  # triangles, added to those that are wrong
_DOUBLINGS = 8  # of a fold's weight, from no likeness to a match
_STEPS = 8 * _DOUBLINGS  # in which likeness is measured


def _eighth_root(number: float) -> float:
    return math.sqrt(math.sqrt(math.sqrt(number)))


_WEIGHTS = [_eighth_root(1 << step) for step in range(_STEPS + 1)]


class Grade(NamedTuple):
    technique: str
    difficulty: float


def grade(mat: Mat, routes: Routes) -> Grade:
    if routes.family.grade is None:
        player = _Player(mat, routes.shape)
        difficulty = round(HARDEST - (HARDEST - EASIEST) * _eighth_root(player.chance(routes)), 1)
        routes.family.grade = TECHNIQUES[player.needs(routes)], difficulty
    return Grade(*routes.family.grade)


def easiest_route(mat: Mat, routes: Routes) -> Route:
    """Of the shortest routes that need the easiest technique, the one that the player is likeliest to take."""
    player = _Player(mat, routes.shape)
    hardest = player.needs(routes)
    best: dict[Shape, tuple[float, Route]] = {}

    def likeliest(node: Routes) -> tuple[float, Route]:
        if node.shape not in best:
            ways, weight = [], player.weight(node.shape)
            for fold, paper, before in node.arrivals:
                if max(player.technique(fold, paper, node.shape), player.needs(before)) <= hardest:
                    chance, route = likeliest(before)
                    ways.append((chance * (weight / player.total(before)), (*route, (fold, paper))))
            best[node.shape] = max(ways, key=lambda way: way[0], default=(1.0, ()))
        return best[node.shape]

    return likeliest(routes)[1]


def fold_techniques(mat: Mat, route: Route, outline: Shape) -> list[str]:
    """The technique of each fold of a route."""
    player, afters = _Player(mat, outline), [paper for _, paper in route[1:]] + [outline]
    return [TECHNIQUES[player.technique(*step, after)] for step, after in zip(route, afters, strict=False)]


class _Player:
    """Folds as they look to someone who is aiming at one outline."""

    def __init__(self, mat: Mat, outline: Shape) -> None:
        self.mat, self.outline, self._twins = mat, outline, mat.twins(outline)
        self.edges = {side for fold in mat.last_folds(outline) for side in (fold, fold.opposite)}
        self._totals: dict[Shape, float] = {}
        self._chances: dict[Shape, float] = {}
        self._needs: dict[Shape, int] = {}

    def technique(self, fold: Fold, before: Shape, after: Shape) -> int:
        if before & self.outline & ~after:
            return _DETOUR
        if fold not in self.edges:
            return _HIDDEN
        return _OVERHANG if after & ~before else _TRIM

    def needs(self, node: Routes) -> int:
        """The easiest technique that any shortest route to this paper needs."""
        if node.shape not in self._needs:
            ways = [
                max(self.technique(fold, paper, node.shape), self.needs(before))
                for fold, paper, before in node.arrivals
            ]
            self._needs[node.shape] = min(ways, default=_TRIM)
        return self._needs[node.shape]

    def chance(self, node: Routes) -> float:
        """That the player comes to this paper by a shortest route."""
        if node.shape not in self._chances:
            weight = self.weight(node.shape)
            ways = [self.chance(before) * (weight / self.total(before)) for _, _, before in node.arrivals]
            self._chances[node.shape] = math.fsum(ways) if ways else 1
        return self._chances[node.shape]

    def weight(self, paper: Shape) -> float:
        """Of a fold that makes this paper."""
        return _weights([paper], self.outline)[0]

    def total(self, node: Routes) -> float:
        """The weight of all the folds of a paper. Twins share their folds, if the outline is turned with them."""
        if node.shape not in self._totals:
            papers, outline = outcomes(self.mat, node.family.shape), self._twins[INVERSES[node.symmetry]]
            self._totals[node.shape] = math.fsum(_weights(papers, outline))
        return self._totals[node.shape]


def _weights(papers: Iterable[Shape], outline: Shape) -> list[float]:
    size = outline.bit_count()
    return [
        _WEIGHTS[_STEPS * both // either] / (either - both + _WRONG_ANYWAY)
        for paper in papers
        for both in [(paper & outline).bit_count()]
        for either in [paper.bit_count() + size - both]
    ]
