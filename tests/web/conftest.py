import shutil
import threading
from datetime import datetime, timedelta
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import foldkit
from tests.web.player import Player, html_of, missing

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")  # the first is the quickest
# What Chromium need not do halves the tests' work: spare processes, its own toolbar's pages, and its services.
IDLE = (
    "RenderDocument,SpareRendererForSitePerProcess,PaintHolding,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "MediaRouter,Translate,OptimizationHints,HttpsUpgrades"
)
THRIFTY = [
    "--disable-gpu",
    "--in-process-gpu",
    "--disable-software-rasterizer",
    "--disable-site-isolation-trials",
    f"--disable-features={IDLE}",
]


@pytest.fixture(scope="package")
def chromium():
    """Playwright's Chromium, and how to launch the one that is installed."""
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("Playwright: pip install -e '.[browser]'")
    program = next(filter(None, map(shutil.which, PROGRAMS)), None) or missing("chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium, {"executable_path": program, "args": THRIFTY}


@pytest.fixture(scope="package")
def browser(chromium):
    kind, options = chromium
    browser = kind.launch(**options)
    yield browser
    browser.close()


@pytest.fixture
def faults():
    """A page may fetch nothing, throw nothing and log nothing."""
    found = []
    yield found
    assert not found


@pytest.fixture
def visit(browser, faults):
    """Opens a page in a browser with no history, whose clock only the test moves."""
    contexts = []

    def open_page(html, place="", *, at="2027-01-12 09:00", zone="UTC", before=None, **device):
        Path("page.html").write_text(html, encoding="utf-8")
        context = browser.new_context(timezone_id=zone, **device)
        contexts.append(context)
        now = datetime.fromisoformat(at).replace(tzinfo=ZoneInfo(zone))
        context.clock.install(time=now - timedelta(hours=1))
        context.clock.pause_at(now)
        if before:
            context.add_init_script(before)
        return Player(context.new_page(), faults).open(place)

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def server():
    """The address of a web site that has the test's folder."""

    class Quiet(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=Path.cwd())) as serving:
        threading.Thread(target=serving.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{serving.server_port}/"
        serving.shutdown()


@pytest.fixture(scope="package")
def twenty():
    """A set of 20 easy puzzles."""
    return foldkit.generate("easy", 20, seed=1)


@pytest.fixture(scope="package")
def stocked():
    """Makes pages that deal their own rounds, each once."""
    return cache(lambda **options: html_of(seed=1, **options))
