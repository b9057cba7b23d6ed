"""Exit statuses and standard streams, with foldkit as a process of its own."""

import os
import re
import subprocess
import sys

import pytest

from foldkit import __version__
from tests.helpers import EXAMPLE, EXAMPLE_ID, FOLDKIT, SAMPLES, UNREACHABLE_ID, posix_only, run, spawn, write

pytestmark = pytest.mark.slow  # Each of these starts foldkit as a process.


@pytest.mark.parametrize(("command", "status"), [(f"solve {UNREACHABLE_ID}", 1), ("solve --frob", 2), ("", 2)])
def test_statuses(command, status):
    done = spawn(command)
    assert done.returncode == status and b"Traceback" not in done.stderr


@posix_only
@pytest.mark.parametrize(
    "command", ["generate", f"show {EXAMPLE_ID}", "kit --only squares -o -", "--help", "play --seed 1"]
)
def test_a_reader_that_has_gone_is_a_silent_141(command):
    reader, writer = os.pipe()
    os.close(reader)
    done = spawn(command, stdout=writer, stdin=subprocess.DEVNULL)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@posix_only
def test_head():
    run("generate --level standard --count 120 --seed 1 -o long.json")
    script = '"$@" solve long.json | head -n 1; exit "${PIPESTATUS[0]}"'
    done = subprocess.run(["bash", "-c", script, "-", *FOLDKIT], capture_output=True)
    assert (done.returncode, done.stderr) == (141, b"") and done.stdout.startswith(b"Puzzle 1:")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["generate", f"show {EXAMPLE_ID}"])
def test_a_full_stdout_is_a_2(command):
    with open("/dev/full", "wb") as full:
        done = spawn(command, stdout=full)
    assert done.returncode == 2 and b"No space left" in done.stderr and done.stderr.count(b"\n") == 1


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_console_that_is_not_utf8(encoding):
    write("deck.yaml", "cards:\n- {name: Вечер ✓, lines: T1-B1 T2-B2 L1-R1 TL-BR}")
    for command, status in (("reveal show --deck deck.yaml", 0), ("reveal show ✓", 2)):
        done = spawn(command, env={"PYTHONIOENCODING": encoding})
        shown = done.stdout + done.stderr
        assert done.returncode == status and (b"\\u2713" in shown or "✓".encode() in shown)
    deck = spawn("reveal generate --count 1 --asymmetric --title Вечер", env={"PYTHONIOENCODING": encoding})
    assert "Вечер".encode() in deck.stdout


@pytest.mark.parametrize("key", ["id", "level", "solution", "outline", "min_folds", "\x1b]0;key\x07"])
def test_control_characters_never_reach_the_terminal(key):
    poison = "\x1b[2J\x9b\u202e\r\x07"
    puzzle = {"outline": EXAMPLE, "min_folds": 2, key: [poison] * 8 if key in ("solution", "outline") else poison}
    write("batch.json", {"seed": poison, "puzzles": [puzzle]})
    done = run("verify batch.json", f"missing{poison}.json", status=2)
    shown = (done.stdout_bytes + done.stderr_bytes).decode().replace(os.linesep, "")
    assert shown.isprintable() and shown.count("batch.json") and "\\x1b" in shown


def test_suggestions_version_and_completion():
    assert "Did you mean 'solve'?" in run("slove", status=2).stderr
    assert run("--version").stdout == f"foldkit {__version__}\n"
    assert b"complete -o nosort" in spawn("", env={"_FOLDKIT_COMPLETE": "bash_source"}).stdout
    for words, choice in (("ver", "verify"), ("reveal so", "solve"), ("kit --paper ta", "tabloid")):
        asked = {"COMP_WORDS": f"foldkit {words}", "COMP_CWORD": str(len(words.split()))}
        assert spawn("", env={"_FOLDKIT_COMPLETE": "bash_complete"} | asked).stdout.split() == [
            f"plain,{choice}".encode()
        ]


@pytest.mark.parametrize(
    ("words", "unloaded"),
    [
        (["--help"], "yaml"),
        (["generate"], "reportlab"),
        (["verify", SAMPLES], "reportlab"),
        (["play"], "prompt_toolkit"),
    ],
)
def test_heavy_imports_wait_until_they_are_needed(words, unloaded):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *FOLDKIT[1:], *words], input="", capture_output=True, text=True
    )
    assert done.returncode == 0 and "click" in done.stderr and unloaded not in done.stderr


def test_out_of_memory_is_explained(monkeypatch):
    monkeypatch.setattr("foldkit.records", lambda: bytearray(2**62), raising=False)
    assert "out of memory" in run("records", status=2).stderr


def test_the_help_leads_with_what_most_people_come_for():
    listed = re.findall(r"^  ([a-z]+)  +[A-Z]", run("--help").stdout, re.MULTILINE)
    assert listed[:2] == ["kit", "play"] and {"new", "build"} <= set(listed[:5])


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("book", "a batch file, which foldkit generate makes"),
        ("solve", "such as a batch file or gallery-4"),
        ("help", "foldkit COMMAND -h"),
        ("generate --volumes 2", "as in --output out/series"),
        ("generate --count 0", "a whole number from 1 up, not '0'"),
    ],
)
def test_a_newcomers_first_try_is_told_what_to_do(command, advice):
    assert advice in run(command, status=2).stderr
