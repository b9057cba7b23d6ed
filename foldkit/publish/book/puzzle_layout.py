"""This module measures a chapter's puzzle pages, to find the layout that gives its mats the largest squares."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, INK
from foldkit.draw.mat_figures import label_room, smallest_cell
from foldkit.errors import ArgumentError, option
from foldkit.publish.book.codes import QR_CLEARANCE, qr_side
from foldkit.publish.book.plan import BookPlan, Chapter
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.publish.pages.style import PuzzleStyle

GAP = 5  # mm between puzzles, and between a mat and its panel
ROOMY_CELL = 4.5  # mm; with smaller squares a page is crowded, and the mats get all of it
_CELL_STEP = 0.25  # mm; a mat's squares are a round size
_SMALLEST_CELL = 3  # mm
_NAMES_MEASURED = 5  # the widest; one of them takes the most lines
_USUAL_MAT = 64  # mm; unless told otherwise, a page has no more puzzles than leave a mat this large
_USUAL_LARGE_MAT = 84  # the same in large print


class Form(Enum):
    """A form is a way to set out one puzzle."""

    PANEL = auto()  # Its words and its lines to write on are beside the mat.
    COLUMN = auto()  # Its words are above the mat, and its lines below.
    NO_LINES = auto()
    MAT_ONLY = auto()  # It has no id either, and its hint's number is above the mat.


_FORMS_WITH_LINES = (Form.PANEL, Form.COLUMN)


class Fit(NamedTuple):
    """A fit is one way to put a number of puzzles on a page."""

    form: Form
    cell: float  # the side of a mat's squares
    across: int
    down: int


class PuzzleLayout:
    """A layout has the measures of a chapter's puzzle pages, and the parts that must be set in order to be measured."""

    def __init__(self, style: PuzzleStyle, plan: BookPlan, chapter: Chapter) -> None:
        self.style = style
        self.plan = plan
        self.mat = chapter.mat
        puzzles = [puzzle for _, puzzle in chapter.puzzles]
        self._most_folds = max(puzzle.min_folds for puzzle in puzzles)
        ids = [puzzle.id for puzzle in puzzles]
        self._widest_id = max(ids, key=style.tiny.width) if plan.with_ids else ""
        self._last_number = chapter.puzzles[-1].number

        self.hints: dict[int, str] = {}  # such as "Hint 207", by the puzzle's number
        if plan.with_answers:
            for number, _ in chapter.puzzles:
                self.hints[number] = style.say("book.hint", number=plan.hint_numbers[number])
        self.hint_type = style.tiny.but(face="bold", align="right")
        hint_widths = [self.hint_type.width(f"  {hint}") for hint in self.hints.values()]
        self.hint_width = max(hint_widths, default=0)

        longest_link = f"{plan.url}#{max(ids, key=len)}"
        self.qr_room = qr_side(longest_link) + QR_CLEARANCE if plan.url else 0

        self.name_type = style.display(1.15, "own-bold")
        names = dict.fromkeys(puzzle.name for puzzle in puzzles if puzzle.name)
        self._widest_names = sorted(names, key=self.name_type.width)[-_NAMES_MEASURED:]

        self.label_room = label_room(style.tiny.size)
        self.line_pitch = max(8 * style.zoom, 1.9 * style.note.em)
        self._panel_width = max(34 * style.zoom, 9.5 * style.note.em, 2 * self.qr_room)

        self.per_page = plan.per_page or self._usual_per_page()
        fit = self._best_fit(self.per_page)
        if fit is None:
            raise self._too_many()
        self.fit = fit
        self.with_lines = fit.form in _FORMS_WITH_LINES
        self.with_ids = plan.with_ids and fit.form != Form.MAT_ONLY

    # Choosing a fit

    def _usual_per_page(self) -> int:
        mat_side = _USUAL_LARGE_MAT if self.style.large else _USUAL_MAT
        cell = mat_side * self.style.zoom / self.mat.size
        for per_page in (6, 4, 2):
            if self._largest_fit(per_page, _FORMS_WITH_LINES, cell):
                return per_page
        return 1

    def _best_fit(self, per_page: int) -> Fit | None:
        """Return a fit with lines to write on if there is room for them, and else a plainer one."""
        return (
            self._largest_fit(per_page, _FORMS_WITH_LINES, ROOMY_CELL)
            or self._largest_fit(per_page, [Form.NO_LINES], 0)
            or self._largest_fit(per_page, [Form.MAT_ONLY], 0)
        )

    def _largest_fit(self, per_page: int, forms: Sequence[Form], least_cell: float) -> Fit | None:
        """Return the fit with the largest squares, if those are legible and at least `least_cell` wide."""
        style = self.style
        smallest = max(least_cell, _SMALLEST_CELL, smallest_cell(style.tiny.size))
        share_of_page = style.width * style.height / per_page
        largest = min(style.width, math.sqrt(share_of_page)) / self.mat.size
        for steps in range(int(largest / _CELL_STEP), math.ceil(smallest / _CELL_STEP) - 1, -1):
            for form in forms:
                fit = self._try_fit(per_page, form, steps * _CELL_STEP)
                if fit:
                    return fit
        return None

    def _try_fit(self, per_page: int, form: Form, cell: float) -> Fit | None:
        side = cell * self.mat.size
        width = side + self.label_room
        if form == Form.PANEL:
            width += GAP + self._panel_width
        across = min(per_page, int((self.style.width + GAP) / (width + GAP)))
        if not across:
            return None
        down = math.ceil(per_page / across)
        row_height = (self.style.height + GAP) / down - GAP
        spare = row_height - side - self.label_room
        if spare < 0 or self._words_height(form, side) > spare:
            return None
        return Fit(form, cell, across, down)

    def _too_many(self) -> ArgumentError:
        """Return the error for puzzles that do not fit, which says how many would."""
        for per_page in range(min(self.per_page, 100), 0, -1):
            if self._best_fit(per_page):
                return self.plan.too_many(per_page)
        cause = f"the {self.mat} does not fit a page of {self.plan.paper.name}."
        return ArgumentError(f"{cause} Use a larger {option('paper')}.", option="paper")

    # Measuring what goes with a mat

    def _words_height(self, form: Form, side: float) -> float:
        """Return the height of all that is above and below a grid of this side. It is infinite if that cannot fit."""
        if form == Form.PANEL:
            return self.foot_height(form, side) if self._least_panel_height() <= side else math.inf
        width_below = side - self.qr_room
        if width_below < self.hint_width:
            return math.inf
        below = self.foot_height(form, width_below)
        if form == Form.COLUMN:
            rows = math.ceil(self._most_folds / self.line_columns(width_below))
            below += self.line_pitch * rows + 1
        return self.head_height(form, side) + max(below, self.qr_room)

    def _least_panel_height(self) -> float:
        name = self._tallest_name(self._panel_width)
        head = self.panel_number_height() + name + 2 * self.style.note.pitch + 4
        return head + 0.75 * self.line_pitch * self._most_folds

    def panel_number_height(self) -> float:
        """Return the height of the row in a panel that has the puzzle's number and its QR code."""
        return max(self.number_type(Form.PANEL).pitch, self.qr_room + 1)

    def head_height(self, form: Form, width: float) -> float:
        """Return the height of the words above a mat."""
        number_type = self.number_type(form)
        height = number_type.pitch
        if form == Form.COLUMN:
            name = self._tallest_name(width - self.name_start(form, self._last_number))
            height = max(height, number_type.baseline - self.name_type.baseline + name)
        return height + self.facts_type(form).pitch

    def foot_height(self, form: Form, width: float) -> float:
        return self.foot(form, self._widest_id, "", width).height

    def _tallest_name(self, width: float) -> float:
        return max((self.name(name, width).height for name in self._widest_names), default=0)

    def name_start(self, form: Form, number: int) -> float:
        """Return where a puzzle's name starts, after its number."""
        number_type = self.number_type(form)
        digits = len(str(number))
        return number_type.width("0" * digits) + 0.4 * number_type.em

    def line_columns(self, width: float) -> int:
        """Return the columns of lines below a mat. Lines are as long as a panel's, unless that takes over 3 rows."""
        long_lines = int(width / self._panel_width)
        short_lines = int(width / (0.7 * self._panel_width))
        for_three_rows = math.ceil(self._most_folds / 3)
        return max(1, long_lines, min(short_lines, for_three_rows))

    # Parts that are both measured and drawn

    def number_type(self, form: Form) -> Type:
        scale = {Form.PANEL: 2.8, Form.COLUMN: 1.7}.get(form, 1)
        return self.style.display(scale, colour=ACCENT)

    def facts_type(self, form: Form) -> Type:
        """Return the type for a puzzle's level, folds and grade."""
        setting = self.style.note if form in _FORMS_WITH_LINES else self.style.tiny
        return setting.but(face="own", colour=INK)

    def name(self, name: str, width: float) -> Block:
        """Set a puzzle's name, smaller if one of its words would be too long for a line."""
        if not name:
            return Block(0)
        longest_word = max(name.split(), key=self.name_type.width)
        setting = self.name_type.shrunk(longest_word, width, self.style.floor)
        words = setting.paragraph(name, width)
        return Block(words.height + 1, words.items)

    def foot(self, form: Form, puzzle_id: str, hint: str, width: float) -> Block:
        """Set the id and the hint's number. They share a line if the chapter's widest id leaves room."""
        tiny = self.style.tiny
        blocks = [Block(0)]
        if form != Form.MAT_ONLY and self.hints:
            label = self.hint_type.text(width, self.hint_type.baseline, hint)
            blocks.append(Block(self.hint_type.pitch, self.style.mirrored([label], width)))
        if form != Form.MAT_ONLY and self.plan.with_ids:
            blocks.append(tiny.paragraph(puzzle_id, width))
        fits_one_line = tiny.width(self._widest_id) + self.hint_width <= width
        return beside(blocks, 0) if fits_one_line else stack(blocks)
