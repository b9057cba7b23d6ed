"""A day's puzzle as a card that explains itself, and its answer as a strip."""

import datetime
import math
from functools import cache
from itertools import product
from typing import NamedTuple

from foldkit.draw.drawing import (
    ACCENT,
    GREY,
    INK,
    POINT,
    RED,
    TINT,
    WHITE,
    XY,
    Circle,
    Group,
    Item,
    Path,
    Pen,
    Text,
    centred,
    rectangle,
)
from foldkit.draw.mat_figures import MatView, Pens, label_room, route_window
from foldkit.draw.pictures import Picture, fitting_size
from foldkit.draw.typeface import text_room
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.notation import crossing_name, move_name
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search.routes import move_names
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.sentences import describe, fold_phrase
from foldkit.words import count, listing

# Spelt out here, as strftime would follow the locale of a program that uses the library.
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_MONTHS = "January February March April May June July August September October November December"
_NORTH, _WEST = 1, 8  # the triangles along a square's top and left sides

_CREAM, _SAND, _GOLD, _DEEP = "#faf6ee", "#fbeecb", "#f4bd52", "#07494f"
_SHAPE, _SHAPE_GRID = Pen(None, fill="#2a9d9f"), Pen("#8fd0cf", 0.2)
_CARD_LOOK = Pens(
    grid=Pen("#bdb9ae", 0.2),
    diagonals=Pen("#e2dbca", 0.14),
    border=Pen(GREY, 0.3),
    sheet=Pen("#7a5410", 0.45, dash=(1.5, 1.375)),
    outline=Pen(_DEEP, 0.8),
)
_STRIP_LOOK = Pens(
    grid=Pen("#b9b09b", 0.16),
    border=Pen("#a39e91", 0.25),
    outline=Pen(_DEEP, 0.6),
    paper=Pen(INK, 0.42),
    landing=Pen(INK, 0.42, dash=(0.01, 0.9)),
    crease=Pen(RED, 0.7, dash=(1.7, 1.4)),
    arrow=Pen(INK, 0.5),
    dot=0.95,
    paper_fill=_SAND,
    flap_fill=_GOLD,
)

# A card is 4 to 5, the tallest that feeds show uncropped.
_CARD_WIDTH, _CARD_HEIGHT, _CARD_MARGIN = 120, 150, 14
_CARD_BAND, _CARD_EAR = 24, 13
_GRID_TOP, _GRID_SIDE, _LABEL_SIZE = 32.5, _CARD_WIDTH - 2 * _CARD_MARGIN, 8.5
_TASK_TOP, _BADGE = 128.7, 17

_STRIP_WIDTH, _STRIP_MARGIN, _STRIP_FOOT = 180, 6, 10
_STRIP_BAND, _STRIP_EAR = 18, 10
_PANEL_SIDE, _PANEL_CAPTION, _PANEL_GAP = 48, 9, 3
_MOST_IN_A_ROW, _LARGEST_SCALE = 5, 1.2


class Day(NamedTuple):
    title: str  # of the series
    date: datetime.date
    puzzle: Puzzle

    @property
    def date_words(self) -> str:
        date = self.date
        return f"{_WEEKDAYS.split()[date.weekday()]} {date.day} {_MONTHS.split()[date.month - 1]} {date.year}"


def card(day: Day) -> Picture:
    puzzle, view = day.puzzle, _card_view(day.puzzle.mat)
    room = _CARD_WIDTH - _CARD_MARGIN - _CARD_EAR - 3
    items: list[Item] = [
        Group(_card_backdrop(puzzle.mat), shared=True),
        *_fitted(day.title, (_CARD_MARGIN, 9.3), width=room, largest=23, colour=WHITE),
        _subtitle(_joined(day.date_words, puzzle.level), (_CARD_MARGIN, 19.6), width=_GRID_SIDE),
        _on_card(view, _outline(view, puzzle.outline)),
        Group(_task(puzzle), _CARD_MARGIN, _TASK_TOP),
    ]
    return Picture(items, _CARD_WIDTH, _CARD_HEIGHT, _joined(day.title, day.date_words), task_words(puzzle), _CREAM)


def answer_strip(day: Day) -> Picture:
    """A panel for each fold and one for the result, in as few rows as leave them readable."""
    puzzle, panels = day.puzzle, _panels(day.puzzle)
    rows = math.ceil(len(panels) / _MOST_IN_A_ROW)
    columns, pitch = math.ceil(len(panels) / rows), _PANEL_SIDE + _PANEL_GAP
    row_width = columns * pitch - _PANEL_GAP
    scale = min(_LARGEST_SCALE, (_STRIP_WIDTH - 2 * _STRIP_MARGIN) / row_width)
    left, top = (_STRIP_WIDTH - row_width * scale) / 2, _STRIP_BAND + 4
    row_height = (pitch + _PANEL_CAPTION) * scale
    height = math.ceil(top + rows * row_height - _PANEL_GAP + _STRIP_FOOT)
    heading, indent = f"Answer for {day.date_words}", _STRIP_MARGIN + 3
    items: list[Item] = [
        Group(_band(_STRIP_WIDTH, _STRIP_BAND, _STRIP_EAR), shared=True),
        Text(indent, 8.6, heading, 16, "bold", colour=WHITE),
        _subtitle(_joined(day.title, puzzle.name), (indent, 14.4), width=_STRIP_WIDTH - 2 * indent),
        centred(_STRIP_WIDTH / 2, height - _STRIP_FOOT / 2 - 0.5, _legend(puzzle), 10, colour=GREY),
    ]
    for index, panel in enumerate(panels):
        row, column = divmod(index, columns)
        items.append(Group(panel, left + column * pitch * scale, top + row * row_height, scale))
    return Picture(items, _STRIP_WIDTH, height, _joined(day.title, heading), answer_words(puzzle), _CREAM)


def manifest_entry(day: Day, format: str, url: str | None) -> dict[str, object]:
    puzzle = day.puzzle
    entry = {
        "date": day.date.isoformat(),
        "id": puzzle.id,
        "title": day.title,
        "name": puzzle.name,
        "level": puzzle.level,
        "min_folds": puzzle.min_folds,
        "picture": f"{day.date}.{format}",
        "alt": task_words(puzzle),
        "answer": f"{day.date}-answer.{format}",
        "answer_alt": answer_words(puzzle),
        "solution": move_names(puzzle.mat, puzzle.steps),
        "link": url and f"{url}#{puzzle.id}",
    }
    return {key: value for key, value in entry.items() if value is not None}


def task_words(puzzle: Puzzle) -> str:
    """All that the card shows, so that the puzzle can be solved without it."""
    mat = puzzle.mat
    last = crossing_name((mat.size, mat.size))
    name = f"{puzzle.name}. " if puzzle.name else ""
    return (
        f"{name}A mat of {mat.size} by {mat.size} squares has grid lines lettered from the left and numbered from the "
        f"top, so its corners run from a1 to {last}. A square sheet lies on it, with corners at "
        f"{listing(Paper.lying(mat, mat.flat).corners.split())}. Fold the sheet until it fills an outline exactly. "
        f"{describe(mat, 'The outline', puzzle.outline)} Fold all layers, along grid lines or diagonals, "
        f"and keep the paper on the mat. The shortest way takes {count(puzzle.min_folds, 'fold')}."
    )


def answer_words(puzzle: Puzzle) -> str:
    steps = [
        f"{number}. Fold {fold_phrase(puzzle.mat, paper, fold)}."
        for number, (fold, paper) in enumerate(puzzle.steps, 1)
    ]
    return " ".join([f"An answer in {count(puzzle.min_folds, 'fold')}.", *steps])


def _joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def _subtitle(text: str, start: XY, width: float) -> Text:
    return Text(*start, text, fitting_size(text, width, largest=11), "own", colour=TINT)


def _fitted(text: str, start: XY, width: float, largest: float, colour: str) -> list[Text]:
    """A user's text in bold, level with the point: one line, or two even ones if that makes the type larger."""
    x, middle = start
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
        centred(x, first + row * pitch, words, size, "own-bold", colour)._replace(align="left")
        for row, words in enumerate(lines)
    ]


@cache
def _band(width: float, height: float, ear: float) -> list[Item]:
    """The coloured head of a picture, with its corner turned down."""
    seam = 0.08  # the flap overlaps the band's edge, or a dark line would show between them
    band = (0, 0), (width - ear, 0), (width, ear), (width, height), (0, height)
    shadow = (width - ear, 0.04 * ear), (width - 0.04 * ear, ear), (width - 1.08 * ear, 1.12 * ear)
    flap = (
        (width - ear - seam, 0),
        (width - ear + seam, 0),
        (width, ear - seam),
        (width, ear),
        (width - ear - seam, ear),
    )
    parts = (band, ACCENT), (shadow, _DEEP), (flap, _GOLD)
    return [Path([corners], Pen(None, fill=colour), closed=True) for corners, colour in parts]


def _white_mat(view: MatView) -> Path:
    (left, top), (right, bottom) = view.at(*view.window[:2]), view.at(*view.window[2:])
    return rectangle(left, top, right - left, bottom - top, Pen(None, fill=WHITE))


def _outline(view: MatView, shape: Shape) -> list[Item]:
    """The shape in solid colour, with pale grid lines on it so that its squares can be counted."""
    mat, (left, top, right, bottom) = view.mat, view.mat.box(shape)
    lines = []
    for x, y in product(range(left, right), range(top, bottom)):
        if shape & mat.square(x, y, _NORTH):
            lines.append((view.at(x, y), view.at(x + 1, y)))
        if shape & mat.square(x, y, _WEST):
            lines.append((view.at(x, y), view.at(x, y + 1)))
    return [view.shape(shape, _SHAPE), Path(lines, _SHAPE_GRID), view.shape(shape, view.pens.outline)]


def _card_view(mat: Mat) -> MatView:
    return MatView(mat, _GRID_SIDE + label_room(_LABEL_SIZE), _LABEL_SIZE, pens=_CARD_LOOK)


def _on_card(view: MatView, figure: list[Item]) -> Group:
    return Group(figure, _CARD_MARGIN - view.margin, _GRID_TOP - view.margin)


@cache
def _card_backdrop(mat: Mat) -> list[Item]:
    view = _card_view(mat)
    sheet = view.shape(mat.flat, Pen(None, fill=_SAND))
    return [
        *_band(_CARD_WIDTH, _CARD_BAND, _CARD_EAR),
        _on_card(view, [_white_mat(view), sheet, view.grid(diagonals=True), view.flat_sheet()]),
    ]


def _task(puzzle: Puzzle) -> list[Item]:
    heading, middle = puzzle.name or "Fold the square into the shape", _GRID_SIDE - _BADGE / 2
    return [
        *_fitted(heading, (0, 3.3), width=_GRID_SIDE - _BADGE - 2, largest=13, colour=INK),
        Text(0, 10.6, "Make the dashed square fill the outline exactly.", 8.7, colour=GREY),
        Text(0, 14.9, "Fold all layers, along grid lines or diagonals.", 8.7, colour=GREY),
        Circle(middle, _BADGE / 2, _BADGE / 2, Pen(None, fill=_GOLD)),
        centred(middle, 3.1, "in", 8, "bold"),
        centred(middle, 8.2, str(puzzle.min_folds), 21, "bold"),
        centred(middle, 13.2, "fold" if puzzle.min_folds == 1 else "folds", 8, "bold"),
    ]


def _panels(puzzle: Puzzle) -> list[list[Item]]:
    mat, steps = puzzle.mat, puzzle.steps
    view = MatView(mat, _PANEL_SIDE, _LABEL_SIZE, route_window(mat, steps, puzzle.outline), pens=_STRIP_LOOK)
    ground = _white_mat(view)
    panels = [
        [ground, *view.step(fold, paper), *_caption(view, number, move_name(mat, paper, fold))]
        for number, (fold, paper) in enumerate(steps, 1)
    ]
    return [*panels, [ground, view.grid(), *_outline(view, puzzle.outline), *_caption(view, None, "Done")]]


def _caption(view: MatView, number: int | None, words: str) -> list[Item]:
    """The words after the step's number, or after a tick."""
    radius, y = 2.8, _PANEL_SIDE + 4
    x = view.margin + radius
    items: list[Item] = [Circle(x, y, radius, Pen(None, fill=ACCENT if number else _GOLD))]
    if number:
        items.append(centred(x, y, str(number), 10, "bold", WHITE))
    else:
        items.append(Path([[(x - 1.3, y + 0.1), (x - 0.4, y + 1.1), (x + 1.3, y - 1)]], Pen(INK, 0.6)))
    return [*items, centred(x + radius + 1.6, y, words, 12, "bold")._replace(align="left")]


def _legend(puzzle: Puzzle) -> str:
    routes = "the only shortest way" if puzzle.routes == 1 else f"one of {puzzle.routes:,} shortest ways"
    return f"The darker part swings over the dashed crease. This is {routes}."
