"""The eight ways to turn or mirror the square, and what they do to points, lines and cards."""

from collections.abc import Iterable
from functools import cache

from foldkit.reveal.geometry import SIDE, Point
from foldkit.reveal.marks import LINE_NUMBER, LINES, MARK_AT, MARKS, Line

Pattern = tuple[int, ...]  # It holds the numbers of a card's lines, from the lowest up.

# The numbers (p, q, r, s) take the point (x, y), measured from the middle, to (p*x + q*y, r*x + s*y).
_MATRICES = {
    "same": (1, 0, 0, 1),
    "quarter turn": (0, -1, 1, 0),
    "half turn": (-1, 0, 0, -1),
    "three-quarter turn": (0, 1, -1, 0),
    "left to right": (-1, 0, 0, 1),
    "top to bottom": (1, 0, 0, -1),
    "falling diagonal": (0, 1, 1, 0),
    "rising diagonal": (0, -1, -1, 0),
}


def image(point: Point, symmetry: str) -> Point:
    """Return where a turn or a mirror takes a point."""
    x, y, w = point
    p, q, r, s = _MATRICES[symmetry]
    middle = w * SIDE // 2
    x -= middle
    y -= middle
    return p * x + q * y + middle, r * x + s * y + middle, w


@cache
def symmetries() -> dict[str, tuple[int, ...]]:
    """Return, for each turn and mirror, the number of the line that it takes each line to."""
    table = {}
    for name in _MATRICES:
        moved = {mark: MARK_AT[image(point, name)] for mark, point in MARKS.items()}
        images = [Line(moved[line.first], moved[line.second]) for line in LINES]
        table[name] = tuple(LINE_NUMBER[line] for line in images)
    return table


def pattern_of(lines: Iterable[Line]) -> Pattern:
    """Return a value that is the same for the same lines, however they are written and ordered."""
    return tuple(sorted(LINE_NUMBER[line] for line in lines))


def twins(pattern: Pattern) -> dict[str, Pattern]:
    """Return the pattern's image under each turn and mirror."""
    found = {}
    for name, images in symmetries().items():
        found[name] = tuple(sorted([images[line] for line in pattern]))
    return found


def least_twin(pattern: Pattern) -> Pattern:
    """Return a pattern that is the same for all cards that are twins."""
    return min(twins(pattern).values())


def symmetries_of(pattern: Pattern) -> list[str]:
    """Return the names of the turns and mirrors that leave the pattern as it is, starting with 'same'."""
    return [name for name, twin in twins(pattern).items() if twin == pattern]
