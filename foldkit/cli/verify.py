import warnings
from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.files.writing import is_stdout
from foldkit.terminal import console
from foldkit.verify.report import FORMATS, UNDECIDED

_FORMAT_HELP = "github annotates a pull request; junit is XML for other systems. Default: text."


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=options.PATH)
@click.option("--unique", is_flag=True, help="Fail repeats, look-alikes and twin cards, across all the files.")
@click.option("--strict", is_flag=True, help="Fail unknown keys, and unknown files in folders.")
@click.option("--format", "form", metavar="|".join(FORMATS), help=_FORMAT_HELP)
@click.option("-o", "--output", type=options.PATH, metavar="FILE", help="Save the report here, and print it as text.")
@options.font
@options.limit
@options.as_json
def verify(paths: tuple[str, ...], form: str | None, as_json: bool, output: str | None, **asked: Any) -> int:
    """Prove every claim in batches and decks, and list all that fail.

    A PATH is a file, a folder, a puzzle id, or a built-in set or deck. The exit status is 1 if a claim is false,
    and 2 if something could not be checked.

    \b
    Examples:
      foldkit verify out/round.json
      foldkit verify out/round.json --unique --strict --json
      foldkit verify out/round.json --format github
      foldkit verify out/round.json --format junit -o out/report.xml
    """
    form = ("json" if as_json else "text") if form is None else form.strip().lower()
    if as_json and form != "json":
        raise click.UsageError(f"--json and --format {form} ask for different output. Give one of them.")
    shown = "text"
    if output is None or is_stdout(output):
        shown, output = form, None if form == "text" else "-"
    with warnings.catch_warnings():
        if shown == "github":  # notes become annotations, and the runner would obey a command in one that did not
            warnings.simplefilter("ignore", foldkit.FoldkitWarning)
        report = foldkit.verify(*paths, format=form, output=output, **asked)
    for failure in report.failures:
        if failure.code in UNDECIDED and shown != "github":
            console.fail(str(failure), 2)
        elif shown == "text":
            console.say(f"{failure} [{failure.code}]")
    if shown == "github" or (shown == "text" and report.files):
        verdict = console.ink("OK", "good") if report.ok else console.ink("FAILED", "bad")
        console.say(f"{verdict}: {report.summary}")
    return report.status
