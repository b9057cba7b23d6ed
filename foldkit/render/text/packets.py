"""The folded sheet as text, seen from the front: alone, and step by step along a route."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, zip_longest

from foldkit.render.text import WIDTH
from foldkit.render.text.creases import sheet_text, strokes
from foldkit.reveal.geometry import SIDE, Point, Polygon, Segment, Straight, coordinates, point_at
from foldkit.reveal.marks import MARKS
from foldkit.reveal.packet import Layer, Packet, flaps, hinge_stretch, marks_in_sight
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.sheet import Sheet
from foldkit.words import count

_ROWS = 3  # from one tick to the next; there are twice as many columns
_FLAP, _HINGE = ":", "*"
_GAP = 3  # columns between drawings
LEGEND = f"Fold the {_FLAP * 3} part behind, along {_HINGE * 3}, through every layer."

Cell = tuple[int, int]  # a column and a row


def packet_text(packet: Packet, hinge: Straight | None = None) -> str:
    """The packet with the marks that are in sight and, given a hinge, the fold that is about to be made."""
    cells: dict[Cell, str] = {}
    for outline in dict.fromkeys(layer.outline for layer in reversed(packet[1:])):
        _draw(cells, outline)
    _draw(cells, packet[0].outline)
    if hinge:
        for flap in flaps(packet, hinge):
            cells.update((cell, _FLAP) for cell in _cells_in(flap) if cells.get(cell) == " ")
        cells.update((cell, _HINGE) for cell, _ in strokes(hinge_stretch(packet, hinge), _ROWS))
    for mark in marks_in_sight(packet):
        column, row = _cell(MARKS[mark])
        cells[column, row] = "+"
        column += {"L": -3, "R": 2}.get(mark[0], -1 if MARKS[mark][0] == SIDE else 0)
        row += {"T": -1, "B": 1}.get(mark[0], 0)
        cells.update({(column, row): mark[0], (column + 1, row): mark[1]})
    columns, rows = zip(*cells, strict=True)
    across, down = range(min(-3, *columns), max(columns) + 1), range(min(rows), max(rows) + 1)
    return "\n".join("".join(cells.get((column, row), " ") for column in across).rstrip() for row in down)


def _cell(point: Point) -> Cell:
    x, y = coordinates(point)
    return round(2 * _ROWS * x), round(_ROWS * y)


def _cells_in(polygon: Polygon) -> Iterator[Cell]:
    columns, rows = zip(*map(_cell, polygon), strict=True)
    for column in range(min(columns), max(columns) + 1):
        for row in range(min(rows), max(rows) + 1):
            point = point_at(Fraction(column, 2 * _ROWS), Fraction(row, _ROWS))
            if Layer(polygon).holds(point, point):
                yield column, row


def _draw(cells: dict[Cell, str], outline: Polygon) -> None:
    """A layer, which hides what is behind it."""
    cells.update(dict.fromkeys(_cells_in(outline), " "))
    for corner, following in pairwise((*outline, outline[0])):
        cells.update(strokes(Segment.between(corner, following), _ROWS))
    cells.update(dict.fromkeys(map(_cell, outline), "+"))


def counter_text(sheet: Sheet) -> str:
    return "[x]" * sheet.actions + "[ ]" * (ACTIONS - sheet.actions)


def sheet_state_text(sheet: Sheet) -> str:
    """The creases so far and, if the sheet is folded, the packet beside them."""
    panels = [f"{counter_text(sheet)}\n{sheet_text(sheet.creases, _ROWS)}"]
    if sheet.layers > 1:
        panels.append(f"Folded: {count(sheet.layers, 'layer')}\n{packet_text(sheet.packets[-1])}")
    return _in_rows(panels, WIDTH)


def route_text(sheet: Sheet, width: int) -> str:
    """The packet before each fold that was made, and then the opened sheet."""
    panels: list[str] = []
    opening: list[str] = []
    for step in sheet.steps:
        if step.hinge is None:
            opening.append(step.move)
            continue
        caption = f"{len(panels) + 1}. {', '.join([*opening, step.move])}"
        panels.append(f"{caption}\n{packet_text(step.before, step.hinge)}")
        opening = []
    panels.append(f"{len(panels) + 1}. open all\n{sheet_text(sheet.creases, _ROWS)}")
    return f"{LEGEND}\n\n{_in_rows(panels, width)}"


def _in_rows(panels: Sequence[str], width: int) -> str:
    """Side by side, as many as fit."""
    drawings = [panel.split("\n") for panel in panels]
    pitch = max(len(line) for drawing in drawings for line in drawing) + _GAP
    across = max(1, math.floor((width + _GAP) / pitch))
    rows = (zip_longest(*drawings[start : start + across], fillvalue="") for start in range(0, len(panels), across))
    return "\n\n".join("\n".join("".join(part.ljust(pitch) for part in line).rstrip() for line in row) for row in rows)
