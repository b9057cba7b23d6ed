"""The colours of the kit's artwork.

Each of a game's three cards has a *suit*: a set of colours that goes with it on the card itself, the score sheet, the
scoreboard and the slides. Suits are made from the theme's `tile_` colours, which the book's cover uses too.
"""

from typing import NamedTuple

from foldkit.draw.colours import Colour
from foldkit.draw.drawing import ACCENT, PALE, RULE, TINT, WHITE, Pen
from foldkit.draw.theme import Theme

_PAIRS = (("tile_1", "tile_3"), ("tile_2", "tile_4"), ("tile_3", "tile_1"))
_FACET_LUMINANCE = 0.63  # Dark lines stand out from so light a colour, in grey too.
_WASH_LUMINANCE = 0.92  # So light a colour takes little ink.
_STEPS = 50  # from a colour to white
_FIRST_STEP = 15  # A colour that is light already, such as yellow, is thinned too, to spare the ink.


class Suit(NamedTuple):
    strong: str  # for tiles, borders and turned-down corners
    partner: str  # a second strong colour, which goes with the first
    facets: tuple[str, str]  # lighter tints of those two, for badges and a card's facets
    wash: str  # the palest tint, for the ground behind text

    @property
    def ground(self) -> Pen:
        """The pen for the ground behind text. A ground that is white has an outline, or it would not show."""
        return Pen(RULE if self.wash == WHITE else None, 0.2, self.wash)


PLAIN_SUIT = Suit(ACCENT, WHITE, (WHITE, WHITE), WHITE)  # Large print needs all the contrast there is.


def suits(theme: Theme) -> list[Suit]:
    """Return the theme's three suits."""
    found = []
    for strong_role, partner_role in _PAIRS:
        if theme.colour(strong_role) == theme.colour(WHITE):  # It would vanish on the paper.
            strong_role = TINT
        strong = theme.colour(strong_role)
        partner = theme.colour(partner_role)
        facets = (_lightened(strong, _FACET_LUMINANCE), _lightened(partner, _FACET_LUMINANCE))
        spares_ink = theme.colour(PALE) == theme.colour(WHITE)
        wash = WHITE if spares_ink else _lightened(strong, _WASH_LUMINANCE)
        found.append(Suit(strong_role, partner_role, facets, wash))
    return found


def _lightened(colour: Colour, luminance: float) -> str:
    """Return the colour mixed with enough white to have this luminance."""
    tint = colour
    for step in range(_FIRST_STEP, _STEPS + 1):
        white = step / _STEPS
        tint = Colour.of(*(channel + (1 - channel) * white for channel in colour.rgb))
        if tint.luminance >= luminance:
            break
    return tint.hex
