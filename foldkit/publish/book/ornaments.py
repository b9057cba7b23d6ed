"""A book is decorated with its own puzzles, drawn as the paper lies when they are solved."""

from collections.abc import Sequence
from typing import NamedTuple

from foldkit.draw.drawing import Item, Path, Pen
from foldkit.shape.geometry.mat import Shape
from foldkit.shape.geometry.polygons import Silhouette, loops, silhouette
from foldkit.shape.sets.puzzle import Puzzle

_CANDIDATES = 200  # puzzles, spread through the book, are enough to choose from


class _Layer(NamedTuple):
    shape: Shape
    is_face_up: bool


def choose_showpieces(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Return puzzles that look unlike each other, the most striking first."""
    stride = len(puzzles) // _CANDIDATES + 1
    best: dict[Silhouette, Puzzle] = {}
    for puzzle in sorted(puzzles[::stride], key=_appeal, reverse=True):
        best.setdefault(silhouette(puzzle.mat, puzzle.outline), puzzle)
    return list(best.values())


def _appeal(puzzle: Puzzle) -> float:
    """Score a solved puzzle's looks. Showing both faces, size, a notch, symmetry and a name each add to it."""
    covered = 0
    front_in_sight = 0
    for layer in reversed(_layers(puzzle)):
        if layer.is_face_up:
            front_in_sight |= layer.shape & ~covered
        covered |= layer.shape
    front_share = front_in_sight.bit_count() / covered.bit_count()
    balance = min(front_share, 1 - front_share, 0.3)
    features = [puzzle.paper.notched, puzzle.paper.symmetric, puzzle.name is not None]
    return 5 * balance + sum(features) + 3 * puzzle.area / puzzle.mat.sheet**2


def _layers(puzzle: Puzzle) -> list[_Layer]:
    """Return the layers of a solved puzzle, from the mat up."""
    mat = puzzle.mat
    pile = [_Layer(mat.flat, is_face_up=True)]
    for fold, _ in puzzle.steps:
        flap = mat.masks[fold].flap
        staying = [_Layer(layer.shape & ~flap, layer.is_face_up) for layer in pile]
        # A flap's layers turn over, and land in reverse order.
        landing = [_Layer(mat.landing(layer.shape, fold), not layer.is_face_up) for layer in reversed(pile)]
        pile = [layer for layer in staying + landing if layer.shape]
    return pile


def extent(puzzle: Puzzle) -> int:
    """Return the outline's width or its height in squares, whichever is more."""
    box = puzzle.mat.box(puzzle.outline)
    return max(box.right - box.left, box.bottom - box.top)


def centred_shape(puzzle: Puzzle, shape: Shape, cell: float, pen: Pen) -> Path:
    """Draw a shape on the puzzle's mat, placed so that the middle of the puzzle's outline is at (0, 0)."""
    box = puzzle.mat.box(puzzle.outline)
    # The middle, like a loop's corners, is counted in half squares.
    middle_x = box.left + box.right
    middle_y = box.top + box.bottom
    half_cell = cell / 2
    strokes = []
    for loop in loops(puzzle.mat, shape):
        strokes.append([((x - middle_x) * half_cell, (y - middle_y) * half_cell) for x, y in loop])
    return Path(strokes, pen, closed=True)


def folded_paper(puzzle: Puzzle, side: float, front: Pen, back: Pen) -> list[Item]:
    """Draw the paper as it really lies when the puzzle is solved, in a square of this side about (0, 0)."""
    cell = side / extent(puzzle)
    items: list[Item] = []
    for layer in _layers(puzzle):
        pen = front if layer.is_face_up else back
        items.append(centred_shape(puzzle, layer.shape, cell, pen))
    return items
