"""Times whole commands from a cold start, holds them to their targets, and prints the tables of docs/speed.md.

B is plain_census.cpp, which this builds with c++ -O2. S is `python -c "import click"`. D is what it takes to
start the decoder of users' files. Needs Linux or macOS.
"""

import argparse
import compileall
import json
import os
import random
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import foldkit

HERE = Path(__file__).parent
BASELINES = {"B": "../plain_census", "S": "python -c 'import click'"}
DECODER, BARE = """python -c 'import chardet; chardet.detect(b"left e")'""", "python -c pass"  # D is the difference


class Job(NamedTuple):
    command: str
    needs: tuple[str, ...] = ()  # commands that make its input


class Target(NamedTuple):
    work: str
    job: Job
    most: float  # times as long as the baseline
    megabytes: int | None = None
    baseline: str = "B"
    decodes: bool = False  # whether it may take D more


class Growth(NamedTuple):
    work: str
    sizes: str
    small: Job
    large: Job
    most: float  # times as long, and as much memory


def job(words, *needs):
    return Job(f"foldkit {words}", tuple(each.command for each in needs))


def hard(size):
    return job(f"generate --level hard --seed 1 --count {size} -o {size}.json")


def with_hard(words, *sizes):
    return [job(words.format(f"{size}.json"), hard(size)) for size in sizes]


def deck(size):
    return job(f"reveal generate --seed 1 --count {size} -o {size}.yaml")


TEE = 'nearest --corners "c3 g3 g4 f4 f7 d7 d4 c4"'
SYMMETRIC = "generate --sheet 6 --folds 5 --count 30 --difficulty 3-5 --symmetric"
SHEET_8 = job("generate --sheet 8 --folds 6 --seed 1 -o sheet-8.json")
GRADED = job("generate --level easy:20 --level standard:50 --level hard:50 --seed 1 -o graded.json")
YEAR = job("generate --level standard:365 --seed 1 -o year.json")
DAYS = job("export year.json --format png --daily 2027-01-01 -o days", YEAR)
NEXT_YEAR = time.localtime().tm_year + 1
REDEALT = job(
    f"build daily/daily.yaml --redeal {NEXT_YEAR}-03-16", job("new daily daily"), job("build daily/daily.yaml")
)
BASIC_DECK = shlex.quote(str(HERE.parent.parent / "patterns" / "deck.yaml"))

TARGETS = [
    Target("`census`, the whole game", job("census"), 0.25, 40),
    Target("`solve` a ten-fold outline", job("solve v1s4m8-e6-6e0-3f8"), 0.25),
    Target("`generate` all 27,762 hard outlines, with solutions and routes", hard(27762), 0.75),
    Target("`verify` that batch of 27,762", *with_hard("verify {}", 27762), 0.75),
    Target("`grade` that batch of 27,762", *with_hard("grade {} --json", 27762), 2),
    Target("`census --sheet 5`", job("census --sheet 5"), 3, 150),
    Target("`generate --sheet 5 --folds 10`", job("generate --sheet 5 --folds 10 --seed 1"), 4, 200),
    Target(f"`{SYMMETRIC}`", job(f"{SYMMETRIC} --seed 1"), 2),
    Target("`generate --sheet 8 --folds 6`", SHEET_8, 2, 300),
    Target("`verify` that round on sheet 8", job("verify sheet-8.json", SHEET_8), 6, 300),
    Target("`verify gallery-6`", job("verify gallery-6"), 0.3),
    Target("`nearest` to a T that no sheet is found to fold", job(TEE), 1),
    Target("`nearest` to that T with `--sheet 6`", job(f"{TEE} --sheet 6"), 2.5),
    Target("`nearest` to each of 127 outlines", job("nearest ../sketches.json --json"), 8),
    Target("`book` of 120 puzzles, with its cover", job("book graded.json --paper 6x9 --cover cover.pdf", GRADED), 1.5),
    Target("`export` a year of PNG days", DAYS, 10, 250),
    Target("`build` a new book of 120, with cover and page", job("build book/book.yaml", job("new book book")), 2),
    Target("`build` a year again, with one day redealt", REDEALT, 1),
    Target("`verify` the expert deck, with its 12 pars", job("verify expert"), 5),
    Target("`verify` the basic deck, with its 12 pars", job(f"verify {BASIC_DECK}"), 10, baseline="S"),
    Target("`generate` one hard round", hard(2), 2.5, baseline="S"),
    Target("`play` a hard round from an empty pipe", *with_hard("play {}", 2), 3, baseline="S", decodes=True),
    Target("`--help`", job("--help"), 2, baseline="S"),
]
THOUSANDS = "1,000 → 10,000 puzzles"
GROWTHS = [
    Growth("`generate`", THOUSANDS, hard(1000), hard(10000), 10),
    Growth("`verify`", THOUSANDS, *with_hard("verify {}", 1000, 10000), 10),
    Growth("`export --format html`", THOUSANDS, *with_hard("export {} --format html -o page.html", 1000, 10000), 10),
    Growth("`play`, with no moves", THOUSANDS, *with_hard("play {0} --result played-{0}", 1000, 10000), 10),
    Growth(
        "`score`, with no two times alike",
        "10,000 → 100,000 attempts",
        job("score ../times-10000.json"),
        job("score ../times-100000.json"),
        12,
    ),
    Growth("`book`", "100 → 1,000 puzzles", *with_hard("book {}", 100, 1000), 12),
    Growth("`kit`", "1 → 50 groups", job("kit"), job("kit --groups 50"), 5),
    Growth("`kit`", "basic → expert deck", job("kit"), job("kit --deck expert"), 1.5),
    Growth("`kit`", "12 → 120 cards", job("kit"), job("kit --deck 120.yaml", deck(120)), 10),
    Growth("`reveal generate`", "12 → 120 cards", deck(12), deck(120), 10),
]
LARGE = {  # and the status with which each ends
    "generate --sheet 8 --level hard": 0,
    "generate --sheet 6 --folds 7": 0,
    "census --sheet 8 --folds 5": 0,
    "census --sheet 6": 0,
    "generate --sheet 6 --folds 6:300": 0,
    "generate --sheet 6 --folds 10": 0,
    "generate --sheet 8 --folds 7": 0,
    "generate --sheet 8 --folds 8": 2,
    "census --sheet 7": 2,
}
LETTERS = [  # which are hard to fold on any sheet
    *("c3 g3 g4 f4 f6 d6 d4 c4", "c3 d3 d5 e5 e3 f3 f6 c6", "d3 e3 e4 f4 f5 e5 e6 d6 d5 c5 c4 d4"),
    *("c3 f3 f4 e4 e5 f5 f6 c6 c5 d5 d4 c4", "c3 e3 e5 f5 f6 d6 d4 c4", "c3 f3 f4 d4 d5 e5 e6 d6 d7 c7"),
    *("c3 d3 d4 e4 e5 f5 f6 c6", "c4 e4 e3 g5 e7 e6 c6", "d3 e3 e4 g4 f5 e5 e6 d7 d5 c5 c4 d4"),
    *("c3 g3 f4 f6 g7 c7 d6 d4", "c3 d3 d6 g6 g7 c7", "c3 e3 e4 g4 g5 e5 e6 d6 d4 c4"),
]


def write_sketches(folder):
    """127 outlines: 90 that the sheet can fold, 25 folded from larger sheets, and some letters."""
    chance, ids = random.Random(1), dict.fromkeys(foldkit.Paper.from_corners(corners).id for corners in LETTERS)
    for total, sheet, folds in ((102, 4, 4), (115, 5, 5), (127, 6, 6)):
        while len(ids) < total:
            paper = foldkit.Paper(sheet, sheet + 2)
            for _ in range(folds):
                paper = paper.fold(chance.choice(paper.legal_folds())) if paper.area > 3 else paper
            if paper.area <= 12 and (sheet == 4 or paper.notched):
                ids["v1s4m8-" + paper.id.partition("-")[2]] = None
    Path(folder, "sketches.json").write_text(json.dumps({"puzzles": list(ids)}))


def write_results(folder):
    """Long rounds in which no two attempts take the same time, which is the worst case for an exact mean."""
    puzzle = foldkit.generate("hard", 1, seed=1)[0]
    stored = {"level": "hard", "min_folds": 4, "outline": puzzle.to_json()["outline"]}
    for size in (10_000, 100_000):
        with Path(folder, f"times-{size}.json").open("w") as file:  # bit by bit: a child's peak memory starts from ours
            for number in range(size):
                attempt = {"puzzle": stored, "moves": puzzle.solution, "seconds": (50_000 + number) / 1000}
                file.write(("," if number else '{"attempts": [') + json.dumps(attempt))
            file.write("]}")


def measure(command, folder, clock, status=0):
    """Seconds, and peak megabytes."""
    env = os.environ | {"PATH": os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]}
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    start = time.perf_counter()
    process = subprocess.Popen(shlex.split(command), cwd=folder, env=env, **quiet)
    _, ended, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ended) != status:
        sys.exit(f"failed: {command}")
    seconds = time.perf_counter() - start if clock == "wall" else usage.ru_utime + usage.ru_stime
    return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def measure_in_turns(jobs, brief, folder, options):
    """Each command's median seconds and highest peak. In turns, so that a slow moment falls on all alike.

    A moment's noise can double a `brief` command, so each turn ends with four more runs of those.
    """
    work = [each for job in jobs for each in (*job.needs, job.command)]
    commands = dict.fromkeys([*BASELINES.values(), DECODER, BARE, *work])
    runs = {command: [] for command in commands}
    for _ in range(options.repeats):
        with tempfile.TemporaryDirectory(dir=folder) as empty:
            for command in [*commands, *[BASELINES["S"], DECODER, BARE, *brief] * 4]:
                runs[command].append(measure(command, empty, options.clock))
    seconds = {command: statistics.median(each for each, _ in runs[command]) for command in commands}
    return seconds, {command: max(peak for _, peak in runs[command]) for command in commands}


def report(targets, growths, seconds, memory):
    """Print the tables, and return the work that missed its target."""
    units = {name: seconds[command] for name, command in BASELINES.items()} | {"D": seconds[DECODER] - seconds[BARE]}
    print(", ".join(f"{name} took {took:.3g} s" for name, took in units.items()) + ".")
    missed = []
    print("\n| work | seconds | peak MB | ratio | target |\n|---|--:|--:|--:|--:|")
    for work, (command, _), most, megabytes, baseline, decodes in targets:
        ratio = (seconds[command] - units["D"] * decodes) / units[baseline]
        unit = f"× {baseline}" + " + D" * decodes
        target = f"{most} {unit}" + (f", {megabytes} MB" if megabytes else "")
        print(f"| {work} | {seconds[command]:.2f} | {memory[command]:.0f} | {ratio:.2f} {unit} | {target} |")
        if ratio > most or (megabytes and memory[command] > megabytes):
            missed.append(work)
    print("\n| work | sizes | seconds | peak MB | time ratio | target |\n|---|---|---|---|--:|--:|")
    for work, sizes, (small, _), (large, _), most in growths:
        ratio = seconds[large] / seconds[small]
        figures = f"{seconds[small]:.2f} → {seconds[large]:.2f} | {memory[small]:.0f} → {memory[large]:.0f}"
        print(f"| {work} | {sizes} | {figures} | {ratio:.1f} | {most} |")
        if max(ratio, memory[large] / memory[small]) > most:
            missed.append(f"{work}, {sizes}")
    return missed


def report_large(folder, clock):
    print("| command | seconds | peak MB | outcome |\n|---|--:|--:|---|")
    for words, status in LARGE.items():
        seconds, peak = measure(f"foldkit {words}" + " --seed 1" * words.startswith("generate"), folder, clock, status)
        print(f"| `{words}` | {seconds:.1f} | {peak:.0f} | {'stops at the limit' if status else 'done'} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--repeats", type=int, default=5, metavar="N", help="turns; the default is 5")
    parser.add_argument("--only", action="append", metavar="WORDS", help="just the rows whose work has these words")
    parser.add_argument("--clock", choices=["wall", "cpu"], default="wall", help="cpu is steadier on a busy machine")
    parser.add_argument("--large", action="store_true", help="instead, one run of each search of a large sheet")
    options = parser.parse_args()
    targets, growths = (
        [row for row in rows if any(words in row.work for words in options.only or [""])] for rows in (TARGETS, GROWTHS)
    )
    compileall.compile_dir(Path(foldkit.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as folder:
        if options.large:
            return report_large(folder, options.clock)
        subprocess.run(["c++", "-O2", "-o", "plain_census", HERE / "plain_census.cpp"], cwd=folder, check=True)
        write_sketches(folder)
        write_results(folder)
        jobs = [row.job for row in targets] + [each for row in growths for each in (row.small, row.large)]
        brief = [row.job.command for row in targets if row.baseline == "S"]
        missed = report(targets, growths, *measure_in_turns(jobs, brief, folder, options))
    sys.exit(f"missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
