"""The arguments that ask for fresh puzzles, and those of the functions that take either these or a source."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypedDict, Unpack

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, option
from foldkit.files.reading import PathName
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.geometry.paper import mat_of
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets import generator
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import Level, load_levels
from foldkit.shape.sets.parts import Part, plan
from foldkit.shape.sets.proving import prove
from foldkit.shape.sets.sources import Source, open_source

Whole = int | str
Number = float | Fraction | str


class DealOptions(TypedDict, total=False):
    level: str | Iterable[str]
    folds: Whole | Iterable[Whole] | None
    count: Whole | None
    min_area: Number | None
    levels: PathName | None
    sheet: Whole | None
    mat: Whole | None
    seed: object


@dataclass(frozen=True)
class Deal:
    """Those options, checked."""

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
        min_area, seed = asked.get("min_area"), asked.get("seed")
        levels = arguments.optional_path("levels", asked.get("levels"))
        return cls(
            level=[arguments.text("level", name) for name in arguments.several(asked.get("level"))],
            folds=[
                spec if isinstance(spec, str) else str(arguments.whole("folds", spec))
                for spec in arguments.several(asked.get("folds"))
            ],
            count=arguments.optional_whole("count", asked.get("count"), high=arguments.HUGE),
            min_area=None if min_area is None else arguments.number("min_area", min_area),
            levels=load_levels(levels) if levels else (),
            mat=mat_of(asked.get("sheet"), asked.get("mat")),
            seed=arguments.seed(seed),
        )

    def parts(self) -> list[Part]:
        return plan(self.level, self.folds, self.count, self.min_area, self.levels)


def load(source: Source, *, limit: Whole = limits.SEARCH_SHAPES) -> Batch:
    """The puzzles of a source, proved, with ids, solutions and route counts filled in."""
    return prove(open_source(source), Solver(arguments.search_limit(limit)))


def load_or_deal(source: Source | None, limit: Whole, **asked: Unpack[DealOptions]) -> Batch:
    """The source's puzzles, or with no source a fresh round."""
    if source is None:
        deal = Deal.of(**asked)
        return generator.generate(generator.Request(deal.mat, deal.parts(), deal.seed, arguments.search_limit(limit)))
    refuse_beside_source(**asked)
    return load(source, limit=limit)


def refuse_beside_source(**asked: Unpack[DealOptions]) -> None:
    arguments.refuse_unknown(asked, DealOptions.__optional_keys__)
    for name, value in asked.items():
        if value not in (None, (), []):
            raise ArgumentError(f"{option(name)} is for fresh puzzles. Leave out either it or {option('source')}.")
