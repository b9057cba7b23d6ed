"""The files that a house style starts from: `wording` and `theme`."""

import click

import foldkit
from foldkit.cli import options
from foldkit.terminal import console
from foldkit.text.wording_file import PARTS


@click.command()
@options.lang_option
@click.option("--part", multiple=True, metavar="NAME", help=f"Just this part: {', '.join(PARTS)}. Repeatable.")
@options.output("-", "wording")
def wording(output: str, lang: str | None, part: tuple[str, ...]) -> None:
    """Write every word that readers see, as a file to change or translate and give to --wording.

    \b
    Examples:
      foldkit wording --lang de -o out/deutsch.yaml
      foldkit wording --part shape --part book -o out/book-words.yaml
    """
    foldkit.write_wording(output, lang=lang, part=part)
    _report(output, "--wording")


@click.command()
@click.option("--theme", metavar="NAME", help="The one to start from: default, playful, classic or ink-saver.")
@options.output("-", "theme")
def theme(output: str, theme: str | None) -> None:
    """Write a look, as a file to change and give to --theme.

    \b
    Examples:
      foldkit theme -o out/house.yaml
      foldkit theme --theme classic -o out/newspaper.yaml
    """
    foldkit.write_theme(output, theme=theme)
    _report(output, "--theme")


def _report(output: str, option: str) -> None:
    if output != "-":
        console.note(f"Wrote {output}. Change it, check it with foldkit verify, and give it to {option}.")
