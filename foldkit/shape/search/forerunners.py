"""This module recognises the papers that one fold makes into given silhouettes, without folding them.

The last crease of a route is an outer edge of its outline. Opened along that edge, the outline becomes a *region*,
which is the outline and its mirror image. The region's triangles come in *pairs* that the fold brings together. A paper
folds into the outline exactly if it lies within the region, and has at least one triangle of each pair.

Papers come as keys, which say nothing of where they lie. So each region is listed once for every square on which the
paper's lowest square could lie. Such a placing of a region is a *trial*, and a set of trials is an int with a bit for
each. Every row of a paper rules out the trials whose region does not hold that row, and few trials survive all rows.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from foldkit.shape.geometry.mat import Mat, Shape, lowest_bit
from foldkit.shape.geometry.symmetries import UNCHANGED
from foldkit.shape.search.catalogue import Catalogue
from foldkit.shape.search.places import each_bit


class _Opened(NamedTuple):
    """An outline opened along one of its outer edges."""

    region: Shape
    pairs: list[Shape]


# A trial is its first and last pair as they lie over the key, the shift of the key into the region, and all the pairs.
# It is a plain tuple because a hot loop unpacks it.
_Trial = tuple[Shape, Shape, int, list[Shape]]


def _holding_table(triangles: int) -> bytes:
    """Return a table for `bytes.translate` that turns a hex digit into "1" if it has these triangles, and else "0"."""
    answers = "".join("1" if digit & triangles == triangles else "0" for digit in range(16))
    return bytes.maketrans(b"0123456789abcdef", answers.encode())


_HOLDING_TABLES = [_holding_table(triangles) for triangles in range(16)]


class Forerunners:
    """A sieve for the papers that one fold makes into any of some silhouettes.

    No such paper is missed. Now and then a long paper is wrongly taken for one, which only costs a little time.
    """

    def __init__(self, catalogue: Catalogue, silhouettes: Iterable[int]) -> None:
        frame = catalogue.frame
        self._squares = frame.size**2
        self._rows = [frame.rectangle(0, y, frame.size, y + 1) for y in reversed(range(frame.size))]
        self._trials: list[_Trial] = []
        self._trials_by_part: dict[Shape, int] = {}

        # These have an item for each trial. The trials are in order of the size of their outline.
        sizes = []
        regions = []
        for silhouette in sorted(silhouettes, key=lambda silhouette: catalogue.sizes[silhouette]):
            for region, pairs in _openings_of_silhouette(catalogue, silhouette):
                digits = b"0" * self._squares + b"%x" % region
                for shift in _key_shifts(region, min(pairs)):
                    self._trials.append((pairs[0] >> shift, pairs[-1] >> shift, shift, pairs))
                    sizes.append(catalogue.sizes[silhouette])
                    end = len(digits) - shift // 4
                    regions.append(digits[end - self._squares : end])

        # Reversed, this has the last trial first, and each region's digits from the key's lowest square up.
        self._region_digits = b"".join(regions)[::-1]
        largest_paper = frame.flat.bit_count()
        self._trials_by_size = [_trials_for_paper(sizes, size) for size in range(largest_paper + 1)]

    def among(self, keys: Iterable[Shape]) -> Iterator[Shape]:
        """Yield those of these keys that are forerunners. This is a measured hot loop."""
        trials_by_size = self._trials_by_size
        known_trials_holding = self._trials_by_part.get
        rows = self._rows
        all_trials = self._trials
        for key in keys:
            # First keep the trials whose region holds every row of the key.
            trials = trials_by_size[key.bit_count()]
            for row in rows:
                part = key & row
                if not part:
                    break
                trials &= known_trials_holding(part) or self._trials_holding(part)
                if not trials:
                    break
            # Then look for one in which the key has a triangle of every pair. Two pairs rule out most at once.
            while trials:
                trial = trials.bit_length() - 1
                first_pair, last_pair, shift, pairs = all_trials[trial]
                if key & first_pair and key & last_pair and all(map((key << shift).__and__, pairs)):
                    yield key
                    break
                trials ^= 1 << trial

    def _trials_holding(self, part: Shape) -> int:
        """Return the trials whose region holds this part of a key."""
        if part in self._trials_by_part:
            return self._trials_by_part[part]
        square = (part.bit_length() - 1) // 4
        lower_squares = part & ((1 << (4 * square)) - 1)
        if lower_squares:
            trials = self._trials_holding(lower_squares) & self._trials_holding(part ^ lower_squares)
        else:
            # Take this square's digit from every region, turn each into a binary digit, and read those as one number.
            digits = self._region_digits[square :: self._squares]
            triangles = part >> (4 * square)
            trials = int(digits.translate(_HOLDING_TABLES[triangles]), 2)
        self._trials_by_part[part] = trials
        return trials


def _trials_for_paper(outline_sizes: list[int], paper_size: int) -> int:
    """Return the trials whose outline is smaller than the paper, but by no more than half."""
    start = bisect_left(outline_sizes, paper_size / 2)
    stop = bisect_left(outline_sizes, paper_size)
    return (1 << stop) - (1 << start)


def _openings_of_silhouette(catalogue: Catalogue, silhouette: int) -> Iterator[_Opened]:
    for facing in set(catalogue.facings[silhouette]):
        yield from _openings(catalogue.frame, catalogue.placed_on_frame(facing))


def _openings(frame: Mat, outline: Shape) -> Iterator[_Opened]:
    """Open an outline along its outer edges. The results are shifted left, so that nothing falls off the frame.

    The outline's mirror image opens into the same region from the other side, so only low flaps need be opened.
    """
    triangles = [_twins_of_triangle(frame, bit) for bit in each_bit(outline)]
    triangles.reverse()
    twins = frame.twins(outline)
    lift = frame.lift
    for fold in frame.last_folds(outline):
        if fold.part % 2 == 0:
            mirror = fold.direction
            mirror_lift = 2 * lift - frame.masks[fold].shift
            region = (outline << lift) | (twins[mirror] << mirror_lift)
            pairs = [(images[UNCHANGED] << lift) | (images[mirror] << mirror_lift) for images in triangles]
            yield _Opened(region, pairs)


@cache
def _twins_of_triangle(frame: Mat, bit: int) -> list[Shape]:
    return frame.twins(1 << bit)


def _key_shifts(region: Shape, lowest_pair: Shape) -> list[int]:
    """Return the shifts that put a key's lowest square in the region, and low enough to meet the lowest pair."""
    lowest_square = lowest_bit(region) // 4
    shifts = range(4 * lowest_square, lowest_pair.bit_length(), 4)
    return [shift for shift in shifts if (region >> shift) & 0xF]
