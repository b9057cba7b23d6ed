"""The folded sheet, every layer of it.

A layer is a piece of the flat square and the mirrors that carried it to the table. A fold goes through
all layers at once, so the creases depend neither on their order nor on the side that moves. Only pictures
do. For them, flaps go behind and a packet lists its layers from the front: the first has never moved, and
shows its marks.
"""

from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from foldkit.reveal import geometry
from foldkit.reveal.geometry import SQUARE, Point, Polygon, Segment, Straight, coordinates, cuts, side_of, split
from foldkit.reveal.marks import MARKS, Line


class Layer(NamedTuple):
    """A piece of the flat square, and the hinges in which it has been mirrored, in order."""

    piece: Polygon
    mirrors: tuple[Straight, ...] = ()

    def on_table(self, point: Point) -> Point:
        return reduce(geometry.mirror_point, self.mirrors, point)

    def on_sheet(self, straight: Straight) -> Straight:
        return reduce(geometry.mirror_straight, reversed(self.mirrors), straight)

    @property
    def outline(self) -> Polygon:
        """These are the layer's corners as it lies on the table."""
        return tuple(map(self.on_table, self.piece))

    @property
    def face_up(self) -> bool:
        return len(self.mirrors) % 2 == 0

    def holds(self, point: Point, towards: Point | None = None) -> bool:
        """Tell whether a point of the sheet is in this layer.

        A point on a crease is in the layers on both sides of it. With `towards`, it counts only for the layer that the
        way to that other point leads into.
        """
        for index, corner in enumerate(self.piece):
            edge = geometry.through(self.piece[index - 1], corner)
            inwards = side_of(edge, self.piece[index - 2])
            side = side_of(edge, point)
            if side == 0 and towards:
                side = side_of(edge, towards)
            if inwards * side < 0:
                return False
        return True


Packet = tuple[Layer, ...]
FLAT: Packet = (Layer(SQUARE),)


def point_on_table(packet: Packet, point: Point) -> Point:
    """Return where a point of the sheet now lies."""
    layer = next(layer for layer in packet if layer.holds(point))
    return layer.on_table(point)


def marks_in_sight(packet: Packet) -> list[str]:
    return [mark for mark, point in MARKS.items() if packet[0].holds(point)]


def hinge_stretch(packet: Packet, hinge: Straight) -> Segment:
    """Return the stretch of a hinge from where it enters the packet to where it leaves."""
    ends: list[Point] = []
    for layer in packet:
        outline = layer.outline
        if cuts(hinge, outline):
            ends += geometry.chord(outline, hinge).ends
    return Segment(hinge, min(ends, key=coordinates), max(ends, key=coordinates))


def flaps(packet: Packet, hinge: Straight) -> list[Polygon]:
    """Return the part of each layer that a fold would move, as it lies on the table."""
    found = []
    for layer in packet:
        outline = layer.outline
        if any(side_of(hinge, corner) > 0 for corner in outline):
            _, flap = split(outline, hinge)
            found.append(flap)
    return found


def line_on_table(packet: Packet, line: Line) -> Straight:
    """Return where the line's stretch beside its first mark now lies."""
    first = MARKS[line.first]
    second = MARKS[line.second]
    layer = next(layer for layer in packet if layer.holds(first, second))
    return geometry.through(layer.on_table(first), layer.on_table(second))


def parts_on_table(packet: Packet, line: Line) -> list[Straight]:
    """Return where the line lies in each layer that it crosses, in order from its first mark."""
    whole = line.segment
    crossed = [layer for layer in packet if cuts(whole.straight, layer.piece)]
    parts = [(geometry.chord(layer.piece, whole.straight), layer) for layer in crossed]
    runs_backwards = whole.start != MARKS[line.first]
    parts.sort(key=lambda part: coordinates(part[0].start), reverse=runs_backwards)
    return [geometry.through(layer.on_table(part.start), layer.on_table(part.end)) for part, layer in parts]


def facing(packet: Packet, hinge: Straight) -> Straight:
    """Return the hinge, signed so that the larger part of the front layer stays. Of halves, the top left stays."""
    front = packet[0].piece
    if cuts(hinge, front):
        negative, positive = split(front, hinge)
        negative_stays = _claim_to_stay(negative) >= _claim_to_stay(positive)
    else:
        negative_stays = any(side_of(hinge, corner) < 0 for corner in front)
    a, b, c = hinge
    return hinge if negative_stays else (-a, -b, -c)


def _claim_to_stay(piece: Polygon) -> tuple[Fraction, Fraction]:
    """Rank a piece by its area, and then by how near it is to the top and, less so, to the left."""
    x, y = coordinates(geometry.centre(piece))
    return geometry.area(piece), -x - 2 * y


def _fold_layer(layer: Layer, hinge: Straight) -> tuple[Layer | None, Layer | None]:
    """Return what stays of a layer, and what moves. All that is on the hinge's positive side moves."""
    straight = layer.on_sheet(hinge)
    pieces = split(layer.piece, straight) if cuts(straight, layer.piece) else [layer.piece]
    staying = None
    moving = None
    for piece in pieces:
        off_the_hinge = next(corner for corner in piece if side_of(straight, corner))
        if side_of(hinge, layer.on_table(off_the_hinge)) > 0:
            moving = Layer(piece, (*layer.mirrors, hinge))
        else:
            staying = Layer(piece, layer.mirrors)
    return staying, moving


def fold(packet: Packet, hinge: Straight) -> tuple[Packet, list[Segment]]:
    """Fold all on the hinge's positive side behind. Return the new packet, and the creases that this leaves."""
    stayed = []
    moved = []
    creases = []
    for layer in packet:
        staying, moving = _fold_layer(layer, hinge)
        if staying:
            stayed.append(staying)
        if moving:
            moved.append(moving)
        if staying and moving:
            start, end = set(staying.piece) & set(moving.piece)
            creases.append(Segment.between(start, end))
    if not creases:
        return packet, []
    return (*stayed, *reversed(moved)), creases
