"""Batches of puzzles, and the batch file."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from json.encoder import encode_basestring_ascii
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from foldkit import arguments, limits
from foldkit.errors import FoldkitError, NotationError
from foldkit.files.documents import Document, Field, Record, header, syntax_of
from foldkit.files.json_syntax import Written
from foldkit.files.reading import PathName
from foldkit.files.writing import write_document
from foldkit.shape.geometry.mat import LARGEST_MAT, SHEET, Mat, Shape, get_mat
from foldkit.shape.geometry.notation import looks_like_id, parse_id, parse_outline
from foldkit.shape.sets.levels import Level, custom_levels, find_level, nearest_level, read_levels
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.words import count

if TYPE_CHECKING:  # to a type checker, a plain `Batch` is a proved one
    import typing_extensions

    P = typing_extensions.TypeVar("P", bound=Claim, default=Puzzle, covariant=True)
else:
    P = TypeVar("P")
Other = TypeVar("Other", bound=Claim)

BUILT_IN_SETS = ("gallery-4", "gallery-6")
SETTING_KEYS = ("title", "seed", "sheet", "mat", "levels")
_BATCH_TEXTS = {"author": limits.TITLE_LENGTH, "note": limits.NOTE_LENGTH}
_PUZZLE_KEYS = ("id", "level", "min_folds", "area", "routes", "outline", "solution")
_PUZZLE_TEXTS = {"name": limits.NAME_LENGTH, "note": limits.NOTE_LENGTH}
_LONGEST_ROUTE = 256  # the triangles in the largest sheet
_LARGEST_AREA, _MOST_ROUTES = 10**6, 10**15
_WRITTEN_TYPES = (str, str, int, float, int, list, list)
_WRITTEN_WORDS, _WRITTEN_DIGITS = re.compile("[-a-z0-9]++(?:/[-a-z]++ [a-z0-9]++)*+"), re.compile("[0-9a-f]++")


@dataclass(frozen=True, repr=False)
class Batch(Generic[P]):
    """Puzzles on one mat. A `Batch[Claim]` is as a file has it, and is not yet proved."""

    mat: Mat
    puzzles: tuple[P, ...]
    levels: tuple[Level, ...] = ()  # the custom ones
    seed: str | None = None
    title: str | None = None
    options: object = field(default=None, hash=False)  # what `generate` was asked; kept, never read
    author: str | None = None
    note: str | None = None
    extra: Mapping[str, object] = field(default_factory=dict, compare=False)  # an author's own keys
    origin: str = field(default="the batch", compare=False)  # its name in messages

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
        """The same batch with other puzzles in it."""
        others: Any = tuple(puzzles)
        return cast("Batch[Other]", replace(self, puzzles=others))

    def filter(self, keep: Callable[[P], object]) -> "Batch[P]":
        if not callable(keep):
            raise arguments.wrong("keep", "a function of a puzzle", keep)
        puzzles = tuple(filter(keep, self.puzzles))
        return replace(self, puzzles=puzzles, levels=levels_used(puzzles, self.levels))

    def level_of(self, puzzle: Claim) -> Level:
        """The level that sets the puzzle's times and adjustment."""
        return find_level(puzzle.level, self.levels) if puzzle.level else nearest_level(puzzle.min_folds or 0)

    def setting(self) -> dict[str, object]:
        """What a stored file needs besides its puzzles. Results share it."""
        keys: dict[str, object] = {"title": self.title, "seed": self.seed}
        keys |= {"sheet": self.mat.sheet, "mat": self.mat.size}
        keys["levels"] = [level.to_json() for level in self.levels] or None
        return {key: value for key, value in keys.items() if value is not None}

    def to_json(self) -> dict[str, object]:
        more = {"author": self.author, "note": self.note, "options": self.options}
        more = {key: value for key, value in more.items() if value is not None} | dict(self.extra)
        return header("batch") | self.setting() | more | {"puzzles": [puzzle.to_json() for puzzle in self.puzzles]}

    def save(self, path: PathName) -> None:
        self.check_size()
        file = arguments.path("path", path)
        if syntax_of(file) != "yaml" and all(lines := Written(map(_written, self.puzzles))):
            write_document(file, self.holding(()).to_json() | {"puzzles": lines})
        else:
            write_document(file, self.to_json())

    def check_size(self) -> None:
        if not self.puzzles:
            raise FoldkitError("that leaves no puzzle, and a batch cannot be empty. Keep at least one.")
        if len(self) > limits.PUZZLES:
            raise FoldkitError(f"a batch holds at most {limits.PUZZLES:,} puzzles. Keep fewer.")


def levels_used(puzzles: Iterable[Claim], levels: Iterable[Level]) -> tuple[Level, ...]:
    names = {puzzle.level.casefold() for puzzle in puzzles if puzzle.level}
    return custom_levels(level for level in levels if level.name.casefold() in names)


def read_batch(document: Document) -> Batch[Claim]:
    top = document.top("batch", *SETTING_KEYS, "options", "puzzles", texts=_BATCH_TEXTS)
    schema = {"$schema": top["$schema"].own()} if "$schema" in top else {}
    return replace(
        read_puzzles(top, top["puzzles"].items(limits.PUZZLES)),
        options=top["options"].own() if "options" in top else None,
        author=top["author"].text(limits.TITLE_LENGTH) if "author" in top else None,
        note=top["note"].word(strip=False) if "note" in top else None,
        extra=schema | top.unknown,
    )


def read_puzzles(top: Record, items: list[Field]) -> Batch[Claim]:
    """Puzzles in the setting that a file's top-level keys give."""
    mat, levels = _read_mat(top, items[0]), read_levels(top.get("levels"))
    names: dict[str, str] = {}  # each level as it was typed, and as it is spelt
    return Batch(
        mat,
        tuple([_as_written(item.value, mat, names) or _read_puzzle(item, mat, levels, names) for item in items]),
        levels,
        seed=top["seed"].word(strip=False) if "seed" in top else None,
        title=top["title"].text(limits.TITLE_LENGTH) if "title" in top else None,
        origin=top.field.document.name,
    )


def _read_mat(top: Record, first: Field) -> Mat:
    """The stated mat. If none is stated and the first puzzle is only an id, that says which is meant."""
    keys = first.entries() if isinstance(first.value, dict) else {"id": first}
    if "sheet" not in top and "mat" not in top and "outline" not in keys and "id" in keys:
        with keys["id"].located():
            return parse_id(keys["id"].word())[0]
    sheet = top["sheet"].integer(1, 99) if "sheet" in top else SHEET
    with (top.get("mat") or top.get("sheet") or top.field).located():
        return get_mat(sheet, top["mat"].integer(1, 99) if "mat" in top else None)


def _written(puzzle: Claim) -> str:
    """A puzzle just as it was dealt, as JSON: this saves a sixth of making a large batch. Any other gives nothing."""
    if not isinstance(puzzle, Puzzle) or puzzle.solution != puzzle.proof.moves(puzzle.mat):
        return ""
    if puzzle.name is not None or puzzle.note is not None or puzzle.extra or not puzzle.solution:
        return ""
    level = "" if puzzle.level is None else f'"level": {encode_basestring_ascii(puzzle.level)}, '
    rows, moves = '", "'.join(puzzle.mat.rows(puzzle.outline)), '", "'.join(puzzle.solution)
    return (
        f'{{"id": {encode_basestring_ascii(puzzle.id)}, {level}"min_folds": {puzzle.min_folds}, "area": {puzzle.area}, '
        f'"routes": {puzzle.routes}, "outline": ["{rows}"], "solution": ["{moves}"]}}'
    )


def _as_written(value: Any, mat: Mat, names: dict[str, str]) -> Claim | None:
    """A puzzle just as foldkit writes one in JSON, read in under half the time. Any other gives None."""
    if type(value) is not dict or tuple(map(type, value.values())) != _WRITTEN_TYPES or tuple(value) != _PUZZLE_KEYS:
        return None
    id, level, min_folds, area, routes, rows, solution = value.values()
    try:
        digits, words = "".join(rows), "/".join([id, *solution])
    except TypeError:
        return None
    if not (level in names and 0 <= min_folds == len(solution) <= _LONGEST_ROUTE and 0 <= routes <= _MOST_ROUTES):
        return None
    if not (0 <= area <= _LARGEST_AREA and _WRITTEN_WORDS.fullmatch(words) and _WRITTEN_DIGITS.fullmatch(digits)):
        return None
    outline = int(digits, 16)
    if not outline or list(map(len, rows)) != [mat.size] * mat.size:
        return None
    return Claim.quickly(
        mat=mat,
        outline=outline,
        id=id,
        level=names[level],
        min_folds=min_folds,
        area=area,
        routes=routes,
        solution=tuple(solution),
    )


def _read_puzzle(item: Field, mat: Mat, levels: tuple[Level, ...], names: dict[str, str]) -> Claim:
    if isinstance(item.value, str) and looks_like_id(item.value):
        return Claim(mat=mat, outline=_read_id(item, mat), id=item.word().lower())
    record = item.record(_PUZZLE_KEYS, _PUZZLE_TEXTS)
    by_id = "outline" not in record and "id" in record
    if by_id:
        outline = _read_id(record["id"], mat)
    else:
        with record["outline"].located():
            outline = parse_outline(mat, record["outline"].words(LARGEST_MAT))
    typed = record["level"].word() if "level" in record else ""
    if typed and typed not in names:
        names[typed] = _level_name(record["level"].text(limits.NAME_LENGTH), levels)
    needs_folds = "min_folds" in record or "id" not in record
    return Claim(
        mat=mat,
        outline=outline,
        min_folds=record["min_folds"].integer(0, _LONGEST_ROUTE) if needs_folds else None,
        level=names.get(typed),
        id=record["id"].word().lower() if "id" in record else None,
        area=float(record["area"].number(0, _LARGEST_AREA)) if "area" in record else None,
        routes=record["routes"].integer(0, _MOST_ROUTES) if "routes" in record else None,
        solution=tuple(record["solution"].words(_LONGEST_ROUTE)) if "solution" in record else None,
        name=record["name"].text(limits.NAME_LENGTH) if "name" in record else None,
        note=record["note"].word(strip=False) if "note" in record else None,
        extra=record.unknown,
    )


def _read_id(field: Field, mat: Mat) -> Shape:
    with field.located():
        its_mat, outline = parse_id(field.word())
    if its_mat != mat:
        cause = f"this id is for the {its_mat}, but the batch has the {mat}. Give each mat a file of its own."
        raise field.error(cause)
    return outline


def _level_name(typed: str, levels: tuple[Level, ...]) -> str:
    try:
        return find_level(typed, levels).name
    except NotationError:
        return typed  # a false claim, which `verify` lists with the others
