"""Plain values to YAML text that every reader takes the same way."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain

import yaml

from foldkit.files.values import Numeral, Unquoted, needs_quotes, yaml_decimal

_SAFE_WORDS = re.compile(r"[A-Za-z][A-Za-z0-9_.-]*( [A-Za-z0-9_.-]+)*")
_NOT_FINITE = {"inf": ".inf", "-inf": "-.inf", "nan": ".nan"}
_NEVER_WRAP = 10**9
_LONG_LIST = 2_000  # past this, speed matters more than looks


class _IndentingDumper(yaml.SafeDumper):
    """Indents a list under its key, as people do."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def yaml_text(document: Mapping[str, object]) -> str:
    """A line for each key, and one for each list of single values."""
    long = any(isinstance(value, list) and len(value) > _LONG_LIST for value in document.values())
    dumper = getattr(yaml, "CSafeDumper", _IndentingDumper) if long else _IndentingDumper
    start, end = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()], [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return str(yaml.emit(chain(start, _events(document), end), Dumper=dumper, allow_unicode=True, width=_NEVER_WRAP))


def _events(value: object, quote: bool = False) -> Iterator[yaml.Event]:
    """Text after a key is always quoted, so that whoever edits it may type a colon or a #."""
    if isinstance(value, Mapping):
        yield yaml.MappingStartEvent(None, None, True, flow_style=False)
        for key, each in value.items():
            yield _scalar(key, quote=False)
            yield from _events(each, quote=key != "format")
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | tuple):
        one_line = not any(isinstance(each, (dict, list, tuple)) for each in value)
        yield yaml.SequenceStartEvent(None, None, True, flow_style=one_line)
        for each in value:
            yield from _events(each)
        yield yaml.SequenceEndEvent()
    else:
        yield _scalar(value, quote)


def _scalar(value: object, quote: bool) -> yaml.ScalarEvent:
    if not isinstance(value, str) or isinstance(value, Unquoted):
        return yaml.ScalarEvent(None, None, (True, True), _spelling(value))
    if not quote and _SAFE_WORDS.fullmatch(value) and not needs_quotes(value):
        style = None
    elif quote and _is_tidy_lines(value):
        style = "|"
    elif max(value, default="") > "\uffff" and value.isprintable():
        style = "'"  # in double quotes, an emoji would be written as its number
    else:
        style = '"'
    return yaml.ScalarEvent(None, None, (True, True), str(value), style=style)


def _is_tidy_lines(text: str) -> bool:
    if "\n" not in text or text.startswith("\n") or text.endswith("\n\n"):
        return False
    return all(line.isprintable() and line == line.strip() for line in text.split("\n"))


def _spelling(value: object) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Numeral):
        return value.in_yaml
    if isinstance(value, float):
        return _NOT_FINITE.get(repr(value)) or yaml_decimal(repr(value))
    if isinstance(value, int | Unquoted):
        return str(value)
    raise TypeError(f"a value of type {type(value).__name__} cannot be stored")
