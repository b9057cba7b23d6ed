from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, strategies as st

import foldkit
from foldkit.shape.play.scoring import rounded_mean, two_decimals
from tests.helpers import EXAMPLE, EXAMPLE_MOVES, read, run, run_json, write


def result(**changes):
    puzzle = {"level": "easy", "min_folds": 2, "outline": EXAMPLE} | changes.pop("puzzle", {})
    attempt = {"puzzle": puzzle, "moves": EXAMPLE_MOVES, "seconds": 0} | changes
    return write("r.json", {"format": "foldkit.result", "version": 1, "attempts": [attempt]})


@pytest.mark.parametrize(("level", "perfect"), [("easy", "96.00"), ("standard", "100.00"), ("hard", "104.00")])
def test_a_perfect_round(level, perfect):
    run(f"generate --level {level} --seed 7 -o out/round.json")
    run("verify out/round.json")
    run("play out/round.json --clock manual --result out/result.json", stdin=run("solve out/round.json --moves").stdout)
    assert f"Round score: {perfect}" in run("score out/result.json").stdout


def test_six_folds_in_seventy_seconds_score_86():
    run("generate --count 1 --seed 1 -o b.json")
    wasted = ["left e", "undo", "left e", "top 5", "restart", "wait 70"]
    run("play b.json --clock manual --result r.json", stdin=wasted + run("solve b.json --moves").stdout.splitlines())
    (shape,) = run_json("score r.json --json")["rounds"][0]["shapes"]
    wanted = {"match_points": 72, "fold_points": 11.5, "pace_points": 2.5, "points": 86, "undos": 1, "restarts": 1}
    assert shape | wanted | {"folds": 6, "seconds": 70, "matched": True} == shape


def test_rounding_is_half_up():
    assert [str(two_decimals(Fraction(text))) for text in ("93.625", "93.6249", "0.005")] == ["93.63", "93.62", "0.01"]


@pytest.mark.parametrize(
    ("changes", "score"),
    [
        ({"seconds": 60}, "92.80"),
        ({"seconds": 60.001}, "0"),
        ({"seconds": 600, "untimed": True}, "91.20"),
        ({"seconds": 20, "puzzle": {"level": None}}, "96"),
        ({"moves": ["left e", "undo", *EXAMPLE_MOVES], "seconds": 31.5}, "86.89"),
        ({"moves": EXAMPLE_MOVES[:1]}, "0"),
    ],
)
def test_scores(changes, score):
    assert foldkit.score(result(**changes)).score == Decimal(score)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"puzzle": {"level": "hard"}}, "takes 4 folds"),
        ({"puzzle": {"level": "mine"}}, "no level 'mine'"),
        ({"puzzle": {"level": "standard", "min_folds": 3}}, "the fewest is 2"),
        ({"moves": ["left a"]}, "move 1 fails"),
        ({"moves": ["undo"]}, "already flat"),
        ({"moves": [*EXAMPLE_MOVES, "undo"]}, "already matched"),
    ],
)
def test_false_results_fail(changes, reason):
    message = run("score", result(**changes), status=1).stderr
    assert reason in message
    assert "r.json:5: shape 1" in message


def test_a_stored_total_is_not_trusted():
    write("r.json", read(result()) | {"score": 200})
    scored = run("score r.json")
    assert ("96.00" in scored.stdout, "unknown key 'score'" in scored.stderr) == (True, True)


def test_min_score():
    run("score --min-score 96", result())
    assert "under" in run("score --min-score 96.01", result(), status=1).stderr
    assert "hinted" in run("score --min-score 1", result(hints=1), status=1).stderr
    assert "untimed" in run("score --min-score 1", result(untimed=True), status=1).stderr


def test_every_file_is_scored_and_2_outranks_1():
    report = run_json("score missing.json --min-score 99 --json", result(), status=2)
    assert (len(report["rounds"]), len(report["failures"])) == (1, 2)


@given(st.lists(st.fractions(0, 110, max_denominator=10**6), min_size=1))
def test_the_mean_is_the_plain_sums(values):
    assert rounded_mean(values) == two_decimals(sum(values) / len(values))


@pytest.mark.parametrize(("nudge", "mean"), [(0, "50.01"), (Fraction(-1, 10**60), "50.00")])
def test_the_mean_is_exact_at_a_half(nudge, mean):
    offsets = [Fraction(1, odd) for odd in range(3, 2000, 2)]
    values = [Fraction("50.005") + sign * offset for offset in offsets for sign in (1, -1)]
    values[0] += nudge
    assert rounded_mean(values) == Decimal(mean)
