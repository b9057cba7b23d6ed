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

BOUNDARY, MOUNTAIN, VALLEY, OPENED = "B", "M", "V", "F"
_ANGLES = {BOUNDARY: 0, MOUNTAIN: -180, VALLEY: 180, OPENED: 0}

Edge = tuple[int, int]  # the numbers of two vertices, the lower first


def puzzle_pattern(puzzle: Puzzle) -> dict[str, object]:
    """The creases of a puzzle's solution, on a sheet measured in the mat's squares."""
    packets = [FLAT]
    for fold, _ in puzzle.steps:
        packets.append(packet.fold(packets[-1], _hinge(puzzle.mat, fold))[0])
    own = {"foldkit:id": puzzle.id, "foldkit:moves": list(move_names(puzzle.mat, puzzle.steps))}
    return _document(puzzle.name or puzzle.id, packets, pressed=(), side=puzzle.mat.sheet) | own


def card_pattern(name: str, moves: Iterable[str]) -> dict[str, object]:
    """The creases that a route of Fold & Reveal leaves. Those that it has opened again are flat."""
    moves = list(moves)
    sheet = Sheet().move(*moves)
    return _document(name, sheet.packets, pressed=sheet.creases, side=SIDE) | {"foldkit:moves": moves}


def _hinge(mat: Mat, fold: Fold) -> Straight:
    """A fold on the mat as a line on the packet's table, with the flap on its positive side."""
    (a, b), margin = NORMALS[fold.direction], (mat.size - mat.sheet) // 2
    sign = 1 if fold.part % 2 else -1
    return sign * a * mat.sheet, sign * b * mat.sheet, sign * SIDE * ((a + b) * margin - fold.line)


def _document(title: str, packets: Sequence[Packet], pressed: Iterable[Segment], side: int) -> dict[str, object]:
    """`packets` is the paper when flat, and after each fold that is still closed."""
    lines = dict.fromkeys(pressed, OPENED) | dict(_closed_creases(packets))
    lines |= {Segment.between(*ends): BOUNDARY for ends in pairwise(SQUARE + SQUARE[:1])}
    points, edges = _planar_graph(lines)
    places = [(x * side / SIDE, side - y * side / SIDE) for x, y in map(coordinates, points)]  # y runs up
    faces = _faces(places, edges)
    # Programs hold the first face still. If it is one that stays face up, they fold no mirror image.
    still = min((layer for layer in packets[-1] if layer.face_up), key=lambda layer: len(layer.mirrors))
    faces.sort(key=lambda face: not still.holds(centre(tuple(points[vertex] for vertex in face))))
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
    """A fold turns each layer that it cuts into two, which share the crease. What moved comes last, backwards."""
    for before, after in pairwise(packets):
        uncut = {layer.piece for layer in before}
        halves = [layer for layer in after if layer.piece not in uncut]
        for stayed, moved in zip(halves[: len(halves) // 2], reversed(halves), strict=False):
            yield Segment.between(*set(stayed.piece) & set(moved.piece)), VALLEY if stayed.face_up else MOUNTAIN


def _planar_graph(lines: Mapping[Segment, str]) -> tuple[list[Point], dict[Edge, str]]:
    """The lines split wherever they meet. Where two overlap, the later one gives the assignment."""
    found = {end for line in lines for end in (line.start, line.end)}
    found.update(meet(one.straight, other.straight) for one, other in combinations(lines, 2) if one.crosses(other))
    points = sorted(found, key=coordinates)  # so along any line they come in order
    number = {point: index for index, point in enumerate(points)}
    edges: dict[Edge, str] = {}
    for line, assignment in lines.items():
        between = range(number[line.start], number[line.end] + 1)
        for edge in pairwise(vertex for vertex in between if side_of(line.straight, points[vertex]) == 0):
            edges[edge] = assignment
    return points, dict(sorted(edges.items()))


def _faces(places: Sequence[tuple[Fraction, Fraction]], edges: Iterable[Edge]) -> list[list[int]]:
    """Each face counter-clockwise: walk along an edge, and at every vertex turn as far left as possible."""
    bearings: dict[int, dict[int, float]] = defaultdict(dict)
    for edge in edges:
        for start, end in (edge, edge[::-1]):
            bearings[start][end] = math.atan2(places[end][1] - places[start][1], places[end][0] - places[start][0])
    onward: dict[Edge, int] = {}
    for vertex, bearing in bearings.items():
        neighbours = sorted(bearing, key=bearing.__getitem__)
        for index, neighbour in enumerate(neighbours):
            onward[neighbour, vertex] = neighbours[index - 1]
    faces = []
    for start, end in sorted(onward):
        face = []
        while (start, end) in onward:
            face.append(start)
            start, end = end, onward.pop((start, end))
        corners = [places[vertex] for vertex in face]
        twice_area = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(corners + corners[:1]))
        if twice_area > 0:  # the walk round the outside goes clockwise
            faces.append(face)
    return faces
