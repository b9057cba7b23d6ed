"""The tracer follows a table back from an outline to the flat sheet, for just the outlines that are asked about.

The table folds only the main facing of each paper, and such a fold makes some twin of the outline. Turning the fold and
the paper gives a step into each of the other twins too, so the eight twins are traced together as one family.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import repeat, starmap
from operator import attrgetter

from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.symmetries import INVERSES, TWINS_OF_TWIN, UNCHANGED
from foldkit.shape.search.catalogue import FACINGS, main_facing
from foldkit.shape.search.routes import Arrival, Family, Routes, outcomes
from foldkit.shape.search.table import Table

# A fold that the table made: the routes of each twin of the paper that it folded, the shape that it made, and the
# symmetry that turns the family's own shape into that shape.
_TableFold = tuple[list[Routes], Shape, int]

_shape_of = attrgetter("shape")


class _TracedFamily(Family):
    """Eight twins that a table has. Proving their folds needs no route, so they are traced only when asked.

    The table's atlas may be on loan to another search by then. That is safe, since an atlas is only ever added to.
    """

    __slots__ = ("_arrivals_by_twin", "_count", "_mat", "_table_folds", "_trace")

    def __init__(self, mat: Mat, shape: Shape, folds: int, trace: Callable[[], list[_TableFold]]) -> None:
        super().__init__(shape, folds)
        self._mat = mat
        self._trace: Callable[[], list[_TableFold]] | None = trace
        self._table_folds: list[_TableFold] = []
        self._count = 0
        self._arrivals_by_twin: list[tuple[Arrival, ...]] | None = None

    def count(self) -> int:
        if self._trace:
            self._table_folds = self._trace()
            self._count = sum([papers[UNCHANGED].family.count() for papers, _, _ in self._table_folds])
            self._trace = None  # A puzzle that a program keeps must not keep the whole table alive.
        return self._count

    def arrivals(self, symmetry: int) -> Iterable[Arrival]:
        if self._arrivals_by_twin is None:
            self.count()  # This traces the twins.
            by_table_fold = starmap(self._into_each_twin, self._table_folds)
            self._arrivals_by_twin = list(zip(*by_table_fold))
        return self._arrivals_by_twin[symmetry]

    def _into_each_twin(self, papers: list[Routes], made: Shape, symmetry: int) -> tuple[Arrival, ...]:
        """Turn one of the table's folds in all eight ways, and put the results in the order of this family's twins."""
        fold = outcomes(self._mat, papers[UNCHANGED].shape)[made]
        turned = list(zip(self._mat.fold_twins[fold], map(_shape_of, papers), papers))
        # The family's own shape is the twin of `made` that undoes the symmetry.
        return TWINS_OF_TWIN[INVERSES[symmetry]](turned)


class Tracer:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.mat = table.mat
        self._routes = {self.mat.flat: Routes.joining(self.mat.flat, [])}
        self._papers: dict[tuple[int, int], list[Routes]] = {}  # the routes of each twin, by silhouette and place

    def routes(self, outline: Shape) -> Routes | None:
        """Return the routes of an outline that is in the table or was found by looking ahead, and else None."""
        routes = self._routes.get(outline)
        if routes:
            return routes
        folds = self.table.folds_of(outline)
        if not folds:
            return None
        return self._routes_of_twins(outline, folds)[UNCHANGED]

    def forget_outlines(self) -> None:
        """Let go of the routes that were handed out, which still work.

        Routes that are not yet traced refer to this tracer. While it referred to them too, that cycle would keep the
        whole table in memory after its last user had finished with it.
        """
        flat = self.mat.flat
        self._routes = {flat: self._routes[flat]}

    def _routes_of_twins(self, outline: Shape, folds: int) -> list[Routes]:
        """Return the routes of each twin of an outline that takes so many folds."""
        twins = self.mat.twins(outline)
        family = _TracedFamily(self.mat, outline, folds, partial(self._table_folds, twins, folds))
        found = list(map(Routes, twins, repeat(family), range(FACINGS)))
        self._routes.update(zip(twins, found))
        return found

    def _table_folds(self, twins: list[Shape], folds: int) -> list[_TableFold]:
        """Return the table's folds into any of these twins, leaving out those that are twins of each other."""
        located = self.table.catalogue.locate_known(twins)
        own_facing, _ = located[UNCHANGED]
        ways = self.table.ways(folds, own_facing // FACINGS)

        # This is a measured hot loop. A fold makes the twin if its parent lies `slide` places before the twin does.
        by_paper_before: dict[Shape, _TableFold] = {}
        for symmetry, (facing, place) in enumerate(located):
            for parent, parent_places, slide in ways.get(facing, ()):
                parent_place = place - slide
                if parent_place >= 0 and (parent_places >> parent_place) & 1:
                    papers = self._papers.get((parent, parent_place)) or self._paper(parent, parent_place, folds - 1)
                    before_outline = papers[INVERSES[symmetry]].shape
                    by_paper_before[before_outline] = (papers, twins[symmetry], symmetry)
        return list(by_paper_before.values())

    def _paper(self, silhouette: int, place: int, folds: int) -> list[Routes]:
        """Return the routes of each twin of the paper that is a silhouette's main facing at a place."""
        paper = self.table.catalogue.placed(main_facing(silhouette), place)
        if paper in self._routes:
            routes = [self._routes[twin] for twin in self.mat.twins(paper)]
        else:
            routes = self._routes_of_twins(paper, folds)
        self._papers[silhouette, place] = routes
        return routes
