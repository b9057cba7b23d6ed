"""The `worksheet` command."""

from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.output import refuse_pdf_on_screen, report_pages
from foldkit.draw.papers import KIT_PAPERS


@click.command()
@click.argument("source", type=options.PATH)
@options.output("out/worksheet.pdf", "PDF")
@click.option("--copies", default="1", metavar="N", help="For N pupils, in up to eight turned or mirrored versions.")
@click.option("--tables", metavar="N", help="Print the mats once for each of N tables, and not for each pupil.")
@click.option("--title", metavar="TEXT", help="The heading. Default: the batch's title, or the game's name.")
@options.paper(KIT_PAPERS)
@click.option("--per-page", metavar="N", help="Mats a page; 1 gives the largest sheets. Default: 2 where they fit.")
@click.option("--answers", default="back", metavar=options.PLACES, help="Where the key goes. Default: back.")
@options.legibility
@options.house
@options.limit
def worksheet(source: str, output: str, **asked: Any) -> None:
    """Print the puzzles in SOURCE for a class or a party, with sheets to cut out and fold, and a key.

    \b
    Examples:
      foldkit worksheet out/round.json
      foldkit worksheet out/round.json --copies 28 --tables 7 --ink black --title "Year 6"
    """
    refuse_pdf_on_screen(output)
    report_pages(output, foldkit.worksheet(source, output, **asked), chosen=asked["paper"] is not None)
