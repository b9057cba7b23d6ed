"""The `new` and `build` commands."""

import os
import time
from typing import TYPE_CHECKING

import click

import foldkit
from foldkit.cli.flags import PATH, flags
from foldkit.errors import FoldkitError
from foldkit.options.build import STARTERS, BuildOptions
from foldkit.terminal import console
from foldkit.words import count, listing

if TYPE_CHECKING:
    from collections.abc import Sequence

    from foldkit.api.build import Built

_MOST_NAMED = 5  # of the puzzles that changed, or of the files that were removed


@click.command()
@click.argument("kind", metavar="|".join(STARTERS))
@click.argument("folder", type=PATH)
def new(kind: str, folder: str) -> None:
    """Start a publication: write a short, commented edition into FOLDER, ready for foldkit build.

    \b
    Examples:
      foldkit new book out/spring
      foldkit new daily out/year
    """
    file = foldkit.new(kind, folder)
    console.note(f"Wrote {file}. Change what you like, and then: foldkit build {file}")


@click.command()
@click.argument("edition", type=PATH)
@flags(BuildOptions)
def build(edition: str, check: bool, redeal: tuple[str, ...], watch: bool) -> None:
    """Deal an edition's puzzles, keep them in its lock, and make the outputs that have changed.

    \b
    Examples:
      foldkit build out/spring/book.yaml
      foldkit build out/spring/book.yaml --redeal 43
      foldkit build out/spring/book.yaml --check

    While you type, foldkit build EDITION --watch keeps the outputs up to date.
    """
    if BuildOptions(check=check, redeal=redeal, watch=watch).watch:
        _build_at_each_save(edition)
        return
    built = foldkit.build(edition, check=check, redeal=redeal)
    if check and built.lock is None:
        console.note(f"{edition}: nothing is wrong with its options.")
    _report(built)


def _build_at_each_save(edition: str) -> None:
    if not os.path.isfile(edition):
        foldkit.build(edition)  # This says what is wrong with the name.
    for outcome in foldkit.watch(edition):
        if isinstance(outcome, FoldkitError):
            console.note(f"Error: {outcome}")
        else:
            _report(outcome)
        console.note(f"{time.strftime('%H:%M:%S')} Watching {edition} and its files. Ctrl-C stops.")


def _report(built: "Built") -> None:
    if built.lock:
        console.note(f"{built.lock}: {count(built.puzzles, 'puzzle')}; {_lock_news(built)}.")
    if built.made:
        console.note(f"Made {listing(built.made)}.")
    for line in built.summary:
        console.note(f"  {line}")
    if built.kept:
        console.note(f"Unchanged: {listing(built.kept)}.")
    if built.deleted:
        console.note(f"Removed {_first_few(built.deleted)}, which the edition no longer has.")


def _lock_news(built: "Built") -> str:
    news = []
    if built.added:
        news.append(f"{built.added:,} added")
    if built.removed:
        news.append(f"{built.removed:,} removed")
    if built.changed:
        news.append(f"changed {_first_few(built.changed)}")
    if built.lock_written and not news:
        return "all stay, and the lock now matches the edited edition"
    return "; ".join(news) or "none added or changed"


def _first_few(names: "Sequence[str]") -> str:
    if len(names) <= _MOST_NAMED:
        return listing(names)
    return listing([*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED:,} more"])
