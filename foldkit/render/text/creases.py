"""Fold & Reveal as text: cards, opened sheets and verdicts."""

import math
import textwrap
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from foldkit.lengths import length_name
from foldkit.render.text import WIDTH, table
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE, Segment, coordinates
from foldkit.reveal.marks import MARKS, segment_name
from foldkit.reveal.referee import Target, Verdict
from foldkit.reveal.rules import LINES_A_CARD, tolerance
from foldkit.words import count

_LABEL = 3  # columns beside the square
_CROSSINGS = {frozenset("|-"): "+", frozenset("/\\"): "X"}


def sheet_text(creases: Iterable[Segment], rows_a_tick: int = 4) -> str:
    """The flat square with its marks. A character is about twice as tall as it is wide."""
    height, width = SIDE * rows_a_tick, 2 * SIDE * rows_a_tick
    grid = [[" "] * (width + 1) for _ in range(height + 1)]
    for crease in creases:
        for (column, row), stroke in dict(_strokes(crease, rows_a_tick)).items():
            grid[row][column] = _CROSSINGS.get(frozenset((grid[row][column], stroke)), stroke)
    for cells in grid:
        cells[0] = cells[-1] = "|"
    grid[0], grid[-1] = ["-"] * (width + 1), ["-"] * (width + 1)
    page = [[" "] * _LABEL + row + [" "] * _LABEL for row in [[" "] * (width + 1), *grid, [" "] * (width + 1)]]
    for name, (x, y, _) in MARKS.items():
        column, row_number = _LABEL + 2 * x * rows_a_tick, 1 + y * rows_a_tick
        page[row_number][column] = "+"
        row_number += {"T": -1, "B": 1}.get(name[0], 0)
        column += {"L": -3, "R": 2}.get(name[0], -(x == SIDE))
        page[row_number][column : column + 2] = name
    return "\n".join("".join(row).rstrip() for row in page)


def _strokes(crease: Segment, scale: int) -> Iterator[tuple[tuple[int, int], str]]:
    """A character for each row that a steep crease crosses, or for each column of a shallow one."""
    (x0, y0), (x1, y1) = ((2 * scale * x, scale * y) for x, y in map(coordinates, (crease.start, crease.end)))
    if 2 * abs(y1 - y0) >= x1 - x0:
        for row in range(math.ceil(min(y0, y1)), math.floor(max(y0, y1)) + 1):
            yield (round(x0 + (x1 - x0) * (row - y0) / (y1 - y0)), row), "|" if x0 == x1 else "\\" if y1 > y0 else "/"
    else:
        for column in range(math.ceil(x0), math.floor(x1) + 1):
            y = y0 + (y1 - y0) * (column - x0) / (x1 - x0)
            row, third = divmod(math.floor((2 * y + 1) * 3 / 2), 3)
            yield (column, row), "'-."[third]


def card_text(card: Card, par: int) -> str:
    drawing = sheet_text((line.segment for line in card.lines), rows_a_tick=3).split("\n")
    indent = max(map(len, drawing)) + 3
    beside = ["", "  ".join(map(str, card.lines)), f"Par {par}", "", *textwrap.wrap(card.description, WIDTH - indent)]
    rows = (f"{left:<{indent}}{right}".rstrip() for left, right in zip_longest(drawing, beside, fillvalue=""))
    return "\n".join([card.name, *rows])


def verdict_text(verdict: Verdict) -> str:
    rows = [[str(target.line), "hit" if target.hit else "missed", _why(target, verdict)] for target in verdict.targets]
    lines = [table(rows, left=[0, 1, 2])]
    lines += [f"extra crease (-1): {verdict.chain_name(chain)}" for chain in verdict.extras]
    lines += [f"partial crease (free): {verdict.chain_name(chain)}" for chain in verdict.partials]
    sums = f"{count(verdict.hits, 'hit')}, {count(len(verdict.extras), 'extra crease')}"
    within = f"within {length_name(tolerance(verdict.side_mm))} is in"
    return "\n".join([*lines, f"Score: {verdict.score} of {LINES_A_CARD} ({sums}; {within})"])


def _why(target: Target, verdict: Verdict) -> str:
    if target.crease is None:
        return "no crease is left for it"
    off, mark = max(zip(target.off_mm, target.line, strict=True))
    crease = segment_name(target.crease, verdict.side_mm)
    if target.hit:
        return f"{length_name(off)} off at {mark} ({crease})" if off else "exactly"
    return f"by {length_name(off)} at {mark} (the nearest crease is {crease})"
