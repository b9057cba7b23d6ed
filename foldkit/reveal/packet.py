"""The folded sheet, every layer of it.

A layer is a piece of the flat square and the mirrors that carried it to the table. A fold goes through
all layers at once, so their order never matters, and neither does the side that moves.
"""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from foldkit.reveal.geometry import (
    SQUARE,
    Point,
    Polygon,
    Segment,
    Straight,
    cuts,
    mirror_point,
    mirror_straight,
    side_of,
    split,
    through,
)
from foldkit.reveal.marks import MARKS, Line


class Layer(NamedTuple):
    piece: Polygon
    mirrors: tuple[Straight, ...] = ()

    def on_table(self, point: Point) -> Point:
        return reduce(mirror_point, self.mirrors, point)

    def on_sheet(self, straight: Straight) -> Straight:
        return reduce(mirror_straight, reversed(self.mirrors), straight)

    def holds(self, point: Point, towards: Point) -> bool:
        """Whether the point is in this layer, along with the start of the way to the other."""
        for index, corner in enumerate(self.piece):
            edge = through(self.piece[index - 1], corner)
            inwards = side_of(edge, self.piece[index - 2])
            if inwards * (side_of(edge, point) or side_of(edge, towards)) < 0:
                return False
        return True


Packet = tuple[Layer, ...]
FLAT: Packet = (Layer(SQUARE),)


def mark_on_table(packet: Packet, mark: str) -> Point:
    point = MARKS[mark]
    return next(layer for layer in packet if layer.holds(point, point)).on_table(point)


def line_on_table(packet: Packet, line: Line) -> Straight:
    """Where the line's stretch beside its first mark now lies."""
    first, second = MARKS[line.first], MARKS[line.second]
    layer = next(layer for layer in packet if layer.holds(first, second))
    return through(layer.on_table(first), layer.on_table(second))


def creased_lines(packet: Packet, hinge: Straight) -> Iterator[Straight]:
    """The lines of the flat sheet along which this fold would leave creases."""
    return (straight for layer in packet if cuts(straight := layer.on_sheet(hinge), layer.piece))


def fold(packet: Packet, hinge: Straight) -> tuple[Packet, list[Segment]]:
    """The packet folded along a line on the table, and the creases left on the sheet."""
    layers, creases = [], []
    for layer in packet:
        straight, pieces = layer.on_sheet(hinge), [layer.piece]
        if cuts(straight, layer.piece):
            pieces = list(split(layer.piece, straight))
            creases.append(Segment.between(*(point for point in pieces[0] if not side_of(straight, point))))
        for piece in pieces:
            off_the_hinge = next(corner for corner in piece if side_of(straight, corner))
            moves = side_of(hinge, layer.on_table(off_the_hinge)) > 0
            layers.append(Layer(piece, layer.mirrors + (hinge,) * moves))
    return (tuple(layers), creases) if creases else (packet, [])
