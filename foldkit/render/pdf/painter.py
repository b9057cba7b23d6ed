"""Turns pages of drawing items into the bytes of a PDF."""

import io
import os
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from foldkit.render.drawing import Circle, Group, Item, Path, Pen, Text
from foldkit.render.papers import PaperSize
from foldkit.render.pdf.fonts import Fonts


class Page(NamedTuple):
    items: Sequence[Item]
    bookmarks: Sequence[tuple[int, str]] = ()  # each with its depth in the outline


def paint(pages: Iterable[Page], paper: PaperSize, fonts: Fonts, title: str, language: str = "en") -> bytes:
    canvas = _new_canvas(paper, fonts, language)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("Print at 100%, single-sided")
    canvas.setCreator("foldkit")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    painter = _Painter(canvas, fonts, paper)
    for number, page in enumerate(pages):
        for index, (depth, name) in enumerate(page.bookmarks):
            canvas.bookmarkPage(key := f"{number}.{index}")
            canvas.addOutlineEntry(name, key, depth)
        canvas.translate(0, paper.height * mm)
        painter.draw(page.items)
        canvas.showPage()
    return bytes(canvas.getpdfdata())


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

    def __init__(self, canvas: Canvas, fonts: Fonts, paper: PaperSize) -> None:
        self.canvas, self.fonts, self.reach = canvas, fonts, int(paper.height * mm)
        self.forms: dict[int, tuple[str, Sequence[Item]]] = {}  # holding the items keeps their id unique

    def draw(self, items: Sequence[Item]) -> None:
        for item in items:
            if isinstance(item, Group):
                self._group(item)
            elif isinstance(item, Text):
                self._text(item)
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

    def _text(self, text: Text) -> None:
        share = {"left": 0, "centre": 0.5, "right": 1}[text.align]
        x = text.x - (share and share * self.fonts.width(text.text, text.face, text.size))
        setter = self.canvas.beginText(x * mm, -text.y * mm)
        for font, run in self.fonts.runs(text.text, text.face):
            setter.setFont(font.fontName, text.size)
            setter.textOut(run)
        self.canvas.addLiteral(f"{_rgb(text.colour)} rg")
        self.canvas.drawText(setter)

    def _shape(self, shape: Path | Circle) -> None:
        pen = shape.pen
        self.canvas.addLiteral(_pen_operators(pen))
        if isinstance(shape, Circle):
            self.canvas.circle(shape.x * mm, -shape.y * mm, shape.radius * mm, bool(pen.stroke), bool(pen.fill))
            return
        # Written directly: a book has a million points, and the canvas is slow to format them.
        for stroke in shape.strokes:
            first, *rest = (f"{x * mm:.3f} {-y * mm:.3f}" for x, y in stroke)
            self.canvas.addLiteral(f"{first} m {' l '.join(rest)} l{' h' * shape.closed}")
        self.canvas.addLiteral("B*" if pen.stroke and pen.fill else "S" if pen.stroke else "f*")


def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


def _pen_operators(pen: Pen) -> str:
    dash = " ".join(f"{length * mm:.2f}" for length in pen.dash)
    stroke = f"{_rgb(pen.stroke)} RG {pen.width * mm:.3f} w 1 J 1 j [{dash}] 0 d" if pen.stroke else ""
    return f"{stroke} {_rgb(pen.fill)} rg" if pen.fill else stroke
