"""What is wrong with a YAML file, in words for someone who has never heard of YAML."""

import re
from typing import NamedTuple

import yaml

from foldkit.files.decoding import control_character
from foldkit.files.values import KeyPath, repeated_key
from foldkit.words import DASHES, quoted

QUOTE_IT = "Put the whole text in double quotes."

_ITEMS = {"cards": "card", "puzzles": "puzzle", "levels": "level", "attempts": "attempt"}
_CURLY_QUOTES = "\u201c\u201d\u201e\u2018\u2019\u201a\xab\xbb"
_BULLETS = DASHES[1:] + "\u2022\xb7*"
_LINES_TO_LOOK_BACK = 8
_CHARACTERS_TO_LOOK_AT = 2000
_NO_KEY = "this line has no key. Write 'key: value', with a space after the colon."
_NOT_LINED_UP = (
    "this line is not indented like those around it. The keys of one item start in the same column:\n"
    "  - name: Kite\n"
    "    lines: T2-L1 T2-R1 L1-B2 R1-B2"
)


class Fault(NamedTuple):
    line: int
    cause: str


def key_fault(key: str, path: KeyPath, is_repeated: bool) -> str | None:
    """Say what is wrong with a key that comes twice or starts with a dash, in the mapping at `path`."""
    item = _ITEMS.get(str(path[0]).lower()) if path else None
    if item and len(path) == 1:  # This mapping should have been a list.
        if key.startswith("-"):
            return _dash_fault(key)
        return f"each {item} starts with a dash. Put '- ' before the first key of each, and line the others up with it."
    if not is_repeated:
        return None
    if item and len(path) == 2:
        return f"{repeated_key(key).removesuffix('.')}, or if a new {item} starts here, put '- ' before it."
    return repeated_key(key)


def _dash_fault(start: str) -> str:
    """Say what is wrong with the start of a line that was meant to start an item."""
    if start[0] == "-":
        return f"the dash touches the word after it. Add a space after the dash: {quoted('- ' + start[1:])}."
    return f"{quoted(start[0])} does not start an item. Use a plain hyphen and a space: '- '."


def explain(text: str, errors: list[yaml.YAMLError]) -> Fault:
    """Explain why PyYAML's loaders refused the text, going by the one that read furthest."""
    marked = [error for error in errors if isinstance(error, yaml.MarkedYAMLError)]
    if not marked:
        return _unprintable_character(text)
    stumble = _Stumble(text, max(reversed(marked), key=_offset_reached))
    return stumble.earlier_slip() or stumble.fault()


def _offset_reached(error: yaml.MarkedYAMLError) -> int:
    return error.problem_mark.index if error.problem_mark else 0


def _unprintable_character(text: str) -> Fault:
    found = yaml.reader.Reader.NON_PRINTABLE.search(text)
    if not found:
        return Fault(1, "this is not YAML text. Save it as UTF-8 text.")
    return Fault(text.count("\n", 0, found.start()) + 1, control_character(found[0]))


class _Stumble:
    """The place at which a loader gave up, and its own words for why."""

    def __init__(self, text: str, error: yaml.MarkedYAMLError) -> None:
        self.problem = error.problem or ""
        self.context = error.context or ""
        self.is_unclosed = "quoted scalar" in self.context or "flow" in self.context
        self.names_a_tab = "'\\t'" in self.problem or "tab character" in self.problem

        began_earlier = self.is_unclosed or "simple key" in self.context
        lies_right_here = self.names_a_tab or "escape" in self.problem
        mark = error.context_mark if began_earlier and not lies_right_here else error.problem_mark
        self.line = mark.line + 1 if mark else 1
        offset = mark.index if mark else 0

        start_of_line = text.rfind("\n", 0, offset) + 1
        self.before = text[start_of_line:offset]  # The line at fault is `before` and then `after`.
        self.after = text[offset : offset + _CHARACTERS_TO_LOOK_AT].partition("\n")[0]
        nearby = text[max(0, offset - _CHARACTERS_TO_LOOK_AT) : offset] + self.after
        self.lines_upward = nearby.split("\n")[::-1][:_LINES_TO_LOOK_BACK]  # The line at fault comes first.

    def earlier_slip(self) -> Fault | None:
        """Look for a word processor's habit or a missing space, on which a loader may stumble only some lines later."""
        for lines_back, line in enumerate(self.lines_upward):
            dash = re.match(rf" *(-\w+:|[{_BULLETS}](?= ?\w+:))", line)
            if dash:
                return Fault(self.line - lines_back, _dash_fault(dash[1]))
            if lines_back == 0 and re.search(rf"(?:^|[:,\[-]) *[{_CURLY_QUOTES}][^\n]*(?:: |:$)", line):
                cause = 'these quotes are curly, so YAML takes them for part of the text. Use straight ones: ".'
                return Fault(self.line, cause)
        return None

    def fault(self) -> Fault:
        cause = self._cause()
        if cause:
            return Fault(self.line, cause)
        if "mapping values" in self.problem and self._follows_a_line_with_no_key():
            return Fault(self.line - 1, _NO_KEY)
        return Fault(self.line, _NOT_LINED_UP)

    def _cause(self) -> str | None:
        """Return the cause, if the line at fault shows it."""
        if self.names_a_tab or self.after.startswith("\t"):
            return "YAML allows no tabs here. Use spaces."
        if any(word in self.context for word in ("alias", "anchor", "tag")) or "start any token" in self.problem:
            return f"this text starts with a character that is special in YAML. {QUOTE_IT}"
        if "escape" in self.problem or "hexdecimal" in self.problem:  # That is how libyaml spells it.
            return "a backslash is special inside double quotes. Use single quotes."
        if "simple key" in self.context:
            return _NO_KEY
        if self.is_unclosed:
            return "a quote or bracket that opens here is not closed properly. Check it and the commas."
        if "mapping values" in self.problem:
            if ": " in self.before:
                return "a colon is out of place. Give each key a line of its own, or put the text in quotes."
        elif self.before.strip(" -"):
            return f'YAML cannot read the punctuation in this text. {QUOTE_IT} Write one inside it as \\".'
        return None

    def _follows_a_line_with_no_key(self) -> bool:
        if len(self.lines_upward) < 2:
            return False
        previous = self.lines_upward[1]
        return bool(previous.strip()) and not re.search(r":(\s|$)", previous)
