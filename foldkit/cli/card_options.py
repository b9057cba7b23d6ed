"""Options that the commands of Fold & Reveal share."""

import click

from foldkit.cli import options
from foldkit.reveal.wording import LANGUAGES

deck_option = click.option(
    "--deck", type=options.PATH, metavar="FILE", help="Your own cards, or expert for the built-in expert deck."
)
tolerance_option = click.option(
    "--tolerance", metavar="LENGTH", help="How near a crease must come; 5mm suits children. Default: 3mm in 20cm."
)
lang_option = click.option(
    "--lang", type=click.Choice(LANGUAGES, case_sensitive=False), help="The language of the kit. Default: en."
)
