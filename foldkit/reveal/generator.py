"""Seeded decks. A seed must give the same cards for ever, so nothing that affects their order may change."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, count

from foldkit.reveal.deck_file import built_in_deck
from foldkit.reveal.geometry import SIDE, side_of
from foldkit.reveal.marks import LINE_NUMBER, LINES, MARKS, Line, Pattern, least_twin, parse_line, symmetries, twins
from foldkit.reveal.par import best_route, find_par
from foldkit.reveal.rules import ACTIONS, EXPERT_LINES, LINES_A_CARD, THICKEST_FOLD
from foldkit.seeds import Dice

SYMMETRIC_CARDS = 1_719  # that are no twin of a built-in one, as the tests prove
ASYMMETRIC_DRAWS = 20_000  # of some 200,000 such cards, which are too many to go through
EXPERT_PARS = range(4, ACTIONS + 1)  # three folds can make 1 + 2 + 4 lines, but too seldom for the draws to find
_FRUITLESS_DRAWS = 5_000  # in a row, after which we give up
_MIRRORS = {"left to right": "T2-B2", "top to bottom": "L2-R2", "falling diagonal": "TL-BR", "rising diagonal": "TR-BL"}
_FAMILIES = (  # of mirrors, each as often as it is to be drawn
    *[("left to right", "top to bottom")] * 3,
    *[("falling diagonal", "rising diagonal")] * 2,
    ("left to right",),
    ("left to right", "falling diagonal"),
)
Drawn = Iterator[tuple[tuple[Line, ...], int]]  # each card's lines and its par


def symmetric_patterns() -> set[Pattern]:
    """Every card that some mirror or turn leaves as it is, with twins counted once."""
    patterns = set()
    # A card with any symmetry has a twin with one of these three.
    for name in ("left to right", "falling diagonal", "half turn"):
        orbits = {frozenset((line, image)) for line, image in enumerate(symmetries()[name])}
        pairs = [orbit for orbit in orbits if len(orbit) == 2]
        singles = [orbit for orbit in orbits if len(orbit) == 1]
        for doubled in range(LINES_A_CARD // 2 + 1):
            for some in combinations(pairs, doubled):
                for others in combinations(singles, LINES_A_CARD - 2 * doubled):
                    patterns.add(least_twin(tuple(line for orbit in some + others for line in orbit)))
    return patterns


def four_line_cards(dice: Dice, par: int | None, asymmetric: bool) -> Drawn:
    seen = {least_twin(card.pattern) for card in built_in_deck()}
    for pattern in _asymmetric(dice) if asymmetric else _shuffled(dice):
        if pattern not in seen:
            seen.add(pattern)
            actions = find_par([LINES[line] for line in pattern])
            if actions and par in (None, actions):
                yield _upright_twin(pattern, dice), actions


def _shuffled(dice: Dice) -> list[Pattern]:
    """The symmetric cards in the seed's order, in which the handsome ones tend to come early."""
    return sorted(symmetric_patterns(), key=lambda pattern: dice.roll("order", *pattern) // _appeal(pattern))


def _appeal(pattern: Pattern) -> int:
    """A weight that grows with each mark of a designed card."""
    images, lines = twins(pattern), [LINES[line] for line in pattern]
    marks = {mark for line in lines for mark in line}
    qualities = (
        (8, pattern in (images["left to right"], images["top to bottom"], images["quarter turn"])),
        (8, len(set(images.values())) <= 2),  # two mirrors, or alike from all sides
        (8, all({0, SIDE} <= {MARKS[mark][axis] for mark in marks} for axis in (0, 1))),  # fills the sheet
        (8, not any(_sliver(*pair) for pair in combinations(lines, 2))),
        (3, len(marks) < 2 * len(lines)),  # lines meet at marks
    )
    return math.prod(weight for weight, has in qualities if has)


def _sliver(one: Line, other: Line) -> bool:
    """Whether two lines meet at under about 22 degrees, which looks like a slip."""
    straight = one.segment.straight
    (a, b, _), (c, d, _) = straight, other.segment.straight
    meet = side_of(straight, MARKS[other.first]) * side_of(straight, MARKS[other.second]) <= 0
    return meet and 5 * abs(a * d - b * c) < 2 * abs(a * c + b * d)


def _asymmetric(dice: Dice) -> Iterator[Pattern]:
    """Cards with no symmetry, at random and perhaps repeated."""
    for draw in range(ASYMMETRIC_DRAWS):
        roll = dice.roll("draw", draw)
        lines = {roll // len(LINES) ** place % len(LINES) for place in range(LINES_A_CARD)}
        images = set(twins(tuple(lines)).values())
        if len(lines) == LINES_A_CARD and len(images) == len(symmetries()):
            yield min(images)


def _upright_twin(pattern: Pattern, dice: Dice) -> tuple[Line, ...]:
    """One of the card's twins: mirrored left to right if any is, since people see that most readily."""
    choices = sorted(set(twins(pattern).values()))
    upright = [twin for twin in choices if twins(twin)["left to right"] == twin] or choices
    return tuple(LINES[line] for line in upright[dice.roll("facing", *pattern) % len(upright)])


def expert_cards(dice: Dice, par: int | None) -> Drawn:
    """Cards that look designed and have a route of thin folds.

    A fold along a mirror line doubles every crease made after it, so a card with mirrors is what six actions can make.
    """
    seen, last_found = {least_twin(card.pattern) for card in built_in_deck(expert=True)}, 0
    for number, pattern in enumerate(_mirrored(dice), 1):
        if number - last_found > _FRUITLESS_DRAWS:
            return
        if pattern not in seen:
            seen.add(pattern)
            lines = _upright_twin(pattern, dice)
            route = best_route(lines) if _handsome(lines) else None
            if route and route.layers <= THICKEST_FOLD and par in (None, route.actions):
                last_found = number
                yield lines, route.actions


def _mirrored(dice: Dice) -> Iterator[Pattern]:
    """Cards without end, perhaps repeated: a mirror line, and then lines at random with all their images."""
    for draw in count(1):
        mirrors = _FAMILIES[dice.roll("family", draw) % len(_FAMILIES)]
        least = EXPERT_LINES[dice.roll("size", draw) % len(EXPERT_LINES)]
        axes = mirrors[: 1 + dice.roll("axes", draw) % len(mirrors)]
        lines = _with_images({LINE_NUMBER[parse_line(_MIRRORS[name])] for name in axes}, mirrors)
        pick = 0
        while len(lines) < least:
            pick += 1
            lines = _with_images(lines | {dice.roll("line", draw, pick) % len(LINES)}, mirrors)
        if len(lines) in EXPERT_LINES:
            yield least_twin(tuple(lines))


def _with_images(lines: set[int], mirrors: Sequence[str]) -> set[int]:
    more = lines | {symmetries()[name][line] for name in mirrors for line in lines}
    return lines if more == lines else _with_images(more, mirrors)


def _handsome(lines: Sequence[Line]) -> bool:
    """Few thin slivers, and lines that meet at marks."""
    slivers = sum(_sliver(*pair) for pair in combinations(lines, 2))
    return slivers <= len(lines) // 4 and len({mark for line in lines for mark in line}) < 2 * len(lines)
