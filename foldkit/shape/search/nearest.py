"""This module finds the foldable outlines that are most like a given shape, wherever that shape lies."""

import contextlib
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from foldkit.errors import SearchLimit
from foldkit.progress import progress
from foldkit.shape.geometry.mat import SHEETS, Mat, Shape, get_mat
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search.atlas import Atlas, with_atlas
from foldkit.shape.search.catalogue import FACINGS, Catalogue
from foldkit.shape.search.pruned import impossible
from foldkit.shape.search.table import Table

_QUICK_LIMIT = 300_000  # So many shapes are enough for the whole 5 x 5 game.
_LARGEST_WHOLE_GAME = 5  # A quick search for one shape goes through the whole game on sheets up to this size.
_QUICK_LAYER = 5_000  # On a larger sheet it stops before a layer of so many silhouettes, and works back two folds.
_DEEPER_FROM = {6: 26, 7: 46, 8: 74}  # On each sheet, a shape of so many triangles can afford further layers.


def _sharing_table(triangles: int) -> bytes:
    """Return a table for `bytes.translate` that turns a hex digit into how many of these triangles it has."""
    counts = bytes((digit & triangles).bit_count() for digit in range(16))
    return bytes.maketrans(b"0123456789abcdef", counts)


_SHARING_TABLES = {f"{triangles:x}": _sharing_table(triangles) for triangles in range(16)}


class Near(NamedTuple):
    """A foldable outline, and the triangles by which it differs from the one asked about, after the best slide."""

    id: str
    min_folds: int
    differs: int

    @property
    def paper(self) -> Paper:
        return Paper.from_id(self.id)


# The closest outlines on the same sheet


def closest(
    papers: Sequence[Paper], number: int, most_folds: int | None, limit: int, atlas: Atlas
) -> dict[Paper, tuple[tuple[Near, ...], int | None]]:
    """Return the closest outlines to each paper on the atlas's mat, and the most folds that were searched.

    Those folds are None if the whole game was searched. Without `most_folds`, the search goes as deep as is quick.
    """
    table = _table_to_compare(atlas, most_folds, limit)
    searched = None if table.complete else table.depth
    groups = _groups_by_size(table)
    found = {}
    for done, paper in enumerate(papers):
        progress("Comparing", done, len(papers))
        if paper.mat is atlas.mat:
            outlines = _closest_outlines(table, groups, paper.shape, number)
            found[paper] = (tuple(outlines), searched)
    return found


def _table_to_compare(atlas: Atlas, most_folds: int | None, limit: int) -> Table:
    table = Table(atlas, 0, limit if most_folds else min(limit, _QUICK_LIMIT))
    longest_route = atlas.mat.flat.bit_count()  # Each fold takes away at least one triangle.
    try:
        table.layer(most_folds or longest_route)
    except SearchLimit:
        if most_folds or not table.depth:
            raise SearchLimit(limit) from None
    return table


def _groups_by_size(table: Table) -> dict[int, "_FacingGroup"]:
    catalogue = table.catalogue
    silhouettes = set[int]().union(*table.layers[1:])
    facings_by_size: dict[int, list[int]] = defaultdict(list)
    for silhouette in silhouettes:
        size = catalogue.sizes[silhouette]
        facings_by_size[size] += set(catalogue.facings[silhouette])
    return {size: _FacingGroup(catalogue, facings) for size, facings in facings_by_size.items()}


def _closest_outlines(table: Table, groups: dict[int, "_FacingGroup"], shape: Shape, number: int) -> list[Near]:
    """Rank outlines by how much they differ, then by their folds, and then by how far from the shape they lie."""
    mat = table.mat
    ranked = []
    for differs, facing in _closest_facings(groups, mat, shape, number):
        folds, outline = _best_place(table, facing, shape)
        ranked.append((differs, folds, _distance(mat, outline, shape), outline))
    ranked.sort()
    return [Near(puzzle_id(mat, outline), folds, differs) for differs, folds, _, outline in ranked[:number]]


def _closest_facings(groups: dict[int, "_FacingGroup"], mat: Mat, shape: Shape, number: int) -> list[tuple[int, int]]:
    """Return so many facings, and any that tie with the last. Each comes after the triangles by which it differs."""
    own_size = shape.bit_count()
    rows = mat.cropped(shape)
    best: list[tuple[int, int]] = []
    worst_difference = 0
    for size in sorted(groups, key=lambda size: abs(size - own_size)):
        if len(best) >= number and abs(size - own_size) > worst_difference:
            break  # Two shapes differ at least by the difference of their sizes.
        group = groups[size]
        differences = [own_size + size - 2 * shared for shared in group.most_shared(rows)]
        best += zip(differences, group.facings, strict=True)
        best.sort()
        worst_difference, _ = best[:number][-1]
        best = [entry for entry in best if entry[0] <= worst_difference]
    return best


class _FacingGroup:
    """Facings that are compared with a shape all at once.

    A *tally* is one int with a byte for each facing, so adding two tallies adds up the counts of all the facings.
    """

    def __init__(self, catalogue: Catalogue, facings: list[int]) -> None:
        self.catalogue = catalogue
        self.facings = facings
        self._tallies: dict[tuple[int, str], int] = {}

    def most_shared(self, rows: Sequence[str]) -> list[int]:
        """Count, for each facing, the triangles that it shares with a shape at the best slide by whole squares."""
        side = self.catalogue.stride
        squares = []
        for y, row in enumerate(rows):
            squares += [(x, y, digit) for x, digit in enumerate(row) if digit != "0"]

        slides_across = range(1 - len(rows[0]), side)
        slides_down = range(1 - len(rows), side)
        tallies = set()
        for dx, dy in product(slides_across, slides_down):
            tally = 0
            for x, y, digit in squares:
                if 0 <= x + dx < side and 0 <= y + dy < side:
                    tally += self._shared((y + dy) * side + x + dx, digit)
            tallies.add(tally)

        counts_by_slide = [tally.to_bytes(len(self.facings)) for tally in (0, *tallies)]
        return list(map(max, *counts_by_slide))

    def _shared(self, square: int, digit: str) -> int:
        """Return the tally of how many of a digit's triangles each facing has in one square of the frame."""
        if (square, digit) not in self._tallies:
            digits = self._digits[square :: self.catalogue.stride**2]
            counts = digits.translate(_SHARING_TABLES[digit])
            self._tallies[square, digit] = int.from_bytes(counts)
        return self._tallies[square, digit]

    @cached_property
    def _digits(self) -> bytes:
        """The hex digits of every facing on the frame, one facing after another."""
        squares = self.catalogue.stride**2
        shapes = map(self.catalogue.placed_on_frame, self.facings)
        return b"".join([b"%0*x" % (squares, shape) for shape in shapes])


# The very same shape on a larger sheet


def on_a_larger_sheet(mat: Mat, shape: Shape, limit: int) -> Near | None:
    """Find this very shape on the smallest larger sheet where a quick search folds it.

    The answer is None if there is no such sheet, or if a quick search folds the shape on its own sheet after all.
    """
    if _quick_search(mat, mat, shape, limit):
        return None
    for sheet in range(mat.sheet + 1, SHEETS[-1] + 1):
        found = _quick_search(get_mat(sheet), mat, shape, limit)
        if found:
            return found
    return None


def _quick_search(mat: Mat, own_mat: Mat, shape: Shape, limit: int) -> Near | None:
    """Copy a shape from its own mat to another, and look for it anywhere there."""
    copy = mat.copied(own_mat, shape)
    if not copy or impossible(mat, copy):
        return None
    return with_atlas(mat, limit, partial(_find_anywhere, copy, limit))


def _find_anywhere(shape: Shape, limit: int, atlas: Atlas) -> Near | None:
    table = Table(atlas, shape.bit_count(), min(limit, _QUICK_LIMIT))
    facing, _ = atlas.catalogue.locate(shape)
    silhouette = facing // FACINGS

    def is_undecided() -> bool:
        return not table.complete and _fewest_folds(table, silhouette) is None

    with contextlib.suppress(SearchLimit):
        while is_undecided() and _next_layer_is_quick(table):
            table.deepen()
    if is_undecided():
        table.look_ahead((), [shape])
    if table.smallest >= _DEEPER_FROM.get(atlas.mat.sheet, 0):
        with contextlib.suppress(SearchLimit):
            while is_undecided():
                table.deepen()

    if _fewest_folds(table, silhouette) is None:
        return None
    folds, outline = _best_place(table, facing, shape)
    return Near(puzzle_id(atlas.mat, outline), folds, 0)


def _next_layer_is_quick(table: Table) -> bool:
    """Guess the size of the next layer by supposing that it grows as the last one did."""
    if table.mat.sheet <= _LARGEST_WHOLE_GAME or not table.depth:
        return True
    last = len(table.layers[-1])
    before_last = len(table.layers[-2])
    return last * last <= _QUICK_LAYER * before_last


# Choosing a place for a facing


def _fewest_folds(table: Table, silhouette: int) -> int | None:
    """Return the fewest folds at which the table has a silhouette anywhere, counting the two that it looks ahead."""
    for folds in range(1, table.depth + 3):
        if table.places(folds, silhouette):
            return folds
    return None


def _best_place(table: Table, facing: int, shape: Shape) -> tuple[int, Shape]:
    """Place a facing that the table has, and return its folds and its outline there.

    If that can be the shape itself, it is. Otherwise it lies where it takes fewest folds, and nearest to the shape.
    """

    def has_the_facing(outline: Shape) -> bool:
        its_facing, _ = table.catalogue.find(outline)
        return its_facing == facing

    if has_the_facing(shape):
        folds = table.folds_of(shape)
        if folds:
            return folds, shape

    silhouette = facing // FACINGS
    folds = _fewest_folds(table, silhouette)
    assert folds is not None
    outlines = filter(has_the_facing, table.look_alikes(folds, silhouette))
    nearest = min(outlines, key=lambda outline: (_distance(table.mat, outline, shape), -outline))
    return folds, nearest


def _distance(mat: Mat, one: Shape, other: Shape) -> int:
    """Measure how far apart the boxes of two shapes are."""
    edges = zip(mat.box(one), mat.box(other), strict=True)
    return sum((edge - other_edge) ** 2 for edge, other_edge in edges)
