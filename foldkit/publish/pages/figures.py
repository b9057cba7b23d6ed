"""A sheet to cut out, and the marks of a grade."""

import math

from foldkit.draw.drawing import ACCENT, INK, Item, Path, Pen, rectangle
from foldkit.draw.mat_figures import (
    HAIRLINE,
    PRINT,
    diagonal_lines,
    grid_lines,
)

_CUT = Pen(INK, 0.4)
_DIAGONALS = PRINT.diagonals._replace(stroke="sheet_diagonals")  # darker than a mat's, to fold along
_DIAMONDS = 5  # in a grade; each has two halves
MARKS_WIDTH = 1.2 * _DIAMONDS - 0.2  # in diamonds


def sheet(squares: int, cell: float) -> list[Item]:
    """It shows every crease that it allows."""
    side = squares * cell
    lines = Path(diagonal_lines(squares, cell), _DIAGONALS), Path(grid_lines(squares, cell), PRINT.grid)
    return [*lines, rectangle(0, 0, side, side, _CUT)]


def grade_marks(difficulty: float, x: float, y: float, size: float) -> list[Item]:
    """A row of diamonds from x, their middles at y, with a half filled for each point."""
    items: list[Item] = []
    half = size / 2
    for index in range(_DIAMONDS):
        middle = x + half + 1.2 * size * index
        left, top, right, bottom = (middle - half, y), (middle, y - half), (middle + half, y), (middle, y + half)
        filled = math.floor(difficulty + 0.5) - 2 * index
        if filled > 0:
            corners = (left, top, right, bottom) if filled > 1 else (left, top, bottom)
            items.append(Path([corners], Pen(None, fill=ACCENT), closed=True))
        items.append(Path([(left, top, right, bottom)], Pen(ACCENT, HAIRLINE), closed=True))
    return items
