"""The `kit` command."""

from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.output import refuse_pdf_on_screen, report_pages
from foldkit.draw.papers import KIT_PAPERS
from foldkit.publish.kit.plan import PARTS, RULES
from foldkit.reveal.rules import ACTIONS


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
