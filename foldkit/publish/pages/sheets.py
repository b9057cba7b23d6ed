"""Sheets to cut out, whose squares are those of the mats that they go with."""

from foldkit.draw.drawing import INK, Group, Item, Path, Pen, rectangle
from foldkit.draw.mat_figures import PRINT, diagonal_lines, grid_lines
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.style import Style

_LEAST_GAP, _MOST_GAP = 1.5, 4  # mm between sheets
_CUT = Pen(INK, 0.4)
_DIAGONALS = PRINT.diagonals._replace(stroke="#c4cad0")  # darker than a mat's, to fold along


def sheets_across(style: Style, side: float) -> int:
    return max(1, int((style.width + _LEAST_GAP - _CUT.width) / (side + _LEAST_GAP)))


def sheet_row(style: Style, squares: int, cell: float) -> tuple[Block, float]:
    """As many sheets as fit across the page, and the gap between them. Each shows every crease that it allows."""
    side = squares * cell
    sheet: list[Item] = [
        Path(diagonal_lines(squares, cell), _DIAGONALS),
        Path(grid_lines(squares, cell), PRINT.grid),
        rectangle(0, 0, side, side, _CUT),
    ]
    across = sheets_across(style, side)
    gap = min(_MOST_GAP, (style.width - _CUT.width - across * side) / max(across - 1, 1))
    left = (style.width - across * (side + gap) + gap) / 2
    return Block(side + _CUT.width, [Group(sheet, left + index * (side + gap)) for index in range(across)]), gap
