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
_COLOURS = {
    "paper": "36",
    "outline": "33",
    "flap": "31",
    "landing": "32",
    "grid": "2",
    "title": "1",
    "good": "1;32",
    "bad": "1;31",
}
_ESCAPE = re.compile("\x1b[^m]*m")
# `ink` marks colours with two noncharacters, which `printable` lets through. `say` turns them into escape sequences.
_INKED = re.compile("\ufdd0([a-z]+)\ufdd1(.*?)\ufdd1")

# These are seconds.
_TICK = 0.25
_LONGEST_SILENCE = 1.25
_FIRST_BAR_AFTER = 0.5
_BETWEEN_BARS = 0.1
_BAR_COLUMNS = 20


# The streams


def prepare_streams() -> None:
    """Keep foldkit from crashing on a closed stream or a console that lacks a character, and watch for long work."""
    if sys.stdout is None:
        sys.stdout = open(os.devnull)  # noqa: SIM115  (It is opened for reading, so that a write is an error.)
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115
    # Windows would write redirected text in its code page.
    encoding = "utf-8" if windows.WINDOWS and not os.environ.get("PYTHONIOENCODING") else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    if sys.platform != "win32" and is_terminal(sys.stderr):
        signal.signal(signal.SIGVTALRM, _BAR.tick)  # This timer runs only while we work, and not while we wait.
        signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)


def release_streams() -> None:
    """Drop output that cannot be delivered, or Python would complain as it exits and change the status."""
    end_progress()
    for descriptor, stream in ((1, sys.__stdout__), (2, sys.__stderr__)):
        try:
            if stream:
                stream.flush()
        except OSError:
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, descriptor)


def is_screen(stream: TextIO) -> bool:
    """Tell whether the stream is a terminal on which the cursor can be moved about."""
    return windows.is_console(stream) and os.environ.get("TERM") not in ("dumb", "unknown")


def is_terminal(stream: TextIO) -> bool:
    """Tell whether the stream is a terminal that understands escape sequences."""
    return is_screen(stream) and windows.takes_escapes(stream)


def width() -> int:
    """Return the terminal's width, or 80 in a pipe, so that scripts get the same text everywhere."""
    return _columns(sys.stdout) if is_screen(sys.stdout) else _USUAL_WIDTH


def _columns(terminal: TextIO) -> int:
    try:
        return os.get_terminal_size(terminal.fileno()).columns or _USUAL_WIDTH
    except OSError:
        return _USUAL_WIDTH


# Printing


def ink(text: str, role: str) -> str:
    """Mark a text, so that `say` prints it in the role's colour on a terminal."""
    return f"\ufdd0{role}\ufdd1{text}\ufdd1"


def say(text: str = "", err: bool = False, wrap: bool = False) -> None:
    """Print a line. No control character in it reaches the terminal. `wrap` breaks it at words, but never in a pipe."""
    stream = sys.stderr if err else sys.stdout
    if stream.isatty() or not stream.seekable():  # What goes down a pipe may reach the screen too.
        _BAR.clear()
    in_colour = is_terminal(stream) and not os.environ.get("NO_COLOR")
    text = _INKED.sub(_coloured if in_colour else r"\2", printable(text))
    if wrap and windows.is_console(stream):
        text = "\n".join(_wrapped(line, _columns(stream)) for line in text.split("\n"))
    click.echo(text, err=err, color=True)


def note(text: str) -> None:
    """Print a line on stderr."""
    say(text, err=True)


def fail(message: str, status: int, prefix: str = "Error:") -> int:
    """Print an error, and return the exit status. Each line is an error of its own, unless it is indented."""
    start = f"{ink(prefix, 'bad')} " if prefix else ""
    errors = re.split(r"\n(?! )", message)
    with contextlib.suppress(OSError):
        note("\n".join(start + error for error in errors))
    return status


def _coloured(inked: re.Match[str]) -> str:
    role, text = inked.groups()
    return f"\x1b[{_COLOURS.get(role, '0')}m{text}\x1b[0m"


def _wrapped(line: str, columns: int) -> str:
    """Break a line at its spaces. Escape sequences take no room."""
    first, *words = line.split(" ")
    lines = [first]
    for word in words:
        longer = f"{lines[-1]} {word}"
        if len(_ESCAPE.sub("", longer)) <= columns:
            lines[-1] = longer
        else:
            lines.append(word)
    return "\n".join(lines)


# Progress


class _Bar:
    """The bar shows progress on a terminal's stderr, once the command has run long enough to need it."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._due = self._started + _FIRST_BAR_AFTER
        self._is_shown = False
        self._silence = 0.0  # So many seconds of work have passed with no word of progress.

    def update(self, label: str, done: int, total: int) -> None:
        self._silence = 0
        if done >= total:
            self.clear()
        elif time.monotonic() >= self._due:
            self._due = time.monotonic() + _BETWEEN_BARS
            if is_terminal(sys.stderr):
                bar = "#" * (_BAR_COLUMNS * done // total)
                self._show(f"{printable(label)} [{bar.ljust(_BAR_COLUMNS)}] {100 * done // total}%")

    def tick(self, *_: object) -> None:
        """Work that cannot say how far it is, such as parsing a large file, shows at least that it goes on."""
        self._silence += _TICK
        if self._silence >= _LONGEST_SILENCE:
            self._show(f"Working, {time.monotonic() - self._started:.0f} s")

    def clear(self) -> None:
        self._silence = 0
        if self._is_shown:
            self._show("")

    def _show(self, line: str) -> None:
        """Replace the terminal's last line. This goes past the stream's buffer, which a tick may have interrupted."""
        self._is_shown = bool(line)
        end_that_fits = line[1 - _columns(sys.stderr) :]  # A line that wrapped could not be replaced.
        os.write(2, f"\r{end_that_fits}\x1b[K".encode("ascii", "replace"))


_BAR = _Bar()
show_progress = _BAR.update


def end_progress() -> None:
    """Take the bar away, and stop watching for long work."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    with contextlib.suppress(OSError):
        _BAR.clear()
