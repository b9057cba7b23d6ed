"""Quick ways to write and read a puzzle that is exactly as `generate` makes it.

A large batch holds tens of thousands of such puzzles. Writing them here saves a sixth of the time that `generate`
takes, and reading them here takes under half the time. Both ways decline any other puzzle, which then takes the
general way in `batch.py`. So they decide nothing, and report no errors.
"""

import re
from collections.abc import Iterable, Sequence, Sized
from functools import cache
from itertools import chain
from json.encoder import encode_basestring_ascii
from operator import itemgetter
from typing import Any

from foldkit.shape.geometry.mat import Mat, Shape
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
    """The reader of one file's generated puzzles. It takes many at once, and checks each key of them all together."""

    def __init__(self, mat: Mat, level_names: dict[str, str]) -> None:
        """`level_names` has the levels that the general reader has met so far. Other levels are left to that reader."""
        self._mat = mat
        self._level_names = level_names
        self._padding = "0" * (mat.size % 2)  # It makes the digits of an outline up to whole bytes.
        self._good_moves = cache(_checked_move)  # The same moves recur. Each is checked once, and is then one string.

    def read(self, values: list[Any]) -> list[Claim] | None:
        """Return the claims in some parsed JSON objects, or None unless all are just as `write_generated` writes."""
        try:
            return self._read(values)
        except (KeyError, TypeError, ValueError):
            return None

    def _read(self, values: list[Any]) -> list[Claim]:
        _require(_all_have_length(values, len(PUZZLE_KEYS)))
        columns = list(zip(*map(_values_in_order, values), strict=True))
        for column, expected_type in zip(columns, _TYPES, strict=True):
            _require(set(map(type, column)) == {expected_type})

        ids, levels, folds, areas, route_counts, rows, solutions = columns
        _require(all(ids) and _ID.fullmatch("".join(ids)))
        _require(folds == tuple(map(len, solutions)) and max(folds) <= LONGEST_ROUTE)
        _require(all(0 <= area <= LARGEST_CLAIMED_AREA for area in set(areas)))
        _require(min(route_counts) >= 0 and max(route_counts) <= MOST_ROUTES)

        puzzles = zip(ids, levels, folds, areas, route_counts, self._outlines(rows), solutions, strict=True)
        claims = []
        for id, level, min_folds, area, routes, outline, solution in puzzles:
            fields = {
                "mat": self._mat,
                "outline": outline,
                "id": id,
                "level": self._level_names[level],
                "min_folds": min_folds,
                "area": area,
                "routes": routes,
                "solution": tuple(map(self._good_moves, solution)),
                "extra": {},
            }
            claims.append(Claim.quickly(fields))
        return claims

    def _outlines(self, rows_of_each: Sequence[list[str]]) -> list[Shape]:
        size = self._mat.size
        _require(_all_have_length(rows_of_each, size))
        _require(_all_have_length(chain.from_iterable(rows_of_each), size))
        bytes_of_each = [bytes.fromhex(self._padding + "".join(rows)) for rows in rows_of_each]
        _require(_all_have_length(bytes_of_each, (size * size + 1) // 2))  # `fromhex` passes over spaces.
        outlines = list(map(int.from_bytes, bytes_of_each))
        _require(all(outlines))
        return outlines


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("this is not as `generate` writes it")


def _all_have_length(items: Iterable[Sized], length: int) -> bool:
    return set(map(len, items)) == {length}


def _checked_move(move: str) -> str:
    """Return a move that has the form that we write, or raise ValueError."""
    if not _MOVE.fullmatch(move):
        raise ValueError(move)
    return move
