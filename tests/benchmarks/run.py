"""Times whole commands from a cold start, beside their baselines, and holds the ratios to the targets.

    python -m tests.benchmarks.run [--repeats N] [--only WORDS]

B is plain_census.cpp, which this builds with c++ -O2. S is `python -c "import click"`. Needs Linux or macOS.
"""

import argparse
import compileall
import json
import os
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
PATTERNS = HERE.parent.parent / "patterns"


class Job(NamedTuple):
    command: str
    against: str | None = None  # the job that it is compared with
    most: float | None = None  # times as long
    megabytes: int | None = None


def hard(size):
    return f"foldkit generate --level hard --seed 1 --count {size} -o {size}.json"


BASELINES = {"B": Job("./plain_census"), "S": Job("python -c 'import click'")}
JOBS = {  # in an order in which each finds its input
    "census": Job("foldkit census", "B", 0.25, megabytes=40),
    "solve ten folds": Job("foldkit solve v1s4m8-e6-6e0-3f8", "B", 0.25),
    "generate 27,762": Job(hard(27762), "B", 0.75),
    "verify 27,762": Job("foldkit verify 27762.json", "B", 0.75),
    "grade 27,762": Job("foldkit grade 27762.json --json", "B", 2),
    "census of sheet 5": Job("foldkit census --sheet 5", "B", 3, megabytes=150),
    "generate ten folds on sheet 5": Job("foldkit generate --sheet 5 --folds 10 --seed 1", "B", 4, megabytes=200),
    "generate six folds on sheet 8": Job("foldkit generate --sheet 8 --folds 6 --seed 1 -o 8.json", "B", 6, 300),
    "verify six folds on sheet 8": Job("foldkit verify 8.json", "B", 6, megabytes=300),
    "generate a hard round": Job(hard(2), "S", 2.5),
    "--help": Job("foldkit --help", "S", 2),
    "verify the deck": Job(f"foldkit verify {shlex.quote(str(PATTERNS / 'deck.yaml'))}", "S", 10),
    "verify the expert deck": Job("foldkit verify expert", "B", 5),
    "generate 120": Job("foldkit generate --level easy:20 --level standard:50 --level hard:50 --seed 1 -o 120.json"),
    "book of 120, with its cover": Job("foldkit book 120.json --paper 6x9 --cover cover.pdf", "B", 1.5),
    "generate a year": Job("foldkit generate --level standard:365 --seed 1 -o year.json"),
    "a year of PNG days": Job("foldkit export year.json --format png --daily 2027-01-01 -o days", "B", 25),
    "start a piped round": Job("foldkit play 2.json", "S", 3),
    "kit": Job("foldkit kit"),
    "kit of the expert deck": Job("foldkit kit --deck expert", "kit", 1.5),
    "kit for 50 groups": Job("foldkit kit --groups 50", "kit", 5),
    "generate 100": Job(hard(100)),
    "generate 1,000": Job(hard(1000)),
    "generate 10,000": Job(hard(10000), "generate 1,000", 10),
    "verify 1,000": Job("foldkit verify 1000.json"),
    "verify 10,000": Job("foldkit verify 10000.json", "verify 1,000", 10),
    "book of 100": Job("foldkit book 100.json"),
    "book of 1,000": Job("foldkit book 1000.json", "book of 100", 12),
    "page of 1,000": Job("foldkit export 1000.json --format html -o page.html"),
    "page of 10,000": Job("foldkit export 10000.json --format html -o page.html", "page of 1,000", 10),
    "play 1,000": Job("foldkit play 1000.json --result r1000.json"),
    "play 10,000": Job("foldkit play 10000.json --result r10000.json", "play 1,000", 10),
    "score 10,000": Job("foldkit score times-10000.json"),
    "score 100,000": Job("foldkit score times-100000.json", "score 10,000", 12),
    "deck of 12": Job("foldkit reveal generate --seed 1 --count 12 -o 12.yaml"),
    "deck of 120": Job("foldkit reveal generate --seed 1 --count 120 -o 120.yaml", "deck of 12", 10),
    "kit of 120 cards": Job("foldkit kit --deck 120.yaml", "kit", 10),
}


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


def measure(command, folder, clock):
    """Seconds, and peak megabytes."""
    env = os.environ | {"PATH": os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]}
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    start = time.perf_counter()
    process = subprocess.Popen(shlex.split(command), cwd=folder, env=env, **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    seconds = time.perf_counter() - start if clock == "wall" else usage.ru_utime + usage.ru_stime
    return seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def report(jobs, turns):
    """Print the table, and return the jobs that missed their targets."""
    seconds = {name: statistics.median(turn[name][0] for turn in turns) for name in jobs}
    memory = {name: max(turn[name][1] for turn in turns) for name in jobs}
    missed = []
    print("| work | seconds | peak MB | time ratio | target |\n|---|--:|--:|---|---|")
    for name, job in jobs.items():
        ratio = target = ""
        if job.against in jobs:
            times = seconds[name] / seconds[job.against]
            ratio, target = f"{times:.2f} × {job.against}", f"{job.most} ×"
            # What is held to a smaller job of its own kind may grow no faster in memory than in time.
            room = job.megabytes or (memory[name] if job.against in BASELINES else job.most * memory[job.against])
            if times > job.most or memory[name] > room:
                missed.append(name)
        if job.megabytes:
            target += f", {job.megabytes} MB"
        print(f"| {name} | {seconds[name]:.3f} | {memory[name]:.0f} | {ratio} | {target} |")
    return missed


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", action="append", metavar="WORDS", help="just the jobs with this in their names")
    parser.add_argument("--clock", choices=["wall", "cpu"], default="wall", help="cpu is steadier on a busy machine")
    options = parser.parse_args()
    jobs = BASELINES | {name: job for name, job in JOBS.items() if any(w in name for w in options.only or [""])}
    compileall.compile_dir(Path(foldkit.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["c++", "-O2", "-o", "plain_census", HERE / "plain_census.cpp"], cwd=folder, check=True)
        write_results(folder)
        turns = [  # in turns, so that a slow moment falls on all alike
            {name: measure(job.command, folder, options.clock) for name, job in jobs.items()}
            for _ in range(options.repeats)
        ]
    missed = report(jobs, turns)
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
