"""YAML text to plain values. Every scalar stays text, so `No`, `007` and `19:30` are what they say.

PyYAML turns the text into events, and the values are put together here. That lets us keep each value's line and
refuse what YAML would quietly drop. Besides, libyaml's own composer crashes on deep nesting.
"""

import re
import sys
from contextlib import suppress
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, ScalarEvent, SequenceEndEvent, SequenceStartEvent, StreamEndEvent

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.values import TOO_DEEP, KeyPath, Parsed, Unquoted, layers, line_finder, needs_quotes, too_many_values
from foldkit.files.yaml_errors import QUOTE_IT, explain, key_fault
from foldkit.words import INVISIBLE, quoted

Event = Any  # PyYAML's stubs leave an event's marks and values optional, though a parser always gives them.

_PRINTED_KEYS = ("title", "name", "description")
_LAYOUT = r"\A(?:[&!]\S*+\s*+)*+(?:[|>].*)?|\n[ \xa0]++"  # An anchor, a tag, a block's first line, or indentation.
_STANDARD_TAG = r":(str|int|float|bool|null|seq|map)$"
_STARTS_OF_VALUES = (",", "[", "{", "- ", "-\n")
_LONGEST_LISTS = {"": limits.PUZZLES, "puzzles": limits.PUZZLES, "attempts": limits.PUZZLES, "cards": limits.CARDS}
_QUICK_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_LARGE = 1_000_000  # Characters. Past this, the loader that is written in Python would take too long.


def parse_yaml(name: str, text: str) -> Parsed:
    """Parse the text of the file `name`, or raise a FileError that gives the line and the cause.

    PyYAML's two loaders each refuse a little that the other takes, so a file is read if either can.
    """
    _check_size(name, text)
    text = _without_stray_blanks(text)
    loaders = [_QUICK_LOADER] if len(text) > _LARGE else [_QUICK_LOADER, yaml.BaseLoader]
    errors: list[yaml.YAMLError] = []
    for loader in loaders:
        try:
            return _Composer(name, text, loader).document()
        except yaml.YAMLError as error:
            errors.append(error)
    fault = explain(_with_plain_spaces(text), errors)
    raise FileError(name, fault.line, fault.cause)


def _check_size(name: str, text: str) -> None:
    """Refuse a file that is past a limit by its punctuation alone, as parsing so much would take long."""
    if len(text) > limits.JSON_VALUES:
        values = sum(text.count(start) for start in _STARTS_OF_VALUES)
        if values >= limits.JSON_VALUES:
            raise too_many_values(name)
    if len(text) <= _LARGE:
        return
    for key, most in _LONGEST_LISTS.items():
        block = re.search(rf"(?m)^{key}:\s*?(?P<dash>\n *- ).*+(?:\n[ #-].*+|\n)*+", text)
        if block and text.count(block["dash"], block.start(), block.end()) > most:
            line = text.count("\n", 0, block.start()) + 1
            raise FileError(name, line, _too_many_items(key))


def _too_many_items(key: str) -> str:
    what = quoted(key) if key else "the file"
    return f"{what} has too many items; the limit is {_LONGEST_LISTS[key]:,}. Use fewer."


def _without_stray_blanks(text: str) -> str:
    """Remove what editors and pastes leave at the starts and ends of lines, where YAML would stumble on it."""
    if not text.isascii():
        # An indented line of prose may well begin with a direction mark, so there only those before syntax go.
        syntax = r"""[\s#"'\[\]{}]|-\s|[\w $-]++:|\Z"""
        text = re.sub(f"(?m)^[{INVISIBLE}]++", "", text)
        text = re.sub(f"(?ma)^([ \xa0]++)[{INVISIBLE}]++(?=\xa0|-\xa0|{syntax})", r"\1", text)
    if "\t" in text:
        tabs_at_the_end = r"(?<![ \t]) *+\t[ \t]*+$"
        tabs_before_a_comment = r"^\t[ \t]*+(?=#)"
        text = re.sub(f"(?m){tabs_at_the_end}|{tabs_before_a_comment}", "", text)
    if " \n" in text:
        text = re.sub("(?m)^ ++$", "", text)
    return text


def _with_plain_spaces(text: str) -> str:
    """Text that is pasted from mail or the web is laid out with no-break spaces, which to YAML are letters."""
    return text.replace("\xa0", " ")


class _Composer:
    """Puts a parser's events together into plain values."""

    def __init__(self, name: str, text: str, loader: Any) -> None:
        self._name = name
        self._text = text
        self._loader = loader
        self._next_event = loader(_with_plain_spaces(text)).get_event
        self._has_hash = "#" in text  # Most large files have neither of these, and are spared the checks for them.
        self._has_no_break_space = "\xa0" in text

        self._lines: dict[KeyPath, dict[Any, int]] = {}  # By collection, the line of each of its members.
        self._cut_short: dict[KeyPath, str] = {}
        self._folded: dict[KeyPath, str] = {}
        self._comment_line: int | None = None
        self._searched_for_comment_to = 0

        self._anchored: dict[str, object] = {}
        self._unused_anchors: dict[str, Event] = {}  # Only those on printed text, of which they may be a part.
        self._values = 0
        self._alias_values = 0
        self._alias_characters = 0

    def document(self) -> Parsed:
        """Read the whole stream. Besides its one document it may hold empty ones, as a stray '---' makes."""
        data = None
        first_line = 1
        self._next_event()  # The stream starts.
        while type(self._next_event()) is not StreamEndEvent:
            first = self._next_event()
            if data is None:
                data = self._value(first, ())
                first_line = _line(first)
            elif type(first) is not ScalarEvent or first.value:
                raise self._error(first, "a second YAML document starts here. Remove its '---'.")
            self._next_event()  # The document ends.
        for anchor, event in self._unused_anchors.items():
            raise self._error(event, f"YAML would drop {quoted('&' + anchor)} as an anchor. {QUOTE_IT}")
        self._look_for_comment(len(self._text), len(self._text))
        line_of = line_finder(self._lines, first_line)
        return Parsed(data, line_of, self._cut_short, self._comment_line, folded=self._folded)

    def _error(self, event: Event, cause: str) -> FileError:
        return FileError(self._name, _line(event), cause)

    def _value(self, event: Event, path: KeyPath) -> object:
        """Return the value that starts with this event."""
        if type(event) is AliasEvent:
            return self._alias(event, path)
        if event.tag and not re.search(_STANDARD_TAG, event.tag):
            raise self._error(event, f"YAML reads {quoted(event.tag)} as a tag. {QUOTE_IT}")
        self._values += 1
        if self._values + self._alias_values > limits.JSON_VALUES:
            raise too_many_values(self._name)

        value: object
        if type(event) is ScalarEvent:
            value = self._scalar(event)
            if (self._has_hash or event.anchor) and path and not event.style:
                self._check_nothing_is_dropped(event, path)
            self._note_if_folded(event, path)
        elif len(path) >= limits.NESTING:
            raise self._error(event, TOO_DEEP)
        elif type(event) is SequenceStartEvent:
            value = self._list(event, path)
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchored[event.anchor] = value
        return value

    def _list(self, start: Event, path: KeyPath) -> list[object]:
        key = str(path[0]) if path else ""
        most = _LONGEST_LISTS.get(key) if len(path) <= 1 else None
        line_of_bracket = start.start_mark.line if start.flow_style else None
        items: list[object] = []
        event = self._next_event()
        while type(event) is not SequenceEndEvent:
            index = len(items)
            if index == most:
                raise self._error(start, _too_many_items(key))
            if event.start_mark.line != line_of_bracket:  # An item on its bracket's line needs no entry.
                self._lines.setdefault(path, {})[index] = _line(event)
            items.append(self._value(event, (*path, index)))
            event = self._next_event()
        return items

    def _mapping(self, path: KeyPath) -> dict[str, object]:
        mapping: dict[str, object] = {}
        lines = self._lines.setdefault(path, {})
        event = self._next_event()
        while type(event) is not MappingEndEvent:
            key = self._key(event)
            if key in mapping or key.startswith("-"):
                fault = key_fault(key, path, is_repeated=key in mapping)
                if fault:
                    raise self._error(event, fault)
            lines[key] = _line(event)
            mapping[key] = self._value(self._next_event(), (*path, key))
            event = self._next_event()
        return self._merged(mapping, path) if "<<" in mapping else mapping

    def _key(self, event: Event) -> str:
        if type(event) is not ScalarEvent:
            raise self._error(event, f"a key must be a plain word. {QUOTE_IT}")
        key = self._scalar(event) or ""
        return sys.intern(key) if type(key) is str else key  # Every puzzle has the same few keys.

    def _merged(self, mapping: dict[str, object], path: KeyPath) -> dict[str, object]:
        """Return the mapping with the keys that its '<<' brings in. In quotes, '<<' is a key like any other."""
        if not any(type(key) is Unquoted and key == "<<" for key in mapping):
            return mapping
        named = mapping["<<"] or {}
        others = named if isinstance(named, list) else [named]
        merged: dict[str, object] = {}
        for other in reversed(others):
            if not isinstance(other, dict):
                cause = "'<<' merges keys. Follow it with an alias of some."
                raise FileError(self._name, self._lines[path]["<<"], cause)
            merged.update(other)
        own = {key: value for key, value in mapping.items() if key != "<<"}
        return merged | own

    def _alias(self, event: Event, path: KeyPath) -> object:
        """Return the value that an alias stands for, and hold the file to its limits as if that were written out."""
        if event.anchor not in self._anchored:
            raise self._error(event, f"YAML reads {quoted('*' + event.anchor)} as an alias. {QUOTE_IT}")
        self._unused_anchors.pop(event.anchor, None)
        value = self._anchored[event.anchor]
        for depth, layer in enumerate(layers([value]), len(path)):
            self._alias_values += len(layer)
            self._alias_characters += sum(_characters_in(each) for each in layer)
            if depth >= limits.NESTING and any(isinstance(each, dict | list) for each in layer):
                raise self._error(event, TOO_DEEP)
        if self._alias_values > limits.ALIAS_VALUES or self._alias_characters > limits.ALIAS_CHARACTERS:
            limit = f"the limit of {limits.ALIAS_VALUES:,} values or {limits.ALIAS_CHARACTERS:,} characters"
            raise self._error(event, f"with aliases written out, the file grows by over {limit}. Use fewer.")
        return value

    def _scalar(self, event: Event) -> str | None:
        """Return a scalar's text, or None if nothing at all was typed."""
        if self._has_hash and not self._comment_line:
            self._look_for_comment_before(event)
        text: str = self._with_no_break_spaces(event) if self._has_no_break_space else event.value
        is_marked_as_text = event.tag.endswith(":str") if event.tag else event.style
        if not is_marked_as_text and needs_quotes(text):
            return Unquoted(text)
        if event.style and not text.isascii():  # JSON escapes an emoji as two halves, which PyYAML leaves apart.
            return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        if text or event.style or event.tag:
            return text
        return None

    def _with_no_break_spaces(self, event: Event) -> str:
        """Return a scalar's text with the no-break spaces that the parser was not shown. In a value they are meant."""
        typed = self._as_typed(event)
        if "\xa0" in typed:
            typed = re.sub(_LAYOUT, lambda layout: _with_plain_spaces(layout[0]), typed)
            with suppress(yaml.YAMLError):
                text = yaml.load(typed, self._loader)
                if isinstance(text, str):
                    return text
        return str(event.value)

    def _note_if_folded(self, event: Event, path: KeyPath) -> None:
        """Keep the lines of a text that was typed after > or with no mark at all, since YAML has joined them."""
        if event.end_mark.line == event.start_mark.line:
            return
        first_line, _, other_lines = self._as_typed(event).partition("\n")
        if event.style == ">":
            self._folded[path] = other_lines
        elif not event.style and not event.anchor and not event.tag:
            lines = [first_line, *other_lines.split("\n")]
            self._folded[path] = "\n".join(line.strip() for line in lines)

    def _as_typed(self, event: Event) -> str:
        return self._text[event.start_mark.index : event.end_mark.index]

    def _look_for_comment_before(self, scalar: Event) -> None:
        start = scalar.start_mark.index
        if scalar.style in ("|", ">"):  # A block's first line may end in a comment.
            first_line = self._as_typed(scalar).partition("\n")[0]
            start += len(first_line)
        self._look_for_comment(start, scalar.end_mark.index)

    def _look_for_comment(self, start: int, end: int) -> None:
        """Look between the last scalar and the one from `start` to `end`, where any # starts a comment."""
        found = self._text.find("#", self._searched_for_comment_to, start)
        if found >= 0 and not self._comment_line:
            self._comment_line = self._text.count("\n", 0, found) + 1
        self._searched_for_comment_to = end

    def _check_nothing_is_dropped(self, event: Event, path: KeyPath) -> None:
        """Look at an unquoted value for an anchor or a comment that its author may have meant as text."""
        is_printed = str(path[-1]).lower() in _PRINTED_KEYS
        if is_printed and event.anchor:
            self._unused_anchors[event.anchor] = event
        end = event.end_mark.index
        rest_of_line = self._text[end : end + 80].partition("\n")[0]
        if "#" not in rest_of_line:
            return
        rest_of_line = _with_plain_spaces(rest_of_line)
        hashtag = re.match(r" +(#[^\s#]+)", rest_of_line)
        if is_printed and hashtag:
            raise self._error(event, f"YAML would drop {quoted(hashtag[1])} as a comment. {QUOTE_IT}")
        if re.match(r" #| +# ?[0-9]", rest_of_line):  # A comment that is set further off is surely meant as one.
            self._cut_short[path] = rest_of_line.strip()


def _line(event: Event) -> int:
    line: int = event.start_mark.line
    return line + 1


def _characters_in(value: object) -> int:
    """Count the characters of a text or of a mapping's keys, but not those of the values further down."""
    if isinstance(value, str):
        return len(value)
    if isinstance(value, dict):
        return sum(len(key) for key in value)
    return 0
