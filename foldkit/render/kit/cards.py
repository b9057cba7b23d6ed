"""The cards, edge to edge so that one cut serves two of them."""

from dataclasses import replace
from typing import NamedTuple

from foldkit.errors import warn
from foldkit.render.drawing import ACCENT, GREY, INK, POINT, RULE, Group, Item, Pen, centred, line, rectangle
from foldkit.render.kit.figures import diagram
from foldkit.render.kit.style import LARGE_PRINT, Style
from foldkit.render.pdf.layout import Type
from foldkit.reveal.deck import Card
from foldkit.reveal.par import find_par
from foldkit.words import quoted

_REMINDERS = "Six actions · Open fully, then check · TOP sets the orientation"


class _Measures(NamedTuple):
    width: float
    height: float
    padding: float
    bands: tuple[float, float, float, float, float]  # where the name, lines, description and reminders start; the end
    diagram: float
    name: tuple[float, float]  # type sizes: as wished, and the floor
    description: tuple[float, float]
    lines: float
    small: float


_USUAL = _Measures(92, 76, 5, (3, 12, 56, 67, 75), 31, (17, 9), (9, 7), 19, 7.5)
_LARGE = _Measures(188, 114, 6, (3, 18, 79, 102, 113), 42, (28, LARGE_PRINT), (18, LARGE_PRINT), 30, LARGE_PRINT)


def card_pages(style: Style) -> list[list[Item]]:
    size, cards = _LARGE if style.plan.large_print else _USUAL, style.plan.deck.cards
    across, down = int((style.plan.paper.width - 20) // size.width), int((style.height - 1) // size.height)
    left = (style.plan.paper.width - across * size.width) / 2
    pages: list[list[Item]] = []
    for index, card in enumerate(cards):
        row, column = divmod(index % (across * down), across)
        if row == column == 0:
            pages.append([])
        pages[-1].append(Group(_card(style, card, size), left + column * size.width, style.top + row * size.height))
    return pages


def _card(style: Style, card: Card, size: _Measures) -> list[Item]:
    left, inner = size.padding, size.width - 2 * size.padding
    name_top, lines_top, description_top, reminders_top, end = size.bands
    heading = Type(style.fonts, size.name[0], "own-bold", ACCENT, leading=1.2)
    name = heading.fitted(card.name, "the card's name", inner, lines_top - name_top, size.name[1])
    description = replace(heading, size=size.description[0], face="own", colour=INK).fitted(
        card.description,
        f"the description of {quoted(card.name)},",
        inner,
        reminders_top - description_top - 1,
        size.description[1],
    )
    items: list[Item] = [
        rectangle(0, 0, size.width, size.height, Pen(INK, 0.35)),
        name.at(left, (name_top + lines_top - name.height) / 2),
        description.at(left, (description_top + reminders_top - description.height) / 2),
        line((left, reminders_top), (left + inner, reminders_top), Pen(RULE, 0.2)),
        centred(size.width / 2, (reminders_top + end) / 2, _REMINDERS, size.small, colour=GREY),
    ]
    em, band = size.small * POINT, description_top - lines_top
    pitch = (band - 2 * em) / len(card.lines)
    middle = left + inner * 0.2 if style.plan.diagrams else size.width / 2
    for row, target in enumerate(card.lines):
        items.append(centred(middle, lines_top + (row + 0.6) * pitch, str(target), size.lines, "bold"))
    items.append(centred(middle, description_top - 0.9 * em, f"Challenge: par {_par(card)}", size.small, colour=GREY))
    if style.plan.diagrams:
        x, y = left + inner * 0.72 - size.diagram / 2, lines_top + (band - size.diagram + 1.3 * em) / 2
        items.append(Group(diagram(card.lines, size.diagram, size.small), x, y))
    return items


def _par(card: Card) -> int:
    par = find_par(card.lines) or 0
    if card.par not in (None, par):
        warn(f"card {quoted(card.name)} states par {card.par}, but its par is {par}. The kit prints {par}.")
    return par
