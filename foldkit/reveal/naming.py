"""Names and descriptions for generated cards. Both are read off the lines, so they are true."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain, combinations, product

from foldkit.reveal.geometry import meet, side_of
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
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def _cross(a: Line, b: Line) -> bool:
    """Whether two lines cross inside the square."""
    return side_of(a.segment.straight, MARKS[b.first]) * side_of(a.segment.straight, MARKS[b.second]) < 0


def _crossing_points(lines: Sequence[Line]) -> set[tuple[Line, ...]]:
    """The points where lines cross, each known by the lines through it."""
    points = (meet(a.segment.straight, b.segment.straight) for a, b in combinations(lines, 2) if _cross(a, b))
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


def describe(lines: Sequence[Line]) -> str:
    """The kinds of line, the crossings if there is room on one line of a card, and the symmetry."""
    kinds = sorted(Counter(map(_direction, lines)).items(), key=lambda kind: (-kind[1], kind[0]))
    parts = [f"{_NUMBERS[n]} {kind}s" if n > 1 else f"{'an' if kind[0] == 'u' else 'a'} {kind}" for kind, n in kinds]
    points = len(_crossing_points(lines))
    noun = "crossing" if points == 1 else "crossings"
    crossings = f"; {_NUMBERS[points]} {noun}" if len(kinds) == 1 else ""
    return f"{listing(parts).capitalize()}{crossings}{symmetry_clause(lines)}."


def _direction(line: Line) -> str:
    a, b, _ = line.segment.straight
    if not a or not b:
        return "upright" if a else "rail"
    return "diagonal" if all(mark.isalpha() for mark in line) else "slant"


def symmetry_clause(lines: Sequence[Line]) -> str:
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
