"""Checks for the library's arguments. Each takes a value as Python writes it, or as its option is typed."""

import numbers
import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import TypeGuard

from foldkit import limits
from foldkit.errors import ArgumentError, NotationError, option
from foldkit.words import clean_text, listing, parse_length, quoted, suggestion

LARGEST = 10**9  # of a number that has no bound of its own
HUGE = 10**18  # of a count that is checked later, against what there is


def wrong(name: str, wanted: str, value: object, remedy: str = "") -> ArgumentError:
    if isinstance(value, str):
        shown = quoted(value)
    elif isinstance(value, numbers.Rational) and max(abs(int(value.numerator)), int(value.denominator)) > 10**30:
        shown = "a number with so many digits"
    elif value is None or isinstance(value, numbers.Number):
        shown = str(value)[:40]
    else:
        shown = f"a value of type {type(value).__name__}"
    return ArgumentError(f"{option(name)} must be {wanted}, not {shown}.{remedy}")


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Give the argument's name to any notation error raised inside."""
    try:
        yield
    except NotationError as error:
        raise ArgumentError(f"{option(name)}: {error}") from None


def written(name: str, value: object) -> str:
    """Any value as text. Python refuses to write out a number of thousands of digits, wherever that is."""
    try:
        return str(value)
    except ValueError:
        raise ArgumentError(f"{option(name)} holds a number with too many digits. Use a shorter one.") from None


def refuse_unknown(given: Iterable[str], known: Collection[str]) -> None:
    """As Python itself would, for a function that takes its keywords in a bundle."""
    for name in given:
        if name not in known:
            raise TypeError(f"got an unexpected keyword argument {name!r}")


def whole(name: str, value: object, low: int = 1, high: int = LARGEST) -> int:
    typed = isinstance(value, str) and re.fullmatch(r"\s*\+?[0-9]{1,30}\s*", value)
    exact = isinstance(value, numbers.Integral) and not isinstance(value, bool)
    if (typed or exact) and isinstance(value, str | numbers.Integral) and low <= int(value) <= high:
        return int(value)
    raise wrong(name, f"a whole number from {low:,} to {high:,}", value)


def optional_whole(name: str, value: object, low: int = 1, high: int = LARGEST) -> int | None:
    return None if value is None else whole(name, value, low, high)


def search_limit(value: object) -> int:
    """A limit is only a bound, so 5e6 and infinity will do."""
    if isinstance(value, int | float) and not isinstance(value, bool) and value >= 1:
        return int(min(value, HUGE))
    return whole("limit", value, high=HUGE)


def parse_number(text: str) -> Fraction:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9}", text.strip()):
        raise NotationError(f"{quoted(text)} is not a number. Use digits, and a point for decimals: 4.5.")
    return Fraction(text)


def number(name: str, value: object) -> Fraction:
    """A number from 0 up, exactly as it is written: 0.1 is a tenth."""
    if isinstance(value, str):
        with naming(name):
            return parse_number(value)
    if isinstance(value, numbers.Rational) and not isinstance(value, bool) and 0 <= Fraction(value) <= LARGEST:
        return Fraction(value)
    if isinstance(value, numbers.Number) and not isinstance(value, numbers.Rational | complex):  # a float or a Decimal
        with suppress(ValueError):  # not a number, or one of thousands of digits
            if 0 <= float(str(value)) <= LARGEST:
                return Fraction(str(value))
    raise wrong(name, f"a number from 0 to {LARGEST:,}", value)


def length(name: str, value: object) -> Fraction:
    """In millimetres."""
    if not isinstance(value, str):
        raise wrong(name, "text with a number and a unit, such as '15cm' or '5mm'", value)
    with naming(name):
        return parse_length(value)


def flag(name: str, value: object) -> bool:
    if value is not None and not (isinstance(value, int) and value in (0, 1)):
        raise wrong(name, "True or False", value)
    return bool(value)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong(name, "text", value)
    return value


def title(name: str, value: object, longest: int = limits.TITLE_LENGTH) -> str:
    """Text for people, as one tidy line. None gives no text."""
    with naming(name):
        return "" if value is None else clean_text(text(name, value), f"the {name}", longest)


def choice(name: str, value: object, choices: Collection[str]) -> str:
    """One of the choices, in any case."""
    if isinstance(value, str) and value.strip().lower() in choices:
        return value.strip().lower()
    raise wrong(name, listing(choices, "or"), value, suggestion(value, choices) if isinstance(value, str) else "")


def path(name: str, value: object) -> str:
    named = os.fspath(value) if isinstance(value, os.PathLike) else value
    with suppress(UnicodeEncodeError):  # half of a character, which no file's name can hold
        if isinstance(named, str) and named and b"\0" not in os.fsencode(named):
            return named
    raise wrong(name, "the name of a file or a folder", named)


def optional_path(name: str, value: object) -> str | None:
    return None if value is None else path(name, value)


def address(name: str, value: object, may_be_relative: bool = False) -> str:
    """A web page's, ready for a puzzle's fragment."""
    typed = text(name, value).strip().partition("#")[0]
    start = re.fullmatch(r"(https?://[^/?\s]|(\.{0,2}/))\S*", typed, re.IGNORECASE)
    if start and typed.isprintable() and (may_be_relative or not start[2]):
        return typed
    starts = "https://, http://, / or ./" if may_be_relative else "https:// or http://"
    raise wrong(name, f"the web page's address, starting with {starts} and with no space", value)


def seed(value: object) -> str:
    """Any value that reads the same every time. None draws a fresh seed."""
    if value is None:
        return os.urandom(5).hex()
    if re.search(" at 0x[0-9a-fA-F]+>", written("seed", value)) and not isinstance(value, str):
        raise wrong("seed", "text or a number", value)
    return str(value)


def is_several(value: object) -> TypeGuard[Iterable[object]]:
    """A named tuple, such as an answer or a line, is one value."""
    is_one = isinstance(value, str | bytes | Mapping) or hasattr(value, "_fields")
    return isinstance(value, Iterable) and not is_one


def several(value: object) -> list[object]:
    """For an option that can be repeated: no value, one, or any number of them."""
    if value is None:
        return []
    return list(value) if is_several(value) else [value]
