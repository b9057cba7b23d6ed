"""Merging, selecting and ordering puzzles."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from foldkit import limits
from foldkit.errors import FoldkitError, NotationError, warn
from foldkit.shape.geometry.mat import area
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import DASHES, count, quoted

SORT_KEYS = ("folds", "area", "routes", "level", "id")


def parse_numbers(text: str, last: int) -> list[int]:
    """The numbers in '7,3,10-20', in that order and each once. '5-' runs to the last."""
    numbers: dict[int, None] = {}
    tidy = re.sub(rf"\s*[{re.escape(DASHES)}]\s*", "-", text)
    for piece in dict.fromkeys(re.findall(r"[^\s,]+", tidy) or [text]):
        match = re.fullmatch("([0-9]{1,9})(?:(-)([0-9]{1,9})?)?", piece)
        if not match:
            raise NotationError(f"{quoted(piece)} is not a number or a range. Write them like 7,3,10-20.")
        start, end = int(match[1]), int(match[3] or (last if match[2] else match[1]))
        for number in (start, end):
            if not 1 <= number <= last:
                raise NotationError(f"there is no puzzle {number}. They are numbered 1 to {last}.")
        numbers |= dict.fromkeys(range(start, end + 1) if start <= end else range(start, end - 1, -1))
    return list(numbers)


def select(batch: Batch[Claim], keep: str | None, drop: str | None) -> Batch[Claim]:
    """The puzzles chosen by their numbers in the batch, with no outline twice."""
    last = len(batch.puzzles)
    dropped = set() if drop is None else set(parse_numbers(drop, last))
    numbers = [n for n in (range(1, last + 1) if keep is None else parse_numbers(keep, last)) if n not in dropped]
    chosen: dict[int, Claim] = {}
    for number in numbers:
        chosen.setdefault(batch.puzzles[number - 1].outline, batch.puzzles[number - 1])
    if not chosen:
        raise FoldkitError("that leaves no puzzle, and a batch cannot be empty. Keep at least one.")
    if len(chosen) > limits.PUZZLES:
        raise FoldkitError(f"a batch holds at most {limits.PUZZLES:,} puzzles. Keep fewer.")
    if len(chosen) < len(numbers):
        warn(f"left out {count(len(numbers) - len(chosen), 'repeat')} of an earlier outline.")
    return replace(batch, puzzles=tuple(chosen.values()), levels=levels_used(chosen.values(), batch.levels))


def sort(batch: Batch[Claim], keys: Sequence[str], reverse: bool, solver: Solver) -> Batch[Claim]:
    """By each of the keys in turn; ties keep their order."""
    unstated = [puzzle.outline for puzzle in batch.puzzles if puzzle.routes is None and "routes" in keys]
    solutions = [solver.solve(batch.mat, outline) for outline in unstated]
    routes = {outline: found.count if found else 0 for outline, found in zip(unstated, solutions, strict=True)}
    values: dict[str, Callable[[Claim], object]] = {
        "folds": lambda puzzle: puzzle.min_folds,
        "area": lambda puzzle: area(puzzle.outline),
        "routes": lambda puzzle: routes.get(puzzle.outline, puzzle.routes),
        "level": lambda puzzle: (puzzle.min_folds, puzzle.level or ""),
        "id": lambda puzzle: puzzle_id(batch.mat, puzzle.outline),
    }
    puzzles = batch.puzzles if keys or not reverse else batch.puzzles[::-1]
    ordered = sorted(puzzles, key=lambda puzzle: [values[key](puzzle) for key in keys], reverse=reverse)
    return replace(batch, puzzles=tuple(ordered))
