"""Signals that end the program. They unwind it, so that a round is saved and no draft is left."""

import signal
import threading
import time
from collections.abc import Callable
from types import FrameType

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK", "SIGALRM", "SIGUSR1", "SIGUSR2", "SIGXCPU")
_LONGEST_HOLD = 5  # seconds; a save that takes longer is stuck, as on a pipe that nobody reads


def _numbers() -> list[int]:
    """Those that this system has, and that we were not told to ignore, as nohup does."""
    known = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    return [number for number in known if signal.getsignal(number) not in (signal.SIG_IGN, None)]


def _ending(number: int) -> BaseException:
    return KeyboardInterrupt() if number == signal.SIGINT else SystemExit(128 + number)


def _raise(ending: BaseException) -> None:
    raise ending


def unwind_on_signals() -> None:
    for number in _numbers():
        signal.signal(number, lambda number, _: _raise(_ending(number)))


class Guard:
    """Lets at most one signal through, to `stop`, and none after `hold`. A signal held back acts when the block ends.

    So in `try: (try: work() finally: guard.hold()) finally: save()`, no signal can come at a moment that spoils `save`.
    """

    def __init__(self) -> None:
        self.stop: Callable[[BaseException], None] = _raise
        self._held_since: float | None = None
        self._ending: BaseException | None = None

    def __enter__(self) -> "Guard":
        numbers = _numbers() if threading.current_thread() is threading.main_thread() else []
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
