"""Drawings as PNG.

Pillow does not smooth edges. So each item is drawn several times too large on a stencil of its own, and its colour
is laid on the picture through the reduced stencil. Lines have round ends and joins, as in the SVG.
"""

import math
import struct
import zlib
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import cycle, pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from foldkit.draw.drawing import POINT, XY, Circle, Group, Item, Path, Text
from foldkit.draw.fonts import Fonts, placed
from foldkit.draw.pictures import Picture
from foldkit.draw.typeface import font_file
from foldkit.errors import FileError
from foldkit.files.reading import file_name

_SAMPLES_ACROSS = 5000  # about so many across a picture, whatever its pixels
_FEWEST_SAMPLES, _MOST_SAMPLES = 3, 8  # across a pixel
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


class _Glyph(NamedTuple):
    """A character's samples, and where they start from its place on the baseline."""

    ink: Image.Image
    left: int
    top: int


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
            if (length := math.hypot(x1 - x0, y1 - y0)) >= 1:
                dx, dy = (y1 - y0) / length * across / 2, (x0 - x1) / length * across / 2
                corners = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)
                self.draw.polygon([self._sample(corner) for corner in corners], fill=_OPEN)
        for x, y in points:
            left, top = self._sample((x - across / 2, y - across / 2))
            self.draw.ellipse((left, top, left + across, top + across), fill=_OPEN)

    def stamp(self, colour: str) -> _Stamp:
        reduced = self.image.reduce(self.samples)
        box = reduced.getbbox() or (0, 0, 1, 1)
        corner = self.left // self.samples + box[0], self.top // self.samples + box[1]
        return _Stamp(colour, corner, reduced.crop(box))


class PngWriter:
    """Writes pictures `pixels` wide. `font` sets users' text, as far as it has the characters."""

    def __init__(self, pixels: int, font: str | None = None) -> None:
        self.pixels, self.fonts, self.own_font = pixels, Fonts(font), font
        self.samples = min(max(round(_SAMPLES_ACROSS / pixels), _FEWEST_SAMPLES), _MOST_SAMPLES)
        self._kept: OrderedDict[tuple[Path | Circle | Text, _Frame], list[_Stamp]] = OrderedDict()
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
        key = id(group.items), group[1:], frame, size, background  # holding the group keeps that id unique
        if key not in self._backdrops:
            if len(self._backdrops) == _KEPT_BACKDROPS:
                self._backdrops.clear()
            image = Image.new("RGB", size, background)
            _press(image, self._stamps([group], frame))
            self._backdrops[key] = group, image
        return self._backdrops[key][1]

    def _stamps(self, items: Sequence[Item], frame: _Frame) -> Iterator[_Stamp]:
        for item in items:
            if isinstance(item, Group):
                yield from self._stamps(item.items, _Frame(*frame.place((item.x, item.y)), frame.scale * item.scale))
            elif isinstance(item, Path):
                yield from self._cut_once(item._replace(strokes=tuple(map(tuple, item.strokes))), frame)
            else:
                yield from self._cut_once(item, frame)

    def _cut_once(self, item: Path | Circle | Text, frame: _Frame) -> list[_Stamp]:
        """An item's stamps. Grids, labels and first folds recur, so those used last are kept."""
        if (item, frame) in self._kept:
            self._kept.move_to_end((item, frame))
            return self._kept[item, frame]
        if isinstance(item, Text):
            stamps = [self._text(item, frame)]
        else:
            stamps = list(self._path(_polygon(item) if isinstance(item, Circle) else item, frame))
        self._kept[item, frame] = stamps
        self._kept_pixels += _pixels(stamps)
        while self._kept_pixels > _KEPT_PIXELS:
            self._kept_pixels -= _pixels(self._kept.popitem(last=False)[1])
        return stamps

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

    def _text(self, text: Text, frame: _Frame) -> _Stamp:
        size, (x, y) = max(text.size * POINT * frame.scale, 1), frame.place((text.x, text.y))
        width = self.fonts.width(text.text, text.face, text.size) * frame.scale
        x -= width * {"left": 0, "centre": 0.5, "right": 1}[text.align]
        stencil = _Stencil([(x, y - size), (x + width, y)], size / 2, self.samples)
        for piece in placed(self.fonts.runs(text.text, text.face)):
            own = self.own_font if piece.font is self.fonts.own else None
            glyph = _glyph(own or _built_in(text.face.endswith("bold")), size, piece.text)
            left, top = round(x + piece.x * size) + glyph.left, round(y - piece.y * size) + glyph.top
            stencil.image.paste(_OPEN, (left - stencil.left, top - stencil.top), glyph.ink)
        return stencil.stamp(text.colour)


_built_in = cache(font_file)


@lru_cache(maxsize=32)
def _font(file: str, size: float) -> ImageFont.FreeTypeFont:
    """Pillow's other layout engine needs a system library, so it would give other pictures on other machines."""
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _glyph(file: str, size: float, character: str) -> _Glyph:
    font = _font(file, size)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    smooth = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(smooth).text((-left, -top), character, _OPEN, font, anchor="ls")
    return _Glyph(smooth.convert("1", dither=Image.Dither.NONE), left, top)


def _pixels(stamps: Iterable[_Stamp]) -> int:
    return sum(stamp.stencil.width * stamp.stencil.height for stamp in stamps)


def _press(image: Image.Image, stamps: Iterable[_Stamp]) -> None:
    for stamp in stamps:
        image.paste(stamp.colour, stamp.corner, stamp.stencil)


def _encoded(image: Image.Image, pixels_a_millimetre: float, texts: dict[str, str]) -> bytes:
    """The PNG file. Pillow's own encoder tries every filter on every row: five times as slow, and on flat colours
    little smaller."""
    density = round(1000 * pixels_a_millimetre)
    padded = image.tobytes("raw", "RGB", 3 * image.width + 1)  # each row is followed by a zero
    unfiltered = b"\0" + padded[:-1]  # which now begins the next, and says that it has no filter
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
