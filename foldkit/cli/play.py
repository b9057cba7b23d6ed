"""`play`: a round, on the screen that suits the streams."""

import os
import sys
from typing import Any

import click

import foldkit
from foldkit import Round
from foldkit.api.play import can_record, finish
from foldkit.cli import options
from foldkit.cli.dealing import deal_options
from foldkit.cli.output import place
from foldkit.errors import FoldkitError
from foldkit.files.writing import check_output, is_stdout
from foldkit.terminal import console
from foldkit.terminal.keyboard import Keyboard
from foldkit.terminal.round_screen import RoundScreen
from foldkit.terminal.signals import Guard
from foldkit.text.rounds import score_text
from foldkit.words import quoted

_CLOCK_HELP = "With manual, only 'wait SECONDS' moves the clock. Default: real."


@click.command()
@click.argument("source", required=False, type=options.PATH)
@deal_options
@click.option("--result", type=options.PATH, metavar="FILE", help="Save the result here after each shape.")
@click.option("--resume", type=options.PATH, metavar="RESULT", help="Go on where this result stops, and save to it.")
@click.option("--clock", metavar="[real|manual]", default="real", help=_CLOCK_HELP)
@click.option("--untimed", is_flag=True, help="No time limit, and no pace points.")
@click.option("--record/--no-record", default=None, help="Add the round to your records. Default: on a terminal.")
@click.option("--plain", is_flag=True, help="Play line by line, as in a pipe, and not on the whole screen.")
@options.words
@options.strict_moves
@options.limit
def play(record: bool | None, plain: bool, words: bool, strict: bool, **asked: Any) -> None:
    """Play the puzzles in SOURCE, a batch file, a puzzle id or a built-in set, or else a fresh round.

    On a terminal, fold with the keys or by typing. From a pipe, moves come one a line.
    Type help in the game for the list.

    \b
    Examples:
      foldkit play --level easy
      foldkit play out/round.json --untimed --result out/result.json
      foldkit play out/round.json --resume out/result.json
    """
    source, result, resume = asked["source"], asked["result"], asked["resume"]
    if {source, resume, asked["levels"]} & {"-", "/dev/stdin"}:
        raise FoldkitError("play reads its moves from stdin, so its puzzles cannot come from there. Name a file.")
    path = resume if result is None else result
    if result is not None:
        check_output(result, ["-"])
    keyboard = Keyboard(strict, aside=path is not None and is_stdout(path))
    recording = (keyboard.interactive if record is None else record) and can_record(insist=bool(record))
    round = foldkit.play(**asked)
    round.pause()
    if round.over:
        console.note("Every shape of that round has been played.")
        if result is None:
            keyboard.say("\n" + score_text(round.score(), words))
        else:
            _finish(round, False, keyboard, words)
        return
    if source is None and resume is None and asked["seed"] is None:
        console.note(f"A fresh round, from seed {quoted(round.batch.seed or '')}.")
    screen = None
    if keyboard.interactive and console.is_screen(sys.stdout) and not (plain or words or keyboard.aside):
        from foldkit.terminal.live.screen import LiveTerminal  # slow to import, and pipes do without it

        screen = LiveTerminal(round, strict)
    with Guard() as guard:
        try:
            try:
                if screen:
                    screen.run(guard)
                else:
                    RoundScreen(round, keyboard, words).run()
            finally:
                guard.hold()
        finally:
            if screen is None or screen.game.begun:
                _finish(round, recording, keyboard, words)
            elif path is not None and not os.path.exists(path):  # a round that never began replaces nothing
                round.save()


def _finish(round: Round, recording: bool, keyboard: Keyboard, words: bool) -> None:
    """Save before printing, since the screen may be gone."""
    try:
        path, entry = finish(round, recording)
    finally:
        keyboard.say("\n" + score_text(round.score(), words))
    if entry and not entry.remarks and entry.file in (best.file for best in foldkit.records().bests):
        keyboard.say(console.ink(f"That is your best {entry.label} round yet.", "good"))
    if path is not None:
        console.note(f"Wrote the result to {place(path)}.")
        if keyboard.interactive and not round.over and not keyboard.aside:
            name = f'"{path}"' if " " in path else path
            console.note(f"To go on later: foldkit play --resume {name}")
