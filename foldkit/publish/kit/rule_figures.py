"""The figures of the full rules. Each is drawn at one width and type size, and then scaled to its column."""

from collections.abc import Sequence
from typing import NamedTuple

from foldkit.draw.drawing import Circle, Group, Item, Pen, arrow, centred, line
from foldkit.draw.folded_figures import step_diagram
from foldkit.draw.square_figures import EXTRA, TARGET, View, creased, diagram
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.marks import MARKS, parse_line
from foldkit.reveal.referee import judge
from foldkit.reveal.sheet import Sheet

FIGURE_WIDTH = 87  # mm
_TYPE_SIZE = 8  # points


class Captioned(NamedTuple):
    picture: Sequence[Item]  # in a square from (0, 0)
    caption: str


def marks_figure(style: KitStyle) -> Block:
    """Draw the square with all its marks, and with one line."""
    side = 28
    example = parse_line("T1-R3")
    _, top = style.one_line(Type(style.fonts, _TYPE_SIZE, "bold"), side, "top")
    pictures = [
        Captioned(diagram([], side, _TYPE_SIZE, top, MARKS), style.say("figure_marks")),
        Captioned(diagram([example], side, _TYPE_SIZE, top), style.say("figure_line", line=example)),
    ]
    return _figure(style, pictures, side, above=7.5, below=4.5)


def tolerance_figure(style: KitStyle) -> Block:
    """Draw a mark, much enlarged, with a crease that comes near enough and with one that does not."""
    return _figure(style, close_calls(style), side=18, above=0, below=1)


def close_calls(style: KitStyle) -> list[Captioned]:
    """Return the two pictures of the tolerance figure."""
    return [
        Captioned(_close_up(style, offset=4.2, pen=TARGET), style.say("figure_in")),
        Captioned(_close_up(style, offset=10, pen=EXTRA), style.say("figure_out")),
    ]


def _close_up(style: KitStyle, offset: float, pen: Pen) -> list[Item]:
    """Draw the mark T1 in its ring, and a crease that meets the edge `offset` to its right."""
    tolerance = centred(1.5, 4.6, style.length(style.plan.tolerance), _TYPE_SIZE)
    return [
        Circle(9, 7, 6.5, Pen("grey", 0.25, "pale")),
        line((-8, 7), (26, 7), Pen("ink", 0.4)),
        line((9, 7), (9, 11), Pen("ink", 0.4)),
        arrow((9, 5.5), (2.8, 5.5), 1.2, Pen("ink", 0.25)),
        tolerance._replace(align="right"),
        centred(9, 16, "T1", _TYPE_SIZE),
        line((9 + offset, 7), (10.5 + offset, 18), pen),
    ]


def scoring_figure(style: KitStyle) -> Block:
    """Draw four goes at one card, scored by the referee."""
    side = 17
    card = Card("Example", "T1-B1 T3-B3 L1-R1 L3-R3")
    targets = [target.segment for target in card.lines]
    goes = [
        ("figure_perfect", targets, []),
        ("figure_extra", targets, [parse_line("T2-B2").segment]),
        ("figure_left_out", targets[:3], []),
        ("figure_astray", targets[:3], [parse_line("L3-R2").segment]),
    ]
    bold = Type(style.fonts, _TYPE_SIZE, "bold", align="centre")
    pictures = []
    for key, hits, extras in goes:
        score = judge(card, hits + extras).score
        picture = creased(hits, side)
        picture += View(side / SIDE).segments(extras, EXTRA)
        picture.append(bold.text(side / 2, side + 1 + bold.baseline, f"{len(hits)} − {len(extras)} = {score}"))
        pictures.append(Captioned(picture, style.say(key)))
    return _figure(style, pictures, side, above=0.5, below=1 + bold.pitch)


def bent_crease_figure(style: KitStyle) -> Block:
    """Draw how two folds, one on top of the other, leave a V."""
    side = 19
    return _figure(style, bent_crease_steps(style, side, _TYPE_SIZE), side, above=4, below=4)


def bent_crease_steps(style: KitStyle, side: float, label_size: float) -> list[Captioned]:
    """Return the three pictures of that figure: the two folds, and the opened sheet."""
    first = parse_line("TL-BR")
    second = parse_line("T2-B2")
    sheet = Sheet().move(str(first), str(second))
    folds = [step_diagram(step, creases, side, label_size) for step, creases in sheet.history()]
    vee = [crease for crease in sheet.creases if crease != first.segment]
    opened = creased([first.segment], side) + View(side / SIDE).segments(vee, EXTRA)
    return [
        Captioned(folds[0], style.say("figure_first_fold", line=first)),
        Captioned(folds[1], style.say("figure_second_fold", mark=second.first)),
        Captioned(opened, style.say("figure_vee")),
    ]


def _figure(style: KitStyle, pictures: Sequence[Captioned], side: float, above: float, below: float) -> Block:
    """Return the pictures in a row. Each is `side` square, and has room `above` and `below` for its labels."""
    pitch = FIGURE_WIDTH / len(pictures)
    caption_type = Type(style.fonts, _TYPE_SIZE, colour="grey", align="centre", leading=1.2)
    blocks = []
    for picture, caption in pictures:
        drawing = Block(above + side + below, [Group(picture, (pitch - side) / 2, above)])
        caption_lines = caption_type.wrap(caption, pitch - 1.5)
        blocks.append(stack([drawing, caption_type.lines(caption_lines, pitch)]))
    return beside(blocks, pitch)
