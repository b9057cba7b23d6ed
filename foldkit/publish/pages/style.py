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
from foldkit.errors import ArgumentError, blaming, option
from foldkit.publish.pages.layout import Block, Type, fill, headline, mirrored, stack
from foldkit.text.directions import has_right_to_left, isolated
from foldkit.text.wording import ENGLISH, Wording, split_lead

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts
    from foldkit.draw.pdf import Page
    from foldkit.shape.sets.puzzle import Puzzle

LARGE_TYPE = 16  # points
SMALLEST_TYPE = 7
FINE_RULE = Pen(RULE, HAIRLINE)
HEAVY_RULE = Pen(ACCENT, 0.7)
WRITING = Pen("writing", HAIRLINE)  # a line to write on

_DIAMONDS = 5  # in a grade; each has two halves
_DIAMOND_PITCH = 1.2  # from one diamond to the next, in diamonds
MARKS_WIDTH = _DIAMOND_PITCH * _DIAMONDS - 0.2  # of a grade's marks, in diamonds

_DEPTH_A_POINT = 18.3  # mm of page for each point of type, so that on a small page the rules still fit a spread
_POCKET_WIDTH = 170  # mm; narrower paper gets smaller type
_POSTER_WIDTH = 250  # wider paper gets an A4 page, enlarged
_A4_WIDTH = 210


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What every publication is made from: its style, its paper and its title."""

    wording: Wording
    theme: Theme
    fonts: "Fonts"
    paper: PaperSize
    title: str
    large_print: bool
    author: str = ""
    black: bool = False  # whether it is printed in black ink alone

    @property
    def zoom(self) -> float:
        """How much everything is enlarged. A page much larger than A4 is an A4 page enlarged."""
        if self.paper.width > _POSTER_WIDTH:
            return self.paper.width / _A4_WIDTH
        return 1

    def pdf(self, pages: Iterable["Page"], **options: Any) -> bytes:
        """Paint the pages in the plan's style. The options are those of `paint`, and win over the plan's own."""
        from foldkit.draw.pdf import paint

        planned: dict[str, Any] = {
            "paper": self.paper,
            "fonts": self.fonts,
            "title": self.title,
            "language": self.wording.language or ENGLISH,
            "author": self.author,
            "colours": "grey" if self.black else "rgb",
            "theme": self.theme,
        }
        return paint(pages, **(planned | options))


class Numbered(NamedTuple):
    number: int
    puzzle: "Puzzle"


def numbered(puzzles: Iterable["Puzzle"], first: int, wording: Wording) -> list[Numbered]:
    """Number the puzzles from `first`, and put their names and levels in the readers' language."""
    entries = []
    for number, puzzle in enumerate(puzzles, first):
        name = wording.puzzle_name(puzzle)
        level = puzzle.level and wording.level(puzzle.level)
        entries.append(Numbered(number, replace(puzzle, name=name, level=level)))
    return entries


@dataclass(frozen=True, kw_only=True)
class PuzzlePlan(Plan):
    """The plan of a book or a worksheet."""

    per_page: int | None
    with_puzzles: bool
    with_answers: bool

    def check_texts(self, puzzles: Sequence[Numbered]) -> None:
        """Refuse a title, an author, or the name of a puzzle or a level, that the fonts cannot set."""
        with blaming("title"):
            self.fonts.check(self.title, "the title")
        with blaming("author"):
            self.fonts.check(self.author, "the author")
        for _, puzzle in puzzles:
            if puzzle.name:
                self.fonts.check(puzzle.name, "the name")
        levels = dict.fromkeys(puzzle.level for _, puzzle in puzzles)
        for level in filter(None, levels):
            self.fonts.check(level, "the level's name")

    def too_many(self, most: int) -> ArgumentError:
        """Return the error for when `per_page` is more than a page holds."""
        remedy = f"Use {option('per_page', most)} or less, or a larger {option('paper')}."
        cause = f"{self.per_page:,} puzzles are too many for a page of {self.paper.name}."
        return ArgumentError(f"{cause} {remedy}", option="per_page")


def grade_marks(difficulty: float, x: float, y: float, size: float) -> list[Item]:
    """Draw a row of diamonds from x, with their middles at y. Half a diamond is filled for each point of difficulty."""
    points = math.floor(difficulty + 0.5)
    half = size / 2
    items: list[Item] = []
    for index in range(_DIAMONDS):
        middle = x + half + _DIAMOND_PITCH * size * index
        left = (middle - half, y)
        top = (middle, y - half)
        right = (middle + half, y)
        bottom = (middle, y + half)
        diamond = (left, top, right, bottom)
        points_left = points - 2 * index
        if points_left > 0:
            filled = diamond if points_left > 1 else (left, top, bottom)
            items.append(Path([filled], Pen(None, fill=ACCENT), closed=True))
        items.append(Path([diamond], Pen(ACCENT, HAIRLINE), closed=True))
    return items


def capitalised(text: str) -> str:
    """Return the text with a capital first, and the rest as it is."""
    return text[:1].upper() + text[1:]


def dotted(*parts: str) -> str:
    """Join labels into one line, with a dot between them. Empty ones are left out."""
    labels = [part for part in parts if part]
    if len(labels) > 1 and any(map(has_right_to_left, labels)):
        labels = [isolated(label) for label in labels]
    return " · ".join(labels)


class PageStyle:
    """Sets the texts of a plan's wording, which go by their keys, on pages whose content is so wide and high."""

    def __init__(self, plan: Plan, width: float, height: float) -> None:
        self.wording = plan.wording
        self.fonts = plan.fonts
        self.is_rtl = plan.fonts.is_rtl
        self.large = plan.large_print
        self.zoom = plan.zoom
        self.width = width
        self.height = height
        self.floor = LARGE_TYPE if self.large else SMALLEST_TYPE  # the size under which no type may shrink
        self.everywhere: dict[str, str] = {}  # the values that any text may use

    def has(self, *keys: str) -> bool:
        """Say whether any of these texts has something to say. A user leaves a text out by making it empty."""
        return any(self.wording.texts[key].text for key in keys)

    def _lead_and_rest(self, *keys: str, **values: object) -> tuple[str, str]:
        """Run some texts together. Return the bold words that the first one opens with, and all the rest."""
        parts: list[str] = []
        for key in keys:
            text = self.wording.say(key, **self.everywhere, **values)
            if text:
                parts += split_lead(text)
        if not parts:
            return "", ""
        return parts[0], " ".join(filter(None, parts[1:]))

    def say(self, *keys: str, **values: object) -> str:
        """Run some texts together as plain text, with no words marked as bold."""
        parts = self._lead_and_rest(*keys, **values)
        return " ".join(filter(None, parts))

    def paragraph(self, setting: Type, *keys: str, width: float = 0, **values: object) -> Block:
        """Set some texts as one paragraph, as wide as the page unless a width is given. An empty one takes no room."""
        if setting.align == "left":
            lead, text = self._lead_and_rest(*keys, **values)
        else:
            lead = ""
            text = self.say(*keys, **values)
        if not lead and not text:
            return Block(0)
        return setting.paragraph(text, width or self.width, lead)

    def step(self, setting: Type, width: float, number: int, *keys: str, **values: object) -> Block:
        """Set some texts as one numbered paragraph."""
        lead, text = self._lead_and_rest(*keys, **values)
        return setting.step(number, text, width, lead)

    def headline(self, setting: Type, text: str, width: float, height: float) -> Block:
        """Set a title in a box, with its lines broken where its sense allows."""
        return headline(setting, text, width, height, self.floor, self.wording)

    def mirrored(self, items: Iterable[Item], width: float | None = None) -> list[Item]:
        """Take a row that is laid out from left to right, and on a right-to-left page swap its sides.

        The row is as wide as the page unless a width is given.
        """
        if not self.is_rtl:
            return list(items)
        return mirrored(items, self.width if width is None else width)

    def rule(self, pen: Pen = FINE_RULE) -> Block:
        """Draw a line across the page."""
        return Block(0, [line((0, 0), (self.width, 0), pen)])

    def pages(self, blocks: Iterable[Block], gap: float) -> list[Block]:
        """Stack the blocks on as many pages as they need."""
        return list(fill(blocks, repeat(self.height), gap))

    def spread(self, blocks: Sequence[Block], least_gap: float, widest_gap: float) -> Block | None:
        """Stack the blocks on one page, as far apart as it allows. Return None if they do not fit."""
        spare_height = self.height - stack(blocks).height
        gap = spare_height / (len(blocks) - 1)
        if gap < least_gap:
            return None
        return stack(blocks, min(gap, widest_gap))


class PuzzleStyle(PageStyle):
    """The type and the headings of a book or a worksheet."""

    def __init__(self, plan: Plan, width: float, height: float) -> None:
        super().__init__(plan, width, height)
        if plan.paper.width < _POCKET_WIDTH:
            self._usual_size = min(10, round(height / _DEPTH_A_POINT, 1))
            tiny_size: float = SMALLEST_TYPE
        else:
            self._usual_size = 11 * self.zoom
            tiny_size = 7.5
        self.body = Type(self.fonts, max(self._usual_size, self.floor), leading=1.3 if self.large else 1.4)
        self.note = Type(self.fonts, max(0.85 * self._usual_size, self.floor))
        self.tiny = Type(self.fonts, max(tiny_size, self.floor), colour=GREY, leading=1.2)
        self.gap = 0.65 * self.body.em  # between paragraphs

    def display(self, scale: float, face: Face = "bold", colour: str = "ink") -> Type:
        """Return type for a heading, so many times the size of ordinary text.

        Large print is large already, so there a heading grows by only a third as much.
        """
        in_usual_print = scale * self._usual_size
        in_large_print = self.body.size * (1 + (scale - 1) / 3)
        return Type(self.fonts, max(in_usual_print, in_large_print), face, colour, leading=1.15)

    def title(self, text: str, face: Face = "bold") -> Block:
        """Set the title that opens a section."""
        large = self.display(2.4, face)
        smallest = max(0.7 * large.size, self.floor)
        fitting = large.shrunk(text, self.width, smallest)
        return self.underlined(fitting.paragraph(text, self.width), self.gap)

    def underlined(self, words: Block, gap: float) -> Block:
        """Put a heavy rule under the words, with a gap above it and below it."""
        return stack([words, self.rule(HEAVY_RULE), Block(0)], gap)

    def heading(self, key: str) -> Block:
        """Set a text of the wording as a heading within a section."""
        text = capitalised(self.say(key))
        words = self.display(1.3, colour=ACCENT).paragraph(text, self.width)
        return stack([Block(0.6 * self.gap), words])
