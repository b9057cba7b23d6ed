"""Options that several commands share."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from foldkit import limits
from foldkit.arguments import parse_number
from foldkit.errors import NotationError

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(allow_dash=True, readable=False)  # for completion only; the reader explains faults


class _Number(click.ParamType):  # type: ignore[type-arg]
    """Exactly as it is typed."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> object:
        try:
            return parse_number(value) if isinstance(value, str) else value
        except NotationError as error:
            self.fail(str(error), param, ctx)


NUMBER = _Number()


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
limit = click.option(
    "--limit",
    metavar="SHAPES",
    default=str(limits.SEARCH_SHAPES),
    help=f"The most shapes a search may hold. Default: {limits.SEARCH_SHAPES}.",
)


def paper(names: Iterable[str]) -> Callable[[F], F]:
    text = "Default: letter where the locale's region uses it, else a4."
    return click.option("--paper", metavar=f"[{'|'.join(names)}]", help=text)


deck_option = click.option(
    "--deck", type=PATH, metavar="FILE", help="Your own cards, or expert for the built-in expert deck."
)
tolerance_option = click.option(
    "--tolerance", metavar="LENGTH", help="How near a crease must come; 5mm suits children. Default: 3mm in 20cm."
)
lang_option = click.option("--lang", metavar="CODE", help="The language for readers: en (the default), de, es or fr.")
