"""The scoreboard for a room of tables: a row for each, and one for all together."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from foldkit.draw.drawing import ACCENT, GREY, Item, Pen, centred, rectangle
from foldkit.publish.kit.score_sheet import BOX, page_heading
from foldkit.publish.kit.style import Style
from foldkit.publish.pages.layout import Block, stack
from foldkit.reveal.rules import CARDS_A_GAME

_SHARES = (0.1, 0.32, *[0.145] * CARDS_A_GAME, 0.145)  # of the width: the table, its team, each card, the total
_LOWEST_ROW, _HIGHEST_ROW = 11, 24  # mm
_GAP = 4


def scoreboard_pages(style: Style) -> list[list[Item]]:
    edges = list(accumulate((share * style.width for share in _SHARES), initial=0.0))
    head = stack([page_heading(style, "part_scoreboard"), _column_heads(style, edges)], _GAP)
    room, rows = style.height - head.height - 1, style.plan.tables + 1
    a_page = math.ceil(rows / math.ceil(rows / (room // _LOWEST_ROW)))
    height = min(room / a_page, _HIGHEST_ROW * style.zoom)
    blocks = [_row(style, edges, height, table) for table in range(1, style.plan.tables + 1)]
    blocks.append(_room_row(style, edges, height))
    pages = (stack([head, *blocks[start : start + a_page]]) for start in range(0, rows, a_page))
    return [[page.at(style.left, style.top)] for page in pages]


def _column_heads(style: Style, edges: Sequence[float]) -> Block:
    wished = replace(style.body, size=max(style.body.size, 11), face="bold", align="centre")
    columns = [("board_table", 0), ("team", 0), *(("card_number", n + 1) for n in range(CARDS_A_GAME)), ("total", 0)]
    items = []
    for (key, number), (left, right) in zip(columns, pairwise(edges), strict=True):
        label, text = style.label(wished, right - left - 1, key, number=number)
        items.append(label.text((left + right) / 2, wished.baseline, text))
    return Block(wished.pitch + 1, items)


def _row(style: Style, edges: Sequence[float], height: float, table: int) -> Block:
    cells: list[Item] = [rectangle(left, 0, right - left, height, BOX) for left, right in pairwise(edges)]
    return Block(height, [*cells, centred(edges[1] / 2, height / 2, str(table), 18, "bold", GREY)])


def _room_row(style: Style, edges: Sequence[float], height: float) -> Block:
    left = edges[-2]
    label, text = style.label(replace(style.body, size=18, face="bold", align="right"), left - _GAP, "board_room")
    box = rectangle(left, 0, edges[-1] - left, height, Pen(ACCENT, 0.8))
    return Block(height, [label.text(left - _GAP, height / 2 + label.em / 3, text), box])
