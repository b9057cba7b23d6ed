"""The embedded fonts: what they can set, and how wide it comes out."""

import hashlib
import io
import unicodedata
from functools import cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from foldkit import limits
from foldkit.errors import FileError, FoldkitError
from foldkit.files.reading import PathName, file_name, read_bytes
from foldkit.render.drawing import POINT, Face
from foldkit.render.typeface import font_file
from foldkit.words import quoted

# Scripts whose letters join, stack or change places. Setting them one by one would misspell them.
_SHAPED = ((0x0900, 0x0DFF), (0x0F00, 0x109F), (0x1100, 0x11FF), (0x1780, 0x18AF), (0xA840, 0xA9DF))


@cache
def _built_in(bold: bool) -> TTFont:
    font = TTFont("FiraSans-Bold" if bold else "FiraSans-Regular", font_file(bold))
    pdfmetrics.registerFont(font)
    return font


def _load(path: PathName) -> TTFont:
    data = read_bytes(path, limits.FONT_BYTES)
    try:
        font = TTFont(f"Own-{hashlib.sha256(data).hexdigest()[:16]}", io.BytesIO(data))
        font.face.makeSubset([0])  # a damaged font may load, and then fail as the PDF is written
    except Exception as error:  # reportlab meets a bad font with whatever its parser trips on
        cause = "its licence forbids embedding" if "embedding" in str(error) else "it is not a whole TrueType font"
        raise FileError(file_name(path), None, f"{cause}. Give a .ttf file; PostScript outlines do not work.") from None
    pdfmetrics.registerFont(font)
    return font


def _has(font: TTFont, character: str) -> bool:
    return bool(font.face.charToGlyph.get(ord(character)))


class Fonts:
    """Fira Sans, and perhaps a user's font, which then sets every character of their text that it has."""

    def __init__(self, own: PathName | None = None) -> None:
        self.regular, self.bold = _built_in(bold=False), _built_in(bold=True)
        self.own = None if own is None else _load(own)

    def runs(self, text: str, face: Face) -> list[tuple[TTFont, str]]:
        usual, own = self.bold if face.endswith("bold") else self.regular, self.own
        if own is None or not face.startswith("own"):
            return [(usual, text)]
        return [(own if has else usual, "".join(run)) for has, run in groupby(text, lambda c: _has(own, c))]

    def width(self, text: str, face: Face, size: float) -> float:
        return sum(float(font.stringWidth(run, size)) for font, run in self.runs(text, face)) * POINT

    def check(self, text: str, what: str) -> None:
        """Refuse text that would print as a black box, a gap or nonsense."""
        for character in text:
            name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
            found = f"{what} {quoted(text)} has the character {quoted(character)} ({name})"
            category = unicodedata.category(character)
            if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
                raise FoldkitError(
                    f"{found}, and foldkit cannot lay out right-to-left text. Write it in another script."
                )
            if any(low <= ord(character) <= high for low, high in _SHAPED):
                raise FoldkitError(f"{found}, whose script foldkit cannot lay out. Write it in another script.")
            if category[0] == "M" or category == "Cf":
                raise FoldkitError(f"{found}, a mark that foldkit cannot lay out. Remove it.")
            if not any(font and _has(font, character) for font in (self.regular, self.own)):
                raise FoldkitError(
                    f"{found}, which the font lacks. Remove it, or give --font a TrueType font that has it."
                )
