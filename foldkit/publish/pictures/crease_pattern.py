"""Crease patterns in FOLD 1.2, the format that origami programs share.

Both games fold every layer at once, so the packet of Fold & Reveal follows a route of either. Flaps come toward
the viewer: a layer that lies face up takes a valley, and one that lies face down a mountain.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, pairwise

from foldkit import __version__
from foldkit.reveal import packet
from foldkit.reveal.geometry import SIDE, SQUARE, Point, Segment, Straight, centre, coordinates, meet, side_of
from foldkit.reveal.packet import FLAT, Packet
from foldkit.reveal.sheet import Sheet
from foldkit.shape.geometry.mat import NORMALS, Fold, Mat
from foldkit.shape.search.routes import move_names
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import plain_number

BOUNDARY = "B"
MOUNTAIN = "M"
VALLEY = "V"
OPENED = "F"
_ANGLES = {BOUNDARY: 0, MOUNTAIN: -180, VALLEY: 180, OPENED: 0}

Edge = tuple[int, int]  # the numbers of two vertices, the lower first
Place = tuple[Fraction, Fraction]


def puzzle_pattern(puzzle: Puzzle) -> dict[str, object]:
    """Return the creases of a puzzle's solution, on a sheet measured in the mat's squares."""
    packets = [FLAT]
    for fold, _ in puzzle.steps:
        folded, _ = packet.fold(packets[-1], _hinge(puzzle.mat, fold))
        packets.append(folded)
    own = {"foldkit:id": puzzle.id, "foldkit:moves": list(move_names(puzzle.mat, puzzle.steps))}
    return _document(puzzle.name or puzzle.id, packets, pressed=(), side=puzzle.mat.sheet) | own


def card_pattern(name: str, moves: Iterable[str]) -> dict[str, object]:
    """Return the creases that a route of Fold & Reveal leaves. Those that it has opened again are flat."""
    moves = list(moves)
    sheet = Sheet().move(*moves)
    return _document(name, sheet.packets, pressed=sheet.creases, side=SIDE) | {"foldkit:moves": moves}


def _hinge(mat: Mat, fold: Fold) -> Straight:
    """Return a fold on the mat as a line on the packet's table, with the flap on its positive side."""
    across, down = NORMALS[fold.direction]
    margin = (mat.size - mat.sheet) // 2
    sign = 1 if fold.part % 2 else -1
    offset = SIDE * ((across + down) * margin - fold.line)
    return sign * across * mat.sheet, sign * down * mat.sheet, sign * offset


def _document(title: str, packets: Sequence[Packet], pressed: Iterable[Segment], side: int) -> dict[str, object]:
    """Return a FOLD document. `packets` has the paper when flat, and after each fold that is still closed."""
    lines = dict.fromkeys(pressed, OPENED)
    lines.update(_closed_creases(packets))
    for start, end in pairwise(SQUARE + SQUARE[:1]):
        lines[Segment.between(start, end)] = BOUNDARY
    points, edges = _planar_graph(lines)
    places = [(x * side / SIDE, side - y * side / SIDE) for x, y in map(coordinates, points)]  # In FOLD, y runs up.

    # Programs hold the first face still. If it is one that stays face up, they fold no mirror image.
    face_up = [layer for layer in packets[-1] if layer.face_up]
    still = min(face_up, key=lambda layer: len(layer.mirrors))

    def moves(face: list[int]) -> bool:
        corners = tuple(points[vertex] for vertex in face)
        return not still.holds(centre(corners))

    faces = sorted(_faces(places, edges), key=moves)
    return {
        "file_spec": 1.2,
        "file_creator": f"foldkit {__version__}",
        "file_title": title,
        "file_classes": ["singleModel"],
        "frame_classes": ["creasePattern"],
        "frame_attributes": ["2D"],
        "frame_unit": "unit",
        "vertices_coords": [[plain_number(x), plain_number(y)] for x, y in places],
        "edges_vertices": [list(edge) for edge in edges],
        "edges_assignment": list(edges.values()),
        "edges_foldAngle": [_ANGLES[assignment] for assignment in edges.values()],
        "faces_vertices": faces,
    }


def _closed_creases(packets: Sequence[Packet]) -> Iterator[tuple[Segment, str]]:
    """Yield each crease with its assignment.

    A fold turns each layer that it cuts into two halves, which share the crease. The halves that moved come last in
    the packet, in reverse order.
    """
    for before, after in pairwise(packets):
        uncut = {layer.piece for layer in before}
        halves = [layer for layer in after if layer.piece not in uncut]
        for stayed, moved in zip(halves[: len(halves) // 2], reversed(halves), strict=False):
            shared_corners = set(stayed.piece) & set(moved.piece)
            yield Segment.between(*shared_corners), VALLEY if stayed.face_up else MOUNTAIN


def _planar_graph(lines: Mapping[Segment, str]) -> tuple[list[Point], dict[Edge, str]]:
    """Split the lines wherever they meet. Where two overlap, the later one gives the assignment."""
    found = {end for line in lines for end in (line.start, line.end)}
    for one, other in combinations(lines, 2):
        if one.crosses(other):
            found.add(meet(one.straight, other.straight))
    points = sorted(found, key=coordinates)  # Along any line, they then come in order.
    numbers = {point: index for index, point in enumerate(points)}
    edges: dict[Edge, str] = {}
    for line, assignment in lines.items():
        between = range(numbers[line.start], numbers[line.end] + 1)
        on_the_line = [vertex for vertex in between if side_of(line.straight, points[vertex]) == 0]
        for edge in pairwise(on_the_line):
            edges[edge] = assignment
    return points, dict(sorted(edges.items()))


def _faces(places: Sequence[Place], edges: Iterable[Edge]) -> list[list[int]]:
    """Return the vertices of each face, counter-clockwise, by walking along edges and always turning furthest left."""
    onward = _left_turns(places, edges)
    faces = []
    for start, end in sorted(onward):
        face = []
        while (start, end) in onward:
            face.append(start)
            start, end = end, onward.pop((start, end))
        corners = [places[vertex] for vertex in face]
        twice_area = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(corners + corners[:1]))
        if twice_area > 0:  # The walk round the outside goes clockwise, and is no face.
            faces.append(face)
    return faces


def _left_turns(places: Sequence[Place], edges: Iterable[Edge]) -> dict[tuple[int, int], int]:
    """Return, for each step from one vertex to the next, the vertex that the sharpest left turn then leads to."""
    bearings: dict[int, dict[int, float]] = defaultdict(dict)
    for one, other in edges:
        for start, end in ((one, other), (other, one)):
            start_x, start_y = places[start]
            end_x, end_y = places[end]
            bearings[start][end] = math.atan2(end_y - start_y, end_x - start_x)
    onward = {}
    for vertex, bearing_to in bearings.items():
        neighbours = sorted(bearing_to, key=bearing_to.__getitem__)
        for index, neighbour in enumerate(neighbours):
            onward[neighbour, vertex] = neighbours[index - 1]
    return onward
