"""What a batch is asked to hold: so many puzzles of each level, or of each number of folds."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from foldkit import arguments
from foldkit.errors import ArgumentError, NotationError, option
from foldkit.shape.sets.levels import MOST_FOLDS, Level, find_level, nearest_level
from foldkit.words import count, plain_number, quoted

DEFAULT_LEVEL = "standard"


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


def plan(
    levels: Sequence[str] = (),
    folds: Sequence[str] = (),
    size: int | None = None,
    min_area: Fraction | None = None,
    custom: tuple[Level, ...] = (),
) -> list[Part]:
    """The parts that 'easy:5' or '6:2' ask for. One without a count has `size`, or else a round's worth."""
    if levels and folds:
        raise ArgumentError(f"a level fixes its folds. Give {option('level')} or {option('folds')}, not both.")
    parts = []
    for spec in folds or levels or [DEFAULT_LEVEL]:
        name, colon, number = (piece.strip() for piece in spec.partition(":"))
        with arguments.naming("folds" if folds else "level"):
            if colon and not re.fullmatch("0{0,30}[1-9][0-9]{0,8}", number):
                raise NotationError(f"{quoted(spec)} needs a count of 1 or more after the colon, as in easy:5.")
            part = _folds_part(name, min_area) if folds else _level_part(name, custom, min_area)
        parts.append(replace(part, count=int(number) if colon else size or part.count))
    if size and all(":" in spec for spec in folds or levels or [""]):
        raise ArgumentError(f"every part has a count of its own, so {option('count')} would do nothing. Leave one out.")
    return parts


def _folds_part(text: str, min_area: Fraction | None) -> Part:
    if text not in map(str, range(1, MOST_FOLDS + 1)):
        raise NotationError(f"{quoted(text)} is not a number of folds. Give one from 1 to {MOST_FOLDS}.")
    return Part(nearest_level(int(text)).shapes, int(text), min_area or Fraction(0))


def _level_part(name: str, custom: tuple[Level, ...], min_area: Fraction | None) -> Part:
    try:
        level = find_level(name, custom)
    except NotationError as error:  # it names the argument already
        raise ArgumentError(str(error)) from None
    if min_area is not None and min_area < level.min_area:
        raise ArgumentError(
            f"{level.name} outlines cover {count(level.min_area, 'square')} or more. "
            f"For a lower {option('min_area')}, use {option('folds', level.folds)} in place of {option('level')}."
        )
    return Part(level.shapes, level.folds, min_area or level.min_area, level)
