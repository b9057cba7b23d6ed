"""The embedded fonts: what they can set, how wide it comes out, and where its accents go."""

import hashlib
import io
import re
import struct
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.textobject import PDFTextObject

from foldkit import limits
from foldkit.draw.drawing import POINT, Face
from foldkit.draw.typeface import SANS, Typeface
from foldkit.errors import FileError, FoldkitError, option, warn
from foldkit.files.reading import PathName, file_name, read_bytes
from foldkit.words import INVISIBLE, quoted

# Scripts whose letters join, stack or change places. Setting them one by one would misspell them.
_SHAPED = ((0x0900, 0x0DFF), (0x0F00, 0x109F), (0x1100, 0x11FF), (0x1780, 0x18AF), (0xA840, 0xA9DF))
_UNSEEN = re.compile(f"[{INVISIBLE}\u200c\u200d\ufe00-\ufe0f\U000e0000-\U000e01ef]")  # joiners, selectors and tags
_ACCENT = re.compile("[\u0300-\u036f\u0483-\u0487\u1dc0-\u1dff]")
_ABOVE, _BELOW = 230, 220  # Unicode's combining classes
_DOTLESS = {"i": "\u0131", "\u0456": "\u0131", "j": "\u0237", "\u0458": "\u0237"}
_EMOJI = range(0x1F000, 0x1FB00)
_ACCENT_GAP = 0.05  # of an em
_TRY_THESE = "DejaVu Sans works for most alphabets and signs, and WenQuanYi Micro Hei for Chinese, Japanese and Korean."
_NOT_A_FONT = (
    "this is not a whole font with TrueType outlines. Give a .ttf or .ttc file: "
    "web fonts, zip archives, colour emoji and PostScript outlines cannot be embedded."
)


class _Extent(NamedTuple):
    """What a glyph inks, in ems from its origin, with y upwards."""

    left: float
    bottom: float
    right: float
    top: float


class Piece(NamedTuple):
    font: TTFont
    text: str
    x: float  # in ems from the start of the text
    y: float = 0


@cache
def _built_in(typeface: Typeface, bold: bool) -> TTFont:
    font = TTFont(f"{typeface.family.replace(' ', '')}-{'Bold' if bold else 'Regular'}", typeface.file(bold))
    pdfmetrics.registerFont(font)
    return font


@lru_cache(maxsize=4096)
def _box(font: TTFont, character: str) -> _Extent | None:
    """None if the font has no ink for the character, which is so in a colour font even for one that it lists."""
    face: Any = font.face
    glyph = face.charToGlyph.get(ord(character))
    if not glyph or glyph + 1 >= len(face.glyphPos) or face.glyphPos[glyph] == face.glyphPos[glyph + 1]:
        return None
    try:
        edges = struct.unpack(">4h", face.get_chunk(face.get_table_pos("glyf")[0] + face.glyphPos[glyph] + 2, 8))
    except struct.error:
        return None
    return _Extent(*(edge / face.unitsPerEm for edge in edges))


def _has(font: TTFont, character: str) -> bool:
    if character.isspace():
        return bool(font.face.charToGlyph.get(ord(character)))
    return _box(font, character) is not None


@lru_cache(maxsize=16)
def _has_ascii(font: TTFont) -> bool:
    return all(_has(font, chr(code)) for code in range(0x20, 0x7F))


class Fonts:
    """A theme's typeface, and perhaps a font for users' own text. What the first choice lacks is set in the next."""

    def __init__(self, own: PathName | None = None, typeface: Typeface = SANS) -> None:
        self.own = None if own is None else load_font(own)
        self.regular = load_font(typeface.regular) if typeface.regular else _built_in(typeface, False)
        self.bold = load_font(typeface.bold) if typeface.bold else _built_in(typeface, True)
        regular, bold = [self.regular, _built_in(SANS, False)], [self.bold, _built_in(SANS, True)]
        extra = [self.own] if self.own else []
        choices = {"regular": regular + extra, "bold": bold + extra, "own": extra + regular, "own-bold": extra + bold}
        self._choices = {face: list(dict.fromkeys(fonts)) for face, fonts in choices.items()}

    def _can_set(self, character: str) -> bool:
        return any(_has(font, character) for font in self._choices["regular"])

    def _spelt(self, character: str) -> str:
        """An accented letter that no font has is put together from its parts."""
        if self._can_set(character):
            return character
        parts = unicodedata.normalize("NFD", character)
        return parts if all(map(self._can_set, parts)) and all(map(_ACCENT.match, parts[1:])) else character

    def runs(self, text: str, face: Face) -> list[tuple[TTFont, str]]:
        fonts = self._choices[face]
        if text.isascii() and _has_ascii(fonts[0]):
            return [(fonts[0], text)]
        text = "".join(map(self._spelt, _UNSEEN.sub("", text)))
        if len(fonts) == 1:
            return [(fonts[0], text)]
        by_font = groupby(text, lambda character: next((font for font in fonts if _has(font, character)), fonts[-1]))
        return [(font, "".join(run)) for font, run in by_font]

    def width(self, text: str, face: Face, size: float) -> float:
        runs = self.runs(text, face)
        if not text.isascii():
            runs = [(font, _ACCENT.sub("", run)) for font, run in runs]
        return sum(float(font.stringWidth(run, size)) for font, run in runs) * POINT

    def ink(self, text: str, face: Face) -> tuple[float, float]:
        """How far below and above the baseline the text reaches, in ems upwards."""
        boxes = [(piece.y, box) for piece in placed(self.runs(text, face)) if (box := _box(piece.font, piece.text))]
        return min((y + box.bottom for y, box in boxes), default=0), max((y + box.top for y, box in boxes), default=0)

    def write(self, setter: PDFTextObject, text: str, face: Face, size: float) -> None:
        """Set the text from where the setter starts."""
        runs = self.runs(text, face)
        if text.isascii() or not any(_ACCENT.search(run) for _, run in runs):
            for font, run in runs:
                setter.setFont(font.fontName, size)
                setter.textOut(run)
            return
        x = y = 0.0
        for piece in placed(runs):
            setter.setFont(piece.font.fontName, size)
            setter.moveCursor((piece.x - x) * size, (y - piece.y) * size)  # from the last piece's start, y downwards
            setter.textOut(piece.text)
            x, y = piece.x, piece.y

    def check(self, text: str, what: str) -> None:
        """Refuse text that would print as a black box, a gap or nonsense."""
        for character in _UNSEEN.sub("", text).replace("\n", ""):
            if fault := self._fault(character):
                name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
                raise FoldkitError(f"{what} {quoted(text)} has the character {quoted(character)} ({name}), {fault}")

    def _fault(self, character: str) -> str | None:
        category = unicodedata.category(character)
        if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
            return "and foldkit cannot lay out right-to-left text. Write it in another script."
        if any(low <= ord(character) <= high for low, high in _SHAPED):
            return "whose script foldkit cannot lay out. Write it in another script."
        if category == "Cf" or (category[0] == "M" and not _ACCENT.match(character)):
            return "a mark that foldkit cannot lay out. Remove it."
        if not all(map(self._can_set, self._spelt(character))):
            if ord(character) in _EMOJI or (category == "So" and unicodedata.east_asian_width(character) == "W"):
                return "an emoji or a picture that the font lacks. Remove it: colour emoji cannot be printed."
            if self.own:
                return f"which that font lacks too. Remove it, or give {option('font')} another that has it."
            remedy = f"Remove it, or give {option('font')} a TrueType font that has it."
            return f"which the font lacks. {remedy} {_TRY_THESE}"
        return None


def placed(runs: list[tuple[TTFont, str]]) -> Iterator[Piece]:
    """Each character, with each accent centred on its letter and clear of it and of earlier accents.

    reportlab reads none of a font's own rules for this, so it is done by the glyphs' boxes.
    """
    characters = [(font, character) for font, run in runs for character in run]
    x = centre = top = bottom = 0.0
    for index, (font, character) in enumerate(characters):
        if not _ACCENT.match(character):
            accents = takewhile(_ACCENT.match, (each for _, each in characters[index + 1 : index + 3]))
            loses_dot = character in _DOTLESS and _ABOVE in map(unicodedata.combining, accents)
            if loses_dot and _has(font, _DOTLESS[character]):
                character = _DOTLESS[character]
            yield Piece(font, character, x)
            advance = float(font.stringWidth(character, 1))
            letter = _box(font, character) or _Extent(0, 0, advance, 0)
            centre, top, bottom = x + (letter.left + letter.right) / 2, letter.top, letter.bottom
            x += advance
        elif box := _box(font, character):
            start, rise = centre - (box.left + box.right) / 2, 0.0
            if unicodedata.combining(character) == _ABOVE:
                rise = max(0, top + _ACCENT_GAP - box.bottom)
                top = box.top + rise
            elif unicodedata.combining(character) == _BELOW:
                rise = min(0, bottom - _ACCENT_GAP - box.top)
                bottom = box.bottom + rise
            elif unicodedata.combining(character) > _ABOVE:  # it spans two letters
                start = x
            yield Piece(font, character, start, rise)


def load_font(path: PathName) -> TTFont:
    name, data = file_name(path), read_bytes(path, limits.FONT_BYTES)
    digest = hashlib.sha256(data).hexdigest()[:16]
    try:
        font = TTFont(f"Own-{digest}", io.BytesIO(data))
        glyphs = list(font.face.charToGlyph)
        font.face.makeSubset([0, *glyphs[:64], *glyphs[-64:]])  # a damaged font may fail only as the PDF is written
    except Exception as error:  # reportlab meets a bad font with whatever its parser trips on
        cause = "this font's licence forbids embedding. Give another." if "embedding" in str(error) else _NOT_A_FONT
        raise FileError(name, None, f"{cause} {_TRY_THESE}") from None
    if "fvar" in font.face.table:
        warn(f"{name}: this is a variable font, so only its default style is printed. For another, give a static file.")
    font.face.name += f"-{digest[:8]}".encode()  # or reportlab would take it for any other font of the same name
    pdfmetrics.registerFont(font)
    return font
