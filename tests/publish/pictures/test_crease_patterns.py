"""FOLD files, folded here by code that shares nothing with the code that wrote them."""

import cmath
import math
from collections import Counter
from itertools import combinations, pairwise

import pytest

import foldkit
from foldkit.publish.pictures.crease_pattern import card_pattern, puzzle_pattern

EPSILON = 1e-9
CENTRES = {1: 0.5 + 0.2j, 2: 0.8 + 0.5j, 4: 0.5 + 0.8j, 8: 0.2 + 0.5j}  # inside the triangles of a square, y down


def cross(a, b):
    return (a.conjugate() * b).imag


def sides(face):
    return list(pairwise(face + face[:1]))


def mirrored(point, start, end):
    return start + (end - start) * ((point - start) / (end - start)).conjugate()


def inside(point, corners):
    turns = [cross(end - start, point - start) for start, end in sides(corners)]
    return min(turns) > EPSILON or max(turns) < -EPSILON


class Pattern:
    """A FOLD document, which must be a sound planar graph on a square."""

    def __init__(self, document, side):
        self.points = [complex(*place) for place in document["vertices_coords"]]
        self.faces, self.side = document["faces_vertices"], side
        edges, assignments = document["edges_vertices"], document["edges_assignment"]
        self.kinds = dict(zip(map(frozenset, edges), assignments, strict=True))
        assert document["file_spec"] == 1.2 and document["frame_classes"] == ["creasePattern"]
        assert document["edges_foldAngle"] == [{"V": 180, "M": -180, "B": 0, "F": 0}[kind] for kind in assignments]
        assert len(self.kinds) == len(edges) and len(set(self.points)) == len(self.points)
        assert len(self.points) - len(edges) + len(self.faces) == 1
        areas = [sum(cross(a, b) for a, b in sides(self.corners(face))) / 2 for face in self.faces]
        assert min(areas) > 0 and sum(areas) == pytest.approx(side**2)
        uses = Counter(frozenset(edge) for face in self.faces for edge in sides(face))
        assert uses == {edge: 1 if kind == "B" else 2 for edge, kind in self.kinds.items()}
        assert self.length("B") == pytest.approx(4 * side)

    def corners(self, vertices):
        return [self.points[vertex] for vertex in vertices]

    def length(self, kinds):
        ends = [self.corners(edge) for edge, kind in self.kinds.items() if kind in kinds]
        return sum(abs(a - b) for a, b in ends)

    def kind_at(self, point):
        ends = {edge: self.corners(edge) for edge in self.kinds}
        (edge,) = [edge for edge, (a, b) in ends.items() if abs(a - point) + abs(b - point) - abs(a - b) < EPSILON]
        return self.kinds[edge]

    def folded(self):
        """Each face's corners once folded, with the first held still. The paper must not tear."""
        owner = {edge: index for index, face in enumerate(self.faces) for edge in sides(face)}
        hinges, queue, landed = {0: []}, [0], {}
        for index in queue:
            for vertex in self.faces[index]:
                point = self.points[vertex]
                for hinge in reversed(hinges[index]):
                    point = mirrored(point, *hinge)
                assert cmath.isclose(landed.setdefault(vertex, point), point, abs_tol=1e-6)
            for start, end in sides(self.faces[index]):
                neighbour = owner.get((end, start))
                if neighbour is not None and neighbour not in hinges:
                    closed = self.kinds[frozenset((start, end))] in "MV"
                    hinges[neighbour] = hinges[index] + ([self.corners((start, end))] if closed else [])
                    queue.append(neighbour)
        return [[landed[vertex] for vertex in face] for face in self.faces]

    def check_maekawa(self):
        """Round any inner vertex of paper that lies flat, mountains and valleys differ by two."""
        for vertex in range(len(self.points)):
            kinds = Counter(kind for edge, kind in self.kinds.items() if vertex in edge)
            if not kinds["B"] and kinds["M"] + kinds["V"]:
                assert abs(kinds["M"] - kinds["V"]) == 2


def silhouette(faces):
    """The middles of the triangles that the faces cover, with y up."""
    xs, ys = ([round(part(point)) for face in faces for point in face] for part in (lambda z: z.real, lambda z: z.imag))
    squares = [complex(x, y) for x in range(min(xs) - 1, max(xs) + 1) for y in range(min(ys) - 1, max(ys) + 1)]
    points = [square + centre for square in squares for centre in CENTRES.values()]
    return [point for point in points if any(inside(point, face) for face in faces)]


def outline_of(puzzle):
    """The same for a puzzle, measured from the flat sheet's lower left corner."""
    margin = (puzzle.mat.size - puzzle.mat.sheet) // 2
    origin = complex(margin, margin + puzzle.mat.sheet)
    return [
        (complex(x, y) + centre - origin).conjugate()
        for y, row in enumerate(puzzle.to_json()["outline"])
        for x, digit in enumerate(row)
        for bit, centre in CENTRES.items()
        if int(digit, 16) & bit
    ]


def placed(points, origin=0):
    return {(round((point - origin).real, 3), round((point - origin).imag, 3)) for point in points}


def slid_home(points):
    return placed(points, complex(min(point.real for point in points), min(point.imag for point in points)))


@pytest.mark.parametrize(("sheet", "mat", "folds"), [(4, 8, 5), (3, 3, 3), (5, 7, 3), (6, 10, 2)])
def test_a_folded_pattern_has_the_outline_and_not_its_mirror_image(sheet, mat, folds):
    for puzzle in foldkit.generate(folds=folds, count=8, seed=1, sheet=sheet, mat=mat):
        pattern = Pattern(puzzle_pattern(puzzle), sheet)
        pattern.check_maekawa()
        assert pattern.length("F") == 0
        covered = silhouette(pattern.folded())
        assert slid_home(outline_of(puzzle)) in [
            slid_home([point * 1j**turn for point in covered]) for turn in range(4)
        ]


def test_the_layer_that_lies_face_up_takes_the_valley():
    for first, stays, moves in (("left e", 3, 1), ("right e", 1, 3)):
        (puzzle,) = foldkit.load(
            foldkit.Claim(mat=foldkit.Paper().mat, outline=foldkit.Paper().fold(first, "top 4").shape)
        )
        document = puzzle_pattern(puzzle)
        pattern = Pattern(document, 4)
        assert placed(silhouette(pattern.folded())) == placed(outline_of(puzzle))
        assert document["foldkit:id"] == puzzle.id
        if document["foldkit:moves"][0] == first:
            assert [pattern.kind_at(point) for point in (2 + 1j, 2 + 3.5j, stays + 3j, moves + 3j)] == [*"VVVM"]
        else:
            assert [pattern.kind_at(point) for point in (1 + 3j, 3 + 3j, 2 + 1j, 2 + 3.5j)] == [*"VVVM"]


def test_creases_that_were_opened_are_flat_and_split_where_they_cross():
    moves = ["fold T1-B1", "open", "fold TL-BR", "open all", "fold L1-R1"]
    document = card_pattern("Three", moves)
    pattern = Pattern(document, 4)
    assert (document["file_title"], document["foldkit:moves"]) == ("Three", moves)
    assert [pattern.kind_at(point) for point in (1 + 1j, 3 + 1j, 3 + 3j, 0.5 + 3j)] == [*"FFVV"]
    assert 1 + 3j in pattern.points and len(pattern.faces) == 6


def test_a_crease_folded_again_is_closed_only_where_it_is_folded():
    pattern = Pattern(card_pattern("", ["fold T2-B2", "open", "fold L2-R2", "fold T2-B2", "open", "fold T2-B2"]), 4)
    assert pattern.length("F") == 0 and (pattern.length("V"), pattern.length("M")) == (6, 2)


@pytest.mark.parametrize(
    ("route", "closed", "opened"),
    [
        ("fold T2-B2; fold L2-R2; fold TL-BR; fold T2-R2", 8 + 16 * math.sqrt(2), 0),
        (
            "fold TL-BR; fold L1-B2; open; fold L1-B3; open; fold L2-B3",
            4 * math.sqrt(2) + 2 * math.sqrt(13),
            2 * math.sqrt(13) + 6 * math.sqrt(2),
        ),
    ],
)
def test_an_expert_route_creases_every_layer(route, closed, opened):
    pattern = Pattern(card_pattern("Expert", route.split("; ")), 4)
    pattern.check_maekawa()
    pattern.folded()
    assert (pattern.length("MV"), pattern.length("F")) == pytest.approx((closed, opened))


def test_slanted_folds_through_many_layers_leave_no_crossing_unsplit():
    pattern = Pattern(card_pattern("", ["fold T1-B2", "fold L1-R3", "open all", "fold TR onto L3", "fold T3-B1"]), 4)
    pattern.folded()
    for (a, b), (c, d) in combinations(map(pattern.corners, pattern.kinds), 2):
        apart = cross(b - a, c - a) * cross(b - a, d - a), cross(d - c, a - c) * cross(d - c, b - c)
        assert max(apart) > -EPSILON
