"""What a book and a worksheet are both told."""

from dataclasses import dataclass
from typing import NamedTuple

from foldkit.draw.papers import PaperSize
from foldkit.shape.sets.puzzle import Puzzle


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
