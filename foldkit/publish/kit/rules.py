"""The pages of rules: which texts they have, and how those flow through the columns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import NamedTuple

from foldkit.draw.drawing import Group, Item
from foldkit.publish.kit import figures
from foldkit.publish.kit.checklists import masthead, table_checklist
from foldkit.publish.kit.plan import KitPlan
from foldkit.publish.kit.style import Style
from foldkit.publish.pages.layout import Block, Type, beside, fill, stack
from foldkit.reveal.rules import CARDS_A_GAME

SCORING_STEPS = ("scoring_open", "scoring_hits", "scoring_extras", "scoring_subtract")
_GUTTER = 8
_COLUMNS = 4  # on two pages
_SIZES = (1.2, 1.15, 1.1, 1.06, 1.02, 0.98, 0.94, 0.9, 0.86)  # to try, as multiples of the body's
_MOST_ENLARGED = 2.1  # times, for a figure


class _Paragraph(NamedTuple):
    keys: Sequence[str]  # of the texts that it runs together
    number: int | None = None  # in a list of steps
    above: Block | None = None  # a figure that stays with it
    below: Block | None = None


def rules_pages(style: Style, places: Mapping[str, str]) -> list[list[Item]]:
    head = stack([masthead(style), table_checklist(style, places), Block(0)], 3)
    sections, first_height = _sections(style), style.height - head.height
    if style.large:
        note = style.paragraph(style.body, style.width, "foot_rules")  # the footer has no room for it
        blocks = chain([head, note], _blocks(style, style.body, sections, style.width))
        pages = list(fill(blocks, repeat(style.height), _gap(style.body)))
    else:
        first, *rest = _in_columns(style, sections, first_height)
        pages = [stack([head, first]), *rest]
    return [[page.at(style.left, style.top)] for page in pages]


def _in_columns(style: Style, sections: Mapping[str, Sequence[_Paragraph]], first_height: float) -> list[Block]:
    """Two pages in the largest type that fits. A wording too long for that runs on."""
    width = (style.width - _GUTTER) / 2
    for times in _SIZES:
        body = replace(style.body, size=times * style.body.size, leading=1.27)
        blocks = list(_blocks(style, body, sections, width))
        columns = _flow(blocks, first_height, style.height, _gap(body))
        if len(columns) <= _COLUMNS:
            break
    if len(columns) == _COLUMNS:  # even out the last page
        even = (columns[-2].height + columns[-1].height) / 2
        while len(evened := _flow(blocks, first_height, min(even, style.height), _gap(body))) > _COLUMNS:
            even += body.pitch
        columns = evened
    return [beside(columns[start : start + 2], width + _GUTTER) for start in range(0, len(columns), 2)]


def _flow(blocks: Sequence[Block], first_height: float, later_height: float, gap: float) -> list[Block]:
    return list(fill(blocks, chain([first_height, first_height], repeat(later_height)), gap))


def _gap(body: Type) -> float:
    return 0.45 * body.em


def _blocks(style: Style, body: Type, sections: Mapping[str, Sequence[_Paragraph]], width: float) -> Iterator[Block]:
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


def _sections(style: Style) -> dict[str, list[_Paragraph]]:
    plan = style.plan
    tables = "_tables" if plan.tables > 1 else ""
    if plan.expert:
        idea = [_Paragraph([f"idea_team{tables}", "idea_goal_expert"]), *_each("idea_expert")]
    else:
        idea = [_Paragraph([f"idea_team{tables}", "idea_goal"])]
    return {
        "idea": idea,
        "square": [
            _Paragraph(["square_marks"], below=figures.marks_figure(style)),
            _Paragraph(["square_line"]),
            _Paragraph(["square_fold"] if plan.expert else ["square_fold", "square_singly"]),
        ],
        "play": _steps(_choosing(plan), "play_set_up", "play_plan", "play_turns", "play_stop", "play_next"),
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


def _choosing(plan: KitPlan) -> str:
    """How a table comes by its three cards."""
    if len(plan.cards) <= CARDS_A_GAME:
        return "play_dealt"
    if plan.tables > 1:
        return "play_choose_tables"
    return "play_choose_expert" if plan.expert else "play_choose"
