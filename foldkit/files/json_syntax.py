"""JSON text to plain values, and back. Lines are worked out only when a message needs one."""

import contextlib
import json
import math
import re
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from itertools import accumulate, chain
from typing import Any

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.values import Numeral, Parsed, Path, json_decimal, whole_number
from foldkit.words import INVISIBLE, is_pasted, quoted

TOO_DEEP = f"the nesting is over the limit of {limits.NESTING} levels. Flatten it."
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_COLLECTIONS = frozenset((dict, list, tuple))
_STANDARD = json.JSONEncoder(check_circular=False, allow_nan=False)  # a loop is then a RecursionError
_STRETCH = 4096  # characters, for each of which the line ends before it are counted once


class _RepeatedKey(Exception):
    pass


def repeated_key(key: str) -> str:
    return f"the key {quoted(key)} is given twice. Keep one of them."


def too_many_values(name: str) -> FileError:
    return FileError(name, None, f"the file is over the limit of {limits.JSON_VALUES:,} values. Split it.")


def has_too_many_values(text: str) -> bool:
    """Judged without parsing, by the punctuation that starts a value."""
    return len(text) > limits.JSON_VALUES and sum(map(text.count, ",[{")) > limits.JSON_VALUES


def parse_json(name: str, text: str) -> Parsed:
    if has_too_many_values(text):
        raise too_many_values(name)
    if is_pasted(text):  # outside its strings, such characters are only layout
        text = re.sub(f'({_STRING}|".*)|[\xa0{INVISIBLE}]+', lambda found: found[1] or " ", text)
    places = _Places(text)
    try:
        data = _loads(text)
        if not _too_deep(text):
            return Parsed(data, places.line_of)
    except json.JSONDecodeError as error:
        offset, cause = _explain(text, error)
        raise FileError(name, places.line_at(offset), cause) from None
    except (_RepeatedKey, RecursionError):
        pass
    offset, cause = _structural_fault(text)
    raise FileError(name, places.line_at(offset), cause)


def _loads(text: str) -> object:
    hooks: dict[str, Any] = {"object_pairs_hook": _unique_keys, "parse_float": lru_cache(1024)(json_decimal)}
    try:
        return json.loads(text, **hooks)
    except json.JSONDecodeError:
        raise
    except ValueError:  # a number has thousands of digits
        return json.loads(text, parse_int=whole_number, **hooks)


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise _RepeatedKey
    return mapping


def _too_deep(text: str) -> bool:
    """Peels the brackets of valid JSON, innermost first, which is far quicker than walking its values."""
    data = text.encode("utf-8", "replace")
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    others = bytes(byte for byte in range(256) if byte not in b'"[]{}')
    marks = data.translate(bytes.maketrans(b"{}", b"[]"), others).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])  # those outside strings
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)


def _structural_fault(text: str) -> tuple[int, str]:
    """Where the text first repeats a key or nests too deeply, which the parser does not say."""
    open_keys: list[set[str]] = []
    colon = re.compile(r"\s*:")
    for token in re.finditer(_STRING + r"|[\[\]{}]", text):
        if token[0] in "[{":
            open_keys.append(set())
            if len(open_keys) > limits.NESTING:
                return token.start(), TOO_DEEP
        elif token[0] in "]}":
            open_keys.pop()
        elif colon.match(text, token.end()):
            if (key := json.loads(token[0])) in open_keys[-1]:
                return token.start(), repeated_key(key)
            open_keys[-1].add(key)
    return 0, TOO_DEEP


def _explain(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    before, after = text[: error.pos].rstrip(), text[error.pos :].lstrip()
    if re.match(r",\s*[\]}]", before[-1:] + after) or re.match(r",\s*[\]}]", after):
        comma = len(before) - 1 if before.endswith(",") else error.pos
        return comma, "JSON allows no trailing comma. Remove it."
    if not after or error.msg.startswith("Unterminated"):
        return len(before), "the JSON stops short. Close its quotes and brackets, or copy the file again."
    if after[0] in "'\u2018\u2019\u201c\u201d":
        return error.pos, 'JSON needs straight double quotes. Use " here.'
    if after[0] in "/#":
        return error.pos, "JSON allows no comments. Remove this one."
    if error.msg == "Extra data":
        return error.pos, "more text follows the JSON document. Keep one document a file."
    near = quoted(after.partition("\n")[0][:20])
    return error.pos, f"not valid JSON at {near}: {error.msg.lower()}. Check the commas, quotes and brackets."


class _Places:
    """Finds the line of any value in a text that is known to be valid JSON."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.children = cache(self._children)

    @cached_property
    def _gap(self) -> re.Pattern[str]:
        return re.compile(r"[\s,:]*")

    @cached_property
    def _lines_before(self) -> list[int]:
        starts = range(0, len(self.text), _STRETCH)
        return [0, *accumulate(self.text.count("\n", start, start + _STRETCH) for start in starts)]

    def line_at(self, offset: int) -> int:
        stretch = offset // _STRETCH
        return self._lines_before[stretch] + self.text.count("\n", stretch * _STRETCH, offset) + 1

    def line_of(self, path: Path) -> int:
        offset = self._skip(0)
        for step in path:
            offset = self.children(offset).get(step, offset)
        return self.line_at(offset)

    def _skip(self, offset: int) -> int:
        gap = self._gap.match(self.text, offset)
        return gap.end() if gap else offset

    def _children(self, start: int) -> dict[str | int, int]:
        """Where each value in the object or list at `start` begins."""
        found: dict[str | int, int] = {}
        read = json.JSONDecoder(parse_int=str).raw_decode
        offset = self._skip(start + 1)
        while self.text[start] in "[{" and self.text[offset] not in "]}":
            key: str | int = len(found)
            if self.text[start] == "{":
                key, offset = read(self.text, offset)
            found[key] = offset = self._skip(offset)
            offset = self._skip(read(self.text, offset)[1])
        return found


def json_text(document: Mapping[str, object]) -> str:
    """JSON with a line for each key, and for each object in a list: easy to read and to diff."""
    pieces: list[str] = []
    for key, value in document.items():
        pieces += [",\n  " if pieces else "{\n  ", json.dumps(str(key)), ": "]
        if isinstance(value, list) and value and isinstance(value[0], dict):
            pieces += ["[\n    ", ",\n    ".join(_texts(value)), "\n  ]"]
        else:
            pieces += _texts([value])
    return "".join([*pieces, "\n}\n"])


def _texts(values: list[Any]) -> list[str]:
    """The standard writer is far quicker, but would change a Numeral, and spell infinity as no JSON allows."""
    with contextlib.suppress(ValueError):
        if not _has_numeral(values):
            return list(map(_STANDARD.encode, values))
    return list(map(_exact_text, values))


def _has_numeral(values: list[Any]) -> bool:
    """Goes down a level at a time, which is quicker than one value at a time."""
    for _ in range(limits.NESTING):
        types = set(map(type, values))
        if Numeral in types or _COLLECTIONS.isdisjoint(types):
            return Numeral in types
        collections = [each for each in values if type(each) in _COLLECTIONS]
        values = list(chain.from_iterable([each.values() if type(each) is dict else each for each in collections]))
    return False


def _exact_text(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(str(key))}: {_exact_text(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_exact_text, value)) + "]"
    if isinstance(value, Numeral):
        return value.in_json
    if isinstance(value, float) and not math.isfinite(value):
        return {"inf": "1e999", "-inf": "-1e999", "nan": '"NaN"'}[repr(value)]
    return json.dumps(value)
