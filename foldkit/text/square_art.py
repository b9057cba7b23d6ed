"""The square of Fold & Reveal drawn in characters, flat with its creases or folded into a packet."""

import math
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache

from foldkit.reveal import geometry
from foldkit.reveal.geometry import SIDE, SQUARE, Point, Polygon, Segment, Straight, coordinates
from foldkit.reveal.landmarks import Landmark
from foldkit.reveal.marks import MARKS
from foldkit.reveal.packet import Layer, Packet, flaps, hinge_stretch, marks_in_sight

FLAP = ":"
HINGE = "*"
_CROSSINGS = {frozenset("|-"): "+", frozenset("/\\"): "X"}
_ROWS = 3  # There are so many rows from one tick to the next.
_COLUMNS = 2 * _ROWS  # A character is about twice as high as it is wide.
_LABEL_COLUMN = -3  # The labels of the left edge start here.

Cell = tuple[int, int]  # It is a column and a row.
Cells = dict[Cell, str]


def sheet_text(creases: Iterable[Segment], strays: Mapping[Segment, str] = {}) -> str:
    """Draw the flat square with its marks and creases. Each of the `strays` is drawn in a character of its own."""
    cells: Cells = {}
    for crease in creases:
        for cell, stroke in _strokes(crease).items():
            cells[cell] = _overlaid(cells.get(cell, " "), stroke)
    for crease, character in strays.items():
        cells |= dict.fromkeys(_strokes(crease), character)
        cells[_cell(geometry.centre(crease.ends))] = character  # A very short crease has no other cell.
    return _as_text(cells | _edges(SQUARE) | _labels(MARKS))


def packet_text(packet: Packet, hinge: Straight | None = None, landmarks: Iterable[Landmark] = ()) -> str:
    """Draw a packet with the marks that are in sight. Given a hinge, it shows the fold that is about to be made."""
    behind = dict.fromkeys(layer.outline for layer in reversed(packet[1:]))
    cells: Cells = {}
    for outline in (*behind, packet[0].outline):
        cells |= dict.fromkeys(_cells_in(outline), " ")  # A layer hides what is behind it.
        cells |= _edges(outline)
    if hinge:
        for flap in flaps(packet, hinge):
            for cell in _cells_in(flap):
                if cells.get(cell) == " ":
                    cells[cell] = FLAP
        cells |= dict.fromkeys(_strokes(hinge_stretch(packet, hinge)), HINGE)
    cells |= _labels(marks_in_sight(packet))
    for landmark in landmarks:
        if landmark.kind != "mark":
            cells[_cell(landmark.point)] = landmark.name
    return _as_text(cells)


def _overlaid(old: str, stroke: str) -> str:
    """Return the character for a stroke that is drawn over another. Three or more lines make a star."""
    if old in "+X*":
        return "*"
    return _CROSSINGS.get(frozenset((old, stroke)), stroke)


def _labels(marks: Iterable[str]) -> Cells:
    """Return a cross at each mark, with its name just outside the square."""
    cells = {}
    for mark in marks:
        column, row = _cell(MARKS[mark])
        cells[column, row] = "+"
        edge = mark[0]
        if edge == "L":
            column = _LABEL_COLUMN
        elif edge == "R":
            column += 2
        else:
            row += -1 if edge == "T" else 1
            column = min(column, SIDE * _COLUMNS - 1)  # The names of the right corners end at the edge.
        cells[column, row] = mark[0]
        cells[column + 1, row] = mark[1]
    return cells


def _edges(outline: Polygon) -> Cells:
    cells: Cells = {}
    for corner, following in geometry.sides(outline):
        cells |= _strokes(Segment.between(corner, following))
    for corner in outline:
        cells[_cell(corner)] = "+"
    return cells


@lru_cache  # A deck's cards share their edges and their lines.
def _strokes(crease: Segment) -> Mapping[Cell, str]:
    """Return a character for each row that a steep crease crosses, or for each column that a shallow one does."""
    x0, y0 = _place(crease.start)
    x1, y1 = _place(crease.end)
    cells = {}
    if 2 * abs(y1 - y0) >= x1 - x0:
        slant = "\\" if y1 > y0 else "/"
        stroke = "|" if x0 == x1 else slant
        for row in range(math.ceil(min(y0, y1)), math.floor(max(y0, y1)) + 1):
            x = x0 + (x1 - x0) * (row - y0) / (y1 - y0)
            cells[round(x), row] = stroke
        return cells
    for column in range(math.ceil(x0), math.floor(x1) + 1):
        y = y0 + (y1 - y0) * (column - x0) / (x1 - x0)
        # The three characters lie in the top, the middle and the bottom third of a row.
        row, third = divmod(math.floor(3 * (y + Fraction(1, 2))), 3)
        cells[column, row] = "'-."[third]
    return cells


def _place(point: Point) -> tuple[Fraction, Fraction]:
    """Return a point's exact column and row."""
    x, y = coordinates(point)
    return _COLUMNS * x, _ROWS * y


def _cell(point: Point) -> Cell:
    x, y, w = point
    return round(_COLUMNS * x / w), round(_ROWS * y / w)


def _cells_in(polygon: Polygon) -> Iterator[Cell]:
    columns, rows = zip(*map(_cell, polygon), strict=True)
    layer = Layer(polygon)
    for column in range(min(columns), max(columns) + 1):
        for row in range(min(rows), max(rows) + 1):
            point = (column * _ROWS, row * _COLUMNS, _ROWS * _COLUMNS)
            if layer.holds(point):
                yield column, row


def _as_text(cells: Cells) -> str:
    columns, rows = zip(*cells, strict=True)
    across = range(min(_LABEL_COLUMN, *columns), max(columns) + 1)
    lines = []
    for row in range(min(rows), max(rows) + 1):
        line = "".join(cells.get((column, row), " ") for column in across)
        lines.append(line.rstrip())
    return "\n".join(lines)
