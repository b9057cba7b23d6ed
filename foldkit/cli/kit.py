from typing import Any

import click

from foldkit.cli import console, options
from foldkit.cli.output import check_pdf_output, wrote_pdf
from foldkit.files.writing import write_file
from foldkit.lengths import length_name
from foldkit.render.kit.plan import PARTS, plan_kit
from foldkit.render.papers import KIT_PAPERS
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME
from foldkit.words import count


@click.command()
@options.output("out/kit.pdf", "PDF")
@options.paper(KIT_PAPERS)
@click.option("--size", metavar="LENGTH", help="The square's side, such as 15cm, 280mm or 8in. Default: 20cm.")
@click.option("--title", metavar="TEXT", help="The party's name, for the first page.")
@click.option("--guests", type=int, metavar="N", help=f"Print a set for each table of up to {ACTIONS} guests.")
@click.option("--groups", type=int, metavar="N", help="Print a set for each of N tables.")
@click.option("--squares", type=int, default=0, metavar="N", help="Add N spare squares to each table's four.")
@click.option("--only", multiple=True, metavar="PARTS", help=f"Just these, with commas between: {', '.join(PARTS)}.")
@click.option("--cards", multiple=True, metavar="NAMES", help="Just these cards, with commas between.")
@options.deck
@click.option("--diagrams/--no-diagrams", default=True, help="Draw each card's lines, or leave that to the players.")
@click.option("--large-print", is_flag=True, help="Set all text at 16 pt or more.")
@options.font
def kit(output: str, **asked: Any) -> None:
    """Print the Fold & Reveal party kit: rules, cards, squares and a score sheet.

    \b
    Examples:
      foldkit kit
      foldkit kit --guests 14 --title "Sam's birthday" --paper letter
      foldkit kit --only squares --paper a3 --size 28cm -o out/big.pdf
    """
    from foldkit.render.kit.assemble import make_kit

    plan = plan_kit(**asked)
    check_pdf_output(output, [asked["deck"], asked["font"]])
    made = make_kit(plan)
    write_file(output, made.pdf)
    console.note(wrote_pdf(output, made.pages, plan.paper.name, chosen=asked["paper"] is not None))
    for line in made.contents:
        console.note(f"  {line}")
    if plan.guests:
        console.note(f"Seat {count(plan.guests, 'guest')} at {plan.seating}.")
    if "cards" in plan.parts and len(plan.deck.cards) < CARDS_A_GAME:
        console.note(f"Note: a game takes {CARDS_A_GAME} different cards, and this kit has {len(plan.deck.cards)}.")
    check = f" Each square should measure {length_name(plan.side)}." * ("squares" in plan.parts)
    console.note(f"Single-sided, print at 100% (Actual size), not fit-to-page.{check}")
