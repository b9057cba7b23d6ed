"""Two hints for each puzzle, in tables of their own. They go by shuffled numbers, so a glance gives nothing away."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from foldkit.draw.drawing import ACCENT, GREY, PALE, Item, Pen, rectangle
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block, stack
from foldkit.publish.pages.style import Style
from foldkit.shape.geometry.notation import place_name
from foldkit.shape.sets.examples import route_technique
from foldkit.shape.sets.puzzle import Puzzle

_CREASES = ("line", "line", "falling", "rising")
_GAP = 3  # mm between tables that stand side by side
_FEWEST_ROWS = 4  # worth starting a table for, at the foot of a page


def add_hints(flow: Flow, style: Style, plan: BookPlan) -> None:
    puzzles, numbers = plan.puzzles, plan.hint_numbers
    shuffled = sorted((numbers[number], puzzle) for number, puzzle in puzzles)
    flow.add(style.title(style.say("book.hints")))
    flow.add(style.paragraph(style.body, "book.hints_intro"), style.gap)
    for name, columns, hint in (("nudge", ("technique", "last_crease"), _nudge), ("push", ("first_fold",), _push)):
        titles = [style.say(f"book.{column}") for column in columns]
        table = _Hints(style, titles, {number: hint(style, puzzle) for number, puzzle in shuffled})
        heading = style.heading(style.say(f"book.{name}_heading"))
        head = stack([heading, style.paragraph(style.note, f"book.{name}")], style.gap / 2)
        # The second table shares a page with the first only if all of it fits there.
        rows = math.ceil(len(puzzles) / table.across) if name == "push" else _FEWEST_ROWS
        flow.need(head.height + style.gap + table.height(rows))
        flow.add(head, style.gap)
        left = list(table.hints)
        while left:
            flow.need(table.height(_FEWEST_ROWS))
            some = left[: table.across * int((flow.room - table.height(0)) / table.pitch)]
            rows = math.ceil(len(some) / table.across)
            flow.later(table.height(rows), partial(table.draw, some, rows), 2 * style.gap)
            flow.leaf.numbers += some
            left = left[len(some) :]


def _nudge(style: Style, puzzle: Puzzle) -> list[str]:
    fold, paper = puzzle.steps[-1]
    crease = style.say(f"book.{_CREASES[fold.direction]}", place=place_name(puzzle.mat, paper, fold))
    return [style.say(f"shape.{route_technique(puzzle.mat, puzzle.steps, puzzle.outline)}"), crease]


def _push(style: Style, puzzle: Puzzle) -> list[str]:
    fold, paper = puzzle.steps[0]
    return [style.wording.move(puzzle.mat, paper, fold)]


class _Hints:
    """A line for each hint, in as many columns of lines as the page has room for."""

    def __init__(self, style: Style, titles: list[str], hints: dict[int, list[str]]) -> None:
        self.style, self.titles, self.hints, text = style, titles, hints, style.note
        self.space = 0.8 * text.em
        self.number_end = self.space / 2 + replace(text, face="bold").width("0" * len(str(max(hints))))
        self.widths = [max(map(text.width, set(column))) for column in zip(titles, *hints.values(), strict=True)]
        fixed = self.number_end + self.space * (len(titles) + 0.5)
        self.across = max(1, int((style.width + _GAP) / (fixed + sum(self.widths) + _GAP)))
        self.lines = 1
        if fixed + sum(self.widths) > style.width:  # the last column wraps
            self.widths[-1], self.lines = style.width - fixed - sum(self.widths[:-1]), 2
        self.pitch = 0.3 * text.em + self.lines * text.pitch

    def height(self, rows: int) -> float:
        return (rows + 1) * self.pitch

    def draw(self, numbers: Sequence[int], rows: int) -> Block:
        step, text = (self.style.width + _GAP) / self.across, self.style.note
        bold = replace(text, face="bold", colour=ACCENT, align="right")
        items: list[Item] = []
        for index, number in enumerate(numbers):
            across, row = divmod(index, rows)
            x, y = across * step, (row + 1) * self.pitch
            if row == 0:
                items += self._cells(self.titles, x, 0, GREY)
            if row % 2 == 0:
                items.append(rectangle(x, y, step - _GAP, self.pitch, Pen(None, fill=PALE)))
            items.append(bold.text(x + self.number_end, y + 0.15 * text.em + text.baseline, str(number)))
            items += self._cells(self.hints[number], x, y, text.colour)
        return Block(self.height(rows), items)

    def _cells(self, cells: Sequence[str], x: float, y: float, colour: str) -> list[Item]:
        text, items = replace(self.style.note, colour=colour), list[Item]()
        x += self.number_end + self.space
        for cell, width in zip(cells, self.widths, strict=True):
            lines = [cell] if self.lines == 1 else text.wrap(cell, width)
            items.append(text.lines(lines, width).at(x, y + 0.15 * text.em))
            x += width + self.space
        return items
