"""The checklists of what to print, cut, fetch and hand out. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence

from foldkit.draw.drawing import Pen, rectangle
from foldkit.publish.kit.panels import dog_eared
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, stack
from foldkit.reveal.rules import LINES_A_CARD

_PADDING = 4


def host_checklist(style: KitStyle) -> Block:
    """Return the checklist on the host's page."""
    plan = style.plan
    handing_out = [style.say("hand_out_packs"), style.say("hand_out_tools")]
    if "signs" in plan.parts:
        handing_out.append(style.say("hand_out_signs"))
    if plan.own_paper:
        handing_out.append(style.say("hand_out_paper"))
    if plan.has_cards_to_choose:
        handing_out.append(style.say("hand_out_choice"))
    tasks = {
        "print": _printing_tasks(style),
        "seat": [_seating(style), _seat_advice(style)],
        "hand_out": handing_out,
    }
    return _checklist(style, "host_checklist", tasks, note=style.say("host_notice"))


def table_checklist(style: KitStyle, places: Mapping[str, str]) -> Block:
    """Return the checklist that opens the rules. With only one table, it is the host's checklist too.

    `places` says where each part is, if this kit has it.
    """
    plan = style.plan

    def place_of(part: str) -> str:
        return places.get(part, style.say("printed_apart"))

    cards_key = "cut_cards" if len(plan.cards) > 1 else "cut_card"
    squares_key = "cut_own_squares" if plan.own_paper else "cut_squares"
    tasks = {
        "cut": [
            style.say(cards_key, cards=len(plan.cards), pages=place_of("cards")),
            style.say(squares_key, squares=plan.squares, pages=place_of("squares")),
        ],
        "fetch": [style.say("fetch_tools", pages=place_of("score")), style.say("fetch_table")],
    }
    if plan.tables > 1:
        return _checklist(style, "table_checklist", tasks)
    tasks = {"print": _printing_tasks(style), **tasks}
    notes = [_seat_advice(style), style.say("host_notice")]
    return _checklist(style, "host_checklist", tasks, note=" ".join(filter(None, notes)))


def _seating(style: KitStyle) -> str:
    """Return the sentence that seats the guests, or nothing if they were not counted or share one table."""
    plan = style.plan
    if not plan.seats or plan.tables == 1:
        return ""
    most = plan.seats[0]
    fewest = plan.seats[-1]
    if most == fewest:
        return style.say("seat_even", guests=plan.guests, tables=plan.tables, seats=most)
    return style.say("seat_uneven", guests=plan.guests, tables=plan.tables, fewest=fewest, most=most)


def _printing_tasks(style: KitStyle) -> list[str]:
    tasks = [style.say("print_paper")]
    if not style.plan.own_paper:
        tasks.append(style.say("print_check"))
    return tasks


def _seat_advice(style: KitStyle) -> str:
    """Return advice that agrees with the seating. Once the tables are set, it is too late to say what size is best."""
    seats = style.plan.seats or [LINES_A_CARD]
    if max(seats) > LINES_A_CARD:
        return style.say("seat_crowded")
    if min(seats) >= LINES_A_CARD - 1:
        return style.say("seat_advice")
    return ""


def _checklist(style: KitStyle, heading_key: str, tasks: Mapping[str, Sequence[str]], note: str = "") -> Block:
    """Return a framed checklist. `tasks` has the key of each column's heading, and the tasks under it."""
    keys = [key for key in tasks if any(tasks[key])]
    if not keys:
        return Block(0)
    inner_width = style.width - 2 * _PADDING
    across = 1 if style.large else len(keys)
    pitch = (inner_width + _PADDING) / across
    columns = [_column(style, key, tasks[key], pitch - _PADDING) for key in keys]

    blocks = [style.subheading(style.body, inner_width, heading_key)]
    blocks.append(stack(columns, 2) if style.large else style.row(columns, pitch - _PADDING, _PADDING, inner_width))
    if note:
        blocks.append(style.small.paragraph(note, inner_width))
    inside = stack(blocks, 1)
    height = inside.height + 5.5
    frame = dog_eared(style.width, height, 7, Pen("ink", 0.3), style.suits[2].strong)
    return Block(height, [*style.mirrored(frame, style.width), inside.at(_PADDING, 2.6)])


def _column(style: KitStyle, heading_key: str, tasks: Sequence[str], width: float) -> Block:
    """Return a heading, and under it each task with a box to tick."""
    body = style.body
    box_side = 0.8 * body.em
    box = Block(0, [rectangle(0, 0.25 * body.em, box_side, box_side, Pen("ink", 0.25))])
    indent = 1.4 * body.em
    rows = [style.paragraph(body.but(face="bold"), heading_key, width=width)]
    for task in tasks:
        if task:
            words = body.paragraph(task, width - indent)
            rows.append(style.side_by_side(box, box_side, words, width, indent - box_side))
    return stack(rows, 0.8)
