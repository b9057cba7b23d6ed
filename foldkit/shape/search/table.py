"""The table: one search's view of an atlas, as deep as it has asked and down to its own floor.

A table shows, and counts against the limit, just what it would have if the atlas had been new. So neither answers nor
refusals depend on what the process was asked before.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import UNCHANGED, Shape
from foldkit.shape.search.atlas import Atlas, reported
from foldkit.shape.search.catalogue import FACINGS, Edges, Places, Reached, each_place, unmoved
from foldkit.shape.search.pruned import Forerunners

_LARGE_LAYER = 1_200  # silhouettes; from a smaller layer, the next costs too little to be worth sparing
_FEW = 40  # outlines; for more, working back costs as much as the layer that it spares
_GROWTH = 4  # and so it does if the layers have ceased to grow so many times over
_REMEMBERED = 200_000  # papers, since several folds make each

_Folded = dict[int, tuple[Edges, Places]]  # by silhouette: some of its folds, and where it lies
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

    def __init__(self, atlas: Atlas, smallest: int, limit: int) -> None:
        self.atlas, self.smallest, self.limit = atlas, smallest, limit
        self.mat, self.catalogue, self.layers = atlas.mat, atlas.catalogue, atlas.layers[:1]
        self.held = 1  # shapes, which is what the limit bounds
        self._ways: dict[tuple[int, int], Ways] = {}  # by folds and silhouette
        self._ahead: dict[tuple[int, int], Places] = {}  # likewise, for those that were looked ahead to

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    @property
    def complete(self) -> bool:
        return not self.layers[-1]

    @property
    def large(self) -> bool:
        return len(self.layers[-1]) >= _LARGE_LAYER

    def worth_working_back(self, outlines: int) -> bool:
        """Whether looking two folds ahead for so many outlines costs much less than another layer."""
        return outlines <= _FEW and self.large and len(self.layers[-1]) > _GROWTH * len(self.layers[-2])

    def layer(self, folds: int) -> Reached:
        while self.depth < folds and not self.complete:
            self.deepen()
        return self.layers[min(folds, self.depth)]

    def deepen(self) -> None:
        """Add a layer. At the limit, the layers stay as they were."""
        atlas, folds, sizes = self.atlas, self.depth + 1, self.catalogue.sizes
        if not atlas.fill(folds, self.smallest, self.limit - self.held):
            raise SearchLimit(self.limit)
        self.held += atlas.cost(folds, self.smallest)
        layer = atlas.layers[folds]
        if atlas.floors[folds] < self.smallest:
            layer = {each: places for each, places in layer.items() if sizes[each] >= self.smallest}
        self.layers.append(layer)

    def look_ahead(self, outlines: Iterable[Shape], further: Iterable[Shape] = ()) -> None:
        """Find the next layer for the silhouettes of these outlines alone, and for the `further` ones the next two.

        The next layer dwarfs the others, and most of its cost is in entering silhouettes that nobody asked about.
        Of the papers that it has, only those that are one fold from a further outline are entered and folded.
        """
        catalogue, folds = self.catalogue, self.depth + 1
        far = {each for each in map(self.silhouette_of, further) if (folds + 1, each) not in self._ahead}
        near = {each for each in map(self.silhouette_of, outlines) if (folds, each) not in self._ahead} | far
        sizes = {catalogue.sizes[each] for each in near} | _before({catalogue.sizes[each] for each in far})
        wanted = self._facings(near)
        if far:
            forerunners = Forerunners(catalogue, far)

            @lru_cache(maxsize=_REMEMBERED)
            def facing_of(key: Shape) -> int | None:
                return catalogue.enter(key) if key in forerunners else wanted.get(key)

            first = self._fold(self.layers[-1], folds, sizes, facing_of)
            between = dict(catalogue.reached(first.values()))
            last = self._fold(between, folds + 1, {catalogue.sizes[each] for each in far}, self._facings(far).get)
            self._note(folds, first, near | last.keys())
            self._note(folds + 1, last, far)
        elif near:
            self._note(folds, self._fold(self.layers[-1], folds, sizes, wanted.get), near)

    def _facings(self, silhouettes: set[int]) -> dict[Shape, int]:
        return {self.catalogue.keys[facing]: facing for each in silhouettes for facing in self.catalogue.twins[each]}

    def _fold(self, layer: Reached, folds: int, sizes: set[int], only: Callable[[Shape], int | None]) -> _Folded:
        """The folds from a layer into the keys that `only` takes, which are of these sizes."""
        catalogue, before, smallest, folded = self.catalogue, _before(sizes), min(sizes), {}
        for parent, places in reported(layer, "Looking for", folds):
            if catalogue.sizes[parent] in before and (edges := catalogue.edges(parent, smallest, only)).facings:
                folded[parent] = edges, places
        return folded

    def _note(self, folds: int, folded: _Folded, silhouettes: set[int]) -> None:
        """Keep the ways into these silhouettes, and where they lead."""
        ways = {each: Ways() for each in silhouettes}
        for parent, ((facings, slides, _), places) in folded.items():
            for facing, slide in zip(facings, slides):
                if facing // FACINGS in ways:
                    ways[facing // FACINGS].setdefault(facing, []).append((parent, places, slide))
        reached = dict(self.catalogue.reached(folded.values()))
        for each in silhouettes:
            self._ways[folds, each], self._ahead[folds, each] = ways[each], reached.get(each, 0)

    def ways(self, folds: int, silhouette: int) -> Ways:
        """The folds into a silhouette from the layer before `folds`. Beyond the table, look ahead first."""
        if (folds, silhouette) not in self._ways:
            before, ways = self.layers[folds - 1], Ways()
            for parent in filter(before.__contains__, self.atlas.parents[silhouette]):
                facings, slides, _ = self.atlas.edges[parent]
                for facing, slide in zip(facings, slides):
                    if facing // FACINGS == silhouette:
                        ways.setdefault(facing, []).append((parent, before[parent], slide))
            self._ways[folds, silhouette] = ways
        return self._ways[folds, silhouette]

    def silhouette_of(self, shape: Shape) -> int:
        return self.catalogue.locate(shape)[0] // FACINGS

    def places(self, folds: int, silhouette: int) -> Places:
        """Where a silhouette lies after so many folds. Beyond the table, some of those places may take fewer."""
        if folds <= self.depth:
            return self.layers[folds].get(silhouette, 0)
        return self._ahead.get((folds, silhouette), 0)

    def sight(self, shape: Shape) -> int:
        """The most folds within which the table would know of a shape that is not plainly impossible."""
        silhouette = self.silhouette_of(shape)
        return self.depth + sum((self.depth + step, silhouette) in self._ahead for step in (1, 2))

    def folds_of(self, shape: Shape) -> int | None:
        """The fewest folds of a shape that is in the table, or that was looked ahead to and found."""
        facing, place = self.catalogue.find(shape)
        if facing is None or place < 0:
            return None
        silhouette, symmetry = divmod(facing, FACINGS)
        fits, back, shift = self.catalogue.turns[silhouette][symmetry]
        bit = back(1 << place & fits) >> shift
        for folds, layer in enumerate(self.layers):
            if layer.get(silhouette, 0) & bit:
                return folds
        return next((self.depth + step for step in (1, 2) if self.places(self.depth + step, silhouette) & bit), None)

    def outlines(self, folds: int, symmetric: bool = False) -> Iterator[tuple[Shape, int]]:
        """Every shape that takes just so many folds, or every symmetric one, with its silhouette."""
        for silhouette, _ in reported(self.layer(folds), "Placing", folds):
            if not symmetric or self.catalogue.is_symmetric(silhouette):
                for shape in self.look_alikes(folds, silhouette):
                    yield shape, silhouette

    def look_alikes(self, folds: int, silhouette: int) -> set[Shape]:
        """The shapes of one silhouette that take just so many folds."""
        own, places = FACINGS * silhouette + UNCHANGED, each_place(self.places(folds, silhouette))
        return {twin for place in places for twin in self.mat.twins(self.catalogue.placed(own, place))}

    def count(self, folds: int) -> Count:
        outlines = up_to_symmetry = 0
        layer = self.layer(folds)
        for silhouette, places in layer.items():
            facings = self.catalogue.twins[silhouette]
            if not self.catalogue.is_symmetric(silhouette):
                outlines += FACINGS * places.bit_count()
                up_to_symmetry += places.bit_count()
                continue
            # A symmetric silhouette has twins among its own places. Burnside's lemma counts them once.
            own = [symmetry for symmetry, facing in enumerate(facings) if facing == facings[UNCHANGED]]
            turns = self.catalogue.turns[silhouette]
            outlines += FACINGS * places.bit_count() // len(own)
            up_to_symmetry += sum([(places & unmoved(turns[symmetry])).bit_count() for symmetry in own]) // len(own)
        return Count(outlines, up_to_symmetry, len(layer))


def _before(sizes: set[int]) -> set[int]:
    """The sizes that paper can have one fold before it has one of these. A fold at most halves."""
    return {larger for size in sizes for larger in range(size + 1, 2 * size + 1)}
