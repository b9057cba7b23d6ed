"""A puzzle a day, by the player's own calendar."""

import os
import time
from datetime import date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import foldkit
from tests.helpers import read, run_json, write
from tests.web.player import A_DAY, NEW, PERFECT, PHONE, column_of, data_of, html_of

pytestmark = pytest.mark.slow
HOUR = 3_600_000


@pytest.fixture
def january(twenty):
    return html_of(twenty, daily=date(2027, 1, 1), title="Daily")


def streak(player):
    return int(player.tally()[0])


@pytest.mark.parametrize(("zone", "at"), [("Pacific/Kiritimati", "00:30"), ("Pacific/Pago_Pago", "23:30")])
def test_it_opens_on_the_players_today_and_offers_no_later_day(visit, january, zone, at):
    player = visit(january, at=f"2027-01-12 {at}", zone=zone)
    assert (player.text("#shape"), player.text("#cover-place")) == ("#12", "TUESDAY 12 JANUARY")
    assert player.open("#14").text("#notice") == "That shape comes on 14 January 2027."
    assert player.tiles() == [f"{day} January 2027, not played" for day in range(1, 13)]
    assert player.middle_of(".tile >> nth=3")[0] == player.middle_of(".weekday")[0]  # the 4th is a Monday


def test_before_the_first_day_and_after_the_last(visit, twenty):
    player = visit(html_of(twenty, daily=date(2026, 12, 20)), at="2026-12-19 12:00")
    assert player.text("#menus") == "The first shape comes on 20 December 2026."
    player.page.clock.set_system_time(datetime(2027, 3, 1, tzinfo=ZoneInfo("UTC")))
    assert (
        "The latest shape on this page came on 8 January 2027." in player.open().text("#menus")
        and len(player.tiles()) == 8
    )
    player.press(".earlier")
    assert player.tiles()[0] == "20 December 2026, not played" and len(player.tiles()) == 12


def test_midnight_brings_the_next_puzzle_but_waits_for_one_in_play(visit, january, twenty):
    player = visit(january, at="2027-01-04 23:59:40")
    player.press("#resume")
    player.wait(30_000)
    assert player.text("#shape") == "#4" and player.page.url.endswith("#2027-01-04")
    player.solve(twenty[3])
    player.press("#next")
    player.solve(twenty[4])
    assert "Your streak is 2 days." in player.text("#note")
    player.wait(24 * HOUR)
    assert (player.text("#shape"), player.text("#cover-facts")) == ("#6", "easy · 2 folds · 2-day streak")
    player.wait(24 * HOUR)
    player.open("#6").press("#resume")
    player.solve(twenty[5])  # a day late
    assert streak(player) == 0


@pytest.mark.parametrize(("first", "hours"), [(date(2027, 3, 13), 23), (date(2027, 11, 6), 25)])
def test_a_day_on_which_the_clocks_change_is_one_day(visit, twenty, first, hours):
    player = visit(html_of(twenty, daily=first), at=f"{first} 23:50", zone="America/New_York")
    for number, wait in ((1, 0), (2, HOUR // 3), (2, hours * HOUR - HOUR // 3), (3, HOUR // 3)):
        player.wait(wait)
        assert player.text("#shape") == f"#{number}"
        if player.sees("#resume"):
            player.press("#resume")
            player.solve(twenty[number - 1])
    assert streak(player) == 3


def test_a_clock_that_is_set_back_loses_nothing_and_a_longer_edition_keeps_the_streak(visit, january, twenty):
    player = visit(html_of(twenty.holding(twenty.puzzles[:12]), daily=date(2027, 1, 1)))
    player.press("#resume")
    player.solve(twenty[11])
    player.page.clock.set_system_time(datetime(2027, 1, 10, tzinfo=ZoneInfo("UTC")))
    player.wait(2000)
    assert player.text("#cover-place") == "SUNDAY 10 JANUARY" and len(player.open("#days").tiles()) == 10
    player.page.clock.set_system_time(datetime(2027, 1, 12, tzinfo=ZoneInfo("UTC")))
    Path("page.html").write_text(january, encoding="utf-8")
    assert player.open().text("#outcome").startswith("Matched") and streak(player) == 1


def test_a_hosted_page_shares_a_line_with_a_link_and_no_folds(visit, server, january, twenty):
    player = visit(january, permissions=["clipboard-read", "clipboard-write"]).host(server).open("?reader=me")
    player.press("#resume")
    player.drag((2, 2), (3, 3))
    player.keys("z")
    player.wait(42_000)
    player.solve(twenty[11])
    player.press("#share")
    player.page.wait_for_selector("#share:has-text('Copied')")
    line = player.page.evaluate("navigator.clipboard.readText()")
    assert line == f"Daily #12 · 🟩🟩🟨 3 folds (fewest 2) · 0:42 {server}page.html?reader=me#{twenty[11].id}"


def test_the_days_and_the_streak_stand_when_the_author_drops_replaces_or_adds_a_past_day(visit, january, twenty):
    player, days = visit(january, at="2027-01-02 09:00"), list(twenty.puzzles[:19])
    player.play_days(days[1:5])
    for puzzles, first, solved in (
        (days[:2] + days[3:], 1, [2, 3, 4, 5]),
        ([*days[:3], twenty[19], *days[4:]], 1, [2, 3, 4, 5]),
        (days[3:], 4, [4, 5]),
        ([twenty[19], *days], 1, [2, 3, 4, 5]),  # yesterday's puzzle is today's again, and counts for the streak
    ):
        player.open_edition(html_of(twenty.holding(puzzles), daily=date(2027, 1, first), title=puzzles[3].id))
        assert player.tally() == ["4", "4", "4", "100%"]
        assert [day for day, state in enumerate(player.states(), first) if state == PERFECT] == solved
    player.open().play_days([days[4]])
    assert streak(player) == 5


def test_any_link_opens_a_day_early_and_counts_for_the_streak(visit, january, twenty):
    player = visit(january, at="2027-01-11 23:00", zone="America/Los_Angeles")  # 07:00 on the 12th in London
    player.press("#resume")
    player.solve(twenty[10])
    for place in ("#12", f"#{twenty[11].id}", "#2027-01-12"):
        assert player.open(place).text("#cover-place") == "TUESDAY 12 JANUARY"
    player.press("#resume")
    player.solve(twenty[11])
    assert "Your streak is 2 days." in player.text("#note")
    for place in ("#13", f"#{twenty[12].id}", "#2027-01-13"):
        assert player.open(place).text("#notice") == "That shape comes on 13 January 2027."
    for place in ("#2026-12-31", "#2027-02-01", "#2027-13-45"):
        assert player.open(place).text("#notice") == "That link is to a puzzle that this page does not have."
    player.wait(2 * HOUR)
    assert player.open().text("#outcome").startswith("Matched") and streak(player) == 2


def test_trying_again_never_hides_the_first_result(visit, january, twenty):
    def shared():
        player.press("#share")
        player.until("/^(Copied|Selected)/.test(live.textContent)")
        return player.text("#note")

    player = visit(january)
    player.press("#resume")
    player.drag((2, 2), (3, 3))
    player.keys("z")
    player.solve(twenty[11])
    first = shared()
    player.press("#retry")
    player.drag((2, 2), (3, 3))
    player.press("#game-menu", "#menus button")
    assert player.text("#outcome").startswith("Matched: ") and player.open().text("#retry") == "Keep folding"
    player.press("#retry")
    assert player.folds == 1 and "practice" in player.text("#kind")
    player.press("#skip")
    assert shared() == first == "Daily #12 · 🟩🟩🟨 3 folds (fewest 2) · 0:00"


def test_a_day_that_was_solved_at_a_later_try_is_shared_as_such_after_a_return(visit, january, twenty):
    player = visit(january)
    player.press("#resume")
    player.wait(61_000)
    player.press("#retry")
    player.solve(twenty[11])
    player.open().press("#share")
    assert player.text("#note") == "Daily #12 · 🟩🟩 2 folds (fewest 2) · untimed · not a first try"


def test_a_solved_puzzle_that_moves_to_today_is_new_and_its_first_try_stays(visit, january, twenty):
    player = visit(january, at="2027-01-11 09:00")
    player.play_days([twenty[10]])
    swapped = twenty.holding([*twenty.puzzles[:10], twenty[11], twenty[10]])
    player.open_edition(html_of(swapped, daily=date(2027, 1, 1), title="Daily")).press("#resume", "#skip")
    assert player.open().text("#outcome") == "Skipped: 0.00 points"
    assert player.open_edition(january, "#days").states()[10:] == [PERFECT, "not solved"]
    assert player.open("#11").text("#outcome").startswith("Matched")


def test_with_no_storage_it_warns_before_play_and_claims_no_streak(visit, january, twenty):
    blocked = (
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"
    )
    player = visit(january, before=blocked)
    assert "cannot keep your results or a streak" in player.text("#cover")
    player.press("#resume")
    player.solve(twenty[11])
    assert "streak" not in player.text("#note")
    assert not visit(january).sees("#cover-warning")


def test_its_figures_are_of_the_days_that_were_played(visit, january, twenty):
    player = visit(january, at="2027-01-06 09:00")
    player.play_days(twenty.puzzles[5:8])
    player.press("#resume", "#skip")
    player.wait(A_DAY)
    player.press("#resume")
    player.drag((2, 2), (3, 3))
    player.keys("z")
    player.solve(twenty[9])
    player.open("#days").press(".tile", "#resume", "#game-menu")  # only a look
    assert player.tally() == ["1", "3", "5", "60%"] and player.states()[0] == NEW
    assert player.text("#about-streak").startswith("A streak counts the days in a row")
    player.download("text=Save the result", "result.json")
    (round,) = run_json("score result.json --json")["rounds"]
    assert [shape["matched"] for shape in round["shapes"]] == [True, True, True, False, True]
    assert not player.open("#score-1").sees("#score")


def test_a_calendar_of_many_batches_on_two_sheets_with_a_repeat(visit, twenty):
    large = foldkit.generate(folds=2, count=2, sheet=6, seed=1)
    days = [(twenty, 0), (large, 0), (twenty, 1), (large, 1), (twenty, 0)]
    html = html_of(*(batch.holding([batch[index]]) for batch, index in days), daily=date(2027, 1, 1))
    player = visit(html, at="2027-01-01 09:00")
    player.play_days([batch[index] for batch, index in days[:-1]])
    player.press("#resume")
    player.solve(twenty[0])
    assert player.tally()[:3] == ["5", "5", "5"] and len(data_of(html)["menus"]) == 2
    assert len(read(player.download("text=6 × 6", "result.json"))["attempts"]) == 2
    assert player.open(f"#{twenty[0].id}").text("#shape") == "#5"


def test_a_paused_try_keeps_the_screen_at_midnight_and_a_finished_one_gives_way(visit, january, twenty):
    player = visit(january, at="2027-01-04 23:59:40")
    player.press("#resume")
    player.drag((2, 2), (3, 3))
    player.press("#pause")
    player.wait(8 * HOUR)
    assert (player.text("#cover-place"), player.text("#cover-heading")) == ("MONDAY 4 JANUARY", "Paused")
    player.press("#resume", "#undo")
    player.solve(twenty[3])
    player.wait(A_DAY)
    assert player.text("#cover-place") == "WEDNESDAY 6 JANUARY" and "#" not in player.page.url
    assert player.tally() == ["0", "1", "1", "0%"]


def test_a_tab_that_runs_out_of_days_fetches_the_longer_edition(visit, server, january, twenty):
    short = html_of(twenty.holding(twenty.puzzles[:12]), daily=date(2027, 1, 1), title="Daily")
    player = visit(short).host(server).open()
    player.press("#resume")
    player.solve(twenty[11])
    with player.page.expect_event("load"):
        player.wait(A_DAY)
    assert "The latest shape on this page came on 12 January 2027." in player.text("#menus")
    write("page.html", january)
    os.utime("page.html", (time.time() + 5,) * 2)  # The server compares whole seconds.
    with player.page.expect_event("load"):
        player.wait(HOUR + 1000)
    assert player.text("#cover-facts") == "easy · 2 folds · 1-day streak" and player.sees("#cover-streak")


def test_an_open_tab_finds_a_swapped_day_once_it_is_online_and_interrupts_no_try(visit, server, january, twenty):
    player = visit(january).host(server).open()
    swapped = twenty.holding([*twenty.puzzles[:12], twenty[19], twenty[18]])
    write("page.html", html_of(swapped, daily=date(2027, 1, 1), title="Daily"))
    os.utime("page.html", (time.time() + 5,) * 2)  # The server compares whole seconds.
    player.page.context.set_offline(True)
    player.wait(A_DAY)
    assert player.text("#shape") == "#13"
    with player.page.expect_event("load"):
        player.page.context.set_offline(False)

    player.press("#resume")
    player.drag((2, 2), (3, 3))
    player.press("#pause")
    player.page.evaluate("window.isSameVisit = true")
    player.wait(A_DAY)
    player.press("#resume", "#undo")
    player.solve(twenty[19])
    assert player.page.evaluate("window.isSameVisit")


def test_a_weekly_column_offers_its_latest_puzzle_all_week(visit, twenty):
    fridays = [date(2027, 1, 1) + timedelta(weeks=week) for week in range(20)]
    player = visit(column_of(twenty, fridays), at="2027-01-08 09:00")
    player.press("#resume")
    player.solve(twenty[1])
    assert player.text("#note").endswith("The next shape comes on Friday 15 January.")
    player.wait(9 * A_DAY)
    assert (player.text("#cover-place"), player.text("#cover-heading")) == ("FRIDAY 15 JANUARY", "The latest shape")
    player.press("#resume")
    player.solve(twenty[2])
    assert player.tally() == ["2", "2", "2", "100%"] and player.states() == [NEW, PERFECT, PERFECT]
    assert player.open("#2027-01-14").text("#notice") == "That link is to a puzzle that this page does not have."


def test_closing_the_share_sheet_does_nothing(visit, january, twenty):
    closes = "navigator.share = async () => { window.asked = true; throw new DOMException('', 'AbortError'); }"
    player = visit(january, before=closes, **PHONE)
    player.press("#resume")
    player.solve(twenty[11])
    before = player.page.inner_text("main")
    player.press("#share")
    player.until("window.asked")
    assert player.page.inner_text("main") == before and not player.page.evaluate("String(getSelection())")
