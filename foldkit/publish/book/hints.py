"""This module makes the hints. They go by shuffled numbers, so that a glance gives nothing away.

A nudge is in plain words, and names no line. A push is the answer's first move.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache, partial

from foldkit.draw.drawing import ACCENT, PALE, Item, Pen, rectangle
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.pages.layout import Block, Flow, stack
from foldkit.publish.pages.style import PuzzleStyle
from foldkit.shape.geometry.mat import NORMALS, area
from foldkit.shape.search.grades import TECHNIQUES, fold_techniques
from foldkit.shape.sets.puzzle import Puzzle

_COLUMN_GAP = 1.5  # mm
_NARROWEST_TEXT = 16  # ems
_FEWEST_ROWS = 4  # that are worth starting a table for, at the foot of a page
_FEW_NUDGES = 0.3  # of a page; so few are not worth the rest of the page


def add_hints(flow: Flow, style: PuzzleStyle, plan: BookPlan) -> None:
    shuffled = sorted((plan.hint_numbers[number], puzzle) for number, puzzle in plan.puzzles)
    flow.add(style.title(style.say("book.hints")))
    flow.add(style.paragraph(style.body, "book.hints_intro"), style.gap)

    nudges = {number: _nudge(style, puzzle) for number, puzzle in shuffled}
    _Table(style, nudges).add(flow, _head(style, "book.nudge_heading", "book.nudge_note"))

    pushes = {number: _push(style, puzzle) for number, puzzle in shuffled}
    if flow.used > _FEW_NUDGES * flow.height:
        flow.turn(flow.leaf.section)  # A push is short enough to read by accident, so it is kept away from its nudge.
    _Table(style, pushes).add(flow, _head(style, "book.push_heading", "book.push", "book.push_notation"))


def _head(style: PuzzleStyle, heading_key: str, *keys: str) -> Block:
    return stack([style.heading(heading_key), style.paragraph(style.note, *keys)], style.gap / 2)


def _nudge(style: PuzzleStyle, puzzle: Puzzle) -> str:
    """Say how much of the sheet is folded first, and what is hardest about the folds after that."""
    start, squares = _first_flap(puzzle)
    first, *later = fold_techniques(puzzle.mat, puzzle.steps, puzzle.outline)
    if not later:
        return style.say(start, count=squares)
    hardest = max(later, key=TECHNIQUES.index)
    trick = f"book.trick_{hardest}"
    if hardest == "trim" and first != "trim":
        trick = "book.trick_trim_later"
    return style.say(start, trick, count=squares, number=later.index(hardest) + 2)


def _first_flap(puzzle: Puzzle) -> tuple[str, int]:
    """Return the key of the words for the first flap, and the width in squares of the strip or corner that they name.

    The sheet is symmetric and the words name no side of it, so they fit four different first folds.
    """
    fold, sheet = puzzle.steps[0]
    side = puzzle.mat.sheet
    flap = area(sheet & puzzle.mat.masks[fold].flap)
    rest = area(sheet) - flap
    is_diagonal = all(NORMALS[fold.direction])
    if flap == rest:
        return "book.start_half_diagonal" if is_diagonal else "book.start_half_straight", side
    if not is_diagonal:
        return "book.start_strip", round(flap / side)
    corner_width = round(math.sqrt(2 * min(flap, rest)))
    return "book.start_corner" if flap < rest else "book.start_all_but_corner", corner_width


def _push(style: PuzzleStyle, puzzle: Puzzle) -> str:
    fold, sheet = puzzle.steps[0]
    return style.wording.move(puzzle.mat, sheet, fold)


class _Table:
    """A table has a cell for each hint. The cells run down as many columns as there is room for."""

    def __init__(self, style: PuzzleStyle, hints: Mapping[int, str]) -> None:
        self.style = style
        self.hints = hints
        self.setting = style.note.but(leading=1.2)
        self.number_type = self.setting.but(face="bold", colour=ACCENT)
        em = self.setting.em
        self.padding = 0.11 * em
        digits = len(str(max(hints)))
        self.text_start = 2 * self.padding + self.number_type.width("0" * digits) + 0.55 * em

        # Each hint has one line if the page is wide enough for that. If hints must wrap, narrow columns waste least.
        least_width = max(self.setting.width(text) for text in set(hints.values()))
        if self.text_start + least_width > style.width:
            least_width = _NARROWEST_TEXT * em
        least_pitch = self.text_start + least_width + _COLUMN_GAP
        self.columns = max(1, int((style.width + _COLUMN_GAP) / least_pitch))
        self.pitch = (style.width + _COLUMN_GAP) / self.columns
        self.cell_width = self.pitch - _COLUMN_GAP
        self.text_width = self.cell_width - self.text_start
        self.paragraph = cache(partial(self.setting.paragraph, width=self.text_width))  # Most texts recur.
        tallest = max(self.paragraph(text).height for text in hints.values())
        self.row_height = max(tallest, self.setting.pitch) + 2 * self.padding

    def add(self, flow: Flow, head: Block) -> None:
        """Add the table under its head, on a new page unless this one has room for a few rows."""
        gap = self.style.gap
        waiting = list(self.hints)
        flow.need(head.height + gap + self.row_height * min(_FEWEST_ROWS, self._rows_for(waiting)))
        flow.add(head, gap)
        while waiting:
            flow.need(self.row_height)
            rows = min(max(1, int(flow.room / self.row_height)), self._rows_for(waiting))
            numbers = waiting[: self.columns * rows]
            waiting = waiting[len(numbers) :]
            flow.later(rows * self.row_height, partial(self._draw, numbers, rows), 2 * gap)
            flow.leaf.numbers += numbers

    def _rows_for(self, numbers: Sequence[int]) -> int:
        return math.ceil(len(numbers) / self.columns)

    def _draw(self, numbers: Sequence[int], rows: int) -> Block:
        cells = []
        for index, number in enumerate(numbers):
            column, row = divmod(index, rows)
            cell = self._cell(number, is_striped=row % 2 == 0)
            cells.append(cell.at(column * self.pitch, row * self.row_height, self.cell_width))
        return Block(0, self.style.mirrored(cells))

    def _cell(self, number: int, is_striped: bool) -> Block:
        items: list[Item] = []
        if is_striped:
            items.append(rectangle(0, 0, self.cell_width, self.row_height, Pen(None, fill=PALE)))
        items.append(self.number_type.text(2 * self.padding, self.padding + self.setting.baseline, str(number)))
        items.append(self.paragraph(self.hints[number]).at(self.text_start, self.padding, self.text_width))
        return Block(self.row_height, self.style.mirrored(items, self.cell_width))
