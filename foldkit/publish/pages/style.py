"""What every publication is told, and the words, type and measures that its pages share."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import TYPE_CHECKING, Any, NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, RULE, Face, Item, Path, Pen, line
from foldkit.draw.mat_figures import HAIRLINE
from foldkit.draw.papers import PaperSize
from foldkit.draw.theme import Theme
from foldkit.errors import ArgumentError, option
from foldkit.publish.pages.layout import Block, Type, fill, headline, stack
from foldkit.text.wording import ENGLISH, Wording, split_lead

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts
    from foldkit.draw.pdf import Page
    from foldkit.shape.sets.puzzle import Puzzle

LARGE_TYPE, SMALLEST_TYPE = 16, 7  # points
FINE_RULE, HEAVY_RULE = Pen(RULE, HAIRLINE), Pen(ACCENT, 0.7)
WRITING = Pen("writing", HAIRLINE)  # a line to write on
_DIAMONDS = 5  # in a grade; each has two halves
MARKS_WIDTH = 1.2 * _DIAMONDS - 0.2  # in diamonds
_DEPTH_A_POINT = 18.3  # mm of page for each point of type, so that on a small page the rules still fit a spread
_POCKET_WIDTH, _POSTER_WIDTH, _A4_WIDTH = 170, 250, 210  # of paper, in mm


@dataclass(frozen=True, kw_only=True)
class Plan:
    wording: Wording
    theme: Theme
    fonts: "Fonts"
    paper: PaperSize
    title: str
    large_print: bool
    author: str = ""
    black: bool = False

    @property
    def zoom(self) -> float:
        """A page much larger than A4 is an A4 page enlarged."""
        return self.paper.width / _A4_WIDTH if self.paper.width > _POSTER_WIDTH else 1

    def pdf(self, pages: Iterable["Page"], **options: Any) -> bytes:
        """The options are those of `paint`."""
        from foldkit.draw.pdf import paint

        usual = {"paper": self.paper, "title": self.title, "colours": "grey" if self.black else "rgb"}
        language, options = self.wording.language or ENGLISH, usual | options
        return paint(pages, fonts=self.fonts, language=language, author=self.author, theme=self.theme, **options)


class Numbered(NamedTuple):
    number: int
    puzzle: "Puzzle"


def numbered(puzzles: Iterable["Puzzle"], first: int, wording: Wording) -> list[Numbered]:
    """With their names and levels in the readers' language."""
    return [
        Numbered(number, replace(each, name=wording.puzzle_name(each), level=each.level and wording.level(each.level)))
        for number, each in enumerate(puzzles, first)
    ]


@dataclass(frozen=True, kw_only=True)
class PuzzlePlan(Plan):
    """Of a book or a worksheet."""

    per_page: int | None
    with_puzzles: bool
    with_answers: bool

    def check_texts(self, puzzles: Sequence[Numbered]) -> None:
        self.fonts.check(self.title, "the title")
        self.fonts.check(self.author, "the author")
        for level in dict.fromkeys(puzzle.level for _, puzzle in puzzles if puzzle.level):
            self.fonts.check(level, "the level's name")

    def too_many(self, most: int) -> ArgumentError:
        remedy = f"Use {option('per_page', most)} or less, or a larger {option('paper')}."
        return ArgumentError(f"{self.per_page:,} puzzles are too many for a page of {self.paper.name}. {remedy}")


def grade_marks(difficulty: float, x: float, y: float, size: float) -> list[Item]:
    """A row of diamonds from x, their middles at y, with a half filled for each point."""
    items: list[Item] = []
    half = size / 2
    for index in range(_DIAMONDS):
        middle = x + half + 1.2 * size * index
        left, top, right, bottom = (middle - half, y), (middle, y - half), (middle + half, y), (middle, y + half)
        filled = math.floor(difficulty + 0.5) - 2 * index
        if filled > 0:
            corners = (left, top, right, bottom) if filled > 1 else (left, top, bottom)
            items.append(Path([corners], Pen(None, fill=ACCENT), closed=True))
        items.append(Path([(left, top, right, bottom)], Pen(ACCENT, HAIRLINE), closed=True))
    return items


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


class PageStyle:
    """Sets a plan's wording, whose texts go by their keys. `width` and `height` are those of a page's content."""

    def __init__(self, plan: Plan, width: float, height: float) -> None:
        self.wording, self.fonts, self.large, self.zoom = plan.wording, plan.fonts, plan.large_print, plan.zoom
        self.width, self.height, self.floor = width, height, LARGE_TYPE if self.large else SMALLEST_TYPE
        self.everywhere: dict[str, str] = {}  # values that any text may use

    def has(self, *keys: str) -> bool:
        """Whether there is anything to say. A user leaves a text out by making it empty."""
        return any(self.wording.texts[key].text for key in keys)

    def _parts(self, *keys: str, **values: object) -> tuple[str, str]:
        """Texts run together: the bold words that the first opens with, and the rest."""
        texts = (self.wording.say(key, **self.everywhere, **values) for key in keys)
        lead, *rest = [part for text in texts if text for part in split_lead(text)] or [""]
        return lead, " ".join(filter(None, rest))

    def say(self, *keys: str, **values: object) -> str:
        """With no bold words."""
        return " ".join(filter(None, self._parts(*keys, **values)))

    def paragraph(self, setting: Type, *keys: str, width: float = 0, **values: object) -> Block:
        """As wide as the page, unless told. An empty one takes no room."""
        lead, text = self._parts(*keys, **values) if setting.align == "left" else ("", self.say(*keys, **values))
        return setting.paragraph(text, width or self.width, lead) if lead or text else Block(0)

    def step(self, setting: Type, width: float, number: int, *keys: str, **values: object) -> Block:
        lead, text = self._parts(*keys, **values)
        return setting.step(number, text, width, lead)

    def headline(self, setting: Type, text: str, width: float, height: float) -> Block:
        return headline(setting, text, width, height, self.floor, self.wording)

    def rule(self, pen: Pen = FINE_RULE) -> Block:
        return Block(0, [line((0, 0), (self.width, 0), pen)])

    def pages(self, blocks: Iterable[Block], gap: float) -> list[Block]:
        return list(fill(blocks, repeat(self.height), gap))

    def spread(self, blocks: Sequence[Block], least_gap: float, widest_gap: float) -> Block | None:
        """The blocks on one page, as far apart as it allows, if they fit."""
        gap = (self.height - stack(blocks).height) / (len(blocks) - 1)
        return stack(blocks, min(gap, widest_gap)) if gap >= least_gap else None


class PuzzleStyle(PageStyle):
    """Of a book or a worksheet."""

    def __init__(self, plan: Plan, width: float, height: float) -> None:
        super().__init__(plan, width, height)
        pocket = plan.paper.width < _POCKET_WIDTH
        self._base = min(10, round(height / _DEPTH_A_POINT, 1)) if pocket else 11 * self.zoom
        self.body = Type(self.fonts, max(self._base, self.floor), leading=1.3 if self.large else 1.4)
        self.note = Type(self.fonts, max(0.85 * self._base, self.floor))
        self.tiny = Type(self.fonts, max(SMALLEST_TYPE if pocket else 7.5, self.floor), colour=GREY, leading=1.2)
        self.gap = 0.65 * self.body.em  # between paragraphs

    def display(self, scale: float, face: Face = "bold", colour: str = "ink") -> Type:
        """So many times the size of ordinary text, and never smaller than this text."""
        size = max(scale * self._base, self.body.size * (1 + (scale - 1) / 3))
        return Type(self.fonts, size, face, colour, leading=1.15)

    def title(self, text: str, face: Face = "bold") -> Block:
        """What opens a section."""
        large = self.display(2.4, face)
        words = large.shrunk(text, self.width, max(0.7 * large.size, self.floor)).paragraph(text, self.width)
        return self.underlined(words, self.gap)

    def underlined(self, words: Block, gap: float) -> Block:
        return stack([words, self.rule(HEAVY_RULE), Block(0)], gap)

    def heading(self, key: str) -> Block:
        words = self.display(1.3, colour=ACCENT).paragraph(capitalised(self.say(key)), self.width)
        return stack([Block(0.6 * self.gap), words])
