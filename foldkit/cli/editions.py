"""Whole publications: `new` and `build`."""

import click

import foldkit
from foldkit.cli import options
from foldkit.terminal import console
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
    news = [f"{built.added:,} added"] if built.added else []
    if built.changed:
        more = [f"{len(built.changed) - _FEW:,} more"] if len(built.changed) > _FEW else []
        news.append(f"changed {listing([*built.changed[:_FEW], *more])}")
    console.note(f"{built.lock}: {count(built.puzzles, 'puzzle')}; {'; '.join(news) or 'as it was'}.")
    for verb, paths in (("Made", built.made), ("Unchanged:", built.kept)):
        if paths:
            console.note(f"{verb} {listing(paths)}.")
