"""Fold & Reveal's square while it is folded: a packet, and a step of an origami diagram.

Some functions here hold a place in the drawing as a complex number, so that it can be moved and turned by arithmetic.
"""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from foldkit.draw.drawing import POINT, XY, Circle, Item, Path, Pen, Text, arrow, centred, line, rectangle
from foldkit.draw.square_figures import PAPER, TICK, TICK_LENGTH, View, is_corner
from foldkit.reveal.geometry import SIDE, Polygon, Segment, Straight, area, centre, clipped
from foldkit.reveal.landmarks import Landmark
from foldkit.reveal.marks import split_marks
from foldkit.reveal.packet import Packet, flaps, hinge_stretch, marks_in_sight, point_on_table
from foldkit.reveal.sheet import Stage

_BACK_LAYER = Pen("grey", 0.25, "white")
_FLAP = Pen("ink", 0.3, "tint")
_HINGE = Pen("crease", 0.6, dash=(2.4, 1.1, 0.1, 1.1))
_OLD_CREASE = Pen("grey", 0.15)
_OPENED_OUT = Pen("grey", 0.25, dash=(0.1, 0.9))  # where paper will lie when it is opened
_ARROW = Pen("ink", 0.4)
_ARROWHEAD = Pen("ink", 0.35, "white")
_MEASURE = Pen("crease", 0.25)
_MOST_ENLARGED = 2  # times, for a small packet
_HINGE_OVERRUN = 0.6  # how many millimetres a hinge is drawn beyond the paper
_LABEL_PLACES = 16  # are tried round a landmark


def packet_diagram(packet: Packet, creases: Iterable[Segment], side: float, size: float) -> list[Item]:
    """Draw a packet, and name the marks that are in sight."""
    view = view_of([packet], side)
    labels = [view.label(mark, size) for mark in _marks_to_label(view, packet, size)]
    return [*_packet(view, packet, creases, side), *labels]


def step_diagram(
    step: Stage, creases: Iterable[Segment], side: float, size: float, named: Sequence[Landmark] | None = None
) -> list[Item]:
    """Draw the packet before a fold or an opening, with the `creases` that it has by then, and an arrow.

    The landmarks that are `named` stand out among the marks. Without that list, only the move's marks are labelled.
    """
    packet = step.before
    paper: list[Item]
    if step.hinge is None:
        view = view_of([packet, step.after], side)
        outlines = dict.fromkeys(layer.outline for layer in step.after)
        paper = [view.polygon(outline, _OPENED_OUT) for outline in outlines]
        paper += _packet(view, packet, creases, side)
    else:
        view = view_of([packet], side)
        paper = _packet(view, packet, creases, side, shaded=flaps(packet, step.hinge))
        paper += _hinge(view, packet, step.hinge)
    pointers = _arrow(view, step, side)

    if named is None:
        marks = [mark for mark in marks_in_sight(packet) if mark in split_marks(step.move)]
        return [*paper, *pointers, *(view.label(mark, size, bold=True) for mark in marks)]

    for landmark in named:
        if landmark.start:
            pointers.append(_measure(view, packet, landmark, landmark.start, size))
    labels = _labels(view, packet, named, size, drawn=[*paper, *pointers])
    clearings = [_clearing(label) for label in labels]
    dots = [Circle(*view.place(landmark.point), 0.27 * size * POINT, Pen(None, fill="crease")) for landmark in named]
    return [*paper, *clearings, *pointers, *dots, *labels]


def view_of(packets: Iterable[Packet], side: float) -> View:
    """Return a view that has all these packets in the middle of a square box."""
    corners = []
    for packet in packets:
        for layer in packet:
            corners += [View(1).place(corner) for corner in layer.outline]
    xs, ys = zip(*corners, strict=True)
    extent = max(max(xs) - min(xs), max(ys) - min(ys), SIDE / _MOST_ENLARGED)
    unit = side / extent
    left = (side - unit * (min(xs) + max(xs))) / 2
    top = (side - unit * (min(ys) + max(ys))) / 2
    return View(unit, left, top)


def _packet(
    view: View, packet: Packet, creases: Iterable[Segment], side: float, shaded: Sequence[Polygon] = ()
) -> list[Item]:
    """Draw the layers from the back, but for those exactly behind another, and the front one's creases and ticks."""
    front = packet[0]
    foremost = {frozenset(layer.outline): layer for layer in reversed(packet)}
    items: list[Item] = []
    for layer in sorted(foremost.values(), key=packet.index, reverse=True):
        items.append(view.polygon(layer.outline, PAPER if layer is front else _BACK_LAYER))
    items += [view.polygon(flap, _FLAP) for flap in reversed(shaded)]
    on_front = [clipped(crease, front.piece) for crease in creases]
    items += view.segments([crease for crease in on_front if crease], _OLD_CREASE)
    items += view.ticks(side * TICK_LENGTH, TICK, marks_in_sight(packet))
    return items


def _hinge(view: View, packet: Packet, hinge: Straight) -> list[Item]:
    """Draw a fold's dashed line. A white one lies under it, or the flap's edge would fill the gaps."""
    stretch = hinge_stretch(packet, hinge)
    start = view.place(stretch.start)
    end = view.place(stretch.end)
    overrun = _HINGE_OVERRUN / math.dist(start, end)
    return [
        line(start, end, Pen("white", _HINGE.width)),
        line(_along(start, end, -overrun), _along(start, end, 1 + overrun), _HINGE),
    ]


def _along(start: XY, end: XY, share: float) -> XY:
    """Return the point that is this share of the way from the start to the end."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _arrow(view: View, step: Stage, side: float) -> list[Item]:
    """Draw an arrow that follows the middle of a piece of paper: the one in which the most paper goes the furthest.

    As in origami books, a hollow head means unfold, and half of one means fold behind.
    """
    journeys = []
    for layer in max(step.before, step.after, key=len):
        middle = centre(layer.piece)
        start = view.place(point_on_table(step.before, middle))
        end = view.place(point_on_table(step.after, middle))
        paper_moved = round(float(area(layer.piece)) * math.dist(start, end), 6)
        journeys.append((paper_moved, start, end))
    _, start, end = max(journeys)

    head_length = min(side / 11, math.dist(start, end) / 2)
    shaft, head = arrow(start, end, head_length, _ARROW, bend=0.3).strokes
    barb, tip, other_barb = head
    if step.hinge is not None:
        other_barb = _along(barb, other_barb, 0.5)
    return [Path([shaft], _ARROW), Path([(barb, tip, other_barb)], _ARROWHEAD, closed=True)]


def _measure(view: View, packet: Packet, end: Landmark, origin: Landmark, size: float) -> Path:
    """Draw a bar beside the edge along which a fold's end is measured."""
    start = complex(*view.place(end.point))
    stop = complex(*view.place(origin.point))
    along_edge = (stop - start) / abs(stop - start)
    outwards = along_edge * 1j * size * POINT
    middle = complex(*view.place(centre(packet[0].piece)))
    if ((start - middle) / outwards).real < 0:
        outwards = -outwards
    bar = [start + 0.2 * outwards, start + 0.55 * outwards, stop + 0.55 * outwards, stop + 0.2 * outwards]
    return Path([[(point.real, point.imag) for point in bar]], _MEASURE)


# Labels


def _labels(view: View, packet: Packet, named: Sequence[Landmark], size: float, drawn: Sequence[Item]) -> list[Text]:
    """Name the landmarks in bold, and then each mark in sight whose name does not crowd theirs."""
    lines = _lines_of(drawn)
    landmark_labels = [_landmark_label(view, landmark, size, lines) for landmark in named]
    labels = list(landmark_labels)
    for mark in _marks_to_label(view, packet, size):
        label = view.label(mark, size)
        if not any(other.text == mark or _crowds(label, other) for other in landmark_labels):
            labels.append(label)
    return labels


def _marks_to_label(view: View, packet: Packet, size: float) -> list[str]:
    """Return the marks in sight or, where the ticks are too close for all their names, just the corners."""
    has_room = view.unit > 1.7 * size * POINT
    return [mark for mark in marks_in_sight(packet) if has_room or is_corner(mark)]


def _lines_of(items: Sequence[Item]) -> list[tuple[complex, complex]]:
    """Return the ends of every straight piece of the items' paths."""
    lines = []
    for item in items:
        if not isinstance(item, Path):
            continue
        for stroke in item.strokes:
            points = [complex(*point) for point in stroke]
            if item.closed:
                points.append(points[0])
            lines += [(start, end) for start, end in pairwise(points) if start != end]
    return lines


def _landmark_label(view: View, landmark: Landmark, size: float, lines: Sequence[tuple[complex, complex]]) -> Text:
    """Name a landmark where a mark's name usually stands, if that is clear of the lines, or on its clearest side."""
    em = size * POINT

    def clearance(label: Text) -> float:
        middle = complex(label.x, label.y - 0.345 * em)
        return min(_distance_to_line(middle, start, end) for start, end in lines)

    if landmark.kind == "mark":
        usual = view.label(landmark.name, size, bold=True)
        if clearance(usual) > 0.45 * em:
            return usual
    point = complex(*view.place(landmark.point))
    choices = []
    for turn in range(_LABEL_PLACES):
        place = point + cmath.rect(1.1 * em, math.tau * turn / _LABEL_PLACES)
        choices.append(centred(place.real, place.imag, landmark.name, size, "bold", "crease"))
    return max(choices, key=lambda label: round(clearance(label), 6))


def _distance_to_line(point: complex, start: complex, end: complex) -> float:
    share = ((point - start) / (end - start)).real
    nearest = start + min(max(share, 0), 1) * (end - start)
    return abs(nearest - point)


def _crowds(label: Text, other: Text) -> bool:
    return abs(label.x - other.x) < 1.3 * label.size * POINT and abs(label.y - other.y) < label.size * POINT


def _clearing(label: Text) -> Path:
    """Return a patch of white to go behind a mark's name, since layers at the back may stick out there."""
    em = label.size * POINT
    return rectangle(label.x - 0.65 * em, label.y - 0.8 * em, 1.3 * em, 0.95 * em, Pen(None, fill="white"))
