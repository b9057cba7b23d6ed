"""The files that an author writes: `new` and `build` for editions, `wording` and `theme` for a house style."""

import click

import foldkit
from foldkit.cli import options
from foldkit.terminal import console
from foldkit.text.wording_file import PARTS
from foldkit.words import count, listing

_FEW = 5  # changes are named


@click.command()
@click.argument("kind", metavar="book|daily|class")
@click.argument("folder", type=options.PATH)
def new(kind: str, folder: str) -> None:
    """Write a short edition into FOLDER, with comments, that builds as it is.

    \b
    Examples:
      foldkit new book out/spring
      foldkit new daily out/year
    """
    file = foldkit.new(kind, folder)
    console.note(f"Wrote {file}. Change what you like, and then: foldkit build {file}")


@click.command()
@click.argument("edition", type=options.PATH)
@click.option("--check", is_flag=True, help="Write nothing. The exit status is 1 if the lock is missing or stale.")
@click.option(
    "--redeal",
    multiple=True,
    metavar="NUMBER|DATE",
    help="Swap this puzzle for another of its grade, or let a past day change. Repeatable.",
)
def build(edition: str, check: bool, redeal: tuple[str, ...]) -> None:
    """Deal an edition's puzzles, keep them in its lock, and make the outputs that have changed.

    \b
    Examples:
      foldkit build out/spring/book.yaml
      foldkit build out/spring/book.yaml --redeal 43
      foldkit build out/spring/book.yaml --check
    """
    built = foldkit.build(edition, check=check, redeal=redeal)
    news = [f"{number:,} {verb}" for number, verb in ((built.added, "added"), (built.removed, "removed")) if number]
    if built.changed:
        more = [f"{len(built.changed) - _FEW:,} more"] if len(built.changed) > _FEW else []
        news.append(f"changed {listing([*built.changed[:_FEW], *more])}")
    console.note(f"{built.lock}: {count(built.puzzles, 'puzzle')}; {'; '.join(news) or 'none added or changed'}.")
    for verb, paths in (("Made", built.made), ("Unchanged:", built.kept)):
        if paths:
            console.note(f"{verb} {listing(paths)}.")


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
