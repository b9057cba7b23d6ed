"""The `worksheet` command."""

from typing import Any

import click

import foldkit
from foldkit.cli.flags import PATH, flags
from foldkit.cli.output import refuse_pdf_on_screen, report_pages
from foldkit.options.worksheet import WorksheetOptions


@click.command()
@click.argument("source", type=PATH)
@flags(WorksheetOptions)
def worksheet(source: str, output: str, **options: Any) -> None:
    """Print the puzzles in SOURCE for a class or a party, with sheets to cut out and fold, and a key.

    A SOURCE is a batch file (foldkit generate makes one), a built edition, or a built-in set such as gallery-4.

    \b
    Examples:
      foldkit worksheet gallery-4
      foldkit worksheet out/round.json --copies 28 --tables 7 --ink black --title "Year 6"
    """
    refuse_pdf_on_screen(output)
    printed = foldkit.worksheet(source, output, **options)
    report_pages(output, printed, chosen=options["paper"] is not None)
