"""A JSON or YAML file, and which of foldkit's files it is."""

import os
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple, TypeVar

from foldkit.errors import FileError, warn
from foldkit.files.fields import Field as Field, Origin, Record as Record
from foldkit.files.json_syntax import parse_json
from foldkit.files.reading import PathName, file_name, read_text
from foldkit.files.tables import find_heading, is_id_list, parse_ids, parse_table
from foldkit.files.values import Parsed, is_null
from foldkit.words import listing

T = TypeVar("T")
VERSION = 1
_YAML_START = r"(?:\s*+#.*+)*+\s*+(?:---|\w[\w -]*+:\s)"


class _Kind(NamedTuple):
    keys: tuple[str, ...]  # by any of which it is known; the first holds its items
    noun: str
    taken_by: str


_WORDING_PARTS = ("texts", "card_texts", "shape", "names", "book", "worksheet", "pictures", "web")
_KINDS = {
    "batch": _Kind(("puzzles",), "a batch", "verify, play, solve, show, pick, book or export"),
    "result": _Kind(("attempts",), "a result", "foldkit score"),
    "deck": _Kind(("cards",), "a deck", "verify or --deck"),
    "levels": _Kind(("levels",), "a levels file", "--levels"),
    "edition": _Kind(("chapters", "days"), "an edition", "foldkit build, after which it is a SOURCE"),
    "wording": _Kind((*_WORDING_PARTS, "language"), "a wording file", "--wording"),
    "theme": _Kind(("colours", "colors", "font", "bold_font", "logo"), "a theme", "--theme"),
    "lock": _Kind((), "an edition's lock", "foldkit build, which finds it beside its edition"),
    "progress": _Kind((), "a player's progress", "the web page that saved it"),
    "manifest": _Kind((), "a manifest of pictures", "the program that publishes them"),
}


def header(kind: str) -> dict[str, object]:
    return {"format": f"foldkit.{kind}", "version": VERSION}


def syntax_of(name: str) -> str | None:
    """JSON or YAML, if the name's suffix says which."""
    _, dot, suffix = name.lower().rpartition(".")
    return {"json": "json", "yaml": "yaml", "yml": "yaml"}.get(suffix) if dot else None


def _parse(name: str, text: str) -> Parsed:
    """By what the text is, whatever its name says: release 1.0.0 wrote either syntax under any name."""
    if fence := re.match(r"\s*+```", text):
        line = fence[0].count("\n") + 1
        raise FileError(name, line, "this is a Markdown code fence. Remove it, and the one at the end.")
    if re.match(r"\s*+[{\[]", text):
        try:
            return parse_json(name, text)
        except FileError:
            if syntax_of(name) != "yaml":
                raise
    elif is_id_list(text):
        return parse_ids(name, text)
    elif not syntax_of(name) and (heading := find_heading(text)):
        return parse_table(name, text, heading)
    elif name.lower().endswith((".csv", ".tsv")) and not re.match(_YAML_START, text):
        raise FileError(name, 1, "no row names the columns. A deck needs the headings name and lines, and a batch id.")
    elif syntax_of(name) == "json" and not re.match(_YAML_START, text):
        return parse_json(name, text)
    from foldkit.files.yaml_parser import parse_yaml

    return parse_yaml(name, text)


def _is_lines(value: object) -> bool:
    """Whether this is mostly marks of Fold & Reveal, however they are joined."""
    if isinstance(value, list) and any(isinstance(each, dict) for each in value):
        return False
    words = re.findall(r"\w+", str(value[:200]).upper()) if isinstance(value, str | list) else []
    marks = [word for word in words if re.fullmatch("[TBLR][0-9]|[TB][LR]", word)]
    return len(marks) >= max(2, len(words) / 2)


class Document(Origin):
    """One parsed file."""

    def __init__(self, path: PathName) -> None:
        super().__init__(file_name(path))
        self.folder = os.path.dirname(path)
        parsed = Parsed(None, lambda _: 1)
        try:
            text = read_text(path, self.remark)
            if text and not text.isspace():
                parsed = _parse(self.name, text)
        except MemoryError:
            raise FileError(self.name, None, "the file is too large for the memory there is. Split it.") from None
        if parsed.data is None:
            raise FileError(self.name, None, "the file is empty. Check the step that made it.")
        data, self.line_of, self.cut_short, self.comment_line, self.table = parsed
        if isinstance(data, list) and data and isinstance(data[0], str) and is_id_list(data[0]):
            data, self.line_of = {"puzzles": data}, lambda path: parsed.line_of(path[1:])
        self.root = Field(self, (), data)

    @cached_property
    def fields(self) -> dict[str, Field]:
        """Those at the top, by their keys."""
        return self.root.entries() if isinstance(self.root.value, dict) else {}

    @property
    def is_card_a_line(self) -> bool:
        """Whether this is a deck whose keys are the cards' names, and whose values are their lines."""
        lists = (self.fields.get(key) for key in ("puzzles", "attempts", "cards", "levels", "texts", "chapters"))
        if any(field and not _is_lines(field.value) for field in lists):
            return False
        return any(_is_lines(field.value) for field in self.fields.values())

    def kind(self) -> str | None:
        """Which of foldkit's files this is, by its `format` or else by its keys."""
        stated = self.fields.get("format")
        if stated and not is_null(stated.value):
            return next((kind for kind in _KINDS if str(stated.value).strip().lower() == f"foldkit.{kind}"), None)
        if self.is_card_a_line:
            return "deck"
        return next((name for name, kind in _KINDS.items() if not self.fields.keys().isdisjoint(kind.keys)), None)

    def expect(self, *kinds: str) -> str:
        """The file's kind, which must be one of these."""
        kind, wanted = self.kind(), listing((_KINDS[kind].noun for kind in kinds), "or")
        if kind is None and not self.fields.keys().isdisjoint(("file_spec", "vertices_coords")):
            raise self.root.error(f"this is a FOLD crease pattern, which foldkit only writes. Name {wanted} instead.")
        if kind is None:
            keys = listing((f"'{key}'" for kind in kinds for key in _KINDS[kind].keys[:1] or ["format"]), "or")
            formats = listing((f"foldkit.{kind}" for kind in kinds), "or")
            needs = f"It needs the key {keys}, and its 'format', if any, must be {formats}."
            raise self.root.error(f"this is not {wanted}. {needs}")
        if kind not in kinds:
            raise self.root.error(f"this is {_KINDS[kind].noun}, not {wanted}. Use it with {_KINDS[kind].taken_by}.")
        return kind

    def top(self, kind: str, *known: str, texts: Mapping[str, int] = {}) -> Record:
        """The top-level keys, once the kind and the version are found right."""
        self.expect(kind)
        version = self.fields.get("version")
        if version and not is_null(version.value) and version.integer(1, 10**9) > VERSION:
            cause = f"version {version.word()} is newer than this foldkit reads ({VERSION}). Upgrade foldkit."
            raise version.error(cause)
        return self.root.record(("$schema", "format", "version", *known), texts)

    def item_line(self, key: str, index: int) -> int:
        """The line of an item, counted from 0, in a top-level list."""
        return self.line_of((*self.fields[key].path, index))


def load(path: PathName, read: Callable[[Document], T]) -> T:
    """What `read` makes of the file, with a warning for each doubt and for each key that it does not know."""
    document = Document(path)
    try:
        value = read(document)
    finally:  # a doubt may be the cause of an error
        for remark in document.remarks:
            warn(remark)
    for failure in document.unknown_keys():
        warn(failure)
    return value
