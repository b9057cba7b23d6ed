"""The `pick` command."""

from typing import Any

import click

import foldkit
from foldkit.cli.flags import PATH, flags
from foldkit.cli.output import place
from foldkit.options.pick import PickOptions
from foldkit.terminal import console
from foldkit.words import count


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True, type=PATH)
@flags(PickOptions)
def pick(sources: tuple[str, ...], output: str, in_place: bool, **options: Any) -> None:
    """Join puzzles from several sources, choose among them, and put them in order as a new batch.

    A SOURCE is a batch file, a puzzle's id, a built edition, or a built-in set such as gallery-4. An outline that
    comes twice is kept once. foldkit show gives the puzzles' numbers.

    \b
    Examples:
      foldkit pick out/ramp.json --keep 7,3,10-15 -o out/best.json
      foldkit pick out/round.json out/ramp.json --sort folds --no-solutions
      foldkit pick out/ramp.json --difficulty 2-6 --sort routes:desc
      foldkit pick out/best.json --replace 2=out/round.json --in-place
    """
    if in_place and output == "-":  # That is only the default, which --in-place replaces.
        batch = foldkit.pick(*sources, in_place=True, **options)
        console.note(f"Wrote {count(len(batch), 'puzzle')} to {sources[0]}.")
        return
    batch = foldkit.pick(*sources, in_place=in_place, output=output, **options)
    if output != "-":
        console.note(f"Wrote {count(len(batch), 'puzzle')} to {place(output)}.")
