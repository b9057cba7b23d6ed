"""The slides about the whole room: where everyone sits, and the scoreboard. Lengths are in millimetres."""

import cmath
import math
from collections.abc import Sequence

from foldkit.draw.drawing import Circle, Group, Item, Pen, rectangle
from foldkit.publish.kit.artwork import emblem
from foldkit.publish.kit.panels import badge, dog_eared
from foldkit.publish.kit.rule_pictures import pawn
from foldkit.publish.kit.rules import team_key
from foldkit.publish.kit.slides.layout import (
    MARGIN,
    PICTURE_SIDE,
    SLIDE,
    SMALLEST_TYPE,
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
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.publish.pages.style import dotted
from foldkit.reveal.rules import CARDS_A_GAME, LINES_A_CARD

_WIDTH = SLIDE.width - 2 * MARGIN
_GAP = 4
_TABLES_A_SLIDE = 16
_TILES_ACROSS = {1: 1, 2: 6, 3: 15, 4: _TABLES_A_SLIDE}  # and the most tables for so many tiles in a row
_ROWS_A_BOARD = 8  # More tables than that stand in two boards, side by side.
_MOST_PLAYERS_DRAWN = 12
_BOX = Pen("cover_edge", 0.4, "white")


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

    head = _head(style, heading_key, team_key(style), needs_key)
    slides = []
    for tables in _shared_out(plan.tables):
        slides.append(wide_slide(style, head, _table_tiles(style, tables, room_under(head))))
    return bookmarked(slides, style.say(heading_key))


def scoreboard_slides(style: KitStyle) -> list[Slide]:
    """Return the slides that end the evening, with a row for each table and a box for the whole room's total."""
    several = style.plan.tables > 1
    head = _head(style, "part_scoreboard", "slide_totals_tables" if several else "slide_totals")
    last_row = _room_total(style) if several else Block(0)
    room = room_under(head) - last_row.height - _GAP
    slides = []
    for tables in _shared_out(style.plan.tables):
        if len(tables) <= _ROWS_A_BOARD:
            board = _board(style, tables, _WIDTH, room, rows=len(tables))
        else:
            half = math.ceil(len(tables) / 2)
            width = (_WIDTH - 2 * _GAP) / 2
            boards = [_board(style, some, width, room, rows=half) for some in (tables[:half], tables[half:])]
            board = style.row(boards, width, 2 * _GAP, _WIDTH)
        is_last = tables[-1] == style.plan.tables
        slides.append(wide_slide(style, head, stack([board, last_row], _GAP) if is_last else board))
    return bookmarked(slides, style.say("part_scoreboard"))


def _shared_out(tables: int) -> list[range]:
    """Return the tables' numbers, shared evenly among as few slides as will hold them."""
    slides = math.ceil(tables / _TABLES_A_SLIDE)
    on_each = math.ceil(tables / slides)
    numbers = range(1, tables + 1)
    return [numbers[start : start + on_each] for start in range(0, tables, on_each)]


def _head(style: KitStyle, heading_key: str, *keys: str) -> Block:
    heading = style.label(headline_type(style), _WIDTH, heading_key)
    body = Type(style.fonts, 21, leading=1.2)
    words = body.largest(lambda setting: style.paragraph(setting, *keys, width=_WIDTH), 19, SMALLEST_TYPE)
    return stack([heading, words])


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
    across = next(across for across, most in _TILES_ACROSS.items() if len(tables) <= most)
    down = math.ceil(len(tables) / across)
    width = (_WIDTH + _GAP) / across - _GAP
    height = min((room + _GAP) / down - _GAP, 0.42 * width, 100)
    tiles = [_table_tile(style, table, width, height) for table in tables]
    return stack(style.rows(tiles, across, width, _GAP, _WIDTH), _GAP)


def _table_tile(style: KitStyle, table: int, width: float, height: float) -> Block:
    """Return a table's emblem and name, over its number and how many sit there."""
    plan = style.plan
    suit = style.suit_of_table(table)
    padding = 0.08 * height
    side = min(height - 2 * padding, 0.34 * width)
    words_left = side + 2 * padding
    words_width = width - words_left - 0.2 * height

    details = [style.say("table", table=table)] if plan.teams and plan.tables > 1 else []
    if plan.seats:
        details.append(style.say("slide_players", count=plan.seats[table - 1]))
    small = Type(style.fonts, max(SMALLEST_TYPE, 0.35 * height), colour="grey", leading=1.15)
    if small.width(dotted(*details)) > words_width:
        details = details[-1:]
    under_name = small.line(dotted(*details), words_width) if details else Block(0)
    name = _name(style, table, max(22, 0.75 * height), words_width, height - 2 * padding - under_name.height)
    words = stack([name, under_name])

    items = dog_eared(width, height, 0.2 * height, _BOX, suit.strong)
    items.append(Group(emblem(table, side, suit), padding, (height - side) / 2, width=side))
    items.append(words.at(words_left, (height - words.height) / 2, words_width))
    return Block(height, style.mirrored(items, width))


def _name(style: KitStyle, table: int, size: float, width: float, height: float) -> Block:
    """Return a table's name as large as fits its box, or cut short if even the smallest type is too large."""
    setting = headline_type(style, size).but(leading=1)
    is_alone = style.plan.tables == 1 and not style.plan.teams
    name = style.say("slide_your_team") if is_alone else style.table_name(table)
    block = style.display(setting, name, width, height, SMALLEST_TYPE)
    if block.height <= height:
        return block
    return setting.but(size=SMALLEST_TYPE).line(name, width)


def _board(style: KitStyle, tables: Sequence[int], width: float, room: float, rows: int) -> Block:
    """Return a scoreboard that has room for so many `rows` under its column heads."""
    head_height = 11
    row_height = min((room - head_height) / rows, 30)
    box_width = 0.115 * width
    total_width = 0.16 * width
    name_width = width - CARDS_A_GAME * box_width - total_width

    heads: list[Item] = []
    for index, suit in enumerate(style.suits):
        heads += badge(name_width + (index + 0.5) * box_width, 5, index + 1, 18, suit)
    total = style.label(Type(style.fonts, 18, "bold", align="centre", leading=1.1), total_width, "total")
    heads.append(total.at(width - total_width, 5 - total.height / 2, total_width))

    blocks = [Block(head_height, style.mirrored(heads, width))]
    for table in tables:
        row = list(_name_box(style, table, name_width, row_height).items)
        for index, best in enumerate(style.plan.best_scores):
            box = _score_box(style, box_width, row_height, best, style.suits[index].wash)
            row.append(box.at(name_width + index * box_width, 0, box_width))
        box = _score_box(style, total_width, row_height, style.plan.best_total, "white")
        row.append(box.at(width - total_width, 0, total_width))
        blocks.append(Block(row_height, style.mirrored(row, width)))
    return stack(blocks)


def _name_box(style: KitStyle, table: int, width: float, height: float) -> Block:
    side = 0.84 * height
    margin = (height - side) / 2
    name_left = side + margin + 3
    name_width = width - name_left - 2
    name = _name(style, table, min(2 * height, 34), name_width, height)
    items: list[Item] = [
        rectangle(0, 0, width, height, _BOX),
        Group(emblem(table, side, style.suit_of_table(table)), margin, margin, width=side),
        name.at(name_left, (height - name.height) / 2, name_width),
    ]
    return Block(height, items)


def _score_box(style: KitStyle, width: float, height: float, best: int | None, fill: str) -> Block:
    """Return a box for a score, with the highest that it can be if that is known."""
    items: list[Item] = [rectangle(0, 0, width, height, _BOX._replace(fill=fill))]
    if best:
        small = Type(style.fonts, SMALLEST_TYPE, colour="grey", align="right")
        items.append(small.text(width - 1, height - 2, f"/{best}"))
    return Block(height, items)


def _room_total(style: KitStyle) -> Block:
    best = style.plan.best_total
    width = 0.16 * _WIDTH
    height = 15
    box = _score_box(style, width, height, best * style.plan.tables if best else None, "white")
    right = _WIDTH - width - _GAP
    setting, label = style.one_line(headline_type(style, 28).but(align="right"), right, "board_room")
    items: list[Item] = [setting.text(right, height / 2 + setting.em / 3, label), box.at(_WIDTH - width, 0, width)]
    return Block(height, style.mirrored(items, _WIDTH))
