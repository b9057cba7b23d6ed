from typing import Any

import click

from foldkit.cli import console, options
from foldkit.cli.outlines import given_outlines, outline_options
from foldkit.render.text.puzzles import heading, outline_text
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
    mat, outlines = given_outlines(**given)
    for number, (outline, puzzle) in enumerate(outlines, 1):
        facts = (puzzle.level, count(puzzle.min_folds, "fold")) if puzzle else ()
        console.say("\n" * (number > 1) + heading(mat, number, outline, *facts))
        console.say(outline_text(mat, outline, words, console.ink, console.width()))
