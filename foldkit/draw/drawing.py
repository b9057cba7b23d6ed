"""A drawing as plain values, which the painters of PDF, SVG and PNG all take.

Lengths are millimetres from the top left, and type sizes are points.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

POINT = 25.4 / 72
XY = tuple[float, float]

# A colour is the name of a role, which a theme fills. patterns/theme-default.yaml has them all.
INK, GREY, RULE, WHITE = "ink", "grey", "rule", "white"
ACCENT, RED, PALE, TINT = "accent", "crease", "pale", "tint"
BLACK, BLANK = "#000000", "#ffffff"  # for codes that a machine reads, which no theme may change

Face = Literal["regular", "bold", "own", "own-bold"]  # "own" is users' text, which their font may set
Align = Literal["left", "centre", "right"]


class Pen(NamedTuple):
    stroke: str | None = INK
    width: float = 0.3
    fill: str | None = None
    dash: tuple[float, ...] = ()


class Path(NamedTuple):
    strokes: Sequence[Sequence[XY]]
    pen: Pen
    closed: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    pen: Pen


class Text(NamedTuple):
    x: float
    y: float  # of the baseline
    text: str
    size: float
    face: Face = "regular"
    align: Align = "left"
    colour: str = INK
    turn: float = 0  # degrees clockwise about (x, y); only the PDF painter turns text


class Image(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    data: bytes  # of a PNG or JPEG file
    media_type: str

    def frame(self, pen: Pen) -> Path:
        return rectangle(self.x, self.y, self.width, self.height, pen)


class Group(NamedTuple):
    """Items moved and scaled. `shared` ones recur as the same sequence, so a PDF can hold them once."""

    items: "Sequence[Item]"
    x: float = 0
    y: float = 0
    scale: float = 1
    shared: bool = False


Item = Path | Circle | Text | Image | Group


def line(start: XY, end: XY, pen: Pen) -> Path:
    return Path([(start, end)], pen)


def rectangle(x: float, y: float, width: float, height: float, pen: Pen) -> Path:
    return Path([((x, y), (x + width, y), (x + width, y + height), (x, y + height))], pen, closed=True)


def centred(x: float, y: float, text: str, size: float, face: Face = "regular", colour: str = INK) -> Text:
    """Text whose capitals are centred on the point."""
    return Text(x, y + 0.345 * size * POINT, text, size, face, "centre", colour)


def arrow(start: XY, end: XY, head: float, pen: Pen, bend: float = 0, pieces: int = 8) -> Path:
    """An arrow, bowed sideways by `bend` times its length."""
    (x0, y0), (x1, y1) = start, end
    cx, cy = (x0 + x1) / 2 + bend * (y1 - y0), (y0 + y1) / 2 - bend * (x1 - x0)
    steps = [step / pieces for step in range(pieces + 1)]
    shaft = [
        ((1 - t) ** 2 * x0 + 2 * t * (1 - t) * cx + t * t * x1, (1 - t) ** 2 * y0 + 2 * t * (1 - t) * cy + t * t * y1)
        for t in steps
    ]
    angle = math.atan2(y1 - shaft[-3][1], x1 - shaft[-3][0])
    barbs = [(x1 - head * math.cos(angle + turn), y1 - head * math.sin(angle + turn)) for turn in (-0.5, 0.5)]
    return Path([shaft, (barbs[0], end, barbs[1])], pen)
