"""What the slides of the seating and of the scoreboard share. Lengths are in millimetres."""

import math

from foldkit.publish.kit.slides.layout import (
    SMALLEST_TYPE,
    WIDE_WIDTH,
    headline_type,
)
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack

_TABLES_A_SLIDE = 16


def tables_by_slide(tables: int) -> list[range]:
    """Return the tables' numbers, shared evenly among as few slides as will hold them."""
    slides = math.ceil(tables / _TABLES_A_SLIDE)
    on_each = math.ceil(tables / slides)
    numbers = range(1, tables + 1)
    return [numbers[start : start + on_each] for start in range(0, tables, on_each)]


def room_heading(style: KitStyle, heading_key: str, *keys: str) -> Block:
    """Return the heading of a wide slide, over a sentence or two."""
    heading = style.label(headline_type(style), WIDE_WIDTH, heading_key)
    body = Type(style.fonts, 21, leading=1.2)
    words = body.largest(lambda setting: style.paragraph(setting, *keys, width=WIDE_WIDTH), 19, SMALLEST_TYPE)
    return stack([heading, words])


def table_name_block(style: KitStyle, table: int, size: float, width: float, height: float) -> Block:
    """Return a table's name as large as fits its box, or cut short if even the smallest type is too large."""
    setting = headline_type(style, size).but(leading=1)
    is_alone = style.plan.tables == 1 and not style.plan.teams
    name = style.say("slide_your_team") if is_alone else style.table_name(table)
    block = style.display(setting, name, width, height, SMALLEST_TYPE)
    if block.height <= height:
        return block
    return setting.but(size=SMALLEST_TYPE).line(name, width)
