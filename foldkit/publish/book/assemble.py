"""This module puts the book's pages in order. They are drawn one at a time, so a long book needs little memory."""

from collections.abc import Callable, Iterator
from functools import partial

from foldkit.draw.drawing import GREY, POINT, Item
from foldkit.draw.papers import DEAD_BAND
from foldkit.draw.pdf import Page
from foldkit.progress import progress
from foldkit.publish.book import printers
from foldkit.publish.book.answers import add_answers
from foldkit.publish.book.authors_text import OwnPage
from foldkit.publish.book.contents import Section, add_contents
from foldkit.publish.book.folding_mat import FoldingMat
from foldkit.publish.book.hints import add_hints
from foldkit.publish.book.openers import add_opener, chapter_summary
from foldkit.publish.book.own_pages import add_dedication, add_own_page
from foldkit.publish.book.plan import BookPlan, Chapter
from foldkit.publish.book.puzzle_layout import PuzzleLayout
from foldkit.publish.book.puzzles import PuzzlePages
from foldkit.publish.book.rules import add_how_to_play
from foldkit.publish.book.techniques import add_techniques
from foldkit.publish.book.title_pages import add_copyright_page, add_title_page
from foldkit.publish.pages.layout import Flow, Leaf
from foldkit.publish.pages.style import LARGE_TYPE, PuzzleStyle, dotted
from foldkit.shape.geometry.mat import Mat
from foldkit.text.directions import isolated

_CURVE = 6  # mm of inside margin beyond the printers' least, since a bound page curves there
_OUTSIDE = 12.7  # mm of outside margin
# The mat to fold on has narrower margins. Home printers reach to 6.35 mm from the edge.
_MAT_CURVE = 2
_MAT_OUTSIDE = 7


def make_book(plan: BookPlan) -> "Book":
    """Lay the book out with the gutter that its number of pages needs."""
    fewest_pages = 2 * len(plan.chapters) if plan.with_puzzles else 0
    book = Book(plan, printers.gutter(fewest_pages))
    # A wider gutter may itself add pages.
    while book.gutter < printers.gutter(book.page_count):
        book = Book(plan, printers.gutter(book.page_count))
    return book


class Book:
    """A book has all its pages measured, for one width of gutter."""

    def __init__(self, plan: BookPlan, gutter: float) -> None:
        self.plan = plan
        self.gutter = gutter
        self.inside = (gutter + _CURVE) * plan.zoom
        self.outside = _OUTSIDE * plan.zoom
        running_head = LARGE_TYPE * POINT + 4 if plan.large_print else 7.5 * plan.zoom
        self.top = DEAD_BAND + running_head
        width = plan.paper.width - self.inside - self.outside
        self.style = PuzzleStyle(plan, width, plan.paper.bottom - self.top)
        self.flow = Flow(self.style.height)

        chapters = plan.chapters if plan.with_puzzles else []
        self.layouts = [PuzzleLayout(self.style, plan, chapter) for chapter in chapters]
        self.starts: dict[str, int] = {}  # each section's first page, by the key of its heading
        self.answer_pages: dict[int, int] = {}  # by the puzzle's number
        self.puzzle_pages: set[int] = set()
        self._add_pages()

    @property
    def page_count(self) -> int:
        return self.flow.page

    def _is_right_page(self, page: int) -> bool:
        """A book that is read from right to left is bound on the right, so its odd pages are on the left."""
        return _is_front_of_leaf(page) != self.style.is_rtl

    # Laying out

    def _add_pages(self) -> None:
        flow = self.flow
        flow.turn()
        flow.leaf.bookmarks.append((0, self.style.say("book.title_page")))
        add_title_page(flow, self.style, self.plan)
        flow.turn()
        add_copyright_page(flow, self.style, self.plan)
        for page in self.plan.pages:
            if page.is_dedication:
                self._add_dedication(page)

        sections = list(self._sections())
        if self.plan.with_puzzles:
            contents = self._section("contents", partial(add_contents, flow, self.style, sections))
            self._add_section(contents)
        for section in sections:
            self._add_section(section)
        if _is_front_of_leaf(flow.page):
            flow.turn()

    def _add_dedication(self, page: OwnPage) -> None:
        """A dedication has a leaf to itself. It is on the front, and neither side has a number."""
        flow = self.flow
        if _is_front_of_leaf(flow.page):
            flow.turn()
        flow.turn()
        add_dedication(flow, self.style, page)
        if _is_front_of_leaf(flow.page):
            flow.turn()

    def _sections(self) -> Iterator[Section]:
        """List the sections that follow the contents, in their order."""
        plan = self.plan
        yield from self._own_pages("front")
        if plan.with_puzzles:
            yield self._section("rules", partial(add_how_to_play, self.flow, self.style, plan, self.layouts))
            yield self._section("techniques", partial(add_techniques, self.flow, self.style, plan.lesson))
            for number, chapter in enumerate(plan.chapters, 1):
                yield self._chapter_section(number, chapter)
        if plan.with_puzzles and plan.with_answers:
            yield self._section("hints", partial(add_hints, self.flow, self.style, plan))
        if plan.with_answers:
            yield self._section("answers", self._add_answers)
        yield from self._own_pages("back")
        if plan.with_puzzles:
            for mat in plan.mats:
                yield from self._folding_mat_sections(mat)

    def _section(self, key: str, add: Callable[[], object], about: str = "") -> Section:
        return Section(key, self.style.say(f"book.{key}"), add, about)

    def _own_pages(self, place: str) -> Iterator[Section]:
        """List the author's pages for a place. The first in front is a preface, which starts on a leaf's front."""
        pages = [page for page in self.plan.pages if page.place == place and not page.is_dedication]
        for index, page in enumerate(pages):
            add = partial(add_own_page, self.flow, self.style, page)
            yield Section("", page.title, add, starts_on_front=place == "front" and index == 0)

    def _chapter_section(self, number: int, chapter: Chapter) -> Section:
        add = partial(self._add_chapter, number, chapter)
        about = dotted(chapter_summary(self.style, chapter), self._sheet_name(chapter.mat))
        if self.plan.with_openers:
            return Section("puzzles", chapter.title, add, about, chapter_number=number)
        return self._section("puzzles", add, about)

    def _folding_mat_sections(self, mat: Mat) -> Iterator[Section]:
        inside = self.gutter + _MAT_CURVE
        width = self.plan.paper.width - inside - _MAT_OUTSIDE
        left = _MAT_OUTSIDE - self.outside if self.style.is_rtl else inside - self.inside
        pages = FoldingMat(self.style, mat, left, width)
        for key, add in (("mat", pages.add_mat), ("sheets", pages.add_sheets)):
            section = self._section(key, partial(add, self.flow), self._sheet_name(mat))
            section.starts_on_front = True  # It may be cut out, so its back stays blank.
            yield section

    def _sheet_name(self, mat: Mat) -> str:
        """Name a sheet's size, if the book has more than one."""
        if len(self.plan.mats) == 1:
            return ""
        return self.style.say("book.sheet", side=mat.sheet)

    def _add_section(self, section: Section) -> None:
        """Start a page, and add the section. A chapter always starts on the front of a leaf."""
        flow = self.flow
        if _is_front_of_leaf(flow.page):
            if section.chapter_number:
                self._add_room_to_work(section)
            elif section.starts_on_front:
                flow.turn()

        has_title = section.key != "puzzles" or self.plan.with_openers
        flow.turn(section.title, opens=has_title)
        if section.chapter_number == 1:
            flow.leaf.bookmarks.append((0, self.style.say("book.puzzles")))
        depth = 1 if section.chapter_number else 0
        flow.leaf.bookmarks.append((depth, section.title))
        section.page = flow.page
        if section.key:
            self.starts.setdefault(section.key, flow.page)
        section.add()

    def _add_room_to_work(self, chapter: Section) -> None:
        """Fill the page before a chapter with empty mats."""
        layout = self.layouts[chapter.chapter_number - 1]
        empty_mats = [None] * layout.per_page
        self.flow.turn(chapter.title, opens=True)
        is_left_page = not self._is_right_page(self.flow.page)
        self.flow.later(self.style.height, partial(PuzzlePages(layout).page, empty_mats, is_left_page))

    def _add_chapter(self, number: int, chapter: Chapter) -> None:
        flow = self.flow
        layout = self.layouts[number - 1]
        pages = PuzzlePages(layout)
        if self.plan.with_openers:
            add_opener(flow, self.style, self.plan, number, chapter)
        for start in range(0, len(chapter.puzzles), layout.per_page):
            puzzles = chapter.puzzles[start : start + layout.per_page]
            # Empty mats fill up a chapter's last page, unless it is the only one.
            empty_mats = [None] * (layout.per_page - len(puzzles)) if start else []
            flow.need(self.style.height)
            draw = partial(pages.page, [*puzzles, *empty_mats], is_left_page=not self._is_right_page(flow.page))
            flow.later(self.style.height, draw)
            flow.leaf.numbers += [each.number for each in puzzles]
            self.puzzle_pages.add(flow.page)

    def _add_answers(self) -> None:
        self.answer_pages = add_answers(self.flow, self.style, self.plan.puzzles)

    # Drawing

    def pdf(self) -> bytes:
        """Draw the book. One that has a cover is for KDP, which may refuse a file that has metadata or bookmarks."""
        plan = self.plan
        return plan.pdf(
            self._draw_pages(),
            subject=plan.tagline,
            spreads=True,
            bleed=0,
            credited=plan.with_ids,
            flatten=True,
            metadata=not plan.with_cover,
        )

    def _draw_pages(self) -> Iterator[Page]:
        for number, leaf in enumerate(self.flow.leaves, 1):
            progress("Drawing pages", number - 1, self.page_count)
            left = self.inside if self._is_right_page(number) else self.outside
            items = [leaf.draw().at(left, self.top), *self._running_head(leaf, number, left)]
            bookmarks = [] if self.plan.with_cover else leaf.bookmarks
            yield Page(items, bookmarks)

    def _running_head(self, leaf: Leaf, number: int, left: float) -> list[Item]:
        """Draw the page's number at the outer edge, then what it holds, and by the spine where to turn for help."""
        if leaf.section is None:
            return []
        style = self.style
        right = left + style.width
        is_right_page = self._is_right_page(number)
        outer_edge = right if is_right_page else left
        inner_edge = left if is_right_page else right
        outer_type = style.note.but(face="own", colour=GREY, align="right" if is_right_page else "left")
        inner_type = style.note.but(colour=GREY, align="left" if is_right_page else "right")
        number_type = outer_type.but(face="bold")
        baseline = DEAD_BAND + 0.75 * outer_type.em
        items: list[Item] = [number_type.text(outer_edge, baseline, str(number))]
        if leaf.opens:
            return items

        indent = number_type.width(str(number)) + 1.2 * outer_type.em
        room = style.width - indent
        if number in self.puzzle_pages and self.answer_pages:
            pointer = self._where_help_is(leaf)
            items.append(inner_type.text(inner_edge, baseline, pointer))
            room -= inner_type.width(pointer) + 2 * outer_type.em
        label = outer_type.clipped(self._page_label(leaf, number), room)
        start = outer_edge - indent if is_right_page else outer_edge + indent
        items.append(outer_type.text(start, baseline, label))
        return items

    def _where_help_is(self, leaf: Leaf) -> str:
        """Say which pages have the hints and the answers for a page of puzzles."""
        style = self.style
        hints = "" if style.large else style.say("book.hints_at", page=self.starts["hints"])
        pages = _span(self.answer_pages[leaf.numbers[0]], self.answer_pages[leaf.numbers[-1]])
        return dotted(hints, style.say("book.answers_at", page=pages))

    def _page_label(self, leaf: Leaf, number: int) -> str:
        section = leaf.section or ""
        if number in self.puzzle_pages:
            return section if _is_front_of_leaf(number) else self.plan.title
        if leaf.numbers:
            numbers = _span(min(leaf.numbers), max(leaf.numbers))
            return f"{section} {isolated(numbers) if self.style.is_rtl else numbers}"
        return section


def _is_front_of_leaf(page: int) -> bool:
    """A page with an odd number is the front of its leaf, which in English is a right-hand page."""
    return page % 2 == 1


def _span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
