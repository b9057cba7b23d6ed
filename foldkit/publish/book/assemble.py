"""Puts the book's pages in order. They are drawn one at a time, so a long book needs little memory."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from foldkit.draw.drawing import GREY, POINT, Item
from foldkit.draw.fonts import Fonts
from foldkit.draw.papers import DEAD_BAND
from foldkit.draw.pdf import Page, paint
from foldkit.progress import progress
from foldkit.publish.book import front, guide, printers
from foldkit.publish.book.answers import add_answers
from foldkit.publish.book.hints import add_hints
from foldkit.publish.book.plan import BookPlan, Chapter, sheet_name
from foldkit.publish.pages.figures import sheet_row
from foldkit.publish.pages.flow import Flow, Leaf
from foldkit.publish.pages.puzzles import PuzzleGrid, check_texts
from foldkit.publish.pages.style import LARGE_TYPE, Style, zoom
from foldkit.shape.geometry.mat import Mat

_CURVE = 6  # mm of inside margin beyond the printers' least, since a bound page curves there
_OUTSIDE = 12.7  # mm
_LEAST_MAT, _LEAST_LARGE_MAT = 64, 84  # mm; unless told otherwise, a page has no more puzzles than leave this
RULES, TECHNIQUES, SHEETS = "How to play", "Four techniques", "Sheets to cut out"
PUZZLES, HINTS, ANSWERS = "Puzzles", "Hints", "Answers"


class Book(NamedTuple):
    pdf: bytes
    pages: int
    starts: dict[str, int]  # each section's first page
    crowded: bool  # some puzzles have no lines to write on


def make_book(plan: BookPlan, fonts: Fonts) -> Book:
    check_texts(plan, plan.puzzles, fonts)
    fonts.check(plan.subtitle, "the subtitle")
    for chapter in plan.chapters:
        fonts.check(chapter.title, "the chapter's title")
    book = _Binding(plan, fonts, printers.gutter(0))
    while book.gutter < printers.gutter(book.flow.page):  # a wider gutter may itself add pages
        book = _Binding(plan, fonts, printers.gutter(book.flow.page))
    pdf = paint(
        book.pages(),
        plan.paper,
        fonts,
        plan.title,
        author=plan.author,
        subject=plan.subtitle or plan.summary,
        colours="grey" if plan.black else "rgb",
        spreads=True,
    )
    return Book(pdf, book.flow.page, book.starts, not all(grid.with_lines for grid in book.grids.values()))


class _Binding:
    """Every page of the book, measured for one gutter."""

    def __init__(self, plan: BookPlan, fonts: Fonts, gutter: float) -> None:
        self.plan, self.gutter, paper = plan, gutter, plan.paper
        self.inside, self.outside = (gutter + _CURVE) * zoom(paper), _OUTSIDE * zoom(paper)
        self.top = DEAD_BAND + (LARGE_TYPE * POINT + 4 if plan.large_print else 7.5 * zoom(paper))
        width, height = paper.width - self.inside - self.outside, paper.bottom - self.top
        self.style = Style(paper, fonts, plan.large_print, width, height)
        self.flow = Flow(height)
        self.grids: dict[Mat, PuzzleGrid] = {}
        self.starts: dict[str, int] = {}
        self.entry_pages: dict[front.Entry, int] = {}
        self.hint_pages: dict[int, int] = {}
        self.answer_pages: dict[int, int] = {}
        self.puzzle_pages: set[int] = set()
        self._add_everything()

    def _add_everything(self) -> None:
        flow, style, plan = self.flow, self.style, self.plan
        flow.turn("")
        flow.leaf.bookmarks.append((0, "Title"))
        front.add_title_page(flow, style, plan)
        flow.turn("")
        front.add_copyright_page(flow, style, plan)
        grids = self.grids
        if plan.with_puzzles:
            least = (_LEAST_LARGE_MAT if plan.large_print else _LEAST_MAT) * style.zoom
            for mat in plan.mats:
                puzzles = [numbered for numbered in plan.puzzles if numbered.puzzle.mat == mat]
                grids[mat] = PuzzleGrid(style, puzzles, plan.per_page, least)
            self._open("Contents")
            front.add_contents(flow, style, self._entries(), self.entry_pages.__getitem__)
            self._add_guide(list(grids.values()))
            for number, chapter in enumerate(plan.chapters, 1):
                self._add_chapter(number, chapter, grids[chapter.mat])
        if plan.with_puzzles and plan.with_answers:
            self._open(HINTS)
            self.hint_pages = add_hints(flow, style, plan.puzzles)
        if plan.with_answers:
            self._open(ANSWERS)
            self.answer_pages = add_answers(flow, style, plan.puzzles)
        for index, grid in enumerate(grids.values()):
            self._add_sheets(grid, first=index == 0)
        if flow.page % 2:
            flow.turn("")

    def _open(self, section: str) -> None:
        self.flow.turn(section, opens=True)
        self._mark(section)

    def _mark(self, section: str) -> None:
        self.flow.leaf.bookmarks.append((0, section))
        self.starts[section] = self.entry_pages[front.Entry(section)] = self.flow.page

    def _entries(self) -> list[front.Entry]:
        plan = self.plan
        middle = [self._chapter_entry(number, chapter) for number, chapter in enumerate(plan.chapters, 1)]
        back = (HINTS, ANSWERS, SHEETS) if plan.with_answers else (SHEETS,)
        return [front.Entry(RULES), front.Entry(TECHNIQUES), *middle, *map(front.Entry, back)]

    def _chapter_entry(self, number: int, chapter: Chapter) -> front.Entry:
        about = front.about(chapter, with_sheet=len(self.plan.mats) > 1)
        if len(self.plan.chapters) == 1:
            return front.Entry(PUZZLES, about=about)
        return front.Entry(chapter.title, str(number), about)

    def _add_guide(self, grids: Sequence[PuzzleGrid]) -> None:
        flow, style, plan = self.flow, self.style, self.plan
        self._open(RULES)
        guide.add_rules(flow, style, plan.lesson.worked)
        guide.add_advice(flow, style, plan, grids)
        self._open(TECHNIQUES)
        guide.add_techniques(flow, style, plan)

    def _add_chapter(self, number: int, chapter: Chapter, grid: PuzzleGrid) -> None:
        flow, style, plan = self.flow, self.style, self.plan
        several = len(plan.chapters) > 1
        if several and flow.page % 2:  # a chapter opens on a right-hand page
            flow.turn(chapter.title, opens=True)
            flow.later(style.height, partial(grid.page, [None] * grid.per_page, panel_left=True))
        flow.turn(chapter.title if several else PUZZLES, opens=several)
        if number == 1:
            self._mark(PUZZLES)
        self.entry_pages[self._chapter_entry(number, chapter)] = flow.page
        if several:
            flow.leaf.bookmarks.append((1, chapter.title))
            flow.later(style.height, partial(front.opener, style, number, chapter, len(plan.mats) > 1))
        for start in range(0, len(chapter.puzzles), grid.per_page):
            some = chapter.puzzles[start : start + grid.per_page]
            spares = [None] * (grid.per_page - len(some)) if start else []
            flow.need(style.height)
            flow.later(style.height, partial(grid.page, [*some, *spares], panel_left=flow.page % 2 == 0))
            flow.leaf.numbers += [each.number for each in some]
            self.puzzle_pages.add(flow.page)

    def _add_sheets(self, grid: PuzzleGrid, first: bool) -> None:
        """On a right-hand page with nothing behind it, so that scissors do no harm."""
        flow, style, mat, cell = self.flow, self.style, grid.mat, grid.fit.cell
        if flow.page % 2:
            flow.turn("")
        flow.turn(SHEETS, opens=True)
        if first:
            self._mark(SHEETS)
        mats = "every puzzle" if len(self.plan.mats) == 1 else f"the mats that are {mat.size} squares wide"
        words = (
            f"This {sheet_name(mat)} is {mat.sheet * cell:g} mm wide, and fits the dashed square on {mats}. "
            "Cut one out, or trace or photocopy it at full size."
        )
        flow.add(style.title(SHEETS))
        flow.add(style.body.paragraph(words, style.width), 2 * style.gap)
        row, gap = sheet_row(style, mat.sheet, cell)
        flow.add(row, gap)
        while row.height <= flow.room:
            flow.add(row, gap)

    def pages(self) -> Iterator[Page]:
        for number, leaf in enumerate(self.flow.leaves, 1):
            progress("Drawing pages", number - 1, self.flow.page)
            left = self.inside if number % 2 else self.outside
            yield Page([leaf.draw().at(left, self.top), *self._running_head(leaf, number, left)], leaf.bookmarks)

    def _running_head(self, leaf: Leaf, number: int, left: float) -> list[Item]:
        """From the outer edge in: the page's number and what it holds; and by the spine, where to turn for help."""
        if not leaf.section:
            return []
        style, on_right = self.style, number % 2 == 1
        outer, inner, inward = (left + style.width, left, -1) if on_right else (left, left + style.width, 1)
        text = replace(style.note, face="own", colour=GREY, align="right" if on_right else "left")
        folio, baseline = replace(text, face="bold"), DEAD_BAND + 0.75 * text.em
        items: list[Item] = [folio.text(outer, baseline, str(number))]
        if leaf.opens:
            return items
        start = folio.width(str(number)) + 1.2 * text.em
        room = style.width - start
        if number in self.puzzle_pages and self.answer_pages:
            first = leaf.numbers[0]
            help_at = f"Hints p. {self.hint_pages[first]} · Answers p. {self.answer_pages[first]}"
            if style.large_print:
                help_at = f"Answers p. {self.answer_pages[first]}"
            pointer = replace(text, face="regular", align="left" if on_right else "right")
            items.append(pointer.text(inner, baseline, help_at))
            room -= pointer.width(help_at) + 2 * text.em
        label = leaf.section
        if number in self.puzzle_pages and not on_right:
            label = self.plan.title
        elif leaf.numbers and number not in self.puzzle_pages:
            label += " " + "–".join(dict.fromkeys(map(str, (leaf.numbers[0], leaf.numbers[-1]))))
        return [*items, text.text(outer + inward * start, baseline, text.clipped(label, room))]
