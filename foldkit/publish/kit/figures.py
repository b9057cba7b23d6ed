"""The figures in the rules. They are drawn at one width and type size, and then scaled to their column."""

from collections.abc import Sequence

from foldkit.draw.drawing import GREY, INK, PALE, Circle, Group, Item, Pen, arrow, centred, line
from foldkit.draw.square_figures import EXTRA, TARGET, View, creased, diagram, step_diagram
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.marks import MARKS, parse_line
from foldkit.reveal.referee import judge
from foldkit.reveal.sheet import Sheet

FIGURE_WIDTH, FIGURE_TYPE = 87, 8
_Captioned = tuple[Sequence[Item], str]


def _figure(style: KitStyle, pictures: Sequence[_Captioned], side: float, above: float, below: float) -> Block:
    """Pictures in a row, each `side` square."""
    pitch, blocks = FIGURE_WIDTH / len(pictures), []
    caption = Type(style.fonts, FIGURE_TYPE, colour=GREY, align="centre", leading=1.2)
    for picture, words in pictures:
        drawing = Block(above + side + below, [Group(picture, (pitch - side) / 2, above)])
        blocks.append(stack([drawing, caption.lines(caption.wrap(words, pitch - 1.5), pitch)]))
    return beside(blocks, pitch)


def marks_figure(style: KitStyle) -> Block:
    side, example = 28, parse_line("T1-R3")
    _, top = style.label(Type(style.fonts, FIGURE_TYPE, "bold"), side, "top")
    panels = [
        (diagram([], side, FIGURE_TYPE, top, MARKS), style.say("figure_marks")),
        (diagram([example], side, FIGURE_TYPE, top), style.say("figure_line", line=example)),
    ]
    return _figure(style, panels, side, above=7.5, below=4.5)


def tolerance_figure(style: KitStyle) -> Block:
    """A mark, much enlarged, with a crease that comes near enough and one that does not."""

    def close_up(offset: float, pen: Pen) -> list[Item]:
        tolerance = style.length(style.plan.tolerance)
        return [
            Circle(9, 7, 6.5, Pen(GREY, 0.25, PALE)),
            line((-8, 7), (26, 7), Pen(INK, 0.4)),
            line((9, 7), (9, 11), Pen(INK, 0.4)),
            arrow((9, 5.5), (2.8, 5.5), 1.2, Pen(INK, 0.25)),
            centred(1.5, 4.6, tolerance, FIGURE_TYPE)._replace(align="right"),
            centred(9, 16, "T1", FIGURE_TYPE),
            line((9 + offset, 7), (10.5 + offset, 18), pen),
        ]

    panels = [(close_up(4.2, TARGET), style.say("figure_in")), (close_up(10, EXTRA), style.say("figure_out"))]
    return _figure(style, panels, side=18, above=0, below=1)


def scoring_figure(style: KitStyle) -> Block:
    """Four goes at one card, scored by the referee."""
    side, card = 17, Card("Example", "T1-B1 T3-B3 L1-R1 L3-R3")
    targets = [target.segment for target in card.lines]
    goes = {
        "figure_perfect": (targets, []),
        "figure_extra": (targets, [parse_line("T2-B2").segment]),
        "figure_left_out": (targets[:3], []),
        "figure_astray": (targets[:3], [parse_line("L3-R2").segment]),
    }
    panels, bold = [], Type(style.fonts, FIGURE_TYPE, "bold", align="centre")
    for key, (hits, extras) in goes.items():
        score = judge(card, hits + extras).score
        picture = creased(hits, side) + View(side / SIDE).segments(extras, EXTRA)
        picture.append(bold.text(side / 2, side + 1 + bold.baseline, f"{len(hits)} − {len(extras)} = {score}"))
        panels.append((picture, style.say(key)))
    return _figure(style, panels, side, above=0.5, below=1 + bold.pitch)


def packet_figure(style: KitStyle) -> Block:
    """How two folds, one on top of the other, leave a V."""
    side, first, second = 19, parse_line("TL-BR"), parse_line("T2-B2")
    sheet = Sheet().move(str(first), str(second))
    steps = [step_diagram(step, creases, side, FIGURE_TYPE) for step, creases in sheet.history()]
    vee = [crease for crease in sheet.creases if crease != first.segment]
    panels = [
        (steps[0], style.say("figure_first_fold", line=first)),
        (steps[1], style.say("figure_second_fold", mark=second.first)),
        (creased([first.segment], side) + View(side / SIDE).segments(vee, EXTRA), style.say("figure_vee")),
    ]
    return _figure(style, panels, side, above=4, below=4)
