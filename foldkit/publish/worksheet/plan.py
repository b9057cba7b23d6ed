"""A plan says what a worksheet is to hold."""

from dataclasses import dataclass

from foldkit.publish.pages.style import PuzzlePlan


@dataclass(frozen=True, kw_only=True)
class WorksheetPlan(PuzzlePlan):
    copies: int  # one for each pupil
    tables: int | None  # that share mats; with None, each pupil has their own

    @property
    def sets_of_mats(self) -> int:
        return self.tables or self.copies
