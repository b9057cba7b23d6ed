"""The table: every shape that the flat sheet can become, breadth first and as deep as is asked."""

from collections.abc import Iterator

from foldkit import limits
from foldkit.errors import SearchLimit
from foldkit.progress import progress
from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.search.pruned import extend
from foldkit.shape.search.routes import Routes, Step
from foldkit.words import count


class Family:
    """A set of twins. They fold alike, so the search folds only the last of them."""

    __slots__ = ("arrivals", "folds", "twins")

    def __init__(self, twins: list[Shape], folds: int) -> None:
        self.twins, self.folds = twins, folds
        # The folds that reach a member from the layer before: whose fold, which, and the member.
        self.arrivals: list[tuple[Family, Fold, Shape]] = []


class Table:
    """Shapes by their fewest folds. Paper only shrinks, so shapes under `smallest` triangles can be left out."""

    def __init__(self, mat: Mat, smallest: int = 0, limit: int = limits.SEARCH_SHAPES) -> None:
        self.mat, self.smallest, self.limit = mat, smallest, limit
        flat = Family(mat.twins(mat.flat), 0)
        self.layers = [[flat]]
        self._family = {mat.flat: flat}
        self._solutions = {mat.flat: Routes(mat.flat)}
        self._sizes = [1]  # how many shapes were known with each layer
        self._full = False

    def __contains__(self, shape: Shape) -> bool:
        return shape in self._family

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    @property
    def complete(self) -> bool:
        return not self.layers[-1]

    def forecast(self) -> int:
        """Roughly how many shapes the next layer has. It errs high, as growth slows with depth."""
        return 8 * len(self.layers[-1]) ** 2 // len(self.layers[max(self.depth - 1, 0)])

    def deepen(self) -> None:
        """Add a layer. At the limit, the table stays as it was."""
        if self._full:
            raise SearchLimit(self.limit)
        known, mat, folds = self._family, self.mat, len(self.layers)
        layer: list[Family] = []
        for done, parent in enumerate(self.layers[-1]):
            if done % 512 == 0:
                progress(f"Listing the shapes of {count(folds, 'fold')}", done, len(self.layers[-1]))
            for fold, shape in mat.folds(parent.twins[-1], parent.twins):
                family = known.get(shape)
                if family is None:
                    if shape.bit_count() < self.smallest:
                        continue
                    family = Family(mat.twins(shape), folds)
                    layer.append(family)
                    for twin in family.twins:
                        known[twin] = family
                if family.folds == folds:
                    family.arrivals.append((parent, fold, shape))
            if len(known) > self.limit:
                self._family = {shape: family for shape, family in known.items() if family.folds < folds}
                self._full = True
                raise SearchLimit(self.limit)
        self.layers.append(layer)
        self._sizes.append(len(known))

    def shapes(self, folds: int) -> list[Shape]:
        """Every shape that takes just so many folds."""
        return [shape for family in self._layer(folds) for shape in set(family.twins)]

    def _layer(self, folds: int) -> list[Family]:
        while self.depth < folds and not self.complete:
            self.deepen()
        return self.layers[min(folds, self.depth)]

    def census(self) -> Iterator[tuple[int, int, int]]:
        """Folds, outlines, and outlines with twins counted once, for each depth that has any."""
        folds = 1
        while families := self._layer(folds):
            yield folds, self._sizes[folds] - self._sizes[folds - 1], len(families)
            folds += 1

    def folds_of(self, shape: Shape) -> int:
        return self._family[shape].folds

    def solve(self, shape: Shape) -> Routes:
        """The solution of a shape that is in the table. Its twins' come with it."""
        if shape not in self._solutions:
            steps: dict[Shape, set[Step]] = {}
            for parent, fold, member in self._family[shape].arrivals:
                images = zip(self.mat.twins(member), self.mat.fold_twins[fold], parent.twins, strict=True)
                for twin, twin_fold, twin_parent in images:
                    steps.setdefault(twin, set()).add((twin_fold, twin_parent))
            for twin, arrivals in steps.items():
                self._solutions[twin] = extend(twin, arrivals, self.solve)
        return self._solutions[shape]
