"""The options by which commands are told of puzzles: fresh ones, or an outline."""

import click

from foldkit.cli import options
from foldkit.shape.geometry.mat import LARGEST_MAT, MARGIN, SHEET, SHEETS
from foldkit.shape.sets.levels import MOST_FOLDS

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
outline_options = options.together(
    click.argument("source", required=False, type=options.PATH),
    click.option("--corners", metavar="TEXT", help="An outline by its corners, in order, in place of SOURCE."),
    mat_options,
)
