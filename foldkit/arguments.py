"""Checks of single values. Each takes a value as Python writes it, or as it is typed on the command line.

A check is given the argument's name and its value. It returns the value in the form that the code works with, or
raises an `ArgumentError` that carries the name. `foldkit.options` builds the commands' options from these checks.
"""

import numbers
import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from typing import TypeGuard

from foldkit import limits
from foldkit.errors import ArgumentError, NotationError, option
from foldkit.words import clean_text, listing, parse_length, quoted, suggestion

Whole = int | str  # a whole number, or its digits
Number = float | Fraction | str

LARGEST = 10**9  # the bound of a number that has none of its own
HUGE = 10**18  # the bound of a count that is checked later, against what there is
_TOO_LONG_TO_SHOW = 10**30


def wrong(name: str, wanted: str, value: object, remedy: str = "") -> ArgumentError:
    """Return the error that says "NAME must be WANTED, not VALUE"."""
    return ArgumentError(f"{option(name)} must be {wanted}, not {_shown(value)}.{remedy}", option=name)


def _shown(value: object) -> str:
    """Describe a value briefly enough for a message."""
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, numbers.Rational):
        longest_part = max(abs(int(value.numerator)), int(value.denominator))
        if longest_part > _TOO_LONG_TO_SHOW:
            return "a number with so many digits"
    if value is None or isinstance(value, numbers.Number):
        return str(value)[:40]
    return f"a value of type {type(value).__name__}"


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Turn any notation error that is raised inside into an error of the argument with this name."""
    try:
        yield
    except NotationError as error:
        raise ArgumentError(f"{option(name)}: {error}", option=name) from None


def written(name: str, value: object) -> str:
    """Return any value as text. Python refuses to write out a number of thousands of digits, even inside a list."""
    try:
        return str(value)
    except ValueError:
        message = f"{option(name)} holds a number with too many digits. Use a shorter one."
        raise ArgumentError(message, option=name) from None


def whole(name: str, value: object, low: int = 1, high: int = LARGEST) -> int:
    """Check a whole number from `low` to `high`."""
    number = _as_whole(value)
    if number is not None and low <= number <= high:
        return number
    is_too_large = number is not None and number > high
    if high >= LARGEST and not is_too_large:  # Such a bound is no help to someone who is nowhere near it.
        raise wrong(name, f"a whole number from {low:,} up", value)
    raise wrong(name, f"a whole number from {low:,} to {high:,}", value)


def _as_whole(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"\s*\+?[0-9]{1,30}\s*", value):
        return int(value)
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return int(value)
    return None


def optional_whole(name: str, value: object, low: int = 1, high: int = LARGEST) -> int | None:
    """Check a whole number, or let None through."""
    if value is None:
        return None
    return whole(name, value, low, high)


def search_limit(value: object) -> int:
    """Check the most shapes that a search may hold. A limit is only a bound, so 5e6 and infinity will do."""
    if isinstance(value, int | float) and not isinstance(value, bool) and value >= 1:
        return int(min(value, HUGE))
    return whole("limit", value, high=HUGE)


def parse_number(text: str) -> Fraction:
    """Read a number such as 4, 4.5 or .5 exactly."""
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{0,9})?|\.[0-9]{1,9}", text.strip()):
        raise NotationError(f"{quoted(text)} is not a number. Use digits, and a point for decimals: 4.5.")
    return Fraction(text)


def number(name: str, value: object) -> Fraction:
    """Check a number from 0 up, and return it exactly as it is written: 0.1 is a tenth."""
    if isinstance(value, str):
        with naming(name):
            return parse_number(value)
    exact = _as_fraction(value)
    if exact is None or not 0 <= exact <= LARGEST:
        raise wrong(name, f"a number from 0 to {LARGEST:,}", value)
    return exact


def _as_fraction(value: object) -> Fraction | None:
    if isinstance(value, bool | complex) or not isinstance(value, numbers.Number):
        return None
    if isinstance(value, numbers.Rational):
        return Fraction(value)
    try:  # It is a float or a Decimal. Its size is tried first, since 1e999999 would take long to make exact.
        digits = str(value)
        return Fraction(digits) if 0 <= float(digits) <= LARGEST else None
    except ValueError:
        return None


def length(name: str, value: object) -> Fraction:
    """Check a length such as '15cm', and return it in millimetres."""
    if not isinstance(value, str):
        raise wrong(name, "text with a number and a unit, such as '15cm' or '5mm'", value)
    with naming(name):
        return parse_length(value)


def flag(name: str, value: object) -> bool:
    """Check a value that is true or false. None is false."""
    if value is None:
        return False
    if isinstance(value, int) and value in (0, 1):
        return bool(value)
    raise wrong(name, "True or False", value)


def text(name: str, value: object) -> str:
    """Check that a value is text, and return it unchanged."""
    if not isinstance(value, str):
        raise wrong(name, "text", value)
    return value


def title(name: str, value: object, longest: int = limits.TITLE_LENGTH) -> str:
    """Check text that people will read, and return it as one tidy line. None gives empty text."""
    if value is None:
        return ""
    with naming(name):
        return clean_text(text(name, value), f"the {name}", longest)


def choice(name: str, value: object, choices: Collection[str]) -> str:
    """Check that a value is one of the choices, in any case, and return it in lower case."""
    wanted = listing(choices, "or")
    if not isinstance(value, str):
        raise wrong(name, wanted, value)
    chosen = value.strip().lower()
    if chosen not in choices:
        raise wrong(name, wanted, value, suggestion(value, choices))
    return chosen


def path(name: str, value: object) -> str:
    """Check that a value could be the name of a file or a folder. The file need not exist."""
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if isinstance(value, str) and _can_name_a_file(value):
        return value
    raise wrong(name, "the name of a file or a folder", value)


def _can_name_a_file(text: str) -> bool:
    try:
        encoded = os.fsencode(text)
    except UnicodeEncodeError:  # It holds half of a character.
        return False
    return bool(encoded) and b"\0" not in encoded


def optional_path(name: str, value: object) -> str | None:
    """Check the name of a file or a folder, or let None through."""
    if value is None:
        return None
    return path(name, value)


def address(name: str, value: object, may_be_relative: bool = False) -> str:
    """Check a web page's address, and return it without its fragment, so that a puzzle's can be added."""
    typed = text(name, value).strip()
    page = typed.partition("#")[0]
    is_absolute = re.fullmatch(r"https?://[^/?\s]\S*", page, re.IGNORECASE)
    is_relative = re.fullmatch(r"\.{0,2}/\S*", page)
    if page.isprintable() and (is_absolute or (may_be_relative and is_relative)):
        return page
    starts = "https://, http://, / or ./" if may_be_relative else "https:// or http://"
    raise wrong(name, f"the web page's address, starting with {starts} and with no space", value)


def seed(value: object) -> str:
    """Return a seed as text. It can be any value that reads the same every time, and None draws a fresh one."""
    if value is None:
        return os.urandom(5).hex()
    digits = written("seed", value)
    shows_its_address = re.search(" at 0x[0-9a-fA-F]+>", digits)
    if shows_its_address and not isinstance(value, str):
        raise wrong("seed", "text or a number", value)
    return digits


def is_several(value: object) -> TypeGuard[Iterable[object]]:
    """Say whether a value is a collection of values. Text, a mapping and a named tuple are each one value."""
    is_one = isinstance(value, str | bytes | Mapping) or hasattr(value, "_fields")
    return isinstance(value, Iterable) and not is_one


def several(value: object) -> list[object]:
    """Return the values of an option that can be repeated. It may be given None, one value or a collection."""
    if value is None:
        return []
    if is_several(value):
        return list(value)
    return [value]
