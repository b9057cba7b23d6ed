"""A day's puzzle as a card that explains itself, and its answer as a strip."""

import datetime
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from foldkit.render.drawing import (
    ACCENT,
    GREY,
    INK,
    POINT,
    TINT,
    WHITE,
    Circle,
    Group,
    Item,
    Path,
    Pen,
    Text,
    centred,
    rectangle,
)
from foldkit.render.mat_figures import MatView, route_window
from foldkit.render.pictures import Picture, fitting_size
from foldkit.render.text.sentences import describe, fold_phrase
from foldkit.render.typeface import text_room
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.notation import crossing_name, move_name
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count

# Spelt out here, as strftime would follow the locale of a program that uses the library.
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_MONTHS = "January February March April May June July August September October November December"

_CREAM, _SAND, _GOLD, _DEEP, _SHAPE = "#faf6ee", "#f5e6c4", "#f2b544", "#07494f", "#6fbfbf"
_SHEET_EDGE, _SHAPE_EDGE = Pen(INK, 0.4, dash=(1.5, 1.3)), Pen(_DEEP, 0.8)

_CARD_WIDTH, _CARD_HEIGHT, _CARD_BAND, _CARD_MARGIN = 120, 150, 26, 10  # 4 to 5, which feeds show uncropped
_MAT_SIDE, _MAT_TOP, _MAT_LABELS = 94, 29, 8
_TASK_TOP, _BADGE = 127, 16
_STRIP_WIDTH, _STRIP_BAND, _STRIP_MARGIN, _STRIP_FOOT = 180, 17, 7, 10
_PANEL_SIDE, _PANEL_CAPTION, _PANEL_GAP, _PANEL_LABELS, _MOST_IN_A_ROW = 48, 9, 4, 8, 5


class Day(NamedTuple):
    title: str  # of the series
    date: datetime.date
    puzzle: Puzzle

    @property
    def date_words(self) -> str:
        date = self.date
        return f"{_WEEKDAYS.split()[date.weekday()]} {date.day} {_MONTHS.split()[date.month - 1]} {date.year}"


def card(day: Day) -> Picture:
    puzzle = day.puzzle
    view = MatView(puzzle.mat, _MAT_SIDE, _MAT_LABELS)
    room = _CARD_WIDTH - _CARD_MARGIN - _CARD_BAND * 0.7
    items = [
        Group(_band(_CARD_WIDTH, _CARD_BAND, ear=14), shared=True),
        *_title(day.title, _CARD_MARGIN, middle=10.5, width=room, largest=24),
        _line(_joined(day.date_words, puzzle.level), _CARD_MARGIN, 20.8, room, 11, TINT),
        Group(_target(view, puzzle.outline, with_sheet=True), _centring(view, _CARD_WIDTH), _MAT_TOP),
        Group(_task(puzzle), _CARD_MARGIN, _TASK_TOP),
    ]
    return Picture(items, _CARD_WIDTH, _CARD_HEIGHT, _joined(day.title, day.date_words), task_words(puzzle), _CREAM)


def answer_strip(day: Day) -> Picture:
    """A panel for each fold and one for the result, in as few rows as leave them readable."""
    puzzle = day.puzzle
    panels = _panels(puzzle)
    rows = math.ceil(len(panels) / _MOST_IN_A_ROW)
    columns, pitch = math.ceil(len(panels) / rows), _PANEL_SIDE + _PANEL_GAP
    scale = min(1.2, (_STRIP_WIDTH - 2 * _STRIP_MARGIN) / (columns * pitch - _PANEL_GAP))
    left, top = (_STRIP_WIDTH - (columns * pitch - _PANEL_GAP) * scale) / 2, _STRIP_BAND + _PANEL_GAP
    row_height = (pitch + _PANEL_CAPTION) * scale
    height = math.ceil(top + rows * row_height + _STRIP_FOOT - _PANEL_GAP)
    heading = f"Answer for {day.date_words}"
    half = _STRIP_WIDTH / 2
    items: list[Item] = [
        Group(_band(_STRIP_WIDTH, _STRIP_BAND, ear=9), shared=True),
        _line(_joined(day.title, puzzle.name), _STRIP_MARGIN, 13.6, 2 * half - 3 * _STRIP_MARGIN, 10, TINT),
        Text(_STRIP_MARGIN, 8.2, heading, 16, "bold", colour=WHITE),
        centred(half, height - _STRIP_FOOT / 2, _legend(puzzle), 10, colour=GREY),
    ]
    for index, panel in enumerate(panels):
        row, column = divmod(index, columns)
        items.append(Group(panel, left + column * pitch * scale, top + row * row_height, scale))
    return Picture(items, _STRIP_WIDTH, height, _joined(day.title, heading), answer_words(puzzle), _CREAM)


def task_words(puzzle: Puzzle) -> str:
    """All that the card shows, so that the puzzle can be solved without it."""
    mat = puzzle.mat
    last = crossing_name((mat.size, mat.size))
    name = f"{puzzle.name}. " if puzzle.name else ""
    return (
        f"{name}A mat of {mat.size} by {mat.size} squares has grid lines lettered from the left and numbered from the "
        f"top, so its corners run from a1 to {last}. A square sheet lies on it, with corners at "
        f"{Paper.lying(mat, mat.flat).corners.replace(' ', ', ')}. Fold the sheet until it fills an outline exactly. "
        f"{describe(mat, 'The outline', puzzle.outline)} Fold all layers, along grid lines or diagonals, "
        f"and keep the paper on the mat. It can be done in {count(puzzle.min_folds, 'fold')}."
    )


def answer_words(puzzle: Puzzle) -> str:
    steps = [
        f"{number}. Fold {fold_phrase(puzzle.mat, paper, fold)}."
        for number, (fold, paper) in enumerate(puzzle.steps, 1)
    ]
    return " ".join([f"An answer in {count(puzzle.min_folds, 'fold')}.", *steps])


def _joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def _line(text: str, x: float, y: float, width: float, largest: float, colour: str) -> Text:
    return Text(x, y, text, fitting_size(text, width, largest), "own", colour=colour)


def _title(text: str, x: float, middle: float, width: float, largest: float) -> list[Text]:
    """One line, or two even ones if that makes the type larger."""
    size, lines = fitting_size(text, width, largest, bold=True), [text]
    spaces = [index for index, character in enumerate(text) if character == " "]
    halves = [(text[:index].strip(), text[index:].strip()) for index in spaces or range(1, len(text))]
    if halves:
        even = min(halves, key=lambda pair: max(text_room(half, 1, bold=True) for half in pair))
        smaller = min(fitting_size(half, width, 0.6 * largest, bold=True) for half in even)
        if smaller > size:
            size, lines = smaller, list(even)
    pitch = 1.15 * size * POINT
    first = middle - pitch * (len(lines) - 1) / 2
    return [
        centred(x, first + row * pitch, words, size, "own-bold", WHITE)._replace(align="left")
        for row, words in enumerate(lines)
    ]


@cache
def _band(width: float, height: float, ear: float) -> list[Item]:
    """The coloured head of a picture, with its corner turned down."""
    band = (0, 0), (width - ear, 0), (width, ear), (width, height), (0, height)
    shadow = (width - ear, 0), (width, ear), (width - 1.08 * ear, 1.14 * ear)
    flap = (width - ear, 0), (width, ear), (width - ear, ear)
    parts = (band, ACCENT), (shadow, _DEEP), (flap, _GOLD)
    return [Path([corners], Pen(None, fill=colour), closed=True) for corners, colour in parts]


def _centring(view: MatView, width: float) -> float:
    """How far to move a mat so that its grid, without the labels, is in the middle."""
    left, right = view.at(view.window.left, 0)[0], view.at(view.window.right, 0)[0]
    return (width - left - right) / 2


def _white_mat(view: MatView) -> Path:
    (left, top), (right, bottom) = view.at(*view.window[:2]), view.at(*view.window[2:])
    return rectangle(left, top, right - left, bottom - top, Pen(None, fill=WHITE))


def _target(view: MatView, outline: Shape, with_sheet: bool) -> list[Item]:
    flat = view.mat.flat
    return [
        _white_mat(view),
        *([view.shape(flat, Pen(None, fill=_SAND))] if with_sheet else []),
        view.shape(outline, Pen(None, fill=_SHAPE)),
        view.grid(),
        *([view.shape(flat, _SHEET_EDGE)] if with_sheet else []),
        view.shape(outline, _SHAPE_EDGE),
    ]


def _task(puzzle: Puzzle) -> list[Item]:
    width = _CARD_WIDTH - 2 * _CARD_MARGIN - _BADGE - 3
    middle = _CARD_WIDTH - 2 * _CARD_MARGIN - _BADGE / 2
    return [
        Text(0, 4.5, "Fold the dashed square into the shape.", 12, "bold"),
        Text(0, 10, "Fold all layers, along grid lines or diagonals,", 9.5, colour=GREY),
        Text(0, 14.5, "until the paper fills the outline exactly.", 9.5, colour=GREY),
        Circle(middle, _BADGE / 2, _BADGE / 2, Pen(None, fill=_GOLD)),
        centred(middle, 6.3, str(puzzle.min_folds), 22, "bold"),
        centred(middle, 11.8, "fold" if puzzle.min_folds == 1 else "folds", 8.5, "bold"),
    ]


def _panels(puzzle: Puzzle) -> list[list[Item]]:
    mat, steps = puzzle.mat, puzzle.steps
    view = MatView(mat, _PANEL_SIDE, _PANEL_LABELS, route_window(mat, steps, puzzle.outline))
    panels = [
        [_white_mat(view), *view.step(fold, paper), *_caption(view, str(number), move_name(mat, paper, fold))]
        for number, (fold, paper) in enumerate(steps, 1)
    ]
    return [*panels, [*_target(view, puzzle.outline, with_sheet=False), *_caption(view, "", "Done")]]


def _caption(view: MatView, number: str, words: str) -> list[Item]:
    radius, y = 2.8, _PANEL_SIDE + 4
    x = view.at(view.window.left, 0)[0] + radius
    items: list[Item] = [Circle(x, y, radius, Pen(None, fill=ACCENT if number else _GOLD))]
    if number:
        items.append(centred(x, y, number, 10, "bold", WHITE))
    else:
        items.append(Path([[(x - 1.3, y + 0.1), (x - 0.4, y + 1.1), (x + 1.3, y - 1)]], Pen(INK, 0.6)))
    return [*items, centred(x + radius + 1.6, y, words, 12, "bold")._replace(align="left")]


def _legend(puzzle: Puzzle) -> str:
    routes = "the only shortest way" if puzzle.routes == 1 else f"one of {puzzle.routes:,} shortest ways"
    return f"The darker part swings over the red crease. This is {routes}."
