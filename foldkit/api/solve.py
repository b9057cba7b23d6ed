"""Questions about outlines: `outlines`, `solve`, `census` and `nearest`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from foldkit import limits
from foldkit.arguments import Number, Whole
from foldkit.editions.sources import Source, open_source
from foldkit.errors import ArgumentError, option
from foldkit.options.outlines import DEEPEST, CensusOptions, NearestOptions, OutlineOptions, SolveOptions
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

_TRIANGLES_A_SQUARE = 4


def outlines(
    source: Source | None = None, *, corners: str | None = None, sheet: Whole | None = None, mat: Whole | None = None
) -> Batch[Claim]:
    """Return the outlines of a source as it states them, or the one outline inside some corners. Nothing is proved."""
    options = OutlineOptions.of(locals())
    return _outlines(source, options)


def _outlines(source: Source | None, options: OutlineOptions) -> Batch[Claim]:
    if (source is None) == (options.corners is None):
        raise ArgumentError(f"give either {option('source')} or {option('corners')}.")
    if options.corners is not None:
        return open_source(Paper.from_corners(options.corners, options.sheet, options.mat))
    if options.sheet or options.mat:
        raise ArgumentError(
            f"{option('source')} has a sheet and a mat of its own. "
            f"Use {option('sheet')} and {option('mat')} with {option('corners')}.",
            option="sheet" if options.sheet else "mat",
        )
    return open_source(source, mixed=True)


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
    batch = _outlines(source, options)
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


class Depth(NamedTuple):
    """How many outlines need exactly so many folds. `up_to_symmetry` counts turned and mirrored ones once."""

    folds: int
    outlines: int
    up_to_symmetry: int


@dataclass(frozen=True)
class Census:
    """What `census` counted on one mat."""

    mat: Mat
    min_area: Fraction
    depths: tuple[Depth, ...]

    def to_json(self) -> dict[str, object]:
        return {
            "sheet": self.mat.sheet,
            "mat": self.mat.size,
            "min_area": plain_number(self.min_area),
            "depths": [depth._asdict() for depth in self.depths],
        }


def census(
    *,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    folds: Whole | None = None,
    min_area: Number = 0,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Census:
    """Count the outlines that need 1, 2, 3... folds, up to `folds` or through the whole game."""
    options = CensusOptions.of(locals())
    chosen_mat = options.chosen_mat()
    depths = with_atlas(chosen_mat, options.limit, partial(_count_outlines, options))
    return Census(chosen_mat, options.min_area, depths)


def _count_outlines(options: CensusOptions, atlas: Atlas) -> tuple[Depth, ...]:
    fewest_triangles = math.ceil(_TRIANGLES_A_SQUARE * options.min_area)
    table = Table(atlas, fewest_triangles, options.limit)
    table.layer(options.folds or DEEPEST)
    depths = []
    for folds, layer in enumerate(table.layers):
        if folds and layer:
            all_outlines, up_to_symmetry = table.count(folds)[:2]
            depths.append(Depth(folds, all_outlines, up_to_symmetry))
    return tuple(depths)


@dataclass(frozen=True)
class Nearest:
    """What `nearest` says of the outline `asked`.

    `searched_folds` is how deep the search went, or None if it covered the whole game. `larger_sheet` is the very
    shape on a larger sheet, if this sheet cannot fold it and that one can. If several outlines were asked about, all
    this is about the first, and `puzzles` has a `Nearest` for each.
    """

    asked: Paper
    outlines: tuple[Near, ...]
    searched_folds: int | None
    larger_sheet: Near | None
    several: tuple["Nearest", ...] = field(default=(), repr=False)

    @property
    def puzzles(self) -> tuple["Nearest", ...]:
        return self.several or (self,)

    def to_json(self) -> dict[str, object]:
        keys: dict[str, object] = {"sheet": self.asked.mat.sheet, "mat": self.asked.mat.size}
        if self.several:
            keys["puzzles"] = [each.to_json() for each in self.several]
            return keys
        keys["id"] = self.asked.id
        keys["searched_folds"] = self.searched_folds
        keys["outlines"] = [near._asdict() for near in self.outlines]
        keys["larger_sheet"] = None
        if self.larger_sheet:
            keys["larger_sheet"] = {"sheet": self.larger_sheet.paper.mat.sheet, **self.larger_sheet._asdict()}
        return keys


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
    """Find the foldable outlines that are closest to each outline, wherever they lie on the mat."""
    options = NearestOptions.of(locals())
    papers = [claim.paper for claim in _outlines(source, options)]
    searches = _search_each_mat(papers, options)
    answers: list[Nearest] = []
    for paper in papers:
        progress("Trying larger sheets", len(answers), len(papers))
        found, searched_folds = searches[paper]
        larger_sheet = None
        if found[0].differs:
            larger_sheet = on_a_larger_sheet(paper.mat, paper.shape, options.limit)
        answers.append(Nearest(paper, found, searched_folds, larger_sheet))
    if len(answers) == 1:
        return answers[0]
    return replace(answers[0], several=tuple(answers))


def _search_each_mat(
    papers: Sequence[Paper], options: NearestOptions
) -> dict[Paper, tuple[tuple[Near, ...], int | None]]:
    """Return each paper's closest outlines, and how deep its search went. An edition may have several mats."""
    search = partial(closest, papers, options.count, options.folds, options.limit)
    searches = {}
    for mat in dict.fromkeys(paper.mat for paper in papers):
        searches.update(with_atlas(mat, options.limit, search))
    return searches
