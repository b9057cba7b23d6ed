"""Whether a kit can print the text in a deck. Short, plain text is known to fit, without loading a font."""

import re

from foldkit.errors import Failure, FoldkitError
from foldkit.files.documents import Document
from foldkit.files.reading import PathName
from foldkit.library.printable import PLAIN_LATIN, Printer
from foldkit.reveal.deck import Deck
from foldkit.reveal.deck_file import read_deck

_SURE_TO_FIT = {"name": 24, "description": 60}  # characters on one line, even if each is the font's widest


def unprintable(source: Document | Deck, font: PathName | None = None) -> list[Failure]:
    """Each text in a deck that a kit would refuse: for a character, or because it does not fit its card."""
    found, printer, failures = read_deck(source), Printer(font), []
    if reason := printer.fault(found.deck.title, "the title"):
        line = found.title.line if found.title else None
        failures.append(Failure(found.name, None, "unprintable", f"a kit cannot be printed: {reason}", line))
    for placed in found.cards:
        for key, text in (("name", placed.card.name), ("description", placed.card.description)):
            if reason := _card_fault(printer, key, text):
                failures.append(found.failure(placed, key, "unprintable", f"a kit cannot be printed: {reason}"))
    return failures


def _card_fault(printer: Printer, key: str, text: str) -> str | None:
    if len(text) <= _SURE_TO_FIT[key] and re.fullmatch(PLAIN_LATIN, text):
        return None
    from foldkit.render.kit.cards import description_block, name_block

    try:
        (name_block if key == "name" else description_block)(printer.fonts, text)
    except FoldkitError as error:
        return str(error)
    return None
