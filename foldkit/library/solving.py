"""Questions about outlines: `outlines`, `solve` and `census`."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from foldkit import arguments, limits
from foldkit.errors import ArgumentError
from foldkit.library.dealing import Number, Whole
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.geometry.paper import Paper, mat_of
from foldkit.shape.search.solver import Solver
from foldkit.shape.search.table import Table
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.proving import examine
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.shape.sets.sources import Source, open_source
from foldkit.spelling import option
from foldkit.words import plain_number


def outlines(
    source: Source | None = None, *, corners: str | None = None, sheet: Whole | None = None, mat: Whole | None = None
) -> Batch[Claim]:
    """The outlines of a source, or the one inside some corners, as they stand. Nothing is proved."""
    if (source is None) == (corners is None):
        raise ArgumentError(f"give either {option('source')} or {option('corners')}.")
    if corners is not None:
        return open_source(Paper.from_corners(corners, sheet, mat))
    if (sheet, mat) != (None, None):
        raise ArgumentError(
            f"{option('source')} has a sheet and a mat of its own. "
            f"Use {option('sheet')} and {option('mat')} with {option('corners')}."
        )
    return open_source(source)


class _Facts(NamedTuple):
    id: str
    min_folds: int | None
    routes: int
    solution: tuple[str, ...] | None


class Answer(_Facts):
    """What `solve` says of an outline: a tuple of four facts, and the proved puzzle unless it cannot be reached."""

    puzzle: Puzzle | None = None

    def solutions(self) -> Iterator[tuple[str, ...]]:
        """Every shortest route, one at a time."""
        return self.puzzle.solutions() if self.puzzle else iter(())


def solve(
    source: Source | None = None,
    *,
    corners: str | None = None,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    easiest: bool = False,
    limit: Whole = limits.SEARCH_SHAPES,
) -> list[Answer]:
    """A shortest route to each outline, whatever its source claims."""
    easiest, answers = arguments.flag("easiest", easiest), []
    batch = outlines(source, corners=corners, sheet=sheet, mat=mat)
    for finding in examine(batch, Solver(arguments.search_limit(limit))):
        if puzzle := finding.puzzle:
            solution = puzzle.easiest if easiest else puzzle.proof.moves(batch.mat)
            answer = Answer(puzzle.id, puzzle.min_folds, puzzle.routes, solution)
            answer.puzzle = puzzle
        else:
            answer = Answer(puzzle_id(batch.mat, finding.claim.outline), None, 0, None)
        answers.append(answer)
    return answers


class Depth(NamedTuple):
    folds: int
    outlines: int
    up_to_symmetry: int


class Census(NamedTuple):
    mat: Mat
    min_area: Fraction
    depths: tuple[Depth, ...]

    def to_json(self) -> dict[str, object]:
        setting = {"sheet": self.mat.sheet, "mat": self.mat.size, "min_area": plain_number(self.min_area)}
        return {**setting, "depths": [depth._asdict() for depth in self.depths]}


def census(
    *,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    folds: Whole | None = None,
    min_area: Number = 0,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Census:
    """How many outlines need 1, 2, 3... folds, up to `folds` or through the whole game."""
    its_mat, least = mat_of(sheet, mat), arguments.number("min_area", min_area)
    table = Table(its_mat, math.ceil(4 * least), arguments.search_limit(limit))
    depths = islice(table.census(), arguments.optional_whole("folds", folds, high=999))
    return Census(its_mat, least, tuple(Depth(*depth) for depth in depths))
