"""Sets over many sittings: storage, restarts, tabs and links."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import foldkit
from tests.helpers import read
from tests.web.player import HISTORY, Player, data_of, html_of

pytestmark = pytest.mark.slow


def test_ten_of_twenty_go_on_at_eleven(visit, twenty):
    player = visit(html_of(twenty))
    player.press("#menus button")
    for puzzle in twenty.puzzles[:10]:
        player.solve(puzzle)
        player.press("#next")
    player.drag((2, 2), (3, 3))
    player.wait(7000)
    player.page.reload()
    assert [player.text(name) for name in ("#shape", "#folds", "#clock")] == [
        "11 of 20",
        "1 (fewest 2)",
        "0:07 of 1:00",
    ]
    player.page.go_back()
    player.page.wait_for_selector("#menus button")
    assert player.text("#menus button") == "Go on at 11"
    states = player.states()
    assert states == ["solved in the fewest folds"] * 10 + ["begun"] + ["not played"] * 9
    player.press("#menus button", "#undo")
    player.solve(twenty[10])
    player.page.close()
    assert player.new_tab().text("#shape") == "12 of 20"


def test_a_dealt_round_goes_on_after_the_browser_restarts(chromium, faults, stocked):
    kind, options = chromium
    Path("page.html").write_text(stocked(level="easy"), encoding="utf-8")

    def launch():
        context = kind.launch_persistent_context("profile", **options)
        context.clock.install()
        return Player(context.pages[0], faults).open()

    player = launch()
    player.press("#menus button", "#skip", "#next")
    player.drag((2, 2), (3, 3))
    outline = player.path("outline")
    player.page.context.close()
    player = launch()
    player.press("#resume")
    assert (player.text("#shape"), player.folds, player.path("outline")) == ("2 of 3", 1, outline)
    assert "covers 15.5 squares" in player.text("#live")
    player.page.context.close()


def test_two_tabs_keep_each_others_work(visit, twenty):
    first = visit(html_of(twenty), "#1")
    second = first.new_tab("#3")
    for player, puzzle in ((first, twenty[0]), (second, twenty[2])):
        player.press("#resume")
        player.solve(puzzle)
    second.press("#next")
    first.until(
        f"Object.values(localStorage).some(text => text.includes('milliseconds') && text.includes('{twenty[3].id}'))"
    )
    first.press("#game-menu")
    solved = "solved in the fewest folds"
    assert first.states()[:4] == [solved, "not played", solved, "begun"]


def test_a_second_tab_follows_the_switch_for_the_clock(visit, twenty):
    menu = visit(html_of(twenty))
    cover = menu.new_tab("#1")
    menu.press("#welcome-timed")
    cover.until("!timed.checked")
    cover.press("#timed")
    menu.until("document.getElementById('welcome-timed').checked")


def test_a_tab_that_is_behind_never_writes_over_one_that_played_on(visit, twenty):
    first = visit(html_of(twenty), "#1")
    first.press("#resume", "#pause")
    second = first.new_tab("#1")
    second.press("#resume")
    second.solve(twenty[0])
    first.until("Object.values(localStorage).some(text => text.includes('matched'))")
    first.keys("p")
    assert first.text("#outcome").startswith("Matched") and first.open("#1").text("#outcome").startswith("Matched")


@pytest.mark.parametrize("hears", [True, False], ids=["awake", "frozen"])
def test_a_summary_that_is_left_open_saves_what_it_shows_and_erases_nothing(visit, stocked, hears):
    deaf = "addEventListener('storage', event => event.stopImmediatePropagation())"
    first = visit(stocked(level="easy"), before=None if hears else deaf)
    first.press("#menus button", "#skip", "#stop")
    second = first.new_tab("#round-1-2")
    second.press("#resume")
    second.solve(second.dealt()[1])
    first.until("score.textContent == '32.00'" if hears else "Object.values(localStorage).join().includes('matched')")
    assert first.result()["score"] == (32 if hears else 0)
    if not hears:
        first.press("#again")
    assert first.text("#score") == "32.00" and not first.sees("#again")


def test_damaged_storage_does_no_harm(visit, stocked):
    player = visit(stocked(level="easy"))
    player.press("#menus button", "#hint", "#skip", "#next", "#skip", "#next")
    old_keys = [
        f"foldkit.{kind}.1.a.b.c.first" for kind in ("best", "round", "puzzle", "try", "shape", "day", "edition")
    ]
    keys = [*player.storage, *old_keys]
    wrong = {"moves": [7, "left z"], "milliseconds": -1, "dealt": [0, 1, 999], "recent": "x", "place": {}, "marks": 3}
    wrong |= {"first": dict(wrong), "practice": 5, "folds": "x", "publication": 7, "kind": "try", "id": "a", "at": 1}
    for damage in ("{", "null", "[1]", json.dumps(wrong)):
        player.open("#days")
        player.page.evaluate("all => Object.assign(localStorage, all)", dict.fromkeys([*keys, *player.storage], damage))
        player.open("#round-1-2")
        assert player.text("#menus button") == "Easy\n3 shapes"
        player.press("#menus button")
        assert (player.text("#shape"), player.folds) == ("1 of 3", 0)


def test_damaged_moves_are_kept_as_far_as_they_are_legal_and_make_no_match(visit, twenty):
    player = visit(html_of(twenty), "#1")
    player.press("#resume", "#pause")
    (record,) = player.records("try")
    damaged = json.dumps(record | {"events": ["left d", "left a", "top 4", "matched"]})
    player.page.evaluate("all => Object.assign(localStorage, all)", {HISTORY + record["id"]: damaged})
    assert (player.open("#1").text("#cover-heading"), player.folds) == ("Paused", 1)


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    ],
    ids=["none", "full"],
)
def test_with_no_storage_a_round_lasts_until_the_page_closes(visit, refusal):
    batch = foldkit.generate("easy", 1, seed=1)
    player = visit(html_of(batch), before=refusal)
    assert player.sees("#forgetful")
    player.press("#menus button")
    player.solve(batch[0])
    player.press("#next", "#summary-menu")
    assert "best 96.00" in player.text("#menus") and "1 of 1 solved" in player.text("#menus")


def test_links_and_tiles_open_puzzles_in_chapters_and_back_finds_the_tile(visit, twenty):
    large = foldkit.generate(folds=2, count=70, sheet=6, seed=1)
    large = replace(large.holding([replace(large[0], name="Kite"), *large.puzzles[1:]]), title="Large")
    player = visit(html_of(twenty, large), "#12")
    assert player.text("#shape") == "12 of 90"
    player.open(f"#{large[0].id.upper()}")
    assert (player.text("#shape"), player.text("#cover-heading")) == ("21 of 90", "Kite")
    player.press("#resume")
    player.solve(large[0])
    player.press("#share")
    player.until("/^(Copied|Selected)/.test(live.textContent)")
    assert player.text("#note") == "Fold the Shape #21 · 🟩🟩 2 folds (fewest 2) · 0:00"
    player.press("#stop")
    assert player.result()["shapes"][0]["matched"] and read("result.json")["sheet"] == 6
    player.press("#summary-menu", "details:last-child .later", ".tile >> nth=-1")
    assert player.text("#shape") == "90 of 90" and player.page.url.endswith(f"#{large[69].id}")
    player.page.go_back()
    player.until("!welcome.hidden")
    assert player.focused.startswith("90") and player.sees("#tile-90") and not player.sees("#tile-1")
    assert 0 < player.middle_of("#tile-90")[1] < player.page.viewport_size["height"]
    for place in ("#91", "#0", "#v1s4m8-a1-f", "#%E2"):
        assert player.open(place).text("#notice") == "That link is to a puzzle that this page does not have."


def test_a_link_opens_a_puzzle_of_a_levels_stock(visit, stocked):
    html = stocked(level="easy")
    (puzzle,) = foldkit.load(data_of(html)["menus"][0]["puzzles"][77]["stored"]["id"])
    player = visit(html, f"#{puzzle.id}")
    player.press("#resume")
    player.solve(puzzle)
    player.press("#next")
    assert player.text("#menus button") == "Easy\n3 shapes"
