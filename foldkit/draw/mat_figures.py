"""This module draws outlines and folds on the mat. The book, the worksheet and the pictures share its figures."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from string import ascii_lowercase as LETTERS
from typing import NamedTuple

from foldkit.draw.drawing import POINT, XY, Circle, Group, Item, Path, Pen, arrow, centred, line, rectangle
from foldkit.shape.geometry.mat import NORMALS, TRIANGLES, Box, Crossing, Fold, Mat, Shape
from foldkit.shape.geometry.polygons import loops
from foldkit.shape.search.routes import Step

HAIRLINE = 0.27  # mm; printers on demand ask for 0.75 pt
_ARROW_CASING = 0.4  # mm that the casing is wider than its arrow
_LABEL_MARGIN = 1.6  # ems, above and left of the grid
_MARGINS = 1.3  # that margin, and the part of it that the last labels need below and on the right
_LABEL_ROOM = 1.15  # ems that a square must have for every line to be labelled

# Many routes begin with the same folds, so the same shapes are traced again and again.
_cached_loops = lru_cache(maxsize=4096)(loops)


class Pens(NamedTuple):
    """A figure is drawn with these pens and fills."""

    grid: Pen = Pen("rule", 0.15)
    diagonals: Pen = Pen("screen_diagonals", 0.12)
    border: Pen = Pen("grey", 0.25)
    sheet: Pen = Pen("ink", 0.35, dash=(1.2, 0.9))
    corners: Pen | None = None  # marks round the flat sheet
    outline: Pen = Pen("accent", 0.6)
    paper: Pen = Pen("ink", 0.35)
    landing: Pen = Pen("ink", 0.3, dash=(0.1, 0.7))
    crease: Pen = Pen("crease", 0.55, dash=(1.6, 1.1))
    casing: Pen | None = None  # under the crease and the arrow, so that they stand clear of other lines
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
    """Return the smallest square part of the mat that holds every step, with the steps in its middle."""
    papers = [paper for _, paper in steps]
    box = mat.box(outline, *papers)
    side = max(box.right - box.left, box.bottom - box.top, least)
    left = _centred_start(box.left, box.right, side, mat.size)
    top = _centred_start(box.top, box.bottom, side, mat.size)
    return Box(left, top, left + side, top + side)


def _centred_start(low: int, high: int, side: int, mat_size: int) -> int:
    """Return the line at which a window starts, if it is centred on two lines but stays on the mat."""
    start = (low + high - side + 1) // 2
    return max(0, min(start, mat_size - side))


def label_room(label_size: float) -> float:
    """Return what a figure's labels add to its width, and to its height."""
    return _MARGINS * _LABEL_MARGIN * label_size * POINT


def smallest_cell(label_size: float) -> float:
    """Return the side of the smallest square whose lines can all be labelled."""
    return _LABEL_ROOM * label_size * POINT


class MatView:
    """A view is a window on the mat, drawn `side` millimetres wide with its labels.

    A `label_size` of 0 gives no labels.
    """

    def __init__(
        self, mat: Mat, side: float, label_size: float, window: Box | None = None, *, pens: Pens = SCREEN
    ) -> None:
        self.mat = mat
        self.side = side
        self.label_size = label_size
        self.pens = pens
        self.window = window or Box(0, 0, mat.size, mat.size)
        self.margin = _LABEL_MARGIN * label_size * POINT
        squares = self.window.right - self.window.left
        self.cell = (side - label_room(label_size)) / squares
        # In a crowded view, a step labels only the lines that its move names.
        self.crowded = self.cell < smallest_cell(label_size) - 1e-9

    @classmethod
    def at_scale(cls, mat: Mat, cell: float, label_size: float, window: Box, pens: Pens) -> "MatView":
        """Return the view whose squares are `cell` millimetres wide."""
        side = (window.right - window.left) * cell + label_room(label_size)
        return cls(mat, side, label_size, window, pens=pens)

    @property
    def height(self) -> float:
        """A view is as high as it is wide, unless its window is not square."""
        return (self.window.bottom - self.window.top) * self.cell + label_room(self.label_size)

    def at(self, x: float, y: float) -> XY:
        """Return the place in the figure of a point that is given in the mat's squares."""
        across = (x - self.window.left) * self.cell
        down = (y - self.window.top) * self.cell
        return self.margin + across, self.margin + down

    def shape(self, shape: Shape, pen: Pen) -> Path:
        strokes = []
        for loop in _cached_loops(self.mat, shape):
            # A loop's corners count half squares.
            strokes.append([self.at(x / 2, y / 2) for x, y in loop])
        return Path(strokes, pen, closed=True)

    def grid(self, diagonals: bool = False) -> Group:
        items = _labelled_grid(self.mat, self.side, self.label_size, self.window, self.pens, diagonals)
        return Group(items, shared=True)

    def letter(self, x: int) -> Item:
        """Draw the label of a vertical line."""
        across, _ = self.at(x, 0)
        return centred(across, self.margin * 0.35, LETTERS[x], self.label_size, colour="grey")

    def number(self, y: int) -> Item:
        """Draw the label of a horizontal line."""
        _, down = self.at(0, y)
        return centred(self.margin * 0.42, down, str(y + 1), self.label_size, colour="grey")

    def flat_sheet(self) -> Group:
        """Draw the edge of the flat sheet, and its corner marks if the pens have them."""
        items = [self.shape(self.mat.flat, self.pens.sheet)]
        if self.pens.corners:
            items.append(self._corner_marks(self.pens.corners))
        return Group(items)

    def _corner_marks(self, pen: Pen) -> Path:
        """Draw marks just outside the sheet's corners, where neither real paper nor an outline hides them."""
        sheet = self.mat.box(self.mat.flat)
        clearance = 1.6 * pen.width / self.cell
        arm = 0.2 * self.cell + 2 * pen.width
        # Each edge comes with the direction that leads into the sheet.
        columns = [(sheet.left, 1), (sheet.right, -1)]
        rows = [(sheet.top, 1), (sheet.bottom, -1)]
        marks = []
        for (column, across), (row, down) in product(columns, rows):
            x, y = self.at(column - across * clearance, row - down * clearance)
            marks.append([(x + across * arm, y), (x, y), (x, y + down * arm)])
        return Path(marks, pen)

    def outline(self, outline: Shape, diagonals: bool = False) -> list[Item]:
        """Draw a shaded outline on the grid, with the place where the sheet starts."""
        edge = self.shape(outline, self.pens.outline)
        return [_filled(edge, self.pens.outline_fill), self.grid(diagonals), self.flat_sheet(), edge]

    def step(self, fold: Fold, paper: Shape) -> list[Item]:
        """Draw the paper before a fold, with its flap shaded. This is for a picture that stands alone."""
        flap = paper & self.mat.masks[fold].flap
        shading = [
            self.shape(paper, Pen(None, fill=self.pens.paper_fill)),
            self.shape(flap, Pen(None, fill=self.pens.flap_fill)),
        ]
        return [*shading, *self._fold(fold, paper, self.pens.paper)]

    def step_towards(self, fold: Fold, paper: Shape, outline: Shape | None) -> list[Item]:
        """Draw the paper before a fold as a heavy line, over the shaded outline if there is one.

        This is for pages that have puzzles too, so that shading never means anything but the outline.
        """
        shading = [self.shape(outline, Pen(None, fill=self.pens.outline_fill))] if outline else []
        return [*shading, *self._fold(fold, paper, self._heavy_paper_pen)]

    def matched(self, outline: Shape) -> list[Item]:
        """Draw the end of a route as `step_towards` would: the paper's heavy line lies exactly round the outline."""
        edge = self.shape(outline, self._heavy_paper_pen)
        return [_filled(edge, self.pens.outline_fill), self.grid(), edge]

    @property
    def _heavy_paper_pen(self) -> Pen:
        return self.pens.paper._replace(width=1.5 * self.pens.paper.width)

    def _fold(self, fold: Fold, paper: Shape, paper_pen: Pen) -> list[Item]:
        """Draw the grid, the paper's edge, the dashed crease, an arrow, and dots round where the flap lands."""
        pens = self.pens
        flap = paper & self.mat.masks[fold].flap
        items: list[Item] = [self.grid()]
        middle, landed = swing(self.mat, flap, fold)
        start = self.at(*middle)
        end = self.at(*landed)
        has_room_for_dots = math.dist(start, end) >= pens.shortest_arrow / 2
        if has_room_for_dots:
            items.append(self.shape(self.mat.landing(paper, fold), pens.landing))

        crossings = self._crossings_in_view(fold)
        crease = line(self.at(*crossings[0]), self.at(*crossings[-1]), pens.crease)
        if pens.casing:
            items.append(crease._replace(pen=pens.casing))
        items += [self.shape(paper, paper_pen), crease]

        on_paper = (crossing for crossing in crossings if self.mat.touches(paper, crossing))
        items += self._mark_place(fold, next(on_paper, crossings[0]))
        swing_arrow = self._arrow(start, end)
        if pens.casing:
            items.append(swing_arrow._replace(pen=pens.casing._replace(width=pens.arrow.width + _ARROW_CASING)))
        items.append(swing_arrow)
        return items

    def _crossings_in_view(self, fold: Fold) -> list[Crossing]:
        left, top, right, bottom = self.window
        return [(x, y) for x, y in self.mat.crossings(fold) if left <= x <= right and top <= y <= bottom]

    def _mark_place(self, fold: Fold, crossing: Crossing) -> list[Item]:
        """Draw the labels and the dot that show where a move's name comes from."""
        has_letter, has_number = NORMALS[fold.direction]
        x, y = crossing
        items: list[Item] = []
        if self.crowded and has_letter:
            items.append(self.letter(x))
        if self.crowded and has_number:
            items.append(self.number(y))
        if self.pens.dot and has_letter and has_number:
            colour = self.pens.crease.stroke
            solid = Pen(colour, HAIRLINE, fill=colour)
            items.append(Circle(*self.at(x, y), self.pens.dot, solid))
        return items

    def _arrow(self, start: XY, end: XY) -> Path:
        """Draw a bowed arrow, lengthened at both ends if it would be too short to see."""
        shortest = self.pens.shortest_arrow
        growth = max(0, shortest / math.dist(start, end) - 1) / 2
        x0, y0 = start
        x1, y1 = end
        dx = growth * (x1 - x0)
        dy = growth * (y1 - y0)
        head = shortest / 4 if growth else min(1.8, self.cell / 3)
        return arrow((x0 - dx, y0 - dy), (x1 + dx, y1 + dy), head, self.pens.arrow, bend=0.25)


def _filled(path: Path, colour: str) -> Path:
    return path._replace(pen=Pen(None, fill=colour))


@lru_cache(maxsize=4096)  # Many routes begin with the same folds.
def swing(mat: Mat, flap: Shape, fold: Fold) -> tuple[XY, XY]:
    """Return the middle of a flap and the point where that lands, both in squares."""
    centres = _triangle_centres(mat, flap)
    x = sum(x for x, _ in centres) / len(centres)
    y = sum(y for _, y in centres) / len(centres)
    # The crease is the line a*x + b*y = fold.line, and the middle is mirrored in it.
    a, b = NORMALS[fold.direction]
    distance = 2 * (fold.line - a * x - b * y) / (a * a + b * b)
    return (x, y), (x + a * distance, y + b * distance)


def _triangle_centres(mat: Mat, shape: Shape) -> list[XY]:
    centres = []
    for y, row in enumerate(mat.rows(shape)):
        for x, digit in enumerate(row):
            if digit == "0":
                continue
            square = int(digit, 16)
            for bit, (dx, dy) in TRIANGLES.items():
                if square & bit:
                    centres.append((x + 0.5 + dx / 3, y + 0.5 + dy / 3))
    return centres


@lru_cache(maxsize=1024)
def _labelled_grid(mat: Mat, side: float, label_size: float, window: Box, pens: Pens, diagonals: bool) -> list[Item]:
    """Draw a view's grid. The cache makes equal grids one list, which a PDF then holds only once."""
    view = MatView(mat, side, label_size, window, pens=pens)
    columns = window.right - window.left
    rows = window.bottom - window.top
    items = _plain_grid(columns, rows, view.cell, view.margin, pens, diagonals)
    if label_size and not view.crowded:
        items += [view.letter(x) for x in range(window.left, window.right + 1)]
        items += [view.number(y) for y in range(window.top, window.bottom + 1)]
    return items


def _plain_grid(columns: int, rows: int, cell: float, near: float, pens: Pens, diagonals: bool) -> list[Item]:
    """Draw a grid whose top left corner is `near` millimetres across and down. Only a square one has diagonals."""
    width = columns * cell
    height = rows * cell
    lines = []
    for column in range(1, columns):
        x = near + column * cell
        lines.append([(x, near), (x, near + height)])
    for row in range(1, rows):
        y = near + row * cell
        lines.append([(near, y), (near + width, y)])
    items: list[Item] = []
    if diagonals:
        items.append(Path(_diagonals(columns, cell, near, near + width), pens.diagonals))
    items.append(Path(lines, pens.grid))
    items.append(rectangle(near, near, width, height, pens.border))
    return items


def _diagonals(squares: int, cell: float, near: float, far: float) -> list[tuple[XY, XY]]:
    """Return the diagonals of a grid's squares, joined into long lines."""
    lines = []
    for step in range(1 - squares, squares):
        across = max(step, 0) * cell
        down = max(-step, 0) * cell
        falling = (near + across, near + down), (far - down, far - across)
        rising = (far - across, near + down), (near + down, far - across)
        lines += [falling, rising]
    return lines


def cut_out(squares: int, cell: float) -> list[Item]:
    """Draw a sheet to fold. It shows every crease that it allows, with diagonals that are darker than a mat's."""
    diagonals = PRINT.diagonals._replace(stroke="sheet_diagonals")
    pens = PRINT._replace(diagonals=diagonals, border=Pen("ink", 0.4))
    return _plain_grid(squares, squares, cell, 0, pens, diagonals=True)
