"""Quick ways to write and read a puzzle that is exactly as `generate` makes it.

A large batch holds tens of thousands of such puzzles. Writing them here saves a sixth of the time that `generate`
takes, and reading them here takes under half the time. Both ways decline any other puzzle, which then takes the
general way in `batch.py`. So they decide nothing, and report no errors.
"""

import re
from json.encoder import encode_basestring_ascii
from typing import Any

from foldkit.shape.geometry.mat import Mat
from foldkit.shape.sets.puzzle import LARGEST_CLAIMED_AREA, LONGEST_ROUTE, MOST_ROUTES, PUZZLE_KEYS, Claim, Puzzle

_TYPES = (str, str, int, float, int, list, list)  # of the values of PUZZLE_KEYS
_ID = re.compile("[-a-z0-9]+")
_MOVE = re.compile("[-a-z]+ [a-z0-9]+")


def write_generated(puzzle: Claim) -> str:
    """Return a puzzle as a line of JSON, or an empty text if it has anything that `generate` did not give it."""
    if not isinstance(puzzle, Puzzle) or puzzle.solution != puzzle.proof.moves(puzzle.mat):
        return ""
    if puzzle.name is not None or puzzle.note is not None or puzzle.extra or not puzzle.solution:
        return ""
    level = "" if puzzle.level is None else f'"level": {encode_basestring_ascii(puzzle.level)}, '
    rows = '", "'.join(puzzle.mat.rows(puzzle.outline))
    moves = '", "'.join(puzzle.solution)
    return (
        f'{{"id": {encode_basestring_ascii(puzzle.id)}, {level}"min_folds": {puzzle.min_folds}, "area": {puzzle.area}, '
        f'"routes": {puzzle.routes}, "outline": ["{rows}"], "solution": ["{moves}"]}}'
    )


class GeneratedReader:
    """The reader of one file's generated puzzles. The same rows and moves recur, so it checks each only once."""

    def __init__(self, mat: Mat, level_names: dict[str, str]) -> None:
        """`level_names` has the levels that the general reader has met so far. Other levels are left to that reader."""
        self._mat = mat
        self._level_names = level_names
        self._row = re.compile(f"[0-9a-f]{{{mat.size}}}")
        self._good_rows: set[str] = set()
        self._good_moves: set[str] = set()

    def read(self, value: Any) -> Claim | None:
        """Return the claim in a parsed JSON object, or None unless it is just as `write_generated` writes one."""
        if type(value) is not dict or tuple(value) != PUZZLE_KEYS:
            return None
        id, level, min_folds, area, routes, rows, solution = value.values()
        types = (type(id), type(level), type(min_folds), type(area), type(routes), type(rows), type(solution))
        try:
            is_well_formed = (
                types == _TYPES
                and _ID.fullmatch(id)
                and level in self._level_names
                and min_folds == len(solution) <= LONGEST_ROUTE
                and 0 <= area <= LARGEST_CLAIMED_AREA
                and 0 <= routes <= MOST_ROUTES
                and len(rows) == self._mat.size
                and (self._good_rows.issuperset(rows) or _learn(rows, self._row, self._good_rows))
                and (self._good_moves.issuperset(solution) or _learn(solution, _MOVE, self._good_moves))
            )
        except TypeError:  # A row or a move is not a text.
            return None
        outline = int("".join(rows), 16) if is_well_formed else 0
        if not outline:
            return None
        return Claim.quickly(
            {
                "mat": self._mat,
                "outline": outline,
                "id": id,
                "level": self._level_names[level],
                "min_folds": min_folds,
                "area": area,
                "routes": routes,
                "solution": tuple(solution),
                "extra": {},
            }
        )


def _learn(texts: list[str], form: re.Pattern[str], good: set[str]) -> bool:
    """Say whether all the texts have this form, and if so, add them to those that are known to be good."""
    if not all(map(form.fullmatch, texts)):
        return False
    good.update(texts)
    return True
