"""The `play` command, which shows a round on the screen that suits the streams."""

import sys
from typing import Any

import click

from foldkit.api.play import Sitting
from foldkit.api.records import is_best
from foldkit.cli.flags import PATH, flags
from foldkit.cli.output import place
from foldkit.files.writing import is_stdout
from foldkit.options.play import PlayOptions
from foldkit.terminal import console
from foldkit.terminal.keyboard import Keyboard
from foldkit.terminal.round_screen import RoundScreen
from foldkit.terminal.signals import Guard
from foldkit.text.rounds import score_text
from foldkit.words import quoted


@click.command()
@click.argument("source", required=False, type=PATH)
@flags(PlayOptions)
def play(source: str | None, **values: Any) -> None:
    """Play Fold the Shape: fold a square of paper until it covers an outline exactly.

    With no SOURCE you get a fresh round. A SOURCE is a batch file, a puzzle's id, a built edition, or a built-in set
    such as gallery-4. On a terminal, you fold with the arrow keys or by typing. From a pipe, each line is a move.
    Type help in the game for the list of moves.

    \b
    Examples:
      foldkit play --level easy
      foldkit play gallery-4 --untimed
      foldkit play out/round.json --untimed --result out/result.json
      foldkit play out/round.json --resume out/result.json
    """
    options = PlayOptions(**values)
    result_is_stdout = options.result_file is not None and is_stdout(options.result_file)
    keyboard = Keyboard(options.strict, aside=result_is_stdout)
    sitting = Sitting(source, options, on_terminal=keyboard.interactive)
    if sitting.was_over:
        console.note("Every shape of that round has been played.")
        _finish(sitting, keyboard, options.words)
        return
    if sitting.has_fresh_seed:
        console.note(f"A fresh round, from seed {quoted(sitting.round.batch.seed or '')}.")
    wants_lines = options.plain or options.words or result_is_stdout
    if keyboard.interactive and console.is_screen(sys.stdout) and not wants_lines:
        _play_on_whole_screen(sitting, keyboard, options.strict)
    else:
        _play_line_by_line(sitting, keyboard, options.words)


def _play_on_whole_screen(sitting: Sitting, keyboard: Keyboard, strict: bool) -> None:
    from foldkit.terminal.live.screen import LiveTerminal  # It is slow to import, and pipes do without it.

    screen = LiveTerminal(sitting.round, strict)
    with Guard() as guard:
        try:
            try:
                screen.run(guard)
            finally:
                guard.hold()  # From here on, a signal waits until the round is saved.
        finally:
            if screen.game.begun:
                _finish(sitting, keyboard, words=False)
            else:
                sitting.leave_unplayed()


def _play_line_by_line(sitting: Sitting, keyboard: Keyboard, words: bool) -> None:
    with Guard() as guard:
        try:
            try:
                RoundScreen(sitting.round, keyboard, words).run()
            finally:
                guard.hold()  # From here on, a signal waits until the round is saved.
        finally:
            _finish(sitting, keyboard, words)


def _finish(sitting: Sitting, keyboard: Keyboard, words: bool) -> None:
    """Keep the round, and then say how it went. Saving comes first, since the screen may be gone."""
    try:
        kept = sitting.finish()
    finally:
        keyboard.say("\n" + score_text(sitting.round.score(), words))
    if kept.record and is_best(kept.record):
        keyboard.say(console.ink(f"That is your best {kept.record.label} round yet.", "good"))
    if kept.file is None:
        return
    console.note(f"Wrote the result to {place(kept.file)}.")
    if keyboard.interactive and not sitting.round.over and not keyboard.aside:
        name = f'"{kept.file}"' if " " in kept.file else kept.file
        console.note(f"To go on later: foldkit play --resume {name}")
