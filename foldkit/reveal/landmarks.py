"""How hands place a fold. The square has no guide lines, so they can go only by what is in sight on the packet.

On the front layer that is its marks, corners and edges, and the ends and crossings of its creases. Of the layers
behind, it is the corners that stick out.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from fractions import Fraction
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from foldkit.reveal import geometry
from foldkit.reveal.geometry import Point, Segment, Straight, coordinates, cuts, side_of, sides, through
from foldkit.reveal.marks import MARKS
from foldkit.reveal.packet import Layer, Packet, hinge_stretch, marks_in_sight
from foldkit.reveal.sheet import Stage

_LETTERS = "XYZW"  # These name the landmarks that are no marks.


class Effort(IntEnum):
    """What it takes to place a fold, from the easiest to the hardest."""

    MARKS_ALONE = 0
    POINTS = 1  # Corners, crease ends or crossings are needed too.
    MATCHING = 2  # Creases must be matched through the paper.
    RULER = 3


class Landmark(NamedTuple):
    """A point on the table. A measured one lies on an edge, some way from a `start` that is in sight."""

    point: Point
    kind: Literal["mark", "corner", "crease end", "crossing", "measured"]
    name: str = ""
    start: "Landmark | None" = None

    def millimetres(self, side_mm: Fraction) -> int:
        """Return how far a measured landmark is from its start, on a square of this side."""
        return round(_distance(self, self.start or self) * side_mm / geometry.SIDE)


class Placing(NamedTuple):
    """A way to place a fold by its landmarks.

    With "through", the fold runs through two landmarks. With "onto", the first is brought onto the second. With
    "edges", the edge between the first two is brought onto the edge between the other two.
    """

    way: Literal["through", "onto", "edges"]
    landmarks: tuple[Landmark, ...]

    @property
    def measured(self) -> list[Landmark]:
        return [landmark for landmark in self.landmarks if landmark.start]

    @property
    def effort(self) -> Effort:
        kinds = {landmark.kind for landmark in self.landmarks}
        if "measured" in kinds:
            return Effort.RULER
        if self.way == "onto" and not kinds <= {"mark", "corner"}:
            return Effort.MATCHING
        if kinds == {"mark"}:
            return Effort.MARKS_ALONE
        return Effort.POINTS

    @property
    def named(self) -> list[Landmark]:
        """These are all the points that a caption speaks of: the landmarks, and those that they are measured from."""
        starts = [landmark.start for landmark in self.landmarks if landmark.start]
        return list(dict.fromkeys([*self.landmarks, *starts]))


def in_sight(packet: Packet, creases: Iterable[Segment]) -> list[Landmark]:
    """Return the landmarks of a packet whose sheet has these creases. A point counts once, as its plainest kind."""
    found = [Landmark(MARKS[mark], "mark", mark) for mark in marks_in_sight(packet)]
    found += [Landmark(corner, "corner") for corner in _bare_corners(packet)]
    creases_in_front = []
    for crease in creases:
        part = geometry.clipped(crease, packet[0].piece)
        if part:
            creases_in_front.append(part)
            found += [Landmark(end, "crease end") for end in part.ends]
    for one, other in combinations(creases_in_front, 2):
        if one.crosses(other):
            found.append(Landmark(geometry.meet(one.straight, other.straight), "crossing"))
    plainest: dict[Point, Landmark] = {}
    for landmark in found:
        plainest.setdefault(landmark.point, landmark)
    return list(plainest.values())


def _bare_corners(packet: Packet) -> Iterator[Point]:
    """Yield each layer's corners on the table, but for those that a layer in front of it covers."""
    in_front: list[Layer] = []
    for outline in dict.fromkeys(layer.outline for layer in packet):
        for corner in outline:
            if not any(layer.holds(corner) for layer in in_front):
                yield corner
        in_front.append(Layer(outline))


def by_sight(packet: Packet, hinge: Straight, seen: Sequence[Landmark]) -> Placing | None:
    """Return the surest way to place a fold by the landmarks that are `seen`, or None if they do not fix it.

    The hinge's positive side moves. Of ways that take the same effort, "through" is surest and "edges" least sure.
    """
    landmark_at = {landmark.point: landmark for landmark in seen}
    ways = []
    on_hinge = [landmark for landmark in seen if side_of(hinge, landmark.point) == 0]
    if len(on_hinge) >= 2:
        farthest_apart = max(combinations(on_hinge, 2), key=lambda pair: _distance(*pair))
        ways.append(Placing("through", farthest_apart))
    for moving in seen:
        if side_of(hinge, moving.point) > 0:
            staying = landmark_at.get(geometry.mirror_point(moving.point, hinge))
            if staying:
                ways.append(Placing("onto", (moving, staying)))
    for moving_edge, staying_edge in permutations(sides(packet[0].piece), 2):
        if _lands_on(moving_edge, staying_edge, hinge):
            corners = (*moving_edge, *staying_edge)
            ways.append(Placing("edges", tuple(landmark_at[corner] for corner in corners)))
    return min(ways, key=lambda way: way.effort, default=None)


def _lands_on(moving: tuple[Point, Point], staying: tuple[Point, Point], hinge: Straight) -> bool:
    """Tell whether a fold lays one edge of the front layer along another."""
    moves = any(side_of(hinge, corner) > 0 for corner in moving)
    stays = any(side_of(hinge, corner) < 0 for corner in staying)
    return moves and stays and geometry.mirror_straight(through(*moving), hinge) == through(*staying)


def placing(step: Stage, creases: Iterable[Segment]) -> Placing:
    """Say how to place a fold that was made on a sheet with these creases: by sight, or else with a ruler."""
    assert step.hinge
    seen = in_sight(step.before, creases)
    found = by_sight(step.before, step.hinge, seen) or _by_ruler(step.before, step.hinge, seen)
    return _lettered(found)


def _lettered(found: Placing) -> Placing:
    """Give a letter to each point that has no mark."""
    letters: dict[Point, str] = {}

    def with_name(landmark: Landmark) -> Landmark:
        name = landmark.name
        if not name:
            next_letter = _LETTERS[len(letters) % len(_LETTERS)]
            name = letters.setdefault(landmark.point, next_letter)
        start = with_name(landmark.start) if landmark.start else None
        return landmark._replace(name=name, start=start)

    return Placing(found.way, tuple(with_name(landmark) for landmark in found.landmarks))


def _by_ruler(packet: Packet, hinge: Straight, seen: Sequence[Landmark]) -> Placing:
    """Place a fold through the two ends of its hinge, on the front layer if it cuts that. A measured end goes last."""
    layers = packet[:1] if cuts(hinge, packet[0].piece) else packet
    ends = [_measured(point, packet, seen) for point in hinge_stretch(layers, hinge).ends]
    ends.sort(key=lambda end: end.kind == "measured")
    return Placing("through", tuple(ends))


def _measured(point: Point, packet: Packet, seen: Sequence[Landmark]) -> Landmark:
    """Return the landmark at a point on an edge, or else measure the point from the nearest landmark.

    A landmark on the same edge is preferred, since a ruler can be laid along that.
    """
    end = Landmark(point, "measured")
    edges = (through(*side) for layer in packet for side in sides(layer.outline))
    edge = next(edge for edge in edges if side_of(edge, point) == 0)

    def trouble(landmark: Landmark) -> tuple[bool, float]:
        off_the_edge = side_of(edge, landmark.point) != 0
        return off_the_edge, _distance(end, landmark)

    start = min(seen, key=trouble)
    if start.point == point:
        return start
    return end._replace(start=start)


def _distance(one: Landmark, other: Landmark) -> float:
    return math.dist(coordinates(one.point), coordinates(other.point))
