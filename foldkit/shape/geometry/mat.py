"""The mat and its folds, exactly.

A shape is one int. Written in hex it reads like the mat: a digit a square, row by row from the top
left, with a bit for each triangle. The mirror image in any crease is one of four whole-mat mirror
images, slid along, and sliding is a shift. So folding never visits single triangles.
"""

from collections import defaultdict
from functools import cache, cached_property
from operator import itemgetter
from typing import NamedTuple

from foldkit.errors import NotationError

Shape = int
Crossing = tuple[int, int]

SHEET, SHEETS, MARGIN, LARGEST_MAT = 4, range(3, 9), 4, 12
TRIANGLES = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}  # north, east, south, west of a square's middle
_TRIANGLE_AT = {offset: bit for bit, offset in TRIANGLES.items()}

# A crease is the line a*x + b*y = c, with (a, b) one of these. The parts come in pairs, low side first.
NORMALS = ((1, 0), (0, 1), (1, -1), (1, 1))
PARTS = ("left", "right", "top", "bottom", "lower-left", "upper-right", "upper-left", "lower-right")

# The symmetries of the mat, as (x, y) -> (p*x + q*y, r*x + s*y) about its middle. The mirrors come
# first, in the order of NORMALS, then the turns, and last the one that changes nothing.
SYMMETRIES = (
    *((-1, 0, 0, 1), (1, 0, 0, -1), (0, 1, 1, 0), (0, -1, -1, 0)),
    *((0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0), (1, 0, 0, 1)),
)
INVERSES = (0, 1, 2, 3, 6, 5, 4, 7)  # for each symmetry, the one that undoes it
UNCHANGED = len(SYMMETRIES) - 1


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


_Crease = tuple[int, Fold, Shape, Shape, Fold, Shape, Shape]  # two opposite folds, flattened for speed


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


_MATS: dict[tuple[int, int], "Mat"] = {}


def area(shape: Shape) -> float:
    """In squares. Quarters are exact in a float."""
    return shape.bit_count() / 4


def get_mat(sheet: int = SHEET, size: int | None = None) -> "Mat":
    if size is None:
        size = sheet + MARGIN
    if sheet not in SHEETS:
        raise NotationError(f"a sheet of {sheet} is not offered. Use {SHEETS[0]} to {SHEETS[-1]} squares a side.")
    if size not in (sizes := range(sheet, LARGEST_MAT + 1, 2)):
        choices = ", ".join(map(str, sizes))
        raise NotationError(f"a sheet of {sheet} cannot be centred on a mat of {size}. Use one of {choices}.")
    return _MATS.get((sheet, size)) or _MATS.setdefault((sheet, size), Mat(sheet, size))


class Mat:
    """A mat of `size` squares a side, with a sheet of `sheet` squares a side in its middle.

    `get_mat` makes one of each size, so equal mats are the same object.
    """

    def __init__(self, sheet: int, size: int) -> None:
        self.sheet, self.size = sheet, size
        self._squares = size * size
        self.lift = 4 * size * (size + 1)  # room to slide either way with right shifts alone
        margin = (size - sheet) // 2
        self.whole = self.rectangle(0, 0, size, size)
        self.flat = self.rectangle(margin, margin, margin + sheet, margin + sheet)
        self._digits = f"%0{self._squares}x"
        self._split_rows = itemgetter(*(slice(y * size, (y + 1) * size) for y in range(size)))
        self._rows = [self.rectangle(0, y, size, y + 1) for y in range(size)]
        self._halvings = [4 * size * rows for rows in (8, 4, 2, 1) if rows < size]
        self._slots = [4 * self._squares * index for index in range(UNCHANGED)]
        self._row_images = cache(self._find_row_images)

    def __reduce__(self) -> tuple[object, ...]:
        return get_mat, (self.sheet, self.size)

    def __repr__(self) -> str:
        return f"Mat(sheet={self.sheet}, size={self.size})"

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
        return list(self._split_rows(self._digits % shape))

    def box(self, shape: Shape, *others: Shape) -> Box:
        """The grid lines that just enclose the shapes, which must not all be empty."""
        for other in others:
            shape |= other
        size, row, columns = self.size, 4 * self.size, self.columns(shape)
        return Box(
            size - (columns.bit_length() + 3) // 4,
            size - 1 - (shape.bit_length() - 1) // row,
            size - ((columns & -columns).bit_length() - 1) // 4,
            size - ((shape & -shape).bit_length() - 1) // row,
        )

    def cornered(self, shape: Shape) -> tuple[int, int, Shape]:
        """The left and the top of the shape's box, and the shape slid from there into the mat's top left corner."""
        left = self.size - (self.columns(shape).bit_length() + 3) // 4
        top = self.size - 1 - (shape.bit_length() - 1) // (4 * self.size)
        return left, top, shape << 4 * (top * self.size + left)

    def columns(self, shape: Shape) -> Shape:
        """All the rows on top of each other."""
        for shift in self._halvings:
            shape |= shape >> shift
        return shape & self._rows[-1]

    def cropped(self, shape: Shape, box: Box | None = None) -> tuple[str, ...]:
        """The rows of digits inside a box, by default the shape's own."""
        (left, top, right, bottom), size = box or self.box(shape), self.size
        digits = self._digits % shape
        return tuple([digits[row + left : row + right] for row in range(top * size, bottom * size, size)])

    def copied(self, other: "Mat", shape: Shape) -> Shape:
        """A shape from another mat, as near to the same place as it fits. Nothing, if it is too large."""
        rows, (left, top, _) = other.cropped(shape), other.cornered(shape)
        left, top = min(left, self.size - len(rows[0])), min(top, self.size - len(rows))
        digits = "".join(row.ljust(self.size, "0") for row in rows).ljust(self._squares, "0")
        return int(digits, 16) >> 4 * (top * self.size + left) if min(left, top) >= 0 else 0

    def touches(self, shape: Shape, crossing: Crossing) -> bool:
        return bool(shape & self.around[crossing])

    @cached_property
    def around(self) -> dict[Crossing, Shape]:
        """The triangles that touch each crossing."""
        corners = ((0, 0, 8 | 1), (-1, 0, 1 | 2), (-1, -1, 2 | 4), (0, -1, 4 | 8))
        lines = range(self.size + 1)
        return {
            (x, y): sum([self.square(x + dx, y + dy, digit) for dx, dy, digit in corners]) for x in lines for y in lines
        }

    def crossings(self, fold: Fold) -> list[Crossing]:
        """The crossings on a crease, from the left, or from the top if it is upright."""
        a, b = NORMALS[fold.direction]
        points = ((t, (fold.line - a * t) * b) if b else (fold.line, t) for t in range(self.size + 1))
        return [(x, y) for x, y in points if 0 <= y <= self.size]

    # Turning and mirroring

    def _images(self, shape: Shape) -> int:
        """The shape's images side by side in one int, the first lowest. Rows recur, so theirs are kept."""
        return sum(map(self._row_images, filter(None, map(shape.__and__, self._rows))))

    def _find_row_images(self, row: Shape) -> int:
        later_squares = (1 << (row.bit_length() - 1 & ~3)) - 1
        if rest := row & later_squares or row & row - 1:
            return self._row_images(rest) + self._row_images(row ^ rest)
        square, side = divmod(row.bit_length() - 1, 4)  # of the one triangle
        y, x = divmod(self._squares - 1 - square, self.size)
        (dx, dy), middle, images = TRIANGLES[1 << side], 2 * self.size, 0
        u, v = 4 * x + 2 + dx - middle, 4 * y + 2 + dy - middle  # its centre, in quarters from the mat's middle
        for slot, (p, q, r, s) in zip(self._slots, SYMMETRIES, strict=False):
            (x, dx), (y, dy) = divmod(p * u + q * v + middle, 4), divmod(r * u + s * v + middle, 4)
            images |= self.square(x, y, _TRIANGLE_AT[dx - 2, dy - 2]) << slot
        return images

    def twins(self, shape: Shape) -> list[Shape]:
        """The shape under each of the eight symmetries: mirror images first, itself last."""
        images, whole = self._images(shape), self.whole
        return [*[images >> slot & whole for slot in self._slots], shape]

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
        for direction, (a, b) in enumerate(NORMALS):
            bands: dict[int, Shape] = defaultdict(int)  # triangles by a*x + b*y at their centre, in quarters
            for y in range(size):
                for x in range(size):
                    for bit, (dx, dy) in TRIANGLES.items():
                        bands[a * (4 * x + 2 + dx) + b * (4 * y + 2 + dy)] |= self.square(x, y, bit)
            low = 0
            for line in range(min(bands) // 4, max(bands) // 4 + 2):
                slide = (2 * line - (a + b) * size) // (a * a + b * b)
                dx, dy = a * slide, b * slide
                overlap = self.rectangle(dx, dy, size + dx, size + dy)  # of the mat and its mirror image
                shift = self.lift + 4 * (dy * size + dx)
                for side, flap in enumerate((low, self.whole ^ low)):
                    fold, hinge = Fold(2 * direction + side, line), bands[4 * line + 1 - 2 * side]
                    masks[fold] = Masks(flap, flap & ~overlap, overlap & ~flap, hinge, shift)
                low |= sum(bands[4 * line + quarter] for quarter in (1, 2, 3))
        return masks

    def landing(self, shape: Shape, fold: Fold) -> Shape:
        """Where the flap lands, as far as that is on the mat."""
        masks = self.masks[fold]
        mirror = self._images(shape) >> self._slots[fold.direction] & self.whole
        return mirror << self.lift >> masks.shift & masks.landing

    def fold(self, shape: Shape, fold: Fold) -> Shape | None:
        """The paper after the fold, or None if the fold is not legal."""
        masks = self.masks[fold]
        flap = shape & masks.flap
        if not flap or flap == shape or flap & masks.lost:
            return None
        return shape ^ flap | self.landing(shape, fold)

    def last_folds(self, outline: Shape) -> list[Fold]:
        """The folds that can end a route, wherever the outline lies: onto its side of one of its outer edges."""
        return [fold for fold, flap, hinge in self._hinges if outline & hinge and not outline & flap]

    @cached_property
    def _hinges(self) -> list[tuple[Fold, Shape, Shape]]:
        return [(fold, masks.flap, masks.hinge) for fold, masks in self.masks.items() if masks.hinge]

    @cached_property
    def _creases(self) -> list[list[tuple[Shape, _Crease]]]:
        """For each direction, each crease's low side and what else `folds` needs of it, from the low side up."""
        creases: list[list[tuple[Shape, _Crease]]] = [[] for _ in NORMALS]
        for fold, low in self.masks.items():
            if fold.part % 2 == 0 and low.flap:
                high = self.masks[fold.opposite]
                crease = low.shift, fold, low.lost, low.landing, fold.opposite, high.lost, high.landing
                creases[fold.direction].append((low.flap, crease))
        return creases

    def folds(self, shape: Shape) -> list[tuple[Fold, Shape]]:
        """Every legal fold with its outcome."""
        found, images = [], self._images(shape)
        for creases, slot in zip(self._creases, self._slots, strict=False):
            lifted = (images >> slot & self.whole) << self.lift
            for side, crease in creases:
                low = shape & side
                if not low:
                    continue
                if low == shape:
                    break
                shift, low_fold, low_lost, low_landing, high_fold, high_lost, high_landing = crease
                high, image = shape ^ low, lifted >> shift
                if not low & low_lost:
                    found.append((low_fold, high | image & low_landing))
                if not high & high_lost:
                    found.append((high_fold, low | image & high_landing))
        return found
