"""Drawings as PNG.

Pillow does not smooth edges. So each item is drawn several times too large on a stencil of its own, and its colour
is laid on the picture through the reduced stencil. Lines have round ends and joins, as in the SVG.
"""

import math
import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import cycle, pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from foldkit.errors import FileError
from foldkit.files.reading import file_name
from foldkit.render.drawing import POINT, XY, Circle, Group, Item, Path, Text
from foldkit.render.pdf.fonts import Fonts
from foldkit.render.pictures import Picture
from foldkit.render.typeface import font_file

_SAMPLES_ACROSS = 5000  # about so many across a picture, whatever its pixels
_FEWEST_SAMPLES, _MOST_SAMPLES = 2, 8  # across a pixel
_KEPT_PIXELS = 50_000_000  # of stencils that later pictures may use again
_CIRCLE_SIDES = 96
_KEPT_BACKDROPS = 4
_COMPRESSION = 3
_OPEN = 255


class _Frame(NamedTuple):
    """Where a group's origin is, and how long its millimetre is, in samples."""

    x: float
    y: float
    scale: float

    def place(self, point: XY) -> XY:
        return self.x + point[0] * self.scale, self.y + point[1] * self.scale


class _Stamp(NamedTuple):
    colour: str
    corner: tuple[int, int]
    stencil: Image.Image


class _Stencil:
    """A black patch of samples, on whole pixels, that covers some points and all within `reach` of them."""

    def __init__(self, points: Iterable[XY], reach: float, samples: int) -> None:
        xs, ys = zip(*points, strict=True)
        left, top = (math.floor((min(values) - reach) / samples) * samples for values in (xs, ys))
        right, bottom = (math.ceil((max(values) + reach + 1) / samples) * samples for values in (xs, ys))
        self.left, self.top, self.samples = left, top, samples
        self.image = Image.new("L", (right - left, bottom - top))
        self.draw = ImageDraw.Draw(self.image)

    def _sample(self, point: XY) -> tuple[int, int]:
        return math.floor(point[0]) - self.left, math.floor(point[1]) - self.top

    def fill(self, loops: Sequence[Sequence[XY]]) -> None:
        """A loop inside another is a hole."""
        first, *others = ([self._sample(point) for point in loop] for loop in loops)
        self.draw.polygon(first, fill=_OPEN)
        for loop in others:
            patch = Image.new("L", self.image.size)
            ImageDraw.Draw(patch).polygon(loop, fill=_OPEN)
            self.image.paste(ImageChops.difference(self.image, patch))

    def stroke(self, points: Sequence[XY], width: float) -> None:
        across = max(round(width) - 1, 0)  # Pillow paints the samples on a shape's edge too
        for (x0, y0), (x1, y1) in pairwise(points):
            if length := math.hypot(x1 - x0, y1 - y0):
                dx, dy = (y1 - y0) / length * across / 2, (x0 - x1) / length * across / 2
                corners = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)
                self.draw.polygon([self._sample(corner) for corner in corners], fill=_OPEN)
        for x, y in points:
            left, top = self._sample((x - across / 2, y - across / 2))
            self.draw.ellipse((left, top, left + across, top + across), fill=_OPEN)

    def stamp(self, colour: str) -> _Stamp:
        return _Stamp(colour, (self.left // self.samples, self.top // self.samples), self.image.reduce(self.samples))


class PngWriter:
    """Writes pictures `pixels` wide. `font` sets users' text, as far as it has the characters."""

    def __init__(self, pixels: int, font: str | None = None) -> None:
        self.pixels, self.fonts, self.own_font = pixels, Fonts(font), font
        self.samples = min(max(round(_SAMPLES_ACROSS / pixels), _FEWEST_SAMPLES), _MOST_SAMPLES)
        self._kept: dict[tuple[object, _Frame], tuple[Item, list[_Stamp]]] = {}
        self._kept_pixels = 0
        self._backdrops: dict[object, tuple[Group, Image.Image]] = {}
        if font is not None:
            try:
                _font(font, 10)
            except OSError:
                raise FileError(file_name(font), None, "it cannot be drawn with. Give another .ttf file.") from None

    def write(self, picture: Picture) -> bytes:
        scale = self.pixels / picture.width
        size, frame = (self.pixels, max(round(picture.height * scale), 1)), _Frame(0, 0, scale * self.samples)
        items = picture.items
        if items and isinstance(items[0], Group) and items[0].shared:
            image, items = self._backdrop(items[0], frame, size, picture.background).copy(), items[1:]
        else:
            image = Image.new("RGB", size, picture.background)
        _press(image, self._stamps(items, frame))
        return _encoded(image, scale, {"Title": picture.title, "Description": picture.description})

    def _backdrop(self, group: Group, frame: _Frame, size: tuple[int, int], background: str) -> Image.Image:
        """What several pictures begin with is painted once. It is most of a daily card."""
        key = _identity(group), frame, size, background
        if key not in self._backdrops:
            if len(self._backdrops) == _KEPT_BACKDROPS:
                self._backdrops.clear()
            image = Image.new("RGB", size, background)
            _press(image, self._drawn(group, frame))
            self._backdrops[key] = group, image
        return self._backdrops[key][1]

    def _stamps(self, items: Sequence[Item], frame: _Frame) -> Iterator[_Stamp]:
        for item in items:
            if isinstance(item, Text):
                yield from self._once(item, item, frame)
            elif isinstance(item, Group) and item.shared:
                yield from self._once(_identity(item), item, frame)
            else:
                yield from self._drawn(item, frame)

    def _once(self, key: object, item: Item, frame: _Frame) -> list[_Stamp]:
        """The stamps of an item that recurs."""
        if (key, frame) not in self._kept:
            stamps = list(self._drawn(item, frame))
            if self._kept_pixels > _KEPT_PIXELS:
                self._kept, self._kept_pixels = {}, 0
            self._kept[key, frame] = item, stamps
            self._kept_pixels += sum(stamp.stencil.width * stamp.stencil.height for stamp in stamps)
        return self._kept[key, frame][1]

    def _drawn(self, item: Item, frame: _Frame) -> Iterator[_Stamp]:
        if isinstance(item, Group):
            return self._stamps(item.items, _Frame(*frame.place((item.x, item.y)), frame.scale * item.scale))
        if isinstance(item, Text):
            return self._text(item, frame)
        return self._path(_polygon(item) if isinstance(item, Circle) else item, frame)

    def _path(self, path: Path, frame: _Frame) -> Iterator[_Stamp]:
        pen, strokes = path.pen, [[frame.place(point) for point in points] for points in path.strokes]
        corners = [point for points in strokes for point in points]
        if corners and pen.fill:
            stencil = _Stencil(corners, 0, self.samples)
            stencil.fill(strokes)
            yield stencil.stamp(pen.fill)
        if corners and pen.stroke:
            width, dash = pen.width * frame.scale, [length * frame.scale for length in pen.dash]
            stencil = _Stencil(corners, width, self.samples)
            for points in strokes:
                whole = [*points, points[0]] if path.closed else points
                for piece in _dashes(whole, dash) if dash else [whole]:
                    stencil.stroke(piece, width)
            yield stencil.stamp(pen.stroke)

    def _text(self, text: Text, frame: _Frame) -> Iterator[_Stamp]:
        size, (x, y) = text.size * POINT * frame.scale, frame.place((text.x, text.y))
        runs = []
        for font, run in self.fonts.runs(text.text, text.face):
            own = self.own_font if font is self.fonts.own else None
            runs.append((_font(own or _built_in(text.face.endswith("bold")), max(size, 1)), run))
        width = sum(font.getlength(run) for font, run in runs)
        x -= width * {"left": 0, "centre": 0.5, "right": 1}[text.align]
        stencil = _Stencil([(x, y - size), (x + width, y)], size / 2, self.samples)
        for font, run in runs:
            stencil.draw.text((round(x) - stencil.left, round(y) - stencil.top), run, _OPEN, font, anchor="ls")
            x += font.getlength(run)
        yield stencil.stamp(text.colour)


_built_in = cache(font_file)


def _identity(group: Group) -> object:
    """A key for a shared group. It is unique for as long as the group is held beside it."""
    return id(group.items), group.x, group.y, group.scale


def _press(image: Image.Image, stamps: Iterable[_Stamp]) -> None:
    for stamp in stamps:
        image.paste(stamp.colour, stamp.corner, stamp.stencil)


def _encoded(image: Image.Image, pixels_a_millimetre: float, texts: dict[str, str]) -> bytes:
    """The PNG file. Pillow's own encoder tries every filter on every row: five times as slow, and on flat colours
    little smaller."""
    data, stride, density = image.tobytes(), 3 * image.width, round(1000 * pixels_a_millimetre)
    unfiltered = b"".join(b"\0" + data[start : start + stride] for start in range(0, len(data), stride))
    chunks = [
        (b"IHDR", struct.pack(">II5B", *image.size, 8, 2, 0, 0, 0)),  # 8 bits each of red, green and blue
        (b"pHYs", struct.pack(">IIB", density, density, 1)),  # pixels a metre
        *((b"iTXt", key.encode() + bytes(5) + text.encode()) for key, text in texts.items()),
        (b"IDAT", zlib.compress(unfiltered, _COMPRESSION)),
        (b"IEND", b""),
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body)) for kind, body in chunks
    )


@lru_cache(maxsize=32)
def _font(file: str, size: float) -> ImageFont.FreeTypeFont:
    """Pillow's other layout engine needs a system library, so it would give other pictures on other machines."""
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def _polygon(circle: Circle) -> Path:
    angles = [math.tau * side / _CIRCLE_SIDES for side in range(_CIRCLE_SIDES)]
    rim = [(circle.x + circle.radius * math.cos(angle), circle.y + circle.radius * math.sin(angle)) for angle in angles]
    return Path([rim], circle.pen, closed=True)


def _dashes(points: Sequence[XY], pattern: Sequence[float]) -> Iterator[list[XY]]:
    """The inked pieces of a line. `pattern` gives lengths that are inked and blank in turn."""
    lengths = cycle(pattern)
    inked, left, piece = True, next(lengths), [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        length, done = math.hypot(x1 - x0, y1 - y0), 0.0
        while done + left < length:
            done += left
            point = x0 + (x1 - x0) * done / length, y0 + (y1 - y0) * done / length
            if inked:
                yield [*piece, point]
            inked, left, piece = not inked, next(lengths), [point]
        left -= length - done
        piece.append((x1, y1))
    if inked:
        yield piece
