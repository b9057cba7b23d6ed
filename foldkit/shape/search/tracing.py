"""Routes, traced back through the table for just the outlines that are asked about."""

from foldkit.shape.geometry.mat import INVERSES, UNCHANGED, Shape
from foldkit.shape.search.catalogue import FACINGS
from foldkit.shape.search.routes import Family, Routes
from foldkit.shape.search.table import Table


class Tracer:
    def __init__(self, table: Table) -> None:
        self.table, self.mat = table, table.mat
        self._routes = {self.mat.flat: Routes.joining(self.mat.flat, [])}
        self._twins: dict[Shape, tuple[list[Shape], list[Routes]]] = {}

    def routes(self, outline: Shape, ahead: bool = False) -> Routes | None:
        """The routes of an outline that is in the table, or with `ahead`, in the layer that was looked ahead to."""
        if outline not in self._routes:
            folds = self.table.folds_of(outline)
            if folds is not None:
                self._trace(outline, folds)
            elif ahead:
                self._trace(outline, self.table.depth + 1)
        return self._routes.get(outline)

    def _trace(self, outline: Shape, folds: int) -> None:
        """Find the routes of so many folds, if there are any. Those of the outline's twins come with them."""
        mat, catalogue = self.mat, self.table.catalogue
        twins = mat.twins(outline)
        spots: dict[int, list[tuple[int, int]]] = {}  # by facing: a twin's place, and the symmetry that undoes it
        for twin, inverse in zip(twins, INVERSES, strict=True):
            facing, place = catalogue.locate(twin)
            spots.setdefault(facing, []).append((place, inverse))
        papers = set()
        for parent, places, made, slide in self.table.ways(folds, facing // FACINGS):
            for place, inverse in spots[made]:
                if place >= slide and places >> place - slide & 1:
                    paper = catalogue.placed(FACINGS * parent + UNCHANGED, place - slide)
                    papers.add(self._twins_of(paper, folds - 1)[0][inverse])
        if not papers:
            return
        # Of the creases along the outline's edges, just one has all the paper that is outside the outline beyond it.
        flaps = [(fold, mat.masks[fold].flap) for fold in mat.last_folds(outline)]
        arrivals = [
            zip(mat.fold_twins[fold], *self._twins_of(paper, folds - 1), strict=True)
            for paper in papers
            for outside in [paper & ~outline]
            for fold, flap in flaps
            if paper & flap == outside
        ]
        by_twin = list(zip(*arrivals, strict=True))
        family = Family(by_twin[0])
        for twin, own in zip(twins, by_twin, strict=True):
            self._routes[twin] = Routes(twin, own, family)

    def _twins_of(self, paper: Shape, folds: int) -> tuple[list[Shape], list[Routes]]:
        if paper not in self._twins:
            if paper not in self._routes:
                self._trace(paper, folds)
            twins = self.mat.twins(paper)
            self._twins[paper] = twins, [self._routes[twin] for twin in twins]
        return self._twins[paper]
