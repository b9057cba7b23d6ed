"""What outlines show of themselves: that they are plainly impossible, or which papers lead to them.

Two facts prune the search for those, and neither loses a route.
1. A fold leaves less paper, but never less than half. Paper no larger than the outline is too small,
   and paper over 2**n times its area is too large for n folds.
2. The last crease is an outer edge of the outline. Opened along that edge, the outline becomes a *region*: itself and
   its mirror image. The paper of the step before lies within the region, and has at least one of each pair of
   triangles that the fold brings together. Any paper that does both folds into the outline.
"""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations

from foldkit import limits
from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import UNCHANGED, Mat, Shape
from foldkit.shape.geometry.polygons import loops
from foldkit.shape.search.catalogue import Catalogue, each_place
from foldkit.shape.search.routes import Routes, Step

_Trial = tuple[Shape, Shape, int, list[Shape]]  # two pairs to try first, the key's slide into the region, and all pairs
_HOLDS = [bytes.maketrans(b"0123456789abcdef", bytes(b"01"[n & part == part] for n in range(16))) for part in range(16)]


def _finishes(mat: Mat, outline: Shape, papers: Collection[Shape]) -> list[Step]:
    """Every way to make the outline from one of the papers with one fold."""
    steps = []
    for fold in mat.last_folds(outline):
        outside = mat.whole ^ (outline | mat.landing(outline, fold.opposite))
        within = [paper for paper in papers if not paper & outside]
        steps += [(fold, paper) for paper in within if mat.fold(paper, fold) == outline]
    return steps


def search(
    mat: Mat, paper: Shape, outline: Shape, most: int | None = None, limit: int = limits.SEARCH_SHAPES
) -> Routes | None:
    """The shortest way from the paper to the outline, or None if there is none in `most` folds."""
    if paper == outline:
        return Routes.joining(paper, [])
    size = outline.bit_count()
    if most is None:
        most = paper.bit_count() - size  # each fold takes a triangle at least
    arrivals: dict[Shape, list[Step]] = {paper: []}

    @cache
    def routes(shape: Shape) -> Routes:
        return Routes.joining(shape, [(fold, before, routes(before)) for fold, before in arrivals[shape]])

    layer, made = [paper], 0
    for folds_left in reversed(range(most)):
        if steps := _finishes(mat, outline, layer):
            arrivals[outline] = steps
            return routes(outline)
        following: dict[Shape, list[Step]] = {}
        for before in layer if folds_left else ():
            for fold, after in mat.folds(before):
                if size < after.bit_count() <= size << folds_left and after not in arrivals:
                    following.setdefault(after, []).append((fold, before))
                    made += 1
            if made > limit:
                raise SearchLimit(limit)
        arrivals |= following
        layer = list(following)
        if not layer:
            break
    return None


def impossible(mat: Mat, outline: Shape) -> str | None:
    """Why the sheet cannot become this outline, if that is plain to see."""
    if outline == mat.flat:
        return None
    if outline.bit_count() >= mat.flat.bit_count():
        return "every fold leaves less paper than the sheet has"
    _, _, in_the_corner = mat.cornered(outline)
    return _impossible_anywhere(mat, in_the_corner)


@lru_cache(maxsize=4096)
def _impossible_anywhere(mat: Mat, outline: Shape) -> str | None:
    if _first_piece(mat, outline) != outline:
        return "it is not in one piece"
    corners = [corner for loop in loops(mat, outline) for corner in loop]  # in half squares
    if any((x - u) ** 2 + (y - v) ** 2 > 8 * mat.sheet**2 for (x, y), (u, v) in combinations(corners, 2)):
        return "it is longer than the sheet's diagonal"
    if not mat.last_folds(outline):
        return "it has no outer edge for the last crease"
    return None


def _first_piece(mat: Mat, shape: Shape) -> Shape:
    """The triangles that can be reached from one of them across whole sides."""
    north = mat.whole // 15
    east, south, west = north << 1 & mat.rectangle(0, 0, mat.size - 1, mat.size), north << 2, north << 3
    row = 4 * mat.size
    piece, before = shape & -shape, 0
    while piece != before:
        before = piece
        round_the_square = (piece & ~west) << 1 | (piece & west) >> 3 | (piece & ~north) >> 1 | (piece & north) << 3
        over_a_side = (piece & east) >> 2 | (piece & west) << 2 & east | (piece & south) >> row + 2
        piece |= (round_the_square | over_a_side | (piece & north) << row + 2) & shape
    return piece


class Forerunners:
    """The papers that one fold makes into some silhouettes. Now and then a long paper is taken for one wrongly.

    Papers come as keys, which say nothing of where they lie. So a region is listed once for each square on which the
    paper's lowest square could lie, and a set of those *trials* is one int. Each row of the paper rules some out.
    """

    def __init__(self, catalogue: Catalogue, silhouettes: Iterable[int]) -> None:
        frame = catalogue.frame
        self._rows = [(1 << 4 * frame.size) - 1 << 4 * frame.size * y for y in range(frame.size)]
        self._trials: list[_Trial] = []
        self._squares, digits, sizes = frame.size**2, [], []
        for silhouette in sorted(silhouettes, key=catalogue.sizes.__getitem__):
            for facing in set(catalogue.twins[silhouette]):
                for region, pairs in _opened(frame, catalogue.placed_on_frame(facing)):
                    for slide in _slides(region, min(pairs)):
                        self._trials.append((pairs[0] >> slide, pairs[-1] >> slide, slide, pairs))
                        sizes.append(catalogue.sizes[silhouette])
                        digits.append(b"%0*x" % (self._squares, region >> slide & frame.whole))
        self._digits = b"".join(digits)[::-1]  # each trial's region, from the key's lowest square up
        self._for_size = [  # the trials whose outline is smaller than so many triangles, by half at most
            (1 << bisect_left(sizes, size)) - (1 << bisect_left(sizes, size / 2))
            for size in range(4 * frame.sheet**2 + 1)
        ]
        self._holding: dict[Shape, int] = {}

    def __contains__(self, key: Shape) -> bool:
        trials, holding = self._for_size[key.bit_count()], self._holding
        for row in self._rows:
            if not trials or not (part := key & row):
                break
            trials &= holding.get(part) or self._hold(part)
        while trials:
            trial = trials.bit_length() - 1
            top, bottom, slide, pairs = self._trials[trial]
            if key & top and key & bottom and all(map((key << slide).__and__, pairs)):
                return True
            trials ^= 1 << trial
        return False

    def _hold(self, part: Shape) -> int:
        """The trials whose region holds this part of a key."""
        if part not in self._holding:
            square = part.bit_length() - 1 >> 2
            if rest := part & (1 << 4 * square) - 1:
                self._holding[part] = self._hold(rest) & self._hold(part ^ rest)
            else:
                column = self._digits[square :: self._squares].translate(_HOLDS[part >> 4 * square])
                self._holding[part] = int(column, 2)
        return self._holding[part]


def _opened(frame: Mat, outline: Shape) -> Iterator[tuple[Shape, list[Shape]]]:
    """For each outer edge, the region and its pairs of triangles, lifted so that none falls off the frame.

    The outline's mirror image opens into the same region from the other side, so only low flaps are listed.
    """
    triangles = [_twins_of_triangle(frame, bit) for bit in each_place(outline)][::-1]
    twins = frame.twins(outline)
    for fold in frame.last_folds(outline):
        if fold < fold.opposite:
            direction, shift = fold.direction, 2 * frame.lift - frame.masks[fold].shift
            pairs = [each[UNCHANGED] << frame.lift | each[direction] << shift for each in triangles]
            yield outline << frame.lift | twins[direction] << shift, pairs


@cache
def _twins_of_triangle(frame: Mat, bit: int) -> list[Shape]:
    return frame.twins(1 << bit)


def _slides(region: Shape, lowest_pair: Shape) -> list[int]:
    """Where in the region a paper's lowest square can be: no higher than leaves it one of the lowest pair."""
    lowest = (region & -region).bit_length() - 1 & ~3
    return [slide for slide in range(lowest, lowest_pair.bit_length(), 4) if region >> slide & 15]
