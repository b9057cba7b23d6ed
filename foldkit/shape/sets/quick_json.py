"""Quick ways to write and read a puzzle that is exactly as `generate` makes it.

A large batch holds tens of thousands of such puzzles. Writing them here saves a sixth of the time that `generate`
takes, and reading them here takes under half the time. Both ways decline any other puzzle, which then takes the
general way in `batch.py`. So they decide nothing, and report no errors.
"""

import re
from functools import cache
from json.encoder import encode_basestring_ascii
from operator import itemgetter
from typing import Any

from foldkit.shape.geometry.mat import Mat
from foldkit.shape.sets.puzzle import LARGEST_CLAIMED_AREA, LONGEST_ROUTE, MOST_ROUTES, PUZZLE_KEYS, Claim, Puzzle

_TYPES = (str, str, int, float, int, list, list)  # of the values of PUZZLE_KEYS
_values_in_order = itemgetter(*PUZZLE_KEYS)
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
    """The reader of one file's generated puzzles. The same moves recur, so it checks each only once."""

    def __init__(self, mat: Mat, level_names: dict[str, str]) -> None:
        """`level_names` has the levels that the general reader has met so far. Other levels are left to that reader."""
        self._mat = mat
        self._level_names = level_names
        self._row_lengths = [mat.size] * mat.size
        self._padding = "0" * (mat.size % 2)  # It makes the digits of an outline up to whole bytes.
        self._outline_bytes = (mat.size**2 + 1) // 2
        self._good_moves = cache(_checked_move)  # Each move is then one string, which is quicker to compare.

    def read(self, value: Any) -> Claim | None:
        """Return the claim in a parsed JSON object, or None unless it is just as `write_generated` writes one."""
        try:
            id, level, min_folds, area, routes, rows, solution = _values_in_order(value)
            outline_bytes = bytes.fromhex(self._padding + "".join(rows))
            types = (type(id), type(level), type(min_folds), type(area), type(routes), type(rows), type(solution))
            is_well_formed = (
                types == _TYPES
                and len(value) == len(PUZZLE_KEYS)
                and _ID.fullmatch(id)
                and level in self._level_names
                and min_folds == len(solution) <= LONGEST_ROUTE
                and 0 <= area <= LARGEST_CLAIMED_AREA
                and 0 <= routes <= MOST_ROUTES
                and list(map(len, rows)) == self._row_lengths
                and len(outline_bytes) == self._outline_bytes  # `fromhex` passes over spaces.
            )
            moves = tuple(map(self._good_moves, solution))
        except (KeyError, TypeError, ValueError):
            return None
        outline = int.from_bytes(outline_bytes) if is_well_formed else 0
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
                "solution": moves,
                "extra": {},
            }
        )


def _checked_move(move: str) -> str:
    """Return a move that has the form that we write, or raise ValueError."""
    if not _MOVE.fullmatch(move):
        raise ValueError(move)
    return move
