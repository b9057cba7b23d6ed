"""The host's answers: each card's best route as an origami diagram."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import repeat

from foldkit.render.drawing import ACCENT, GREY, RULE, Group, Item, Pen, line
from foldkit.render.kit.diagrams import creased, step_diagram, with_marks
from foldkit.render.kit.score_sheet import page_heading
from foldkit.render.kit.style import Style
from foldkit.render.pdf.layout import Block, beside, fill, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.sheet import Sheet, Step

_GAP = 3


def answer_pages(style: Style) -> list[list[Item]]:
    """A card stays on one page if it can. In usual print, every page says how to read the diagrams."""
    key = style.paragraph(style.body, style.width, "answers_key")
    head = stack([page_heading(style, "part_answers"), key], _GAP / 2)
    room = style.height if style.large else style.height - head.height - _GAP
    blocks = [head] if style.large else []
    for card, sheet in style.plan.answers.items():
        rows = list(_rows(style, card, sheet))
        whole = stack(rows, _GAP)
        blocks += [whole] if whole.height <= room and not style.large else rows
    pages = fill(blocks, repeat(room), _GAP)
    return [[(page if style.large else stack([head, page], _GAP)).at(style.left, style.top)] for page in pages]


def _rows(style: Style, card: Card, sheet: Sheet) -> Iterator[Block]:
    """The first has the card's heading."""
    across, label_size = (2, style.floor) if style.large else (4, 7 * style.zoom)
    pitch, margin = style.width / across, 1.75 * replace(style.body, size=label_size).em
    side = min(pitch - 2 * margin - style.body.em, 62)

    def panel(picture: Sequence[Item], number: int, key: str, **values: object) -> Block:
        drawing = Block(side + 1.6 * margin, [Group(picture, margin, 0.85 * margin)])
        caption = replace(style.body, size=style.body.size if style.large else 9 * style.zoom, leading=1.2)
        return stack([drawing, style.numbered(caption, pitch - caption.em, number, key, **values)])

    panels = []
    for number, (step, creases) in enumerate(sheet.history(), 1):
        target = step.move.removeprefix("fold ").partition(" ")[0]
        picture = step_diagram(step, creases, side, label_size)
        panels.append(panel(picture, number, _caption(step), line=target, layers=len(step.pressed)))
    opened = creased(sheet.creases, side) + with_marks(card.lines, side, label_size)
    panels.append(panel(opened, len(panels) + 1, "answer_done"))
    first, *rest = (beside(panels[start : start + across], pitch) for start in range(0, len(panels), across))
    yield stack([_heading(style, card), first], 1)
    yield from rest


def _caption(step: Step) -> str:
    if step.hinge is None:
        return "answer_open_all" if step.move == "open all" else "answer_open"
    if step.free:
        return "answer_again"
    if " part " in step.move:
        return "answer_part"
    return "answer_layers" if len(step.pressed) > 1 else "answer_fold"


def _heading(style: Style, card: Card) -> Block:
    body, half = style.body, style.width / 2
    name = replace(body, size=1.45 * body.size, face="own-bold", colour=ACCENT, leading=1.2)
    grey = replace(body, colour=GREY, align="right", leading=1.2 * 1.45)
    par = style.paragraph(grey, half - body.em, "answer_par", lines=len(card.lines), par=card.par)
    rule = Block(1.5, [line((0, 0), (style.width, 0), Pen(RULE, 0.3))])
    return stack([rule, beside([name.paragraph(card.name, half), par], half + body.em)])
