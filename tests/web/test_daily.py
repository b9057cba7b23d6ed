"""A puzzle a day, by the player's own calendar."""

import threading
from datetime import date, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from tests.helpers import read
from tests.web.player import html_of

pytestmark = pytest.mark.slow
HOUR = 3_600_000


@pytest.fixture
def january(twenty):
    return html_of(twenty, daily=date(2027, 1, 1), title="Daily")


def streak(player):
    return int(player.open("#days").text(".tally b"))


@pytest.mark.parametrize(("zone", "at"), [("Pacific/Kiritimati", "00:30"), ("Pacific/Pago_Pago", "23:30")])
def test_it_opens_on_the_players_today_and_offers_no_later_day(visit, january, zone, at):
    player = visit(january, at=f"2027-01-12 {at}", zone=zone)
    assert (player.text("#shape"), player.text("#cover-place")) == ("#12", "TUESDAY 12 JANUARY")
    assert player.open("#13").text("#notice") == "That shape comes on 13 January 2027."
    assert player.tiles() == [f"{day} January 2027, not played" for day in range(1, 13)]
    assert player.middle_of(".tile >> nth=3")[0] == player.middle_of(".weekday")[0]  # the 4th is a Monday
    player.press("text=Your scores")
    assert player.result()["score"] == 0 and len(read("result.json")["attempts"]) == 12


def test_before_the_first_day_and_after_the_last(visit, twenty):
    player = visit(html_of(twenty, daily=date(2026, 12, 20)), at="2026-12-19 12:00")
    assert player.text("#menus") == "The first shape comes on 20 December 2026."
    player.page.clock.set_system_time(datetime(2027, 3, 1, tzinfo=ZoneInfo("UTC")))
    assert "The last shape came on 8 January 2027." in player.open().text("#menus") and len(player.tiles()) == 8
    player.press(".earlier")
    assert player.tiles()[0] == "20 December 2026, not played" and len(player.tiles()) == 12


def test_midnight_brings_the_next_puzzle_but_waits_for_one_in_play(visit, january, twenty):
    player = visit(january, at="2027-01-04 23:59:40")
    player.press("#resume")
    player.wait(30_000)
    assert player.text("#shape") == "#4" and player.page.url.endswith("#4")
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
    assert "Sunday 10 January" in player.text("#menus") and len(player.tiles()) == 10
    player.page.clock.set_system_time(datetime(2027, 1, 12, tzinfo=ZoneInfo("UTC")))
    Path("page.html").write_text(january, encoding="utf-8")
    assert player.open().text("#outcome").startswith("Matched") and streak(player) == 1


def test_a_hosted_page_shares_a_line_with_a_link_and_no_folds(visit, january, twenty):
    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    player = visit(january, permissions=["clipboard-read", "clipboard-write"])
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=Path.cwd())) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        player.address = f"http://127.0.0.1:{server.server_port}/page.html"
        player.open("?reader=me")
        server.shutdown()
    player.press("#resume")
    player.drag((2, 2), (3, 3))
    player.keys("z")
    player.wait(42_000)
    player.solve(twenty[11])
    player.press("#share")
    player.page.wait_for_selector("#share:has-text('Copied')")
    line = player.page.evaluate("navigator.clipboard.readText()")
    assert line == f"Daily #12 · 🟩🟩🟨 3 folds (fewest 2) · 0:42 {player.address}#12"
