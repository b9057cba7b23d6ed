"""A batch is a list of puzzles on one mat. This module also reads and writes the batch file."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from foldkit import arguments, limits
from foldkit.errors import FoldkitError, NotationError
from foldkit.files.documents import Document, Field, Record, header, syntax_of
from foldkit.files.json_emitter import Written
from foldkit.files.reading import PathName, pattern_names
from foldkit.files.writing import write_document
from foldkit.shape.geometry.mat import LARGEST_MAT, SHEET, Mat, Shape, get_mat
from foldkit.shape.geometry.notation import looks_like_id, parse_id, parse_outline
from foldkit.shape.sets.levels import Level, custom_levels, find_level, nearest_level, plain_name, read_levels
from foldkit.shape.sets.puzzle import (
    LARGEST_CLAIMED_AREA,
    LONGEST_ROUTE,
    MOST_ROUTES,
    PUZZLE_KEYS,
    Claim,
    Puzzle,
    without_none,
)
from foldkit.shape.sets.quick_json import GeneratedReader, write_generated
from foldkit.words import count

if TYPE_CHECKING:  # To a type checker, a plain `Batch` is a proved one.
    import typing_extensions

    P = typing_extensions.TypeVar("P", bound=Claim, default=Puzzle, covariant=True)
else:
    P = TypeVar("P")
Other = TypeVar("Other", bound=Claim)

BUILT_IN_SETS = tuple(f"gallery-{name}" for name in pattern_names("gallery"))
SETTING_KEYS = ("title", "seed", "sheet", "mat", "levels")  # the keys that a batch file and a result file share
_RUN = 128  # So many puzzles are read at once.
_BATCH_TEXTS = {"author": limits.TITLE_LENGTH, "note": limits.NOTE_LENGTH}
_PUZZLE_TEXTS = {"name": limits.NAME_LENGTH, "note": limits.NOTE_LENGTH}


@dataclass(frozen=True, repr=False)
class Batch(Generic[P]):
    """Puzzles on one mat. A `Batch[Claim]` is as a file has it, and is not yet proved."""

    mat: Mat
    puzzles: tuple[P, ...]
    levels: tuple[Level, ...] = ()  # the custom ones
    seed: str | None = None
    title: str | None = None
    options: object = field(default=None, hash=False)  # what `generate` was asked for; it is kept, but never read
    author: str | None = None
    note: str | None = None
    extra: Mapping[str, object] = field(default_factory=dict, compare=False)  # an author's own keys
    origin: str = field(default="the batch", compare=False)  # what messages call it

    def __len__(self) -> int:
        return len(self.puzzles)

    def __iter__(self) -> Iterator[P]:
        return iter(self.puzzles)

    def __getitem__(self, index: int) -> P:
        return self.puzzles[index]

    def __repr__(self) -> str:
        title = f" {self.title!r}" if self.title else ""
        return f"<Batch{title}: {count(len(self), 'puzzle')} for the {self.mat}>"

    def holding(self, puzzles: Iterable[Other]) -> "Batch[Other]":
        """Return the same batch with other puzzles in it."""
        others: Any = tuple(puzzles)
        return cast("Batch[Other]", replace(self, puzzles=others))

    def filter(self, keep: Callable[[P], object]) -> "Batch[P]":
        """Return a batch of the puzzles for which `keep` is true."""
        if not callable(keep):
            raise arguments.wrong("keep", "a function of a puzzle", keep)
        puzzles = tuple(filter(keep, self.puzzles))
        return replace(self, puzzles=puzzles, levels=levels_used(puzzles, self.levels))

    def level_of(self, puzzle: Claim) -> Level:
        """Return the level that sets a puzzle's times and adjustment."""
        if puzzle.level:
            return find_level(puzzle.level, self.levels)
        return nearest_level(puzzle.min_folds or 0)

    def setting(self) -> dict[str, object]:
        """Return the keys that a batch file or a result file needs besides its puzzles."""
        levels = [level.to_json() for level in self.levels]
        keys = {
            "title": self.title,
            "seed": self.seed,
            "sheet": self.mat.sheet,
            "mat": self.mat.size,
            "levels": levels or None,
        }
        return without_none(keys)

    def to_json(self) -> dict[str, object]:
        about = without_none({"author": self.author, "note": self.note, "options": self.options})
        puzzles = [puzzle.to_json() for puzzle in self.puzzles]
        return {**header("batch"), **self.setting(), **about, **self.extra, "puzzles": puzzles}

    def save(self, path: PathName) -> None:
        self.check_size()
        file = arguments.path("path", path)
        write_document(file, self._to_write(syntax_of(file)))

    def _to_write(self, syntax: str | None) -> dict[str, object]:
        """Return what `to_json` does, but with the puzzles already written out if that can be done quickly."""
        if syntax != "yaml":
            lines = Written(map(write_generated, self.puzzles))
            if all(lines):
                return self.holding(()).to_json() | {"puzzles": lines}
        return self.to_json()

    def check_size(self) -> None:
        if not self.puzzles:
            raise FoldkitError("that leaves no puzzle, and a batch cannot be empty. Keep at least one.")
        if len(self) > limits.PUZZLES:
            raise FoldkitError(f"a batch holds at most {limits.PUZZLES:,} puzzles. Keep fewer.")


def levels_used(puzzles: Iterable[Claim], levels: Iterable[Level]) -> tuple[Level, ...]:
    """Return the custom levels that some of these puzzles have."""
    names = {puzzle.level.casefold() for puzzle in puzzles if puzzle.level}
    return custom_levels(level for level in levels if level.name.casefold() in names)


# Reading


def read_batch(document: Document) -> Batch[Claim]:
    top = document.top("batch", *SETTING_KEYS, "options", "puzzles", texts=_BATCH_TEXTS)
    schema = schema_key(top)
    puzzles = top["puzzles"]
    batch = read_puzzles(top, puzzles.values(limits.PUZZLES), puzzles.item)
    return replace(
        batch,
        options=top["options"].own() if "options" in top else None,
        author=top["author"].text(limits.TITLE_LENGTH) if "author" in top else None,
        note=top["note"].word(strip=False) if "note" in top else None,
        extra=schema | top.unknown,
    )


def schema_key(top: Record) -> dict[str, object]:
    """Return a file's `$schema` key, if it has one, so that it can be written back with the author's own keys."""
    if "$schema" not in top:
        return {}
    return {"$schema": top["$schema"].own()}


def read_puzzles(top: Record, values: list[object], field_at: Callable[[int], Field]) -> Batch[Claim]:
    """Read puzzles with the mat, levels, seed and title that a file's top-level keys give.

    `values` are the puzzles as they were parsed. `field_at` gives the field of one, which most puzzles never need.
    """
    mat = _read_mat(top, field_at(0))
    levels = read_levels(top.get("levels"))
    puzzles = _PuzzleReader(mat, levels).read_all(values, field_at)
    return Batch(
        mat,
        puzzles,
        levels,
        seed=top["seed"].word(strip=False) if "seed" in top else None,
        title=top["title"].text(limits.TITLE_LENGTH) if "title" in top else None,
        origin=top.field.document.name,
    )


def _read_mat(top: Record, first_puzzle: Field) -> Mat:
    """Return the mat that a file states. If it states none and its first puzzle has only an id, the id decides."""
    keys = first_puzzle.entries() if isinstance(first_puzzle.value, dict) else {"id": first_puzzle}
    is_stated = "sheet" in top or "mat" in top
    if not is_stated and "id" in keys and "outline" not in keys:
        with keys["id"].located():
            mat, _ = parse_id(keys["id"].word())
        return mat
    sheet = top["sheet"].integer(1, 99) if "sheet" in top else SHEET
    size = top["mat"].integer(1, 99) if "mat" in top else None
    to_blame = top.get("mat") or top.get("sheet") or top.field
    with to_blame.located():
        return get_mat(sheet, size)


class _PuzzleReader:
    """The reader of one file's puzzles. It remembers their levels, since a large batch has only a few."""

    def __init__(self, mat: Mat, levels: tuple[Level, ...]) -> None:
        self.mat = mat
        self.levels = levels
        self._level_names: dict[str, str] = {}  # from each level as it was typed to its proper spelling
        self._generated_reader = GeneratedReader(mat, self._level_names)

    def read_all(self, values: list[object], field_at: Callable[[int], Field]) -> tuple[Claim, ...]:
        claims = []
        for start in range(0, len(values), _RUN):
            claims += self._read_run(values[start : start + _RUN], start, field_at)
        return tuple(claims)

    def _read_run(self, run: list[object], start: int, field_at: Callable[[int], Field]) -> list[Claim]:
        """Read some puzzles the quick way. If it declines, halve the run until each other puzzle stands alone."""
        claims = self._generated_reader.read(run)
        if claims:
            return claims
        if len(run) == 1:
            return [self._read(field_at(start))]
        half = len(run) // 2
        return self._read_run(run[:half], start, field_at) + self._read_run(run[half:], start + half, field_at)

    def _read(self, item: Field) -> Claim:
        if isinstance(item.value, str) and looks_like_id(item.value):
            return Claim(mat=self.mat, outline=self._outline_of_id(item), id=item.word().lower())
        return self._read_record(item.record(PUZZLE_KEYS, _PUZZLE_TEXTS))

    def _read_record(self, record: Record) -> Claim:
        outline = self._outline(record)
        level = self._level_name(record["level"]) if "level" in record else None
        may_omit_folds = "id" in record
        min_folds = None
        if "min_folds" in record or not may_omit_folds:
            min_folds = record["min_folds"].integer(0, LONGEST_ROUTE)
        return Claim(
            mat=self.mat,
            outline=outline,
            min_folds=min_folds,
            level=level,
            id=record["id"].word().lower() if "id" in record else None,
            area=float(record["area"].number(0, LARGEST_CLAIMED_AREA)) if "area" in record else None,
            routes=record["routes"].integer(0, MOST_ROUTES) if "routes" in record else None,
            solution=tuple(record["solution"].words(LONGEST_ROUTE)) if "solution" in record else None,
            name=record["name"].text(limits.NAME_LENGTH) if "name" in record else None,
            note=record["note"].word(strip=False) if "note" in record else None,
            extra=record.unknown,
        )

    def _outline(self, record: Record) -> Shape:
        if "id" in record and "outline" not in record:
            return self._outline_of_id(record["id"])
        with record["outline"].located():
            return parse_outline(self.mat, record["outline"].words(LARGEST_MAT))

    def _outline_of_id(self, id: Field) -> Shape:
        with id.located():
            its_mat, outline = parse_id(id.word())
        if its_mat != self.mat:
            raise id.error(
                f"this id is for the {its_mat}, but the batch has the {self.mat}. Give each mat a file of its own."
            )
        return outline

    def _level_name(self, level: Field) -> str | None:
        typed = level.word()
        if not typed:
            return None
        if typed not in self._level_names:
            name = plain_name(level.text(limits.NAME_LENGTH))
            # An unknown level is kept as it is. It is a false claim, which `verify` lists with the others.
            with contextlib.suppress(NotationError):
                name = find_level(name, self.levels).name
            self._level_names[typed] = name
        return self._level_names[typed]
