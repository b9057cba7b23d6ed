"""Cards, sheets and routes as SVG, for notebooks."""

import textwrap
from collections.abc import Sequence

from foldkit.draw.drawing import Group, Item, centred
from foldkit.draw.square_figures import creased, diagram, packet_diagram, step_diagram
from foldkit.draw.svg import to_svg
from foldkit.reveal.deck import Card
from foldkit.reveal.landmarks import placing
from foldkit.reveal.sheet import Sheet
from foldkit.text.creases import fold_caption
from foldkit.words import count

_SIDE, _MARGIN, _CAPTION = 36, 8, 13  # mm
_ACROSS, _LABEL_SIZE, _CAPTION_SIZE, _CAPTION_LETTERS = 4, 7, 9, 28


def cards_picture(cards: Sequence[Card]) -> str:
    panels = [(diagram(card.lines, _SIDE, _LABEL_SIZE, "TOP"), card.name) for card in cards]
    return _picture(panels, ", ".join(card.name for card in cards))


def sheet_picture(sheet: Sheet) -> str:
    panels = [(creased(sheet.creases, _SIDE), count(sheet.actions, "action"))]
    if sheet.layers > 1:
        panels.append(
            (packet_diagram(sheet.packets[-1], sheet.creases, _SIDE, _LABEL_SIZE), count(sheet.layers, "layer"))
        )
    return _picture(panels, "; ".join(sheet.moves) or "A flat sheet")


def route_picture(name: str, sheet: Sheet) -> str:
    panels = []
    for step, creases in sheet.history():
        way = placing(step, creases) if step.hinge else None
        picture = step_diagram(step, creases, _SIDE, _LABEL_SIZE, way.named if way else [])
        panels.append((picture, fold_caption(step, way) if way else step.move))
    return _picture([*panels, (creased(sheet.creases, _SIDE), "open all")], name)


def _picture(panels: Sequence[tuple[Sequence[Item], str]], title: str) -> str:
    width, height = _SIDE + 2 * _MARGIN, _SIDE + 2 * _MARGIN + _CAPTION
    items: list[Item] = []
    for index, (figure, caption) in enumerate(panels):
        row, column = divmod(index, _ACROSS)
        items.append(Group(figure, column * width + _MARGIN, row * height + _MARGIN))
        for number, words in enumerate(textwrap.wrap(caption, _CAPTION_LETTERS, max_lines=3)):
            y = (row + 1) * height - _CAPTION + 4 * number
            items.append(centred((column + 0.5) * width, y, words, _CAPTION_SIZE))
    rows = -(-len(panels) // _ACROSS)
    return to_svg(items, width * min(len(panels), _ACROSS), height * rows, title)
