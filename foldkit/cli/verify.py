"""The command `verify`."""

import warnings
from typing import Any

import click

import foldkit
from foldkit.cli.flags import PATH, flags
from foldkit.errors import FoldkitWarning
from foldkit.files.writing import is_stdout
from foldkit.options.verify import VerifyOptions
from foldkit.terminal import console
from foldkit.verify.findings import UNDECIDED
from foldkit.verify.report import Report


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@flags(VerifyOptions)
def verify(paths: tuple[str, ...], format: str | None, json: bool, output: str | None, **options: Any) -> int:
    """Prove what batches, decks and editions claim, such as each puzzle's fewest folds and each card's par.

    A PATH is a file, a folder, a puzzle id, or a built-in set or deck. Every failure is listed. The exit status is 1
    if a claim is false, and 2 if something could not be checked.

    \b
    Examples:
      foldkit verify out/round.json
      foldkit verify out/round.json --unique --strict --json
      foldkit verify out/round.json --format github
      foldkit verify out/round.json --format junit -o out/report.xml
    """
    format = _chosen_format(format, json)
    if output is None or is_stdout(output):
        on_stdout = format or "text"
        output = None if on_stdout == "text" else "-"  # Text is printed below, where it can have colours.
    else:
        on_stdout = "text"
    with warnings.catch_warnings():
        if on_stdout == "github":  # Notes become annotations. The runner would obey a command in one that did not.
            warnings.simplefilter("ignore", FoldkitWarning)
        report = foldkit.verify(*paths, format=format, output=output, **options)
    if on_stdout != "github":
        _print_failures(report, with_false_claims=on_stdout == "text")
    if on_stdout == "github" or (on_stdout == "text" and report.files):
        _print_verdict(report)
    return report.status


def _chosen_format(typed: str | None, json: bool) -> str | None:
    if typed is None:
        return "json" if json else None
    format = typed.strip().lower()
    if json and format != "json":
        raise click.UsageError(f"--json and --format {format} ask for different output. Give one of them.")
    return format


def _print_failures(report: Report, with_false_claims: bool) -> None:
    """Print what could not be checked on stderr, as errors, and false claims on stdout."""
    for failure in report.failures:
        if failure.code in UNDECIDED:
            console.fail(str(failure), 2)
        elif with_false_claims:
            console.say(f"{failure} [{failure.code}]")


def _print_verdict(report: Report) -> None:
    verdict = console.ink("OK", "good") if report.ok else console.ink("FAILED", "bad")
    console.say(f"{verdict}: {report.summary}")
