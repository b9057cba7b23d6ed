"""The command line: options, streams and exit statuses. Each command is a module, loaded when it is used."""

import contextlib
import gc
import importlib
import io
import signal
import sys
import warnings
from collections.abc import Iterator
from typing import Any, NoReturn

import click

from foldkit import __version__
from foldkit.cli import console
from foldkit.errors import FoldkitError, FoldkitWarning
from foldkit.progress import reporting
from foldkit.spelling import as_flags

INTERRUPTED, PIPE_CLOSED = 130, 141
COMMANDS = {
    "Fold the Shape, a solo puzzle": {
        "play": "Play a round in the terminal.",
        "generate": "Make a seeded batch of puzzles.",
        "verify": "Prove every claim in batches and decks.",
        "solve": "Show a shortest route to each outline.",
        "show": "Draw outlines as text.",
        "grade": "Say how hard each puzzle is.",
        "nearest": "Find the foldable outlines closest to yours.",
        "score": "Replay results and score them.",
        "records": "List your rounds and your bests.",
        "pick": "Merge, select and reorder puzzles.",
        "census": "Count the outlines that need 1, 2, 3... folds.",
        "book": "Print a puzzle book as a PDF.",
        "worksheet": "Print pages to solve with real paper.",
        "export": "Write pictures, crease patterns or a playable web page.",
    },
    "Fold & Reveal, a table game": {
        "kit": "Print the party kit as a PDF.",
        "reveal": "Referee, simulate, solve and make cards.",
    },
}


@contextlib.contextmanager
def _watching_the_pipe() -> Iterator[None]:
    """Catch a closed pipe before click does, since its answer is 1, which would look like a failed check."""
    try:
        yield
    except BrokenPipeError:
        sys.exit(PIPE_CLOSED)


class Foldkit(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for group in COMMANDS.values() for name in group]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        names = self.list_commands(ctx)
        if cmd_name in names:
            command: click.Command = getattr(importlib.import_module(f"foldkit.cli.{cmd_name}"), cmd_name)
            return command
        if not ctx.resilient_parsing and not cmd_name.startswith("-"):
            from foldkit.words import quoted, suggestion

            ctx.fail(f"No such command {quoted(cmd_name)}.{suggestion(cmd_name, names)}")
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl(list(commands.items()))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _watching_the_pipe():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _watching_the_pipe():
            return super().invoke(ctx)

    def main(self, *args: Any, **options: Any) -> NoReturn:
        """Run a command, and turn however it ends into an exit status and never a traceback."""
        console.prepare_streams()
        options["standalone_mode"] = False
        status: int | str | None
        try:
            with (
                warnings.catch_warnings(action="always", category=FoldkitWarning),
                as_flags(),
                reporting(console.show_progress),
            ):
                warnings.showwarning = lambda message, *_, **__: console.note(f"Note: {message}")
                status = super().main(*args, **options) or 0
        except FoldkitError as error:
            status = console.fail(str(error), error.status)
        except click.ClickException as error:
            error.show(usage := io.StringIO())
            status = console.fail(usage.getvalue().rstrip(), 2, prefix="")
        except (click.Abort, KeyboardInterrupt):
            status = console.fail("Interrupted.", INTERRUPTED, prefix="")
        except MemoryError:
            status = console.fail("out of memory. Ask for less at once, or lower --limit.", 2)
        except OSError as error:  # files explain themselves, so this is a standard stream
            status = console.fail(f"a standard stream failed: {error.strerror or error}. Check where it leads.", 2)
        except SystemExit as stop:
            status = stop.code
        console.release_streams()
        sys.exit(status)


@click.group(cls=Foldkit, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="foldkit", message="%(prog)s %(version)s")
def cli() -> None:
    """Generate, prove, play and print two paper-folding games.

    \b
    Examples:
      foldkit play
      foldkit kit --guests 8
      foldkit generate --level hard --seed 7 -o out/round.json
      foldkit verify out/round.json
    """


def main() -> NoReturn:
    gc.set_threshold(1_000_000)  # searches make many small objects, and free few
    for name in ("SIGTERM", "SIGHUP"):  # unwind, so that a round is saved and no draft is left
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    cli.main(prog_name="foldkit")
