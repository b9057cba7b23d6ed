"""What a book is to hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from foldkit.publish.pages.plan import Numbered, Plan
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.sets.examples import Lesson
from foldkit.words import count


class Chapter(NamedTuple):
    title: str
    puzzles: Sequence[Numbered]  # all on one mat

    @property
    def mat(self) -> Mat:
        return self.puzzles[0].puzzle.mat


@dataclass(frozen=True, kw_only=True)
class BookPlan(Plan):
    chapters: Sequence[Chapter]
    lesson: Lesson
    subtitle: str
    year: int | None
    isbn: str
    blurb: str
    black: bool
    stock: str

    @property
    def puzzles(self) -> list[Numbered]:
        return [numbered for chapter in self.chapters for numbered in chapter.puzzles]

    @property
    def mats(self) -> list[Mat]:
        return list(dict.fromkeys(chapter.mat for chapter in self.chapters))

    @property
    def summary(self) -> str:
        return f"{count(len(self.puzzles), 'paper-folding puzzle')} of {folds_range(self.puzzles)}"

    @property
    def tagline(self) -> str:
        return (self.subtitle or self.summary) if self.with_puzzles else f"Answers to {self.summary}"


def folds_range(puzzles: Sequence[Numbered]) -> str:
    folds = [puzzle.min_folds for _, puzzle in puzzles]
    return count(folds[0], "fold") if min(folds) == max(folds) else f"{min(folds)} to {max(folds)} folds"


def sheet_name(mat: Mat) -> str:
    return f"{mat.sheet} × {mat.sheet} sheet"
