"""Pages of puzzles, each on its mat with its number, its grade and lines for the folds; and a mat to fold them on."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, INK, Group, Item, Path, line
from foldkit.draw.mat_figures import PRINT, SMALL_PRINT, MatView, cut_out, label_room, smallest_cell
from foldkit.errors import ArgumentError, option
from foldkit.publish.book.codes import QR_CLEARANCE, qr_code, qr_side
from foldkit.publish.book.plan import BookPlan, Chapter
from foldkit.publish.pages.layout import Block, Flow, Type, beside, stack, tiled
from foldkit.publish.pages.style import HEAVY_RULE, MARKS_WIDTH, WRITING, Numbered, PuzzleStyle, dotted, grade_marks
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.sets.puzzle import Puzzle

_GAP = 5  # mm between puzzles, and between a mat and its panel
_CELL_STEP = 0.25  # mm; a mat's squares are a round size
_ROOMY_CELL = 4.5  # mm; with smaller squares a page is crowded, and the mats get all of it
_SMALLEST_CELL = 3
_NAMES_MEASURED = 5  # the widest; one of them takes the most lines
_SHORTEST_LEVEL = 8  # letters of a level's name that are worth printing, if not all of them fit
_LEAST_MAT, _LEAST_LARGE_MAT = 64, 84  # mm; unless told otherwise, a page has no more puzzles than leave this
_CUT = 0.2  # mm that the line to cut along reaches beyond a sheet


class Form(Enum):
    """How a puzzle is set out."""

    PANEL = auto()  # its words and lines beside the mat
    COLUMN = auto()  # its words above, and its lines below
    NO_LINES = auto()
    MAT_ONLY = auto()  # nor an id; its hint's number is above


_WITH_LINES = (Form.PANEL, Form.COLUMN)


class Fit(NamedTuple):
    form: Form
    cell: float
    across: int
    down: int


class PuzzleGrid:
    """The rows, columns and form that give a chapter's puzzles the largest squares."""

    def __init__(self, style: PuzzleStyle, plan: BookPlan, chapter: Chapter) -> None:
        self.style, self.plan, self.mat = style, plan, chapter.mat
        puzzles = chapter.puzzles
        self._most_folds = max(puzzle.min_folds for _, puzzle in puzzles)
        self._longest_id = max((puzzle.id for _, puzzle in puzzles), key=len)
        hinted = [number for number, _ in puzzles if plan.with_answers]
        self._hints = {number: style.say("book.hint", number=plan.hint_numbers[number]) for number in hinted}
        self._hint_type = style.tiny.but(face="bold", align="right")
        self._hint_width = max((self._hint_type.width(f"  {hint}") for hint in self._hints.values()), default=0)
        self._qr = qr_side(f"{plan.url}#{self._longest_id}") if plan.url else 0
        self._qr_room = self._qr + QR_CLEARANCE if plan.url else 0
        self._name_type = style.display(1.15, "own-bold")
        names = dict.fromkeys(puzzle.name for _, puzzle in puzzles if puzzle.name)
        self._long_names = sorted(names, key=self._name_type.width)[-_NAMES_MEASURED:]
        self._last_number = str(puzzles[-1].number)
        self._labels = label_room(style.tiny.size)
        self._line_pitch = max(8 * style.zoom, 1.9 * style.note.em)
        self._panel_width = max(34 * style.zoom, 9.5 * style.note.em, 2 * self._qr_room)
        self._legible = max(_SMALLEST_CELL, smallest_cell(style.tiny.size))
        roomy = (_LEAST_LARGE_MAT if style.large else _LEAST_MAT) * style.zoom / self.mat.size
        self.per_page = plan.per_page or next((n for n in (6, 4, 2) if self._fit(n, _WITH_LINES, roomy)), 1)
        self.fit = self._best_fit(self.per_page) or self._refuse()
        self.with_lines = self.fit.form in _WITH_LINES
        self.with_ids = plan.with_ids and self.fit.form != Form.MAT_ONLY
        pens = PRINT if self.fit.cell >= _ROOMY_CELL else SMALL_PRINT
        self.view = MatView(self.mat, self.mat.size * self.fit.cell + self._labels, style.tiny.size, pens=pens)

    # Measuring

    def _best_fit(self, per_page: int) -> Fit | None:
        plainer = (self._fit(per_page, [form], 0) for form in (Form.NO_LINES, Form.MAT_ONLY))
        return self._fit(per_page, _WITH_LINES, _ROOMY_CELL) or next(filter(None, plainer), None)

    def _fit(self, per_page: int, forms: Sequence[Form], least: float) -> Fit | None:
        """The one with the largest squares, if those are legible and at least so large."""
        style, fewest = self.style, math.ceil(max(least, self._legible) / _CELL_STEP)
        widest = min(style.width, math.sqrt(style.width * style.height / per_page)) / self.mat.size
        for steps, form in product(range(int(widest / _CELL_STEP), fewest - 1, -1), forms):
            side = steps * _CELL_STEP * self.mat.size
            width = side + self._labels + (_GAP + self._panel_width if form == Form.PANEL else 0)
            if across := min(per_page, int((style.width + _GAP) / (width + _GAP))):
                down = math.ceil(per_page / across)
                spare = (style.height + _GAP) / down - _GAP - side - self._labels
                if spare >= 0 and self._words_height(form, side) <= spare:
                    return Fit(form, steps * _CELL_STEP, across, down)
        return None

    def _words_height(self, form: Form, side: float) -> float:
        """Of all that is above and below a mat whose grid has this side."""
        if form == Form.PANEL:
            head = self._number_height() + self._tallest_name(self._panel_width) + 2 * self.style.note.pitch + 4
            needed = head + 0.75 * self._line_pitch * self._most_folds
            return self._foot_height(form, side) if needed <= side else math.inf
        width = side - self._qr_room  # of what is below the mat
        if width < self._hint_width:
            return math.inf
        below = self._foot_height(form, width)
        if form == Form.COLUMN:
            below += self._line_pitch * math.ceil(self._most_folds / self._line_columns(width)) + 1
        return self._head_height(form, side) + max(below, self._qr_room)

    def _foot_height(self, form: Form, width: float) -> float:
        return self._foot(form, self._longest_id, "", width).height

    def _head_height(self, form: Form, width: float) -> float:
        number = self._number_type(form)
        height = number.pitch
        if form == Form.COLUMN:
            name = self._tallest_name(width - self._name_start(number, self._last_number))
            height = max(height, number.baseline - self._name_type.baseline + name)
        return height + self._facts_type(form).pitch

    def _number_height(self) -> float:
        """In a panel, where the QR code is beside it."""
        return max(self._number_type(Form.PANEL).pitch, self._qr_room + 1)

    def _tallest_name(self, width: float) -> float:
        return max((self._name(name, width).height for name in self._long_names), default=0)

    def _name_start(self, bold: Type, number: str) -> float:
        return bold.width("0" * len(number)) + 0.4 * bold.em

    def _number_type(self, form: Form) -> Type:
        scale = {Form.PANEL: 2.8, Form.COLUMN: 1.7}.get(form, 1)
        return self.style.display(scale, colour=ACCENT)

    def _facts_type(self, form: Form) -> Type:
        return (self.style.note if form in _WITH_LINES else self.style.tiny).but(face="own", colour=INK)

    def _line_columns(self, side: float) -> int:
        """Lines as long as a panel's, or shorter ones if there would be more than three rows of those."""
        long, short = int(side / self._panel_width), int(side / (0.7 * self._panel_width))
        return max(1, long, min(short, math.ceil(self._most_folds / 3)))

    def _refuse(self) -> Fit:
        if most := next((n for n in range(min(self.per_page, 100), 0, -1) if self._best_fit(n)), None):
            raise self.plan.too_many(most)
        cause = f"the {self.mat} does not fit a page of {self.plan.paper.name}."
        raise ArgumentError(f"{cause} Use a larger {option('paper')}.")

    # Drawing

    def page(self, puzzles: Sequence[Numbered | None], panel_left: bool = False) -> Block:
        """None is an empty mat. Panels go on the outer side of a page, where it lies flat enough to write on."""
        style, (form, cell, across, down) = self.style, self.fit
        pitch, drop = (style.width + _GAP) / across, (style.height + _GAP) / down
        spare = pitch - _GAP - self.view.side
        if form == Form.PANEL:
            panels = (self._with_panel(each, spare - _GAP, panel_left) for each in puzzles)
            return Block(style.height, tiled(panels, across, pitch, drop))
        left, more = (
            (0, spare / (across - 1)) if across > 1 and spare < 2 * cell else (spare / 2, 0)
        )  # flush, or centred
        return Block(style.height, [Group(tiled(map(self._in_column, puzzles), across, pitch + more, drop), left)])

    def _figure(self, numbered: Numbered | None) -> list[Item]:
        view, diagonals = self.view, self.fit.cell >= _ROOMY_CELL
        if numbered is None:
            return [view.grid(diagonals), view.flat_sheet()]
        number, puzzle = numbered
        width = view.side - self._labels - (0 if self.fit.form == Form.PANEL else self._qr_room)
        foot = self._foot(self.fit.form, puzzle.id, self._hints.get(number, ""), width)
        return [*view.outline(puzzle.outline, diagonals=diagonals), foot.at(view.margin, view.side)]

    def _foot(self, form: Form, puzzle_id: str, hint: str, width: float) -> Block:
        """The id and the hint's number: on one line, if every id leaves room."""
        tiny, blocks = self.style.tiny, [Block(0)]
        if form != Form.MAT_ONLY and self._hints:
            blocks.append(self._hint_type.lines([hint], width))
        if form != Form.MAT_ONLY and self.plan.with_ids:
            blocks.append(tiny.paragraph(puzzle_id, width))
        return beside(blocks, 0) if tiny.width(self._longest_id) + self._hint_width <= width else stack(blocks)

    def _code(self, puzzle: Puzzle, right: float, top: float) -> list[Item]:
        url = self.plan.url
        return [Group([qr_code(f"{url}#{puzzle.id}", self._qr)], right - self._qr, top)] if url else []

    def _with_panel(self, numbered: Numbered | None, width: float, panel_left: bool) -> list[Item]:
        view = self.view
        mat_x, panel_x = (width + _GAP, 0.0) if panel_left else (0.0, view.side + _GAP)
        items: list[Item] = [Group(self._figure(numbered), mat_x, 0)]
        side = view.side - self._labels
        if numbered is None:
            label = self.style.paragraph(self.style.note.but(colour=GREY), "book.spare", width=width)
            rows = range(int((side - label.height) / self._line_pitch))
            rules = [((0, side - row * self._line_pitch), (width, side - row * self._line_pitch)) for row in rows]
            return [*items, Group([*label.items, Path(rules, WRITING)], panel_x, view.margin)]
        number, puzzle = numbered
        facts = self._facts_type(Form.PANEL)
        bold = self._number_type(Form.PANEL).shrunk(str(number), width - self._qr_room, self.style.floor)
        rule = Block(1.5, [line((0, 0), (width, 0), HEAVY_RULE)])
        top = Block(self._number_height(), [bold.text(0, bold.baseline, str(number)), *self._code(puzzle, width, 0.7)])
        told = facts.lines([self._facts(puzzle, facts, width)], width)
        grade = Block(facts.pitch + 1, self._grade(puzzle, facts, facts.baseline + 1))
        head = stack([rule, top, self._name(puzzle.name or "", width), told, grade])
        pitch = min(1.2 * self._line_pitch, (side - head.height) / puzzle.min_folds)
        lines = self._lines(puzzle.min_folds, width, 1, pitch)
        return [*items, head.at(panel_x, view.margin), lines.at(panel_x, view.margin + side - lines.height)]

    def _in_column(self, numbered: Numbered | None) -> list[Item]:
        form, view = self.fit.form, self.view
        side = view.side - self._labels
        top = self._head_height(form, side)
        items: list[Item] = [Group(self._figure(numbered), 0, top)]
        if numbered is None:
            label = self._facts_type(form).but(colour=GREY)
            words = label.clipped(self.style.say("book.spare"), side)
            return [*items, label.text(view.margin, top - label.pitch + label.baseline - 0.5, words)]
        items.append(Group(self._head(numbered, side, top), view.margin, 0))
        items += self._code(numbered.puzzle, view.margin + side, top + view.side + QR_CLEARANCE / 2)
        if form == Form.COLUMN:
            width = side - self._qr_room
            lines = self._lines(numbered.puzzle.min_folds, width, self._line_columns(width), self._line_pitch)
            items.append(lines.at(view.margin, top + view.side + self._foot_height(form, width)))
        return items

    def _head(self, numbered: Numbered, width: float, height: float) -> list[Item]:
        """The number and the name; below them the level and the fewest folds, and on the right the grade."""
        (number, puzzle), form = numbered, self.fit.form
        bold, facts = self._number_type(form), self._facts_type(form)
        items: list[Item] = [bold.text(0, bold.baseline, str(number))]
        start = self._name_start(bold, str(number))
        room = width - start
        if form == Form.MAT_ONLY and self._hints:
            hint = self._hints[number] if self._hint_width <= room else str(self.plan.hint_numbers[number])
            items.append(self._hint_type.text(width, bold.baseline, hint))
            room -= self._hint_type.width(f"  {hint}")
        if puzzle.name and form == Form.COLUMN:
            items.append(self._name(puzzle.name, room).at(start, bold.baseline - self._name_type.baseline))
        elif puzzle.name and room > 2 * bold.em:
            name = bold.but(face="own-bold", colour=INK)
            items.append(name.squeezed(start, bold.baseline, puzzle.name, room, self.style.floor))
        baseline, figure = height - facts.pitch + facts.baseline - 0.5, self._grade_figure(puzzle)
        taken = MARKS_WIDTH * facts.em + (0.5 * facts.em + facts.width(figure) if figure else 0)
        grade, least = self._grade(puzzle, facts, baseline), facts.width(self._facts(puzzle, facts, 0)) + 0.5 * facts.em
        if taken + facts.width(self._facts(puzzle, facts, width / 2)) + facts.em > width:
            words = self.style.say("book.grade", grade=figure or math.floor(puzzle.difficulty + 0.5))
            words = words if least + facts.width(words) <= width else ""
            taken, grade = facts.width(words), [facts.text(0, baseline, words)]
        told = facts.text(0, baseline, self._facts(puzzle, facts, width - taken - facts.em))
        return [*items, told, Group(grade, width - taken, 0)]

    def _facts(self, puzzle: Puzzle, facts: Type, width: float) -> str:
        folds = self.style.say("shape.folds", count=puzzle.min_folds)
        level = facts.clipped(puzzle.level or "", width - facts.width(f" · {folds}"))
        return dotted(level if level == puzzle.level or len(level) >= _SHORTEST_LEVEL else "", folds)

    def _grade_figure(self, puzzle: Puzzle) -> str:
        return self.style.wording.number(puzzle.difficulty, 1) if self.plan.with_ids else ""

    def _grade(self, puzzle: Puzzle, facts: Type, baseline: float) -> list[Item]:
        grey = facts.but(face="regular", colour=GREY)
        figure = grey.text((MARKS_WIDTH + 0.5) * facts.em, baseline, self._grade_figure(puzzle))
        return [*grade_marks(puzzle.difficulty, 0, baseline - 0.33 * facts.em, facts.em), figure]

    def _name(self, name: str, width: float) -> Block:
        if not name:
            return Block(0)
        longest_word = max(name.split(), key=self._name_type.width)
        words = self._name_type.shrunk(longest_word, width, self.style.floor).paragraph(name, width)
        return Block(words.height + 1, words.items)

    def _lines(self, folds: int, width: float, columns: int, pitch: float) -> Block:
        """A numbered line for each fold."""
        label, step = self.style.note.but(colour=GREY), (width + _GAP) / columns
        rule = line((0, pitch), (step - _GAP, pitch), WRITING)
        lines = ((label.text(0, pitch - 1.2, str(number)), rule) for number in range(1, folds + 1))
        return Block(math.ceil(folds / columns) * pitch, tiled(lines, columns, step, pitch))


class Workbench:
    """For folding real paper: a mat as large as the page allows, and sheets that fit it.

    Both are on right-hand pages, in a band `width` wide from `left`, which reaches into the margins.
    """

    def __init__(self, style: PuzzleStyle, mat: Mat, left: float, width: float) -> None:
        self.style, self.mat, self.left, self.width = style, mat, left, width
        self.title, self.mat_page = style.title(style.say("book.mat")), 0
        grid = min(width, style.height - self.title.height) - label_room(style.tiny.size)
        self.side = int(grid * mat.sheet / mat.size)  # of a sheet, in whole millimetres so that a ruler can find it

    def add_mat(self, flow: Flow) -> None:
        style, mat, self.mat_page = self.style, self.mat, flow.page
        view = MatView(mat, self.side * mat.size / mat.sheet + label_room(style.tiny.size), style.tiny.size, pens=PRINT)
        figure = Group([view.grid(diagonals=True), view.flat_sheet()], self.left + (self.width - view.side) / 2)
        words = style.paragraph(style.body, "book.mat_use", side=mat.sheet)
        flow.add(self.title)
        if words.height + style.gap + view.side <= flow.room:  # the rules say as much, so the mat comes first
            flow.add(words, style.gap)
        flow.add(Block(view.side, [figure]))

    def add_sheets(self, flow: Flow) -> None:
        """They touch, so that one cut serves two."""
        style, side, squares = self.style, self.side, self.mat.sheet
        words = style.paragraph(style.body, "book.sheets_use", side=squares, page=self.mat_page, length=side)
        flow.add(stack([style.title(style.say("book.sheets")), words]), 2 * style.gap)
        if side + _CUT > flow.room:  # on to a page that has nothing behind it
            flow.turn()
            flow.turn()
        across, one = int(self.width / side), cut_out(squares, side / squares)
        left = self.left + (self.width - across * side) / 2
        while side + _CUT <= flow.room:
            flow.add(Block(side, [Group(one, left + index * side) for index in range(across)]))
