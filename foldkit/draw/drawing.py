"""A drawing as plain values, which the painters of PDF, SVG and PNG all take.

Lengths are millimetres from the top left, and type sizes are points.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple, cast

POINT = 25.4 / 72  # in millimetres
XY = tuple[float, float]

# A colour is the name of a role, which a theme fills. patterns/theme-default.yaml has them all.
INK = "ink"
GREY = "grey"
RULE = "rule"
WHITE = "white"
ACCENT = "accent"
RED = "crease"
PALE = "pale"
TINT = "tint"

# No theme may change these two, since they are for codes that a machine reads.
BLACK = "#000000"
BLANK = "#ffffff"

# The faces that start with "own" are for users' text, which their own font sets if they give one.
Face = Literal["regular", "bold", "italic", "bold-italic", "own", "own-bold", "own-italic", "own-bold-italic"]
Align = Literal["left", "centre", "right"]
ALIGN_SHARES = {"left": 0, "centre": 0.5, "right": 1}  # how far across its width a thing is held

_HALF_CAPITAL = 0.345  # in ems
_BARB_ANGLE = 0.5  # radians between an arrow's shaft and each side of its head


class Pen(NamedTuple):
    """How a figure is drawn: the colour and the width of its line, the colour inside it, and its dashes."""

    stroke: str | None = INK
    width: float = 0.3
    fill: str | None = None
    dash: tuple[float, ...] = ()


class Path(NamedTuple):
    """Lines through points. The pen is lifted between one stroke and the next."""

    strokes: Sequence[Sequence[XY]]
    pen: Pen
    closed: bool = False


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    pen: Pen


class Text(NamedTuple):
    """One line of text. `align` says whether its left end, its middle or its right end is at x."""

    x: float
    y: float  # of the baseline
    text: str
    size: float
    face: Face = "regular"
    align: Align = "left"
    colour: str = INK
    turn: float = 0  # degrees clockwise about (x, y); only the PDF painter turns text


class Image(NamedTuple):
    """A picture made of pixels, such as a logo, and the box that it fills."""

    x: float
    y: float
    width: float
    height: float
    data: bytes  # of a PNG or JPEG file
    media_type: str
    pixels: tuple[int, int]  # across and down
    inks: bytes | None = None  # the same picture as a CMYK JPEG, if it came as one, for a PDF that is in CMYK

    def frame(self, pen: Pen) -> Path:
        """Return the rectangle round the picture."""
        return rectangle(self.x, self.y, self.width, self.height, pen)


class Group(NamedTuple):
    """Items that are moved and scaled together.

    A `shared` group recurs with the very same sequence of items, so a PDF need hold them only once.
    """

    items: "Sequence[Item]"
    x: float = 0
    y: float = 0
    scale: float = 1
    shared: bool = False
    width: float | None = None  # as it is placed; a right-to-left page needs this to move the group to the other side


Item = Path | Circle | Text | Image | Group


def face_with(face: Face, bold: bool, italic: bool) -> Face:
    """Return a face made bold or italic, as well as whatever it already is."""
    traits = {"own": "own" in face, "bold": bold or "bold" in face, "italic": italic or "italic" in face}
    name = "-".join(trait for trait, applies in traits.items() if applies)
    return cast(Face, name or "regular")


def line(start: XY, end: XY, pen: Pen) -> Path:
    return Path([(start, end)], pen)


def rectangle(x: float, y: float, width: float, height: float, pen: Pen) -> Path:
    right = x + width
    bottom = y + height
    corners = ((x, y), (right, y), (right, bottom), (x, bottom))
    return Path([corners], pen, closed=True)


def centred(x: float, y: float, text: str, size: float, face: Face = "regular", colour: str = INK) -> Text:
    """Return text whose capitals are centred on the point."""
    baseline = y + _HALF_CAPITAL * size * POINT
    return Text(x, baseline, text, size, face, "centre", colour)


def arrow(start: XY, end: XY, head: float, pen: Pen, bend: float = 0, pieces: int = 8) -> Path:
    """Return an arrow whose head is `head` long, and whose shaft is bowed sideways by `bend` times its length."""
    start_x, start_y = start
    end_x, end_y = end
    control_x = (start_x + end_x) / 2 + bend * (end_y - start_y)
    control_y = (start_y + end_y) / 2 - bend * (end_x - start_x)
    shaft = []
    for piece in range(pieces + 1):
        x = _on_curve(start_x, control_x, end_x, piece / pieces)
        y = _on_curve(start_y, control_y, end_y, piece / pieces)
        shaft.append((x, y))

    neck_x, neck_y = shaft[-3]
    heading = math.atan2(end_y - neck_y, end_x - neck_x)
    one_barb = _behind(end, head, heading - _BARB_ANGLE)
    other_barb = _behind(end, head, heading + _BARB_ANGLE)
    return Path([shaft, (one_barb, end, other_barb)], pen)


def _on_curve(start: float, control: float, end: float, share: float) -> float:
    """Return one coordinate of the point that lies a share of the way along a quadratic Bézier curve."""
    rest = 1 - share
    return rest**2 * start + 2 * share * rest * control + share * share * end


def _behind(point: XY, distance: float, heading: float) -> XY:
    """Return the place from which a move of this distance and heading ends at the point."""
    x, y = point
    return x - distance * math.cos(heading), y - distance * math.sin(heading)
