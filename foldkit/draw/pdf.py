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
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName
from reportlab.pdfgen.canvas import Canvas

from foldkit.draw.colours import Colour
from foldkit.draw.drawing import ALIGN_SHARES, GREY, INK, POINT, Circle, Face, Group, Image, Item, Path, Pen, Text
from foldkit.draw.font_files import EM
from foldkit.draw.fonts import Fonts
from foldkit.draw.images import flattened, greyed, pixels_of
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf_fonts import PdfFonts
from foldkit.draw.theme import Theme, default_theme
from foldkit.text.directions import without_controls

Colours = Literal["rgb", "grey", "cmyk"]
_LUMINANCE = (0.299, 0.587, 0.114)  # of red, green and blue
_DARK = 0.5  # in grey, type and lines darker than this are solid black: a halftone would fray them
_NEUTRAL = 0.08  # the most by which the channels of a colour differ, if it passes for grey
_LEAST_INK = 0.1  # a paler grey drops out in print
_TINT_GAIN = 1.25  # the other greys are darkened too, so that they still differ from the palest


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
    flatten: bool = False,
    metadata: bool = True,
) -> bytes:
    """Return the pages as a PDF.

    With `spreads`, a viewer shows the pages in pairs, as a bound book falls open. A `bleed`, even of 0, marks where to
    trim. If the theme gives any colour in CMYK, the whole PDF is in CMYK. `flatten` puts each picture on white, for a
    printer who takes no transparency. Without `metadata`, the file says nothing of its title, author or making.
    """
    theme = theme or default_theme()
    if colours != "grey" and theme.is_cmyk:
        colours = "cmyk"
        theme = _with_black_text(theme)
    canvas = _new_canvas(paper, language)
    canvas.setTitle(without_controls(title))
    canvas.setAuthor(author)
    canvas.setSubject(without_controls(subject))
    canvas.setCreator("foldkit" if credited else "")
    canvas.setViewerPreference("PrintScaling", "None")
    if metadata:
        canvas.setViewerPreference("DisplayDocTitle", "true")
    else:
        canvas.drop_metadata()
    if fonts.is_rtl:
        canvas.setViewerPreference("Direction", "R2L")
    if bleed is not None:
        canvas.setBleedBox(_inset_box(paper, 0))
        canvas.setTrimBox(_inset_box(paper, bleed))
    if spreads:
        canvas.setCatalogEntry("PageLayout", PDFName("TwoPageRight"))
    painter = _Painter(canvas, fonts, paper, colours, theme, flatten)
    for number, page in enumerate(pages):
        for index, (depth, name) in enumerate(page.bookmarks):
            key = f"{number}.{index}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(without_controls(name), key, depth)
        canvas.translate(0, paper.height * mm)
        painter.draw(page.items)
        canvas.showPage()
    painter.pdf_fonts.embed(canvas.document)
    return bytes(canvas.document.GetPDFData(canvas))


def _inset_box(paper: PaperSize, inset: float) -> tuple[float, float, float, float]:
    """Return, in points, the box that lies so many millimetres inside the paper's edges."""
    return inset * mm, inset * mm, (paper.width - inset) * mm, (paper.height - inset) * mm


def _with_black_text(theme: Theme) -> Theme:
    """Set the colours of text in black ink alone if they are nearly neutral. A press never aligns its inks exactly."""
    colours = dict(theme.colours)
    for role in (INK, GREY):
        colour = colours[role]
        is_neutral = max(colour.rgb) - min(colour.rgb) < _NEUTRAL
        if is_neutral and not colour.cmyk:
            black = 1 if role == INK else 1 - min(colour.rgb)
            colours[role] = colour._replace(cmyk=(0, 0, 0, black))
    return replace(theme, colours=colours)


class _Canvas(Canvas):
    """A canvas that leaves fonts to us. The methods here are all that reach into reportlab's own workings."""

    def _make_preamble(self) -> None:
        """Start a page with nothing. reportlab would choose Helvetica, and so list a font that is not embedded."""
        self._preamble = ""

    @property
    def document(self) -> Any:
        return vars(self)["_doc"]

    def drop_metadata(self) -> None:
        self.document.info.format = PDFDictionary({}).format


def _new_canvas(paper: PaperSize, language: str) -> _Canvas:
    rl_config.useA85 = 0  # it only makes the file larger and slower
    epoch = os.environ.pop("SOURCE_DATE_EPOCH", None)  # the date is fixed anyway, and a bad one crashes reportlab
    try:
        size = paper.width * mm, paper.height * mm
        return _Canvas(io.BytesIO(), size, invariant=1, pageCompression=1, lang=language)
    finally:
        if epoch is not None:
            os.environ["SOURCE_DATE_EPOCH"] = epoch


class _Painter:
    """Draws items on a canvas. The canvas counts points upwards, while drawings count millimetres downwards."""

    def __init__(
        self, canvas: Canvas, fonts: Fonts, paper: PaperSize, colours: Colours, theme: Theme, flatten: bool
    ) -> None:
        self.canvas = canvas
        self.fonts = fonts
        self.colours = colours
        self.theme = theme
        self.flatten = flatten
        self.pdf_fonts = PdfFonts()
        self.reach = int(max(paper.width, paper.height) * mm)  # of a shared group, on each side of its origin
        self.forms: dict[int, tuple[str, Sequence[Item]]] = {}  # holding the items keeps their id unique
        self.typeset = cache(self._typeset)  # most of a book's texts recur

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
        form = self._form_of(group.items) if group.shared else None
        scale = f"{group.scale:.5f}"
        self.canvas.addLiteral(f"q {scale} 0 0 {scale} {group.x * mm:.3f} {-group.y * mm:.3f} cm")
        if form:
            self.canvas.doForm(form)
        else:
            self.draw(group.items)
        self.canvas.addLiteral("Q")

    def _form_of(self, items: Sequence[Item]) -> str:
        """Return the name of the form that holds the items. A form is a drawing that a PDF stores once."""
        if id(items) not in self.forms:
            name = f"F{len(self.forms)}"
            self.forms[id(items)] = (name, items)
            self.canvas.beginForm(name, -self.reach, -self.reach, self.reach, self.reach)
            self.draw(items)
            self.canvas.endForm()
        name, _ = self.forms[id(items)]
        return name

    def _image(self, image: Image) -> None:
        pixels = _pixels(image._replace(x=0, y=0, width=0, height=0), self.colours, self.flatten)
        bottom = image.y + image.height
        self.canvas.drawImage(pixels, image.x * mm, -bottom * mm, image.width * mm, image.height * mm, mask="auto")

    def _text(self, text: Text) -> None:
        if not text.text:
            return
        width, operators = self.typeset(text.text, text.face, text.size)
        cos = math.cos(math.radians(text.turn))
        sin = math.sin(math.radians(text.turn))
        turn = f"{cos:.6f} {-sin:.6f} {sin:.6f} {cos:.6f}" if text.turn else "1 0 0 1"
        before_anchor = width * ALIGN_SHARES[text.align]
        x = text.x - before_anchor * cos
        y = text.y - before_anchor * sin
        colour = _colour_operator(self.theme.colour(text.colour), self.colours, fine=True)
        self.canvas.addLiteral(f"{colour} BT {turn} {x * mm:.3f} {-y * mm:.3f} Tm {operators} ET")

    def _typeset(self, text: str, face: Face, size: float) -> tuple[float, str]:
        """Return a line's width, and the operators that show it."""
        clusters = self.fonts.clusters(text, face)
        ems = sum(cluster.advance for cluster in clusters) / EM
        return ems * size * POINT, self.pdf_fonts.operators(clusters, size)

    def _shape(self, shape: Path | Circle) -> None:
        pen = shape.pen
        self.canvas.addLiteral(_pen_operators(pen, self.colours, self.theme))
        if isinstance(shape, Circle):
            self.canvas.circle(shape.x * mm, -shape.y * mm, shape.radius * mm, bool(pen.stroke), bool(pen.fill))
            return
        # This is a hot loop. A book has a million points, and the canvas is slow to format them.
        ending = " h" if shape.closed else ""
        for stroke in shape.strokes:
            first, *rest = (f"{x * mm:.3f} {-y * mm:.3f}" for x, y in stroke)
            self.canvas.addLiteral(f"{first} m {' l '.join(rest)} l{ending}")
        if pen.stroke:
            self.canvas.addLiteral("B*" if pen.fill else "S")
        else:
            self.canvas.addLiteral("f*")


@lru_cache(maxsize=4)
def _pixels(image: Image, colours: Colours, flatten: bool) -> ImageReader:
    if colours == "cmyk" and image.inks:
        return ImageReader(io.BytesIO(image.inks))
    if flatten:
        image = flattened(image)
    if colours == "grey":
        image = greyed(image)
    pixels = pixels_of(image)
    if pixels.has_transparency_data:
        return ImageReader(pixels.convert("RGBA"))
    return ImageReader(io.BytesIO(image.data))  # a JPEG goes into the PDF as it is


@lru_cache(maxsize=256)
def _colour_operator(colour: Colour, colours: Colours, fine: bool) -> str:
    """Return the operator that sets the colour for filling. In capitals, it sets the colour for stroking.

    `fine` says that the colour is for type or for a line.
    """
    if colours == "grey":
        return _grey_operator(colour, fine)
    if colours == "cmyk":
        inks = colour.cmyk or _inks_of(colour)
        return " ".join(f"{ink:.3f}" for ink in inks) + " k"
    return " ".join(f"{channel:.3f}" for channel in colour.rgb) + " rg"


def _grey_operator(colour: Colour, fine: bool) -> str:
    grey = sum(weight * channel for weight, channel in zip(_LUMINANCE, colour.rgb, strict=True))
    if grey > 0.99:
        return "1 g"
    if fine and grey < _DARK:
        return "0 g"
    darkened = min((1 - grey) * _TINT_GAIN, 1 - grey / _TINT_GAIN)
    ink = max(_LEAST_INK, darkened)
    return f"{1 - ink:.3f} g"


def _inks_of(colour: Colour) -> tuple[float, ...]:
    """Return the cyan, magenta, yellow and black that make a colour, with as much black as it allows."""
    lightest = max(colour.rgb)
    if not lightest:
        return (0, 0, 0, 1)
    inks = [1 - channel / lightest for channel in colour.rgb]
    return (*inks, 1 - lightest)


@lru_cache(maxsize=256)
def _pen_operators(pen: Pen, colours: Colours, theme: Theme) -> str:
    """Return the operators that make the PDF draw with this pen. Lines have round ends and round corners."""
    operators = ""
    if pen.stroke:
        colour = _colour_operator(theme.colour(pen.stroke), colours, fine=True).upper()
        dash = " ".join(f"{length * mm:.2f}" for length in pen.dash)
        operators = f"{colour} {pen.width * mm:.3f} w 1 J 1 j [{dash}] 0 d"
    if pen.fill:
        operators += " " + _colour_operator(theme.colour(pen.fill), colours, fine=False)
    return operators
