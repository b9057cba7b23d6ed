"""The history and all that is worked out from it. Node runs the tests in history/, with no browser."""

import os
import shutil
import subprocess
from datetime import date, timedelta
from pathlib import Path

import pytest

import foldkit
from foldkit.web.bundle import bundle
from tests.helpers import write
from tests.web.player import column_of, data_of, html_of, missing

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pages(twenty, stocked):
    days = twenty.puzzles
    fridays = [date(2027, 1, 1) + timedelta(weeks=week) for week in range(8)]
    pages = {
        "pair": html_of(twenty.holding(twenty.puzzles[:2])),
        "six": html_of(foldkit.generate("standard", 6, seed=2)),
        "level": stocked(level="easy"),
        "other-stock": html_of(level="easy", seed=2),
        "daily": html_of(twenty, daily=date(2027, 1, 1)),
        "renamed": html_of(twenty.holding(days[11:]), daily=date(2027, 1, 12), title="Renamed"),
        "titled": html_of(twenty, daily=date(2027, 1, 1), title="Daily"),
        "shuffled": html_of(twenty.holding([*days[1:11], days[0], days[11]]), daily=date(2027, 1, 1)),
        "twenty": html_of(twenty),
        "february": html_of(twenty, daily=date(2027, 2, 1)),
        "fridays": column_of(twenty.holding(twenty.puzzles[:5]), fridays[:5]),
        "later-fridays": column_of(twenty.holding(twenty.puzzles[5:8]), fridays[5:]),
    }
    return {name: data_of(html) for name, html in pages.items()}


@pytest.mark.parametrize("name", ["merging", "rules"])
def test_in_node(pages, name):
    node = shutil.which("node") or missing("node on PATH")
    script = bundle("progress/file.js", "progress/streaks.js")
    file = write("pages.json", {"script": script, "pages": pages})
    tests = Path(__file__).parent / "history" / f"{name}.test.js"
    environment = os.environ | {"FOLDKIT_PAGES": file, "TZ": "UTC"}
    ran = subprocess.run([node, "--test-reporter=tap", tests], env=environment, capture_output=True, text=True)
    assert ran.returncode == 0 and "\nok 1 " in ran.stdout, ran.stdout + ran.stderr
