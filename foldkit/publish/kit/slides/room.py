"""What the slides of the seating and of the scoreboard share. Lengths are in millimetres."""

import math
from collections.abc import Callable

from foldkit.errors import FoldkitError
from foldkit.publish.kit.slides.layout import SMALLEST_TYPE, WIDE_WIDTH, Slide, headline_type
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.words import quoted

_TABLES_A_SLIDE = (16, 12, 8, 6, 4)  # Each is tried in turn, until the names have room.
_ROOMIEST = 2  # tables on a slide. A name that has no room even then is refused.


class _NameTooLong(FoldkitError):
    """A team's name does not fit its box, even in the smallest type."""


def slides_of_tables(style: KitStyle, draw: Callable[[range], Slide]) -> list[Slide]:
    """Return as few slides as show every table's whole name. `draw` makes the slide for some tables' numbers."""
    for most in _TABLES_A_SLIDE:
        try:
            return [draw(tables) for tables in _shared_out(style.plan.tables, most)]
        except _NameTooLong:
            continue
    return [draw(tables) for tables in _shared_out(style.plan.tables, _ROOMIEST)]


def _shared_out(tables: int, most: int) -> list[range]:
    """Return the tables' numbers, shared evenly among as few slides as can be, with no more than `most` on one."""
    slides = math.ceil(tables / most)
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
    """Return a table's name as large as fits its box. If it cannot fit, `slides_of_tables` tries fewer tables."""
    setting = headline_type(style, size).but(leading=1)
    is_alone = style.plan.tables == 1 and not style.plan.teams
    name = style.say("slide_your_team") if is_alone else style.table_name(table)
    block = style.display(setting, name, width, height, SMALLEST_TYPE)
    if style.plan.teams and block.height > height:
        cause = f"the team's name {quoted(name)} does not fit on a slide, even at {SMALLEST_TYPE} pt. Shorten it."
        raise _NameTooLong(cause, option="teams")
    return block
