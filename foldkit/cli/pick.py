from typing import Any

import click

import foldkit
from foldkit.api.pick import SORT_KEYS
from foldkit.cli import options
from foldkit.cli.dealing import filter_options
from foldkit.cli.output import place
from foldkit.terminal import console
from foldkit.words import count, listing

_SORT_HELP = f"Order by {listing(SORT_KEYS, 'or')}, lowest first. Repeat it to break ties."


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True, type=options.PATH)
@click.option("--keep", metavar="NUMBERS", help="Only these, in this order: 7,3,10-20. They count through all SOURCEs.")
@click.option("--drop", metavar="NUMBERS", help="All but these.")
@click.option("--replace", multiple=True, metavar="N=SOURCE", help="Swap puzzle N for a new one from SOURCE.")
@filter_options
@click.option("--sort", multiple=True, metavar="KEY[:desc]", help=_SORT_HELP)
@click.option("--reverse", is_flag=True, help="Reverse the order.")
@click.option("--no-solutions", is_flag=True, help="Leave the solutions out.")
@click.option("--title", metavar="TEXT", help="A title for the new batch, which book and export use.")
@click.option("--in-place", is_flag=True, help="Write the result over the first SOURCE.")
@options.limit
@options.output("-", "batch")
def pick(sources: tuple[str, ...], output: str, in_place: bool, **asked: Any) -> None:
    """Merge batches and puzzle ids, then select and reorder them into a new batch.

    An outline that comes twice is kept once.

    \b
    Examples:
      foldkit pick out/ramp.json --keep 7,3,10-15 -o out/best.json
      foldkit pick out/round.json out/ramp.json --sort folds --no-solutions
      foldkit pick out/ramp.json --difficulty 2-6 --sort routes:desc
      foldkit pick out/best.json --replace 2=out/round.json --in-place
    """
    batch = foldkit.pick(*sources, in_place=in_place, output=None if in_place and output == "-" else output, **asked)
    if in_place or output != "-":
        console.note(f"Wrote {count(len(batch), 'puzzle')} to {sources[0] if in_place else place(output)}.")
