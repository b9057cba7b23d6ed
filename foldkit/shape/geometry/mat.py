"""The mat, and the exact result of any fold on it.

A shape is one int. Written in hex it reads like the mat: there is a digit for each square, row by row from the top
left, and a bit of that digit for each of the square's triangles. So sliding a shape by one square is a shift of four
bits. The mirror image of a shape in any crease is one of four mirror images of the whole mat, slid along. Folding
therefore takes a few masks and a shift, and never visits single triangles.
"""

from collections import defaultdict
from functools import cache, cached_property
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from foldkit.errors import NotationError
from foldkit.shape.geometry.symmetries import SYMMETRIES, UNCHANGED

Shape = int
Crossing = tuple[int, int]

SHEET = 4  # the side of the usual sheet, in squares
SHEETS = range(3, 9)
MARGIN = 4  # how many squares wider than its sheet the usual mat is
LARGEST_MAT = 12

# The bit of each triangle, and the direction in which it lies from the middle of its square.
NORTH = 1
EAST = 2
SOUTH = 4
WEST = 8
WHOLE_SQUARE = NORTH | EAST | SOUTH | WEST
TRIANGLES = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}
_TRIANGLE_AT = {offset: bit for bit, offset in TRIANGLES.items()}

# A crease is the line a*x + b*y = c. Its direction is the index of (a, b) here: upright, level, falling or rising.
NORMALS = ((1, 0), (0, 1), (1, -1), (1, 1))
# Each direction has two parts that can move. The first is its low side, where a*x + b*y is less than c.
PARTS = ("left", "right", "top", "bottom", "lower-left", "upper-right", "upper-left", "lower-right")


class Fold(NamedTuple):
    """A crease, and the side of it that moves."""

    part: int  # an index into PARTS
    line: int  # the c of the crease

    @property
    def direction(self) -> int:
        return self.part // 2

    @property
    def opposite(self) -> "Fold":
        """The fold along the same crease in which the other side moves."""
        return Fold(self.part ^ 1, self.line)


class Masks(NamedTuple):
    """The regions of the mat that one fold involves, whatever paper lies there."""

    flap: Shape  # the side of the mat that moves
    lost: Shape  # the part of that side which would land off the mat
    landing: Shape  # where the rest of that side lands
    hinge: Shape  # the triangles that stay, and have a side on the crease
    shift: int  # slides the mirror image of the whole mat, once it is lifted, onto the mirror image in the crease


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


# What `Mat.folds` needs of a crease: its shift, and then each of its two folds with that fold's `lost` and `landing`.
_Crease = tuple[int, Fold, Shape, Shape, Fold, Shape, Shape]

_MATS: dict[tuple[int, int], "Mat"] = {}


def area(shape: Shape) -> float:
    """Return the area of a shape in squares. Quarters are exact in a float."""
    return shape.bit_count() / 4


def lowest_bit(number: int) -> int:
    """Return the position of the lowest bit that is set."""
    return (number & -number).bit_length() - 1


def get_mat(sheet: int = SHEET, size: int | None = None) -> "Mat":
    """Return the one `Mat` of these sizes, or refuse sizes that foldkit does not offer."""
    if size is None:
        size = sheet + MARGIN
    if sheet not in SHEETS:
        raise NotationError(f"a sheet of {sheet} is not offered. Use {SHEETS[0]} to {SHEETS[-1]} squares a side.")
    sizes = range(sheet, LARGEST_MAT + 1, 2)
    if size not in sizes:
        choices = ", ".join(map(str, sizes))
        raise NotationError(f"a sheet of {sheet} cannot be centred on a mat of {size}. Use one of {choices}.")
    if (sheet, size) not in _MATS:
        _MATS.setdefault((sheet, size), Mat(sheet, size))  # If two threads race, both get the first one's.
    return _MATS[sheet, size]


class Mat:
    """A mat of `size` squares a side, with a sheet of `sheet` squares a side in its middle.

    `get_mat` makes one mat of each size, so equal mats are the same object.
    """

    def __init__(self, sheet: int, size: int) -> None:
        self.sheet = sheet
        self.size = size
        self._squares = size * size
        self._row_bits = 4 * size
        # A shape that is first shifted left by so much can be slid either way with right shifts alone.
        self.lift = self._row_bits * (size + 1)

        margin = (size - sheet) // 2
        self.whole = self.rectangle(0, 0, size, size)
        self.flat = self.rectangle(margin, margin, margin + sheet, margin + sheet)

        self._hex_format = f"%0{self._squares}x"
        row_slices = [slice(y * size, (y + 1) * size) for y in range(size)]
        self._split_rows = itemgetter(*row_slices)
        self._rows = [self.rectangle(0, y, size, y + 1) for y in range(size)]
        self._stacking_shifts = [self._row_bits * rows for rows in (8, 4, 2, 1) if rows < size]
        self._image_shifts = [4 * self._squares * symmetry for symmetry in range(UNCHANGED)]
        self._row_images = cache(self._find_row_images)

    def __reduce__(self) -> tuple[object, ...]:
        return get_mat, (self.sheet, self.size)

    def __repr__(self) -> str:
        return f"Mat(sheet={self.sheet}, size={self.size})"

    def __str__(self) -> str:
        return f"{self.sheet} x {self.sheet} sheet on the {self.size} x {self.size} mat"

    # Squares, rows and boxes

    def square(self, x: int, y: int, digit: int = WHOLE_SQUARE) -> Shape:
        """Return some triangles of one square. A square that is off the mat has none."""
        if not (0 <= x < self.size and 0 <= y < self.size):
            return 0
        later_squares = self._squares - 1 - (y * self.size + x)
        return digit << (4 * later_squares)

    def rectangle(self, left: int, top: int, right: int, bottom: int) -> Shape:
        """Return the whole squares between these grid lines, as far as they are on the mat."""
        left = max(left, 0)
        right = min(right, self.size)
        top = max(top, 0)
        bottom = min(bottom, self.size)
        if left >= right or top >= bottom:
            return 0
        row = "0" * left + "f" * (right - left) + "0" * (self.size - right)
        return int(row * (bottom - top), 16) << (self._row_bits * (self.size - bottom))

    def rows(self, shape: Shape) -> list[str]:
        """Return the hex digits of a shape, with one text for each row of the mat."""
        return list(self._split_rows(self._hex_format % shape))

    def columns(self, shape: Shape) -> Shape:
        """Return one row in which all the rows of a shape lie on top of each other."""
        for shift in self._stacking_shifts:
            shape |= shape >> shift
        return shape & self._rows[-1]

    def box(self, shape: Shape, *others: Shape) -> Box:
        """Return the grid lines that just enclose the shapes, which must not all be empty."""
        for other in others:
            shape |= other
        columns = self.columns(shape)
        left = self.size - (columns.bit_length() + 3) // 4
        top = self.size - 1 - (shape.bit_length() - 1) // self._row_bits
        right = self.size - lowest_bit(columns) // 4
        bottom = self.size - lowest_bit(shape) // self._row_bits
        return Box(left, top, right, bottom)

    def slide_to_corner(self, shape: Shape) -> tuple[int, int, Shape]:
        """Return the left and top of a shape's box, and the shape slid from there into the mat's top left corner."""
        left = self.size - (self.columns(shape).bit_length() + 3) // 4
        top = self.size - 1 - (shape.bit_length() - 1) // self._row_bits
        return left, top, shape << (top * self._row_bits + 4 * left)

    def cropped(self, shape: Shape, box: Box | None = None) -> tuple[str, ...]:
        """Return the rows of hex digits inside a box, which is by default the shape's own."""
        left, top, right, bottom = box or self.box(shape)
        digits = self._hex_format % shape
        row_starts = range(top * self.size, bottom * self.size, self.size)
        return tuple([digits[start + left : start + right] for start in row_starts])

    def copied(self, other: "Mat", shape: Shape) -> Shape:
        """Copy a shape from another mat to the nearest place where it fits here. One that is too large gives 0."""
        box = other.box(shape)
        rows = other.cropped(shape, box)
        left = min(box.left, self.size - len(rows[0]))
        top = min(box.top, self.size - len(rows))
        if left < 0 or top < 0:
            return 0
        digits = "".join(row.ljust(self.size, "0") for row in rows)
        in_the_corner = int(digits.ljust(self._squares, "0"), 16)
        return in_the_corner >> (top * self._row_bits + 4 * left)

    # Crossings

    def touches(self, shape: Shape, crossing: Crossing) -> bool:
        return bool(shape & self.around[crossing])

    @cached_property
    def around(self) -> dict[Crossing, Shape]:
        """The triangles that touch each crossing."""
        around = {}
        for x, y in product(range(self.size + 1), repeat=2):
            above = self.square(x - 1, y - 1, SOUTH | EAST) | self.square(x, y - 1, SOUTH | WEST)
            below = self.square(x - 1, y, NORTH | EAST) | self.square(x, y, NORTH | WEST)
            around[x, y] = above | below
        return around

    def crossings(self, fold: Fold) -> list[Crossing]:
        """Return the crossings on a crease, from the left, or from the top if the crease is upright."""
        a, b = NORMALS[fold.direction]
        grid_lines = range(self.size + 1)
        if b == 0:
            return [(fold.line, y) for y in grid_lines]
        points = [(x, (fold.line - a * x) * b) for x in grid_lines]
        return [(x, y) for x, y in points if y in grid_lines]

    # Turning and mirroring

    def twins(self, shape: Shape) -> list[Shape]:
        """Return the shape under each of the eight symmetries. The mirror images come first, and itself last."""
        images = self._images(shape)
        whole = self.whole
        twins = [(images >> shift) & whole for shift in self._image_shifts]
        twins.append(shape)
        return twins

    @cached_property
    def fold_twins(self) -> dict[Fold, list[Fold]]:
        """Each fold that can ever be legal, under the same eight symmetries."""
        fold_by_flap = {}
        for fold, masks in self.masks.items():
            if masks.flap not in (0, self.whole):
                fold_by_flap[masks.flap] = fold
        fold_twins = {}
        for flap, fold in fold_by_flap.items():
            fold_twins[fold] = [fold_by_flap[twin] for twin in self.twins(flap)]
        return fold_twins

    def _mirror(self, shape: Shape, direction: int) -> Shape:
        return (self._images(shape) >> self._image_shifts[direction]) & self.whole

    def _images(self, shape: Shape) -> int:
        """Return the seven other twins of a shape side by side in one int, with the first twin lowest.

        The image of a shape is the sum of the images of its rows, and the same rows recur, so those are remembered.
        This is a measured hot spot, which is why it chains `map` and has no loop.
        """
        rows = filter(None, map(shape.__and__, self._rows))
        return sum(map(self._row_images, rows))

    def _find_row_images(self, row: Shape) -> int:
        """Split a row into squares and a square into triangles, so that only single triangles are really turned."""
        first_square = (row.bit_length() - 1) // 4
        later_squares = row & ((1 << (4 * first_square)) - 1)
        other_triangles = row & (row - 1)
        rest = later_squares or other_triangles
        if rest:
            return self._row_images(rest) + self._row_images(row ^ rest)
        return self._triangle_images(row)

    def _triangle_images(self, triangle: Shape) -> int:
        later_squares, side = divmod(triangle.bit_length() - 1, 4)
        y, x = divmod(self._squares - 1 - later_squares, self.size)
        dx, dy = TRIANGLES[1 << side]
        # (u, v) is a point inside the triangle, in quarter squares from the middle of the mat.
        middle = 2 * self.size
        u = 4 * x + 2 + dx - middle
        v = 4 * y + 2 + dy - middle
        images = 0
        for shift, (p, q, r, s) in zip(self._image_shifts, SYMMETRIES, strict=False):
            x, across = divmod(p * u + q * v + middle, 4)
            y, down = divmod(r * u + s * v + middle, 4)
            image = self.square(x, y, _TRIANGLE_AT[across - 2, down - 2])
            images |= image << shift
        return images

    # Folding

    @cached_property
    def masks(self) -> dict[Fold, Masks]:
        """The masks of every fold whose crease meets the mat."""
        masks: dict[Fold, Masks] = {}
        for direction in range(len(NORMALS)):
            masks |= self._masks_in(direction)
        return masks

    def _masks_in(self, direction: int) -> dict[Fold, Masks]:
        """Sweep a crease across the mat from its low side, and make the masks of both folds at each line."""
        a, b = NORMALS[direction]
        bands = self._bands(a, b)
        masks = {}
        low_side = 0
        for line in range(min(bands) // 4, max(bands) // 4 + 2):
            # Mirroring in this crease is mirroring about the middle of the mat, and then sliding by (dx, dy).
            slide = (2 * line - (a + b) * self.size) // (a * a + b * b)
            dx, dy = a * slide, b * slide
            shift = self.lift + dy * self._row_bits + 4 * dx
            mirrored_mat = self.rectangle(dx, dy, self.size + dx, self.size + dy)

            low_fold = Fold(2 * direction, line)
            sides = (
                (low_fold, low_side, bands[4 * line + 1]),
                (low_fold.opposite, self.whole ^ low_side, bands[4 * line - 1]),
            )
            for fold, flap, hinge in sides:
                lost = flap & ~mirrored_mat
                landing = mirrored_mat & ~flap
                masks[fold] = Masks(flap, lost, landing, hinge, shift)
            low_side |= sum(bands[4 * line + quarter] for quarter in (1, 2, 3))
        return masks

    def _bands(self, a: int, b: int) -> dict[int, Shape]:
        """Group the mat's triangles by a*x + b*y at a point inside each, measured in quarter squares."""
        bands: dict[int, Shape] = defaultdict(int)
        for x, y in product(range(self.size), repeat=2):
            middle = a * (4 * x + 2) + b * (4 * y + 2)
            north_triangle = self.square(x, y, NORTH)
            for bit, (dx, dy) in TRIANGLES.items():
                bands[middle + a * dx + b * dy] |= north_triangle * bit
        return bands

    def landing(self, shape: Shape, fold: Fold) -> Shape:
        """Return where the flap lands, as far as that is on the mat."""
        masks = self.masks[fold]
        mirrored = self._mirror(shape, fold.direction)
        slid = (mirrored << self.lift) >> masks.shift
        return slid & masks.landing

    def fold(self, shape: Shape, fold: Fold) -> Shape | None:
        """Return the paper after the fold, or None if the fold is not legal."""
        return self.fold_with_mirror(shape, self._mirror(shape, fold.direction), fold)

    def fold_with_mirror(self, shape: Shape, mirrored: Shape, fold: Fold) -> Shape | None:
        """Do what `fold` does, for a caller who already has the shape's mirror twin in the fold's direction."""
        moving_side, lost, landing, _, shift = self.masks[fold]
        flap = shape & moving_side
        if not flap or flap == shape or flap & lost:
            return None
        slid = (mirrored << self.lift) >> shift
        return (shape ^ flap) | (slid & landing)

    def folds(self, shape: Shape) -> list[tuple[Fold, Shape]]:
        """Return every legal fold of a shape, with the paper that it makes.

        This is a measured hot loop, so it does the work of `fold` in line, and for both sides of a crease at once.
        """
        found = []
        images = self._images(shape)
        for creases, image_shift in zip(self._creases, self._image_shifts, strict=False):
            lifted = ((images >> image_shift) & self.whole) << self.lift
            for low_side, crease in creases:
                low = shape & low_side
                if not low:
                    continue  # The crease has not yet reached the paper.
                if low == shape:
                    break  # The crease has passed the paper, and so have all the later ones.
                shift, low_fold, low_lost, low_landing, high_fold, high_lost, high_landing = crease
                high = shape ^ low
                mirrored = lifted >> shift
                if not low & low_lost:
                    found.append((low_fold, high | (mirrored & low_landing)))
                if not high & high_lost:
                    found.append((high_fold, low | (mirrored & high_landing)))
        return found

    @cached_property
    def _creases(self) -> list[list[tuple[Shape, _Crease]]]:
        """The creases of each direction from the low side up, each after the part of the mat on its low side."""
        creases: list[list[tuple[Shape, _Crease]]] = [[] for _ in NORMALS]
        for fold, low in self.masks.items():
            if fold.part % 2 == 0 and low.flap:
                high = self.masks[fold.opposite]
                crease = (low.shift, fold, low.lost, low.landing, fold.opposite, high.lost, high.landing)
                creases[fold.direction].append((low.flap, crease))
        return creases

    def last_folds(self, outline: Shape) -> list[Fold]:
        """Return the folds that can end a route: those that fold onto the outline along one of its outer edges."""
        return [fold for fold, flap, hinge in self._hinges if outline & hinge and not outline & flap]

    @cached_property
    def _hinges(self) -> list[tuple[Fold, Shape, Shape]]:
        return [(fold, masks.flap, masks.hinge) for fold, masks in self.masks.items() if masks.hinge]
