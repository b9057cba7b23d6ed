"""`Round` has every rule of play: running out of time, pauses, hints and moving on. Screens only show a round."""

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
        self._manual = manual
        self._banked = elapsed  # the time that had passed when the clock was last started
        self._started = self._now() if running else None

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the time that has passed, so that time spent in the pickle does not count."""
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
        elapsed = self.elapsed
        self._started = None
        self._banked = elapsed

    def advance(self, milliseconds: int) -> None:
        self._banked += milliseconds


class TimedAttempt(Attempt):
    """The attempt at the shape that is in play. It goes on from what was `played` before, with its clock running."""

    def __init__(self, batch: Batch, index: int, played: Played, manual: bool) -> None:
        puzzle = batch[index]
        super().__init__(batch.mat, puzzle.outline)
        for move in played.moves:
            self.replay(move)
        self.index = index
        self.hints = played.hints
        self.clock = Clock(manual, played.milliseconds)
        self._before = played
        self.limit: int | None = None  # in milliseconds
        if not played.untimed:
            self.limit = int(batch.level_of(puzzle).time_limit * 1000)

    @property
    def expired(self) -> bool:
        return self.limit is not None and self.clock.elapsed > self.limit

    def played(self) -> Played:
        taken = self.clock.elapsed
        if self.limit is not None:  # A fold that was accepted in time counts, so the recorded time stops at the limit.
            taken = min(taken, self.limit)
        return replace(self._before, moves=tuple(self.moves), milliseconds=taken, hints=self.hints)


class Round:
    """The puzzles of a proved batch, in order. A match or a skip leads to the next, whose clock starts at once.

    `earlier` is a result of the same puzzles to go on from. `keep` is a function that saves the round. It is called
    with the round and False whenever a shape has ended, and with the round and True by `save`.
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
        self.batch = batch
        self.manual = manual
        self._keep = keep
        unplayed = (Played(),) * len(batch)
        begun = earlier or Result(batch, unplayed)
        self._earlier = replace(begun, batch=batch, manual=manual or begun.manual)
        self._played = list(begun.attempts)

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
        """The number of the shape in play, from 1. When the round is over, it is one more than the last."""
        if self._current is None:
            return len(self.batch) + 1
        return self._current.index + 1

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
        """The number of folds made on this shape, including those that were taken back."""
        return self._attempt.folds

    @property
    def time_left(self) -> float | None:
        """The seconds that are left for this shape, or None if it is untimed."""
        attempt = self._attempt
        if attempt.limit is None:
            return None
        milliseconds = attempt.limit - attempt.clock.elapsed
        return max(milliseconds, 0) / 1000

    @property
    def expired(self) -> bool:
        """Whether time is up. Then only `skip` goes on, so that no move lands on the wrong shape."""
        return self._current is not None and self._current.expired

    @property
    def paused(self) -> bool:
        return self._current is not None and not self._current.clock.running

    def result(self) -> Result:
        """Return the whole round as it stands. The shapes that are still to come are unmatched in it."""
        attempts = list(self._played)
        finished = len(self.batch)
        attempt = self._current
        if attempt:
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
        """Return a fold to look at without making it: the one that is named, or else a first one to steer."""
        if move is None:
            return Aim.first(self.paper)
        return Aim.named(self.paper, arguments.text("move", move), any_side)

    def fold(self, *moves: str) -> ShapeScore | None:
        """Make each move in turn. If the last one matches its outline, return that shape's score."""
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
        """Leave this shape unmatched, go on to the next, and return this one's score."""
        return self._end_shape()

    def hint(self) -> Hint:
        """Give a hint. The first tells the last crease and the technique; later ones, the next fold or undos."""
        self.check()
        attempt = self._attempt
        attempt.hints += 1
        if attempt.hints == 1:
            last_fold, _ = self.puzzle.steps[-1]
            return Hint(self.puzzle, last=last_fold)
        return next_hint(attempt.papers, self.puzzle)

    def pause(self) -> None:
        if self._current:
            self._current.clock.stop()

    def resume(self) -> None:
        if self._current:
            self._current.clock.start()

    def wait(self, seconds: float | Fraction | str) -> None:
        """Move a running clock on by hand. The round then cannot count as a best in the records."""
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
        """Return the first attempt from this index on that is not yet matched, as it was left."""
        for index in range(start, len(self.batch)):
            attempt = TimedAttempt(self.batch, index, self._played[index], self.manual)
            if not attempt.covered:
                return attempt
        return None

    def _end_shape(self) -> ShapeScore:
        """Go on to the next shape. The steps are in an order that keeps `result` true wherever a signal stops them."""
        index = self._attempt.index
        self._played[index] = self._attempt.played()
        self._current = self._attempt_from(index + 1)
        if self._keep:
            self.pause()  # Saving must not cost the player time.
            self._keep(self, False)
            self.resume()
        return score_shape(self.batch, self.batch[index], self._played[index])
