"""The pages that run a party: the title and the checklists, the host's running order, and where scores are written."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from foldkit.draw.drawing import Circle, Group, Item, Pen, centred, line, rectangle
from foldkit.draw.square_figures import creased
from foldkit.publish.kit.style import KitStyle, panel_rows
from foldkit.publish.pages.layout import Block, Type, beside, rows_of, stack
from foldkit.reveal.marks import parse_line
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME, LINES_A_CARD

_EMBLEMS = ("T2-B2 L2-R2 TL-BR TR-BL", "T2-R2 R2-B2 B2-L2 L2-T2", "TL-B1 B1-T2 T2-B3 B3-TR")
_PADDING = 4
_BOX, _WRITING = Pen("ink", 0.35), Pen("grey", 0.2)
_SCORING = ("scoring_open", "scoring_hits", "scoring_extras", "scoring_subtract")
_INSET, _LARGEST_RING = 5, 20
_BOXES_ACROSS = 15.5  # a box of the counter is so much of the width
_LEAST_GAP, _WIDEST_GAP = 2.5, 9
_SHARES = (0.12, 0.3, *[0.145] * CARDS_A_GAME, 0.145)  # of the width: the table, its team, each card, the total
_LOWEST_ROW, _HIGHEST_ROW = 11, 24  # mm
_GAP = 4


def emblems(side: float) -> list[list[Item]]:
    return [creased((parse_line(line).segment for line in lines.split()), side) for lines in _EMBLEMS]


def masthead(style: KitStyle, tagline: str = "") -> Block:
    """The logo, if there is one, takes the place of the emblems."""
    plan, body, side = style.plan, style.body, 18.6 * style.zoom
    left = style.width - 3.3 * side
    art = plan.theme.logo_in(left + side, 1, 2.3 * side, side, "right")
    if not art and not style.large:
        art = [Group(emblem, left + 1.15 * side * n, 1) for n, emblem in enumerate(emblems(side))]
    width = left + side * bool(plan.theme.logo) - _PADDING if art else style.width
    big = body.but(size=34 if style.large else 3.4 * body.size, face="bold", leading=1.1)
    big, game_title = style.label(big, width, "game_title")
    blocks = [big.lines([game_title], width)]
    if plan.title:
        size = body.size * (1.6 if body.width(plan.title) * 1.6 < width else 1.2)
        own = body.but(size=size, face="own-bold", colour="accent", leading=1.2)
        blocks.append(own.paragraph(plan.title, width))
    usual = "tagline_expert" if plan.expert else "tagline" if plan.four_lines else "tagline_free"
    words = body.but(size=max(12 * style.zoom, body.size)) if tagline else body.but(colour="grey")
    blocks += [
        style.paragraph(words, tagline or usual, width=width),
        style.paragraph(style.small, "credit", width=width),
    ]
    block = stack(blocks, 1)
    return Block(max(block.height, side + 1), [*block.items, *art])


def table_checklist(style: KitStyle, places: Mapping[str, str]) -> Block:
    """`places` says where each part is, if this kit has it. With one table, its checklist is the host's too."""
    plan, say = style.plan, style.say
    cards, squares, score = (places.get(part, say("printed_apart")) for part in ("cards", "squares", "score"))
    jobs = {
        "cut": [
            say("cut_cards" if len(plan.cards) > 1 else "cut_card", cards=len(plan.cards), pages=cards),
            say("cut_own_squares" if plan.own_paper else "cut_squares", squares=plan.squares, pages=squares),
        ],
        "fetch": [say("fetch_tools", pages=score), say("fetch_table")],
    }
    if plan.tables > 1:
        return _checklist(style, "table_checklist", jobs)
    return _checklist(style, "host_checklist", {"print": _printing(style), **jobs}, note=_seat_advice(style))


def _printing(style: KitStyle) -> list[str]:
    return [style.say("print_paper"), "" if style.plan.own_paper else style.say("print_check")]


def _seat_advice(style: KitStyle) -> str:
    """Once the tables are set, it is too late to say what size is best."""
    seats = style.plan.seats or [LINES_A_CARD]
    if seats[0] > LINES_A_CARD:
        return style.say("seat_crowded")
    return style.say("seat_advice") if seats[-1] >= LINES_A_CARD - 1 else ""


def _checklist(style: KitStyle, heading: str, jobs: Mapping[str, Sequence[str]], note: str = "") -> Block:
    """`jobs` has the key of each heading, and the tasks under it."""
    body, inner = style.body, style.width - 2 * _PADDING
    if not (jobs := {job: tasks for job, tasks in jobs.items() if any(tasks)}):
        return Block(0)
    pitch = (inner + _PADDING) / (1 if style.large else len(jobs))
    box, hang = Block(0, [rectangle(0, 0.25 * body.em, 0.8 * body.em, 0.8 * body.em, Pen("ink", 0.25))]), 1.4 * body.em
    columns = []
    for job, tasks in jobs.items():
        rows = [beside([box, body.paragraph(task, pitch - _PADDING - hang)], hang) for task in tasks if task]
        columns.append(stack([style.paragraph(body.but(face="bold"), job, width=pitch - _PADDING), *rows], 0.8))
    blocks = [style.subheading(body, inner, heading), stack(columns, 2) if style.large else beside(columns, pitch)]
    if note:
        blocks.append(body.but(colour="grey").paragraph(note, inner))
    inside = stack(blocks, 1)
    height = inside.height + 5.5
    return Block(height, [rectangle(0, 0, style.width, height, Pen("accent", 0.5)), inside.at(_PADDING, 2.6)])


def host_pages(style: KitStyle, contents: Sequence[tuple[str, str]]) -> list[Block]:
    """For a party of several tables. `contents` has each table or part, with its pages."""
    plan, say, body = style.plan, style.say, style.body
    seating = []
    if (seats := plan.seats) and plan.tables > 1:
        values = {"guests": plan.guests, "tables": plan.tables, "seats": seats[0], "fewest": seats[-1]}
        seating.append(say("seat_even" if seats[0] == seats[-1] else "seat_uneven", **values, most=seats[0]))
    choice = say("hand_out_choice") if len(plan.cards) > CARDS_A_GAME else ""
    paper = say("hand_out_paper") if plan.own_paper else ""
    jobs = {
        "print": _printing(style),
        "seat": [*seating, _seat_advice(style)],
        "hand_out": [say("hand_out_packs"), say("hand_out_tools"), paper, choice],
    }
    blocks = [masthead(style), Block(2), _checklist(style, "host_checklist", jobs)]
    across = 2 if style.large else 3
    pitch = style.width / across
    places = [body.paragraph(say("contents_row", part=part, pages=pages), pitch - body.em) for part, pages in contents]
    for heading, rows in {"order": _running_order(style), "contents": rows_of(places, across, pitch)}.items():
        if rows:
            blocks += [stack([Block(3), style.subheading(body, style.width, heading, 1.6), rows[0]], 1.5), *rows[1:]]
    return style.pages(blocks, 1)


def _running_order(style: KitStyle) -> list[Block]:
    body = style.body.but(size=max(style.body.size, 12 * style.zoom))
    playing = ["order_play", "order_hints"] if style.plan.answers else ["order_play"]
    steps = [["order_welcome"], ["order_teach"], playing, ["order_reveal"], ["order_total"]]
    radius, hang, rows = 0.9 * body.em, 2.6 * body.em, []
    for number, keys in enumerate((keys for keys in steps if style.has(*keys)), 1):
        badge = [Circle(radius, radius, radius, Pen(None, fill="band"))]
        digit = centred(radius, radius, str(number), body.size, "bold", "on_band")
        words = [Block(radius - body.pitch / 2), style.paragraph(body, *keys, width=style.width - hang)]
        if keys is playing and len(style.plan.cards) <= CARDS_A_GAME:
            words += [Block(2.5), _card_tiles(style, style.width - hang)]
        rows.append(beside([Block(2 * radius + 2.5, [*badge, digit]), stack([*words, Block(2.5)])], hang))
    return rows


def _card_tiles(style: KitStyle, width: float) -> Block:
    """Each card's picture and name, and the most that it scores."""
    plan, body, gap = style.plan, style.body.but(leading=1.2), 2.5
    across, side = (1, 22) if style.large else (CARDS_A_GAME, 17 * style.zoom)
    pitch, hang = (width + gap) / across, side + gap if plan.diagrams else 0
    room, name, tiles = pitch - 3 * gap - hang, body.but(face="own-bold", colour="accent"), []
    for number, card in enumerate(plan.cards, 1):
        words = [name.paragraph(card.name, room), style.paragraph(body, "card_best", width=room, count=len(card.lines))]
        if len(plan.cards) <= CARDS_A_GAME:
            words.insert(0, style.paragraph(body.but(colour="grey"), "card_number", width=room, number=number))
        picture = creased((target.segment for target in card.lines), side, Pen("accent", 0.35)) if plan.diagrams else []
        tiles.append(beside([Block(side, picture), stack(words, 0.5)], hang))
    return stack(panel_rows(tiles, across, pitch, gap), gap)


def score_pages(style: KitStyle) -> list[Block]:
    """The steps of scoring are in the rules as well, so they give way if that keeps it to one page."""
    body = style.body.but(size=style.body.size * (1 if style.large else 1.05))
    panels = [_card_panel(style, body, number) for number in range(1, CARDS_A_GAME + 1)]
    upper, gauge = [style.heading("part_score"), *panels, _total(style, body)], _gauge(style, body)
    steps = [style.step(body, style.width, *step) for step in enumerate(filter(style.has, _SCORING), 1)]
    scoring = stack([style.subheading(body, style.width, "scoring"), *steps], 0.6)
    for blocks in ([*upper, scoring, gauge], [*upper, gauge]):
        if page := style.spread(blocks, _LEAST_GAP, _WIDEST_GAP):
            return [page]
    return style.pages([*upper, gauge, scoring], _LEAST_GAP)


def _blank(style: KitStyle, body: Type, start: float, end: float, y: float, key: str, **values: object) -> list[Item]:
    """A label, and a line to write on."""
    bold, text = style.label(body.but(face="bold"), 0.8 * (end - start), key, **values)
    return [bold.text(start, y, text), line((start + bold.width(text) + 2, y + 0.6), (end, y + 0.6), _WRITING)]


def _card_panel(style: KitStyle, body: Type, number: int) -> Block:
    width, grey = style.width, body.but(colour="grey", leading=1.2)
    box, right = width / _BOXES_ACROSS, width - _INSET
    blanks_row = 5 + 0.9 * body.em
    wide, pitch = 1.7 * box, 2.4 * box
    lefts = {key: right - wide - column * pitch for column, key in enumerate(("score", "extras", "hits"))}
    labels: list[tuple[float, Block]] = [(_INSET, style.short(grey, 0.48 * width, "counter"))]
    for key, x in lefts.items():
        labels.append((x - (pitch - 1 - wide) / 2, style.short(grey.but(align="centre"), pitch - 1, key)))
    boxes_top = blanks_row + 3.3 + max(label.height for _, label in labels)
    items: list[Item] = [
        *_blank(style, body, _INSET, 0.5 * width, blanks_row, "card_number", number=number),
        *_blank(style, body, 0.53 * width, right, blanks_row, "first_folder"),
        *(label.at(x, boxes_top - 0.9 - label.height) for x, label in labels),
    ]
    if len(style.plan.cards) == CARDS_A_GAME:  # so that every table's card 1 is the same
        start = _INSET + body.but(face="bold").width(style.say("card_number", number=number)) + 3
        own, name = body.but(face="own"), style.plan.cards[number - 1].name
        items.append(own.text(start, blanks_row - 0.4, own.clipped(name, 0.5 * width - start)))
    for action in range(ACTIONS):
        x = _INSET + action * box * 1.12
        items.append(rectangle(x, boxes_top, box, box, _BOX))
        items.append(centred(x + box / 2, boxes_top + box / 2, str(action + 1), body.size, colour="grey"))
    items += [rectangle(x, boxes_top, wide, box, _BOX) for x in lefts.values()]
    for key, sign in {"extras": "−", "score": "="}.items():
        items.append(centred(lefts[key] - (pitch - wide) / 2, boxes_top + box / 2, sign, 1.4 * body.size, "bold"))
    bottom = boxes_top + box
    if style.plan.has_pars:
        bottom += 2 + body.em
        label, text = style.label(body, width / 2, "made_par")
        items.append(rectangle(_INSET, bottom - 0.9 * body.em, body.em, body.em, _BOX))
        items.append(label.text(_INSET + 1.5 * body.em, bottom - 0.05 * body.em, text))
    height = bottom + 3.3
    return Block(height, [rectangle(0, 0, width, height, Pen("accent", 0.4)), *items])


def _total(style: KitStyle, body: Type) -> Block:
    """And, where there are several teams, this one's name."""
    box, best = style.width / _BOXES_ACROSS, style.plan.best_total
    x = style.width - _INSET - 1.7 * box
    bold = body.but(size=body.size * (1.1 if style.large else 1.4), face="bold", align="right")
    label, text = style.label(bold, 0.33 * style.width, "total_out_of" if best else "total", best=best)
    baseline = 0.55 * box + label.em / 3
    items: list[Item] = [label.text(x - 4, baseline, text), rectangle(x, 0, 1.7 * box, 1.1 * box, Pen("accent", 0.8))]
    if style.plan.tables > 1:
        items += _blank(style, body, _INSET, x - label.width(text) - 10, baseline, "team")
    return Block(1.1 * box, items)


def _gauge(style: KitStyle, body: Type) -> Block:
    """A ring whose radius is the tolerance, at its true size."""
    radius = float(style.plan.tolerance)
    if radius > _LARGEST_RING:
        return stack([style.subheading(body, style.width, "gauge"), style.paragraph(body, "gauge_ruler")])
    x, y = max(17, radius + 4), max(9, radius + 1.5)
    gauge: list[Item] = [
        Circle(x, y, radius, Pen("ink", 0.2, "pale")),
        line((0, y), (2 * x, y), Pen("ink", 0.2)),
        line((x, 1), (x, 2 * y - 1), Pen("rule", 0.2)),
        *(line((upright, 1), (upright, 2 * y - 1), Pen("ink", 0.2)) for upright in (x - radius, x + radius)),
        Circle(x, y, 0.6 if style.large else 0.35, Pen(None, fill="ink")),
    ]
    left = 2 * x + 6
    width = style.width - left
    words = style.paragraph(body, "gauge_short" if style.large else "gauge_text", width=width)
    heading = style.subheading(body, width, "gauge", 1.1 if style.large else 1.35)
    return beside([Block(2 * y, gauge), stack([heading, words], 1)], left)


def scoreboard_pages(style: KitStyle) -> list[Block]:
    """A row for each table, and one for all together. Where the cards are known, each box shows its highest score."""
    plan, width = style.plan, style.width
    columns = list(pairwise(accumulate((share * width for share in _SHARES), initial=0.0)))
    tiles = [_card_tiles(style, width)] if plan.dealt or len(plan.cards) <= CARDS_A_GAME else []
    tiles = [each for each in tiles if each.height < 0.6 * style.height]
    head = stack([style.heading("part_scoreboard"), *tiles, _column_heads(style, columns)], _GAP)
    room, rows = style.height - head.height - 1, plan.tables + 1
    a_page = math.ceil(rows / math.ceil(rows / max(room // _LOWEST_ROW, 1)))
    height = min(room / a_page, _HIGHEST_ROW * style.zoom)
    best = style.small.but(align="right")

    def out_of(right: float, score: int | None) -> list[Item]:
        return [best.text(right - 1.5, height - 2, f"/{score}")] if score else []

    cells: list[Item] = [rectangle(left, 0, right - left, height, Pen("accent", 0.3)) for left, right in columns[1:]]
    if len(plan.cards) <= CARDS_A_GAME:
        cells += [item for n, card in enumerate(plan.cards) for item in out_of(columns[2 + n][1], len(card.lines))]
    cells += [rectangle(0, 0, columns[0][1], height, Pen("accent", 0.3, "pale")), *out_of(width, plan.best_total)]
    numbers = (centred(columns[0][1] / 2, height / 2, str(table), 20, "bold", "accent") for table in range(1, rows))
    blocks = [Block(height, [*cells, number]) for number in numbers]
    left = columns[-1][0]
    label, text = style.label(Type(style.fonts, 20, "bold", "accent", "right"), left - _GAP, "board_room")
    total: list[Item] = [rectangle(left, 0, width - left, height, Pen("accent", 0.8, "pale"))]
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
    band = rectangle(0, 0, style.width, height, Pen("accent", 0.3, "band"))
    return Block(height, [band, *(head.at(left, (height - head.height) / 2) for left, head in heads)])
