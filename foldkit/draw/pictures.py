"""Pictures that need no page round them, to be written as SVG, PNG or PDF."""

from collections.abc import Sequence
from typing import NamedTuple

from foldkit.draw.drawing import WHITE, Group, Item, Pen, centred, rectangle
from foldkit.draw.mat_figures import MatView
from foldkit.draw.typeface import SANS, Typeface, text_room
from foldkit.shape.geometry.mat import Mat

_SIDE, _MARGIN, _CAPTION = 80, 3, 7
_LABEL_SIZE, _CAPTION_SIZE = 8, 11


class Picture(NamedTuple):
    items: Sequence[Item]
    width: float
    height: float
    title: str
    description: str = ""  # for people who cannot see it
    background: str | None = WHITE
    backdrop: Sequence[Item] = ()  # under the items, and the same in many pictures


def ground(width: float, height: float, background: str | None) -> list[Item]:
    return [rectangle(0, 0, width, height, Pen(None, fill=background))] if background else []


def plain_view(mat: Mat) -> MatView:
    return MatView(mat, _SIDE, _LABEL_SIZE)


def captioned(figure: Sequence[Item], caption: str, description: str, typeface: Typeface = SANS) -> Picture:
    """A figure in the plain view, over a line of text."""
    width, height = _SIDE + 2 * _MARGIN, _SIDE + 2 * _MARGIN + _CAPTION
    size = fitting_size(caption, _SIDE, _CAPTION_SIZE, typeface)
    words = centred(width / 2 + 1.5, height - _MARGIN - 3, caption, size, "own")
    return Picture([Group(figure, _MARGIN, _MARGIN), words], width, height, caption, description)


def fitting_size(text: str, width: float, largest: float, typeface: Typeface, bold: bool = False) -> float:
    """The type size, up to the largest, at which a line stays within the width."""
    return min(largest, width / (text_room(text, 1, bold, typeface) or 1))
