"""The command line: options, streams and exit statuses. A command's module is loaded when it is used."""

import contextlib
import importlib
import io
import sys
import warnings
from collections.abc import Iterator
from typing import Any, NoReturn

import click

from foldkit import __version__, windows
from foldkit.errors import FoldkitError, FoldkitWarning, options_spelt_as
from foldkit.progress import reporting
from foldkit.terminal import console, signals
from foldkit.words import quoted, suggestion

INTERRUPTED = 130
PIPE_CLOSED = 141
COMMANDS = {  # under each heading of the help, a command's module and its summary
    "Host a party, or play": {
        "kit": ("kit", "Print all that you need to host Fold & Reveal, as a PDF."),
        "play": ("play", "Play Fold the Shape in the terminal."),
        "records": ("results", "List the rounds that you have played, and your bests."),
    },
    "Publish from one file, which is called an edition": {
        "new": ("editions", "Start a book, a daily puzzle, a lesson or a party."),
        "build": ("editions", "Make everything that an edition describes."),
    },
    "Or make and print puzzles step by step": {
        "generate": ("generate", "Make a batch, which is a file of fresh puzzles."),
        "pick": ("pick", "Join batches, choose among their puzzles, and sort them."),
        "grade": ("results", "Say how hard each puzzle is."),
        "show": ("solving", "Draw the puzzles, in the terminal or many to a page."),
        "book": ("book", "Print a puzzle book, with hints and answers."),
        "worksheet": ("worksheet", "Print pages for a class to solve with real paper."),
        "export": ("export", "Write pictures, crease patterns or a playable web page."),
    },
    "Design your own puzzles and cards": {
        "solve": ("solving", "Show how to make an outline in the fewest folds."),
        "nearest": ("solving", "Find the foldable outlines that are closest to yours."),
        "census": ("solving", "Count the outlines that need 1, 2, 3... folds."),
        "reveal": ("reveal", "Show, score, play, solve and make cards for Fold & Reveal."),
    },
    "Check files": {
        "verify": ("verify", "Prove everything that puzzles, decks and editions claim."),
        "score": ("results", "Replay a saved round, and score it."),
    },
    "Change the words and the look": {
        "wording": ("style", "Write out the words that readers see, to change or translate."),
        "theme": ("style", "Write out the colours and the font, to change."),
    },
}


def _modules() -> dict[str, str]:
    """Return each command's module in this package."""
    modules = {}
    for commands in COMMANDS.values():
        for name, (module, _) in commands.items():
            modules[name] = f"foldkit.cli.{module}"
    return modules


@contextlib.contextmanager
def _watching_the_pipe() -> Iterator[None]:
    """Catch a closed pipe before click does. Click would exit with 1, which would look like a failed check."""
    try:
        yield
    except OSError as error:
        if windows.is_closed_pipe(error):
            sys.exit(PIPE_CLOSED)
        raise


def _expand_paths_of(command: click.Command) -> None:
    """Have the command expand ~ and wildcards in its paths.

    No Windows shell does that, and click's own expansion would reach seeds and titles too.
    """
    for parameter in command.params:
        if isinstance(parameter.type, click.Path) and parameter.callback is None:
            parameter.callback = _expanded
    if isinstance(command, click.Group):
        for subcommand in command.commands.values():
            _expand_paths_of(subcommand)


def _expanded(ctx: click.Context, parameter: click.Parameter, typed: str | tuple[str, ...] | None) -> object:
    if typed is None:
        return None
    if isinstance(typed, tuple):
        return tuple(path for pattern in typed for path in windows.expand_path(pattern))
    paths = windows.expand_path(typed)
    if len(paths) > 1:
        raise click.BadParameter(f"{len(paths)} files match, and only one is taken. Name it.", ctx, parameter)
    return paths[0]


def _show_note(message: Warning | str, *where: object, **more: object) -> None:
    console.note(f"Note: {message}")


def _usage_message(error: click.ClickException) -> str:
    """Return click's message. If a SOURCE is missing, it goes on to say what that is."""
    message = io.StringIO()
    error.show(message)
    if isinstance(error, click.MissingParameter) and error.param and error.param.name in ("source", "sources"):
        message.write("That can be a batch file, which foldkit generate makes, or a built-in set such as gallery-4.")
    return message.getvalue().rstrip()


class Foldkit(click.Group):
    """The group of all the commands. It loads each one only when it is used."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        modules = _modules()
        if cmd_name in modules:
            command: click.Command = getattr(importlib.import_module(modules[cmd_name]), cmd_name)
            _expand_paths_of(command)
            return command
        if ctx.resilient_parsing or cmd_name.startswith("-"):
            return None
        remedy = " Use foldkit -h, or foldkit COMMAND -h." if cmd_name == "help" else suggestion(cmd_name, modules)
        raise click.UsageError(f"No such command {quoted(cmd_name)}.{remedy}", ctx)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the commands before the options, since they are what a reader has come for."""
        self.format_commands(ctx, formatter)
        click.Command.format_options(self, ctx, formatter)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, _modules()))
        for heading, commands in COMMANDS.items():
            summaries = [(name.ljust(widest), summary) for name, (_, summary) in commands.items()]
            with formatter.section(heading):
                formatter.write_dl(summaries)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _watching_the_pipe():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _watching_the_pipe():
            return super().invoke(ctx)

    def main(self, *args: Any, **settings: Any) -> NoReturn:
        """Run a command, and exit with a status however it ends. It never ends in a traceback."""
        console.prepare_streams()
        status = self._status_of_run(*args, **settings)
        console.release_streams()
        sys.exit(status)

    def _status_of_run(self, *args: Any, **settings: Any) -> int | str | None:
        settings.update(standalone_mode=False, windows_expand_args=False)
        try:
            every_note = warnings.catch_warnings(action="always", category=FoldkitWarning)
            with every_note, options_spelt_as("flags"), reporting(console.show_progress):
                warnings.showwarning = _show_note
                return super().main(*args, **settings) or 0
        except FoldkitError as error:
            return console.fail(str(error), error.status)
        except click.ClickException as error:
            return console.fail(_usage_message(error), 2, prefix="")
        except (click.Abort, KeyboardInterrupt):
            return console.fail("Interrupted.", INTERRUPTED, prefix="")
        except MemoryError:
            return console.fail("out of memory. Ask for less at once, or give a search a lower --limit.", 2)
        except OSError as error:  # Files explain their own errors, so this one is a standard stream's.
            return console.fail(f"a standard stream failed: {error.strerror or error}. Check where it leads.", 2)
        except SystemExit as stop:
            return stop.code


@click.group(
    cls=Foldkit,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="foldkit COMMAND -h shows a command's options, with examples.",
)
@click.version_option(__version__, prog_name="foldkit", message="%(prog)s %(version)s")
def cli() -> None:
    """Print, play and publish two paper-folding games.

    Fold & Reveal is a party game: a table takes turns to fold one square of paper, and then opens it to compare its
    creases with a card. Fold the Shape is a puzzle for one: fold a square until it covers an outline exactly.

    \b
    Examples:
      foldkit kit --guests 8
      foldkit play
      foldkit new book out/my-book
      foldkit build out/my-book/book.yaml
    """


def main() -> NoReturn:
    """Run the command that the program's arguments give, and exit."""
    signals.unwind_on_signals()
    cli.main(prog_name="foldkit")
