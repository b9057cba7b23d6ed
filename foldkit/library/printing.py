"""Whether the text in a batch or a deck can be printed. Plain Latin text is known to be, without loading a font."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from foldkit.draw.papers import PaperSize
from foldkit.draw.typeface import SANS, Typeface
from foldkit.errors import Failure, FoldkitError, warn
from foldkit.files.documents import Document
from foldkit.files.fields import tidy_key
from foldkit.files.reading import PathName
from foldkit.reveal.deck_file import DeckFile
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import count

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts
    from foldkit.text.wording import Wording

PLAIN_LATIN = "[ -~\xa0-\u0148\u014a-\u017e–—‘’“”„…€]*"  # the built-in font has all of these
_SURE_TO_FIT = {"name": 24, "description": 60}  # characters on a card, even if each is the font's widest


class Printer:
    def __init__(self, font: PathName | None, typeface: Typeface = SANS) -> None:
        self.font, self.typeface = font, typeface
        if font is not None:
            self.fonts.check("", "")  # a bad font is no fault of any file

    @cached_property
    def fonts(self) -> "Fonts":
        from foldkit.draw.fonts import Fonts

        return Fonts(self.font, self.typeface)

    def fault(self, text: str, what: str) -> str | None:
        if re.fullmatch(PLAIN_LATIN, text):
            return None
        try:
            self.fonts.check(text, what)
        except FoldkitError as error:
            return str(error)
        return None

    def batch_faults(self, batch: Batch[Claim], document: Document | None) -> Iterator[Failure]:
        texts: list[tuple[tuple[str | int, ...], str, str | None]] = [
            (("title",), "the title", batch.title),
            (("author",), "the author", batch.author),
        ]
        texts += [(("levels", n, "name"), "the level's name", level.name) for n, level in enumerate(batch.levels)]
        texts += [(("puzzles", n, "name"), "the name", claim.name) for n, claim in enumerate(batch) if claim.name]
        for path, what, text in texts:
            if text and (reason := self.fault(text, what)):
                number = int(path[1]) + 1 if path[0] == "puzzles" else None
                line = _line(document, path) if document else None
                yield Failure(batch.origin, number, "unprintable", f"a book cannot print this: {reason}", line)

    def without_faults(self, batch: Batch) -> Batch:
        """Without the names and the author that cannot be set, since release 1.0.0 printed such a batch."""
        faults = {}
        for what, text in [("the author", batch.author), *(("the name", puzzle.name) for puzzle in batch)]:
            if text and (reason := self.fault(text, what)):
                faults[text] = reason
        if not faults:
            return batch
        warn(f"{batch.origin}: left out {count(len(faults), 'text')} that cannot be set: {next(iter(faults.values()))}")
        puzzles = (replace(puzzle, name=None) if puzzle.name in faults else puzzle for puzzle in batch)
        return replace(batch.holding(puzzles), author=None if batch.author in faults else batch.author)

    def deck_faults(self, found: DeckFile) -> Iterator[Failure]:
        """A kit refuses a text for one of its characters, or because it does not fit its card."""
        if reason := self.fault(found.deck.title, "the title"):
            line = found.title.line if found.title else None
            yield Failure(found.name, None, "unprintable", f"a kit cannot be printed: {reason}", line)
        for placed in found.cards:
            for key, text in (("name", placed.card.name), ("description", placed.card.description)):
                if reason := self._card_fault(key, text):
                    yield found.failure(placed, key, "unprintable", f"a kit cannot be printed: {reason}")

    def wording_faults(self, wording: "Wording") -> Iterator[Failure]:
        texts = [
            (phrase, self.fault(" ".join(phrase.forms.values()), "the text"))
            for phrase in (*wording.texts.values(), *wording.names.values())
        ]
        for card in wording.cards.values():
            texts += [(phrase, self._card_fault(key, phrase.text)) for key, phrase in card.items()]
        for phrase, reason in texts:
            if reason:
                yield Failure(phrase.file, None, "unprintable", f"it cannot be printed: {reason}", phrase.line)

    def _card_fault(self, key: str, text: str) -> str | None:
        if len(text) <= _SURE_TO_FIT[key] and re.fullmatch(PLAIN_LATIN, text):
            return None
        from foldkit.publish.kit.cards import description_block, name_block

        try:
            (name_block if key == "name" else description_block)(self.fonts, text)
        except FoldkitError as error:
            return str(error)
        return None


def _line(document: Document, path: tuple[str | int, ...]) -> int:
    """The line of a value, however its keys were typed."""
    typed: list[str | int] = []
    value: Any = document.root.value
    for step in path:
        typed.append(step if isinstance(step, int) else next(key for key in value if tidy_key(key) == step))
        value = value[typed[-1]]
    return document.line_of(tuple(typed))


class Printed(int):
    """A number of pages, which also knows their `paper`, what is where, and what whoever prints them should know."""

    paper: str
    contents: tuple[str, ...]  # a line of text for each part
    advice: tuple[str, ...]

    @classmethod
    def of(cls, pages: int, paper: PaperSize, contents: Iterable[str], advice: Iterable[str] = ()) -> "Printed":
        printed = cls(pages)
        printed.paper, printed.contents, printed.advice = paper.name, tuple(contents), tuple(advice)
        return printed
