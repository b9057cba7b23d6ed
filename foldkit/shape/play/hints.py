"""Help with an outline, from the paper as it lies."""

from collections.abc import Sequence
from dataclasses import dataclass

from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import Fold, Shape
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.search.pruned import search
from foldkit.shape.search.routes import Step
from foldkit.shape.sets.puzzle import Puzzle

_SEARCH_LIMIT = 100_000  # shapes; a player is waiting


@dataclass(frozen=True, repr=False)
class Hint:
    """The `last` fold of a route; or the next `move`, of so many `folds` to go; or the `undos` to make."""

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
    """The next fold, or else the fewest undos after which a short search finds a way. The flat sheet has one."""
    solution = [paper for _, paper in puzzle.steps]
    for undos, paper in enumerate(reversed(papers)):
        if steps := puzzle.steps[solution.index(paper) :] if paper in solution else _way(paper, puzzle):
            if undos:
                return Hint(puzzle, undos=undos)
            return Hint(puzzle, move=move_name(puzzle.mat, paper, steps[0][0]), folds=len(steps))
    raise AssertionError("the puzzle was not proved")


def _way(paper: Shape, puzzle: Puzzle) -> Sequence[Step]:
    try:
        return next(iter(search(puzzle.mat, paper, puzzle.outline, limit=_SEARCH_LIMIT) or ()), ())
    except SearchLimit:
        return ()
