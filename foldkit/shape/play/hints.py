"""A hint helps a player towards an outline, from the paper as it now lies."""

from collections.abc import Sequence
from dataclasses import dataclass

from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import Fold, Shape
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.search.pruned import search
from foldkit.shape.search.routes import Step
from foldkit.shape.sets.puzzle import Puzzle

_SEARCH_LIMIT = 100_000  # A player is waiting, so the search may hold only so many shapes.


@dataclass(frozen=True, repr=False)
class Hint:
    """One of three kinds of help.

    A hint gives the `last` fold of a route, or the next `move` with the number of `folds` still to make, or the number
    of `undos` that lead back to paper from which the outline can be reached.
    """

    puzzle: Puzzle
    last: Fold | None = None
    move: str | None = None
    folds: int = 0
    undos: int = 0

    @property
    def text(self) -> str:
        return str(self)

    def __repr__(self) -> str:
        return f"<Hint {self.text!r}>"

    def __str__(self) -> str:
        from foldkit.text.rounds import hint_text

        return hint_text(self)


def next_hint(papers: Sequence[Shape], puzzle: Puzzle) -> Hint:
    """Give the next fold, or else the fewest undos after which a way is known. `papers` begins with the flat sheet."""
    for undos, paper in enumerate(reversed(papers)):
        steps = _way_from(paper, puzzle)
        if not steps:
            continue
        if undos:
            return Hint(puzzle, undos=undos)
        next_fold, _ = steps[0]
        return Hint(puzzle, move=move_name(puzzle.mat, paper, next_fold), folds=len(steps))
    raise AssertionError("the puzzle was not proved")


def _way_from(paper: Shape, puzzle: Puzzle) -> Sequence[Step]:
    """Return the rest of the puzzle's own route if the paper is on it, or else what a short search finds, if any."""
    for index, (_, on_the_route) in enumerate(puzzle.steps):
        if paper == on_the_route:
            return puzzle.steps[index:]
    try:
        routes = search(puzzle.mat, paper, puzzle.outline, limit=_SEARCH_LIMIT)
    except SearchLimit:
        return ()
    if routes is None:
        return ()
    return next(iter(routes))
