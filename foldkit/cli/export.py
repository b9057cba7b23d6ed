from typing import Any

import click

from foldkit.cli import console, options
from foldkit.cli.dealing import deal_options
from foldkit.cli.output import place
from foldkit.library import exporting
from foldkit.words import count, quoted


@click.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1, type=options.PATH)
@click.option(
    "--format",
    required=True,
    type=click.Choice(exporting.FORMATS, case_sensitive=False),
    help="A folder of pictures, or one playable page.",
)
@click.option("-o", "--output", required=True, type=options.PATH, help="The folder for svg; the file for html.")
@click.option("--steps", is_flag=True, help="With svg: a picture for each step of each solution too.")
@click.option("--daily", metavar="DATE", help="A puzzle a day, from this day on, as in 2027-01-01.")
@click.option("--title", metavar="TEXT", help="With html: the page's title. Default: the batch's, or the game's name.")
@deal_options
@options.limit
def export(sources: tuple[str, ...], format: str, output: str, **asked: Any) -> None:
    """Write the puzzles in each SOURCE as SVG pictures, or as a web page that plays them offline.

    With no SOURCE, the pictures are of a fresh round, and the page deals its own rounds at every level.

    \b
    Examples:
      foldkit export out/round.json --format svg --steps -o out/pictures
      foldkit export --format html -o out/play.html
    """
    made = exporting.export(sources or None, output, format=format, **asked)
    what = f"a page with {count(made.puzzles, 'puzzle')}" if format == "html" else count(len(made.files), "picture")
    origin = "" if made.seed is None else f", from seed {quoted(made.seed)}"
    console.note(f"Wrote {what} to {place(output)}{origin}.")
