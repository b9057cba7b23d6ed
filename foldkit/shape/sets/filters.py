"""What can be asked for: so many puzzles of a level or a number of folds, and what each must be like."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.polygons import is_notched, is_symmetric
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count, plain_number


@dataclass(frozen=True)
class Part:
    """So many puzzles from one pool."""

    count: int
    folds: int  # 0 for any that suit a difficulty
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
        kind = f"level {self.level.name}" if self.level else count(self.folds, "fold")
        return count(self.count, "puzzle") + (f" of {kind}" if self.folds else "")

    def to_json(self) -> dict[str, object]:
        named = {"level": self.level.name} if self.level else {}
        return named | {"folds": self.folds, "min_area": plain_number(self.min_area), "count": self.count}


@dataclass(frozen=True)
class Filter:
    max_routes: int | None = None
    technique: tuple[str, ...] = ()
    difficulty: tuple[float, float] | None = None  # both ends count
    symmetric: bool = False
    notched: bool = False
    where: Callable[[Puzzle], object] | None = None

    @property
    def used(self) -> list[str]:
        return [name for name, value in vars(self).items() if value]

    def allows(self, puzzle: Puzzle) -> bool:
        return self.allows_silhouette(puzzle.mat, puzzle.outline) and self.allows_routes(puzzle)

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
