"""A small search from paper that is already folded, and the checks that rule an outline out with no search.

Two facts prune the search, and neither loses a route.

1. A fold leaves less paper, but never less than half. So paper that is no larger than the outline is too small, and
   paper of more than 2**n times its area is too large for n folds.
2. The last crease is an outer edge of the outline. So the paper before it lies within the outline and the outline's
   mirror image in that edge.
"""

from collections.abc import Collection
from functools import cache, lru_cache
from itertools import chain, combinations

from foldkit import limits
from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import WHOLE_SQUARE, Mat, Shape
from foldkit.shape.geometry.polygons import loops
from foldkit.shape.search.routes import Routes, Step


def search(
    mat: Mat, paper: Shape, outline: Shape, most: int | None = None, limit: int = limits.SEARCH_SHAPES
) -> Routes | None:
    """Return the shortest routes from the paper to the outline, or None if there is none within `most` folds."""
    if paper == outline:
        return Routes.joining(paper, [])
    outline_size = outline.bit_count()
    if most is None:
        most = paper.bit_count() - outline_size  # Each fold takes away at least one triangle.

    steps_into: dict[Shape, list[Step]] = {paper: []}
    layer = [paper]
    steps_made = 0
    for folds_left in reversed(range(most)):
        last_steps = _last_steps(mat, outline, layer)
        if last_steps:
            steps_into[outline] = last_steps
            return _routes_to(outline, steps_into)
        if not folds_left or not layer:
            break

        largest = outline_size << folds_left
        next_layer: dict[Shape, list[Step]] = {}
        for before in layer:
            for fold, after in mat.folds(before):
                if outline_size < after.bit_count() <= largest and after not in steps_into:
                    next_layer.setdefault(after, []).append((fold, before))
                    steps_made += 1
            if steps_made > limit:
                raise SearchLimit(limit)
        steps_into |= next_layer
        layer = list(next_layer)
    return None


def _last_steps(mat: Mat, outline: Shape, papers: Collection[Shape]) -> list[Step]:
    """Return every way to make the outline from one of the papers with one fold."""
    steps = []
    for fold in mat.last_folds(outline):
        opened = outline | mat.landing(outline, fold.opposite)
        outside = mat.whole ^ opened
        for paper in papers:
            if not paper & outside and mat.fold(paper, fold) == outline:
                steps.append((fold, paper))
    return steps


def _routes_to(outline: Shape, steps_into: dict[Shape, list[Step]]) -> Routes:
    @cache
    def routes(shape: Shape) -> Routes:
        arrivals = [(fold, before, routes(before)) for fold, before in steps_into[shape]]
        return Routes.joining(shape, arrivals)

    return routes(outline)


def impossible(mat: Mat, outline: Shape) -> str | None:
    """Say why the sheet cannot become this outline, if that is plain to see."""
    if outline == mat.flat:
        return None
    if outline.bit_count() >= mat.flat.bit_count():
        return "every fold leaves less paper than the sheet has"
    _, _, in_the_corner = mat.slide_to_corner(outline)
    return _impossible_anywhere(mat, in_the_corner)


@lru_cache(maxsize=4096)
def _impossible_anywhere(mat: Mat, outline: Shape) -> str | None:
    if _first_piece(mat, outline) != outline:
        return "it is not in one piece"
    if _is_too_long(mat, outline):
        return "it is longer than the sheet's diagonal"
    if not mat.last_folds(outline):
        return "it has no outer edge for the last crease"
    return None


def _is_too_long(mat: Mat, outline: Shape) -> bool:
    """Say whether two corners are further apart than the sheet's diagonal. Folding never moves points apart."""
    left, top, right, bottom = mat.box(outline)
    if (right - left) ** 2 + (bottom - top) ** 2 <= 2 * mat.sheet**2:
        return False  # Even the diagonal of its box is short enough.
    sheet_side = 2 * mat.sheet  # Corners are measured in half squares.
    diagonal_squared = 2 * sheet_side**2
    corners = chain.from_iterable(loops(mat, outline))
    return any((x - u) ** 2 + (y - v) ** 2 > diagonal_squared for (x, y), (u, v) in combinations(corners, 2))


def _first_piece(mat: Mat, shape: Shape) -> Shape:
    """Return the triangles that can be reached from the shape's lowest one across whole sides."""
    # These are all the triangles of one kind on the mat.
    north = mat.whole // WHOLE_SQUARE
    south = north << 2
    west = north << 3
    inner_east = (north << 1) & mat.rectangle(0, 0, mat.size - 1, mat.size)  # The last column has no neighbour.
    north_to_south = 4 * mat.size + 2  # the shift from a north triangle to the south triangle above it

    piece = shape & -shape
    while True:
        clockwise = ((piece & ~west) << 1) | ((piece & west) >> 3)
        anticlockwise = ((piece & ~north) >> 1) | ((piece & north) << 3)
        rightwards = (piece & inner_east) >> 2
        leftwards = ((piece & west) << 2) & inner_east
        downwards = (piece & south) >> north_to_south
        upwards = (piece & north) << north_to_south
        neighbours = clockwise | anticlockwise | rightwards | leftwards | downwards | upwards
        grown = piece | (neighbours & shape)
        if grown == piece:
            return piece
        piece = grown
