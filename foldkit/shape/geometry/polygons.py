"""Shapes as polygons, polygons as shapes, and what look-alikes have in common.

A corner is a crossing, or the middle of a square, where two diagonals meet. Corners are held in half
squares, so that both are whole numbers. `c3+` names the middle of the square right of and below c3.
"""

import re
from functools import lru_cache
from itertools import pairwise

from foldkit.errors import NotationError
from foldkit.shape.geometry.mat import TRIANGLES, Mat, Shape
from foldkit.shape.geometry.notation import crossing_name, parse_crossing
from foldkit.words import DASHES, quoted

Corner = tuple[int, int]


def corner_name(corner: Corner) -> str:
    return crossing_name((corner[0] // 2, corner[1] // 2)) + "+" * (corner[0] % 2)


def loops(mat: Mat, shape: Shape) -> list[list[Corner]]:
    """The shape's boundary, each loop from its top left corner: clockwise, but anticlockwise round a hole."""
    sides: set[tuple[Corner, Corner]] = set()
    for y, row in enumerate(mat.rows(shape)):
        for x, digit in enumerate(row):
            for bit, (dx, dy) in TRIANGLES.items() if digit != "0" else ():
                if int(digit, 16) & bit:
                    u, v = 2 * x + 1, 2 * y + 1
                    sides.update(pairwise([(u, v), (u + dx + dy, v + dy - dx), (u + dx - dy, v + dy + dx), (u, v)]))
    onward: dict[Corner, list[Corner]] = {}
    for start, end in sorted(side for side in sides if side[::-1] not in sides):
        onward.setdefault(start, []).append(end)
    found = []
    for start in sorted(onward, key=lambda corner: corner[::-1]):
        while onward[start]:
            path = [start]
            while (step := onward[path[-1]].pop()) != start:
                path.append(step)
            turns = zip(path[-1:] + path[:-1], path, path[1:] + path[:1], strict=True)
            found.append([b for a, b, c in turns if turn(a, b, c)])
    return found


def turn(a: Corner, b: Corner, c: Corner) -> int:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def parse_corners(mat: Mat, text: str) -> Shape:
    """The shape inside corners given in order round it, as in 'c3 g3 g7'."""
    words = [word for word in re.split(rf"[\s,;{re.escape(DASHES)}]+", text.lower()) if word]
    corners = [_parse_corner(mat, word) for word in words]
    sides = [(a, b) for a, b in pairwise(corners + corners[:1]) if a != b]
    if len(sides) < 3:
        raise NotationError("an outline needs at least three corners, in order round it, as in 'c3 g3 g7'.")
    for a, b in sides:
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        if dx != dy and (dx * dy or a[0] % 2):
            raise NotationError(
                f"the side from {corner_name(a)} to {corner_name(b)} is on neither a grid line nor a diagonal. "
                "List every corner, in order round the outline."
            )
    windings = {
        mat.square(x, y, bit): _winding(sides, (4 * x + 2 + dx, 4 * y + 2 + dy))
        for x in range(mat.size)
        for y in range(mat.size)
        for bit, (dx, dy) in TRIANGLES.items()
    }
    if set(windings.values()) - {0} not in ({1}, {-1}):
        raise NotationError("those sides cross or enclose nothing. List the corners in order round the outline.")
    return sum(triangle for triangle, winding in windings.items() if winding)


def _parse_corner(mat: Mat, word: str) -> Corner:
    match = re.fullmatch(r"([a-z])([0-9]{1,2})(\+?)", word)
    if not match:
        raise NotationError(f"{quoted(word)} is not a corner. Name a crossing (c3) or a square's middle (c3+).")
    x, y = parse_crossing(mat, match[1], match[2])
    if match[3] and mat.size in (x, y):
        raise NotationError(f"{quoted(word)} is off the mat. It means the square right of and below the crossing.")
    return 2 * x + len(match[3]), 2 * y + len(match[3])


def _winding(sides: list[tuple[Corner, Corner]], point: Corner) -> int:
    """How often the sides go round a point given in quarter squares, which lies on none of them."""
    winding = 0
    for a, b in sides:
        rise = (2 * b[1] > point[1]) - (2 * a[1] > point[1])
        if rise * turn((2 * a[0], 2 * a[1]), (2 * b[0], 2 * b[1]), point) > 0:
            winding += rise
    return winding


Silhouette = tuple[str, ...]


def silhouette(mat: Mat, shape: Shape) -> Silhouette:
    """The same for shapes that are equal after turning, mirroring or sliding, on whatever mat."""
    _, _, in_the_corner = mat.cornered(shape)
    return _least_twin(mat, in_the_corner)


@lru_cache(maxsize=65536)
def _least_twin(mat: Mat, shape: Shape) -> Silhouette:
    return min(map(mat.cropped, mat.twins(shape)))


def is_symmetric(mat: Mat, shape: Shape) -> bool:
    """Whether some mirror or turn leaves the shape as it is, wherever it lies."""
    *images, itself = map(mat.cropped, mat.twins(shape))
    return itself in images


def is_notched(mat: Mat, shape: Shape) -> bool:
    """Whether the shape is not convex: it has a corner that turns inwards, a hole, or two pieces."""
    loop, *others = loops(mat, shape)
    return bool(others) or any(turn(loop[index - 2], loop[index - 1], loop[index]) < 0 for index in range(len(loop)))
