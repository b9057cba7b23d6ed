"""Routes as rows of pictures, and the answers at the back."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, Group, Item, line
from foldkit.publish.pages.figures import KEY, most_across, route_pictures
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.plan import Numbered
from foldkit.publish.pages.style import FINE_RULE, Style
from foldkit.shape.sets.examples import route_technique

_LEAST_SHRINK = 0.8
_GAP, _APART = 1.5, 4  # mm between pictures, and more between answers that share a row


class _Strip(NamedTuple):
    """Answers side by side, each with the pictures in a range; or a later row of one long answer."""

    answers: Sequence[tuple[Numbered, range]]
    across: int


def _rows(puzzles: Iterable[Numbered], most: int) -> Iterator[_Strip]:
    """Full rows. Short answers share one, and the matched outline is shown where it fills a gap."""
    waiting: list[Numbered] = []
    for numbered in puzzles:
        folds = numbered.puzzle.min_folds
        if waiting and sum(map(_places, waiting)) + _places(numbered) > most:
            yield _shared_row(waiting, most)
            waiting = []
        if folds <= most:
            waiting.append(numbered)
            continue
        across = max(most - 1, 2, math.ceil(folds / math.ceil(folds / most)))
        for start in range(0, folds, across):
            yield _Strip([(numbered, range(start, min(start + across, folds + 1)))], across)
    if waiting:
        yield _shared_row(waiting, most)


def _places(numbered: Numbered) -> int:
    return max(2, numbered.puzzle.min_folds)  # a heading needs the width of two pictures


def _shared_row(puzzles: Sequence[Numbered], most: int) -> _Strip:
    with_outlines = sum(puzzle.min_folds + 1 for _, puzzle in puzzles) <= most
    answers = [(each, range(each.puzzle.min_folds + 1 if with_outlines else _places(each))) for each in puzzles]
    return _Strip(answers, max(most - 1, sum(len(pictures) for _, pictures in answers)))


def add_answers(flow: Flow, style: Style, puzzles: Sequence[Numbered]) -> dict[int, int]:
    """Returns the page of each puzzle's answer."""
    flow.add(style.title("Answers"))
    words = f"Each answer is a shortest route, and where there are others they are just as good. {KEY}"
    flow.add(style.note.paragraph(words, style.width), 1.5 * style.gap)
    pages: dict[int, int] = {}
    for row in _rows(puzzles, most_across(style)):
        numbered, pictures = row.answers[0]
        rows = math.ceil(numbered.puzzle.min_folds / row.across)
        pitch = (style.width + _GAP - _APART * (len(row.answers) - 1)) / row.across
        side = _picture_side(style, pitch, rows)
        height, head = side + style.note.pitch, _head_height(style) if pictures.start == 0 else 0
        whole = head + rows * (height + style.gap) - style.gap
        if head and whole <= flow.height and flow.room < flow.height / 2:  # rather break it than waste half a page
            flow.need(whole)
        flow.later(head + height, partial(_draw_row, style, row, pitch, side, head), style.gap, stretches=head > 0)
        for (number, _), _ in row.answers:
            pages.setdefault(number, flow.page)
            flow.leaf.numbers.append(number)
    return pages


def _picture_side(style: Style, pitch: float, rows: int) -> float:
    """As wide as there is room for, or a little less if a page then holds two answers of so many rows."""
    side = pitch - _GAP
    for_two = (style.height / 2 - _head_height(style)) / rows - style.gap - style.note.pitch
    return for_two if _LEAST_SHRINK * side <= for_two < side else side


def _head_height(style: Style) -> float:
    return style.display(1.25).pitch + 1.8


def _draw_row(style: Style, row: _Strip, pitch: float, side: float, head: float) -> Block:
    items: list[Item] = []
    x = 0.0
    for numbered, shown in row.answers:
        puzzle = numbered.puzzle
        if head:
            width = style.width if len(row.answers) == 1 else len(shown) * pitch - _GAP
            items.append(Group(_heading(style, numbered, width), x, 0))
        pictures = route_pictures(style, puzzle.mat, puzzle.outline, puzzle.steps, side)
        for index in shown:
            items.append(pictures[index].at(x + (pitch - _GAP - side) / 2, head))
            x += pitch
        x += _APART
    return Block(0, items)


def _heading(style: Style, numbered: Numbered, width: float) -> list[Item]:
    """The number and the name, and as much as fits of what there is to say of the route."""
    number, puzzle = numbered
    bold = replace(style.display(1.25), colour=ACCENT)
    name, facts = replace(style.body, face="own-bold"), replace(style.note, colour=GREY)
    baseline, start = 1 + bold.baseline, bold.width(str(number)) + 0.5 * bold.em
    items: list[Item] = [line((0, 0), (width, 0), FINE_RULE), bold.text(0, baseline, str(number))]
    if puzzle.name:
        shown = name.clipped(puzzle.name, width - start)
        items.append(name.text(start, baseline, shown))
        start += name.width(shown) + 0.6 * name.em
    technique = route_technique(puzzle.mat, puzzle.steps, puzzle.outline)
    which, noun = ("the only", "route") if puzzle.routes == 1 else (f"one of {puzzle.routes:,}", "routes")
    for words in (f"{technique} · {which} shortest {noun}", f"{technique} · {which} {noun}", technique):
        if facts.width(words) <= width - start:
            return [*items, facts.text(start, baseline, words)]
    return items
