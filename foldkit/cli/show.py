from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.dealing import outline_options
from foldkit.terminal import console
from foldkit.text.puzzles import heading, outline_text
from foldkit.words import count


@click.command()
@outline_options
@options.words
def show(words: bool, **given: Any) -> None:
    """Draw the outlines in SOURCE, a batch file or a puzzle id.

    \b
    Examples:
      foldkit show out/round.json
      foldkit show --corners "c3 g3 g7"
    """
    for number, claim in enumerate(foldkit.outlines(**given), 1):
        if number > 1:
            console.say()
        folds = None if claim.min_folds is None else count(claim.min_folds, "fold")
        console.say(heading(claim.mat, number, claim.outline, claim.name, claim.level, folds))
        console.say(outline_text(claim.mat, claim.outline, words, console.ink, console.width()))
