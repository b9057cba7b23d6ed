"""The atlas of a mat holds every shape that the flat sheet has been found to become, in layers by number of folds.

What a fold does to a shape does not depend on where the shape lies. Only whether the result fits on the mat does. So
each silhouette is folded once, and a layer holds the places at which that silhouette is first reached. The sheet lies
in the middle of the mat, so twins are reached together, and the places of one facing stand for those of all eight.

Paper only shrinks, so a layer can leave out the shapes under some size, which is its *floor*, and take them in later.
A process keeps its atlases from one search to the next, as long as they fit within the latest search's limit.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar

from foldkit.errors import FoldkitError
from foldkit.progress import progress
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.search.catalogue import FACINGS, Catalogue, Children, Layer
from foldkit.shape.search.places import Places
from foldkit.words import count

T = TypeVar("T")
_KEPT: dict[Mat, "Atlas"] = {}  # The atlas that was used last comes last.


class _Overfull(Exception):
    """What earlier searches left in an atlas does not fit within the limit beside what this search needs."""


def with_atlas(mat: Mat, limit: int, work: Callable[["Atlas"], T]) -> T:
    """Lend the mat's atlas to some work, and keep it afterwards if there is room within the limit.

    While an atlas is on loan, other threads start one of their own. So there are no locks, and no search waits for
    another. An atlas whose work was interrupted may be half changed, and is not kept.
    """
    atlas = _KEPT.pop(mat, None)
    if atlas:
        try:
            return _lend(atlas, limit, work)
        except _Overfull:
            pass  # The work starts again with an empty atlas.
    atlas = Atlas(mat)
    return _lend(atlas, limit, work)


def _lend(atlas: "Atlas", limit: int, work: Callable[["Atlas"], T]) -> T:
    atlas.limit = limit
    try:
        outcome = work(atlas)
    except FoldkitError:
        _keep(atlas)
        raise
    _keep(atlas)
    return outcome


def _keep(atlas: "Atlas") -> None:
    atlas.is_reused = True
    _KEPT[atlas.mat] = atlas
    overshoot = atlas.limit // 20  # A search that stopped at the limit is a little over it.
    _forget_beyond(atlas.limit + overshoot)


def _forget_beyond(room: int) -> None:
    """Keep the latest atlases that together hold at most `room` shapes, and forget the rest."""
    for mat, atlas in reversed(_KEPT.copy().items()):
        room -= atlas.held
        if room < 0:
            _KEPT.pop(mat, None)


class Atlas:
    """The layers of one mat, and the folds between them.

    Which silhouette has which number depends on what was asked before, so no result may depend on those numbers.
    """

    def __init__(self, mat: Mat) -> None:
        self.mat = mat
        self.catalogue = Catalogue(mat)
        self.limit = 0  # of the work that has the atlas on loan
        self.is_reused = False

        facing, place = self.catalogue.locate(mat.flat)
        flat_layer = {facing // FACINGS: 1 << place}
        # These have an item for each number of folds. A layer is replaced and never changed, since tables share it.
        self.layers: list[Layer] = [flat_layer]
        self.floors = [0]
        self._new_facings = [Counter[int]()]  # how many facings of each size the layer's folds are the first to make

        # These have an item for each silhouette.
        self.children: dict[int, Children] = {}
        self.parents: dict[int, list[int]] = {}
        self._seen: Layer = dict(flat_layer)  # its places in all the layers together

    @property
    def held(self) -> int:
        """The number of shapes that the atlas holds, which is what the limit bounds."""
        return len(self.catalogue.facing_by_key)

    def cost(self, folds: int, smallest: int) -> int:
        """Count the shapes that a layer would add to a new atlas. The count is too low until the layer is filled."""
        new_facings = self._new_facings[folds]
        return sum(number for size, number in new_facings.items() if size >= smallest)

    def fill(self, folds: int, smallest: int, room: int) -> bool:
        """Make a layer hold every shape of `smallest` triangles or more, or return False if that costs over `room`.

        The layers before it must be filled already.
        """
        if folds == len(self.layers):
            self.layers.append({})
            self.floors.append(self.mat.flat.bit_count())
            self._new_facings.append(Counter())
        room -= self.cost(folds, smallest)
        if room < 0:
            return False
        old_floor = self.floors[folds]
        if smallest >= old_floor:
            return True

        sizes = self.catalogue.sizes
        folded = []
        for parent, places in with_progress(self.layers[folds - 1], "Listing", folds):
            # A fold leaves less paper, but at least half, so only these parents have children in the missing range.
            if not smallest < sizes[parent] < 2 * old_floor:
                continue
            if parent not in self.children or self.children[parent].floor > smallest:
                room -= self._fold(parent, smallest, folds)
                if room < 0:
                    return False
                self._stay_within_limit()
            folded.append((self.children[parent], places))
        self._lower_floor(folds, smallest, folded)
        return True

    def _fold(self, parent: int, smallest: int, folds: int) -> int:
        """Record the children of a silhouette, and return how many of their facings no fold had made before."""
        catalogue = self.catalogue
        # Children of this size or more were recorded when the parent was last folded.
        old_floor = self.children[parent].floor if parent in self.children else catalogue.sizes[parent]
        children = catalogue.children(parent, smallest)
        self.children[parent] = children

        new_facings = 0
        for child in {facing // FACINGS for facing in children.facings}:
            size = catalogue.sizes[child]
            if child not in self.parents:
                self.parents[child] = [parent]
                facings = catalogue.distinct_facings(child)
                self._new_facings[folds][size] += facings
                new_facings += facings
            elif size < old_floor:
                self.parents[child].append(parent)
        return new_facings

    def _stay_within_limit(self) -> None:
        """Give up what earlier searches left behind, in this atlas or in others, once its room is needed."""
        if self.is_reused and self.held > self.limit:
            raise _Overfull
        if _KEPT:
            _forget_beyond(self.limit - self.held)

    def _lower_floor(self, folds: int, smallest: int, folded: list[tuple[Children, Places]]) -> None:
        """Add to a layer the shapes under its old floor that these folds are the first to reach."""
        sizes = self.catalogue.sizes
        old_floor = self.floors[folds]
        layer = dict(self.layers[folds])
        for silhouette, places in self.catalogue.reached(folded):
            if smallest <= sizes[silhouette] < old_floor:
                seen = self._seen.get(silhouette, 0)
                new_places = places & ~seen
                if new_places:
                    layer[silhouette] = new_places
                    self._seen[silhouette] = seen | new_places
        self.layers[folds] = layer
        self.floors[folds] = smallest


def with_progress(layer: Layer, doing: str, folds: int) -> Iterator[tuple[int, Places]]:
    """Yield the items of a layer, and report progress now and then."""
    label = f"{doing} the shapes of {count(folds, 'fold')}"
    for done, item in enumerate(layer.items()):
        if done % 256 == 0:
            progress(label, done, len(layer))
        yield item
