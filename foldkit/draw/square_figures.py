"""The square in small: flat with lines on it, and folded, as a step of an origami diagram."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from foldkit.draw.drawing import (
    ACCENT,
    GREY,
    INK,
    POINT,
    RED,
    TINT,
    WHITE,
    XY,
    Circle,
    Item,
    Path,
    Pen,
    Text,
    arrow,
    centred,
    line,
    rectangle,
)
from foldkit.reveal.geometry import (
    SIDE,
    Point,
    Polygon,
    Segment,
    area,
    centre,
    chord,
    clipped,
    coordinates,
    cuts,
    side_of,
    through,
)
from foldkit.reveal.marks import MARKS, Line, split_marks
from foldkit.reveal.packet import Packet, flaps, hinge_stretch, marks_in_sight, point_on_table
from foldkit.reveal.sheet import Stage

TARGET, EXTRA = Pen(ACCENT, 0.55), Pen(RED, 0.6, dash=(1.3, 1.2))
FRONT, BACK, FLAP = Pen(INK, 0.3, WHITE), Pen(GREY, 0.25, WHITE), Pen(INK, 0.3, TINT)
HINGE, OLD_CREASE, GHOST = Pen(RED, 0.6, dash=(2.4, 1.1, 0.1, 1.1)), Pen(GREY, 0.15), Pen(GREY, 0.25, dash=(0.1, 0.9))
ARROW, ARROWHEAD = Pen(INK, 0.4), Pen(INK, 0.35, WHITE)
MEASURE = Pen(RED, 0.25)
_TICK = 1 / 30  # of the side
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
        return centred(x, y, mark, size, "bold", RED) if bold else centred(x, y, mark, size)


def outwards(mark: str) -> tuple[int, int]:
    """The way off the square from a mark."""
    x, y, _ = MARKS[mark]
    return {0: -1, SIDE: 1}.get(x, 0), {0: -1, SIDE: 1}.get(y, 0)


def creased(segments: Iterable[Segment], side: float, pen: Pen = TARGET) -> list[Item]:
    """A square from (0, 0) with its ticks and these creases."""
    view = View(side / SIDE)
    return [
        rectangle(0, 0, side, side, Pen(INK, 0.3)),
        *view.ticks(side * _TICK, Pen(INK, 0.25)),
        *view.segments(segments, pen),
    ]


def with_marks(lines: Sequence[Line], side: float, size: float) -> list[Item]:
    """A dot and a name, in type of this size, for each end of the lines."""
    view, ends = View(side / SIDE), dict.fromkeys(mark for target in lines for mark in target)
    dots = [Circle(*view.place(MARKS[mark]), side / 50, Pen(None, fill=ACCENT)) for mark in ends]
    return [*dots, *(view.label(mark, size) for mark in ends)]


def diagram(lines: Sequence[Line], side: float, size: float, top: str, marks: Iterable[str] = ()) -> list[Item]:
    """A card's picture, under the word `top`. `marks` are named although no line ends there."""
    return [
        *creased((target.segment for target in lines), side),
        centred(side / 2, -2 * size * POINT, top, size, "bold", GREY),
        *with_marks(lines, side, size),
        *(View(side / SIDE).label(mark, size) for mark in marks),
    ]


def packet_diagram(packet: Packet, creases: Iterable[Segment], side: float, size: float) -> list[Item]:
    view = View.holding([packet], side)
    labels = [view.label(mark, size) for mark in _marks_to_label(view, packet, size)]
    return [*_layers(view, packet), *_print(view, packet, creases, side), *labels]


def step_diagram(
    step: Stage, creases: Iterable[Segment], side: float, size: float, named_only: bool = False
) -> list[Item]:
    """The packet before a fold or an opening, with the `creases` that it has by then, and an arrow."""
    packet = step.before
    if step.hinge is None:
        view = View.holding([packet, step.after], side)
        ghosts = dict.fromkeys(layer.outline for layer in step.after)
        items = [*(view.polygon(outline, GHOST) for outline in ghosts), *_layers(view, packet)]
        items += _print(view, packet, creases, side)
    else:
        view = View.holding([packet], side)
        items = [*_layers(view, packet), *(view.polygon(flap, FLAP) for flap in reversed(flaps(packet, step.hinge)))]
        items += _print(view, packet, creases, side)
        start, end = map(view.place, hinge_stretch(packet, step.hinge).ends)
        overrun = _OVERRUN / math.dist(start, end)
        items.append(line(start, end, HINGE._replace(stroke=WHITE, dash=())))  # or the flap's edge fills the gaps
        items.append(line(_along(start, end, -overrun), _along(start, end, 1 + overrun), HINGE))
    named = [mark for mark in marks_in_sight(packet) if mark in split_marks(step.move)]
    marks = dict.fromkeys(named if named_only else _marks_to_label(view, packet, size) + named)
    labels = [view.label(mark, size, bold=mark in named) for mark in marks]
    return [*items, *map(_clearing, labels), *_swing(view, step, side), *labels]


def measures(step: Stage, creases: Sequence[Segment], side: float, size: float, sheet_mm: float) -> list[Item]:
    """For each end of a fold that lies at no mark, corner or crease: a bar from the nearest corner, in millimetres."""
    front, view, em = step.before[0].piece, View.holding([step.before], side), size * POINT
    if step.hinge is None or not cuts(step.hinge, front):
        return []
    old_ends = [end for crease in creases if (inside := clipped(crease, front)) for end in inside.ends]
    items: list[Item] = []
    for end in sorted({*chord(front, step.hinge).ends} - {*front, *MARKS.values(), *old_ends}):
        edge = next(edge for edge in pairwise((*front, front[0])) if not side_of(through(*edge), end))
        (a, b, _), (c, d, _) = step.hinge, through(*edge)
        if a * c + b * d == 0:  # the edge folds onto itself, which places the crease
            continue
        start, stop = (complex(*view.place(point)) for point in (end, min(edge, key=partial(_distance, end))))
        out = (stop - start) / abs(stop - start) * 1j * em  # off the paper, at a right angle to the edge
        if ((start - complex(*view.place(centre(front)))) / out).real < 0:
            out = -out
        bar = [start + 0.2 * out, start + 0.55 * out, stop + 0.55 * out, stop + 0.2 * out]
        middle, millimetres = (start + stop) / 2 + 1.3 * out, abs(stop - start) / view.unit * sheet_mm / SIDE
        items.append(Path([[(point.real, point.imag) for point in bar]], MEASURE))
        items.append(centred(middle.real, middle.imag, f"{millimetres:.0f}", size, "bold", RED))
    return items


def _distance(one: Point, other: Point) -> float:
    return math.dist(coordinates(one), coordinates(other))


def _clearing(label: Text) -> Path:
    """White behind a mark's name, since layers at the back may stick out there."""
    em = label.size * POINT
    return rectangle(label.x - 0.65 * em, label.y - 0.8 * em, 1.3 * em, 0.95 * em, Pen(None, fill=WHITE))


def _along(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _layers(view: View, packet: Packet) -> list[Item]:
    """From the back to the front, leaving out those that lie exactly behind another."""
    seen = {frozenset(layer.outline): layer for layer in reversed(packet)}
    in_order = sorted(seen.values(), key=packet.index, reverse=True)
    return [view.polygon(layer.outline, FRONT if layer is packet[0] else BACK) for layer in in_order]


def _print(view: View, packet: Packet, creases: Iterable[Segment], side: float) -> list[Item]:
    """The ticks and the old creases on the front layer."""
    in_front = filter(None, (clipped(crease, packet[0].piece) for crease in creases))
    return view.segments(in_front, OLD_CREASE) + view.ticks(side * _TICK, Pen(INK, 0.25), marks_in_sight(packet))


def _marks_to_label(view: View, packet: Packet, size: float) -> list[str]:
    """Those in sight or, where the ticks are too close for all their names, just the corners."""
    roomy = view.unit > 1.7 * size * POINT
    return [mark for mark in marks_in_sight(packet) if roomy or mark.isalpha()]


def _swing(view: View, step: Stage, side: float) -> list[Path]:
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
