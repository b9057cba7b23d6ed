from typing import Any

import click

import foldkit
from foldkit.cli import console, options
from foldkit.cli.output import place
from foldkit.files.writing import check_output
from foldkit.shape.sets import picking
from foldkit.words import count


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True, type=options.PATH)
@click.option("--keep", metavar="NUMBERS", help="Only these, in this order: 7,3,10-20. They count through all SOURCEs.")
@click.option("--drop", metavar="NUMBERS", help="All but these.")
@click.option(
    "--sort",
    multiple=True,
    type=click.Choice(picking.SORT_KEYS, case_sensitive=False),
    help="Order by this key, lowest first. Repeat it to break ties.",
)
@click.option("--reverse", is_flag=True, help="Reverse the order.")
@click.option("--no-solutions", is_flag=True, help="Leave the solutions out.")
@click.option("--title", metavar="TEXT", help="A title for the new batch, which book and export use.")
@options.limit
@options.output("-", "batch")
def pick(sources: tuple[str, ...], output: str, **asked: Any) -> None:
    """Merge batches and puzzle ids, then select and reorder them into a new batch.

    An outline that comes twice is kept once.

    \b
    Examples:
      foldkit pick out/ramp.json --keep 7,3,10-15 -o out/best.json
      foldkit pick out/round.json out/ramp.json --sort folds --no-solutions
    """
    check_output(output, sources)
    batch = foldkit.pick(*sources, **asked)
    batch.save(output)
    if output != "-":
        console.note(f"Wrote {count(len(batch.puzzles), 'puzzle')} to {place(output)}.")
