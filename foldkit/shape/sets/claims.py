"""Proves or refutes what a puzzle says about itself."""

import contextlib
from collections.abc import Generator, Iterator
from dataclasses import replace

from foldkit.errors import IllegalMove, NotationError, SearchLimit
from foldkit.shape.geometry.mat import Mat, area
from foldkit.shape.geometry.notation import make_fold, parse_move, puzzle_id
from foldkit.shape.search.pruned import Solution
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, Puzzle
from foldkit.words import count, quoted

Fault = tuple[str, str]  # a stable code, and the reason in words


def faults(batch: Batch, puzzle: Puzzle, solver: Solver) -> Iterator[Fault]:
    """Everything false in the puzzle. What needs no search comes first, in case the search hits its limit."""
    if puzzle.id is not None and puzzle.id != (true_id := puzzle_id(batch.mat, puzzle.outline)):
        yield "id", f"its id is {true_id}, not {quoted(puzzle.id)}."
    if puzzle.area is not None and puzzle.area != area(puzzle.outline):
        yield "area", f"it covers {count(area(puzzle.outline), 'square')}, not {puzzle.area:g}."
    if reason := _solution_fault(batch.mat, puzzle):
        yield "solution", reason
    solution = yield from scoring_faults(batch, puzzle, solver)
    if solution and puzzle.routes not in (None, solution.routes):
        yield "routes", f"it has {count(solution.routes, 'shortest route')}, not {puzzle.routes:,}."


def scoring_faults(batch: Batch, puzzle: Puzzle, solver: Solver) -> Generator[Fault, None, Solution | None]:
    """What is false among the claims that a score rests on, the level and the fewest folds. Returns the truth."""
    if reason := _level_fault(batch, puzzle):
        yield "level", reason
    solution = solver.solve(puzzle.outline, puzzle.min_folds)
    if solution is None:
        with contextlib.suppress(SearchLimit):  # the claim is refuted; this only looks for the truth
            solution = solver.solve(puzzle.outline)
            if solution is None:
                yield "unreachable", "no folding of the sheet makes this outline."
                return None
    if solution is None:
        yield "min-folds", f"min_folds is {puzzle.min_folds}, but no route is that short."
    elif not solution.steps:
        yield "min-folds", "this outline is the flat sheet, which is no puzzle."
    elif len(solution.steps) != puzzle.min_folds:
        route = ", ".join(solution.moves(batch.mat))
        yield "min-folds", f"min_folds is {puzzle.min_folds}, but the fewest is {len(solution.steps)}: {route}."
    return solution


def completed(mat: Mat, puzzle: Puzzle, solution: Solution) -> Puzzle:
    """The puzzle with every claim made and true. An author's own solution stays, if it is right."""
    solved = Puzzle.solved(mat, puzzle.outline, solution, puzzle.level)
    return replace(solved, solution=puzzle.solution) if puzzle.solution and not _solution_fault(mat, puzzle) else solved


def _level_fault(batch: Batch, puzzle: Puzzle) -> str | None:
    if puzzle.level is None:
        return None
    try:
        level = batch.level_of(puzzle)
    except NotationError as error:
        return str(error)
    if level.folds != puzzle.min_folds:
        return f"level {level.name} takes {count(level.folds, 'fold')}, but min_folds is {puzzle.min_folds}."
    if area(puzzle.outline) < float(level.min_area):
        return f"level {level.name} needs {count(level.min_area, 'square')}, but it covers {area(puzzle.outline):g}."
    return None


def _solution_fault(mat: Mat, puzzle: Puzzle) -> str | None:
    if puzzle.solution is None:
        return None
    paper = mat.flat
    for number, move in enumerate(puzzle.solution, 1):
        try:
            paper = make_fold(mat, paper, parse_move(mat, move))
        except (NotationError, IllegalMove) as error:
            return f"move {number} of its solution fails: {error}"
    if paper != puzzle.outline:
        return "its solution does not make the outline."
    if len(puzzle.solution) != puzzle.min_folds:
        return f"its solution has {count(len(puzzle.solution), 'fold')}, but min_folds is {puzzle.min_folds}."
    return None
