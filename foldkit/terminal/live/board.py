"""One mat with everything on it, as a grid of dots.

A square is `scale` dots wide, and the grid lines run through dots, so every edge and crease is an exact row of them.
A cell of the terminal is two dots high. In colour it shows both, as a half block. In characters, one of them.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from string import ascii_lowercase as LETTERS
from typing import NamedTuple

from foldkit.shape.geometry.mat import NORMALS, TRIANGLES, Box, Fold, Mat, Shape

SCALES = (8, 6, 4)
HALF_BLOCK = "▀"
FILLS = {"mat": " ", "goal": " ", "paper": ":", "flap": ".", "landing": "o", "matched": "o", "outline": "#"}
FILLS["refused"] = "x"  # the landing of a fold that is not legal
CREASES = "|-\\/"  # by direction
_MARGIN = 3  # columns, for the rows' numbers
_NEIGHBOURS = ((0, 0), (0, -1), (0, 1), (-1, 0), (1, 0))
Dot = tuple[int, int]


class Span(NamedTuple):
    text: str
    role: str = ""
    ground: str = ""  # the role whose colour lies behind it


Spans = list[Span]


class Size(NamedTuple):
    columns: int
    rows: int


@dataclass(frozen=True)
class Scene:
    mat: Mat
    paper: Shape
    outline: Shape
    fold: Fold | None = None  # previewed
    swing: float | None = None  # how far that fold has got, from 0 to 1, while it is being made
    clue: Fold | None = None  # a crease that a hint gave

    @property
    def flap(self) -> Shape:
        return self.paper & self.mat.masks[self.fold].flap if self.fold else 0

    @property
    def landing(self) -> Shape:
        return self.mat.landing(self.paper, self.fold) if self.fold else 0


def board_size(across: int, down: int, scale: int) -> Size:
    """The room that so many squares take, with their labels."""
    return Size(_MARGIN + across * scale + 1, down * scale // 2 + 2)


def squares_within(room: Size, scale: int) -> tuple[int, int]:
    return (room.columns - _MARGIN - 1) // scale, (room.rows - 2) * 2 // scale


def swatch(role: str, blocks: bool) -> Span:
    """A sample for a legend."""
    return Span("■■", role) if blocks else Span(2 * FILLS[role], role, "goal" if role == "outline" else "")


def draw(scene: Scene, window: Box, scale: int, blocks: bool) -> list[Spans]:
    dots = _paint(scene, scale, blocks)
    fold = scene.fold

    def label(text: str, direction: int, line: int) -> Span:
        return Span(text, "chosen" if fold and (fold.direction, fold.line) == (direction, line) else "label")

    letters = [Span(" " * _MARGIN)]
    for x in range(window.left, window.right + 1):
        letters += [label(LETTERS[x], 0, x), Span(" " * (scale - 1) if x < window.right else "")]
    lines = [letters]
    for y in range(window.top * scale, window.bottom * scale + 1, 2):
        number = Span("  ") if y % scale else label(f"{y // scale + 1:>2}", 1, y // scale)
        columns = range(window.left * scale, window.right * scale + 1)
        if blocks:
            cells = [_half_block(dots, x, y, scale, last_row=y == window.bottom * scale) for x in columns]
        else:
            cells = [_character(dots, x, y, scale, scene) for x in columns]
        runs = groupby(cells, key=lambda cell: cell[1:])
        lines.append([number, Span(" "), *(Span("".join(cell.text for cell in run), *roles) for roles, run in runs)])
    return lines


def _half_block(dots: dict[Dot, str], x: int, y: int, scale: int, last_row: bool) -> Span:
    upper, lower = dots.get((x, y), "mat"), "" if last_row else dots.get((x, y + 1), "mat")
    if x % scale == 0 and y % scale == 0:
        upper += "-crossing"
    return Span(" ", ground=upper) if upper == lower else Span(HALF_BLOCK, upper, lower)


def _character(dots: dict[Dot, str], x: int, y: int, scale: int, scene: Scene) -> Span:
    """All that is inside the outline has the goal for its ground."""
    role, above, below, left, right = (dots.get((x + dx, y + dy), "mat") for dx, dy in _NEIGHBOURS)
    if crease := {"crease": scene.fold, "clue": scene.clue}.get(role):
        text = CREASES[crease.direction]
    elif "outline" in (role, below):  # both dots, or a slanted edge would fall apart
        return Span(FILLS["outline"], "outline", "goal")
    elif x % scale == y % scale == 0:
        text = "+"
    elif x % scale == y % scale == scale // 2 and left == right and above != below:
        text = "v" if above != left else "^"  # the tip of a quarter square
    else:
        text = FILLS[role]
    return Span(text, role, "goal" if (x, y) in _dots(scene.mat, scene.outline, scale) else "")


def _paint(scene: Scene, scale: int, blocks: bool) -> dict[Dot, str]:
    """The role of each dot that is not bare mat."""
    mat, fold = scene.mat, scene.fold
    goal = _dots(mat, scene.outline, scale)
    dots = dict.fromkeys(goal, "goal")
    stays = dict.fromkeys(_dots(mat, scene.paper ^ scene.flap, scale), "paper")
    if fold and scene.swing is not None:
        dots |= stays | _swinging(scene, fold, scene.swing, scale)
    elif fold:
        dots |= dict.fromkeys(_dots(mat, scene.flap, scale), "flap") | stays
        dots |= dict.fromkeys(_dots(mat, scene.landing, scale), "landing" if mat.fold(scene.paper, fold) else "refused")
    else:
        dots |= dict.fromkeys(stays, "matched" if scene.paper == scene.outline else "paper")
    outside = _dots(mat, mat.whole ^ scene.outline, scale)
    edge = {dot for dot in goal if dot in outside or not all(0 < along < mat.size * scale for along in dot)}
    dots |= dict.fromkeys(edge, "outline")
    dash = 2 if blocks else scale
    for crease, role in ((scene.clue, "clue"), (fold, "crease")):
        for step, dot in enumerate(_along(mat, crease, scale) if crease else ()):
            if dot not in edge or step % dash == 0:  # along the outline, the two take turns
                dots[dot] = role
    return dots


@lru_cache(maxsize=32)
def _dots(mat: Mat, shape: Shape, scale: int) -> frozenset[Dot]:
    """The dots in the shape or on its edge."""
    found: set[Dot] = set()
    for y, row in enumerate(mat.rows(shape)):
        for x, digit in enumerate(row):
            found.update((x * scale + u, y * scale + v) for u, v in _square_dots(int(digit, 16), scale))
    return frozenset(found)


@lru_cache
def _square_dots(digit: int, scale: int) -> list[Dot]:
    """A dot is in a triangle if it lies at least as far out in that triangle's direction as to either side."""
    half = scale // 2
    directions = [direction for bit, direction in TRIANGLES.items() if digit & bit]
    offsets = [(u, v) for u in range(-half, half + 1) for v in range(-half, half + 1)]
    return [
        (half + u, half + v)
        for u, v in offsets
        if any(u * dx + v * dy >= abs(u * dy + v * dx) for dx, dy in directions)
    ]


def _along(mat: Mat, fold: Fold, scale: int) -> list[Dot]:
    (x, y), *_, (u, v) = mat.crossings(fold) * 2  # at a corner of the mat there is only one
    steps = max(abs(u - x), abs(v - y))
    dx, dy = ((u - x) // steps, (v - y) // steps) if steps else (0, 0)
    return [(x * scale + dx * step, y * scale + dy * step) for step in range(steps * scale + 1)]


def _swinging(scene: Scene, fold: Fold, swing: float, scale: int) -> dict[Dot, str]:
    """The flap in the air, seen from above: its distances from the crease shrink, and then grow on the other side."""
    (a, b), squeeze = NORMALS[fold.direction], math.cos(math.pi * swing)
    dots = {}
    for x, y in _dots(scene.mat, scene.flap, scale):
        pull = (1 - squeeze) * (a * x + b * y - fold.line * scale) / (a * a + b * b)
        for nudge in (-0.3, 0.3):  # or rounding would leave holes along a diagonal
            dots[round(x - a * pull + nudge), round(y - b * pull)] = "paper" if squeeze > 0 else "landing"
    return dots
