"""Places, moves, outlines and ids, to text and back."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from string import ascii_lowercase as LETTERS

from foldkit.errors import IllegalMove, NotationError
from foldkit.shape.geometry.mat import NORMALS, PARTS, Crossing, Fold, Mat, Shape, get_mat
from foldkit.words import DASHES, quoted, suggestion

_SHORT_PARTS = ("l", "r", "t", "b", "ll", "ur", "ul", "lr")
_PART_OF = {name.replace("-", ""): part for names in (PARTS, _SHORT_PARTS) for part, name in enumerate(names)}
_MOVE = re.compile(
    rf"(?:fold )?((?:upper|lower)[ _{re.escape(DASHES)}]*(?:left|right)|left|right|top|bottom|[ul][lr]|[lrtb])"
    r" ?([a-z]?) ?([0-9]{0,2})"
)
_ID = re.compile(r"v([0-9]{1,3})s([0-9]{1,2})m([0-9]{1,2})-([a-z])([0-9]{1,2})((?:-[0-9a-f]{1,12}){1,12})")
_HEX = re.compile("[0-9a-fA-F]*")
ID_VERSION = 1
CREASE_KINDS = ("vertical line", "horizontal line", "the falling diagonal through", "the rising diagonal through")


def crossing_name(crossing: Crossing) -> str:
    return f"{LETTERS[crossing[0]]}{crossing[1] + 1}"


def parse_crossing(mat: Mat, letter: str, number: str) -> Crossing:
    x, y = LETTERS.index(letter), int(number) - 1
    if x > mat.size or not 0 <= y <= mat.size:
        raise NotationError(
            f"that place is off the mat. Its lines are a to {LETTERS[mat.size]} and 1 to {mat.size + 1}."
        )
    return x, y


@lru_cache(maxsize=4096)
def parse_move(mat: Mat, text: str) -> Fold:
    tidy = " ".join(text.lower().split())
    match = _MOVE.fullmatch(tidy)
    if not match:
        first = tidy.partition(" ")[0]
        raise NotationError(
            f"{quoted(text)} is not a fold.{'' if first in PARTS else suggestion(first, PARTS)} "
            "Name the part that moves, then the crease: left e, top 4 or upper-left c6."
        )
    part, letter, number = _PART_OF[re.sub("[^a-z]", "", match[1])], match[2], match[3]
    a, b = NORMALS[part // 2]
    if (a and not letter) or (b and not number):
        place, example = ("a crossing", "e5") if a and b else ("a letter", "e") if a else ("a number", "5")
        raise NotationError(f"{quoted(text)} needs {place} for its crease, as in '{PARTS[part]} {example}'.")
    x, y = parse_crossing(mat, letter or "a", number or "1")
    return Fold(part, a * x + b * y)


def move_name(mat: Mat, paper: Shape, fold: Fold) -> str:
    """The part, then a grid line's letter or number, or a diagonal's leftmost crossing that touches the paper."""
    names = _move_names(mat, fold)
    for touching, name in names:
        if paper & touching:
            return name
    return names[0][1]


@cache
def _move_names(mat: Mat, fold: Fold) -> list[tuple[Shape, str]]:
    part = PARTS[fold.part]
    if fold.direction < 2:
        return [(mat.whole, f"{part} {fold.line + 1 if fold.direction else LETTERS[fold.line]}")]
    return [(mat.around[crossing], f"{part} {crossing_name(crossing)}") for crossing in mat.crossings(fold)]


def place_name(mat: Mat, paper: Shape, fold: Fold) -> str:
    return move_name(mat, paper, fold).partition(" ")[2]


def crease_name(mat: Mat, paper: Shape, fold: Fold) -> str:
    return f"{CREASE_KINDS[fold.direction]} {place_name(mat, paper, fold)}"


@lru_cache(maxsize=16384)  # the routes of a batch begin alike
def make_fold(mat: Mat, paper: Shape, fold: Fold) -> Shape:
    """The paper after the fold. An illegal fold is refused with its reason."""
    folded = mat.fold(paper, fold)
    if folded is not None:
        return folded
    crease = crease_name(mat, paper, fold)
    for side in (fold, fold.opposite):
        if not paper & mat.masks[side].flap:
            raise IllegalMove(
                f"there is no paper on the {PARTS[side.part]} side of {crease}. A crease needs paper on both sides."
            )
    other = mat.fold(paper, fold.opposite) and f" Its other side can move: {move_name(mat, paper, fold.opposite)}."
    raise IllegalMove(f"the {PARTS[fold.part]} part would land off the mat beyond {crease}.{other or ''}")


def parse_outline(mat: Mat, rows: Sequence[str]) -> Shape:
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
    """The version, the sheet, the mat, the top left of the outline's box, and the rows in that box."""
    left, top, in_the_corner = mat.cornered(outline)
    return _id_start(mat, left, top) + _id_rows(mat, in_the_corner)


@cache
def _id_start(mat: Mat, left: int, top: int) -> str:
    return f"v{ID_VERSION}s{mat.sheet}m{mat.size}-{crossing_name((left, top))}-"


@lru_cache(maxsize=16384)  # a large batch has each facing in many places
def _id_rows(mat: Mat, in_the_corner: Shape) -> str:
    return "-".join(mat.cropped(in_the_corner))


def looks_like_id(text: str) -> bool:
    return bool(re.fullmatch(r"v[0-9]+s[0-9]+m[^./\\]*", text.strip().lower()))


def parse_id(text: str) -> tuple[Mat, Shape]:
    match = _ID.fullmatch(text.strip().lower())
    try:
        if not match:
            raise NotationError("Ids look like v1s4m8-d3-06f-6ff-3ff-03f.")
        if int(match[1]) != ID_VERSION:
            raise NotationError(f"This foldkit reads version {ID_VERSION}; a later one needs an upgrade.")
        mat = get_mat(int(match[2]), int(match[3]))
        left, top = parse_crossing(mat, match[4], match[5])
        rows = match[6][1:].split("-")
        if len(set(map(len, rows))) > 1 or left + len(rows[0]) > mat.size or top + len(rows) > mat.size:
            raise NotationError("Its rows are uneven or leave the mat. Copy it again, whole.")
        padded = [""] * top + ["0" * left + row for row in rows] + [""] * (mat.size - top - len(rows))
        return mat, parse_outline(mat, [row.ljust(mat.size, "0") for row in padded])
    except NotationError as error:
        cause = str(error)
        raise NotationError(f"{quoted(text)} is not a puzzle id. {cause[0].upper()}{cause[1:]}") from None
