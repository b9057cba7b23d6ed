"""Two hints for each puzzle, in tables of their own, so that looking up the first does not show the second."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from foldkit.draw.drawing import ACCENT, GREY, PALE, Item, Pen, rectangle
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.plan import Numbered
from foldkit.publish.pages.style import Style
from foldkit.shape.geometry.notation import move_name, place_name
from foldkit.shape.sets.examples import route_technique
from foldkit.shape.sets.puzzle import Puzzle

_CREASES = ("line", "line", "falling diagonal", "rising diagonal")
_GAP = 3  # mm between tables that stand side by side
_FEWEST_ROWS = 4  # worth starting a table for, at the foot of a page
_NUDGE = (
    "The hardest technique that the answer uses, and the crease of its last fold. A falling diagonal runs "
    "down to the right, and a rising one up to the right."
)


def _nudge(puzzle: Puzzle) -> list[str]:
    fold, paper = puzzle.steps[-1]
    crease = f"{_CREASES[fold.direction]} {place_name(puzzle.mat, paper, fold)}"
    return [route_technique(puzzle.mat, puzzle.steps, puzzle.outline), crease]


def _push(puzzle: Puzzle) -> list[str]:
    fold, paper = puzzle.steps[0]
    return [move_name(puzzle.mat, paper, fold)]


# Each column has a title, and its widest text, with a gap for the widest name of a crossing.
_TABLES = (
    ("A nudge", _NUDGE, {"Technique": "Technique", "Last crease": "falling diagonal {}"}, _nudge),
    ("A push", "Still stuck? This is the first fold.", {"First fold": "upper-right {}"}, _push),
)


def add_hints(flow: Flow, style: Style, puzzles: Sequence[Numbered]) -> dict[int, int]:
    """Returns the page of each puzzle's first hint."""
    flow.add(style.title("Hints"))
    pages: dict[int, int] = {}
    for title, words, columns, hint in _TABLES:
        table = _Hints(style, columns, puzzles)
        heading, introduction = style.heading(title), style.note.paragraph(words, style.width)
        if pages:  # the second table shares a page with the first only if all of it fits there
            whole = table.height(math.ceil(len(puzzles) / table.across))
            flow.need(heading.height + introduction.height + 2 * style.gap + whole)
        flow.add(heading, style.gap / 2)
        flow.add(introduction, style.gap)
        done = 0
        while done < len(puzzles):
            flow.need(table.height(_FEWEST_ROWS))
            some = puzzles[done : done + table.across * (int(flow.room / table.pitch) - 1)]
            rows = math.ceil(len(some) / table.across)
            flow.later(table.height(rows), partial(table.draw, some, rows, hint), 2 * style.gap)
            for number, _ in some:
                pages.setdefault(number, flow.page)
            done += len(some)
    return pages


class _Hints:
    """A line for each puzzle, in as many columns of lines as the page has room for."""

    def __init__(self, style: Style, columns: dict[str, str], puzzles: Sequence[Numbered]) -> None:
        last_number = puzzles[-1].number
        crossing = "m13" if any(puzzle.mat.size > 8 for _, puzzle in puzzles) else "d8"
        self.style, self.columns, self.text = style, columns, style.note
        self.pitch, space = 1.6 * self.text.em, 0.8 * self.text.em
        self.number_end = space / 2 + replace(self.text, face="bold").width("0" * len(str(last_number)))
        self.starts, x = [], self.number_end
        for widest in columns.values():
            self.starts.append(x + space)
            x += space + self.text.width(widest.format(crossing))
        self.across = max(1, int((style.width + _GAP) / (x + _GAP)))

    def height(self, rows: int) -> float:
        return (rows + 1) * self.pitch

    def draw(self, puzzles: Sequence[Numbered], rows: int, hint: Callable[[Puzzle], list[str]]) -> Block:
        step, text = (self.style.width + _GAP) / self.across, replace(self.text, leading=self.pitch / self.text.em)
        bold, titles = replace(text, face="bold", colour=ACCENT, align="right"), replace(text, colour=GREY)
        items: list[Item] = []
        for index, (number, puzzle) in enumerate(puzzles):
            across, row = divmod(index, rows)
            x, y = across * step, (row + 1) * self.pitch
            starts = [x + start for start in self.starts]
            if row == 0:
                items += [titles.text(at, text.baseline, title) for at, title in zip(starts, self.columns, strict=True)]
            if row % 2 == 0:
                items.append(rectangle(x, y, step - _GAP, self.pitch, Pen(None, fill=PALE)))
            items.append(bold.text(x + self.number_end, y + text.baseline, str(number)))
            items += [text.text(at, y + text.baseline, cell) for at, cell in zip(starts, hint(puzzle), strict=True)]
        return Block(self.height(rows), items)
