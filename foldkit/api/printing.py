"""What the functions that write a PDF return."""

from collections.abc import Iterable
from dataclasses import dataclass

from foldkit.draw.papers import PaperSize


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
