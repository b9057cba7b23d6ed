"""Pictures that need no page round them, to be written as SVG, PNG or PDF."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from foldkit.draw.drawing import POINT, WHITE, Face, Group, Item, Pen, centred, rectangle
from foldkit.draw.mat_figures import MatView
from foldkit.draw.typeface import SANS, Typeface
from foldkit.shape.geometry.mat import Mat

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts

_SIDE = 80  # mm, of the mat
_MARGIN = 3
_CAPTION_HEIGHT = 7
_LABEL_SIZE = 8  # points
_CAPTION_SIZE = 11
_SLACK = 1.13  # how much wider than our sans a viewer's font may be. DejaVu Sans is the widest that is common.
_BOLD_SLACK = 1.26


class Picture(NamedTuple):
    items: Sequence[Item]
    width: float
    height: float
    title: str
    description: str = ""  # for people who cannot see the picture
    background: str | None = WHITE
    backdrop: Sequence[Item] = ()  # what lies under the items, and is the same in many pictures


def ground(width: float, height: float, background: str | None) -> list[Item]:
    """Return what fills a picture with its background colour, if it has one."""
    if not background:
        return []
    return [rectangle(0, 0, width, height, Pen(None, fill=background))]


def plain_view(mat: Mat) -> MatView:
    """Return the view of a mat whose figures `captioned` takes."""
    return MatView(mat, _SIDE, _LABEL_SIZE)


def captioned(figure: Sequence[Item], caption: str, description: str, typeface: Typeface = SANS) -> Picture:
    """Make a picture of a figure in the plain view, over a line of text."""
    width = _SIDE + 2 * _MARGIN
    height = width + _CAPTION_HEIGHT
    middle = width / 2 + 1.5  # of the grid, which has its labels on the left
    size = fitting_size(caption, _SIDE, _CAPTION_SIZE, typeface)
    words = centred(middle, height - _MARGIN - 3, caption, size, "own")
    return Picture([Group(figure, _MARGIN, _MARGIN), words], width, height, caption, description)


def fitting_size(text: str, width: float, largest: float, typeface: Typeface, bold: bool = False) -> float:
    """Return the type size, up to the largest, at which a line stays within the width."""
    width_at_one_point = text_room(text, 1, bold, typeface) or 1
    return min(largest, width / width_at_one_point)


def text_room(text: str, size: float, bold: bool = False, typeface: Typeface = SANS) -> float:
    """Return the millimetres to allow for a line of text, even if the viewer of an SVG sets it in another font."""
    face: Face = "bold" if bold else "regular"
    slack = _BOLD_SLACK if bold else _SLACK
    # A Chinese character is as wide in any font, so it needs no slack.
    square_characters = sum(unicodedata.east_asian_width(character) in ("W", "F") for character in text)
    in_our_sans = _fonts_in(SANS).width(text, face, size)
    varying = max(in_our_sans - square_characters * size * POINT, 0)
    in_any_sans = in_our_sans + (slack - 1) * varying
    return max(in_any_sans, _fonts_in(typeface).width(text, face, size))


@cache
def _fonts_in(typeface: Typeface) -> "Fonts":
    from foldkit.draw.fonts import Fonts

    return Fonts(typeface=typeface)
