"""Proves or refutes what puzzles say about themselves. Every command that trusts a puzzle comes through here."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from foldkit.errors import CheckFailed, IllegalMove, NotationError, SearchLimit, warn
from foldkit.progress import progress
from foldkit.shape.geometry.mat import area
from foldkit.shape.geometry.notation import make_fold, parse_move, puzzle_id
from foldkit.shape.search.pruned import impossible
from foldkit.shape.search.routes import Routes
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import Level, find_level
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.words import count, quoted

_SCORED = ("level", "unreachable", "min-folds")  # the faults that would make a score wrong


class Finding(NamedTuple):
    """The truth about a claim, as far as it was found, and the reason for each fault under its stable code."""

    claim: Claim
    routes: Routes | None
    faults: dict[str, str]
    stopped: SearchLimit | None  # if the search gave up before it found the routes, or that there are none

    @property
    def unplayable(self) -> list[str]:
        """Why the puzzle can be neither played nor published. Other false claims are simply put right."""
        reasons = [self.faults[code] for code in _SCORED if code in self.faults]
        if self.stopped and not reasons:
            raise self.stopped
        return reasons

    @property
    def puzzle(self) -> Puzzle | None:
        """The claim made true, or None if no folds make its outline. An author's solution stays if it is right."""
        if self.routes is None:
            if self.stopped:
                raise self.stopped
            return None
        claim = self.claim
        puzzle = Puzzle.proved(claim.mat, self.routes, claim.level)
        if claim.solution and claim.solution != puzzle.solution and not self.faults.keys() & {"solution", "min-folds"}:
            puzzle = replace(puzzle, solution=claim.solution)
        if claim.name or claim.note or claim.extra:
            puzzle = replace(puzzle, name=claim.name, note=claim.note, extra=claim.extra)
        return puzzle


def examine(batch: Batch[Claim], solver: Solver) -> Iterator[Finding]:
    """A finding for each puzzle in turn. An edition's may be on several mats."""
    outcomes = {
        mat: solver.solve(mat, {claim.outline: claim.min_folds for claim in batch.puzzles if claim.mat is mat})
        for mat in dict.fromkeys([claim.mat for claim in batch.puzzles])
    }
    level_fault = cache(partial(_level_fault, batch.levels))
    for done, claim in enumerate(batch.puzzles):
        if done % 256 == 0:
            progress("Proving", done, len(batch))
        outcome = outcomes[claim.mat][claim.outline]
        if isinstance(outcome, Routes):
            yield Finding(claim, outcome, _faults(claim, outcome, level_fault), None)
            continue
        faults = _faults(claim, None, level_fault)
        if outcome is None:
            why = impossible(claim.mat, claim.outline)
            faults["unreachable"] = "no folding of the sheet makes this outline" + (f": {why}." if why else ".")
        elif claim.min_folds is not None and claim.min_folds <= outcome.ruled_out:
            faults["min-folds"] = f"min_folds is {claim.min_folds}, but no route is that short."
        else:
            faults["limit"] = str(outcome.error)
        yield Finding(claim, None, faults, outcome.error if outcome else None)


def prove(batch: Batch[Claim], solver: Solver, numbers: Sequence[int] = ()) -> Batch:
    """The batch, fit to play or publish. It is refused if a level or a number of folds is false.

    If the puzzles are only some of a batch, `numbers` says which.
    """
    puzzles = [puzzle for puzzle in batch.puzzles if isinstance(puzzle, Puzzle)]
    if len(puzzles) == len(batch):
        return batch.holding(puzzles)
    puzzles, wrong = [], []
    for number, finding in zip(numbers or range(1, len(batch) + 1), examine(batch, solver), strict=True):
        if reasons := finding.unplayable:
            raise CheckFailed(f"{batch.origin}: puzzle {number}: {reasons[0]} foldkit verify lists every fault.")
        if "solution" in finding.faults:
            wrong.append(f"puzzle {number}: {finding.faults['solution']}")
        puzzles += filter(None, [finding.puzzle])
    if wrong:
        others = f", as for {count(len(wrong) - 1, 'other')}" if len(wrong) > 1 else ""
        warn(f"{batch.origin}: {wrong[0]} A right one is shown in its place{others}.")
    return batch.holding(puzzles)


def _faults(
    claim: Claim, routes: Routes | None, level_fault: Callable[[str, int | None, float], str | None]
) -> dict[str, str]:
    """What is false, as far as the routes show. Without them, what shows with no search."""
    faults, squares = {}, area(claim.outline)
    fewest = routes.family.folds if routes else None
    folds = fewest if claim.min_folds is None else claim.min_folds
    if claim.id is not None and claim.id != (true_id := puzzle_id(claim.mat, claim.outline)):
        faults["id"] = f"its id is {true_id}, not {quoted(claim.id)}."
    if claim.area is not None and claim.area != squares:
        faults["area"] = f"it covers {count(squares, 'square')}, not {claim.area:g}."
    known_good = routes and folds == fewest and claim.solution == routes.moves(claim.mat)
    if not known_good and (reason := _solution_fault(claim, folds)):
        faults["solution"] = reason
    if claim.level is not None and (reason := level_fault(claim.level, folds, squares)):
        faults["level"] = reason
    if fewest == 0:
        faults["min-folds"] = "this outline is the flat sheet, which is no puzzle."
    elif routes and folds != fewest:
        faults["min-folds"] = f"min_folds is {folds}, but the fewest is {fewest}: {', '.join(routes.moves(claim.mat))}."
    if routes and claim.routes not in (None, routes.family.count):
        faults["routes"] = f"it has {count(routes.count, 'shortest route')}, not {claim.routes:,}."
    return faults


def _level_fault(custom: tuple[Level, ...], name: str, folds: int | None, squares: float) -> str | None:
    try:
        level = find_level(name, custom) if name else None
    except NotationError as error:
        return str(error)
    if level and folds not in (None, level.folds):
        return f"level {level.name} takes {count(level.folds, 'fold')}, but min_folds is {folds}."
    if level and squares < level.min_area:
        return f"level {level.name} needs {count(level.min_area, 'square')}, but it covers {squares:g}."
    return None


def _solution_fault(claim: Claim, folds: int | None) -> str | None:
    if claim.solution is None:
        return None
    paper = claim.mat.flat
    for number, move in enumerate(claim.solution, 1):
        try:
            paper = make_fold(claim.mat, paper, parse_move(claim.mat, move))
        except (NotationError, IllegalMove) as error:
            return f"move {number} of its solution fails: {error}"
    if paper != claim.outline:
        return "its solution does not make the outline."
    if folds not in (None, len(claim.solution)):
        return f"its solution has {count(len(claim.solution), 'fold')}, but min_folds is {folds}."
    return None
