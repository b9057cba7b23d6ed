"""The full rules: which texts they have, and how those flow through the columns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, repeat
from typing import NamedTuple

from foldkit.draw.drawing import Group
from foldkit.publish.kit import figures
from foldkit.publish.kit.host import masthead, table_checklist
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, beside, fill, stack
from foldkit.reveal.rules import CARDS_A_GAME

_GUTTER = 8
_COLUMNS = 4  # on two pages
_SIZES = (1.2, 1.15, 1.1, 1.06, 1.02, 0.98, 0.94, 0.9, 0.86)  # to try, as multiples of the body's
_MOST_ENLARGED = 2.1  # times, for a figure


class _Paragraph(NamedTuple):
    keys: Sequence[str]  # of the texts that it runs together
    is_step: bool = False
    above: Block | None = None  # a figure that stays with it
    below: Block | None = None


def rules_pages(style: KitStyle, places: Mapping[str, str]) -> list[Block]:
    head = stack([masthead(style), table_checklist(style, places), Block(0)], 3)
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
        opening, numbers = [Block(gap / 2), style.subheading(body, width, heading)], count(1)
        for keys, is_step, above, below in paragraphs:
            if not style.has(*keys):
                continue
            text = style.numbered(body, width, next(numbers), *keys) if is_step else style.paragraph(body, width, *keys)
            yield stack([*opening, *scaled(above), text, *scaled(below)], gap / 2)
            opening = []


def _each(*texts: str, is_step: bool = False) -> list[_Paragraph]:
    """A paragraph for each text: one key, or several with spaces between."""
    return [_Paragraph(keys.split(), is_step) for keys in texts]


def _sections(style: KitStyle) -> dict[str, list[_Paragraph]]:
    plan = style.plan
    tables, expert = "_tables" if plan.tables > 1 else "", "_expert" if plan.expert else ""
    idea = [_Paragraph([f"idea_team{tables}", "idea_goal" if plan.four_lines else "idea_goal_expert"])]
    choosing = "play_dealt" if len(plan.cards) <= CARDS_A_GAME else f"play_choose{tables or expert}"
    playing = (choosing, "play_set_up", "play_plan", "play_turns play_pass", "play_stop", "play_next")
    hits = "scoring_hits scoring_own_tolerance" if plan.own_tolerance else "scoring_hits"
    banned = "folding_banned folding_measure" if plan.measured else "folding_banned"
    return {
        "idea": idea + _each("idea_expert") if expert else idea,
        "square": [
            _Paragraph(["square_marks"], below=figures.marks_figure(style)),
            _Paragraph(["square_line"]),
            _Paragraph(["square_fold"] if plan.expert else ["square_fold", "square_singly"]),
        ],
        "play": _each(*playing, is_step=True),
        "folding": _each("folding_free", "folding_layers", banned),
        "scoring": [
            *_each("scoring_open", hits, "scoring_extras", "scoring_subtract", is_step=True),
            _Paragraph(["scoring_examples"], above=figures.scoring_figure(style)),
            _Paragraph([f"scoring_total{tables}", "scoring_together"]),
        ],
        "par": _each("par_text") if plan.has_pars else [],
        "close": [
            _Paragraph(["close_check"], below=figures.tolerance_figure(style)),
            _Paragraph(["close_bent"], below=figures.packet_figure(style)),
        ],
        "comfort": _each("comfort_hands comfort_safety", "comfort_size"),
    }
