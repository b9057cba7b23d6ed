import click

import foldkit
from foldkit.cli import console, options
from foldkit.cli.output import say_json
from foldkit.library.verifying import UNDECIDED
from foldkit.words import count, listing


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=options.PATH)
@click.option("--unique", is_flag=True, help="Fail repeats, look-alikes and twin cards, across all the files.")
@click.option("--strict", is_flag=True, help="Fail unknown keys, and unknown files in folders.")
@options.limit
@options.as_json
def verify(paths: tuple[str, ...], unique: bool, strict: bool, limit: int, as_json: bool) -> int:
    """Prove every claim in batches and decks, and list all that fail.

    A PATH is a file or a folder. The exit status is 1 if a claim is false, and 2 if a file could not be checked.

    \b
    Examples:
      foldkit verify out/round.json
      foldkit verify out/round.json --unique --strict --json
    """
    report = foldkit.verify(*paths, unique=unique, strict=strict, limit=limit)
    for failure in report.failures:
        if failure.code in UNDECIDED:
            console.fail(str(failure), 2)
        elif not as_json:
            console.say(f"{failure} [{failure.code}]")
    if as_json:
        say_json(report.to_json())
    elif report.files:
        items = [count(n, noun) for n, noun in ((report.puzzles, "puzzle"), (report.cards, "card")) if n]
        scope = f"{listing(items or ['levels'])} in {count(report.files, 'file')}"
        if report.ok:
            console.say(f"{console.ink('OK', 'good')}: {scope}; every claim is proved.")
        else:
            console.say(f"{console.ink('FAILED', 'bad')}: {count(len(report.failures), 'failure')}; checked {scope}.")
    return report.status
