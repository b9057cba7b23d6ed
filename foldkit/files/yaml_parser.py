"""YAML text to plain values. Every scalar stays text, so `No`, `007` and `19:30` are what they say."""

import re
import sys
from contextlib import suppress
from typing import Any

import yaml

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.json_syntax import TOO_DEEP, repeated_key, too_many_values
from foldkit.files.reading import control_character
from foldkit.files.values import KeyPath, Parsed, Unquoted, layers, line_finder, needs_quotes
from foldkit.words import DASHES, INVISIBLE, quoted

_PRINTED = ("title", "name", "description")
_LAYOUT = r"\A(?:[&!]\S*+\s*+)*+(?:[|>].*)?|\n[ \xa0]++"  # an anchor, a tag, a block's first line, indentation
_VALUE_STARTS = (",", "[", "{", "- ", "-\n")
_LONGEST_LISTS = {"": limits.PUZZLES, "puzzles": limits.PUZZLES, "attempts": limits.PUZZLES, "cards": limits.CARDS}
_QUICK_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SLOW_LOADER_CHARACTERS = 1_000_000
_QUOTE_IT = "Put the whole text in double quotes."
_ITEMS = {"cards": "card", "puzzles": "puzzle", "levels": "level", "attempts": "attempt"}
_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u201a\xab\xbb"
_BULLETS = DASHES[1:] + "\u2022\xb7*"
_LINE_UP = (
    "this line is not indented like those around it. The keys of one item start in the same column:\n"
    "  - name: Kite\n"
    "    lines: T2-L1 T2-R1 L1-B2 R1-B2"
)
_NO_TABS = "YAML allows no tabs here. Use spaces."
_NO_KEY = "this line has no key. Write 'key: value', with a space after the colon."
_LOOK_BACK = 8  # lines


def parse_yaml(name: str, text: str) -> Parsed:
    """PyYAML's two loaders each refuse a little that the other takes, so a file is read if either can."""
    _check_size(name, text)
    text = _without_stray_blanks(text)
    loaders = [_QUICK_LOADER, yaml.BaseLoader] if len(text) <= _SLOW_LOADER_CHARACTERS else [_QUICK_LOADER]
    errors: list[yaml.YAMLError] = []
    for loader in loaders:
        try:
            return _Composer(name, text, loader).document()
        except yaml.YAMLError as error:
            errors.append(error)
    raise FileError(name, *_explain(text.replace("\xa0", " "), errors))


def _check_size(name: str, text: str) -> None:
    """By the punctuation alone, as parsing so much would take long."""
    if len(text) > limits.JSON_VALUES and sum(map(text.count, _VALUE_STARTS)) >= limits.JSON_VALUES:
        raise too_many_values(name)
    for key, most in _LONGEST_LISTS.items() if len(text) > _SLOW_LOADER_CHARACTERS else ():
        block = re.search(rf"(?m)^{key}:\s*?(\n *- ).*+(?:\n[ #-].*+|\n)*+", text)
        if block and text.count(block[1], *block.span()) > most:
            raise FileError(name, text.count("\n", 0, block.start()) + 1, _too_many_items(key))


def _too_many_items(key: str) -> str:
    return f"{quoted(key) if key else 'the file'} has too many items; the limit is {_LONGEST_LISTS[key]:,}. Use fewer."


def _without_stray_blanks(text: str) -> str:
    """Editors leave blanks on empty lines and tabs at the ends of others; a paste leaves worse at their starts."""
    if not text.isascii():
        text = re.sub(f"(?m)^([ \xa0]*+)[{INVISIBLE}]+", r"\1", text)
    if "\t" in text:
        text = re.sub(r"(?m)(?<![ \t]) *+\t[ \t]*+$|^\t[ \t]*+(?=#)", "", text)
    return re.sub("(?m)^ ++$", "", text) if " \n" in text else text


class _Composer(yaml.composer.Composer, yaml.resolver.BaseResolver):
    """Composes plain values, refusing what YAML would quietly drop. libyaml's own composer crashes on deep nesting."""

    def __init__(self, name: str, text: str, loader: Any) -> None:
        yaml.resolver.BaseResolver.__init__(self)
        self.name, self.text, self.loader = name, text, loader
        self.has_hash, self.is_pasted = "#" in text, "\xa0" in text  # most large files have neither
        parser = loader(text.replace("\xa0", " "))  # text pasted from mail or the web is laid out with those
        self.check_event, self.peek_event, self.get_event = parser.check_event, parser.peek_event, parser.get_event
        self.path: KeyPath = ()  # to the value in hand
        self.lines: dict[KeyPath, dict[Any, int]] = {}  # of the members of each collection
        self.cut_short: dict[KeyPath, str] = {}
        self.anchored: dict[str, object] = {}
        self.unused_anchors: dict[str, Any] = {}  # on printed text
        self.comment_line: int | None = None
        self.read_to = self.values = self.alias_values = self.alias_characters = 0

    def error(self, event: Any, cause: str) -> FileError:
        return FileError(self.name, _line(event), cause)

    def document(self) -> Parsed:
        data, first_line = None, 1
        while self.check_node():
            self.get_event()
            first = self.peek_event()
            if data is None:
                data, first_line = self.compose_node(None, None), _line(first)
            elif type(first) is not yaml.ScalarEvent or self.get_event().value:
                raise self.error(first, "a second YAML document starts here. Remove its '---'.")
            self.get_event()
        for anchor, event in self.unused_anchors.items():
            raise self.error(event, f"YAML would drop {quoted('&' + anchor)} as an anchor. {_QUOTE_IT}")
        self._look_for_comment(len(self.text), len(self.text))
        return Parsed(data, line_finder(self.lines, first_line), self.cut_short, self.comment_line)

    def compose_node(self, parent: Any, index: Any) -> Any:
        """`index` is a place in a list, the key of a value, or None for a key."""
        event = self.peek_event()
        if parent and index is None:
            return self._key(event)
        outer, self.path = self.path, (*self.path, index) if parent else ()
        if isinstance(index, int):
            if len(outer) < 2 and index == _LONGEST_LISTS.get(key := "".join(map(str, outer))):
                raise self.error(parent, _too_many_items(key))
            if not parent.flow_style or event.start_mark.line != parent.start_mark.line:
                self.lines.setdefault(outer, {})[index] = _line(event)
        value = self._alias(self.get_event()) if type(event) is yaml.AliasEvent else self._value(event)
        self.path = outer
        return value

    def _key(self, event: Any) -> str:
        if type(event) is not yaml.ScalarEvent:
            raise self.error(event, f"a key must be a plain word. {_QUOTE_IT}")
        key, lines = self._scalar(self.get_event()) or "", self.lines.setdefault(self.path, {})
        if (key in lines or key[:1] == "-") and (cause := _key_fault(key, self.path, repeated=key in lines)):
            raise self.error(event, cause)
        key = sys.intern(key) if type(key) is str else key  # every puzzle has the same few
        lines[key] = _line(event)
        return key

    def _value(self, event: Any) -> object:
        if event.tag and not re.search(r":(str|int|float|bool|null|seq|map)$", event.tag):
            raise self.error(event, f"YAML reads {quoted(event.tag)} as a tag. {_QUOTE_IT}")
        self.values += 1
        if self.values + self.alias_values > limits.JSON_VALUES:
            raise too_many_values(self.name)
        value: Any
        if type(event) is yaml.ScalarEvent:
            value = self._scalar(self.get_event())
            if (self.has_hash or event.anchor) and self.path and not event.style:
                self._check_nothing_is_dropped(event)
        elif len(self.path) >= limits.NESTING:
            raise self.error(event, TOO_DEEP)
        elif type(event) is yaml.SequenceStartEvent:
            value = self.compose_sequence_node(None).value  # type: ignore[arg-type]
        else:
            value = self._merged(dict(self.compose_mapping_node(None).value))  # type: ignore[arg-type]
        if event.anchor:
            self.anchored[event.anchor] = value
        return value

    def _alias(self, event: Any) -> object:
        if event.anchor not in self.anchored:
            raise self.error(event, f"YAML reads {quoted('*' + event.anchor)} as an alias. {_QUOTE_IT}")
        self.unused_anchors.pop(event.anchor, None)
        value = self.anchored[event.anchor]
        for depth, layer in enumerate(layers([value]), len(self.path)):
            self.alias_values += len(layer)
            self.alias_characters += sum(len(each) for each in layer if isinstance(each, str))
            self.alias_characters += sum(len(key) for each in layer if isinstance(each, dict) for key in each)
            if depth >= limits.NESTING and any(isinstance(each, dict | list) for each in layer):
                raise self.error(event, TOO_DEEP)
        if self.alias_values > limits.ALIAS_VALUES or self.alias_characters > limits.ALIAS_CHARACTERS:
            limit = f"the limit of {limits.ALIAS_VALUES:,} values or {limits.ALIAS_CHARACTERS:,} characters"
            raise self.error(event, f"with aliases written out, the file grows by over {limit}. Use fewer.")
        return value

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        start, end = event.start_mark.index, event.end_mark.index
        if self.has_hash:
            header = self.text[start:end].partition("\n")[0] if event.style in ("|", ">") else ""
            self._look_for_comment(start + len(header), end)
        if self.is_pasted and "\xa0" in (typed := self.text[start:end]):
            typed = re.sub(_LAYOUT, lambda found: found[0].replace("\xa0", " "), typed)
            with suppress(yaml.YAMLError):
                text = yaml.load(typed, self.loader)  # inside a value, no-break spaces are meant
        if needs_quotes(text) and (not event.tag.endswith(":str") if event.tag else not event.style):
            return Unquoted(text)
        if event.style and not text.isascii():  # JSON escapes an emoji as two halves, which PyYAML leaves apart
            return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
        return text if text or event.style or event.tag else None

    def _look_for_comment(self, start: int, end: int) -> None:
        """Between the last text and this one, where any # starts a comment."""
        if not self.comment_line and (found := self.text.find("#", self.read_to, start)) >= 0:
            self.comment_line = self.text.count("\n", 0, found) + 1
        self.read_to = end

    def _check_nothing_is_dropped(self, event: Any) -> None:
        printed = str(self.path[-1]).lower() in _PRINTED
        if printed and event.anchor:
            self.unused_anchors[event.anchor] = event
        end = event.end_mark.index
        after = self.text[end : end + 80].partition("\n")[0].replace("\xa0", " ")
        if "#" not in after:
            return
        if printed and (lost := re.match(r" +(#[^\s#]+)", after)):
            raise self.error(event, f"YAML would drop {quoted(lost[1])} as a comment. {_QUOTE_IT}")
        if re.match(r" #| +# ?[0-9]", after):  # a comment that is set further off is surely meant as one
            self.cut_short[self.path] = after.strip()

    def _merged(self, own: dict[str, Any]) -> dict[str, object]:
        """With the keys that a plain '<<' brings in."""
        if "<<" not in own or not any(type(key) is Unquoted and key == "<<" for key in own):
            return own
        others, keys = own.pop("<<") or {}, dict[str, object]()
        for other in reversed(others if isinstance(others, list) else [others]):
            if not isinstance(other, dict):
                cause = "'<<' merges keys. Follow it with an alias of some."
                raise FileError(self.name, self.lines[self.path]["<<"], cause)
            keys |= other
        return keys | own


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _key_fault(key: str, path: KeyPath, repeated: bool) -> str | None:
    """What is wrong with a key that comes twice or starts with a dash, in the mapping at `path`."""
    item = _ITEMS.get(str(path[0]).lower()) if path else None
    if item and len(path) == 1:
        if key.startswith("-"):
            return _dash_fault(key)
        return f"each {item} starts with a dash. Put '- ' before the first key of each, and line the others up with it."
    if not repeated:
        return None
    if item and len(path) == 2:
        return f"{repeated_key(key).removesuffix('.')}, or if a new {item} starts here, put '- ' before it."
    return repeated_key(key)


def _dash_fault(start: str) -> str:
    if start[0] == "-":
        return f"the dash touches the word after it. Add a space after the dash: {quoted('- ' + start[1:])}."
    return f"{quoted(start[0])} does not start an item. Use a plain hyphen and a space: '- '."


def _explain(text: str, errors: list[yaml.YAMLError]) -> tuple[int, str]:
    """The line and the cause, by the loader that read furthest, in words for someone who has never heard of YAML."""
    marked = [error for error in errors if isinstance(error, yaml.MarkedYAMLError)]
    if not marked:
        return _control_character(text)
    error = max(reversed(marked), key=lambda error: error.problem_mark.index if error.problem_mark else 0)
    problem, context = error.problem or "", error.context or ""
    unclosed = "quoted scalar" in context or "flow" in context
    tabbed = "'\\t'" in problem or "tab character" in problem
    mark = error.problem_mark
    if (unclosed or "simple key" in context) and not tabbed and "escape" not in problem:
        mark = error.context_mark
    number, index = (mark.line + 1, mark.index) if mark else (1, 0)
    nearby = text[max(0, index - 2000) : index] + text[index : index + 2000].partition("\n")[0]
    *earlier, line = nearby.split("\n")[-_LOOK_BACK:]
    for back, each in enumerate([line, *reversed(earlier)]):
        if cause := _slip_in(each, at_fault=back == 0):
            return number - back, cause
    if tabbed or text[index : index + 1] == "\t":
        return number, _NO_TABS
    if "alias" in context or "anchor" in context or "tag" in context or "start any token" in problem:
        return number, f"this text starts with a character that is special in YAML. {_QUOTE_IT}"
    if "escape" in problem or "hexdecimal" in problem:
        return number, "a backslash is special inside double quotes. Use single quotes."
    if "simple key" in context:
        return number, _NO_KEY
    if unclosed:
        return number, "a quote or bracket that opens here is not closed properly. Check it and the commas."
    before = text[text.rfind("\n", 0, index) + 1 : index]
    if "mapping values" in problem:
        if ": " in before:
            return number, "a colon is out of place. Give each key a line of its own, or put the text in quotes."
        if earlier and earlier[-1].strip() and not re.search(r":(\s|$)", earlier[-1]):
            return number - 1, _NO_KEY
    elif before.strip(" -"):
        return number, f'YAML cannot read the punctuation in this text. {_QUOTE_IT} Write one inside it as \\".'
    return number, _LINE_UP


def _slip_in(line: str, at_fault: bool) -> str | None:
    """A word processor's habit or a missing space. The parser may stumble only some lines later."""
    if dash := re.match(rf" *(-\w+:|[{_BULLETS}](?= ?\w+:))", line):
        return _dash_fault(dash[1])
    if at_fault and re.search(rf"(?:^|[:,\[-]) *[{_CURLY_QUOTES}][^\n]*(?:: |:$)", line):
        return 'these quotes are curly, so YAML takes them for part of the text. Use straight ones: ".'
    return None


def _control_character(text: str) -> tuple[int, str]:
    found = yaml.reader.Reader.NON_PRINTABLE.search(text)
    if not found:
        return 1, "this is not YAML text. Save it as UTF-8 text."
    return text.count("\n", 0, found.start()) + 1, control_character(found[0])
