"""`solve`: a shortest route to each outline, or the proof that there is none."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from foldkit import limits
from foldkit.api.outlines import outlines_asked
from foldkit.arguments import Whole
from foldkit.editions.sources import Source
from foldkit.options.outlines import SolveOptions
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.proving import examine
from foldkit.shape.sets.puzzle import Puzzle


@dataclass(frozen=True)
class Answer:
    """What `solve` says of one outline.

    If the outline can be folded, `puzzle` is the proved puzzle. If it cannot, `min_folds`, `solution` and `puzzle`
    are None, and `reason` says why.
    """

    id: str
    min_folds: int | None
    routes: int
    solution: tuple[str, ...] | None
    puzzle: Puzzle | None = field(default=None, repr=False, compare=False)
    reason: str | None = field(default=None, repr=False, compare=False)

    @property
    def paper(self) -> Paper:
        if self.puzzle:
            return self.puzzle.paper
        return Paper.from_id(self.id)

    def solutions(self) -> Iterator[tuple[str, ...]]:
        """Give every shortest route, one at a time."""
        if self.puzzle:
            yield from self.puzzle.solutions()

    def to_json(self, every: bool = False) -> dict[str, object]:
        """Return the keys of `solve --json`. With `every`, they include all the shortest routes."""
        keys: dict[str, object] = {
            "id": self.id,
            "min_folds": self.min_folds,
            "routes": self.routes,
            "solution": self.solution,
        }
        if every:
            keys["solutions"] = list(self.solutions())
        return keys


def solve(
    source: Source | None = None,
    *,
    corners: str | None = None,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    easiest: bool = False,
    limit: Whole = limits.SEARCH_SHAPES,
) -> list[Answer]:
    """Find a shortest route to each outline, whatever its source claims."""
    options = SolveOptions.of(locals())
    batch = outlines_asked(source, options)
    answers = []
    for finding in examine(batch, Solver(options.limit)):
        if finding.puzzle:
            answer = _answer(finding.puzzle, options.easiest)
        else:
            answer = Answer(finding.claim.paper.id, None, 0, None, reason=finding.faults["unreachable"])
        answers.append(answer)
    return answers


def _answer(puzzle: Puzzle, easiest: bool) -> Answer:
    if easiest:
        solution = puzzle.easiest
        puzzle = replace(puzzle, solution=solution)
    else:
        solution = puzzle.proof.moves(puzzle.mat)
    return Answer(puzzle.id, puzzle.min_folds, puzzle.routes, solution, puzzle)
