"""A parsed file, and which of foldkit's files it is."""

import os
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TypeVar

from foldkit.errors import FileError, warn
from foldkit.files.fields import Field as Field, Origin, Record as Record
from foldkit.files.json_parser import parse_json
from foldkit.files.kinds import KINDS, VERSION, header as header, kind_with_format, kind_with_keys
from foldkit.files.reading import PathName, file_name, read_text
from foldkit.files.tables import find_heading, is_id_list, parse_ids, parse_table
from foldkit.files.values import Parsed, is_null
from foldkit.words import listing

T = TypeVar("T")

_SYNTAXES = {"json": "json", "yaml": "yaml", "yml": "yaml"}
_YAML_START = r"(?:\s*+#.*+)*+\s*+(?:---|\w[\w -]*+:\s)"
_KEYS_OF_LISTS = ("puzzles", "attempts", "cards", "levels", "texts", "chapters")
_KEYS_OF_CREASE_PATTERNS = ("file_spec", "vertices_coords")


def syntax_of(name: str) -> str | None:
    """Return "json" or "yaml" if the name's suffix says which."""
    _, dot, suffix = name.lower().rpartition(".")
    return _SYNTAXES.get(suffix) if dot else None


class Document(Origin):
    """One parsed file. `root` is its top-level value."""

    def __init__(self, path: PathName) -> None:
        super().__init__(file_name(path))
        self.folder = os.path.dirname(path)
        parsed = self._read(path)
        if _is_list_of_ids(parsed.data):
            parsed = _as_batch(parsed)
        self.line_of = parsed.line_of
        self.cut_short = parsed.cut_short
        self.folded = parsed.folded
        self.comment_line = parsed.comment_line
        self.table = parsed.table
        self.root = Field(self, (), parsed.data)

    def _read(self, path: PathName) -> Parsed:
        try:
            text = read_text(path, self.remark)
            is_blank = not text or text.isspace()
            parsed = None if is_blank else _parse_unless_in_conflict(self.name, text)
        except MemoryError:
            raise FileError(self.name, None, "the file is too large for the memory there is. Split it.") from None
        if parsed is None or parsed.data is None:
            raise FileError(self.name, None, "the file is empty. Check the step that made it.")
        return parsed

    @cached_property
    def fields(self) -> dict[str, Field]:
        """The top-level fields, by their keys."""
        return self.root.entries() if isinstance(self.root.value, dict) else {}

    @property
    def is_card_a_line(self) -> bool:
        """Whether this is a short deck, whose keys are the cards' names and whose values are their lines."""
        for key in _KEYS_OF_LISTS:
            if key in self.fields and not _is_lines(self.fields[key].value):
                return False
        return any(_is_lines(field.value) for field in self.fields.values())

    def kind(self) -> str | None:
        """Return which of foldkit's files this is, by its `format` or else by its keys."""
        stated = self.fields.get("format")
        if stated and not is_null(stated.value):
            return kind_with_format(str(stated.value))
        if self._is_crease_pattern():
            return None
        kind = "deck" if self.is_card_a_line else kind_with_keys(self.fields)
        if kind not in ("batch", "result") and self._has_outputs():  # A party has cards or a theme, and no chapters.
            return "edition"
        return kind

    def _is_crease_pattern(self) -> bool:
        return any(key in self.fields for key in _KEYS_OF_CREASE_PATTERNS)

    def _has_outputs(self) -> bool:
        outputs = self.fields.get("outputs")
        if outputs is None or not isinstance(outputs.value, list):
            return False
        return any(isinstance(each, dict) for each in outputs.value)

    def expect(self, *kinds: str) -> str:
        """Return the file's kind, which must be one of these."""
        kind = self.kind()
        if kind is not None and kind in kinds:
            return kind
        wanted = listing([KINDS[each].noun for each in kinds], "or")
        if kind is not None:
            found = KINDS[kind]
            raise self.root.error(f"this is {found.noun}, not {wanted}. Use it with {found.taken_by}.")
        if self._is_crease_pattern():
            raise self.root.error(f"this is a FOLD crease pattern, which foldkit only writes. Name {wanted} instead.")
        keys = listing([f"'{_main_key(each)}'" for each in kinds], "or")
        formats = listing([f"foldkit.{each}" for each in kinds], "or")
        needs = f"It needs the key {keys}, and its 'format', if any, must be {formats}."
        raise self.root.error(f"this is not {wanted}. {needs}")

    def top(self, kind: str, *known: str, texts: Mapping[str, int] = {}) -> Record:
        """Check the file's kind and version, and return its top-level keys as `Field.record` does."""
        self.expect(kind)
        version = self.fields.get("version")
        if version and not is_null(version.value) and version.integer(1, 10**9) > VERSION:
            cause = f"version {version.word()} is newer than this foldkit reads ({VERSION}). Upgrade foldkit."
            raise version.error(cause)
        return self.root.record(("$schema", "format", "version", *known), texts)

    def item_line(self, key: str, index: int) -> int:
        """Return the line of an item, counted from 0, in a top-level list."""
        return self.line_of((*self.fields[key].path, index))


def load(path: PathName, read: Callable[[Document], T]) -> T:
    """Return what `read` makes of the file, with a warning for each doubt and for each key that it does not know."""
    document = Document(path)
    try:
        value = read(document)
    finally:  # A doubt may be the cause of an error.
        for remark in document.remarks:
            warn(remark)
    for failure in document.unknown_keys():
        warn(failure)
    return value


def _parse_unless_in_conflict(name: str, text: str) -> Parsed:
    """Parse the text. If that fails because a merge left its marks in it, say so."""
    try:
        return _parse(name, text)
    except FileError:
        conflict = re.search(r"(?m)^<{7} ", text)
        if not conflict:
            raise
    remedy = "Keep the lines that you want, and remove those of <<<<<<<, ======= and >>>>>>>."
    if name.endswith(".lock.json"):
        remedy = "Take the whole lock of the side that is published (git checkout --ours or --theirs), and build again."
    line = text.count("\n", 0, conflict.start()) + 1
    raise FileError(name, line, f"this is an unresolved merge conflict. {remedy}")


def _parse(name: str, text: str) -> Parsed:
    """Parse the text by what it is, whatever its name says. Release 1.0.0 wrote either syntax under any name."""
    fence = re.match(r"\s*+```", text)
    if fence:
        line = fence[0].count("\n") + 1
        raise FileError(name, line, "this is a Markdown code fence. Remove it, and the one at the end.")

    named_syntax = syntax_of(name)
    if re.match(r"\s*+[{\[]", text):
        try:
            return parse_json(name, text)
        except FileError:
            if named_syntax != "yaml":
                raise
        return _parse_yaml(name, text)
    if is_id_list(text):
        return parse_ids(name, text)

    heading = None if named_syntax else find_heading(text)
    if heading:
        return parse_table(name, text, heading)
    if name.lower().endswith((".csv", ".tsv")) and not re.match(_YAML_START, text):
        raise FileError(name, 1, "no row names the columns. A deck needs the headings name and lines, and a batch id.")
    if named_syntax == "json" and not re.match(_YAML_START, text):
        return parse_json(name, text)
    return _parse_yaml(name, text)


def _parse_yaml(name: str, text: str) -> Parsed:
    from foldkit.files.yaml_parser import parse_yaml  # A command that reads only JSON is spared PyYAML's import.

    return parse_yaml(name, text)


def _is_list_of_ids(data: object) -> bool:
    if not isinstance(data, list) or not data:
        return False
    return isinstance(data[0], str) and is_id_list(data[0])


def _as_batch(ids: Parsed) -> Parsed:
    """Put a bare list of ids under the key `puzzles`."""
    return ids._replace(data={"puzzles": ids.data}, line_of=lambda path: ids.line_of(path[1:]))


def _is_lines(value: object) -> bool:
    """Say whether a value is mostly marks of Fold & Reveal, however they are joined."""
    if not isinstance(value, str | list):
        return False
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return False
    words = re.findall(r"\w+", str(value[:200]).upper())
    marks = [word for word in words if re.fullmatch("[TBLR][0-9]|[TB][LR]", word)]
    return len(marks) >= max(2, len(words) / 2)


def _main_key(kind: str) -> str:
    keys = KINDS[kind].keys
    return keys[0] if keys else "format"
