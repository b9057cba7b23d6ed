"""The two facts that help a player, and a worked example. The terminal, the book and the page teach them."""

from foldkit.shape.batch import Puzzle
from foldkit.shape.corners import parse_corners
from foldkit.shape.mat import Mat, Shape, get_mat
from foldkit.shape.search import Step

FACTS = (
    (
        "Count the squares.",
        "Every fold shrinks the paper, by half at most. From 16 squares, 8 takes one fold, 4 takes two, "
        "and anything under 4 takes three or more.",
    ),
    (
        "Work backwards.",
        "The last crease is a straight edge of the outline, with all of the outline on one side. Just before it, "
        "the paper lay within the outline and its mirror image in that edge.",
    ),
)
EXAMPLE_WORDS = (
    "Take the outline e3 g3 g7 e5. It covers 6 squares, under half of 16, so it needs two folds at least. "
    "Guess that the slanted edge comes last: the paper before it could be the right half of the sheet. "
    "So fold left e, then lower-left e5."
)


def example() -> tuple[Mat, Shape, tuple[Step, ...]]:
    mat = get_mat()
    puzzle = Puzzle(parse_corners(mat, "e3 g3 g7 e5"), 2, solution=("left e", "lower-left e5"))
    return mat, puzzle.outline, puzzle.steps(mat)
