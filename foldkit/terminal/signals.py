"""Signals that end the program. They unwind it, so that a round is saved and no draft is left."""

import signal
import threading
import time
from collections.abc import Callable
from types import FrameType

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK", "SIGALRM", "SIGUSR1", "SIGUSR2", "SIGXCPU")
_LONGEST_HOLD = 5  # A save that takes more seconds than this is stuck, as on a pipe that nobody reads.


def _numbers() -> list[int]:
    """Return the signals that this system has, but for those that we were told to ignore, as by nohup."""
    known = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    return [number for number in known if signal.getsignal(number) not in (signal.SIG_IGN, None)]


def _ending(number: int) -> BaseException:
    return KeyboardInterrupt() if number == signal.SIGINT else SystemExit(128 + number)


def _raise(ending: BaseException) -> None:
    raise ending


def unwind_on_signals() -> None:
    """Make each signal raise an exception, which gives the exit status that a shell expects."""

    def handle(number: int, _: FrameType | None) -> None:
        raise _ending(number)

    for number in _numbers():
        signal.signal(number, handle)


class Guard:
    """A guard lets at most one signal through, to `stop`, and none after `hold`.

    A signal that is held back acts when the block ends. So no signal can come at a moment that spoils `save` here:

        with Guard() as guard:
            try:
                try:
                    work()
                finally:
                    guard.hold()
            finally:
                save()
    """

    def __init__(self) -> None:
        self.stop: Callable[[BaseException], None] = _raise
        self._held_since: float | None = None
        self._ending: BaseException | None = None

    def __enter__(self) -> "Guard":
        can_handle_signals = threading.current_thread() is threading.main_thread()
        numbers = _numbers() if can_handle_signals else []
        self._handlers = {number: signal.signal(number, self._handle) for number in numbers}
        return self

    def __exit__(self, *_: object) -> None:
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        if self._ending:
            raise self._ending

    def hold(self) -> None:
        if self._held_since is None:
            self._held_since = time.monotonic()

    def _handle(self, number: int, _: FrameType | None) -> None:
        self._ending = self._ending or _ending(number)
        if self._held_since is None:
            self.hold()
            self.stop(self._ending)
        elif time.monotonic() - self._held_since > _LONGEST_HOLD:
            self._held_since = time.monotonic()
            raise self._ending
