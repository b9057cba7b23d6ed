"""This module turns shapes into polygons and back, and finds what look-alikes have in common.

A corner is a crossing, or the middle of a square, where two diagonals meet. Corners are measured in half squares, so
that both kinds have whole numbers. `c3+` names the middle of the square that is right of and below the crossing c3.
"""

import re
from functools import cache, lru_cache
from itertools import pairwise, product

from foldkit.errors import NotationError
from foldkit.shape.geometry.mat import TRIANGLES, Mat, Shape
from foldkit.shape.geometry.notation import crossing_name, parse_crossing
from foldkit.words import DASHES, quoted

Corner = tuple[int, int]
Side = tuple[Corner, Corner]  # from its start to its end
Silhouette = tuple[str, ...]


def corner_name(corner: Corner) -> str:
    x, y = corner
    crossing = crossing_name((x // 2, y // 2))
    return f"{crossing}+" if x % 2 else crossing


def turn(a: Corner, b: Corner, c: Corner) -> int:
    """Return a positive number if the path a, b, c turns clockwise, a negative one if anticlockwise, and else 0."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


# From a shape to its corners


def loops(mat: Mat, shape: Shape) -> list[list[Corner]]:
    """Return the corners of each loop of a shape's boundary, from the loop's top left.

    A loop runs clockwise, unless it goes round a hole.
    """
    next_points: dict[Corner, list[Corner]] = {}
    for start, end in sorted(_outer_sides(mat, shape)):
        next_points.setdefault(start, []).append(end)

    found = []
    for start in sorted(next_points, key=_reading_order):
        while next_points[start]:  # Two loops can touch at a point.
            path = [start]
            point = next_points[start].pop()
            while point != start:
                path.append(point)
                point = next_points[point].pop()
            found.append(_corners_of(path))
    return found


def _reading_order(corner: Corner) -> tuple[int, int]:
    x, y = corner
    return y, x


def _outer_sides(mat: Mat, shape: Shape) -> list[Side]:
    sides: set[Side] = set()
    for y, row in enumerate(mat.rows(shape)):
        for x, digit in enumerate(row):
            if digit != "0":
                sides.update(_sides_in_square(x, y, digit))
    return _unshared(sides)


def _unshared(sides: set[Side]) -> list[Side]:
    """Return the sides that just one triangle has. Two triangles that share a side go along it in opposite ways."""
    return [(start, end) for start, end in sides if (end, start) not in sides]


@cache
def _sides_in_square(x: int, y: int, digit: str) -> list[Side]:
    """Return the outer sides of the triangles that a hex digit stands for, clockwise round them."""
    u, v = 2 * x + 1, 2 * y + 1
    middle = (u, v)
    sides: set[Side] = set()
    for bit, (dx, dy) in TRIANGLES.items():
        if int(digit, 16) & bit:
            first = (u + dx + dy, v + dy - dx)
            second = (u + dx - dy, v + dy + dx)
            sides.update(pairwise([middle, first, second, middle]))
    return _unshared(sides)


def _corners_of(path: list[Corner]) -> list[Corner]:
    """Return the points at which a closed path turns."""
    return [point for point, turning in zip(path, _turns(path), strict=True) if turning]


def _turns(path: list[Corner]) -> list[int]:
    """Return the `turn` at each point of a closed path."""
    before = path[-1:] + path[:-1]
    after = path[1:] + path[:1]
    return list(map(turn, before, path, after))


# From corners to a shape


def parse_corners(mat: Mat, text: str) -> Shape:
    """Return the shape inside corners that are given in order round it, as in 'c3 g3 g7'."""
    words = re.split(rf"[\s,;{re.escape(DASHES)}]+", text.lower())
    corners = [_parse_corner(mat, word) for word in words if word]
    closed_path = corners + corners[:1]
    sides = [(start, end) for start, end in pairwise(closed_path) if start != end]
    if len(sides) < 3:
        raise NotationError("an outline needs at least three corners, in order round it, as in 'c3 g3 g7'.")
    for start, end in sides:
        _check_side(start, end)
    return _enclosed(mat, sides)


def _parse_corner(mat: Mat, word: str) -> Corner:
    match = re.fullmatch(r"([a-z])([0-9]{1,2})(\+?)", word)
    if not match:
        raise NotationError(f"{quoted(word)} is not a corner. Name a crossing (c3) or a square's middle (c3+).")
    letter, number, plus = match.groups()
    x, y = parse_crossing(mat, letter, number)
    if not plus:
        return 2 * x, 2 * y
    if mat.size in (x, y):
        raise NotationError(f"{quoted(word)} is off the mat. It means the square right of and below the crossing.")
    return 2 * x + 1, 2 * y + 1


def _check_side(start: Corner, end: Corner) -> None:
    across = abs(start[0] - end[0])
    down = abs(start[1] - end[1])
    starts_at_crossing = start[0] % 2 == 0
    is_on_grid_line = starts_at_crossing and 0 in (across, down)
    if across != down and not is_on_grid_line:
        raise NotationError(
            f"the side from {corner_name(start)} to {corner_name(end)} is on neither a grid line nor a diagonal. "
            "List every corner, in order round the outline."
        )


def _enclosed(mat: Mat, sides: list[Side]) -> Shape:
    """Return the triangles that the sides go round. They must go round all of those once, and the same way."""
    shape = 0
    windings = set()
    for x, y in product(range(mat.size), repeat=2):
        for bit, (dx, dy) in TRIANGLES.items():
            inside_triangle = (4 * x + 2 + dx, 4 * y + 2 + dy)
            winding = _winding(sides, inside_triangle)
            if winding:
                windings.add(winding)
                shape |= mat.square(x, y, bit)
    if windings not in ({1}, {-1}):
        raise NotationError("those sides cross or enclose nothing. List the corners in order round the outline.")
    return shape


def _winding(sides: list[Side], point: tuple[int, int]) -> int:
    """Count how often the sides go round a point, which is given in quarter squares and lies on none of them.

    A level ray from the point crosses some sides. Those that run down count 1, and those that run up count -1.
    """
    _, level = point
    winding = 0
    for (x, y), (u, v) in sides:
        start = (2 * x, 2 * y)
        end = (2 * u, 2 * v)
        direction = (end[1] > level) - (start[1] > level)
        if direction * turn(start, end, point) > 0:
            winding += direction
    return winding


# What look-alikes have in common


def silhouette(mat: Mat, shape: Shape) -> Silhouette:
    """Return a value that is the same for shapes that are equal after turning, mirroring or sliding, on any mat."""
    _, _, in_the_corner = mat.slide_to_corner(shape)
    return _least_twin(mat, in_the_corner)


@lru_cache(maxsize=65536)
def _least_twin(mat: Mat, shape: Shape) -> Silhouette:
    return min(mat.cropped(twin) for twin in mat.twins(shape))


def is_symmetric(mat: Mat, shape: Shape) -> bool:
    """Say whether some mirror or turn leaves the shape as it is, wherever it lies."""
    *images, itself = [mat.cropped(twin) for twin in mat.twins(shape)]
    return itself in images


def is_notched(mat: Mat, shape: Shape) -> bool:
    """Say whether the shape is not convex: it has a corner that turns inwards, a hole, or two pieces."""
    boundary = loops(mat, shape)
    if len(boundary) > 1:
        return True
    return min(_turns(boundary[0])) < 0
