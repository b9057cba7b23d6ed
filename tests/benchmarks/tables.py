"""The benchmark's figures as Markdown tables, and putting those into docs/speed.md."""

import os
import platform
import re
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks import cases


class Table(NamedTuple):
    name: str  # as in the marks that surround the table in the manual
    lines: list[str]
    missed: list[str]  # the work that missed its target

    def __str__(self):
        return "\n".join(self.lines)


def row(*cells):
    return f"| {' | '.join(cells)} |"


def baseline_seconds(measures):
    return {
        "B": measures[cases.B].seconds,
        "S": measures[cases.S].seconds,
        "D": measures[cases.DECODER].seconds - measures[cases.BARE_PYTHON].seconds,
    }


def baselines_table(measures):
    seconds = baseline_seconds(measures)
    lines = [row("machine", *seconds), "|---|--:|--:|--:|"]
    lines.append(row(machine(), *(f"{each:.3g} s" for each in seconds.values())))
    return Table("baselines", lines, [])


def machine():
    processor = platform.processor()
    description = Path("/proc/cpuinfo")
    if description.exists():
        model = re.search(r"^model name\s*: (.*)", description.read_text(), re.MULTILINE)
        processor = model[1] if model else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"


def targets_table(targets, measures):
    baselines = baseline_seconds(measures)
    lines = [row("work", "seconds", "peak MB", "ratio", "target"), "|---|--:|--:|--:|--:|"]
    missed = []
    for target in targets:
        seconds, megabytes, _ = measures[target.job]
        own_seconds = seconds
        unit = f"× {target.baseline}"
        if target.decodes:
            own_seconds -= baselines["D"]
            unit += " + D"
        ratio = own_seconds / baselines[target.baseline]

        limits = f"{target.most} {unit}"
        if target.megabytes:
            limits += f", {target.megabytes} MB"
        lines.append(row(target.work, f"{seconds:.2f}", f"{megabytes:.0f}", f"{ratio:.2f} {unit}", limits))
        if ratio > target.most or is_over(megabytes, target.megabytes):
            missed.append(target.work)
    return Table("targets", lines, missed)


def growth_table(growths, measures):
    lines = [row("work", "sizes", "seconds", "peak MB", "time ratio", "target"), "|---|---|---|---|--:|--:|"]
    missed = []
    for growth in growths:
        small = measures[growth.small]
        large = measures[growth.large]
        time_ratio = large.seconds / small.seconds
        memory_ratio = large.megabytes / small.megabytes
        seconds = f"{small.seconds:.2f} → {large.seconds:.2f}"
        megabytes = f"{small.megabytes:.0f} → {large.megabytes:.0f}"
        lines.append(row(growth.work, growth.sizes, seconds, megabytes, f"{time_ratio:.1f}", str(growth.most)))
        if max(time_ratio, memory_ratio) > growth.most:
            missed.append(f"{growth.work}, {growth.sizes}")
    return Table("growth", lines, missed)


def comparison_table(comparisons, ours, theirs, their_name):
    lines = [
        row("work", f"seconds, {their_name} → now", "time ratio", "target", "kB", "size ratio", "target"),
        "|---|---|--:|--:|---|--:|--:|",
    ]
    missed = []
    for work, job, most_time, most_size in comparisons:
        old = theirs[job]
        new = ours[job]
        time_ratio = new.seconds / old.seconds
        time_cells = [f"{old.seconds:.2f} → {new.seconds:.2f}", f"{time_ratio:.2f}", str(most_time or "")]
        if is_over(time_ratio, most_time):
            missed.append(f"{work}, in time beside {their_name}")

        size_cells = ["", "", ""]
        if job.output:
            size_ratio = new.output_bytes / old.output_bytes
            kilobytes = f"{old.output_bytes / 1000:.0f} → {new.output_bytes / 1000:.0f}"
            size_cells = [kilobytes, f"{size_ratio:.2f}", str(most_size or "")]
            if is_over(size_ratio, most_size):
                missed.append(f"{work}, in size beside {their_name}")
        lines.append(row(work, *time_cells, *size_cells))
    return Table("beside", lines, missed)


def large_table(measures):
    lines = [row("command", "seconds", "peak MB", "outcome"), "|---|--:|--:|---|"]
    for job, (seconds, megabytes, _) in measures.items():
        words = job.command.removeprefix("foldkit ")
        outcome = "stops at the limit" if job.status else "done"
        lines.append(row(f"`{words}`", f"{seconds:.1f}", f"{megabytes:,.0f}", outcome))
    return Table("large", lines, [])


def is_over(figure, most):
    return most is not None and figure > most


def with_table(manual, table):
    """Return the manual's text with a table in place of the one that has its name."""
    start = f"<!-- benchmark: {table.name} -->\n"
    end = "<!-- end -->"
    before, _, rest = manual.partition(start)
    _, found_end, after = rest.partition(end)
    if not found_end:
        raise ValueError(f"the manual has no place for the table {table.name!r}")
    return f"{before}{start}{table}\n{end}{after}"
