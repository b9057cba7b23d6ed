"""The numbers in the rules."""

from fractions import Fraction

LINES_A_CARD = 4
EXPERT_LINES = range(7, 13)
FREE_LINES = range(1, 7)
CARDS_A_GAME = 3
ACTIONS = 6
SIDE_MM = Fraction(200)
TOLERANCE_MM = Fraction(3)
LOOSEST_TOLERANCE = Fraction(1, 16)  # of the side: a quarter of the way to the next mark
THICKEST_FOLD = 8  # layers, in the routes of the cards that we make


def tolerance(side_mm: Fraction) -> Fraction:
    """How near a crease must come to a mark, on a square of any size."""
    return TOLERANCE_MM * side_mm / SIDE_MM
