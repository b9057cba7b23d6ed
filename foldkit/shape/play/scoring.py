"""Scores, in exact fractions, from replayed moves."""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from foldkit import limits
from foldkit.errors import CheckFailed, IllegalMove, NotationError
from foldkit.files.documents import load
from foldkit.files.reading import PathName, file_name
from foldkit.shape.play.attempt import Attempt
from foldkit.shape.play.result import Played, Result, read_result
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, Puzzle
from foldkit.shape.sets.claims import scoring_faults
from foldkit.shape.sets.levels import Level

MATCH_POINTS, FOLD_POINTS, PACE_POINTS = 72, 23, 5


def two_decimals(value: Fraction) -> Decimal:
    """Rounded half up: 93.625 is 93.63."""
    return Decimal(math.floor(value * 100 + Fraction(1, 2))).scaleb(-2)


@dataclass(frozen=True)
class ShapeScore:
    puzzle: Puzzle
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
        economy = Fraction(self.puzzle.min_folds, self.folds)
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


def score_shape(batch: Batch, puzzle: Puzzle, played: Played) -> ShapeScore:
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


def score_file(path: PathName, limit: int = limits.SEARCH_SHAPES) -> RoundScore:
    """The score of a result file, trusting nothing in it but its moves, times and aids."""
    document, result = load(path, lambda document: (document, read_result(document)))
    batch, shapes, failures = result.batch, [], []
    solver = Solver.of(batch.mat, (puzzle.outline for puzzle in batch.puzzles), limit)
    for index, (puzzle, played) in enumerate(zip(batch.puzzles, result.attempts, strict=True)):
        reasons = [reason for _, reason in scoring_faults(batch, puzzle, solver)]
        try:
            shapes += [] if reasons else [score_shape(batch, puzzle, played)]
        except CheckFailed as error:
            reasons.append(str(error))
        for reason in reasons:
            failures.append(f"{file_name(path)}:{document.item_line('attempts', index)}: shape {index + 1}: {reason}")
    if failures:
        raise CheckFailed("\n".join(failures))
    return RoundScore(tuple(shapes))
