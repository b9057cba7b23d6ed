"""Sets of places on the mat, and how the mat's symmetries move them.

A *place* is a square, numbered like the digits of a shape: from 0 at the bottom right, with `stride` squares to a row.
A shape lies at the place of the bottom right square of its box. A set of places is an int with a bit for each, so a
fold moves a whole set with one shift.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from foldkit.shape.geometry.symmetries import SYMMETRIES, UNCHANGED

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

        # Where an axis is reversed, the square that marked the box's place ends up on the far side of the box, and
        # the mat ends up on the far side of the frame.
        x = across - 1 + stride - size if p + q < 0 else 0
        y = down - 1 + stride - size if r + s < 0 else 0
        shift = x * stride + y if swaps_axes else y * stride + x
        found.append(Turning(fits, _undoing(stride, symmetry), shift))
    return found


@cache
def unmoved(turning: Turning) -> Places:
    """Return the places that a turning leads back to themselves."""
    single_places = [1 << place for place in each_bit(turning.fits)]
    return sum(place for place in single_places if turning.main_places(place) == place)


@cache
def _undoing(stride: int, symmetry: int) -> Callable[[Places], Places]:
    """Return a function that undoes a symmetry on a set of places, within a frame of `stride` squares a side.

    It writes the set in binary, cuts that text into the frame's rows or columns, and joins them in their new order.
    The same sets recur, so the function remembers its answers.
    """
    if symmetry == UNCHANGED:
        return int  # which returns an int as it is
    p, q, r, s = SYMMETRIES[symmetry]
    squares = stride * stride
    columns = range(stride)[:: p + q]  # These two run backwards if the symmetry reverses their axis.
    rows = range(stride)[:: r + s]
    if p == 0:  # The symmetry swaps the axes.
        lines = [_slice(x + rows[0] * stride, rows.step * stride, stride) for x in columns]
    else:
        lines = [_slice(columns[0] + y * stride, columns.step, stride) for y in rows]
    cut = itemgetter(*lines)
    binary = f"0{squares}b"

    @lru_cache(maxsize=8192)
    def undo(places: Places) -> Places:
        return int("".join(cut(format(places, binary))), 2)

    return undo


def _slice(start: int, step: int, length: int) -> slice:
    stop = start + step * length
    return slice(start, stop if stop >= 0 else None, step)
