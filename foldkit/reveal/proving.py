"""Proves or refutes what a deck says about itself."""

from collections.abc import Callable, Hashable

from foldkit.errors import Failure
from foldkit.files.documents import Document
from foldkit.progress import progress
from foldkit.reveal.deck import Deck
from foldkit.reveal.deck_file import read_deck
from foldkit.reveal.par import best_route, find_par
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.twins import least_twin
from foldkit.words import quoted

Earlier = Callable[[Hashable, str], str | None]
"""Given a key and its place, says where that key was seen before."""

TOO_HARD = f"no {ACTIONS} actions leave its lines and no other crease. Change or remove some lines."


def check_deck(source: Document | Deck, earlier: Earlier | None = None) -> tuple[int, list[Failure]]:
    """The number of cards, and what is false. Given `earlier`, a twin of an earlier card fails too."""
    found = read_deck(source)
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
    return found.size, sorted(failures, key=lambda failure: failure.line or 0)
