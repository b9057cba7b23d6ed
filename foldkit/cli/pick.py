from dataclasses import replace

import click

from foldkit import limits
from foldkit.cli import console, options
from foldkit.files.writing import check_output, json_text
from foldkit.shape.sets import picking
from foldkit.shape.sets.sources import open_batch
from foldkit.words import clean_text, count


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
def pick(
    sources: tuple[str, ...],
    keep: str | None,
    drop: str | None,
    sort: tuple[str, ...],
    reverse: bool,
    no_solutions: bool,
    title: str | None,
    limit: int,
    output: str,
) -> None:
    """Merge batches and puzzle ids, then select and reorder them into a new batch.

    An outline that comes twice is kept once.

    \b
    Examples:
      foldkit pick out/ramp.json --keep 7,3,10-15 -o out/best.json
      foldkit pick out/round.json out/ramp.json --sort folds --no-solutions
    """
    check_output(output, sources)
    batch = picking.merge([(source, open_batch(source, limit, console.progress)) for source in sources])
    batch = picking.sort(picking.select(batch, keep, drop), sort, reverse, limit)
    if no_solutions:
        batch = picking.without_solutions(batch)
    if title is not None:
        batch = replace(batch, title=clean_text(title, "the title", limits.TITLE_LENGTH) or None)
    options.deliver(output, json_text(batch.to_json()))
    if output != "-":
        console.note(f"Wrote {count(len(batch.puzzles), 'puzzle')} to {options.place(output)}.")
