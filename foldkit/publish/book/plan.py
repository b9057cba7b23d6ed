"""What a book is to hold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

from foldkit.draw.theme import Theme
from foldkit.publish.book.art import showpieces
from foldkit.publish.pages.plan import Numbered, Plan
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.sets.examples import Lesson
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import Wording

_STRIDE = 0.382  # of the book, from one hint's puzzle to the next one's; the golden section spreads them best


class Chapter(NamedTuple):
    title: str
    puzzles: Sequence[Numbered]  # all on one mat
    opening: str = ""  # the author's own, with a line for each paragraph

    @property
    def mat(self) -> Mat:
        return self.puzzles[0].puzzle.mat


class OwnPage(NamedTuple):
    title: str
    text: str  # with a line for each paragraph
    place: str  # front or back


@dataclass(frozen=True, kw_only=True)
class BookPlan(Plan):
    chapters: Sequence[Chapter]
    with_openers: bool  # or else the one chapter is just the book's puzzles
    pages: Sequence[OwnPage]
    lesson: Lesson
    wording: Wording
    theme: Theme
    subtitle: str
    volume: int | None
    year: int | None
    isbn: str
    blurb: str
    url: str  # of the web page that has the puzzles
    with_ids: bool  # and all else that only foldkit's users need
    with_cover: bool
    black: bool

    @cached_property
    def puzzles(self) -> list[Numbered]:
        return [numbered for chapter in self.chapters for numbered in chapter.puzzles]

    @cached_property
    def showpieces(self) -> list[Puzzle]:
        return showpieces(self.puzzles)

    @cached_property
    def hint_numbers(self) -> dict[int, int]:
        """By the puzzle's number. No hint has the number of a puzzle, so one cannot be mistaken for the other."""
        puzzles, total = self.puzzles, len(self.puzzles)
        first = 1 if puzzles[0].number > total else puzzles[-1].number // 100 * 100 + 101
        stride = next(step for step in count(round(_STRIDE * total)) if math.gcd(step, total) == 1)
        return {puzzles[(place + 1) * stride % total].number: first + place for place in range(total)}

    @cached_property
    def mats(self) -> list[Mat]:
        return list(dict.fromkeys(chapter.mat for chapter in self.chapters))

    def summary(self, key: str = "book.summary") -> str:
        return self.wording.say(key, count=len(self.puzzles), folds=folds_range(self.puzzles, self.wording))

    @property
    def tagline(self) -> str:
        return (self.subtitle or self.summary()) if self.with_puzzles else self.summary("book.answers_to")

    @property
    def volume_name(self) -> str:
        return self.wording.say("book.volume", number=self.volume) if self.volume else ""


def folds_range(puzzles: Sequence[Numbered], wording: Wording) -> str:
    folds = [puzzle.min_folds for _, puzzle in puzzles]
    if min(folds) == max(folds):
        return wording.say("shape.folds", count=folds[0])
    return wording.say("book.folds_range", fewest=min(folds), count=max(folds))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
