"""The built-in typeface: where it is, and how much room its text needs."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING

import fontpkg

from foldkit.draw.drawing import POINT

if TYPE_CHECKING:
    from PIL import ImageFont

_REGULAR, _BOLD = 400, 700
_EM = 1000  # pixels: so large that rounding to whole ones does not matter
_SLACK, _BOLD_SLACK = 1.13, 1.26  # how much wider DejaVu Sans is, the widest that is common


def font_file(bold: bool) -> str:
    return str(fontpkg.path("Fira Sans", weight=_BOLD if bold else _REGULAR))


def text_room(text: str, size: float, bold: bool = False) -> float:
    """The millimetres to allow for a line of text, even if a picture's viewer sets it in another sans-serif."""
    return sum(_ems(character, bold) for character in text) * size * POINT


@cache
def _ems(character: str, bold: bool) -> float:
    if unicodedata.east_asian_width(character) in ("W", "F"):
        return 1
    return _measuring_font(bold).getlength(character) / _EM * (_BOLD_SLACK if bold else _SLACK)


@cache
def _measuring_font(bold: bool) -> "ImageFont.FreeTypeFont":
    from PIL import ImageFont

    return ImageFont.truetype(font_file(bold), _EM, layout_engine=ImageFont.Layout.BASIC)
