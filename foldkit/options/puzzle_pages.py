"""The options that `book` and `worksheet` share."""

from typing import Any

from foldkit.options import kinds
from foldkit.options.declaring import declare
from foldkit.options.shared import InkOptions, LargePrintOptions, LimitOptions, PaperOptions, StyleOptions


def answers_option(help: str) -> str:
    """Declare `answers`, which says whether the answers are printed after the puzzles, not at all, or alone."""
    return declare(kinds.choice(("back", "none", "only")), help, default="back")


class PuzzlePageOptions(PaperOptions, LargePrintOptions, InkOptions, StyleOptions, LimitOptions):
    """A subclass declares `per_page` and `answers`, each with a help of its own."""

    per_page: int | None
    answers: str

    def plan_fields(self) -> dict[str, Any]:
        """Return the fields of a `PuzzlePlan` that follow from these options alone."""
        return {
            "wording": self.style.wording,
            "theme": self.style.theme,
            "fonts": self.style.fonts,
            "paper": self.paper_size,
            "large_print": self.large_print,
            "black": self.is_black,
            "per_page": self.per_page,
            "with_puzzles": self.answers != "only",
            "with_answers": self.answers != "none",
        }
