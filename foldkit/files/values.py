"""The values in a parsed file. An author's own come out of any rewriting, as JSON or YAML, as they went in."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

KeyPath = tuple[str | int, ...]
NULLS = ("~", "null", "Null", "NULL")
_BOOLEANS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
_CONSTANTS = {**dict.fromkeys(NULLS), **_BOOLEANS}
_INFINITIES = {".inf": "1e999", "+.inf": "1e999", "-.inf": "-1e999"}
_WORDS = frozenset((*_CONSTANTS, *_INFINITIES, ".nan", "yes", "no", "on", "off", "y", "n", "=", "<<"))
_COLLECTIONS = frozenset((dict, list, tuple))
_IN_A_NUMBER = "0123456789+-._:, abcdefABCDEFoxtTZ"  # or in a date
_DECIMAL = r"([-+]?)(?=\.?[0-9])(0|[1-9][0-9]*|)(\.[0-9]*)?([eE][-+]?[0-9]+)?"


class Parsed(NamedTuple):
    data: object
    line_of: Callable[[KeyPath], int]
    cut_short: Mapping[KeyPath, str] = {}  # values followed by a comment that may be meant as more of the text
    comment_line: int | None = None  # of the first comment
    table: str | None = None  # "csv" or "ids", if it is neither JSON nor YAML


def line_finder(lines: Mapping[KeyPath, Mapping[Any, int]], first_line: int) -> Callable[[KeyPath], int]:
    """From the lines of each collection's members. A member that has none is on its collection's line."""

    def line_of(path: KeyPath) -> int:
        line = first_line
        for depth, step in enumerate(path):
            line = lines.get(path[:depth], {}).get(step, line)
        return line

    return line_of


class Unquoted(str):
    """A YAML value, as typed, that some reader would take for a number, a date, a boolean or null."""

    __slots__ = ()


class Numeral(float):
    """A number that a float would not give back digit for digit, with its spelling in each syntax."""

    ever_made = False  # if not, the writer need not look for one, which saves a large batch 6% of its time

    def __new__(cls, in_json: str, in_yaml: str) -> "Numeral":
        return super().__new__(cls, in_json)

    def __init__(self, in_json: str, in_yaml: str) -> None:
        self.in_json, self.in_yaml = in_json, in_yaml
        Numeral.ever_made = True

    def __reduce__(self) -> tuple[object, ...]:
        return Numeral, (self.in_json, self.in_yaml)


@lru_cache(maxsize=4096)  # a large batch repeats its keys, rows and moves
def needs_quotes(text: str) -> bool:
    """Whether, unquoted, this is anything but text to some reader of YAML 1.1 or 1.2."""
    return text.lower() in _WORDS or (text[:1] in "0123456789+-." and text != "" and not text.strip(_IN_A_NUMBER))


def layers(values: list[Any]) -> Iterator[list[Any]]:
    """These values, then those in them, and so on down: far quicker than one value at a time."""
    while values:
        yield values
        collections = [each for each in values if type(each) in _COLLECTIONS]
        values = list(chain.from_iterable([each.values() if type(each) is dict else each for each in collections]))


def is_null(value: object) -> bool:
    return value is None or (type(value) is Unquoted and value in NULLS)


def json_decimal(text: str, in_yaml: str = "") -> float:
    """A JSON number that has a point or an exponent."""
    return float(text) if repr(float(text)) == text else Numeral(text, in_yaml or yaml_decimal(text))


def yaml_decimal(text: str) -> str:
    """A JSON number as YAML 1.1 needs it, with a point before an exponent and a sign in it."""
    digits, _, exponent = text.lower().partition("e")
    if not exponent:
        return text
    point = "" if "." in digits else ".0"
    sign = "" if exponent[0] in "+-" else "+"
    return f"{digits}{point}e{sign}{exponent}"


def whole_number(text: str) -> int | float:
    try:
        return int(text)
    except ValueError:  # Python refuses thousands of digits
        return Numeral(text, text)


def resolved(value: object) -> object:
    """The value with YAML's numbers, booleans and nulls as Python's. What readers disagree on stays as typed."""
    if isinstance(value, dict):
        return {key: resolved(each) for key, each in value.items()}
    if isinstance(value, list):
        return [resolved(each) for each in value]
    if not isinstance(value, Unquoted):
        return value
    if value in _CONSTANTS:
        return _CONSTANTS[value]
    if value in _INFINITIES:
        return Numeral(_INFINITIES[value], str(value))
    if re.fullmatch("0x[0-9a-fA-F]{1,100}", value):
        return int(value, 16)
    if not (match := re.fullmatch(_DECIMAL, value)):
        return value
    sign, whole, fraction, exponent = match.groups("")
    text = sign.lstrip("+") + (whole or "0") + (fraction and fraction.ljust(2, "0")) + exponent.lower()
    return json_decimal(text, str(value)) if fraction or exponent else whole_number(text)
