"""Puzzles as ornaments: the paper as it really lies when folded, a different colour on each face."""

from collections.abc import Iterable

from foldkit.draw.drawing import Item, Path, Pen
from foldkit.publish.pages.plan import Numbered
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.polygons import loops, silhouette
from foldkit.shape.search.routes import Route
from foldkit.shape.sets.puzzle import Puzzle

_CANDIDATES = 200  # spread through the book; enough to choose ornaments from


def layers(mat: Mat, steps: Route) -> list[tuple[Shape, bool]]:
    """From the mat up, each with whether it lies face up. A flap's layers turn over, and land in reverse order."""
    pile = [(mat.flat, True)]
    for fold, _ in steps:
        flap = mat.masks[fold].flap
        staying = [(shape & ~flap, face_up) for shape, face_up in pile]
        landing = [(mat.landing(shape, fold), not face_up) for shape, face_up in reversed(pile)]
        pile = [(shape, face_up) for shape, face_up in staying + landing if shape]
    return pile


def polygon(mat: Mat, shape: Shape, x: float, y: float, cell: float, pen: Pen) -> Path:
    """The shape, with the mat's top left corner at the point."""
    corners = [[(x + u * cell / 2, y + v * cell / 2) for u, v in loop] for loop in loops(mat, shape)]
    return Path(corners, pen, closed=True)


def extent(puzzle: Puzzle) -> int:
    """The outline's width or height in squares, whichever is more."""
    left, top, right, bottom = puzzle.mat.box(puzzle.outline)
    return max(right - left, bottom - top)


def centring(puzzle: Puzzle, x: float, y: float, cell: float) -> tuple[float, float]:
    """Where the mat's corner goes, for the outline's middle to be at the point."""
    left, top, right, bottom = puzzle.mat.box(puzzle.outline)
    return x - (left + right) * cell / 2, y - (top + bottom) * cell / 2


def folded(puzzle: Puzzle, x: float, y: float, cell: float, front: Pen, back: Pen) -> list[Item]:
    """The solved puzzle, with its middle at the point."""
    x, y = centring(puzzle, x, y, cell)
    pile = layers(puzzle.mat, puzzle.steps)
    return [polygon(puzzle.mat, shape, x, y, cell, front if face_up else back) for shape, face_up in pile]


def showpieces(puzzles: Iterable[Numbered]) -> list[Puzzle]:
    """Puzzles that look unlike each other, the most striking first."""
    every = [puzzle for _, puzzle in puzzles]
    best: dict[object, Puzzle] = {}
    for puzzle in sorted(every[:: len(every) // _CANDIDATES + 1], key=_appeal, reverse=True):
        best.setdefault(silhouette(puzzle.mat, puzzle.outline), puzzle)
    return list(best.values())


def _appeal(puzzle: Puzzle) -> float:
    """Both faces on show, size, a notch, symmetry and a name each add to it."""
    seen = shown_front = 0
    for shape, face_up in reversed(layers(puzzle.mat, puzzle.steps)):
        if face_up:
            shown_front |= shape & ~seen
        seen |= shape
    share = shown_front.bit_count() / seen.bit_count()
    marks = (puzzle.paper.notched, puzzle.paper.symmetric, puzzle.name is not None)
    return 5 * min(share, 1 - share, 0.3) + sum(marks) + 3 * puzzle.area / puzzle.mat.sheet**2
