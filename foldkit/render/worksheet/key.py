"""The teacher's key: for each version, every shortest route to each outline."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from foldkit.render.book.flow import Flow
from foldkit.render.book.plan import Numbered
from foldkit.render.book.style import Style
from foldkit.render.drawing import ACCENT, GREY, Group, Item
from foldkit.render.mat_figures import SMALL_PRINT, MatView, label_room, smallest_cell
from foldkit.render.pdf.layout import Block, beside, stack
from foldkit.render.worksheet.patterns import MOST_ROUTES, route_lines
from foldkit.shape.geometry.notation import crossing_name
from foldkit.words import count

_HOW = (
    "Each line below is a right answer, and there are no others with so few folds. Folds in [brackets] may come in "
    "any order, and “or” gives a choice. A diagonal may be named by any crossing on it, so lower-left {} is also "
    "lower-left {}, and upper-left {} is also upper-left {}."
)
_GAP = 4  # mm


def add_key(flow: Flow, style: Style, versions: dict[str, Sequence[Numbered]]) -> None:
    flow.add(style.title("Key"))
    mat = next(iter(versions.values()))[0].puzzle.mat
    left, top, _, bottom = mat.box(mat.flat)
    crossings = map(crossing_name, [(left, top), (left + 1, top + 1), (left, bottom), (left + 1, bottom - 1)])
    flow.add(style.note.paragraph(_HOW.format(*crossings), style.width), style.gap)
    side = mat.size * smallest_cell(style.tiny.size) + label_room(style.tiny.size)
    view = MatView(mat, side, style.tiny.size, look=SMALL_PRINT)
    for letter, puzzles in versions.items():
        heading = [style.heading(f"Version {letter}")] if letter else []
        blocks = [*heading, *_rows(style, view, puzzles)]
        whole = stack(blocks, style.gap / 2).height
        flow.need(whole if letter and whole <= flow.height else stack(blocks[:2], style.gap / 2).height)
        for block in blocks:
            flow.add(block, style.gap / 2)


def _rows(style: Style, view: MatView, puzzles: Sequence[Numbered]) -> Iterator[Block]:
    """Two short entries side by side; a long one has the whole width, and may go on to another page."""
    half = (style.width - _GAP) / 2
    waiting: list[Block] = []
    for numbered in puzzles:
        lines = route_lines(numbered.puzzle)
        has_room = half - view.side - _GAP / 2 > style.note.width("• [upper-right m13, upper-right m13],")
        entry = list(_entry(style, view, numbered, lines, half)) if has_room else []
        if len(entry) == 1:
            waiting.append(entry[0])
        if waiting and (len(waiting) == 2 or len(entry) != 1):
            yield stack([style.rule(), beside(waiting, half + _GAP)], 1)
            waiting = []
        if len(entry) != 1:
            first, *rest = _entry(style, view, numbered, lines, style.width)
            yield stack([style.rule(), first], 1)
            yield from rest
    if waiting:
        yield stack([style.rule(), waiting[0]], 1)


def _entry(style: Style, view: MatView, numbered: Numbered, lines: Sequence[str], width: float) -> Iterator[Block]:
    """The outline with as many lines as fit beside it, then each of the others."""
    number, puzzle = numbered
    left = view.side + _GAP / 2
    bold, facts = replace(style.display(1.1), colour=ACCENT), replace(style.note, colour=GREY)
    routes = count(puzzle.routes, "route")
    if puzzle.routes > MOST_ROUTES:
        routes = f"the first {MOST_ROUTES:,} of {routes}"
    start = bold.width(str(number)) + 0.6 * bold.em
    title: list[Item] = [
        bold.text(0, bold.baseline, str(number)),
        facts.text(start, bold.baseline, f"{count(puzzle.min_folds, 'fold')} · {routes}"),
    ]
    blocks = [Block(bold.pitch + 0.5, title), *(_line(style, text, width - left) for text in lines)]
    beside_it, height = 0, 0.0
    while beside_it < len(blocks) and (beside_it < 2 or height + blocks[beside_it].height <= 1.25 * view.side):
        height += blocks[beside_it].height
        beside_it += 1
    figure = Group(view.outline(puzzle.outline))
    yield Block(max(view.side, height), [figure, stack(blocks[:beside_it]).at(left, 0)])
    for block in blocks[beside_it:]:
        yield Block(block.height - style.gap / 2, [block.at(left, -style.gap / 2)])


def _line(style: Style, text: str, width: float) -> Block:
    """With a bullet, and broken only between folds; if it can be, outside brackets."""
    hang, rows = 0.9 * style.note.em, [""]
    pieces = re.split(r"(?<=,) (?![^\[]*\])| (?=or )", text)
    if max(map(style.note.width, pieces)) > width - hang:
        pieces = re.split("(?<=,) | (?=or )", text)
    for piece in pieces:
        if rows[-1] and style.note.width(f"{rows[-1]} {piece}") > width - hang:
            rows.append(piece)
        else:
            rows[-1] = f"{rows[-1]} {piece}".strip()
    bullet = replace(style.note, colour=ACCENT).lines(["•"], hang)
    return beside([bullet, style.note.lines(rows, width - hang)], hang)
