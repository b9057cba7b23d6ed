"""A result says what was played. Its file holds the moves and the times, and never a score."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from foldkit import arguments, limits
from foldkit.files.documents import Document, Record, header
from foldkit.files.reading import PathName
from foldkit.files.writing import write_document
from foldkit.shape.sets.batch import SETTING_KEYS, Batch, read_puzzles, schema_key
from foldkit.shape.sets.puzzle import Claim, without_none
from foldkit.words import count

LONGEST_SECONDS = 10**9
CLOCKS = ("real", "manual")

_ATTEMPT_KEYS = ("puzzle", "moves", "seconds", "hints", "untimed")
_STORED_PUZZLE_KEYS = ("id", "level", "min_folds", "outline")
# Release 1.0.0 left these keys to authors. So a key is foldkit's only if its value has this form.
_FORMS_OF_NEWER_KEYS = {"clock": "|".join(CLOCKS), "finished": "[0-9]{1,9}"}


@dataclass(frozen=True)
class Played:
    """What the player did with one shape."""

    moves: tuple[str, ...] = ()
    milliseconds: int = 0
    hints: int = 0
    untimed: bool = False
    extra: Mapping[str, object] = field(default_factory=dict, compare=False)  # the player's own keys
    puzzle_extra: Mapping[str, object] = field(default_factory=dict, compare=False)  # and those in its puzzle

    def to_json(self) -> dict[str, object]:
        keys: dict[str, object] = {"moves": self.moves, "seconds": self.milliseconds / 1000}
        if self.hints:
            keys["hints"] = self.hints
        if self.untimed:
            keys["untimed"] = self.untimed
        keys.update(self.extra)
        return keys


@dataclass(frozen=True, repr=False)
class Result:
    """The puzzles of a round, and what the player did with each."""

    batch: Batch[Claim]
    attempts: tuple[Played, ...]  # one for each puzzle
    played_at: str | None = None  # an ISO 8601 time, which only records have
    finished: int | None = None  # how many shapes have ended; release 1.0.0 and the web page do not say
    manual: bool = False  # whether the clock was manual, or was moved by hand
    extra: Mapping[str, object] = field(default_factory=dict, compare=False)

    def __repr__(self) -> str:
        return f"<Result of {count(len(self.attempts), 'shape')}>"

    def first_unplayed(self) -> int:
        """Return the index at which the round goes on. Unless the file says, it is after the last shape with play."""
        if self.finished is not None:
            return self.finished
        for index in reversed(range(len(self.attempts))):
            if self._shows_play(index):
                return index + 1
        return 0

    def _shows_play(self, index: int) -> bool:
        played = self.attempts[index]
        level = self.batch.level_of(self.batch[index])
        ran_out_of_time = not played.untimed and played.milliseconds >= level.time_limit * 1000
        return bool(played.moves or played.hints or ran_out_of_time)

    def to_json(self) -> dict[str, object]:
        attempts = []
        for puzzle, played in zip(self.batch.puzzles, self.attempts, strict=True):
            puzzle_keys = {**stored_puzzle(puzzle), **played.puzzle_extra}
            attempts.append({"puzzle": puzzle_keys, **played.to_json()})
        clock = "manual" if self.manual else None
        about = without_none({"played_at": self.played_at, "clock": clock, "finished": self.finished})
        return {**header("result"), **self.extra, **about, **self.batch.setting(), "attempts": attempts}

    def save(self, path: PathName) -> None:
        write_document(arguments.path("path", path), self.to_json())


def stored_puzzle(puzzle: Claim) -> dict[str, object]:
    """Return what a result says of a puzzle, which gives no solution away."""
    return {key: value for key, value in puzzle.to_json().items() if key in _STORED_PUZZLE_KEYS}


def whole_milliseconds(seconds: Fraction) -> int:
    """Round a time to the nearest millisecond, and a half upwards."""
    return math.floor(seconds * 1000 + Fraction(1, 2))


def read_result(document: Document) -> Result:
    top = document.top("result", *SETTING_KEYS, "played_at", "attempts", *_newer_keys(document))
    records = [item.record(_ATTEMPT_KEYS) for item in top["attempts"].items(limits.PUZZLES)]
    puzzles = [record["puzzle"] for record in records]
    batch = read_puzzles(top, [puzzle.value for puzzle in puzzles], lambda index: puzzles[index])
    played_at = top["played_at"].text(limits.NAME_LENGTH) if "played_at" in top else None
    attempts = tuple(map(_read_played, records, batch))
    finished = None
    if "finished" in top:
        finished = min(int(top["finished"].word()), len(records))
    manual = "clock" in top and top["clock"].word().lower() == "manual"
    extra = schema_key(top) | top.unknown
    return Result(batch, attempts, played_at, finished, manual, extra)


def _newer_keys(document: Document) -> list[str]:
    """Return those of the keys added since release 1.0.0 that this file uses as foldkit does."""
    document.expect("result")
    keys = []
    for key, entry in document.root.entries().items():
        if key in _FORMS_OF_NEWER_KEYS:
            value = str(entry.value).strip().lower()
            if re.fullmatch(_FORMS_OF_NEWER_KEYS[key], value):
                keys.append(key)
    return keys


def _read_played(record: Record, puzzle: Claim) -> Played:
    puzzle_extra: dict[str, object] = {}
    if puzzle.name:
        puzzle_extra["name"] = puzzle.name
    if puzzle.note:
        puzzle_extra["note"] = puzzle.note
    puzzle_extra.update(puzzle.extra)
    return Played(
        moves=tuple(record["moves"].words(limits.MOVES)),
        milliseconds=whole_milliseconds(record["seconds"].number(0, LONGEST_SECONDS)),
        hints=record["hints"].integer(0, 10**9) if "hints" in record else 0,
        untimed="untimed" in record and record["untimed"].flag(),
        extra=record.unknown,
        puzzle_extra=puzzle_extra,
    )
