"""Runs commands with damaged options. It finds the commands, their options and good values in the help.

For a long run, in an empty folder: python -m tests.cli.fuzzing SECONDS [SEED [COMMAND...]]
"""

import contextlib
import io
import os
import random
import re
import shlex
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path
from unittest import mock

import click
from click.testing import CliRunner

from foldkit.cli import cli
from tests.helpers import EXAMPLE_ID, EXAMPLE_MOVES, SAMPLES, UNREACHABLE_ID, run, write

NUMBERS = ["0", "1", "2", "3", "7", "100", "101", "-1", "+2", "0.5", "1,5", "1_0", "1e3", "1e999", "nan", "٣", "²"]
HUGE = ["9" * 20, "9" * 400, "9" * 5000, "0" * 20 + "1", "0." + "0" * 400 + "1", "2147483648", "999999999"]
TEXTS = ["", " ", "é", "İß", "🎈", "שלום", "\x1b[2J", "a\nb", "\udcff", "\u200b", "\u0301", "{0}%s", "<b>&", "inf"]
TEXTS += ["W" * 60, "W" * 100, "x" * 300, "9999-12-31", "0001-01-01", "2026-02-30"]
TEXTS += ["-", "1-", "3-1", ":", ",", "1:0", "0mm", "1mm", "9in"]
FILES = ["batch.json", "deck.yaml", "levels.yaml", "result.json", "record.json", "out", "new/", "ids.txt/x", "a.yaml"]
FILES += ["deck.csv", "ids.txt", "theme.yaml", "wording.yaml", "edition.yaml"]
NAMES = [EXAMPLE_ID, UNREACHABLE_ID, "v1s4m8-c3-ffff-ffff-ffff-ffff", "v1s9m9-a1-f", "v1s3m3-a1-f"]
NAMES += ["gallery-4", "expert", "basic", "playful", "classic", "de"]
BAD = NUMBERS + HUGE + TEXTS + FILES + NAMES
TYPED = [*EXAMPLE_MOVES, "undo", "hint", "skip", "wait 5", "pause", "fold T2-B2", "fold TL-BR", "open", "pass", "4"]
TYPED_FILES = {  # each with most of what its kind may hold
    "deck.csv": 'name;lines;description;par;free\nKite;T2-L1 T2-R1 L1-B2 R1-B2;"Light; quick";4;\nA;BL-T2 T2-BR;;;x\n',
    "ids.txt": f"# May\n{EXAMPLE_ID}\nv1s4m8-e3-ff-ff-3f-03  # Sail\n",
    "ids.csv": f"id,name,level\n{EXAMPLE_ID},Kite,easy\n",
    "theme.yaml": 'colours:\n  accent: "#b0003a"\n  ink: cmyk(0, 0, 0, 100)\n  pale: [0, 5, 10, 0]\nfont: PT Serif\n',
    "wording.yaml": """language: pl
texts: {page_number: "Strona {page} z {pages}"}
shape:
  folds: {one: "{count} zgięcie", few: "{count} zgięcia", many: "{count} zgięć", other: "{count} zgięcia"}
names: {Kite: Latawiec}
""",
    "edition.yaml": f"""title: Spring
seed: 1
lang: de
volume: 2
exclude: [{EXAMPLE_ID}]
pages: [{{title: Hello, text: Welcome., place: front}}]
chapters:
  - {{title: Gentle, count: 2, folds: 2, difficulty: 1-3.5, text: Start here.}}
  - {{title: Pictures, source: v1s4m8-e3-ff-ff-3f-03}}
outputs:
  - {{make: batch, output: out/set.json}}
  - {{make: export, format: svg, output: out/art}}
""",
    "calendar.yaml": """seed: 1
days:
  from: 2127-01-01
  to: 2127-01-03
  friday: {level: easy}
  other: {folds: 2, difficulty: 1-4}
  2127-01-02: {source: v1s4m8-e3-ff-ff-3f-03}
outputs: [{make: export, format: svg, output: out/days}]
""",
}


BUSY = "busy"
FINE = (0, 1, 2, BUSY)
HANG = "a hang: the run neither ended nor showed progress"


class Stop(BaseException):
    """Ends a run from outside. Its argument is the run's outcome."""


@contextlib.contextmanager
def watchdog(busy_after, hung_after):
    """Stop a run that takes long, going by seconds of processor time.

    To ask for much is no fault, so a run whose progress bar still advances after `busy_after` is stopped as BUSY.
    One that has not advanced for `hung_after` is stopped as a HANG, since that is what its user would see.
    """
    start = time.process_time()
    furthest = {}

    def wind_up():
        signal.setitimer(signal.ITIMER_PROF, hung_after, 0.5)  # It repeats, as a finaliser would swallow it.

    def on_progress(label, done, total):
        if not furthest.get(label, 0) < done <= total:
            return
        furthest[label] = done
        if time.process_time() - start > busy_after:
            raise Stop(BUSY)
        wind_up()

    def on_timer(*_):
        raise Stop(HANG)

    handler_before = signal.signal(signal.SIGPROF, on_timer)
    try:
        with mock.patch("foldkit.terminal.console.show_progress", on_progress):
            wind_up()
            yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler_before)


def commands(group=cli, prefix=()):
    for name in group.list_commands(click.Context(group)):
        command = group.get_command(click.Context(group), name)
        if isinstance(command, click.Group):
            yield from commands(command, (*prefix, name))
        else:
            yield " ".join((*prefix, name)), command


COMMANDS = dict(commands())


def examples(name):
    """Return the words after the command's name, in each example of its help."""
    found = []
    for line in re.findall(rf"foldkit {name}\b([^|<>\n]*)", COMMANDS[name].help.partition("Examples:")[2]):
        with contextlib.suppress(ValueError):
            found.append(shlex.split(line, comments=True))
    return [words for words in found if "--watch" not in words] or [[]]


def good_values():
    values = defaultdict(list)
    for words in (words for name in COMMANDS for words in examples(name)):
        for flag, value in pairwise(words):
            if flag.startswith("-") and not value.startswith("--"):
                values[flag].append(value)
    return values


GOOD = good_values()
LESS_WORK = {"reveal generate": ["--count", "1"]}  # A run that is stopped as busy shows little.


def stock(folder):
    """Fill a folder with the files that the examples name, but small ones."""
    shutil.copytree(SAMPLES, folder)
    with contextlib.chdir(folder):
        run("generate --level easy:2 --seed 1 -o out/round.json")
        run("generate --level easy:15 --level standard:1 --seed 2 -o out/ramp.json")
        shutil.copy("result.json", "out/result.json")
        shutil.copy("deck.yaml", "out/deck.yaml")
        for name, text in TYPED_FILES.items():
            write(name, text)
        for name in set(re.findall(r"\S+\.yaml", COMMANDS["build"].help)):
            write(name, TYPED_FILES["edition.yaml"])


def damaged(chance, text):
    """Return the text with one of its numbers replaced, or with something put into it."""
    numbers = list(re.finditer("[0-9]+", text))
    if numbers and chance.random() < 0.6:
        start, end = chance.choice(numbers).span()
        return text[:start] + chance.choice(NUMBERS + HUGE) + text[end:]
    start = chance.randint(0, len(text))
    return text[:start] + chance.choice(TEXTS + NUMBERS) + text[start + chance.randint(0, 2) :]


def value_for(chance, option):
    good = [value for flag in option.opts for value in GOOD[flag]]
    good += re.findall(r"[a-z0-9][a-z0-9.-]*", option.metavar or "")  # its choices
    good += re.findall(r"[0-9][0-9a-z.:,-]*[0-9a-z]|[0-9]", option.help or "")
    if isinstance(option.type, click.Path):
        good += FILES + NAMES[-5:]
    roll = chance.random()
    if not good or roll < 0.3:
        return chance.choice(BAD)
    return damaged(chance, chance.choice(good)) if roll < 0.55 else chance.choice(good)


def options_of(name):
    options = [param for param in COMMANDS[name].params if isinstance(param, click.Option)]
    return [option for option in options if option.name != "watch"]  # That one is meant never to end.


def draw(chance, name, option=None):
    """Return an example with this option, or any, and perhaps with others and a damaged argument."""
    words = [*chance.choice(examples(name)), *LESS_WORK.get(name, [])]
    if words and not words[0].startswith("-") and chance.random() < 0.3:
        words[0] = chance.choice([damaged(chance, words[0]), chance.choice(BAD), chance.choice(FILES + NAMES)])
    options = options_of(name)
    others = chance.choices(options, k=chance.choice([0, 0, 1, 2, 3])) if options else []
    for each in [option or chance.choice(options), *others] if options else []:
        words.append(chance.choice(each.opts + each.secondary_opts))
        if not each.is_flag:
            words += [value_for(chance, each) for _ in range(each.nargs)]
    return [*name.split(), *(word for word in words if stays_inside(word))]


def stays_inside(word):
    """No word may lead out of the scratch folder, were it taken for a path."""
    return ".." not in word and not word.startswith(("/", "\\", "~", "$"))


def attempt(words, typed, stocked, busy_after=1, hung_after=15):
    """Run a command in a fresh copy of the stocked folder. Return its exit status, BUSY, or else the fault."""
    with tempfile.TemporaryDirectory(dir=".") as scratch:
        folder = Path(shutil.copytree(stocked, Path(scratch, "work"))).resolve()
        homes = {"FOLDKIT_HOME": str(folder / "home"), "HOME": str(folder)}
        try:
            with (
                contextlib.chdir(folder),
                mock.patch("click.launch"),
                mock.patch("webbrowser.open"),
                watchdog(busy_after, hung_after),
            ):
                done = CliRunner().invoke(cli, words, io.BytesIO(typed), homes, catch_exceptions=False)
        except Stop as stop:
            return stop.args[0]
        except Exception:
            return traceback.format_exc(limit=-2)
        return fault(done, folder) or done.exit_code


def fault(done, folder):
    if done.exit_code not in (0, 1, 2):
        return f"status {done.exit_code}"
    if done.exit_code == 2 and "Error: " not in done.stderr and "::error " not in done.stdout:
        return "status 2 without a message"
    if "\x1b" in done.stderr or (
        b"\x1b" in done.stdout_bytes and not done.stdout_bytes.startswith((b"%PDF", b"\x89PNG"))
    ):
        return "an escape character in the output"
    if "a standard stream failed" in done.stderr or "out of memory" in done.stderr:
        return f"a false or needless reason: {done.stderr[-200:]}"
    if done.exit_code == 2 and any(path.is_dir() and not any(path.iterdir()) for path in folder.rglob("*")):
        return "an empty folder is left"
    return None


def typing(chance):
    """Return lines for a command that reads its standard input."""
    lines = [damaged(chance, line) if chance.random() < 0.3 else line for line in chance.choices(TYPED, k=6)]
    return os.fsencode("\n".join(lines))


def main(seconds, seed="1", *names):
    chance = random.Random(seed)
    stocked = Path("stock").resolve()
    stock(stocked)
    outcomes = Counter()
    spent = Counter(dict.fromkeys(names or COMMANDS, 0))
    while spent.total() < float(seconds):
        name = min(spent, key=spent.get)  # Each command gets the same share of the time.
        words = draw(chance, name)
        typed = typing(chance)
        start = time.process_time()
        outcome = attempt(words, typed, stocked)
        spent[name] += time.process_time() - start
        outcomes[outcome] += 1
        if outcome == HANG or (outcome not in FINE and outcomes[outcome] == 1):
            print(ascii([word[:70] for word in words]), typed[:200], outcome, sep="\n", flush=True)
    fine = {outcome: outcomes[outcome] for outcome in FINE}
    faults = outcomes.total() - sum(fine.values())
    print(f"{outcomes.total()} runs in {spent.total():.0f} s of processor time; {fine}; {faults} faults.")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
