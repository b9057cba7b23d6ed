"""This module proves or refutes what puzzles say about themselves. Every command that trusts a puzzle comes here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from foldkit.errors import CheckFailed, NotationError, SearchLimit, warn
from foldkit.progress import progress
from foldkit.shape.geometry.mat import Mat, Shape, area
from foldkit.shape.geometry.notation import id_writer
from foldkit.shape.search.pruned import impossible
from foldkit.shape.search.routes import Routes
from foldkit.shape.search.solver import Outcome, Solver, Undecided
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import Level, find_level
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.shape.sets.replaying import Replayer
from foldkit.words import count, quoted

_FAULTS_THAT_SPOIL_A_SCORE = ("level", "unreachable", "min-folds")


class Finding(NamedTuple):
    """The truth about a claim, as far as it was found."""

    claim: Claim
    routes: Routes | None
    faults: dict[str, str]  # the reason for each fault, under the code that `verify` reports
    stopped: SearchLimit | None  # set if the search gave up before it found the routes, or that there are none

    @property
    def unplayable(self) -> list[str]:
        """The reasons why the puzzle can be neither played nor published. Other false claims are simply put right."""
        reasons = [self.faults[code] for code in _FAULTS_THAT_SPOIL_A_SCORE if code in self.faults]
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
        solution_holds = "solution" not in self.faults and "min-folds" not in self.faults
        if claim.solution and solution_holds and claim.solution != puzzle.solution:
            puzzle = replace(puzzle, solution=claim.solution)
        if claim.name or claim.note or claim.extra:
            puzzle = replace(puzzle, name=claim.name, note=claim.note, extra=claim.extra)
        return puzzle


def examine(batch: Batch[Claim], solver: Solver, *, for_puzzles: bool = False) -> Iterator[Finding]:
    """Yield a finding for each puzzle in turn.

    `for_puzzles` only saves time, for a caller who will ask each finding for its puzzle. A puzzle needs our own
    solution, and a claim that has that very solution need not be replayed.
    """
    judges = _judges(batch, solver, for_puzzles)
    for done, claim in enumerate(batch.puzzles):
        if done % 256 == 0:
            progress("Proving", done, len(batch))
        yield judges[claim.mat].finding(claim)


def faults_by_number(batch: Batch[Claim], solver: Solver) -> dict[int, dict[str, str]]:
    """Return the faults of each puzzle that has any, by its number. This is quicker than a finding for every puzzle."""
    judges = _judges(batch, solver, for_puzzles=False)
    found = {}
    for done, claim in enumerate(batch.puzzles):
        if done % 256 == 0:
            progress("Proving", done, len(batch))
        judge = judges[claim.mat]
        if not judge.is_whole_and_true(claim):
            faults = judge.finding(claim).faults
            if faults:
                found[done + 1] = faults
    return found


def _judges(batch: Batch[Claim], solver: Solver, for_puzzles: bool) -> dict[Mat, "_Judge"]:
    """Search each of the batch's mats, and return the judge of the claims on it."""
    judges = {}
    for mat, claimed_folds in _claimed_folds_by_mat(batch.puzzles).items():
        outcomes = solver.solve(mat, claimed_folds)
        judges[mat] = _Judge(mat, batch.levels, outcomes, for_puzzles)
    return judges


def prove(batch: Batch[Claim], solver: Solver, numbers: Sequence[int] = ()) -> Batch:
    """Return the batch, fit to play or publish. It is refused if a level or a number of folds is false.

    If the puzzles are only some of a larger batch, `numbers` says which, so that messages can name them.
    """
    already_proved = [puzzle for puzzle in batch.puzzles if isinstance(puzzle, Puzzle)]
    if len(already_proved) == len(batch):
        return batch.holding(already_proved)

    puzzles = []
    wrong_solutions = []
    numbers = numbers or range(1, len(batch) + 1)
    for number, finding in zip(numbers, examine(batch, solver, for_puzzles=True), strict=True):
        reasons = finding.unplayable
        if reasons:
            raise CheckFailed(f"{batch.origin}: puzzle {number}: {reasons[0]} foldkit verify lists every fault.")
        if "solution" in finding.faults:
            wrong_solutions.append(f"puzzle {number}: {finding.faults['solution']}")
        puzzle = finding.puzzle
        assert puzzle  # A puzzle with no route is unplayable.
        puzzles.append(puzzle)

    if wrong_solutions:
        first, *others = wrong_solutions
        likewise = f", as for {count(len(others), 'other')}" if others else ""
        warn(f"{batch.origin}: {first} A right one is shown in its place{likewise}.")
    return batch.holding(puzzles)


def _claimed_folds_by_mat(claims: Sequence[Claim]) -> dict[Mat, dict[Shape, int | None]]:
    """Group outlines for one search on each mat, since an edition's puzzles may be on several."""
    by_mat: dict[Mat, dict[Shape, int | None]] = defaultdict(dict)
    for claim in claims:
        by_mat[claim.mat][claim.outline] = claim.min_folds
    return by_mat


class _Judge:
    """The judge of the claims on one mat, once the search is over. It remembers what recurs in a large batch."""

    def __init__(self, mat: Mat, levels: tuple[Level, ...], outcomes: dict[Shape, Outcome], for_puzzles: bool) -> None:
        self._mat = mat
        self._outcomes = outcomes
        self._for_puzzles = for_puzzles
        self._id_writer = id_writer(mat)
        self._level_fault = cache(partial(_level_fault, levels))
        self._replayer = Replayer(mat)

    def is_whole_and_true(self, claim: Claim) -> bool:
        """Say whether a claim states all that `generate` does, and all of it truly. If not, `finding` says what holds.

        This is a measured hot loop, so it repeats the checks of `_faults` without working out any reason.
        """
        outline = claim.outline
        solution = claim.solution
        routes = self._outcomes[outline]
        if not solution or not claim.level or type(routes) is not Routes:
            return False
        family = routes.family
        try:
            return (
                claim.min_folds == family.folds == len(solution)
                and claim.area == outline.bit_count() / 4
                and claim.routes == family.count()
                and claim.id == self._id_writer.write(outline)
                and not self._level_fault(claim.level, claim.min_folds, claim.area)
                and self._replayer.paper_after(solution) == outline
            )
        except CheckFailed:
            return False

    def finding(self, claim: Claim) -> Finding:
        outcome = self._outcomes[claim.outline]
        if isinstance(outcome, Routes):
            return Finding(claim, outcome, self._faults(claim, outcome), None)
        faults = self._faults(claim, None) | _no_route_fault(claim, outcome)
        stopped = outcome.error if outcome else None
        return Finding(claim, None, faults, stopped)

    def _faults(self, claim: Claim, routes: Routes | None) -> dict[str, str]:
        """Return what is false in a claim. Without routes, that is only what shows with no search."""
        faults = {}
        outline = claim.outline
        squares = area(outline)
        fewest = routes.family.folds if routes else None
        folds = fewest if claim.min_folds is None else claim.min_folds

        if claim.id is not None:
            true_id = self._id_writer.write(outline)
            if claim.id != true_id:
                faults["id"] = f"its id is {true_id}, not {quoted(claim.id)}."
        if claim.area is not None and claim.area != squares:
            faults["area"] = f"it covers {count(squares, 'square')}, not {claim.area:g}."
        is_our_solution = self._for_puzzles and routes and folds == fewest and claim.solution == routes.moves(self._mat)
        if claim.solution is not None and not is_our_solution:
            reason = self._solution_fault(claim.solution, outline, folds)
            if reason:
                faults["solution"] = reason
        if claim.level:
            reason = self._level_fault(claim.level, folds, squares)
            if reason:
                faults["level"] = reason
        if routes is None:
            return faults

        if fewest == 0:
            faults["min-folds"] = "this outline is the flat sheet, which is no puzzle."
        elif folds != fewest:
            solution = ", ".join(routes.moves(self._mat))
            faults["min-folds"] = f"min_folds is {folds}, but the fewest is {fewest}: {solution}."
        if claim.routes is not None and claim.routes != routes.family.count():
            faults["routes"] = f"it has {count(routes.count, 'shortest route')}, not {claim.routes:,}."
        return faults

    def _solution_fault(self, solution: tuple[str, ...], outline: Shape, folds: int | None) -> str | None:
        try:
            paper = self._replayer.paper_after(solution) if solution else self._mat.flat
        except CheckFailed as error:
            return str(error)
        if paper != outline:
            return "its solution does not make the outline."
        if folds is not None and folds != len(solution):
            return f"its solution has {count(len(solution), 'fold')}, but min_folds is {folds}."
        return None


def _no_route_fault(claim: Claim, undecided: Undecided | None) -> dict[str, str]:
    """Return the fault of a claim for which no route was found, because there is none or the search gave up."""
    if undecided is None:
        why = impossible(claim.mat, claim.outline)
        because = f": {why}" if why else ""
        return {"unreachable": f"no folding of the sheet makes this outline{because}."}
    if claim.min_folds is not None and claim.min_folds <= undecided.ruled_out:
        return {"min-folds": f"min_folds is {claim.min_folds}, but no route is that short."}
    return {"limit": str(undecided.error)}


def _level_fault(custom: tuple[Level, ...], name: str, folds: int | None, squares: float) -> str | None:
    try:
        level = find_level(name, custom)
    except NotationError as error:
        return str(error)
    if folds is not None and folds != level.folds:
        return f"level {level.name} takes {count(level.folds, 'fold')}, but min_folds is {folds}."
    if squares < level.min_area:
        return f"level {level.name} needs {count(level.min_area, 'square')}, but it covers {squares:g}."
    return None
