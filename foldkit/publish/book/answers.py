"""This module makes the answers, which have a picture for each fold."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from foldkit.draw.drawing import ACCENT, GREY, Group, Item, line
from foldkit.publish.book.route_pictures import caption_height, most_across, route_pictures
from foldkit.publish.pages.layout import Block, Flow, beside
from foldkit.publish.pages.style import FINE_RULE, Numbered, PuzzleStyle, dotted
from foldkit.shape.sets.examples import route_technique

_GAP = 1  # mm between pictures
_ANSWER_GAP = 4  # mm more between answers that share a row
_LEAST_SHRINK = 0.78  # of a picture, to fit one more answer on a page


def add_answers(flow: Flow, style: PuzzleStyle, puzzles: Sequence[Numbered]) -> dict[int, int]:
    """Add the answers, and return the page of each by its puzzle's number."""
    flow.add(style.title(style.say("book.answers")))
    flow.add(style.paragraph(style.note, "book.answers_intro", "book.key"), 1.5 * style.gap)
    pages: dict[int, int] = {}
    most = most_across(style)
    for answers in _side_by_side(puzzles, most):
        pictures = _count_pictures(answers)
        rows = math.ceil(pictures / most)
        across = max(most - 2, math.ceil(pictures / rows))
        pitch = (style.width + _GAP - _ANSWER_GAP * (len(answers) - 1)) / across
        side = _picture_side(style, pitch - _GAP, rows)
        row_height = side + caption_height(style, side)
        whole_height = _heading_height(style) + rows * (row_height + style.gap) - style.gap
        if whole_height <= flow.height:
            flow.need(whole_height)
        for start in range(0, pictures, across):
            heading_height = 0 if start else _heading_height(style)
            shown = slice(start, start + across)
            draw = partial(_draw_row, style, answers, shown, pitch, side, heading_height)
            flow.later(heading_height + row_height, draw, style.gap, stretches=not start)
            for number, _ in answers:
                pages.setdefault(number, flow.page)
                flow.leaf.numbers.append(number)
    return pages


def _count_pictures(answers: Iterable[Numbered]) -> int:
    return sum(puzzle.min_folds + 1 for _, puzzle in answers)


def _side_by_side(puzzles: Iterable[Numbered], most_pictures: int) -> Iterator[list[Numbered]]:
    """Group the answers, so that short ones share a row."""
    row: list[Numbered] = []
    for numbered in puzzles:
        if row and _count_pictures([*row, numbered]) > most_pictures:
            yield row
            row = []
        row.append(numbered)
    yield row


def _picture_side(style: PuzzleStyle, widest: float, rows: int) -> float:
    """Return the widest side, or a little less if a page then holds one more answer of so many rows."""
    caption = caption_height(style, widest)
    all_but_pictures = _heading_height(style) + rows * (caption + style.gap)
    answers = math.ceil(style.height / (all_but_pictures + rows * widest))
    side = (style.height / answers - all_but_pictures) / rows
    is_roomy = side >= _LEAST_SHRINK * widest and caption_height(style, side) == caption
    return side if is_roomy and widest > style.width / 4 else widest


def _heading_height(style: PuzzleStyle) -> float:
    return style.display(1.25).pitch + 1.8


def _draw_row(
    style: PuzzleStyle, answers: Sequence[Numbered], shown: slice, pitch: float, side: float, heading_height: float
) -> Block:
    items: list[Item] = []
    left = 0.0
    for numbered in answers:
        puzzle = numbered.puzzle
        pictures = route_pictures(style, puzzle.mat, puzzle.outline, puzzle.steps, side)[shown]
        if heading_height:
            width = style.width if len(answers) == 1 else len(pictures) * pitch - _GAP
            items.append(Group(_heading(style, numbered, width), left, 0))
        indent = (pitch - _GAP - side) / 2
        items.append(beside(pictures, pitch).at(left + indent, heading_height))
        left += len(pictures) * pitch + _ANSWER_GAP
    return Block(0, items)


def _heading(style: PuzzleStyle, numbered: Numbered, width: float) -> list[Item]:
    """Draw the number and the name, and as much as fits of what there is to say of the route."""
    number, puzzle = numbered
    bold = style.display(1.25, colour=ACCENT)
    baseline = 1 + bold.baseline
    items: list[Item] = [line((0, 0), (width, 0), FINE_RULE), bold.text(0, baseline, str(number))]
    start = bold.width(str(number)) + 0.5 * bold.em
    if puzzle.name:
        name_type = style.body.but(face="own-bold")
        name = name_type.clipped(puzzle.name, width - start)
        items.append(name_type.text(start, baseline, name))
        start += name_type.width(name) + 0.6 * name_type.em

    technique = route_technique(puzzle.mat, puzzle.steps, puzzle.outline)
    key = "book.only_route" if puzzle.routes == 1 else "book.routes"
    in_full = style.say(key, count=puzzle.routes)
    briefly = style.say(f"{key}_briefly", count=puzzle.routes)
    grey = style.note.but(colour=GREY)
    for routes in (in_full, briefly, ""):
        words = dotted(style.say(f"shape.{technique}"), routes)
        if grey.width(words) <= width - start:
            items.append(grey.text(start, baseline, words))
            break
    return items
