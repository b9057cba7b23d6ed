"""This module draws pages of puzzles, each on its mat with its number, its grade and lines for the folds."""

import math
from collections.abc import Sequence

from foldkit.draw.drawing import GREY, INK, Group, Item, Path, line
from foldkit.draw.mat_figures import PRINT, SMALL_PRINT, MatView
from foldkit.publish.book.codes import QR_CLEARANCE, qr_code
from foldkit.publish.book.puzzle_layout import GAP, ROOMY_CELL, Form, PuzzleLayout
from foldkit.publish.pages.layout import Block, stack
from foldkit.publish.pages.style import HEAVY_RULE, MARKS_WIDTH, WRITING, Numbered, dotted, grade_marks
from foldkit.shape.sets.puzzle import Puzzle

_SHORTEST_LEVEL = 8  # letters of a level's name that are worth printing, if not all of them fit


class PuzzlePages:
    """This class draws a chapter's pages in its layout. A puzzle of None is an empty mat, as room to work."""

    def __init__(self, layout: PuzzleLayout) -> None:
        self.layout = layout
        self.style = layout.style
        self.plan = layout.plan
        self.form = layout.fit.form
        self.facts_type = layout.facts_type(self.form)
        self.is_roomy = layout.fit.cell >= ROOMY_CELL
        side = layout.mat.size * layout.fit.cell + layout.label_room
        self.view = MatView(layout.mat, side, self.style.tiny.size, pens=PRINT if self.is_roomy else SMALL_PRINT)
        self.grid_side = side - layout.label_room

    def page(self, puzzles: Sequence[Numbered | None], is_left_page: bool) -> Block:
        style = self.style
        fit = self.layout.fit
        pitch = (style.width + GAP) / fit.across
        spare = pitch - GAP - self.view.side
        if self.form == Form.PANEL:
            figures = [self._with_panel(each, spare - GAP, is_left_page) for each in puzzles]
            return self._tiled(figures, pitch - GAP, pitch)

        # Mats reach both margins if they nearly do so anyway. Otherwise each is centred in its column.
        indent = spare / 2
        if fit.across > 1 and spare < 2 * fit.cell:
            indent = 0
            pitch += spare / (fit.across - 1)
        figures = [self._in_column(each) for each in puzzles]
        return self._tiled(figures, self.view.side, pitch, indent)

    def _tiled(self, figures: Sequence[list[Item]], width: float, pitch: float, indent: float = 0) -> Block:
        """Fill a page with figures of this width, in the order in which the book is read."""
        fit = self.layout.fit
        drop = (self.style.height + GAP) / fit.down
        tiles = []
        for index, figure in enumerate(figures):
            row, column = divmod(index, fit.across)
            tiles.append(Group(figure, indent + column * pitch, row * drop, width=width))
        return Block(self.style.height, self.style.mirrored(tiles))

    # A puzzle with a panel beside its mat

    def _with_panel(self, numbered: Numbered | None, width: float, is_left_page: bool) -> list[Item]:
        """Put the panel on the outer side of the page, which lies flat enough to write on."""
        top = self.view.margin
        mat_left = width + GAP if is_left_page else 0
        panel_left = 0 if is_left_page else self.view.side + GAP
        mat = Group(self._mat(numbered), mat_left, 0)
        if numbered is None:
            return [mat, Group(self._spare_panel(width), panel_left, top)]

        head = self._panel_head(numbered, width)
        folds = numbered.puzzle.min_folds
        pitch = min(1.2 * self.layout.line_pitch, (self.grid_side - head.height) / folds)
        lines = self._lines(folds, width, 1, pitch)
        return [mat, head.at(panel_left, top), lines.at(panel_left, top + self.grid_side - lines.height)]

    def _spare_panel(self, width: float) -> list[Item]:
        label = self.style.paragraph(self.style.note.but(colour=GREY), "book.spare", width=width)
        pitch = self.layout.line_pitch
        rules = []
        for row in range(int((self.grid_side - label.height) / pitch)):
            y = self.grid_side - row * pitch
            rules.append([(0, y), (width, y)])
        return [*label.items, Path(rules, WRITING)]

    def _panel_head(self, numbered: Numbered, width: float) -> Block:
        layout = self.layout
        number, puzzle = numbered
        bold = layout.number_type(self.form).shrunk(str(number), width - layout.qr_room, self.style.floor)
        number_row = [bold.text(0, bold.baseline, str(number)), *self._qr_code(puzzle, width, 0.7)]
        facts = self.facts_type
        grade = self._grade(puzzle, facts.baseline + 1)
        blocks = [
            Block(1.5, [line((0, 0), (width, 0), HEAVY_RULE)]),
            Block(layout.panel_number_height(), self.style.mirrored(number_row, width)),
            layout.name(puzzle.name or "", width),
            facts.lines([self._level_and_folds(puzzle, width)], width),
            Block(facts.pitch + 1, self.style.mirrored(grade, width)),
        ]
        return stack(blocks)

    # A puzzle with its words above its mat

    def _in_column(self, numbered: Numbered | None) -> list[Item]:
        layout = self.layout
        left = self.view.margin
        head_height = layout.head_height(self.form, self.grid_side)
        baseline = head_height - self.facts_type.pitch + self.facts_type.baseline - 0.5
        items: list[Item] = [Group(self._mat(numbered), 0, head_height)]
        if numbered is None:
            grey = self.facts_type.but(colour=GREY)
            label = grey.clipped(self.style.say("book.spare"), self.grid_side)
            words = self.style.mirrored([grey.text(0, baseline, label)], self.grid_side)
            return [*items, Group(words, left, 0)]

        puzzle = numbered.puzzle
        around_mat = self._number_row(numbered) + self._facts_row(puzzle, baseline)
        below_mat = head_height + self.view.side
        around_mat += self._qr_code(puzzle, self.grid_side, below_mat + QR_CLEARANCE)
        if self.form == Form.COLUMN:
            width = self.grid_side - layout.qr_room
            lines = self._lines(puzzle.min_folds, width, layout.line_columns(width), layout.line_pitch)
            around_mat.append(lines.at(0, below_mat + layout.foot_height(self.form, width), width))
        items.append(Group(self.style.mirrored(around_mat, self.grid_side), left, 0))
        return items

    def _number_row(self, numbered: Numbered) -> list[Item]:
        """Draw the number and the name, and the hint's number if there is no room for it below the mat."""
        layout = self.layout
        number, puzzle = numbered
        bold = layout.number_type(self.form)
        items: list[Item] = [bold.text(0, bold.baseline, str(number))]
        start = layout.name_start(self.form, number)
        room = self.grid_side - start
        if self.form == Form.MAT_ONLY and layout.hints:
            hint = layout.hints[number] if layout.hint_width <= room else str(self.plan.hint_numbers[number])
            items.append(layout.hint_type.text(self.grid_side, bold.baseline, hint))
            room -= layout.hint_type.width(f"  {hint}")
        if puzzle.name and self.form == Form.COLUMN:
            name = layout.name(puzzle.name, room)
            items.append(name.at(start, bold.baseline - layout.name_type.baseline, room))
        elif puzzle.name and room > 2 * bold.em:
            name_type = bold.but(face="own-bold", colour=INK)
            items.append(name_type.squeezed(start, bold.baseline, puzzle.name, room, self.style.floor))
        return items

    def _facts_row(self, puzzle: Puzzle, baseline: float) -> list[Item]:
        """Draw the level and the folds, and then the grade: as diamonds, or in words, or not at all, as room allows."""
        facts = self.facts_type
        width = self.grid_side
        figure = self._grade_figure(puzzle)
        grade = self._grade(puzzle, baseline)
        grade_width = MARKS_WIDTH * facts.em
        if figure:
            grade_width += 0.5 * facts.em + facts.width(figure)

        usual_width = facts.width(self._level_and_folds(puzzle, width / 2))
        if grade_width + usual_width + facts.em > width:
            words = self.style.say("book.grade", grade=figure or math.floor(puzzle.difficulty + 0.5))
            least_width = facts.width(self._level_and_folds(puzzle, 0)) + 0.5 * facts.em
            if least_width + facts.width(words) > width:
                words = ""
            grade = [facts.text(0, baseline, words)]
            grade_width = facts.width(words)

        level_and_folds = self._level_and_folds(puzzle, width - grade_width - facts.em)
        grade = self.style.mirrored(grade, grade_width)
        return [facts.text(0, baseline, level_and_folds), Group(grade, width - grade_width, 0, width=grade_width)]

    # Parts of every form

    def _mat(self, numbered: Numbered | None) -> list[Item]:
        """Draw the outline on its mat, with the id and the hint's number below."""
        view = self.view
        if numbered is None:
            return [view.grid(self.is_roomy), view.flat_sheet()]
        number, puzzle = numbered
        width = self.grid_side
        if self.form != Form.PANEL:
            width -= self.layout.qr_room
        foot = self.layout.foot(self.form, puzzle.id, self.layout.hints.get(number, ""), width)
        below = self.style.mirrored([foot.at(0, 0, width)], self.grid_side)
        return [*view.outline(puzzle.outline, diagonals=self.is_roomy), Group(below, view.margin, view.side)]

    def _qr_code(self, puzzle: Puzzle, right: float, top: float) -> list[Item]:
        if not self.plan.url:
            return []
        code = qr_code(f"{self.plan.url}#{puzzle.id}")
        return [code.at(right - code.height, top, code.height)]

    def _level_and_folds(self, puzzle: Puzzle, width: float) -> str:
        """Say the fewest folds, after as much of the level's name as fits in the width."""
        folds = self.style.say("shape.folds", count=puzzle.min_folds)
        room = width - self.facts_type.width(f" · {folds}")
        level = self.facts_type.clipped(puzzle.level or "", room)
        if level != puzzle.level and len(level) < _SHORTEST_LEVEL:
            return folds
        return dotted(level, folds)

    def _grade_figure(self, puzzle: Puzzle) -> str:
        if not self.plan.with_ids:
            return ""
        return self.style.wording.number(puzzle.difficulty, 1)

    def _grade(self, puzzle: Puzzle, baseline: float) -> list[Item]:
        """Draw the grade as diamonds, and as a figure after them."""
        grey = self.facts_type.but(face="regular", colour=GREY)
        diamonds = grade_marks(puzzle.difficulty, 0, baseline - 0.33 * grey.em, grey.em)
        figure = grey.text((MARKS_WIDTH + 0.5) * grey.em, baseline, self._grade_figure(puzzle))
        return [*diamonds, figure]

    def _lines(self, folds: int, width: float, columns: int, pitch: float) -> Block:
        """Draw a numbered line for each fold."""
        grey = self.style.note.but(colour=GREY)
        column_pitch = (width + GAP) / columns
        items: list[Item] = []
        for index in range(folds):
            row, column = divmod(index, columns)
            left = column * column_pitch
            y = (row + 1) * pitch
            items.append(grey.text(left, y - 1.2, str(index + 1)))
            items.append(line((left, y), (left + column_pitch - GAP, y), WRITING))
        rows = math.ceil(folds / columns)
        return Block(rows * pitch, self.style.mirrored(items, width))
