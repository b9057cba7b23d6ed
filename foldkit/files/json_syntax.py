"""JSON text to plain values, and back. Lines are worked out only when a message needs one."""

import contextlib
import json
import math
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.values import KeyPath, Numeral, Parsed, json_decimal, layers, whole_number
from foldkit.words import INVISIBLE, is_pasted, quoted

TOO_DEEP = f"the nesting is over the limit of {limits.NESTING} levels. Flatten it."
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_STANDARD = json.JSONEncoder(check_circular=False, allow_nan=False)  # a loop is then a RecursionError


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
    numbers: dict[str, Any] = {"parse_float": lru_cache(1024)(json_decimal), "parse_int": lru_cache(1024)(whole_number)}
    try:
        data = json.loads(text, object_pairs_hook=_unique_keys, **numbers)
        if not _too_deep(text):
            return Parsed(data, _line_finder(text))
        offset, cause = _structural_fault(text)
    except json.JSONDecodeError as error:
        offset, cause = _explain(text, error)
    except (KeyError, RecursionError):
        offset, cause = _structural_fault(text)
    raise FileError(name, text.count("\n", 0, offset) + 1, cause)


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise KeyError
    return mapping


def _too_deep(text: str) -> bool:
    """Peels the brackets of valid JSON, innermost first, which is far quicker than walking its values."""
    data = text.encode("utf-8", "replace")
    if b"\\" in data:  # replacing nothing would take 2% of proving a large batch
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
    if re.match(r",\s*[\]}]", after) or (before.endswith(",") and after.startswith(("]", "}"))):
        return len(before) if before.endswith(",") else error.pos, "JSON allows no trailing comma. Remove it."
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


def _line_finder(text: str) -> Callable[[KeyPath], int]:
    """For valid JSON. The decoder says where each value ends, and so where the next begins."""
    read, content = json.JSONDecoder(parse_int=str).raw_decode, re.compile(r"[^\s,:]")

    def after(offset: int) -> int:
        return next(content.finditer(text, offset)).start()

    @cache
    def members(start: int, line: int) -> dict[str | int, tuple[int, int]]:
        """The offset and the line of each value in the object or list at `start`."""
        found: dict[str | int, tuple[int, int]] = {}
        counted, end = start, start + 1
        while text[start] in "[{" and text[end := after(end)] not in "]}":
            key, end = read(text, end) if text[start] == "{" else (len(found), end)
            offset = after(end)
            line += text.count("\n", counted, offset)
            found[key] = offset, line
            counted, end = offset, read(text, offset)[1]
        return found

    def line_of(path: KeyPath) -> int:
        place = after(0), text.count("\n", 0, after(0)) + 1
        for step in path:
            place = members(*place).get(step, place)
        return place[1]

    return line_of


class Written(list[str]):
    """Objects that are JSON text already."""


def json_text(document: Mapping[str, object]) -> str:
    """JSON with a line for each key, and for each object in a list: easy to read and to diff."""
    pieces: list[str] = []
    for key, value in document.items():
        pieces += [",\n  " if pieces else "{\n  ", json.dumps(str(key)), ": "]
        if isinstance(value, Written) or (isinstance(value, list) and value and isinstance(value[0], dict)):
            lines = value if isinstance(value, Written) else _texts(value)
            pieces += ["[\n    ", ",\n    ".join(lines), "\n  ]"]
        else:
            pieces += _texts([value])
    return "".join([*pieces, "\n}\n"])


def _texts(values: list[Any]) -> list[str]:
    """The standard writer is far quicker, but would change a Numeral, and spell infinity as no JSON allows."""
    nested = islice(layers(values), limits.NESTING)
    if not (Numeral.ever_made and any(Numeral in set(map(type, layer)) for layer in nested)):
        with contextlib.suppress(ValueError):
            return list(map(_STANDARD.encode, values))
    return list(map(_exact_text, values))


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
