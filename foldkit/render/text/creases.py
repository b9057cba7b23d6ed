"""Fold & Reveal as text: cards, opened sheets and verdicts."""

import math
import textwrap
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from foldkit.lengths import length_name
from foldkit.render.text import WIDTH, table
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE, Segment, coordinates
from foldkit.reveal.marks import MARKS
from foldkit.reveal.readings import chain_in_words
from foldkit.reveal.referee import Chain, Target, Verdict
from foldkit.reveal.rules import ACTIONS, LINES_A_CARD
from foldkit.words import count

_LABEL = 3  # columns beside the square
_CROSSINGS = {frozenset("|-"): "+", frozenset("/\\"): "X"}


def sheet_text(creases: Iterable[Segment], rows_a_tick: int = 4) -> str:
    """The flat square with its marks. A character is about twice as tall as it is wide."""
    height, width = SIDE * rows_a_tick, 2 * SIDE * rows_a_tick
    grid = [[" "] * (width + 1) for _ in range(height + 1)]
    for crease in creases:
        for (column, row), stroke in dict(strokes(crease, rows_a_tick)).items():
            old = grid[row][column]
            grid[row][column] = "*" if old in "+X*" else _CROSSINGS.get(frozenset((old, stroke)), stroke)
    for cells in grid:
        cells[0] = cells[-1] = "|"
    grid[0], grid[-1] = ["-"] * (width + 1), ["-"] * (width + 1)
    page = [[" "] * _LABEL + row + [" "] * _LABEL for row in [[" "] * (width + 1), *grid, [" "] * (width + 1)]]
    for name, (x, y, _) in MARKS.items():
        column, row_number = _LABEL + 2 * x * rows_a_tick, 1 + y * rows_a_tick
        page[row_number][column] = "+"
        row_number += {"T": -1, "B": 1}.get(name[0], 0)
        column += {"L": -3, "R": 2}.get(name[0], -1 if x == SIDE else 0)
        page[row_number][column : column + 2] = name
    return "\n".join("".join(row).rstrip() for row in page)


def strokes(crease: Segment, scale: int) -> Iterator[tuple[tuple[int, int], str]]:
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


def card_text(card: Card, proved: bool = False) -> str:
    """A card that is `proved` and has no par is too hard."""
    drawing = sheet_text((line.segment for line in card.lines), rows_a_tick=3).split("\n")
    indent, names = max(map(len, drawing)) + 3, [str(line) for line in card.lines]
    beside = ["", *("  ".join(names[n : n + LINES_A_CARD]) for n in range(0, len(names), LINES_A_CARD))]
    if card.par is not None:
        beside.append(f"Par {card.par}")
    elif proved:
        beside.append(f"It cannot be done in {ACTIONS} actions.")
    beside += ["", *(row for part in card.description.split("\n") for row in textwrap.wrap(part, WIDTH - indent))]
    rows = (f"{left:<{indent}}{right}".rstrip() for left, right in zip_longest(drawing, beside, fillvalue=""))
    return "\n".join([card.name, *rows])


def _chain_text(chain: Chain, verdict: Verdict) -> str:
    return chain_in_words(chain, verdict.creases, verdict.side_mm)


def verdict_text(verdict: Verdict) -> str:
    rows = [[str(target.line), "hit" if target.hit else "missed", _why(target, verdict)] for target in verdict.targets]
    lines = [table(rows, left=[0, 1, 2])]
    lines += [f"extra crease (-1): {_chain_text(chain, verdict)}" for chain in verdict.extras]
    lines += [f"partial crease (free): {_chain_text(chain, verdict)}" for chain in verdict.partials]
    sums = f"{count(verdict.hits, 'hit')}, {count(len(verdict.extras), 'extra crease')}"
    within = f"within {length_name(verdict.tolerance_mm)} is in"
    return "\n".join([*lines, f"Score: {verdict.score} of {len(verdict.targets)} ({sums}; {within})"])


def _why(target: Target, verdict: Verdict) -> str:
    if target.crease is None:
        return "no crease is left for it"
    off, mark = max(zip(target.off_mm, target.line, strict=True))
    crease = _chain_text((target.crease,), verdict)
    if target.hit:
        return f"{length_name(off)} off at {mark} ({crease})" if off else "exactly"
    return f"by {length_name(off)} at {mark} (the nearest crease is {crease})"
