"""The eight symmetries of the mat. The shapes that they make of one shape are its *twins*, which come in this order."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

# Each (p, q, r, s) takes (x, y), measured from the middle of the mat, to (p*x + q*y, r*x + s*y).
_MIRRORS = ((-1, 0, 0, 1), (1, 0, 0, -1), (0, 1, 1, 0), (0, -1, -1, 0))  # in the order of the creases' directions
_TURNS = ((0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0), (1, 0, 0, 1))  # by one, two, three and four quarters
SYMMETRIES = _MIRRORS + _TURNS
INVERSES = (0, 1, 2, 3, 6, 5, 4, 7)  # for each symmetry, the one that undoes it
UNCHANGED = len(SYMMETRIES) - 1


def _after(first: int) -> list[int]:
    """Return, for each symmetry, the one symmetry that does the same as applying `first` and then it."""
    p, q, r, s = SYMMETRIES[first]
    combined = []
    for a, b, c, d in SYMMETRIES:
        matrix_product = (a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s)
        combined.append(SYMMETRIES.index(matrix_product))
    return combined


# TWINS_OF_TWIN[i] takes the twins of a shape, and puts them in the order in which they are the twins of its twin i.
TWINS_OF_TWIN: list[Callable[[Sequence[Any]], tuple[Any, ...]]]
TWINS_OF_TWIN = [itemgetter(*_after(symmetry)) for symmetry in range(len(SYMMETRIES))]
