"""Cards, sheets and routes as SVG, for notebooks."""

import math
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from foldkit.draw.drawing import Group, Item, centred
from foldkit.draw.folded_figures import packet_diagram, step_diagram
from foldkit.draw.square_figures import creased, diagram
from foldkit.draw.svg import to_svg
from foldkit.reveal.deck import Card
from foldkit.reveal.routes import route_steps
from foldkit.reveal.sheet import Sheet
from foldkit.text.creases import step_caption
from foldkit.words import count

_SIDE = 36  # mm
_MARGIN = 8
_CAPTION_HEIGHT = 17
_CAPTION_PITCH = 4
_LABEL_SIZE = 7  # points
_CAPTION_SIZE = 9
_CAPTION_LETTERS = 28  # in a line
_ACROSS = 4  # panels in a row


class _Panel(NamedTuple):
    figure: Sequence[Item]
    caption: str


def cards_picture(cards: Sequence[Card]) -> str:
    """Draw each card's lines over its name."""
    panels = [_Panel(diagram(card.lines, _SIDE, _LABEL_SIZE, "TOP"), card.name) for card in cards]
    return _picture(panels, title=", ".join(card.name for card in cards))


def sheet_picture(sheet: Sheet) -> str:
    """Draw the sheet's creases and, if it is folded, the packet."""
    panels = [_Panel(creased(sheet.creases, _SIDE), count(sheet.actions, "action"))]
    if sheet.layers > 1:
        packet = packet_diagram(sheet.packets[-1], sheet.creases, _SIDE, _LABEL_SIZE)
        panels.append(_Panel(packet, count(sheet.layers, "layer")))
    return _picture(panels, title="; ".join(sheet.moves) or "A flat sheet")


def route_picture(name: str, sheet: Sheet) -> str:
    """Draw each step that was made on the sheet, and then the opened sheet."""
    panels = []
    for step in route_steps(sheet):
        named = step.placing.named if step.placing else []
        figure = step_diagram(step.stage, step.creases, _SIDE, _LABEL_SIZE, named)
        number = f"{step.number}. " if step.number else ""
        panels.append(_Panel(figure, number + step_caption(step)))
    panels.append(_Panel(creased(sheet.creases, _SIDE), "open all"))
    return _picture(panels, title=name)


def _picture(panels: Sequence[_Panel], title: str) -> str:
    width = _SIDE + 2 * _MARGIN
    height = width + _CAPTION_HEIGHT
    items: list[Item] = []
    for index, panel in enumerate(panels):
        row, column = divmod(index, _ACROSS)
        items.append(Group(panel.figure, column * width + _MARGIN, row * height + _MARGIN))
        caption_top = (row + 1) * height - _CAPTION_HEIGHT
        for number, words in enumerate(textwrap.wrap(panel.caption, _CAPTION_LETTERS, max_lines=4)):
            items.append(centred((column + 0.5) * width, caption_top + _CAPTION_PITCH * number, words, _CAPTION_SIZE))
    columns = min(len(panels), _ACROSS)
    rows = math.ceil(len(panels) / _ACROSS)
    return to_svg(items, width * columns, height * rows, title)
