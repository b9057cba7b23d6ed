"""Routes, traced back through the table for just the outlines that are asked about."""

from collections.abc import Callable, Sequence
from itertools import repeat
from operator import itemgetter
from typing import Any

from foldkit.shape.geometry.mat import INVERSES, SYMMETRIES, UNCHANGED, Fold, Shape
from foldkit.shape.search.catalogue import FACINGS
from foldkit.shape.search.routes import Arrival, Family, Routes, outcomes
from foldkit.shape.search.table import Table

_Parent = tuple[dict[Shape, Fold], list[Shape], list[Routes]]  # its folds by outcome, its twins, and their routes


def _seen_from(symmetry: int) -> Callable[[Sequence[Any]], Any]:
    """Puts the twins of a shape in the order of the twins of the shape that this symmetry turns into it."""
    p, q, r, s = SYMMETRIES[INVERSES[symmetry]]
    products = [(a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s) for a, b, c, d in SYMMETRIES]
    return itemgetter(*map(SYMMETRIES.index, products))


_SEEN_FROM = [_seen_from(symmetry) for symmetry in range(FACINGS)]


class Tracer:
    def __init__(self, table: Table) -> None:
        self.table, self.mat = table, table.mat
        self._routes = {self.mat.flat: Routes.joining(self.mat.flat, [])}
        self._parents: dict[tuple[int, int], _Parent] = {}  # by silhouette and place

    def routes(self, outline: Shape) -> Routes | None:
        """The routes of an outline that is in the table, or that was looked ahead to and found."""
        if routes := self._routes.get(outline):
            return routes
        folds = self.table.folds_of(outline)
        return self._trace(outline, folds)[UNCHANGED] if folds else None

    def _trace(self, outline: Shape, folds: int) -> list[Routes]:
        """The routes of each twin of an outline that takes so many folds.

        The table folds one facing of each paper, and that makes some twin of the outline. Turning the fold and the
        paper gives the step into each of the eight.
        """
        twins, fold_twins = self.mat.twins(outline), self.mat.fold_twins
        located = list(map(self.table.catalogue.locate, twins))
        ways = self.table.ways(folds, located[UNCHANGED][0] // FACINGS)
        steps: dict[Shape, list[Arrival]] = {}  # by the paper before the outline itself
        for twin, (facing, place), reorder in zip(twins, located, _SEEN_FROM):
            for silhouette, places, slide in ways.get(facing, ()):
                if place >= slide and places >> place - slide & 1:
                    parent = silhouette, place - slide
                    made_by, papers, routes = self._parents.get(parent) or self._parent(*parent, folds - 1)
                    arrivals = reorder(list(zip(fold_twins[made_by[twin]], papers, routes)))
                    steps[arrivals[UNCHANGED][1]] = arrivals
        by_twin = list(zip(*steps.values()))
        found = list(map(Routes, twins, by_twin, repeat(Family(outline, by_twin[0])), range(FACINGS)))
        self._routes.update(zip(twins, found))
        return found

    def _parent(self, silhouette: int, place: int, folds: int) -> _Parent:
        paper = self.table.catalogue.placed(FACINGS * silhouette + UNCHANGED, place)
        if paper in self._routes:
            routes = [self._routes[twin] for twin in self.mat.twins(paper)]
        else:
            routes = self._trace(paper, folds)
        self._parents[silhouette, place] = outcomes(self.mat, paper), [each.shape for each in routes], routes
        return self._parents[silhouette, place]
