"""The scoreboard that ends the evening. Lengths are in millimetres."""

import math
from collections.abc import Sequence

from foldkit.draw.drawing import Group, Item, rectangle
from foldkit.publish.kit.artwork import emblem
from foldkit.publish.kit.panels import badge
from foldkit.publish.kit.slides.layout import (
    BOX,
    SMALLEST_TYPE,
    WIDE_WIDTH,
    Slide,
    bookmarked,
    headline_type,
    room_under,
    wide_slide,
)
from foldkit.publish.kit.slides.room import room_heading, slides_of_tables, table_name_block
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.reveal.rules import CARDS_A_GAME

_GAP = 4
_ROWS_A_BOARD = 8  # More tables than that stand in two boards, side by side.
_CARD_COLUMN = 0.115  # as a share of a board's width
_TOTAL_COLUMN = 0.16


def scoreboard_slides(style: KitStyle) -> list[Slide]:
    """Return the slides that end the evening, with a row for each table and a box for the whole room's total."""
    several = style.plan.tables > 1
    head = room_heading(style, "part_scoreboard", "slide_totals_tables" if several else "slide_totals")
    last_row = _room_total(style) if several else Block(0)
    room = room_under(head) - last_row.height - _GAP

    def draw(tables: range) -> Slide:
        if len(tables) <= _ROWS_A_BOARD:
            board = _board(style, tables, WIDE_WIDTH, room, rows=len(tables))
        else:
            half = math.ceil(len(tables) / 2)
            width = (WIDE_WIDTH - 2 * _GAP) / 2
            boards = [_board(style, some, width, room, rows=half) for some in (tables[:half], tables[half:])]
            board = style.row(boards, width, 2 * _GAP, WIDE_WIDTH)
        is_last = tables[-1] == style.plan.tables
        return wide_slide(style, head, stack([board, last_row], _GAP) if is_last else board)

    return bookmarked(slides_of_tables(style, draw), style.say("part_scoreboard"))


def _board(style: KitStyle, tables: Sequence[int], width: float, room: float, rows: int) -> Block:
    """Return a scoreboard that has room for this number of `rows` under its column heads."""
    head_height = 11
    row_height = min((room - head_height) / rows, 30)
    box_width = _CARD_COLUMN * width
    total_width = _TOTAL_COLUMN * width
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
    name = table_name_block(style, table, min(2 * height, 34), name_width, height)
    items: list[Item] = [
        rectangle(0, 0, width, height, BOX),
        Group(emblem(table, side, style.suit_of_table(table)), margin, margin, width=side),
        name.at(name_left, (height - name.height) / 2, name_width),
    ]
    return Block(height, items)


def _score_box(style: KitStyle, width: float, height: float, best: int | None, fill: str) -> Block:
    """Return a box for a score, with the highest that it can be if that is known."""
    items: list[Item] = [rectangle(0, 0, width, height, BOX._replace(fill=fill))]
    if best:
        small = Type(style.fonts, SMALLEST_TYPE, colour="grey", align="right")
        items.append(small.text(width - 1, height - 2, f"/{best}"))
    return Block(height, items)


def _room_total(style: KitStyle) -> Block:
    best = style.plan.best_total
    width = _TOTAL_COLUMN * WIDE_WIDTH
    height = 15
    box = _score_box(style, width, height, best * style.plan.tables if best else None, "white")
    right = WIDE_WIDTH - width - _GAP
    setting, label = style.one_line(headline_type(style, 28).but(align="right"), right, "board_room")
    items: list[Item] = [setting.text(right, height / 2 + setting.em / 3, label), box.at(WIDE_WIDTH - width, 0, width)]
    return Block(height, style.mirrored(items, WIDE_WIDTH))
