"""The folded sheet, every layer of it.

A layer is a piece of the flat square and the mirrors that carried it to the table. A fold goes through
all layers at once, so the creases depend neither on their order nor on the side that moves. Only pictures
do. For them, flaps go behind and a packet lists its layers from the front: the first has never moved, and
shows its marks.
"""

from functools import reduce
from typing import NamedTuple

from foldkit.reveal import geometry
from foldkit.reveal.geometry import SQUARE, Point, Polygon, Segment, Straight, coordinates, cuts, side_of, split
from foldkit.reveal.marks import MARKS, Line


class Layer(NamedTuple):
    piece: Polygon
    mirrors: tuple[Straight, ...] = ()

    def on_table(self, point: Point) -> Point:
        return reduce(geometry.mirror_point, self.mirrors, point)

    def on_sheet(self, straight: Straight) -> Straight:
        return reduce(geometry.mirror_straight, reversed(self.mirrors), straight)

    @property
    def outline(self) -> Polygon:
        """On the table."""
        return tuple(map(self.on_table, self.piece))

    @property
    def face_up(self) -> bool:
        return len(self.mirrors) % 2 == 0

    def holds(self, point: Point, towards: Point | None = None) -> bool:
        """Whether the point is in this layer, along with the start of the way to any other."""
        for index, corner in enumerate(self.piece):
            edge = geometry.through(self.piece[index - 1], corner)
            inwards = side_of(edge, self.piece[index - 2])
            if inwards * (side_of(edge, point) or side_of(edge, towards or point)) < 0:
                return False
        return True


Packet = tuple[Layer, ...]
FLAT: Packet = (Layer(SQUARE),)


def point_on_table(packet: Packet, point: Point) -> Point:
    return next(layer for layer in packet if layer.holds(point)).on_table(point)


def marks_in_sight(packet: Packet) -> list[str]:
    return [mark for mark, point in MARKS.items() if packet[0].holds(point)]


def hinge_stretch(packet: Packet, hinge: Straight) -> Segment:
    """From where a line on the table enters the packet to where it leaves."""
    outlines = (layer.outline for layer in packet)
    ends = [end for outline in outlines if cuts(hinge, outline) for end in geometry.chord(outline, hinge).ends]
    return Segment(hinge, min(ends, key=coordinates), max(ends, key=coordinates))


def flaps(packet: Packet, hinge: Straight) -> list[Polygon]:
    """On the table, the part of each layer that a fold would move."""
    outlines = (layer.outline for layer in packet)
    moving = [outline for outline in outlines if any(side_of(hinge, corner) > 0 for corner in outline)]
    return [split(outline, hinge)[1] for outline in moving]


def line_on_table(packet: Packet, line: Line) -> Straight:
    """Where the line's stretch beside its first mark now lies."""
    first, second = MARKS[line.first], MARKS[line.second]
    layer = next(layer for layer in packet if layer.holds(first, second))
    return geometry.through(layer.on_table(first), layer.on_table(second))


def parts_on_table(packet: Packet, line: Line) -> list[Straight]:
    """Where the line lies in each layer that it crosses, in order from its first mark."""
    whole = line.segment
    crossed = [layer for layer in packet if cuts(whole.straight, layer.piece)]
    parts = [(geometry.chord(layer.piece, whole.straight), layer) for layer in crossed]
    parts.sort(key=lambda part: coordinates(part[0].start), reverse=whole.start != MARKS[line.first])
    return [geometry.through(*map(layer.on_table, segment.ends)) for segment, layer in parts]


def facing(packet: Packet, hinge: Straight) -> Straight:
    """The same hinge, signed so that the larger part of the front layer stays. Of halves, the top left stays."""
    front = packet[0].piece
    if cuts(hinge, front):
        halves = [(geometry.area(half), coordinates(geometry.centre(half))) for half in split(front, hinge)]
        negative, positive = ((area, -x - 2 * y) for area, (x, y) in halves)
        as_it_is = negative >= positive
    else:
        as_it_is = any(side_of(hinge, corner) < 0 for corner in front)
    a, b, c = hinge
    return hinge if as_it_is else (-a, -b, -c)


def _fold_layer(layer: Layer, hinge: Straight) -> tuple[Layer | None, Layer | None]:
    """What stays of a layer, and what moves: all on the positive side of a line on the table."""
    straight, staying, moving = layer.on_sheet(hinge), None, None
    for piece in split(layer.piece, straight) if cuts(straight, layer.piece) else [layer.piece]:
        off_the_hinge = next(corner for corner in piece if side_of(straight, corner))
        if side_of(hinge, layer.on_table(off_the_hinge)) > 0:
            moving = Layer(piece, (*layer.mirrors, hinge))
        else:
            staying = Layer(piece, layer.mirrors)
    return staying, moving


def fold(packet: Packet, hinge: Straight) -> tuple[Packet, list[Segment]]:
    """The packet with all on the hinge's positive side folded behind, and the creases left on the sheet."""
    halves = [_fold_layer(layer, hinge) for layer in packet]
    cut = [set(staying.piece) & set(moving.piece) for staying, moving in halves if staying and moving]
    if not cut:
        return packet, []
    layers = [staying for staying, _ in halves] + [moving for _, moving in reversed(halves)]
    return tuple(layer for layer in layers if layer), [Segment.between(*ends) for ends in cut]
