"""`generate`, and the options by which commands are told of puzzles: fresh ones, or an outline."""

from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.output import place
from foldkit.shape.geometry.mat import LARGEST_MAT, MARGIN, SHEET, SHEETS
from foldkit.shape.sets.levels import MOST_FOLDS
from foldkit.terminal import console
from foldkit.words import count, quoted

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


@click.command()
@deal_options
@filter_options
@click.option("--exclude", multiple=True, type=options.PATH, help="A batch, a folder of batches or an id to avoid.")
@click.option("--distinct", is_flag=True, help="No look-alikes: outlines equal after turning, mirroring or sliding.")
@click.option("--ramp", is_flag=True, help="Order the batch from easiest to hardest.")
@click.option("--volumes", metavar="N", help="N batches, alike in difficulty, into the folder that -o names.")
@options.limit
@options.output("-", "batch")
def generate(output: str, volumes: str | None, **asked: Any) -> None:
    """Make a seeded batch of puzzles, by default one standard round.

    \b
    Examples:
      foldkit generate --level hard --seed 7 -o out/round.json
      foldkit generate --level easy:5 --level standard:10 -o out/ramp.json
      foldkit generate --folds 6 --max-routes 1 --exclude out/ramp.json
      foldkit generate --level standard:8 --technique hidden --symmetric --ramp
      foldkit generate --level easy:5 --level hard:10 --volumes 3 -o out/series
    """
    if volumes is not None:
        series = foldkit.generate_volumes(volumes, output, **asked)
        batch, made = series[0], f"{count(len(series), 'volume')} of {count(len(series[0]), 'puzzle')}"
    else:
        batch = foldkit.generate(output=output, **asked)
        made = count(len(batch), "puzzle")
    if output != "-" or asked["seed"] is None:
        console.note(f"Wrote {made} to {place(output)}, from seed {quoted(batch.seed or '')}.")
