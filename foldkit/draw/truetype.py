"""Writes the small TrueType files that go inside a PDF. They hold outlines and widths, which is all that a PDF needs.

fontTools could build them, but that made a whole kit take a quarter longer.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple

XY = tuple[float, float]

_CURVE_ERROR = 1  # in the font's units, when a PostScript curve is redrawn as TrueType curves
_LEAST = -8_000  # of a coordinate, so that the step from any point to any other fits 16 bits
_MOST = 24_000
_VERSION = 0x00010000
_MAGIC = 0x5F0F3CF5
_WHOLE_FILE_SUM = 0xB1B0AFBA  # what every 32-bit word of a font adds up to


class Point(NamedTuple):
    x: int
    y: int
    is_on_curve: bool


class Box(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int


class Outline:
    """The contours of one glyph. This is a pen, as fontTools and HarfBuzz draw with, hence the names of its methods."""

    def __init__(self) -> None:
        self.contours: list[list[Point]] = []
        self.origin = (0, 0)  # of whatever is drawn next

    def moveTo(self, point: XY) -> None:
        self.contours.append([])
        self._add(point, True)

    def lineTo(self, point: XY) -> None:
        self._add(point, True)

    def qCurveTo(self, *points: XY) -> None:
        for control in points[:-1]:
            self._add(control, False)
        self._add(points[-1], True)

    def curveTo(self, *points: XY) -> None:
        from fontTools.cu2qu import curve_to_quadratic

        last = self.contours[-1][-1]
        start = (last.x - self.origin[0], last.y - self.origin[1])
        _, *quadratic = curve_to_quadratic([start, *points], _CURVE_ERROR)
        self.qCurveTo(*quadratic)

    def closePath(self) -> None:
        contour = self.contours[-1]
        if len(contour) > 1 and contour[0] == contour[-1]:
            contour.pop()

    def _add(self, point: XY, is_on_curve: bool) -> None:
        x = round(point[0]) + self.origin[0]
        y = round(point[1]) + self.origin[1]
        if not (_LEAST <= x <= _MOST and _LEAST <= y <= _MOST):  # as in a damaged font
            x = min(max(x, _LEAST), _MOST)
            y = min(max(y, _LEAST), _MOST)
        self.contours[-1].append(Point(x, y, is_on_curve))

    @property
    def points(self) -> list[Point]:
        return [point for contour in self.contours for point in contour]

    @property
    def box(self) -> Box:
        if not self.contours:
            return Box(0, 0, 0, 0)
        xs, ys, _ = zip(*self.points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))


def box_round(boxes: Sequence[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return Box(min(lefts), min(bottoms), max(rights), max(tops))


def font_file(outlines: Sequence[Outline], widths: Sequence[int], em: int) -> bytes:
    """Return a TrueType file of these glyphs, in which so many units make an em."""
    boxes = [outline.box for outline in outlines]
    whole = box_round(boxes)
    glyphs = b""
    offsets = [0]
    metrics = b""
    for outline, box, width in zip(outlines, boxes, widths, strict=True):
        glyphs += _padded(_glyph_data(outline, box))
        offsets.append(len(glyphs))
        metrics += struct.pack(">Hh", min(max(width, 0), _MOST), box.left)

    count = len(outlines)
    most_points = max(len(outline.points) for outline in outlines)
    most_contours = max(len(outline.contours) for outline in outlines)
    # Each x in a format is a byte of 0, for a field that means nothing here, such as a date or a limit on hinting.
    tables = {
        b"glyf": glyphs or bytes(4),
        b"head": struct.pack(">I8xI2xH16x4h6xh2x", _VERSION, _MAGIC, em, *whole, 1),  # the 1 says that offsets are long
        b"hhea": struct.pack(">I2h2xH6xh14xH", _VERSION, whole.top, whole.bottom, _MOST, 1, count),
        b"hmtx": metrics,
        b"loca": struct.pack(f">{len(offsets)}I", *offsets),
        b"maxp": struct.pack(">I3H4xH16x", _VERSION, count, most_points, most_contours, 1),
    }
    return _joined(tables)


def _glyph_data(outline: Outline, box: Box) -> bytes:
    """Return a glyph as the table glyf holds it. Each point is given as the step from the one before."""
    if not outline.contours:
        return b""
    ends = []
    flags = bytearray()
    x_steps = []
    y_steps = []
    x, y = 0, 0
    for contour in outline.contours:
        for point in contour:
            flags.append(point.is_on_curve)
            x_steps.append(point.x - x)
            y_steps.append(point.y - y)
            x, y = point.x, point.y
        ends.append(len(flags) - 1)
    head = struct.pack(f">5h{len(ends)}H2x", len(ends), *box, *ends)
    return head + flags + struct.pack(f">{2 * len(flags)}h", *x_steps, *y_steps)


def _joined(tables: dict[bytes, bytes]) -> bytes:
    """Put tables, which are in the order of their names, into one file after their directory."""
    depth = len(tables).bit_length() - 1  # of a binary search in the directory
    directory = struct.pack(">I4H", _VERSION, len(tables), 16 << depth, depth, 16 * len(tables) - (16 << depth))
    start = len(directory) + 16 * len(tables)
    body = b""
    offsets = {}
    for name, table in tables.items():
        offsets[name] = start + len(body)
        directory += struct.pack(">4s3I", name, _checksum(table), offsets[name], len(table))
        body += _padded(table)
    file = bytearray(directory + body)
    adjustment = (_WHOLE_FILE_SUM - _checksum(bytes(file))) % 2**32
    struct.pack_into(">I", file, offsets[b"head"] + 8, adjustment)
    return bytes(file)


def _padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _checksum(data: bytes) -> int:
    data = _padded(data)
    words: tuple[int, ...] = struct.unpack(f">{len(data) // 4}I", data)
    return sum(words) % 2**32
