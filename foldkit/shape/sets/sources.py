"""Where puzzles come from: a batch file, a folder of them, or an id."""

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import CheckFailed, warn
from foldkit.files.documents import Document
from foldkit.files.reading import PathName, file_name, files_below
from foldkit.progress import Progress, silent
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.notation import looks_like_id, parse_id, puzzle_id
from foldkit.shape.search.pruned import Solution
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, Puzzle, load_batch, read_batch
from foldkit.shape.sets.claims import completed, scoring_faults


class Answer(NamedTuple):
    """What `solve` says of an outline. One that cannot be reached has no `min_folds` and no `solution`."""

    id: str
    min_folds: int | None
    routes: int
    solution: tuple[str, ...] | None

    @classmethod
    def of(cls, mat: Mat, outline: Shape, found: Solution | None) -> "Answer":
        if found is None:
            return cls(puzzle_id(mat, outline), None, 0, None)
        return cls(puzzle_id(mat, outline), len(found.steps), found.routes, found.moves(mat))


def is_id(source: PathName) -> bool:
    """What exists on disk is never taken for an id."""
    return isinstance(source, str) and looks_like_id(source) and not os.path.exists(source)


def open_outlines(source: PathName) -> tuple[Mat, list[Shape]]:
    if is_id(source):
        mat, outline = parse_id(str(source))
        return mat, [outline]
    batch = load_batch(source)
    return batch.mat, [puzzle.outline for puzzle in batch.puzzles]


def solve_all(
    mat: Mat, outlines: list[Shape], limit: int = limits.SEARCH_SHAPES, progress: Progress = silent
) -> list[Solution | None]:
    solver, solutions = Solver.of(mat, outlines, limit, progress), []
    for done, outline in enumerate(outlines):
        progress("Solving", done, len(outlines))
        solutions.append(solver.solve(outline))
    return solutions


def open_batch(source: PathName, limit: int = limits.SEARCH_SHAPES, progress: Progress = silent) -> Batch:
    """A batch as it stands in its file, or the one puzzle that an id spells."""
    if not is_id(source):
        return load_batch(source)
    mat, outlines = open_outlines(source)
    (solution,) = solve_all(mat, outlines, limit, progress)
    if not solution or not solution.steps:
        why = "it is the flat sheet" if solution else "no folding of the sheet makes it"
        raise CheckFailed(f"{source} is no puzzle: {why}.")
    return Batch(mat, (Puzzle.solved(mat, outlines[0], solution),))


def open_proved(source: PathName, limit: int = limits.SEARCH_SHAPES, progress: Progress = silent) -> Batch:
    """A batch that is fit to play or publish: levels and fewest folds proved, ids and solutions filled in."""
    batch = open_batch(source, limit, progress)
    if is_id(source):
        return batch
    solver = Solver.of(batch.mat, (puzzle.outline for puzzle in batch.puzzles), limit, progress)
    puzzles: list[Puzzle] = []
    for number, puzzle in enumerate(batch.puzzles, 1):
        progress("Checking puzzles", number, len(batch.puzzles))
        fault = next(scoring_faults(batch, puzzle, solver), None)
        if fault:
            raise CheckFailed(f"{file_name(source)}: puzzle {number}: {fault[1]} foldkit verify lists every fault.")
        solution = solver.solve(puzzle.outline, puzzle.min_folds)
        assert solution  # or there would have been a fault
        puzzles.append(completed(batch.mat, puzzle, solution))
    return replace(batch, puzzles=tuple(puzzles))


def source_files(source: PathName) -> list[PathName]:
    return list(files_below(source, (".json",))) if os.path.isdir(source) else [source]


def published(sources: Iterable[PathName]) -> list[tuple[Mat, Shape]]:
    """The outlines in these batches, folders and ids. A folder may hold other files too."""
    outlines = []
    for source in sources:
        if not os.path.isdir(source):
            mat, found = open_outlines(source)
            outlines += [(mat, outline) for outline in found]
            continue
        documents = map(Document, source_files(source))
        batches = [read_batch(document) for document in documents if document.kind() == "batch"]
        if not batches:
            warn(f"{file_name(source)} holds no batch, so it excludes nothing.")
        outlines += [(batch.mat, puzzle.outline) for batch in batches for puzzle in batch.puzzles]
    return outlines
