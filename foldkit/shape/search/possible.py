"""What no folding can make, known without a search."""

from functools import lru_cache
from itertools import combinations

from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.polygons import loops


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
