"""A round in progress. Every rule of play is here: expiry, pauses, hints and moving on. Screens only show it."""

import time
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from foldkit import arguments
from foldkit.errors import IllegalMove
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.play.aim import Aim
from foldkit.shape.play.hints import Hint, next_hint
from foldkit.shape.play.result import LONGEST_SECONDS, Played, Result, whole_milliseconds
from foldkit.shape.play.scoring import Attempt, RoundScore, ShapeScore, score_round, score_shape
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Puzzle


class Clock:
    """A stopwatch that counts whole milliseconds. A manual one moves only when it is advanced."""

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


class TimedAttempt(Attempt):
    """The shape of a round that is in play, as it was left, with its clock running."""

    def __init__(self, batch: Batch, index: int, played: Played, manual: bool) -> None:
        super().__init__(batch.mat, batch[index].outline)
        for move in played.moves:
            self.replay(move)
        self.index, self.hints, self.clock = index, played.hints, Clock(manual, played.milliseconds)
        self._before = played
        self.limit = None if played.untimed else int(batch.level_of(batch[index]).time_limit * 1000)  # milliseconds

    @property
    def expired(self) -> bool:
        return self.limit is not None and self.clock.elapsed > self.limit

    def played(self) -> Played:
        # A fold that was accepted in time counts, so the time recorded stops at the limit.
        taken = self.clock.elapsed if self.limit is None else min(self.clock.elapsed, self.limit)
        return replace(self._before, moves=tuple(self.moves), milliseconds=taken, hints=self.hints)


class Round:
    """The puzzles of a proved batch, in order. A match or a skip leads to the next, whose clock starts at once.

    `earlier` is a result of the same puzzles to go on from. `keep` saves the round: it is called when a shape has
    ended, and with True by `save`.
    """

    def __init__(
        self,
        batch: Batch,
        *,
        manual: bool = False,
        untimed: bool = False,
        earlier: Result | None = None,
        keep: Callable[["Round", bool], str | None] | None = None,
    ) -> None:
        self.batch, self.manual, self._keep = batch, manual, keep
        begun = earlier or Result(batch, (Played(),) * len(batch))
        self._earlier = replace(begun, batch=batch, manual=manual or begun.manual)
        self._played = list(self._earlier.attempts)
        start = earlier.first_unplayed() if earlier else 0
        if untimed:
            self._played[start:] = [replace(played, untimed=True) for played in self._played[start:]]
        self._current = self._attempt_from(start)

    def __repr__(self) -> str:
        where = "over" if self.over else f"at shape {self.number} of {len(self.batch)}"
        return f"<Round {where}, score {self.score().score}>"

    def __str__(self) -> str:
        from foldkit.text.rounds import round_text

        return round_text(self)

    # How it stands

    @property
    def over(self) -> bool:
        return self._current is None

    @property
    def number(self) -> int:
        """Of the shape in play, from 1."""
        return 1 + (self._current.index if self._current else len(self.batch))

    @property
    def puzzle(self) -> Puzzle:
        return self.batch[self._attempt.index]

    @property
    def level(self) -> Level:
        return self.batch.level_of(self.puzzle)

    @property
    def paper(self) -> Paper:
        return Paper.lying(self.batch.mat, self._attempt.paper)

    @property
    def folds(self) -> int:
        """Made on this shape, with those that were taken back."""
        return self._attempt.folds

    @property
    def time_left(self) -> float | None:
        """In seconds, or None if the shape is untimed."""
        attempt = self._attempt
        return None if attempt.limit is None else max(attempt.limit - attempt.clock.elapsed, 0) / 1000

    @property
    def expired(self) -> bool:
        """Whether time is up. Then only `skip` goes on, so that no move lands on the wrong shape."""
        return self._current is not None and self._current.expired

    @property
    def paused(self) -> bool:
        return self._current is not None and not self._current.clock.running

    def result(self) -> Result:
        """The whole round as it stands, with the shapes still to come unmatched."""
        attempts, finished = list(self._played), len(self.batch)
        if attempt := self._current:
            attempts[attempt.index] = attempt.played()
            finished = attempt.index + 1 if attempt.expired else attempt.index
        return replace(self._earlier, attempts=tuple(attempts), finished=finished)

    def score(self) -> RoundScore:
        return score_round(self.result())

    def save(self) -> str | None:
        """Write the round as it stands to the result file that `play` was given, and say which file was written."""
        return self._keep(self, True) if self._keep else None

    # Moves

    def check(self) -> None:
        """Raise IllegalMove unless a move may be made now."""
        if self._attempt.expired:
            raise IllegalMove("time is up for this shape. Go on with skip.")
        if self.paused:
            raise IllegalMove("the game is paused. Go on with resume.")

    def aim(self, move: str | None = None, *, any_side: bool = False) -> Aim:
        """A fold to look at without making it: the one named, or else a first one to steer."""
        if move is None:
            return Aim.first(self.paper)
        return Aim.named(self.paper, arguments.text("move", move), any_side)

    def fold(self, *moves: str) -> ShapeScore | None:
        """Make each move in turn. If the last one matches its outline, the answer is that shape's score."""
        ended = None
        for move in moves:
            self.check()
            self._attempt.fold(self.aim(move).fold)
            ended = self._end_shape() if self._attempt.covered else None
        return ended

    def undo(self) -> None:
        self.check()
        self._attempt.undo()

    def restart(self) -> None:
        self.check()
        self._attempt.restart()

    def skip(self) -> ShapeScore:
        return self._end_shape()

    def hint(self) -> Hint:
        """First the last crease and the technique; after that the next fold, or how far to undo."""
        self.check()
        attempt = self._attempt
        attempt.hints += 1
        if attempt.hints == 1:
            return Hint(self.puzzle, last=self.puzzle.steps[-1][0])
        return next_hint(attempt.papers, self.puzzle)

    def pause(self) -> None:
        if self._current:
            self._current.clock.stop()

    def resume(self) -> None:
        if self._current:
            self._current.clock.start()

    def wait(self, seconds: float | Fraction | str) -> None:
        """Move a running clock on. The round can then be no best."""
        milliseconds = whole_milliseconds(arguments.number("seconds", seconds))
        if self._attempt.clock.running:
            self._earlier = replace(self._earlier, manual=True)
            self._attempt.clock.advance(milliseconds)

    # From shape to shape

    @property
    def _attempt(self) -> TimedAttempt:
        if self._current is None:
            raise IllegalMove("the round is over.")
        return self._current

    def _attempt_from(self, start: int) -> TimedAttempt | None:
        """The first shape from there on that is not matched, as it was left."""
        for index in range(start, len(self.batch)):
            attempt = TimedAttempt(self.batch, index, self._played[index], self.manual)
            if not attempt.covered:
                return attempt
        return None

    def _end_shape(self) -> ShapeScore:
        """Wherever a signal stops this, `result` is still true."""
        index = self._attempt.index
        self._played[index] = self._attempt.played()
        self._current = self._attempt_from(index + 1)
        if self._keep:
            self.pause()
            self._keep(self, False)
            self.resume()
        return score_shape(self.batch, self.batch[index], self._played[index])
