"""The routes that people are shown, against a plain account of what is in sight."""

import math
import re
from fractions import Fraction
from itertools import combinations, pairwise

import pytest

import foldkit
from foldkit.api.reveal import needs_measure
from foldkit.publish.pictures.crease_pattern import card_pattern
from foldkit.reveal.landmarks import placing
from foldkit.reveal.routes import route_steps
from foldkit.text.creases import step_caption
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
    shown = foldkit.solve_card(card).sheet
    verdict = foldkit.referee(card, shown)
    assert (shown.actions, verdict.score, verdict.extras, verdict.partials) == (card.par, len(card.lines), (), ())
    assert assert_followable(shown) == [] and not needs_measure(card)


@pytest.mark.parametrize("card", ["Harlequin", "Rock crystal", "Rose window", "Garden lattice"])
def test_a_card_has_one_route_in_every_form(card):
    solution = foldkit.solve_card(card)
    assert run("reveal solve --moves", card).stdout.splitlines() == [*solution.moves, "done"]
    assert run_json("reveal solve --json", card)["solution"] == list(solution.moves)
    assert run_json("reveal solve --fold -", card) == card_pattern(card, solution.moves)
    text = run("reveal solve", card).stdout
    assert [line for line in text.splitlines() if not line.startswith("#")] == list(solution.moves)
    assert run_json("reveal play --strict --json", card, stdin=text)["total"] == len(solution.card.lines)
    assert max(map(len, text.splitlines())) <= 80


@pytest.mark.parametrize(
    "card", [*foldkit.load_deck(["basic", "expert"]), foldkit.Card("Ruler", NEEDS_A_RULER)], ids=lambda card: card.name
)
def test_each_printed_step_can_be_typed_or_has_its_move_beside_it(card):
    solution = foldkit.solve_card(card)
    steps = route_steps(solution.sheet)
    sheet = foldkit.Sheet()
    for step in steps:
        told = step_caption(step).partition(". ")[0]
        beside = re.search(r"\(type: (.+)\)", told)
        sheet = sheet.move(beside[1] if beside else told)
    assert (sheet.creases, sheet.packets) == (solution.sheet.creases, solution.sheet.packets)
    assert [step.number for step in steps if step.number] == list(range(1, solution.par + 1))


def test_only_actions_are_numbered_and_a_crease_across_a_flap_is_told():
    text = run("reveal solve harlequin").stdout
    assert re.findall(r"\b(\d+)\. ", text) == list("123456")
    steps = route_steps(foldkit.solve_card("Harlequin").sheet)
    assert [step.number for step in steps if step.carries_on] == [4, 6]
    assert step_caption(steps[4]) == (
        "fold L1-X (type: fold L1-R3). X is a crease end. The crease carries on across the flap."
    )


@pytest.mark.parametrize(
    "route",
    ["L2-R2; L2-TR; open; TL-R2; open; T2-B2; T2-L1; open; L1-R3", "T2-B2; T2-L3; open; B2-L1; open; L2-R2; T2-L1"],
)
def test_known_routes_need_no_ruler(route):
    assert assert_followable(foldkit.Sheet().move(route)) == []


def test_where_no_route_has_landmarks_the_answer_gives_the_measure():
    (card,) = foldkit.with_pars(cards=NEEDS_A_RULER)
    measures = assert_followable(foldkit.solve_card(card).sheet)
    assert measures and needs_measure(card)
    assert f"is {measures[0]} mm" in " ".join(map(step_caption, route_steps(foldkit.solve_card(card).sheet)))


def test_a_lettered_point_that_is_typed_is_explained():
    assert "X is a point in a route's picture" in run("reveal play windmill", stdin="Fold T1-X").stderr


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
    assert follow_hints(game) == () and game.sheet == foldkit.solve_card("Rose window").sheet


def test_hint_and_solution_are_typed_and_cost_nothing():
    lines = ["solution", "T2-B2", "hint", "L2-R2; TL-BR; hint; done", "pass; pass; pass; pass; pass; hint"]
    shown = run("reveal play compass-rose tall-panes --strict", stdin=lines).stdout
    assert "From a fresh sheet: fold T2-B2; fold L2-R2; fold TL-BR" in shown and "Total: 4 of 8" in shown
    assert re.findall("Hint: (.*)", shown) == [
        "fold BL onto TL",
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
