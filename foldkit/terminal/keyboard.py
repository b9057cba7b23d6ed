"""Where a game's lines come from: a person at a terminal, or a pipe."""

import contextlib
import signal
import sys
from collections.abc import Iterator

import click

from foldkit import limits
from foldkit.errors import CheckFailed, FoldkitError
from foldkit.files.reading import stdin_lines
from foldkit.terminal import console
from foldkit.windows import is_console

_JUST_AFTER = 0.002  # seconds: a move exactly at the time limit is in time


class TimeUp(Exception):
    """No line came in the time allowed."""


class _Continued(Exception):
    """The game was stopped, and the shell has had the terminal since."""


class Keyboard:
    """`aside` sends prompts and screens to stderr, because stdout carries data."""

    def __init__(self, strict: bool, aside: bool) -> None:
        self.strict, self.aside = strict, aside
        self.interactive = is_console(sys.stdin)
        self._piped = stdin_lines()
        self._number = 0
        if self.interactive:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (gives input() line editing and history)

    def say(self, text: str = "") -> None:
        console.say(text, err=self.aside, wrap=True)

    def read(self, prompt: str, seconds: float | None = None) -> str | None:
        """The next line without its comment, or None at the end of input."""
        self._number += 1
        line = self._ask(prompt, seconds) if self.interactive else next(self._piped, None)
        return None if line is None else " ".join(line.partition("#")[0].split())

    def refuse(self, error: FoldkitError) -> None:
        """Explain a bad line, which costs nothing."""
        cause = str(error) if self.interactive else f"stdin:{self._number}: {error}"
        if self.strict:
            raise CheckFailed(cause)
        console.say(f"{console.ink('Refused:', 'bad')} {cause}", err=True, wrap=True)

    @contextlib.contextmanager
    def covered(self) -> Iterator[None]:
        """Hide all that is on the screen for a while, by using the terminal's other screen."""
        if not self.interactive or not console.is_terminal(sys.stderr if self.aside else sys.stdout):
            yield
            return
        try:
            click.echo("\x1b[?1049h\x1b[2J\x1b[H", nl=False, err=self.aside)
            yield
        finally:
            click.echo("\x1b[?1049l", nl=False, err=self.aside)

    def _ask(self, prompt: str, seconds: float | None) -> str | None:
        if self.aside or not is_console(sys.stdout):
            click.echo(prompt, nl=False, err=True)
            prompt = ""
        try:
            with _alarm(seconds):
                while True:  # asking again sets the keys again
                    with contextlib.suppress(_Continued), _raising("SIGCONT", _Continued):
                        return input(prompt)[: limits.LINE_LENGTH]
        except UnicodeDecodeError:
            return "\ufffd"
        except EOFError:
            self.say()
            return None


@contextlib.contextmanager
def _alarm(seconds: float | None) -> Iterator[None]:
    """Raise TimeUp after so long. Windows has no such timer; there the next line finds the time up."""
    if seconds is None or sys.platform == "win32":
        yield
        return
    with _raising("SIGALRM", TimeUp):
        try:
            signal.setitimer(signal.ITIMER_REAL, seconds + _JUST_AFTER)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)


@contextlib.contextmanager
def _raising(name: str, error: type[Exception]) -> Iterator[None]:
    """Turn a signal into an exception, if the system has it."""

    def handle(*_: object) -> None:
        raise error

    with contextlib.ExitStack() as stack:
        if number := getattr(signal, name, None):
            stack.callback(signal.signal, number, signal.signal(number, handle))
        yield
