"""The figures in the rules. They are drawn at one width and type size, and then scaled to their column."""

from collections.abc import Sequence
from typing import NamedTuple

from foldkit.draw.drawing import GREY, INK, PALE, Circle, Group, Item, Pen, arrow, centred, line
from foldkit.draw.square_figures import EXTRA, TARGET, View, creased, diagram, step_diagram
from foldkit.publish.kit.style import Style
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.marks import MARKS, parse_line
from foldkit.reveal.referee import judge
from foldkit.reveal.sheet import Sheet

FIGURE_WIDTH, FIGURE_TYPE = 87, 8


class _Panel(NamedTuple):
    picture: Sequence[Item]
    caption: str
    sums: str = ""


def _figure(style: Style, panels: Sequence[_Panel], side: float, above: float, below: float) -> Block:
    """Pictures in a row, each `side` square."""
    pitch = FIGURE_WIDTH / len(panels)
    caption = Type(style.fonts, FIGURE_TYPE, colour=GREY, align="centre", leading=1.2)
    blocks = []
    for panel in panels:
        rows = [Block(above + side + below, [Group(panel.picture, (pitch - side) / 2, above)])]
        if panel.sums:
            rows.append(Type(style.fonts, FIGURE_TYPE, "bold", align="centre").paragraph(panel.sums, pitch))
        blocks.append(stack([*rows, caption.lines(caption.wrap(panel.caption, pitch - 1.5), pitch)]))
    return beside(blocks, pitch)


def marks_figure(style: Style) -> Block:
    side, example = 28, parse_line("T1-R3")
    _, top = style.label(Type(style.fonts, FIGURE_TYPE, "bold"), side, "top")
    panels = [
        _Panel(diagram([], side, FIGURE_TYPE, top, MARKS), style.say("figure_marks")),
        _Panel(diagram([example], side, FIGURE_TYPE, top), style.say("figure_line", line=example)),
    ]
    return _figure(style, panels, side, above=7.5, below=4.5)


def tolerance_figure(style: Style) -> Block:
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

    panels = [
        _Panel(close_up(4.2, TARGET), style.say("figure_in")),
        _Panel(close_up(10, EXTRA), style.say("figure_out")),
    ]
    return _figure(style, panels, side=18, above=0, below=1)


def scoring_figure(style: Style) -> Block:
    """Four goes at one card, scored by the referee."""
    side, card = 17, Card("Example", "T1-B1 T3-B3 L1-R1 L3-R3")
    targets = [target.segment for target in card.lines]
    goes = {
        "figure_perfect": (targets, []),
        "figure_extra": (targets, [parse_line("T2-B2").segment]),
        "figure_left_out": (targets[:3], []),
        "figure_astray": (targets[:3], [parse_line("L3-R2").segment]),
    }
    panels = []
    for key, (hits, extras) in goes.items():
        verdict = judge(card, hits + extras)
        picture = creased(hits, side) + View(side / SIDE).segments(extras, EXTRA)
        panels.append(_Panel(picture, style.say(key), f"{verdict.hits} − {len(verdict.extras)} = {verdict.score}"))
    return _figure(style, panels, side, above=0.5, below=1)


def packet_figure(style: Style) -> Block:
    """How two folds, one on top of the other, leave a V."""
    side, first, second = 19, parse_line("TL-BR"), parse_line("T2-B2")
    sheet = Sheet().move(str(first), str(second))
    steps = [step_diagram(step, creases, side, FIGURE_TYPE, named_only=True) for step, creases in sheet.history()]
    vee = [crease for crease in sheet.creases if crease != first.segment]
    panels = [
        _Panel(steps[0], style.say("figure_first_fold", line=first)),
        _Panel(steps[1], style.say("figure_second_fold", mark=second.first)),
        _Panel(creased([first.segment], side) + View(side / SIDE).segments(vee, EXTRA), style.say("figure_vee")),
    ]
    return _figure(style, panels, side, above=4, below=4)
