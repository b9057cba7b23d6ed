"""Sets of places on the mat, with a bit for each. A fold moves a whole set with one shift."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from foldkit.shape.geometry.mat import SYMMETRIES

Places = int


def each_place(places: Places) -> Iterator[int]:
    while places:
        lowest = places & -places
        yield lowest.bit_length() - 1
        places ^= lowest


class _Back:
    """Undoes one of the mat's symmetries, square by square. Sets recur, and their rows more, so both are kept."""

    def __init__(self, size: int, stride: int, symmetry: int) -> None:
        self.size, self.stride, self.symmetry = size, stride, symmetry
        self._rows = [(1 << size) - 1 << y * stride for y in range(size)]
        self._row_back = cache(self._squares_back)
        self.of = lru_cache(maxsize=8192)(self._rows_back)

    def _rows_back(self, places: Places) -> Places:
        return sum(map(self._row_back, filter(None, map(places.__and__, self._rows))))

    def _squares_back(self, row: Places) -> Places:
        if rest := row & row - 1:
            return self._row_back(rest) | self._row_back(row ^ rest)
        p, q, r, s = SYMMETRIES[self.symmetry]
        y, x = divmod(row.bit_length() - 1, self.stride)
        x, y = self.size - 1 - x if p + q < 0 else x, self.size - 1 - y if r + s < 0 else y
        return 1 << (y * self.stride + x if p else x * self.stride + y)


_back = cache(_Back)


class Turn(NamedTuple):
    """How the places of one facing become those of the facing that is folded."""

    fits: Places  # where the facing lies wholly on the mat
    back: Callable[[Places], Places]  # turns each square
    shift: int  # and this finds the corner of the box again


@cache
def turns(size: int, stride: int, width: int, height: int) -> list[Turn]:
    """A turn for each facing of a box, on a mat of `size` squares whose places are numbered `stride` to a row."""
    found = []
    for symmetry, (p, q, r, s) in enumerate(SYMMETRIES):
        across, down = (width, height) if p else (height, width)
        row = (1 << max(size - across + 1, 0)) - 1
        fits = sum([row << y * stride for y in range(size - down + 1)])
        x, y = across - 1 if p + q < 0 else 0, down - 1 if r + s < 0 else 0
        found.append(Turn(fits, _back(size, stride, symmetry).of, y * stride + x if p else x * stride + y))
    return found


@cache
def unmoved(turn: Turn) -> Places:
    """The places that the turn leads back to themselves."""
    return sum([1 << place for place in each_place(turn.fits) if turn.back(1 << place) >> turn.shift == 1 << place])
