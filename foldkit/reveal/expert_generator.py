"""Seeded expert cards. A seed must give the same cards for ever, so nothing that affects their order may change.

A fold along a mirror line doubles every crease made after it, so a card with mirrors is the kind that six actions
can make. We draw such cards at random, and keep those that look designed and have a route of thin folds.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

from foldkit.errors import FoldkitError
from foldkit.progress import progress
from foldkit.reveal.deck import Card
from foldkit.reveal.deck_file import built_in_deck
from foldkit.reveal.generator import sliver, upright_twin
from foldkit.reveal.marks import LINE_NUMBER, LINES, Line, Pattern, least_twin, parse_line, symmetries
from foldkit.reveal.motifs import describe_expert, name_expert
from foldkit.reveal.par import best_route
from foldkit.reveal.rules import ACTIONS, EXPERT_LINES, THICKEST_FOLD
from foldkit.seeds import Dice
from foldkit.words import count

EXPERT_PARS = range(4, ACTIONS + 1)  # three folds can make 1 + 2 + 4 lines, but too seldom for the draws to find
FRUITLESS_DRAWS = 5_000  # in a row, after which we give up
_MIRRORS = {"left to right": "T2-B2", "top to bottom": "L2-R2", "falling diagonal": "TL-BR", "rising diagonal": "TR-BL"}
_FAMILIES = (  # of mirrors, each as often as it is to be drawn
    *[("left to right", "top to bottom")] * 3,
    *[("falling diagonal", "rising diagonal")] * 2,
    ("left to right",),
    ("left to right", "falling diagonal"),
)


def expert_cards(size: int, seed: str, par: int | None) -> list[Card]:
    dice, built_in = Dice(seed, "expert cards"), built_in_deck(expert=True)
    seen, taken = {least_twin(card.pattern) for card in built_in}, {card.name for card in built_in}
    cards: list[Card] = []
    fruitless = 0
    for pattern in _drawn(dice):
        progress("Proving pars", len(cards), size)
        if len(cards) == size:
            break
        if (fruitless := fruitless + 1) > FRUITLESS_DRAWS:
            kind = count(size, "expert card") + (f" of par {par}" if par else "")
            raise FoldkitError(f"{kind} cannot be made: this seed's draws gave {len(cards):,}. Ask for fewer.")
        if pattern in seen:
            continue
        seen.add(pattern)
        lines = tuple(LINES[line] for line in upright_twin(pattern, dice))
        route = best_route(lines) if _handsome(lines) else None
        if route and route.layers <= THICKEST_FOLD and par in (None, route.actions):
            cards.append(Card(name_expert(lines, taken), lines, describe_expert(lines), route.actions))
            taken.add(cards[-1].name)
            fruitless = 0
    return cards


def _drawn(dice: Dice) -> Iterator[Pattern]:
    """Cards without end, perhaps repeated: a mirror line, and then lines at random with all their images."""
    draw = 0
    while True:
        draw += 1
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
    slivers = sum(sliver(*pair) for pair in combinations(lines, 2))
    return slivers <= len(lines) // 4 and len({mark for line in lines for mark in line}) < 2 * len(lines)
