"""Standard output and standard error: safe text, colour and progress."""

import contextlib
import io
import os
import re
import signal
import sys
import time
from typing import TextIO

import click

from foldkit import windows
from foldkit.words import printable

_USUAL_WIDTH = 80
_TICK, _LONGEST_SILENCE = 0.25, 1.25  # seconds of work
_COLOURS = {"paper": "36", "outline": "33", "flap": "31", "landing": "32", "grid": "2", "title": "1"}
_COLOURS |= {"good": "1;32", "bad": "1;31"}
_ESCAPE = re.compile("\x1b[^m]*m")
# `ink` marks colours with two noncharacters, which `printable` lets through; `say` turns them into escapes.
_INKED = re.compile("\ufdd0([a-z]+)\ufdd1(.*?)\ufdd1")


def prepare_streams() -> None:
    """Never crash on a console that lacks a character, or on a stream that is closed. Watch for long work."""
    sys.stdout = sys.stdout or open(os.devnull)  # noqa: SIM115  (read-only: a write is an error)
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            in_code_page = windows.WINDOWS and not os.environ.get("PYTHONIOENCODING")  # as redirected text would be
            stream.reconfigure(encoding="utf-8" if in_code_page else None, errors="backslashreplace")
    if sys.platform != "win32" and is_terminal(sys.stderr):
        signal.signal(signal.SIGVTALRM, _BAR.tick)  # this timer runs only while we work, and not while we wait
        signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)


def end_progress() -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    with contextlib.suppress(OSError):
        _BAR.clear()


def release_streams() -> None:
    """Drop output that cannot be delivered, or Python would complain as it exits and change the status."""
    end_progress()
    for stream in (sys.__stdout__, sys.__stderr__):
        try:
            if stream:
                stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1 if stream is sys.__stdout__ else 2)


def is_screen(stream: TextIO) -> bool:
    """Whether the stream is a terminal on which the cursor can be moved about."""
    return windows.is_console(stream) and os.environ.get("TERM") not in ("dumb", "unknown")


def is_terminal(stream: TextIO) -> bool:
    """Whether the stream is a terminal that understands escape sequences."""
    return is_screen(stream) and windows.takes_escapes(stream)


def ink(text: str, role: str) -> str:
    return f"\ufdd0{role}\ufdd1{text}\ufdd1"


def say(text: str = "", err: bool = False, wrap: bool = False) -> None:
    """Print a line. No control character in it reaches the terminal. `wrap` breaks it at words, but never in a pipe."""
    stream = sys.stderr if err else sys.stdout
    if stream.isatty() or not stream.seekable():  # what goes down a pipe may reach the screen too
        _BAR.clear()
    colour = is_terminal(stream) and not os.environ.get("NO_COLOR")

    def paint(match: re.Match[str]) -> str:
        return f"\x1b[{_COLOURS.get(match[1], '0')}m{match[2]}\x1b[0m" if colour else match[2]

    text = _INKED.sub(paint, printable(text))
    if wrap and windows.is_console(stream):
        text = "\n".join(_wrapped(line, _columns(stream)) for line in text.split("\n"))
    click.echo(text, err=err, color=True)


def _wrapped(line: str, columns: int) -> str:
    lines: list[str] = []
    for word in line.split(" "):
        if lines and len(_ESCAPE.sub("", f"{lines[-1]} {word}")) <= columns:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return "\n".join(lines)


def note(text: str) -> None:
    say(text, err=True)


def fail(message: str, status: int, prefix: str = "Error:") -> int:
    """Each line is an error of its own, unless it is indented."""
    start = f"{ink(prefix, 'bad')} " if prefix else ""
    with contextlib.suppress(OSError):
        note(start + re.sub(r"\n(?! )", lambda _: f"\n{start}", message))
    return status


def width() -> int:
    """The terminal's, or 80 in a pipe, so that scripts get the same text everywhere."""
    return _columns(sys.stdout) if is_screen(sys.stdout) else _USUAL_WIDTH


def _columns(terminal: TextIO) -> int:
    try:
        return os.get_terminal_size(terminal.fileno()).columns or _USUAL_WIDTH
    except OSError:
        return _USUAL_WIDTH


class _Bar:
    """Progress on a terminal's standard error, once the command has run long enough to need it."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._due, self._shown, self._silence = self._started + 0.5, False, 0.0

    def update(self, label: str, done: int, total: int) -> None:
        self._silence = 0
        if done >= total:
            self.clear()
        elif time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.1
            if is_terminal(sys.stderr):
                self._show(f"{printable(label)} [{'#' * (20 * done // total):<20}] {100 * done // total}%")

    def tick(self, *_: object) -> None:
        """Work that cannot say how far it is, such as parsing a large file, shows at least that it goes on."""
        self._silence += _TICK
        if self._silence >= _LONGEST_SILENCE:
            self._show(f"Working, {time.monotonic() - self._started:.0f} s")

    def clear(self) -> None:
        self._silence = 0
        if self._shown:
            self._show("")

    def _show(self, line: str) -> None:
        """Past the stream's buffer, which a tick may have interrupted. A line that wrapped could not be replaced."""
        self._shown = bool(line)
        os.write(2, f"\r{line[1 - _columns(sys.stderr) :]}\x1b[K".encode("ascii", "replace"))


_BAR = _Bar()
show_progress = _BAR.update
