"""Every screen fits, can be read, and passes axe-core."""

import re
from dataclasses import replace
from datetime import date

import pytest

import foldkit
from tests.web.player import PHONE, html_of

pytestmark = pytest.mark.slow
LONG_TITLE = ("A very long title " * 6)[:98]
# Width and height, and the least mat and button. The last two are a laptop and a phone at 200% zoom.
WINDOWS = [
    (568, 320, 230, 44),
    (667, 331, 300, 44),
    (320, 454, 170, 44),
    (360, 640, 300, 44),
    (1280, 720, 600, 44),
    (640, 310, 280, 42),
    (180, 320, 90, 24),
]
BOXES = """() => [...document.querySelectorAll("#game :is(button, #board, #words, dd)")]
  .filter(each => each.checkVisibility({ visibilityProperty: true }))
  .map(each => ({ name: each.id || each.innerText, tag: each.tagName, ...each.getBoundingClientRect().toJSON() }))"""


def overlap(first, second):
    across = min(first["right"], second["right"]) - max(first["left"], second["left"])
    return min(across, min(first["bottom"], second["bottom"]) - max(first["top"], second["top"])) > 1


@pytest.mark.parametrize("old", [False, True], ids=["today", "without cqw and dvh"])
def test_the_mat_and_the_controls_are_on_screen_together(visit, twenty, old):
    named = twenty.holding(replace(puzzle, name="A name of sixty letters, " * 2 + "or so it is") for puzzle in twenty)
    html = html_of(named, title=LONG_TITLE)
    if old:  # to a browser, what it does not know is nonsense
        html = re.sub(r"(?<=\d)(cq[whib]|dvh)\b|container(?=-type| \()|:has(?=\()", "nonsense", html)
    player = visit(html, "#12")
    for button in ("#resume", "#skip", "#solution", None):
        for width, height, least_mat, least_button in WINDOWS:
            player.resize(width, height)
            boxes = player.page.evaluate(BOXES)
            for index, box in enumerate(boxes):
                assert 0 <= box["left"] < box["right"] <= width and 0 <= box["top"] < box["bottom"] <= height, box
                assert not [other for other in boxes[:index] if overlap(box, other)], (width, box)
                least = {"svg": least_mat, "BUTTON": least_button}.get(box["tag"], 0)
                assert round(min(box["width"], box["height"])) >= least, (width, box)
            assert len(boxes) > 5 and player.page.evaluate("document.documentElement.scrollHeight") <= height
        if button:
            player.press(button)
    for button in ("#stop", "#summary-menu"):
        player.press(button)
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_labels_of_the_largest_mat_can_be_read_on_a_phone(visit):
    player = visit(html_of(foldkit.generate(folds=1, sheet=8, seed=1)), "#1", **PHONE)
    player.press("#resume")
    board = player.page.locator("#board").bounding_box()
    labels = player.page.eval_on_selector_all(
        "#board text",
        """all => all.map(label => ({ text: label.textContent, ...label.getBoundingClientRect().toJSON(),
          pixels: parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a }))""",
    )
    assert {"m", "13"} <= {label["text"] for label in labels}
    for index, label in enumerate(labels):
        assert label["pixels"] > 10.9 and not any(overlap(label, other) for other in labels[:index])
        assert board["x"] < label["left"] and label["right"] < board["x"] + board["width"]
        assert board["y"] < label["top"] and label["bottom"] < board["y"] + board["height"]


def test_the_numbers_of_solved_tiles_can_be_read(visit, twenty):
    for html in (html_of(twenty), html_of(twenty, daily=date(2027, 1, 1))):
        player = visit(html, "#12", viewport={"width": 320, "height": 568})
        player.press("#resume")
        player.solve(twenty[11])
        player.press("#game-menu")
        assert (
            player.page.eval_on_selector(".solved b", "number => parseFloat(getComputedStyle(number).fontSize)") >= 12
        )


def test_axe_finds_nothing_on_the_screens_of_a_round(visit, stocked):
    player = visit(stocked(), "#99999", **PHONE)
    player.audit()
    for buttons in (
        ["#welcome-help"],
        ["#help-learn"],
        ["#game-help", "#help-close"],
        ["#game-menu", "#menus button", "#hint"],
    ):
        player.press(*buttons)
        player.audit()
    for buttons in (["#skip", "#solution"], ["#stop"]):
        player.press(*buttons)
        player.audit()


def test_axe_finds_nothing_on_the_screens_of_a_daily_page(visit, twenty):
    player = visit(html_of(twenty, daily=date(2026, 12, 28)), at="2027-01-04 09:00")
    player.audit()
    player.press("#resume")
    player.solve(twenty[7])
    player.audit()
    player.press("#next")
    player.audit()
