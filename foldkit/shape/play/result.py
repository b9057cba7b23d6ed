"""What was played, and the result file. It holds moves and times, never a score."""

import math
from dataclasses import dataclass
from fractions import Fraction

from foldkit import limits
from foldkit.files.documents import Document, Record, header
from foldkit.files.reading import PathName
from foldkit.files.writing import write_document
from foldkit.shape.sets.batch import SETTING_KEYS, Batch, read_puzzles
from foldkit.shape.sets.puzzle import Claim

LONGEST_SECONDS = 10**9


@dataclass(frozen=True)
class Played:
    """The player's side of one shape."""

    moves: tuple[str, ...] = ()
    milliseconds: int = 0
    hints: int = 0
    untimed: bool = False

    def to_json(self) -> dict[str, object]:
        aids = {key: value for key, value in {"hints": self.hints, "untimed": self.untimed}.items() if value}
        return {"moves": self.moves, "seconds": self.milliseconds / 1000} | aids


@dataclass(frozen=True)
class Result:
    batch: Batch[Claim]
    attempts: tuple[Played, ...]  # one for each puzzle
    played_at: str | None = None  # in records: an ISO 8601 time

    def to_json(self) -> dict[str, object]:
        pairs = zip(self.batch.puzzles, self.attempts, strict=True)
        attempts = [{"puzzle": stored_puzzle(puzzle)} | played.to_json() for puzzle, played in pairs]
        when = {"played_at": self.played_at} if self.played_at else {}
        return header("result") | when | self.batch.setting() | {"attempts": attempts}

    def save(self, path: PathName) -> None:
        write_document(path, self.to_json())


def stored_puzzle(puzzle: Claim) -> dict[str, object]:
    """What a result says of a puzzle. It gives no solution away."""
    return {key: value for key, value in puzzle.to_json().items() if key in ("id", "level", "min_folds", "outline")}


def whole_milliseconds(seconds: Fraction) -> int:
    return math.floor(seconds * 1000 + Fraction(1, 2))


def read_result(document: Document) -> Result:
    top = document.top("result", *SETTING_KEYS, "played_at", "attempts")
    keys = ("puzzle", "moves", "seconds", "hints", "untimed")
    records = [item.record(keys) for item in top["attempts"].items(limits.PUZZLES)]
    batch = read_puzzles(top, [record["puzzle"] for record in records])
    played_at = top["played_at"].text(limits.NAME_LENGTH) if "played_at" in top else None
    return Result(batch, tuple(map(_read_played, records)), played_at)


def _read_played(record: Record) -> Played:
    return Played(
        moves=tuple(record["moves"].words(limits.MOVES)),
        milliseconds=whole_milliseconds(record["seconds"].number(0, LONGEST_SECONDS)),
        hints=record["hints"].integer(0, 10**9) if "hints" in record else 0,
        untimed="untimed" in record and record["untimed"].flag(),
    )
