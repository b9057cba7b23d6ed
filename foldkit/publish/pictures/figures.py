"""A puzzle and its answer as plain pictures: with captions, or bare for an editor to put on a page."""

import math
from collections.abc import Iterator
from functools import cache

from foldkit.draw.drawing import ACCENT, POINT, WHITE, Group, Item, Path, Pen, Text, rectangle
from foldkit.draw.mat_figures import PRINT, SMALL_PRINT, MatView, route_window
from foldkit.draw.pictures import Picture, captioned, plain_view
from foldkit.draw.theme import Theme
from foldkit.publish.pages.style import dotted
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.geometry.notation import crossing_name
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import Wording

_LABEL_SIZE = 7  # points; the least that a magazine's printer takes
_LARGEST_FIGURE = 70  # mm; a larger one is this enlarged, type and lines too
_SMALL_FIGURE = 50  # mm; it has finer lines
_PANEL_WIDTH = 29  # mm; the least for a panel of an answer
_PANEL_GAP = 1  # mm
_MOST_IN_A_ROW = 5
_DIAGONAL_CELL = 4.5  # mm; in smaller squares the diagonals are a blur


def joined(*parts: str | None, by: str = " · ") -> str:
    """Join those of the parts that are not empty."""
    return by.join(filter(None, parts))


def task_words(puzzle: Puzzle, wording: Wording) -> str:
    """Return all that a card shows, so that the puzzle can be solved without seeing it."""
    mat = puzzle.mat
    name = wording.puzzle_name(puzzle)
    sheet = wording.listing(_corners_of_sheet(mat))
    return joined(
        name and f"{name}.",
        wording.say("pictures.alt_mat", size=mat.size, last=crossing_name((mat.size, mat.size)), corners=sheet),
        wording.outline(mat, puzzle.outline),
        wording.say("pictures.alt_rules", count=puzzle.min_folds),
        by=" ",
    )


@cache
def _corners_of_sheet(mat: Mat) -> list[str]:
    return Paper.lying(mat, mat.flat).corners.split()


def answer_words(puzzle: Puzzle, wording: Wording) -> str:
    sentences = [wording.say("pictures.alt_answer", count=puzzle.min_folds)]
    for number, (fold, paper) in enumerate(puzzle.steps, 1):
        sentences.append(f"{number}. {wording.fold(puzzle.mat, paper, fold)}")
    return joined(*sentences, by=" ")


def outline_picture(puzzle: Puzzle, wording: Wording, theme: Theme) -> Picture:
    figure = plain_view(puzzle.mat).outline(puzzle.outline)
    description = wording.outline(puzzle.mat, puzzle.outline)
    return captioned(figure, _facts(puzzle, wording), description, theme.typeface)


def step_pictures(puzzle: Puzzle, wording: Wording, theme: Theme, bare_width: float | None) -> Iterator[Picture]:
    """Yield a picture for each fold. With a `bare_width`, the pictures have no caption."""
    mat = puzzle.mat
    for number, (fold, paper) in enumerate(puzzle.steps, 1):
        caption = f"{number}. {wording.move(mat, paper, fold)}"
        description = wording.fold(mat, paper, fold)
        if bare_width:
            view = MatView(mat, min(bare_width, _LARGEST_FIGURE), _LABEL_SIZE, pens=SMALL_PRINT)
            items = [white_mat(view), *view.step_towards(fold, paper, None)]
            yield _bare(items, view.side, view.side, bare_width, caption, description)
        else:
            yield captioned(plain_view(mat).step(fold, paper), caption, description, theme.typeface)


def bare_puzzle(puzzle: Puzzle, wording: Wording, width: float) -> Picture:
    pens = PRINT if width > _SMALL_FIGURE else SMALL_PRINT
    view = MatView(puzzle.mat, min(width, _LARGEST_FIGURE), _LABEL_SIZE, pens=pens)
    items = [white_mat(view), *view.outline(puzzle.outline, diagonals=view.cell >= _DIAGONAL_CELL)]
    return _bare(items, view.side, view.side, width, _facts(puzzle, wording), task_words(puzzle, wording))


def bare_answer(puzzle: Puzzle, wording: Wording, width: float) -> Picture:
    """Return a numbered panel for each fold, and one for the result. As in a book, only the outline is shaded."""
    panels = puzzle.min_folds + 1
    most_in_a_row = max(2, min(int(width / _PANEL_WIDTH), _MOST_IN_A_ROW))
    rows = math.ceil(panels / most_in_a_row)
    columns = math.ceil(panels / rows)
    pitch = min((width + _PANEL_GAP) / columns, 2 * _PANEL_WIDTH)
    view = _panel_view(puzzle, pitch - _PANEL_GAP)
    inset = (pitch - _PANEL_GAP - view.side) / 2
    number_size = _LABEL_SIZE + 2
    drop = pitch + 1.3 * number_size * POINT
    x, _ = view.at((view.window.left + view.window.right) / 2, 0)
    y = view.side + inset + 0.75 * number_size * POINT

    figures: list[list[Item]] = []
    for number, (fold, paper) in enumerate(puzzle.steps, 1):
        numeral = Text(x, y, str(number), number_size, "bold", "centre", ACCENT)
        figures.append([*view.step_towards(fold, paper, None), numeral])
    figures.append([*view.matched(puzzle.outline), tick(x, y - 1, ACCENT)])
    items: list[Item] = []
    for index, figure in enumerate(figures):
        row, column = divmod(index, columns)
        if wording.is_rtl:
            column = columns - 1 - column
        items.append(Group([white_mat(view), *figure], inset + column * pitch, inset + row * drop))

    title = wording.say("pictures.alt_answer", count=puzzle.min_folds)
    across = columns * pitch - _PANEL_GAP
    down = rows * drop - _PANEL_GAP
    return _bare(items, across, down, width, title, answer_words(puzzle, wording))


def _panel_view(puzzle: Puzzle, side: float) -> MatView:
    """Return the part of the mat that the answer uses. It has labels only if there is room for them."""
    window = route_window(puzzle.mat, puzzle.steps, puzzle.outline)
    view = MatView(puzzle.mat, side, _LABEL_SIZE, window, pens=SMALL_PRINT)
    if view.crowded:
        return MatView(puzzle.mat, view.side - 2 * _PANEL_GAP, 0, window, pens=SMALL_PRINT)
    return view


def white_mat(view: MatView) -> Path:
    left, top = view.at(view.window.left, view.window.top)
    right, bottom = view.at(view.window.right, view.window.bottom)
    return rectangle(left, top, right - left, bottom - top, Pen(None, fill=WHITE))


def tick(x: float, y: float, colour: str) -> Path:
    return Path([[(x - 1.3, y + 0.1), (x - 0.4, y + 1.1), (x + 1.3, y - 1)]], Pen(colour, 0.6))


def _facts(puzzle: Puzzle, wording: Wording) -> str:
    folds = wording.say("shape.folds", count=puzzle.min_folds)
    level = wording.level(puzzle.level) if puzzle.level else ""
    return dotted(wording.puzzle_name(puzzle) or "", level, folds)


def _bare(items: list[Item], across: float, down: float, width: float, title: str, description: str) -> Picture:
    """Return the items, which measure `across` by `down`, scaled to the width. The page shows round them."""
    scale = width / across
    return Picture([Group(items, scale=scale)], width, down * scale, title, description, background=None)
