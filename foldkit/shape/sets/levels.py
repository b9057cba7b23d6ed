"""A level sets the folds, area and times of a round. Three are built in, and an author can add custom ones."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import cache, lru_cache

from foldkit import limits
from foldkit.errors import FoldkitError, NotationError
from foldkit.files.documents import Document, Field, load
from foldkit.files.reading import PathName, pattern_file
from foldkit.shape.geometry.mat import SHEETS
from foldkit.words import as_seen, listing, plain_number, quoted, suggestion

GAME_TITLE = "Fold the Shape"
MOST_FOLDS = 10  # that a level or a request may ask for
LARGEST_AREA = SHEETS[-1] ** 2
LONGEST_TIME = 86_400  # seconds


@dataclass(frozen=True)
class Level:
    name: str
    shapes: int
    folds: int
    min_area: Fraction
    time_limit: Fraction
    pace_time: Fraction
    adjustment: Fraction

    def to_json(self) -> dict[str, object]:
        return {
            "name": self.name,
            "shapes": self.shapes,
            "folds": self.folds,
            "min_area": plain_number(self.min_area),
            "time_limit": plain_number(self.time_limit),
            "pace_time": plain_number(self.pace_time),
            "adjustment": plain_number(self.adjustment),
        }


def plain_name(typed: str) -> str:
    """Return a level's name with single plain spaces and nothing invisible, so that anyone can type it."""
    return " ".join(as_seen(typed).split())


@cache
def built_in() -> Mapping[str, Level]:
    """Return the built-in levels by name."""
    top = Document(pattern_file("levels.yaml")).top("levels", "levels")
    levels = map(_read_level, top["levels"].items(limits.LEVELS))
    return {level.name: level for level in levels}


@lru_cache(maxsize=256)
def find_level(name: str, custom: tuple[Level, ...] = ()) -> Level:
    """Return the built-in or custom level of this name, whatever its case and spacing."""
    known = dict(built_in())
    for level in custom:
        known[level.name.casefold()] = level
    key = plain_name(name).casefold()
    if key not in known:
        names = [level.name for level in known.values()]
        cause = f"there is no level {quoted(name)}.{suggestion(name, names)}"
        raise NotationError(f"{cause} The levels are {listing(names)}.")
    return known[key]


def nearest_level(folds: int) -> Level:
    """Return the built-in level whose number of folds is nearest."""
    return min(built_in().values(), key=lambda level: abs(level.folds - folds))


def custom_levels(levels: Iterable[Level]) -> tuple[Level, ...]:
    """Return each of these levels once, but for the built-in ones, which a file need not carry."""
    custom: dict[str, Level] = {}
    for level in levels:
        first_of_its_name = custom.setdefault(level.name.casefold(), level)
        if first_of_its_name != level:
            raise FoldkitError(f"two different levels are both named {quoted(level.name)}. Rename one.")
    return tuple(level for key, level in custom.items() if key not in built_in())


def load_levels(path: PathName) -> tuple[Level, ...]:
    return load(path, read_levels_file)


def read_levels_file(document: Document) -> tuple[Level, ...]:
    top = document.top("levels", "levels")
    return read_levels(top["levels"], least=1)


def read_levels(field: Field | None, least: int = 0) -> tuple[Level, ...]:
    """Read an author's levels. A built-in name must keep its meaning, or scores could not be compared."""
    if field is None:
        return ()
    levels: dict[str, Level] = {}
    for item in field.items(limits.LEVELS, least):
        level = _read_level(item)
        key = level.name.casefold()
        if key in levels:
            raise item.error(f"the level {quoted(level.name)} is defined twice. Rename one.")
        if key in built_in() and replace(level, name=key) != built_in()[key]:
            raise item.error(f"{quoted(level.name)} is a built-in level. Give your version a name of its own.")
        levels[key] = level
    return custom_levels(levels.values())


def _read_level(item: Field) -> Level:
    record = item.record([field.name for field in fields(Level)])
    name = plain_name(record["name"].text(limits.NAME_LENGTH))
    if not name or ":" in name:
        raise record["name"].error("a level needs a name, without a colon: --level uses that for a count.")
    return Level(
        name=name,
        shapes=record["shapes"].integer(1, 1000),
        folds=record["folds"].integer(1, MOST_FOLDS),
        min_area=_thousandths(record["min_area"], 0, LARGEST_AREA),
        time_limit=_thousandths(record["time_limit"], 1, LONGEST_TIME),
        pace_time=_thousandths(record["pace_time"], 1, LONGEST_TIME),
        adjustment=_thousandths(record["adjustment"], 0, 100),
    )


def _thousandths(field: Field, low: int, high: int) -> Fraction:
    """Read a number of at most three decimals, which survives being stored in JSON and scored in a browser."""
    number = field.number(low, high)
    if (number * 1000).denominator != 1:
        raise field.error(f"{field.label} has more than three decimals. Round it.")
    return number
