"""Proves or refutes what a deck says about itself."""

from collections.abc import Callable, Hashable

from foldkit.errors import Failure
from foldkit.progress import progress
from foldkit.reveal.deck_file import DeckFile
from foldkit.reveal.marks import least_twin
from foldkit.reveal.par import best_route, find_par
from foldkit.reveal.rules import ACTIONS
from foldkit.words import quoted

Earlier = Callable[[Hashable, str], str | None]
"""Given a key and its place, says where that key was seen before."""

TOO_HARD = f"no {ACTIONS} actions leave its lines and no other crease. Change or remove some lines."


def check_deck(found: DeckFile, earlier: Earlier | None = None) -> list[Failure]:
    """What is false. Given `earlier`, a twin of an earlier card fails too."""
    failures = list(found.failures)
    for placed in found.cards:
        progress("Proving pars", placed.number - 1, found.size)
        card = placed.card
        par = find_par(card.lines) if card.expert or card.par is not None else None
        if card.expert and par is None:
            failures.append(found.failure(placed, "lines", "too-hard", TOO_HARD))
        elif card.par not in (None, par) and (route := best_route(card.lines)):
            reason = f"its par is {par}, not {card.par}: {'; '.join(route.moves)}."
            failures.append(found.failure(placed, "par", "par", reason))
        place = f"{found.name}:{placed.line()}" if placed.record else f"number {placed.number} of {found.name}"
        if earlier and (first := earlier(least_twin(card.pattern), f"card {quoted(card.name)} at {place}")):
            failures.append(found.failure(placed, "", "twin", f"it is a twin of {first}."))
    progress("Proving pars", found.size, found.size)
    return sorted(failures, key=lambda failure: failure.line or 0)
