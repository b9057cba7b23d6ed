"""Plain values to JSON text that is easy to read and to compare."""

import json
import math
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from foldkit import limits
from foldkit.files.values import Numeral, layers

_STANDARD = json.JSONEncoder(check_circular=False, allow_nan=False)  # A loop is then a RecursionError.
_NOT_FINITE = {"inf": "1e999", "-inf": "-1e999", "nan": '"NaN"'}


class Written(list[str]):
    """A list of objects, each of which is JSON text already."""


def json_text(document: Mapping[str, object]) -> str:
    """Return JSON with a line for each key, and a line for each object in a list."""
    pieces: list[str] = []  # A batch has many megabytes, so its text is joined only once.
    for key, value in document.items():
        pieces.append(",\n  " if pieces else "{\n  ")
        pieces.append(f"{json.dumps(str(key))}: ")
        if isinstance(value, Written):
            pieces += _one_to_a_line(value)
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            pieces += _one_to_a_line(_texts(value))
        else:
            pieces += _texts([value])
    pieces.append("\n}\n")
    return "".join(pieces)


def _one_to_a_line(objects: list[str]) -> list[str]:
    return ["[\n    ", ",\n    ".join(objects), "\n  ]"]


def _texts(values: list[Any]) -> list[str]:
    """Return each value as JSON. The standard encoder is far quicker, so it is used wherever it is exact."""
    if not _holds_a_numeral(values):
        with suppress(ValueError):  # It refuses infinity.
            return [_STANDARD.encode(value) for value in values]
    return [_exact_text(value) for value in values]


def _holds_a_numeral(values: list[Any]) -> bool:
    if not Numeral.ever_made:
        return False
    for layer in islice(layers(values), limits.NESTING):
        types = set(map(type, layer))
        if Numeral in types:
            return True
    return False


def _exact_text(value: object) -> str:
    if isinstance(value, dict):
        members = [f"{json.dumps(str(key))}: {_exact_text(each)}" for key, each in value.items()]
        return "{" + ", ".join(members) + "}"
    if isinstance(value, list | tuple):
        items = [_exact_text(each) for each in value]
        return "[" + ", ".join(items) + "]"
    if isinstance(value, Numeral):
        return value.in_json
    if isinstance(value, float) and not math.isfinite(value):
        return _NOT_FINITE[repr(value)]
    return json.dumps(value)
