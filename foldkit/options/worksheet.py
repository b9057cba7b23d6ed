"""The options of `worksheet`."""

from foldkit import limits
from foldkit.errors import ArgumentError, option
from foldkit.options import kinds
from foldkit.options.declaring import declare
from foldkit.options.puzzle_pages import PuzzlePageOptions, answers_option
from foldkit.options.shared import output_option


class WorksheetOptions(PuzzlePageOptions):
    output: str = output_option("PDF", default="out/worksheet.pdf")
    copies: int = declare(
        kinds.whole(1, limits.KIT_PAGES),
        "The number of pupils. They get up to eight versions, with the puzzles turned or mirrored.",
        default=1,
    )
    tables: int | None = declare(
        kinds.whole(),
        "Print the large mats once for each of N tables, and not for each pupil.",
    )
    title: str = declare(kinds.line(), "The heading. Default: the batch's title, or the game's name.")
    per_page: int | None = declare(
        kinds.whole(),
        "The number of large mats on a page. With 1, the sheets are largest. Default: 2 where they fit.",
    )
    answers: str = answers_option("Print the teacher's key at the back, leave it out, or print only the key.")

    def cross_check(self) -> None:
        if self.tables and self.tables > self.copies:
            cause = f"{option('tables', self.tables)} is more tables than pupils."
            raise ArgumentError(f"{cause} Give their number as {option('copies')}.", option="tables")
