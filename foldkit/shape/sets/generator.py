"""Seeded batches.

The seed, sheet, mat, folds and smallest size fix one order of a whole pool: first what the walks find,
then the rest in hash order. Filters thin that order. Outlines with a silhouette that is new to the batch
go first, look-alikes after them, and a count takes a prefix. Users rely on a seed giving the same
puzzles for ever, so nothing that affects this order may change.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import FoldkitError, NotationError, warn
from foldkit.progress import progress
from foldkit.seeds import Dice
from foldkit.shape.geometry.mat import SHEETS, Mat, Shape
from foldkit.shape.geometry.silhouettes import Silhouette, silhouette
from foldkit.shape.search.routes import Routes
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.levels import MOST_FOLDS, Level, find_level, nearest_level
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count, listing, plain_number, quoted

WALKS = 2_000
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

    def to_json(self) -> dict[str, object]:
        named = {"level": self.level.name} if self.level else {}
        return named | {"folds": self.folds, "min_area": plain_number(self.min_area), "count": self.count}


class Filters(NamedTuple):
    max_routes: int | None = None
    distinct: bool = False
    exclude: Sequence[tuple[Mat, Shape]] = ()


NO_FILTERS = Filters()


def plan(
    levels: Sequence[str] = (),
    folds: Sequence[str] = (),
    size: int | None = None,
    min_area: Fraction | None = None,
    custom: tuple[Level, ...] = (),
) -> list[Part]:
    """The parts that 'easy:5' or '6:2' ask for. One without a count has `size`, or else a round's worth."""
    if levels and folds:
        raise FoldkitError("a level fixes its folds. Give --level or --folds, not both.")
    parts = []
    for spec in folds or levels or [DEFAULT_LEVEL]:
        name, colon, number = (piece.strip() for piece in spec.partition(":"))
        if colon and not re.fullmatch("0*[1-9][0-9]{0,8}", number[:20]):
            raise NotationError(f"{quoted(spec)} needs a count of 1 or more after the colon, as in easy:5.")
        part = _folds_part(name, min_area) if folds else _level_part(find_level(name, custom), min_area)
        parts.append(replace(part, count=int(number) if colon else size or part.count))
    if size and all(":" in spec for spec in folds or levels or [""]):
        raise FoldkitError("every part has a count of its own, so --count would do nothing. Leave one out.")
    return parts


def _folds_part(text: str, min_area: Fraction | None) -> Part:
    if text not in map(str, range(1, MOST_FOLDS + 1)):
        raise NotationError(f"{quoted(text)} is not a number of folds. Give one from 1 to {MOST_FOLDS}.")
    return Part(nearest_level(int(text)).shapes, int(text), min_area or Fraction(0))


def _level_part(level: Level, min_area: Fraction | None) -> Part:
    if min_area is not None and min_area < level.min_area:
        raise FoldkitError(
            f"{level.name} outlines cover {count(level.min_area, 'square')} or more. "
            f"For smaller ones, use --folds {level.folds} in place of --level."
        )
    return Part(level.shapes, level.folds, min_area or level.min_area, level)


def generate(
    mat: Mat,
    parts: Sequence[Part],
    seed: str,
    solver: Solver,
    filters: Filters = NO_FILTERS,
) -> Batch:
    dealer = _Dealer(mat, filters)
    puzzles: list[Puzzle] = []
    total = sum(part.count for part in parts)
    for part in parts:
        pool, before = _Pool(mat, part, seed, solver), len(puzzles)
        for _, solution in islice(dealer.deal(pool), part.count):
            progress("Choosing puzzles", len(puzzles), total)
            puzzles.append(Puzzle.proved(mat, solution, part.level_name))
            if len(puzzles) > limits.PUZZLES:
                raise FoldkitError(f"a batch holds at most {limits.PUZZLES:,} puzzles. Ask for fewer.")
        if len(puzzles) - before < part.count:
            raise _shortage(mat, part, len(puzzles) - before, len(pool.outlines()), filters)
    if dealer.look_alikes:
        warn(
            f"the silhouettes ran out, so the batch has {count(dealer.look_alikes, 'look-alike')}: earlier or "
            "excluded outlines turned, mirrored or moved. --distinct refuses those; a larger --sheet has more."
        )
    options = {"parts": [part.to_json() for part in parts], "max_routes": filters.max_routes}
    options |= {"distinct": filters.distinct, "excluded": len(set(filters.exclude))}
    levels = levels_used(puzzles, (part.level for part in parts if part.level))
    return Batch(mat, tuple(puzzles), levels, seed, options=options)


def stock(mat: Mat, part: Part, size: int, seed: str, solver: Solver) -> list[Puzzle]:
    """Up to `size` puzzles to deal rounds from, look-alikes and all. There are enough for one round at least."""
    pool = _Pool(mat, part, seed, solver)
    dealt = list(islice(_Dealer(mat, NO_FILTERS).deal(pool), max(size, part.count)))
    if len(dealt) < part.count:
        raise _shortage(mat, part, len(dealt), len(dealt), NO_FILTERS)
    return [Puzzle.proved(mat, solution, part.level_name) for _, solution in dealt]


class _Pool:
    """The outlines of one part, in the seed's order."""

    def __init__(self, mat: Mat, part: Part, seed: str, solver: Solver) -> None:
        self.mat, self.part = mat, part
        self.smallest = math.ceil(4 * part.min_area)
        self.dice = Dice(seed, "outlines", mat.sheet, mat.size, part.folds, self.smallest)
        self.solver = solver
        self._choices = lru_cache(maxsize=4096)(self._large_enough)

    def outlines(self) -> list[Shape]:
        return self.solver.outlines(self.mat, self.part.folds, self.smallest)

    def candidates(self) -> Iterator[Shape]:
        """The order. It may hold repeats and outlines with a shorter route; `solve` tells those."""
        yield from filter(None, map(self._walk, range(WALKS)))
        yield from sorted(self.outlines(), key=lambda outline: self.dice.roll("order", f"{outline:x}"))

    def solve(self, outline: Shape) -> Routes | None:
        solution = self.solver.solve(self.mat, outline, self.part.folds)
        return solution if solution and solution.folds == self.part.folds else None

    def _large_enough(self, paper: Shape) -> list[Shape]:
        return [after for _, after in sorted(self.mat.folds(paper)) if after.bit_count() >= self.smallest]

    def _walk(self, number: int) -> Shape | None:
        paper, roll = self.mat.flat, self.dice.roll("walk", number)
        for _ in range(self.part.folds):
            if not (choices := self._choices(paper)):
                return None
            roll, choice = divmod(roll, len(choices))
            paper = choices[choice]
        return paper


class _Dealer:
    """Deals from pools, remembering the outlines and silhouettes that are taken."""

    def __init__(self, mat: Mat, filters: Filters) -> None:
        self.mat, self.filters = mat, filters
        self.taken = {outline for its_mat, outline in filters.exclude if its_mat == mat}
        self.silhouettes: set[Silhouette] = {silhouette(*excluded) for excluded in filters.exclude}
        self.look_alikes = 0

    def deal(self, pool: _Pool) -> Iterator[tuple[Shape, Routes]]:
        held_back = []
        for outline in pool.candidates():
            if (key := silhouette(self.mat, outline)) in self.silhouettes:
                held_back.append(outline)
            elif solution := self._take(pool, outline):
                self.silhouettes.add(key)
                yield outline, solution
        for outline in () if self.filters.distinct else held_back:
            if solution := self._take(pool, outline):
                self.look_alikes += 1
                yield outline, solution

    def _take(self, pool: _Pool, outline: Shape) -> Routes | None:
        solution = None if outline in self.taken else pool.solve(outline)
        if not solution or solution.count > (self.filters.max_routes or solution.count):
            return None
        self.taken.add(outline)
        return solution


def _shortage(mat: Mat, part: Part, found: int, pool: int, filters: Filters) -> FoldkitError:
    kind = f"level {part.level.name}" if part.level else count(part.folds, "fold")
    smaller = f"--folds {part.folds} with a lower --min-area" if part.level else "a lower --min-area"
    remedies = {
        "no --distinct": filters.distinct and found < pool,
        "a higher --max-routes": filters.max_routes and found < pool,
        "less to --exclude": filters.exclude and found < pool,
        smaller: part.min_area,
        "fewer --folds": not pool and not part.level,
        "a larger --sheet": mat.sheet < SHEETS[-1],
    }
    more = [remedy for remedy, helps in remedies.items() if helps] or ["another number of --folds"]
    supply = f"only {found:,}" if found else "none"
    thinned = f" (of {pool:,} before filters and earlier parts)" if found < pool else ""
    return FoldkitError(
        f"{count(part.count, 'puzzle')} of {kind} cannot be made: the {mat} has {supply}{thinned}. "
        f"For more, use {listing(more, 'or')}."
    )
