"""What all printing shares: its arguments, its result, and whether a file's text can be printed."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from foldkit import arguments
from foldkit.draw.papers import PaperSize, usual_paper
from foldkit.errors import ArgumentError, Failure, FoldkitError, option, warn
from foldkit.files.documents import Document
from foldkit.files.fields import tidy_key
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, is_stdout
from foldkit.reveal.deck_file import DeckFile
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import count

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts
    from foldkit.draw.style import Style
    from foldkit.text.wording import Wording

PLAIN_LATIN = "[ -~\xa0-\u0148\u014a-\u017e–—‘’“”„…€]*"  # the built-in font has all of these
ANSWERS, INKS = ("back", "none", "only"), ("colour", "color", "black")
_SURE_TO_FIT = {"name": 24, "description": 60}  # characters on a card, even if each is the font's widest


class Printer:
    """Finds what cannot be printed. Plain Latin text is known to be fine, without loading a font."""

    def __init__(self, font: PathName | None) -> None:
        self.font = font
        if font is not None:
            self.fonts.check("", "")  # a bad font is no fault of any file

    @cached_property
    def fonts(self) -> "Fonts":
        from foldkit.draw.fonts import Fonts

        return Fonts(self.font)

    def fault(self, text: str, what: str) -> str | None:
        return None if re.fullmatch(PLAIN_LATIN, text) else _refusal(self.fonts.check, text, what)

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

        return _refusal(name_block if key == "name" else description_block, self.fonts, text)


def _refusal(attempt: Callable[..., object], *values: object) -> str | None:
    try:
        attempt(*values)
    except FoldkitError as error:
        return str(error)
    return None


def without_faults(batch: Batch, fonts: "Fonts") -> Batch:
    """Without the names and the author that cannot be set, since release 1.0.0 printed such a batch."""
    texts = [("the author", batch.author), *(("the name", puzzle.name) for puzzle in batch)]
    faults = {text: reason for what, text in texts if text and (reason := _refusal(fonts.check, text, what))}
    if not faults:
        return batch
    warn(f"{batch.origin}: left out {count(len(faults), 'text')} that cannot be set: {next(iter(faults.values()))}")
    puzzles = (replace(puzzle, name=None) if puzzle.name in faults else puzzle for puzzle in batch)
    return replace(batch.holding(puzzles), author=None if batch.author in faults else batch.author)


def _line(document: Document, path: tuple[str | int, ...]) -> int:
    """The line of a value, however its keys were typed."""
    typed: list[str | int] = []
    value: Any = document.root.value
    for step in path:
        typed.append(step if isinstance(step, int) else next(key for key in value if tidy_key(key) == step))
        value = value[typed[-1]]
    return document.line_of(tuple(typed))


def check_outputs(paths: dict[str, str | None], inputs: list[PathName]) -> None:
    """Two files to write, by the names of their options."""
    (name, one), (other_name, other) = paths.items()
    if one and other and (os.path.realpath(one) == os.path.realpath(other) or (is_stdout(one) and is_stdout(other))):
        raise ArgumentError(f"{option(name)} and {option(other_name)} name the same file. Give each its own.")
    for path in filter(None, paths.values()):
        check_output(path, inputs)


def paper_named(name: object, papers: dict[str, PaperSize]) -> PaperSize:
    return papers[usual_paper() if name is None else arguments.choice("paper", name, papers)]


def plan_of(
    house: "Style", paper: PaperSize, title: object, per_page: object, answers: object, large_print: object, ink: object
) -> dict[str, Any]:
    """The fields of a `PuzzlePlan`, from the arguments that a book and a worksheet share."""
    answers = arguments.choice("answers", answers, ANSWERS)
    return {
        "title": arguments.title("title", title),
        "per_page": arguments.optional_whole("per_page", per_page),
        "with_puzzles": answers != "only",
        "with_answers": answers != "none",
        "large_print": arguments.flag("large_print", large_print),
        "black": arguments.choice("ink", ink, INKS) == "black",
    } | {"paper": paper, "wording": house.wording, "theme": house.theme, "fonts": house.fonts}


@dataclass(frozen=True)
class Printed:
    """What went into a PDF. `contents` has a line for each of its parts, and `advice` is for whoever prints it."""

    pages: int
    paper: str
    contents: tuple[str, ...]
    advice: tuple[str, ...]

    @classmethod
    def of(cls, pages: int, paper: PaperSize, contents: Iterable[str], advice: Iterable[str] = ()) -> "Printed":
        return cls(pages, paper.name, tuple(contents), tuple(advice))
