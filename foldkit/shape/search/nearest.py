"""The foldable outlines that are most like a given shape, wherever it lies."""

import contextlib
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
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

_QUICK_LIMIT = 300_000  # shapes; enough for the whole 5 x 5 game
_WHOLE_GAME_UP_TO = 5  # on a larger sheet, a quick search for one shape stops before a large layer,
_QUICK_LAYER = 5_000  # of about so many silhouettes, and works back two folds from there.
_DEEPER_FROM = {6: 26, 7: 46, 8: 74}  # by sheet: for so many triangles, the quick limit allows more layers than that
_DIGITS = "0123456789abcdef"
_SHARED = {
    digit: bytes.maketrans(_DIGITS.encode(), bytes((number & other).bit_count() for other in range(16)))
    for number, digit in enumerate(_DIGITS)
}


class Near(NamedTuple):
    """A foldable outline, and the triangles by which it differs from the one asked about, after the best slide."""

    id: str
    min_folds: int
    differs: int

    @property
    def paper(self) -> Paper:
        return Paper.from_id(self.id)


def closest(
    papers: Sequence[Paper], number: int, most_folds: int | None, limit: int, atlas: Atlas
) -> dict[Paper, tuple[tuple[Near, ...], int | None]]:
    """For each paper on the atlas's mat, the closest outlines, and the most folds tried or None for the whole game.

    Without `most_folds`, the search goes as deep as it quickly can.
    """
    table = Table(atlas, 0, limit if most_folds else min(limit, _QUICK_LIMIT))
    try:
        table.layer(most_folds or atlas.mat.flat.bit_count())
    except SearchLimit:
        if most_folds or not table.depth:
            raise SearchLimit(limit) from None
    by_size: dict[int, list[int]] = defaultdict(list)
    for silhouette in set[int]().union(*table.layers[1:]):
        by_size[atlas.catalogue.sizes[silhouette]] += set(atlas.catalogue.twins[silhouette])
    bundles = {size: _Bundle(atlas.catalogue, facings) for size, facings in by_size.items()}
    found, searched = {}, None if table.complete else table.depth
    for done, paper in enumerate(papers):
        progress("Comparing", done, len(papers))
        if paper.mat is atlas.mat:
            found[paper] = tuple(_closest(table, bundles, paper.shape, number)), searched
    return found


def _closest(table: Table, bundles: dict[int, "_Bundle"], shape: Shape, number: int) -> list[Near]:
    mat, own_size = table.mat, shape.bit_count()
    gaps: list[tuple[int, int]] = []
    for size in sorted(bundles, key=lambda size: abs(size - own_size)):
        if len(gaps) >= number and abs(size - own_size) > gaps[-1][0]:
            break  # two shapes differ by their areas at least
        shared = bundles[size].most_shared(mat.cropped(shape))
        differences = [own_size + size - 2 * each for each in shared]
        gaps = sorted([*gaps, *zip(differences, bundles[size].facings, strict=True)])
        worst = gaps[:number][-1][0]
        gaps = [gap for gap in gaps if gap[0] <= worst]
    places = [(differs, *_best_place(table, facing, shape)) for differs, facing in gaps]
    ranked = sorted((differs, folds, _distance(mat, outline, shape), outline) for differs, folds, outline in places)
    return [Near(puzzle_id(mat, outline), folds, differs) for differs, folds, _, outline in ranked[:number]]


class _Bundle:
    """Facings that are compared with a shape all at once. A count for each is a byte of one int, so adding is too."""

    def __init__(self, catalogue: Catalogue, facings: list[int]) -> None:
        self.catalogue, self.facings, self._digits = catalogue, facings, b""
        self._counts: dict[tuple[int, str], int] = {}

    def most_shared(self, rows: Sequence[str]) -> list[int]:
        """For each facing, the triangles that it has in common with the shape at the best slide by whole squares."""
        side = self.catalogue.stride
        squares = [(x, y, digit) for y, row in enumerate(rows) for x, digit in enumerate(row) if digit != "0"]
        totals = {
            sum(
                [
                    self._shared((y + dy) * side + x + dx, digit)
                    for x, y, digit in squares
                    if 0 <= x + dx < side > y + dy >= 0
                ]
            )
            for dx, dy in product(range(1 - len(rows[0]), side), range(1 - len(rows), side))
        }
        return list(map(max, *(total.to_bytes(len(self.facings)) for total in (0, *totals))))

    def _shared(self, square: int, digit: str) -> int:
        if (square, digit) not in self._counts:
            squares = self.catalogue.stride**2
            if not self._digits:
                self._digits = b"".join([b"%0*x" % (squares, self.catalogue.placed_on_frame(f)) for f in self.facings])
            self._counts[square, digit] = int.from_bytes(self._digits[square::squares].translate(_SHARED[digit]))
        return self._counts[square, digit]


def on_a_larger_sheet(mat: Mat, shape: Shape, limit: int) -> Near | None:
    """The smallest larger sheet on which a quick search folds this very shape, unless one does so on its own sheet."""
    for larger in (mat, *map(get_mat, range(mat.sheet + 1, SHEETS[-1] + 1))):
        same = larger.copied(mat, shape)
        if same and not impossible(larger, same) and (found := with_atlas(larger, limit, partial(_find, same, limit))):
            return None if larger is mat else found
    return None


def _find(shape: Shape, limit: int, atlas: Atlas) -> Near | None:
    table = Table(atlas, shape.bit_count(), min(limit, _QUICK_LIMIT))
    facing, _ = atlas.catalogue.locate(shape)

    def found() -> bool:
        return any(table.places(folds, facing // FACINGS) for folds in range(1, table.depth + 3))

    with contextlib.suppress(SearchLimit):
        while not table.complete and not found() and _next_is_quick(table):
            table.deepen()
    if not table.complete and not found():
        table.look_ahead((), [shape])
    with contextlib.suppress(SearchLimit):
        while not table.complete and not found() and table.smallest >= _DEEPER_FROM.get(atlas.mat.sheet, 0):
            table.deepen()
    if not found():
        return None
    folds, outline = _best_place(table, facing, shape)
    return Near(puzzle_id(atlas.mat, outline), folds, 0)


def _next_is_quick(table: Table) -> bool:
    """The next layer is guessed to grow as the last did."""
    if table.mat.sheet <= _WHOLE_GAME_UP_TO or not table.depth:
        return True
    return len(table.layers[-1]) ** 2 <= _QUICK_LAYER * len(table.layers[-2])


def _best_place(table: Table, facing: int, shape: Shape) -> tuple[int, Shape]:
    """The shape itself if it is foldable; or else the facing where it takes fewest folds, as near as may be."""
    catalogue, silhouette = table.catalogue, facing // FACINGS
    if catalogue.find(shape)[0] == facing and (folds := table.folds_of(shape)):
        return folds, shape
    folds = next(folds for folds in range(1, table.depth + 3) if table.places(folds, silhouette))
    outlines = [outline for outline in table.look_alikes(folds, silhouette) if catalogue.find(outline)[0] == facing]
    return folds, min(outlines, key=lambda outline: (_distance(table.mat, outline, shape), -outline))


def _distance(mat: Mat, one: Shape, other: Shape) -> int:
    return sum((a - b) ** 2 for a, b in zip(mat.box(one), mat.box(other), strict=True))
