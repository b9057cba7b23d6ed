"""A round from Python: its rules, its result, and going on from one."""

import pickle
import time
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

import foldkit
from foldkit import (
    Aim,
    ArgumentError,
    CheckFailed,
    FoldkitWarning,
    IllegalMove,
    NotationError,
    Paper,
    play,
    record,
    score,
)
from tests.helpers import EXAMPLE_ID, ROOT, SAMPLES, read, write
from tests.shape.strategies import papers

EASY = foldkit.generate("easy", seed=1)
EVENTS = ["fold", "undo", "restart", "wait", "solve", "skip", "leave"]


@pytest.fixture
def now(monkeypatch):
    """A real clock whose time, in seconds, the test sets."""
    seconds = [0]
    monkeypatch.setattr(time, "monotonic_ns", lambda: seconds[0] * 10**9)
    return seconds


def test_a_program_plays_a_round():
    round = play(EASY, clock="manual")
    assert (round.number, round.paper, round.time_left) == (1, Paper(), 60)
    assert round.fold("left d") is None and round.paper == Paper().fold("left d")
    round.undo()
    assert (round.paper, round.folds) == (Paper(), 1) and "Shape 1 of 3, easy. Fewest folds 2, made 1" in str(round)
    assert round.fold(*round.puzzle.solution).folds == 3
    assert not round.skip().matched
    round.fold(*round.puzzle.solution)
    assert repr(round) == "<Round over, score 61.55>" and str(round).endswith("Round score: 61.55")
    assert score(round, min_score="61.55") == round.score()
    with pytest.raises(CheckFailed, match="under min_score=62"):
        score(round, min_score=62)
    for move in (round.undo, round.skip, round.hint, lambda: round.fold("left e"), lambda: round.puzzle):
        with pytest.raises(IllegalMove, match="the round is over"):
            move()


def test_the_real_clock_stops_for_a_pause_and_a_pickle_and_then_runs_out(now):
    round = play(EASY)
    now[0] = 10
    round.pause()
    now[0] = 500
    round.wait(5)
    for move in (round.undo, round.restart, round.hint, lambda: round.fold("left e")):
        with pytest.raises(IllegalMove, match="paused"):
            move()
    round.resume()
    now[0] = 505
    round.resume()
    kept = pickle.dumps(round)
    now[0] = 900
    round = pickle.loads(kept)
    assert round.time_left == 45 and not round.result().manual
    now[0] = 945
    round.fold("left e")
    now[0] = 946
    with pytest.raises(IllegalMove, match="time is up"):
        round.undo()
    assert (round.time_left, round.skip().seconds, round.time_left) == (0, 60, 60)


def test_hints_come_in_stages_and_lead_a_program_home():
    round = play(EXAMPLE_ID)
    first = round.hint()
    assert first.move is None and f"The technique is {round.puzzle.technique}:" in str(first)
    round.fold("top 5")
    assert round.hint().undos == 1
    round.undo()
    while not round.over:
        round.fold(round.hint().move)
    assert round.result().attempts[0].hints == 4


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda: play(EASY, clock="fast"), "clock"),
        (lambda: play(EASY, untimed="yes"), "untimed"),
        (lambda: play(EASY, result=3), "result"),
        (lambda: play(EASY, resume=3), "resume"),
        (lambda: play(EASY).wait(-1), "seconds"),
        (lambda: play(EASY).fold(3), "move"),
        (lambda: score(play(EASY), min_score=float("nan")), "min_score"),
        (lambda: record("r.json"), "round"),
    ],
)
def test_a_wrong_argument_is_named(call, name):
    with pytest.raises(ArgumentError, match=f"^{name} must be"):
        call()


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(EVENTS), st.integers(0, 40_000))))
def test_a_round_scores_the_same_when_replayed_and_when_resumed(events):
    round, live = play(EASY, clock="manual"), []
    for event, number in events:
        if round.over:
            break
        ended, legal, flat = None, round.paper.legal_folds(), round.paper == Paper()
        if event == "wait":
            round.wait(number / 1000)
        elif event == "fold" and legal:
            ended = round.fold(legal[number % len(legal)])
        elif event in ("undo", "restart") and not flat:
            getattr(round, event)()
        elif event == "solve" and flat:
            ended = round.fold(*round.puzzle.solution)
        elif event == "leave":
            before = str(round)
            round = play(resume=round.result(), clock="manual")
            assert str(round) == before
        if event == "skip" or round.expired:
            ended = round.skip()
        live += filter(None, [ended])
    round.result().save("r.json")
    assert score("r.json") == round.score() and list(score("r.json").shapes[: len(live)]) == live


# Saving and resuming


def test_the_result_is_saved_after_each_shape_and_resumed_in_place():
    round = play(EASY, result="r.json", untimed=True)
    round.fold(*round.puzzle.solution)
    assert read("r.json")["finished"] == 1
    round.skip()
    again = pickle.loads(pickle.dumps(play(EASY, resume="r.json")))
    assert (again.number, again.time_left) == (3, None)
    again.fold(*again.puzzle.solution)
    assert [shape.matched for shape in score("r.json").shapes] == [True, False, True]
    assert play(resume="r.json").over


def test_a_save_that_fails_does_not_end_the_round():
    round = play(EASY, result="out/r.json")
    Path("out/r.json").mkdir(parents=True)
    with pytest.warns(FoldkitWarning, match="not saved"):
        round.skip()
    assert round.number == 2 and not round.paused


def test_resuming_gives_back_neither_an_expired_shape_nor_a_real_clock():
    round = play(EASY, clock="manual")
    round.wait(61)
    again = play(resume=round.result())
    assert again.number == 2 and again.result().manual


@pytest.mark.parametrize(
    ("changes", "number"),
    [({}, 1), ({"seconds": 9}, 1), ({"seconds": 60}, 3), ({"moves": ["l d"]}, 3), ({"hints": 1}, 3)],
)
def test_a_result_that_does_not_say_where_it_stopped(changes, number):
    document = play(EASY, clock="manual").result().to_json()
    del document["finished"]
    document["attempts"][1] |= changes
    assert play(EASY, resume=write("r.json", document)).number == number


def test_what_cannot_be_resumed():
    document = play(EASY).result().to_json()
    write("r.json", document)
    with pytest.raises(ArgumentError, match="it has 3 shapes, and they have 1"):
        play(EXAMPLE_ID, resume="r.json")
    with pytest.raises(ArgumentError, match="shape 1 differs"):
        play(level="easy", seed=2, resume="r.json")
    document["attempts"][2]["moves"] = ["left a"]
    with pytest.raises(CheckFailed, match=r"r\.json:\d+: shape 3: move 1 fails"):
        play(EASY, resume=write("r.json", document))


@pytest.mark.filterwarnings("error::foldkit.FoldkitWarning")
def test_the_stored_samples_open():
    round = play(resume=ROOT / "tests/samples/v1.1/unfinished-result.json", result="r.json", clock="manual")
    assert (round.number, round.folds, round.time_left, round.result().manual) == (2, 1, 47.5, True)
    assert play(resume=SAMPLES / "result.json", result="r.json").score().score == score(SAMPLES / "result.json").score


def test_other_values_under_the_new_keys_are_the_authors():
    write("r.json", read(SAMPLES / "result.json") | {"clock": "kitchen", "finished": True})
    with pytest.warns(FoldkitWarning, match="unknown key"):
        assert not play(resume="r.json").result().manual


# Aiming


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("left e3-e7", "left e"),
        ("E7 to E1 right", "right e"),
        ("fold top c4 g4", "top 4"),
        ("b b4–h4", "bottom 4"),
        ("left c3-g7", "lower-left c3"),
        ("top c3 - g7", "upper-right c3"),
        ("lower-right g3-c7", "lower-right c7"),
        ("ul c7-d6", "upper-left c7"),
    ],
)
def test_a_crease_by_its_two_ends(typed, move):
    assert play(EXAMPLE_ID).aim(typed).move == move


def test_two_ends_need_no_side_if_only_one_can_move():
    assert Aim.named(Paper(mat=4), "d1-d5").move == "right d"
    assert play(EXAMPLE_ID).aim("f3-f7", any_side=True).move == "right f"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("e3-e7", "'left e3-e7' or 'right e3-e7'"),
        ("top e3-e7", "which side"),
        ("ul c3-g7", "which side"),
        ("left c3-d7", "no crease"),
        ("left c3-c3", "no crease"),
        ("left c3-c30", "off the mat"),
    ],
)
def test_two_ends_that_name_no_fold(typed, reason):
    with pytest.raises(NotationError, match=reason):
        play(EXAMPLE_ID).fold(typed)


def test_two_ends_are_stored_as_an_ordinary_move():
    round = play(EXAMPLE_ID)
    round.fold("left c4-f7", "top c6-f3")
    assert list(round.result().attempts[0].moves) == ["lower-left c4", "upper-left d5"]


@settings(max_examples=25)
@given(papers())
def test_steering_reaches_every_legal_fold(case):
    paper, reached = Paper.lying(*case), set()
    for direction in range(4):
        aim = Aim.first(paper, direction)
        for way in [-1] * 24 + [1] * 24:
            reached |= {side.move for side in (aim, aim.flipped()) if not side.refusal}
            aim = aim.slid(0, way) if aim.fold.direction == 1 else aim.slid(way, 0)
    assert reached == set(paper.legal_folds())
