"""The `kit` command."""

from typing import Any

import click

import foldkit
from foldkit.cli.flags import flags
from foldkit.cli.output import refuse_pdf_on_screen, report_pages
from foldkit.options.kit import KitOptions


@click.command()
@flags(KitOptions)
def kit(output: str, **options: Any) -> None:
    """Print the Fold & Reveal party kit: rules, cards, squares and a score sheet.

    Each table is a team, and gets its own pages. --teams names the tables, or --groups counts them. --guests says how
    many people sit at them, and works the tables out if you give neither.

    To keep a party's choices in a file, start with foldkit new party FOLDER.

    \b
    Examples:
      foldkit kit
      foldkit kit --guests 14 --title "Sam's birthday" --paper letter
      foldkit kit --deck expert --answers -o out/expert.pdf
      foldkit kit --guests 28 --deal 3 --lang de --tolerance 5mm -o out/klasse.pdf
      foldkit kit --rules short --own-paper --deal 3 --tolerance 5mm --theme playful
      foldkit kit --guests 9 --teams Owls,Herons --deck party --deal 3 --slides out/slides.pdf
      foldkit kit --only squares --paper a3 --size 28cm -o out/big.pdf
    """
    refuse_pdf_on_screen(output)
    if options["slides"]:
        refuse_pdf_on_screen(options["slides"])
    printed = foldkit.kit(output, **options)
    report_pages(output, printed, chosen=options["paper"] is not None)
