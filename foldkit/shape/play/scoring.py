"""Scores, in exact fractions, from replayed moves."""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from foldkit.errors import CheckFailed, IllegalMove, NotationError
from foldkit.shape.play.attempt import Attempt
from foldkit.shape.play.result import Played, Result
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Claim

MATCH_POINTS, FOLD_POINTS, PACE_POINTS = 72, 23, 5


def two_decimals(value: Fraction) -> Decimal:
    """Rounded half up: 93.625 is 93.63."""
    return Decimal(math.floor(value * 100 + Fraction(1, 2))).scaleb(-2)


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

    @property
    def parts(self) -> tuple[Fraction, Fraction, Fraction]:
        """The points for the match, for few folds and for pace."""
        if not self.matched:
            return Fraction(0), Fraction(0), Fraction(0)
        pace = 0 if self.played.untimed else self.level.pace_time / max(self.seconds, self.level.pace_time)
        economy = Fraction(self.puzzle.min_folds or 0, self.folds)
        return Fraction(MATCH_POINTS), FOLD_POINTS * economy, PACE_POINTS * Fraction(pace)

    @property
    def points(self) -> Fraction:
        return sum(self.parts, Fraction(0))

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

    @property
    def score(self) -> Decimal:
        total = sum((shape.points * shape.level.adjustment for shape in self.shapes), Fraction(0))
        return two_decimals(total / len(self.shapes))

    @property
    def aids(self) -> list[str]:
        """What sets the round apart from one played unaided against the clock."""
        hinted = any(shape.played.hints for shape in self.shapes)
        untimed = any(shape.played.untimed for shape in self.shapes)
        return ["hinted"] * hinted + ["untimed"] * untimed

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
