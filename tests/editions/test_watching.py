"""`build --watch`."""

import os
import signal
import subprocess
import threading
from pathlib import Path

import pytest

import foldkit
from tests.editions.editions import edition
from tests.helpers import EXAMPLE_ID, FOLDKIT, posix_only, read, refusal, write

BATCH = [{"make": "batch", "output": "set.json"}]


def test_each_save_is_built_and_an_error_does_not_end_the_watch():
    builds = foldkit.watch(edition(chapters=[{"source": "sets/mine.json"}], outputs=BATCH))
    assert "no such file" in str(next(builds))
    write("sets/mine.json", {"puzzles": [EXAMPLE_ID]})
    assert next(builds).made == ("set.json",)

    write("e.yaml", "chapters: [")
    assert isinstance(next(builds), foldkit.FileError)
    edition("saved.tmp", title="New", chapters=[{"source": "sets/mine.json", "title": "New"}], outputs=BATCH)
    threading.Timer(0.1, os.replace, ["saved.tmp", "e.yaml"]).start()  # as many editors save
    assert next(builds).made == ("set.json",) and read("set.json")["title"] == "New"


def test_watch_goes_with_no_other_option_and_needs_a_file():
    assert "--check does not go with --watch" in refusal("build e.yaml --watch --check")
    assert "no such file" in refusal("build e.yaml --watch")


@posix_only
@pytest.mark.slow
def test_the_command_shows_an_error_goes_on_and_ends_at_ctrl_c():
    write("house.yaml", "colours: {accent: nonsense}")
    edition(theme="house.yaml", chapters=[{"count": 1}], outputs=[{"make": "export", "format": "svg", "output": "art"}])
    with subprocess.Popen([*FOLDKIT, "build", "e.yaml", "--watch"], stderr=subprocess.PIPE, text=True) as process:
        try:
            assert "Error: e.yaml:" in process.stderr.readline() and "Watching" in process.stderr.readline()
            write("house.yaml", "colours: {accent: maroon}")
            assert "Made art" in "".join(process.stderr.readline() for _ in range(3))
            process.send_signal(signal.SIGINT)
            assert process.wait(10) == 130
        finally:
            process.kill()
    assert "#800000" in next(Path("art").iterdir()).read_text()
