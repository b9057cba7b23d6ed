"""The two facts that help a player, and a worked example. The terminal, the book and the page teach them."""

from foldkit.shape.geometry.mat import Mat, Shape, get_mat
from foldkit.shape.search.routes import Step, replay

FACTS = (
    (
        "Count the squares.",
        "A fold leaves less paper, but never less than half. From 16 squares, you need at least one fold to "
        "reach 8, two to reach 4, and three to go below 4.",
    ),
    (
        "Work backwards.",
        "The final crease ends up as an outer edge of the outline. Imagine opening the outline like a book "
        "along that edge: one fold earlier, the paper fitted inside what you see.",
    ),
)
EXAMPLE_WORDS = (
    "Take the outline e3 g3 g7 e5. It covers 6 squares, under half of 16, so it needs two folds at least. "
    "Guess that the slanted edge comes last: the paper before it could be the right half of the sheet. "
    "So fold left e, then lower-left e5."
)


def example() -> tuple[Mat, Shape, tuple[Step, ...]]:
    mat = get_mat()
    steps, outline = replay(mat, ("left e", "lower-left e5"))
    return mat, outline, steps
