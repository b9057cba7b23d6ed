"""Standard output and standard error: safe text, colour and progress."""

import contextlib
import io
import os
import re
import sys
import time
from typing import TextIO

import click

from foldkit import windows
from foldkit.words import printable

_USUAL_WIDTH = 80
_COLOURS = {"paper": "36", "outline": "33", "flap": "31", "landing": "32", "grid": "2", "title": "1"}
_COLOURS |= {"good": "1;32", "bad": "1;31"}
_ESCAPE = re.compile("\x1b[^m]*m")
# `ink` marks colours with two noncharacters, which `printable` lets through; `say` turns them into escapes.
_INKED = re.compile("\ufdd0([a-z]+)\ufdd1(.*?)\ufdd1")


def prepare_streams() -> None:
    """Never crash on a console that lacks a character, or on a stream that is closed."""
    sys.stdout = sys.stdout or open(os.devnull)  # noqa: SIM115  (read-only: a write is an error)
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            in_code_page = windows.WINDOWS and not os.environ.get("PYTHONIOENCODING")  # as redirected text would be
            stream.reconfigure(encoding="utf-8" if in_code_page else None, errors="backslashreplace")


def release_streams() -> None:
    """Drop output that cannot be delivered, or Python would complain as it exits and change the status."""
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
    _BAR.clear()
    stream = sys.stderr if err else sys.stdout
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
    """A progress bar on a terminal's standard error, once the command has run long enough to need one."""

    def __init__(self) -> None:
        self._due, self._shown = time.monotonic() + 0.5, False

    def update(self, label: str, done: int, total: int) -> None:
        if done >= total:
            self.clear()
            return
        if time.monotonic() < self._due:
            return
        self._due = time.monotonic() + 0.1
        if is_terminal(sys.stderr):
            bar = "#" * (20 * done // total)
            line = f"{printable(label)} [{bar:<20}] {100 * done // total}%"
            click.echo(f"\r{line[1 - _columns(sys.stderr) :]}\x1b[K", err=True, nl=False)  # or each would wrap
            self._shown = True

    def clear(self) -> None:
        if self._shown:
            self._shown = False
            click.echo("\r\x1b[K", err=True, nl=False)


_BAR = _Bar()
show_progress = _BAR.update
