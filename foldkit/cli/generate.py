"""The `generate` command."""

from typing import Any

import click

import foldkit
from foldkit.cli.flags import flags
from foldkit.cli.output import place
from foldkit.options.generate import GenerateOptions
from foldkit.terminal import console
from foldkit.words import count, quoted


@click.command()
@flags(GenerateOptions)
def generate(output: str, volumes: str | None, **options: Any) -> None:
    """Make a batch, which is a file of Fold the Shape puzzles. By default it holds one round of the standard level.

    \b
    Examples:
      foldkit generate --level hard --seed 7 -o out/round.json
      foldkit generate --level easy:5 --level standard:10 -o out/ramp.json
      foldkit generate --folds 6 --max-routes 1 --exclude out/ramp.json
      foldkit generate --level standard:8 --technique hidden --symmetric --ramp
      foldkit generate --level easy:5 --level hard:10 --volumes 3 -o out/series
    """
    if volumes is None:
        batch = foldkit.generate(output=output, **options)
        made = count(len(batch), "puzzle")
    else:
        series = foldkit.generate_volumes(volumes, output, **options)
        batch = series[0]
        made = f"{count(len(series), 'volume')} of {count(len(batch), 'puzzle')}"
    if output != "-" or options["seed"] is None:
        console.note(f"Wrote {made} to {place(output)}, from seed {quoted(batch.seed or '')}.")
