"""The full-screen game in a pseudo-terminal, as an emulator shows it."""

import os
import re
import shlex
import shutil
import signal
from pathlib import Path

import pytest

from tests.helpers import EXAMPLE, EXAMPLE_ID, FOLDKIT, posix_only, read, run, run_json, write
from tests.terminal.emulator import CTRL_C, CTRL_D, CTRL_P, CTRL_Z, DOWN, ENTER, ESC, LEFT, RIGHT, TAB, Terminal

pytestmark = [posix_only, pytest.mark.slow]  # Each of these starts foldkit as a process.
WELCOME = "Press Enter to start."
PAPER, FLAP, LANDING, OUTLINE, CREASE, MATCHED = "005fd7", "005f87", "5fafff", "ffd700", "ff5f87", "00af5f"


def dot(game, crossing, right=0, down=0):
    """The colour so many dots from a crossing, found by the labels on the screen."""
    lines = game.screen.display
    column = next(line for line in lines if re.match(r" +a +b +c ", line)).index(crossing[0])
    row = next(number for number, line in enumerate(lines) if re.match(rf" *{crossing[1:]} [^|]", line))
    cell = game.screen.buffer[row + down // 2][column + right]
    return cell.fg if cell.data == "▀" and down % 2 == 0 else cell.bg


def is_restored(game):
    def last(on, off):
        return game.raw.rfind(f"\x1b[?{off}") > game.raw.rfind(f"\x1b[?{on}")

    modes = last("1049h", "1049l") and last("2004h", "2004l") and last("25l", "25h") and last("7l", "7h")
    return modes and game.settings == game.settings_at_first and "Traceback" not in game.raw


def test_a_round_by_keys():
    write("set.json", {"title": "Odd <b>one</b>", "puzzles": [{"id": EXAMPLE_ID, "name": "Arrow 矢"}]})
    with Terminal("play set.json --result result.json") as game:
        assert "Odd <b>one</b>" in game.wait(WELCOME)
        assert "Arrow 矢" in game.send(ENTER, "left d leaves 12")
        assert [dot(game, square, 2, 1) for square in ("c3", "d6", "f4")] == [FLAP, LANDING, PAPER]
        assert (dot(game, "d1", down=1), dot(game, "g4", down=1)) == (CREASE, OUTLINE)
        assert len({dot(game, "f5"), dot(game, "f5", right=1)}) == 2  # the paper hides no crossing
        game.send("4" + LEFT * 5 + TAB, "lower-right c4 leaves the mat")
        game.send(ENTER, "would land off")
        game.send("1" + RIGHT + TAB + ENTER, "1 made")
        game.send(CTRL_Z, "right f leaves 12")
        game.send("3" + DOWN + ENTER, "2 made")
        game.send("4" + LEFT, "upper-left d5 leaves 8")
        game.send(ENTER, lambda: "Matched!" in game.text and dot(game, "f4", 2, 1) == MATCHED)
        assert re.search(r"3 folds, fewest 2 +15\.33", game.text)
        assert "Round score: 88.64" in game.press(ENTER, until=None)
        assert game.status == 0 and is_restored(game)
    assert read("result.json")["attempts"][0]["moves"] == ["right f", "undo", "lower-left c4", "upper-left d5"]


def test_a_round_by_typing(easy):
    with Terminal("play easy.json") as game:
        game.wait(WELCOME)
        game.send("hnit" + ENTER, "mean 'hint'?")
        assert WELCOME not in game.text and "Try the keys" in game.text
        game.send(ESC + ENTER, "Shape 1 of 3")
        game.send("c4-f7", "lower-left c4 leaves")
        game.send(TAB, "> upper-right c4")
        game.send("\x15upp" + TAB, "> upper-\n")
        game.send(TAB + TAB, "> upper-right c4")
        game.send("\x15fo" + TAB + ENTER, "36 legal folds.")
        game.send(CTRL_P, "> folds")
        game.send(f"\x15{easy[0]}{ENTER}{easy[1]}{ENTER}", "Matched in the fewest folds!")
        assert "Shape 1 of 3" in game.text
        game.send("\x1b[200~" + "\n\n".join(easy[2:]) + "\n\x1b[201~", "Round score: 96.00")
        assert "your best easy round" in game.press(ENTER, until=None)


def test_the_countdown_waits_for_the_player_and_ends_the_shape():
    level = {"name": "blitz", "shapes": 1, "folds": 2, "min_area": 1, "time_limit": 3, "pace_time": 1, "adjustment": 1}
    write("blitz.json", {"levels": [level], "puzzles": [{"outline": EXAMPLE, "min_folds": 2, "level": "blitz"}]})
    with Terminal("play blitz.json --result result.json") as game:
        assert "with 0:03 for the first" in game.wait(WELCOME)
        seen = set()

        def time_is_up():
            seen.update(re.findall(r"0:0(\d) ■", game.text))
            return "Time is up." in game.text

        game.send(ENTER + "left", time_is_up)
        assert len(seen) > 1 and "> left" not in game.text
        assert read("result.json")["attempts"][0]["seconds"] == 3
        game.send(RIGHT, "→ 1. ")
        game.send(ENTER, "→ 2. ")
        game.send(RIGHT, "→ Matched")
        game.send(LEFT, "→ 2. ")
        game.send(ESC, "Time is up.")


def test_it_follows_a_resize():
    with Terminal("play --sheet 8 --folds 2 --seed 3 --clock manual") as game:
        game.wait(WELCOME)
        assert "a   b   c" in game.send(ENTER, "Shape 1 of")
        game.resize(60, 16)
        game.wait("This needs 64 columns and 20 rows")
        game.resize(130, 46)
        assert "\n" in game.wait("a     b     c") and re.search(r"^ +13 ", game.text, re.MULTILINE)


@pytest.mark.parametrize(("ending", "status"), [(CTRL_C, 130), (CTRL_D, 0), (signal.SIGQUIT, 131)])
def test_however_it_ends_the_terminal_is_restored_and_the_result_saved(easy, ending, status):
    with Terminal("play easy.json --result result.json") as game:
        game.wait(WELCOME)
        game.send(ENTER.join(easy[:3]) + ENTER, lambda: "Shape 2" in game.text and "1 made" in game.text)
        shown = game.press(ending, until=None)
        assert "Round score: 32.00" in shown and "foldkit play --resume result.json" in shown
        assert game.status == status and is_restored(game)
    assert [attempt["moves"] for attempt in read("result.json")["attempts"]] == [easy[:2], easy[2:3], []]


def test_a_kill_and_a_closed_window_lose_little_and_the_round_is_resumed(easy):
    with Terminal("play easy.json --result result.json") as game:
        game.wait(WELCOME)
        game.send(ENTER.join(easy[:2]) + ENTER, "Matched")
    with Terminal("play easy.json --resume result.json --no-record") as game:
        assert "On from shape 2 of 3" in game.wait(WELCOME)
        game.send(easy[2] + ENTER, "1 made")
        game.hang_up()
        assert game.status in (2, 129)
    with Terminal("play --resume result.json") as game:
        game.wait(WELCOME)
        game.send(ENTER.join(easy[3:]) + ENTER, "Round score: 96.00")
    assert run_json("score result.json --json")["rounds"][0]["score"] == 96


@pytest.mark.parametrize("setting", [{"NO_COLOR": "1"}, {"LC_ALL": "C"}])
def test_without_colour_and_in_ascii(setting):
    with Terminal(f"play {EXAMPLE_ID} --strict", **setting) as game:
        game.wait(WELCOME)
        assert " 3 +   +   +...|ooo+::######   +   +" in game.send(ENTER, "left d leaves 12")
        coloured = re.search(r"\x1b\[[0-9;]*(?<![0-9])[349][0-8][;m]", game.raw)
        assert not coloured if "NO_COLOR" in setting else game.raw.isascii()
        assert "no paper on the left side" in game.type("left a", until=None)
        assert game.status == 1 and is_restored(game)


def test_leaving_at_the_welcome_records_nothing_and_spares_an_earlier_result(easy):
    run("play easy.json --result result.json", stdin=easy[:2])
    with Terminal("play --result result.json") as game:
        game.wait(WELCOME)
        assert "Round score" not in game.type("quit", until=None) and game.status == 0
    assert read("result.json")["finished"] == 1 and not list(Path("home").glob("records/*"))


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
@pytest.mark.parametrize("stop", ["SIGTSTP", "SIGSTOP"])
def test_after_a_stop_and_fg_the_screen_is_back_and_keys_work(stop):
    with Terminal("--norc -i", program=["bash"], PS1="shell$ ", HISTFILE="") as shell:
        shell.until("shell$ ")
        shell.send(f"{shlex.join(FOLDKIT)} play {EXAMPLE_ID} --result result.json{ENTER}", WELCOME)
        shell.send(ENTER, "left d leaves 12")
        os.killpg(os.tcgetpgrp(shell.near), getattr(signal, stop))
        shell.until("shell$ ")
        if stop == "SIGTSTP":  # the other cannot be caught
            assert shell.raw.rfind("\x1b[?1049l") > shell.raw.rfind("\x1b[?1049h") and "leaves" not in shell.text
        shell.send(
            f"clear; fg{ENTER}",
            lambda: "fg" not in shell.text and "Fold the Shape" in shell.text and "? help" in shell.text,
        )
        if stop == "SIGTSTP":
            assert "The clock is stopped" in shell.text
            shell.send(ENTER, "left d leaves 12")
        shell.send(RIGHT, "left e leaves 8")
        shell.send(ENTER, "1 made")
        assert "Round score" in shell.press(CTRL_D, until="shell$ ")
    assert read("result.json")["attempts"][0]["moves"] == ["left e"]
