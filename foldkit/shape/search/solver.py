"""Answers for any outline from the flat sheet, by whichever search is cheaper."""

from foldkit import limits
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.search.pruned import extend, finishes, last_folds
from foldkit.shape.search.routes import Routes
from foldkit.shape.search.table import Table

_CHEAP_LAYER = 300_000  # shapes; about a second
_SCANS_A_SHAPE = 2  # listing a shape costs about as much as looking at so many


class _MatSolver:
    """Looks outlines up in the table, and deepens it while that is cheap.

    The last layer that a question needs dwarfs the others. So the pruned search makes the last fold, from
    the layer before, until so many questions have been asked that the layer would have paid for itself.
    """

    def __init__(self, table: Table) -> None:
        self.table, self.mat = table, table.mat
        self._frontier: tuple[int, list[Shape]] = (-1, [])
        self._scanned = 0

    def solve(self, outline: Shape, most: int | None = None) -> Routes | None:
        """The outline's solution, or None with proof that there is none (in `most` folds, if given)."""
        table = self.table
        while outline not in table:
            if table.complete or (most is not None and table.depth >= most) or not last_folds(self.mat, outline):
                return None
            last_layer = table.depth + 1 == most
            worth = (0 if last_layer else _CHEAP_LAYER) + self._scanned // _SCANS_A_SHAPE
            if table.forecast() > min(worth, table.limit // 2):
                if solution := self._one_fold_beyond(outline):
                    return solution
                if last_layer:
                    return None
            table.deepen()
        return table.solve(outline) if most is None or table.folds_of(outline) <= most else None

    def _one_fold_beyond(self, outline: Shape) -> Routes | None:
        if self._frontier[0] != self.table.depth:
            self._frontier = self.table.depth, self.table.shapes(self.table.depth)
        self._scanned += len(self._frontier[1])
        steps = finishes(self.mat, outline, self._frontier[1])
        return extend(outline, steps, self.table.solve) if steps else None


class Solver:
    """Answers for any outline on any mat, within one limit."""

    def __init__(self, limit: int = limits.SEARCH_SHAPES) -> None:
        self.limit = limit
        self._mats: dict[Mat, _MatSolver] = {}

    def _on(self, mat: Mat) -> _MatSolver:
        if mat not in self._mats:
            self._mats[mat] = _MatSolver(Table(mat, 0, self.limit))
        return self._mats[mat]

    def solve(self, mat: Mat, outline: Shape, most: int | None = None) -> Routes | None:
        return self._on(mat).solve(outline, most)

    def outlines(self, mat: Mat, folds: int, smallest: int) -> list[Shape]:
        return [shape for shape in self._on(mat).table.shapes(folds) if shape.bit_count() >= smallest]
