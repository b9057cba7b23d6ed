"""A party file that is given as `--deck`, so that its cards are scored as its own kit says."""

from fractions import Fraction
from typing import NamedTuple

from foldkit.files.documents import Document, Field, load
from foldkit.reveal.deck import Deck
from foldkit.reveal.deck_file import built_in_cards, deck_in, deck_path, open_deck, well_formed_deck


class DeckOrParty(NamedTuple):
    """The cards in a file. A party also says how large its squares are, and how near a crease must come on them."""

    decks: list[Deck]
    side_mm: Fraction | None = None
    tolerance_mm: Fraction | None = None


def open_deck_or_party(deck: Deck | str) -> DeckOrParty:
    """Open one value of `deck`, which is a Deck, a built-in deck's name, a deck's file or a party file."""
    if isinstance(deck, Deck):
        return DeckOrParty([deck])

    def read(document: Document) -> DeckOrParty:
        if document.kind() == "edition":
            return _party(document, deck)
        return DeckOrParty([well_formed_deck(document)])

    return load(deck_path(deck), read)


def _party(document: Document, file: str) -> DeckOrParty:
    """Read the host's own cards, and what the party's first kit says about decks, squares and the tolerance."""
    from foldkit.editions.edition import read_edition, strict_record
    from foldkit.options.in_files import errors_at, values_in
    from foldkit.options.kit import KitOptions

    edition = read_edition(document, file)
    kits = [output for output in edition.outputs if _makes_a_kit(output)]
    if not kits:
        raise document.root.error("this edition makes no kit, so it has no cards. Name a deck or a party file.")
    record = strict_record(kits[0], ["make", *KitOptions.edition_keys()])
    with errors_at(record):
        kit = KitOptions(**values_in(KitOptions, record))
    own = [deck_in(edition.top["cards"])] if "cards" in edition.top else []
    others = [open_deck(name) for name in kit.deck if isinstance(name, str)] or [built_in_cards()]
    return DeckOrParty(own + others, kit.side, kit.tolerance)


def _makes_a_kit(output: Field) -> bool:
    make = output.entries().get("make")
    return make is not None and make.word().lower() == "kit"
