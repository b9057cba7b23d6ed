"""The table: every shape that the flat sheet can become, breadth first and as deep as is asked.

What a fold does to a shape does not depend on where the shape lies; only whether the result fits on the mat does. So
each silhouette is folded once, and a layer holds the places where that silhouette is first reached. The sheet lies in
the middle of the mat, so twins are reached together, and the places of one facing stand for those of all eight.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from foldkit.errors import SearchLimit
from foldkit.progress import progress
from foldkit.shape.geometry.mat import UNCHANGED, Mat, Shape
from foldkit.shape.search.catalogue import FACINGS, Catalogue, Edges, Places, each_place, unmoved
from foldkit.words import count

Layer = dict[int, Places]  # by silhouette


Ways = dict[int, list[tuple[int, Places, int]]]
"""The folds that make a silhouette, by the facing made: the silhouette folded, its places, and how far they slide."""


class Count(NamedTuple):
    outlines: int
    up_to_symmetry: int
    silhouettes: int


class Table:
    """Shapes by their fewest folds.

    Paper only shrinks, so shapes under `smallest` triangles can be left out. That may be raised between layers.
    """

    def __init__(self, mat: Mat, smallest: int, limit: int) -> None:
        self.mat, self.smallest, self.limit = mat, smallest, limit
        self.catalogue = Catalogue(mat)
        facing, place = self.catalogue.locate(mat.flat)
        self.layers: list[Layer] = [{facing // FACINGS: 1 << place}]
        self._seen: Layer = dict(self.layers[0])
        self._edges: dict[int, Edges] = {}
        self._parents: dict[int, list[int]] = defaultdict(list)
        self._ways: dict[tuple[int, int], Ways] = {}  # by folds and silhouette

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    @property
    def complete(self) -> bool:
        return not self.layers[-1]

    @property
    def held(self) -> int:
        """How many shapes are in memory, which is what the limit bounds."""
        return len(self.catalogue.numbers)

    def layer(self, folds: int) -> Layer:
        while self.depth < folds and not self.complete:
            self.deepen()
        return self.layers[min(folds, self.depth)]

    def deepen(self) -> None:
        """Add a layer. At the limit, the layers stay as they were."""
        catalogue, lift = self.catalogue, self.catalogue.stride**2  # room to slide either way with right shifts alone
        frontier = [(self._edges_of(silhouette), places) for silhouette, places in self._frontier("Listing")]
        reached = [0] * len(catalogue.keys)
        for (facings, slides), places in frontier:
            lifted = places << lift
            for facing, slide in zip(facings, slides):
                reached[facing] |= lifted >> lift - slide
        # Turn what each facing has reached into places of the one that is folded, and keep those that are new.
        layer, seen = {}, self._seen
        for silhouette, twins in enumerate(catalogue.twins):
            places = 0
            for facing, (fits, back, shift) in zip(twins, catalogue.turns[silhouette]):
                if on_mat := reached[facing] & fits:
                    places |= back(on_mat) >> shift
            if places and (new := places & ~seen.get(silhouette, 0)):
                layer[silhouette] = new
                seen[silhouette] = seen.get(silhouette, 0) | new
        self.layers.append(layer)

    def look_ahead(self, outlines: Iterable[Shape]) -> None:
        """Find the ways into the next layer for the silhouettes of these outlines alone.

        That layer dwarfs the others, and most of its cost is in entering silhouettes that nobody asked about.
        """
        catalogue, folds = self.catalogue, self.depth + 1
        ways: dict[int, Ways] = {
            each: {} for each in map(self.silhouette_of, outlines) if (folds, each) not in self._ways
        }
        if not ways:
            return
        wanted = {catalogue.keys[facing]: facing for each in ways for facing in catalogue.twins[each]}
        sizes = {catalogue.sizes[each] for each in ways}
        before = {larger for size in sizes for larger in range(size + 1, 2 * size + 1)}  # a fold at most halves
        smallest = min(sizes)
        for parent, places in self._frontier("Looking for"):
            if catalogue.sizes[parent] in before:
                for facing, slide in zip(*self._edges.get(parent) or catalogue.edges(parent, smallest, wanted)):
                    if facing // FACINGS in ways:
                        ways[facing // FACINGS].setdefault(facing, []).append((parent, places, slide))
        self._ways |= {(folds, each): found for each, found in ways.items()}

    def ways(self, folds: int, silhouette: int) -> Ways:
        """The folds into a silhouette from the layer before `folds`. One beyond the table, look ahead first."""
        if (folds, silhouette) not in self._ways:
            before, ways = self.layers[folds - 1], Ways()
            for parent in filter(before.__contains__, self._parents[silhouette]):
                for facing, slide in zip(*self._edges[parent]):
                    if facing // FACINGS == silhouette:
                        ways.setdefault(facing, []).append((parent, before[parent], slide))
            self._ways[folds, silhouette] = ways
        return self._ways[folds, silhouette]

    def silhouette_of(self, shape: Shape) -> int:
        return self.catalogue.locate(shape)[0] // FACINGS

    def folds_of(self, shape: Shape) -> int | None:
        """The fewest folds of a shape that is in the table."""
        facing, place = self.catalogue.find(shape)
        if facing is None or place < 0:
            return None
        silhouette, symmetry = divmod(facing, FACINGS)
        fits, back, shift = self.catalogue.turns[silhouette][symmetry]
        bit = back(1 << place & fits) >> shift
        if self._seen.get(silhouette, 0) & bit:
            for folds, layer in enumerate(self.layers):
                if layer.get(silhouette, 0) & bit:
                    return folds
        return None

    def outlines(self, folds: int) -> Iterator[tuple[Shape, int]]:
        """Every shape that takes just so many folds, with its silhouette."""
        layer, label = self.layer(folds), f"Placing the shapes of {count(folds, 'fold')}"
        for done, silhouette in enumerate(layer):
            if done % 256 == 0:
                progress(label, done, len(layer))
            for shape in self.look_alikes(folds, silhouette):
                yield shape, silhouette

    def look_alikes(self, folds: int, silhouette: int) -> set[Shape]:
        """The shapes of one silhouette that take just so many folds."""
        own = FACINGS * silhouette + UNCHANGED
        places = each_place(self.layers[folds].get(silhouette, 0))
        return {twin for place in places for twin in self.mat.twins(self.catalogue.placed(own, place))}

    def count(self, folds: int) -> Count:
        outlines = up_to_symmetry = 0
        layer = self.layer(folds)
        for silhouette, places in layer.items():
            facings = self.catalogue.twins[silhouette]
            if isinstance(facings, range):
                outlines += FACINGS * places.bit_count()
                up_to_symmetry += places.bit_count()
                continue
            # A symmetric silhouette has twins among its own places. Burnside's lemma counts them once.
            own = [symmetry for symmetry, facing in enumerate(facings) if facing == facings[UNCHANGED]]
            turns = self.catalogue.turns[silhouette]
            outlines += FACINGS * places.bit_count() // len(own)
            up_to_symmetry += sum([(places & unmoved(turns[symmetry])).bit_count() for symmetry in own]) // len(own)
        return Count(outlines, up_to_symmetry, len(layer))

    def _frontier(self, doing: str) -> Iterator[tuple[int, Places]]:
        """The silhouettes of the last layer that are large enough to fold again."""
        layer, label = self.layers[-1], f"{doing} the shapes of {count(self.depth + 1, 'fold')}"
        for done, (silhouette, places) in enumerate(layer.items()):
            if done % 256 == 0:
                progress(label, done, len(layer))
            if self.catalogue.sizes[silhouette] > self.smallest:
                yield silhouette, places

    def _edges_of(self, silhouette: int) -> Edges:
        if silhouette not in self._edges:
            if self.held > self.limit:
                raise SearchLimit(self.limit)
            self._edges[silhouette] = edges = self.catalogue.edges(silhouette, self.smallest)
            for child in {facing // FACINGS for facing in edges.facings}:
                self._parents[child].append(silhouette)
        return self._edges[silhouette]
