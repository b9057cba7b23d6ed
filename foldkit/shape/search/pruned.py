"""What one outline shows of itself: that it is plainly impossible, or the way to it from paper already folded.

Two facts prune that search, and neither loses a route.
1. A fold leaves less paper, but never less than half. Paper no larger than the outline is too small,
   and paper over 2**n times its area is too large for n folds.
2. Only an outer edge of the outline can be the last crease. Opening the outline along that edge
   gives a region that must contain the paper of the step before.
"""

from collections.abc import Collection
from functools import cache, lru_cache
from itertools import combinations

from foldkit import limits
from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.polygons import loops
from foldkit.shape.search.routes import Routes, Step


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
