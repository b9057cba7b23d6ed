import math
from fractions import Fraction
from itertools import islice

import click

from foldkit.cli import console, options
from foldkit.cli.dealing import chosen_mat, mat_options
from foldkit.render.text.reports import census_text
from foldkit.shape.search.table import Table
from foldkit.words import plain_number


@click.command()
@mat_options
@click.option("--folds", type=click.IntRange(1, 999), metavar="N", help="Stop after N folds. Default: the whole game.")
@click.option("--min-area", type=options.NUMBER, default="0", metavar="SQUARES", help="Count no smaller outline.")
@options.limit
@options.as_json
def census(
    sheet: int | None, mat: int | None, folds: int | None, min_area: Fraction, limit: int, as_json: bool
) -> None:
    """Count the outlines that need 1, 2, 3... folds.

    An outline's twins are the ones you see when you turn the mat or look at it in a mirror.

    \b
    Examples:
      foldkit census
      foldkit census --sheet 5 --folds 4 --json
    """
    its_mat = chosen_mat(sheet, mat)
    depths = list(islice(Table(its_mat, math.ceil(4 * min_area), limit, console.progress).census(), folds))
    if as_json:
        rows = [dict(zip(("folds", "outlines", "up_to_symmetry"), depth, strict=True)) for depth in depths]
        setting = {"sheet": its_mat.sheet, "mat": its_mat.size, "min_area": plain_number(min_area)}
        options.say_json({**setting, "depths": rows})
    else:
        console.say(f"The {its_mat}\n{census_text(depths)}")
