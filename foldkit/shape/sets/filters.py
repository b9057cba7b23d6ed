"""A request has parts, which say how many puzzles of which kind, and a filter, which each puzzle must pass."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.polygons import is_notched, is_symmetric
from foldkit.shape.search import grades
from foldkit.shape.search.routes import Routes
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Puzzle, without_none
from foldkit.words import count, plain_number


@dataclass(frozen=True)
class Part:
    """So many puzzles from one pool."""

    count: int
    folds: int  # or 0, for any number of folds that suits the filter's difficulty
    min_area: Fraction
    level: Level | None = None

    @property
    def level_name(self) -> str | None:
        return self.level.name if self.level else None

    @property
    def smallest(self) -> int:
        """The fewest triangles that an outline may have."""
        return math.ceil(4 * self.min_area)

    def __str__(self) -> str:
        puzzles = count(self.count, "puzzle")
        if not self.folds:
            return puzzles
        if self.level:
            return f"{puzzles} of level {self.level.name}"
        return f"{puzzles} of {count(self.folds, 'fold')}"

    def to_json(self) -> dict[str, object]:
        keys = {
            "level": self.level_name,
            "folds": self.folds,
            "min_area": plain_number(self.min_area),
            "count": self.count,
        }
        return without_none(keys)


@dataclass(frozen=True)
class Filter:
    """What each puzzle must be like. Every field has the name of the option that sets it."""

    max_routes: int | None = None
    technique: tuple[str, ...] = ()
    difficulty: tuple[float, float] | None = None  # Both ends are allowed.
    symmetric: bool = False
    notched: bool = False
    where: Callable[[Puzzle], object] | None = None

    @property
    def used(self) -> list[str]:
        """The names of the fields that are set."""
        return [name for name, value in vars(self).items() if value]

    def allows(self, puzzle: Puzzle) -> bool:
        """Make all three kinds of test, from the cheapest to the dearest."""
        return (
            self.allows_silhouette(puzzle.mat, puzzle.outline)
            and self._allows_routes(puzzle.mat, puzzle.proof)
            and self._allows_puzzle(puzzle)
        )

    def allows_silhouette(self, mat: Mat, outline: Shape) -> bool:
        """Make the tests that need no search, and that look-alikes pass or fail together."""
        if self.symmetric and not is_symmetric(mat, outline):
            return False
        return not self.notched or is_notched(mat, outline)

    def _allows_routes(self, mat: Mat, routes: Routes) -> bool:
        """Make the tests that need an outline's routes. Most outlines fail them, and need not be made into puzzles."""
        if self.max_routes and routes.count > self.max_routes:
            return False
        if self.technique and grades.technique(mat, routes) not in self.technique:
            return False
        if self.difficulty:
            low, high = self.difficulty
            return low <= grades.difficulty(mat, routes) <= high
        return True

    def _allows_puzzle(self, puzzle: Puzzle) -> bool:
        """Make the caller's own test, which needs the whole puzzle."""
        return self.where is None or bool(self.where(puzzle))

    def puzzle_if_allowed(self, mat: Mat, routes: Routes, level: str | None) -> Puzzle | None:
        """Return the puzzle of these routes if it passes. Its silhouette must have passed already."""
        if not self._allows_routes(mat, routes):
            return None
        puzzle = Puzzle.proved(mat, routes, level)
        return puzzle if self._allows_puzzle(puzzle) else None

    def to_json(self) -> dict[str, object]:
        """Return the keys for a batch's `options`. An unused filter has none, so that a seed keeps its bytes."""
        keys: dict[str, object] = {}
        if self.symmetric:
            keys["symmetric"] = True
        if self.notched:
            keys["notched"] = True
        if self.technique:
            keys["technique"] = list(self.technique)
        if self.difficulty:
            keys["difficulty"] = [plain_number(end) for end in self.difficulty]
        return keys
