"""The host's help: hints that give away one fold at a time, and each card's best route as an origami diagram."""

import math
from itertools import chain, islice, repeat
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, RULE, Group, Item, Pen
from foldkit.draw.square_figures import creased, hint_diagram, step_diagram, with_marks
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, beside, fill, rows_of, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.landmarks import Placing, placing
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.sheet import Stage

_GAP = 3
_ACROSS, _ACROSS_ALONE, _ACROSS_LARGE = 4, 3, 2  # diagrams in a row
_ROWS_A_PAGE, _MOST_ROWS = 3, 4  # a diagram is small enough for the first, and shrinks no further than for the second


class Frame(NamedTuple):
    picture: list[Item]  # in a square from (0, 0), which its labels stand outside
    title: str
    caption: str


def hint_frames(style: KitStyle, card: Card, side: float, size: float) -> list[Frame]:
    """One for each action: the opened sheet, with the creases that it adds."""
    frames: list[Frame] = []
    for step, creases in style.plan.answers[card].history():
        if not step.free:
            title = style.say("hint_number", number=len(frames) + 1)
            caption = style.say("hint_layers", layers=len(step.pressed))
            frames.append(Frame(hint_diagram(creases, step.pressed, side, size), title, caption))
    return frames


def answer_frames(style: KitStyle, card: Card, side: float, size: float) -> list[Frame]:
    sheet, steps = style.plan.answers[card], []
    for step, creases in sheet.history():
        if step.hinge is None:
            caption = style.say("answer_open" if step.move == "open" else "answer_open_all")
            steps.append((step_diagram(step, creases, side, size, []), caption))
        else:
            way = placing(step, creases)
            steps.append((step_diagram(step, creases, side, size, way.named), _caption(style, step, way)))
    opened = creased(sheet.creases, side) + with_marks(card.lines, side, size)
    steps.append((opened, style.say("answer_done")))
    return [Frame(picture, str(number), caption) for number, (picture, caption) in enumerate(steps, 1)]


def _caption(style: KitStyle, step: Stage, way: Placing) -> str:
    """It names only what the diagram shows and labels."""
    sentences = []
    for end in way.measured:
        length = style.length(end.millimetres(style.plan.side))
        sentences.append(style.say("answer_measure", length=length, corner=(end.start or end).name, point=end.name))
    names, layers = [landmark.name for landmark in way.landmarks], len(step.pressed)
    fold = "-".join(names)
    if way.way != "through":
        half = len(names) // 2
        fold = style.say("answer_onto", first="-".join(names[:half]), second="-".join(names[half:]))
    key = "answer_again" if step.free else "answer_layers" if layers > 1 else "answer_fold"
    return " ".join([*sentences, style.say(key, line=fold, layers=layers)])


def hint_pages(style: KitStyle) -> list[Block]:
    across = _ACROSS_ALONE if style.large else ACTIONS
    label = style.body.but(size=style.floor if style.large else 6.5 * style.zoom)
    pitch, words = style.width / across, style.body.but(align="centre", leading=1.15)
    side, bold = pitch - 4.2 * label.em, words.but(face="bold")
    key = style.paragraph(style.body, "hints_cover", "hints_key")
    blocks = [stack([style.heading("hints"), key], _GAP / 2)]
    for card in style.plan.answers:
        cells = []
        for picture, title, caption in hint_frames(style, card, side, label.size):
            drawing = Block(side + 3 * label.em, [Group(picture, (pitch - side) / 2, 1.5 * label.em)])
            cells.append(stack([drawing, bold.paragraph(title, pitch - 1), words.paragraph(caption, pitch - 1)]))
        blocks.append(stack([_heading(style, card), *rows_of(cells, across, pitch)], _GAP / 2))
    return style.pages(blocks, _GAP)


def answer_pages(style: KitStyle) -> list[Block]:
    """Short answers share a page. One that has a page to itself is drawn larger, if it still fits."""
    key = style.paragraph(style.body, "answers_key", "answers_points")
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
    label_size = style.floor if style.large else 7 * style.zoom
    pitch, margin = style.width / across, 1.75 * style.body.but(size=label_size).em
    caption = style.body.but(size=style.body.size if style.large else 9 * style.zoom, leading=1.2)
    row_height = (room - _heading(style, card).height) / rows - _GAP
    caption_height = caption.pitch * (1.3 if across == _ACROSS_ALONE else 2)
    side = min(pitch - 2 * margin - style.body.em, row_height - 1.8 * margin - caption_height)
    cells = []
    for picture, number, text in answer_frames(style, card, side, label_size):
        drawing = Block(side + 1.8 * margin, [Group(picture, margin, 0.85 * margin)])
        cells.append(stack([drawing, caption.step(number, text, pitch - caption.em)]))
    return rows_of(cells, across, pitch)


def _heading(style: KitStyle, card: Card) -> Block:
    body, half = style.body, style.width / 2
    name = body.but(size=1.45 * body.size, face="own-bold", colour=ACCENT, leading=1.2)
    grey = body.but(colour=GREY, align="right", leading=1.2 * 1.45)
    par = style.paragraph(grey, "answer_par", width=half - body.em, lines=len(card.lines), par=card.par)
    return stack([style.rule(Pen(RULE, 0.3)), beside([name.paragraph(card.name, half), par], half + body.em)], 1.5)
