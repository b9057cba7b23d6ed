"""Options that several commands share, and the ways out for what they make."""

import os
import re
import stat
import sys
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, TypeVar

import click

from foldkit import limits
from foldkit.cli import console
from foldkit.errors import FoldkitError, NotationError
from foldkit.files.writing import check_output, is_stdout, json_text, write_file
from foldkit.lengths import parse_length
from foldkit.words import count, quoted

F = TypeVar("F", bound=Callable[..., Any])
PATH = click.Path(allow_dash=True, readable=False)  # for completion only; the reader explains faults


class Parsed(click.ParamType):  # type: ignore[type-arg]
    """A value that one of our parsers reads."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name, self.parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> object:
        try:
            return self.parse(value) if isinstance(value, str) else value
        except NotationError as error:
            self.fail(str(error), param, ctx)


def parse_number(text: str) -> Fraction:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9}", text.strip()):
        raise NotationError(f"{quoted(text)} is not a number. Use digits, and a point for decimals: 4.5.")
    return Fraction(text)


NUMBER, LENGTH = Parsed("number", parse_number), Parsed("length", parse_length)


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
deck = click.option("--deck", type=PATH, metavar="FILE", help="Your own cards, in place of the built-in deck.")
font = click.option("--font", type=PATH, metavar="FILE", help="A TrueType font for your own text, for other scripts.")
strict_moves = click.option("--strict", is_flag=True, help="Stop with exit status 1 at a refused line.")
limit = click.option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="SHAPES",
    default=limits.SEARCH_SHAPES,
    help=f"The most shapes a search may hold. Default: {limits.SEARCH_SHAPES}.",
)


def say_json(document: Mapping[str, object]) -> None:
    deliver("-", json_text(document))


def deliver(path: str, content: str | bytes) -> None:
    console.clear_progress()
    write_file(path, content)


def check_pdf_output(path: str, inputs: Iterable[str | None]) -> None:
    if (is_stdout(path) and sys.stdout.isatty()) or _is_terminal_device(path):
        raise FoldkitError("a PDF cannot be shown on a terminal. Name a file with -o, or pipe it to a program.")
    check_output(path, inputs)


def _is_terminal_device(path: str) -> bool:
    try:
        if not stat.S_ISCHR(os.stat(path).st_mode):
            return False
        with open(path, "ab") as device:
            return device.isatty()
    except OSError:
        return False


def place(path: str) -> str:
    return "stdout" if is_stdout(path) else path


def paper(names: Iterable[str]) -> Callable[[F], F]:
    text = "Default: letter where the locale's region uses it, else a4."
    return click.option("--paper", type=click.Choice(list(names), case_sensitive=False), help=text)


def wrote_pdf(path: str, pages: int, paper: str, chosen: bool) -> str:
    why = "" if chosen else " (the default for your locale; --paper changes it)"
    return f"Wrote {place(path)}: {count(pages, 'page')} of {paper}{why}."
