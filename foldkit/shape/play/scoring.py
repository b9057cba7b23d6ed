"""This module replays a result's moves, and works out its score in exact fractions."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from foldkit import limits
from foldkit.errors import CheckFailed, IllegalMove, NotationError
from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.geometry.notation import make_fold, move_name, parse_move
from foldkit.shape.play.result import Played, Result
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Claim

MATCH_POINTS = 72
FOLD_POINTS = 23
PACE_POINTS = 5
_PRECISION_BITS = 128


class Attempt:
    """One go at one outline. Playing and scoring both make their moves here, so the two cannot disagree."""

    def __init__(self, mat: Mat, outline: Shape) -> None:
        self.mat = mat
        self.outline = outline
        self.papers = [mat.flat]  # the paper before each fold that still stands, and then as it lies
        self.moves: list[str] = []
        self.folds = 0  # including those that were taken back
        self.undos = 0
        self.restarts = 0

    @property
    def paper(self) -> Shape:
        return self.papers[-1]

    @property
    def covered(self) -> bool:
        """Whether the paper fills the outline and nothing else."""
        return self.paper == self.outline

    def fold(self, fold: Fold) -> None:
        folded = make_fold(self.mat, self.paper, fold)
        self._record(move_name(self.mat, self.paper, fold))
        self.papers.append(folded)
        self.folds += 1

    def undo(self) -> None:
        self._unfold("undo", papers_to_keep=len(self.papers) - 1)
        self.undos += 1

    def restart(self) -> None:
        self._unfold("restart", papers_to_keep=1)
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

    def _unfold(self, move: str, papers_to_keep: int) -> None:
        if len(self.papers) == 1:
            raise IllegalMove("the sheet is already flat.")
        self._record(move)
        del self.papers[papers_to_keep:]

    def _record(self, move: str) -> None:
        if len(self.moves) >= limits.MOVES:
            raise IllegalMove(f"a shape takes at most {limits.MOVES:,} moves. Skip it.")
        self.moves.append(move)


def two_decimals(value: Fraction) -> Decimal:
    """Round to two decimals, and a half upwards, so that 93.625 becomes 93.63."""
    # This is the floor of 100 * value + 1/2, worked out in whole numbers.
    hundredths = (200 * value.numerator + value.denominator) // (2 * value.denominator)
    return Decimal(hundredths).scaleb(-2)


def rounded_mean(values: list[Fraction]) -> Decimal:
    """Return the exact mean to two decimals, in time that is proportional to the number of values.

    The denominator of a running sum grows with each new time, so each value is cut to a fixed precision instead. That
    puts the mean between two bounds. The true sum is needed only if those round apart, as they do at an exact half.
    """
    lowest_sum = sum((value.numerator << _PRECISION_BITS) // value.denominator for value in values)
    highest_sum = lowest_sum + len(values)
    divisor = len(values) << _PRECISION_BITS
    lower_bound = two_decimals(Fraction(lowest_sum, divisor))
    upper_bound = two_decimals(Fraction(highest_sum, divisor))
    if lower_bound == upper_bound:
        return lower_bound
    true_sum = sum(values, Fraction(0))
    return two_decimals(true_sum / len(values))


@dataclass(frozen=True)
class ShapeScore:
    """How one shape of a round went, and the points that it earns."""

    puzzle: Claim
    level: Level
    played: Played
    matched: bool
    folds: int
    undos: int
    restarts: int

    @property
    def seconds(self) -> Fraction:
        return Fraction(self.played.milliseconds, 1000)

    @cached_property
    def parts(self) -> tuple[Fraction, Fraction, Fraction]:
        """The points for the match, for few folds and for pace."""
        if not self.matched:
            return Fraction(0), Fraction(0), Fraction(0)
        economy = Fraction(self.puzzle.min_folds or 0, self.folds)
        pace = Fraction(0)
        if not self.played.untimed:
            pace = self.level.pace_time / max(self.seconds, self.level.pace_time)
        return Fraction(MATCH_POINTS), FOLD_POINTS * economy, PACE_POINTS * pace

    @cached_property
    def points(self) -> Fraction:
        match, economy, pace = self.parts
        return match + economy + pace

    def to_json(self) -> dict[str, object]:
        match, economy, pace = self.parts
        return {
            "level": self.puzzle.level,
            "min_folds": self.puzzle.min_folds,
            "matched": self.matched,
            "folds": self.folds,
            "undos": self.undos,
            "restarts": self.restarts,
            "hints": self.played.hints,
            "untimed": self.played.untimed,
            "seconds": float(self.seconds),
            "adjustment": float(self.level.adjustment),
            "match_points": float(two_decimals(match)),
            "fold_points": float(two_decimals(economy)),
            "pace_points": float(two_decimals(pace)),
            "points": float(two_decimals(self.points)),
        }


@dataclass(frozen=True)
class RoundScore:
    """The scores of a round's shapes, and the round's own score."""

    shapes: tuple[ShapeScore, ...]

    @cached_property
    def score(self) -> Decimal:
        return rounded_mean([shape.points * shape.level.adjustment for shape in self.shapes])

    @property
    def aids(self) -> list[str]:
        """The words for whatever sets the round apart from one that was played unaided against the clock."""
        aids = []
        if any(shape.played.hints for shape in self.shapes):
            aids.append("hinted")
        if any(shape.played.untimed for shape in self.shapes):
            aids.append("untimed")
        return aids

    def to_json(self) -> dict[str, object]:
        return {"score": float(self.score), "shapes": [shape.to_json() for shape in self.shapes]}


def score_shape(batch: Batch[Claim], puzzle: Claim, played: Played) -> ShapeScore:
    """Replay what was played on one of a batch's puzzles. A move that cannot be made raises CheckFailed."""
    attempt = Attempt(batch.mat, puzzle.outline)
    level = batch.level_of(puzzle)
    for number, move in enumerate(played.moves, 1):
        try:
            attempt.replay(move)
        except (NotationError, IllegalMove) as error:
            raise CheckFailed(f"move {number} fails: {error}") from None
    in_time = played.untimed or played.milliseconds <= level.time_limit * 1000
    matched = attempt.covered and in_time and attempt.folds > 0
    return ShapeScore(puzzle, level, played, matched, attempt.folds, attempt.undos, attempt.restarts)


def score_round(result: Result) -> RoundScore:
    """Return the score of a result whose puzzles are known to be true."""
    pairs = zip(result.batch.puzzles, result.attempts, strict=True)
    shapes = [score_shape(result.batch, puzzle, played) for puzzle, played in pairs]
    return RoundScore(tuple(shapes))
