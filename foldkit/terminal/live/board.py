"""One mat with everything on it, as a grid of dots.

A square is `scale` dots wide, and the grid lines run through dots, so every edge and crease is an exact row of them.
A cell of the terminal is two dots high. In colour it shows both, as a half block. In characters it shows one of them.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, product
from string import ascii_lowercase as LETTERS
from typing import NamedTuple

from foldkit.shape.geometry.mat import NORMALS, TRIANGLES, Box, Fold, Mat, Shape

SCALES = (8, 6, 4)
HALF_BLOCK = "▀"
CREASES = "|-\\/"  # There is one for each direction of fold.
_FILLS = {
    "mat": " ",
    "goal": " ",  # The goal is all that is inside the outline.
    "paper": ":",
    "flap": ".",
    "landing": "o",
    "refused": "x",  # This is the landing of a fold that is not legal.
    "matched": "o",
    "outline": "#",
}
_MARGIN = 3  # The rows' numbers take so many columns.
_VERTICAL = 0  # These two are directions of fold.
_HORIZONTAL = 1

Dot = tuple[int, int]
Roles = dict[Dot, str]  # It has the role of each dot that is not bare mat.


class Span(NamedTuple):
    """Some text, the role that gives its colour, and the role whose colour lies behind it."""

    text: str
    role: str = ""
    ground: str = ""


Spans = list[Span]


class Size(NamedTuple):
    columns: int
    rows: int


@dataclass(frozen=True)
class Scene:
    """All that lies on the mat."""

    mat: Mat
    paper: Shape
    outline: Shape
    fold: Fold | None = None  # This fold is previewed.
    swing: float | None = None  # While the fold is being made, this runs from 0 to 1.
    clue: Fold | None = None  # A hint gave this crease.

    @property
    def flap(self) -> Shape:
        return self.paper & self.mat.masks[self.fold].flap if self.fold else 0

    @property
    def landing(self) -> Shape:
        return self.mat.landing(self.paper, self.fold) if self.fold else 0


def board_size(across: int, down: int, scale: int) -> Size:
    """Return the room that so many squares take, with their labels."""
    return Size(_MARGIN + across * scale + 1, down * scale // 2 + 2)


def squares_within(room: Size, scale: int) -> tuple[int, int]:
    """Return how many squares fit across and down, with their labels."""
    across = (room.columns - _MARGIN - 1) // scale
    down = (room.rows - 2) * 2 // scale
    return across, down


def swatch(role: str, blocks: bool) -> Span:
    """Return a sample of a role, for a legend."""
    if blocks:
        return Span("■■", role)
    return Span(2 * _FILLS[role], role, "goal" if role == "outline" else "")


def draw(scene: Scene, window: Box, scale: int, blocks: bool) -> list[Spans]:
    """Draw the squares of the mat that are in the window, in coloured `blocks` or else in characters."""
    roles = _paint(scene, scale, blocks)
    columns = range(window.left * scale, window.right * scale + 1)
    last_row = window.bottom * scale
    lines = [_letters(scene, window, scale)]
    for y in range(window.top * scale, last_row + 1, 2):
        if blocks:
            cells = [_half_block(roles, x, y, scale, is_last_row=y == last_row) for x in columns]
        else:
            cells = [_character(roles, x, y, scale, scene) for x in columns]
        lines.append([_number(scene, y, scale), Span(" "), *_joined(cells)])
    return lines


def _letters(scene: Scene, window: Box, scale: int) -> Spans:
    """Return the row that names the vertical lines."""
    spans = [Span(" " * _MARGIN)]
    for x in range(window.left, window.right + 1):
        gap = " " * (scale - 1) if x < window.right else ""
        spans += [_label(scene, LETTERS[x], _VERTICAL, x), Span(gap)]
    return spans


def _number(scene: Scene, y: int, scale: int) -> Span:
    """Return the name of the horizontal line that runs through a row of dots, or blanks if none does."""
    line, below_it = divmod(y, scale)
    if below_it:
        return Span("  ")
    return _label(scene, f"{line + 1:>2}", _HORIZONTAL, line)


def _label(scene: Scene, text: str, direction: int, line: int) -> Span:
    fold = scene.fold
    is_the_crease = fold is not None and fold.direction == direction and fold.line == line
    return Span(text, "chosen" if is_the_crease else "label")


def _joined(cells: Spans) -> Spans:
    """Join the cells that stand side by side in the same colours."""
    spans = []
    for (role, ground), run in groupby(cells, key=lambda cell: (cell.role, cell.ground)):
        spans.append(Span("".join(cell.text for cell in run), role, ground))
    return spans


def _is_crossing(x: int, y: int, scale: int) -> bool:
    return x % scale == 0 and y % scale == 0


def _half_block(roles: Roles, x: int, y: int, scale: int, is_last_row: bool) -> Span:
    upper = roles.get((x, y), "mat")
    lower = "" if is_last_row else roles.get((x, y + 1), "mat")
    if _is_crossing(x, y, scale):
        upper += "-crossing"
    if upper == lower:
        return Span(" ", ground=upper)
    return Span(HALF_BLOCK, upper, lower)


def _character(roles: Roles, x: int, y: int, scale: int, scene: Scene) -> Span:
    """Return the character for a dot. All that is inside the outline has the goal for its ground."""
    role = roles.get((x, y), "mat")
    above = roles.get((x, y - 1), "mat")
    below = roles.get((x, y + 1), "mat")
    left = roles.get((x - 1, y), "mat")
    right = roles.get((x + 1, y), "mat")
    crease = {"crease": scene.fold, "clue": scene.clue}.get(role)
    is_middle_of_a_square = x % scale == y % scale == scale // 2
    if crease:
        text = CREASES[crease.direction]
    elif "outline" in (role, below):  # Both of the cell's dots count, or a slanted edge would fall apart.
        return Span(_FILLS["outline"], "outline", "goal")
    elif _is_crossing(x, y, scale):
        text = "+"
    elif is_middle_of_a_square and left == right and above != below:
        text = "v" if above != left else "^"  # This is the tip of a quarter square.
    else:
        text = _FILLS[role]
    is_inside = (x, y) in _dots(scene.mat, scene.outline, scale)
    return Span(text, role, "goal" if is_inside else "")


def _paint(scene: Scene, scale: int, blocks: bool) -> Roles:
    """Paint the goal, then the paper, then the outline's edge, and last the creases."""
    roles = dict.fromkeys(_dots(scene.mat, scene.outline, scale), "goal")
    roles |= _paper(scene, scale)
    edge = _edge(scene.mat, scene.outline, scale)
    roles |= dict.fromkeys(edge, "outline")
    dash = 2 if blocks else scale
    for crease, role in ((scene.clue, "clue"), (scene.fold, "crease")):
        if crease is None:
            continue
        for step, dot in enumerate(_along(scene.mat, crease, scale)):
            if dot not in edge or step % dash == 0:  # Along the outline, the two take turns.
                roles[dot] = role
    return roles


def _paper(scene: Scene, scale: int) -> Roles:
    """Paint the paper, with the flap and the landing of any fold."""

    def painted(shape: Shape, role: str) -> Roles:
        return dict.fromkeys(_dots(scene.mat, shape, scale), role)

    if scene.fold is None:
        return painted(scene.paper, "matched" if scene.paper == scene.outline else "paper")
    staying = painted(scene.paper ^ scene.flap, "paper")
    if scene.swing is not None:
        return staying | _swinging(scene, scene.fold, scene.swing, scale)
    is_legal = scene.mat.fold(scene.paper, scene.fold)
    landing = painted(scene.landing, "landing" if is_legal else "refused")
    return painted(scene.flap, "flap") | staying | landing


def _edge(mat: Mat, shape: Shape, scale: int) -> set[Dot]:
    """Return the shape's dots that also belong to the rest of the mat, or lie on the mat's rim."""
    outside = _dots(mat, mat.whole ^ shape, scale)
    rim = (0, mat.size * scale)
    return {(x, y) for x, y in _dots(mat, shape, scale) if (x, y) in outside or x in rim or y in rim}


@lru_cache(maxsize=32)
def _dots(mat: Mat, shape: Shape, scale: int) -> frozenset[Dot]:
    """Return the dots that are in the shape or on its edge."""
    found: set[Dot] = set()
    for y, row in enumerate(mat.rows(shape)):
        for x, digit in enumerate(row):
            for u, v in _square_dots(int(digit, 16), scale):
                found.add((x * scale + u, y * scale + v))
    return frozenset(found)


@lru_cache
def _square_dots(digit: int, scale: int) -> list[Dot]:
    """Return the dots of one square's triangles, which have a bit each in `digit`.

    A dot is in a triangle if it lies at least as far out in that triangle's direction as it lies to either side.
    """
    half = scale // 2
    directions = [direction for bit, direction in TRIANGLES.items() if digit & bit]
    dots = []
    for u, v in product(range(-half, half + 1), repeat=2):
        if any(u * dx + v * dy >= abs(u * dy + v * dx) for dx, dy in directions):
            dots.append((half + u, half + v))
    return dots


def _along(mat: Mat, fold: Fold, scale: int) -> list[Dot]:
    """Return the dots of a crease, from one side of the mat to the other."""
    crossings = mat.crossings(fold)
    x, y = crossings[0]
    last_x, last_y = crossings[-1]
    squares = len(crossings) - 1
    if not squares:  # The crease only touches a corner of the mat.
        return [(x * scale, y * scale)]
    dx = (last_x - x) // squares
    dy = (last_y - y) // squares
    return [(x * scale + dx * step, y * scale + dy * step) for step in range(squares * scale + 1)]


def _swinging(scene: Scene, fold: Fold, swing: float, scale: int) -> Roles:
    """Paint the flap in the air, seen from above. It shrinks towards the crease, and then grows on the other side."""
    a, b = NORMALS[fold.direction]
    squeeze = math.cos(math.pi * swing)
    role = "paper" if squeeze > 0 else "landing"
    roles = {}
    for x, y in _dots(scene.mat, scene.flap, scale):
        pull = (1 - squeeze) * (a * x + b * y - fold.line * scale) / (a * a + b * b)
        for nudge in (-0.3, 0.3):  # Without this, rounding would leave holes along a diagonal.
            roles[round(x - a * pull + nudge), round(y - b * pull)] = role
    return roles
