"""Sets of places on the mat, and how the mat's symmetries move them.

A *place* is a square, numbered like the digits of a shape: from 0 at the bottom right, with `stride` squares to a row.
A shape lies at the place of the bottom right square of its box. A set of places is an int with a bit for each, so a
fold moves a whole set with one shift.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from foldkit.shape.geometry.mat import SYMMETRIES

Places = int


class Turning(NamedTuple):
    """How the places of one facing of a silhouette become the places of its main facing."""

    fits: Places  # where the facing lies wholly on the mat
    turn_back: Callable[[Places], Places]  # undoes the facing's symmetry, square by square
    shift: int  # then leads from the turned square to the bottom right square of the turned box

    def main_places(self, places: Places) -> Places:
        """Return where the main facing lies when this one lies at those of the places that are on the mat."""
        return self.turn_back(places & self.fits) >> self.shift


def each_bit(bits: int) -> Iterator[int]:
    """Yield the position of each bit that is set, from the lowest."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


@cache
def turnings(size: int, stride: int, width: int, height: int) -> list[Turning]:
    """Return a turning for each facing of a box of this width and height, on a mat of `size` squares a side."""
    found = []
    for symmetry, (p, q, r, s) in enumerate(SYMMETRIES):
        swaps_axes = p == 0
        across = height if swaps_axes else width
        down = width if swaps_axes else height

        places_in_a_row = max(size - across + 1, 0)
        bottom_row = (1 << places_in_a_row) - 1
        fits = sum([bottom_row << (y * stride) for y in range(size - down + 1)])

        # Where an axis is reversed, the square that marked the box's place ends up on the far side of the box.
        x = across - 1 if p + q < 0 else 0
        y = down - 1 if r + s < 0 else 0
        shift = x * stride + y if swaps_axes else y * stride + x
        found.append(Turning(fits, _undoing(size, stride, symmetry), shift))
    return found


@cache
def unmoved(turning: Turning) -> Places:
    """Return the places that a turning leads back to themselves."""
    single_places = [1 << place for place in each_bit(turning.fits)]
    return sum(place for place in single_places if turning.main_places(place) == place)


@cache
def _undoing(size: int, stride: int, symmetry: int) -> Callable[[Places], Places]:
    """Return a function that undoes one of the mat's symmetries on a set of places.

    The same sets recur, and the same rows of them even more, so the function remembers both.
    """
    p, q, r, s = SYMMETRIES[symmetry]
    bottom_row = (1 << size) - 1
    rows = [bottom_row << (y * stride) for y in range(size)]

    def undo_place(place: int) -> int:
        y, x = divmod(place, stride)
        if p + q < 0:
            x = size - 1 - x
        if r + s < 0:
            y = size - 1 - y
        if p == 0:
            x, y = y, x
        return y * stride + x

    @cache
    def undo_row(row: Places) -> Places:
        all_but_lowest = row & (row - 1)
        if all_but_lowest:
            return undo_row(all_but_lowest) | undo_row(row ^ all_but_lowest)
        return 1 << undo_place(row.bit_length() - 1)

    @lru_cache(maxsize=8192)
    def undo(places: Places) -> Places:
        occupied_rows = filter(None, map(places.__and__, rows))  # This is a measured hot spot.
        return sum(map(undo_row, occupied_rows))

    return undo
