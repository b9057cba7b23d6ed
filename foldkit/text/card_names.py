"""Names and descriptions for generated cards. Both are read off the lines, so they are true."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations, count, product
from typing import NamedTuple

from foldkit.reveal.geometry import SIDE, Point, meet, side_of
from foldkit.reveal.marks import MARKS, Line, pattern_of, symmetries_of
from foldkit.seeds import Dice
from foldkit.words import listing

_ADJECTIVES = """
    Amber Arctic Autumn Bright Bronze Calm Cedar Coastal Copper Coral Crystal Desert Distant Drifting Dusky
    Evening Festive Frosted Garden Gentle Golden Harbour Harvest Hidden Indigo Island Ivory Jade Lucky Maple
    Meadow Midnight Misty Morning Mountain Northern Painted Quiet River Royal Scarlet Secret Silver Spring
    Summer Sunlit Velvet Winter
"""
_NOUNS = {
    "fan": "fan rays beams plume spray feather searchlights comet",
    "star": "star spark pinwheel windmill firework thistle snowflake asterisk",
    "path": "zigzag trail lightning ribbon ridge peaks switchback pennant",
    "weave": "lattice trellis weave basket net braid knot tangle",
    "lanes": "lanes stripes furrows ripples streams terraces reeds rafters",
    "frame": "gate kite tent bridge lantern easel pavilion tower",
}
Figure = frozenset[Line]
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_HOW_MANY = {1: "Great", 2: "Twin", 3: "Three", 4: "Four"}  # for a card that has only one kind of figure
_UPRIGHT = math.inf  # as a direction
_MIDDLE: Point = (SIDE // 2, SIDE // 2, 1)


def _crosses(one: Line, other: Line) -> bool:
    return side_of(one.segment.straight, MARKS[other.first]) * side_of(one.segment.straight, MARKS[other.second]) < 0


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
    adjectives, nouns = _ADJECTIVES.split(), _NOUNS[_kind(lines)].split()
    used = Counter(word for name in taken for word in name.split())
    for words in (adjectives, nouns):
        words.sort(key=lambda word: (used[word], dice.roll("name", *map(str, lines), word)))
    names = map(" ".join, product(adjectives, nouns + " ".join(_NOUNS.values()).split()))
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
    phrases = (
        ({"quarter turn"}, "alike from every side"),
        ({"left to right", "top to bottom"}, "mirrored both ways"),
        ({"falling diagonal", "rising diagonal"}, "mirrored in both diagonals"),
        ({"left to right"}, "mirrored sideways"),
        ({"top to bottom"}, "mirrored top to bottom"),
        ({"falling diagonal"}, "mirrored in TL-BR"),
        ({"rising diagonal"}, "mirrored in TR-BL"),
        ({"half turn"}, "the same upside down"),
    )
    return next((f"; {phrase}" for needs, phrase in phrases if needs <= kept), "")


# Expert cards, which are told by the figures that their lines make


class Motif(NamedTuple):
    one: str  # with its article
    many: str
    likenesses: str  # nouns for the name of a card in which it is the main figure; each takes an s
    adjectives: str  # for one in which it is not
    find: Callable[[Sequence[Line]], Iterable[Figure]]


def _grouped(lines: Sequence[Line], keys: Callable[[Line], Iterable[Hashable]], least: int) -> list[Figure]:
    groups: dict[Hashable, set[Line]] = {}
    for line in lines:
        for key in keys(line):
            groups.setdefault(key, set()).add(line)
    return [frozenset(group) for group in groups.values() if len(group) >= least]


def _direction(line: Line) -> float:
    a, b, _ = line.segment.straight
    return a / b if b else _UPRIGHT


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

    def squared_length(line: Line) -> int:
        (x, y, _), (u, v, _) = line.segment.ends
        return (x - u) ** 2 + (y - v) ** 2

    def is_kite(loop: Figure) -> bool:
        pairs = _grouped(list(loop), lambda line: [squared_length(line)], least=2)
        return len(pairs) == 2 and all(len(set(chain(*pair))) == 3 for pair in pairs)

    return list(filter(is_kite, _open_loops(lines)))


def _hourglasses(lines: Sequence[Line]) -> set[Figure]:
    return set(_loops(lines, 4)) - set(_open_loops(lines))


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


def _clips_a_corner(line: Line) -> bool:
    (x, y, _), (u, v, _) = line.segment.ends
    return abs(x - u) + abs(y - v) <= 3


# The most striking first. Each line is told as part of the first motif that has it.
_MOTIFS = (
    Motif("a diamond", "diamonds", "diamond gem jewel lozenge", "Jewelled Faceted", _diamonds),
    Motif("a kite", "kites", "kite spearhead shield", "Flying Soaring", _kites),
    Motif("an hourglass", "hourglasses", "bobbin bow spindle", "Pinched Twisted", _hourglasses),
    Motif("a zigzag", "zigzags", "zigzag crown sawblade", "Jagged Toothed", _zigzags),
    Motif("a grid", "grids", "grid trellis lattice", "Caged Chequered", _grids),
    Motif(
        "a fan",
        "fans",
        "fan sunrise searchlight plume fountain shell",
        "Fanned Radiant",
        partial(_grouped, keys=tuple, least=3),
    ),
    Motif("a star", "stars", "star spark snowflake wheel", "Starry Sparkling", _stars),
    Motif("a triangle", "triangles", "tent sail pyramid", "Gabled Peaked", lambda lines: _loops(lines, 3)),
    Motif("a cross", "crosses", "window compass casement", "Quartered Centred", partial(_central_pairs, upright=True)),
    Motif("an X", "Xs", "saltire trestle", "Crossed Laced", partial(_central_pairs, upright=False)),
    Motif("a chevron", "chevrons", "chevron arrow wing", "Winged Barbed", lambda lines: _grouped(lines, tuple, 2)),
    Motif("a clipped corner", "clipped corners", "bevel", "Bevelled Framed", partial(_singles, _clips_a_corner)),
    Motif(
        "a post",
        "posts",
        "pillar mast",
        "Pillared Upright",
        partial(_singles, lambda line: _direction(line) == _UPRIGHT),
    ),
    Motif("a rail", "rails", "rail rung", "Barred Belted", partial(_singles, lambda line: _direction(line) == 0)),
    Motif("a slant", "slants", "rafter brace", "Braced Woven", partial(_singles, lambda line: True)),
)


def _motifs_in(lines: Sequence[Line]) -> list[tuple[Motif, int]]:
    """Each kind of figure in the card, and how many there are. Twin figures may share a line, such as a mirror line."""
    left, found = list(lines), []
    for motif in _MOTIFS:
        figures = set(motif.find(left))
        largest = [figure for figure in figures if len(figure) == max(map(len, figures))]
        shared = sum(map(len, largest)) - len(set(chain(*largest)))
        if largest and shared < len(largest):  # with more in common, they would not be seen as figures apart
            found.append((motif, len(largest)))
            left = [line for line in left if not any(line in figure for figure in largest)]
    return found


def describe_expert(lines: Sequence[Line]) -> str:
    text = listing(motif.one if n == 1 else f"{_NUMBERS[n]} {motif.many}" for motif, n in _motifs_in(lines))
    return f"{text[0].upper()}{text[1:]}{_symmetry_clause(lines)}."


def name_expert(lines: Sequence[Line], taken: Collection[str]) -> str:
    """A likeness of the main figure, with a word for another. Words are spread out before any is used twice."""
    (main, number), *others = _motifs_in(lines)
    used = Counter(word.lower().removesuffix("s") for name in taken for word in name.split())
    nouns = [noun if number == 1 else f"{noun}s" for noun in main.likenesses.split()]
    adjectives = [word for motif, _ in others for word in motif.adjectives.split()]
    names = [f"{adjective} {noun}" for noun in nouns for adjective in adjectives or [_HOW_MANY.get(number, "Massed")]]
    names.sort(key=lambda name: [used[word.lower().removesuffix("s")] for word in reversed(name.split())])
    return next(name for name in chain(names, (f"{names[0]} {n}" for n in count(2))) if name not in taken)
