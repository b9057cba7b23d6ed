"""YAML text to plain values. Every scalar stays text, so `No`, `007` and `19:30` are what they say."""

import re
from collections.abc import Iterator

import yaml

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.json_syntax import TOO_DEEP, LineFinder, Path, repeated_key
from foldkit.files.reading import too_large
from foldkit.words import quoted

_QUOTE_IT = "Put the whole text in double quotes."
_FREE_TEXT = ("title", "name", "description")


def parse_yaml(name: str, text: str) -> tuple[object, LineFinder]:
    if len(text) > limits.YAML_BYTES:
        raise too_large(name, limits.YAML_BYTES)
    # Editors leave tabs at the ends of lines, where they mean nothing.
    builder = _Builder(name, "\n".join(line.rstrip(" \t") for line in text.split("\n")))
    try:
        return builder.document(), builder.line_of
    except yaml.MarkedYAMLError as error:
        raise builder.explain(error) from None
    except yaml.reader.ReaderError as error:
        line = builder.text.count("\n", 0, error.position) + 1
        raise builder.error(line, f"the control character U+{error.character:04X} is not text. Remove it.") from None


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Builder:
    """Builds values from the parser's events, refusing what YAML would quietly drop."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text
        self.events: Iterator[yaml.Event] = yaml.parse(text, yaml.BaseLoader)
        self.lines: dict[Path, int] = {}
        self.anchors: dict[str, tuple[object, int]] = {}  # each with its count of values
        self.unused_anchors: dict[str, int] = {}  # on free text, each with its line
        self.values = 0

    def line_of(self, path: Path) -> int:
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)

    def error(self, line: int, cause: str) -> FileError:
        return FileError(self.name, line, cause)

    def document(self) -> object:
        data = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, ())) is not None:
                if data is not None:
                    raise self.error(_line(event), "a second YAML document starts here. Remove its '---'.")
                data = value
        for anchor, line in self.unused_anchors.items():
            raise self.error(line, f"YAML would drop {quoted('&' + anchor)} as an anchor. {_QUOTE_IT}")
        return data

    def _value(self, event: yaml.Event, path: Path) -> object:
        line, before = _line(event), self.values
        self.lines.setdefault(path, line)
        anchor = getattr(event, "anchor", None) or ""
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self.anchors:
                raise self.error(line, f"YAML reads {quoted('*' + anchor)} as an alias. {_QUOTE_IT}")
            self.unused_anchors.pop(anchor, None)
            self._count(self.anchors[anchor][1], line)
            return self.anchors[anchor][0]
        if (tag := getattr(event, "tag", None)) and not re.search(r":(str|int|float|seq|map)$", tag):
            raise self.error(line, f"YAML reads {quoted(tag)} as a tag. {_QUOTE_IT}")
        self._count(1, line)
        value: object
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, path)
        elif len(path) >= limits.NESTING:
            raise self.error(line, TOO_DEEP)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*path, index)) for index, item in enumerate(self._members())]
        else:
            value = self._mapping(path)
        if anchor:
            self.anchors[anchor] = value, self.values - before
        return value

    def _count(self, values: int, line: int) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            limit = f"{limits.YAML_VALUES:,} values, with aliases written out"
            raise self.error(line, f"the file is over the limit of {limit}. Use fewer.")

    def _members(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _scalar(self, event: yaml.ScalarEvent, path: Path) -> str | None:
        if path and str(path[-1]).lower() in _FREE_TEXT and not event.style and event.end_mark:
            end = event.end_mark.index
            if lost := re.match(r" +(#[^\s#]+)", self.text[end : end + 80]):
                raise self.error(_line(event), f"YAML would drop {quoted(lost[1])} as a comment. {_QUOTE_IT}")
            if event.anchor:
                self.unused_anchors[event.anchor] = _line(event)
        return event.value if event.value or event.style else None

    def _mapping(self, path: Path) -> dict[str, object]:
        own: dict[str, object] = {}
        for event in self._members():
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(_line(event), f"a key must be a plain word. {_QUOTE_IT}")
            if event.value in own:
                raise self.error(_line(event), repeated_key(event.value))
            self.lines[*path, event.value] = _line(event)
            own[event.value] = self._value(next(self.events), (*path, event.value))
        merged = own.pop("<<", None) or []
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, dict):
                raise self.error(self.lines[*path, "<<"], "'<<' merges keys. Follow it with an alias of some.")
            own = other | own
        return own

    def explain(self, error: yaml.MarkedYAMLError) -> FileError:
        problem, context = error.problem or "", error.context or ""
        unclosed = "quoted scalar" in context or "flow" in context or "simple key" in context
        mark = (unclosed and error.context_mark) or error.problem_mark
        if "'\\t'" in problem:
            mark, cause = error.problem_mark, "YAML allows no tabs here. Use spaces."
        elif "alias" in context or "anchor" in context or "tag" in context or "start any token" in problem:
            cause = f"this text starts with a character that is special in YAML. {_QUOTE_IT}"
        elif "mapping values" in problem:
            cause = "a colon is out of place. Line the key up with the others, or put the text in quotes."
        elif "escape" in problem:
            cause = "a backslash is special inside double quotes. Use single quotes."
        elif "simple key" in context:
            cause = "this line has no key. Write 'key: value', with a space after the colon."
        elif unclosed:
            cause = "a quote or bracket that opens here is not closed properly. Check it and the commas."
        else:
            cause = f"not valid YAML ({problem}). Check the indentation, and quote any text with punctuation."
        return self.error(mark.line + 1 if mark else 1, cause)
