"""Outlines and folds on the mat, as drawings. The book, the worksheet and the pictures share them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from string import ascii_lowercase as LETTERS
from typing import NamedTuple

from foldkit.draw.drawing import (
    ACCENT,
    GREY,
    INK,
    PALE,
    POINT,
    RED,
    RULE,
    TINT,
    WHITE,
    XY,
    Circle,
    Group,
    Item,
    Path,
    Pen,
    arrow,
    centred,
    line,
    rectangle,
)
from foldkit.shape.geometry.mat import NORMALS, TRIANGLES, Box, Fold, Mat, Shape
from foldkit.shape.geometry.polygons import loops
from foldkit.shape.search.routes import Step

HAIRLINE = 0.27  # mm; printers on demand ask for 0.75 pt
_LABEL_MARGIN = 1.6  # ems, above and left of the grid
_MARGINS = 1.3  # that margin, and the part of it that the last labels need below and on the right
_LABEL_ROOM = 1.15  # ems that a square must have for every line to be labelled


class Pens(NamedTuple):
    """The pens and the fills of a figure."""

    grid: Pen = Pen(RULE, 0.15)
    diagonals: Pen = Pen("screen_diagonals", 0.12)
    border: Pen = Pen(GREY, 0.25)
    sheet: Pen = Pen(INK, 0.35, dash=(1.2, 0.9))
    corners: Pen | None = None  # marks round the flat sheet
    outline: Pen = Pen(ACCENT, 0.6)
    paper: Pen = Pen(INK, 0.35)
    landing: Pen = Pen(INK, 0.3, dash=(0.1, 0.7))
    crease: Pen = Pen(RED, 0.55, dash=(1.6, 1.1))
    casing: Pen | None = None  # under the crease, so that no other line shows between its dashes
    arrow: Pen = Pen(INK, 0.35)
    paper_fill: str = PALE
    flap_fill: str = TINT
    outline_fill: str = TINT
    dot: float = 0  # the radius of a mark on the crossing that names a diagonal crease
    shortest_arrow: float = 0  # mm; on a smaller flap it starts before the flap and ends beyond its landing


SCREEN = Pens()
# In print only a crease is dashed, since on the web page, which print links to, dashes mark the outline.
PRINT = Pens(
    grid=Pen("grid", HAIRLINE),
    diagonals=Pen("diagonals", HAIRLINE),
    border=Pen(GREY, 0.35),
    sheet=Pen(INK, 0.3),
    corners=Pen(INK, 0.7),
    outline=Pen(ACCENT, 0.8),
)
SMALL_PRINT = Pens(
    grid=Pen("small_grid", HAIRLINE),
    border=Pen(RULE, HAIRLINE),
    sheet=Pen(INK, HAIRLINE),
    corners=Pen(INK, 0.5),
    outline=Pen(ACCENT, 0.55),
    paper=Pen(INK, 0.4),
    landing=Pen(INK, 0.4, dash=(0.01, 0.8)),
    crease=Pen(RED, 0.5, dash=(1.2, 1.1)),
    casing=Pen(WHITE, 0.5),
    arrow=Pen(INK, 0.3),
    dot=0.6,
    shortest_arrow=5,
)


def route_window(mat: Mat, steps: Sequence[Step], outline: Shape, least: int = 1) -> Box:
    """The smallest square part of the mat that holds every step, with them in its middle."""
    left, top, right, bottom = mat.box(outline, *(paper for _, paper in steps))
    side = max(right - left, bottom - top, least)
    left, top = (
        max(0, min((low + high - side + 1) // 2, mat.size - side)) for low, high in ((left, right), (top, bottom))
    )
    return Box(left, top, left + side, top + side)


def label_room(label_size: float) -> float:
    """What a figure's labels add to its width, and to its height."""
    return _MARGINS * _LABEL_MARGIN * label_size * POINT


def smallest_cell(label_size: float) -> float:
    """The smallest square whose lines can all be labelled."""
    return _LABEL_ROOM * label_size * POINT


def grid_lines(squares: int, cell: float, x: float = 0, y: float = 0) -> list[tuple[XY, XY]]:
    """The lines inside a square grid with its top left at the point."""
    side, offsets = squares * cell, [step * cell for step in range(1, squares)]
    uprights = [((x + offset, y), (x + offset, y + side)) for offset in offsets]
    return uprights + [((x, y + offset), (x + side, y + offset)) for offset in offsets]


def diagonal_lines(squares: int, cell: float, x: float = 0, y: float = 0) -> list[tuple[XY, XY]]:
    """Both diagonals of every square of that grid, joined into long lines."""
    side, lines = squares * cell, []
    for step in range(1 - squares, squares):
        across, down = max(step, 0) * cell, max(-step, 0) * cell
        lines.append(((x + across, y + down), (x + side - down, y + side - across)))
        lines.append(((x + side - across, y + down), (x + down, y + side - across)))
    return lines


class MatView:
    """A square window on the mat, drawn `side` millimetres wide with its labels. A `label_size` of 0 gives none."""

    def __init__(
        self, mat: Mat, side: float, label_size: float, window: Box | None = None, *, pens: Pens = SCREEN
    ) -> None:
        self.mat, self.side, self.label_size, self.pens = mat, side, label_size, pens
        self.window = window or Box(0, 0, mat.size, mat.size)
        self.margin = _LABEL_MARGIN * label_size * POINT
        self.cell = (side - label_room(label_size)) / (self.window.right - self.window.left)
        self.crowded = self.cell < smallest_cell(label_size) - 1e-9  # then a step labels just the lines that it names

    def at(self, x: float, y: float) -> XY:
        return self.margin + (x - self.window.left) * self.cell, self.margin + (y - self.window.top) * self.cell

    def shape(self, shape: Shape, pen: Pen) -> Path:
        return Path([[self.at(x / 2, y / 2) for x, y in loop] for loop in _loops(self.mat, shape)], pen, closed=True)

    def grid(self, diagonals: bool = False) -> Group:
        items = _grid(self.mat, self.side, self.label_size, self.window, self.pens, diagonals)
        return Group(items, shared=True)

    def letter(self, x: int) -> Item:
        return centred(self.at(x, 0)[0], self.margin * 0.35, LETTERS[x], self.label_size, colour=GREY)

    def number(self, y: int) -> Item:
        return centred(self.margin * 0.42, self.at(0, y)[1], str(y + 1), self.label_size, colour=GREY)

    def flat_sheet(self) -> Group:
        return Group([self.shape(self.mat.flat, self.pens.sheet), *self._corner_marks()])

    def _corner_marks(self) -> list[Item]:
        """Just outside the sheet, so that neither real paper nor an outline hides them."""
        pen, (left, top, right, bottom) = self.pens.corners, self.mat.box(self.mat.flat)
        if pen is None:
            return []
        clear, arm, marks = 1.6 * pen.width, 0.2 * self.cell + 2 * pen.width, []
        for (column, across), (row, down) in product(((left, 1), (right, -1)), ((top, 1), (bottom, -1))):
            x, y = self.at(column - across * clear / self.cell, row - down * clear / self.cell)
            marks.append(((x + across * arm, y), (x, y), (x, y + down * arm)))
        return [Path(marks, pen)]

    def outline(self, outline: Shape, with_sheet: bool = True, diagonals: bool = False) -> list[Item]:
        edge = self.shape(outline, self.pens.outline)
        sheet = [self.flat_sheet()] if with_sheet else []
        return [edge._replace(pen=Pen(None, fill=self.pens.outline_fill)), self.grid(diagonals), *sheet, edge]

    def step(self, fold: Fold, paper: Shape, outline: Shape | None = None) -> list[Item]:
        """The paper before a fold: its flap shaded, the crease dashed, and dots round where the flap lands.

        Given an outline, that is shaded instead, and the paper is just its edge.
        """
        pens, flap, edge = self.pens, paper & self.mat.masks[fold].flap, self.shape(paper, self.pens.paper)
        shaded = [edge._replace(pen=Pen(None, fill=pens.paper_fill)), self.shape(flap, Pen(None, fill=pens.flap_fill))]
        if outline:
            shaded = [self.shape(outline, Pen(None, fill=pens.outline_fill))]
            edge = edge._replace(pen=pens.paper._replace(width=1.6 * pens.paper.width))
        left, top, right, bottom = self.window
        crease = [(x, y) for x, y in self.mat.crossings(fold) if left <= x <= right and top <= y <= bottom]
        hinge = line(self.at(*crease[0]), self.at(*crease[-1]), pens.crease)
        start, end = (self.at(*point) for point in swing(self.mat, flap, fold))
        has_room = math.dist(start, end) >= pens.shortest_arrow / 2  # for dots as well as the arrow
        return [
            *shaded,
            self.grid(),
            *([self.shape(self.mat.landing(paper, fold), pens.landing)] if has_room else []),
            *([hinge._replace(pen=pens.casing)] if pens.casing else []),
            edge,
            hinge,
            *self._place(fold, next((point for point in crease if self.mat.touches(paper, point)), crease[0])),
            self._arrow(start, end),
        ]

    def _place(self, fold: Fold, crossing: tuple[int, int]) -> list[Item]:
        """What shows where the move's name comes from."""
        has_letter, has_number = NORMALS[fold.direction]
        items: list[Item] = []
        if self.crowded and has_letter:
            items.append(self.letter(crossing[0]))
        if self.crowded and has_number:
            items.append(self.number(crossing[1]))
        if self.pens.dot and has_letter and has_number:
            items.append(Circle(*self.at(*crossing), self.pens.dot, Pen(None, fill=self.pens.crease.stroke)))
        return items

    def _arrow(self, start: XY, end: XY) -> Path:
        (x0, y0), (x1, y1) = start, end
        more = max(0, self.pens.shortest_arrow / math.dist(start, end) - 1) / 2
        dx, dy = more * (x1 - x0), more * (y1 - y0)
        head = self.pens.shortest_arrow / 4 if more else min(1.8, self.cell / 3)
        return arrow((x0 - dx, y0 - dy), (x1 + dx, y1 + dy), head, self.pens.arrow, bend=0.25)


def swing(mat: Mat, flap: Shape, fold: Fold) -> tuple[XY, XY]:
    """The middle of a flap, and where that lands, in squares."""
    centres = [
        (x + 0.5 + dx / 3, y + 0.5 + dy / 3)
        for y, row in enumerate(mat.rows(flap))
        for x, digit in enumerate(row)
        if digit != "0"
        for bit, (dx, dy) in TRIANGLES.items()
        if int(digit, 16) & bit
    ]
    x, y = (sum(values) / len(centres) for values in zip(*centres, strict=True))
    a, b = NORMALS[fold.direction]
    across = 2 * (fold.line - a * x - b * y) / (a * a + b * b)
    return (x, y), (x + a * across, y + b * across)


_loops = lru_cache(maxsize=4096)(loops)  # routes begin alike


@lru_cache(maxsize=1024)
def _grid(mat: Mat, side: float, label_size: float, window: Box, pens: Pens, diagonals: bool) -> list[Item]:
    """Equal grids are one list, which a PDF then holds once."""
    view = MatView(mat, side, label_size, window, pens=pens)
    squares, cell, margin = window.right - window.left, view.cell, view.margin
    items: list[Item] = []
    if diagonals:
        items.append(Path(diagonal_lines(squares, cell, margin, margin), pens.diagonals))
    items.append(Path(grid_lines(squares, cell, margin, margin), pens.grid))
    items.append(rectangle(margin, margin, squares * cell, squares * cell, pens.border))
    if label_size and not view.crowded:
        for step in range(squares + 1):
            items += [view.letter(window.left + step), view.number(window.top + step)]
    return items
