from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.dealing import deal_options, filter_options
from foldkit.cli.output import place
from foldkit.files.writing import check_output
from foldkit.shape.sets.sources import source_files
from foldkit.terminal import console
from foldkit.words import count, quoted


@click.command()
@deal_options
@filter_options
@click.option("--exclude", multiple=True, type=options.PATH, help="A batch, a folder of batches or an id to avoid.")
@click.option("--distinct", is_flag=True, help="No look-alikes: outlines equal after turning, mirroring or sliding.")
@click.option("--ramp", is_flag=True, help="Order the batch from easiest to hardest.")
@click.option("--volumes", type=int, metavar="N", help="N batches, alike in difficulty, into the folder that -o names.")
@options.limit
@options.output("-", "batch")
def generate(output: str, volumes: int | None, **asked: Any) -> None:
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
        made = f"{count(volumes, 'volume')} of {count(len(series[0]), 'puzzle')}"
        console.note(f"Wrote {made} to {output}, from seed {quoted(series[0].seed or '')}.")
        return
    check_output(output, source_files([asked["levels"], *asked["exclude"]]))
    batch = foldkit.generate(**asked)
    batch.save(output)
    if output != "-" or asked["seed"] is None:
        made = count(len(batch.puzzles), "puzzle")
        console.note(f"Wrote {made} to {place(output)}, from seed {quoted(batch.seed or '')}.")
