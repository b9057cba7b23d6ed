"""What can be asked for: so many puzzles of a level or a number of folds, and what each must be like."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypedDict, Unpack

from foldkit import arguments
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.polygons import is_notched, is_symmetric
from foldkit.shape.search.grades import EASIEST, HARDEST, TECHNIQUES
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import DASHES, count, plain_number

_NUMBER = r"([0-9]{1,2}(?:\.[0-9]{1,9})?)?"
_RANGE = rf"\s*{_NUMBER}\s*(?:([{re.escape(DASHES)}]|to|\.\.)\s*{_NUMBER}\s*)?"


@dataclass(frozen=True)
class Part:
    """So many puzzles from one pool."""

    count: int
    folds: int
    min_area: Fraction
    level: Level | None = None

    @property
    def level_name(self) -> str | None:
        return self.level.name if self.level else None

    @property
    def smallest(self) -> int:
        """In triangles."""
        return math.ceil(4 * self.min_area)

    def __str__(self) -> str:
        return f"level {self.level.name}" if self.level else count(self.folds, "fold")

    def to_json(self) -> dict[str, object]:
        named = {"level": self.level.name} if self.level else {}
        return named | {"folds": self.folds, "min_area": plain_number(self.min_area), "count": self.count}


class FilterOptions(TypedDict, total=False):
    max_routes: int | str | None
    technique: str | Iterable[str] | None
    difficulty: str | float | tuple[float, float] | None
    symmetric: bool
    notched: bool
    where: Callable[[Puzzle], object] | None


@dataclass(frozen=True)
class Filter:
    max_routes: int | None = None
    technique: tuple[str, ...] = ()
    difficulty: tuple[float, float] | None = None  # both ends count
    symmetric: bool = False
    notched: bool = False
    where: Callable[[Puzzle], object] | None = None

    @classmethod
    def of(cls, **asked: Unpack[FilterOptions]) -> "Filter":
        arguments.refuse_unknown(asked, FilterOptions.__optional_keys__)
        names = {arguments.choice("technique", name, TECHNIQUES) for name in arguments.several(asked.get("technique"))}
        difficulty, where = asked.get("difficulty"), asked.get("where")
        if where is not None and not callable(where):
            raise arguments.wrong("where", "a function of a puzzle", where)
        return cls(
            max_routes=arguments.optional_whole("max_routes", asked.get("max_routes"), high=arguments.HUGE),
            technique=tuple(name for name in TECHNIQUES if name in names),
            difficulty=None if difficulty is None else _parse_range(difficulty),
            symmetric=arguments.flag("symmetric", asked.get("symmetric")),
            notched=arguments.flag("notched", asked.get("notched")),
            where=where,
        )

    @property
    def used(self) -> list[str]:
        return [name for name, value in vars(self).items() if value]

    def allows_silhouette(self, mat: Mat, outline: Shape) -> bool:
        """The part of the test that needs no search, and that look-alikes pass or fail together."""
        if self.symmetric and not is_symmetric(mat, outline):
            return False
        return not self.notched or is_notched(mat, outline)

    def allows_routes(self, puzzle: Puzzle) -> bool:
        """The rest of the test."""
        if self.max_routes and puzzle.routes > self.max_routes:
            return False
        if self.technique and puzzle.technique not in self.technique:
            return False
        if self.difficulty and not self.difficulty[0] <= puzzle.difficulty <= self.difficulty[1]:
            return False
        return self.where is None or bool(self.where(puzzle))

    def to_json(self) -> dict[str, object]:
        """A filter that is not used leaves no key, so that a seed keeps its bytes."""
        keys: dict[str, object] = {name: True for name in self.used if name in ("symmetric", "notched")}
        if self.technique:
            keys["technique"] = list(self.technique)
        if self.difficulty:
            keys["difficulty"] = [plain_number(end) for end in self.difficulty]
        return keys


def _parse_range(value: object) -> tuple[float, float]:
    """'3-6', '7-', '-4' or a pair. A lone whole number stands for all that round to it."""
    text = "-".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    match = re.fullmatch(_RANGE, text)
    if match and (match[1] or match[3]):
        low, high = Fraction(match[1] or EASIEST), Fraction(match[3] or HARDEST)
        if not match[2]:
            high = low
        if EASIEST <= low <= high <= HARDEST:
            if not match[2] and match[1].isdigit():
                return float(low - Fraction("0.5")), float(high + Fraction("0.4"))
            return float(low), float(high)
    raise arguments.wrong("difficulty", f"a range within {EASIEST} to {HARDEST}, such as 3-6 or 7.5-", text)
