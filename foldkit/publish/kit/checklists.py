"""The head of the rules and of the host's page: the title, and what to do before play."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import repeat

from foldkit.draw.drawing import ACCENT, GREY, INK, Group, Item, Pen, rectangle
from foldkit.draw.square_figures import creased
from foldkit.publish.kit.style import Style
from foldkit.publish.pages.layout import Block, beside, fill, stack
from foldkit.reveal.marks import parse_line
from foldkit.reveal.rules import CARDS_A_GAME

_EMBLEMS = ("T2-B2 L2-R2 TL-BR TR-BL", "T2-R2 R2-B2 B2-L2 L2-T2", "TL-B1 B1-T2 T2-B3 B3-TR")
_PADDING = 4

Jobs = Mapping[str, Sequence[str]]  # the key of each heading, and the tasks under it


def masthead(style: Style) -> Block:
    plan, body = style.plan, style.body
    side = 0 if style.large else 5.5 * body.em
    pitch = 1.15 * side
    width = style.width - len(_EMBLEMS) * pitch - body.em
    big = replace(body, size=34 if style.large else 3.4 * body.size, face="bold", leading=1.1)
    big, game_title = style.label(big, width, "game_title")
    blocks = [big.paragraph(game_title, width)]
    if plan.title:
        size = body.size * (1.6 if body.width(plan.title) * 1.6 < width else 1.2)
        blocks.append(
            replace(body, size=size, face="own-bold", colour=ACCENT, leading=1.2).paragraph(plan.title, width)
        )
    blocks.append(style.paragraph(replace(body, colour=GREY), width, "tagline_expert" if plan.expert else "tagline"))
    words = stack(blocks, 1)
    items: list[Item] = [words.at(0, 0)]
    for number, lines in enumerate([] if style.large else reversed(_EMBLEMS)):
        emblem = creased((parse_line(line).segment for line in lines.split()), side)
        items.append(Group(emblem, style.width - side - number * pitch, 1))
    return Block(max(words.height, side + 1), items)


def table_checklist(style: Style, places: Mapping[str, str]) -> Block:
    """`places` says where each part is, if this kit has it. With one table, its checklist is the host's too."""
    plan, say = style.plan, style.say
    cards, squares, score = (places.get(part, say("printed_apart")) for part in ("cards", "squares", "score"))
    jobs = {
        "cut": [
            say("cut_cards" if len(plan.cards) > 1 else "cut_card", cards=len(plan.cards), pages=cards),
            say("cut_squares", squares=plan.squares, pages=squares),
        ],
        "fetch": [say("fetch_tools", pages=score), say("fetch_table")],
    }
    if plan.tables > 1:
        return _checklist(style, "table_checklist", jobs)
    jobs = {"print": [say("print_paper"), say("print_check")], **jobs}
    return _checklist(style, "host_checklist", jobs, note="seat_advice")


def host_pages(style: Style, contents: Sequence[tuple[str, str]]) -> list[list[Item]]:
    """For a party of several tables. `contents` has each table or part, with its pages."""
    plan, say, body = style.plan, style.say, style.body
    seating = []
    if seats := plan.seats:
        key = "seat_even" if seats[0] == seats[-1] else "seat_uneven"
        seating.append(
            say(key, guests=plan.guests, tables=plan.tables, seats=seats[0], fewest=seats[-1], most=seats[0])
        )
    jobs = {
        "print": [say("print_paper"), say("print_check")],
        "seat": [*seating, say("seat_advice")],
        "hand_out": [say("hand_out_packs"), say("hand_out_tools")],
    }
    if len(plan.cards) > CARDS_A_GAME:
        jobs["hand_out"].append(say("hand_out_choice"))
    across = 2 if style.large else 3
    pitch = style.width / across
    rows = [body.paragraph(say("contents_row", part=part, pages=pages), pitch - body.em) for part, pages in contents]
    first, *rest = (beside(rows[start : start + across], pitch) for start in range(0, len(rows), across))
    head = stack([masthead(style), _checklist(style, "host_checklist", jobs), Block(0)], 4)
    blocks = [head, stack([body.heading(say("contents"), style.width), first], 1), *rest]
    return [[page.at(style.left, style.top)] for page in fill(blocks, repeat(style.height), 1)]


def _checklist(style: Style, heading: str, jobs: Jobs, note: str = "") -> Block:
    body, inner = style.body, style.width - 2 * _PADDING
    pitch = (inner + _PADDING) / (1 if style.large else len(jobs))
    box, hang = Block(0, [rectangle(0, 0.25 * body.em, 0.8 * body.em, 0.8 * body.em, Pen(INK, 0.25))]), 1.4 * body.em
    columns = []
    for job, tasks in jobs.items():
        rows = [beside([box, body.paragraph(task, pitch - _PADDING - hang)], hang) for task in tasks]
        columns.append(stack([replace(body, face="bold").paragraph(style.say(job), pitch - _PADDING), *rows], 0.8))
    blocks = [body.heading(style.say(heading), inner), stack(columns, 2) if style.large else beside(columns, pitch)]
    if note:
        blocks.append(style.paragraph(replace(body, colour=GREY), inner, note))
    inside = stack(blocks, 1)
    height = inside.height + 5.5
    return Block(height, [rectangle(0, 0, style.width, height, Pen(ACCENT, 0.5)), inside.at(_PADDING, 2.6)])
