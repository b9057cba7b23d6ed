"""Panels, tags and badges. Like a sheet that has had its first fold, a panel has one corner turned down."""

import math
from collections.abc import Sequence

from foldkit.draw.drawing import POINT, XY, Circle, Item, Path, Pen, centred
from foldkit.publish.kit.suits import PLAIN_SUIT, Suit
from foldkit.publish.pages.layout import Block, Type, tiled
from foldkit.reveal.marks import Line

_TAG_WIDTH = 3.7  # ems, with the gap after it
_TAG_HEIGHT = 1.55
_TAGS_ACROSS = (2, 1, 3, 4)  # The first of these is used if several give type of one size.


def cut_corner(x: float, y: float, width: float, height: float, corner: float) -> list[XY]:
    """Return the outline of a rectangle that lacks its top right corner."""
    right = x + width
    return [(x, y), (right - corner, y), (right, y + corner), (right, y + height), (x, y + height)]


def dog_ear(right: float, top: float, corner: float, pen: Pen) -> Path:
    """Draw the turned-down corner that goes with such an outline."""
    left = right - corner
    return Path([[(left, top), (right, top + corner), (left, top + corner)]], pen, closed=True)


def dog_eared(width: float, height: float, corner: float, pen: Pen, back: str) -> list[Item]:
    """Draw a sheet from (0, 0) whose top right corner is turned down, and shows the colour of its `back`."""
    sheet = Path([cut_corner(0, 0, width, height, corner)], pen, closed=True)
    return [sheet, dog_ear(width, 0, corner, pen._replace(fill=back))]


def panel(block: Block, width: float, padding: float, suit: Suit) -> Block:
    """Return the block on a pale panel. The turned-down corner keeps clear of the block."""
    height = block.height + 2 * padding
    ground = dog_eared(width, height, 1.3 * padding, suit.ground, suit.strong)
    return Block(height, [*ground, block.at(padding, padding)])


def equal_panels(blocks: Sequence[Block], width: float, padding: float, suits: Sequence[Suit]) -> list[Block]:
    """Return each block on a panel, all as high as the highest. The suits take turns."""
    height = max((block.height for block in blocks), default=0)
    panels = []
    for index, block in enumerate(blocks):
        panels.append(panel(Block(height, block.items), width, padding, suits[index % len(suits)]))
    return panels


def badge(x: float, y: float, number: int, size: float, suit: Suit) -> list[Item]:
    """Draw a number on a disc whose middle is (x, y). The disc is `badge_radius` of the number's size."""
    disc = Circle(x, y, badge_radius(size), Pen("ink" if suit == PLAIN_SUIT else None, fill=suit.facets[0]))
    return [disc, centred(x, y, str(number), size, "bold")]


def badge_radius(size: float) -> float:
    return 0.72 * size * POINT


def line_tags(lines: Sequence[Line], setting: Type, width: float, height: float, pen: Pen) -> Block:
    """Return the names of a card's lines, each on a tag, in the rows and columns that let them be largest.

    Their type is no larger than the `setting`.
    """

    def size_with(columns: int) -> float:
        rows = math.ceil(len(lines) / columns)
        em = min(width / columns / _TAG_WIDTH, height / rows / _TAG_HEIGHT)
        return min(em / POINT, setting.size)

    choices = [columns for columns in _TAGS_ACROSS if columns <= len(lines)]
    columns = max(choices, key=size_with)
    size = size_with(columns)
    em = size * POINT
    gap = 0.22 * em
    pitch = min((width + gap) / columns, 1.5 * _TAG_WIDTH * em)
    drop = _TAG_HEIGHT * em
    tag = Path([cut_corner(0, 0, pitch - gap, drop - gap, 0.4 * em)], pen, closed=True)
    tags: list[list[Item]] = []
    for line in lines:
        tags.append([tag, centred((pitch - gap) / 2, (drop - gap) / 2, str(line), size, "bold")])
    rows = math.ceil(len(lines) / columns)
    return Block(rows * drop - gap, tiled(tags, columns, pitch, drop))
