"""Scores, in exact fractions, from replayed moves."""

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

MATCH_POINTS, FOLD_POINTS, PACE_POINTS = 72, 23, 5
_PRECISION = 128  # bits


class Attempt:
    """One go at one outline. Playing and scoring run its moves through this same class."""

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


def two_decimals(value: Fraction) -> Decimal:
    """Rounded half up: 93.625 is 93.63."""
    return Decimal((200 * value.numerator + value.denominator) // (2 * value.denominator)).scaleb(-2)


def rounded_mean(values: list[Fraction]) -> Decimal:
    """The exact mean to two decimals, in linear time.

    A running sum's denominator grows with each new time, so each value is cut to a fixed precision instead. That
    puts the mean between two bounds. Only if they round apart, as at an exact half, is the true sum needed.
    """
    low = sum((value.numerator << _PRECISION) // value.denominator for value in values)
    below, above = (two_decimals(Fraction(total, len(values) << _PRECISION)) for total in (low, low + len(values)))
    return below if below == above else two_decimals(sum(values, Fraction(0)) / len(values))


@dataclass(frozen=True)
class ShapeScore:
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
        pace = 0 if self.played.untimed else self.level.pace_time / max(self.seconds, self.level.pace_time)
        economy = Fraction(self.puzzle.min_folds or 0, self.folds)
        return Fraction(MATCH_POINTS), FOLD_POINTS * economy, PACE_POINTS * Fraction(pace)

    @cached_property
    def points(self) -> Fraction:
        match, economy, pace = self.parts
        return match + economy + pace

    def to_json(self) -> dict[str, object]:
        names = ("match_points", "fold_points", "pace_points", "points")
        points = zip(names, (*self.parts, self.points), strict=True)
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
        } | {name: float(two_decimals(value)) for name, value in points}


@dataclass(frozen=True)
class RoundScore:
    shapes: tuple[ShapeScore, ...]

    @cached_property
    def score(self) -> Decimal:
        return rounded_mean([shape.points * shape.level.adjustment for shape in self.shapes])

    @property
    def aids(self) -> list[str]:
        """What sets the round apart from one played unaided against the clock."""
        hinted = any(shape.played.hints for shape in self.shapes)
        untimed = any(shape.played.untimed for shape in self.shapes)
        return [aid for aid, used in (("hinted", hinted), ("untimed", untimed)) if used]

    def to_json(self) -> dict[str, object]:
        return {"score": float(self.score), "shapes": [shape.to_json() for shape in self.shapes]}


def score_shape(batch: Batch[Claim], puzzle: Claim, played: Played) -> ShapeScore:
    attempt, level = Attempt(batch.mat, puzzle.outline), batch.level_of(puzzle)
    for number, move in enumerate(played.moves, 1):
        try:
            attempt.replay(move)
        except (NotationError, IllegalMove) as error:
            raise CheckFailed(f"move {number} fails: {error}") from None
    in_time = played.untimed or played.milliseconds <= level.time_limit * 1000
    matched = attempt.covered and in_time and attempt.folds > 0
    return ShapeScore(puzzle, level, played, matched, attempt.folds, attempt.undos, attempt.restarts)


def score_round(result: Result) -> RoundScore:
    """The score of a result whose puzzles are known to be true."""
    pairs = zip(result.batch.puzzles, result.attempts, strict=True)
    return RoundScore(tuple(score_shape(result.batch, puzzle, played) for puzzle, played in pairs))
