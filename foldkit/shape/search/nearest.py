"""The foldable outlines that are most like a given shape, wherever it lies."""

import contextlib
from typing import NamedTuple

from foldkit.errors import SearchLimit
from foldkit.progress import progress
from foldkit.shape.geometry.mat import LARGEST_MAT, SHEETS, Mat, Shape, get_mat
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search.catalogue import FACINGS
from foldkit.shape.search.pruned import impossible
from foldkit.shape.search.table import Table

_SLIDING_ROOM = 2 * LARGEST_MAT + 2  # squares in a row, so that no slide wraps one shape onto the other
_QUICK_LIMIT = 300_000  # shapes; enough for the whole 5 x 5 game


class Near(NamedTuple):
    """A foldable outline, and the triangles by which it differs from the one asked about, after the best slide."""

    id: str
    min_folds: int
    differs: int

    @property
    def paper(self) -> Paper:
        return Paper.from_id(self.id)


def closest(mat: Mat, shape: Shape, number: int, most_folds: int | None, limit: int) -> tuple[list[Near], int | None]:
    """The closest outlines, each at its best place; and the most folds tried, or None if that was the whole game.

    Without `most_folds`, the search goes as deep as it quickly can.
    """
    table = Table(mat, 0, limit if most_folds else min(limit, _QUICK_LIMIT))
    try:
        table.layer(most_folds or mat.flat.bit_count())
    except SearchLimit:
        if most_folds or not table.depth:
            raise SearchLimit(limit) from None
    catalogue, wanted, size = table.catalogue, _on_a_wide_row(mat, shape), shape.bit_count()
    reached = {each for layer in table.layers[1:] for each in layer}
    gaps: list[tuple[int, int]] = []
    for done, each in enumerate(sorted(reached, key=lambda each: abs(catalogue.sizes[each] - size))):
        progress("Comparing", done, len(reached))
        if len(gaps) >= number and abs(catalogue.sizes[each] - size) > gaps[number - 1][0]:
            break  # two shapes differ by their areas at least
        for facing in set(catalogue.twins[each]):
            gaps.append((_differs(wanted, _on_a_wide_row(catalogue.frame, catalogue.placed_on_frame(facing))), facing))
        gaps.sort()
        gaps = [gap for gap in gaps if gap[0] <= gaps[:number][-1][0]]
    places = [(differs, *_best_place(table, facing, shape)) for differs, facing in gaps]
    ranked = sorted((differs, folds, _distance(mat, each, shape), each) for differs, folds, each in places)
    found = [Near(puzzle_id(mat, outline), folds, differs) for differs, folds, _, outline in ranked[:number]]
    return found, None if table.complete else table.depth


def on_a_larger_sheet(mat: Mat, shape: Shape, limit: int) -> Near | None:
    """The smallest larger sheet on which a quick search folds this very shape, unless one does so on its own sheet."""
    rows = mat.cropped(shape)
    for larger in (mat, *map(get_mat, range(mat.sheet + 1, SHEETS[-1] + 1))):
        if max(len(rows), len(rows[0])) > larger.size:
            continue
        left, top, _ = mat.cornered(shape)
        left, top = min(left, larger.size - len(rows[0])), min(top, larger.size - len(rows))
        digits = "".join(row.ljust(larger.size, "0") for row in rows).ljust(larger.size**2, "0")
        same = int(digits, 16) >> 4 * (top * larger.size + left)
        if impossible(larger, same):
            continue
        table = Table(larger, same.bit_count(), min(limit, _QUICK_LIMIT))
        facing, _ = table.catalogue.locate(same)
        with contextlib.suppress(SearchLimit):
            while not table.complete:
                if facing // FACINGS in table.layer(table.depth + 1):
                    folds, outline = _best_place(table, facing, same)
                    return None if larger is mat else Near(puzzle_id(larger, outline), folds, 0)
    return None


def _best_place(table: Table, facing: int, shape: Shape) -> tuple[int, Shape]:
    """The shape itself if it is foldable; or else the facing where it takes fewest folds, as near as may be."""
    places = [
        (folds, outline)
        for folds in range(1, table.depth + 1)
        for outline in table.look_alikes(folds, facing // FACINGS)
        if table.catalogue.locate(outline)[0] == facing
    ]
    return min(places, key=lambda at: (at[1] != shape, at[0], _distance(table.mat, at[1], shape), -at[1]))


def _distance(mat: Mat, one: Shape, other: Shape) -> int:
    return sum((a - b) ** 2 for a, b in zip(mat.box(one), mat.box(other), strict=True))


def _on_a_wide_row(mat: Mat, shape: Shape) -> tuple[Shape, int, int]:
    """With its width and its height."""
    rows = mat.cropped(shape)
    return int("".join(row.rjust(_SLIDING_ROOM, "0") for row in rows), 16), len(rows[0]), len(rows)


def _differs(one: tuple[Shape, int, int], other: tuple[Shape, int, int]) -> int:
    (fixed, across, down), (sliding, width, height) = one, other
    lifted = fixed << 4 * ((height - 1) * _SLIDING_ROOM + width - 1)
    slides = [y * _SLIDING_ROOM + x for y in range(down + height - 1) for x in range(across + width - 1)]
    shared = max([(lifted >> 4 * slide & sliding).bit_count() for slide in slides])
    return fixed.bit_count() + sliding.bit_count() - 2 * shared
