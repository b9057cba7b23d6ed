"""The cards."""

import math
from typing import NamedTuple

from foldkit.draw.drawing import POINT, Group, Item, Pen, centred, line, rectangle
from foldkit.draw.fonts import Fonts
from foldkit.draw.square_figures import diagram
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack, tiled
from foldkit.publish.pages.style import LARGE_TYPE
from foldkit.reveal.deck import Card
from foldkit.reveal.rules import LINES_A_CARD

_PAGE_MARGINS = 20  # mm, left and right together
CARD_WIDTH = 92


class _Spot(NamedTuple):
    """Where something goes on a card, and its type size. Users' texts shrink as far as `floor`."""

    left: float
    top: float
    width: float
    height: float
    size: float
    floor: float = LARGE_TYPE
    columns: int = 1

    def holding(self, block: Block) -> Group:
        return block.at(self.left, self.top + (self.height - block.height) / 2)


class _Design(NamedTuple):
    size: tuple[float, float]
    name: _Spot
    lines: _Spot
    many_lines: _Spot
    par: _Spot
    diagram: _Spot  # the square itself; its labels stand outside
    description: _Spot
    reminders: _Spot


_USUAL = _Design(
    size=(CARD_WIDTH, 76),
    name=_Spot(5, 3, 82, 9, size=17, floor=9),
    lines=_Spot(5, 13, 35, 37, size=19),
    many_lines=_Spot(5, 13, 35, 37, size=13, columns=2),
    par=_Spot(4, 50.5, 37, 5, size=7.5),
    diagram=_Spot(48, 18.5, 34, 34, size=7.5),
    description=_Spot(5, 57, 82, 9.5, size=9, floor=7),
    reminders=_Spot(5, 67, 82, 8, size=7.5),
)
_LARGE = _Design(
    size=(188, 116),
    name=_Spot(6, 2.5, 176, 14, size=28),
    lines=_Spot(6, 17, 92, 31.5, size=32, columns=2),
    many_lines=_Spot(6, 17, 92, 31.5, size=20, columns=3),
    par=_Spot(6, 48.5, 92, 7.3, size=LARGE_TYPE),
    diagram=_Spot(110, 31, 64, 64, size=LARGE_TYPE),
    description=_Spot(6, 55.8, 93, 47.5, size=18),
    reminders=_Spot(5, 103.3, 178, 12.5, size=LARGE_TYPE),
)


def card_pages(style: KitStyle) -> list[Block]:
    """Edge to edge, so that one cut serves two."""
    design, cards = _LARGE if style.large else _USUAL, style.plan.cards
    width, height = design.size
    across, down = int((style.plan.paper.width - _PAGE_MARGINS) // width), int((style.bottom - style.top) // height)
    left = (style.plan.paper.width - across * width) / 2
    drawn, most = [card_block(style, card).items for card in cards], across * down
    pages = (tiled(drawn[start : start + most], across, width, height) for start in range(0, len(drawn), most))
    return [style.on_paper([Group(page, left, style.top)]) for page in pages]


def name_block(fonts: Fonts, name: str, slot: _Spot = _USUAL.name) -> Block:
    wished = Type(fonts, slot.size, "own-bold", "accent", leading=1.2)
    return wished.fitted(name, "the name", slot.width, slot.height, slot.floor)


def description_block(fonts: Fonts, description: str, slot: _Spot = _USUAL.description) -> Block:
    wished = Type(fonts, slot.size, "own", leading=1.2)
    return wished.fitted(description, "the description", slot.width, slot.height, slot.floor)


def card_notes(style: KitStyle, card: Card, wished: Type, width: float) -> Block:
    """Its par, and whether the ruler may place a fold."""
    keys = ["card_par_expert" if card.expert else "card_par"] if style.plan.shows_par(card) else []
    keys += ["card_measure"] if card in style.plan.measured else []
    return stack(style.label(wished, width, key, par=card.par, lines=len(card.lines)) for key in keys)


def card_block(style: KitStyle, card: Card) -> Block:
    design = _LARGE if style.large else _USUAL
    (width, height), foot, words = design.size, design.reminders, design.description
    small = Type(style.fonts, foot.size, colour="grey", align="centre", leading=1.1)
    lines, par = design.many_lines if len(card.lines) > LINES_A_CARD else design.lines, design.par
    items: list[Item] = [rectangle(0, 0, width, height, Pen("ink", 0.35))]
    if style.plan.diagrams:
        square = design.diagram
        _, top = style.one_line(small.but(face="bold"), square.width, "top")
        items.append(Group(diagram(card.lines, square.width, small.size, top), square.left, square.top))
    else:
        lines, par = (box._replace(left=width / 4, width=width / 2) for box in (lines, par))
    notes = card_notes(style, card, small.but(colour="ink"), par.width)
    if not notes.height:
        lines = lines._replace(height=lines.height + par.height)
    par = par._replace(height=max(par.height, notes.height))
    if (taken := par.top + par.height - words.top) > 0:
        words = words._replace(top=words.top + taken, height=words.height - taken)
    name = design.name.holding(name_block(style.fonts, card.name, design.name))
    description = words.holding(description_block(style.fonts, card.description, words))
    rule = line((foot.left, foot.top), (foot.left + foot.width, foot.top), Pen("rule", 0.2))
    reminders = foot.holding(style.label(small, foot.width, "card_reminders"))
    return Block(height, [name, description, rule, reminders, *items, par.holding(notes), _lines(card, lines)])


def _lines(card: Card, box: _Spot) -> Group:
    rows, width = math.ceil(len(card.lines) / box.columns), box.width / box.columns
    pitch = min(box.height / rows, 1.7 * box.size * POINT)
    names = ([centred(width / 2, pitch / 2, str(target), box.size, "bold")] for target in card.lines)
    return box.holding(Block(rows * pitch, tiled(names, box.columns, width, pitch)))
