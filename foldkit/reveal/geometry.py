"""Exact plane geometry on the square, which runs from 0 to SIDE with y downwards.

Points and straight lines are triples of whole numbers: the point (x/w, y/w) with w > 0, and the
line a*x + b*y + c = 0. One cross product then joins two points or meets two lines, and nothing is
rounded. Triples are kept in lowest terms, so equal things compare equal.
"""

import math
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

SIDE = 4
Point = tuple[int, int, int]
Straight = tuple[int, int, int]
Polygon = tuple[Point, ...]  # It is always convex.
SQUARE: Polygon = ((0, 0, 1), (SIDE, 0, 1), (SIDE, SIDE, 1), (0, SIDE, 1))


def _point(x: int, y: int, w: int) -> Point:
    divisor = math.gcd(x, y, w) * (1 if w > 0 else -1)
    return x // divisor, y // divisor, w // divisor


def _straight(a: int, b: int, c: int) -> Straight:
    divisor = math.gcd(a, b, c) * (1 if (a or b) > 0 else -1)
    return a // divisor, b // divisor, c // divisor


def _cross(p: tuple[int, int, int], q: tuple[int, int, int]) -> tuple[int, int, int]:
    return p[1] * q[2] - p[2] * q[1], p[2] * q[0] - p[0] * q[2], p[0] * q[1] - p[1] * q[0]


def point_at(x: Fraction | int, y: Fraction | int) -> Point:
    return _point(x.numerator * y.denominator, y.numerator * x.denominator, x.denominator * y.denominator)


def coordinates(point: Point) -> tuple[Fraction, Fraction]:
    return Fraction(point[0], point[2]), Fraction(point[1], point[2])


def edges_of(point: Point) -> set[str]:
    """Return the edges of the square that the point lies on, as the letters T, B, L and R."""
    x, y, w = point
    lies_on = {"T": y == 0, "B": y == SIDE * w, "L": x == 0, "R": x == SIDE * w}
    return {edge for edge in lies_on if lies_on[edge]}


def through(p: Point, q: Point) -> Straight:
    return _straight(*_cross(p, q))


def meet(one: Straight, other: Straight) -> Point:
    return _point(*_cross(one, other))


def bisector(p: Point, q: Point) -> Straight:
    """Return the crease that brings two points together."""
    x, y, w = p
    u, v, z = q
    scale = 2 * w * z
    offset = (x * x + y * y) * z * z - (u * u + v * v) * w * w
    return _straight(scale * (u * w - x * z), scale * (v * w - y * z), offset)


def side_of(straight: Straight, point: Point) -> int:
    """Return a number that is positive on one side of the line, negative on the other, and zero on the line."""
    return straight[0] * point[0] + straight[1] * point[1] + straight[2] * point[2]


def mirror_point(point: Point, mirror: Straight) -> Point:
    x, y, w = point
    a, b, _ = mirror
    norm = a * a + b * b
    twice = 2 * side_of(mirror, point)
    return _point(norm * x - twice * a, norm * y - twice * b, norm * w)


def mirror_straight(straight: Straight, mirror: Straight) -> Straight:
    p, q, r = straight
    a, b, c = mirror
    norm = a * a + b * b
    twice = 2 * (p * a + q * b)
    return _straight(norm * p - twice * a, norm * q - twice * b, norm * r - twice * c)


def sides(polygon: Polygon) -> list[tuple[Point, Point]]:
    """Return each corner together with the next."""
    return list(pairwise((*polygon, polygon[0])))


def cuts(straight: Straight, polygon: Polygon) -> bool:
    """Tell whether a polygon has corners on both sides of a line. A segment's two ends will do for a polygon."""
    signs = [side_of(straight, corner) for corner in polygon]
    return min(signs) < 0 < max(signs)


def split(polygon: Polygon, straight: Straight) -> tuple[Polygon, Polygon]:
    """Return the two pieces of a polygon that a line cuts: that on its negative side, and that on its positive."""
    corners = []
    for corner, following in sides(polygon):
        corners.append(corner)
        if side_of(straight, corner) * side_of(straight, following) < 0:
            corners.append(meet(_cross(corner, following), straight))
    negative = tuple(corner for corner in corners if side_of(straight, corner) <= 0)
    positive = tuple(corner for corner in corners if side_of(straight, corner) >= 0)
    return negative, positive


class Segment(NamedTuple):
    """A stretch of a straight line, with its ends in the order of their coordinates."""

    straight: Straight
    start: Point
    end: Point

    @classmethod
    def between(cls, p: Point, q: Point) -> "Segment":
        x, y, w = p
        u, v, z = q
        if (x * z, y * z) < (u * w, v * w):  # This compares their coordinates without dividing.
            return cls(through(p, q), p, q)
        return cls(through(p, q), q, p)

    @property
    def ends(self) -> tuple[Point, Point]:
        return self.start, self.end

    def crosses(self, other: "Segment") -> bool:
        return cuts(self.straight, other.ends) and cuts(other.straight, self.ends)

    def squared_distance(self, point: Point) -> Fraction:
        """Return the square of the distance from a point to the nearest point of the segment."""
        x, y = coordinates(point)
        ax, ay = coordinates(self.start)
        bx, by = coordinates(self.end)
        dx, dy = bx - ax, by - ay
        along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)  # It runs from 0 at the start to 1 at the end.
        along = min(max(along, Fraction(0)), Fraction(1))
        return (ax + along * dx - x) ** 2 + (ay + along * dy - y) ** 2


def chord(polygon: Polygon, straight: Straight) -> Segment:
    """Return the stretch of a line inside a polygon that it cuts."""
    piece, _ = split(polygon, straight)
    start, end = (corner for corner in piece if side_of(straight, corner) == 0)
    return Segment.between(start, end)


def clipped(segment: Segment, polygon: Polygon) -> Segment | None:
    """Return the part of a segment that is inside a polygon, or None if there is none."""
    start, end = segment.ends
    for index, corner in enumerate(polygon):
        edge = _cross(polygon[index - 1], corner)
        inwards = side_of(edge, polygon[index - 2])
        start_inside = inwards * side_of(edge, start)
        end_inside = inwards * side_of(edge, end)
        if start_inside <= 0 and end_inside <= 0:
            return None
        if start_inside < 0:
            start = meet(edge, segment.straight)
        elif end_inside < 0:
            end = meet(edge, segment.straight)
    return Segment(segment.straight, start, end)


def centre(polygon: Polygon) -> Point:
    """Return the mean of the corners, which is inside the polygon."""
    xs, ys = zip(*map(coordinates, polygon), strict=True)
    return point_at(Fraction(sum(xs), len(xs)), Fraction(sum(ys), len(ys)))


def area(polygon: Polygon) -> Fraction:
    corners = [coordinates(corner) for corner in (*polygon, polygon[0])]
    twice_the_area = Fraction(0)
    for (x, y), (u, v) in pairwise(corners):
        twice_the_area += x * v - u * y
    return abs(twice_the_area) / 2


def merged(segments: Iterable[Segment]) -> tuple[Segment, ...]:
    """Return the same creases, with stretches of one line joined wherever they touch or overlap."""
    joined: list[Segment] = []
    for segment in sorted(segments, key=lambda segment: (segment.straight, coordinates(segment.start))):
        last = joined[-1] if joined else None
        if last and last.straight == segment.straight and coordinates(segment.start) <= coordinates(last.end):
            joined[-1] = last._replace(end=max(last.end, segment.end, key=coordinates))
        else:
            joined.append(segment)
    return tuple(joined)
