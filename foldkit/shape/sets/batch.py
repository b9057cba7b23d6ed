"""Puzzles, batches of them, and the batch file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from foldkit import limits
from foldkit.errors import NotationError
from foldkit.files.documents import Document, Field, Record, header, load
from foldkit.files.reading import PathName
from foldkit.files.writing import json_text, write_file
from foldkit.shape.geometry.mat import LARGEST_MAT, SHEET, Mat, Shape, area, get_mat
from foldkit.shape.geometry.notation import make_fold, parse_move, parse_outline, puzzle_id
from foldkit.shape.search.pruned import Solution, Step
from foldkit.shape.sets.levels import Level, custom_levels, find_level, nearest_level, read_levels

_PUZZLE_KEYS = ("id", "level", "min_folds", "area", "routes", "outline", "solution")
_LONGEST_ROUTE = 256  # the triangles in the largest sheet


@dataclass(frozen=True, slots=True)
class Puzzle:
    """An outline and what is claimed about it. None is a claim that was not made."""

    outline: Shape
    min_folds: int
    level: str | None = None
    id: str | None = None
    area: float | None = None
    routes: int | None = None
    solution: tuple[str, ...] | None = None
    extra: Mapping[str, object] = field(default_factory=dict, compare=False)  # an author's own keys

    @classmethod
    def solved(cls, mat: Mat, outline: Shape, solution: Solution, level: str | None = None) -> "Puzzle":
        moves = solution.moves(mat)
        return cls(outline, len(moves), level, puzzle_id(mat, outline), area(outline), solution.routes, moves)

    def steps(self, mat: Mat) -> tuple[Step, ...]:
        """The stated solution, fold by fold. It must have been proved."""
        steps, paper = [], mat.flat
        for move in self.solution or ():
            steps.append((parse_move(mat, move), paper))
            paper = make_fold(mat, paper, steps[-1][0])
        return tuple(steps)

    def to_json(self, mat: Mat) -> dict[str, object]:
        claims = {key: getattr(self, key) for key in _PUZZLE_KEYS} | {"outline": mat.rows(self.outline)}
        return {key: value for key, value in claims.items() if value is not None} | dict(self.extra)


@dataclass(frozen=True)
class Batch:
    mat: Mat
    puzzles: tuple[Puzzle, ...]
    levels: tuple[Level, ...] = ()  # the custom ones
    seed: str | None = None
    title: str | None = None
    options: object = None  # what `generate` was asked; kept, never read

    def level_of(self, puzzle: Puzzle) -> Level:
        """The level that sets the puzzle's times and adjustment."""
        return find_level(puzzle.level, self.levels) if puzzle.level else nearest_level(puzzle.min_folds)

    def setting(self) -> dict[str, object]:
        """What a stored file needs besides its puzzles. Results share it."""
        keys: dict[str, object] = {"title": self.title, "seed": self.seed}
        keys |= {"sheet": self.mat.sheet, "mat": self.mat.size}
        keys["levels"] = [level.to_json() for level in self.levels] or None
        return {key: value for key, value in keys.items() if value is not None}

    def to_json(self) -> dict[str, object]:
        options = {} if self.options is None else {"options": self.options}
        puzzles = [puzzle.to_json(self.mat) for puzzle in self.puzzles]
        return header("batch") | self.setting() | options | {"puzzles": puzzles}

    def save(self, path: PathName) -> None:
        write_file(path, json_text(self.to_json()))


SETTING_KEYS = ("title", "seed", "sheet", "mat", "levels")


def levels_used(puzzles: Iterable[Puzzle], levels: Iterable[Level]) -> tuple[Level, ...]:
    names = {puzzle.level.casefold() for puzzle in puzzles if puzzle.level}
    return custom_levels(level for level in levels if level.name.casefold() in names)


def load_batch(path: PathName) -> Batch:
    return load(path, read_batch)


def read_batch(document: Document) -> Batch:
    top = document.top("batch", *SETTING_KEYS, "options", "puzzles")
    return read_puzzles(top, top["puzzles"].items(limits.PUZZLES))


def read_puzzles(top: Record, items: list[Field]) -> Batch:
    """Puzzles in the setting that a file's top-level keys give."""
    sheet = top["sheet"].integer(1, 99) if "sheet" in top else SHEET
    with (top.get("mat") or top.get("sheet") or top.field).located():
        mat = get_mat(sheet, top["mat"].integer(1, 99) if "mat" in top else None)
    levels = read_levels(top.get("levels"))
    names: dict[str, str] = {}  # each level as it was typed, and as it is spelt
    return Batch(
        mat,
        tuple(_read_puzzle(item, mat, levels, names) for item in items),
        levels,
        seed=top["seed"].word(strip=False) if "seed" in top else None,
        title=top["title"].text(limits.TITLE_LENGTH) if "title" in top else None,
        options=top["options"].value if "options" in top else None,
    )


def _read_puzzle(item: Field, mat: Mat, levels: tuple[Level, ...], names: dict[str, str]) -> Puzzle:
    record = item.record(_PUZZLE_KEYS)
    with record["outline"].located():
        outline = parse_outline(mat, record["outline"].words(LARGEST_MAT))
    typed = record["level"].word() if "level" in record else ""
    if typed and typed not in names:
        names[typed] = _level_name(record["level"].text(limits.NAME_LENGTH), levels)
    return Puzzle(
        outline,
        min_folds=record["min_folds"].integer(0, _LONGEST_ROUTE),
        level=names.get(typed),
        id=record["id"].word().lower() if "id" in record else None,
        area=float(record["area"].number(0, 10**6)) if "area" in record else None,
        routes=record["routes"].integer(0, 10**15) if "routes" in record else None,
        solution=tuple(record["solution"].words(_LONGEST_ROUTE)) if "solution" in record else None,
        extra=record.unknown,
    )


def _level_name(typed: str, levels: tuple[Level, ...]) -> str:
    try:
        return find_level(typed, levels).name
    except NotationError:
        return typed  # a false claim, which `verify` lists with the others
