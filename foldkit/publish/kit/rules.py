"""The full rules, in two columns with their figures. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence
from itertools import chain, repeat
from typing import NamedTuple

from foldkit.draw.drawing import Group
from foldkit.publish.kit import rule_figures
from foldkit.publish.kit.checklists import table_checklist
from foldkit.publish.kit.headings import numbered_step, section_heading
from foldkit.publish.kit.masthead import masthead
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, fill, stack

_GUTTER = 8
_COLUMNS = 4  # on two pages
_TYPE_SCALES = (1.2, 1.15, 1.1, 1.06, 1.02, 0.98, 0.94, 0.9, 0.86)  # to try, as multiples of the usual size
_MOST_ENLARGED = 2.1  # times, for a figure


class _Paragraph(NamedTuple):
    keys: Sequence[str]  # of the texts that it runs together
    is_step: bool = False  # Steps are numbered.
    figure_above: Block | None = None
    figure_below: Block | None = None


class _Section(NamedTuple):
    heading_key: str
    paragraphs: Sequence[_Paragraph]


def rules_pages(style: KitStyle, places: Mapping[str, str]) -> list[Block]:
    """Return the rules, under the title and a checklist. `places` says where each of the kit's parts is."""
    head = stack([masthead(style), table_checklist(style, places), Block(0)], 3)
    sections = _sections(style)
    if style.large:
        note = style.paragraph(style.body, "foot_rules")  # The footer has no room for it.
        blocks = _blocks(style, style.body, sections, style.width)
        return style.pages([head, note, *blocks], _gap(style.body))
    first_page, *other_pages = _in_columns(style, sections, first_height=style.height - head.height)
    return [stack([head, first_page]), *other_pages]


# What the rules say


def _sections(style: KitStyle) -> list[_Section]:
    return [
        _idea(style),
        _the_square(style),
        _playing(style),
        _folding(style),
        _scoring(style),
        _Section("par", [_Paragraph(["par_text"])] if style.plan.has_pars else []),
        _close_calls(style),
        _Section("comfort", [_Paragraph(["comfort_hands", "comfort_safety"]), _Paragraph(["comfort_size"])]),
    ]


def _step(*keys: str) -> _Paragraph:
    return _Paragraph(keys, is_step=True)


def team_key(style: KitStyle) -> str:
    """Return the key of the text that says who is a team."""
    if style.plan.tables == 1:
        return "idea_team"
    return "idea_team_named" if style.plan.teams else "idea_team_tables"


def _idea(style: KitStyle) -> _Section:
    plan = style.plan
    goal = "idea_goal" if plan.has_only_four_line_cards else "idea_goal_expert"
    paragraphs = [_Paragraph([team_key(style), goal])]
    if plan.has_expert_cards:
        paragraphs.append(_Paragraph(["idea_expert"]))
    return _Section("idea", paragraphs)


def _the_square(style: KitStyle) -> _Section:
    folding = ["square_fold"]
    if not style.plan.has_expert_cards:
        folding.append("square_singly")
    paragraphs = [
        _Paragraph(["square_marks"], figure_below=rule_figures.marks_figure(style)),
        _Paragraph(["square_line"]),
        _Paragraph(folding),
    ]
    return _Section("square", paragraphs)


def _playing(style: KitStyle) -> _Section:
    plan = style.plan
    if not plan.has_cards_to_choose:
        taking_cards = "play_dealt_tables" if plan.tables > 1 else "play_dealt"
    elif plan.tables > 1:
        taking_cards = "play_choose_tables"
    elif plan.has_expert_cards:
        taking_cards = "play_choose_expert"
    else:
        taking_cards = "play_choose"
    steps = [
        _step(taking_cards),
        _step("play_set_up"),
        _step("play_plan"),
        _step("play_turns", "play_pass"),
        _step("play_stop"),
        _step("play_next"),
    ]
    return _Section("play", steps)


def _folding(style: KitStyle) -> _Section:
    banned = ["folding_banned"]
    if style.plan.measured:
        banned.append("folding_measure")
    return _Section("folding", [_Paragraph(["folding_free"]), _Paragraph(["folding_layers"]), _Paragraph(banned)])


def _scoring(style: KitStyle) -> _Section:
    hits = ["scoring_hits"]
    if style.plan.has_own_tolerance:
        hits.append("scoring_own_tolerance")
    total = "scoring_total_tables" if style.plan.tables > 1 else "scoring_total"
    paragraphs = [
        _step("scoring_open"),
        _step(*hits),
        _step("scoring_extras", "scoring_faint"),
        _step("scoring_subtract"),
        _Paragraph(["scoring_examples"], figure_above=rule_figures.scoring_figure(style)),
        _Paragraph([total, "scoring_together"]),
    ]
    return _Section("scoring", paragraphs)


def _close_calls(style: KitStyle) -> _Section:
    paragraphs = [
        _Paragraph(["close_check"], figure_below=rule_figures.tolerance_figure(style)),
        _Paragraph(["close_bent"], figure_below=rule_figures.bent_crease_figure(style)),
    ]
    return _Section("close", paragraphs)


# How the rules are laid out


def _in_columns(style: KitStyle, sections: Sequence[_Section], first_height: float) -> list[Block]:
    """Return two pages in the largest type that fits. A wording that is too long for two pages runs on."""
    width = (style.width - _GUTTER) / 2
    for scale in _TYPE_SCALES:
        body = style.body.but(size=scale * style.body.size, leading=1.27)
        blocks = _blocks(style, body, sections, width)
        columns = _columns(blocks, body, first_height, style.height)
        if len(columns) <= _COLUMNS:
            break

    if len(columns) == _COLUMNS:  # Even out the two columns of the last page.
        height = (columns[-2].height + columns[-1].height) / 2
        while True:
            columns = _columns(blocks, body, first_height, min(height, style.height))
            if len(columns) <= _COLUMNS:
                break
            height += body.pitch
    return style.rows(columns, 2, width, _GUTTER)


def _columns(blocks: Sequence[Block], body: Type, first_height: float, later_height: float) -> list[Block]:
    """Fill columns with the blocks. The two columns of the first page have a height of their own."""
    heights = chain([first_height, first_height], repeat(later_height))
    return list(fill(blocks, heights, _gap(body)))


def _gap(body: Type) -> float:
    return 0.45 * body.em


def _blocks(style: KitStyle, body: Type, sections: Sequence[_Section], width: float) -> list[Block]:
    """Return a block for each paragraph. A block is never split, so a heading or a figure shares its paragraph's."""
    gap = _gap(body)
    blocks = []
    for index, section in enumerate(sections):
        suit = style.suits[index % len(style.suits)]
        pieces = [Block(gap / 2), section_heading(style, body, width, section.heading_key, suit)]
        step_number = 0
        for paragraph in section.paragraphs:
            if not style.has(*paragraph.keys):
                continue
            if paragraph.figure_above:
                pieces.append(_fitted_figure(paragraph.figure_above, width, gap))
            if paragraph.is_step:
                step_number += 1
                pieces.append(numbered_step(style, body, width, step_number, suit, *paragraph.keys))
            else:
                pieces.append(style.paragraph(body, *paragraph.keys, width=width))
            if paragraph.figure_below:
                pieces.append(_fitted_figure(paragraph.figure_below, width, gap))
            blocks.append(stack(pieces, gap / 2))
            pieces = []
    return blocks


def _fitted_figure(figure: Block, width: float, gap: float) -> Block:
    """Return the figure scaled to a column of this width, and centred in it."""
    scale = min(width / rule_figures.FIGURE_WIDTH, _MOST_ENLARGED)
    left = (width - scale * rule_figures.FIGURE_WIDTH) / 2
    return Block(figure.height * scale + gap, [Group(figure.items, left, gap / 2, scale)])
