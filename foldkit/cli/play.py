from typing import Any

import click

from foldkit.cli import console, options
from foldkit.cli.dealing import deal_options
from foldkit.cli.keyboard import Keyboard
from foldkit.cli.output import place
from foldkit.cli.round_screen import RoundScreen
from foldkit.errors import FileError, FoldkitError, warn
from foldkit.files.writing import check_output, is_stdout
from foldkit.library.dealing import load_or_deal
from foldkit.render.text.reports import score_text
from foldkit.shape.play import records
from foldkit.shape.play.result import Result
from foldkit.shape.play.round import Round, no_time, real_time
from foldkit.shape.play.scoring import score_round
from foldkit.words import quoted


@click.command()
@click.argument("source", required=False, type=options.PATH)
@deal_options
@click.option("--result", type=options.PATH, metavar="FILE", help="Save the result here, however the round ends.")
@click.option(
    "--clock",
    type=click.Choice(["real", "manual"], case_sensitive=False),
    default="real",
    help="With manual, only 'wait SECONDS' moves the clock. Default: real.",
)
@click.option("--untimed", is_flag=True, help="No time limit, and no pace points.")
@click.option("--record/--no-record", default=None, help="Add the round to your records. Default: on a terminal.")
@options.words
@options.strict_moves
@options.limit
def play(
    source: str | None,
    result: str | None,
    clock: str,
    untimed: bool,
    record: bool | None,
    words: bool,
    strict: bool,
    limit: int,
    **asked: Any,
) -> None:
    """Play the puzzles in SOURCE, a batch file or a puzzle id, or else a fresh round.

    Moves come from stdin, one a line. Type help in the game for the list.

    \b
    Examples:
      foldkit play --level easy
      foldkit play out/round.json --untimed --result out/result.json
    """
    if {source, asked["levels"]} & {"-", "/dev/stdin"}:
        raise FoldkitError("play reads its moves from stdin, so its puzzles cannot come from there. Name a file.")
    if result is not None:
        check_output(result, [source, asked["levels"], "-"])
    keyboard = Keyboard(strict, aside=result is not None and is_stdout(result))
    recording = (keyboard.interactive if record is None else record) and _can_record(asked_for=bool(record))
    batch = load_or_deal(source, limit, **asked)
    if source is None and asked["seed"] is None:
        console.note(f"A fresh round, from seed {quoted(batch.seed or '')}.")
    round = Round(batch, real_time if clock == "real" else no_time, untimed)
    try:
        RoundScreen(round, keyboard, words, real_clock=clock == "real").run()
    finally:
        _finish(round.result(), result, recording, keyboard, words)


def _can_record(asked_for: bool) -> bool:
    try:
        check_output(records.new_path())
    except FileError as error:
        problem = f"{records.folder()}: {error.cause} FOLDKIT_HOME sets the place for records."
        if asked_for:
            raise FoldkitError(problem) from None
        warn(f"this round will not be recorded. {problem}")
        return False
    return True


def _finish(result: Result, path: str | None, recording: bool, keyboard: Keyboard, words: bool) -> None:
    """Save before printing, since the screen may be gone. One failure does not stop the other steps."""
    entry = None
    try:
        try:
            if path is not None:
                result.save(path)
        finally:
            entry = records.save_record(result) if recording else None
    finally:
        keyboard.say("\n" + score_text(score_round(result), words))
    if entry and entry.file in (best.file for best in records.bests(records.load_records())):
        keyboard.say(console.ink(f"That is your best {entry.label} round yet.", "good"))
    if path is not None:
        console.note(f"Wrote the result to {place(path)}.")
