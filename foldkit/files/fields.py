"""Values that know their place in a file, and convert themselves or say why they cannot."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import Failure, FileError, NotationError
from foldkit.files.values import KeyPath, is_null, repeated_key, resolved
from foldkit.words import as_seen, clean_markdown, clean_text, quoted, suggestion

_MOST_NOTES = 100  # Of each sort, for one file.
_NUMBER = r"\+?([0-9]{1,30}(\.[0-9]{0,30})?|\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?"
_HEADING = r" *#{1,6} "
_LIST_ITEM = r" *(?:[-*+]|[0-9]{1,2}[.)]) "
_NAMES_OF_TYPES = {dict: "a set of keys", list: "a list", type(None): "empty"}


class _UnusedKey(NamedTuple):
    path: KeyPath
    reason: str


class Origin:
    """What the fields of one file share: its name, its lines, and what was noticed as they were read."""

    line_of: Callable[[KeyPath], int]
    table: str | None = None  # This is "csv" or "ids" for a file that is neither JSON nor YAML.
    folder = ""  # The file names other files from here.

    def __init__(self, name: str) -> None:
        self.name = name
        self.remarks: list[Failure] = []  # These are doubts about what was meant, which never fail a file.
        self.cut_short: Mapping[KeyPath, str] = {}
        self.folded: Mapping[KeyPath, str] = {}
        self._unused: dict[str, _UnusedKey] = {}

    def remark(self, line: int | None, text: str) -> None:
        remark = Failure(self.name, None, "note", text, line)
        if len(self.remarks) < _MOST_NOTES and remark not in self.remarks:
            self.remarks.append(remark)

    def note_unused(self, key: str, path: KeyPath, reason: Callable[[], str]) -> None:
        """Note where a key that is not read first stands. The reason is worked out only that once."""
        if key not in self._unused and len(self._unused) < _MOST_NOTES:
            self._unused[key] = _UnusedKey(path, reason())

    def unknown_keys(self) -> list[Failure]:
        """Return a failure for each key that was not read, in the order of their lines."""
        failures = []
        for path, reason in self._unused.values():
            indexes = [step for step in path if isinstance(step, int)]
            item_number = indexes[0] + 1 if indexes else None
            failures.append(Failure(self.name, item_number, "unknown-key", reason, self.line_of(path)))
        return sorted(failures, key=lambda failure: failure.line or 0)


def tidy_key(key: str) -> str:
    """Return a key in lower case, and with underscores for spaces and hyphens."""
    return as_seen(key).strip().lower().replace("-", "_").replace(" ", "_")


@lru_cache(maxsize=64)  # The puzzles of a large batch have the same few keys.
def _tidy_keys(keys: tuple[str, ...]) -> dict[str, str]:
    """Return each key as it was typed, under its tidy form. Of two with the same form, the first is kept."""
    typed_keys: dict[str, str] = {}
    for key in keys:
        typed_keys.setdefault(tidy_key(key), key)
    return typed_keys


@lru_cache(maxsize=1024)  # A large batch has few different numbers.
def _number_within(text: str, low: int, high: int) -> Fraction | None:
    text = as_seen(text).strip()
    if not re.fullmatch(_NUMBER, text):
        return None
    number = Fraction(text)
    return number if low <= number <= high else None


class Field:
    """A value, and the way to it from the top of its document."""

    __slots__ = ("document", "path", "value")

    def __init__(self, document: Origin, path: KeyPath, value: object) -> None:
        self.document = document
        self.path = path
        self.value = value

    @property
    def line(self) -> int:
        return self.document.line_of(self.path)

    @property
    def label(self) -> str:
        """The field's name in a message, such as "item 2 of 'cards'"."""
        if self.document.table == "csv" and len(self.path) <= 2:  # Its author sees rows, and no keys or items.
            return "this row" if len(self.path) == 2 else "the table"
        return _label(self.path)

    def error(self, cause: str) -> FileError:
        """Return an error at this field's line."""
        return FileError(self.document.name, self.line, cause)

    @contextmanager
    def located(self) -> Iterator[None]:
        """Give this field's line to any notation error raised inside the block."""
        try:
            yield
        except NotationError as error:
            raise self.error(str(error)) from None

    def entries(self) -> dict[str, "Field"]:
        """Return the fields of a mapping by their tidy keys."""
        mapping = self.value
        if not isinstance(mapping, dict):
            raise self._wrong("a set of keys and values", "See docs/formats.md.")
        if len(mapping) > limits.KEYS:
            raise self.error(f"{self.label} has {len(mapping):,} keys; the limit is {limits.KEYS:,}. Use fewer.")
        typed_keys = _tidy_keys(tuple(mapping))
        if len(typed_keys) < len(mapping):
            again = next(key for key in mapping if typed_keys[tidy_key(key)] != key)
            raise Field(self.document, (*self.path, again), None).error(repeated_key(again))
        return {name: Field(self.document, (*self.path, key), mapping[key]) for name, key in typed_keys.items()}

    def key(self) -> "Field":
        """Return the key that this value stands under, as it was typed, so that it can be read as text."""
        return Field(self.document, self.path, self.path[-1])

    def record(self, known: Collection[str], texts: Mapping[str, int] = {}) -> "Record":
        """Sort the fields of a mapping into those with `known` keys and those that are the author's own.

        `texts` are keys that release 1.0.0 left to authors, each with the longest text that it takes. Any other
        value under such a key stays the author's, as does every key that starts with x-.
        """
        record = Record(self)
        for name, field in self.entries().items():
            if name in known:
                if field.value is None:
                    field._remark_if_cut_short()
                elif is_null(field.value):
                    record.nulls[name] = field
                else:
                    record[name] = field
            elif name in texts and field._is_usable_text(texts[name]):
                record[name] = field
            else:
                record.unknown[field._typed_key] = field.own()
                if name not in texts and not name.startswith("x_"):
                    field._note_unknown(known, texts)
        return record

    def own(self) -> object:
        """Return an author's own value, to be kept and written again as it is."""
        return resolved(self.value)

    def items(self, most: int, least: int = 1) -> list["Field"]:
        """Return the fields of a list."""
        values = self.values(most, least)
        return [Field(self.document, (*self.path, index), value) for index, value in enumerate(values)]

    def values(self, most: int, least: int = 1) -> list[object]:
        """Return a list's values as they were parsed. This spares a very long list a field for each."""
        if not isinstance(self.value, list):
            raise self._wrong("a list", "In YAML each item starts with a dash and a space; JSON has square brackets.")
        if len(self.value) > most:
            raise self.error(f"{self.label} has {len(self.value):,} items; the limit is {most:,}. Use fewer.")
        if len(self.value) < least:
            raise self.error(f"{self.label} is empty. Give at least one.")
        return self.value

    def item(self, index: int) -> "Field":
        """Return one field of a list that has been read before."""
        assert isinstance(self.value, list)
        return Field(self.document, (*self.path, index), self.value[index])

    def words(self, most: int) -> list[str]:
        """Return each item of a list as `word` does."""
        value = self.value
        if isinstance(value, list) and len(value) <= most:
            with suppress(TypeError):  # This is a hot path: every outline and solution is a list of ASCII texts.
                if "".join(value).isascii():
                    return list(map(str.strip, value))
        return [item.word() for item in self.items(most, least=0)]

    def word(self, strip: bool = True) -> str:
        """Return text that is meant for a parser, as it looks. Without `strip`, return the text exactly as it is."""
        value = self.value
        if type(value) is not str:
            if isinstance(value, bool) or not isinstance(value, str | int | float):
                raise self._wrong("text", "Put it in double quotes.")
            value = str(value)
        return as_seen(value).strip() if strip else value

    def file(self) -> str:
        """Return the path of the file or the folder that this names, which counts from its document's folder."""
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
        """Return text that is meant for people: one tidy line, or several with `keep_lines`."""
        self._remark_if_cut_short()
        with self.located():
            return clean_text(self.word(strip=False), what or self._noun, longest, keep_lines)

    def markdown(self, longest: int, what: str = "") -> str:
        """Return Markdown with its line breaks, its blank lines and its indentation.

        YAML joins the lines of a text unless it stands after |. A heading or a list keeps its lines even so.
        """
        self._remark_if_cut_short()
        text = self.word(strip=False)
        typed = self.document.folded.get(self.path, "")
        if _has_heading_or_list(typed):
            text = _with_prose_joined(typed)
        with self.located():
            return clean_markdown(text, what or self._noun, longest)

    def number(self, low: int, high: int) -> Fraction:
        number = self._number_within(low, high)
        if number is None:
            raise self._wrong(f"a number from {low} to {high:,}", "Use digits, and a point for decimals.")
        return number

    def integer(self, low: int, high: int) -> int:
        if type(self.value) is int and low <= self.value <= high:
            return self.value
        number = self._number_within(low, high)
        if number is None or number.denominator > 1:
            raise self._wrong(f"a whole number from {low} to {high:,}")
        return number.numerator

    def flag(self) -> bool:
        text = as_seen(str(self.value)).strip().lower()
        if text not in ("true", "false"):
            raise self._wrong("true or false")
        return text == "true"

    @property
    def _typed_key(self) -> str:
        key = self.path[-1]
        return key if isinstance(key, str) else str(key)

    @property
    def _noun(self) -> str:
        return f"the {self._typed_key.lower()}"

    def _number_within(self, low: int, high: int) -> Fraction | None:
        if not isinstance(self.value, str | int | float):
            return None
        return _number_within(str(self.value), low, high)

    def _wrong(self, wanted: str, remedy: str = "Correct it.") -> FileError:
        return self.error(self._complaint(wanted, remedy))

    def _complaint(self, wanted: str, remedy: str) -> str:
        found = _NAMES_OF_TYPES.get(type(self.value)) or quoted(str(self.value))
        return f"{self.label} must be {wanted}, not {found}. {remedy}"

    def _is_usable_text(self, longest: int) -> bool:
        """Say whether this is text that can be printed. If it is something else, note why it is not used."""
        self._remark_if_cut_short()
        if is_null(self.value):
            return False
        if isinstance(self.value, str):
            try:
                return bool(clean_text(self.value, self._noun, longest))
            except NotationError as error:
                fault = str(error)
        else:
            fault = self._complaint("text", "Put it in double quotes.")
        self.document.note_unused(self._typed_key, self.path, lambda: f"{fault} Until then it is kept, but not used.")
        return False

    def _note_unknown(self, known: Collection[str], texts: Collection[str]) -> None:
        key = self._typed_key

        def reason() -> str:
            return f"unknown key {quoted(key)}.{suggestion(key, [*known, *texts])}"

        self.document.note_unused(key, self.path, reason)

    def _remark_if_cut_short(self) -> None:
        """Remark on a YAML comment after this value that may have been meant as more of its text."""
        comment = self.document.cut_short.get(self.path)
        if comment:
            advice = "If it is part of the text, put the whole text in double quotes; if not, put two spaces before it."
            self.document.remark(self.line, f"YAML drops {quoted(comment)} as a comment. {advice}")


def _has_heading_or_list(markdown: str) -> bool:
    """A single line that starts with a dash or a number may just be where a sentence was wrapped."""
    items = re.findall(f"(?m)^{_LIST_ITEM}", markdown)
    return len(items) > 1 or bool(re.search(f"(?m)^{_HEADING}", markdown))


def _with_prose_joined(markdown: str) -> str:
    """Join each line to the one before, unless a blank line, a heading or an item of a list parts them."""
    lines: list[str] = []
    for line in markdown.split("\n"):
        may_go_on = lines and lines[-1].strip() and not re.match(_HEADING, lines[-1])
        starts_anew = not line.strip() or re.match(f"{_HEADING}|{_LIST_ITEM}", line)
        if may_go_on and not starts_anew:
            lines[-1] += f" {line.strip()}"
        else:
            lines.append(line)
    return "\n".join(lines)


def _label(path: KeyPath) -> str:
    if not path:
        return "the file"
    last = path[-1]
    if isinstance(last, int):
        return f"item {last + 1} of {_label(path[:-1])}"
    return quoted(last)


class Record(dict[str, Field]):
    """The known keys of a mapping that have a value. To ask for an absent one raises the user's error.

    YAML's `null` and `~` are no value to whoever looks for the key, but are text to whoever requires it. So a card
    may be named null, while `par: null` gives no par.
    """

    def __init__(self, field: Field) -> None:
        self.field = field
        self.unknown: dict[str, object] = {}  # The author's own values, by their keys as typed.
        self.nulls: dict[str, Field] = {}

    def __missing__(self, key: str) -> Field:
        if key in self.nulls:
            return self.nulls[key]
        remedy = "Add it."
        for typed in list(self.unknown)[:_MOST_NOTES]:
            if suggestion(typed, [key]):
                remedy = f"Is {quoted(typed)} a slip for it?"
                break
        raise self.field.error(f"{self.field.label} has no '{key}'. {remedy}")
