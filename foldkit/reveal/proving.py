"""Proves or refutes what a deck says about itself."""

from collections.abc import Callable, Hashable

from foldkit.errors import Failure
from foldkit.files.documents import Document
from foldkit.progress import progress
from foldkit.reveal.deck import read_deck
from foldkit.reveal.marks import least_twin, pattern_of
from foldkit.reveal.par import solve_card
from foldkit.words import quoted

Earlier = Callable[[Hashable, str], str | None]
"""Given a key and its place, says where that key was seen before."""


def check_deck(document: Document, earlier: Earlier | None) -> tuple[int, list[Failure]]:
    """The number of cards, and what is false. Given `earlier`, a twin of an earlier card fails too."""
    _, entries, failures, size = read_deck(document)
    for card, number, record in entries:
        progress("Proving pars", number, size)
        label = f"card {quoted(card.name)}"
        if card.par is not None and card.par != (par := solve_card(card.lines)).actions:
            reason = f"{label}: its par is {par.actions}, not {card.par}: {'; '.join(par.moves)}."
            failures.append(Failure(document.name, number, "par", reason, record["par"].line))
        place = f"{label} at {document.name}:{record.field.line}"
        if earlier and (first := earlier(least_twin(pattern_of(card.lines)), place)):
            reason = f"{label}: it is a twin of {first}."
            failures.append(Failure(document.name, number, "twin", reason, record.field.line))
    return size, sorted(failures, key=lambda failure: failure.line or 0)
