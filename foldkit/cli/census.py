from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.dealing import mat_options
from foldkit.cli.output import say_json
from foldkit.terminal import console
from foldkit.text.tables import census_text


@click.command()
@mat_options
@click.option("--folds", metavar="N", help="Stop after N folds. Default: the whole game.")
@click.option("--min-area", default="0", metavar="SQUARES", help="Count no smaller outline.")
@options.limit
@options.as_json
def census(as_json: bool, **asked: Any) -> None:
    """Count the outlines that need 1, 2, 3... folds.

    An outline's twins are the ones you see when you turn the mat or look at it in a mirror.

    \b
    Examples:
      foldkit census
      foldkit census --sheet 5 --folds 4 --json
    """
    counted = foldkit.census(**asked)
    if as_json:
        say_json(counted.to_json())
    else:
        console.say(f"The {counted.mat}\n{census_text(counted.depths)}")
