"""Whether the text in a batch can be printed. Plain Latin text is known to be, without loading a font."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any

from foldkit.errors import Failure, FoldkitError
from foldkit.files.documents import Document
from foldkit.files.fields import tidy_key
from foldkit.files.reading import PathName
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim

if TYPE_CHECKING:
    from foldkit.render.pdf.fonts import Fonts

PLAIN_LATIN = "[ -~\xa0-\u0148\u014a-\u017e–—‘’“”„…€]*"  # the built-in font has all of these


class Printer:
    def __init__(self, font: PathName | None) -> None:
        self.font = font
        if font is not None:
            self.fonts.check("", "")  # a bad font is no fault of any file

    @cached_property
    def fonts(self) -> "Fonts":
        from foldkit.render.pdf.fonts import Fonts

        return Fonts(self.font)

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
                yield Failure(batch.origin, number, "unprintable", f"a book cannot be printed: {reason}", line)


def _line(document: Document, path: tuple[str | int, ...]) -> int:
    """The line of a value, however its keys were typed."""
    typed: list[str | int] = []
    value: Any = document.root.value
    for step in path:
        typed.append(step if isinstance(step, int) else next(key for key in value if tidy_key(key) == step))
        value = value[typed[-1]]
    return document.line_of(tuple(typed))
