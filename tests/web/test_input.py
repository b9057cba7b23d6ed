"""Hands, fingers and keys, used well and clumsily."""

import time

import pytest

import foldkit
from tests.web.player import PHONE, drags, html_of

pytestmark = pytest.mark.slow
QUARTER = foldkit.Paper().fold("left e", "top 5")
LEFT, RIGHT = "#sides button >> nth=0", "#sides button >> nth=1"


@pytest.fixture
def start(visit):
    """Starts the first shape of a set of two."""

    def started(**device):
        player = visit(html_of([QUARTER, QUARTER.fold("left f")]), "#1", **device)
        player.press("#resume")
        player.wait()
        return player

    return started


def faces(player):
    return player.page.eval_on_selector_all("#board .face", "faces => faces.map(face => face.classList[1])")


def double_tap(player, selector, gap=200):
    place = player.middle_of(selector)
    player.wait()
    player.page.touchscreen.tap(*place)
    player.wait(gap)
    player.page.touchscreen.tap(*place)


def test_a_drag_by_mouse_follows_snaps_folds_and_cancels(start):
    player = start()
    player.drag((2.1, 2.1), (2.6, 2.3), drop=False)
    assert faces(player) == ["front", "back"] and not player.path("landing")  # it follows, but is no fold yet
    player.page.mouse.move(*player.on_screen((4.3, 3.9)))
    held = player.page.get_attribute("#board .back", "d")
    assert sorted(held[1:-1].split("L")) == ["2,4", "4,2", "4,4"] and player.path("landing")
    assert player.text("#crease") == "Rising diagonal through c5"
    player.page.mouse.move(*player.on_screen((2.2, 2.2)))
    player.page.mouse.up()
    player.wait()
    assert player.folds == 0 and faces(player) == ["front"] and player.text("#crease") == "Vertical line e"
    player.drag((2, 2), (4, 4), drop=False)
    player.keys("Escape")
    player.page.mouse.up()
    player.drag((0.3, 0.3), (4, 4))  # bare mat
    assert player.folds == 0
    player.drag((2, 3.4), (5.7, 3.6))
    assert player.text("#live").startswith("Folded the left part over vertical line e.")
    player.drag((6, 2), (6, 6))
    player.wait()
    assert player.text("#outcome") == "Matched: 100.00 points" and faces(player) == ["front", "back", "front", "back"]


def test_a_round_by_touch_drags(visit):
    batch = foldkit.generate("hard", seed=7)
    player = visit(html_of(batch), **PHONE)
    player.press("#menus button")
    for puzzle in batch:
        for (x, y), (u, v) in drags(puzzle):
            way = [(x + 0.1, y - 0.1), ((x + u) / 2, (y + v) / 2), (u - 0.1, v + 0.1)]
            player.touch(*map(player.on_screen, way))
        player.press("#next")
    assert player.result()["score"] == 104


def test_a_tapped_fold_turns_over_unless_motion_is_reduced(start):
    player = start()
    player.press(LEFT)
    player.wait(100)
    assert faces(player) == ["front", "front"] and player.folds == 1  # not yet upright, but already counted
    player.wait(200)
    assert faces(player) == ["front", "back"] and player.sees("#board.moving")
    player.page.emulate_media(reduced_motion="reduce")
    player.press("#undo")
    assert faces(player) == ["front"] and not player.sees("#board.moving")


def test_a_double_tap_is_one_action(start):
    player = start(**PHONE)
    double_tap(player, LEFT)
    assert player.folds == 1
    double_tap(player, "#pause")
    assert player.text("#cover-heading") == "Paused"
    double_tap(player, "#resume")
    player.keys("2")
    double_tap(player, LEFT)  # the winning fold
    assert player.text("#outcome") == "Matched: 100.00 points"
    double_tap(player, "#next")
    assert (player.text("#shape"), player.folds, player.sees("#skip")) == ("2 of 2", 0, True)
    double_tap(player, "#skip")
    assert player.text("#outcome") == "Skipped: 0.00 points"
    double_tap(player, "#next")
    assert player.text("#score") == "48.00"
    double_tap(player, "#download")


def test_only_the_way_on_comes_under_a_finger_that_folded_or_skipped(start):
    player = start(**PHONE)
    places = [player.middle_of(button) for button in (LEFT, RIGHT, "#skip")]
    player.press("#skip")
    for place in places:
        under = player.page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", list(place))
        assert under in ("next", "between")


def test_a_tap_just_as_time_runs_out_does_nothing(start):
    player = start(**PHONE)
    place = player.middle_of("#forth")
    player.wait(60_000)
    player.page.touchscreen.tap(*place)
    assert player.text("#outcome") == "Time is up: 0.00 points"
    assert player.page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", list(place)) == "stop"


def test_a_held_key_is_one_action(start):
    player = start()

    def hold(key):
        for _ in range(4):
            player.page.keyboard.down(key)
            player.wait(500)
        player.page.keyboard.up(key)

    player.page.focus(LEFT)
    hold("Enter")
    assert player.folds == 1
    player.keys("Enter", "Enter")
    assert player.folds == 2
    hold("z")
    assert "covers 8 squares" in player.text("#live")
    hold("p")
    assert player.text("#cover-heading") == "Paused"
    player.keys("p")
    player.wait()
    player.page.focus("#skip")
    hold("Enter")
    assert player.text("#outcome") == "Skipped: 0.00 points"


def test_holding_a_finger_on_a_fold_button_is_a_look_but_a_slow_click_folds(start):
    player = start(**PHONE)
    assert player.touch(player.middle_of(LEFT), hold=600)
    assert player.folds == 0 and player.text("#note").startswith("That was only a look")
    player.page.mouse.move(*player.middle_of(RIGHT))
    player.page.mouse.down()
    player.wait(1500)
    player.page.mouse.up()
    assert player.folds == 1


def test_after_a_tap_on_a_fold_that_is_refused_a_drag_takes_what_it_touches(visit):
    player = visit(html_of(foldkit.generate(folds=2, mat=4, seed=1)), "#1", reduced_motion="reduce", **PHONE)
    player.press("#resume", "#back")
    whole = player.page.locator("#board .mat").bounding_box()
    player.page.touchscreen.tap(*player.middle_of(RIGHT))
    assert "would leave the mat" in player.text("#note") and not player.path("overhang")
    assert player.page.locator("#board .mat").bounding_box() == whole
    player.page.focus(LEFT)
    player.keys("Tab")  # a look by the keys does shrink the mat, and the drag is measured on the mat as it is seen
    grid = player.page.locator("#board .grid").bounding_box()
    assert grid["width"] < 0.8 * whole["width"]
    square = grid["width"] / 4
    player.touch(*[(grid["x"] + step * square, grid["y"] + step * square) for step in (0.03, 1, 2)])
    assert player.text("#live").startswith("Folded the upper-left part over the rising diagonal through a3.")


def test_three_quick_presses_undo_three_folds(start):
    player = start(**PHONE)
    for corner, to in (((2, 2), (3, 3)), ((6, 6), (5, 5)), ((6, 2), (5, 3))):
        player.drag(corner, to)
    for _ in range(3):
        player.page.touchscreen.tap(*player.middle_of("#undo"))
        player.wait(120)
    assert player.folds == 3 and "The paper covers 16 squares" in player.text("#note")


def test_a_resting_thumb_does_not_stop_a_drag(start):
    player = start(**PHONE)
    session = player.page.context.new_cdp_session(player.page)

    def fingers(kind, *places):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(places)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    for folds, (x, y) in enumerate(((4, 630), player.on_screen((0.3, 7.7)), player.on_screen((5.8, 5.8))), 1):
        thumb = (x + 9, y)  # it has slipped a little
        fingers("Start", (x, y))
        fingers("Move", thumb)
        fingers("Start", thumb, player.on_screen((2, 2)))
        for point in ((3, 3), (4, 4)):
            fingers("Move", thumb, player.on_screen(point))
        fingers("End")
        assert player.folds == folds and "upper-left part over the rising diagonal through c5" in player.text("#live")
        player.keys("z")


def test_by_keyboard_the_next_fold_is_always_previewed(start):
    player = start()
    player.fold_by_keys("left d")
    player.wait()
    assert player.focused.startswith("Fold left") and player.sees("#board .landing")
    player.keys("z")
    assert player.path("landing")
    player.keys("Shift+Tab")
    assert not player.path("landing")


def test_the_last_ten_seconds_are_announced_once(start):
    player = start()
    player.wait(48_000)
    assert "seconds" not in player.text("#live")
    player.wait(1500)
    assert player.text("#live") == "10 seconds left."
    player.keys("2")
    player.wait(3000)
    assert player.text("#live").startswith("The crease is on")


def test_an_overhang_is_shown_in_full_and_refused(visit):
    batch = foldkit.generate(folds=2, mat=4, seed=1)
    player = visit(html_of(batch), "#1", viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    player.press("#resume", "#back")
    player.page.hover(LEFT)
    assert player.path("flap") and player.path("landing") and not player.path("overhang")
    player.press(RIGHT)
    assert "would leave the mat" in player.text(RIGHT) and player.folds == 0
    overhang, grid = (player.page.locator(f"#board .{name}").bounding_box() for name in ("overhang", "grid"))
    assert overhang["x"] >= 0 and overhang["width"] == pytest.approx(grid["width"] / 2, rel=0.1)
    player.drag((4, 4), (2, 2), (0, 0), (1, 1), drop=False)
    player.page.mouse.move(*player.on_screen((0, 2)))
    player.page.mouse.move(*player.on_screen((-1, -1)))
    assert player.path("overhang")
    player.page.mouse.up()
    assert player.folds == 0 and player.text("#note") == "Folding the lower-right part would leave the mat."


def test_the_keys_work_on_russian_and_french_keyboards(start):
    player = start()
    session = player.page.context.new_cdp_session(player.page)

    def strike(key, code):
        for kind in ("keyDown", "keyUp"):
            session.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    for number, (key, name) in enumerate(zip("&é\"'", ("Vertical", "Horizontal", "Falling", "Rising"), strict=True), 1):
        strike(key, f"Digit{number}")
        assert player.text("#crease").startswith(name)
    for key, code, undoes in (("я", "KeyZ", True), ("z", "KeyW", True), ("w", "KeyZ", False)):
        player.press(LEFT)
        strike(key, code)
        assert player.text("#live").startswith("Took back") == undoes
    strike("з", "KeyP")
    assert player.text("#cover-heading") == "Paused"


def test_undo_brings_back_the_crease_and_the_outline_lies_over_it(start):
    player = start()
    player.fold_by_keys("upper-left c4")
    player.keys("1", "z")
    assert player.text("#crease") == "Rising diagonal through c4"
    order = player.page.eval_on_selector_all("#board .view > *", "all => all.map(each => each.classList[0])")
    assert order.index("outline-edge") > order.index("crease")


def test_pausing_help_and_a_hidden_tab_stop_the_clock_and_cover_the_mat(start):
    player = start()
    hide = """Object.defineProperty(document, "hidden", { value: true });
              document.dispatchEvent(new Event("visibilitychange"))"""
    for seconds, pause in enumerate(
        (lambda: player.keys("p"), lambda: player.keys("?"), lambda: player.page.evaluate(hide)), 1
    ):
        player.wait(1000)
        pause()
        player.wait(600_000)
        assert not player.sees("#board")
        if seconds == 2:
            assert "time limit" in player.text("#help") and "Folds that you undo still count" in player.text("#help")
            player.press("#help-close")
        player.press("#resume")
        assert player.sees("#board") and player.text("#clock") == f"0:0{seconds} of 1:00"


def test_a_first_visit_offers_three_guided_puzzles(visit, twenty):
    player = visit(html_of(twenty), "#7")
    player.press("#cover-learn")
    player.drag((3, 1), (3, 5))
    assert "Press Undo" in player.text("#note")
    player.press("#undo")
    for name, folds in (("Half", 1), ("Sail", 1), ("House", 2)):
        assert player.text("#name") == name and not player.sees("#hint")
        for _ in range(folds):  # just follow the arrow
            start, _, stop = (
                tuple(map(float, at.split(","))) for at in player.path("arrow")[1:].replace("Q", " ").split()
            )
            player.drag(start, stop)
        assert player.text("#outcome") == "Matched"
        player.press("#next")
    assert player.text("#cover-place") == "SHAPE 7 OF 20" and not player.sees("#cover-learn")


def test_a_tap_that_slips_on_the_largest_sheet_places_the_crease_and_makes_no_fold(visit):
    narrow = PHONE | {"viewport": {"width": 330, "height": 560}}
    player = visit(html_of(foldkit.generate(folds=3, count=1, sheet=8, seed=1)), "#1", **narrow)
    player.press("#resume")
    x, y = player.on_screen((2, 2))
    for slip in (9, 12, 16):
        player.touch((x, y), (x + slip, y + slip))
        assert (player.folds, player.text("#crease")) == (0, "Vertical line d")
    player.touch((x, y), (x + 40, y + 40), (x + 12, y + 12))  # The finger has gone back, but not quite all the way.
    assert player.folds == 0
    player.touch((x, y), player.on_screen((3, 3)))
    assert player.folds == 1


def test_the_tap_after_a_quick_flick_is_not_lost(start):
    player = start(**PHONE)
    session = player.page.context.new_cdp_session(player.page)
    places = [player.on_screen((2 + step, 4)) for step in range(5)]
    touches = [("touchStart", places[:1]), *(("touchMove", [place]) for place in places[1:]), ("touchEnd", [])]
    began = time.time()
    for frame, (kind, fingers) in enumerate(touches):
        points = [{"x": x, "y": y} for x, y in fingers]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": began + frame / 60})
    player.wait()
    assert player.folds == 1
    player.page.touchscreen.tap(*player.middle_of("#undo"))
    player.until("live.textContent.startsWith('Took back one fold.')")


def test_turning_the_phone_calls_off_a_drag(start):
    player = start(viewport={"width": 390, "height": 660})
    player.drag((2, 2), (4, 4), drop=False)
    assert player.path("landing")
    player.page.set_viewport_size({"width": 660, "height": 390})
    player.page.mouse.move(*player.on_screen((4, 4)))
    player.page.mouse.up()
    assert player.folds == 0 and not player.path("landing")


def test_enter_makes_the_fold_that_is_previewed(start):
    player = start()
    player.page.hover(RIGHT)
    right = player.path("landing")
    player.keys("Tab", "Tab", "Tab", "Tab", "Tab", "Tab")
    assert player.focused.startswith("Fold left") and player.path("landing") != right
    x, y = player.middle_of(RIGHT)
    player.page.mouse.move(x + 3, y)
    assert player.path("landing") == right
    player.keys("Enter")
    assert player.text("#live").startswith("Folded the right part")


@pytest.mark.parametrize("row", ["#sides", "#tools"])
def test_a_slow_second_tap_buys_no_hint_and_makes_no_fold(start, row):
    player = start(**PHONE)
    x = player.middle_of("#hint")[0] - 12
    _, y = player.middle_of(row)
    place = (x, y + 15 if row == "#sides" else y - 15)
    under_finger = "([x, y]) => document.elementFromPoint(x, y).closest('button').innerText.trim()"
    player.press("#skip")
    for label, gap in (("Next shape", 800), ("Fold left part" if row == "#sides" else "Hint", 700)):
        player.wait(gap)
        assert player.page.evaluate(under_finger, place) == label
        player.page.touchscreen.tap(*place)
    assert (player.text("#shape"), player.folds, player.text("#hint")) == ("2 of 2", 0, "Hint")
    double_tap(player, "#hint", gap=700)
    assert player.records("try")[-1]["events"] == ["hint"]


def test_a_look_at_a_fold_that_is_refused_says_why(visit):
    player = visit(html_of(foldkit.generate(folds=2, mat=4, seed=1)), "#1", **PHONE)
    player.press("#resume", "#back")
    player.touch(player.middle_of(RIGHT), hold=600)
    assert player.text("#note") == "Folding the right part would leave the mat."


def test_the_page_answers_while_a_hint_is_searched_for(visit):
    player = visit(html_of(foldkit.generate(folds=4, count=1, sheet=8, seed=1)), "#1")
    player.press("#resume", "#hint")
    player.drag((2, 2), (3, 3))
    ask_and_undo = """() => {
      hint.click();
      const meanwhile = note.textContent;
      undo.click();
      return [meanwhile, hint.hasAttribute("aria-busy")];
    }"""
    assert player.page.evaluate(ask_and_undo) == ["Looking for a way on…", False]
    assert player.records("try")[0]["events"] == ["hint", "upper-left c4", "undo"]
    player.drag((2, 2), (3, 3))
    assert player.hint().startswith("Hint: ")
