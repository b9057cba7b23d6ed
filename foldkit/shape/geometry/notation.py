"""This module turns places, moves, outlines and puzzle ids into text, and reads them back."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from string import ascii_lowercase as LETTERS

from foldkit.errors import IllegalMove, NotationError
from foldkit.shape.geometry.mat import NORMALS, PARTS, Crossing, Fold, Mat, Shape, get_mat
from foldkit.words import DASHES, quoted, suggestion

ID_VERSION = 1
CREASE_KINDS = ("vertical line", "horizontal line", "the falling diagonal through", "the rising diagonal through")

_SHORT_PARTS = ("l", "r", "t", "b", "ll", "ur", "ul", "lr")
_PART_BY_LETTERS = {name.replace("-", ""): part for part, name in enumerate(PARTS)}
_PART_BY_LETTERS |= {name: part for part, name in enumerate(_SHORT_PARTS)}

_CORNER_PART = rf"(?:upper|lower)[ _{re.escape(DASHES)}]*(?:left|right)"
_MOVE = re.compile(
    rf"(?:fold )?(?P<part>{_CORNER_PART}|left|right|top|bottom|[ul][lr]|[lrtb])"
    r" ?(?P<letter>[a-z]?) ?(?P<number>[0-9]{0,2})"
)
_ID = re.compile(
    r"v(?P<version>[0-9]{1,3})s(?P<sheet>[0-9]{1,2})m(?P<mat>[0-9]{1,2})"
    r"-(?P<letter>[a-z])(?P<number>[0-9]{1,2})"
    r"(?P<rows>(?:-[0-9a-f]{1,12}){1,12})"
)
_HEX = re.compile("[0-9a-fA-F]*")
_REMEMBERED_FACINGS = 16_384


# Crossings


def crossing_name(crossing: Crossing) -> str:
    x, y = crossing
    return f"{LETTERS[x]}{y + 1}"


def parse_crossing(mat: Mat, letter: str, number: str) -> Crossing:
    x = LETTERS.index(letter)
    y = int(number) - 1
    if x > mat.size or not 0 <= y <= mat.size:
        raise NotationError(
            f"that place is off the mat. Its lines are a to {LETTERS[mat.size]} and 1 to {mat.size + 1}."
        )
    return x, y


# Moves


@lru_cache(maxsize=4096)
def parse_move(mat: Mat, text: str) -> Fold:
    """Return the fold that a move such as 'left e' names. Whether it is legal depends on the paper."""
    tidy = " ".join(text.lower().split())
    match = _MOVE.fullmatch(tidy)
    if not match:
        first_word = tidy.partition(" ")[0]
        did_you_mean = "" if first_word in PARTS else suggestion(first_word, PARTS)
        raise NotationError(
            f"{quoted(text)} is not a fold.{did_you_mean} "
            "Name the part that moves, then the crease: left e, top 4 or upper-left c6."
        )
    part = _PART_BY_LETTERS[re.sub("[^a-z]", "", match["part"])]
    a, b = NORMALS[part // 2]
    lacks_letter = a != 0 and not match["letter"]
    lacks_number = b != 0 and not match["number"]
    if lacks_letter or lacks_number:
        raise _missing_place(text, part)
    x, y = parse_crossing(mat, match["letter"] or "a", match["number"] or "1")
    return Fold(part, a * x + b * y)


def _missing_place(text: str, part: int) -> NotationError:
    by_direction = (("a letter", "e"), ("a number", "5"), ("a crossing", "e5"), ("a crossing", "e5"))
    place, example = by_direction[part // 2]
    return NotationError(f"{quoted(text)} needs {place} for its crease, as in '{PARTS[part]} {example}'.")


def move_name(mat: Mat, paper: Shape, fold: Fold) -> str:
    """Write a fold as a move. A diagonal is named by its leftmost crossing that touches the paper."""
    names = _possible_names(mat, fold)
    for touching, name in names:
        if paper & touching:
            return name
    _, first_name = names[0]
    return first_name


@cache
def _possible_names(mat: Mat, fold: Fold) -> list[tuple[Shape, str]]:
    """Return each name of a fold, after the triangles that the paper must touch for that name to be used."""
    part = PARTS[fold.part]
    if part in ("left", "right"):
        return [(mat.whole, f"{part} {LETTERS[fold.line]}")]
    if part in ("top", "bottom"):
        return [(mat.whole, f"{part} {fold.line + 1}")]
    return [(mat.around[crossing], f"{part} {crossing_name(crossing)}") for crossing in mat.crossings(fold)]


def place_name(mat: Mat, paper: Shape, fold: Fold) -> str:
    """Return the letter, number or crossing that says where a crease is."""
    _, _, place = move_name(mat, paper, fold).partition(" ")
    return place


def crease_name(mat: Mat, paper: Shape, fold: Fold) -> str:
    return f"{CREASE_KINDS[fold.direction]} {place_name(mat, paper, fold)}"


@lru_cache(maxsize=16384)  # The routes of a batch begin alike.
def make_fold(mat: Mat, paper: Shape, fold: Fold) -> Shape:
    """Return the paper after a fold. An illegal fold raises IllegalMove, with the reason."""
    folded = mat.fold(paper, fold)
    if folded is None:
        raise IllegalMove(_why_illegal(mat, paper, fold))
    return folded


def _why_illegal(mat: Mat, paper: Shape, fold: Fold) -> str:
    crease = crease_name(mat, paper, fold)
    for side in (fold, fold.opposite):
        if not paper & mat.masks[side].flap:
            return f"there is no paper on the {PARTS[side.part]} side of {crease}. A crease needs paper on both sides."
    reason = f"the {PARTS[fold.part]} part would land off the mat beyond {crease}."
    if mat.fold(paper, fold.opposite):
        reason += f" Its other side can move: {move_name(mat, paper, fold.opposite)}."
    return reason


# Outlines and ids


def parse_outline(mat: Mat, rows: Sequence[str]) -> Shape:
    """Read an outline that is given as hex digits, with one text for each row of the mat."""
    if len(rows) != mat.size:
        raise NotationError(
            f"the outline has {len(rows)} rows, but the mat has {mat.size}. Give one for each row of the mat."
        )
    for number, row in enumerate(rows, 1):
        if len(row) != mat.size or not _HEX.fullmatch(row):
            raise NotationError(
                f"row {number} of the outline is {quoted(row)}. Give {mat.size} hex digits, one a square."
            )
    shape = int("".join(rows), 16)
    if not shape:
        raise NotationError("the outline is empty. Give at least one digit other than 0.")
    return shape


def puzzle_id(mat: Mat, outline: Shape) -> str:
    """Return an id: the version, the sheet, the mat, the top left of the outline's box, and the rows in that box."""
    return id_writer(mat).write(outline)


class _IdWriter:
    """The writer of one mat's ids. A large batch has each facing in many places, so it remembers their rows."""

    def __init__(self, mat: Mat) -> None:
        self._mat = mat
        self._starts = []  # how an id starts, for each square that can be the top left of its box
        for top, left in product(range(mat.size), repeat=2):
            self._starts.append(f"v{ID_VERSION}s{mat.sheet}m{mat.size}-{crossing_name((left, top))}-")
        # For each outline without the zeros that end it: its rows, its width, and the top left square of its box.
        self._facings: dict[Shape, tuple[str, int, int]] = {}

    def write(self, outline: Shape) -> str:
        size = self._mat.size
        zeros = ((outline & -outline).bit_length() - 1) >> 2
        digits = outline >> (4 * zeros)
        facing = self._facings.get(digits)
        if facing:
            rows, width, square = facing
            top_left = square - zeros  # Each zero at the end puts the outline one square earlier.
            if top_left >= 0 and top_left % size + width <= size:  # Otherwise the same digits break into other rows.
                return self._starts[top_left] + rows

        box = self._mat.box(outline)
        rows = "-".join(self._mat.cropped(outline, box))
        top_left = box.top * size + box.left
        if len(self._facings) >= _REMEMBERED_FACINGS:
            self._facings.clear()
        self._facings[digits] = (rows, box.right - box.left, top_left + zeros)
        return self._starts[top_left] + rows


id_writer = cache(_IdWriter)


def looks_like_id(text: str) -> bool:
    """Say whether a text was meant as an id, even a damaged one, and not as the name of a file."""
    return bool(re.fullmatch(r"v[0-9]+s[0-9]+m[^./\\]*", text.strip().lower()))


def parse_id(text: str) -> tuple[Mat, Shape]:
    try:
        return _parse_tidy_id(text.strip().lower())
    except NotationError as error:
        cause = str(error)
        sentence = cause[0].upper() + cause[1:]
        raise NotationError(f"{quoted(text)} is not a puzzle id. {sentence}") from None


def _parse_tidy_id(text: str) -> tuple[Mat, Shape]:
    match = _ID.fullmatch(text)
    if not match:
        raise NotationError("Ids look like v1s4m8-d3-06f-6ff-3ff-03f.")
    if int(match["version"]) != ID_VERSION:
        raise NotationError(f"This foldkit reads version {ID_VERSION}; a later one needs an upgrade.")
    mat = get_mat(int(match["sheet"]), int(match["mat"]))
    left, top = parse_crossing(mat, match["letter"], match["number"])

    rows = match["rows"].removeprefix("-").split("-")
    width = len(rows[0])
    is_uneven = any(len(row) != width for row in rows)
    if is_uneven or left + width > mat.size or top + len(rows) > mat.size:
        raise NotationError("Its rows are uneven or leave the mat. Copy it again, whole.")

    mat_rows = ["0" * mat.size] * mat.size
    for y, row in enumerate(rows, top):
        mat_rows[y] = ("0" * left + row).ljust(mat.size, "0")
    return mat, parse_outline(mat, mat_rows)
