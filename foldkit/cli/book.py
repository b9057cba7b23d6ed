"""The `book` command."""

from typing import Any

import click

import foldkit
from foldkit.cli.flags import PATH, flags
from foldkit.cli.output import refuse_pdf_on_screen, report_pages
from foldkit.options.book import BookOptions


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True, type=PATH)
@flags(BookOptions)
def book(sources: tuple[str, ...], output: str, **options: Any) -> None:
    """Print puzzles as a book, with hints and answers.

    Each SOURCE becomes a chapter. A single SOURCE gets a chapter for each of its levels.

    \b
    Examples:
      foldkit book out/ramp.json --title "Fifteen Folds" --paper 6x9
      foldkit book out/ramp.json out/round.json --by-level --no-ids --ink black --cover out/cover.pdf
      foldkit book out/ramp.json --answers only -o out/answers.pdf
    """
    refuse_pdf_on_screen(output)
    if options["cover"]:
        refuse_pdf_on_screen(options["cover"])
    printed = foldkit.book(sources, output, **options)
    report_pages(output, printed, chosen=options["paper"] is not None)
