"""The rules and the host's page: the title, the checklists, and how the texts flow through the columns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, INK, Group, Item, Pen, rectangle
from foldkit.draw.square_figures import creased
from foldkit.publish.kit import figures
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, beside, fill, stack
from foldkit.reveal.marks import parse_line
from foldkit.reveal.rules import CARDS_A_GAME

SCORING_STEPS = ("scoring_open", "scoring_hits", "scoring_extras", "scoring_subtract")
_EMBLEMS = ("T2-B2 L2-R2 TL-BR TR-BL", "T2-R2 R2-B2 B2-L2 L2-T2", "TL-B1 B1-T2 T2-B3 B3-TR")
_GUTTER, _PADDING = 8, 4
_COLUMNS = 4  # on two pages
_SIZES = (1.2, 1.15, 1.1, 1.06, 1.02, 0.98, 0.94, 0.9, 0.86)  # to try, as multiples of the body's
_MOST_ENLARGED = 2.1  # times, for a figure


class _Paragraph(NamedTuple):
    keys: Sequence[str]  # of the texts that it runs together
    number: int | None = None  # in a list of steps
    above: Block | None = None  # a figure that stays with it
    below: Block | None = None


def rules_pages(style: KitStyle, places: Mapping[str, str]) -> list[Block]:
    head = stack([_masthead(style), _table_checklist(style, places), Block(0)], 3)
    sections, first_height = _sections(style), style.height - head.height
    if style.large:
        note = style.paragraph(style.body, style.width, "foot_rules")  # the footer has no room for it
        blocks = chain([head, note], _blocks(style, style.body, sections, style.width))
        return list(fill(blocks, repeat(style.height), _gap(style.body)))
    first, *rest = _in_columns(style, sections, first_height)
    return [stack([head, first]), *rest]


def _in_columns(style: KitStyle, sections: Mapping[str, Sequence[_Paragraph]], first_height: float) -> list[Block]:
    """Two pages in the largest type that fits. A wording too long for that runs on."""
    width = (style.width - _GUTTER) / 2

    def flow(later_height: float) -> list[Block]:
        return list(fill(blocks, chain([first_height, first_height], repeat(later_height)), _gap(body)))

    for times in _SIZES:
        body = replace(style.body, size=times * style.body.size, leading=1.27)
        blocks = list(_blocks(style, body, sections, width))
        columns = flow(style.height)
        if len(columns) <= _COLUMNS:
            break
    if len(columns) == _COLUMNS:  # even out the last page
        even = (columns[-2].height + columns[-1].height) / 2
        while len(evened := flow(min(even, style.height))) > _COLUMNS:
            even += body.pitch
        columns = evened
    return [beside(columns[start : start + 2], width + _GUTTER) for start in range(0, len(columns), 2)]


def _gap(body: Type) -> float:
    return 0.45 * body.em


def _blocks(style: KitStyle, body: Type, sections: Mapping[str, Sequence[_Paragraph]], width: float) -> Iterator[Block]:
    """A block is never split, so a heading and a figure are each in one with their paragraph."""
    scale, gap = min(width / figures.FIGURE_WIDTH, _MOST_ENLARGED), _gap(body)

    def scaled(figure: Block | None) -> list[Block]:
        if figure is None:
            return []
        left = (width - scale * figures.FIGURE_WIDTH) / 2
        return [Block(figure.height * scale + gap, [Group(figure.items, left, gap / 2, scale)])]

    for heading, paragraphs in sections.items():
        opening = [Block(gap / 2), body.heading(style.say(heading), width)]
        for keys, number, above, below in paragraphs:
            text = style.numbered(body, width, number, keys[0]) if number else style.paragraph(body, width, *keys)
            yield stack([*opening, *scaled(above), text, *scaled(below)], gap / 2)
            opening = []


def _each(*keys: str) -> list[_Paragraph]:
    return [_Paragraph([key]) for key in keys]


def _steps(*keys: str) -> list[_Paragraph]:
    return [_Paragraph([key], number) for number, key in enumerate(keys, 1)]


def _sections(style: KitStyle) -> dict[str, list[_Paragraph]]:
    plan = style.plan
    tables, expert = "_tables" if plan.tables > 1 else "", "_expert" if plan.expert else ""
    idea = [_Paragraph([f"idea_team{tables}", f"idea_goal{expert}"])]
    choosing = "play_dealt" if len(plan.cards) <= CARDS_A_GAME else f"play_choose{tables or expert}"
    return {
        "idea": idea + _each("idea_expert") if expert else idea,
        "square": [
            _Paragraph(["square_marks"], below=figures.marks_figure(style)),
            _Paragraph(["square_line"]),
            _Paragraph(["square_fold"] if plan.expert else ["square_fold", "square_singly"]),
        ],
        "play": _steps(choosing, "play_set_up", "play_plan", "play_turns", "play_stop", "play_next"),
        "folding": _each("folding_free", "folding_layers", "folding_banned"),
        "scoring": [
            *_steps(*SCORING_STEPS),
            _Paragraph(["scoring_examples"], above=figures.scoring_figure(style)),
            _Paragraph([f"scoring_total{tables}"]),
        ],
        "par": _each("par_text") if plan.has_pars else [],
        "close": [
            _Paragraph(["close_check"], below=figures.tolerance_figure(style)),
            _Paragraph(["close_bent"], below=figures.packet_figure(style)),
        ],
        "comfort": _each("comfort_hands", "comfort_size"),
    }


def _masthead(style: KitStyle) -> Block:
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


def _table_checklist(style: KitStyle, places: Mapping[str, str]) -> Block:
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


def host_pages(style: KitStyle, contents: Sequence[tuple[str, str]]) -> list[Block]:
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
    head = stack([_masthead(style), _checklist(style, "host_checklist", jobs), Block(0)], 4)
    blocks = [head, stack([body.heading(say("contents"), style.width), first], 1), *rest]
    return list(fill(blocks, repeat(style.height), 1))


def _checklist(style: KitStyle, heading: str, jobs: Mapping[str, Sequence[str]], note: str = "") -> Block:
    """`jobs` has the key of each heading, and the tasks under it."""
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
