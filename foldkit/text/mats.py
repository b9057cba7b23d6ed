"""Shapes on the mat, drawn in plain text with nothing lost.

A square is four characters wide and two lines high. So two characters stand for each quarter of it, and at most one
diagonal can cross a quarter. Each grid line runs along the left or the top of the characters that carry its label.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from string import ascii_lowercase as LETTERS
from typing import NamedTuple

from foldkit.shape.geometry.mat import Box, Fold, Mat, Shape
from foldkit.text import WIDTH, Ink, no_ink, side_by_side

FILLS = {"paper": "#", "outline": "#", "flap": ":", "landing": "o"}
LEGEND = "':' is the flap, and 'o' is where it lands."

_SQUARE_WIDTH = 4  # characters
_MARGIN = "   "  # where the rows' numbers go
_NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8  # the four triangles of a square

_Cell = tuple[str, str]  # some characters, and the role that gives them their colour
_CROSSING = ("+", "grid")


class _Quarter(NamedTuple):
    """A quarter of a square: the triangles on its left and on its right, and the diagonal between them."""

    left: int
    right: int
    diagonal: str
    is_at_crossing: bool = False  # of two grid lines


_UPPER_QUARTERS = (_Quarter(_WEST, _NORTH, "\\", is_at_crossing=True), _Quarter(_NORTH, _EAST, "/"))
_LOWER_QUARTERS = (_Quarter(_WEST, _SOUTH, "/"), _Quarter(_SOUTH, _EAST, "\\"))


class Panel(NamedTuple):
    """One drawing of the mat. `shapes` are by their roles, and where they overlap the first one shows."""

    title: str
    shapes: Mapping[str, Shape]


def fold_panel(title: str, mat: Mat, paper: Shape, fold: Fold) -> Panel:
    """Return a panel that shows a fold: its flap, where that lands, and the rest of the paper."""
    flap = paper & mat.masks[fold].flap
    return Panel(title, {"flap": flap, "landing": mat.landing(paper, fold), "paper": paper})


def draw(mat: Mat, panels: Sequence[Panel], ink: Ink = no_ink, width: int = WIDTH, window: Box | None = None) -> str:
    """Draw the panels side by side, as many in a row as the width takes. A window shows only a part of the mat."""
    box = window or Box(0, 0, mat.size, mat.size)
    mat_width = _SQUARE_WIDTH * (box.right - box.left + 1)
    title_width = len(_MARGIN) + max(len(panel.title) for panel in panels)
    panel_width = max(mat_width, title_width)
    drawings = []
    for panel in panels:
        drawings.append([_inked(line, panel_width, ink) for line in _lines(mat, panel, box)])
    return side_by_side(drawings, panel_width, width)


def shape_text(mat: Mat, shape: Shape, title: str) -> str:
    """Draw one shape on the whole mat."""
    return draw(mat, [Panel(title, {"paper": shape})])


def _lines(mat: Mat, panel: Panel, box: Box) -> list[list[_Cell]]:
    letters = "   ".join(LETTERS[box.left : box.right + 1])
    lines = [[(_MARGIN, ""), (panel.title, "title")], [(_MARGIN + letters, "")]]
    for y in range(box.top, box.bottom + 1):
        number = (f"{y + 1:>2} ", "")
        lines.append([number, *_half_row(mat, panel, box, y, _UPPER_QUARTERS), _CROSSING])
        if y < box.bottom:
            lines.append([(_MARGIN, ""), *_half_row(mat, panel, box, y, _LOWER_QUARTERS)])
    return lines


def _half_row(mat: Mat, panel: Panel, box: Box, y: int, quarters: Sequence[_Quarter]) -> list[_Cell]:
    """Draw the upper or the lower half of a row of squares."""
    cells = []
    for x in range(box.left, box.right):
        for quarter in quarters:
            left_role = _role(panel, mat.square(x, y, quarter.left))
            right_role = _role(panel, mat.square(x, y, quarter.right))
            cells += _quarter_cells(quarter, left_role, right_role)
    return cells


def _role(panel: Panel, triangle: Shape) -> str:
    """Return the role of the first shape that covers the triangle, or empty text if none does."""
    for role, shape in panel.shapes.items():
        if shape & triangle:
            return role
    return ""


def _quarter_cells(quarter: _Quarter, left_role: str, right_role: str) -> list[_Cell]:
    """Draw a quarter. If only one of its triangles is covered, the diagonal stands in place of the other."""
    if not left_role and not right_role:
        return [_CROSSING, (" ", "")] if quarter.is_at_crossing else [("  ", "")]
    edge = (quarter.diagonal, left_role or right_role)
    return [(FILLS[role], role) if role else edge for role in (left_role, right_role)]


def _inked(cells: list[_Cell], width: int, ink: Ink) -> str:
    """Join a line's cells, colour each run of one role at once, and pad the line to the width."""
    line = ""
    length = 0
    for role, run in groupby(cells, key=itemgetter(1)):
        text = "".join(characters for characters, _ in run)
        line += ink(text, role) if role else text
        length += len(text)
    return line + " " * (width - length)
