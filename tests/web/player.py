"""Plays the page as a person does: by keys, by buttons and by hand."""

import json
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import foldkit
from foldkit.api.web_page import make_page
from foldkit.options.puzzles import DealOptions
from foldkit.options.shared import StyleOptions
from foldkit.shape.geometry.mat import NORMALS, PARTS, get_mat
from foldkit.shape.geometry.notation import parse_move
from foldkit.shape.geometry.polygons import loops
from tests.helpers import ROOT, SAMPLES, run_json, write

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
THREE = SAMPLES / "batch.json"  # an easy puzzle, and two of a custom level
A_MOMENT = 800  # milliseconds: longer than any animation or double tap
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
HISTORY = "foldkit.history.2."
A_DAY = 86_400_000
PERFECT, NEW = "solved in the fewest folds", "not played"
ON_SCREEN = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.getElementById("board").getScreenCTM());
  return [point.x, point.y];
}"""


def missing(what):
    stop = pytest.fail if os.environ.get("FOLDKIT_REQUIRE_BROWSER") else pytest.skip
    stop(f"the web page's tests need {what}")


def html_of(*sources, **options):
    with TemporaryDirectory() as folder:
        (path,) = foldkit.export(list(sources) or None, Path(folder, "page.html"), format="html", **options).files
        return Path(path).read_text(encoding="utf-8")


def column_of(batch, dates, **style):
    """A daily page that has its puzzles on just these dates."""
    return make_page([batch], DealOptions(), title="", dates=dates, limit=1, style=StyleOptions(**style).style).html


def storing(stored):
    """A script that leaves these keys in a browser's storage, once."""
    return (
        f"if (location.protocol != 'about:' && !localStorage.length) Object.assign(localStorage, {json.dumps(stored)})"
    )


def data_of(html):
    return json.loads(html.partition('<script id="data" type="application/json">')[2].partition("</script>")[0])


def drags(puzzle):
    """For each fold of the puzzle's route, the corner of the flap that is furthest out, and where that lands."""
    mat = puzzle.mat
    for fold, paper in puzzle.steps:
        (a, b), flap = NORMALS[fold.direction], paper & mat.masks[fold].flap
        touched = sorted((x / 2, y / 2) for loop in loops(mat, flap) for x, y in loop)
        x, y = max(touched, key=lambda point: abs(a * point[0] + b * point[1] - fold.line))
        step = 2 * (a * x + b * y - fold.line) / (a * a + b * b)
        yield (x, y), (x - a * step, y - b * step)


class Player:
    def __init__(self, page, faults):
        self.page, self.faults = page, faults
        self.site = Path.cwd().as_uri() + "/"
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: faults.append(error))  # older Playwrights take no built-in method
        page.on("console", lambda message: faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(self.site) or faults.append(request.url))

    def open(self, place="", name="page.html"):
        """Loads the page afresh."""
        address = self.site + name + place
        if self.page.url.partition("#")[0] == address.partition("#")[0]:
            self.page.evaluate("address => history.pushState(null, '', address)", address)
            self.page.reload()
        else:
            self.page.goto(address)
        return self

    def open_edition(self, html, place="", name="page.html"):
        """The author publishes, and the player comes to look."""
        write(name, html)
        return self.open(place, name)

    def host(self, server):
        """From now on, the pages come from a web site."""
        self.site = server
        return self

    def new_tab(self, place=""):
        return Player(self.page.context.new_page(), self.faults).open(place)

    # Looking

    def text(self, selector):
        """What can be seen of it."""
        return self.page.eval_on_selector(selector, "found => found.checkVisibility() ? found.innerText : ''")

    def sees(self, selector):
        return self.page.is_visible(selector)

    def path(self, name):
        return self.page.get_attribute(f"#board .{name}", "d")

    @property
    def folds(self):
        return int(self.text("#folds").split()[0])

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.innerText")

    @property
    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def records(self, kind):
        """The history's records of one kind, from the earliest to the latest."""
        stored = [json.loads(text) for key, text in self.storage.items() if key.startswith(HISTORY)]
        return sorted((record for record in stored if record["kind"] == kind), key=lambda record: record["at"])

    def dealt(self):
        """The puzzles of the round that the page's first level dealt last."""
        stock = data_of(self.page.content())["menus"][0]["puzzles"]
        return foldkit.load([stock[place]["stored"]["id"] for place in self.records("round")[-1]["places"]])

    def until(self, expression):
        """Playwright's own waiting needs eval, which the page forbids."""
        deadline = time.monotonic() + 30
        while not self.page.evaluate(expression):
            assert time.monotonic() < deadline, expression
            time.sleep(0.02)

    def tiles(self):
        return self.page.eval_on_selector_all(".tile", "tiles => tiles.map(tile => tile.ariaLabel)")

    def states(self):
        """What each tile says has become of its puzzle."""
        return [label.rpartition(", ")[2] for label in self.tiles()]

    def tally(self, name="page.html"):
        """A daily page's streak, longest streak, days played and share in the fewest folds."""
        return self.open("#days", name).page.locator(".tally b").all_inner_texts()

    def middle_of(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def on_screen(self, point):
        return self.page.evaluate(ON_SCREEN, list(point))

    def audit(self, contrast_only=False):
        """axe-core finds nothing on the screen as it stands, in light and in dark."""
        if not AXE.exists():
            missing("axe-core: npm ci")
        self.page.clock.resume()  # axe-core needs timers
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8") + ";null")
        contrast = {"runOnly": ["color-contrast", "link-in-text-block"]}
        for scheme, rules in (("light", contrast if contrast_only else {}), ("dark", contrast)):
            self.page.emulate_media(color_scheme=scheme)
            found = self.page.evaluate(
                """rules => axe.run({ ...rules, resultTypes: ["violations"] }).then(({ violations, passes }) => ({
                  violations: violations.map(({ id, nodes }) => [id, nodes.map(node => node.html)]),
                  passes: passes.map(({ id }) => id) }))""",
                rules,
            )
            assert found["violations"] == [] and "color-contrast" in found["passes"]

    # Acting

    def wait(self, milliseconds=A_MOMENT):
        self.page.clock.fast_forward(milliseconds)

    def resize(self, width, height):
        """The page fits itself to the window before the next frame is painted, which may be after the call returns."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.until(f"innerWidth === {width} && innerHeight === {height}")
        self.page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})  # This waits for a frame.

    def press(self, *selectors):
        """Clicks each in turn, unhurried."""
        for selector in selectors:
            self.wait()
            self.page.locator(selector).first.click(force=True)

    def hint(self):
        """Asks for a hint when the last one has been read, and gives its text once the search is over."""
        self.wait()
        self.press("#hint")
        self.until("!hint.hasAttribute('aria-busy')")
        return self.text("#note")

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def fold_by_keys(self, move, mat=None):
        fold = parse_move(mat or get_mat(), move)
        back, forth = ("ArrowUp", "ArrowDown") if fold.direction == 1 else ("ArrowLeft", "ArrowRight")
        self.keys(str(fold.direction + 1))
        for key in (back, forth):
            while "no paper beyond" not in self.text("#live") or key == forth:
                if self.text("#crease").endswith(" " + move.split()[1]):
                    break
                self.keys(key)
                assert key == back or "no paper beyond" not in self.text("#live")
        if self.focused.startswith("Fold"):
            self.keys("Shift+Tab")
        for _ in range(8):
            if not self.focused.startswith(f"Fold {PARTS[fold.part]} part"):
                self.keys("Tab")
        self.keys("Enter")

    def aim(self, fold, mat):
        """Places the crease by its direction's button and a tap on the mat. Gives the fold's button."""
        self.page.touchscreen.tap(*self.middle_of(f"#directions button >> nth={fold.direction}"))
        crossings, (a, b) = mat.crossings(fold), NORMALS[fold.direction]
        x, y = crossings[len(crossings) // 2]
        self.page.touchscreen.tap(*self.on_screen((x + 0.15 * a, y + 0.15 * b)))
        return f"#sides button >> nth={fold.part % 2}"

    def drag(self, start, *stops, drop=True):
        self.page.mouse.move(*self.on_screen(start))
        self.page.mouse.down()
        for stop in stops:
            self.page.mouse.move(*self.on_screen(stop))
        if drop:
            self.page.mouse.up()

    def touch(self, *pixels, hold=0):
        """Puts a finger down at the first place, moves it through the others and lifts it."""
        session = self.page.context.new_cdp_session(self.page)
        for index, (x, y) in enumerate(pixels):
            kind = "touchMove" if index else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        self.wait(hold)
        landing = self.path("landing")
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return landing

    def solve(self, puzzle):
        for start, stop in drags(puzzle):
            self.drag(start, stop)
        assert self.page.evaluate("game.dataset.state") == "ended"

    def play(self, *puzzles):
        """Solves each, going on by the main button."""
        for puzzle in puzzles:
            self.solve(puzzle)
            self.press("#next")

    def play_days(self, puzzles):
        """Solves a puzzle a day, and ends on the day after the last."""
        for puzzle in puzzles:
            self.press("#resume")
            self.solve(puzzle)
            self.wait(A_DAY)

    def download(self, selector, name):
        with self.page.expect_download() as download:
            self.press(selector)
        download.value.save_as(name)
        return name

    def load(self, path):
        """Loads a progress file, and gives what the page says of it."""
        self.page.evaluate("loaded.textContent = ''")
        with self.page.expect_file_chooser() as chooser:
            self.press("#load")
        chooser.value.set_files(path)
        self.until("loaded.textContent")
        return self.text("#loaded")

    def result(self):
        """Saves the result, and gives what `foldkit score` makes of it. That must be the page's own score."""
        self.download("#download", "result.json")
        (round,) = run_json("score result.json --json")["rounds"]
        assert self.text("#score") == f"{round['score']:.2f}"
        return round
