"""A table's score sheet, with the fold counters and the gauge, and the scoreboard for a room of tables."""

import math
from dataclasses import replace
from itertools import accumulate, pairwise, repeat

from foldkit.draw.drawing import ACCENT, GREY, INK, PALE, RULE, Circle, Item, Pen, centred, line, rectangle
from foldkit.publish.kit.host import card_tiles
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, beside, fill, stack
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME

_BOX, _WRITING = Pen(INK, 0.35), Pen(GREY, 0.2)
_SCORING = ("scoring_open", "scoring_hits", "scoring_extras", "scoring_subtract")
_PADDING, _LARGEST_RING = 5, 20
_BOXES_ACROSS = 15.5  # a box of the counter is so much of the width
_LEAST_GAP, _WIDEST_GAP = 2.5, 9
_SHARES = (0.12, 0.3, *[0.145] * CARDS_A_GAME, 0.145)  # of the width: the table, its team, each card, the total
_LOWEST_ROW, _HIGHEST_ROW = 11, 24  # mm
_GAP = 4


def score_pages(style: KitStyle) -> list[Block]:
    """The steps of scoring are in the rules as well, so they give way if that keeps it to one page."""
    body = replace(style.body, size=style.body.size * (1 if style.large else 1.05))
    panels = [_card_panel(style, body, number) for number in range(1, CARDS_A_GAME + 1)]
    upper, gauge = [style.heading("part_score"), *panels, _total(style, body)], _gauge(style, body)
    steps = [style.numbered(body, style.width, *step) for step in enumerate(filter(style.has, _SCORING), 1)]
    scoring = stack([style.subheading(body, style.width, "scoring"), *steps], 0.6)
    for blocks in ([*upper, scoring, gauge], [*upper, gauge]):
        gap = (style.height - sum(block.height for block in blocks)) / (len(blocks) - 1)
        if gap >= _LEAST_GAP:
            return [stack(blocks, min(gap, _WIDEST_GAP))]
    return list(fill([*upper, gauge, scoring], repeat(style.height), _LEAST_GAP))


def _blank(style: KitStyle, body: Type, start: float, end: float, y: float, key: str, **values: object) -> list[Item]:
    """A label, and a line to write on."""
    bold, text = style.label(replace(body, face="bold"), 0.8 * (end - start), key, **values)
    return [bold.text(start, y, text), line((start + bold.width(text) + 2, y + 0.6), (end, y + 0.6), _WRITING)]


def _card_panel(style: KitStyle, body: Type, number: int) -> Block:
    width, grey = style.width, replace(body, colour=GREY, leading=1.2)
    box, right = width / _BOXES_ACROSS, width - _PADDING
    blanks_row = 5 + 0.9 * body.em
    wide, pitch = 1.7 * box, 2.4 * box
    lefts = {key: right - wide - column * pitch for column, key in enumerate(("score", "extras", "hits"))}
    labels: list[tuple[float, Block]] = [(_PADDING, style.short(grey, 0.48 * width, "counter"))]
    for key, x in lefts.items():
        labels.append((x - (pitch - 1 - wide) / 2, style.short(replace(grey, align="centre"), pitch - 1, key)))
    boxes_top = blanks_row + 3.3 + max(label.height for _, label in labels)
    items: list[Item] = [
        *_blank(style, body, _PADDING, 0.5 * width, blanks_row, "card_number", number=number),
        *_blank(style, body, 0.53 * width, right, blanks_row, "first_folder"),
        *(label.at(x, boxes_top - 0.9 - label.height) for x, label in labels),
    ]
    if len(style.plan.cards) == CARDS_A_GAME:  # so that every table's card 1 is the same
        start = _PADDING + replace(body, face="bold").width(style.say("card_number", number=number)) + 3
        own, name = replace(body, face="own"), style.plan.cards[number - 1].name
        items.append(own.text(start, blanks_row - 0.4, own.clipped(name, 0.5 * width - start)))
    for action in range(ACTIONS):
        x = _PADDING + action * box * 1.12
        items.append(rectangle(x, boxes_top, box, box, _BOX))
        items.append(centred(x + box / 2, boxes_top + box / 2, str(action + 1), body.size, colour=GREY))
    items += [rectangle(x, boxes_top, wide, box, _BOX) for x in lefts.values()]
    for key, sign in {"extras": "−", "score": "="}.items():
        items.append(centred(lefts[key] - (pitch - wide) / 2, boxes_top + box / 2, sign, 1.4 * body.size, "bold"))
    bottom = boxes_top + box
    if style.plan.has_pars:
        bottom += 2 + body.em
        label, text = style.label(body, width / 2, "made_par")
        items.append(rectangle(_PADDING, bottom - 0.9 * body.em, body.em, body.em, _BOX))
        items.append(label.text(_PADDING + 1.5 * body.em, bottom - 0.05 * body.em, text))
    height = bottom + 3.3
    return Block(height, [rectangle(0, 0, width, height, Pen(ACCENT, 0.4)), *items])


def _total(style: KitStyle, body: Type) -> Block:
    """And, where there are several teams, this one's name."""
    box, best = style.width / _BOXES_ACROSS, style.plan.best_total
    x = style.width - _PADDING - 1.7 * box
    bold = replace(body, size=body.size * (1.1 if style.large else 1.4), face="bold", align="right")
    label, text = style.label(bold, 0.33 * style.width, "total_out_of" if best else "total", best=best)
    baseline = 0.55 * box + label.em / 3
    items: list[Item] = [label.text(x - 4, baseline, text), rectangle(x, 0, 1.7 * box, 1.1 * box, Pen(ACCENT, 0.8))]
    if style.plan.tables > 1:
        items += _blank(style, body, _PADDING, x - label.width(text) - 10, baseline, "team")
    return Block(1.1 * box, items)


def _gauge(style: KitStyle, body: Type) -> Block:
    """A ring whose radius is the tolerance, at its true size."""
    radius = float(style.plan.tolerance)
    if radius > _LARGEST_RING:
        return stack([style.subheading(body, style.width, "gauge"), style.paragraph(body, style.width, "gauge_ruler")])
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
    words = style.paragraph(body, width, "gauge_short" if style.large else "gauge_text")
    heading = style.subheading(body, width, "gauge", 1.1 if style.large else 1.35)
    return beside([Block(2 * y, gauge), stack([heading, words], 1)], left)


def scoreboard_pages(style: KitStyle) -> list[Block]:
    """A row for each table, and one for all together. Where the cards are known, each box shows its highest score."""
    plan, width = style.plan, style.width
    columns = list(pairwise(accumulate((share * width for share in _SHARES), initial=0.0)))
    tiles = [card_tiles(style, width)] if plan.dealt or len(plan.cards) <= CARDS_A_GAME else []
    tiles = [each for each in tiles if each.height < 0.6 * style.height]
    head = stack([style.heading("part_scoreboard"), *tiles, _column_heads(style, columns)], _GAP)
    room, rows = style.height - head.height - 1, plan.tables + 1
    a_page = math.ceil(rows / math.ceil(rows / max(room // _LOWEST_ROW, 1)))
    height = min(room / a_page, _HIGHEST_ROW * style.zoom)
    best = replace(style.small, align="right")

    def out_of(right: float, score: int | None) -> list[Item]:
        return [best.text(right - 1.5, height - 2, f"/{score}")] if score else []

    cells: list[Item] = [rectangle(left, 0, right - left, height, Pen(ACCENT, 0.3)) for left, right in columns[1:]]
    if len(plan.cards) <= CARDS_A_GAME:
        cells += [item for n, card in enumerate(plan.cards) for item in out_of(columns[2 + n][1], len(card.lines))]
    cells += [rectangle(0, 0, columns[0][1], height, Pen(ACCENT, 0.3, PALE)), *out_of(width, plan.best_total)]
    numbers = (centred(columns[0][1] / 2, height / 2, str(table), 20, "bold", ACCENT) for table in range(1, rows))
    blocks = [Block(height, [*cells, number]) for number in numbers]
    left = columns[-1][0]
    label, text = style.label(Type(style.fonts, 20, "bold", ACCENT, "right"), left - _GAP, "board_room")
    total: list[Item] = [rectangle(left, 0, width - left, height, Pen(ACCENT, 0.8, PALE))]
    total += out_of(width, plan.best_total and plan.best_total * plan.tables)
    blocks.append(Block(height, [label.text(left - _GAP, height / 2 + label.em / 3, text), *total]))
    return [stack([head, *blocks[start : start + a_page]]) for start in range(0, rows, a_page)]


def _column_heads(style: KitStyle, columns: list[tuple[float, float]]) -> Block:
    wished = Type(style.fonts, max(style.body.size, 11), "bold", "on_band", "centre", leading=1.1)
    keys = [("board_table", 0), ("team", 0), *(("card_number", n + 1) for n in range(CARDS_A_GAME)), ("total", 0)]
    heads = [
        (left + 0.5, style.short(wished, right - left - 1, key, number=number))
        for (key, number), (left, right) in zip(keys, columns, strict=True)
    ]
    height = max(head.height for _, head in heads) + _GAP
    band = rectangle(0, 0, style.width, height, Pen(ACCENT, 0.3, "band"))
    return Block(height, [band, *(head.at(left, (height - head.height) / 2) for left, head in heads)])
