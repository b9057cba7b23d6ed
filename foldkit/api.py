"""The Python API: what the main commands do, without the command line. See docs/python.md."""

import os
from collections.abc import Iterable
from fractions import Fraction
from typing import Unpack

from foldkit import limits
from foldkit.checking import Checker, Report
from foldkit.errors import FoldkitError
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, write_file
from foldkit.render.kit.plan import KitOptions, plan_kit
from foldkit.shape.geometry.mat import SHEET, get_mat
from foldkit.shape.play.scoring import RoundScore, score_file
from foldkit.shape.sets import generator
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import load_levels
from foldkit.shape.sets.sources import Answer, open_outlines, published, solve_all


def generate(
    level: str | Iterable[str] = (),
    count: int | None = None,
    seed: str | int | None = None,
    *,
    folds: int | None = None,
    min_area: float | None = None,
    sheet: int = SHEET,
    mat: int | None = None,
    levels: PathName | None = None,
    max_routes: int | None = None,
    distinct: bool = False,
    exclude: PathName | Iterable[PathName] = (),
    limit: int = limits.SEARCH_SHAPES,
) -> Batch:
    """The batch that `foldkit generate` makes with the options of the same names."""
    if any(number is not None and number < 1 for number in (count, max_routes)) or (min_area or 0) < 0:
        raise FoldkitError("count and max_routes must be 1 or more, and min_area 0 or more.")
    parts = generator.plan(
        _several(level),
        [] if folds is None else [str(folds)],
        count,
        None if min_area is None else Fraction(str(min_area)),
        () if levels is None else load_levels(levels),
    )
    filters = generator.Filters(max_routes, distinct, published(_several(exclude)))
    return generator.generate(get_mat(sheet, mat), parts, None if seed is None else str(seed), filters, limit)


def solve(source: Batch | PathName, *, limit: int = limits.SEARCH_SHAPES) -> list[Answer]:
    """A shortest route for each outline of a batch, a batch file or a puzzle id."""
    if isinstance(source, Batch):
        mat, outlines = source.mat, [puzzle.outline for puzzle in source.puzzles]
    else:
        mat, outlines = open_outlines(source)
    solutions = solve_all(mat, outlines, limit)
    return [Answer.of(mat, outline, solution) for outline, solution in zip(outlines, solutions, strict=True)]


def verify(*paths: PathName, unique: bool = False, strict: bool = False, limit: int = limits.SEARCH_SHAPES) -> Report:
    """Prove every claim in these files and folders. Failures are listed in the report, not raised."""
    return Checker(unique, strict, limit).check(paths)


def score(path: PathName, *, limit: int = limits.SEARCH_SHAPES) -> RoundScore:
    """Replay a result file and score it."""
    return score_file(path, limit)


def kit(output: PathName = "out/kit.pdf", **options: Unpack[KitOptions]) -> int:
    """Write the party kit, with the options of `foldkit kit`, and return its number of pages."""
    from foldkit.render.kit.assemble import make_kit

    plan = plan_kit(**options)
    check_output(output, [options.get("deck"), options.get("font")])
    made = make_kit(plan)
    write_file(output, made.pdf)
    return made.pages


def _several(value: PathName | Iterable[PathName]) -> list[str]:
    return [os.fspath(one) for one in ([value] if isinstance(value, str | os.PathLike) else value)]
