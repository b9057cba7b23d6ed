"""The mat and its folds, exactly.

A shape is one int. Written in hex it reads like the mat: a digit a square, row by row from the top
left, with a bit for each triangle. The mirror image in any crease is one of four whole-mat mirror
images, slid along, and sliding is a shift. So a fold is two masks, a shift and an or.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from operator import itemgetter
from typing import NamedTuple

from foldkit.errors import NotationError

Shape = int
Crossing = tuple[int, int]

SHEET, SHEETS, MARGIN, LARGEST_MAT = 4, range(3, 9), 4, 12
TRIANGLES = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}  # north, east, south, west of a square's middle

# A crease is the line a*x + b*y = c, with (a, b) one of these. The parts come in pairs, low side first.
NORMALS = ((1, 0), (0, 1), (1, -1), (1, 1))
PARTS = ("left", "right", "top", "bottom", "lower-left", "upper-right", "upper-left", "lower-right")

# The symmetries of the mat, as (x, y) -> (p*x + q*y, r*x + s*y) about its middle. The mirrors come
# first, in the order of NORMALS; then the turns; last, the one that changes nothing.
_SYMMETRIES = (
    *((-1, 0, 0, 1), (1, 0, 0, -1), (0, 1, 1, 0), (0, -1, -1, 0)),
    *((0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0), (1, 0, 0, 1)),
)


class Fold(NamedTuple):
    part: int  # an index into PARTS
    line: int  # the c of its crease

    @property
    def direction(self) -> int:
        return self.part // 2

    @property
    def opposite(self) -> "Fold":
        """The same crease, with the other side moving."""
        return Fold(self.part ^ 1, self.line)


class Masks(NamedTuple):
    flap: Shape  # the side of the mat that moves
    lost: Shape  # the part of that side which would land off the mat
    landing: Shape  # where the rest of it lands
    hinge: Shape  # the triangles that stay and have a side on the crease
    shift: int  # slides the whole-mat mirror image, once lifted, onto the crease's


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


def area(shape: Shape) -> float:
    """In squares. Quarters are exact in a float."""
    return shape.bit_count() / 4


@cache
def get_mat(sheet: int = SHEET, size: int | None = None) -> "Mat":
    if size is None:
        return get_mat(sheet, sheet + MARGIN)
    if sheet not in SHEETS:
        raise NotationError(f"a sheet of {sheet} is not offered. Use {SHEETS[0]} to {SHEETS[-1]} squares a side.")
    if size not in (sizes := range(sheet, LARGEST_MAT + 1, 2)):
        choices = ", ".join(map(str, sizes))
        raise NotationError(f"a sheet of {sheet} cannot be centred on a mat of {size}. Use one of {choices}.")
    return Mat(sheet, size)


class Mat:
    """A mat of `size` squares a side, with a sheet of `sheet` squares a side in its middle."""

    def __init__(self, sheet: int, size: int) -> None:
        self.sheet, self.size = sheet, size
        self._squares = size * size
        self._lift = 4 * size * (size + 1)  # room to slide either way with right shifts alone
        margin = (size - sheet) // 2
        self.flat = self.rectangle(margin, margin, margin + sheet, margin + sheet)
        self._columns = [self.rectangle(x, 0, x + 1, size) for x in range(size)]
        self._turners = [self._turner(*symmetry) for symmetry in _SYMMETRIES[:-1]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mat) and (self.sheet, self.size) == (other.sheet, other.size)

    def __hash__(self) -> int:
        return self.sheet * 100 + self.size

    def __str__(self) -> str:
        return f"{self.sheet} x {self.sheet} sheet on the {self.size} x {self.size} mat"

    def square(self, x: int, y: int, digit: int = 15) -> Shape:
        """Some triangles of one square; nothing, if it is off the mat."""
        on_mat = 0 <= x < self.size and 0 <= y < self.size
        return digit << 4 * (self._squares - 1 - y * self.size - x) if on_mat else 0

    def rectangle(self, left: int, top: int, right: int, bottom: int) -> Shape:
        row = sum(self.square(x, 0) for x in range(left, right))
        return sum(row >> 4 * self.size * y for y in range(max(top, 0), min(bottom, self.size)))

    def rows(self, shape: Shape) -> list[str]:
        digits = f"{shape:0{self._squares}x}"
        return [digits[start : start + self.size] for start in range(0, self._squares, self.size)]

    def box(self, shape: Shape, *others: Shape) -> Box:
        """The grid lines that just enclose the shapes, which must not all be empty."""
        for other in others:
            shape |= other
        columns = [x for x, column in enumerate(self._columns) if shape & column]
        row_bits = 4 * self.size
        top = self.size - 1 - (shape.bit_length() - 1) // row_bits
        bottom = self.size - ((shape & -shape).bit_length() - 1) // row_bits
        return Box(columns[0], top, columns[-1] + 1, bottom)

    def cropped(self, shape: Shape) -> tuple[str, ...]:
        left, top, right, bottom = self.box(shape)
        return tuple(row[left:right] for row in self.rows(shape)[top:bottom])

    def touches(self, shape: Shape, crossing: Crossing) -> bool:
        return bool(shape & self._around[crossing])

    @cached_property
    def _around(self) -> dict[Crossing, Shape]:
        corners = ((0, 0, 8 | 1), (-1, 0, 1 | 2), (-1, -1, 2 | 4), (0, -1, 4 | 8))
        lines = range(self.size + 1)
        return {
            (x, y): sum(self.square(x + dx, y + dy, digit) for dx, dy, digit in corners) for x in lines for y in lines
        }

    def crossings(self, fold: Fold) -> list[Crossing]:
        """The crossings on a crease, from the left, or from the top if it is upright."""
        a, b = NORMALS[fold.direction]
        points = ((t, (fold.line - a * t) * b) if b else (fold.line, t) for t in range(self.size + 1))
        return [(x, y) for x, y in points if 0 <= y <= self.size]

    # Turning and mirroring

    def _turner(self, p: int, q: int, r: int, s: int) -> "tuple[itemgetter[tuple[slice, ...]], bytes]":
        """What cuts a shape's digits into the rows of its image, and what each digit becomes."""
        last, rows = self.size - 1, []
        for y in range(self.size):
            u, v = -last, 2 * y - last  # the image's first square in this row, from the middle, doubled
            start = (q * u + s * v + last) // 2 * self.size + (p * u + r * v + last) // 2
            step = q * self.size + p
            stop = start + step * self.size
            rows.append(slice(start, stop if stop >= 0 else None, step))
        bit_at = {offset: bit for bit, offset in TRIANGLES.items()}
        moved = {bit: bit_at[p * x + q * y, r * x + s * y] for bit, (x, y) in TRIANGLES.items()}
        digits = b"".join(b"%x" % sum(moved[bit] for bit in moved if digit & bit) for digit in range(16))
        return itemgetter(*rows), bytes.maketrans(b"0123456789abcdef", digits)

    def _images(self, shape: Shape, which: slice) -> list[Shape]:
        digits = b"%0*x" % (self._squares, shape)
        return [int(b"".join(cut(digits)).translate(table), 16) for cut, table in self._turners[which]]

    def twins(self, shape: Shape) -> list[Shape]:
        """The shape under each of the eight symmetries: mirror images first, itself last."""
        return [*self._images(shape, slice(None)), shape]

    @cached_property
    def fold_twins(self) -> dict[Fold, list[Fold]]:
        """Each fold that can ever be legal, under the same eight symmetries."""
        by_flap = {m.flap: fold for fold, m in self.masks.items() if m.flap and self.masks[fold.opposite].flap}
        return {fold: [by_flap[twin] for twin in self.twins(flap)] for flap, fold in by_flap.items()}

    # Folding

    @cached_property
    def masks(self) -> dict[Fold, Masks]:
        """Every fold whose crease meets the mat."""
        size, masks = self.size, {}
        whole = self.rectangle(0, 0, size, size)
        for direction, (a, b) in enumerate(NORMALS):
            bands: dict[int, Shape] = defaultdict(int)  # triangles by a*x + b*y at their heart, in quarters
            for y in range(size):
                for x in range(size):
                    for bit, (dx, dy) in TRIANGLES.items():
                        bands[a * (4 * x + 2 + dx) + b * (4 * y + 2 + dy)] |= self.square(x, y, bit)
            low = 0
            for line in range(min(bands) // 4, max(bands) // 4 + 2):
                slide = (2 * line - (a + b) * size) // (a * a + b * b)
                dx, dy = a * slide, b * slide
                overlap = self.rectangle(dx, dy, size + dx, size + dy)  # of the mat and its mirror image
                shift = self._lift + 4 * (dy * size + dx)
                for side, flap in enumerate((low, whole ^ low)):
                    fold, hinge = Fold(2 * direction + side, line), bands[4 * line + 1 - 2 * side]
                    masks[fold] = Masks(flap, flap & ~overlap, overlap & ~flap, hinge, shift)
                low |= sum(bands[4 * line + quarter] for quarter in (1, 2, 3))
        return masks

    def landing(self, shape: Shape, fold: Fold) -> Shape:
        """Where the flap lands, as far as that is on the mat."""
        masks = self.masks[fold]
        (mirror,) = self._images(shape, slice(fold.direction, fold.direction + 1))
        return mirror << self._lift >> masks.shift & masks.landing

    def fold(self, shape: Shape, fold: Fold) -> Shape | None:
        """The paper after the fold, or None if the fold is not legal."""
        masks = self.masks[fold]
        flap = shape & masks.flap
        if not flap or flap == shape or flap & masks.lost:
            return None
        return shape ^ flap | self.landing(shape, fold)

    @cached_property
    def _creases(self) -> list[list[tuple[Shape, int, Fold, Shape, Shape, Fold, Shape, Shape]]]:
        """For each direction, what `folds` needs of each crease, from the low side up."""
        creases: list[list[tuple[Shape, int, Fold, Shape, Shape, Fold, Shape, Shape]]] = [[] for _ in NORMALS]
        for fold, low in self.masks.items():
            if fold.part % 2 == 0 and low.flap:
                high = self.masks[fold.opposite]
                creases[fold.direction].append(
                    (low.flap, low.shift, fold, low.lost, low.landing, fold.opposite, high.lost, high.landing)
                )
        return creases

    def folds(self, shape: Shape, mirrors: Sequence[Shape] = ()) -> list[tuple[Fold, Shape]]:
        """Every legal fold with its outcome. Searches live here; pass the shape's twins if they are at hand."""
        found = []
        for creases, mirror in zip(self._creases, mirrors or self._images(shape, slice(4)), strict=False):
            lifted = mirror << self._lift
            for side, shift, low_fold, low_lost, low_landing, high_fold, high_lost, high_landing in creases:
                low = shape & side
                if not low:
                    continue
                if low == shape:
                    break
                high, image = shape ^ low, lifted >> shift
                if not low & low_lost:
                    found.append((low_fold, high | image & low_landing))
                if not high & high_lost:
                    found.append((high_fold, low | image & high_landing))
        return found
