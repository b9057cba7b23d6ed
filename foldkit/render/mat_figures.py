"""Outlines and folds on the mat, as drawings. The book and the SVG pictures share them."""

from collections.abc import Sequence
from functools import lru_cache
from string import ascii_lowercase as LETTERS

from foldkit.render.drawing import (
    ACCENT,
    GREY,
    INK,
    PALE,
    POINT,
    RED,
    RULE,
    TINT,
    XY,
    Group,
    Item,
    Path,
    Pen,
    arrow,
    centred,
    line,
    rectangle,
)
from foldkit.shape.geometry.corners import loops
from foldkit.shape.geometry.mat import NORMALS, TRIANGLES, Box, Fold, Mat, Shape
from foldkit.shape.search.routes import Step

_GRID, _BORDER = Pen(RULE, 0.15), Pen(GREY, 0.25)
_SHEET = Pen(INK, 0.35, dash=(1.2, 0.9))
_OUTLINE, _PAPER = Pen(ACCENT, 0.6), Pen(INK, 0.35)
_LANDING, _CREASE = Pen(INK, 0.3, dash=(0.1, 0.7)), Pen(RED, 0.55, dash=(1.6, 1.1))


def route_window(mat: Mat, steps: Sequence[Step], outline: Shape) -> Box:
    """The smallest square part of the mat that holds every step."""
    left, top, right, bottom = mat.box(outline, *(paper for _, paper in steps))
    side = max(right - left, bottom - top)
    left, top = min(left, mat.size - side), min(top, mat.size - side)
    return Box(left, top, left + side, top + side)


class MatView:
    """A square window on the mat, drawn `side` millimetres wide with its labels."""

    def __init__(self, mat: Mat, side: float, label_size: float, window: Box | None = None) -> None:
        self.mat, self.label_size = mat, label_size
        self.window = window or Box(0, 0, mat.size, mat.size)
        self.margin = 1.6 * label_size * POINT
        self.cell = (side - 1.3 * self.margin) / (self.window.right - self.window.left)

    def at(self, x: float, y: float) -> XY:
        return self.margin + (x - self.window.left) * self.cell, self.margin + (y - self.window.top) * self.cell

    def shape(self, shape: Shape, pen: Pen) -> Path:
        return Path([[self.at(x / 2, y / 2) for x, y in loop] for loop in loops(self.mat, shape)], pen, closed=True)

    def grid(self) -> Group:
        return Group(_grid(self.window, self.cell, self.margin, self.label_size), shared=True)

    def flat_sheet(self) -> Path:
        return self.shape(self.mat.flat, _SHEET)

    def outline(self, outline: Shape, with_sheet: bool = True) -> list[Item]:
        edge = self.shape(outline, _OUTLINE)
        return [edge._replace(pen=Pen(None, fill=TINT)), self.grid(), *[self.flat_sheet()] * with_sheet, edge]

    def step(self, fold: Fold, paper: Shape) -> list[Item]:
        """The paper before a fold: its flap shaded, the crease dashed, and dots round where the flap lands."""
        flap, edge = paper & self.mat.masks[fold].flap, self.shape(paper, _PAPER)
        left, top, right, bottom = self.window
        crease = [(x, y) for x, y in self.mat.crossings(fold) if left <= x <= right and top <= y <= bottom]
        return [
            edge._replace(pen=Pen(None, fill=PALE)),
            self.shape(flap, Pen(None, fill=TINT)),
            self.grid(),
            self.shape(self.mat.landing(paper, fold), _LANDING),
            edge,
            line(self.at(*crease[0]), self.at(*crease[-1]), _CREASE),
            self._swing(flap, fold),
        ]

    def _swing(self, flap: Shape, fold: Fold) -> Path:
        """An arrow from the middle of the flap to where that lands."""
        centres = [
            (x + 0.5 + dx / 3, y + 0.5 + dy / 3)
            for y, row in enumerate(self.mat.rows(flap))
            for x, digit in enumerate(row)
            if digit != "0"
            for bit, (dx, dy) in TRIANGLES.items()
            if int(digit, 16) & bit
        ]
        x, y = (sum(values) / len(centres) for values in zip(*centres, strict=True))
        a, b = NORMALS[fold.direction]
        across = 2 * (fold.line - a * x - b * y) / (a * a + b * b)
        head = min(1.8, self.cell / 3)
        return arrow(self.at(x, y), self.at(x + a * across, y + b * across), head, Pen(INK, 0.35), bend=0.25)


@lru_cache(maxsize=1024)
def _grid(window: Box, cell: float, margin: float, label_size: float) -> list[Item]:
    side = (window.right - window.left) * cell
    offsets = [margin + step * cell for step in range(window.right - window.left + 1)]
    uprights = [((offset, margin), (offset, margin + side)) for offset in offsets[1:-1]]
    rails = [((margin, offset), (margin + side, offset)) for offset in offsets[1:-1]]
    items: list[Item] = [Path(uprights + rails, _GRID), rectangle(margin, margin, side, side, _BORDER)]
    for step, offset in enumerate(offsets):
        items.append(centred(offset, margin * 0.35, LETTERS[window.left + step], label_size, colour=GREY))
        items.append(centred(margin * 0.42, offset, str(window.top + step + 1), label_size, colour=GREY))
    return items
