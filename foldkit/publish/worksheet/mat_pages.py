"""This module makes the pages of large mats to fold on, with sheets to cut out in the room that the mats leave."""

import math
from collections.abc import Sequence
from functools import cache, partial

from foldkit.draw.drawing import ACCENT, Group, Item
from foldkit.draw.mat_figures import PRINT, MatView, cut_out
from foldkit.publish.pages.layout import Block, Flow, Leaf, tiled
from foldkit.publish.pages.style import MARKS_WIDTH, Numbered, PuzzlePlan, PuzzleStyle, dotted, grade_marks
from foldkit.shape.geometry.mat import Mat

# All these lengths are millimetres.
_MAT_GAP = 6
_SHEET_GAP = 3
_FOOT = 1.5  # Corner marks may stand outside a mat.
_CELL_STEP = 0.25  # A mat's squares are a round size.
_SMALLEST_CELL = 3
_SMALLEST_CELL_WITH_DIAGONALS = 4.5
_EASY_CELL = 10  # Smaller squares are hard to fold.
_EASY_LARGE_CELL = 11  # the same in large print

_MOST_ROWS = 20
_MOST_MATS = 300  # No page holds as many.

_Sheets = tuple[int, list[Item]]  # how many sheets there are, and their drawing


class MatPages:
    def __init__(self, style: PuzzleStyle, plan: PuzzlePlan, mat: Mat) -> None:
        self.style = style
        self.mat = mat
        self.number_type = style.display(1.7, colour=ACCENT)
        self.heading_height = self.number_type.pitch + 1
        self.height = style.height - _FOOT

        self.per_page = plan.per_page or self._usual_per_page()
        self.cell, rows = self._best_fit(self.per_page)
        if self.cell < _SMALLEST_CELL:
            raise plan.too_many(self._most_per_page())
        self.across = math.ceil(self.per_page / rows)
        self.view = MatView(mat, self.cell * mat.size, 0, pens=PRINT)
        self.pitch = self.view.side + _MAT_GAP
        self.sheet_side = self.cell * mat.sheet

    def _usual_per_page(self) -> int:
        easy_cell = _EASY_LARGE_CELL if self.style.large else _EASY_CELL
        cell, _ = self._best_fit(2)
        return 2 if cell >= easy_cell else 1

    def _most_per_page(self) -> int:
        most = 1
        for per_page in range(1, _MOST_MATS):
            cell, _ = self._best_fit(per_page)
            if cell >= _SMALLEST_CELL:
                most = per_page
        return most

    def _best_fit(self, per_page: int) -> tuple[float, int]:
        """Return the largest squares that so many mats can have, and the number of rows that gives them."""
        fits = []
        for rows in range(1, min(per_page, _MOST_ROWS) + 1):
            across = math.ceil(per_page / rows)
            width = (self.style.width + _MAT_GAP) / across
            height = (self.height + _MAT_GAP) / rows - self.heading_height
            side = min(width, height) - _MAT_GAP
            cell = side / self.mat.size // _CELL_STEP * _CELL_STEP
            fits.append((cell, rows))
        return max(fits)

    def pages(self, puzzles: Sequence[Numbered], sheets: int) -> list[Leaf]:
        """Lay out the mats, and then pages of sheets until there are at least so many sheets."""
        flow = Flow(self.style.height)
        sheets_from = cache(self._sheets_from)  # Most pages leave the same room.
        while puzzles or sheets > 0:
            on_page = puzzles[: self.per_page]
            puzzles = puzzles[self.per_page :]
            right = min(len(on_page), self.across) * self.pitch
            bottom = math.ceil(len(on_page) / self.across) * (self.pitch + self.heading_height)

            beside: _Sheets = (0, [])
            if right + self.sheet_side <= self.style.width:
                beside = sheets_from(right, 0)
            below = sheets_from(0, bottom)
            count, drawing = max(beside, below, key=lambda choice: choice[0])
            flow.turn()
            flow.later(flow.height, partial(self._page, on_page, drawing))
            sheets -= count
        return flow.leaves

    def _sheets_from(self, left: float, top: float) -> _Sheets:
        """Fill the page with sheets from this point on. They stand apart if there is room to spare."""
        side = self.sheet_side
        width = self.style.width - left
        label = self.style.paragraph(self.style.tiny, "worksheet.sheets", width=width, side=float(side))
        top = max(top + label.height + 1, self.heading_height)
        height = self.height - top
        across = int(width / side)
        down = max(0, int(height / side))
        count = across * down
        if not count:
            return 0, []
        sheet = cut_out(self.mat.sheet, self.cell)
        pitch = self._sheet_pitch(width, across)
        sheets = tiled([sheet] * count, across, pitch, self._sheet_pitch(height, down))
        sheets_width = (across - 1) * pitch + side
        return count, [label.at(left, top - label.height - 1, width), Group(sheets, left, top, width=sheets_width)]

    def _sheet_pitch(self, length: float, sheets: int) -> float:
        """Return the distance from one sheet to the next, if so many share this length."""
        if sheets == 1:
            return length
        widest = (length - self.sheet_side) / (sheets - 1)
        return min(self.sheet_side + _SHEET_GAP, widest)

    def _page(self, puzzles: Sequence[Numbered], sheets: list[Item]) -> Block:
        diagonals = self.cell >= _SMALLEST_CELL_WITH_DIAGONALS
        items = list(sheets)
        side = self.view.side
        for index, numbered in enumerate(puzzles):
            row, column = divmod(index, self.across)
            figure = self.view.outline(numbered.puzzle.outline, diagonals=diagonals)
            mat = [*self.style.mirrored(self._heading(numbered), side), Group(figure, 0, self.heading_height)]
            items.append(Group(mat, column * self.pitch, row * (self.pitch + self.heading_height), width=side))
        return Block(0, self.style.mirrored(items))

    def _heading(self, numbered: Numbered) -> list[Item]:
        """Draw the number, and as far as there is room the fewest folds, the name, the level and the grade."""
        number, puzzle = numbered
        style = self.style
        facts_type = style.note.but(face="own", align="right")
        name_type = style.display(1.2, "own-bold")
        em = facts_type.em
        baseline = self.number_type.baseline
        items: list[Item] = [self.number_type.text(0, baseline, str(number))]
        left = self.number_type.width(f"{number} ") + 1
        right = self.view.side

        facts = style.say("shape.folds", count=puzzle.min_folds)
        with_level = dotted(puzzle.level or "", facts)
        grade_width = MARKS_WIDTH * em
        whole_width = name_type.width(puzzle.name or "") + facts_type.width(with_level) + grade_width + 2 * em
        if left + whole_width <= right:
            items += grade_marks(puzzle.difficulty, right - grade_width, baseline - 0.33 * em, em)
            facts = with_level
            right -= grade_width + em
        if left + facts_type.width(facts) <= right:
            items.append(facts_type.text(right, baseline, facts))
        name_room = right - facts_type.width(facts) - em - left
        if puzzle.name and name_room > 2 * name_type.em:
            items.append(name_type.squeezed(left, baseline, puzzle.name, name_room, style.floor))
        return items
