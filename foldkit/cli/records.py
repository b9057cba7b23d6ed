import click

import foldkit
from foldkit.cli import options
from foldkit.cli.output import say_json
from foldkit.terminal import console
from foldkit.text.tables import records_text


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
