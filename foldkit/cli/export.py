from typing import Any

import click

import foldkit
from foldkit.api.export import FORMATS, NARROWEST, SIZE, WIDEST, WIDTH
from foldkit.cli import options
from foldkit.cli.dealing import deal_options
from foldkit.cli.output import place
from foldkit.terminal import console
from foldkit.words import count, quoted


@click.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1, type=options.PATH)
@click.option("--format", required=True, metavar="|".join(FORMATS), help="Pictures, crease patterns (fold), or a page.")
@click.option("-o", "--output", required=True, type=options.PATH, help="The folder to fill; for html, the file.")
@click.option("--steps", is_flag=True, help="A picture for each step of each solution too.")
@click.option("--width", metavar="PIXELS", help=f"Of each PNG, {NARROWEST} to {WIDEST}. Default: {WIDTH}.")
@click.option("--bare", is_flag=True, help="Art for a magazine: each puzzle and its whole answer, with no words.")
@click.option("--size", metavar="LENGTH", help=f"The true width of bare art, as in 60mm. Default: {SIZE}mm.")
@click.option("--daily", metavar="DATE", help="A puzzle a day from this day, as in 2027-01-01: cards, or a daily page.")
@click.option("--title", metavar="TEXT", help="Of the daily cards or the page. Default: the batch's, or the game's.")
@click.option("--url", metavar="ADDRESS", help="Where the page is hosted, for a link to each day in the manifest.")
@options.house
@deal_options
@options.limit
def export(sources: tuple[str, ...], format: str, output: str, **asked: Any) -> None:
    """Write the puzzles in each SOURCE as pictures, as crease patterns, or as a web page that plays them offline.

    With no SOURCE it deals a fresh round, and the page deals its own rounds at every level.

    \b
    Examples:
      foldkit export out/round.json --format svg --steps -o out/pictures
      foldkit export out/round.json --format png --daily 2027-01-01 -o out/daily
      foldkit export out/round.json --format pdf --bare --size 60mm -o out/art
      foldkit export out/round.json --format fold -o out/patterns
      foldkit export --format html -o out/play.html
    """
    made = foldkit.export(sources or None, output, format=format, **asked)
    format = format.strip().lower()
    if format == "html":
        what = f"a page with {count(made.puzzles, 'puzzle')}"
    elif asked["daily"] is not None:
        what = f"{count(made.puzzles, 'day')} ({count(len(made.files) - 1, 'picture')} and manifest.json)"
    else:
        what = count(len(made.files), "crease pattern" if format == "fold" else "picture")
    origin = "" if made.seed is None else f", from seed {quoted(made.seed)}"
    kept = f" Of those, {count(made.unchanged, 'day')} needed no drawing again." if made.unchanged else ""
    console.note(f"Wrote {what} to {place(output)}{origin}.{kept}")
