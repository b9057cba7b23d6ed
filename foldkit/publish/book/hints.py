"""This module makes two tables of hints. They go by shuffled numbers, so that a glance gives nothing away."""

import math
from collections.abc import Mapping, Sequence

from foldkit.draw.drawing import ACCENT, GREY, PALE, Group, Item, Pen, rectangle
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.pages.layout import Block, Flow, Type, beside, stack, tiled
from foldkit.publish.pages.style import PuzzleStyle
from foldkit.shape.geometry.notation import place_name
from foldkit.shape.sets.examples import route_technique
from foldkit.shape.sets.puzzle import Puzzle

_CREASE_KEYS = ("book.line", "book.line", "book.falling", "book.rising")  # by a fold's direction
_TABLE_GAP = 3  # mm between tables that stand side by side
_FEWEST_ROWS = 4  # that are worth starting a table for, at the foot of a page


def add_hints(flow: Flow, style: PuzzleStyle, plan: BookPlan) -> None:
    shuffled = sorted((plan.hint_numbers[number], puzzle) for number, puzzle in plan.puzzles)
    flow.add(style.title(style.say("book.hints")))
    flow.add(style.paragraph(style.body, "book.hints_intro"), style.gap)

    nudges = {number: _nudge(style, puzzle) for number, puzzle in shuffled}
    table = _Table(style, ["book.technique", "book.last_crease"], nudges)
    table.add(flow, _head(style, "book.nudge"), first_rows=_FEWEST_ROWS)

    pushes = {number: _push(style, puzzle) for number, puzzle in shuffled}
    table = _Table(style, ["book.first_fold"], pushes)
    table.add(flow, _head(style, "book.push"), first_rows=math.ceil(len(pushes) / table.across))


def _head(style: PuzzleStyle, key: str) -> Block:
    return stack([style.heading(f"{key}_heading"), style.paragraph(style.note, key)], style.gap / 2)


def _nudge(style: PuzzleStyle, puzzle: Puzzle) -> list[str]:
    technique = route_technique(puzzle.mat, puzzle.steps, puzzle.outline)
    fold, paper = puzzle.steps[-1]
    crease = style.say(_CREASE_KEYS[fold.direction], place=place_name(puzzle.mat, paper, fold))
    return [style.say(f"shape.{technique}"), crease]


def _push(style: PuzzleStyle, puzzle: Puzzle) -> list[str]:
    fold, paper = puzzle.steps[0]
    return [style.wording.move(puzzle.mat, paper, fold)]


class _Table:
    """A table has a row for each hint. It is cut into as many parts as can stand side by side."""

    def __init__(self, style: PuzzleStyle, title_keys: Sequence[str], hints: Mapping[int, list[str]]) -> None:
        self.style = style
        self.titles = [style.say(key) for key in title_keys]
        self.hints = hints
        text = style.note
        space = 0.8 * text.em
        self.number_type = text.but(face="bold", colour=ACCENT, align="right")
        digits = len(str(max(hints)))
        self.number_end = space / 2 + self.number_type.width("0" * digits)

        self.lefts = []
        self.widths = []
        left = self.number_end + space
        for cells in zip(self.titles, *hints.values(), strict=True):
            self.lefts.append(left)
            self.widths.append(max(text.width(cell) for cell in set(cells)))
            left += self.widths[-1] + space
        whole_width = left - space / 2

        lines = 1
        if whole_width > style.width:
            self.widths[-1] -= whole_width - style.width
            lines = 2
        self.row_height = 0.3 * text.em + lines * text.pitch
        self.across = max(1, int((style.width + _TABLE_GAP) / (whole_width + _TABLE_GAP)))
        self.pitch = (style.width + _TABLE_GAP) / self.across

    def add(self, flow: Flow, head: Block, first_rows: int) -> None:
        """Add the table under its head, on a new page unless this one has room for so many rows."""
        gap = self.style.gap
        flow.need(head.height + gap + self.row_height * (1 + first_rows))
        flow.add(head, gap)
        waiting = list(self.hints)
        while waiting:
            flow.need(self.row_height * (1 + _FEWEST_ROWS))
            fitting_rows = int(flow.room / self.row_height) - 1
            rows = min(fitting_rows, math.ceil(len(waiting) / self.across))
            numbers = waiting[: self.across * rows]
            waiting = waiting[len(numbers) :]
            parts = [self._part(numbers[start : start + rows]) for start in range(0, len(numbers), rows)]
            flow.add(beside(parts, self.pitch), 2 * gap)
            flow.leaf.numbers += numbers

    def _part(self, numbers: Sequence[int]) -> Block:
        text = self.style.note
        padding = 0.15 * text.em
        stripe = rectangle(0, -padding, self.pitch - _TABLE_GAP, self.row_height, Pen(None, fill=PALE))
        rows = [self._cells(text.but(colour=GREY), self.titles)]
        for index, number in enumerate(numbers):
            row: list[Item] = [] if index % 2 else [stripe]
            row.append(self.number_type.text(self.number_end, text.baseline, str(number)))
            rows.append(row + self._cells(text, self.hints[number]))
        column = tiled(rows, 1, 0, self.row_height)
        return Block(len(rows) * self.row_height, [Group(column, 0, padding)])

    def _cells(self, setting: Type, texts: Sequence[str]) -> list[Item]:
        cells: list[Item] = []
        for text, left, width in zip(texts, self.lefts, self.widths, strict=True):
            cells.append(setting.paragraph(text, width).at(left, 0))
        return cells
