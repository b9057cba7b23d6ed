"""Silhouettes by number, and the folds that lead from one to another. Where they lie plays no part.

A silhouette has eight *facings*, one for each of the mat's symmetries; the last, which is the one first met, is the
one that is folded. Silhouette s has the facings 8s to 8s + 7. Where two are equal, the higher number serves both.

Facings are drawn on a frame: a mat with a column more than any paper is wide. Sliding is then a shift, and a shape
that runs over the end of a row cannot be taken for another. So a facing is known by its *key*, the shape shifted down
until its lowest digit is not 0. A *place* is a square of the frame, numbered like the digits, from the bottom right;
a shape lies at the place of its box's bottom right corner.
"""

import math
from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

from foldkit.shape.geometry.mat import NORMALS, SYMMETRIES, UNCHANGED, Fold, Mat, Shape

Places = int  # a set of places, with a bit for each. A fold moves a whole set with one shift.
Reached = dict[int, Places]  # by silhouette
_Cut = tuple[int, Shape, Shape, int, int]
FACINGS = len(SYMMETRIES)


class Edges(NamedTuple):
    """What each fold of a silhouette makes: a facing, so many places on from where the silhouette lay."""

    facings: list[int]
    slides: "array[int]"
    floor: int  # folds that leave fewer triangles may be missing


class Catalogue:
    def __init__(self, mat: Mat) -> None:
        widest = math.isqrt(2 * mat.sheet**2) + 1  # the sheet's diagonal, and half a square at each end
        self.mat = mat
        self.frame = mat if mat.size > widest else _frame(mat.sheet, widest + 1)
        self.stride = self.frame.size
        self.numbers: dict[Shape, int] = {}  # of facings, by key
        self.keys: list[Shape] = []  # by facing
        self.insets = bytearray()  # by facing: how far its key's lowest square is from its box's corner
        self.twins: list[tuple[int, ...] | range] = []  # by silhouette: the number that serves each facing
        self.turns: list[list[Turning]] = []  # by silhouette
        self.sizes: list[int] = []  # by silhouette: triangles
        self._creases: list[list[_Cut]] = []  # by silhouette: those that cut its box
        self._shifts = array("H")  # by facing: puts its key where the frame's symmetry puts it

    def is_symmetric(self, silhouette: int) -> bool:
        return not isinstance(self.twins[silhouette], range)

    # Between the mat and the frame

    def find(self, shape: Shape) -> tuple[int | None, int]:
        """The facing with the shape's key, if there is one, and the place at which it would lie."""
        key, lowest = self._key(shape)
        facing = self.numbers.get(key)
        return facing, 0 if facing is None else lowest - self.insets[facing]

    def locate(self, shape: Shape) -> tuple[int, int]:
        """The facing and the place of a shape, which must be in one piece and no longer than paper can be."""
        key, lowest = self._key(shape)
        facing = self.numbers.get(key) or self.enter(key)
        return facing, lowest - self.insets[facing]

    def enter(self, key: Shape) -> int:
        return self.numbers[key] if key in self.numbers else self._add(key)

    def placed(self, facing: int, place: int) -> Shape:
        return _restride(self.placed_on_frame(facing, place), self.stride, self.mat.size)

    def placed_on_frame(self, facing: int, place: int = 0) -> Shape:
        return self.keys[facing] << 4 * (place + self.insets[facing])

    def _key(self, shape: Shape) -> tuple[Shape, int]:
        drawn = shape if self.frame is self.mat else _restride(shape, self.mat.size, self.stride)
        lowest = (drawn & -drawn).bit_length() - 1 >> 2
        return drawn >> 4 * lowest, lowest

    def _add(self, key: Shape) -> int:
        """Enter the silhouette of a new key, and return the key's facing."""
        stride, first, row = self.stride, len(self.keys), 4 * self.stride
        digits = f"{self.frame.columns(key):0{stride}x}"
        inset, width = digits.index("0"), stride - digits.count("0")  # the high digits ran over from the next row
        home = key << 4 * inset
        height = (home.bit_length() - 1) // row + 1
        known = len(self.numbers)
        for facing, twin, (p, q, _, _) in zip(range(first, first + FACINGS), self.frame.twins(home), SYMMETRIES):
            lowest = (twin & -twin).bit_length() - 1 >> 2
            corner = 0 if p + q > 0 else stride - (width if p else height)  # a twin lies in a corner of the frame
            self.keys.append(twin_key := twin >> 4 * lowest)
            self._shifts.append(4 * lowest)
            self.insets.append(lowest % stride - corner)
            self.numbers[twin_key] = facing
        if len(self.numbers) == known + FACINGS:
            self.twins.append(range(first, first + FACINGS))
        else:
            self.twins.append(tuple([self.numbers[twin_key] for twin_key in self.keys[first:]]))
        self.turns.append(_turns(self.mat.size, stride, width, height))
        self._creases.append(_creases(self.frame, width, height))
        self.sizes.append(key.bit_count())
        return first + UNCHANGED

    # Folding

    def edges(self, silhouette: int, smallest: int, only: Callable[[Shape], int | None] | None = None) -> Edges:
        """The folds that leave `smallest` triangles or more. `only` gives a key's facing, or None to leave it out.

        This is the search's hot loop. The two parts of the paper are joined by lifting one, so no shift loses a bit.
        """
        first, insets, numbers = FACINGS * silhouette, self.insets, self.numbers
        look_up = only or numbers.get
        shape = self.placed_on_frame(first + UNCHANGED)
        mirrors = [self.keys[facing] << self._shifts[facing] for facing in range(first, first + len(NORMALS))]
        facings, slides = list[int](), list[int]()
        for direction, side, mirror_side, lift, shift in self._creases[silhouette]:
            low = shape & side
            if not low or low == shape:
                continue
            landing = mirrors[direction] & mirror_side
            folded = low << lift | landing << shift
            if folded.bit_count() < smallest:
                continue
            lowest = (folded & -folded).bit_length() - 1 >> 2
            key = folded >> 4 * lowest
            facing = look_up(key)
            if facing is None:
                if only:
                    continue
                facing = self._add(key)
            # Moving the other side makes the mirror image, which is a facing of the same silhouette.
            folded = (shape ^ low) << lift | (mirrors[direction] ^ landing) << shift
            other_lowest = (folded & -folded).bit_length() - 1 >> 2
            other = numbers[folded >> 4 * other_lowest]
            facings += facing, other
            slides += lowest - insets[facing] - lift // 4, other_lowest - insets[other] - lift // 4
        return Edges(facings, array("h", slides), smallest if 2 * smallest > self.sizes[silhouette] else 0)

    def reached(self, folded: Iterable[tuple[Edges, Places]]) -> Iterator[tuple[int, Places]]:
        """The silhouettes that these folds make from these places, with the places where they are on the mat."""
        lift, reached = self.stride**2, [0] * len(self.keys)  # room to slide either way with right shifts alone
        for (facings, slides, _), places in folded:
            lifted = places << lift
            for facing, slide in zip(facings, slides):
                reached[facing] |= lifted >> lift - slide
        # Turn what each facing has reached into places of the one that is folded.
        for silhouette in {facing // FACINGS for facing in compress(range(len(reached)), reached)}:
            places = 0
            for facing, (fits, back, shift) in zip(self.twins[silhouette], self.turns[silhouette]):
                if on_mat := reached[facing] & fits:
                    places |= back(on_mat) >> shift
            yield silhouette, places


_frame = cache(Mat)


@cache
def _creases(frame: Mat, width: int, height: int) -> list[_Cut]:
    """The creases through a box in the frame's bottom right corner.

    Each has its direction; its low side; that side of the frame's mirror image; and the shifts that join the two.
    """
    box, creases = frame.rectangle(frame.size - width, frame.size - height, frame.size, frame.size), []
    for (part, line), masks in frame.masks.items():
        if part % 2 == 0 and 0 < masks.flap & box < box:
            a, b = NORMALS[part // 2]
            mirrored = frame.masks[Fold(part, (a + b) * frame.size - line)]
            apart = masks.shift - frame.lift
            creases.append((part // 2, masks.flap & box, mirrored.flap, max(apart, 0), max(-apart, 0)))
    return creases


def _restride(shape: Shape, old: int, new: int) -> Shape:
    """The same shape, from rows of `old` squares to rows of `new`."""
    if old == new:
        return shape
    row = (1 << 4 * old) - 1
    return sum([(shape >> 4 * old * y & row) << 4 * new * y for y in range(shape.bit_length() // (4 * old) + 1)])


def each_place(places: Places) -> Iterator[int]:
    while places:
        lowest = places & -places
        yield lowest.bit_length() - 1
        places ^= lowest


@cache
def _back(size: int, stride: int, symmetry: int) -> Callable[[Places], Places]:
    """Undoes one of the mat's symmetries, square by square. Sets recur, and their rows more, so both are kept."""
    rows, (p, q, r, s) = [(1 << size) - 1 << y * stride for y in range(size)], SYMMETRIES[symmetry]

    @cache
    def row_back(row: Places) -> Places:
        if rest := row & row - 1:
            return row_back(rest) | row_back(row ^ rest)
        y, x = divmod(row.bit_length() - 1, stride)
        x, y = size - 1 - x if p + q < 0 else x, size - 1 - y if r + s < 0 else y
        return 1 << (y * stride + x if p else x * stride + y)

    return lru_cache(maxsize=8192)(lambda places: sum(map(row_back, filter(None, map(places.__and__, rows)))))


class Turning(NamedTuple):
    """How the places of one facing become those of the facing that is folded."""

    fits: Places  # where the facing lies wholly on the mat
    back: Callable[[Places], Places]  # turns each square
    shift: int  # and this finds the corner of the box again


@cache
def _turns(size: int, stride: int, width: int, height: int) -> list[Turning]:
    """A turn for each facing of a box, on a mat of `size` squares whose places are numbered `stride` to a row."""
    found = []
    for symmetry, (p, q, r, s) in enumerate(SYMMETRIES):
        across, down = (width, height) if p else (height, width)
        row = (1 << max(size - across + 1, 0)) - 1
        fits = sum([row << y * stride for y in range(size - down + 1)])
        x, y = across - 1 if p + q < 0 else 0, down - 1 if r + s < 0 else 0
        found.append(Turning(fits, _back(size, stride, symmetry), y * stride + x if p else x * stride + y))
    return found


@cache
def unmoved(turn: Turning) -> Places:
    """The places that the turn leads back to themselves."""
    return sum([1 << place for place in each_place(turn.fits) if turn.back(1 << place) >> turn.shift == 1 << place])
