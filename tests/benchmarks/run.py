"""Time whole commands from a cold start, hold them to their targets, and print the tables of docs/speed.md.

That page explains the method. The benchmark needs Linux or macOS, and a C++ compiler for its baseline.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from tests.benchmarks import cases, tables
from tests.benchmarks.measuring import Workplace, summary

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
MANUAL = ROOT / "docs" / "speed.md"

BASELINES = [cases.B, cases.S, cases.DECODER, cases.BARE_PYTHON]
# A moment's noise can double a brief job, or tip a close comparison, so each turn ends with more runs of those.
EXTRA_RUNS = 4


def parse_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5, metavar="N", help="take N turns; the default is 5")
    parser.add_argument("--only", action="append", metavar="WORDS", help="run just the rows that have these words")
    parser.add_argument("--clock", choices=["wall", "cpu"], default="wall", help="cpu is steadier on a busy machine")
    parser.add_argument("--beside", metavar="CHECKOUT", help="also compare with this folder or git revision")
    parser.add_argument("--every-target", action="store_true", help="with --beside, compare all the targets' jobs")
    parser.add_argument("--large", action="store_true", help="instead, run each search of a large sheet once")
    parser.add_argument("--write", action="store_true", help="put the tables into docs/speed.md")
    options = parser.parse_args()
    if options.write and (options.only or options.every_target):
        parser.error("--write needs the tables as the manual has them, so leave out --only and --every-target.")
    if options.every_target and not options.beside:
        parser.error("--every-target needs --beside.")
    return options


def chosen(rows, options):
    if not options.only:
        return rows
    return [row for row in rows if any(words in row.work for words in options.only)]


def other_checkout(name, folder):
    """Return the folder of that name, or else unpack the git revision of that name into a new one."""
    if Path(name, "foldkit").is_dir():
        return Path(name).resolve()
    archive = Path(folder, "other.tar")
    if subprocess.run(["git", "archive", "--output", archive, name], cwd=ROOT).returncode:
        sys.exit(f"{name} is neither a checkout of foldkit nor a git revision.")
    checkout = Path(folder, "other")
    checkout.mkdir()
    subprocess.run(["tar", "-xf", archive], cwd=checkout, check=True)
    return checkout


def version_of(checkout):
    source = Path(checkout, "foldkit", "__init__.py").read_text(encoding="utf-8")
    return re.search(r'__version__ = "(.*)"', source)[1]


def compile_python(checkout):
    """Compile a checkout's modules, as installing it would."""
    subprocess.run([sys.executable, "-m", "compileall", "-q", Path(checkout, "foldkit")], check=True)


def make_inputs(folder):
    subprocess.run(["c++", "-O2", "-o", "plain_census", HERE / "plain_census.cpp"], cwd=folder, check=True)
    subprocess.run([sys.executable, "-m", "tests.benchmarks.inputs", folder], cwd=ROOT, check=True)


def measure_in_turns(checkouts, jobs, brief_jobs, folder, options):
    """Return each checkout's measure of each job.

    Every turn runs every job, in each checkout one after the other, so that a slow moment falls on all alike.
    """
    runs = [defaultdict(list) for _ in checkouts]
    for turn in range(1, options.repeats + 1):
        print(f"Turn {turn} of {options.repeats}", file=sys.stderr)
        workplaces = [Workplace(checkout, folder, options.clock) for checkout in checkouts]
        for job in jobs:
            for workplace in workplaces:
                workplace.run_once(job)
        for job in brief_jobs * EXTRA_RUNS:
            for workplace in workplaces:
                workplace.run_again(job)
        for its_runs, workplace in zip(runs, workplaces, strict=True):
            for job, measures in workplace.close().items():
                its_runs[job] += measures
    return [{job: summary(measures) for job, measures in its_runs.items()} for its_runs in runs]


def measure_targets(folder, options):
    targets = chosen(cases.TARGETS, options)
    growths = chosen(cases.GROWTHS, options)
    jobs = BASELINES + [target.job for target in targets]
    for growth in growths:
        jobs += [growth.small, growth.large]
    brief_jobs = [cases.S, cases.DECODER, cases.BARE_PYTHON]
    brief_jobs += [target.job for target in targets if target.baseline == "S"]

    (measures,) = measure_in_turns([ROOT], jobs, brief_jobs, folder, options)
    return [
        tables.baselines_table(measures),
        tables.targets_table(targets, measures),
        tables.growth_table(growths, measures),
    ]


def measure_beside(other, folder, options):
    comparisons = chosen(cases.COMPARISONS, options)
    brief_jobs = [comparison.job for comparison in comparisons]
    version = version_of(other)
    if version != cases.RELEASE_WITH_TARGETS:
        comparisons = [cases.Comparison(work, job) for work, job, _, _ in comparisons]
    if options.every_target:
        for target in chosen(cases.TARGETS, options):
            if target.job not in brief_jobs and target.job not in cases.NEW_SINCE_THAT_RELEASE:
                comparisons = [*comparisons, cases.Comparison(target.work, target.job)]

    compile_python(other)
    jobs = [comparison.job for comparison in comparisons]
    ours, theirs = measure_in_turns([ROOT, other], jobs, brief_jobs, folder, options)
    return tables.comparison_table(comparisons, ours, theirs, version)


def measure_large_searches(folder, options):
    workplace = Workplace(ROOT, folder, options.clock)
    measures = {job: workplace.run_again(job) for job in cases.LARGE_SEARCHES}
    workplace.close()
    return tables.large_table(measures)


def measure(options):
    """Return the tables that the options ask for."""
    compile_python(ROOT)
    with tempfile.TemporaryDirectory() as folder:
        if options.large:
            return [measure_large_searches(folder, options)]
        other = other_checkout(options.beside, folder) if options.beside else None
        make_inputs(folder)
        found = measure_targets(folder, options)
        if other:
            found.append(measure_beside(other, folder, options))
        return found


def main():
    options = parse_options()
    found = measure(options)
    print(*found, sep="\n\n")
    if options.write:
        manual = MANUAL.read_text(encoding="utf-8")
        for table in found:
            manual = tables.with_table(manual, table)
        MANUAL.write_text(manual, encoding="utf-8")

    missed = [work for table in found for work in table.missed]
    if missed:
        sys.exit(f"These missed their targets: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
