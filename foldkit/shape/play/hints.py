"""Help with an outline, from the paper as it lies."""

from typing import NamedTuple

from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import Fold
from foldkit.shape.play.attempt import Attempt
from foldkit.shape.search.pruned import search
from foldkit.shape.sets.puzzle import Puzzle

_SEARCH_LIMIT = 100_000  # shapes; a player is waiting


class Way(NamedTuple):
    """A way to the outline: so many undos, then these folds."""

    undos: int
    folds: list[Fold]


def find_way(attempt: Attempt, puzzle: Puzzle) -> Way:
    """The way with the fewest undos that a short search finds. The flat sheet always has one."""
    solution = puzzle.steps
    known = {paper: [fold for fold, _ in solution[start:]] for start, (_, paper) in enumerate(solution)}
    for undos, paper in enumerate(reversed(attempt.papers)):
        if paper in known:
            return Way(undos, known[paper])
        try:
            if found := search(attempt.mat, paper, puzzle.outline, limit=_SEARCH_LIMIT):
                return Way(undos, [fold for fold, _ in next(iter(found))])
        except SearchLimit:
            continue
    raise AssertionError("the puzzle was not proved")
