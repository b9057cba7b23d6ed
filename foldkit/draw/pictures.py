"""Pictures of puzzles that need no page round them. The SVG and PNG writers both take them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from foldkit.draw.drawing import WHITE, Group, Item, centred
from foldkit.draw.mat_figures import MatView
from foldkit.draw.typeface import text_room
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.sentences import describe, fold_phrase
from foldkit.words import count

_SIDE, _MARGIN, _CAPTION = 80, 3, 7
_LABEL_SIZE, _CAPTION_SIZE = 8, 11


class Picture(NamedTuple):
    items: Sequence[Item]
    width: float
    height: float
    title: str
    description: str = ""  # for people who cannot see it
    background: str = WHITE


def outline_picture(puzzle: Puzzle) -> Picture:
    caption = " · ".join(filter(None, (puzzle.name, puzzle.level, count(puzzle.min_folds, "fold"))))
    return shape_picture(puzzle.mat, puzzle.outline, caption, subject="The outline")


def shape_picture(mat: Mat, shape: Shape, caption: str, subject: str = "It") -> Picture:
    return _captioned(MatView(mat, _SIDE, _LABEL_SIZE).outline(shape), caption, describe(mat, subject, shape))


def step_pictures(puzzle: Puzzle) -> Iterator[Picture]:
    mat, view = puzzle.mat, MatView(puzzle.mat, _SIDE, _LABEL_SIZE)
    for number, (fold, paper) in enumerate(puzzle.steps, 1):
        caption = f"{number}. {move_name(mat, paper, fold)}"
        yield _captioned(view.step(fold, paper), caption, f"Fold {fold_phrase(mat, paper, fold)}.")


def fitting_size(text: str, width: float, largest: float, bold: bool = False) -> float:
    """The type size, up to the largest, at which a line stays within the width."""
    return min(largest, width / text_room(text or " ", 1, bold))


def _captioned(figure: Sequence[Item], caption: str, description: str) -> Picture:
    width, height = _SIDE + 2 * _MARGIN, _SIDE + 2 * _MARGIN + _CAPTION
    size = fitting_size(caption, _SIDE, _CAPTION_SIZE)
    words = centred(width / 2 + 1.5, height - _MARGIN - 3, caption, size, "own")
    return Picture([Group(figure, _MARGIN, _MARGIN), words], width, height, caption, description)
