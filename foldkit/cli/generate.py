from typing import Any

import click

from foldkit.cli import console, options
from foldkit.cli.dealing import Deal, deal_options
from foldkit.files.writing import check_output, json_text
from foldkit.shape.sets.generator import Filters
from foldkit.shape.sets.sources import published, source_files
from foldkit.words import count, quoted


@click.command()
@deal_options
@click.option("--max-routes", type=click.IntRange(min=1), metavar="N", help="At most N shortest solutions a puzzle.")
@click.option("--exclude", multiple=True, type=options.PATH, help="A batch, a folder of batches or an id to avoid.")
@click.option("--distinct", is_flag=True, help="No look-alikes: outlines equal after turning, mirroring or sliding.")
@options.limit
@options.output("-", "batch")
def generate(
    max_routes: int | None, exclude: tuple[str, ...], distinct: bool, limit: int, output: str, **asked: Any
) -> None:
    """Make a seeded batch of puzzles, by default one standard round.

    \b
    Examples:
      foldkit generate --level hard --seed 7 -o out/round.json
      foldkit generate --level easy:5 --level standard:10 -o out/ramp.json
      foldkit generate --folds 6 --max-routes 1 --exclude out/ramp.json
    """
    deal = Deal(**asked)
    check_output(output, [deal.levels, *(file for source in exclude for file in source_files(source))])
    batch = deal.batch(limit, Filters(max_routes, distinct, published(exclude)))
    options.deliver(output, json_text(batch.to_json()))
    if output != "-" or deal.seed is None:
        made = count(len(batch.puzzles), "puzzle")
        console.note(f"Wrote {made} to {options.place(output)}, from seed {quoted(batch.seed or '')}.")
