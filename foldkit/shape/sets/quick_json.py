"""Quick ways to write and read a puzzle that is exactly as `generate` makes it.

A large batch holds tens of thousands of such puzzles. Writing them here saves a sixth of the time that `generate`
takes, and reading them here takes under half the time. Both functions decline any other puzzle, which then takes the
general way in `batch.py`. So they decide nothing, and report no errors.
"""

import re
from json.encoder import encode_basestring_ascii
from typing import Any

from foldkit.shape.geometry.mat import Mat
from foldkit.shape.sets.puzzle import LARGEST_CLAIMED_AREA, LONGEST_ROUTE, MOST_ROUTES, PUZZLE_KEYS, Claim, Puzzle

_TYPES = (str, str, int, float, int, list, list)  # of the values of PUZZLE_KEYS
_ID_AND_MOVES = re.compile("[-a-z0-9]++(?:/[-a-z]++ [a-z0-9]++)*+")  # joined by slashes
_HEX_DIGITS = re.compile("[0-9a-f]++")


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


def read_generated(value: Any, mat: Mat, level_names: dict[str, str]) -> Claim | None:
    """Return the claim in a parsed JSON object, or None unless it is just as `write_generated` writes one.

    Its level must be among `level_names`, which are those that the general reader has already met.
    """
    if type(value) is not dict or tuple(value) != PUZZLE_KEYS:
        return None
    if tuple(map(type, value.values())) != _TYPES:
        return None
    id, level, min_folds, area, routes, rows, solution = value.values()
    try:
        digits = "".join(rows)
        id_and_moves = "/".join([id, *solution])
    except TypeError:  # A row or a move is not a text.
        return None

    is_well_formed = (
        level in level_names
        and min_folds == len(solution) <= LONGEST_ROUTE
        and 0 <= routes <= MOST_ROUTES
        and 0 <= area <= LARGEST_CLAIMED_AREA
        and list(map(len, rows)) == [mat.size] * mat.size
        and _ID_AND_MOVES.fullmatch(id_and_moves)
        and _HEX_DIGITS.fullmatch(digits)
    )
    if not is_well_formed:
        return None
    outline = int(digits, 16)
    if not outline:
        return None
    return Claim.quickly(
        mat=mat,
        outline=outline,
        id=id,
        level=level_names[level],
        min_folds=min_folds,
        area=area,
        routes=routes,
        solution=tuple(solution),
    )
