"""The usual kinds of value. Each has its check, its placeholder in the help, and its JSON Schema."""

import re
from collections.abc import Callable, Collection
from fractions import Fraction
from typing import TypeVar

from foldkit import arguments, limits
from foldkit.options.declaring import Kind, Schema

T = TypeVar("T")

# An editor reads `title: 2027` as a number and `title: True` as a flag, but to foldkit both are text.
WORD: Schema = {"type": ["string", "number", "boolean"]}
_LONGEST_METAVAR = 20  # A longer one would squeeze the help of all the other options.
_LENGTH_PATTERN = r'^\s*[0-9.,]+\s*([mMcC][mM]|[iI][nN]([cC][hH]([eE][sS])?)?|")\s*$'


def flag() -> Kind[bool]:
    """An option that is on or off. One whose default is True also gets a flag that starts with --no-."""
    return Kind(arguments.flag, None, {"type": "boolean"}, absent=False)


def whole(low: int = 1, high: int = arguments.LARGEST, metavar: str = "N") -> Kind[int]:
    """A whole number from `low` to `high`."""

    def check(name: str, value: object) -> int:
        return arguments.whole(name, value, low, high)

    schema = {"type": "integer", "minimum": low}
    if high < arguments.LARGEST:
        schema["maximum"] = high
    return Kind(check, metavar, schema)


def number(metavar: str = "N") -> Kind[Fraction]:
    """A number from 0 up, which may have decimals."""
    return Kind(arguments.number, metavar, {"type": "number", "minimum": 0})


def length() -> Kind[Fraction]:
    """A length with its unit, such as 15cm. The checked value is in millimetres."""
    return Kind(arguments.length, "LENGTH", {"type": "string", "pattern": _LENGTH_PATTERN})


def word(metavar: str) -> Kind[str]:
    """Text that the code will parse. It is passed on unchanged."""
    return Kind(arguments.text, metavar, WORD)


def line(longest: int = limits.TITLE_LENGTH) -> Kind[str]:
    """One tidy line that people will read, such as a title. If it is not given, it is empty."""

    def check(name: str, value: object) -> str:
        return arguments.title(name, value, longest)

    return Kind(check, "TEXT", {**WORD, "maxLength": longest}, absent="")


def seed() -> Kind[str]:
    """Any text or number. If it is not given it is None, and `arguments.seed(None)` draws a fresh one."""
    return Kind(lambda name, value: arguments.seed(value), "TEXT", WORD)


def choice(choices: Collection[str], metavar: str | None = None, also: Collection[str] = ()) -> Kind[str]:
    """One of the choices, in any case. Those in `also` are accepted too, but the help does not list them."""
    accepted = (*choices, *also)

    def check(name: str, value: object) -> str:
        return arguments.choice(name, value, accepted)

    if metavar is None:
        spelt_out = "|".join(choices)
        metavar = spelt_out if len(spelt_out) <= _LONGEST_METAVAR else "NAME"
    return Kind(check, metavar, choice_schema(accepted), choices=tuple(choices))


def choice_schema(choices: Collection[str]) -> Schema:
    """Return the schema of a choice. An editor completes from the `enum`, and the pattern lets any case through."""
    spellings = "|".join(map(in_any_case, choices))
    return {"anyOf": [{"enum": list(choices)}, {"type": "string", "pattern": f"^({spellings})$"}]}


def in_any_case(word: str) -> str:
    """Return a pattern that matches the word in any case. JSON Schema's patterns have no flag for that."""
    pattern = ""
    for character in word:
        if character.isalpha():
            pattern += f"[{character.lower()}{character.upper()}]"
        else:
            pattern += re.sub(r"[.*+?^$|(){}\[\]\\]", r"\\\g<0>", character)
    return pattern


def input_file(metavar: str = "FILE", is_built_in: Callable[[str], bool] | None = None) -> Kind[str]:
    """The name of a file that is read. An edition names it from its own folder."""
    return Kind(arguments.path, metavar, WORD, file="input", is_built_in=is_built_in)


def output_file(metavar: str = "FILE") -> Kind[str]:
    """The name of a file or a folder that is written. An edition may only write inside its own folder."""
    return Kind(arguments.path, metavar, WORD, file="output")


def repeated(kind: Kind[T]) -> Kind[tuple[T, ...]]:
    """Any number of values of one kind. The flag can be repeated, and Python and editions take one value or a list."""

    def check(name: str, value: object) -> tuple[T, ...]:
        return tuple(kind.check(name, each) for each in arguments.several(value))

    return Kind(
        check,
        kind.metavar,
        {"anyOf": [kind.schema, {"type": "array", "items": kind.schema}]},
        absent=(),
        repeatable=True,
        file=kind.file,
        is_built_in=kind.is_built_in,
        choices=kind.choices,
        read=kind.read,
    )
