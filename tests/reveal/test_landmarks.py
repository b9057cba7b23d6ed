"""The routes that people are shown, against a plain account of what is in sight."""

import math
import re
from fractions import Fraction
from itertools import combinations, pairwise

import pytest

import foldkit
from foldkit.api.reveal import needs_measure
from foldkit.reveal.landmarks import placing
from tests.helpers import run, run_json

NEEDS_A_RULER = "TL-R3 TR-L3 BL-R1 BR-L1 T1-L1 T2-B2 T3-R1 L2-R2 L3-B1 B3-R3"
MARKS = {"TL": (0, 0), "TR": (4, 0), "BL": (0, 4), "BR": (4, 4)}
for n in (1, 2, 3):
    MARKS |= {f"T{n}": (n, 0), f"B{n}": (n, 4), f"L{n}": (0, n), f"R{n}": (4, n)}


def xy(point):
    return Fraction(point[0], point[2]), Fraction(point[1], point[2])


def side(hinge, point):
    return hinge[0] * point[0] + hinge[1] * point[1] + hinge[2]


def mirrored(hinge, point):
    pull = Fraction(2 * side(hinge, point), hinge[0] ** 2 + hinge[1] ** 2)
    return point[0] - pull * hinge[0], point[1] - pull * hinge[1]


def crossing(p, q, r, s):
    """Where the segments pq and rs meet, if they do in one point."""
    across = (q[0] - p[0]) * (s[1] - r[1]) - (q[1] - p[1]) * (s[0] - r[0])
    if not across:
        return None
    t = Fraction((r[0] - p[0]) * (s[1] - r[1]) - (r[1] - p[1]) * (s[0] - r[0]), across)
    u = Fraction((r[0] - p[0]) * (q[1] - p[1]) - (r[1] - p[1]) * (q[0] - p[0]), across)
    return (p[0] + t * (q[0] - p[0]), p[1] + t * (q[1] - p[1])) if 0 <= t <= 1 and 0 <= u <= 1 else None


def folds_with_sight(sheet):
    """Each fold's number, step and old creases, and the points to be seen on the part of the sheet that never moved.

    Closed folds are creases too, so corners, crease ends and crossings are all places where two segments meet.
    """
    closed = []
    edges = list(pairwise(MARKS[corner] for corner in ("TL", "TR", "BR", "BL", "TL")))
    for number, step in enumerate(sheet.steps, 1):
        if step.hinge is None:
            closed = [] if step.move == "open all" else closed[:-1]
            continue
        creases = foldkit.Sheet().move(*sheet.moves[: number - 1]).creases
        segments = edges + [(xy(crease.start), xy(crease.end)) for crease in creases]
        points = {*MARKS.values(), *filter(None, (crossing(*a, *b) for a, b in combinations(segments, 2)))}
        yield number, step, creases, {point for point in points if all(side(hinge, point) <= 0 for hinge in closed)}
        closed.append(step.hinge)


def assert_followable(sheet):
    """Each fold is fixed by the points that it names, and each of those is in sight or measured. Gives the measures."""
    measures = []
    for _, step, creases, seen in folds_with_sight(sheet):
        place = placing(step, creases)
        first, second = (xy(landmark.point) for landmark in place.landmarks)
        assert first != second
        if place.way == "through":
            assert side(step.hinge, first) == side(step.hinge, second) == 0
        else:
            assert mirrored(step.hinge, first) == second and side(step.hinge, first) > 0
        assert len({landmark.name for landmark in place.named}) == len(place.named)
        for landmark in place.named:
            point = xy(landmark.point)
            assert MARKS.get(landmark.name, point) == point and (point in seen) == (landmark.start is None)
            if landmark.start:
                measures.append(landmark.millimetres(Fraction(200)))
                assert measures[-1] == round(50 * math.dist(point, xy(landmark.start.point)))
    return measures


@pytest.mark.parametrize("card", [*foldkit.load_deck(["basic", "expert"])], ids=lambda card: card.name)
def test_every_built_in_answer_has_its_landmarks_in_sight(card):
    shown = foldkit.solve_card(card).shown
    verdict = foldkit.referee(card, shown)
    assert (shown.actions, verdict.score, verdict.extras, verdict.partials) == (card.par, len(card.lines), (), ())
    assert assert_followable(shown) == [] and not needs_measure(card)


@pytest.mark.parametrize(
    ("card", "number"), [("Harlequin", 4), ("Rock crystal", 4), ("Rose window", 4), ("Garden lattice", 7)]
)
def test_scripts_keep_the_route_with_a_fold_that_ends_at_no_landmark(card, number):
    def blind(sheet):
        for number, step, _, seen in folds_with_sight(sheet):
            through = sum(side(step.hinge, point) == 0 for point in seen) > 1
            marks = seen & {*MARKS.values()}
            if not through and not any(mirrored(step.hinge, mark) in marks - {mark} for mark in marks):
                yield number

    solution = foldkit.solve_card(card)
    assert number in blind(solution.sheet) and solution.shown.moves != solution.moves
    assert run("reveal solve --moves", card).stdout.splitlines() == [*solution.moves, "done"]
    assert run_json("reveal solve --json", card)["solution"] == list(solution.moves)
    text = run("reveal solve", card).stdout
    assert [line for line in text.splitlines() if not line.startswith("#")] == list(solution.shown.moves)
    assert run_json("reveal play --strict --json", card, stdin=text)["total"] == len(solution.card.lines)
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(
    "route",
    ["L2-R2; L2-TR; open; TL-R2; open; T2-B2; T2-L1; open; L1-R3", "T2-B2; T2-L3; open; B2-L1; open; L2-R2; T2-L1"],
)
def test_known_routes_need_no_ruler(route):
    assert assert_followable(foldkit.Sheet().move(route)) == []


def test_where_no_route_has_landmarks_the_answer_gives_the_measure():
    (card,) = foldkit.with_pars(cards=NEEDS_A_RULER)
    measures = assert_followable(foldkit.solve_card(card).shown)
    assert measures and needs_measure(card)
    assert f"is {measures[0]} mm" in run("reveal solve", NEEDS_A_RULER).stdout


def test_a_caption_names_only_what_is_in_sight():
    text = run("reveal solve windmill").stdout
    assert "3. fold T1-X " in text and "B3" not in "".join(re.findall(r"\d\. .*", text))


@pytest.mark.parametrize(
    ("moves", "way", "points"),
    [
        ("L1-R2; TL-R1", "through", [(4, 3), (Fraction(-8, 17), Fraction(32, 17))]),  # a corner that sticks out behind
        ("R3 onto T2; TR-BL", "edges", [(4, 0), (4, Fraction(5, 6)), (0, 0), (4, 0)]),
    ],
)
def test_rarer_landmarks(moves, way, points):
    *_, last = foldkit.Sheet().move(moves).history()
    place = placing(*last)
    assert (place.way, [xy(landmark.point) for landmark in place.landmarks]) == (way, points)


def follow_hints(game):
    while moves := game.hint():
        assert sum(move.startswith("fold") for move in moves) == 1
        game.move(*moves)
    return moves


@pytest.mark.parametrize("start", ["pass", "L2-R2", "T2-L1; open; T2-B2", "T1-B1"])
def test_hints_lead_on_from_the_sheet_as_it_is(start):
    game = foldkit.play_cards("Paper lantern")
    game.move(start)
    strays = game.verdicts[0].extras
    assert follow_hints(game) == () and (game.verdicts[0].hits, game.verdicts[0].extras) == (7, strays)


def test_hints_on_a_fresh_sheet_are_the_answer():
    game = foldkit.play_cards("Rose window")
    assert follow_hints(game) == () and game.sheet == foldkit.solve_card("Rose window").shown


def test_hint_and_solution_are_typed_and_cost_nothing():
    lines = ["solution", "T2-B2", "hint", "L2-R2; TL-BR; hint; done", "pass; pass; pass; pass; pass; hint"]
    shown = run("reveal play compass-rose tall-panes --strict", stdin=lines).stdout
    assert "From a fresh sheet: fold T2-B2; fold L2-R2; fold TL-BR" in shown and "Total: 4 of 8" in shown
    assert re.findall("Hint: (.*)", shown) == [
        "fold BL onto TL.",
        "every line is there. Type done.",
        "1 action cannot add every missing line and nothing else.",
    ]


def test_extra_and_partial_creases_stand_out():
    def opened(moves):
        return run("reveal play crossed-sails", stdin=moves).stdout.partition("The opened sheet")[2].splitlines()

    key, *rows = opened("T1-B1; open; T2-B2")
    assert key == ", with ### for an extra crease:" and "".join(row[9] + row[15] for row in rows[2:13]) == "|#" * 11
    key, *rows = opened("TL-BR; T1-B1; open all; T1-B1")
    assert key == ", with ~~~ for a partial crease:" and "~~~~~" in rows[4]
    assert opened("T1-B1")[0] == ":"
