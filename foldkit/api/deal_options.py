"""The arguments that ask for puzzles, checked; and the choice between fresh puzzles and a source."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypedDict, Unpack

from foldkit import arguments, limits
from foldkit.editions.sources import Source, open_source
from foldkit.errors import ArgumentError, NotationError, option
from foldkit.files.reading import PathName
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search.grades import EASIEST, HARDEST, TECHNIQUES
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.filters import Filter, Part
from foldkit.shape.sets.levels import MOST_FOLDS, Level, find_level, load_levels, nearest_level
from foldkit.shape.sets.proving import prove
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import DASHES, count, quoted

Whole = arguments.Whole
Number = arguments.Number

_DEFAULT_LEVEL = "standard"
_NUMBER = r"([0-9]{1,2}(?:\.[0-9]{1,9})?)?"
_RANGE = rf"\s*{_NUMBER}\s*(?:([{re.escape(DASHES)}]|to|\.\.)\s*{_NUMBER}\s*)?"


class DealOptions(TypedDict, total=False):
    level: str | Iterable[str]
    folds: Whole | Iterable[Whole] | None
    count: Whole | None
    min_area: Number | None
    levels: PathName | None
    sheet: Whole | None
    mat: Whole | None
    seed: object


class FilterOptions(TypedDict, total=False):
    max_routes: Whole | None
    technique: str | Iterable[str] | None
    difficulty: str | float | tuple[float, float] | None
    symmetric: bool
    notched: bool
    where: Callable[[Puzzle], object] | None


@dataclass(frozen=True)
class Deal:
    """The `DealOptions`, checked."""

    level: list[str]
    folds: list[str]
    count: int | None
    min_area: Fraction | None
    levels: tuple[Level, ...]
    mat: Mat
    seed: str

    @classmethod
    def of(cls, **asked: Unpack[DealOptions]) -> "Deal":
        arguments.refuse_unknown(asked, DealOptions.__optional_keys__)
        min_area, levels = asked.get("min_area"), arguments.optional_path("levels", asked.get("levels"))
        return cls(
            level=[arguments.text("level", name) for name in arguments.several(asked.get("level"))],
            folds=[
                spec if isinstance(spec, str) else str(arguments.whole("folds", spec))
                for spec in arguments.several(asked.get("folds"))
            ],
            count=arguments.optional_whole("count", asked.get("count"), high=arguments.HUGE),
            min_area=None if min_area is None else arguments.number("min_area", min_area),
            levels=load_levels(levels) if levels else (),
            mat=Paper(asked.get("sheet"), asked.get("mat")).mat,
            seed=arguments.seed(asked.get("seed")),
        )

    def parts(self) -> list[Part]:
        """The parts that 'easy:5' or '6:2' ask for. One without a count has `count`, or else a round's worth."""
        if self.level and self.folds:
            raise ArgumentError(f"a level fixes its folds. Give {option('level')} or {option('folds')}, not both.")
        specs = self.folds or self.level or [_DEFAULT_LEVEL]
        with arguments.naming("folds" if self.folds else "level"):
            parts = list(map(self._part, specs))
        if self.count and all(":" in spec for spec in specs):
            raise ArgumentError(
                f"every part has a count of its own, so {option('count')} would do nothing. Leave one out."
            )
        return parts

    def _part(self, spec: str) -> Part:
        name, colon, number = (piece.strip() for piece in spec.partition(":"))
        if colon and not re.fullmatch("0{0,30}[1-9][0-9]{0,8}", number):
            raise NotationError(f"{quoted(spec)} needs a count of 1 or more after the colon, as in easy:5.")
        size = int(number) if colon else self.count
        if self.folds:
            if name not in map(str, range(1, MOST_FOLDS + 1)):
                raise NotationError(f"{quoted(name)} is not a number of folds. Give one from 1 to {MOST_FOLDS}.")
            return Part(size or nearest_level(int(name)).shapes, int(name), self.min_area or Fraction(0))
        try:
            level = find_level(name, self.levels)
        except NotationError as error:  # it names the argument already
            raise ArgumentError(str(error)) from None
        if self.min_area is not None and self.min_area < level.min_area:
            raise ArgumentError(
                f"{level.name} outlines cover {count(level.min_area, 'square')} or more. "
                f"For a lower {option('min_area')}, use {option('folds', level.folds)} in place of {option('level')}."
            )
        return Part(size or level.shapes, level.folds, self.min_area or level.min_area, level)


def filter_of(**asked: Unpack[FilterOptions]) -> Filter:
    arguments.refuse_unknown(asked, FilterOptions.__optional_keys__)
    names = {arguments.choice("technique", name, TECHNIQUES) for name in arguments.several(asked.get("technique"))}
    difficulty, where = asked.get("difficulty"), asked.get("where")
    if where is not None and not callable(where):
        raise arguments.wrong("where", "a function of a puzzle", where)
    return Filter(
        max_routes=arguments.optional_whole("max_routes", asked.get("max_routes"), high=arguments.HUGE),
        technique=tuple(name for name in TECHNIQUES if name in names),
        difficulty=None if difficulty is None else _parse_range(difficulty),
        symmetric=arguments.flag("symmetric", asked.get("symmetric")),
        notched=arguments.flag("notched", asked.get("notched")),
        where=where,
    )


def _parse_range(value: object) -> tuple[float, float]:
    """'3-6', '7-', '-4' or a pair. A lone whole number stands for all that round to it."""
    ends = value if isinstance(value, tuple | list) else [value]
    text = "-".join(arguments.written("difficulty", end) for end in ends)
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


def load(source: Source, *, limit: Whole = limits.SEARCH_SHAPES) -> Batch:
    """The puzzles of a source, proved, with ids, solutions and route counts filled in."""
    return prove(open_source(source), Solver(arguments.search_limit(limit)))


def load_or_deal(source: Source | None, limit: Whole, **asked: Unpack[DealOptions]) -> Batch:
    """The source's puzzles, or with no source a fresh round."""
    if source is None:
        from foldkit.shape.sets import generator

        deal = Deal.of(**asked)
        return generator.generate(generator.Request(deal.mat, deal.parts(), deal.seed, arguments.search_limit(limit)))
    refuse_beside_source(**asked)
    return load(source, limit=limit)


def refuse_beside_source(**asked: Unpack[DealOptions]) -> None:
    arguments.refuse_unknown(asked, DealOptions.__optional_keys__)
    for name, value in asked.items():
        if value not in (None, (), []):
            raise ArgumentError(f"{option(name)} is for fresh puzzles. Leave out either it or {option('source')}.")
