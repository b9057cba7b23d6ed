"""Values that know their place in a file, and convert themselves or say why they cannot."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from functools import lru_cache

from foldkit import limits
from foldkit.errors import Failure, FileError, NotationError
from foldkit.files.json_syntax import repeated_key
from foldkit.files.values import KeyPath, is_null, resolved
from foldkit.words import as_seen, clean_text, quoted, suggestion

_MOST_NOTES = 100  # of each sort, for one file
_NUMBER = r"\+?([0-9]{1,30}(\.[0-9]{0,30})?|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?"


class Origin:
    """What the fields of one file share: its name, its lines, and what was noticed as they were read."""

    line_of: Callable[[KeyPath], int]
    folder = ""  # from which it names other files

    def __init__(self, name: str) -> None:
        self.name = name
        self.remarks: list[Failure] = []  # doubts about what was meant, which never fail a file
        self.cut_short: Mapping[KeyPath, str] = {}
        self.unused: dict[str, tuple[KeyPath, str]] = {}  # each key that is not read, where it first stands, and why

    def remark(self, line: int | None, text: str) -> None:
        remark = Failure(self.name, None, "note", text, line)
        if len(self.remarks) < _MOST_NOTES and remark not in self.remarks:
            self.remarks.append(remark)

    def unknown_keys(self) -> list[Failure]:
        failures = []
        for path, reason in self.unused.values():
            index = next((step + 1 for step in path if isinstance(step, int)), None)
            failures.append(Failure(self.name, index, "unknown-key", reason, self.line_of(path)))
        return sorted(failures, key=lambda failure: failure.line or 0)


@lru_cache(maxsize=1024)  # a large batch has few different numbers, and few different keys
def _number_within(text: str, low: int, high: int) -> Fraction | None:
    text = as_seen(text).strip()
    number = Fraction(text) if re.fullmatch(_NUMBER, text) else None
    return number if number is not None and low <= number <= high else None


def tidy_key(key: str) -> str:
    return as_seen(key).strip().lower().replace("-", "_").replace(" ", "_")


@lru_cache(maxsize=64)
def _tidy_keys(keys: tuple[str, ...]) -> tuple[str, ...] | None:
    """None if two of them are then the same."""
    tidy = tuple(map(tidy_key, keys))
    return tidy if len(set(tidy)) == len(tidy) else None


class Field:
    """A value and the way to it from the top of its document."""

    __slots__ = ("document", "path", "value")

    def __init__(self, document: Origin, path: KeyPath, value: object) -> None:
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

    def _found(self) -> str:
        kinds = {dict: "a set of keys", list: "a list", type(None): "empty"}
        return kinds.get(type(self.value)) or quoted(str(self.value))

    def _wrong(self, wanted: str, remedy: str = "Correct it.") -> FileError:
        return self.error(f"{self.label} must be {wanted}, not {self._found()}. {remedy}")

    def _keyed(self) -> tuple[dict[str, object], tuple[str, ...]]:
        """The mapping, and its keys in lower case and with underscores for spaces and hyphens."""
        if not isinstance(self.value, dict):
            raise self._wrong("a set of keys and values", "See docs/formats.md.")
        if len(self.value) > limits.KEYS:
            raise self.error(f"{self.label} has {len(self.value):,} keys; the limit is {limits.KEYS:,}. Use fewer.")
        if (tidy := _tidy_keys(tuple(self.value))) is not None:
            return self.value, tidy
        first: dict[str, str] = {}
        again = next(key for key in self.value if first.setdefault(tidy_key(key), key) != key)
        raise Field(self.document, (*self.path, again), None).error(repeated_key(again))

    def entries(self) -> dict[str, "Field"]:
        """The values by key, in lower case and with underscores for spaces and hyphens."""
        mapping, names = self._keyed()
        pairs = zip(names, mapping.items(), strict=True)
        return {name: Field(self.document, (*self.path, key), value) for name, (key, value) in pairs}

    def key(self) -> "Field":
        """The key that this value stands under, as it was typed, to be read as text."""
        return Field(self.document, self.path, self.path[-1])

    def record(self, known: Collection[str], texts: Mapping[str, int] = {}) -> "Record":
        """`texts` are keys that release 1.0.0 left to authors, each with the longest text that it takes.

        Any other value under such a key stays the author's, as does every key that starts with x-.
        """
        mapping, names = self._keyed()
        record, document, path = Record(self), self.document, self.path
        for name, (key, value) in zip(names, mapping.items(), strict=False):
            field = Field(document, (*path, key), value)
            if name in known:
                if value is None:
                    field._note_a_comment()
                elif is_null(value):
                    record.nulls = {**record.nulls, name: field}
                else:
                    record[name] = field
            elif name in texts and field._is_text(texts[name]):
                record[name] = field
            else:
                record.unknown[key] = field.own()
                if name not in texts and not name.startswith("x_") and field._is_first_unused():
                    field._note_unused(f"unknown key {quoted(key)}.{suggestion(key, [*known, *texts])}")
        return record

    def _is_text(self, longest: int) -> bool:
        """Whether this can be printed. If it is something else, there is a note to say why not."""
        self._note_a_comment()
        if is_null(self.value):
            return False
        try:
            if not isinstance(self.value, str):
                raise NotationError(f"{self.label} must be text, not {self._found()}. Put it in double quotes.")
            return bool(clean_text(self.value, f"the {str(self.path[-1]).lower()}", longest))
        except NotationError as error:
            if self._is_first_unused():
                self._note_unused(f"{error} Until then it is kept, but not used.")
            return False

    def _is_first_unused(self) -> bool:
        return self.path[-1] not in self.document.unused and len(self.document.unused) < _MOST_NOTES

    def _note_unused(self, reason: str) -> None:
        self.document.unused[str(self.path[-1])] = self.path, reason

    def _note_a_comment(self) -> None:
        if self.document.cut_short and (comment := self.document.cut_short.get(self.path)):
            advice = "If it is part of the text, put the whole text in double quotes; if not, put two spaces before it."
            self.document.remark(self.line, f"YAML drops {quoted(comment)} as a comment. {advice}")

    def own(self) -> object:
        """An author's own value, to be kept and written again as it is."""
        return resolved(self.value)

    def items(self, most: int, least: int = 1) -> list["Field"]:
        if not isinstance(self.value, list):
            raise self._wrong("a list", "In YAML each item starts with a dash and a space; JSON has square brackets.")
        if len(self.value) > most:
            raise self.error(f"{self.label} has {len(self.value):,} items; the limit is {most:,}. Use fewer.")
        if len(self.value) < least:
            raise self.error(f"{self.label} is empty. Give at least one.")
        return [Field(self.document, (*self.path, index), item) for index, item in enumerate(self.value)]

    def words(self, most: int) -> list[str]:
        value = self.value
        if isinstance(value, list) and len(value) <= most:
            try:  # a hot path: most lists are plain ASCII texts
                if "".join(value).isascii():
                    return list(map(str.strip, value))
            except TypeError:
                pass
        return [item.word() for item in self.items(most, least=0)]

    def word(self, strip: bool = True) -> str:
        """Text that is meant for a parser; or without `strip`, the text exactly as it is."""
        value = self.value
        if type(value) is not str:
            if isinstance(value, bool) or not isinstance(value, str | int | float):
                raise self._wrong("text", "Put it in double quotes.")
            value = str(value)
        return as_seen(value).strip() if strip else value

    def file(self) -> str:
        """The file or the folder that it names, from its document's folder."""
        name = self.word()
        if "\0" in name:
            raise self._wrong("the name of a file")
        try:
            os.fsencode(name)
        except UnicodeEncodeError as error:
            cause = f"file names here are in {error.encoding}, which cannot spell {quoted(name)}."
            raise self.error(f"{cause} Choose another name, or set PYTHONUTF8=1.") from None
        return os.path.join(self.document.folder, name)

    def text(self, longest: int, keep_lines: bool = False, what: str = "") -> str:
        """Text that is meant for people: one tidy line, or several with `keep_lines`."""
        self._note_a_comment()
        with self.located():
            return clean_text(self.word(), what or f"the {str(self.path[-1]).lower()}", longest, keep_lines)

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
        text = as_seen(str(self.value)).strip().lower()
        if text not in ("true", "false"):
            raise self._wrong("true or false")
        return text == "true"


class Record(dict[str, Field]):
    """The known keys of a mapping that have a value. Asking for an absent one is the user's error.

    YAML's `null` and `~` are no value to whoever looks for the key, but are text to whoever requires it.
    """

    nulls: Mapping[str, Field] = {}

    def __init__(self, field: Field) -> None:
        self.field = field
        self.unknown: dict[str, object] = {}

    def __missing__(self, key: str) -> Field:
        if key in self.nulls:
            return self.nulls[key]
        misspelt = [name for name in list(self.unknown)[:_MOST_NOTES] if suggestion(name, [key])]
        remedy = f"Is {quoted(misspelt[0])} a slip for it?" if misspelt else "Add it."
        raise self.field.error(f"{self.field.label} has no '{key}'. {remedy}")
