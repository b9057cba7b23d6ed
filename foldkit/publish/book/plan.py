"""What a book is to hold, and which of its puzzles serve as ornaments."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

from foldkit.draw.drawing import Item, Path, Pen
from foldkit.publish.pages.style import Numbered, PuzzlePlan
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.polygons import loops, silhouette
from foldkit.shape.sets.examples import Lesson, choose_lesson
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import Wording

_STRIDE = 0.382  # of the book, from one hint's puzzle to the next one's; the golden section spreads them best
_CANDIDATES = 200  # spread through the book; enough to choose ornaments from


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
class BookPlan(PuzzlePlan):
    chapters: Sequence[Chapter] = ()  # known once the puzzles are proved
    openings: Sequence[str] | None  # the author's own, for each source's chapter
    pages: Sequence[OwnPage]
    subtitle: str
    volume: int | None
    year: int | None
    isbn: str
    blurb: str
    url: str  # of the web page that has the puzzles
    with_ids: bool  # and all else that only foldkit's users need
    with_cover: bool

    def check(self) -> None:
        self.check_texts(self.puzzles)
        self.fonts.check(self.subtitle, "the subtitle")
        for chapter in self.chapters:
            self.fonts.check(chapter.title, "the chapter's title")
            self.fonts.check(chapter.opening, "the chapter's opening")
        for page in self.pages:
            self.fonts.check(page.title, "the page's title")
            self.fonts.check(page.text, "the page's text")

    @property
    def with_openers(self) -> bool:
        """Or else the one chapter is just the book's puzzles."""
        return len(self.chapters) > 1 or bool(self.openings)

    @cached_property
    def lesson(self) -> Lesson:
        mat = self.chapters[0].mat
        return choose_lesson(mat, (puzzle.outline for _, puzzle in self.puzzles if puzzle.mat == mat))

    @cached_property
    def puzzles(self) -> list[Numbered]:
        return [numbered for chapter in self.chapters for numbered in chapter.puzzles]

    @cached_property
    def showpieces(self) -> list[Puzzle]:
        """Puzzles that look unlike each other, the most striking first."""
        some, best = self.puzzles[:: len(self.puzzles) // _CANDIDATES + 1], dict[object, Puzzle]()
        for puzzle in sorted((puzzle for _, puzzle in some), key=_appeal, reverse=True):
            best.setdefault(silhouette(puzzle.mat, puzzle.outline), puzzle)
        return list(best.values())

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


def _layers(puzzle: Puzzle) -> list[tuple[Shape, bool]]:
    """From the mat up, each with whether it lies face up. A flap's layers turn over, and land in reverse order."""
    mat = puzzle.mat
    pile = [(mat.flat, True)]
    for fold, _ in puzzle.steps:
        flap = mat.masks[fold].flap
        staying = [(shape & ~flap, face_up) for shape, face_up in pile]
        landing = [(mat.landing(shape, fold), not face_up) for shape, face_up in reversed(pile)]
        pile = [(shape, face_up) for shape, face_up in staying + landing if shape]
    return pile


def centred_shape(puzzle: Puzzle, shape: Shape, cell: float, pen: Pen) -> Path:
    """A shape on the puzzle's mat, placed so that the middle of its outline is at (0, 0)."""
    left, top, right, bottom = puzzle.mat.box(puzzle.outline)
    halves = loops(puzzle.mat, shape)  # their corners count half squares
    corners = [[((x - left - right) * cell / 2, (y - top - bottom) * cell / 2) for x, y in loop] for loop in halves]
    return Path(corners, pen, closed=True)


def extent(puzzle: Puzzle) -> int:
    """The outline's width or height in squares, whichever is more."""
    left, top, right, bottom = puzzle.mat.box(puzzle.outline)
    return max(right - left, bottom - top)


def folded(puzzle: Puzzle, side: float, front: Pen, back: Pen) -> list[Item]:
    """The paper as it really lies when the puzzle is solved, in a square of this side about (0, 0)."""
    cell = side / extent(puzzle)
    return [centred_shape(puzzle, shape, cell, front if face_up else back) for shape, face_up in _layers(puzzle)]


def _appeal(puzzle: Puzzle) -> float:
    """Both faces on show, size, a notch, symmetry and a name each add to it."""
    seen = shown_front = 0
    for shape, face_up in reversed(_layers(puzzle)):
        if face_up:
            shown_front |= shape & ~seen
        seen |= shape
    share = shown_front.bit_count() / seen.bit_count()
    marks = (puzzle.paper.notched, puzzle.paper.symmetric, puzzle.name is not None)
    return 5 * min(share, 1 - share, 0.3) + sum(marks) + 3 * puzzle.area / puzzle.mat.sheet**2
