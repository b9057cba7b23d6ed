"""Outlines and folds on the mat, as drawings. The book, the worksheet and the pictures share them."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from string import ascii_lowercase as LETTERS
from typing import NamedTuple

from foldkit.draw.drawing import POINT, XY, Circle, Group, Item, Path, Pen, arrow, centred, line, rectangle
from foldkit.shape.geometry.mat import NORMALS, TRIANGLES, Box, Fold, Mat, Shape
from foldkit.shape.geometry.polygons import loops
from foldkit.shape.search.routes import Step

HAIRLINE = 0.27  # mm; printers on demand ask for 0.75 pt
_loops = lru_cache(maxsize=4096)(loops)  # routes begin alike
_LABEL_MARGIN = 1.6  # ems, above and left of the grid
_MARGINS = 1.3  # that margin, and the part of it that the last labels need below and on the right
_LABEL_ROOM = 1.15  # ems that a square must have for every line to be labelled


class Pens(NamedTuple):
    """The pens and the fills of a figure."""

    grid: Pen = Pen("rule", 0.15)
    diagonals: Pen = Pen("screen_diagonals", 0.12)
    border: Pen = Pen("grey", 0.25)
    sheet: Pen = Pen("ink", 0.35, dash=(1.2, 0.9))
    corners: Pen | None = None  # marks round the flat sheet
    outline: Pen = Pen("accent", 0.6)
    paper: Pen = Pen("ink", 0.35)
    landing: Pen = Pen("ink", 0.3, dash=(0.1, 0.7))
    crease: Pen = Pen("crease", 0.55, dash=(1.6, 1.1))
    casing: Pen | None = None  # under the crease, so that no other line shows between its dashes
    arrow: Pen = Pen("ink", 0.35)
    paper_fill: str = "pale"
    flap_fill: str = "tint"
    outline_fill: str = "tint"
    dot: float = 0  # the radius of a mark on the crossing that names a diagonal crease
    shortest_arrow: float = 0  # mm; on a smaller flap it starts before the flap and ends beyond its landing


SCREEN = Pens()
# In print only a crease is dashed, since on the web page, which print links to, dashes mark the outline.
PRINT = Pens(
    grid=Pen("grid", HAIRLINE),
    diagonals=Pen("diagonals", HAIRLINE),
    border=Pen("grey", 0.35),
    sheet=Pen("ink", 0.3),
    corners=Pen("ink", 0.7),
    outline=Pen("accent", 0.8),
)
SMALL_PRINT = Pens(
    grid=Pen("small_grid", HAIRLINE),
    border=Pen("rule", HAIRLINE),
    sheet=Pen("ink", HAIRLINE),
    corners=Pen("ink", 0.5),
    outline=Pen("accent", 0.55),
    paper=Pen("ink", 0.4),
    landing=Pen("ink", 0.4, dash=(0.01, 0.8)),
    crease=Pen("crease", 0.5, dash=(1.2, 1.1)),
    casing=Pen("white", 0.5),
    arrow=Pen("ink", 0.3),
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


def _squares(squares: int, cell: float, corner: float, pens: Pens, diagonals: bool) -> list[Item]:
    """A square grid that starts so far across and down. Its squares' diagonals are joined into long lines."""
    side, slopes = squares * cell, []
    near, far, inner = corner, corner + side, [corner + step * cell for step in range(1, squares)]
    for step in range(1 - squares, squares):
        across, down = max(step, 0) * cell, max(-step, 0) * cell
        slopes.append(((near + across, near + down), (far - down, far - across)))
        slopes.append(((far - across, near + down), (near + down, far - across)))
    lines = [((x, near), (x, far)) for x in inner] + [((near, y), (far, y)) for y in inner]
    items: list[Item] = [Path(lines, pens.grid), rectangle(near, near, side, side, pens.border)]
    return [Path(slopes, pens.diagonals), *items] if diagonals else items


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
        return Group(_grid(self.mat, self.side, self.label_size, self.window, self.pens, diagonals), shared=True)

    def letter(self, x: int) -> Item:
        return centred(self.at(x, 0)[0], self.margin * 0.35, LETTERS[x], self.label_size, colour="grey")

    def number(self, y: int) -> Item:
        return centred(self.margin * 0.42, self.at(0, y)[1], str(y + 1), self.label_size, colour="grey")

    def flat_sheet(self) -> Group:
        """With marks just outside its corners, where neither real paper nor an outline hides them."""
        edge = self.shape(self.mat.flat, self.pens.sheet)
        return Group([edge, self._corner_marks(self.pens.corners)] if self.pens.corners else [edge])

    def _corner_marks(self, pen: Pen) -> Path:
        left, top, right, bottom = self.mat.box(self.mat.flat)
        clear, arm, marks = 1.6 * pen.width, 0.2 * self.cell + 2 * pen.width, []
        for (column, across), (row, down) in product(((left, 1), (right, -1)), ((top, 1), (bottom, -1))):
            x, y = self.at(column - across * clear / self.cell, row - down * clear / self.cell)
            marks.append(((x + across * arm, y), (x, y), (x, y + down * arm)))
        return Path(marks, pen)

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


@lru_cache(maxsize=4096)  # routes begin alike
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


@lru_cache(maxsize=1024)
def _grid(mat: Mat, side: float, label_size: float, window: Box, pens: Pens, diagonals: bool) -> list[Item]:
    """Equal grids are one list, which a PDF then holds once."""
    view = MatView(mat, side, label_size, window, pens=pens)
    squares = window.right - window.left
    items = _squares(squares, view.cell, view.margin, pens, diagonals)
    if label_size and not view.crowded:
        for step in range(squares + 1):
            items += [view.letter(window.left + step), view.number(window.top + step)]
    return items


def cut_out(squares: int, cell: float) -> list[Item]:
    """A sheet to fold. It shows every crease that it allows, with diagonals that are darker than a mat's."""
    diagonals = PRINT.diagonals._replace(stroke="sheet_diagonals")
    return _squares(squares, cell, 0, PRINT._replace(diagonals=diagonals, border=Pen("ink", 0.4)), diagonals=True)
