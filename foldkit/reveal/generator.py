"""Seeded decks. A seed must give the same cards for ever, so nothing that affects their order may change."""

import math
from collections.abc import Iterator
from itertools import combinations

from foldkit.errors import FoldkitError, option
from foldkit.progress import progress
from foldkit.reveal.deck import Card
from foldkit.reveal.deck_file import built_in_deck
from foldkit.reveal.geometry import SIDE, side_of
from foldkit.reveal.marks import LINES, MARKS, Line, Pattern, least_twin, symmetries, twins
from foldkit.reveal.naming import describe, name_card
from foldkit.reveal.par import find_par
from foldkit.reveal.rules import LINES_A_CARD
from foldkit.seeds import Dice
from foldkit.words import count

ASYMMETRIC_DRAWS = 20_000  # of some 200,000 such cards, which are too many to go through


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


def four_line_cards(size: int, seed: str, par: int | None, asymmetric: bool) -> list[Card]:
    dice, built_in = Dice(seed, "cards"), built_in_deck().cards
    seen = {least_twin(card.pattern) for card in built_in}
    found: list[tuple[Pattern, int]] = []
    for pattern in _drawn(dice) if asymmetric else _shuffled(dice):
        progress("Proving pars", len(found), size)
        if pattern not in seen:
            seen.add(pattern)
            actions = find_par([LINES[line] for line in pattern])
            if actions and par in (None, actions):
                found.append((pattern, actions))
            if len(found) == size:
                break
    else:
        raise _shortage(size, len(found), par, asymmetric)
    cards: dict[str, Card] = {}
    for pattern, actions in found:
        lines = tuple(LINES[line] for line in upright_twin(pattern, dice))
        name = name_card(lines, dice, cards)
        cards[name] = Card(name, lines, describe(lines), actions)
    return list(cards.values())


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
        (8, not any(sliver(*pair) for pair in combinations(lines, 2))),
        (3, len(marks) < 2 * len(lines)),  # lines meet at marks
    )
    return math.prod(weight for weight, has in qualities if has)


def sliver(one: Line, other: Line) -> bool:
    """Whether two lines meet at under about 22 degrees, which looks like a slip."""
    straight = one.segment.straight
    (a, b, _), (c, d, _) = straight, other.segment.straight
    meet = side_of(straight, MARKS[other.first]) * side_of(straight, MARKS[other.second]) <= 0
    return meet and 5 * abs(a * d - b * c) < 2 * abs(a * c + b * d)


def _drawn(dice: Dice) -> Iterator[Pattern]:
    """Cards with no symmetry, at random and perhaps repeated."""
    for draw in range(ASYMMETRIC_DRAWS):
        roll = dice.roll("draw", draw)
        lines = {roll // len(LINES) ** place % len(LINES) for place in range(LINES_A_CARD)}
        images = set(twins(tuple(lines)).values())
        if len(lines) == LINES_A_CARD and len(images) == len(symmetries()):
            yield min(images)


def upright_twin(pattern: Pattern, dice: Dice) -> Pattern:
    """One of the card's twins: mirrored left to right if any is, since people see that most readily."""
    choices = sorted(set(twins(pattern).values()))
    upright = [twin for twin in choices if twins(twin)["left to right"] == twin] or choices
    return upright[dice.roll("facing", *pattern) % len(upright)]


def _shortage(size: int, found: int, par: int | None, asymmetric: bool) -> FoldkitError:
    kind = f"{count(size, 'card')}{f' of par {par}' if par else ''}"
    if asymmetric:
        supply = f"the limit of {ASYMMETRIC_DRAWS:,} draws gave {found:,}. Ask for fewer, or try another seed"
    else:
        more = f"another {option('par')}" if par else option("asymmetric", True)
        supply = f"{found:,} exist that are symmetric and no twin of a built-in card. Ask for fewer, or use {more}"
    return FoldkitError(f"{kind} cannot be made: {supply}.")
