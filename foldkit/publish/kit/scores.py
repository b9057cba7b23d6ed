"""A table's score sheet, with the fold counters and the gauge, and the scoreboard for a room of tables."""

import math
from dataclasses import replace
from itertools import accumulate, pairwise

from foldkit.draw.drawing import ACCENT, GREY, INK, PALE, RULE, Circle, Item, Pen, centred, line, rectangle
from foldkit.publish.kit.rules import SCORING_STEPS
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME

BOX, WRITING = Pen(INK, 0.35), Pen(GREY, 0.2)
_PADDING = 5
_BOXES_ACROSS = 15.5  # a box of the counter is so much of the width
_LEAST_GAP, _WIDEST_GAP = 2.5, 9
_SHARES = (0.1, 0.32, *[0.145] * CARDS_A_GAME, 0.145)  # of the width: the table, its team, each card, the total
_LOWEST_ROW, _HIGHEST_ROW = 11, 24  # mm
_GAP = 4


def score_page(style: KitStyle) -> Block:
    """Always one page. The steps of scoring are in the rules as well, so they give way if room is short."""
    body = replace(style.body, size=style.body.size * (1 if style.large else 1.05))
    gauge_key = "gauge_short" if style.large else "gauge_text"
    panels = [_card_panel(style, body, number) for number in range(1, CARDS_A_GAME + 1)]
    upper, gauge = [style.heading("part_score"), *panels, _total(style, body)], _gauge(style, body, gauge_key)
    steps = [style.numbered(body, style.width, number, key) for number, key in enumerate(SCORING_STEPS, 1)]
    scoring = stack([body.heading(style.say("scoring"), style.width), *steps], 0.6)
    for blocks in ([*upper, scoring, gauge], [*upper, gauge]):
        gap = (style.height - sum(block.height for block in blocks)) / (len(blocks) - 1)
        if gap >= _LEAST_GAP:
            return stack(blocks, min(gap, _WIDEST_GAP))
    raise style.too_long(gauge_key)


def _blank(style: KitStyle, body: Type, start: float, end: float, y: float, key: str, **values: object) -> list[Item]:
    """A label, and a line to write on."""
    bold, text = style.label(replace(body, face="bold"), 0.7 * (end - start), key, **values)
    return [bold.text(start, y, text), line((start + bold.width(text) + 2, y + 0.6), (end, y + 0.6), WRITING)]


def _card_panel(style: KitStyle, body: Type, number: int) -> Block:
    width, grey = style.width, replace(body, colour=GREY)
    box, right = width / _BOXES_ACROSS, width - _PADDING
    blanks_row = 5 + 0.9 * body.em
    labels_row = blanks_row + 2.5 + body.em
    boxes_top = labels_row + 2
    counter, counter_text = style.label(grey, 0.48 * width, "counter")
    items: list[Item] = [
        *_blank(style, body, _PADDING, 0.5 * width, blanks_row, "card_number", number=number),
        *_blank(style, body, 0.53 * width, right, blanks_row, "first_folder"),
        counter.text(_PADDING, labels_row, counter_text),
    ]
    if len(style.plan.cards) == CARDS_A_GAME:  # so that every table's card 1 is the same
        start = _PADDING + replace(body, face="bold").width(style.say("card_number", number=number)) + 3
        own, name = replace(body, face="own"), style.plan.cards[number - 1].name
        items.append(own.text(start, blanks_row - 0.4, own.clipped(name, 0.5 * width - start)))
    for action in range(ACTIONS):
        x = _PADDING + action * box * 1.12
        items.append(rectangle(x, boxes_top, box, box, BOX))
        items.append(centred(x + box / 2, boxes_top + box / 2, str(action + 1), body.size, colour=GREY))
    wide, pitch = 1.7 * box, 2.4 * box
    for column, (key, sign) in enumerate({"score": "=", "extras": "−", "hits": ""}.items()):
        x = right - wide - column * pitch
        label, text = style.label(replace(grey, align="centre"), pitch - 1, key)
        items += [label.text(x + wide / 2, labels_row, text), rectangle(x, boxes_top, wide, box, BOX)]
        if sign:
            items.append(centred(x - (pitch - wide) / 2, boxes_top + box / 2, sign, 1.4 * body.size, "bold"))
    bottom = boxes_top + box
    if style.plan.has_pars:
        bottom += 2 + body.em
        label, text = style.label(body, width / 2, "made_par")
        items.append(rectangle(_PADDING, bottom - 0.9 * body.em, body.em, body.em, BOX))
        items.append(label.text(_PADDING + 1.5 * body.em, bottom - 0.05 * body.em, text))
    height = bottom + 3.3
    return Block(height, [rectangle(0, 0, width, height, Pen(ACCENT, 0.4)), *items])


def _total(style: KitStyle, body: Type) -> Block:
    """And, where there are several teams, this one's name."""
    box, best = style.width / _BOXES_ACROSS, style.plan.best_total
    x = style.width - _PADDING - 1.7 * box
    bold = replace(body, size=body.size * (1.1 if style.large else 1.4), face="bold", align="right")
    label, text = style.label(bold, 0.3 * style.width, "total_out_of" if best else "total", best=best)
    baseline = 0.55 * box + label.em / 3
    items: list[Item] = [label.text(x - 4, baseline, text), rectangle(x, 0, 1.7 * box, 1.1 * box, Pen(ACCENT, 0.8))]
    if style.plan.tables > 1:
        items += _blank(style, body, _PADDING, x - label.width(text) - 10, baseline, "team")
    return Block(1.1 * box, items)


def _gauge(style: KitStyle, body: Type, key: str) -> Block:
    """A ring whose radius is the tolerance, at its true size."""
    radius = float(style.plan.tolerance)
    x, y = max(17, radius + 4), max(9, radius + 1.5)
    gauge: list[Item] = [
        Circle(x, y, radius, Pen(INK, 0.2, PALE)),
        line((0, y), (2 * x, y), Pen(INK, 0.2)),
        line((x, 1), (x, 2 * y - 1), Pen(RULE, 0.2)),
        *(line((upright, 1), (upright, 2 * y - 1), Pen(INK, 0.2)) for upright in (x - radius, x + radius)),
        Circle(x, y, 0.6 if style.large else 0.35, Pen(None, fill=INK)),
    ]
    left = 2 * x + 6
    width = style.width - left
    heading = body.heading(style.say("gauge"), width, scale=1.1 if style.large else 1.35)
    return beside([Block(2 * y, gauge), stack([heading, style.paragraph(body, width, key)], 1)], left)


def scoreboard_pages(style: KitStyle) -> list[Block]:
    """A row for each table, and one for all together."""
    columns = list(pairwise(accumulate((share * style.width for share in _SHARES), initial=0.0)))
    head = stack([style.heading("part_scoreboard"), _column_heads(style, columns)], _GAP)
    room, rows = style.height - head.height - 1, style.plan.tables + 1
    a_page = math.ceil(rows / math.ceil(rows / (room // _LOWEST_ROW)))
    height = min(room / a_page, _HIGHEST_ROW * style.zoom)
    cells = [rectangle(left, 0, right - left, height, BOX) for left, right in columns]
    numbers = (centred(columns[0][1] / 2, height / 2, str(table), 18, "bold", GREY) for table in range(1, rows))
    blocks = [Block(height, [*cells, number]) for number in numbers]
    right = columns[-1][0] - _GAP
    label, text = style.label(Type(style.fonts, 18, "bold", align="right"), right, "board_room")
    total = cells[-1]._replace(pen=Pen(ACCENT, 0.8))
    blocks.append(Block(height, [label.text(right, height / 2 + label.em / 3, text), total]))
    return [stack([head, *blocks[start : start + a_page]]) for start in range(0, rows, a_page)]


def _column_heads(style: KitStyle, columns: list[tuple[float, float]]) -> Block:
    wished = replace(style.body, size=max(style.body.size, 11), face="bold", align="centre")
    keys = [("board_table", 0), ("team", 0), *(("card_number", n + 1) for n in range(CARDS_A_GAME)), ("total", 0)]
    items = []
    for (key, number), (left, right) in zip(keys, columns, strict=True):
        label, text = style.label(wished, right - left - 1, key, number=number)
        items.append(label.text((left + right) / 2, wished.baseline, text))
    return Block(wished.pitch + 1, items)
