import click

from foldkit.cli import console, options
from foldkit.cli.output import say_json
from foldkit.render.text.reports import records_text
from foldkit.shape.play.records import bests, folder, load_records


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
    entries = load_records()
    if as_json:
        rounds, best = ([entry.to_json() for entry in some] for some in (entries, bests(entries)))
        say_json({"folder": folder(), "rounds": rounds, "bests": best})
    else:
        console.say(records_text(entries) if entries else "No rounds yet. Play one with: foldkit play")
        console.note(f"Records are kept in {folder()}")
