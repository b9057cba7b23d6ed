from typing import Any

import click

import foldkit
from foldkit.cli import console, options
from foldkit.cli.dealing import outline_options
from foldkit.cli.output import say_json
from foldkit.render.text.mats import LEGEND
from foldkit.render.text.puzzles import heading, solution_facts, steps_text


@click.command()
@outline_options
@click.option("--moves", is_flag=True, help="Print bare moves, to pipe into play.")
@options.words
@options.limit
@options.as_json
def solve(moves: bool, words: bool, limit: int, as_json: bool, **given: Any) -> int:
    """Show a shortest route to each outline in SOURCE, a batch file or a puzzle id.

    The exit status is 1 if an outline cannot be reached.

    \b
    Examples:
      foldkit solve out/round.json
      foldkit solve --corners "c3 g3 g7" --json
      foldkit solve out/round.json --moves | foldkit play out/round.json
    """
    if moves and as_json:
        raise click.UsageError("Give --moves or --json, not both.")
    batch = foldkit.outlines(**given)
    answers, mat = foldkit.solve(batch, limit=limit), batch.mat
    if as_json:
        say_json({"sheet": mat.sheet, "mat": mat.size, "puzzles": [answer._asdict() for answer in answers]})
    elif moves:
        console.say(
            "\n".join(move for answer in answers for move in (answer.solution if answer.puzzle else ["skip"]) or ())
        )
    else:
        for number, (claim, answer) in enumerate(zip(batch, answers, strict=True), 1):
            console.say("\n" * (number > 1) + heading(mat, number, claim.outline, solution_facts(answer.puzzle)))
            if answer.puzzle:
                console.say(steps_text(mat, answer.puzzle.steps, claim.outline, words, console.ink, console.width()))
        if not words and any(answer.puzzle for answer in answers):
            console.say(LEGEND)
    unreachable = [number for number, answer in enumerate(answers, 1) if answer.puzzle is None]
    for number in unreachable:
        console.note(f"Puzzle {number}: no folding of the sheet makes this outline.")
    return 1 if unreachable else 0
