"""The commands about what comes of playing: `score`, `records` and `grade`."""

from typing import Any

import click

import foldkit
from foldkit.cli.flags import PATH, flags
from foldkit.cli.output import say_json
from foldkit.options.play import GradeOptions, ScoreOptions
from foldkit.options.shared import JsonOptions
from foldkit.terminal import console
from foldkit.text import table
from foldkit.text.rounds import records_text, score_text


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=PATH)
@flags(ScoreOptions)
def score(files: tuple[str, ...], **values: Any) -> int:
    """Make the moves in result files again, and score each round. foldkit play --result writes such a file.

    \b
    Examples:
      foldkit score out/result.json
      foldkit score out/result.json --min-score 100 --json
    """
    from foldkit.api.score import score_files, scores_json

    options = ScoreOptions(**values)
    scored_files = []
    status = 0
    for file in score_files(files, options):
        if options.json:
            scored_files.append(file)
        elif file.score:
            heading = f"{file.name}\n" if len(files) > 1 else ""
            console.say(heading + score_text(file.score))
        if file.error:
            console.fail(str(file.error), file.error.status)
            status = max(status, file.error.status)
    if options.json:
        say_json(scores_json(scored_files))
    return status


@click.command()
@flags(JsonOptions)
def records(json: bool) -> None:
    """List your recorded rounds, and your best at each level.

    Rounds on a terminal are recorded, and piped ones with --record. Set FOLDKIT_HOME to move the folder.

    \b
    Examples:
      foldkit records
      foldkit records --json
    """
    kept = foldkit.records()
    if json:
        say_json(kept.to_json())
        return
    console.say(records_text(kept) if kept.rounds else "No rounds yet. Play one with: foldkit play")
    console.note(f"Records are kept in {kept.folder}")


@click.command()
@click.argument("source", type=PATH)
@click.argument("more_results", metavar="", nargs=-1, type=PATH)  # what a shell makes of --results *.json
@flags(GradeOptions)
def grade(source: str, more_results: tuple[str, ...], results: tuple[str, ...], json: bool, **options: Any) -> None:
    """Give each puzzle in SOURCE its technique, and a difficulty from 1 to 10.

    A puzzle's technique is the hardest kind of fold that it needs. From the easiest, those are trim, overhang, hidden
    and detour. The difficulty comes from a model of a player, and --results shows how well that agrees with people.

    \b
    Examples:
      foldkit grade out/ramp.json
      foldkit grade out/round.json --results out/result.json --json
    """
    if more_results and not results:
        raise click.UsageError("grade takes one SOURCE. Put --results before result files.")
    grades = foldkit.grade(source, results=[*results, *more_results], **options)
    if json:
        say_json(grades.to_json())
        return
    console.say(_grades_table(grades))
    agreement = grades.agreement
    if agreement:
        console.say(
            "Seconds and folds made are medians of the matches.\n"
            f"Rank correlation with difficulty, over the {agreement.puzzles:,} played (1 is full agreement):\n"
            f"misses {_figure(agreement.misses, '.2f')}, "
            f"seconds {_figure(agreement.seconds, '.2f')}, "
            f"extra folds {_figure(agreement.extra_folds, '.2f')}."
        )


def _grades_table(grades: "foldkit.Grades") -> str:
    headings = ["#", "folds", "technique", "difficulty"]
    if grades.agreement:
        headings += ["attempts", "matched", "seconds", "made"]
    headings.append("puzzle")
    rows = [headings]
    for number, graded in enumerate(grades, 1):
        row = [str(number), str(graded.puzzle.min_folds), graded.technique, f"{graded.difficulty:.1f}"]
        if graded.trial:
            row.append(str(graded.trial.attempts))
            row.append(_figure(graded.trial.match_rate, ".0%"))
            row.append(_figure(graded.trial.median_seconds, ".1f"))
            row.append(_figure(graded.trial.median_folds, "g"))
        row.append(graded.puzzle.name or graded.id)
        rows.append(row)
    return table(rows, left=[headings.index("technique"), headings.index("puzzle")])


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)
