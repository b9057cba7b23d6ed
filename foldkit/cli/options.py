"""Options that several commands share."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from foldkit import limits

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(allow_dash=True, readable=False)  # for completion only; the reader explains faults


def together(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def output(default: str, what: str) -> Callable[[F], F]:
    text = f"Where to write the {what}; - is stdout."
    return click.option("-o", "--output", type=PATH, metavar="FILE", default=default, show_default=True, help=text)


as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")
seed = click.option("--seed", metavar="TEXT", help="Any text: the same seed gives the same draw. Default: a fresh one.")
words = click.option("--words", is_flag=True, help="Sentences only and no drawings, for screen readers.")
font = click.option("--font", type=PATH, metavar="FILE", help="A TrueType font for your own text, for other scripts.")
strict_moves = click.option("--strict", is_flag=True, help="Stop with exit status 1 at a refused line.")
_LIMIT_HELP = f"The most shapes a search may hold. Default: {limits.SEARCH_SHAPES}."
limit = click.option("--limit", metavar="SHAPES", default=str(limits.SEARCH_SHAPES), help=_LIMIT_HELP)


def paper(names: Iterable[str]) -> Callable[[F], F]:
    text = "Default: letter where the locale's region uses it, else a4."
    return click.option("--paper", metavar=f"[{'|'.join(names)}]", help=text)


deck_option = click.option(
    "--deck", multiple=True, type=PATH, metavar="FILE", help="Your own cards, or basic or expert. Repeatable."
)
tolerance_option = click.option(
    "--tolerance", metavar="LENGTH", help="How near a crease must come; 5mm suits children. Default: 3mm in 20cm."
)
lang_option = click.option("--lang", metavar="[en|de|es|fr]", help="The language that readers see. Default: en.")
house = together(
    lang_option,
    click.option("--wording", type=PATH, metavar="FILE", help="Your own words or language; see foldkit wording."),
    click.option("--theme", type=PATH, metavar="NAME|FILE", help="playful, classic, ink-saver, or see foldkit theme."),
    font,
)

PLACES = "[back|none|only]"
legibility = together(
    click.option("--large-print", is_flag=True, help="Set all text at 16 pt or more."),
    click.option("--ink", default="colour", metavar="[colour|black]", help="Black has true greys. Default: colour."),
)
