"""What a player is taught, in words that are true for any sheet. The terminal, the book and the page share it."""

from foldkit.shape.geometry.mat import Mat, area, get_mat
from foldkit.shape.geometry.notation import crease_name, move_name
from foldkit.shape.geometry.polygons import corner_name, loops
from foldkit.shape.sets.examples import Example, plainest_example
from foldkit.words import count

# Each kind of fold, easiest first, with the words that follow its name.
TECHNIQUE_WORDS = {
    "trim": "The crease lies along an outer edge of the outline, and the flap lands wholly on paper.",
    "overhang": "The crease lies along an outer edge, but some of the flap lands on bare mat.",
    "hidden": "The crease is not along an outer edge, so the outline shows no trace of it.",
    "detour": "The fold uncovers some of the outline, and a later fold covers it again.",
}


def technique_words() -> dict[str, str]:
    return TECHNIQUE_WORDS


def facts(mat: Mat) -> tuple[tuple[str, str], ...]:
    """The two facts that help, each as a few bold words and the rest."""
    whole = area(mat.flat)
    return (
        (
            "Count the squares.",
            f"A fold leaves less paper, but never less than half. From {whole:g} squares, you need at least one fold "
            f"to reach {whole / 2:g}, two to reach {whole / 4:g}, and three to go below {whole / 4:g}.",
        ),
        (
            "Work backwards.",
            "The final crease ends up as an outer edge of the outline. Imagine opening the outline like a book "
            "along that edge: one fold earlier, the paper fitted inside what you see.",
        ),
    )


def example(mat: Mat | None = None) -> Example:
    return plainest_example(mat or get_mat())


def example_words(worked: Example) -> str:
    mat, outline, ((first, flat), (last, paper)) = worked
    corners = " ".join(map(corner_name, loops(mat, outline)[0]))
    return (
        f"Take the outline {corners}. It covers {count(area(outline), 'square')}, under half of {area(flat):g}, so it "
        f"needs two folds at least. Guess that the last crease is its edge along {crease_name(mat, paper, last)}. "
        "Open the outline there, and look for a first fold that leaves the paper inside what you see. "
        f"The answer is {move_name(mat, flat, first)}, then {move_name(mat, paper, last)}."
    )
