"""Times whole commands from a cold start, beside their baselines, and holds the ratios to the targets.

    python -m tests.benchmarks.run BASELINE_COMMAND [--repeats N]

B is the given command, a plain one-thread C++ census. S is `python -c "import click"`. Needs Linux or macOS.
"""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

PYTHON = shlex.quote(sys.executable)
FOLDKIT = shlex.quote(os.path.join(os.path.dirname(sys.executable), "foldkit"))
DECK = shlex.quote(os.path.abspath(os.path.join(os.path.dirname(__file__), "..", "..", "patterns", "deck.yaml")))


class Job(NamedTuple):
    command: str
    against: str | None = None  # the job that it is compared with
    most: float | None = None  # times as long
    megabytes: int | None = None


def hard(size):
    return f"{FOLDKIT} generate --level hard --seed 1 --count {size} -o {size}.json"


def jobs(baseline):
    """In an order in which each finds its input."""
    return {
        "B": Job(baseline),
        "S": Job(f"{PYTHON} -c 'import click'"),
        "census": Job(f"{FOLDKIT} census", "B", 1, megabytes=150),
        "generate 27,762": Job(hard(27762), "B", 3),
        "verify 27,762": Job(f"{FOLDKIT} verify 27762.json", "B", 2),
        "solve ten folds": Job(f"{FOLDKIT} solve v1s4m8-e6-6e0-3f8", "B", 1.5),
        "generate a hard round": Job(hard(2), "S", 4),
        "--help": Job(f"{FOLDKIT} --help", "S", 2),
        "verify the deck": Job(f"{FOLDKIT} verify {DECK}", "S", 10),
        "kit": Job(f"{FOLDKIT} kit"),
        "kit for 50 groups": Job(f"{FOLDKIT} kit --groups 50", "kit", 5),
        "generate 100": Job(hard(100)),
        "generate 1,000": Job(hard(1000)),
        "generate 10,000": Job(hard(10000), "generate 1,000", 10),
        "verify 1,000": Job(f"{FOLDKIT} verify 1000.json"),
        "verify 10,000": Job(f"{FOLDKIT} verify 10000.json", "verify 1,000", 10),
        "book of 100": Job(f"{FOLDKIT} book 100.json"),
        "book of 1,000": Job(f"{FOLDKIT} book 1000.json", "book of 100", 12),
        "page of 1,000": Job(f"{FOLDKIT} export 1000.json --format html -o page.html"),
        "page of 10,000": Job(f"{FOLDKIT} export 10000.json --format html -o page.html", "page of 1,000", 10),
        "play 1,000": Job(f"{FOLDKIT} play 1000.json --result r1000.json"),
        "play 10,000": Job(f"{FOLDKIT} play 10000.json --result r10000.json", "play 1,000", 10),
        "score 1,000": Job(f"{FOLDKIT} score r1000.json"),
        "score 10,000": Job(f"{FOLDKIT} score r10000.json", "score 1,000", 10),
        "deck of 12": Job(f"{FOLDKIT} reveal generate --seed 1 --count 12 -o 12.yaml"),
        "deck of 120": Job(f"{FOLDKIT} reveal generate --seed 1 --count 120 -o 120.yaml", "deck of 12", 10),
        "kit of 120 cards": Job(f"{FOLDKIT} kit --deck 120.yaml", "kit", 10),
    }


def measure(command, folder):
    """Seconds on the wall clock, and peak megabytes."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(shlex.split(command), cwd=folder, stdin=quiet, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("baseline", help="the command that runs B")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    program, *rest = shlex.split(options.baseline)
    table = jobs(shlex.join([os.path.abspath(program) if os.path.exists(program) else program, *rest]))
    with tempfile.TemporaryDirectory() as folder:  # in turns, so that a slow moment falls on all alike
        turns = [{name: measure(job.command, folder) for name, job in table.items()} for _ in range(options.repeats)]
    seconds = {name: statistics.median(turn[name][0] for turn in turns) for name in table}
    memory = {name: max(turn[name][1] for turn in turns) for name in table}
    missed = []
    print("| work | seconds | peak MB | time ratio | target |\n|---|--:|--:|---|---|")
    for name, job in table.items():
        ratio = target = ""
        if job.against:
            times = seconds[name] / seconds[job.against]
            ratio, target = f"{times:.2f} × {job.against}", f"{job.most} ×"
            # What is held to a smaller job of its own kind may grow no faster in memory than in time.
            room = job.megabytes or (job.most * memory[job.against] if job.against not in ("B", "S") else memory[name])
            missed += [name] * (times > job.most or memory[name] > room)
        target += f", {job.megabytes} MB" if job.megabytes else ""
        print(f"| {name} | {seconds[name]:.3f} | {memory[name]:.0f} | {ratio} | {target} |")
    sys.exit(f"missed: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
