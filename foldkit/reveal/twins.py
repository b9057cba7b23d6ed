"""A card's images under the square's eight symmetries."""

from collections.abc import Iterable
from functools import cache

from foldkit.reveal.geometry import SIDE, Point
from foldkit.reveal.marks import LINE_NUMBER, LINES, MARK_AT, MARKS, Line

_MATRICES = {  # (x, y) -> (p*x + q*y, r*x + s*y) about the middle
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
    (x, y, w), (p, q, r, s) = point, _MATRICES[symmetry]
    middle = w * SIDE // 2
    x, y = x - middle, y - middle
    return p * x + q * y + middle, r * x + s * y + middle, w


@cache
def symmetries() -> dict[str, tuple[int, ...]]:
    """What each way of turning or mirroring the square does to the numbers of the lines."""
    table = {}
    for name in _MATRICES:
        to = {mark: MARK_AT[image(point, name)] for mark, point in MARKS.items()}
        table[name] = tuple(LINE_NUMBER[Line(to[line.first], to[line.second])] for line in LINES)
    return table


Pattern = tuple[int, ...]  # the numbers of a card's lines, in order


def pattern_of(lines: Iterable[Line]) -> Pattern:
    return tuple(sorted(LINE_NUMBER[line] for line in lines))


def twins(pattern: Pattern) -> dict[str, Pattern]:
    return {name: tuple(sorted([to[line] for line in pattern])) for name, to in symmetries().items()}


def least_twin(pattern: Pattern) -> Pattern:
    """The same for cards that are twins."""
    return min(twins(pattern).values())


def symmetries_of(pattern: Pattern) -> list[str]:
    """The names of the turns and mirrors that leave the pattern as it is, starting with 'same'."""
    return [name for name, twin in twins(pattern).items() if twin == pattern]
