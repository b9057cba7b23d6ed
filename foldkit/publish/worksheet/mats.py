"""Pages of large mats to fold on, with sheets to cut out in the room that they leave."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from foldkit.draw.drawing import ACCENT, Group, Item
from foldkit.draw.mat_figures import PRINT, MatView
from foldkit.errors import ArgumentError, option
from foldkit.publish.pages.figures import MARKS_WIDTH, grade_marks, sheet
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.plan import Numbered
from foldkit.publish.pages.style import Style
from foldkit.shape.geometry.mat import Mat

_GAP, _SHEET_GAP = 6, 3  # mm
_FOOT = 1.5  # mm; corner marks may stand outside a mat
_CELL_STEP = 0.25  # mm; a mat's squares are a round size
_SMALLEST_CELL, _DIAGONAL_CELL, _EASY_CELL = 3, 4.5, 10  # mm; squares smaller than the last are hard to fold


class MatPages:
    def __init__(self, style: Style, mat: Mat, per_page: int | None) -> None:
        self.style, self.mat, self.number = style, mat, replace(style.display(1.7), colour=ACCENT)
        self.head, self.height = self.number.pitch + 1, style.height - _FOOT
        self.per_page = per_page or (2 if self._fit(2)[0] >= _EASY_CELL + (1 if style.large_print else 0) else 1)
        self.cell, self.down = self._fit(self.per_page)
        if self.cell < _SMALLEST_CELL:
            most = max(n for n in range(1, 300) if self._fit(n)[0] >= _SMALLEST_CELL)
            raise ArgumentError(
                f"{self.per_page:,} puzzles are too many for a page of {style.paper.name}. "
                f"Use {option('per_page', most)} or less, or a larger {option('paper')}."
            )
        self.view, self.sheet_side = MatView(mat, self.cell * mat.size, 0, pens=PRINT), self.cell * mat.sheet
        self.across = math.ceil(self.per_page / self.down)

    def _fit(self, per_page: int) -> tuple[float, int]:
        """The largest squares, and the rows of mats that give them."""

        def cell(down: int) -> float:
            across = math.ceil(per_page / down)
            side = min((self.style.width + _GAP) / across, (self.height + _GAP) / down - self.head) - _GAP
            return side / self.mat.size // _CELL_STEP * _CELL_STEP

        return max((cell(down), down) for down in range(1, min(per_page, 20) + 1))

    def add(self, flow: Flow, puzzles: Sequence[Numbered], sheets: int) -> None:
        """The mats, and then pages of sheets until there are so many."""
        style, pitch = self.style, self.view.side + _GAP
        for start in range(0, len(puzzles), self.per_page):
            some = puzzles[start : start + self.per_page]
            right, foot = min(len(some), self.across) * pitch, math.ceil(len(some) / self.across) * (pitch + self.head)
            beside = self._sheets(right, 0) if right + self.sheet_side <= style.width else (0, Block(0))
            number, spare = max(beside, self._sheets(0, foot), key=lambda choice: choice[0])
            flow.turn("")
            flow.later(style.height, partial(self._page, some, spare))
            sheets -= number
        while sheets > 0:
            number, page = self._sheets(0, 0)
            flow.turn("")
            flow.add(page)
            sheets -= number

    def _sheets(self, left: float, top: float) -> tuple[int, Block]:
        """How many sheets fit from this point on, and those sheets. They stand apart if there is room to spare."""
        style, side = self.style, self.sheet_side
        across = int((style.width - left) / side)
        label = style.paragraph(style.tiny, "worksheet.sheets", style.width - left, side=float(side))
        top = max(top + label.height + 1, self.head)
        down = max(0, int((self.height - top) / side))
        pitch = min(side + _SHEET_GAP, (style.width - left - side) / max(across - 1, 0.01))
        drop = min(side + _SHEET_GAP, (self.height - top - side) / max(down - 1, 0.01))
        one = sheet(self.mat.sheet, self.cell)
        items = [Group(one, left + x * pitch, top + y * drop) for x in range(across) for y in range(down)]
        return len(items), Block(0, [label.at(left, top - label.height - 1), *items] if items else [])

    def _page(self, puzzles: Sequence[Numbered], sheets: Block) -> Block:
        items, pitch = list(sheets.items), self.view.side + _GAP
        for index, numbered in enumerate(puzzles):
            row, column = divmod(index, self.across)
            figure = self.view.outline(numbered.puzzle.outline, diagonals=self.cell >= _DIAGONAL_CELL)
            whole = [*self._head(numbered), Group(figure, 0, self.head)]
            items.append(Group(whole, column * pitch, row * (pitch + self.head)))
        return Block(self.style.height, items)

    def _head(self, numbered: Numbered) -> list[Item]:
        """The number, and as far as there is room the fewest folds, the name, the level and the grade."""
        (number, puzzle), style, y = numbered, self.style, self.number.baseline
        facts, name = replace(style.note, face="own", align="right"), replace(style.display(1.2), face="own-bold")
        left, right = self.number.width(f"{number} ") + 1, self.view.side
        folds, marks = style.say("shape.folds", count=puzzle.min_folds), MARKS_WIDTH * facts.em
        items: list[Item] = [self.number.text(0, y, str(number))]
        full = f"{puzzle.level} · {folds}" if puzzle.level else folds
        if left + name.width(puzzle.name or "") + facts.width(full) + marks + 2 * facts.em <= right:
            items += grade_marks(puzzle.difficulty, right - marks, y - 0.33 * facts.em, facts.em)
            folds, right = full, right - marks - facts.em
        if left + facts.width(folds) <= right:
            items.append(facts.text(right, y, folds))
        if puzzle.name and (room := right - facts.width(folds) - facts.em - left) > 2 * name.em:
            name = name.shrunk(puzzle.name, room, style.floor)
            items.append(name.text(left, y, name.clipped(puzzle.name, room)))
        return items
