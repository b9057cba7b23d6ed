"""A round in progress: which shape, its attempt and its clock. It reads and prints nothing."""

import time
from collections.abc import Callable

from foldkit.shape.play.attempt import Attempt
from foldkit.shape.play.result import LONGEST_SECONDS, Played, Result
from foldkit.shape.play.scoring import ShapeScore, score_shape
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Puzzle

Now = Callable[[], int]  # milliseconds since any fixed moment


def real_time() -> int:
    return time.monotonic_ns() // 1_000_000


def no_time() -> int:
    return 0


class Clock:
    """A stopwatch in whole milliseconds."""

    def __init__(self, now: Now) -> None:
        self._now, self._banked = now, 0
        self._started: int | None = None

    @property
    def running(self) -> bool:
        return self._started is not None

    @property
    def elapsed(self) -> int:
        since_start = 0 if self._started is None else self._now() - self._started
        return min(self._banked + since_start, LONGEST_SECONDS * 1000)

    def start(self) -> None:
        self._banked, self._started = self.elapsed, self._now()

    def stop(self) -> None:
        self._banked, self._started = self.elapsed, None

    def advance(self, milliseconds: int) -> None:
        self._banked += milliseconds if self.running else 0


class Round:
    """The puzzles of a proved batch, in order. Each shape's clock waits to be started."""

    def __init__(self, batch: Batch, now: Now, untimed: bool = False) -> None:
        self.batch, self.untimed, self._now = batch, untimed, now
        self._finished: list[Played] = []
        self._set_up()

    def _set_up(self) -> None:
        self.attempt = Attempt(self.batch.mat, self.puzzle.outline)
        self.clock = Clock(self._now)
        self.hints = 0

    @property
    def number(self) -> int:
        """Of the shape in play, from 1."""
        return len(self._finished) + 1

    @property
    def over(self) -> bool:
        return self.number > len(self.batch.puzzles)

    @property
    def puzzle(self) -> Puzzle:
        return self.batch.puzzles[self.number - 1]

    @property
    def level(self) -> Level:
        return self.batch.level_of(self.puzzle)

    @property
    def time_left(self) -> int | None:
        """In milliseconds; below zero once the shape has expired."""
        return None if self.untimed else int(self.level.time_limit * 1000) - self.clock.elapsed

    @property
    def expired(self) -> bool:
        return (self.time_left or 0) < 0

    def finish_shape(self) -> ShapeScore:
        """End the shape in play, matched or not, and move on."""
        puzzle, played = self.puzzle, self._played()
        self._finished.append(played)
        if not self.over:
            self._set_up()
        return score_shape(self.batch, puzzle, played)

    def result(self) -> Result:
        """The whole round as it stands, with the shapes still to come unmatched."""
        attempts = self._finished + ([] if self.over else [self._played()])
        to_come = [Played(untimed=self.untimed)] * (len(self.batch.puzzles) - len(attempts))
        return Result(self.batch, (*attempts, *to_come))

    def _played(self) -> Played:
        # A fold that was accepted in time counts, so the time recorded stops at the limit.
        elapsed = self.clock.elapsed
        taken = elapsed if self.untimed else min(elapsed, int(self.level.time_limit * 1000))
        return Played(tuple(self.attempt.moves), taken, self.hints, self.untimed)
