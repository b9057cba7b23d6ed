"""Seeded decks. A seed must give the same cards for ever, so nothing that affects their order may change."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, count
from typing import NamedTuple

from foldkit.reveal.deck_file import built_in_deck
from foldkit.reveal.geometry import SIDE, side_of
from foldkit.reveal.marks import LINE_NUMBER, LINES, MARKS, Line, parse_line
from foldkit.reveal.par import find_par, par_route
from foldkit.reveal.rules import EXPERT_LINES, LINES_A_CARD, THICKEST_FOLD
from foldkit.reveal.symmetry import Pattern, least_twin, symmetries, twins
from foldkit.seeds import Dice

SYMMETRIC_CARDS = 1_719  # So many are no twin of a built-in card, as the tests prove.
ASYMMETRIC_DRAWS = 20_000  # There are some 200,000 asymmetric cards, which are too many to go through.
_FRUITLESS_DRAWS = 5_000  # After so many in a row, we give up.
_MIRROR_LINES = {
    "left to right": "T2-B2",
    "top to bottom": "L2-R2",
    "falling diagonal": "TL-BR",
    "rising diagonal": "TR-BL",
}
# An expert card has one of these families of mirrors. Each is listed as often as it is to be drawn.
_FAMILIES = (
    *[("left to right", "top to bottom")] * 3,
    *[("falling diagonal", "rising diagonal")] * 2,
    ("left to right",),
    ("left to right", "falling diagonal"),
)


class DrawnCard(NamedTuple):
    """A new card before it has a name."""

    lines: tuple[Line, ...]
    par: int


# Cards of four lines


def four_line_cards(dice: Dice, par: int | None, asymmetric: bool) -> Iterator[DrawnCard]:
    """Yield cards in the seed's order, of this par if one is given. None is a twin of another or of a built-in card."""
    seen = {least_twin(card.pattern) for card in built_in_deck()}
    patterns = _asymmetric(dice) if asymmetric else _shuffled(dice)
    for pattern in patterns:
        if pattern in seen:
            continue
        seen.add(pattern)
        actions = find_par(_lines_of(pattern))
        if actions and par in (None, actions):
            yield DrawnCard(_upright_twin(pattern, dice), actions)


def symmetric_patterns() -> set[Pattern]:
    """Return every card that some mirror or turn leaves as it is, with twins counted once."""
    patterns = set()
    # A card with any symmetry has a twin with one of these three. Each of them swaps some lines in pairs and leaves
    # the others where they are, so such a card is made of whole pairs and of those others.
    for name in ("left to right", "falling diagonal", "half turn"):
        images = symmetries()[name]
        pairs = [(line, image) for line, image in enumerate(images) if line < image]
        singles = [line for line, image in enumerate(images) if line == image]
        for number_of_pairs in range(LINES_A_CARD // 2 + 1):
            for some_pairs in combinations(pairs, number_of_pairs):
                for some_singles in combinations(singles, LINES_A_CARD - 2 * number_of_pairs):
                    patterns.add(least_twin((*chain(*some_pairs), *some_singles)))
    return patterns


def _shuffled(dice: Dice) -> list[Pattern]:
    """Return the symmetric cards in the seed's order, in which the handsome ones tend to come early."""
    return sorted(symmetric_patterns(), key=lambda pattern: dice.roll("order", *pattern) // _appeal(pattern))


def _appeal(pattern: Pattern) -> int:
    """Return a weight that grows with each thing that makes a card look designed."""
    images = twins(pattern)
    lines = _lines_of(pattern)
    weight = 1
    if pattern in (images["left to right"], images["top to bottom"], images["quarter turn"]):
        weight *= 8
    if len(set(images.values())) <= 2:  # It has two mirrors, or is alike from all sides.
        weight *= 8
    if _fills_the_sheet(lines):
        weight *= 8
    if not any(_is_sliver(one, other) for one, other in combinations(lines, 2)):
        weight *= 8
    if _meet_at_marks(lines):
        weight *= 3
    return weight


def _asymmetric(dice: Dice) -> Iterator[Pattern]:
    """Yield cards with no symmetry, at random and perhaps repeated."""
    for draw in range(ASYMMETRIC_DRAWS):
        roll = dice.roll("draw", draw)
        lines = set()
        for _ in range(LINES_A_CARD):
            roll, line = divmod(roll, len(LINES))
            lines.add(line)
        images = set(twins(tuple(lines)).values())
        if len(lines) == LINES_A_CARD and len(images) == len(symmetries()):
            yield min(images)


# Expert cards


def expert_cards(dice: Dice, par: int | None) -> Iterator[DrawnCard]:
    """Yield cards that look designed and have a route of thin folds.

    A fold along a mirror line doubles every crease made after it, so a card with mirrors is what six actions can make.
    """
    seen = {least_twin(card.pattern) for card in built_in_deck(expert=True)}
    last_found = 0
    for number, pattern in enumerate(_mirrored(dice), 1):
        if number - last_found > _FRUITLESS_DRAWS:
            return
        if pattern in seen:
            continue
        seen.add(pattern)
        lines = _upright_twin(pattern, dice)
        if not _is_handsome(lines):
            continue
        route = par_route(lines)
        if route and route.layers <= THICKEST_FOLD and par in (None, route.actions):
            last_found = number
            yield DrawnCard(lines, route.actions)


def _mirrored(dice: Dice) -> Iterator[Pattern]:
    """Yield cards without end, perhaps repeated. Each has a mirror line, and random lines with all their images."""
    for draw in count(1):
        mirrors = _FAMILIES[dice.roll("family", draw) % len(_FAMILIES)]
        fewest_lines = EXPERT_LINES[dice.roll("size", draw) % len(EXPERT_LINES)]
        number_of_axes = 1 + dice.roll("axes", draw) % len(mirrors)
        axes = [parse_line(_MIRROR_LINES[name]) for name in mirrors[:number_of_axes]]
        lines = _with_images({LINE_NUMBER[axis] for axis in axes}, mirrors)
        pick = 0
        while len(lines) < fewest_lines:
            pick += 1
            line = dice.roll("line", draw, pick) % len(LINES)
            lines = _with_images(lines | {line}, mirrors)
        if len(lines) in EXPERT_LINES:
            yield least_twin(tuple(lines))


def _with_images(lines: set[int], mirrors: Sequence[str]) -> set[int]:
    """Add the lines' images in the mirrors, and the images of those, until there are no more."""
    images = {symmetries()[name][line] for name in mirrors for line in lines}
    if images <= lines:
        return lines
    return _with_images(lines | images, mirrors)


def _is_handsome(lines: Sequence[Line]) -> bool:
    """A handsome card has few thin slivers, and some lines that meet at marks."""
    slivers = sum(_is_sliver(one, other) for one, other in combinations(lines, 2))
    return slivers <= len(lines) // 4 and _meet_at_marks(lines)


# How a card looks


def _lines_of(pattern: Pattern) -> tuple[Line, ...]:
    return tuple(LINES[number] for number in pattern)


def _upright_twin(pattern: Pattern, dice: Dice) -> tuple[Line, ...]:
    """Choose one of the card's twins. It is mirrored left to right if any is, since people see that most readily."""
    choices = sorted(set(twins(pattern).values()))
    upright = [twin for twin in choices if twins(twin)["left to right"] == twin]
    choices = upright or choices
    return _lines_of(choices[dice.roll("facing", *pattern) % len(choices)])


def _fills_the_sheet(lines: Sequence[Line]) -> bool:
    """Tell whether the lines reach all four edges."""
    points = [MARKS[mark] for mark in chain(*lines)]
    xs = {x for x, _, _ in points}
    ys = {y for _, y, _ in points}
    return {0, SIDE} <= xs & ys


def _meet_at_marks(lines: Sequence[Line]) -> bool:
    return len(set(chain(*lines))) < 2 * len(lines)


def _is_sliver(one: Line, other: Line) -> bool:
    """Tell whether two lines meet at under about 22 degrees, which looks like a slip."""
    straight = one.segment.straight
    if side_of(straight, MARKS[other.first]) * side_of(straight, MARKS[other.second]) > 0:
        return False  # They do not meet on the sheet.
    a, b, _ = straight
    c, d, _ = other.segment.straight
    sine = abs(a * d - b * c)  # Both are scaled alike, and the tangent of 22 degrees is about 2/5.
    cosine = abs(a * c + b * d)
    return 5 * sine < 2 * cosine
