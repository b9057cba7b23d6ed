from fractions import Fraction

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.output import say_json
from foldkit.errors import CheckFailed, FoldkitError
from foldkit.files.reading import file_name
from foldkit.terminal import console
from foldkit.text.tables import score_text


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.PATH)
@click.option("--min-score", type=options.NUMBER, help="Fail a round that is under this, hinted or untimed.")
@options.limit
@options.as_json
def score(files: tuple[str, ...], min_score: Fraction | None, limit: int, as_json: bool) -> int:
    """Replay the moves in result files, and score each round.

    \b
    Examples:
      foldkit score out/result.json
      foldkit score out/result.json --min-score 100 --json
    """
    rounds, failures, status = [], [], 0
    for file in files:
        try:
            round = foldkit.score(file, limit=limit)
            rounds.append({"file": file_name(file)} | round.to_json())
            if not as_json:
                console.say(f"{file_name(file)}\n{score_text(round)}" if len(files) > 1 else score_text(round))
            if min_score is not None and (reason := round.shortfall(min_score)):
                raise CheckFailed(f"{file_name(file)}: {reason}")
        except FoldkitError as error:
            failures.append({"file": file_name(file), "reason": str(error)})
            status = max(status, console.fail(str(error), error.status))
    if as_json:
        say_json({"ok": not status, "rounds": rounds, "failures": failures})
    return status
