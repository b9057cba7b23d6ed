"""Folds as rows of captioned pictures, sheets to cut out, and the marks of a grade."""

import math
from collections.abc import Sequence
from dataclasses import replace

from foldkit.draw.drawing import ACCENT, INK, Group, Item, Path, Pen, rectangle
from foldkit.draw.mat_figures import (
    HAIRLINE,
    PRINT,
    SMALL_PRINT,
    MatView,
    diagonal_lines,
    grid_lines,
    label_room,
    route_window,
)
from foldkit.publish.pages.layout import Block, beside
from foldkit.publish.pages.style import Style
from foldkit.shape.geometry.mat import PARTS, Fold, Mat, Shape
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.search.routes import Route

KEY = "The flap is shaded, the crease is dashed, and dots show where the flap lands."
GAP = 3  # mm between pictures
_SMALLEST_PITCH = 26.5  # mm from one picture to the next
_MOST_ACROSS = 5
_LONGEST_CAPTION = "10. upper-right m13"
_LEAST_GAP, _MOST_GAP = 1.5, 4  # mm between sheets
_CUT = Pen(INK, 0.4)
_DIAGONALS = PRINT.diagonals._replace(stroke="sheet_diagonals")  # darker than a mat's, to fold along
_DIAMONDS = 5  # in a grade; each has two halves
MARKS_WIDTH = 1.2 * _DIAMONDS - 0.2  # in diamonds


def most_across(style: Style) -> int:
    pitch = max(_SMALLEST_PITCH * style.zoom, style.note.width(_LONGEST_CAPTION) - style.note.em)
    return max(2, min(_MOST_ACROSS, int(style.width / pitch)))


def captioned(style: Style, view: MatView, figure: Sequence[Item], caption: str) -> Block:
    label = replace(style.note, align="centre").shrunk(caption, view.side, style.floor)
    grid = view.side - label_room(view.label_size)
    middle = min(view.margin + grid / 2, view.side - label.width(caption) / 2)
    text = label.text(middle, view.side + style.note.baseline - 0.3, caption)
    return Block(view.side + style.note.pitch, [*figure, text])


def route_pictures(
    style: Style, mat: Mat, outline: Shape, steps: Route, side: float, goal: bool = False
) -> list[Block]:
    """A picture for each fold, which with `goal` shows the outline too, and last one of the outline."""
    view = MatView(mat, side, style.tiny.size, route_window(mat, steps, outline), pens=SMALL_PRINT)
    pictures = [
        captioned(
            style, view, view.step(fold, paper, outline if goal else None), f"{number}. {move_name(mat, paper, fold)}"
        )
        for number, (fold, paper) in enumerate(steps, 1)
    ]
    return [*pictures, captioned(style, view, view.outline(outline, with_sheet=False), "Matched")]


def sample_folds(mat: Mat) -> list[Fold]:
    """One fold along each kind of line, to show how folds are written."""
    left, top, right, bottom = mat.box(mat.flat)
    return [
        Fold(PARTS.index("left"), left + mat.sheet // 2),
        Fold(PARTS.index("top"), top + 1),
        Fold(PARTS.index("lower-left"), left - top - 1),
        Fold(PARTS.index("lower-right"), right + bottom - 2),
    ]


def notation_pictures(style: Style, mat: Mat) -> list[Block]:
    across = min(4, most_across(style))
    across = 2 if across == 3 else across
    pitch = (style.width + GAP) / across
    view = MatView(mat, pitch - GAP, style.tiny.size, mat.box(mat.flat), pens=SMALL_PRINT)
    pictures = [
        captioned(style, view, view.step(fold, mat.flat), move_name(mat, mat.flat, fold)) for fold in sample_folds(mat)
    ]
    return [beside(pictures[start : start + across], pitch) for start in range(0, len(pictures), across)]


def sheet(squares: int, cell: float) -> list[Item]:
    """It shows every crease that it allows."""
    side = squares * cell
    lines = Path(diagonal_lines(squares, cell), _DIAGONALS), Path(grid_lines(squares, cell), PRINT.grid)
    return [*lines, rectangle(0, 0, side, side, _CUT)]


def sheets_across(style: Style, side: float) -> int:
    return max(1, int((style.width + _LEAST_GAP - _CUT.width) / (side + _LEAST_GAP)))


def sheet_row(style: Style, squares: int, cell: float) -> tuple[Block, float]:
    """As many sheets as fit across the page, and the gap between them. Each shows every crease that it allows."""
    side = squares * cell
    items = sheet(squares, cell)
    across = sheets_across(style, side)
    gap = min(_MOST_GAP, (style.width - _CUT.width - across * side) / max(across - 1, 1))
    left = (style.width - across * (side + gap) + gap) / 2
    return Block(side + _CUT.width, [Group(items, left + index * (side + gap)) for index in range(across)]), gap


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
