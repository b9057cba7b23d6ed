"""The cards, edge to edge so that one cut serves two of them."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, INK, POINT, RULE, Group, Item, Pen, centred, line, rectangle
from foldkit.draw.fonts import Fonts
from foldkit.draw.square_figures import diagram
from foldkit.publish.kit.plan import shows_par
from foldkit.publish.kit.style import LARGE_PRINT, Style
from foldkit.publish.pages.layout import Block, Type
from foldkit.reveal.deck import Card

_PAGE_MARGINS = 20  # mm, left and right together


class _Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def holding(self, block: Block) -> Group:
        return block.at(self.left, self.top + (self.height - block.height) / 2)


@dataclass(frozen=True, kw_only=True)
class _Layout:
    """Where each thing is on a card, and its type size. Users' texts shrink as far as their floors."""

    width: float
    height: float
    name: _Box
    lines: _Box
    par: _Box
    diagram: _Box  # the square itself; its labels stand outside
    description: _Box
    reminders: _Box
    name_size: float
    name_floor: float
    description_size: float
    description_floor: float
    lines_size: float
    expert_lines_size: float
    columns: int  # of lines
    expert_columns: int
    small_size: float


_USUAL = _Layout(
    width=92,
    height=76,
    name=_Box(left=5, top=3, width=82, height=9),
    lines=_Box(left=5, top=13, width=35, height=37),
    par=_Box(left=4, top=50.5, width=37, height=5),
    diagram=_Box(left=48, top=18.5, width=34, height=34),
    description=_Box(left=5, top=57, width=82, height=9.5),
    reminders=_Box(left=5, top=67, width=82, height=8),
    name_size=17,
    name_floor=9,
    description_size=9,
    description_floor=7,
    lines_size=19,
    expert_lines_size=13,
    columns=1,
    expert_columns=2,
    small_size=7.5,
)
_LARGE = _Layout(
    width=188,
    height=116,
    name=_Box(left=6, top=2.5, width=176, height=14),
    lines=_Box(left=6, top=17, width=92, height=32),
    par=_Box(left=6, top=49, width=92, height=8),
    diagram=_Box(left=110, top=31, width=64, height=64),
    description=_Box(left=6, top=57, width=93, height=47.5),
    reminders=_Box(left=5, top=105, width=178, height=10),
    name_size=28,
    name_floor=LARGE_PRINT,
    description_size=18,
    description_floor=LARGE_PRINT,
    lines_size=32,
    expert_lines_size=20,
    columns=2,
    expert_columns=3,
    small_size=LARGE_PRINT,
)


def card_pages(style: Style) -> list[list[Item]]:
    layout, paper = _LARGE if style.large else _USUAL, style.plan.paper
    across, down = int((paper.width - _PAGE_MARGINS) // layout.width), int((style.bottom - style.top) // layout.height)
    left = (paper.width - across * layout.width) / 2
    pages: list[list[Item]] = []
    for index, card in enumerate(style.plan.cards):
        row, column = divmod(index % (across * down), across)
        if row == column == 0:
            pages.append([])
        x, y = left + column * layout.width, style.top + row * layout.height
        pages[-1].append(Group(_card(style, card, layout), x, y))
    return pages


def name_block(fonts: Fonts, name: str, layout: _Layout = _USUAL) -> Block:
    wished = Type(fonts, layout.name_size, "own-bold", ACCENT, leading=1.2)
    return wished.fitted(name, "the name", layout.name.width, layout.name.height, layout.name_floor)


def description_block(fonts: Fonts, description: str, layout: _Layout = _USUAL) -> Block:
    wished = Type(fonts, layout.description_size, "own", leading=1.2)
    box = layout.description
    return wished.fitted(description, "the description", box.width, box.height, layout.description_floor)


def _card(style: Style, card: Card, layout: _Layout) -> list[Item]:
    small, foot = Type(style.fonts, layout.small_size, colour=GREY, align="centre"), layout.reminders
    reminders_type, reminders = style.label(small, foot.width, "card_reminders")
    items: list[Item] = [
        rectangle(0, 0, layout.width, layout.height, Pen(INK, 0.35)),
        layout.name.holding(name_block(style.fonts, card.name, layout)),
        layout.description.holding(description_block(style.fonts, card.description, layout)),
        line((foot.left, foot.top), (foot.left + foot.width, foot.top), Pen(RULE, 0.2)),
        foot.holding(reminders_type.lines([reminders], foot.width)),
    ]
    lines, par = layout.lines, layout.par
    if style.plan.diagrams:
        square = layout.diagram
        _, top = style.label(replace(small, face="bold"), square.width, "top")
        items.append(Group(diagram(card.lines, square.width, small.size, top), square.left, square.top))
    else:
        lines, par = (box._replace(left=layout.width / 4, width=layout.width / 2) for box in (lines, par))
    if shows_par(card):
        key = "card_par_expert" if card.expert else "card_par"
        par_type, text = style.label(replace(small, colour=INK), par.width, key, par=card.par, lines=len(card.lines))
        items.append(par.holding(par_type.lines([text], par.width)))
    else:
        lines = lines._replace(height=lines.height + par.height)
    return items + _lines(card, lines, layout)


def _lines(card: Card, box: _Box, layout: _Layout) -> list[Item]:
    """Row by row."""
    columns, size = layout.columns, layout.lines_size
    if card.expert:
        columns, size = layout.expert_columns, layout.expert_lines_size
    rows = math.ceil(len(card.lines) / columns)
    pitch = min(box.height / rows, 1.7 * size * POINT)
    top = box.top + (box.height - rows * pitch) / 2
    items: list[Item] = []
    for index, target in enumerate(card.lines):
        row, column = divmod(index, columns)
        x = box.left + (column + 0.5) * box.width / columns
        items.append(centred(x, top + (row + 0.5) * pitch, str(target), size, "bold"))
    return items
