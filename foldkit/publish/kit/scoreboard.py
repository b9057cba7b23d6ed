"""The room's scoreboard: a row for each table, and one for all of them together. Lengths are in millimetres."""

import math
from typing import NamedTuple

from foldkit.draw.drawing import Group, Item, Pen, centred, rectangle
from foldkit.publish.kit.artwork import emblem
from foldkit.publish.kit.card_tiles import card_tiles
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.reveal.rules import CARDS_A_GAME

_LOWEST_ROW = 11
_HIGHEST_ROW = 24
_GAP = 4
_PADDING = 1.5
_SMALLEST_NAME = 9  # points


class _Column(NamedTuple):
    left: float
    width: float

    @property
    def right(self) -> float:
        return self.left + self.width


class _Columns(NamedTuple):
    table: _Column
    team: _Column
    cards: list[_Column]
    total: _Column


def scoreboard_pages(style: KitStyle) -> list[Block]:
    """Return the scoreboard, with its rows shared evenly among as few pages as will hold them."""
    columns = _columns(style.width)
    head = _head(style, columns)
    room = style.height - head.height - 1
    row_count = style.plan.tables + 1
    lowest = _lowest_row(style, columns.team)
    most_a_page = max(room // lowest, 1)
    page_count = math.ceil(row_count / most_a_page)
    rows_a_page = math.ceil(row_count / page_count)
    height = min(room / rows_a_page, max(_HIGHEST_ROW * style.zoom, lowest))

    rows = [_table_row(style, columns, table, height) for table in range(1, style.plan.tables + 1)]
    rows.append(_room_row(style, columns.total, height))
    pages = []
    for start in range(0, row_count, rows_a_page):
        pages.append(stack([head, *rows[start : start + rows_a_page]]))
    return pages


def _lowest_row(style: KitStyle, team_column: _Column) -> float:
    """Return the least height of a row at which every team's whole name fits."""
    smallest = _name_type(style).but(size=max(_SMALLEST_NAME, style.floor))
    width = team_column.width - _emblem_room(style) - 2 * _PADDING
    heights = [smallest.paragraph(team, width).height + 1 for team in style.plan.teams]
    return max([_LOWEST_ROW, *heights])


def _name_type(style: KitStyle) -> Type:
    return Type(style.fonts, max(15 * style.zoom, style.floor), "own-bold", leading=1.1)


def _emblem_room(style: KitStyle) -> float:
    """Return the width that is kept for an emblem. Large print needs all the room for the name."""
    return 0 if style.large else 16 * style.zoom


def _columns(width: float) -> _Columns:
    table = _Column(0, 0.12 * width)
    team = _Column(table.right, 0.3 * width)
    score_width = 0.145 * width
    cards = [_Column(team.right + index * score_width, score_width) for index in range(CARDS_A_GAME)]
    total = _Column(cards[-1].right, score_width)
    return _Columns(table, team, cards, total)


def _head(style: KitStyle, columns: _Columns) -> Block:
    """Return what is above the rows on each page: the heading, the cards if all play the same, and column heads."""
    blocks = [style.heading("part_scoreboard")]
    if style.plan.dealt or not style.plan.has_cards_to_choose:
        tiles = card_tiles(style, style.width)
        if tiles.height < 0.6 * style.height:
            blocks.append(tiles)
    blocks.append(_column_heads(style, columns))
    return stack(blocks, _GAP)


def _column_heads(style: KitStyle, columns: _Columns) -> Block:
    bold = Type(style.fonts, max(style.body.size, 11), "bold", "on_band", "centre", leading=1.1)

    def head(column: _Column, key: str, **values: object) -> tuple[_Column, Block]:
        return column, style.label(bold, column.width - 1, key, **values)

    heads = [head(columns.table, "board_table"), head(columns.team, "team")]
    for number, column in enumerate(columns.cards, 1):
        heads.append(head(column, "card_number", number=number))
    heads.append(head(columns.total, "total"))

    height = max(label.height for _, label in heads) + _GAP
    items: list[Item] = [rectangle(0, 0, style.width, height, Pen("accent", 0.3, "band"))]
    for column, label in heads:
        items.append(label.at(column.left + 0.5, (height - label.height) / 2, column.width - 1))
    return Block(height, style.mirrored(items, style.width))


def _table_row(style: KitStyle, columns: _Columns, table: int, height: float) -> Block:
    """Return one table's row. Where the cards are known, each box shows its highest score."""
    items: list[Item] = []
    for column in (columns.table, columns.team, *columns.cards, columns.total):
        items.append(rectangle(column.left, 0, column.width, height, Pen("accent", 0.3)))
    items.append(centred(columns.table.width / 2, height / 2, str(table), 20, "bold", "accent"))
    if style.plan.teams:
        items += _team(style, table, columns.team, height)
    for column, best in zip(columns.cards, style.plan.best_scores, strict=True):
        items += _out_of(style, column, height, best)
    items += _out_of(style, columns.total, height, style.plan.best_total)
    return Block(height, style.mirrored(items, style.width))


def _team(style: KitStyle, table: int, column: _Column, height: float) -> list[Item]:
    """Return the team's emblem and its name."""
    items: list[Item] = []
    left = column.left + _PADDING
    if _emblem_room(style):
        side = min(height, _emblem_room(style)) - 2
        items.append(Group(emblem(table, side, style.suit_of_table(table)), left, (height - side) / 2, width=side))
        left += side + 2
    width = column.right - left - _PADDING
    floor = max(_SMALLEST_NAME, style.floor)
    name = style.display(_name_type(style), style.plan.team(table), width, height - 1, floor)
    return [*items, name.at(left, (height - name.height) / 2, width)]


def _room_row(style: KitStyle, total: _Column, height: float) -> Block:
    """Return the last row, with one box for the whole room's total."""
    right = total.left - _GAP
    bold, label = style.one_line(Type(style.fonts, 20, "bold", "accent", "right"), right, "board_room")
    items: list[Item] = [
        bold.text(right, height / 2 + bold.em / 3, label),
        rectangle(total.left, 0, total.width, height, Pen("accent", 0.8, "pale")),
    ]
    if style.plan.best_total:
        items += _out_of(style, total, height, style.plan.best_total * style.plan.tables)
    return Block(height, style.mirrored(items, style.width))


def _out_of(style: KitStyle, column: _Column, height: float, best: int | None) -> list[Item]:
    """Return the highest score, as in '/12', in the corner of a box, or nothing if that is not known."""
    if not best:
        return []
    return [style.small.but(align="right").text(column.right - 1.5, height - 2, f"/{best}")]
