"""Pages of puzzles: each on its mat, with its number, its grade and lines for the folds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, INK, Group, Item, Path, line
from foldkit.draw.mat_figures import PRINT, SMALL_PRINT, MatView, label_room, smallest_cell
from foldkit.errors import ArgumentError, option
from foldkit.publish.book.codes import QR_CLEARANCE, qr_code, qr_side
from foldkit.publish.book.plan import BookPlan, Chapter, dotted
from foldkit.publish.pages.figures import MARKS_WIDTH, grade_marks
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.publish.pages.plan import Numbered
from foldkit.publish.pages.style import HEAVY_RULE, WRITING, Style
from foldkit.shape.sets.puzzle import Puzzle

_GAP = 5  # mm between puzzles, and between a mat and its panel
_CELL_STEP = 0.25  # mm; a mat's squares are a round size
_ROOMY_CELL = 4.5  # mm; with smaller squares a page is crowded, and the mats get all of it
_SMALLEST_CELL = 3
_NAMES_MEASURED = 5  # the widest; one of them takes the most lines
_SHORTEST_LEVEL = 8  # letters of a level's name that are worth printing, if not all of them fit
_LEAST_MAT, _LEAST_LARGE_MAT = 64, 84  # mm; unless told otherwise, a page has no more puzzles than leave this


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

    def __init__(self, style: Style, plan: BookPlan, chapter: Chapter) -> None:
        self.style, self.plan, self.mat = style, plan, chapter.mat
        puzzles = chapter.puzzles
        self._most_folds = max(puzzle.min_folds for _, puzzle in puzzles)
        self._longest_id = max((puzzle.id for _, puzzle in puzzles), key=len)
        hinted = [number for number, _ in puzzles if plan.with_answers]
        self._hints = {number: style.say("book.hint", number=plan.hint_numbers[number]) for number in hinted}
        self._hint_type = replace(style.tiny, face="bold", align="right")
        self._hint_width = max((self._hint_type.width(f"  {hint}") for hint in self._hints.values()), default=0)
        self._qr = qr_side(f"{plan.url}#{self._longest_id}") if plan.url else 0
        self._qr_room = self._qr + QR_CLEARANCE if plan.url else 0
        self._name_type = replace(style.display(1.15), face="own-bold")
        names = dict.fromkeys(puzzle.name for _, puzzle in puzzles if puzzle.name)
        self._long_names = sorted(names, key=self._name_type.width)[-_NAMES_MEASURED:]
        self._last_number = str(puzzles[-1].number)
        self._labels = label_room(style.tiny.size)
        self._line_pitch = max(8 * style.zoom, 1.9 * style.note.em)
        self._panel_width = max(34 * style.zoom, 9.5 * style.note.em, 2 * self._qr_room)
        least_side = (_LEAST_LARGE_MAT if plan.large_print else _LEAST_MAT) * style.zoom
        self.per_page = plan.per_page or next((n for n in (6, 4, 2) if self._is_roomy(n, least_side)), 1)
        self.fit = self._best_fit(self.per_page) or self._refuse()
        self.with_lines = self.fit.form in _WITH_LINES
        self.with_ids = plan.with_ids and self.fit.form != Form.MAT_ONLY
        pens = PRINT if self.fit.cell >= _ROOMY_CELL else SMALL_PRINT
        self.view = MatView(self.mat, self.mat.size * self.fit.cell + self._labels, style.tiny.size, pens=pens)

    # Measuring

    def _is_roomy(self, per_page: int, least_side: float) -> bool:
        fit = self._best_fit(per_page)
        return fit is not None and fit.form in _WITH_LINES and fit.cell * self.mat.size >= least_side

    def _best_fit(self, per_page: int) -> Fit | None:
        legible = max(_SMALLEST_CELL, smallest_cell(self.style.tiny.size))
        for forms, least in (
            (_WITH_LINES, max(_ROOMY_CELL, legible)),
            ((Form.NO_LINES,), legible),
            ((Form.MAT_ONLY,), legible),
        ):
            if fit := next(self._fits(per_page, forms, least), None):
                return fit
        return None

    def _fits(self, per_page: int, forms: Sequence[Form], least: float) -> Iterator[Fit]:
        """From the largest squares down."""
        style = self.style
        widest = min(style.width, math.sqrt(style.width * style.height / per_page)) / self.mat.size
        for steps in range(int(widest / _CELL_STEP), math.ceil(least / _CELL_STEP) - 1, -1):
            for form in forms:
                width, height = self._size(form, steps * _CELL_STEP * self.mat.size)
                across = min(per_page, int((style.width + _GAP) / (width + _GAP)))
                if across and math.ceil(per_page / across) * (height + _GAP) <= style.height + _GAP:
                    yield Fit(form, steps * _CELL_STEP, across, math.ceil(per_page / across))

    def _size(self, form: Form, side: float) -> tuple[float, float]:
        """Of a puzzle whose grid has this side."""
        figure = side + self._labels
        if form == Form.PANEL:
            head = self._number_height() + self._tallest_name(self._panel_width) + 2 * self.style.note.pitch + 4
            needed = head + 0.75 * self._line_pitch * self._most_folds
            height = figure + self._foot_height(form, side)
            return figure + _GAP + self._panel_width, height if needed <= side else math.inf
        width = side - self._qr_room  # of what is below the mat
        if width < self._hint_width:
            return figure, math.inf
        below = self._foot_height(form, width)
        if form == Form.COLUMN:
            below += self._line_pitch * math.ceil(self._most_folds / self._line_columns(width)) + 1
        return figure, self._head_height(form, side) + figure + max(below, self._qr_room)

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
        return replace(self.style.display(scale), colour=ACCENT)

    def _facts_type(self, form: Form) -> Type:
        return replace(self.style.note if form in _WITH_LINES else self.style.tiny, face="own", colour=INK)

    def _line_columns(self, side: float) -> int:
        """Lines as long as a panel's, or shorter ones if there would be more than three rows of those."""
        long, short = int(side / self._panel_width), int(side / (0.7 * self._panel_width))
        return max(1, long, min(short, math.ceil(self._most_folds / 3)))

    def _refuse(self) -> Fit:
        most = next((n for n in range(min(self.per_page, 100), 0, -1) if self._best_fit(n)), None)
        paper = self.style.paper.name
        if most is None:
            raise ArgumentError(f"the {self.mat} does not fit a page of {paper}. Use a larger {option('paper')}.")
        raise ArgumentError(
            f"{self.per_page:,} puzzles are too many for a page of {paper}. "
            f"Use {option('per_page', most)} or less, or a larger {option('paper')}."
        )

    # Drawing

    def page(self, puzzles: Sequence[Numbered | None], panel_left: bool = False) -> Block:
        """None is an empty mat. Panels go on the outer side of a page, where it lies flat enough to write on."""
        style, (form, cell, across, down) = self.style, self.fit
        pitch, drop = (style.width + _GAP) / across, (style.height + _GAP) / down
        items = []
        for index, numbered in enumerate(puzzles):
            row, column = divmod(index, across)
            spare = pitch - _GAP - self.view.side
            if form == Form.PANEL:
                items.append(Group(self._with_panel(numbered, spare - _GAP, panel_left), column * pitch, row * drop))
            else:
                shift = spare * column / (across - 1) if across > 1 and spare < cell * 2 else spare / 2
                items.append(Group(self._in_column(numbered), column * pitch + shift, row * drop))
        return Block(style.height, items)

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
            label = self.style.paragraph(replace(self.style.note, colour=GREY), "book.spare", width)
            rows = range(int((side - label.height) / self._line_pitch))
            rules = [((0, side - row * self._line_pitch), (width, side - row * self._line_pitch)) for row in rows]
            return [*items, Group([*label.items, Path(rules, WRITING)], panel_x, view.margin)]
        number, puzzle = numbered
        facts = self._facts_type(Form.PANEL)
        bold = self._number_type(Form.PANEL).shrunk(str(number), width - self._qr_room, self.style.floor)
        head = stack(
            [
                Block(1.5, [line((0, 0), (width, 0), HEAVY_RULE)]),
                Block(
                    self._number_height(), [*bold.lines([str(number)], width).items, *self._code(puzzle, width, 0.7)]
                ),
                self._name(puzzle.name or "", width),
                facts.lines([self._facts(puzzle, facts, width)], width),
                Block(facts.pitch + 1, self._grade(puzzle, facts, facts.baseline + 1)),
            ]
        )
        pitch = min(1.2 * self._line_pitch, (side - head.height) / puzzle.min_folds)
        lines = self._lines(puzzle.min_folds, width, 1, pitch)
        return [*items, head.at(panel_x, view.margin), lines.at(panel_x, view.margin + side - lines.height)]

    def _in_column(self, numbered: Numbered | None) -> list[Item]:
        form, view = self.fit.form, self.view
        side = view.side - self._labels
        top = self._head_height(form, side)
        items: list[Item] = [Group(self._figure(numbered), 0, top)]
        if numbered is None:
            label = replace(self._facts_type(form), colour=GREY)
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
            name = replace(bold, face="own-bold", colour=INK).shrunk(puzzle.name, room, self.style.floor)
            items.append(name.text(start, bold.baseline, name.clipped(puzzle.name, room)))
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
        figure = replace(facts, face="regular", colour=GREY)
        return [
            *grade_marks(puzzle.difficulty, 0, baseline - 0.33 * facts.em, facts.em),
            figure.text((MARKS_WIDTH + 0.5) * facts.em, baseline, self._grade_figure(puzzle)),
        ]

    def _name(self, name: str, width: float) -> Block:
        if not name:
            return Block(0)
        longest_word = max(name.split(), key=self._name_type.width)
        words = self._name_type.shrunk(longest_word, width, self.style.floor).paragraph(name, width)
        return Block(words.height + 1, words.items)

    def _lines(self, folds: int, width: float, columns: int, pitch: float) -> Block:
        """A numbered line for each fold."""
        label, items = replace(self.style.note, colour=GREY), list[Item]()
        length = (width + _GAP) / columns - _GAP
        for index in range(folds):
            row, column = divmod(index, columns)
            x, y = column * (length + _GAP), (row + 1) * pitch
            items += [label.text(x, y - 1.2, str(index + 1)), line((x, y), (x + length, y), WRITING)]
        return Block(math.ceil(folds / columns) * pitch, items)
