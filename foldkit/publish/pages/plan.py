"""What a book and a worksheet are both told."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from foldkit.draw.papers import PaperSize
from foldkit.shape.sets.puzzle import Puzzle

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts


class Numbered(NamedTuple):
    number: int
    puzzle: Puzzle


@dataclass(frozen=True, kw_only=True)
class Plan:
    paper: PaperSize
    title: str
    author: str
    per_page: int | None
    with_puzzles: bool
    with_answers: bool
    large_print: bool


def check_texts(plan: Plan, puzzles: Sequence[Numbered], fonts: "Fonts") -> None:
    fonts.check(plan.title, "the title")
    fonts.check(plan.author, "the author")
    for level in dict.fromkeys(puzzle.level for _, puzzle in puzzles if puzzle.level):
        fonts.check(level, "the level's name")
    for number, puzzle in puzzles:
        fonts.check(puzzle.name or "", f"puzzle {number}'s name")
