"""Names and descriptions for generated cards. Both are read off the lines, so they are true.

A seed must give the same names for ever, so the order in which words are tried may not change.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain, count, product

from foldkit.reveal.marks import Line
from foldkit.reveal.motifs import crossings, ends_at_marks, motifs_in
from foldkit.reveal.symmetry import pattern_of, symmetries_of
from foldkit.seeds import Dice
from foldkit.text import built_in
from foldkit.words import listing

_WORDS = built_in("card-names")
_NUMBERS = _WORDS["numbers"]
_MOTIF_WORDS = _WORDS["motifs"]


# Cards of four lines


def name_card(lines: Sequence[Line], dice: Dice, taken: Collection[str]) -> str:
    """Return a name that suits the lines and is not taken. Words are spread out before any is used twice."""
    uses = Counter(word for name in taken for word in name.split())
    card = [str(line) for line in lines]

    def least_used_first(word: str) -> tuple[int, int]:
        return uses[word], dice.roll("name", *card, word)

    adjectives = sorted(_WORDS["adjectives"].split(), key=least_used_first)
    suited_nouns = sorted(_WORDS["nouns"][_kind(lines)].split(), key=least_used_first)
    all_nouns = " ".join(_WORDS["nouns"].values()).split()
    pairs = chain(product(adjectives, suited_nouns), product(adjectives, all_nouns))
    names = (f"{adjective} {noun}" for adjective, noun in pairs)
    return next(name for name in names if name not in taken)


def describe_card(lines: Sequence[Line]) -> str:
    """Tell the kinds of line and the symmetry. With one kind, a card has room to tell the crossings too."""
    kinds = Counter(_slope_name(line) for line in lines)
    parts = []
    for kind in sorted(kinds, key=lambda kind: (-kinds[kind], kind)):
        if kinds[kind] > 1:
            parts.append(f"{_NUMBERS[kinds[kind]]} {kind}s")
        else:
            parts.append("an upright" if kind == "upright" else f"a {kind}")
    text = listing(parts).capitalize()
    if len(kinds) == 1:
        points = len(crossings(lines))
        text += f"; {_NUMBERS[points]} {'crossing' if points == 1 else 'crossings'}"
    return f"{text}{_symmetry_clause(lines)}."


def _kind(lines: Sequence[Line]) -> str:
    """Return which list of nouns suits a card."""
    ends = ends_at_marks(lines)
    points = crossings(lines)
    if max(ends.values()) >= 3:
        return "fan"
    if any(len(through) >= 3 for through in points.values()):
        return "star"
    if len(ends) == len(lines) and not points:
        return "frame"
    if len(points) >= 4:
        return "weave"
    if len(ends) <= len(lines) + 1:
        return "path"
    if points or len(ends) < 2 * len(lines):
        return "frame"
    return "lanes"


def _slope_name(line: Line) -> str:
    a, b, _ = line.segment.straight
    if b == 0:
        return "upright"
    if a == 0:
        return "rail"
    joins_corners = line.first.isalpha() and line.second.isalpha()
    return "diagonal" if joins_corners else "slant"


def _symmetry_clause(lines: Sequence[Line]) -> str:
    symmetries = set(symmetries_of(pattern_of(lines)))
    for phrase, needs in _WORDS["symmetries"].items():
        if symmetries.issuperset(needs):
            return f"; {phrase}"
    return ""


# Expert cards, which are told by the figures that their lines make


def name_expert(lines: Sequence[Line], taken: Collection[str]) -> str:
    """Return a likeness of the main figure, with a word for another. Words are spread out before any is used twice."""
    (main, number), *others = motifs_in(lines)
    nouns = _MOTIF_WORDS[main]["nouns"].split()
    if number > 1:
        nouns = [f"{noun}s" for noun in nouns]
    adjectives = []
    for motif, _ in others:
        adjectives += _MOTIF_WORDS[motif]["adjectives"].split()
    if not adjectives:
        adjectives = [_WORDS["how_many"].get(str(number), "Massed")]

    uses = Counter(_stem(word) for name in taken for word in name.split())
    pairs = sorted(product(nouns, adjectives), key=lambda pair: [uses[_stem(word)] for word in pair])
    names = [f"{adjective} {noun}" for noun, adjective in pairs]
    numbered = (f"{names[0]} {again}" for again in count(2))
    return next(name for name in chain(names, numbered) if name not in taken)


def describe_expert(lines: Sequence[Line]) -> str:
    """Tell the figures and the symmetry."""
    parts = []
    for motif, number in motifs_in(lines):
        parts.append(motif if number == 1 else f"{_NUMBERS[number]} {_MOTIF_WORDS[motif]['many']}")
    text = listing(parts)
    return f"{text[0].upper()}{text[1:]}{_symmetry_clause(lines)}."


def _stem(word: str) -> str:
    return word.lower().removesuffix("s")
