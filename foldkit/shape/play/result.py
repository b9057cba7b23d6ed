"""What was played, and the result file. It holds moves and times, never a score."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from foldkit import arguments, limits
from foldkit.files.documents import Document, Record, header
from foldkit.files.reading import PathName
from foldkit.files.writing import write_document
from foldkit.shape.sets.batch import SETTING_KEYS, Batch, read_puzzles
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import count

LONGEST_SECONDS = 10**9
CLOCKS = ("real", "manual")


@dataclass(frozen=True)
class Played:
    """The player's side of one shape."""

    moves: tuple[str, ...] = ()
    milliseconds: int = 0
    hints: int = 0
    untimed: bool = False
    extra: Mapping[str, object] = field(default_factory=dict, compare=False)  # the player's own keys
    puzzle_extra: Mapping[str, object] = field(default_factory=dict, compare=False)  # and those in its puzzle

    def to_json(self) -> dict[str, object]:
        aids = {key: value for key, value in {"hints": self.hints, "untimed": self.untimed}.items() if value}
        return {"moves": self.moves, "seconds": self.milliseconds / 1000} | aids | dict(self.extra)


@dataclass(frozen=True, repr=False)
class Result:
    batch: Batch[Claim]
    attempts: tuple[Played, ...]  # one for each puzzle
    played_at: str | None = None  # in records: an ISO 8601 time
    finished: int | None = None  # how many shapes have ended; release 1.0.0 and the web page do not say
    manual: bool = False  # whether the clock was manual, or was moved by hand
    extra: Mapping[str, object] = field(default_factory=dict, compare=False)

    def __repr__(self) -> str:
        return f"<Result of {count(len(self.attempts), 'shape')}>"

    def first_unplayed(self) -> int:
        """Where the round goes on, from 0: if the file does not say, after the last shape that shows any play."""
        if self.finished is not None:
            return self.finished
        for index in reversed(range(len(self.attempts))):
            played, level = self.attempts[index], self.batch.level_of(self.batch[index])
            if played.moves or played.hints or (not played.untimed and played.milliseconds >= level.time_limit * 1000):
                return index + 1
        return 0

    def to_json(self) -> dict[str, object]:
        pairs = zip(self.batch.puzzles, self.attempts, strict=True)
        attempts = [
            {"puzzle": {**stored_puzzle(puzzle), **each.puzzle_extra}} | each.to_json() for puzzle, each in pairs
        ]
        how = {"played_at": self.played_at, "clock": "manual" if self.manual else None, "finished": self.finished}
        stated = {key: value for key, value in how.items() if value is not None}
        return header("result") | dict(self.extra) | stated | self.batch.setting() | {"attempts": attempts}

    def save(self, path: PathName) -> None:
        write_document(arguments.path("path", path), self.to_json())


def stored_puzzle(puzzle: Claim) -> dict[str, object]:
    """What a result says of a puzzle. It gives no solution away."""
    return {key: value for key, value in puzzle.to_json().items() if key in ("id", "level", "min_folds", "outline")}


def whole_milliseconds(seconds: Fraction) -> int:
    return math.floor(seconds * 1000 + Fraction(1, 2))


def read_result(document: Document) -> Result:
    top = document.top("result", *SETTING_KEYS, "played_at", "attempts", *_newer_keys(document))
    keys = ("puzzle", "moves", "seconds", "hints", "untimed")
    records = [item.record(keys) for item in top["attempts"].items(limits.PUZZLES)]
    batch = read_puzzles(top, [record["puzzle"] for record in records])
    played_at = top["played_at"].text(limits.NAME_LENGTH) if "played_at" in top else None
    return Result(
        batch,
        tuple(map(_read_played, records, batch)),
        played_at,
        finished=min(int(top["finished"].word()), len(records)) if "finished" in top else None,
        manual="clock" in top and top["clock"].word().lower() == "manual",
        extra=({"$schema": top["$schema"].own()} if "$schema" in top else {}) | top.unknown,
    )


def _newer_keys(document: Document) -> list[str]:
    """Release 1.0.0 left these keys to authors, so with any other kind of value they are still the author's."""
    forms = {"clock": "|".join(CLOCKS), "finished": "[0-9]{1,9}"}
    document.expect("result")
    values = {key: str(entry.value) for key, entry in document.root.entries().items() if key in forms}
    return [key for key, value in values.items() if re.fullmatch(forms[key], value.strip().lower())]


def _read_played(record: Record, puzzle: Claim) -> Played:
    texts = {key: text for key, text in (("name", puzzle.name), ("note", puzzle.note)) if text}
    return Played(
        moves=tuple(record["moves"].words(limits.MOVES)),
        milliseconds=whole_milliseconds(record["seconds"].number(0, LONGEST_SECONDS)),
        hints=record["hints"].integer(0, 10**9) if "hints" in record else 0,
        untimed="untimed" in record and record["untimed"].flag(),
        extra=record.unknown,
        puzzle_extra=texts | dict(puzzle.extra),
    )
