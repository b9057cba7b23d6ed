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

    A SOURCE is a batch file (foldkit generate makes one), a built edition, or a built-in set such as gallery-4.
    Each becomes a chapter, and a single one gets a chapter for each of its levels. For a dedication and pages of
    your own, start with foldkit new book.

    \b
    Examples:
      foldkit book gallery-4
      foldkit book out/ramp.json --title "Fifteen Folds" --paper 6x9
      foldkit book out/ramp.json out/round.json --by-level --no-ids --ink black --cover out/cover.pdf
      foldkit book out/ramp.json --answers only -o out/answers.pdf
    """
    refuse_pdf_on_screen(output)
    if options["cover"]:
        refuse_pdf_on_screen(options["cover"])
    printed = foldkit.book(sources, output, **options)
    report_pages(output, printed, chosen=options["paper"] is not None)
