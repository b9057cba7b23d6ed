"""Why a file is not valid YAML, in words for someone who has never heard of it."""

import re

import yaml

from foldkit.files.json_syntax import repeated_key
from foldkit.files.values import Path
from foldkit.words import DASHES, quoted

QUOTE_IT = "Put the whole text in double quotes."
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


def key_fault(key: str, path: Path, repeated: bool) -> str | None:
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


def explain(text: str, errors: list[yaml.YAMLError]) -> tuple[int, str]:
    """The line and the cause, by the loader that read furthest."""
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
    *earlier, line = _lines_up_to(text, index)
    for back, each in enumerate([line, *reversed(earlier)]):
        if cause := _slip_in(each, at_fault=back == 0):
            return number - back, cause
    if tabbed or text[index : index + 1] == "\t":
        return number, _NO_TABS
    if "alias" in context or "anchor" in context or "tag" in context or "start any token" in problem:
        return number, f"this text starts with a character that is special in YAML. {QUOTE_IT}"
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
        return number, f'YAML cannot read the punctuation in this text. {QUOTE_IT} Write one inside it as \\".'
    return number, _LINE_UP


def _lines_up_to(text: str, index: int) -> list[str]:
    """The last few lines, as far as the one that holds this place."""
    end = text.find("\n", index)
    end = len(text) if end < 0 else end
    return text[max(0, index - 2000) : min(end, index + 2000)].split("\n")[-_LOOK_BACK:]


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
    line = text.count("\n", 0, found.start()) + 1
    return line, f"the control character U+{ord(found[0]):04X} is not text. Remove it."
