"""The square in small: flat with lines on it, and folded, as a step of an origami diagram."""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from foldkit.draw.drawing import POINT, XY, Circle, Item, Path, Pen, Text, arrow, centred, line, rectangle
from foldkit.reveal.geometry import SIDE, Point, Polygon, Segment, area, centre, clipped, coordinates
from foldkit.reveal.landmarks import Landmark
from foldkit.reveal.marks import MARKS, Line, split_marks
from foldkit.reveal.packet import Packet, flaps, hinge_stretch, marks_in_sight, point_on_table
from foldkit.reveal.sheet import Stage

TARGET, EXTRA = Pen("accent", 0.55), Pen("crease", 0.6, dash=(1.3, 1.2))
FRONT, BACK, FLAP = Pen("ink", 0.3, "white"), Pen("grey", 0.25, "white"), Pen("ink", 0.3, "tint")
HINGE, OLD_CREASE, GHOST = (
    Pen("crease", 0.6, dash=(2.4, 1.1, 0.1, 1.1)),
    Pen("grey", 0.15),
    Pen("grey", 0.25, dash=(0.1, 0.9)),
)
ARROW, ARROWHEAD = Pen("ink", 0.4), Pen("ink", 0.35, "white")
MEASURE, NEW_CREASE = Pen("crease", 0.25), Pen("crease", 0.9)
_TICK, _TICK_PEN = 1 / 30, Pen("ink", 0.25)  # its length is so much of the side
_MOST_ENLARGED = 2  # times, for a small packet
_OVERRUN = 0.6  # mm: how far a hinge is drawn beyond the paper


class View(NamedTuple):
    """Where points of the table go in a drawing."""

    unit: float  # from one tick to the next
    x: float = 0
    y: float = 0

    @classmethod
    def holding(cls, packets: Iterable[Packet], side: float) -> "View":
        """A view with all these packets in the middle of a square box."""
        corners = (corner for packet in packets for layer in packet for corner in layer.outline)
        xs, ys = zip(*map(cls(1).place, corners), strict=True)
        unit = side / max(max(xs) - min(xs), max(ys) - min(ys), SIDE / _MOST_ENLARGED)
        return cls(unit, (side - unit * (min(xs) + max(xs))) / 2, (side - unit * (min(ys) + max(ys))) / 2)

    def place(self, point: Point) -> XY:
        x, y = coordinates(point)
        return self.x + float(x) * self.unit, self.y + float(y) * self.unit

    def polygon(self, polygon: Polygon, pen: Pen) -> Path:
        return Path([[self.place(corner) for corner in polygon]], pen, closed=True)

    def segments(self, segments: Iterable[Segment], pen: Pen) -> list[Item]:
        return [line(self.place(segment.start), self.place(segment.end), pen) for segment in segments]

    def ticks(self, length: float, pen: Pen, marks: Iterable[str] = MARKS) -> list[Item]:
        """From the edge inwards. Corners have none."""
        spots = [(self.place(MARKS[mark]), outwards(mark)) for mark in marks if not mark.isalpha()]
        return [line((x, y), (x - dx * length, y - dy * length), pen) for (x, y), (dx, dy) in spots]

    def label(self, mark: str, size: float, bold: bool = False) -> Text:
        (x, y), (dx, dy), em = self.place(MARKS[mark]), outwards(mark), size * POINT
        x, y = x + dx * em * (0.6 if dy else 1.05), y + dy * 0.85 * em
        return centred(x, y, mark, size, "bold", "crease") if bold else centred(x, y, mark, size)


def outwards(mark: str) -> tuple[int, int]:
    """The way off the square from a mark."""
    x, y, _ = MARKS[mark]
    return {0: -1, SIDE: 1}.get(x, 0), {0: -1, SIDE: 1}.get(y, 0)


def creased(segments: Iterable[Segment], side: float, pen: Pen = TARGET) -> list[Item]:
    """A square from (0, 0) with its ticks and these creases."""
    view = View(side / SIDE)
    return [rectangle(0, 0, side, side, FRONT), *view.ticks(side * _TICK, _TICK_PEN), *view.segments(segments, pen)]


def with_marks(lines: Sequence[Line], side: float, size: float) -> list[Item]:
    """A dot and a name, in type of this size, for each end of the lines."""
    view, ends = View(side / SIDE), dict.fromkeys(mark for target in lines for mark in target)
    dots = [Circle(*view.place(MARKS[mark]), side / 50, Pen(None, fill="accent")) for mark in ends]
    return [*dots, *(view.label(mark, size) for mark in ends)]


def diagram(lines: Sequence[Line], side: float, size: float, top: str, marks: Iterable[str] = ()) -> list[Item]:
    """A card's picture, under the word `top`. `marks` are named although no line ends there."""
    return [
        *creased((target.segment for target in lines), side),
        centred(side / 2, -2 * size * POINT, top, size, "bold", "grey"),
        *with_marks(lines, side, size),
        *(View(side / SIDE).label(mark, size) for mark in marks),
    ]


def hint_diagram(old: Sequence[Segment], new: Sequence[Segment], side: float, size: float) -> list[Item]:
    """The opened sheet, with the creases of one more fold, and the names of the marks that they reach."""
    view, ends = View(side / SIDE), {end for crease in new for end in crease.ends}
    labels = [view.label(mark, size) for mark, point in MARKS.items() if point in ends]
    return [*creased(old, side, Pen("grey", 0.2)), *view.segments(new, NEW_CREASE), *labels]


def packet_diagram(packet: Packet, creases: Iterable[Segment], side: float, size: float) -> list[Item]:
    view = View.holding([packet], side)
    labels = [view.label(mark, size) for mark in _marks_to_label(view, packet, size)]
    return [*_packet(view, packet, creases, side), *labels]


def step_diagram(
    step: Stage, creases: Iterable[Segment], side: float, size: float, named: Sequence[Landmark] | None = None
) -> list[Item]:
    """The packet before a fold or an opening, with the `creases` that it has by then, and an arrow.

    The landmarks that are `named` stand out among the marks. Without that list, only the move's marks are labelled.
    """
    packet = step.before
    if step.hinge is None:
        view = View.holding([packet, step.after], side)
        ghosts = dict.fromkeys(layer.outline for layer in step.after)
        items = [*(view.polygon(outline, GHOST) for outline in ghosts), *_packet(view, packet, creases, side)]
    else:
        view = View.holding([packet], side)
        items = _packet(view, packet, creases, side, flaps(packet, step.hinge))
        start, end = map(view.place, hinge_stretch(packet, step.hinge).ends)
        overrun = _OVERRUN / math.dist(start, end)
        items.append(line(start, end, HINGE._replace(stroke="white", dash=())))  # or the flap's edge fills the gaps
        items.append(line(_along(start, end, -overrun), _along(start, end, 1 + overrun), HINGE))
    swing = _swing(view, step, side)
    if named is None:
        marks = [mark for mark in marks_in_sight(packet) if mark in split_marks(step.move)]
        return [*items, *swing, *(view.label(mark, size, bold=True) for mark in marks)]
    swing += [_measure(view, packet, each, each.start, size) for each in named if each.start]
    labels = [_landmark_label(view, landmark, size, [*items, *swing]) for landmark in named]
    for mark in _marks_to_label(view, packet, size):
        if not any(other.text == mark or _crowds(view.label(mark, size), other) for other in labels[: len(named)]):
            labels.append(view.label(mark, size))
    dots = [Circle(*view.place(each.point), 0.27 * size * POINT, Pen(None, fill="crease")) for each in named]
    return [*items, *map(_clearing, labels), *swing, *dots, *labels]


def _landmark_label(view: View, landmark: Landmark, size: float, drawn: Sequence[Item]) -> Text:
    """Where a mark's name usually stands, if that is clear of the lines, or else on the clearest side."""
    em, point = size * POINT, complex(*view.place(landmark.point))
    strokes = [[*stroke, *stroke[: item.closed]] for item in drawn if isinstance(item, Path) for stroke in item.strokes]
    lines = [(complex(*start), complex(*end)) for stroke in strokes for start, end in pairwise(stroke) if start != end]
    spots = [point + cmath.rect(1.1 * em, math.tau * turn / 16) for turn in range(16)]
    labels = [centred(spot.real, spot.imag, landmark.name, size, "bold", "crease") for spot in spots]

    def clearance(label: Text) -> float:
        spot = complex(label.x, label.y - 0.345 * em)
        shares = (min(max(((spot - start) / (end - start)).real, 0), 1) for start, end in lines)
        return min(abs(start + share * (end - start) - spot) for share, (start, end) in zip(shares, lines, strict=True))

    if landmark.kind == "mark" and clearance(usual := view.label(landmark.name, size, bold=True)) > 0.45 * em:
        return usual
    return max(labels, key=lambda label: round(clearance(label), 6))


def _crowds(label: Text, other: Text) -> bool:
    return abs(label.x - other.x) < 1.3 * label.size * POINT and abs(label.y - other.y) < label.size * POINT


def _measure(view: View, packet: Packet, end: Landmark, origin: Landmark, size: float) -> Path:
    """A bar beside the edge along which a fold's end is measured."""
    start, stop = complex(*view.place(end.point)), complex(*view.place(origin.point))
    out = (stop - start) / abs(stop - start) * 1j * size * POINT  # off the paper, at a right angle to the edge
    if ((start - complex(*view.place(centre(packet[0].piece)))) / out).real < 0:
        out = -out
    bar = [start + 0.2 * out, start + 0.55 * out, stop + 0.55 * out, stop + 0.2 * out]
    return Path([[(point.real, point.imag) for point in bar]], MEASURE)


def _clearing(label: Text) -> Path:
    """White behind a mark's name, since layers at the back may stick out there."""
    em = label.size * POINT
    return rectangle(label.x - 0.65 * em, label.y - 0.8 * em, 1.3 * em, 0.95 * em, Pen(None, fill="white"))


def _along(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _packet(
    view: View, packet: Packet, creases: Iterable[Segment], side: float, shaded: Sequence[Polygon] = ()
) -> list[Item]:
    """Its layers from the back, but for those exactly behind another, and on the front one its creases and ticks."""
    seen = {frozenset(layer.outline): layer for layer in reversed(packet)}
    layers = sorted(seen.values(), key=packet.index, reverse=True)
    return [
        *(view.polygon(layer.outline, FRONT if layer is packet[0] else BACK) for layer in layers),
        *(view.polygon(flap, FLAP) for flap in reversed(shaded)),
        *view.segments(filter(None, (clipped(crease, packet[0].piece) for crease in creases)), OLD_CREASE),
        *view.ticks(side * _TICK, _TICK_PEN, marks_in_sight(packet)),
    ]


def _marks_to_label(view: View, packet: Packet, size: float) -> list[str]:
    """Those in sight or, where the ticks are too close for all their names, just the corners."""
    roomy = view.unit > 1.7 * size * POINT
    return [mark for mark in marks_in_sight(packet) if roomy or mark.isalpha()]


def _swing(view: View, step: Stage, side: float) -> list[Item]:
    """An arrow that follows the middle of a piece of paper: the one in which the most paper goes the furthest.

    As in origami books, a hollow head means unfold, and half of one means fold behind.
    """
    folded = max(step.before, step.after, key=len)
    journeys = []
    for layer in folded:
        start, end = (view.place(point_on_table(packet, centre(layer.piece))) for packet in (step.before, step.after))
        journeys.append((round(float(area(layer.piece)) * math.dist(start, end), 6), start, end))
    _, start, end = max(journeys)
    head = min(side / 11, math.dist(start, end) / 2)
    shaft, (barb, tip, other_barb) = arrow(start, end, head, ARROW, bend=0.3).strokes
    corners = (barb, tip, other_barb if step.hinge is None else _along(barb, other_barb, 0.5))
    return [Path([shaft], ARROW), Path([corners], ARROWHEAD, closed=True)]
