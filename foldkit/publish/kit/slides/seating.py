"""The slides that show everyone where to sit. Lengths are in millimetres."""

import cmath
import math
from collections.abc import Sequence

from foldkit.draw.drawing import Circle, Group, Item, Pen
from foldkit.publish.kit.artwork import emblem
from foldkit.publish.kit.panels import dog_eared
from foldkit.publish.kit.rule_pictures import pawn
from foldkit.publish.kit.rules import team_key
from foldkit.publish.kit.slides.layout import (
    BOX,
    PICTURE_SIDE,
    SMALLEST_TYPE,
    WIDE_WIDTH,
    WORDS_HEIGHT,
    WORDS_WIDTH,
    Slide,
    bookmarked,
    headline_type,
    picture_slide,
    room_under,
    statement,
    wide_slide,
)
from foldkit.publish.kit.slides.room import room_heading, slides_of_tables, table_name_block
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.publish.pages.style import dotted
from foldkit.reveal.rules import LINES_A_CARD

_GAP = 4
_MOST_ROWS = 5
_MOST_PLAYERS_DRAWN = 12


def seating_slides(style: KitStyle) -> list[Slide]:
    """Return the slides that seat the room, with a tile for each table."""
    plan = style.plan
    heading_key = "slide_seat_tables" if plan.tables > 1 else "slide_seat"
    needs_key = "slide_needs_paper" if plan.own_paper else "slide_needs"
    if plan.tables == 1 and not plan.teams:
        heading = style.label(headline_type(style), WORDS_WIDTH, heading_key)
        words = statement(style, [team_key(style), needs_key], WORDS_HEIGHT - heading.height - _GAP)
        slide = picture_slide(style, style.say("slide_welcome"), _one_table(style), stack([heading, words], _GAP), None)
        return bookmarked([slide], style.say(heading_key))

    keys = [team_key(style), needs_key]
    if plan.own_paper and plan.tables > 1:
        keys.append("slide_write_sign")
    head = room_heading(style, heading_key, *keys)

    def draw(tables: range) -> Slide:
        return wide_slide(style, head, _table_tiles(style, tables, room_under(head)))

    return bookmarked(slides_of_tables(style, draw), style.say(heading_key))


def _one_table(style: KitStyle) -> list[Item]:
    """Draw a round table with a sheet on it, and the players round it."""
    middle = PICTURE_SIDE / 2
    items: list[Item] = [
        Circle(middle, middle, 14, Pen("ink", 0.3, "ground")),
        Group(emblem(1, 22, style.suits[0]), middle - 11, middle - 11),
    ]
    players = style.plan.guests or LINES_A_CARD
    players = min(players, _MOST_PLAYERS_DRAWN)
    for seat in range(players):
        place = cmath.rect(20, math.tau * (seat + 0.5) / players)
        colour = style.suits[seat % len(style.suits)].strong
        items += pawn(middle + place.real, middle + place.imag, 3.4, colour)
    return items


def _table_tiles(style: KitStyle, tables: Sequence[int], room: float) -> Block:
    """Return a grid of tiles, one for each of these tables, that fits the room."""
    across = _tiles_across(len(tables))
    down = math.ceil(len(tables) / across)
    width = (WIDE_WIDTH + _GAP) / across - _GAP
    height = min((room + _GAP) / down - _GAP, 0.42 * width, 100)
    tiles = [_table_tile(style, table, width, height) for table in tables]
    return stack(style.rows(tiles, across, width, _GAP, WIDE_WIDTH), _GAP)


def _tiles_across(tables: int) -> int:
    """Return how many tiles stand in a row. A row has as few as it can, since names need the width."""
    if tables == 1:
        return 1
    if tables <= 6:
        return 2
    return max(3, math.ceil(tables / _MOST_ROWS))


def _table_tile(style: KitStyle, table: int, width: float, height: float) -> Block:
    """Return a table's emblem and name, over its number and how many sit there."""
    plan = style.plan
    suit = style.suit_of_table(table)
    padding = 0.08 * height
    side = min(height - 2 * padding, 0.27 * width)
    words_left = side + 2 * padding
    words_width = width - words_left - 0.2 * height

    details = [style.say("table", table=table)] if plan.teams and plan.tables > 1 else []
    if plan.seats:
        details.append(style.say("slide_players", count=plan.seats[table - 1]))
    small = Type(style.fonts, max(SMALLEST_TYPE, 0.35 * height), colour="grey", leading=1.15)
    if small.width(dotted(*details)) > words_width:
        details = details[-1:]
    under_name = small.line(dotted(*details), words_width) if details else Block(0)
    name = table_name_block(style, table, max(22, 0.75 * height), words_width, height - 2 * padding - under_name.height)
    words = stack([name, under_name])

    items = dog_eared(width, height, 0.2 * height, BOX, suit.strong)
    items.append(Group(emblem(table, side, suit), padding, (height - side) / 2, width=side))
    items.append(words.at(words_left, (height - words.height) / 2, words_width))
    return Block(height, style.mirrored(items, width))
