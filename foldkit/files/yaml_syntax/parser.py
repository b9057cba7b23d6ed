"""YAML text to plain values. Every scalar stays text, so `No`, `007` and `19:30` are what they say."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.json_syntax import TOO_DEEP, too_many_values
from foldkit.files.values import Parsed, Path, Unquoted, needs_quotes
from foldkit.files.yaml_syntax.faults import QUOTE_IT, explain, key_fault
from foldkit.words import INVISIBLE, quoted

_PRINTED = ("title", "name", "description")
_QUICK_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SLOW_LOADER_CHARACTERS = 1_000_000


def parse_yaml(name: str, text: str) -> Parsed:
    """PyYAML's two loaders each refuse a little that the other takes, so a file is read if either can."""
    text = _without_stray_blanks(text)
    loaders = [_QUICK_LOADER, yaml.BaseLoader] if len(text) <= _SLOW_LOADER_CHARACTERS else [_QUICK_LOADER]
    errors: list[yaml.YAMLError] = []
    for loader in loaders:
        try:
            return _Builder(name, _with_plain_spaces(text, loader), loader).document()
        except yaml.YAMLError as error:
            errors.append(error)
    raise FileError(name, *explain(text.replace("\xa0", " "), errors))


def _without_stray_blanks(text: str) -> str:
    """Editors leave blanks on empty lines and tabs at the ends of others; a paste leaves worse at their starts."""
    if not text.isascii():
        text = re.sub(f"(?m)^([ \xa0]*+)[{INVISIBLE}]+", r"\1", text)
    if "\t" in text:
        text = re.sub(r"(?m)(?<![ \t]) *+\t[ \t]*+$|^\t[ \t]*+(?=#)", "", text)
    return re.sub("(?m)^ ++$", "", text) if " \n" in text else text


def _with_plain_spaces(text: str, loader: Any) -> str:
    """Text pasted from mail or the web is laid out with no-break spaces. Only those inside a value are meant."""
    if "\xa0" not in text:
        return text
    plain = text.replace("\xa0", " ")
    pieces, done, depth = [], 0, 0
    events: Iterator[Any] = yaml.parse(plain, loader)
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            depth += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            depth -= 1
        if depth > limits.NESTING:
            break
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.ScalarEvent) and "\xa0" in text[start:end]:
            # What stays layout: an anchor, a tag, the first line of a block, and indentation.
            layout = r"\A(?:[&!]\S*+\s*+)*+(?:[|>].*)?|\n[ \xa0]++"
            pieces += [plain[done:start], re.sub(layout, lambda found: found[0].replace("\xa0", " "), text[start:end])]
            done = end
    return "".join(pieces) + plain[done:]


class _Anchored(NamedTuple):
    value: object
    values: int  # in it, with its own aliases written out
    characters: int


class _Builder:
    """Builds values from the parser's events, refusing what YAML would quietly drop."""

    def __init__(self, name: str, text: str, loader: Any) -> None:
        self.name, self.text = name, text
        self.events: Iterator[Any] = iter(loader(text).get_event, None)
        self.has_comments = "#" in text
        self.data: object = None
        self.first_line = 1
        self.lines: dict[int, dict[Any, int]] = {}  # by a collection's id, for its members that start on later lines
        self.merged: list[object] = []  # kept, so that no other collection gets the id of one
        self.cut_short: dict[Path, str] = {}
        self.anchors: dict[str, _Anchored] = {}
        self.unused_anchors: dict[str, int] = {}  # on printed text, each with its line
        self.values = self.characters = 0
        self.alias_values = self.alias_characters = 0

    def line_of(self, path: Path) -> int:
        value: Any = self.data
        line = self.first_line
        with suppress(LookupError, TypeError):
            for step in path:
                line = self.lines.get(id(value), {}).get(step, line)
                value = value[step]
        return line

    def error(self, event: Any, cause: str) -> FileError:
        return FileError(self.name, event.start_mark.line + 1, cause)

    def document(self) -> Parsed:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, ())) is not None:
                if self.data is not None:
                    raise self.error(event, "a second YAML document starts here. Remove its '---'.")
                self.data, self.first_line = value, _line(event)
        for anchor, line in self.unused_anchors.items():
            raise FileError(self.name, line, f"YAML would drop {quoted('&' + anchor)} as an anchor. {QUOTE_IT}")
        return Parsed(self.data, self.line_of, self.cut_short)

    def _value(self, event: Any, path: Path) -> object:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, path)
        if event.tag and not re.search(r":(str|int|float|bool|null|seq|map)$", event.tag):
            raise self.error(event, f"YAML reads {quoted(event.tag)} as a tag. {QUOTE_IT}")
        values, characters = self.values, self.characters
        self.values += 1
        if self.values > limits.JSON_VALUES:
            raise too_many_values(self.name)
        value: object
        if kind is yaml.ScalarEvent:
            value = self._scalar(event)
            if path and not event.style and (self.has_comments or event.anchor):
                self._check_nothing_is_dropped(event, path)
        elif len(path) >= limits.NESTING:
            raise self.error(event, TOO_DEEP)
        elif kind is yaml.SequenceStartEvent:
            value = self._sequence(event, path)
        else:
            value = self._mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, self.values - values, self.characters - characters)
        return value

    def _alias(self, event: Any, path: Path) -> object:
        if event.anchor not in self.anchors:
            raise self.error(event, f"YAML reads {quoted('*' + event.anchor)} as an alias. {QUOTE_IT}")
        self.unused_anchors.pop(event.anchor, None)
        value, values, characters = self.anchors[event.anchor]
        self.values += values
        self.characters += characters
        self.alias_values += values
        self.alias_characters += characters
        if self.alias_values > limits.ALIAS_VALUES or self.alias_characters > limits.ALIAS_CHARACTERS:
            limit = f"{limits.ALIAS_VALUES:,} values or {limits.ALIAS_CHARACTERS:,} characters"
            raise self.error(
                event, f"with aliases written out, the file grows by over the limit of {limit}. Use fewer."
            )
        if len(path) + _depth(value) > limits.NESTING:
            raise self.error(event, TOO_DEEP)
        return value

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        self.characters += len(text)
        if event.style or event.tag:
            if event.tag and not event.tag.endswith(":str") and needs_quotes(text):
                return Unquoted(text)
            return text if text.isascii() else _with_pairs_joined(text)
        if needs_quotes(text):
            return Unquoted(text)
        return text or None

    def _check_nothing_is_dropped(self, event: Any, path: Path) -> None:
        printed = str(path[-1]).lower() in _PRINTED
        if printed and event.anchor:
            self.unused_anchors[event.anchor] = _line(event)
        end = event.end_mark.index
        after = self.text[end : end + 80].partition("\n")[0]
        if not after.lstrip(" ").startswith("#"):
            return
        if printed and (lost := re.match(r" +(#[^\s#]+)", after)):
            raise self.error(event, f"YAML would drop {quoted(lost[1])} as a comment. {QUOTE_IT}")
        if re.match(r" #| +# ?[0-9]", after):  # a comment that is set further off is surely meant as one
            self.cut_short[path] = after.strip()

    def _sequence(self, start: Any, path: Path) -> list[object]:
        items: list[object] = []
        first_line = start.start_mark.line
        lines = {}
        for event in self.events:
            if type(event) is yaml.SequenceEndEvent:
                break
            line = event.start_mark.line
            if line != first_line or not start.flow_style:
                lines[len(items)] = line + 1
            items.append(self._value(event, (*path, len(items))))
        if lines:
            self.lines[id(items)] = lines
        return items

    def _mapping(self, path: Path) -> dict[str, object]:
        own: dict[str, object] = {}
        lines: dict[str, int] = {}
        inherited: dict[str, object] = {}
        for event in self.events:
            if type(event) is yaml.MappingEndEvent:
                break
            line = _line(event)
            if type(event) is not yaml.ScalarEvent:
                raise self.error(event, f"a key must be a plain word. {QUOTE_IT}")
            key = self._scalar(event) or ""
            if (key in lines or key[:1] == "-") and (cause := key_fault(key, path, repeated=key in lines)):
                raise self.error(event, cause)
            lines[key] = line
            value = self._value(next(self.events), (*path, key))
            if key == "<<" and not event.style:
                inherited = self._inherited(event, value)
            else:
                own[key] = value
        mapping = inherited | own if inherited else own
        self.lines[id(mapping)] = lines
        return mapping

    def _inherited(self, event: Any, value: object) -> dict[str, object]:
        self.merged.append(value)
        keys: dict[str, object] = {}
        for other in reversed(value if isinstance(value, list) else [value or {}]):
            if not isinstance(other, dict):
                raise self.error(event, "'<<' merges keys. Follow it with an alias of some.")
            keys |= other
        return keys


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _depth(value: object) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _with_pairs_joined(text: str) -> str:
    """JSON escapes an emoji as two halves, which PyYAML leaves apart."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
