"""The line-by-line game and other commands on a terminal."""

import os
import shlex
import shutil
import signal
import sys
import time
from pathlib import Path

import pytest

from tests.helpers import EXAMPLE, EXAMPLE_ID, EXAMPLE_MOVES, FOLDKIT, posix_only, read, run_json, write
from tests.terminal.emulator import Terminal

pytestmark = [posix_only, pytest.mark.slow]  # Each of these starts foldkit as a process.


def fits(screen):
    """Whether all of an answer, after the echo of the typed line, is on view at once."""
    lines = screen.partition("\n")[2].lstrip("\n").split("\n")
    return len(lines) <= 24 and max(map(len, lines)) <= 80


def test_a_newcomer_finishes_a_round(easy):
    with Terminal("play --plain easy.json") as game:
        first = game.until("> ")
        assert fits("\n" + first) and "left e, top 5 or upper-left e5" in first and first.endswith("1:00 > ")
        assert fits(game.type("help"))
        lesson = game.type("")
        assert fits(lesson) and "Count the squares." in lesson and "Work backwards." in lesson
        for line in ("", "preview left e", "folds", *easy[:-1]):
            assert fits(game.type(line))
        last = game.type(easy[-1], until=None)
        assert "Round score: 96.00" in last and "your best easy round" in last
        assert game.status == 0 and "\x1b[36m" in game.raw
    assert [best["score"] for best in run_json("records --json")["bests"]] == [96]


@pytest.mark.parametrize(("ending", "status"), [("\x03", 130), ("\x04", 0), (signal.SIGTERM, 143)])
def test_the_result_is_saved_however_the_round_ends(easy, ending, status):
    with Terminal("play --plain easy.json --result result.json") as game:
        game.until("> ")
        for move in easy[:3]:
            game.type(move)
        assert "Round score: 32.00" in game.press(ending, until=None)
        assert game.status == status and "Traceback" not in game.raw
    assert [attempt["moves"] for attempt in read("result.json")["attempts"]] == [easy[:2], easy[2:3], []]


def test_pause_hides_the_mat_and_stops_the_clock():
    with Terminal(f"play --plain {EXAMPLE_ID} --clock manual") as game:
        game.until("> ")
        assert "#" not in game.type("pause") and "\x1b[?1049h\x1b[2J" in game.raw
        game.type("wait 500")
        assert "Refused: the game is paused" in game.type("left e")
        resumed = game.type("resume")
        assert "####" in resumed and "made 0. Time left 1:00" in resumed and "\x1b[?1049l" in game.raw
        game.type("pause")
        game.press("\x03", until=None)
        assert game.raw.count("\x1b[?1049l") == 2


def test_time_runs_out_without_a_key_and_the_solution_is_offered():
    level = {"name": "blitz", "shapes": 1, "folds": 2, "min_area": 1, "time_limit": 1, "pace_time": 1, "adjustment": 1}
    write("blitz.json", {"levels": [level], "puzzles": [{"outline": EXAMPLE, "min_folds": 2, "level": "blitz"}]})
    with Terminal("play --plain blitz.json") as game:
        assert "Time is up." in game.until("[y/N] ")
        assert "2. lower-left d5" in game.type("y")
        assert "Round score: 0.00" in game.type("", until=None)


def test_lines_can_be_edited_and_recalled():
    pytest.importorskip("readline")
    with Terminal(f"play --plain {EXAMPLE_ID} --result result.json", NO_COLOR="1") as game:
        game.until("> ")
        game.type("eft e\x01l")
        game.type("z")
        game.type("\x10\x10")
        game.type("quit", until=None)
        assert "\x1b[36m" not in game.raw
    assert read("result.json")["attempts"][0]["moves"] == ["left e", "undo", "left e"]


def test_messages_wrap_at_words():
    with Terminal(f"play --words {EXAMPLE_ID}", columns=40) as game:
        shown = game.until("> ") + game.type("lfet e")
        assert max(map(len, shown.split("\n"))) <= 40 and "\x1b[?1049h" not in game.raw
        assert "Name the part that moves, then the crease: left e, top 4 or upper-left c6." in shown.replace("\n", " ")


def test_no_record_leaves_no_trace():
    with Terminal(f"play --plain {EXAMPLE_ID} --no-record") as game:
        game.until("> ")
        game.type(EXAMPLE_MOVES[0])
        assert "Round score: 96.00" in game.type(EXAMPLE_MOVES[1], until=None)
    assert not Path("home").exists()


def test_the_simulator_prompts_and_helps():
    with Terminal("reveal play compass-rose") as game:
        first = game.until("0/6 > ")
        assert "TL onto BR" in first and first.count("\n") < 24 and max(map(len, first.split("\n"))) < 80
        assert "[x][x][x][ ][ ][ ]" in game.type("T2-B2; fold L2-R2; tl-br", until="3/6 > ")
        assert "Total: 4 of 4" in game.type("done", until=None)


def test_the_opened_sheet_stays_in_view():
    with Terminal("reveal play rose-window maypole") as game:
        game.until("0/6 > ")
        game.type("T2-B2; L2-R2; TL-BR; T1-R1; done", until="next card. ")
        assert "The opened sheet" in game.text and "Score: 0 of 12" in game.text
        assert "From a fresh sheet: fold T2-B2; fold L2-R2" in game.type("solution", until="next card. ")
        assert "Did you mean 'hint'?" in game.type("hnit", until="0/6 > ")


@pytest.mark.parametrize("command", ["kit -o -", "kit -o /dev/tty", f"book {EXAMPLE_ID} -o /dev/stdout"])
def test_a_pdf_is_never_dumped_on_a_terminal(command):
    with Terminal(command) as shell:
        assert "a PDF cannot be shown on a terminal" in shell.until(None)
        assert shell.status == 2 and "%PDF" not in shell.raw


def test_a_long_job_shows_progress_and_can_be_interrupted():
    with Terminal("census --sheet 6") as shell:
        assert "Listing the shapes of" in shell.until("%")
        shell.send("\x03")
        assert shell.until(None).endswith("Interrupted.\n")
        assert shell.status == 130


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
def test_after_a_stop_and_fg_the_prompt_is_back_and_lines_can_be_edited():
    pytest.importorskip("readline")
    with Terminal("--norc -i", program=["bash"], PS1="shell$ ", HISTFILE="") as shell:
        shell.until("shell$ ")
        shell.type(f"{shlex.join(FOLDKIT)} play --plain {EXAMPLE_ID} --untimed")
        shell.send("lef", "> lef")
        time.sleep(0.2)  # Python's input() misses a signal that comes while readline is still echoing a key.
        os.killpg(os.tcgetpgrp(shell.near), signal.SIGTSTP)
        shell.until("shell$ ")
        shell.type("fg")
        assert "Folded the left part" in shell.type("eft e\x01l")
        shell.type("quit", until="shell$ ")


def test_work_that_reports_nothing_still_shows_that_it_goes_on():
    script = "import foldkit.cli\ndef spin():\n while True: pass\nfoldkit.records = spin\nfoldkit.cli.main()"
    with Terminal("records", program=[sys.executable, "-c", script]) as shell:
        assert "Working, " in shell.until(" s")
        shell.send("\x03")
        assert shell.until(None).endswith("Interrupted.\n") and shell.status == 130
