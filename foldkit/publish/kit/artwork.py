"""The kit's artwork: creased squares coloured like stained glass, folded paper on tiles, and pleated borders.

A picture fills a square from (0, 0) that is `side` millimetres wide.
"""

import math
from collections.abc import Sequence

from foldkit.draw.drawing import POINT, Group, Item, Path, Pen, centred, rectangle
from foldkit.draw.folded_figures import view_of
from foldkit.draw.square_figures import TICK, TICK_LENGTH, View, with_marks
from foldkit.publish.kit.facets import coloured_facets
from foldkit.publish.kit.suits import Suit
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.marks import Line, parse_line
from foldkit.reveal.sheet import Sheet

_EDGE = "cover_edge"
_PAPER = "cover_paper"
_ON_TILE = 0.72  # a picture's width, as a share of its tile's

# These patterns are no cards of the built-in decks, so that nobody takes a decoration for a card to play.
_PATTERNS = (
    "T1-B3 T3-B1 L1-R3 L3-R1 T2-R2 R2-B2 B2-L2 L2-T2",
    "TL-B2 TR-B2 BL-T2 BR-T2 TL-R2 BL-R2 TR-L2 BR-L2",
    "T1-B1 T3-B3 L1-R1 L3-R3 T1-R3 T3-L3 B1-R1 B3-L1",
    "T2-B1 T2-B3 B2-T1 B2-T3 L2-R1 L2-R3 R2-L1 R2-L3",
    "T1-R1 R1-B3 B3-L3 L3-T1 T3-R3 R3-B1 B1-L1 L1-T3",
    "T2-L3 T2-R3 B2-L1 B2-R1 L2-T3 L2-B3 R2-T1 R2-B1",
    "T2-R2 R2-B2 B2-L2 L2-T2 T1-B1 T3-B3 L1-R1 L3-R3",
    "T1-R3 T3-L3 B1-R1 B3-L1 T2-R2 R2-B2 B2-L2 L2-T2",
)
_FOLDED_SHAPES = ("T2-R2; T2-L2", "TL-R2; TL-B2", "T2-R2; T2-L2; B2-L2", "T1-L1; T3-R1; B1-L3; B3-R3")


def pattern(number: int) -> tuple[Line, ...]:
    """Return the lines of one of the decorative patterns. Any number gives one."""
    lines = _PATTERNS[number % len(_PATTERNS)]
    return tuple(parse_line(name) for name in lines.split())


def card_picture(card: Card, side: float, suit: Suit, label_size: float, top: str) -> list[Item]:
    """Draw a card's lines to play from: on tinted facets, with their marks named, and under the word `top`."""
    view = View(side / SIDE)
    return [
        *card_pattern(card, side, suit.facets, Pen("ink", 0.2 + side / 130)),
        *view.ticks(side * TICK_LENGTH, TICK),
        centred(side / 2, -2.25 * label_size * POINT, top, label_size, "bold", "grey"),
        *with_marks(card.lines, side, label_size, colour="ink"),
    ]


def card_pattern(card: Card, side: float, colours: tuple[str, str], pen: Pen) -> list[Item]:
    """Draw a card's lines as stained glass. A free card is often a letter, which shows best as heavy lines alone."""
    if not card.free:
        return stained_glass(card.lines, side, colours, pen)
    heavy = Pen("accent", 2.2 * pen.width)
    creases = View(side / SIDE).segments([line.segment for line in card.lines], heavy)
    return stained_glass([], side, ("white", "white"), pen) + creases


def stained_glass(
    lines: Sequence[Line], side: float, colours: tuple[str, str], pen: Pen, paper: str = "white"
) -> list[Item]:
    """Draw a creased square with some of its facets coloured."""
    view = View(side / SIDE)
    items: list[Item] = [rectangle(0, 0, side, side, Pen(None, fill=paper))]
    for facets, colour in zip(coloured_facets(tuple(lines)), colours, strict=True):
        outlines = [[view.place(corner) for corner in facet] for facet in facets]
        if outlines and colour != paper:
            items.append(Path(outlines, Pen(None, fill=colour), closed=True))
    items += view.segments([line.segment for line in lines], pen)
    items.append(rectangle(0, 0, side, side, pen._replace(width=0.7 * pen.width)))
    return items


def pattern_tile(lines: Sequence[Line], side: float, ground: str, colours: tuple[str, str]) -> list[Item]:
    """Draw a coloured tile with an opened sheet on it."""
    picture_side = _ON_TILE * side
    return _tile(stained_glass(lines, picture_side, colours, _edge_pen(side), _PAPER), side, ground)


def folded_tile(number: int, side: float, ground: str, back: str) -> list[Item]:
    """Draw a coloured tile with a folded sheet on it, whose `back` is of another colour. Any number gives one."""
    packet = Sheet().move(_FOLDED_SHAPES[number % len(_FOLDED_SHAPES)]).packets[-1]
    view = view_of([packet], _ON_TILE * side)
    layers: list[Item] = []
    for layer in packet:  # The packet is seen from behind, where its flaps are.
        pen = _edge_pen(side)._replace(fill=_PAPER if layer.face_up else back)
        layers.append(view.polygon(layer.outline, pen))
    return _tile(layers, side, ground)


def _edge_pen(tile_side: float) -> Pen:
    return Pen(_EDGE, 0.12 + tile_side / 130)


def _tile(picture: list[Item], side: float, ground: str) -> list[Item]:
    margin = (1 - _ON_TILE) * side / 2
    return [rectangle(0, 0, side, side, Pen(None, fill=ground)), Group(picture, margin, margin)]


def emblem(table: int, side: float, suit: Suit) -> list[Item]:
    """Draw a table's emblem: an opened sheet that stands on its corner. The first 24 tables all differ."""
    square_side = side / math.sqrt(2)
    pen = Pen(_EDGE, 0.12 + side / 130)
    items: list[Item] = []
    for item in stained_glass(pattern(table - 1), square_side, (suit.strong, suit.partner), pen):
        assert isinstance(item, Path)
        turned = []
        for stroke in item.strokes:
            turned.append([(side / 2 + (x - y) / math.sqrt(2), (x + y) / math.sqrt(2)) for x, y in stroke])
        items.append(item._replace(strokes=turned))
    return items


def pleats(width: float, height: float, colours: Sequence[str]) -> list[Item]:
    """Draw a border of triangles that hang from the line y = 0, like bunting. A negative height stands them up."""
    count = max(round(width / abs(2 * height)), 1)
    pitch = width / count
    items: list[Item] = []
    for first, colour in enumerate(colours[:count]):
        triangles = []
        for index in range(first, count, len(colours)):
            left = index * pitch
            triangles.append([(left, 0), (left + pitch, 0), (left + pitch / 2, height)])
        items.append(Path(triangles, Pen(None, fill=colour), closed=True))
    return items
