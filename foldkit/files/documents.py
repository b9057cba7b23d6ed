"""A JSON or YAML file as fields that know their place and convert themselves."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from foldkit.errors import Failure, FileError, NotationError, warn
from foldkit.files.json_syntax import Path, parse_json, repeated_key
from foldkit.files.reading import PathName, file_name, read_text
from foldkit.words import clean_text, listing, quoted, suggestion

T = TypeVar("T")
VERSION = 1
_KINDS = {  # each kind of file: the key that holds its items, its name in a sentence, and what takes it
    "batch": ("puzzles", "a batch", "verify, play, solve, show, pick, book or export"),
    "result": ("attempts", "a result", "foldkit score"),
    "deck": ("cards", "a deck", "verify or --deck"),
    "levels": ("levels", "a levels file", "--levels"),
}
_NUMBER = re.compile(r"\+?([0-9]{1,30}(\.[0-9]{0,30})?|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?")


def header(kind: str) -> dict[str, object]:
    return {"format": f"foldkit.{kind}", "version": VERSION}


class Document:
    """One parsed file. JSON or YAML is decided by its suffix, or else by its first character."""

    def __init__(self, path: PathName) -> None:
        self.name = file_name(path)
        text = read_text(path).replace("\xa0", " ")  # text pasted from mail or the web has no-break spaces
        suffix = self.name.lower().rpartition(".")[2]
        if fence := re.match(r"\s*```", text):
            line = fence[0].count("\n") + 1
            raise FileError(self.name, line, "this is a Markdown code fence. Remove it, and the one at the end.")
        if not text or text.isspace():
            data = None
        elif suffix == "json" or (suffix not in ("yaml", "yml") and re.match(r"\s*[{\[]", text)):
            data, self.line_of = parse_json(self.name, text)
        else:
            from foldkit.files.yaml_syntax import parse_yaml

            data, self.line_of = parse_yaml(self.name, text)
        if data is None:
            raise FileError(self.name, None, "the file is empty. Check the step that made it.")
        self.root = Field(self, (), data)
        self.unknown: list[tuple[Field, Collection[str]]] = []  # each with the keys known in its place

    def kind(self) -> str | None:
        """Which of foldkit's files this is, by its `format` or else by its keys."""
        keys = self.root.entries() if isinstance(self.root.value, dict) else {}
        if "format" in keys and keys["format"].value is not None:
            return next((k for k in _KINDS if keys["format"].word().lower() == f"foldkit.{k}"), None)
        return next((kind for kind, (key, _, _) in _KINDS.items() if key in keys), None)

    def expect(self, *kinds: str) -> str:
        """The file's kind, which must be one of these."""
        kind, wanted = self.kind(), listing((_KINDS[kind][1] for kind in kinds), "or")
        if kind is None:
            keys = listing((f"'{_KINDS[kind][0]}'" for kind in kinds), "or")
            formats = listing((f"foldkit.{kind}" for kind in kinds), "or")
            raise self.root.error(
                f"this is not {wanted}. It needs the key {keys}, and its 'format', if any, must be {formats}."
            )
        if kind not in kinds:
            raise self.root.error(f"this is {_KINDS[kind][1]}, not {wanted}. Use it with {_KINDS[kind][2]}.")
        return kind

    def top(self, kind: str, *known: str, texts: Mapping[str, int] = {}) -> "Record":
        """The top-level keys, once the kind and the version are found right."""
        self.expect(kind)
        version = self.root.entries().get("version")
        if version and version.value is not None and version.integer(1, 10**9) > VERSION:
            raise version.error(
                f"version {version.word()} is newer than this foldkit reads ({VERSION}). Upgrade foldkit."
            )
        return self.root.record(("$schema", "format", "version", *known), texts)

    def item_line(self, key: str, index: int) -> int:
        """The line of an item, counted from 0, in a top-level list."""
        return self.line_of((*self.root.entries()[key].path, index))

    def unknown_keys(self) -> list[Failure]:
        """One entry for each unknown key, where it first stands."""
        first = {str(field.path[-1]): (field, known) for field, known in reversed(self.unknown)}
        failures = []
        for key, (field, known) in list(reversed(first.items()))[:100]:
            index = next((step + 1 for step in field.path if isinstance(step, int)), None)
            reason = f"unknown key {quoted(key)}.{suggestion(key, known)}"
            failures.append(Failure(self.name, index, "unknown-key", reason, field.line))
        return sorted(failures, key=lambda failure: failure.line or 0)


def load(path: PathName, read: Callable[[Document], T]) -> T:
    """What `read` makes of the file, with a warning for each key that it does not know."""
    document = Document(path)
    value = read(document)
    for failure in document.unknown_keys():
        warn(str(failure))
    return value


@lru_cache(maxsize=1024)  # a large batch has few different numbers, and few different keys
def _number_within(text: str, low: int, high: int) -> Fraction | None:
    number = Fraction(text) if _NUMBER.fullmatch(text.strip()) else None
    return number if number is not None and low <= number <= high else None


def _is_text(value: object, longest: int) -> bool:
    try:
        return isinstance(value, str) and bool(clean_text(value, "the text", longest))
    except NotationError:
        return False


@lru_cache(maxsize=1024)
def _tidy_key(key: str) -> str:
    return key.strip().lower().replace("-", "_").replace(" ", "_")


class Field:
    """A value and the way to it from the top of its document."""

    __slots__ = ("document", "path", "value")

    def __init__(self, document: Document, path: Path, value: object) -> None:
        self.document, self.path, self.value = document, path, value

    @property
    def line(self) -> int:
        return self.document.line_of(self.path)

    @property
    def label(self) -> str:
        if not self.path:
            return "the file"
        if isinstance(self.path[-1], int):
            return f"item {self.path[-1] + 1} of {Field(self.document, self.path[:-1], None).label}"
        return quoted(self.path[-1])

    def error(self, cause: str) -> FileError:
        return FileError(self.document.name, self.line, cause)

    @contextmanager
    def located(self) -> Iterator[None]:
        """Give this field's place to any notation error raised inside."""
        try:
            yield
        except NotationError as error:
            raise self.error(str(error)) from None

    def _wrong(self, wanted: str, remedy: str = "Correct it.") -> FileError:
        kinds = {dict: "a set of keys", list: "a list", type(None): "empty"}
        found = kinds.get(type(self.value)) or quoted(str(self.value))
        return self.error(f"{self.label} must be {wanted}, not {found}. {remedy}")

    def entries(self) -> dict[str, "Field"]:
        """The values by key, in lower case and with underscores for spaces and hyphens."""
        if not isinstance(self.value, dict):
            raise self._wrong("a set of keys and values", "See docs/formats.md.")
        entries: dict[str, Field] = {}
        for key, value in self.value.items():
            field = Field(self.document, (*self.path, key), value)
            if entries.setdefault(_tidy_key(key), field) is not field:
                raise field.error(repeated_key(key))
        return entries

    def record(self, known: Collection[str], texts: Mapping[str, int] = {}) -> "Record":
        """`texts` are keys that release 1.0.0 left to authors, each with the longest text that it takes.

        Any other value under such a key stays the author's, as does every key that starts with x-.
        """
        record = Record(self)
        for key, field in self.entries().items():
            if key in texts and _is_text(field.value, texts[key]):
                record[key] = field
            elif key not in known:
                if not key.startswith("x_"):
                    self.document.unknown.append((field, [*known, *texts]))
                record.unknown[str(field.path[-1])] = field.value
            elif field.value is not None:
                record[key] = field
        return record

    def items(self, most: int, least: int = 1) -> list["Field"]:
        if not isinstance(self.value, list):
            raise self._wrong("a list", "See docs/formats.md.")
        if len(self.value) > most:
            raise self.error(f"{self.label} has {len(self.value):,} items; the limit is {most:,}. Use fewer.")
        if len(self.value) < least:
            raise self.error(f"{self.label} is empty. Give at least one.")
        return [Field(self.document, (*self.path, index), item) for index, item in enumerate(self.value)]

    def words(self, most: int) -> list[str]:
        if isinstance(self.value, list) and len(self.value) <= most and set(map(type, self.value)) == {str}:
            return list(map(str.strip, self.value))
        return [item.word() for item in self.items(most, least=0)]

    def word(self, strip: bool = True) -> str:
        """Text that is meant for a parser."""
        if isinstance(self.value, bool) or not isinstance(self.value, str | int | float):
            raise self._wrong("text", "Put it in double quotes.")
        return str(self.value).strip() if strip else str(self.value)

    def text(self, longest: int) -> str:
        """Text that is meant for people."""
        with self.located():
            return clean_text(self.word(), f"the {str(self.path[-1]).lower()}", longest)

    def _within(self, low: int, high: int) -> Fraction | None:
        return _number_within(str(self.value), low, high) if isinstance(self.value, str | int | float) else None

    def number(self, low: int, high: int) -> Fraction:
        number = self._within(low, high)
        if number is None:
            raise self._wrong(f"a number from {low} to {high:,}", "Use digits, and a point for decimals.")
        return number

    def integer(self, low: int, high: int) -> int:
        if type(self.value) is int and low <= self.value <= high:
            return self.value
        number = self._within(low, high)
        if number is None or number.denominator > 1:
            raise self._wrong(f"a whole number from {low} to {high:,}")
        return number.numerator

    def flag(self) -> bool:
        text = str(self.value).strip().lower()
        if text not in ("true", "false"):
            raise self._wrong("true or false")
        return text == "true"


class Record(dict[str, Field]):
    """The known keys of a mapping that have a value. Asking for an absent one is the user's error."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.unknown: dict[str, object] = {}

    def __missing__(self, key: str) -> Field:
        misspelt = [name for name in self.unknown if suggestion(name, [key])]
        remedy = f"Is {quoted(misspelt[0])} a slip for it?" if misspelt else "Add it."
        raise self.field.error(f"{self.field.label} has no '{key}'. {remedy}")
