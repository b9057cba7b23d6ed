"""The cards in small, for the host's page and the scoreboard. Lengths are in millimetres."""

from foldkit.draw.drawing import Item, Pen
from foldkit.draw.square_figures import creased
from foldkit.publish.kit.panels import panel_rows
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, beside, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.rules import CARDS_A_GAME

_GAP = 2.5


def card_tiles(style: KitStyle, width: float) -> Block:
    """Return a tile for each card, with its picture, its name and the most that it scores."""
    across = 1 if style.large else CARDS_A_GAME
    pitch = (width + _GAP) / across
    tiles = []
    for number, card in enumerate(style.plan.cards, 1):
        tiles.append(_tile(style, card, number, width=pitch - 3 * _GAP))
    return stack(panel_rows(tiles, across, pitch, _GAP), _GAP)


def _tile(style: KitStyle, card: Card, number: int, width: float) -> Block:
    side = 22 if style.large else 17 * style.zoom
    picture: list[Item] = []
    indent = 0.0
    if style.plan.diagrams:
        segments = [target.segment for target in card.lines]
        picture = creased(segments, side, Pen("accent", 0.35))
        indent = side + _GAP

    body = style.body.but(leading=1.2)
    room = width - indent
    words = []
    if not style.plan.has_cards_to_choose:
        words.append(style.paragraph(body.but(colour="grey"), "card_number", width=room, number=number))
    words.append(body.but(face="own-bold", colour="accent").paragraph(card.name, room))
    words.append(style.paragraph(body, "card_best", width=room, count=len(card.lines)))
    return beside([Block(side, picture), stack(words, 0.5)], indent)
