import re
from itertools import pairwise

import pytest
from hypothesis import given, settings, strategies as st

from foldkit import referee
from foldkit.reveal.geometry import coordinates
from foldkit.reveal.marks import LINES, MARKS, Line
from tests.helpers import refusal, run, run_json
from tests.reveal.strategies import cards, moves, played

COUNTS = ("hits", "extras", "partial", "actions", "score")


def play(card, script):
    (outcome,) = run_json("reveal play --json", card, stdin=script)["cards"]
    return tuple(outcome[key] for key in COUNTS)


@pytest.mark.parametrize(
    ("card", "script", "counts"),
    [
        ("Compass rose", "fold T2-B2; fold L2-R2; fold TL-BR", (4, 0, 0, 3, 4)),
        ("Four little windows", "fold TL onto TR; fold TL onto BL; fold T1-B1; fold L1-R1", (4, 2, 0, 4, 2)),
        ("Corner fan", "fold TL-R1; fold TL-R2; fold TL-R3; fold TL-BR", (4, 6, 0, 4, 0)),
        ("Crossed sails", "fold TL-BR; fold T1-B1", (1, 1, 0, 2, 0)),
        ("Crossed sails", "fold TL-BR; fold T1-B1; open all; fold T1-B1", (2, 0, 1, 3, 2)),
    ],
)
def test_known_answers(card, script, counts):
    assert play(card, script) == play(card, script.split(";")) == counts


def test_the_first_mark_decides_where_a_bent_line_is_folded():
    one_way, other_way = (played(["fold TL-BR", f"fold {line}"]).creases for line in ("T1-B1", "B1-T1"))
    assert one_way != other_way


def test_what_is_free_and_what_is_not():
    assert played(["fold T2-B2", "fold T2-B2", "open", "fold T2-B2", "open", "open"]).actions == 1
    assert len(played(["fold T2-B2", "open", "fold T2-B2", "open"]).packets) == 1
    assert len(played(["fold T2-B2", "fold T2-B2"]).packets) == 2
    script = ["fold T1-B1", "open", *["pass"] * 5, "fold T2-B2", "pass", "fold T1-B1"]
    result = run("reveal play tall-panes", stdin=script)
    assert (result.stderr.count("all 6 actions are spent"), "Free" in result.stdout) == (2, True)
    assert play("tall-panes", script) == (1, 0, 0, 6, 1)


def test_a_bad_line_is_explained_and_costs_nothing():
    script = ["flod T1-B1", "fold T1-B4", "fold T1-T2", "fold TL onto TL", "fold", "# a note", "FOLD t1 to b1"]
    assert re.findall(r"stdin:(\d)", run("reveal play tall-panes", stdin=script).stderr) == list("12345")
    assert play("tall-panes", script) == (1, 0, 0, 1, 1)
    run("reveal play tall-panes --strict", stdin=script, status=1)


def test_a_game_of_three_cards():
    names = ["compass-rose", "TALL PANES", "T1-B1 T2-B2 L1-R1 TL-BR"]
    script = "".join(run("reveal solve --moves", name).stdout for name in names)
    assert "Total: 12 of 12" in run("reveal play", *names, stdin=script).stdout
    assert [card["score"] for card in run_json("reveal play --json", *names, stdin="fold T2-B2")["cards"]] == [1, 0, 0]
    assert len(run_json("reveal play --json --seed 1")["cards"]) == 3
    assert "3 different cards" in refusal("reveal play", *names, "split-fan")
    assert "3 different cards" in refusal("reveal play split-fan split-fan")


@settings(max_examples=20)
@given(cards)
def test_folding_each_line_singly_scores_4(lines):
    sheet = played(move for line in lines for move in (f"fold {line}", "open"))
    assert (referee(lines, sheet).score, sheet.actions) == (4, 4)


@given(moves)
def test_the_layers_add_up_to_the_square(script):
    def area(points):
        corners = list(map(coordinates, points))
        return abs(sum(x * v - u * y for (x, y), (u, v) in pairwise(corners + corners[:1]))) / 2

    packet = played(script).packets[-1]
    assert sum(area(layer.piece) for layer in packet) == 16
    assert sum(area(map(layer.on_table, layer.piece)) for layer in packet) == 16


@settings(max_examples=20)
@given(moves, st.sampled_from(["open", "open all"]))
def test_opening_removes_no_crease(script, opening):
    assert played([*script, opening]).creases == played(script).creases


@given(cards, moves, st.integers(0, 3), st.booleans())
def test_turning_or_mirroring_changes_no_score(lines, script, turns, mirrored):
    def image(mark):
        x, y, _ = MARKS[mark]
        for _ in range(turns):
            x, y = 4 - y, x
        return next(name for name, point in MARKS.items() if point == (4 - x if mirrored else x, y, 1))

    def counts(lines, script):
        sheet = played(script)
        verdict = referee(lines, sheet)
        return verdict.hits, len(verdict.extras), len(verdict.partials), sheet.actions

    script = [f"fold {lines[0]}", *script]
    turned = [re.sub("[TBLR][LR1-3]", lambda mark: image(mark[0]), move) for move in script]
    assert counts(lines, script) == counts([Line(*map(image, line)) for line in lines], turned)


def test_the_marks_give_80_lines():
    assert (len(MARKS), len(LINES)) == (16, 80)
