"""The atlas of a mat: every shape that the flat sheet has been found to become, breadth first. A process keeps it.

What a fold does to a shape does not depend on where the shape lies; only whether the result fits on the mat does. So
each silhouette is folded once, and a layer holds the places where that silhouette is first reached. The sheet lies in
the middle of the mat, so twins are reached together, and the places of one facing stand for those of all eight.

Paper only shrinks, so a layer can leave out the shapes under some size, its *floor*, and take them in later.
"""

import contextlib
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TypeVar

from foldkit.errors import FoldkitError
from foldkit.progress import progress
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.search.catalogue import FACINGS, Catalogue, Edges, Places, Reached
from foldkit.words import count

T = TypeVar("T")
_KEPT: dict[Mat, "Atlas"] = {}  # the last used is last


class _Overfull(Exception):
    """What earlier work left in an atlas has no room beside what this work needs."""


def with_atlas(mat: Mat, limit: int, work: Callable[["Atlas"], T]) -> T:
    """Lend the mat's atlas to some work, and keep it afterwards if there is room within the limit.

    While it is out on loan, other threads start one of their own. So there are no locks, and no search waits for
    another. An atlas whose work was interrupted may be half changed, and is not kept.
    """
    if atlas := _KEPT.pop(mat, None):
        with contextlib.suppress(_Overfull):
            return _lend(atlas, limit, work)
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
    atlas.second_hand = True
    _KEPT[atlas.mat] = atlas
    _forget_beyond(atlas.limit + atlas.limit // 20)  # a search that stopped at the limit is a little over it


def _forget_beyond(room: int) -> None:
    for mat, atlas in reversed(_KEPT.copy().items()):
        room -= atlas.held
        if room < 0:
            _KEPT.pop(mat, None)


class Atlas:
    """Which silhouette has which number depends on what was asked before, so no result may depend on that."""

    def __init__(self, mat: Mat) -> None:
        self.mat, self.catalogue = mat, Catalogue(mat)
        self.limit, self.second_hand = 0, False
        facing, place = self.catalogue.locate(mat.flat)
        self.layers: list[Reached] = [{facing // FACINGS: 1 << place}]  # each is replaced, never changed
        self.floors = [0]
        self.edges: dict[int, Edges] = {}
        self.parents: dict[int, list[int]] = {}
        self._made = [Counter[int]()]  # for each layer, the facings that its folds are the first to make, by size
        self._seen: Reached = dict(self.layers[0])

    @property
    def held(self) -> int:
        return len(self.catalogue.numbers)

    def cost(self, folds: int, smallest: int) -> int:
        """The shapes that a layer would add to a new atlas. It is too low until the layer is filled."""
        return sum(facings for size, facings in self._made[folds].items() if size >= smallest)

    def fill(self, folds: int, smallest: int, room: int) -> bool:
        """Lower a layer's floor, or add the layer, unless its cost is over `room`. Those before it are filled."""
        if folds == len(self.layers):
            self.layers.append({})
            self.floors.append(self.mat.flat.bit_count())
            self._made.append(Counter())
        room -= self.cost(folds, smallest)
        sizes, old_floor = self.catalogue.sizes, self.floors[folds]
        if smallest >= old_floor or room < 0:
            return room >= 0
        folded = []
        for parent, places in reported(self.layers[folds - 1], "Listing", folds):
            if smallest < sizes[parent] < 2 * old_floor:  # a fold at most halves
                if parent not in self.edges or self.edges[parent].floor > smallest:
                    room -= self._fold(parent, smallest, self._made[folds])
                    if room < 0:
                        return False
                    if self.second_hand and self.held > self.limit:
                        raise _Overfull
                    if _KEPT:
                        _forget_beyond(self.limit - self.held)
                folded.append((self.edges[parent], places))
        layer, seen = dict(self.layers[folds]), self._seen
        for silhouette, places in self.catalogue.reached(folded):
            if smallest <= sizes[silhouette] < old_floor and (new := places & ~seen.get(silhouette, 0)):
                layer[silhouette] = new
                seen[silhouette] = seen.get(silhouette, 0) | new
        self.layers[folds], self.floors[folds] = layer, smallest
        return True

    def _fold(self, parent: int, smallest: int, made: Counter[int]) -> int:
        """Enter a silhouette's folds, and return how many facings no fold had made before."""
        catalogue, fresh = self.catalogue, 0
        known = self.edges[parent].floor if parent in self.edges else catalogue.sizes[parent]
        self.edges[parent] = edges = catalogue.edges(parent, smallest)
        for child in {facing // FACINGS for facing in edges.facings}:
            if child not in self.parents:
                self.parents[child] = [parent]
                facings = len(set(catalogue.twins[child]))
                made[catalogue.sizes[child]] += facings
                fresh += facings
            elif catalogue.sizes[child] < known:
                self.parents[child].append(parent)
        return fresh


def reported(layer: Reached, doing: str, folds: int) -> Iterator[tuple[int, Places]]:
    """A layer's items, with progress."""
    label = f"{doing} the shapes of {count(folds, 'fold')}"
    for done, item in enumerate(layer.items()):
        if done % 256 == 0:
            progress(label, done, len(layer))
        yield item
