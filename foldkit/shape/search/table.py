"""A table is one search's view of an atlas, as deep as that search has asked and down to its own floor.

A table shows just what it would have shown if the atlas had been new, and counts just that against the limit. So
neither answers nor refusals depend on what the process was asked before.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import Shape
from foldkit.shape.geometry.symmetries import UNCHANGED
from foldkit.shape.search.atlas import Atlas, with_progress
from foldkit.shape.search.catalogue import FACINGS, Children, Layer, main_facing
from foldkit.shape.search.forerunners import Forerunners
from foldkit.shape.search.places import Places, each_bit, unmoved

# Working back two folds from some outlines spares a layer. It was measured to pay only when all of these hold.
_LARGE_LAYER = 1_200  # The last layer has at least so many silhouettes.
_GROWTH = 4  # The last layer is more than so many times as large as the one before.
_FEW_OUTLINES = 40  # There are at most so many outlines.

_BLOCK = 4_096  # So many parents are folded together. A larger block repeats fewer keys, but takes more memory.

# For each silhouette that was folded, some of its children, and the places where it lies.
_Folded = dict[int, tuple[Children, Places]]

# For each facing of one silhouette, the folds that make it: the parent, the parent's places, and the slide.
Ways = dict[int, list[tuple[int, Places, int]]]


class Count(NamedTuple):
    outlines: int
    up_to_symmetry: int
    silhouettes: int


class Table:
    """Shapes by their fewest folds.

    Paper only shrinks, so shapes under `smallest` triangles can be left out. That floor may be raised between layers.
    """

    def __init__(self, atlas: Atlas, smallest: int, limit: int) -> None:
        self.atlas = atlas
        self.mat = atlas.mat
        self.catalogue = atlas.catalogue
        self.smallest = smallest
        self.limit = limit
        self.layers = atlas.layers[:1]
        self.held = 1  # the number of shapes, which is what the limit bounds
        # The keys of these are a number of folds and a silhouette.
        self._ways: dict[tuple[int, int], Ways] = {}
        self._places_ahead: dict[tuple[int, int], Places] = {}

    # Layers

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    @property
    def complete(self) -> bool:
        """Whether the table holds the whole game, so that no further fold makes anything new."""
        return not self.layers[-1]

    @property
    def large(self) -> bool:
        return len(self.layers[-1]) >= _LARGE_LAYER

    def layer(self, folds: int) -> Layer:
        """Return the silhouettes that take just so many folds, with their places. The table deepens if it must."""
        while self.depth < folds and not self.complete:
            self.deepen()
        return self.layers[min(folds, self.depth)]

    def deepen(self) -> None:
        """Add a layer. At the limit this raises SearchLimit, and the layers stay as they were."""
        folds = self.depth + 1
        room = self.limit - self.held
        if not self.atlas.fill(folds, self.smallest, room):
            raise SearchLimit(self.limit)
        self.held += self.atlas.cost(folds, self.smallest)
        layer = self.atlas.layers[folds]
        if self.atlas.floors[folds] < self.smallest:
            sizes = self.catalogue.sizes
            layer = {silhouette: places for silhouette, places in layer.items() if sizes[silhouette] >= self.smallest}
        self.layers.append(layer)

    # Looking beyond the last layer

    def worth_working_back(self, outlines: int) -> bool:
        """Say whether looking two folds ahead for so many outlines costs much less than another layer."""
        if outlines > _FEW_OUTLINES or not self.large:
            return False
        return len(self.layers[-1]) > _GROWTH * len(self.layers[-2])

    def look_ahead(self, outlines: Iterable[Shape], further: Iterable[Shape] = ()) -> None:
        """Find the next layer for the silhouettes of these outlines alone, and the next two for the `further` ones.

        The next layer dwarfs all the others, and most of its cost is in adding silhouettes that nobody asked about.
        """
        far = self._not_looked_for(further, self.depth + 2)
        near = self._not_looked_for(outlines, self.depth + 1) | far
        if far:
            self._look_two_folds_ahead(near, far)
        elif near:
            folds = self.depth + 1
            folded = self._fold(self.layers[-1], folds, self._sizes(near), self._keys(near))
            self._record(folds, folded, near)

    def _look_two_folds_ahead(self, near: set[int], far: set[int]) -> None:
        """Of the papers in the next layer, add and fold only those that are one fold short of a far silhouette."""
        folds = self.depth + 1
        far_sizes = self._sizes(far)
        next_sizes = self._sizes(near) | _sizes_one_fold_before(far_sizes)
        forerunners = Forerunners(self.catalogue, far)
        first_folds = self._fold(self.layers[-1], folds, next_sizes, self._keys(near), forerunners)
        between = dict(self.catalogue.reached(first_folds.values()))
        last_folds = self._fold(between, folds + 1, far_sizes, self._keys(far))
        self._record(folds, first_folds, near | last_folds.keys())
        self._record(folds + 1, last_folds, far)

    def _not_looked_for(self, outlines: Iterable[Shape], folds: int) -> set[int]:
        """Return the silhouettes of these outlines that have not yet been looked for at so many folds."""
        silhouettes = map(self.silhouette_of, outlines)
        return {silhouette for silhouette in silhouettes if (folds, silhouette) not in self._places_ahead}

    def _sizes(self, silhouettes: set[int]) -> set[int]:
        return {self.catalogue.sizes[silhouette] for silhouette in silhouettes}

    def _keys(self, silhouettes: set[int]) -> set[Shape]:
        catalogue = self.catalogue
        return {catalogue.keys[facing] for silhouette in silhouettes for facing in catalogue.facings[silhouette]}

    def _fold(
        self, layer: Layer, folds: int, sizes: set[int], wanted: set[Shape], forerunners: Forerunners | None = None
    ) -> _Folded:
        """Return the folds from a layer into the wanted keys, and into any forerunners. All have one of these sizes.

        Few parents have such a fold. So the keys of all their children are sifted first, which costs much less than
        to work out where each child lies.
        """
        catalogue = self.catalogue
        smallest = min(sizes)
        folded = {}
        for parents in self._parents_in_blocks(layer, folds, sizes):
            keys_by_parent = {parent: catalogue.keys_of_children(parent, smallest) for parent in parents}
            if forerunners:
                distinct_keys = set(chain.from_iterable(keys_by_parent.values()))
                wanted = wanted.union(forerunners.among(distinct_keys))
            for parent, keys in keys_by_parent.items():
                if not wanted.isdisjoint(keys):
                    children = catalogue.children(parent, smallest, only=wanted)
                    folded[parent] = (children, layer[parent])
        return folded

    def _parents_in_blocks(self, layer: Layer, folds: int, sizes: set[int]) -> Iterator[list[int]]:
        """Yield the silhouettes of a layer that one fold could bring to one of these sizes, a block at a time."""
        parent_sizes = _sizes_one_fold_before(sizes)
        block = []
        for parent, _ in with_progress(layer, "Looking for", folds):
            if self.catalogue.sizes[parent] in parent_sizes:
                block.append(parent)
            if len(block) == _BLOCK:
                yield block
                block = []
        yield block

    def _record(self, folds: int, folded: _Folded, silhouettes: set[int]) -> None:
        """Keep the ways into these silhouettes, and the places to which they lead."""
        ways: dict[int, Ways] = {silhouette: {} for silhouette in silhouettes}
        for parent, (children, places) in folded.items():
            for facing, slide in zip(children.facings, children.slides):
                child = facing // FACINGS
                if child in ways:
                    ways[child].setdefault(facing, []).append((parent, places, slide))
        reached = dict(self.catalogue.reached(folded.values()))
        for silhouette in silhouettes:
            self._ways[folds, silhouette] = ways[silhouette]
            self._places_ahead[folds, silhouette] = reached.get(silhouette, 0)

    # Questions about one shape or silhouette

    def silhouette_of(self, shape: Shape) -> int:
        facing, _ = self.catalogue.locate(shape)
        return facing // FACINGS

    def places(self, folds: int, silhouette: int) -> Places:
        """Return where a silhouette lies after so many folds. Beyond the last layer, some places may take fewer."""
        if folds <= self.depth:
            return self.layers[folds].get(silhouette, 0)
        return self._places_ahead.get((folds, silhouette), 0)

    def folds_searched(self, shape: Shape) -> int:
        """Return the most folds within which the table would know of a shape that is not plainly impossible."""
        silhouette = self.silhouette_of(shape)
        ahead = (self.depth + 1, self.depth + 2)
        return self.depth + sum((folds, silhouette) in self._places_ahead for folds in ahead)

    def folds_of(self, shape: Shape) -> int | None:
        """Return the fewest folds of a shape that is in a layer or was found by looking ahead, and else None."""
        facing, place = self.catalogue.find(shape)
        if facing is None or place < 0:
            return None
        silhouette, symmetry = divmod(facing, FACINGS)
        turning = self.catalogue.turnings[silhouette][symmetry]
        main_place = turning.main_places(1 << place)
        for folds, layer in enumerate(self.layers):
            if layer.get(silhouette, 0) & main_place:
                return folds
        for folds in (self.depth + 1, self.depth + 2):
            if self.places(folds, silhouette) & main_place:
                return folds
        return None

    def ways(self, folds: int, silhouette: int) -> Ways:
        """Return the folds into a silhouette from the layer before `folds`. Beyond the last layer, look ahead first."""
        if (folds, silhouette) not in self._ways:
            self._ways[folds, silhouette] = self._find_ways(self.layers[folds - 1], silhouette)
        return self._ways[folds, silhouette]

    def _find_ways(self, layer: Layer, silhouette: int) -> Ways:
        ways: Ways = {}
        for parent in self.atlas.parents[silhouette]:
            if parent not in layer:
                continue
            children = self.atlas.children[parent]
            for facing, slide in zip(children.facings, children.slides):
                if facing // FACINGS == silhouette:
                    ways.setdefault(facing, []).append((parent, layer[parent], slide))
        return ways

    def look_alikes(self, folds: int, silhouette: int) -> set[Shape]:
        """Return the shapes of one silhouette that take just so many folds."""
        facing = main_facing(silhouette)
        shapes = set()
        for place in each_bit(self.places(folds, silhouette)):
            shape = self.catalogue.placed(facing, place)
            shapes.update(self.mat.twins(shape))
        return shapes

    # Questions about a whole layer

    def outlines(self, folds: int, symmetric: bool = False) -> Iterator[tuple[Shape, int]]:
        """Yield every shape that takes just so many folds, or every symmetric one, with its silhouette."""
        for silhouette, _ in with_progress(self.layer(folds), "Placing", folds):
            if symmetric and not self.catalogue.is_symmetric(silhouette):
                continue
            for shape in self.look_alikes(folds, silhouette):
                yield shape, silhouette

    def count(self, folds: int) -> Count:
        """Count the shapes that take just so many folds, without listing them."""
        outlines = 0
        up_to_symmetry = 0
        layer = self.layer(folds)
        for silhouette, places in layer.items():
            if self.catalogue.is_symmetric(silhouette):
                counted = self._count_symmetric(silhouette, places)
                outlines += counted.outlines
                up_to_symmetry += counted.up_to_symmetry
            else:
                outlines += FACINGS * places.bit_count()
                up_to_symmetry += places.bit_count()
        return Count(outlines, up_to_symmetry, len(layer))

    def _count_symmetric(self, silhouette: int, places: Places) -> Count:
        """Count the shapes of a symmetric silhouette, which has twins among its own places.

        By Burnside's lemma, the number of sets of twins is the mean number of places that its symmetries leave unmoved.
        """
        facings = self.catalogue.facings[silhouette]
        own_symmetries = 0
        unmoved_places = 0
        for facing, turning in zip(facings, self.catalogue.turnings[silhouette]):
            if facing == facings[UNCHANGED]:
                own_symmetries += 1
                unmoved_places += (places & unmoved(turning)).bit_count()
        outlines = FACINGS * places.bit_count() // own_symmetries
        return Count(outlines, unmoved_places // own_symmetries, 1)


def _sizes_one_fold_before(sizes: set[int]) -> set[int]:
    """Return the sizes that paper can have one fold before it has one of these. A fold leaves at least half."""
    larger: set[int] = set()
    for size in sizes:
        larger.update(range(size + 1, 2 * size + 1))
    return larger
