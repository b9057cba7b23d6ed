"""Shapes on the mat, without loss.

Two characters stand for each quarter of a square, which at most one diagonal can cross. Each grid line
runs along the left or the top of the characters that carry its label.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby
from string import ascii_lowercase as LETTERS
from typing import NamedTuple

from foldkit.shape.geometry.mat import Box, Fold, Mat, Shape
from foldkit.text import WIDTH, Ink, no_ink, side_by_side

FILLS = {"paper": "#", "outline": "#", "flap": ":", "landing": "o"}
LEGEND = "':' is the flap, and 'o' is where it lands."
# For each quarter, by row and column: the triangle on its left, the one on its right, and the cut between.
_QUARTERS = (((8, 1, "\\"), (1, 2, "/")), ((8, 4, "/"), (4, 2, "\\")))


class Panel(NamedTuple):
    title: str
    shapes: Mapping[str, Shape]  # by role; where they overlap, the first shows


def fold_panel(title: str, mat: Mat, paper: Shape, fold: Fold) -> Panel:
    return Panel(title, {"flap": paper & mat.masks[fold].flap, "landing": mat.landing(paper, fold), "paper": paper})


def draw(mat: Mat, panels: Sequence[Panel], ink: Ink = no_ink, width: int = WIDTH, window: Box | None = None) -> str:
    """The panels side by side, as many as the width takes. A window shows only a part of the mat."""
    box = window or Box(0, 0, mat.size, mat.size)
    panel_width = max(4 * (box.right - box.left + 1), *(len(panel.title) + 3 for panel in panels))
    return side_by_side([_panel(mat, panel, box, panel_width, ink) for panel in panels], panel_width, width)


def shape_text(mat: Mat, shape: Shape, title: str) -> str:
    return draw(mat, [Panel(title, {"paper": shape})])


def _panel(mat: Mat, panel: Panel, box: Box, width: int, ink: Ink) -> list[str]:
    lines = [[("   ", ""), (panel.title, "title")], [("   " + "   ".join(LETTERS[box.left : box.right + 1]), "")]]
    for half_row in range(2 * box.top, 2 * box.bottom + 1):
        y, lower = divmod(half_row, 2)
        line = [("   " if lower else f"{y + 1:>2} ", "")]
        for x in range(box.left, box.right):
            for right, (one, other, cut) in enumerate(_QUARTERS[lower]):
                roles = [_role(panel, mat.square(x, y, bit)) for bit in (one, other)]
                line += _quarter(roles, cut, at_crossing=not lower and not right)
        lines.append(line + [("+", "grid")] * (not lower))
    return [_inked(line, width, ink) for line in lines]


def _role(panel: Panel, triangle: Shape) -> str:
    return next((role for role, shape in panel.shapes.items() if shape & triangle), "")


def _quarter(roles: list[str], cut: str, at_crossing: bool) -> list[tuple[str, str]]:
    if not any(roles):
        return [("+", "grid"), (" ", "")] if at_crossing else [("  ", "")]
    return [(FILLS[role], role) if role else (cut, max(roles)) for role in roles]


def _inked(line: list[tuple[str, str]], width: int, ink: Ink) -> str:
    runs = [("".join(text for text, _ in run), role) for role, run in groupby(line, key=lambda cell: cell[1])]
    padding = " " * (width - sum(len(text) for text, _ in runs))
    return "".join(ink(text, role) if role else text for text, role in runs) + padding
