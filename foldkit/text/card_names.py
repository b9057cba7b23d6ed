"""Names and descriptions for generated cards. Both are read off the lines, so they are true."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations, count, product

from foldkit.reveal.geometry import SIDE, Point, cuts, meet, side_of
from foldkit.reveal.marks import Line, pattern_of, symmetries_of
from foldkit.seeds import Dice
from foldkit.text import built_in
from foldkit.words import listing

_WORDS = built_in("card-names")
Figure = frozenset[Line]
_NUMBERS, _MOTIF_WORDS = _WORDS["numbers"], _WORDS["motifs"]
_UPRIGHT = math.inf  # as a direction
_MIDDLE: Point = (SIDE // 2, SIDE // 2, 1)


def _crosses(one: Line, other: Line) -> bool:
    return cuts(one.segment.straight, other.segment.ends)


def _crossing_points(lines: Sequence[Line]) -> set[tuple[Line, ...]]:
    """The points where lines cross, each known by the lines through it."""
    points = (meet(a.segment.straight, b.segment.straight) for a, b in combinations(lines, 2) if _crosses(a, b))
    return {tuple(line for line in lines if not side_of(line.segment.straight, point)) for point in points}


def _kind(lines: Sequence[Line]) -> str:
    ends, points = Counter(chain(*lines)), _crossing_points(lines)
    if max(ends.values()) >= 3:
        return "fan"
    if any(len(through) >= 3 for through in points):
        return "star"
    if len(ends) == len(lines) and not points:
        return "frame"
    if len(points) >= 4:
        return "weave"
    if len(ends) <= len(lines) + 1:
        return "path"
    return "frame" if points or len(ends) < 2 * len(lines) else "lanes"


def name_card(lines: Sequence[Line], dice: Dice, taken: Collection[str]) -> str:
    """A name that suits the lines and is not taken. Words are spread out before any is used twice."""
    adjectives, nouns = _WORDS["adjectives"].split(), _WORDS["nouns"][_kind(lines)].split()
    used = Counter(word for name in taken for word in name.split())
    card = [str(line) for line in lines]
    for words in (adjectives, nouns):
        words.sort(key=lambda word: (used[word], dice.roll("name", *card, word)))
    names = map(" ".join, product(adjectives, nouns + " ".join(_WORDS["nouns"].values()).split()))
    suited = map(" ".join, product(adjectives, nouns))
    return next(name for name in chain(suited, names) if name not in taken)


def describe_card(lines: Sequence[Line]) -> str:
    """The kinds of line, the crossings if there is room on one line of a card, and the symmetry."""
    kinds = sorted(Counter(map(_slope_name, lines)).items(), key=lambda kind: (-kind[1], kind[0]))
    parts = [f"{_NUMBERS[n]} {kind}s" if n > 1 else f"{'an' if kind[0] == 'u' else 'a'} {kind}" for kind, n in kinds]
    points = len(_crossing_points(lines))
    noun = "crossing" if points == 1 else "crossings"
    crossings = f"; {_NUMBERS[points]} {noun}" if len(kinds) == 1 else ""
    return f"{listing(parts).capitalize()}{crossings}{_symmetry_clause(lines)}."


def _slope_name(line: Line) -> str:
    a, b, _ = line.segment.straight
    if not a or not b:
        return "upright" if a else "rail"
    return "diagonal" if all(mark.isalpha() for mark in line) else "slant"


def _symmetry_clause(lines: Sequence[Line]) -> str:
    kept = set(symmetries_of(pattern_of(lines)))
    return next((f"; {phrase}" for phrase, needs in _WORDS["symmetries"].items() if kept.issuperset(needs)), "")


# Expert cards, which are told by the figures that their lines make


def _grouped(lines: Sequence[Line], keys: Callable[[Line], Iterable[Hashable]], least: int) -> list[Figure]:
    groups: dict[Hashable, set[Line]] = {}
    for line in lines:
        for key in keys(line):
            groups.setdefault(key, set()).add(line)
    return [frozenset(group) for group in groups.values() if len(group) >= least]


def _direction(line: Line) -> float:
    a, b, _ = line.segment.straight
    return a / b if b else _UPRIGHT


def _extent(line: Line) -> tuple[int, int]:
    (x, y, _), (u, v, _) = line.segment.ends
    return abs(x - u), abs(y - v)


def _loops(lines: Sequence[Line], size: int) -> Iterator[Figure]:
    """Lines that join end to end, and come back to their start."""
    for some in combinations(lines, size):
        if set(Counter(chain(*some)).values()) == {2}:
            yield frozenset(some)


def _open_loops(lines: Sequence[Line]) -> list[Figure]:
    return [loop for loop in _loops(lines, 4) if not any(_crosses(*pair) for pair in combinations(loop, 2))]


def _diamonds(lines: Sequence[Line]) -> list[Figure]:
    """Its opposite sides are parallel, and it stands on a point."""
    slanted = [line for line in lines if _direction(line) not in (0, _UPRIGHT)]
    return [loop for loop in _open_loops(slanted) if len(set(map(_direction, loop))) == 2]


def _kites(lines: Sequence[Line]) -> list[Figure]:
    """Two pairs of equal sides, each pair side by side."""

    def is_kite(loop: Figure) -> bool:
        pairs = _grouped(list(loop), lambda line: [sum(way**2 for way in _extent(line))], least=2)
        return len(pairs) == 2 and all(len(set(chain(*pair))) == 3 for pair in pairs)

    return list(filter(is_kite, _open_loops(lines)))


def _stars(lines: Sequence[Line]) -> list[Figure]:
    """Four lines through a point, or three through the middle. Elsewhere the eye does not pick out three."""

    def crossings(line: Line) -> list[Point]:
        return [meet(line.segment.straight, other.segment.straight) for other in lines if _crosses(line, other)]

    central = _grouped(lines, lambda line: set(crossings(line)) & {_MIDDLE}, least=3)
    return central + _grouped(lines, crossings, least=4)


def _grids(lines: Sequence[Line]) -> list[Figure]:
    rails, posts = ([line for line in lines if _direction(line) == way] for way in (0, _UPRIGHT))
    return [frozenset(rails + posts)] if min(len(rails), len(posts)) >= 2 else []


def _zigzags(lines: Sequence[Line]) -> Iterator[Figure]:
    """Four lines end to end, to and fro between opposite edges, and never crossing."""
    for edges in ("TB", "LR"):
        across = [line for line in lines if all(set(mark) & set(edges) for mark in line)]
        for some in combinations(across, 4):
            ends = Counter(chain(*some))
            if sorted(ends.values()) == [1, 1, 2, 2, 2] and not any(_crosses(*two) for two in combinations(some, 2)):
                yield frozenset(some)


def _central_pairs(lines: Sequence[Line], upright: bool) -> Iterator[Figure]:
    """A + or an X that crosses in the middle."""
    central = [line for line in lines if not side_of(line.segment.straight, _MIDDLE)]
    for pair in combinations(central, 2):
        first, second = map(_direction, pair)
        if {first, second} == {0, _UPRIGHT} if upright else first == -second:
            yield frozenset(pair)


def _singles(wanted: Callable[[Line], bool], lines: Sequence[Line]) -> list[Figure]:
    return [frozenset([line]) for line in lines if wanted(line)]


# The most striking first. Each line is told as part of the first motif that has it.
_MOTIFS: dict[str, Callable[[Sequence[Line]], Iterable[Figure]]] = {
    "a diamond": _diamonds,
    "a kite": _kites,
    "an hourglass": lambda lines: set(_loops(lines, 4)) - set(_open_loops(lines)),
    "a zigzag": _zigzags,
    "a grid": _grids,
    "a fan": partial(_grouped, keys=tuple, least=3),
    "a star": _stars,
    "a triangle": partial(_loops, size=3),
    "a cross": partial(_central_pairs, upright=True),
    "an X": partial(_central_pairs, upright=False),
    "a chevron": partial(_grouped, keys=tuple, least=2),
    "a clipped corner": partial(_singles, lambda line: sum(_extent(line)) <= 3),
    "a post": partial(_singles, lambda line: _direction(line) == _UPRIGHT),
    "a rail": partial(_singles, lambda line: _direction(line) == 0),
    "a slant": partial(_singles, lambda line: True),
}


def _motifs_in(lines: Sequence[Line]) -> list[tuple[str, int]]:
    """Each kind of figure in the card, and how many there are. Twin figures may share a line, such as a mirror line."""
    left, found = list(lines), []
    for motif, find in _MOTIFS.items():
        figures = set(find(left))
        largest = [figure for figure in figures if len(figure) == max(map(len, figures))]
        shared = sum(map(len, largest)) - len(set(chain(*largest)))
        if largest and shared < len(largest):  # with more in common, they would not be seen as figures apart
            found.append((motif, len(largest)))
            left = [line for line in left if not any(line in figure for figure in largest)]
    return found


def describe_expert(lines: Sequence[Line]) -> str:
    text = listing(one if n == 1 else f"{_NUMBERS[n]} {_MOTIF_WORDS[one]['many']}" for one, n in _motifs_in(lines))
    return f"{text[0].upper()}{text[1:]}{_symmetry_clause(lines)}."


def name_expert(lines: Sequence[Line], taken: Collection[str]) -> str:
    """A likeness of the main figure, with a word for another. Words are spread out before any is used twice."""
    (main, number), *others = _motifs_in(lines)
    used = Counter(word.lower().removesuffix("s") for name in taken for word in name.split())
    nouns = [noun if number == 1 else f"{noun}s" for noun in _MOTIF_WORDS[main]["nouns"].split()]
    adjectives = [word for motif, _ in others for word in _MOTIF_WORDS[motif]["adjectives"].split()]
    adjectives = adjectives or [_WORDS["how_many"].get(str(number), "Massed")]
    names = [f"{adjective} {noun}" for noun in nouns for adjective in adjectives]
    names.sort(key=lambda name: [used[word.lower().removesuffix("s")] for word in reversed(name.split())])
    return next(name for name in chain(names, (f"{names[0]} {n}" for n in count(2))) if name not in taken)
