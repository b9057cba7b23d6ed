"""What comes of playing: `score`, `records` and `grade`."""

import click

import foldkit
from foldkit.api.play import shortfall
from foldkit.cli import options
from foldkit.cli.output import say_json
from foldkit.errors import ArgumentError, CheckFailed, FoldkitError
from foldkit.files.reading import file_name
from foldkit.terminal import console
from foldkit.text import table
from foldkit.text.rounds import records_text, score_text


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.PATH)
@click.option("--min-score", metavar="NUMBER", help="Fail a round that is under this, hinted or untimed.")
@options.limit
@options.as_json
def score(files: tuple[str, ...], min_score: str | None, limit: str, as_json: bool) -> int:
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
            reason = shortfall(round, min_score)
            if as_json:
                rounds.append({"file": file_name(file)} | round.to_json())
            else:
                console.say(f"{file_name(file)}\n{score_text(round)}" if len(files) > 1 else score_text(round))
            if reason:
                raise CheckFailed(f"{file_name(file)}: {reason}")
        except ArgumentError:  # no fault of this file's
            raise
        except FoldkitError as error:
            failures.append({"file": file_name(file), "reason": str(error)})
            status = max(status, console.fail(str(error), error.status))
    if as_json:
        say_json({"ok": not status, "rounds": rounds, "failures": failures})
    return status


@click.command()
@options.as_json
def records(as_json: bool) -> None:
    """List your recorded rounds, and your best at each level.

    Rounds on a terminal are recorded, and piped ones with --record. Set FOLDKIT_HOME to move the folder.

    \b
    Examples:
      foldkit records
      foldkit records --json
    """
    kept = foldkit.records()
    if as_json:
        say_json(kept.to_json())
    else:
        console.say(records_text(kept) if kept.rounds else "No rounds yet. Play one with: foldkit play")
        console.note(f"Records are kept in {kept.folder}")


@click.command()
@click.argument("source", type=options.PATH)
@click.argument("more_results", metavar="", nargs=-1, type=options.PATH)
@click.option(
    "--results", multiple=True, type=options.PATH, metavar="PATH...", help="Results, or folders of them, to compare."
)
@options.limit
@options.as_json
def grade(source: str, more_results: tuple[str, ...], results: tuple[str, ...], limit: str, as_json: bool) -> None:
    """Give each puzzle in SOURCE its technique, and a difficulty from 1 to 10.

    The techniques, from the easiest, are trim, overhang, hidden and detour. Difficulty comes from a model of a player;
    --results shows how well it agrees with people.

    \b
    Examples:
      foldkit grade out/ramp.json
      foldkit grade out/round.json --results out/result.json --json
    """
    if more_results and not results:
        raise click.UsageError("grade takes one SOURCE. Put --results before result files.")
    grades = foldkit.grade(source, results=[*results, *more_results], limit=limit)
    if as_json:
        say_json(grades.to_json())
        return
    rows = [["#", "folds", "technique", "difficulty"]]
    if grades.agreement:
        rows[0] += ["attempts", "matched", "seconds", "made"]
    rows[0].append("puzzle")
    for number, each in enumerate(grades, 1):
        row = [str(number), str(each.puzzle.min_folds), each.technique, f"{each.difficulty:.1f}"]
        if trial := each.trial:
            row += [str(trial.attempts), _figure(trial.match_rate, ".0%")]
            row += [_figure(trial.median_seconds, ".1f"), _figure(trial.median_folds, "g")]
        rows.append([*row, each.puzzle.name or each.id])
    console.say(table(rows, left=[2, len(rows[0]) - 1]))
    if agreement := grades.agreement:
        misses, seconds, extra_folds = (_figure(value, ".2f") for value in agreement[1:])
        console.say(
            "Seconds and folds made are medians of the matches.\n"
            f"Rank correlation with difficulty, over the {agreement.puzzles:,} played (1 is full agreement):\n"
            f"misses {misses}, seconds {seconds}, extra folds {extra_folds}."
        )


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)
