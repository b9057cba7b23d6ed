"""Fold & Reveal's square in small, lying flat with lines on it. folded_figures.py draws it folded.

A figure fills a square from (0, 0) that is `side` millimetres wide, and its labels stand outside that.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from foldkit.draw.drawing import POINT, XY, Circle, Item, Path, Pen, Text, centred, line, rectangle
from foldkit.reveal.geometry import SIDE, Point, Polygon, Segment, coordinates
from foldkit.reveal.marks import MARKS, Line

TARGET = Pen("accent", 0.55)  # a line that the card asks for
EXTRA = Pen("crease", 0.6, dash=(1.3, 1.2))  # a crease that costs a point
PAPER = Pen("ink", 0.3, "white")
TICK = Pen("ink", 0.25)
TICK_LENGTH = 1 / 30  # as a share of the side
_EARLIER_CREASE = Pen("grey", 0.2)
_NEW_CREASE = Pen("crease", 0.9)


class View(NamedTuple):
    """Where points of the table go in a drawing."""

    unit: float  # from one tick to the next
    x: float = 0
    y: float = 0

    def place(self, point: Point) -> XY:
        x, y = coordinates(point)
        return self.x + float(x) * self.unit, self.y + float(y) * self.unit

    def polygon(self, polygon: Polygon, pen: Pen) -> Path:
        corners = [self.place(corner) for corner in polygon]
        return Path([corners], pen, closed=True)

    def segments(self, segments: Iterable[Segment], pen: Pen) -> list[Item]:
        return [line(self.place(segment.start), self.place(segment.end), pen) for segment in segments]

    def ticks(self, length: float, pen: Pen, marks: Iterable[str] = MARKS) -> list[Item]:
        """Draw the ticks of these marks, from the edge inwards. Corners have none."""
        ticks: list[Item] = []
        for mark in marks:
            if is_corner(mark):
                continue
            x, y = self.place(MARKS[mark])
            dx, dy = outwards(mark)
            ticks.append(line((x, y), (x - dx * length, y - dy * length), pen))
        return ticks

    def label(self, mark: str, size: float, bold: bool = False) -> Text:
        """Write a mark's name just outside the square."""
        x, y = self.place(MARKS[mark])
        dx, dy = outwards(mark)
        em = size * POINT
        x += dx * em * (0.6 if is_corner(mark) else 1.05)
        y += dy * 0.85 * em
        if bold:
            return centred(x, y, mark, size, "bold", "crease")
        return centred(x, y, mark, size)


def is_corner(mark: str) -> bool:
    return mark.isalpha()


def outwards(mark: str) -> tuple[int, int]:
    """Return the direction that leads off the square from a mark."""
    x, y, _ = MARKS[mark]
    direction_at = {0: -1, SIDE: 1}
    return direction_at.get(x, 0), direction_at.get(y, 0)


def creased(segments: Iterable[Segment], side: float, pen: Pen = TARGET) -> list[Item]:
    """Draw the square with its ticks and these creases."""
    view = View(side / SIDE)
    return [rectangle(0, 0, side, side, PAPER), *view.ticks(side * TICK_LENGTH, TICK), *view.segments(segments, pen)]


def with_marks(lines: Sequence[Line], side: float, size: float, colour: str = "accent") -> list[Item]:
    """Draw a dot and a name, in type of this size, at each end of the lines."""
    view = View(side / SIDE)
    ends = dict.fromkeys(mark for target in lines for mark in target)
    dots = [Circle(*view.place(MARKS[mark]), side / 50, Pen(None, fill=colour)) for mark in ends]
    labels = [view.label(mark, size) for mark in ends]
    return [*dots, *labels]


def diagram(lines: Sequence[Line], side: float, size: float, top: str, marks: Iterable[str] = ()) -> list[Item]:
    """Draw a card's lines, under the word `top`. The `marks` are named although no line ends there."""
    items = creased([target.segment for target in lines], side)
    items.append(centred(side / 2, -2.25 * size * POINT, top, size, "bold", "grey"))
    items += with_marks(lines, side, size)
    items += [View(side / SIDE).label(mark, size) for mark in marks]
    return items


def hint_diagram(earlier: Sequence[Segment], new: Sequence[Segment], side: float, size: float) -> list[Item]:
    """Draw the opened sheet with the creases of one more fold, and name the marks that those reach."""
    view = View(side / SIDE)
    ends = {end for crease in new for end in crease.ends}
    items = creased(earlier, side, _EARLIER_CREASE)
    items += view.segments(new, _NEW_CREASE)
    items += [view.label(mark, size) for mark, point in MARKS.items() if point in ends]
    return items
