from typing import Any

import click

from foldkit.cli import console, options
from foldkit.cli.outlines import given_outlines, outline_options
from foldkit.render.text.mats import LEGEND
from foldkit.render.text.puzzles import heading, solution_facts, steps_text
from foldkit.shape.sets.sources import Answer, solve_all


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
    mat, found = given_outlines(**given)
    outlines = [outline for outline, _ in found]
    solved = list(zip(outlines, solve_all(mat, outlines, limit, console.progress), strict=True))
    if as_json:
        answers = [Answer.of(mat, outline, solution)._asdict() for outline, solution in solved]
        options.say_json({"sheet": mat.sheet, "mat": mat.size, "puzzles": answers})
    elif moves:
        console.say(
            "\n".join(move for _, solution in solved for move in (solution.moves(mat) if solution else ["skip"]))
        )
    else:
        for number, (outline, solution) in enumerate(solved, 1):
            console.say("\n" * (number > 1) + heading(mat, number, outline, solution_facts(solution)))
            if solution:
                console.say(steps_text(mat, solution.steps, outline, words, console.ink, console.width()))
        if not words and any(solution for _, solution in solved):
            console.say(LEGEND)
    unreachable = [number for number, (_, solution) in enumerate(solved, 1) if solution is None]
    for number in unreachable:
        console.note(f"Puzzle {number}: no folding of the sheet makes this outline.")
    return 1 if unreachable else 0
