"""Names and descriptions for generated cards. Both are read off the lines, so they are true."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain, combinations, product

from foldkit.reveal.geometry import side_of
from foldkit.reveal.marks import MARKS, Line, pattern_of, twins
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
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def _cross(a: Line, b: Line) -> bool:
    """Whether two lines cross inside the square."""
    return side_of(a.segment.straight, MARKS[b.first]) * side_of(a.segment.straight, MARKS[b.second]) < 0


def _crossing_points(lines: Sequence[Line]) -> Counter[tuple[Line, ...]]:
    """The points where lines cross, each known by the lines through it."""
    points: Counter[tuple[Line, ...]] = Counter()
    for a, b in combinations(lines, 2):
        if _cross(a, b):
            (p, q, r), (s, t, u) = a.segment.straight, b.segment.straight
            point = (q * u - r * t, r * s - p * u, p * t - q * s)
            points[tuple(line for line in lines if not side_of(line.segment.straight, point))] += 1
    return points


def _kind(lines: Sequence[Line]) -> str:
    ends, points = Counter(chain(*lines)), _crossing_points(lines)
    if max(ends.values()) >= 3:
        return "fan"
    if any(len(through) >= 3 for through in points):
        return "star"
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


def describe(lines: Sequence[Line]) -> str:
    kinds = Counter(_direction(line) for line in lines)
    parts = [f"{_NUMBERS[n]} {kind}{'s' * (n > 1)}" for kind, n in sorted(kinds.items(), key=lambda k: (-k[1], k[0]))]
    points = len(_crossing_points(lines))
    crossing = f"cross at {_NUMBERS[points]} point{'s' * (points > 1)}" if points else "never cross"
    return f"{listing(parts).capitalize()} {crossing}{_symmetry(lines)}."


def _direction(line: Line) -> str:
    a, b, _ = line.segment.straight
    if not a or not b:
        return "upright" if a else "rail"
    return "diagonal" if all(mark.isalpha() for mark in line) else "slant"


def _symmetry(lines: Sequence[Line]) -> str:
    pattern = pattern_of(lines)
    kept = {name for name, twin in twins(pattern).items() if twin == pattern}
    phrases = (
        ({"quarter turn"}, "alike from all four sides"),
        ({"left to right", "top to bottom"}, "mirrored both ways"),
        ({"falling diagonal", "rising diagonal"}, "mirrored in both diagonals"),
        ({"left to right"}, "mirrored left to right"),
        ({"top to bottom"}, "mirrored top to bottom"),
        ({"falling diagonal"}, "mirrored in TL-BR"),
        ({"rising diagonal"}, "mirrored in TR-BL"),
        ({"half turn"}, "the same upside down"),
    )
    return next((f", {phrase}" for needs, phrase in phrases if needs <= kept), "")
