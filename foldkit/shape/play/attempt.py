"""One go at one outline. Playing and scoring run its moves through the same class, and playing adds a clock."""

import time
from dataclasses import replace

from foldkit import limits
from foldkit.errors import IllegalMove
from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.geometry.notation import make_fold, move_name, parse_move
from foldkit.shape.play.result import LONGEST_SECONDS, Played
from foldkit.shape.sets.batch import Batch


class Attempt:
    def __init__(self, mat: Mat, outline: Shape) -> None:
        self.mat, self.outline = mat, outline
        self.papers = [mat.flat]  # the paper before each fold that still stands, then as it lies
        self.moves: list[str] = []
        self.folds = self.undos = self.restarts = 0

    @property
    def paper(self) -> Shape:
        return self.papers[-1]

    @property
    def covered(self) -> bool:
        return self.paper == self.outline

    def fold(self, fold: Fold) -> None:
        folded = make_fold(self.mat, self.paper, fold)
        self._note(move_name(self.mat, self.paper, fold))
        self.papers.append(folded)
        self.folds += 1

    def undo(self) -> None:
        self._unfold("undo", len(self.papers) - 1)
        self.undos += 1

    def restart(self) -> None:
        self._unfold("restart", 1)
        self.restarts += 1

    def replay(self, move: str) -> None:
        """Make a move as a result stores it."""
        if self.covered:
            raise IllegalMove("the outline was already matched.")
        word = move.strip().lower()
        if word in ("undo", "z"):
            self.undo()
        elif word == "restart":
            self.restart()
        else:
            self.fold(parse_move(self.mat, move))

    def _unfold(self, move: str, keep: int) -> None:
        if len(self.papers) == 1:
            raise IllegalMove("the sheet is already flat.")
        self._note(move)
        del self.papers[keep:]

    def _note(self, move: str) -> None:
        if len(self.moves) >= limits.MOVES:
            raise IllegalMove(f"a shape takes at most {limits.MOVES:,} moves. Skip it.")
        self.moves.append(move)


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
