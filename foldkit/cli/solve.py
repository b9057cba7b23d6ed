from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.dealing import outline_options
from foldkit.cli.output import say_json
from foldkit.terminal import console
from foldkit.text.mats import LEGEND
from foldkit.text.puzzles import heading, solution_facts, steps_text


@click.command()
@outline_options
@click.option("--moves", is_flag=True, help="Print bare moves, to pipe into play.")
@click.option(
    "--easiest", is_flag=True, help="Give the easiest shortest route, in place of the one that batches store."
)
@click.option("--all", "every", is_flag=True, help="List every shortest route.")
@options.words
@options.limit
@options.as_json
def solve(moves: bool, easiest: bool, every: bool, words: bool, limit: int, as_json: bool, **given: Any) -> int:
    """Show a shortest route to each outline in SOURCE: a batch file, a puzzle id or a built-in set.

    The exit status is 1 if an outline cannot be reached.

    \b
    Examples:
      foldkit solve out/round.json
      foldkit solve --corners "e3 g3 g7 e5" --all --json
      foldkit solve out/round.json --moves | foldkit play out/round.json
    """
    if moves and (as_json or every):
        raise click.UsageError(f"Give --moves or {'--json' if as_json else '--all'}, not both.")
    answers = foldkit.solve(**given, easiest=easiest, limit=limit)
    if as_json:
        mat = answers[0].paper.mat
        say_json({"sheet": mat.sheet, "mat": mat.size, "puzzles": [answer.to_json(every) for answer in answers]})
    elif moves:
        routes = [("skip",) if answer.solution is None else answer.solution for answer in answers]
        console.say("\n".join(move for route in routes for move in route))
    else:
        for number, answer in enumerate(answers, 1):
            _tell(number, answer, every, words)
        if not words and not every and any(answer.puzzle for answer in answers):
            console.say(LEGEND)
    for number, answer in enumerate(answers, 1):
        if not answer.puzzle:
            console.note(f"Puzzle {number}: {answer.reason}\nFor what can be folded: foldkit nearest {answer.id}")
    return 0 if all(answer.puzzle for answer in answers) else 1


def _tell(number: int, answer: foldkit.Answer, every: bool, words: bool) -> None:
    mat, outline, puzzle = answer.paper.mat, answer.paper.shape, answer.puzzle
    if number > 1:
        console.say()
    console.say(heading(mat, number, outline, puzzle.name if puzzle else None, solution_facts(puzzle)))
    if every:
        for route in answer.solutions():
            console.say(", ".join(route))
    elif puzzle:
        console.say(steps_text(mat, puzzle.steps, outline, words, console.ink, console.width()))
