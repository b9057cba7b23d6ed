"""How hard an outline is: the kind of fold that it needs, and how likely a player is to find a shortest route."""

import math
from functools import cache
from typing import NamedTuple

from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.search.pruned import last_folds
from foldkit.shape.search.routes import Route, Routes

TECHNIQUES = ("trim", "overhang", "hidden", "detour")
TRIM, OVERHANG, HIDDEN, DETOUR = range(len(TECHNIQUES))


class Grade(NamedTuple):
    technique: str
    difficulty: float
    easiest: Route


def grade(mat: Mat, routes: Routes) -> Grade:
    outline = routes.shape
    edges = {side for fold in last_folds(mat, outline) for side in (fold, fold.opposite)}

    def technique(fold: Fold, before: Shape, after: Shape) -> int:
        if before & outline & ~after:
            return DETOUR
        if fold not in edges:
            return HIDDEN
        return OVERHANG if after & ~before else TRIM

    def appeal(paper: Shape) -> int:
        return int(2 ** (12 * (paper & outline).bit_count() / (paper | outline).bit_count()))

    @cache
    def best(node: Routes) -> tuple[int, float, Route, float]:
        if not node.arrivals:
            return TRIM, -1, (), 1
        ways, chance = [], 0.0
        for fold, before in node.arrivals:
            needs, unlikely, route, reached = best(before)
            odds = appeal(node.shape) / sum(appeal(after) for _, after in mat.folds(before.shape))
            needs = max(needs, technique(fold, before.shape, node.shape))
            ways.append((needs, unlikely * odds, (*route, (fold, before.shape))))
            chance += reached * odds
        return *min(ways, key=lambda way: way[:2]), chance

    needs, _, route, chance = best(routes)
    return Grade(TECHNIQUES[needs], round(min(10, 1 - math.log2(chance) / 3), 1), route)
