"""The command line: options, streams and exit statuses. A command's module is loaded when it is used."""

import contextlib
import gc
import importlib
import io
import sys
import warnings
from collections.abc import Iterator
from typing import Any, NoReturn

import click

from foldkit import __version__, windows
from foldkit.errors import FoldkitError, FoldkitWarning, as_flags
from foldkit.progress import reporting
from foldkit.terminal import console, signals
from foldkit.words import quoted, suggestion

INTERRUPTED, PIPE_CLOSED = 130, 141
COMMANDS = {  # under each heading, a command's module and its summary
    "Fold the Shape, a solo puzzle": {
        "play": ("play", "Play a round in the terminal."),
        "generate": ("generate", "Make a seeded batch of puzzles."),
        "verify": ("verify", "Prove every claim in batches and decks."),
        "solve": ("solving", "Show a shortest route to each outline."),
        "show": ("solving", "Draw outlines as text."),
        "grade": ("results", "Say how hard each puzzle is."),
        "nearest": ("solving", "Find the foldable outlines closest to yours."),
        "score": ("results", "Replay results and score them."),
        "records": ("results", "List your rounds and your bests."),
        "pick": ("pick", "Merge, select and reorder puzzles."),
        "census": ("solving", "Count the outlines that need 1, 2, 3... folds."),
        "new": ("editions", "Start a book, a daily puzzle or a class's worksheets."),
        "build": ("editions", "Make a whole publication from its one file."),
        "book": ("book", "Print a puzzle book as a PDF."),
        "worksheet": ("worksheet", "Print pages to solve with real paper."),
        "export": ("export", "Write pictures, crease patterns or a playable web page."),
    },
    "Fold & Reveal, a table game": {
        "kit": ("kit", "Print the party kit as a PDF."),
        "reveal": ("reveal", "Referee, simulate, solve and make cards."),
    },
    "Your own words and look, for both": {
        "wording": ("editions", "Write the words for readers, to change or translate."),
        "theme": ("editions", "Write the colours, to change."),
    },
}
_MODULES = {name: module for group in COMMANDS.values() for name, (module, _) in group.items()}


@contextlib.contextmanager
def _watching_the_pipe() -> Iterator[None]:
    """Catch a closed pipe before click does, since its answer is 1, which would look like a failed check."""
    try:
        yield
    except OSError as error:
        if windows.is_closed_pipe(error):
            sys.exit(PIPE_CLOSED)
        raise


class _Word(click.types.StringParamType):
    """Text that a shell completes from the option's [a|b]. It is the library that checks it."""

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[Any]:
        return click.Choice(str(param.metavar).strip("[]").split("|"), False).shell_complete(ctx, param, incomplete)


def _finish(command: click.Command) -> None:
    """Complete choices, and expand paths: no Windows shell does, and click would expand seeds and titles too."""

    def expand(ctx: click.Context, param: click.Parameter, typed: str | tuple[str, ...] | None) -> object:
        if typed is None:
            return None
        if isinstance(typed, tuple):
            return tuple(path for each in typed for path in windows.expand_path(each))
        first, *others = windows.expand_path(typed)
        if others:
            raise click.BadParameter(f"{len(others) + 1} files match, and only one is taken. Name it.", ctx, param)
        return first

    for param in command.params:
        if isinstance(param.type, click.Path) and param.callback is None:
            param.callback = expand
        elif param.type is click.STRING and "|" in (param.metavar or "") and str(param.metavar).islower():
            param.type = _Word()
    for subcommand in command.commands.values() if isinstance(command, click.Group) else ():
        _finish(subcommand)


class Foldkit(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _MODULES:
            command: click.Command = getattr(importlib.import_module(f"foldkit.cli.{_MODULES[cmd_name]}"), cmd_name)
            _finish(command)
            return command
        if not ctx.resilient_parsing and not cmd_name.startswith("-"):
            ctx.fail(f"No such command {quoted(cmd_name)}.{suggestion(cmd_name, _MODULES)}")
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in COMMANDS.items():
            with formatter.section(title):
                formatter.write_dl([(name, summary) for name, (_, summary) in commands.items()])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _watching_the_pipe():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _watching_the_pipe():
            return super().invoke(ctx)

    def main(self, *args: Any, **options: Any) -> NoReturn:
        """Run a command, and turn however it ends into an exit status and never a traceback."""
        console.prepare_streams()
        options.update(standalone_mode=False, windows_expand_args=False)
        status: int | str | None
        try:
            every_note = warnings.catch_warnings(action="always", category=FoldkitWarning)
            with every_note, as_flags(), reporting(console.show_progress):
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
            status = console.fail("out of memory. Ask for less at once, or for a search lower --limit.", 2)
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
    signals.unwind_on_signals()
    try:
        cli.main(prog_name="foldkit")
    finally:
        gc.freeze()  # or Python would go through them all as it exits
