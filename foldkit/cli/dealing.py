"""The options by which commands are told of puzzles: fresh ones, or an outline."""

import click

from foldkit.cli import options
from foldkit.shape.geometry.mat import LARGEST_MAT, MARGIN, SHEET, SHEETS
from foldkit.shape.sets.levels import MOST_FOLDS

mat_options = options.together(
    click.option(
        "--sheet", metavar="N", help=f"Squares along the sheet, {SHEETS[0]} to {SHEETS[-1]}. Default: {SHEET}."
    ),
    click.option("--mat", metavar="N", help=f"Squares along the mat, up to {LARGEST_MAT}. Default: sheet + {MARGIN}."),
)
deal_options = options.together(
    click.option(
        "--level",
        multiple=True,
        metavar="NAME[:N]",
        help="easy, standard (the default), hard or one of --levels. Repeatable.",
    ),
    click.option(
        "--folds", multiple=True, metavar="F[:N]", help=f"Fewest folds, 1 to {MOST_FOLDS}, in place of a level."
    ),
    click.option("--count", metavar="N", help="Puzzles for each level that has no :N."),
    click.option("--min-area", metavar="SQUARES", help="The smallest outline."),
    click.option("--levels", type=options.PATH, metavar="FILE", help="Levels of your own, in YAML."),
    mat_options,
    options.seed,
)
filter_options = options.together(
    click.option("--technique", multiple=True, metavar="NAME", help="trim, overhang, hidden or detour. Repeatable."),
    click.option("--difficulty", metavar="RANGE", help="Only these grades, within 1 to 10: 3-6, 7.5- or -4."),
    click.option("--max-routes", metavar="N", help="At most N shortest routes a puzzle."),
    click.option("--symmetric", is_flag=True, help="Only outlines that a mirror or a turn leaves as they are."),
    click.option("--notched", is_flag=True, help="Only outlines that are not convex."),
)
outline_options = options.together(
    click.argument("source", required=False, type=options.PATH),
    click.option("--corners", metavar="TEXT", help="An outline by its corners, in order, in place of SOURCE."),
    mat_options,
)
