"""Help with an outline, from the paper as it lies."""

from dataclasses import dataclass

from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import Fold
from foldkit.shape.geometry.notation import crease_name, move_name
from foldkit.shape.play.attempt import Attempt
from foldkit.shape.search.pruned import search
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count

_SEARCH_LIMIT = 100_000  # shapes; a player is waiting
_TECHNIQUES = {
    "trim": "fold in along the outline's edges",
    "overhang": "one flap lands partly on bare mat",
    "hidden": "one crease is not along an edge of the outline",
    "detour": "one fold uncovers some of the outline",
}


@dataclass(frozen=True)
class Hint:
    """Advice in words, and for a program: the `last` fold of a route, the next `move`, or the `undos` to make."""

    text: str
    last: Fold | None = None
    move: str | None = None
    undos: int = 0

    def __str__(self) -> str:
        return self.text


def first_hint(puzzle: Puzzle) -> Hint:
    """The last crease and the technique, which leave the rest to the player."""
    last = puzzle.steps[-1][0]
    return Hint(
        f"a shortest route ends with a crease on {crease_name(puzzle.mat, puzzle.outline, last)}.\n"
        f"The technique is {puzzle.technique}: {_TECHNIQUES[puzzle.technique]}.\n"
        "Ask again for the next fold.",
        last=last,
    )


def next_hint(attempt: Attempt, puzzle: Puzzle) -> Hint:
    undos, folds = _find_way(attempt, puzzle)
    if undos:
        return Hint(f"undo {count(undos, 'fold')}; no way on from here was found.", undos=undos)
    move = move_name(attempt.mat, attempt.paper, folds[0])
    return Hint(f"fold {move}. From here it takes {count(len(folds), 'fold')}.", move=move)


def _find_way(attempt: Attempt, puzzle: Puzzle) -> tuple[int, list[Fold]]:
    """So many undos, then these folds: the fewest undos that a short search finds. The flat sheet has a way."""
    solution = puzzle.steps
    known = {paper: [fold for fold, _ in solution[start:]] for start, (_, paper) in enumerate(solution)}
    for undos, paper in enumerate(reversed(attempt.papers)):
        if paper in known:
            return undos, known[paper]
        try:
            if found := search(attempt.mat, paper, puzzle.outline, limit=_SEARCH_LIMIT):
                return undos, [fold for fold, _ in next(iter(found))]
        except SearchLimit:
            continue
    raise AssertionError("the puzzle was not proved")
