"""Sets of places on the mat, with a bit for each. A fold moves a whole set with one shift."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

from foldkit.shape.geometry.mat import SYMMETRIES

Places = int


def each_place(places: Places) -> Iterator[int]:
    while places:
        lowest = places & -places
        yield lowest.bit_length() - 1
        places ^= lowest


class Turn(NamedTuple):
    """How one facing of a silhouette with a given box relates to the facing that is folded."""

    fits: Places  # where the facing lies wholly on the mat
    back: Callable[[Places], Places]  # undoes the symmetry for single squares
    shift: int  # and then finds the corner of the box again
    unmoved: Places  # the places that this leads back to themselves


@lru_cache(maxsize=4096)
def turns(size: int, stride: int, width: int, height: int) -> list[Turn]:
    """A turn for each symmetry, on a mat of `size` squares whose places are numbered `stride` to a row."""
    found = []
    for symmetry, (p, q, r, s) in enumerate(SYMMETRIES):
        across, down = (width, height) if p else (height, width)
        x, y = across - 1 if p + q < 0 else 0, down - 1 if r + s < 0 else 0
        shift = y * stride + x if p else x * stride + y
        places = [row * stride + column for row in range(size - down + 1) for column in range(size - across + 1)]
        unmoved = [place for place in places if _square_back(size, stride, symmetry, place) - shift == place]
        fits = sum([1 << place for place in places])
        found.append(Turn(fits, _back(size, stride, symmetry), shift, sum([1 << place for place in unmoved])))
    return found


@cache
def _square_back(size: int, stride: int, symmetry: int, place: int) -> int:
    p, q, r, s = SYMMETRIES[symmetry]
    y, x = divmod(place, stride)
    x, y = size - 1 - x if p + q < 0 else x, size - 1 - y if r + s < 0 else y
    return y * stride + x if p else x * stride + y


@cache
def _back(size: int, stride: int, symmetry: int) -> Callable[[Places], Places]:
    """Sets recur, and their rows recur more, so the images of both are kept."""
    rows, square_back = (
        [(1 << size) - 1 << y * stride for y in range(size)],
        partial(_square_back, size, stride, symmetry),
    )

    @cache
    def row_back(row: Places) -> Places:
        return sum([1 << square_back(place) for place in each_place(row)])

    @lru_cache(maxsize=8192)
    def back(places: Places) -> Places:
        return sum(map(row_back, filter(None, map(places.__and__, rows))))

    return back
