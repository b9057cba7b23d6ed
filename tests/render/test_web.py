"""The exported page, in a real browser."""

import os
import random
import shutil
from pathlib import Path

import pytest

from foldkit.shape.geometry.mat import NORMALS, PARTS, get_mat
from foldkit.shape.geometry.notation import move_name, parse_move
from tests.helpers import SAMPLES, read, run, run_json

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
pytestmark = pytest.mark.slow
MAT = get_mat()


@pytest.fixture(scope="module")
def browser():
    missing = pytest.fail if os.environ.get("FOLDKIT_REQUIRE_BROWSER") else pytest.skip
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("the web page's tests need Playwright: pip install -e '.[browser]'")
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        missing("the web page's tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture
def visit(browser):
    """Exports a page and opens it, with a clock that only the test moves. It may fetch nothing and throw nothing."""
    contexts, faults = [], []

    def open_page(options, *more, **device):
        run(f"export --format html -o page.html {options}", *more)
        contexts.append(browser.new_context(**device))
        page, address = contexts[-1].new_page(), Path("page.html").resolve().as_uri()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: faults.append(error))  # older Playwrights take no built-in method
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.url == address or faults.append(request.url))
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def focused(page):
    return page.evaluate("document.activeElement.innerText")


def fold_by_keys(page, move):
    fold = parse_move(MAT, move)
    page.keyboard.press(str(fold.direction + 1))
    back, forth = ("ArrowUp", "ArrowDown") if fold.direction == 1 else ("ArrowLeft", "ArrowRight")
    for _ in range(16):
        page.keyboard.press(back)
    while not page.inner_text("#crease").endswith(" " + move.split()[1]):
        assert "no paper beyond" not in (page.keyboard.press(forth) or page.inner_text("#live"))
    for key in ["Shift+Tab"] * ("Fold" in focused(page)) + ["Tab"] * 8:
        if focused(page).startswith(f"Fold {PARTS[fold.part]} part"):
            break
        page.keyboard.press(key)
    page.keyboard.press("Enter")


def fold_by_touch(page, move):
    fold = parse_move(MAT, move)
    page.locator("#directions button").nth(fold.direction).tap()
    crossings = MAT.crossings(fold)
    x, y = crossings[len(crossings) // 2]
    a, b = NORMALS[fold.direction]
    mat = page.locator("#board .grid").bounding_box()
    cell = mat["width"] / MAT.size
    page.touchscreen.tap(mat["x"] + (x + 0.15 * a) * cell, mat["y"] + (y + 0.15 * b) * cell)
    page.locator("#sides button").nth(fold.part % 2).tap()


def downloaded(page):
    """What `foldkit score` makes of the page's result. It must be the page's own score."""
    with page.expect_download() as download:
        page.click("#download")
    download.value.save_as("result.json")
    (round,) = run_json("score result.json --json")["rounds"]
    assert page.inner_text("#score") == f"{round['score']:.2f}"
    return round


def small_controls(page):
    boxes = [button.bounding_box() for button in page.locator("button:visible").all()]
    assert boxes and page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return [box for box in boxes if min(box["width"], box["height"]) < 44]


def test_a_round_by_keyboard(visit):
    page = visit("", SAMPLES / "batch.json")
    first, second, _ = read(SAMPLES / "batch.json")["puzzles"]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.press("4")
    assert focused(page) == "Rising"
    fold_by_keys(page, "top 5")
    assert "The paper covers 8 squares; the outline covers 9.5." in page.inner_text("#live")
    page.keyboard.press("z")
    for puzzle, milliseconds in ((first, 31_337), (second, 77_700)):
        page.clock.fast_forward(milliseconds)
        for move in puzzle["solution"]:
            fold_by_keys(page, move)
        assert page.inner_text("#outcome").startswith("Matched") and focused(page) == "Next shape"
        page.keyboard.press("Enter")
    page.clock.fast_forward(121_000)
    assert page.inner_text("#outcome") == "Time is up: 0.00 points"
    page.keyboard.press("Enter")
    shapes = downloaded(page)["shapes"]
    told = [(shape["matched"], shape["folds"], shape["undos"], shape["seconds"]) for shape in shapes]
    assert told == [(True, 3, 1, 31.337), (True, 3, 0, 77.7), (False, 0, 0, 120)]


def test_a_round_by_touch_on_a_phone_and_its_best(visit):
    run("generate --level hard --seed 7 -o hard.json")
    page = visit("hard.json", **PHONE)
    assert not small_controls(page)
    page.tap("#menus button")
    for puzzle in read("hard.json")["puzzles"]:
        assert not small_controls(page)
        for move in puzzle["solution"]:
            fold_by_touch(page, move)
        assert not small_controls(page)
        page.tap("#next")
    assert not small_controls(page)
    assert downloaded(page)["score"] == 104 and page.inner_text("#best") == "That is your best yet."
    page.reload()
    assert "best 104.00" in page.inner_text("#menus")


@pytest.mark.parametrize(("sheet", "size"), [(4, 8), (5, 7), (3, 3)])
def test_the_page_folds_as_python_does(visit, sheet, size):
    page, mat, chance = (
        visit(f"--sheet {sheet} --mat {size} --folds 1 --seed 1"),
        get_mat(sheet, size),
        random.Random(1),
    )
    papers = [mat.flat]
    for _ in range(25):
        papers.append(chance.choice(mat.folds(chance.choice(papers)) or mat.folds(mat.flat))[1])
    cases = [(paper, fold) for paper in papers for fold in mat.fold_twins]
    answers = page.evaluate(
        """cases => cases.map(([paper, fold]) => {
          const { after, refusal } = Rules.fold(paper, fold);
          const offered = Rules.creases(paper, fold[0] >> 1).includes(fold[1]);
          return [refusal ? null : after, offered, Rules.moveName(paper, fold)];
        })""",
        [("".join(mat.rows(paper)), list(fold)) for paper, fold in cases],
    )
    for (paper, fold), (after, offered, name) in zip(cases, answers, strict=True):
        assert (after and int(after, 16), name) == (mat.fold(paper, fold), move_name(mat, paper, fold))
        assert offered == (paper & mat.masks[fold].flap not in (0, paper))
    assert {(bool(after), offered) for after, offered, _ in answers} >= {(True, True), (False, True), (False, False)}


def test_previews_and_folds_that_would_leave_the_mat(visit):
    page = visit("--mat 4 --folds 2 --seed 1")
    page.click("#menus button")
    page.click("#back")
    left, right = page.locator("#sides button").all()
    assert right.get_attribute("aria-disabled") == "true" and "would leave the mat" in right.inner_text()
    assert not page.get_attribute("#board .flap", "d")
    left.hover()
    assert page.get_attribute("#board .flap", "d") and page.get_attribute("#board .landing", "d")
    right.click(force=True)
    assert page.inner_text("#folds").startswith("0")


@pytest.mark.parametrize(
    "pause",
    [
        "document.getElementById('pause').click()",
        "Object.defineProperty(document, 'hidden', {value: true});"
        "document.dispatchEvent(new Event('visibilitychange'))",
    ],
)
def test_pausing_stops_the_clock_and_covers_the_mat(visit, pause):
    page = visit("--level easy --seed 1")
    page.click("#menus button")
    page.clock.fast_forward(5_000)
    page.evaluate(pause)
    page.clock.fast_forward(600_000)
    assert not page.is_visible("#board")
    page.click("#resume")
    assert page.is_visible("#board") and page.inner_text("#clock") == "0:05 of 1:00"


def test_with_no_source_each_load_deals_afresh_at_every_level(visit):
    page, dealt = visit("--seed 1"), set()
    for index, (level, shapes) in enumerate([("easy", 3), ("standard", 3), ("hard", 2)] * 2):
        page.reload()
        page.locator("#menus button").nth(index % 3).click()
        page.click("#skip")
        page.click("#stop")
        assert [shape["level"] for shape in downloaded(page)["shapes"]] == [level] * shapes
        dealt.add(str(read("result.json")["attempts"]))
    assert len(dealt) > 3


def test_a_title_stays_text(visit):
    title = "</script><b>{{script}} <!-- &amp;"
    run("pick -o titled.json --title", title, SAMPLES / "batch.json")
    page = visit("titled.json")
    assert page.title() == page.inner_text("h1") == title and not page.locator("h1 b").count()
    assert page.evaluate("DATA.menus[0].header.title") == title
