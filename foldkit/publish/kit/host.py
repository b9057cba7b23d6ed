"""What comes before play: the title, the checklists, and the host's page with its running order."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import repeat

from foldkit.draw.drawing import ACCENT, GREY, INK, Circle, Group, Item, Pen, centred, rectangle
from foldkit.draw.square_figures import creased
from foldkit.publish.kit.style import KitStyle, panel, rows_of
from foldkit.publish.pages.layout import Block, beside, fill, stack
from foldkit.reveal.marks import parse_line
from foldkit.reveal.rules import CARDS_A_GAME, LINES_A_CARD

_EMBLEMS = ("T2-B2 L2-R2 TL-BR TR-BL", "T2-R2 R2-B2 B2-L2 L2-T2", "TL-B1 B1-T2 T2-B3 B3-TR")
_PADDING = 4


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
    big = replace(body, size=34 if style.large else 3.4 * body.size, face="bold", leading=1.1)
    big, game_title = style.label(big, width, "game_title")
    blocks = [big.lines([game_title], width)]
    if plan.title:
        size = body.size * (1.6 if body.width(plan.title) * 1.6 < width else 1.2)
        own = replace(body, size=size, face="own-bold", colour=ACCENT, leading=1.2)
        blocks.append(own.paragraph(plan.title, width))
    usual = "tagline_expert" if plan.expert else "tagline" if plan.four_lines else "tagline_free"
    words = replace(body, size=max(12 * style.zoom, body.size)) if tagline else replace(body, colour=GREY)
    blocks += [style.paragraph(words, width, tagline or usual), style.paragraph(style.small, width, "credit")]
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
    box, hang = Block(0, [rectangle(0, 0.25 * body.em, 0.8 * body.em, 0.8 * body.em, Pen(INK, 0.25))]), 1.4 * body.em
    columns = []
    for job, tasks in jobs.items():
        rows = [beside([box, body.paragraph(task, pitch - _PADDING - hang)], hang) for task in tasks if task]
        columns.append(stack([style.paragraph(replace(body, face="bold"), pitch - _PADDING, job), *rows], 0.8))
    blocks = [style.subheading(body, inner, heading), stack(columns, 2) if style.large else beside(columns, pitch)]
    if note:
        blocks.append(replace(body, colour=GREY).paragraph(note, inner))
    inside = stack(blocks, 1)
    height = inside.height + 5.5
    return Block(height, [rectangle(0, 0, style.width, height, Pen(ACCENT, 0.5)), inside.at(_PADDING, 2.6)])


def host_pages(style: KitStyle, contents: Sequence[tuple[str, str]]) -> list[Block]:
    """For a party of several tables. `contents` has each table or part, with its pages."""
    plan, say, body = style.plan, style.say, style.body
    seating = []
    if (seats := plan.seats) and plan.tables > 1:
        values = {"guests": plan.guests, "tables": plan.tables, "seats": seats[0], "fewest": seats[-1]}
        seating.append(say("seat_even" if seats[0] == seats[-1] else "seat_uneven", **values, most=seats[0]))
    choice = say("hand_out_choice") if len(plan.cards) > CARDS_A_GAME else ""
    jobs = {
        "print": _printing(style),
        "seat": [*seating, _seat_advice(style)],
        "hand_out": [say("hand_out_packs"), say("hand_out_tools"), choice],
    }
    blocks = [masthead(style), Block(2), _checklist(style, "host_checklist", jobs)]
    across = 2 if style.large else 3
    pitch = style.width / across
    places = [body.paragraph(say("contents_row", part=part, pages=pages), pitch - body.em) for part, pages in contents]
    for heading, rows in {"order": _running_order(style), "contents": rows_of(places, across, pitch)}.items():
        if rows:
            blocks += [stack([Block(3), style.subheading(body, style.width, heading, 1.6), rows[0]], 1.5), *rows[1:]]
    return list(fill(blocks, repeat(style.height), 1))


def _running_order(style: KitStyle) -> list[Block]:
    body = replace(style.body, size=max(style.body.size, 12 * style.zoom))
    playing = ["order_play", "order_hints"] if style.plan.answers else ["order_play"]
    steps = [["order_welcome"], ["order_teach"], playing, ["order_reveal"], ["order_total"]]
    radius, hang, rows = 0.9 * body.em, 2.6 * body.em, []
    for number, keys in enumerate((keys for keys in steps if style.has(*keys)), 1):
        badge = [Circle(radius, radius, radius, Pen(None, fill="band"))]
        digit = centred(radius, radius, str(number), body.size, "bold", "on_band")
        words = [Block(radius - body.pitch / 2), style.paragraph(body, style.width - hang, *keys)]
        if keys is playing and len(style.plan.cards) <= CARDS_A_GAME:
            words += [Block(2.5), card_tiles(style, style.width - hang)]
        rows.append(beside([Block(2 * radius + 2.5, [*badge, digit]), stack([*words, Block(2.5)])], hang))
    return rows


def card_tiles(style: KitStyle, width: float) -> Block:
    """Each card's picture and name, and the most that it scores."""
    plan, body, gap = style.plan, replace(style.body, leading=1.2), 2.5
    across, side = (1, 22) if style.large else (CARDS_A_GAME, 17 * style.zoom)
    pitch, hang = (width + gap) / across, side + gap if plan.diagrams else 0
    room, name, tiles = pitch - 3 * gap - hang, replace(body, face="own-bold", colour=ACCENT), []
    for number, card in enumerate(plan.cards, 1):
        words = [name.paragraph(card.name, room), style.paragraph(body, room, "card_best", count=len(card.lines))]
        if len(plan.cards) <= CARDS_A_GAME:
            words.insert(0, style.paragraph(replace(body, colour=GREY), room, "card_number", number=number))
        picture = creased((target.segment for target in card.lines), side, Pen(ACCENT, 0.35)) if plan.diagrams else []
        tiles.append(beside([Block(side, picture), stack(words, 0.5)], hang))
    height = max(tile.height for tile in tiles)
    panels = [panel(tile._replace(height=height), pitch - gap, gap) for tile in tiles]
    return stack(rows_of(panels, across, pitch), gap)
