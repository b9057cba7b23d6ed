"""A plan says what a book is to hold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from foldkit.draw.drawing import Image
from foldkit.errors import blaming
from foldkit.publish.book.authors_text import OwnPage
from foldkit.publish.book.markdown import LineEnds, read_markdown
from foldkit.publish.book.ornaments import choose_showpieces
from foldkit.publish.book.punctuation import with_apostrophes
from foldkit.publish.pages.style import Numbered, PuzzlePlan
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.sets.examples import Lesson, choose_lesson
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import Wording

_HINT_STRIDE = 0.382  # of the book, from one hint's puzzle to the next one's; the golden section spreads them best


class Chapter(NamedTuple):
    title: str
    puzzles: Sequence[Numbered]  # all on one mat
    opening: str = ""  # the author's own text, in Markdown

    @property
    def mat(self) -> Mat:
        return self.puzzles[0].puzzle.mat

    def with_curled_apostrophes(self) -> "Chapter":
        puzzles = []
        for number, puzzle in self.puzzles:
            if puzzle.name and "'" in puzzle.name:
                puzzles.append(Numbered(number, replace(puzzle, name=with_apostrophes(puzzle.name))))
            else:
                puzzles.append(Numbered(number, puzzle))
        return self._replace(title=with_apostrophes(self.title), puzzles=puzzles)


@dataclass(frozen=True, kw_only=True)
class BookPlan(PuzzlePlan):
    """All that a book's pages need to know. `api/book.py` makes it from the options, in `plan_book`.

    A field that holds an author's text also needs a line in `check`.
    """

    chapters: Sequence[Chapter]
    has_openings: bool  # whether the author gave each chapter a text, even an empty one
    pages: Sequence[OwnPage]
    subtitle: str
    volume: int | None
    year: int | None
    isbn: str
    imprint: str  # the publisher's name
    blurb: str  # in Markdown
    cover_art: Image | None
    url: str  # of the web page that has the puzzles
    with_ids: bool  # Without ids, a book also has no decimal grades, and names foldkit only on its copyright page.
    with_cover: bool

    def check(self) -> None:
        """Refuse any text that the fonts cannot set."""
        self.check_texts(self.puzzles)
        self._check_text("subtitle", self.subtitle, "the subtitle")
        self._check_text("imprint", self.imprint, "the imprint")
        self._check_markdown("blurb", self.blurb, "the blurb")
        for chapter in self.chapters:
            self.fonts.check(chapter.title, "the chapter's title")
            self._check_markdown("openings", chapter.opening, "the chapter's opening")
        for page in self.pages:
            self._check_text("pages", page.title, "the page's title")
            self._check_markdown("pages", page.text, "the page's text")

    def _check_markdown(self, option_name: str, text: str, what: str) -> None:
        self._check_text(option_name, text, what)
        with blaming(option_name):
            read_markdown(text, LineEnds.SPACE)  # This refuses a picture, and lists that are too deep.

    def _check_text(self, option_name: str, text: str, what: str) -> None:
        """Check a text a line at a time, so that a refusal quotes the line at fault."""
        with blaming(option_name):
            for line in text.splitlines():
                self.fonts.check(line, what)

    def with_curled_apostrophes(self) -> "BookPlan":
        """Return the plan with the apostrophes of its titles and names curled, like those in the rest of the book."""
        return replace(
            self,
            title=with_apostrophes(self.title),
            subtitle=with_apostrophes(self.subtitle),
            author=with_apostrophes(self.author),
            imprint=with_apostrophes(self.imprint),
            chapters=[chapter.with_curled_apostrophes() for chapter in self.chapters],
            pages=[page._replace(title=with_apostrophes(page.title)) for page in self.pages],
        )

    @property
    def with_openers(self) -> bool:
        """Chapters get opening pages, unless there is only one and the author has no words for it."""
        return len(self.chapters) > 1 or self.has_openings

    @cached_property
    def lesson(self) -> Lesson:
        """The lesson is on the first chapter's mat, and gives none of the book's puzzles away."""
        mat = self.chapters[0].mat
        taken = [puzzle.outline for _, puzzle in self.puzzles if puzzle.mat == mat]
        return choose_lesson(mat, taken)

    @cached_property
    def puzzles(self) -> list[Numbered]:
        puzzles: list[Numbered] = []
        for chapter in self.chapters:
            puzzles += chapter.puzzles
        return puzzles

    @cached_property
    def showpieces(self) -> list[Puzzle]:
        """These puzzles decorate the title page and the cover, the most striking first."""
        return choose_showpieces([puzzle for _, puzzle in self.puzzles])

    @cached_property
    def hint_numbers(self) -> dict[int, int]:
        """Map each puzzle's number to the shuffled number of its hints.

        They start after the hundred that follows the last puzzle, so a reader cannot mistake one for the other.
        """
        numbers = [number for number, _ in self.puzzles]
        total = len(numbers)
        next_hundred = (numbers[-1] // 100 + 1) * 100
        first_hint = next_hundred + 1

        # A stride that shares no factor with the total comes to every puzzle once.
        stride = round(_HINT_STRIDE * total)
        while math.gcd(stride, total) != 1:
            stride += 1

        hint_numbers = {}
        for place in range(total):
            puzzle_number = numbers[(place + 1) * stride % total]
            hint_numbers[puzzle_number] = first_hint + place
        return hint_numbers

    @cached_property
    def mats(self) -> list[Mat]:
        return list(dict.fromkeys(chapter.mat for chapter in self.chapters))

    def summary(self, key: str = "book.summary") -> str:
        """Say how many puzzles the book has, and of how many folds."""
        folds = folds_range(self.puzzles, self.wording)
        return self.wording.say(key, count=len(self.puzzles), folds=folds)

    @property
    def tagline(self) -> str:
        """The tagline is the line under the title."""
        if not self.with_puzzles:
            return self.summary("book.answers_to")
        return self.subtitle or self.summary()

    @property
    def volume_name(self) -> str:
        if not self.volume:
            return ""
        return self.wording.say("book.volume", number=self.volume)


def folds_range(puzzles: Sequence[Numbered], wording: Wording) -> str:
    """Say how many folds the puzzles take, as in '2 to 5 folds'."""
    folds = [puzzle.min_folds for _, puzzle in puzzles]
    fewest = min(folds)
    most = max(folds)
    if fewest == most:
        return wording.say("shape.folds", count=most)
    return wording.say("book.folds_range", fewest=fewest, count=most)
