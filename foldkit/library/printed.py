"""What the functions that print return."""

from collections.abc import Iterable

from foldkit.render.papers import PaperSize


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
