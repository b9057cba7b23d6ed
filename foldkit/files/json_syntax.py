"""JSON text to plain values. Lines are worked out only when a message needs one."""

import bisect
import json
import re
from collections.abc import Callable
from functools import cache, cached_property

from foldkit import limits
from foldkit.errors import FileError
from foldkit.words import quoted

Path = tuple[str | int, ...]
LineFinder = Callable[[Path], int]

_GAP = re.compile(r"[\s,:]*")
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}]')
TOO_DEEP = f"the nesting is over the limit of {limits.NESTING} levels. Flatten it."


class _RepeatedKey(Exception):
    pass


def repeated_key(key: str) -> str:
    return f"the key {quoted(key)} is given twice. Keep one of them."


def parse_json(name: str, text: str) -> tuple[object, LineFinder]:
    if sum(map(text.count, ",[{")) > limits.JSON_VALUES:
        raise FileError(name, None, f"the file is over the limit of {limits.JSON_VALUES:,} values. Split it.")
    places = _Places(text)
    try:
        data = json.loads(text, object_pairs_hook=_unique_keys)
        if not _too_deep(data):
            return data, places.line_of
    except json.JSONDecodeError as error:
        offset, cause = _explain(text, error)
        raise FileError(name, places.line_at(offset), cause) from None
    except ValueError:
        raise FileError(name, None, "a number has thousands of digits. Shorten it.") from None
    except (_RepeatedKey, RecursionError):
        pass
    offset, cause = _structural_fault(text)
    raise FileError(name, places.line_at(offset), cause)


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise _RepeatedKey
    return mapping


def _too_deep(data: object) -> bool:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(limits.NESTING):
        inside = (parent.values() if isinstance(parent, dict) else parent for parent in level)
        level = [child for children in inside for child in children if isinstance(child, (dict, list))]
    return bool(level)


def _structural_fault(text: str) -> tuple[int, str]:
    """Where the text first repeats a key or nests too deeply, which the parser does not say."""
    open_keys: list[set[str]] = []
    colon = re.compile(r"\s*:")
    for token in _TOKEN.finditer(text):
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
    def _line_ends(self) -> list[int]:
        return [match.start() for match in re.finditer("\n", self.text)]

    def line_at(self, offset: int) -> int:
        return bisect.bisect_left(self._line_ends, offset) + 1

    def line_of(self, path: Path) -> int:
        offset = self._skip(0)
        for step in path:
            offset = self.children(offset).get(step, offset)
        return self.line_at(offset)

    def _skip(self, offset: int) -> int:
        gap = _GAP.match(self.text, offset)
        return gap.end() if gap else offset

    def _children(self, start: int) -> dict[str | int, int]:
        """Where each value in the object or list at `start` begins."""
        found: dict[str | int, int] = {}
        read = json.JSONDecoder().raw_decode
        offset = self._skip(start + 1)
        while self.text[start] in "[{" and self.text[offset] not in "]}":
            key: str | int = len(found)
            if self.text[start] == "{":
                key, offset = read(self.text, offset)
            found[key] = offset = self._skip(offset)
            offset = self._skip(read(self.text, offset)[1])
        return found
