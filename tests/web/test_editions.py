"""What a player has done outlasts a new edition, a new release and a new phone."""

import re
from dataclasses import replace
from datetime import date

import pytest

import foldkit
from tests.helpers import SAMPLES, read, write
from tests.web.player import NEW, PERFECT, THREE, html_of, storing

pytestmark = pytest.mark.slow
# Left by the real 1.1.0 pages of one site on 12 January 2027: `twenty`, `days`, `pair` and the level easy from seed 1.
OLD = read(SAMPLES.parent / "v1.2" / "browser-storage-of-1.1.0.json")
OLD_STATES = [PERFECT, PERFECT, PERFECT, "not solved", "begun"]
NEW_YEAR = date(2027, 1, 1)


@pytest.fixture(scope="module")
def days():
    return foldkit.generate("standard", 20, seed=2)


def test_results_stay_with_their_puzzles_when_the_author_changes_the_set(visit, twenty):
    a, b, c, d, extra = twenty.puzzles[:5]
    player = visit(html_of(twenty.holding([a, b, c, d])))
    player.press("#menus button")
    player.wait(40_000)
    player.play(a, b, c)
    player.drag((2, 2), (3, 3))
    player.wait(7000)
    for puzzles, score, onward in (
        ([d, c, b, a], 71.4, 1),
        ([a, extra, c, d], 47.4, 2),
        ([a, b, c, extra, d], 57.12, 4),
    ):
        player.open_edition(html_of(twenty.holding(puzzles), title=f"Edition {score}"))
        assert player.states() == [{d: "begun", extra: NEW}.get(puzzle, PERFECT) for puzzle in puzzles]
        assert player.text("#menus button") == f"Go on at {onward}"
        assert player.open("#score-1").result()["score"] == score
        assert (player.open(f"#{d.id}").folds, player.text("#clock")) == (1, "0:07 of 1:00")


def test_a_finished_set_keeps_its_best_in_another_order_and_then_leads_to_a_new_puzzle(visit, twenty):
    a, b, extra = twenty.puzzles[:3]
    player = visit(html_of(twenty.holding([a, b])))
    player.press("#menus button")
    player.play(a, b)
    assert player.open_edition(html_of(twenty.holding([b, a]))).text("#menus button") == "See your score\nbest 96.00"
    player.open_edition(html_of(twenty.holding([b, extra, a]))).press("#menus button")
    assert player.page.url.endswith(extra.id) and player.sees("#skip")


def test_a_shared_link_opens_its_puzzle_in_any_order(visit, server, twenty):
    player = visit(html_of(twenty)).host(server).open("#12")
    outline = player.path("outline")
    player.press("#resume", "#skip", "#share")
    link = player.text("#note").split()[-1]
    friend = visit(html_of(twenty.holding(twenty.puzzles[::-1]))).host(server)
    friend.page.goto(link)
    assert (friend.text("#shape"), friend.path("outline")) == ("9 of 20", outline)


def test_a_page_that_moves_or_is_translated_is_the_same_publication_and_its_neighbours_are_not(visit, twenty):
    player = visit(html_of(twenty, title="Spring"), "#1")
    player.press("#resume")
    player.solve(twenty[0])
    for name, batch, options, solved in (
        ("moved.html", twenty.holding(twenty.puzzles[:19]), {"title": "Spring"}, 1),
        ("de/page.html", twenty, {"title": "Spring", "lang": "de", "theme": "playful"}, 1),
        ("summer.html", twenty, {"title": "Summer"}, 0),
        ("sampler.html", twenty.holding(twenty.puzzles[:3]), {"title": "Spring"}, 0),
    ):
        player.open_edition(html_of(batch, **options), "#days", name)
        assert player.page.locator(".solved").count() == solved, name


def test_what_the_real_1_1_0_pages_stored_carries_over(visit, twenty, days, stocked):
    player = visit(html_of(twenty), before=storing(OLD))
    assert [player.text(name) for name in ("#shape", "#folds", "#clock")] == ["5 of 20", "1 (fewest 2)", "0:07 of 1:00"]
    assert player.open("#score-1").result()["score"] == 14.26
    player.open("#4").press("#retry")
    assert player.folds == 1 and player.open("#days").states() == OLD_STATES + [NEW] * 15

    player.open_edition(html_of(days, daily=NEW_YEAR), name="daily.html")
    assert player.tally("daily.html") == ["4", "4", "5", "60%"]
    assert player.states() == [NEW, "not solved", *[NEW] * 5, *[PERFECT] * 3, "solved in 4 folds", NEW]
    player.open(name="daily.html").play_days([days[11]])

    player.open_edition(html_of(foldkit.generate("hard", seed=7)), "#days", "pair.html")
    assert "best 104.00" in player.text("#menus") and player.states() == [PERFECT, PERFECT]

    player.open_edition(stocked(level="easy"), name="level.html")
    assert (player.text("#shape"), player.folds) == ("2 of 3", 1)
    assert player.tally("daily.html")[0] == "5"


def test_it_carries_over_to_pages_that_have_changed_and_not_to_others(visit, twenty, days):
    changed = twenty.holding([days[19], *twenty.puzzles[4:0:-1]])
    player = visit(html_of(changed), before=storing(OLD))
    assert player.states() == [NEW, *OLD_STATES[:0:-1]]
    for name, puzzles, first, streak in (
        ("replaced.html", [*days.puzzles[:8], twenty[9], *days.puzzles[9:]], 1, "4"),
        ("shortened.html", days.puzzles[9:], 10, "4"),
        ("other.html", twenty.puzzles[5:], 1, "0"),
        ("postponed.html", days.puzzles, 2, "4"),
    ):
        html = html_of(days.holding(puzzles), daily=date(2027, 1, first), title=name)
        assert player.open_edition(html, "#days", name).text(".tally b") == streak
    for name, batch in (("the-days.html", days), ("one-in-common.html", twenty.holding([twenty[0], twenty[19]]))):
        assert set(player.open_edition(html_of(batch), name=name).states()) == {NEW}


def test_the_sample_of_1_1_0_carries_over_to_its_set_and_to_a_changed_one(visit):
    stored, batch = read(SAMPLES.parent / "v1.1" / "browser-storage.json"), foldkit.load(THREE)
    player = visit(html_of(THREE), before=storing(stored))
    assert (player.text("#shape"), player.folds, player.text("#cover-heading")) == ("3 of 3", 1, "Paused")
    assert player.open("#days").states() == [PERFECT, "not solved", "begun"]
    player = visit(html_of(replace(batch.holding([batch[2], batch[0]]), title="New")), before=storing(stored))
    assert player.states() == ["begun", PERFECT]


def test_a_progress_file_adds_to_what_another_browser_has(visit, twenty):
    phone = visit(html_of(twenty))
    phone.press("#menus button")
    phone.play(*twenty.puzzles[:3])
    phone.drag((2, 2), (3, 3))
    phone.open("#days").download("#save", "progress.json")

    laptop = visit(html_of(twenty.holding(twenty.puzzles[:15])), "#5")  # it has met only a later edition
    laptop.press("#resume")
    laptop.solve(twenty[4])
    laptop.open("#1").press("#resume", "#skip", "#next", "#game-menu")
    assert laptop.load("progress.json") == "The file’s progress has been added to what was here."
    assert laptop.states()[:6] == [PERFECT, PERFECT, PERFECT, "begun", PERFECT, NEW]
    before = laptop.storage
    laptop.load("progress.json")
    assert laptop.storage == before
    assert laptop.open("#1").text("#outcome") == "Matched: 100.00 points"


def test_a_file_that_is_not_progress_changes_nothing(visit, twenty):
    player = visit(html_of(twenty))
    before, progress = player.storage, {"format": "foldkit.progress", "version": 1}
    for content, answer in (
        ("", "That is not a progress file"),
        (read(SAMPLES / "result.json"), "That is not a progress file"),
        (progress | {"version": "2"}, "That is not a progress file, or it is damaged"),
        (
            progress | {"version": 2, "history": [{"kind": "try", "id": "a", "at": None}]},
            "Part of that file is damaged",
        ),
        (progress | {"version": 3}, "That file is from a later version"),
        (progress | {"kept": {"theme": {}, "foldkit.best.1.a": "lots"}}, "That file has nothing for this page"),
    ):
        assert player.load(write("file.json", content)).startswith(answer) and player.storage == before


@pytest.mark.parametrize("sample", ["browser-storage.json", "foldkit-progress.json"])
def test_the_samples_of_1_2_0_can_be_opened(visit, twenty, days, sample):
    """Both are of a site whose pages lay at other addresses."""
    path = SAMPLES.parent / "v1.2" / sample
    player = visit(html_of(twenty), "#days", before=storing(read(path)) if "storage" in sample else None)
    if "progress" in sample:
        player.load(path)
    assert player.states()[:4] == [PERFECT, "not solved", "begun", NEW]
    assert (player.open("#3").folds, player.text("#clock")) == (1, "0:07 of 1:00")
    player.open_edition(html_of(days, daily=NEW_YEAR), "#days", "daily.html")
    assert player.page.locator(".tally b").all_inner_texts() == ["2", "2", "2", "100%"]


@pytest.mark.parametrize(
    ("sample", "file"),
    [
        ("browser-of-1.0.0.json", None),
        ("browser-of-1.1.0.json", None),
        ("browser-of-1.2.0.json", None),
        ("browser-of-1.2.0.json", "foldkit-progress-of-1.2.0.json"),
        ("browser-of-2.0.0.json", None),
        ("browser-of-2.0.0.json", "foldkit-progress-of-2.0.0.json"),
    ],
)
def test_what_each_release_stored_shows_as_it_did_there(visit, twenty, days, stocked, sample, file):
    """Each sample has a browser's storage after play on that release's own pages, and what those pages then showed."""
    folder = SAMPLES.parent / "v2"
    stored = read(folder / sample)
    pages = {
        "six.html": html_of(twenty.holding(twenty.puzzles[:6])),
        "pair.html": html_of(foldkit.generate("hard", seed=7)),
        "level.html": stocked(level="easy"),
        "daily.html": html_of(days, daily=NEW_YEAR),
    }
    player = visit(pages["six.html"], before=None if file else storing(stored["storage"]))
    if file:
        assert player.load(folder / file) == "The file’s progress has been added to what was here."
    for name, showed in stored["showed"].items():
        player.open_edition(pages[name], "#days", name)
        if "tiles" in showed:
            assert player.states() == showed["tiles"], name
        assert re.findall(r"best (\S+)", player.text("#menus")) == ([showed["best"]] if "best" in showed else []), name
        if "streaks" in showed:
            assert player.page.locator(".tally b").all_inner_texts()[: len(showed["streaks"])] == showed["streaks"]
        if "score" in showed:
            assert player.open("#score-1", name).text("#score") == showed["score"], name
