"""Running one job from a cold start, and measuring its time, its memory and its output. This needs Linux or macOS."""

import os
import shlex
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import yaml

PATIENCE = 60  # the seconds to wait for `build --watch` to write a book
SETTLING = 2  # the seconds that it is then given to finish its other outputs, and to wait for a change


class Measure(NamedTuple):
    seconds: float
    megabytes: float  # of peak memory
    output_bytes: int | None


class Workplace:
    """A new folder in which one checkout runs the jobs of one turn."""

    def __init__(self, checkout, inputs, clock):
        self.checkout = checkout
        self.clock = clock
        self._temporary = tempfile.TemporaryDirectory(dir=inputs)
        self.folder = Path(self._temporary.name)
        self._measures = defaultdict(list)

    def close(self):
        """Delete the folder, and return the measures of each job that ran in it."""
        self._temporary.cleanup()
        return self._measures

    def run_once(self, job):
        """Run a job after those that it needs, unless it has run here already."""
        if job not in self._measures:
            for needed in job.needs:
                self.run_once(needed)
            self.run_again(job)

    def run_again(self, job):
        measure = self._watch(job) if job.watched else self._run(job)
        self._measures[job].append(measure)
        return measure

    def _run(self, job):
        with tempfile.TemporaryFile() as errors:
            start = time.perf_counter()
            process = self._start(job, errors)
            status, usage = wait_for(process)
            seconds = time.perf_counter() - start
            if status != job.status:
                fail(f"{job.command} ended with status {status}", errors)
        if self.clock == "cpu":
            seconds = usage.ru_utime + usage.ru_stime
        output_bytes = (self.folder / job.output).stat().st_size if job.output else None
        return Measure(seconds, peak_megabytes(usage), output_bytes)

    def _watch(self, job):
        """Let the first build finish, change the edition's text, and time the new book by the clock on the wall."""
        path = self.folder / job.watched
        edition = yaml.safe_load(path.read_text(encoding="utf-8"))
        book_output = next(output for output in edition["outputs"] if output["make"] == "book")
        book = path.parent / book_output["output"]
        edition["pages"][0]["text"] += " This sentence is new."
        changed_edition = yaml.safe_dump(edition, sort_keys=False)

        with tempfile.TemporaryFile() as errors:
            process = self._start(job, errors)
            try:
                wait_for_new_file(book, None)
                time.sleep(SETTLING)
                first_book = modified_at(book)
                start = time.perf_counter()
                path.write_text(changed_edition, encoding="utf-8")
                wait_for_new_file(book, first_book)
                seconds = time.perf_counter() - start
            except TimeoutError:
                fail(f"{job.command} wrote no book within {PATIENCE} s", errors)
            finally:
                os.kill(process.pid, signal.SIGTERM)
                _, usage = wait_for(process)
        return Measure(seconds, peak_megabytes(usage), None)

    def _start(self, job, errors):
        environment = dict(os.environ)
        environment["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
        environment["PYTHONPATH"] = str(self.checkout)  # The `foldkit` command then runs this checkout.
        return subprocess.Popen(
            shlex.split(job.command),
            cwd=self.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
        )


def summary(measures):
    """Return the median time, the highest peak of memory and the size of the output."""
    seconds = statistics.median(measure.seconds for measure in measures)
    megabytes = max(measure.megabytes for measure in measures)
    return Measure(seconds, megabytes, measures[0].output_bytes)


def wait_for(process):
    """Wait for a process to end, and return its exit status and what it used."""
    _, ending, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(ending)
    return process.returncode, usage


def peak_megabytes(usage):
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_maxrss * bytes_per_unit / 1e6


def modified_at(path):
    try:
        return path.stat().st_mtime_ns
    except FileNotFoundError:
        return None


def wait_for_new_file(path, old_time):
    deadline = time.monotonic() + PATIENCE
    while modified_at(path) in (None, old_time):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.01)


def fail(message, errors):
    errors.seek(0)
    sys.exit(f"{message}:\n{errors.read().decode(errors='replace')}")
