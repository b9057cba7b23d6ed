"""Questions about outlines: `outlines`, `solve`, `census` and `nearest`."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from foldkit import arguments, limits
from foldkit.api.deal_options import Number, Whole
from foldkit.editions.sources import Source, open_source
from foldkit.errors import ArgumentError, option
from foldkit.progress import progress
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search.atlas import Atlas, with_atlas
from foldkit.shape.search.nearest import Near, closest, on_a_larger_sheet
from foldkit.shape.search.solver import Solver
from foldkit.shape.search.table import Table
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.proving import examine
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.words import plain_number

_DEEPEST = 999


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
    return open_source(source, mixed=True)


class _Facts(NamedTuple):
    id: str
    min_folds: int | None
    routes: int
    solution: tuple[str, ...] | None


class Answer(_Facts):
    """What `solve` says of an outline: a tuple of four facts, and the proved puzzle unless it cannot be reached."""

    puzzle: Puzzle | None = None
    reason: str | None = None  # why it cannot be reached

    @property
    def paper(self) -> Paper:
        return self.puzzle.paper if self.puzzle else Paper.from_id(self.id)

    def to_json(self, every: bool = False) -> dict[str, object]:
        return self._asdict() | {"solutions": list(self.solutions())} if every else self._asdict()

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
            solution = puzzle.easiest if easiest else puzzle.proof.moves(puzzle.mat)
            answer = Answer(puzzle.id, puzzle.min_folds, puzzle.routes, solution)
            answer.puzzle = replace(puzzle, solution=solution) if easiest else puzzle
        else:
            answer = Answer(finding.claim.paper.id, None, 0, None)
            answer.reason = finding.faults["unreachable"]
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
    its_mat, least = Paper(sheet, mat).mat, arguments.number("min_area", min_area)
    most, deepest = arguments.search_limit(limit), arguments.optional_whole("folds", folds, high=_DEEPEST) or _DEEPEST

    def count_layers(atlas: Atlas) -> tuple[Depth, ...]:
        table = Table(atlas, math.ceil(4 * least), most)
        table.layer(deepest)
        return tuple(
            Depth(depth, *table.count(depth)[:2]) for depth, layer in enumerate(table.layers) if depth and layer
        )

    return Census(its_mat, least, with_atlas(its_mat, most, count_layers))


class _Found(NamedTuple):
    asked: Paper
    outlines: tuple[Near, ...]
    searched_folds: int | None  # None if the whole game was searched
    larger_sheet: Near | None  # the very shape, if this sheet cannot fold it and a larger one was found that can


class Nearest(_Found):
    """What `nearest` says of an outline. Of several, this is about the first, and `puzzles` has one for each."""

    several: tuple["Nearest", ...] = ()

    @property
    def puzzles(self) -> tuple["Nearest", ...]:
        return self.several or (self,)

    def to_json(self) -> dict[str, object]:
        larger, setting = self.larger_sheet, {"sheet": self.asked.mat.sheet, "mat": self.asked.mat.size}
        if self.several:
            return {**setting, "puzzles": [each.to_json() for each in self.several]}
        return {
            **setting,
            "id": self.asked.id,
            "searched_folds": self.searched_folds,
            "outlines": [near._asdict() for near in self.outlines],
            "larger_sheet": {"sheet": larger.paper.mat.sheet, **larger._asdict()} if larger else None,
        }


def nearest(
    source: Source | None = None,
    *,
    corners: str | None = None,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    count: Whole = 6,
    folds: Whole | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Nearest:
    """The foldable outlines that are closest to each outline, wherever they lie on the mat."""
    number, most = arguments.whole("count", count, high=limits.NEAREST), arguments.search_limit(limit)
    most_folds = arguments.optional_whole("folds", folds, high=_DEEPEST)
    papers = [claim.paper for claim in outlines(source, corners=corners, sheet=sheet, mat=mat)]
    nears: dict[Paper, tuple[tuple[Near, ...], int | None]] = {}
    for each in dict.fromkeys(paper.mat for paper in papers):  # an edition may have several
        nears |= with_atlas(each, most, partial(closest, papers, number, most_folds, most))
    answers: list[Nearest] = []
    for paper in papers:
        progress("Trying larger sheets", len(answers), len(papers))
        found, searched = nears[paper]
        larger = on_a_larger_sheet(paper.mat, paper.shape, most) if found[0].differs else None
        answers.append(Nearest(paper, found, searched, larger))
    first = Nearest(*answers[0])
    first.several = tuple(answers) if len(answers) > 1 else ()
    return first
