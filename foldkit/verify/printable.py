"""Finding the text in a file that a kit or a book would refuse to print."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from foldkit.errors import Failure, FoldkitError
from foldkit.files.documents import Document
from foldkit.files.values import KeyPath
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts
    from foldkit.reveal.deck_file import DeckFile
    from foldkit.text.wording import Phrase, Wording

PLAIN_LATIN = "[ -~\xa0-\u0148\u014a-\u017e–—‘’“”„…€]*"  # The built-in font has all of these.
_SURE_TO_FIT = {"name": 24, "description": 60}  # So many characters fit a card, even if each is the font's widest.


class _BatchText(NamedTuple):
    text: str | None
    what: str
    path: KeyPath
    puzzle_number: int | None = None


class Printer:
    """Finds what cannot be printed. Plain Latin text is known to be fine, so it needs no font to be loaded."""

    def __init__(self, font: str | None) -> None:
        self._font = font
        if font is not None:
            self._fonts.check("", "")  # A bad font is refused at once, since it is no fault of any file.

    @cached_property
    def _fonts(self) -> "Fonts":
        from foldkit.draw.fonts import Fonts

        return Fonts(self._font)

    def batch_faults(self, batch: Batch[Claim], document: Document | None) -> Iterator[Failure]:
        for each in _texts_of(batch):
            fault = self._fault(each.text or "", each.what)
            if fault:
                line = _line(document, each.path) if document else None
                reason = f"a book cannot print this: {fault}"
                yield Failure(batch.origin, each.puzzle_number, "unprintable", reason, line)

    def deck_faults(self, found: "DeckFile") -> Iterator[Failure]:
        """A kit refuses a text for one of its characters, or because it does not fit its card."""
        fault = self._fault(found.deck.title, "the title")
        if fault:
            line = found.title.line if found.title else None
            yield Failure(found.name, None, "unprintable", f"a kit cannot be printed: {fault}", line)
        for placed in found.cards:
            for key, text in (("name", placed.card.name), ("description", placed.card.description)):
                fault = self._card_fault(key, text)
                if fault:
                    yield found.failure(placed, key, "unprintable", f"a kit cannot be printed: {fault}")

    def wording_faults(self, wording: "Wording") -> Iterator[Failure]:
        for phrase in (*wording.texts.values(), *wording.names.values()):
            fault = self._fault(" ".join(phrase.forms.values()), "the text")
            if fault:
                yield _unprintable(phrase, fault)
        for card in wording.cards.values():
            for key, phrase in card.items():
                fault = self._card_fault(key, phrase.text)
                if fault:
                    yield _unprintable(phrase, fault)

    def _fault(self, text: str, what: str) -> str | None:
        """Return the message with which the fonts refuse a text, if they do."""
        if re.fullmatch(PLAIN_LATIN, text):
            return None
        try:
            self._fonts.check(text, what)
        except FoldkitError as error:
            return str(error)
        return None

    def _card_fault(self, key: str, text: str) -> str | None:
        """Return the message with which a kit refuses a card's "name" or "description", if it does."""
        if len(text) <= _SURE_TO_FIT[key] and re.fullmatch(PLAIN_LATIN, text):
            return None
        from foldkit.publish.kit.cards import description_block, name_block

        lay_out = name_block if key == "name" else description_block
        try:
            lay_out(self._fonts, text)
        except FoldkitError as error:
            return str(error)
        return None


def _texts_of(batch: Batch[Claim]) -> Iterator[_BatchText]:
    yield _BatchText(batch.title, "the title", ("title",))
    yield _BatchText(batch.author, "the author", ("author",))
    for index, level in enumerate(batch.levels):
        yield _BatchText(level.name, "the level's name", ("levels", index, "name"))
    for index, claim in enumerate(batch.puzzles):
        if claim.name:
            yield _BatchText(claim.name, "the name", ("puzzles", index, "name"), index + 1)


def _line(document: Document, path: KeyPath) -> int:
    """Return the line of a value, however its keys were typed."""
    field = document.root
    for step in path:
        field = field.item(step) if isinstance(step, int) else field.entries()[step]
    return field.line


def _unprintable(phrase: "Phrase", fault: str) -> Failure:
    return Failure(phrase.file, None, "unprintable", f"it cannot be printed: {fault}", phrase.line)
