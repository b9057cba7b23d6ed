"""Puts the book's pages in order. They are drawn one at a time, so a long book needs little memory."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from foldkit.draw.drawing import GREY, POINT, Item
from foldkit.draw.papers import DEAD_BAND
from foldkit.draw.pdf import Page
from foldkit.progress import progress
from foldkit.publish.book import front, printers
from foldkit.publish.book.answers import add_answers, add_hints
from foldkit.publish.book.front import BookSection
from foldkit.publish.book.plan import BookPlan, Chapter
from foldkit.publish.book.puzzles import PuzzleGrid, Workbench
from foldkit.publish.pages.layout import Flow, Leaf
from foldkit.publish.pages.style import LARGE_TYPE, PuzzleStyle, dotted

_CURVE = 6  # mm of inside margin beyond the printers' least, since a bound page curves there
_OUTSIDE = 12.7  # mm
_FLAT_CURVE, _REACH = 2, 7  # mm in place of those two, for the mat to fold on; home printers reach 6.35


def make_book(plan: BookPlan) -> "Book":
    plan.check()
    book = Book(plan, printers.gutter(2 * len(plan.chapters) if plan.with_puzzles else 0))  # its fewest pages
    while book.gutter < printers.gutter(book.flow.page):  # a wider gutter may itself add pages
        book = Book(plan, printers.gutter(book.flow.page))
    return book


class Book:
    """Every page of the book, measured for one gutter."""

    def __init__(self, plan: BookPlan, gutter: float) -> None:
        self.plan, self.gutter = plan, gutter
        self.inside, self.outside = (gutter + _CURVE) * plan.zoom, _OUTSIDE * plan.zoom
        self.top = DEAD_BAND + (LARGE_TYPE * POINT + 4 if plan.large_print else 7.5 * plan.zoom)
        style = PuzzleStyle(plan, plan.paper.width - self.inside - self.outside, plan.paper.bottom - self.top)
        flow = Flow(style.height)
        self.style, self.flow = style, flow
        self.grids = [PuzzleGrid(style, plan, chapter) for chapter in plan.chapters if plan.with_puzzles]
        self.starts: dict[str, int] = {}  # each section's first page, by the key of its heading
        self.answer_pages: dict[int, int] = {}
        self.puzzle_pages: set[int] = set()
        flow.turn()
        flow.leaf.bookmarks.append((0, style.say("book.title_page")))
        front.add_title_page(flow, style, plan)
        flow.turn()
        front.add_copyright_page(flow, style, plan)
        sections = list(self._sections())
        if plan.with_puzzles:
            self._add(self._section("contents", lambda: front.add_contents(flow, style, sections)))
        for section in sections:
            self._add(section)
        if flow.page % 2:
            flow.turn()

    def _section(self, key: str, add: Callable[[], object], about: str = "") -> BookSection:
        return BookSection(key, self.style.say(f"book.{key}"), add, about)

    def _sections(self) -> Iterator[BookSection]:
        flow, style, plan = self.flow, self.style, self.plan
        sheets = {mat: style.say("book.sheet", side=mat.sheet) if len(plan.mats) > 1 else "" for mat in plan.mats}
        yield from self._own_pages("front")
        if plan.with_puzzles:
            yield self._section("rules", self._add_rules)
            yield self._section("techniques", partial(front.add_techniques, flow, style, plan))
            for number, chapter in enumerate(plan.chapters, 1):
                about = dotted(front.about(style, chapter), sheets[chapter.mat])
                section = self._section("puzzles", partial(self._add_chapter, number, chapter), about)
                yield replace(section, title=chapter.title, number=number) if plan.with_openers else section
        if plan.with_puzzles and plan.with_answers:
            yield self._section("hints", partial(add_hints, flow, style, plan))
        if plan.with_answers:
            yield self._section("answers", lambda: self.answer_pages.update(add_answers(flow, style, plan.puzzles)))
        yield from self._own_pages("back")
        for mat in plan.mats if plan.with_puzzles else ():
            inside = self.gutter + _FLAT_CURVE
            bench = Workbench(style, mat, inside - self.inside, plan.paper.width - inside - _REACH)
            yield self._section("mat", partial(bench.add_mat, flow), sheets[mat])
            yield self._section("sheets", partial(bench.add_sheets, flow), sheets[mat])

    def _own_pages(self, place: str) -> list[BookSection]:
        pages = (page for page in self.plan.pages if page.place == place)
        return [BookSection("", page.title, partial(front.add_own_page, self.flow, self.style, page)) for page in pages]

    def _add(self, section: BookSection) -> None:
        """A chapter opens on a right-hand page. So does what is cut out, with nothing behind it."""
        flow = self.flow
        if flow.page % 2 and section.number:
            grid = self.grids[section.number - 1]
            flow.turn(section.title, opens=True)
            flow.later(self.style.height, partial(grid.page, [None] * grid.per_page, panel_left=True))
        elif flow.page % 2 and section.key in ("mat", "sheets"):
            flow.turn()
        flow.turn(section.title, opens=section.key != "puzzles" or self.plan.with_openers)
        if section.number == 1:
            flow.leaf.bookmarks.append((0, self.style.say("book.puzzles")))
        flow.leaf.bookmarks.append((1 if section.number else 0, section.title))
        section.page = flow.page
        if section.key:
            self.starts.setdefault(section.key, flow.page)
        section.add()

    def _add_rules(self) -> None:
        front.add_rules(self.flow, self.style, self.plan.lesson.worked)
        front.add_advice(self.flow, self.style, self.plan, self.grids)

    def _add_chapter(self, number: int, chapter: Chapter) -> None:
        flow, style, grid = self.flow, self.style, self.grids[number - 1]
        if self.plan.with_openers:
            front.add_opener(flow, style, self.plan, number, chapter)
        for start in range(0, len(chapter.puzzles), grid.per_page):
            some = chapter.puzzles[start : start + grid.per_page]
            spares = [None] * (grid.per_page - len(some)) if start else []
            flow.need(style.height)
            flow.later(style.height, partial(grid.page, [*some, *spares], panel_left=flow.page % 2 == 0))
            flow.leaf.numbers += [each.number for each in some]
            self.puzzle_pages.add(flow.page)

    def pdf(self) -> bytes:
        plan = self.plan
        return plan.pdf(self._pages(), subject=plan.tagline, spreads=True, bleed=0, credited=plan.with_ids)

    def _pages(self) -> Iterator[Page]:
        for number, leaf in enumerate(self.flow.leaves, 1):
            progress("Drawing pages", number - 1, self.flow.page)
            left = self.inside if number % 2 else self.outside
            bookmarks = [] if self.plan.with_cover else leaf.bookmarks  # KDP may refuse a file that has them
            yield Page([leaf.draw().at(left, self.top), *self._running_head(leaf, number, left)], bookmarks)

    def _running_head(self, leaf: Leaf, number: int, left: float) -> list[Item]:
        """From the outer edge in: the page's number and what it holds; and by the spine, where to turn for help."""
        if leaf.section is None:
            return []
        style, on_right = self.style, number % 2 == 1
        outer, inner, inward = (left + style.width, left, -1) if on_right else (left, left + style.width, 1)
        text = style.note.but(face="own", colour=GREY, align="right" if on_right else "left")
        folio, baseline = text.but(face="bold"), DEAD_BAND + 0.75 * text.em
        items: list[Item] = [folio.text(outer, baseline, str(number))]
        if leaf.opens:
            return items
        start = folio.width(str(number)) + 1.2 * text.em
        room = style.width - start
        if number in self.puzzle_pages and self.answer_pages:
            hints = "" if style.large else style.say("book.hints_at", page=self.starts["hints"])
            first, last = self.answer_pages[leaf.numbers[0]], self.answer_pages[leaf.numbers[-1]]
            help_at = dotted(hints, style.say("book.answers_at", page=first if first == last else f"{first}–{last}"))
            pointer = text.but(face="regular", align="left" if on_right else "right")
            items.append(pointer.text(inner, baseline, help_at))
            room -= pointer.width(help_at) + 2 * text.em
        label = leaf.section
        if number in self.puzzle_pages and not on_right:
            label = self.plan.title
        elif leaf.numbers and number not in self.puzzle_pages:
            label += " " + "–".join(dict.fromkeys(map(str, (min(leaf.numbers), max(leaf.numbers)))))
        return [*items, text.text(outer + inward * start, baseline, text.clipped(label, room))]
