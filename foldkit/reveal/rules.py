"""The numbers in the rules, and the decks that come with the game."""

from fractions import Fraction

LINES_A_CARD = 4
EXPERT_LINES = range(7, 13)
FREE_LINES = range(1, 7)
CARDS_A_GAME = 3
ACTIONS = 6
FOUR_LINE_PARS = range(1, LINES_A_CARD + 1)
EXPERT_PARS = range(4, ACTIONS + 1)  # Three folds can make 1 + 2 + 4 lines, but too seldom for the generator to find.
SIDE_MM = Fraction(200)
TOLERANCE_MM = Fraction(3)
LOOSEST_TOLERANCE = Fraction(1, 16)  # This share of the side is a quarter of the way to the next mark.
THICKEST_FOLD = 8  # No fold goes through more layers, in the routes of the cards that we make.

# Each has its file in patterns/.
BUILT_IN_DECKS = {"basic": "deck.yaml", "expert": "expert.yaml", "party": "party.yaml"}


def tolerance(side_mm: Fraction) -> Fraction:
    """Return how near a crease must come to a mark, on a square of any size."""
    return TOLERANCE_MM * side_mm / SIDE_MM
