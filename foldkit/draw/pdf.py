"""Turns pages of drawing items into the bytes of a PDF."""

import io
import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFName
from reportlab.pdfgen.canvas import Canvas

from foldkit.draw.drawing import GREY, INK, Circle, Face, Group, Image, Item, Path, Pen, Text
from foldkit.draw.fonts import Fonts
from foldkit.draw.papers import PaperSize
from foldkit.draw.theme import Colour, Theme, default_theme

Colours = Literal["rgb", "grey", "cmyk"]
_LUMINANCE = (0.299, 0.587, 0.114)  # of red, green and blue
_DARK = 0.5  # in grey, type and lines darker than this are solid black: a halftone would fray them
_NEUTRAL = 0.08  # the most by which the channels of a colour differ, if it passes for grey
_LEAST_INK, _TINT_GAIN = 0.1, 1.25  # a paler grey drops out in print; the others grow too, so as to differ from it


class Page(NamedTuple):
    items: Sequence[Item]
    bookmarks: Sequence[tuple[int, str]] = ()  # each with its depth in the outline


def paint(
    pages: Iterable[Page],
    paper: PaperSize,
    fonts: Fonts,
    title: str,
    language: str = "en",
    *,
    author: str = "",
    subject: str = "Print at 100%, single-sided",
    colours: Colours = "rgb",
    spreads: bool = False,
    theme: Theme | None = None,
    bleed: float | None = None,
    credited: bool = True,
) -> bytes:
    """The PDF. With `spreads`, a viewer shows its pages in pairs, as a bound book falls open.

    A theme that gives any colour in CMYK has the whole PDF in that. A `bleed`, even of 0, marks where to trim.
    """
    theme = theme or default_theme()
    if colours != "grey" and theme.is_cmyk:
        colours, theme = "cmyk", _with_black_text(theme)
    canvas = _new_canvas(paper, fonts, language)
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setSubject(subject)
    canvas.setCreator("foldkit" if credited else "")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if bleed is not None:
        canvas.setBleedBox((0, 0, paper.width * mm, paper.height * mm))
        canvas.setTrimBox((bleed * mm, bleed * mm, (paper.width - bleed) * mm, (paper.height - bleed) * mm))
    if spreads:
        canvas.setCatalogEntry("PageLayout", PDFName("TwoPageRight"))
    painter = _Painter(canvas, fonts, paper, colours, theme)
    for number, page in enumerate(pages):
        for index, (depth, name) in enumerate(page.bookmarks):
            canvas.bookmarkPage(key := f"{number}.{index}")
            canvas.addOutlineEntry(name, key, depth)
        canvas.translate(0, paper.height * mm)
        painter.draw(page.items)
        canvas.showPage()
    return bytes(canvas.getpdfdata())


def _with_black_text(theme: Theme) -> Theme:
    """Small type that is nearly neutral is set in black ink alone, since a press never aligns its inks exactly."""
    colours = dict(theme.colours)
    for role in (INK, GREY):
        channels = colours[role].rgb
        if not colours[role].cmyk and max(channels) - min(channels) < _NEUTRAL:
            colours[role] = colours[role]._replace(cmyk=(0, 0, 0, 1 if role == INK else 1 - min(channels)))
    return replace(theme, colours=colours)


def _new_canvas(paper: PaperSize, fonts: Fonts, language: str) -> Canvas:
    rl_config.useA85 = 0  # it only makes the file larger and slower
    epoch = os.environ.pop("SOURCE_DATE_EPOCH", None)  # the date is fixed anyway, and a bad one crashes reportlab
    try:
        size = paper.width * mm, paper.height * mm
        font: Any = fonts.regular.fontName  # or Helvetica is listed, unembedded; the stubs mistype this argument
        return Canvas(io.BytesIO(), size, invariant=1, pageCompression=1, initialFontName=font, lang=language)
    finally:
        if epoch is not None:
            os.environ["SOURCE_DATE_EPOCH"] = epoch


class _Painter:
    """The canvas counts points upwards, and drawings count millimetres downwards."""

    def __init__(self, canvas: Canvas, fonts: Fonts, paper: PaperSize, colours: Colours, theme: Theme) -> None:
        self.canvas, self.fonts, self.colours, self.theme = canvas, fonts, colours, theme
        self.reach = int(max(paper.width, paper.height) * mm)
        self.forms: dict[int, tuple[str, Sequence[Item]]] = {}  # holding the items keeps their id unique
        self.typeset = cache(self._typeset)  # most of a book's texts recur, and reportlab is slow to set one

    def draw(self, items: Sequence[Item]) -> None:
        for item in items:
            if isinstance(item, Group):
                self._group(item)
            elif isinstance(item, Text):
                self._text(item)
            elif isinstance(item, Image):
                self._image(item)
            else:
                self._shape(item)

    def _group(self, group: Group) -> None:
        if group.shared and id(group.items) not in self.forms:
            self.forms[id(group.items)] = (name := f"F{len(self.forms)}"), group.items
            self.canvas.beginForm(name, -self.reach, -self.reach, self.reach, self.reach)
            self.draw(group.items)
            self.canvas.endForm()
        self.canvas.addLiteral(f"q {group.scale:.5f} 0 0 {group.scale:.5f} {group.x * mm:.3f} {-group.y * mm:.3f} cm")
        if group.shared:
            self.canvas.doForm(self.forms[id(group.items)][0])
        else:
            self.draw(group.items)
        self.canvas.addLiteral("Q")

    def _image(self, image: Image) -> None:
        corner = image.x * mm, -(image.y + image.height) * mm
        self.canvas.drawImage(_pixels(image.data, self.colours), *corner, image.width * mm, image.height * mm, "auto")

    def _text(self, text: Text) -> None:
        width, operators = self.typeset(text.text, text.face, text.size)
        back = width * {"left": 0, "centre": 0.5, "right": 1}[text.align]
        cos, sin = math.cos(math.radians(text.turn)), math.sin(math.radians(text.turn))
        turn = f"{cos:.6f} {-sin:.6f} {sin:.6f} {cos:.6f}" if text.turn else "1 0 0 1"
        place = f"{(text.x - back * cos) * mm:.3f} {-(text.y - back * sin) * mm:.3f}"
        colour = _colour_operator(self.theme.colour(text.colour), self.colours, fine=True)
        self.canvas.addLiteral(f"{colour} BT {turn} {place} Tm {operators}")

    def _typeset(self, text: str, face: Face, size: float) -> tuple[float, str]:
        """Its width, and the operators that follow its position."""
        setter = self.canvas.beginText(0, 0)
        self.fonts.write(setter, text, face, size)
        return self.fonts.width(text, face, size), setter.getCode().partition(" Tm ")[2]

    def _shape(self, shape: Path | Circle) -> None:
        pen = shape.pen
        self.canvas.addLiteral(_pen_operators(pen, self.colours, self.theme))
        if isinstance(shape, Circle):
            self.canvas.circle(shape.x * mm, -shape.y * mm, shape.radius * mm, bool(pen.stroke), bool(pen.fill))
            return
        # Written directly: a book has a million points, and the canvas is slow to format them.
        ending = " h" if shape.closed else ""
        for stroke in shape.strokes:
            first, *rest = (f"{x * mm:.3f} {-y * mm:.3f}" for x, y in stroke)
            self.canvas.addLiteral(f"{first} m {' l '.join(rest)} l{ending}")
        self.canvas.addLiteral("B*" if pen.stroke and pen.fill else "S" if pen.stroke else "f*")


@lru_cache(maxsize=4)
def _pixels(data: bytes, colours: Colours) -> ImageReader:
    from PIL import Image as Pillow

    picture = Pillow.open(io.BytesIO(data))
    if colours == "grey":
        return ImageReader(picture.convert("LA").convert("RGBA" if picture.has_transparency_data else "L"))
    return ImageReader(picture.convert("RGBA") if picture.has_transparency_data else io.BytesIO(data))


@lru_cache(maxsize=256)
def _colour_operator(colour: Colour, colours: Colours, fine: bool) -> str:
    """What sets the colour for filling; in capitals, it does so for stroking. `fine` is for type and lines."""
    channels = colour.rgb
    if colours == "grey":
        grey = sum(weight * channel for weight, channel in zip(_LUMINANCE, channels, strict=True))
        if grey > 0.99:
            return "1 g"
        ink = max(_LEAST_INK, min((1 - grey) * _TINT_GAIN, 1 - grey / _TINT_GAIN))
        return "0 g" if fine and grey < _DARK else f"{1 - ink:.3f} g"
    if colours == "cmyk":
        light = max(channels)
        inks = [1 - channel / light if light else 0 for channel in channels]
        return " ".join(f"{ink:.3f}" for ink in colour.cmyk or (*inks, 1 - light)) + " k"
    return " ".join(f"{channel:.3f}" for channel in channels) + " rg"


@lru_cache(maxsize=256)
def _pen_operators(pen: Pen, colours: Colours, theme: Theme) -> str:
    stroke = ""
    if pen.stroke:
        dash = " ".join(f"{length * mm:.2f}" for length in pen.dash)
        colour = _colour_operator(theme.colour(pen.stroke), colours, fine=True).upper()
        stroke = f"{colour} {pen.width * mm:.3f} w 1 J 1 j [{dash}] 0 d"
    return f"{stroke} {_colour_operator(theme.colour(pen.fill), colours, fine=False)}" if pen.fill else stroke
