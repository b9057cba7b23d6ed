"""The `book` command."""

from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.output import refuse_pdf_on_screen, report_pages
from foldkit.draw.papers import BOOK_PAPERS


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True, type=options.PATH)
@options.output("out/book.pdf", "PDF")
@click.option("--title", metavar="TEXT", help="The book's title. Default: the batch's, or the game's name.")
@click.option("--subtitle", metavar="TEXT", help="A line under the title. Default: how many puzzles and folds.")
@click.option("--author", metavar="TEXT", help="For the title page, the copyright and the cover. Default: the batch's.")
@click.option("--volume", metavar="N", help="Its number in a series, for the title page, the cover and the spine.")
@click.option("--year", metavar="YEAR", help="The year of the copyright.")
@click.option("--isbn", metavar="ISBN", help="For the copyright page, and the cover's barcode. It is checked.")
@options.paper(BOOK_PAPERS)
@click.option("--per-page", metavar="N", help="Puzzles a page. Default: 4 on a4, 2 on 6x9.")
@click.option("--answers", default="back", metavar=options.PLACES, help="Where hints and answers go. Default: back.")
@click.option("--start-number", default="1", metavar="N", help="The first puzzle's number.")
@click.option("--no-chapters", is_flag=True, help="Print the puzzles in one run, in their own order.")
@click.option("--by-level", is_flag=True, help="Give each level a chapter, even with several SOURCEs.")
@click.option("--no-ids", is_flag=True, help="Leave out ids, decimal grades, and talk of models and of foldkit.")
@click.option("--url", metavar="URL", help="Give each puzzle a QR code that opens it on the web page at URL.")
@options.legibility
@click.option("--cover", type=options.PATH, metavar="FILE", help="Also write the wrap-round cover, as a PDF.")
@click.option("--stock", default="white", metavar="[white|cream|premium]", help="KDP's paper, which sets the spine.")
@click.option("--spine", metavar="LENGTH", help="The spine's width, such as 8.4mm, for a printer other than KDP.")
@click.option("--blurb", metavar="TEXT", help="Your own paragraph for the back of the cover.")
@options.house
@options.limit
def book(sources: tuple[str, ...], output: str, **asked: Any) -> None:
    """Print puzzles as a book, with hints and answers. Each SOURCE is a chapter; one SOURCE has one for each level.

    \b
    Examples:
      foldkit book out/ramp.json --title "Fifteen Folds" --paper 6x9
      foldkit book out/ramp.json out/round.json --by-level --no-ids --ink black --cover out/cover.pdf
      foldkit book out/ramp.json --answers only -o out/answers.pdf
    """
    for path in filter(None, (output, asked["cover"])):
        refuse_pdf_on_screen(path)
    report_pages(output, foldkit.book(sources, output, **asked), chosen=asked["paper"] is not None)
