"""The stopwatch of one shape."""

import time

from foldkit.shape.play.result import LONGEST_SECONDS


class Clock:
    """It counts whole milliseconds, and runs from the start. A manual one moves only when it is advanced."""

    def __init__(self, manual: bool, elapsed: int = 0, running: bool = True) -> None:
        self._manual, self._banked = manual, elapsed
        self._started = self._now() if running else None

    def __reduce__(self) -> tuple[object, ...]:
        """Time spent in a pickle does not count."""
        return Clock, (self._manual, self.elapsed, self.running)

    def _now(self) -> int:
        return 0 if self._manual else time.monotonic_ns() // 1_000_000

    @property
    def running(self) -> bool:
        return self._started is not None

    @property
    def elapsed(self) -> int:
        since_start = 0 if self._started is None else self._now() - self._started
        return min(self._banked + since_start, LONGEST_SECONDS * 1000)

    def start(self) -> None:
        if not self.running:
            self._started = self._now()

    def stop(self) -> None:
        self._started, self._banked = None, self.elapsed

    def advance(self, milliseconds: int) -> None:
        self._banked += milliseconds
