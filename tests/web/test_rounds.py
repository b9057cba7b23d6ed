"""Whole rounds: their scores, their summaries and their bests."""

import re
from dataclasses import replace

import pytest

import foldkit
from foldkit.shape.geometry.polygons import silhouette
from tests.helpers import SAMPLES, read
from tests.web.player import PHONE, THREE, html_of, storing

pytestmark = pytest.mark.slow


def test_a_round_by_keyboard(visit):
    player, (first, second, _) = visit(html_of(THREE, title="Our set")), foldkit.load(THREE)
    player.keys("Tab", "Tab", "Enter", "4")
    assert player.focused == "Rising"
    player.fold_by_keys("top 5")
    assert "The paper covers 8 squares; the outline covers 9.5." in player.text("#live")
    player.keys("z")
    for puzzle, milliseconds in ((first, 31_337), (second, 77_700)):
        player.wait(milliseconds)
        for move in puzzle.solution:
            player.fold_by_keys(move)
        assert player.text("#outcome").startswith("Matched") and player.focused == "Next shape"
        player.wait()
        player.keys("Enter")
    player.wait(121_000)
    assert player.text("#outcome") == "Time is up: 0.00 points"
    player.wait()
    player.keys("Enter")
    told = [(shape["matched"], shape["folds"], shape["undos"], shape["seconds"]) for shape in player.result()["shapes"]]
    assert told == [(True, 3, 1, 31.337), (True, 3, 0, 77.7), (False, 0, 0, 120)]
    assert read("result.json")["title"] == "Our set"
    rows = player.page.locator("#parts li").all_inner_texts()
    assert "easy · 3 folds (fewest 2) · 31.3\xa0s" in rows[0] and "match 72.00 + economy 15.33 + pace 3.19" in rows[0]
    assert "Time is up" in rows[2]


def test_a_round_by_the_buttons_on_a_phone_and_its_best(visit):
    batch = foldkit.generate("hard", seed=7)
    player = visit(html_of(batch), **PHONE)
    player.page.tap("#menus button")
    for puzzle in batch:
        for fold, _ in puzzle.steps:
            player.wait()
            player.page.touchscreen.tap(*player.middle_of(player.aim(fold, batch.mat)))
        player.press("#next")
    assert player.result()["score"] == 104 and player.text("#best") == "That is your best yet."
    player.page.reload()
    assert (player.text("#score"), player.text("#best")) == ("104.00", "That is your best yet.")
    player.press("#summary-menu")
    assert "best 104.00" in player.text("#menus")


def test_playing_a_set_again_is_practice_and_the_first_tries_stay(visit):
    batch = foldkit.generate("easy", 2, seed=1)
    player = visit(html_of(batch))
    player.press("#menus button")
    player.wait(40_000)
    player.play(*batch)
    assert (player.text("#score"), player.text("#choices .primary:not([hidden])")) == ("94.80", "Menu")
    first_tries = player.records("try")
    player.press("#again")
    player.page.reload()
    player.press("#retry")
    assert "practice" in player.text("#kind")
    player.play(*batch)
    assert player.result()["score"] == 94.8 and player.records("try")[:2] == first_tries
    player.press("#summary-menu")
    assert "best 94.80" in player.text("#menus")


@pytest.mark.parametrize("watches", [True, False], ids=["watched", "solved"])
def test_a_solution_seen_by_a_link_in_the_middle_of_a_round_sets_no_best(visit, stocked, watches):
    player = visit(stocked(level="easy"))
    player.press("#menus button")
    puzzles = player.dealt()
    player.open(f"#{puzzles[0].id}").press("#resume")
    if watches:
        player.press("#skip", "#solution")
    else:
        player.solve(puzzles[0])
    player.open("#round-1-1").press("#resume")
    player.play(*puzzles)
    assert player.text("#best").startswith("This round sets no best: you had been shown")
    assert player.result()["shapes"][0]["hints"] == 1 and "best" not in player.open("#days").text("#menus")


def test_leaving_after_one_shape_sets_no_best_and_loses_nothing(visit, twenty):
    player = visit(html_of(twenty))
    player.press("#menus button")
    player.solve(twenty[0])
    player.press("#stop")
    assert player.text("#best") == "This round sets no best: it is not finished." and not player.sees("#again")
    assert player.result()["score"] == 4.8 and "Shapes 2 to 20" in player.text("#parts")
    assert "Not played" in player.text("#parts")
    player.press("#onward")
    assert player.text("#shape") == "2 of 20"


def test_a_skipped_shape_hides_its_outline_and_can_be_gone_back_to(visit, stocked):
    player = visit(stocked(level="easy"))
    player.press("#menus button")
    first, second, third = player.dealt()
    player.wait(9200)
    player.press("#skip")
    assert player.text("#note") == "You can go back to it. It has 0:50 left." and not player.path("outline")
    player.press("#retry")
    assert player.text("#clock") == "0:10 of 1:00" and "practice" not in player.text("#kind")
    player.play(first)
    player.wait()
    player.press("#skip", "#next")
    player.play(third)
    assert player.text("#score") == "64.00"
    player.press("#parts button")
    player.play(second)
    assert player.result()["score"] == 96 and player.text("#best") == "That is your best yet."


def test_untimed_play_has_no_limit_no_pace_points_and_no_best(visit):
    batch = foldkit.generate("easy", 2, seed=1)
    player = visit(html_of(batch))
    player.press("#menus button", "#pause", "#timed", "#resume")
    for puzzle in batch:
        player.wait(3_600_000)
        player.solve(puzzle)
        player.press("#next")
    assert player.text("#best") == "This round sets no best: it was untimed."
    assert [(shape["untimed"], shape["points"]) for shape in player.result()["shapes"]] == [(True, 95)] * 2


def test_hints_give_the_last_crease_then_the_next_fold_and_are_remembered(visit):
    house = foldkit.load(foldkit.Paper().fold("upper-left c5", "upper-right e3"))
    player = visit(html_of(house), "#1")
    player.press("#resume", "#hint")
    assert player.text("#note").startswith("Hint: a trim will do") and player.path("clue")
    clue = player.path("clue")
    player.drag((4, 6), (4, 2))
    assert player.path("clue") == clue
    player.open("#1").press("#resume")
    assert player.path("clue") == clue and player.text("#note").startswith("Hint: a trim will do")
    undo = "Hint: undo 1 fold; no way on from here was found."
    assert player.hint() == player.hint() == undo  # The same hint again is free.
    player.open("#1").press("#resume")
    player.until("!hint.hasAttribute('aria-busy')")
    assert player.text("#note") == undo == player.hint()
    player.keys("z")
    for left in ("2 folds", "1 fold"):
        assert player.hint().endswith(f"From here it takes {left}.") and player.sees("#board .guide")
        part = re.match(r"Hint: Fold the (\S+) part over the \w+ diagonal through \w\d\.", player.text("#note"))[1]
        player.wait()
        player.press(f"#sides button:has-text('Fold {part} part')")
    player.press("#next")
    assert player.result()["shapes"][0]["hints"] == 4 and player.text("#best").endswith("it had hints.")


def test_a_solution_waits_for_each_step_and_goes_back(visit, twenty):
    player = visit(html_of(twenty), "#1")
    player.press("#resume", "#skip", "#solution")
    assert player.text("#retry") == "Try again"
    player.wait(60_000)
    assert player.text("#note") == "Fold 1 of 2: Fold the left part over vertical line e." and player.path("landing")
    player.press("#step-back", "#solution")
    assert player.text("#live").startswith("Fold 2 of 2") and player.sees("#board.moving")
    player.press("#solution")
    player.wait()
    assert player.text("#solution") == "Show it again" and player.sees("#board.matched")
    player.press("#step-back")
    assert player.text("#note").startswith("Fold 2 of 2")
    player.keys("ArrowLeft")
    assert player.text("#note").startswith("Fold 1 of 2")
    player.press("#next", "#skip")
    assert player.text("#solution") == "Show a solution" and not player.sees("#step-back")


def test_when_time_is_up_one_can_keep_folding_but_the_score_stands(visit):
    batch = foldkit.load(foldkit.Paper().fold("left e", "top 5"))
    player = visit(html_of(batch), "#1")
    player.press("#resume")
    player.drag((2, 4), (6, 4))
    player.wait(61_000)
    player.press("#retry")
    player.drag((5, 2), (5, 6))
    assert (player.text("#outcome"), player.folds) == ("Matched", 2)
    player.press("#next")
    assert player.result()["score"] == 0
    assert player.open("#1").text("#note").endswith("You have since solved it in 2 folds.")
    player.press("#game-menu")
    assert player.tiles() == ["1 2 folds, solved in the fewest folds"]


def test_a_dealt_round_repeats_no_look_alike_of_the_rounds_before(visit, stocked):
    player, rounds = visit(stocked(level=("easy", "hard"))), []
    for _ in range(4):
        player.press("#menus button" if not rounds else "#again", "#skip", "#stop")
        rounds.append({silhouette(each.mat, each.outline) for each in player.dealt()})
        if len(rounds) % 3 == 0:
            player.page.reload()
    assert len(set().union(*rounds)) == 12
    assert [shape["level"] for shape in player.result()["shapes"]] == ["easy"] * 3
    assert "Skipped" in player.text("#parts")


def test_bests_of_the_first_release_carry_on(visit, stocked):
    stored = read(SAMPLES.parent / "v1.1" / "browser-bests-of-1.0.0.json")
    player = visit(stocked(level=("easy", "hard:1")), before=storing(stored))
    assert player.page.locator("#menus .primary").all_inner_texts() == [
        "Easy\n3 shapes\nbest 96.00",
        "Hard\n1 shape\nbest 104.00",
    ]


def test_titles_and_names_stay_text(visit):
    text = "</script><b>{{script}} <!-- &amp; $&"
    batch = foldkit.load(THREE)
    named = replace(batch.holding(replace(puzzle, name=text) for puzzle in batch), title=text, author=text)
    player = visit(html_of(named, named))
    assert player.page.title() == player.text("h1") == player.text("summary h2") == player.text(".caption") == text
    player.press(".tile")
    assert player.text("#name") == text
    player.press("#skip", "#stop")
    assert text in player.text("#parts") and player.result() and read("result.json")["title"] == text
