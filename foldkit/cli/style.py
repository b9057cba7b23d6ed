"""The commands `wording` and `theme`."""

from typing import Any

import click

import foldkit
from foldkit.cli.flags import flags
from foldkit.files.writing import is_stdout
from foldkit.options.style import ThemeOptions, WordingOptions
from foldkit.terminal import console


@click.command()
@flags(WordingOptions)
def wording(output: str, **options: Any) -> None:
    """Write every word that readers see, as a file to change or translate and give to --wording.

    A file that you have changed is never replaced.

    \b
    Examples:
      foldkit wording --lang de -o out/deutsch.yaml
      foldkit wording --part shape --part book -o out/book-words.yaml
    """
    foldkit.write_wording(output, **options)
    _say_what_is_next(output, "--wording")


@click.command()
@flags(ThemeOptions)
def theme(output: str, **options: Any) -> None:
    """Write a theme's colours and font, as a file to change and give to --theme.

    A file that you have changed is never replaced.

    \b
    Examples:
      foldkit theme -o out/my-theme.yaml
      foldkit theme --theme classic -o out/newspaper.yaml
    """
    foldkit.write_theme(output, **options)
    _say_what_is_next(output, "--theme")


def _say_what_is_next(output: str, flag: str) -> None:
    if not is_stdout(output):
        console.note(f"Wrote {output}. Change it, check it with foldkit verify, and give it to {flag}.")
