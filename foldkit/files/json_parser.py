"""JSON text to plain values. The line of a value is worked out only when a message needs it."""

import json
import re
from functools import lru_cache, partial
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.values import TOO_DEEP, KeyPath, Parsed, json_decimal, repeated_key, too_many_values, whole_number
from foldkit.words import INVISIBLE, is_pasted, quoted

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_WRONG_QUOTES = "'\u2018\u2019\u201c\u201d"


class _Fault(NamedTuple):
    offset: int
    cause: str


def has_too_many_values(text: str) -> bool:
    """Judge without parsing, by the punctuation that starts a value."""
    if len(text) <= 2 * limits.JSON_VALUES:  # Every value takes a character, and a comma or a bracket.
        return False
    return sum(text.count(mark) for mark in ",[{") > limits.JSON_VALUES


def parse_json(name: str, text: str) -> Parsed:
    """Parse the text of the file `name`, or raise a FileError that gives the line and the cause."""
    if has_too_many_values(text):
        raise too_many_values(name)
    if is_pasted(text):
        text = _with_plain_layout(text)
    try:
        data, keys = _decode(text)
        punctuation = _punctuation(text)
        repeats_a_key = keys < punctuation.count(b":")
        if not repeats_a_key and not _is_too_deep(punctuation):
            return Parsed(data, _LineFinder(text).line_of)
        fault = _structural_fault(text)
    except json.JSONDecodeError as error:
        fault = _explain(text, error)
    except RecursionError:
        fault = _structural_fault(text)
    line = text.count("\n", 0, fault.offset) + 1
    raise FileError(name, line, fault.cause)


def _with_plain_layout(text: str) -> str:
    """Turn no-break spaces and invisible characters into spaces, except inside strings."""
    string_or_layout = f'(?P<string>{_STRING}|".*)|[\xa0{INVISIBLE}]+'
    return re.sub(string_or_layout, lambda found: found["string"] or " ", text)


def _decode(text: str) -> tuple[object, int]:
    """Return the value, and the number of keys in all its objects. A key that an object repeats counts once."""
    sizes = []

    def count_keys(mapping: dict[str, object]) -> dict[str, object]:
        sizes.append(len(mapping))
        return mapping

    decode = partial(json.loads, text, object_hook=count_keys, parse_float=lru_cache(1024)(json_decimal))
    try:
        data = decode()
    except json.JSONDecodeError:
        raise
    except ValueError:  # A number has thousands of digits. To be ready for that would slow down every batch.
        sizes.clear()
        data = decode(parse_int=whole_number)
    return data, sum(sizes)


def _punctuation(text: str) -> bytes:
    """Return the colons and brackets of valid JSON that lie outside its strings, with [] in place of {}.

    Every batch is checked from these, which is far quicker than to walk through its values.
    """
    data = text.encode("utf-8", "replace")
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    all_other_bytes = bytes(byte for byte in range(256) if byte not in b'"[]{}:')
    with_quotes = data.translate(bytes.maketrans(b"{}", b"[]"), all_other_bytes)
    pieces = with_quotes.replace(b'""', b"").split(b'"')
    return b"".join(pieces[::2])  # Every second piece lies inside a string.


def _is_too_deep(punctuation: bytes) -> bool:
    """Peel the brackets, innermost first, and see whether any are left."""
    brackets = punctuation.replace(b":", b"")
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)


def _structural_fault(text: str) -> _Fault:
    """Find where the text first repeats a key or nests too deeply, which the standard parser does not say."""
    keys_by_depth: list[set[str]] = []
    colon = re.compile(r"\s*:")
    for token in re.finditer(_STRING + r"|[\[\]{}]", text):
        if token[0] in "[{":
            keys_by_depth.append(set())
            if len(keys_by_depth) > limits.NESTING:
                return _Fault(token.start(), TOO_DEEP)
        elif token[0] in "]}":
            keys_by_depth.pop()
        elif colon.match(text, token.end()):
            key = json.loads(token[0])
            if key in keys_by_depth[-1]:
                return _Fault(token.start(), repeated_key(key))
            keys_by_depth[-1].add(key)
    return _Fault(0, TOO_DEEP)


def _explain(text: str, error: json.JSONDecodeError) -> _Fault:
    """Put the standard parser's complaint in words that say what to do."""
    before = text[: error.pos].rstrip()
    after = text[error.pos :].lstrip()
    trailing_comma = "JSON allows no trailing comma. Remove it."
    if before.endswith(",") and after.startswith(("]", "}")):
        return _Fault(len(before), trailing_comma)
    if re.match(r",\s*[\]}]", after):  # From Python 3.13, the parser points at the comma itself.
        return _Fault(error.pos, trailing_comma)
    if not after or error.msg.startswith("Unterminated"):
        return _Fault(len(before), "the JSON stops short. Close its quotes and brackets, or copy the file again.")
    if after[0] in _WRONG_QUOTES:
        cause = 'JSON needs straight double quotes. Use " here.'
    elif after[0] in "/#":
        cause = "JSON allows no comments. Remove this one."
    elif error.msg == "Extra data":
        cause = "more text follows the JSON document. Keep one document a file."
    else:
        rest_of_line = after.partition("\n")[0]
        near = quoted(rest_of_line[:20])
        cause = f"not valid JSON at {near}: {error.msg.lower()}. Check the commas, quotes and brackets."
    return _Fault(error.pos, cause)


class _Place(NamedTuple):
    offset: int
    line: int


class _LineFinder:
    """Finds values in valid JSON. The standard decoder says where each value ends, and so where the next begins."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._decode = json.JSONDecoder(parse_int=str).raw_decode
        self._content = re.compile(r"[^\s,:]")
        self._members_at: dict[_Place, dict[str | int, _Place]] = {}

    def line_of(self, path: KeyPath) -> int:
        place = self._next_place(_Place(0, 1), 0)
        for step in path:
            if place not in self._members_at:
                self._members_at[place] = self._members(place)
            place = self._members_at[place].get(step, place)
        return place.line

    def _next_place(self, known: _Place, offset: int) -> _Place:
        """Return the place of the first key, value or closing bracket from `offset` on, which lies after `known`."""
        start = next(self._content.finditer(self._text, offset)).start()
        return _Place(start, known.line + self._text.count("\n", known.offset, start))

    def _members(self, collection: _Place) -> dict[str | int, _Place]:
        """Return the place of each value in an object or a list, by its key or its index."""
        opening = self._text[collection.offset]
        members: dict[str | int, _Place] = {}
        if opening not in "[{":
            return members
        place = self._next_place(collection, collection.offset + 1)
        while self._text[place.offset] not in "]}":
            key = len(members)
            if opening == "{":
                key, end = self._decode(self._text, place.offset)
                place = self._next_place(place, end)
            members[key] = place
            _, end = self._decode(self._text, place.offset)
            place = self._next_place(place, end)
        return members
