"""The numbers in the rules."""

from fractions import Fraction

LINES_A_CARD = 4
CARDS_A_GAME = 3
ACTIONS = 6
BEST_TOTAL = LINES_A_CARD * CARDS_A_GAME
SIDE_MM = Fraction(200)
TOLERANCE_MM = Fraction(3)


def tolerance(side_mm: Fraction) -> Fraction:
    """How near a crease must come to a mark, on a square of any size."""
    return TOLERANCE_MM * side_mm / SIDE_MM
