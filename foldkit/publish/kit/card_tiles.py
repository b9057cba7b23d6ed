"""The cards in small, for the host's page and the scoreboard. Lengths are in millimetres."""

from foldkit.draw.drawing import Pen
from foldkit.publish.kit.artwork import card_pattern
from foldkit.publish.kit.panels import equal_panels
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.rules import CARDS_A_GAME

_GAP = 2.5


def card_tiles(style: KitStyle, width: float) -> Block:
    """Return a tile for each card, with its picture, its name and the most that it scores."""
    across = 1 if style.large else CARDS_A_GAME
    tile_width = (width + _GAP) / across - _GAP
    contents = [_contents(style, card, tile_width - 2 * _GAP) for card in style.plan.cards]
    tiles = equal_panels(contents, tile_width, _GAP, style.suits)
    return stack(style.rows(tiles, across, tile_width, _GAP, width), _GAP)


def _contents(style: KitStyle, card: Card, width: float) -> Block:
    side = 22 if style.large else 17 * style.zoom
    room = width - side - _GAP if style.plan.diagrams else width
    body = style.body.but(leading=1.2)
    words = []
    number = style.plan.number_of(card)
    if number:
        words.append(style.paragraph(body.but(colour="grey"), "card_number", width=room, number=number))
    words.append(body.but(face="own-bold").paragraph(card.name, room))
    words.append(style.paragraph(body, "card_best", width=room, count=len(card.lines)))
    if not style.plan.diagrams:
        return stack(words, 0.5)
    picture = card_pattern(card, side, style.suit_of(card).facets, Pen("ink", 0.3))
    return style.side_by_side(Block(side, picture), side, stack(words, 0.5), width, _GAP)
