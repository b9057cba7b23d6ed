"""Plain values to YAML text that every reader takes the same way."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain

import yaml

from foldkit.files.values import Numeral, Unquoted, needs_quotes, yaml_decimal

_SAFE_WORDS = re.compile(r"[A-Za-z][A-Za-z0-9_.-]*( [A-Za-z0-9_.-]+)*")
_NOT_FINITE = {"inf": ".inf", "-inf": "-.inf", "nan": ".nan"}
_NEVER_WRAP = 10**9
_LONG_LIST = 2_000  # Past this many items, speed matters more than looks.


class _IndentingDumper(yaml.SafeDumper):
    """A dumper that indents a list under its key, as people do."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


_QUICK_DUMPER = getattr(yaml, "CSafeDumper", _IndentingDumper)


def yaml_text(document: Mapping[str, object]) -> str:
    """Return YAML with a line for each key, and a line for each list of single values."""
    is_long = any(isinstance(value, list) and len(value) > _LONG_LIST for value in document.values())
    dumper = _QUICK_DUMPER if is_long else _IndentingDumper
    start = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    end = [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    events = chain(start, _events(document), end)
    return str(yaml.emit(events, Dumper=dumper, allow_unicode=True, width=_NEVER_WRAP))


def _events(value: object, quote: bool = False) -> Iterator[yaml.Event]:
    """Yield a value's events. Text after a key is quoted, so that whoever edits it may type a colon or a #."""
    if isinstance(value, Mapping):
        yield yaml.MappingStartEvent(anchor=None, tag=None, implicit=True, flow_style=False)
        for key, each in value.items():
            yield _scalar(key, quote=False)
            yield from _events(each, quote=key != "format")
        yield yaml.MappingEndEvent()
    elif isinstance(value, list | tuple):
        one_line = not any(isinstance(each, (dict, list, tuple)) for each in value)
        yield yaml.SequenceStartEvent(anchor=None, tag=None, implicit=True, flow_style=one_line)
        for each in value:
            yield from _events(each)
        yield yaml.SequenceEndEvent()
    else:
        yield _scalar(value, quote)


def _scalar(value: object, quote: bool) -> yaml.ScalarEvent:
    if isinstance(value, str) and not isinstance(value, Unquoted):
        text = str(value)
        style = _style(text, quote)
    else:
        text = _spelling(value)
        style = None
    return yaml.ScalarEvent(anchor=None, tag=None, implicit=(True, True), value=text, style=style)


def _style(text: str, quote: bool) -> str | None:
    """Return the mark that a text is written with: a quote, | for a block of lines, or None for no mark."""
    if not quote and _SAFE_WORDS.fullmatch(text) and not needs_quotes(text):
        return None
    if quote and _is_tidy_lines(text):
        return "|"
    has_emoji = max(text, default="") > "\uffff"
    if has_emoji and text.isprintable():
        return "'"  # In double quotes, an emoji would be written as its number.
    return '"'


def _is_tidy_lines(text: str) -> bool:
    """Say whether a text has several lines, and would come back unchanged from a block."""
    if "\n" not in text or text.startswith("\n") or text.endswith("\n\n"):
        return False
    return all(line.isprintable() and line == line.strip() for line in text.split("\n"))


def _spelling(value: object) -> str:
    """Spell a value that is not text."""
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
