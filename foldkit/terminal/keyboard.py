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

_JUST_AFTER = 0.002  # The alarm comes so many seconds late, since a move exactly at the time limit is in time.
_TO_THE_OTHER_SCREEN = "\x1b[?1049h\x1b[2J\x1b[H"
_BACK_FROM_THE_OTHER_SCREEN = "\x1b[?1049l"


class TimeUp(Exception):
    """No line came in the time allowed."""


class _Continued(Exception):
    """The game was stopped, and the shell has had the terminal since."""


class Keyboard:
    """A keyboard reads a game's lines, and prints its screens.

    With `strict`, a refused line ends the game. With `aside`, prompts and screens go to stderr, because stdout carries
    data.
    """

    def __init__(self, strict: bool, aside: bool) -> None:
        self.strict = strict
        self.aside = aside
        self.interactive = is_console(sys.stdin)
        self._piped = stdin_lines()
        self._line_number = 0
        if self.interactive:
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401  (It gives input() line editing and history.)

    def say(self, text: str = "") -> None:
        console.say(text, err=self.aside, wrap=True)

    def read(self, prompt: str, seconds: float | None = None) -> str | None:
        """Return the next line without its comment, or None at the end of input. After `seconds`, raise TimeUp."""
        self._line_number += 1
        line = self._ask(prompt, seconds) if self.interactive else next(self._piped, None)
        if line is None:
            return None
        typed, _, _ = line.partition("#")
        return " ".join(typed.split())

    def refuse(self, error: FoldkitError) -> None:
        """Explain a bad line, which costs nothing."""
        cause = str(error) if self.interactive else f"stdin:{self._line_number}: {error}"
        if self.strict:
            raise CheckFailed(cause)
        console.say(f"{console.ink('Refused:', 'bad')} {cause}", err=True, wrap=True)

    @contextlib.contextmanager
    def covered(self) -> Iterator[None]:
        """Hide all that is on the screen for a while, by using the terminal's other screen."""
        screen = sys.stderr if self.aside else sys.stdout
        if not self.interactive or not console.is_terminal(screen):
            yield
            return
        try:
            click.echo(_TO_THE_OTHER_SCREEN, nl=False, err=self.aside)
            yield
        finally:
            click.echo(_BACK_FROM_THE_OTHER_SCREEN, nl=False, err=self.aside)

    def _ask(self, prompt: str, seconds: float | None) -> str | None:
        if self.aside or not is_console(sys.stdout):
            click.echo(prompt, nl=False, err=True)
            prompt = ""
        try:
            with _alarm(seconds):
                while True:  # After a stop, asking again sets the terminal's keys again.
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

    number = getattr(signal, name, None)
    if number is None:
        yield
        return
    old_handler = signal.signal(number, handle)
    try:
        yield
    finally:
        signal.signal(number, old_handler)
