"""Hints for a table that is stuck, which give away one fold at a time. Lengths are in millimetres."""

from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, RULE, Group, Item, Pen
from foldkit.draw.square_figures import hint_diagram
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.rules import ACTIONS

_GAP = 3
_ACROSS_IN_LARGE_PRINT = 3


class HintFrame(NamedTuple):
    """One hint. The pages and the slides both show these."""

    picture: list[Item]  # in a square from (0, 0), which its labels stand outside
    title: str
    layers: int  # that its fold goes through


def hint_pages(style: KitStyle) -> list[Block]:
    """Return the pages of hints, with a row of them for each card."""
    introduction = style.paragraph(style.body, "hints_cover", "hints_key")
    blocks = [stack([style.heading("hints"), introduction], _GAP / 2)]
    for card in style.plan.answers:
        blocks.append(stack([card_heading(style, card), *_hint_rows(style, card)], _GAP / 2))
    return style.pages(blocks, _GAP)


def hint_frames(style: KitStyle, card: Card, side: float, label_size: float) -> list[HintFrame]:
    """Return a hint for each action of the card's answer: the opened sheet, with the creases that the action adds."""
    frames: list[HintFrame] = []
    for step, creases in style.plan.answers[card].history():
        if step.free:
            continue
        picture = hint_diagram(creases, step.pressed, side, label_size)
        title = style.say("hint_number", number=len(frames) + 1)
        frames.append(HintFrame(picture, title, len(step.pressed)))
    return frames


def card_heading(style: KitStyle, card: Card) -> Block:
    """Return the heading of a card's hints or answer: a rule, the card's name, and its par."""
    body = style.body
    grey = body.but(colour=GREY, align="right")
    par_type, par = style.one_line(grey, 0.7 * style.width, "answer_par", lines=len(card.lines), par=card.par)
    name_width = style.width - par_type.width(par) - body.em
    name_type = body.but(size=1.45 * body.size, face="own-bold", colour=ACCENT, leading=1.2)
    name = name_type.paragraph(card.name, name_width)
    items: list[Item] = [name.at(0, 0, name_width), par_type.text(style.width, name_type.baseline, par)]
    words = Block(name.height, style.mirrored(items, style.width))
    return stack([style.rule(Pen(RULE, 0.3)), words], 1.5)


def _hint_rows(style: KitStyle, card: Card) -> list[Block]:
    across = _ACROSS_IN_LARGE_PRINT if style.large else ACTIONS
    pitch = style.width / across
    label_type = style.body.but(size=style.floor if style.large else 6.5 * style.zoom)
    side = pitch - 4.2 * label_type.em
    caption_type = style.body.but(align="centre", leading=1.15)
    cells = []
    for frame in hint_frames(style, card, side, label_type.size):
        placed = Group(frame.picture, (pitch - side) / 2, 1.5 * label_type.em)
        picture = Block(side + 3 * label_type.em, [placed])
        title = caption_type.but(face="bold").paragraph(frame.title, pitch - 1)
        caption = style.paragraph(caption_type, "hint_layers", width=pitch - 1, layers=frame.layers)
        cells.append(stack([picture, title, caption]))
    return style.rows(cells, across, pitch, gap=0)
