"""The options of the commands that make puzzles, and how they become a batch."""

from dataclasses import dataclass
from fractions import Fraction

import click

from foldkit.cli import console, options
from foldkit.errors import FoldkitError
from foldkit.shape.geometry.mat import LARGEST_MAT, MARGIN, SHEET, SHEETS, Mat, get_mat
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.generator import NO_FILTERS, Filters, generate, plan
from foldkit.shape.sets.levels import MOST_FOLDS, load_levels

mat_options = options.together(
    click.option(
        "--sheet",
        type=int,
        metavar="N",
        help=f"Squares along the sheet, {SHEETS[0]} to {SHEETS[-1]}. Default: {SHEET}.",
    ),
    click.option(
        "--mat", type=int, metavar="N", help=f"Squares along the mat, up to {LARGEST_MAT}. Default: sheet + {MARGIN}."
    ),
)
deal_options = options.together(
    click.option(
        "--level",
        multiple=True,
        metavar="NAME[:N]",
        help="easy, standard (the default), hard or one of --levels. Repeat it for a ramp.",
    ),
    click.option(
        "--folds", multiple=True, metavar="F[:N]", help=f"Fewest folds, 1 to {MOST_FOLDS}, in place of a level."
    ),
    click.option("--count", type=click.IntRange(min=1), metavar="N", help="Puzzles for each level that has no :N."),
    click.option("--min-area", type=options.NUMBER, metavar="SQUARES", help="The smallest outline."),
    click.option("--levels", type=options.PATH, metavar="FILE", help="Levels of your own, in YAML."),
    mat_options,
    options.seed,
)


def chosen_mat(sheet: int | None, mat: int | None) -> Mat:
    return get_mat(SHEET if sheet is None else sheet, mat)


@dataclass(frozen=True)
class Deal:
    """The values of `deal_options`."""

    level: tuple[str, ...]
    folds: tuple[str, ...]
    count: int | None
    min_area: Fraction | None
    levels: str | None
    sheet: int | None
    mat: int | None
    seed: str | None

    def batch(self, limit: int, filters: Filters = NO_FILTERS) -> Batch:
        parts = plan(self.level, self.folds, self.count, self.min_area, load_levels(self.levels) if self.levels else ())
        return generate(chosen_mat(self.sheet, self.mat), parts, self.seed, filters, limit, console.progress)

    def refuse_beside_source(self) -> None:
        for name, value in vars(self).items():
            if value not in (None, ()):
                raise FoldkitError(f"--{name.replace('_', '-')} is for fresh puzzles. Leave out either it or SOURCE.")
