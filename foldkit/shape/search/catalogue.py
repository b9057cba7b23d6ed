"""The catalogue numbers the silhouettes, and works out the folds that lead from one to another.

A silhouette has eight *facings*, one for each of the mat's symmetries. Silhouette s has the facings 8s to 8s + 7. The
last is its *main facing*: it is the one that was met first, and the only one that is ever folded. Where two facings
of a symmetric silhouette are equal, the higher number serves for both.

Facings are drawn on a *frame*, which is a mat with one column more than any paper is wide. Sliding is then a plain
shift, and a shape that runs over the end of a row cannot be taken for another shape. So a facing is known by its
*key*, which is the shape shifted right until its lowest hex digit is not 0.
"""

import math
from array import array
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import compress
from typing import NamedTuple

from foldkit.shape.geometry.mat import NORMALS, Fold, Mat, Shape, lowest_bit
from foldkit.shape.geometry.symmetries import SYMMETRIES, UNCHANGED
from foldkit.shape.search.facings import BoxTurner
from foldkit.shape.search.places import Places, Turning, turnings

FACINGS = len(SYMMETRIES)

Layer = dict[int, Places]  # where the main facing of each silhouette lies

# A crease through a box: its direction, its low side, the high side as it lies in the box's mirror image, and the two
# left shifts that bring those sides together. It is a plain tuple because a hot loop unpacks it.
_Crease = tuple[int, Shape, Shape, int, int]


class Children(NamedTuple):
    """What the folds of one silhouette make. The two lists have an item for each fold."""

    facings: list[int]  # the facing that the fold makes
    slides: "array[int]"  # how many places on from the silhouette that facing lies
    floor: int  # folds that leave fewer triangles than this may be missing


class _BoxSize(NamedTuple):
    """What all the silhouettes share whose main facing has a box of one width and height."""

    turner: BoxTurner
    turnings: list[Turning]
    creases: list[_Crease]


def main_facing(silhouette: int) -> int:
    return FACINGS * silhouette + UNCHANGED


class Catalogue:
    """All the silhouettes that have been met on one mat. The order in which they were met gives their numbers."""

    def __init__(self, mat: Mat) -> None:
        widest_paper = math.isqrt(2 * mat.sheet**2) + 1  # the sheet's diagonal, and half a square at each end
        self.mat = mat
        self.frame = mat if mat.size > widest_paper else _frame(mat.sheet, widest_paper + 1)
        self.stride = self.frame.size
        self.facing_by_key: dict[Shape, int] = {}

        # These have an item for each facing.
        self.keys: list[Shape] = []
        self._insets = bytearray()  # how many places the key's lowest square is from the corner of its box

        # These have an item for each silhouette.
        self.sizes: list[int] = []
        self.facings: list[tuple[int, ...] | range] = []  # the number that serves for each of its eight facings
        self.turnings: list[list[Turning]] = []
        self._creases: list[list[_Crease]] = []  # those that cut its box

    def is_symmetric(self, silhouette: int) -> bool:
        return not isinstance(self.facings[silhouette], range)

    def distinct_facings(self, silhouette: int) -> int:
        facings = self.facings[silhouette]
        return FACINGS if isinstance(facings, range) else len(set(facings))

    # From shapes on the mat to facings and places, and back

    def find(self, shape: Shape) -> tuple[int | None, int]:
        """Return the facing and the place of any shape. The facing is None if the catalogue does not have it."""
        key, lowest_square = self._key(shape)
        facing = self.facing_by_key.get(key)
        if facing is None:
            return None, 0
        return facing, lowest_square - self._insets[facing]

    def locate(self, shape: Shape) -> tuple[int, int]:
        """Return the facing and the place of a shape, and add its silhouette if that is new.

        The shape must be in one piece, and no longer than paper can be.
        """
        key, lowest_square = self._key(shape)
        facing = self.facing_by_key.get(key)
        if facing is None:
            facing = self._add(key)
        return facing, lowest_square - self._insets[facing]

    def locate_known(self, shapes: list[Shape]) -> list[tuple[int, int]]:
        """Do what `locate` does for each of some shapes that the catalogue has. This is a measured hot loop."""
        if self.frame is not self.mat:
            return list(map(self.locate, shapes))
        located = []
        for shape in shapes:
            lowest_square = ((shape & -shape).bit_length() - 1) >> 2
            facing = self.facing_by_key[shape >> (4 * lowest_square)]
            located.append((facing, lowest_square - self._insets[facing]))
        return located

    def placed(self, facing: int, place: int) -> Shape:
        """Return the shape that a facing has when it lies at a place on the mat."""
        on_frame = self.placed_on_frame(facing, place)
        return _change_stride(on_frame, self.stride, self.mat.size)

    def placed_on_frame(self, facing: int, place: int = 0) -> Shape:
        return self.keys[facing] << (4 * (place + self._insets[facing]))

    def _key(self, shape: Shape) -> tuple[Shape, int]:
        """Return the key of a shape on the mat, and the place of the shape's lowest square."""
        if self.frame is not self.mat:
            shape = _change_stride(shape, self.mat.size, self.stride)
        lowest_square = ((shape & -shape).bit_length() - 1) >> 2
        return shape >> (4 * lowest_square), lowest_square

    def _add(self, key: Shape) -> int:
        """Add the silhouette of a new key with all its facings, and return the key's own facing."""
        stride = self.stride
        # Squares that lie right of the key's lowest square have run over into the high digits of the row below.
        columns = f"{self.frame.columns(key):0{stride}x}"
        inset = columns.index("0")
        in_the_corner = key << (4 * inset)
        width = stride - columns.count("0")
        height = (in_the_corner.bit_length() - 1) // (4 * stride) + 1

        box = _box_of_size(self.mat, self.frame, width, height)

        first = len(self.keys)
        facings = range(first, first + FACINGS)
        keys = []
        for text in box.turner.texts(in_the_corner):
            key_text = text.rstrip(b"0")
            keys.append(int(key_text, 16))
            self._insets.append(len(text) - len(key_text))
        self.keys += keys

        known_before = len(self.facing_by_key)
        self.facing_by_key.update(zip(keys, facings))
        if len(self.facing_by_key) == known_before + FACINGS:
            self.facings.append(facings)
        else:  # The silhouette is symmetric.
            self.facings.append(tuple([self.facing_by_key[facing_key] for facing_key in keys]))
        self.sizes.append(key.bit_count())
        self.turnings.append(box.turnings)
        self._creases.append(box.creases)
        return first + UNCHANGED

    # Folding

    def children(self, silhouette: int, smallest: int, only: set[Shape] | None = None) -> Children:
        """Fold a silhouette in every way that leaves `smallest` triangles or more.

        New silhouettes are added to the catalogue. With `only`, the folds that make other keys are left out.

        This is the search's hottest loop, so it is dense and calls nothing of ours. For each crease, `low` is the
        paper on the low side, and `landing` is the mirror image of the rest. One of the two is shifted left to meet
        the other, so that no bit is lost, and the result is shifted right again to give its key.
        """
        insets = self._insets
        facing_by_key = self.facing_by_key
        shape, mirrors = self._shape_and_mirrors(silhouette)
        facings: list[int] = []
        slides: list[int] = []
        for direction, low_side, mirror_side, lift, shift in self._creases[silhouette]:
            low = shape & low_side
            if not low or low == shape:
                continue
            landing = mirrors[direction] & mirror_side
            folded = low << lift | landing if lift else low | landing << shift
            if folded.bit_count() < smallest:
                continue
            lowest = (folded & -folded).bit_length() - 1 >> 2
            key = folded >> 4 * lowest
            if only and key not in only:
                continue
            facing = facing_by_key.get(key)
            if facing is None:
                facing = self._add(key)
            # Moving the other side makes the mirror image, which is a facing of the same silhouette.
            folded = (shape ^ low) << lift | (mirrors[direction] ^ landing) << shift
            other_lowest = (folded & -folded).bit_length() - 1 >> 2
            other = facing_by_key[folded >> 4 * other_lowest]
            facings += facing, other
            slides += lowest - insets[facing] - lift // 4, other_lowest - insets[other] - lift // 4

        # A fold leaves at least half of the paper, so a floor that is no higher than that leaves nothing out.
        floor = smallest if 2 * smallest > self.sizes[silhouette] else 0
        return Children(facings, array("h", slides), floor)

    def keys_of_children(self, silhouette: int, smallest: int) -> list[Shape]:
        """Return one key for each crease that `children` would fold. This is as hot a loop, and adds nothing."""
        shape, mirrors = self._shape_and_mirrors(silhouette)
        keys = []
        for direction, low_side, mirror_side, lift, shift in self._creases[silhouette]:
            low = shape & low_side
            if low and low != shape:
                landing = mirrors[direction] & mirror_side
                folded = low << lift | landing if lift else low | landing << shift
                if folded.bit_count() >= smallest:
                    keys.append(folded >> ((folded & -folded).bit_length() - 1 & ~3))
        return keys

    def _shape_and_mirrors(self, silhouette: int) -> tuple[Shape, list[Shape]]:
        """Return a silhouette's main facing and its mirror image in each direction, all in the frame's corner."""
        keys = self.keys
        insets = self._insets
        first = FACINGS * silhouette
        main = first + UNCHANGED
        mirrors = [keys[facing] << 4 * insets[facing] for facing in range(first, first + len(NORMALS))]
        return keys[main] << 4 * insets[main], mirrors

    def reached(self, folded: Iterable[tuple[Children, Places]]) -> Iterator[tuple[int, Places]]:
        """Yield each silhouette that these folds make from these places, with the places where it is on the mat.

        Both loops are measured hot loops. The first slides each parent's places to each child. The second keeps the
        places at which a facing fits on the mat, and turns them into places of the main facing.
        """
        lift = self.stride**2  # Places that are first shifted left by so much can slide either way by a right shift.
        places_by_facing = [0] * len(self.keys)
        for (facings, slides, _), places in folded:
            lifted = places << lift
            for facing, slide in zip(facings, slides):
                places_by_facing[facing] |= lifted >> (lift - slide)

        facings_reached = compress(range(len(places_by_facing)), places_by_facing)
        for silhouette in {facing // FACINGS for facing in facings_reached}:
            places = 0
            for facing, (fits, turn_back, shift) in zip(self.facings[silhouette], self.turnings[silhouette]):
                on_mat = places_by_facing[facing] & fits
                if on_mat:
                    places |= turn_back(on_mat) >> shift
            yield silhouette, places


@cache
def _frame(sheet: int, size: int) -> Mat:
    """Return a mat to draw facings on. It may have a size that `get_mat` does not offer to users."""
    return Mat(sheet, size)


@cache
def _box_of_size(mat: Mat, frame: Mat, width: int, height: int) -> _BoxSize:
    return _BoxSize(
        BoxTurner(frame.size, width, height),
        turnings(mat.size, frame.size, width, height),
        _creases_through_box(frame, width, height),
    )


def _creases_through_box(frame: Mat, width: int, height: int) -> list[_Crease]:
    """Return the creases that cut a box in the frame's bottom right corner."""
    side = frame.size
    box = frame.rectangle(side - width, side - height, side, side)
    mirrored_boxes = (  # where the box lies when the frame is mirrored in each direction
        frame.rectangle(0, side - height, width, side),
        frame.rectangle(side - width, 0, side, height),
        frame.rectangle(side - height, side - width, side, side),
        frame.rectangle(0, 0, height, width),
    )
    creases = []
    for direction, mirrored_box in enumerate(mirrored_boxes):
        to_corner = lowest_bit(mirrored_box)  # Facings are kept in the bottom right corner.
        for low_side, mirror_side, shift in _frame_creases(frame, direction):
            low = low_side & box
            if low not in (0, box):
                landing = (mirror_side & mirrored_box) >> to_corner
                apart = shift - to_corner
                creases.append((direction, low, landing, max(apart, 0), max(-apart, 0)))
    return creases


@cache
def _frame_creases(frame: Mat, direction: int) -> list[tuple[Shape, Shape, int]]:
    """Describe each of the frame's creases in a direction.

    A crease has a low side, the high side as it lies once the whole frame is mirrored, and the right shift that takes
    that mirror image to where the fold lands it.
    """
    a, b = NORMALS[direction]
    creases = []
    for fold, masks in frame.masks.items():
        if fold.part == 2 * direction and masks.flap not in (0, frame.whole):
            mirrored_fold = Fold(fold.part, (a + b) * frame.size - fold.line)
            creases.append((masks.flap, frame.masks[mirrored_fold].flap, masks.shift - frame.lift))
    return creases


def _change_stride(shape: Shape, old: int, new: int) -> Shape:
    """Copy a shape from rows of `old` squares to rows of `new` squares."""
    if old == new:
        return shape
    bottom_row = (1 << (4 * old)) - 1
    copy = 0
    shift = 0
    while shape:
        copy |= (shape & bottom_row) << shift
        shape >>= 4 * old
        shift += 4 * new
    return copy
