"""The values in a parsed file. An author's own come out of any rewriting, as JSON or YAML, as they went in."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from foldkit import limits
from foldkit.errors import FileError
from foldkit.words import quoted

KeyPath = tuple[str | int, ...]
"""The way from the top of a document to a value: a key for each mapping, and an index for each list."""

TOO_DEEP = f"the nesting is over the limit of {limits.NESTING} levels. Flatten it."

_NULLS = ("~", "null", "Null", "NULL")
_BOOLEANS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
_INFINITIES = {".inf": "1e999", "+.inf": "1e999", "-.inf": "-1e999"}
_SPECIAL_WORDS = frozenset((*_NULLS, *_BOOLEANS, *_INFINITIES, ".nan", "yes", "no", "on", "off", "y", "n", "=", "<<"))
_STARTS_OF_NUMBERS = tuple("0123456789+-.")
_IN_NUMBERS_AND_DATES = "0123456789+-._:, abcdefABCDEFoxtTZ"
_DECIMAL = r"([-+]?)(?=\.?[0-9])(0|[1-9][0-9]*|)(\.[0-9]*)?([eE][-+]?[0-9]+)?"


class Parsed(NamedTuple):
    """What a parser makes of a file."""

    data: object
    line_of: Callable[[KeyPath], int]
    cut_short: Mapping[KeyPath, str] = {}  # The comments that follow a value, and may be meant as more of its text.
    comment_line: int | None = None  # The line of the first comment.
    table: str | None = None  # This is "csv" or "ids" for a file that is neither JSON nor YAML.
    folded: Mapping[KeyPath, str] = {}  # The texts whose lines YAML has joined, with their lines as they were typed.


def repeated_key(key: str) -> str:
    return f"the key {quoted(key)} is given twice. Keep one of them."


def too_many_values(name: str) -> FileError:
    return FileError(name, None, f"the file is over the limit of {limits.JSON_VALUES:,} values. Split it.")


def line_finder(lines: Mapping[KeyPath, Mapping[Any, int]], first_line: int) -> Callable[[KeyPath], int]:
    """Return a function that gives the line of any value, from the lines of each collection's members.

    A member that is not listed is on its collection's line.
    """

    def line_of(path: KeyPath) -> int:
        line = first_line
        for depth, step in enumerate(path):
            members = lines.get(path[:depth], {})
            line = members.get(step, line)
        return line

    return line_of


class Unquoted(str):
    """A YAML value, as typed, that some reader would take for a number, a date, a boolean or null."""

    __slots__ = ()


class Numeral(float):
    """A number that a float would not give back digit for digit, with its spelling in each syntax."""

    ever_made = False  # Until one is, the writer need not look for any, which saves a large batch 6% of its time.

    def __new__(cls, in_json: str, in_yaml: str) -> "Numeral":
        return super().__new__(cls, in_json)

    def __init__(self, in_json: str, in_yaml: str) -> None:
        self.in_json = in_json
        self.in_yaml = in_yaml
        Numeral.ever_made = True

    def __reduce__(self) -> tuple[object, ...]:
        return Numeral, (self.in_json, self.in_yaml)


@lru_cache(maxsize=4096)  # A large batch repeats its keys, rows and moves.
def needs_quotes(text: str) -> bool:
    """Say whether some reader of YAML 1.1 or 1.2 would take this, unquoted, for anything but text."""
    if text.lower() in _SPECIAL_WORDS:
        return True
    return text.startswith(_STARTS_OF_NUMBERS) and not text.strip(_IN_NUMBERS_AND_DATES)


def layers(values: list[Any]) -> Iterator[list[Any]]:
    """Yield these values, then all the values in them, and so on down. That is far quicker than one at a time."""
    while values:
        yield values
        members: list[Any] = []
        for value in values:
            if type(value) is dict:
                members += value.values()
            elif type(value) in (list, tuple):
                members += value
        values = members


def is_null(value: object) -> bool:
    """Say whether this is no value: an empty one, JSON's null, or YAML's `null` or `~` without quotes."""
    return value is None or (type(value) is Unquoted and value in _NULLS)


def json_decimal(text: str, in_yaml: str = "") -> float:
    """Return the value of a JSON number that has a point or an exponent."""
    number = float(text)
    if repr(number) == text:
        return number
    return Numeral(text, in_yaml or yaml_decimal(text))


def yaml_decimal(text: str) -> str:
    """Spell a JSON number as YAML 1.1 needs it, with a point before an exponent and a sign in it."""
    digits, _, exponent = text.lower().partition("e")
    if not exponent:
        return text
    point = "" if "." in digits else ".0"
    sign = "" if exponent[0] in "+-" else "+"
    return f"{digits}{point}e{sign}{exponent}"


def whole_number(text: str) -> int | float:
    try:
        return int(text)
    except ValueError:  # Python refuses thousands of digits.
        return Numeral(text, text)


def resolved(value: object) -> object:
    """Return the value with YAML's numbers, booleans and nulls as Python's. What readers disagree on stays as typed."""
    if isinstance(value, dict):
        return {key: resolved(each) for key, each in value.items()}
    if isinstance(value, list):
        return [resolved(each) for each in value]
    if not isinstance(value, Unquoted):
        return value
    if value in _NULLS:
        return None
    if value in _BOOLEANS:
        return _BOOLEANS[value]
    return _as_number(value)


def _as_number(typed: Unquoted) -> int | float | Unquoted:
    """Return the number that YAML 1.1 and 1.2 both read here. If there is none, return the value as it is."""
    if typed in _INFINITIES:
        return Numeral(_INFINITIES[typed], str(typed))
    if re.fullmatch("0x[0-9a-fA-F]{1,100}", typed):
        return int(typed, 16)
    match = re.fullmatch(_DECIMAL, typed)
    if not match:
        return typed
    sign, whole, fraction, exponent = match.groups("")
    in_json = sign.lstrip("+") + (whole or "0")
    if not fraction and not exponent:
        return whole_number(in_json)
    if fraction == ".":
        fraction = ".0"
    return json_decimal(in_json + fraction + exponent.lower(), str(typed))
