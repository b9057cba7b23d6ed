"""The `export` command."""

from typing import Any

import click

import foldkit
from foldkit.cli.flags import PATH, flags
from foldkit.cli.output import place
from foldkit.options.export import ExportOptions
from foldkit.terminal import console
from foldkit.words import count, quoted


@click.command()
@click.argument("sources", metavar="[SOURCE]...", nargs=-1, type=PATH)
@flags(ExportOptions)
def export(sources: tuple[str, ...], format: str, output: str, **options: Any) -> None:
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
    made = foldkit.export(sources or None, output, format=format, **options)
    format = format.strip().lower()
    if format == "html":
        what = f"a page with {count(made.puzzles, 'puzzle')}"
    elif options["daily"] is not None:
        what = f"{count(made.puzzles, 'day')} ({count(len(made.files) - 1, 'picture')} and manifest.json)"
    else:
        what = count(len(made.files), "crease pattern" if format == "fold" else "picture")
    origin = "" if made.seed is None else f", from seed {quoted(made.seed)}"
    kept = f" Of those, {count(made.unchanged, 'day')} had not changed." if made.unchanged else ""
    console.note(f"Wrote {what} to {place(output)}{origin}.{kept}")
