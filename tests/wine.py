"""Runs foldkit on Windows Python under Wine: the README's job, and each case where Windows differs.

    python -m tests.wine FOLDER

It needs `wine` and `micromamba`, and the test extra. The first run puts conda-forge's win-64 Python, foldkit's
dependencies and a Wine prefix in FOLDER. The exit status is 1 if a case fails.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import traceback
from pathlib import Path

from PIL import Image

from tests.helpers import EXAMPLE_ID, ROOT, read, run, run_json, write
from tests.publish.printed import page_texts
from tests.terminal.emulator import CTRL_D, ENTER, LEFT, RIGHT, TAB, Terminal

PYTHON = "3.12"
CASES = []
EDITION = """\
seed: wine
days: {from: 2099-01-01, to: 2099-01-03, other: {level: easy}}
outputs: [{make: export, format: png, output: days}]
"""


def case(function):
    CASES.append(function)
    return function


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def install(folder):
    python = folder / "py"
    if not (python / "python.exe").exists():
        create = ["micromamba", "create", "-y", "-p", python, "--platform", "win-64", "-c", "conda-forge"]
        subprocess.run([*create, f"python={PYTHON}"], check=True)
    (python / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # it crashes Wine 8, and `platform` does without it
    packages = python / "Lib" / "site-packages"
    if not (packages / "click").exists():
        needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
        target = ["--target", packages, "--platform", "win_amd64", "--python-version", PYTHON, "--only-binary=:all:"]
        subprocess.run([sys.executable, "-m", "pip", "install", *target, *needs], check=True)
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONIOENCODING", "PYTHONUTF8", "NO_COLOR"):
        os.environ.pop(name, None)
    os.environ.update(
        WINEPREFIX=str(folder / "prefix"),
        WINEDEBUG="-all",
        WINEPATH=windows_path(python),
        PYTHONPATH=windows_path(ROOT),
        PYTHONPYCACHEPREFIX=windows_path(folder / "bytecode"),
        FOLDKIT_HOME="home",
        LC_ALL="C.UTF-8",
    )


def prompt(*lines, status=0, **env):
    """Run lines in the Command Prompt, and insist on the status of the last."""
    script = "\r\n".join(line.replace("foldkit ", "python -m foldkit ") for line in lines)
    Path("job.bat").write_text(f"@echo off\r\n{script}\r\nexit /b %errorlevel%\r\n")
    done = subprocess.run(["wine", "cmd", "/c", "job.bat"], input=b"", capture_output=True, env=os.environ | env)
    assert done.returncode == status, (done.returncode, done.stdout, done.stderr)
    return done.stdout.decode()


def foldkit(*words, **options):
    """Run foldkit with no shell to expand anything."""
    streams = {"input": b"", "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(["wine", "python", "-m", "foldkit", *words], **streams)


@case
def the_main_job():
    shown = prompt(
        r"foldkit generate --level hard --seed 7 -o out\round.json && foldkit verify out\round.json && foldkit kit",
        r"foldkit solve out\round.json --moves | foldkit play out\round.json --clock manual --result out\result.json",
        r"foldkit score out\result.json --min-score 104",
    )
    assert "every claim is proved" in shown and Path("out/kit.pdf").read_bytes().startswith(b"%PDF")
    assert Path("out/round.json").read_text() == run("generate --level hard --seed 7").stdout


@case
def output_to_nul():
    run("generate --level hard --seed 7 -o round.json")
    write("moves.txt", run("solve round.json --moves").stdout)
    prompt("foldkit play round.json --clock manual --result r.json < moves.txt > NUL")
    assert run_json("score r.json --json")["rounds"][0]["score"] == 104
    for command in ("show round.json > NUL", "solve round.json > NUL", "kit -o NUL", "kit -o - > NUL"):
        prompt(f"foldkit {command}")
    prompt("foldkit play round.json --result NUL < moves.txt")


@case
def input_from_nul_records_nothing():
    assert "Round score: 0.00" in prompt("foldkit play < NUL")
    assert not list(Path().glob("home/records/*"))


@case
def only_paths_are_expanded():
    assert json.loads(foldkit("generate", "--seed", "$$").stdout) == run_json("generate --seed $$")
    assert json.loads(foldkit("pick", EXAMPLE_ID, "--title", "100%%").stdout)["title"] == "100%%"
    for seed in "12":
        run(f"generate --seed {seed} -o sets/{seed}.json")
    assert b"in 2 files" in foldkit("verify", r"%SETS%\*.json", env=os.environ | {"SETS": "sets"}).stdout


@case
def a_closed_pipe_is_a_silent_141():
    """The pipe is made inside Wine, so that it is one of Windows' own."""
    write(
        "closed.py",
        "import os, subprocess, sys\n"
        "reader, writer = os.pipe()\n"
        "os.close(reader)\n"
        "sys.exit(subprocess.call([sys.executable, '-m', 'foldkit', *sys.argv[1:]], stdout=writer))\n",
    )
    for command in ("generate", f"show {EXAMPLE_ID}", "--help"):
        assert prompt(f"python closed.py {command} 2>&1", status=141) == ""


@case
def redirected_cyrillic():
    write("deck.yaml", "cards:\n- {name: Вечер, lines: T1-B1 T2-B2 L1-R1 TL-BR}")
    prompt("foldkit reveal show --deck deck.yaml > shown.txt")
    assert "Вечер" in Path("shown.txt").read_text(encoding="utf-8")


@case
def the_region_without_lang():
    """Wine takes the system's region from LC_ALL, which the program then does not see."""
    for locale, paper in (("en_US.UTF-8", "Letter"), ("de_DE.UTF-8", "A4")):
        assert paper in prompt("set LC_ALL=", "set LANG=", "foldkit kit --only rules 2>&1", LC_ALL=locale)


@case
def a_spreadsheets_deck_in_german():
    """The decoder, Babel and a second font all load."""
    card = "Fenêtre;T2-B2, L2-R2, T1-B1, T3-B3;Une fenêtre à petits carreaux, ouverte sur la forêt en été."
    Path("deck.csv").write_bytes(f"Name;Lines;Description\r\n{card}\r\n".encode("cp1252"))
    assert "Fenêtre" in prompt("foldkit reveal show --deck deck.csv")
    prompt("foldkit kit --deck deck.csv --deck basic --lang de --theme classic")


@case
def a_kit_in_other_scripts():
    """HarfBuzz, ICU, the direction of text and the fallback fonts all load, and set the pages as they do here."""
    names = ["ليلى", "प्रिया", "小林 🎉"]
    lines = ["T1-B1 T2-B2 L1-R1 TL-BR", "T2-L1 T2-R1 L1-B2 R1-B2", "TL-B1 TL-B2 TL-B3 TL-BR"]
    cards = [{"name": name, "lines": its_lines} for name, its_lines in zip(names, lines, strict=True)]
    write("вечер.json", {"title": "יום הולדת 7", "cards": cards})
    words = ["kit", "--deck", "вечер.json", "--teams", "นกฮูก,Ερωδιοί", "--paper", "a4"]
    done = foldkit(*words, "-o", "there.pdf")
    assert done.returncode == 0, done.stderr
    run("", *words, "-o", "here.pdf")
    assert page_texts("there.pdf") == page_texts("here.pdf")
    assert "小林" in "".join(page_texts("there.pdf"))


@case
def an_edition_is_built_and_mended():
    """Pictures are drawn, and whole groups of files replaced."""
    write("days.yaml", EDITION)
    prompt("foldkit build days.yaml && foldkit build days.yaml --check")
    before = {path: path.read_bytes() for path in Path("days").glob("*.png")}
    prompt("foldkit build days.yaml --redeal 2099-01-02 && foldkit build days.yaml --check")
    changed = {path.name[:10] for path, old in before.items() if not path.exists() or path.read_bytes() != old}
    assert changed == {"2099-01-02"} and not list(Path().rglob(".foldkit-*")), changed


@case
def a_file_that_is_open_elsewhere_leaves_its_group_as_it_was():
    prompt("foldkit generate --volumes 3 --level easy --seed 1 -o set")
    before = {path: path.read_bytes() for path in Path("set").iterdir()}
    again = "[sys.executable, '-m', 'foldkit', *'generate --volumes 3 --level easy --seed 2 -o set'.split()]"
    write("held.py", f"import subprocess, sys\nwith open(sys.argv[1]):\n    sys.exit(subprocess.call({again}))\n")
    assert "Close any program" in prompt(f"python held.py {max(before)} 2>&1", status=2)
    assert {path: path.read_bytes() for path in Path("set").iterdir()} == before


@case
def a_file_that_is_open_for_a_moment_is_replaced():
    """A virus scanner or an indexer opens a file in this way."""
    write("set.json", "old")
    write(
        "scanned.py",
        "import threading, foldkit\n"
        "batch = foldkit.generate(seed=1)\n"
        "threading.Timer(0.2, open('set.json').close).start()\n"
        "batch.save('set.json')\n",
    )
    prompt("python scanned.py")
    assert read("set.json")["seed"] == "1"


@case
def drafts_are_cleared_after_a_kill_and_not_before():
    write(
        "killed.py",
        "import os, subprocess, sys\n"
        "from foldkit.files.writing import together, write_file\n"
        "with together():\n"
        "    write_file('out/slow.json', '[]')\n"
        "    subprocess.call([sys.executable, '-m', 'foldkit', 'generate', '-o', 'out/first.json'])\n"
        "    os._exit(0)\n",
    )
    prompt("python killed.py")
    assert Path("out/first.json").exists() and list(Path("out").glob(".foldkit-*.tmp"))
    prompt("foldkit generate -o out/second.json")
    assert sorted(os.listdir("out")) == ["first.json", "second.json"]


@case
def an_input_is_known_under_another_spelling():
    Image.new("RGB", (8, 8), "red").save("logo", "PNG")
    write("theme.yaml", "logo: logo")
    assert "this command's input" in prompt(r"foldkit kit --only score --theme theme.yaml -o .\LOGO 2>&1", status=2)


@case
def a_result_that_changes_meanwhile_stays():
    run("play --level easy --seed 1 --result r.json")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(["wine", "python", "-u", "-m", "foldkit", "play", "--resume", "r.json"], **pipes) as game:
        game.stdout.readline()
        run("play --resume r.json", stdin=["skip"] * 3)
        game.communicate(b"left e\r\n")
    assert (read("r.json")["finished"], read("r-2.json")["finished"]) == (3, 0)
    assert sorted(os.listdir()) == ["r-2.json", "r.json"]


@case
def the_console_shows_no_escapes():
    with Terminal(f"-m foldkit show {EXAMPLE_ID}", program=["wine", "python"]) as console:
        console.until(None)
        assert console.text.strip() == run(f"show {EXAMPLE_ID}").stdout.strip(), console.text


@case
def the_game_on_the_console():
    with Terminal(f"-m foldkit play {EXAMPLE_ID} --clock manual --result r.json", program=["wine", "python"]) as game:
        game.wait("Press Enter to start")
        game.send(ENTER + RIGHT + TAB, "right e leaves 8")
        game.send("3" + LEFT + ENTER, "1 made")
        game.send("upper-left c6" + ENTER, "Matched in the fewest folds")
        assert "[" not in game.text and "#####" in game.text, game.text
        game.press(CTRL_D, until=None)
        assert game.status == 0
    assert read("r.json")["finished"] == 1


def main(folder, *names):
    install(Path(folder).resolve())
    failed = False
    chosen = [function for function in CASES if not names or function.__name__ in names]
    for function in chosen:
        place = tempfile.mkdtemp()
        os.chdir(place)
        try:
            function()
            print("ok    ", function.__name__, flush=True)
        except AssertionError:
            failed = True
            print("FAILED", function.__name__, traceback.format_exc(), flush=True)
        os.chdir(ROOT)
        shutil.rmtree(place)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
