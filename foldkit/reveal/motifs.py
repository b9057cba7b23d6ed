"""The figures that a card's lines make, such as a diamond or a fan. Generated cards are named after them."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations

from foldkit.reveal.geometry import SIDE, Point, cuts, meet, side_of
from foldkit.reveal.marks import Line

Figure = frozenset[Line]
_LEVEL = 0  # These two are directions.
_UPRIGHT = math.inf
_MIDDLE: Point = (SIDE // 2, SIDE // 2, 1)


def crossings(lines: Sequence[Line]) -> dict[Point, Figure]:
    """Return each point where lines cross, with all the lines through it."""
    found = {}
    for one, other in combinations(lines, 2):
        if _crosses(one, other):
            point = meet(one.segment.straight, other.segment.straight)
            found[point] = frozenset(line for line in lines if _passes_through(line, point))
    return found


def ends_at_marks(lines: Iterable[Line]) -> Counter[str]:
    """Count how many of the lines end at each mark."""
    return Counter(chain(*lines))


def motifs_in(lines: Sequence[Line]) -> list[tuple[str, int]]:
    """Return each kind of figure in a card, and how many there are of it, with the most striking first.

    Each line counts for the first motif that has it. Figures of one kind may share a line, such as a mirror line.
    """
    left = list(lines)
    found = []
    for motif, find in _MOTIFS.items():
        figures = set(find(left))
        if not figures:
            continue
        most_lines = max(len(figure) for figure in figures)
        largest = [figure for figure in figures if len(figure) == most_lines]
        used = set(chain(*largest))
        shared = most_lines * len(largest) - len(used)
        if shared < len(largest):  # With more in common, they would not be seen as separate figures.
            found.append((motif, len(largest)))
            left = [line for line in left if line not in used]
    return found


# Lines


def _crosses(one: Line, other: Line) -> bool:
    return cuts(one.segment.straight, other.segment.ends)


def _any_cross(lines: Iterable[Line]) -> bool:
    return any(_crosses(one, other) for one, other in combinations(lines, 2))


def _passes_through(line: Line, point: Point) -> bool:
    return side_of(line.segment.straight, point) == 0


def _direction(line: Line) -> float:
    a, b, _ = line.segment.straight
    return a / b if b else _UPRIGHT


def _extent(line: Line) -> tuple[int, int]:
    """Return how many ticks a line spans across, and how many down."""
    x, y, _ = line.segment.start
    u, v, _ = line.segment.end
    return abs(x - u), abs(y - v)


def _loops(lines: Sequence[Line], size: int) -> Iterator[Figure]:
    """Yield the sets of so many lines that join end to end and come back to their start."""
    for some in combinations(lines, size):
        if set(ends_at_marks(some).values()) == {2}:
            yield frozenset(some)


def _from_one_mark(lines: Sequence[Line], least: int) -> Iterator[Figure]:
    """Yield the lines that end at each mark, where there are at least so many."""
    for mark, number in ends_at_marks(lines).items():
        if number >= least:
            yield frozenset(line for line in lines if mark in line)


def _central_pairs(lines: Sequence[Line]) -> Iterator[tuple[Line, Line]]:
    return combinations([line for line in lines if _passes_through(line, _MIDDLE)], 2)


# Figures


def _diamonds(lines: Sequence[Line]) -> Iterator[Figure]:
    """A diamond's opposite sides are parallel, and it stands on a point."""
    slanted = [line for line in lines if _direction(line) not in (_LEVEL, _UPRIGHT)]
    for loop in _loops(slanted, 4):
        directions = {_direction(line) for line in loop}
        if len(directions) == 2 and not _any_cross(loop):
            yield loop


def _kites(lines: Sequence[Line]) -> Iterator[Figure]:
    """A kite has two pairs of equal sides, and the sides of each pair are neighbours."""
    for loop in _loops(lines, 4):
        by_length = defaultdict(list)
        for line in loop:
            across, down = _extent(line)
            by_length[across**2 + down**2].append(line)
        pairs = [sides for sides in by_length.values() if len(sides) == 2 and len(ends_at_marks(sides)) == 3]
        if len(pairs) == 2 and not _any_cross(loop):
            yield loop


def _hourglasses(lines: Sequence[Line]) -> Iterator[Figure]:
    return (loop for loop in _loops(lines, 4) if _any_cross(loop))


def _zigzags(lines: Sequence[Line]) -> Iterator[Figure]:
    """A zigzag is four lines end to end, which go to and fro between opposite edges and never cross."""
    for edges in (set("TB"), set("LR")):
        across = [line for line in lines if edges & set(line.first) and edges & set(line.second)]
        for some in combinations(across, 4):
            is_a_path = sorted(ends_at_marks(some).values()) == [1, 1, 2, 2, 2]
            if is_a_path and not _any_cross(some):
                yield frozenset(some)


def _grids(lines: Sequence[Line]) -> Iterator[Figure]:
    rails = [line for line in lines if _direction(line) == _LEVEL]
    posts = [line for line in lines if _direction(line) == _UPRIGHT]
    if len(rails) >= 2 and len(posts) >= 2:
        yield frozenset(rails + posts)


def _fans(lines: Sequence[Line]) -> Iterator[Figure]:
    return _from_one_mark(lines, least=3)


def _stars(lines: Sequence[Line]) -> Iterator[Figure]:
    """A star is four lines through a point, or three through the middle. Elsewhere the eye does not pick out three."""
    for point, through in crossings(lines).items():
        if len(through) >= (3 if point == _MIDDLE else 4):
            yield through


def _triangles(lines: Sequence[Line]) -> Iterator[Figure]:
    return _loops(lines, 3)


def _upright_crosses(lines: Sequence[Line]) -> Iterator[Figure]:
    for one, other in _central_pairs(lines):
        if {_direction(one), _direction(other)} == {_LEVEL, _UPRIGHT}:
            yield frozenset((one, other))


def _slanted_crosses(lines: Sequence[Line]) -> Iterator[Figure]:
    for one, other in _central_pairs(lines):
        if _direction(one) == -_direction(other):
            yield frozenset((one, other))


def _chevrons(lines: Sequence[Line]) -> Iterator[Figure]:
    return _from_one_mark(lines, least=2)


def _clipped_corners(lines: Sequence[Line]) -> Iterator[Figure]:
    return (frozenset([line]) for line in lines if sum(_extent(line)) <= 3)


def _posts(lines: Sequence[Line]) -> Iterator[Figure]:
    return (frozenset([line]) for line in lines if _direction(line) == _UPRIGHT)


def _rails(lines: Sequence[Line]) -> Iterator[Figure]:
    return (frozenset([line]) for line in lines if _direction(line) == _LEVEL)


def _slants(lines: Sequence[Line]) -> Iterator[Figure]:
    """Any line that no other motif has taken is a slant."""
    return (frozenset([line]) for line in lines)


# The most striking come first. patterns/card-names.yaml has the words for each.
_MOTIFS: dict[str, Callable[[Sequence[Line]], Iterable[Figure]]] = {
    "a diamond": _diamonds,
    "a kite": _kites,
    "an hourglass": _hourglasses,
    "a zigzag": _zigzags,
    "a grid": _grids,
    "a fan": _fans,
    "a star": _stars,
    "a triangle": _triangles,
    "a cross": _upright_crosses,
    "an X": _slanted_crosses,
    "a chevron": _chevrons,
    "a clipped corner": _clipped_corners,
    "a post": _posts,
    "a rail": _rails,
    "a slant": _slants,
}
