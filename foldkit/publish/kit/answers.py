"""The host's answers: each card's best route as an origami diagram."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice, repeat

from foldkit.draw.drawing import ACCENT, GREY, RULE, Group, Item, Pen, line
from foldkit.draw.square_figures import creased, measures, step_diagram, with_marks
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, beside, fill, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.sheet import Stage

_GAP = 3
_ACROSS, _ACROSS_ALONE, _ACROSS_LARGE = 4, 3, 2  # diagrams in a row
_ROWS_A_PAGE, _MOST_ROWS = 3, 4  # a diagram is small enough for the first, and shrinks no further than for the second


def answer_pages(style: KitStyle) -> list[Block]:
    """Short answers share a page. One that has a page to itself is drawn larger, if it still fits."""
    key = style.paragraph(style.body, style.width, "answers_key")
    head = stack([style.heading("part_answers"), key], _GAP / 2)
    if style.large:
        first, *others = style.plan.answers
        return [*_own_pages(style, first, [head]), *(page for card in others for page in _own_pages(style, card, []))]
    pages, room = [], style.height - head.height - _GAP
    cards = iter(style.plan.answers)
    small = [[_heading(style, card), *_rows(style, card, _ACROSS, (room - _GAP) / 2, 2)] for card in style.plan.answers]
    for shared in fill((stack(blocks, _GAP / 2) for blocks in small), repeat(room), _GAP):
        card, *others = islice(cards, len(shared.items))
        page = shared if others else _alone(style, card, room)
        pages += [stack([head, page], _GAP)] if others or page.height <= room else _own_pages(style, card, [head])
    return pages


def _alone(style: KitStyle, card: Card, room: float) -> Block:
    pictures = len(list(style.plan.answers[card].history())) + 1
    rows = min(max(math.ceil(pictures / _ACROSS_ALONE), _ROWS_A_PAGE), _MOST_ROWS)
    return stack([_heading(style, card), *_rows(style, card, _ACROSS_ALONE, room, rows)], _GAP / 2)


def _own_pages(style: KitStyle, card: Card, above: list[Block]) -> list[Block]:
    """As many as it needs, each with the card's heading. The first has these blocks above that."""
    heading, rows = _heading(style, card), _rows(style, card, _ACROSS_LARGE if style.large else _ACROSS, style.height)
    top = stack([*above, heading], _GAP)
    heights = chain([style.height - top.height - _GAP], repeat(style.height - heading.height - _GAP))
    return [stack([heading if turned else top, page], _GAP) for turned, page in enumerate(fill(rows, heights, _GAP))]


def _rows(style: KitStyle, card: Card, across: int, room: float, rows: int = _ROWS_A_PAGE) -> list[Block]:
    """The diagrams, small enough that so many rows and the heading fit in the room."""
    sheet, label_size = style.plan.answers[card], style.floor if style.large else 7 * style.zoom
    pitch, margin = style.width / across, 1.75 * replace(style.body, size=label_size).em
    caption = replace(style.body, size=style.body.size if style.large else 9 * style.zoom, leading=1.2)
    row_height = (room - _heading(style, card).height) / rows - _GAP
    caption_height = caption.pitch * (2 if across == _ACROSS else 1)
    side = min(pitch - 2 * margin - style.body.em, row_height - 1.8 * margin - caption_height)

    def panel(picture: Sequence[Item], number: int, key: str, **values: object) -> Block:
        drawing = Block(side + 1.8 * margin, [Group(picture, margin, 0.85 * margin)])
        return stack([drawing, style.numbered(caption, pitch - caption.em, number, key, **values)])

    panels = []
    for number, (step, creases) in enumerate(sheet.history(), 1):
        target = step.move.removeprefix("fold ").partition(" ")[0]
        picture = step_diagram(step, creases, side, label_size)
        picture += measures(step, creases, side, label_size, float(style.plan.side))
        panels.append(panel(picture, number, _caption(step), line=target, layers=len(step.pressed)))
    opened = creased(sheet.creases, side) + with_marks(card.lines, side, label_size)
    panels.append(panel(opened, len(panels) + 1, "answer_done"))
    return [beside(panels[start : start + across], pitch) for start in range(0, len(panels), across)]


def _caption(step: Stage) -> str:
    if step.hinge is None:
        return "answer_open_all" if step.move == "open all" else "answer_open"
    if step.free:
        return "answer_again"
    if " part " in step.move:
        return "answer_part"
    return "answer_layers" if len(step.pressed) > 1 else "answer_fold"


def _heading(style: KitStyle, card: Card) -> Block:
    body, half = style.body, style.width / 2
    name = replace(body, size=1.45 * body.size, face="own-bold", colour=ACCENT, leading=1.2)
    grey = replace(body, colour=GREY, align="right", leading=1.2 * 1.45)
    par = style.paragraph(grey, half - body.em, "answer_par", lines=len(card.lines), par=card.par)
    rule = Block(1.5, [line((0, 0), (style.width, 0), Pen(RULE, 0.3))])
    return stack([rule, beside([name.paragraph(card.name, half), par], half + body.em)])
