"""The answers at the back: a picture for each fold, and one of the finished shape."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from foldkit.draw.drawing import ACCENT, GREY, Group, Item, line
from foldkit.publish.book.plan import dotted
from foldkit.publish.book.steps import caption_height, most_across, route_pictures
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.plan import Numbered
from foldkit.publish.pages.style import FINE_RULE, Style
from foldkit.shape.sets.examples import route_technique

_LEAST_SHRINK = 0.78
_GAP, _APART = 1, 4  # mm between pictures, and more between answers that share a row


def add_answers(flow: Flow, style: Style, puzzles: Sequence[Numbered]) -> dict[int, int]:
    """Returns the page of each puzzle's answer."""
    flow.add(style.title(style.say("book.answers")))
    words = f"{style.say('book.answers_intro')} {style.say('book.key')}".strip()
    flow.add(style.note.paragraph(words, style.width), 1.5 * style.gap)
    pages: dict[int, int] = {}
    most = most_across(style)
    for answers in _side_by_side(puzzles, most):
        pictures = sum(puzzle.min_folds + 1 for _, puzzle in answers)
        rows = math.ceil(pictures / most)
        across = max(most - 2, math.ceil(pictures / rows))
        pitch = (style.width + _GAP - _APART * (len(answers) - 1)) / across
        side = _picture_side(style, pitch - _GAP, rows)
        height = side + caption_height(style, side)
        whole = _head_height(style) + rows * (height + style.gap) - style.gap
        if whole <= flow.height:
            flow.need(whole)
        for start in range(0, pictures, across):
            head = 0 if start else _head_height(style)
            draw = partial(_draw_row, style, answers, slice(start, start + across), pitch, side, head)
            flow.later(head + height, draw, style.gap, stretches=not start)
            for number, _ in answers:
                pages.setdefault(number, flow.page)
                flow.leaf.numbers.append(number)
    return pages


def _side_by_side(puzzles: Iterable[Numbered], most: int) -> Iterator[list[Numbered]]:
    """Short answers share a row."""
    row: list[Numbered] = []
    for numbered in puzzles:
        if row and sum(puzzle.min_folds + 1 for _, puzzle in (*row, numbered)) > most:
            yield row
            row = []
        row.append(numbered)
    yield row


def _picture_side(style: Style, widest: float, rows: int) -> float:
    """As wide as there is room for, or a little less if a page then holds one more answer of so many rows."""
    rest = _head_height(style) + rows * (caption_height(style, widest) + style.gap)
    answers = math.ceil(style.height / (rest + rows * widest))
    side = (style.height / answers - rest) / rows
    is_roomy = side >= _LEAST_SHRINK * widest and caption_height(style, side) == caption_height(style, widest)
    return side if is_roomy and widest > style.width / 4 else widest


def _head_height(style: Style) -> float:
    return style.display(1.25).pitch + 1.8


def _draw_row(style: Style, answers: Sequence[Numbered], shown: slice, pitch: float, side: float, head: float) -> Block:
    items: list[Item] = []
    x = 0.0
    for numbered in answers:
        puzzle = numbered.puzzle
        pictures = route_pictures(style, puzzle.mat, puzzle.outline, puzzle.steps, side)[shown]
        if head:
            width = style.width if len(answers) == 1 else len(pictures) * pitch - _GAP
            items.append(Group(_heading(style, numbered, width), x, 0))
        for picture in pictures:
            items.append(picture.at(x + (pitch - _GAP - side) / 2, head))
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
    technique = style.say(f"shape.{route_technique(puzzle.mat, puzzle.steps, puzzle.outline)}")
    key = "book.only_route" if puzzle.routes == 1 else "book.routes"
    for routes in (style.say(key, count=puzzle.routes), style.say(f"{key}_briefly", count=puzzle.routes), ""):
        words = dotted(technique, routes)
        if facts.width(words) <= width - start:
            return [*items, facts.text(start, baseline, words)]
    return items
