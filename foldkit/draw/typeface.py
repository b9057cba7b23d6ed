"""Typefaces: where their files are, and how much room a picture's text needs."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from foldkit.draw.drawing import POINT

if TYPE_CHECKING:
    from PIL import ImageFont

_REGULAR, _BOLD = 400, 700
_EM = 1000  # pixels: so large that rounding to whole ones does not matter
_SLACK, _BOLD_SLACK = 1.13, 1.26  # how much wider DejaVu Sans is, the widest that is common


class Typeface(NamedTuple):
    family: str
    stand_ins: str  # for a viewer that lacks it, as CSS lists them
    regular: str | None = None  # a user's files; a built-in family comes from its package
    bold: str | None = None

    def file(self, bold: bool) -> str:
        import fontpkg

        own = self.bold if bold else self.regular
        return own or str(fontpkg.path(self.family, weight=_BOLD if bold else _REGULAR))


SANS = Typeface("Fira Sans", "Helvetica, Arial, sans-serif")
SERIF = Typeface("PT Serif", "Georgia, Times, serif")
FAMILIES = {"fira sans": SANS, "sans": SANS, "sans-serif": SANS, "pt serif": SERIF, "serif": SERIF}


def text_room(text: str, size: float, bold: bool = False, typeface: Typeface = SANS) -> float:
    """The millimetres to allow for a line of text, even if a picture's viewer sets it in another font."""
    return sum(_ems(character, bold, typeface) for character in text) * size * POINT


@cache
def _ems(character: str, bold: bool, typeface: Typeface) -> float:
    if unicodedata.east_asian_width(character) in ("W", "F"):
        return 1
    ours, its = (_measuring_font(each, bold).getlength(character) / _EM for each in (SANS, typeface))
    return max(ours * (_BOLD_SLACK if bold else _SLACK), its)


@cache
def _measuring_font(typeface: Typeface, bold: bool) -> "ImageFont.FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(typeface.file(bold), _EM, layout_engine=ImageFont.Layout.BASIC)
