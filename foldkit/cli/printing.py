"""The commands that print a PDF: `book`, `worksheet` and `kit`."""

from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.output import refuse_pdf_on_screen, report_pages
from foldkit.draw.papers import BOOK_PAPERS, KIT_PAPERS
from foldkit.publish.kit.plan import PARTS, RULES
from foldkit.reveal.rules import ACTIONS

_PLACES = "[back|none|only]"
_legibility = options.together(
    click.option("--large-print", is_flag=True, help="Set all text at 16 pt or more."),
    click.option("--ink", default="colour", metavar="[colour|black]", help="Black has true greys. Default: colour."),
)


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
@click.option("--answers", default="back", metavar=_PLACES, help="Where hints and answers go. Default: back.")
@click.option("--start-number", default="1", metavar="N", help="The first puzzle's number.")
@click.option("--no-chapters", is_flag=True, help="Print the puzzles in one run, in their own order.")
@click.option("--by-level", is_flag=True, help="Give each level a chapter, even with several SOURCEs.")
@click.option("--no-ids", is_flag=True, help="Leave out ids, decimal grades, and talk of models and of foldkit.")
@click.option("--url", metavar="URL", help="Give each puzzle a QR code that opens it on the web page at URL.")
@_legibility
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


@click.command()
@click.argument("source", type=options.PATH)
@options.output("out/worksheet.pdf", "PDF")
@click.option("--copies", default="1", metavar="N", help="For N pupils, in up to eight turned or mirrored versions.")
@click.option("--tables", metavar="N", help="Print the mats once for each of N tables, and not for each pupil.")
@click.option("--title", metavar="TEXT", help="The heading. Default: the batch's title, or the game's name.")
@options.paper(KIT_PAPERS)
@click.option("--per-page", metavar="N", help="Mats a page; 1 gives the largest sheets. Default: 2 where they fit.")
@click.option("--answers", default="back", metavar=_PLACES, help="Where the key goes. Default: back.")
@_legibility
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


@click.command()
@options.output("out/kit.pdf", "PDF")
@options.paper(KIT_PAPERS)
@click.option("--size", metavar="LENGTH", help="The square's side, such as 15cm, 280mm or 8in. Default: 20cm.")
@click.option("--title", metavar="TEXT", help="The party's name, for every page.")
@click.option("--guests", metavar="N", help=f"Print a set for each table of up to {ACTIONS} guests.")
@click.option("--groups", metavar="N", help="Print a set for each of N tables.")
@click.option("--rules", metavar="|".join(RULES), help="short is one page of pictures, for children. Default: full.")
@click.option("--own-paper", is_flag=True, help="Print no squares, but how to make them from plain or origami paper.")
@click.option("--squares", default="0", metavar="N", help="Add N spare squares to each table's four.")
@click.option("--only", multiple=True, metavar="PARTS", help=f"Just these, with commas between: {', '.join(PARTS)}.")
@click.option("--cards", multiple=True, metavar="NAMES", help="Just these cards, with commas between.")
@options.deck_option
@click.option("--deal", metavar="N", help="Just N cards, the same for every table, spread evenly through the deck.")
@click.option("--seed", metavar="TEXT", help="Draw the dealt cards by this seed instead.")
@options.tolerance_option
@click.option("--answers", is_flag=True, help="Add pages for the host: hints, and each card's best route in diagrams.")
@click.option("--slides", type=options.PATH, metavar="FILE", help="Also write 16:9 slides: rules, cards and answers.")
@click.option("--diagrams/--no-diagrams", default=True, help="Draw each card's lines, or leave that to the players.")
@click.option("--large-print", is_flag=True, help="Text of 16 pt or more, with larger diagrams and heavier lines.")
@options.house
def kit(output: str, **asked: Any) -> None:
    """Print the Fold & Reveal party kit: rules, cards, squares and a score sheet.

    \b
    Examples:
      foldkit kit
      foldkit kit --guests 14 --title "Sam's birthday" --paper letter
      foldkit kit --deck expert --answers -o out/expert.pdf
      foldkit kit --guests 28 --deal 3 --lang de --tolerance 5mm -o out/klasse.pdf
      foldkit kit --rules short --own-paper --deal 3 --tolerance 5mm --theme playful
      foldkit kit --guests 60 --deck expert --deal 3 --slides out/slides.pdf
      foldkit kit --only squares --paper a3 --size 28cm -o out/big.pdf
    """
    for path in filter(None, (output, asked["slides"])):
        refuse_pdf_on_screen(path)
    report_pages(output, foldkit.kit(output, **asked), chosen=asked["paper"] is not None)
