"""A puzzle and its answer as plain pictures: with captions, or bare for an editor to put on a page."""

import math
from collections.abc import Iterator

from foldkit.draw.drawing import ACCENT, POINT, WHITE, Group, Item, Path, Pen, Text, rectangle
from foldkit.draw.mat_figures import PRINT, SMALL_PRINT, MatView, route_window
from foldkit.draw.pictures import Picture, captioned, plain_view
from foldkit.draw.theme import Theme
from foldkit.shape.geometry.notation import crossing_name
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import Wording

_LABEL_SIZE = 7  # points; the least that a magazine's printer takes
_LARGEST_FIGURE = 70  # mm; a larger one is this enlarged, type and lines too
_SMALL_FIGURE = 50  # mm; it has finer lines
_PANEL_WIDTH, _PANEL_GAP, _MOST_IN_A_ROW = 29, 1, 5  # mm at the least, in an answer
_DIAGONAL_CELL = 4.5  # mm; in smaller squares the diagonals are a blur


def joined(*parts: str | None, by: str = " · ") -> str:
    return by.join(filter(None, parts))


def task_words(puzzle: Puzzle, wording: Wording) -> str:
    """All that a card shows, so that the puzzle can be solved without it."""
    mat, name = puzzle.mat, wording.puzzle_name(puzzle)
    sheet = wording.listing(Paper.lying(mat, mat.flat).corners.split())
    return joined(
        name and f"{name}.",
        wording.say("pictures.alt_mat", size=mat.size, last=crossing_name((mat.size, mat.size)), corners=sheet),
        wording.outline(mat, puzzle.outline),
        wording.say("pictures.alt_rules", count=puzzle.min_folds),
        by=" ",
    )


def answer_words(puzzle: Puzzle, wording: Wording) -> str:
    steps = (f"{n}. {wording.fold(puzzle.mat, paper, fold)}" for n, (fold, paper) in enumerate(puzzle.steps, 1))
    return joined(wording.say("pictures.alt_answer", count=puzzle.min_folds), *steps, by=" ")


def outline_picture(puzzle: Puzzle, wording: Wording, theme: Theme) -> Picture:
    figure, words = plain_view(puzzle.mat).outline(puzzle.outline), wording.outline(puzzle.mat, puzzle.outline)
    return captioned(figure, _facts(puzzle, wording), words, theme.typeface)


def step_pictures(puzzle: Puzzle, wording: Wording, theme: Theme, bare_width: float | None) -> Iterator[Picture]:
    mat = puzzle.mat
    for number, (fold, paper) in enumerate(puzzle.steps, 1):
        caption, words = f"{number}. {wording.move(mat, paper, fold)}", wording.fold(mat, paper, fold)
        if bare_width:
            view = MatView(mat, min(bare_width, _LARGEST_FIGURE), _LABEL_SIZE, pens=SMALL_PRINT)
            yield _bare([white_mat(view), *view.step(fold, paper)], view.side, view.side, bare_width, caption, words)
        else:
            yield captioned(plain_view(mat).step(fold, paper), caption, words, theme.typeface)


def bare_puzzle(puzzle: Puzzle, wording: Wording, width: float) -> Picture:
    pens = PRINT if width > _SMALL_FIGURE else SMALL_PRINT
    view = MatView(puzzle.mat, min(width, _LARGEST_FIGURE), _LABEL_SIZE, pens=pens)
    items = [white_mat(view), *view.outline(puzzle.outline, diagonals=view.cell >= _DIAGONAL_CELL)]
    return _bare(items, view.side, view.side, width, _facts(puzzle, wording), task_words(puzzle, wording))


def bare_answer(puzzle: Puzzle, wording: Wording, width: float) -> Picture:
    """A numbered panel for each fold, and one for the result."""
    steps = puzzle.steps
    rows = math.ceil((len(steps) + 1) / max(2, min(int(width / _PANEL_WIDTH), _MOST_IN_A_ROW)))
    columns = math.ceil((len(steps) + 1) / rows)
    pitch = min((width + _PANEL_GAP) / columns, 2 * _PANEL_WIDTH)
    window = route_window(puzzle.mat, steps, puzzle.outline)
    view = MatView(puzzle.mat, pitch - _PANEL_GAP, _LABEL_SIZE, window, pens=SMALL_PRINT)
    if view.crowded:  # too small to label
        view = MatView(puzzle.mat, view.side - 2 * _PANEL_GAP, 0, window, pens=SMALL_PRINT)
    inset = (pitch - _PANEL_GAP - view.side) / 2
    figures = [view.step(fold, paper) for fold, paper in steps] + [view.outline(puzzle.outline, with_sheet=False)]
    size, items = _LABEL_SIZE + 2, list[Item]()
    drop = pitch + 1.3 * size * POINT
    x, y = view.at((window.left + window.right) / 2, 0)[0], view.side + inset + 0.75 * size * POINT
    for index, figure in enumerate(figures):
        row, column = divmod(index, columns)
        number = Text(x, y, str(index + 1), size, "bold", "centre", ACCENT)
        mark = number if index < len(steps) else tick(x, y - 1, ACCENT)
        items.append(Group([white_mat(view), *figure, mark], inset + column * pitch, inset + row * drop))
    title, words = wording.say("pictures.alt_answer", count=len(steps)), answer_words(puzzle, wording)
    return _bare(items, columns * pitch - _PANEL_GAP, rows * drop - _PANEL_GAP, width, title, words)


def white_mat(view: MatView) -> Path:
    (left, top), (right, bottom) = view.at(*view.window[:2]), view.at(*view.window[2:])
    return rectangle(left, top, right - left, bottom - top, Pen(None, fill=WHITE))


def tick(x: float, y: float, colour: str) -> Path:
    return Path([[(x - 1.3, y + 0.1), (x - 0.4, y + 1.1), (x + 1.3, y - 1)]], Pen(colour, 0.6))


def _facts(puzzle: Puzzle, wording: Wording) -> str:
    folds = wording.say("shape.folds", count=puzzle.min_folds)
    return joined(wording.puzzle_name(puzzle), puzzle.level and wording.level(puzzle.level), folds)


def _bare(items: list[Item], across: float, down: float, width: float, title: str, description: str) -> Picture:
    """With no ground, so that the page shows round it."""
    scale = width / across
    return Picture([Group(items, scale=scale)], width, down * scale, title, description, background=None)
