"""What a book is to hold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from foldkit.draw.papers import PaperSize
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.sets.examples import Lesson
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count


class Numbered(NamedTuple):
    number: int
    puzzle: Puzzle


class Chapter(NamedTuple):
    title: str
    puzzles: Sequence[Numbered]  # all on one mat

    @property
    def mat(self) -> Mat:
        return self.puzzles[0].puzzle.mat


@dataclass(frozen=True, kw_only=True)
class BookPlan:
    chapters: Sequence[Chapter]
    lesson: Lesson
    paper: PaperSize
    title: str
    subtitle: str
    author: str
    year: int | None
    isbn: str
    blurb: str
    per_page: int | None
    with_puzzles: bool
    with_answers: bool
    large_print: bool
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


def folds_range(puzzles: Sequence[Numbered]) -> str:
    folds = [puzzle.min_folds for _, puzzle in puzzles]
    return count(folds[0], "fold") if min(folds) == max(folds) else f"{min(folds)} to {max(folds)} folds"


def numbers_range(puzzles: Sequence[Numbered]) -> str:
    first, last = puzzles[0].number, puzzles[-1].number
    return f"Puzzle {first}" if first == last else f"Puzzles {first}–{last}"


def sheet_name(mat: Mat) -> str:
    return f"{mat.sheet} × {mat.sheet} sheet"
