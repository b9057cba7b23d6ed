"""Selecting, replacing and ordering the puzzles of a batch. Each stays as its source had it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from foldkit.errors import ArgumentError, FoldkitError, NotationError, option, warn
from foldkit.shape.geometry.mat import Shape, area
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.grades import TECHNIQUES
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.filters import Filter
from foldkit.shape.sets.proving import examine, prove
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import join
from foldkit.words import DASHES, count, quoted

SORT_KEYS = ("folds", "area", "routes", "level", "id", "difficulty", "technique")
_WORKED_OUT = ("id", "min_folds", "area", "routes", "solution")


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


def completed(batch: Batch[Claim], solver: Solver) -> Batch[Claim]:
    """The batch with what each bare id or outline leaves out filled in. What it does state stays, true or not."""
    bare = {number: claim for number, claim in enumerate(batch, 1) if claim.min_folds is None}
    if not bare:
        return batch
    puzzles = list(batch.puzzles)
    unsolved = batch.holding(claim.without_solution() for claim in bare.values())
    for (number, claim), puzzle in zip(bare.items(), prove(unsolved, solver, list(bare)), strict=True):
        missing = (key for key in _WORKED_OUT if getattr(claim, key) is None)
        puzzles[number - 1] = replace(claim, **{key: getattr(puzzle, key) for key in missing})
    return batch.holding(puzzles)


def replaced(batch: Batch[Claim], spares: Mapping[int, Batch[Claim]]) -> Batch[Claim]:
    """The batch with some puzzles, by number, each swapped for the first of its spares that is new to it."""
    puzzles = list(batch.puzzles)
    for number, spare in spares.items():
        batch = replace(batch, levels=join([batch, spare]).levels)
        taken = {claim.outline for claim in (*batch, *puzzles)}
        seen = {silhouette(batch.mat, outline) for outline in taken}
        new = [claim for claim in spare if claim.outline not in taken]
        if not new:
            raise ArgumentError(
                f"{option('replace')}: {spare.origin} has no puzzle that the batch lacks. Name another."
            )
        old = puzzles[number - 1]
        chosen = min(
            new, key=lambda claim: (silhouette(batch.mat, claim.outline) in seen, claim.min_folds != old.min_folds)
        )
        fits = old.level and chosen.min_folds == old.min_folds and area(chosen.outline) >= batch.level_of(old).min_area
        puzzles[number - 1] = replace(chosen, level=old.level) if fits and not chosen.level else chosen
    return batch.holding(puzzles)


def select(batch: Batch[Claim], numbers: Sequence[int]) -> Batch[Claim]:
    """The puzzles with these numbers, with no outline twice."""
    chosen: dict[Shape, Claim] = {}
    for number in numbers:
        chosen.setdefault(batch[number - 1].outline, batch[number - 1])
    if len(chosen) < len(numbers):
        warn(f"left out {count(len(numbers) - len(chosen), 'repeat')} of an earlier outline.")
    return batch.holding(chosen.values())


def thin(batch: Batch[Claim], filter: Filter, solver: Solver) -> Batch[Claim]:
    if not filter.used or not batch:
        return batch
    passed = {
        puzzle.outline
        for puzzle in prove(batch, solver)
        if filter.allows_silhouette(batch.mat, puzzle.outline) and filter.allows_routes(puzzle)
    }
    if not passed:
        asked = " and ".join(map(option, filter.used))
        raise FoldkitError(f"no puzzle passes {asked}, and a batch cannot be empty. foldkit grade shows what there is.")
    return batch.holding(claim for claim in batch if claim.outline in passed)


def sort(batch: Batch[Claim], keys: Sequence[tuple[str, bool]], solver: Solver) -> Batch[Claim]:
    """By each key in turn, highest first where it comes with True. Ties keep their order."""
    names = {name for name, _ in keys}
    graded = {each.outline: each for each in prove(batch, solver)} if names & {"difficulty", "technique"} else {}
    unstated = batch.holding(claim for claim in batch if claim.routes is None and "routes" in names)
    found = {each.claim.outline: each.puzzle for each in examine(unstated, solver)}

    def routes(claim: Claim) -> int:
        puzzle = found.get(claim.outline)
        return puzzle.routes if puzzle else claim.routes or 0

    values: dict[str, Callable[[Claim], Any]] = {
        "folds": lambda claim: claim.min_folds,
        "area": lambda claim: area(claim.outline),
        "routes": routes,
        "level": lambda claim: (claim.min_folds, claim.level or ""),
        "id": lambda claim: puzzle_id(batch.mat, claim.outline),
        "difficulty": lambda claim: graded[claim.outline].difficulty,
        "technique": lambda claim: TECHNIQUES.index(graded[claim.outline].technique),
    }
    puzzles = list(batch.puzzles)
    for name, descending in reversed(keys):
        puzzles.sort(key=values[name], reverse=descending)
    return batch.holding(puzzles)
