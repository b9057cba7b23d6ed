"""The edition file, in which an author says what a publication is to hold."""

import datetime
import os
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from foldkit import limits
from foldkit.editions.dates import Span, read_date
from foldkit.editions.names import lock_file_of
from foldkit.files.documents import Document, Field, Record
from foldkit.files.values import is_null
from foldkit.words import as_seen, listing, quoted, suggestion

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# These go to each output that takes them and gives none of its own.
SHARED_KEYS = ("title", "subtitle", "author", "volume", "imprint", "cover_art", "lang", "wording", "theme", "font")
_KEYS = (*SHARED_KEYS, "seed", "exclude", "pages", "cards", "chapters", "days", "outputs")

By = Literal["chapter", "date"]


@dataclass(frozen=True)
class Edition:
    """An edition whose layout has been read. Its sections and its outputs check their own options later.

    `sections` has each chapter with its title, or each rule of the calendar with its dates. A party has none.
    `span` is a calendar's `from` and `to`.
    """

    file: str
    top: Record
    by: By
    sections: Mapping[Field, list[str]]
    span: Span | None = None

    @property
    def folder(self) -> str:
        return os.path.dirname(self.file)

    @property
    def lock_file(self) -> str:
        return lock_file_of(self.file)

    @property
    def places(self) -> list[str]:
        """The chapters' titles, or the dates that have a rule, in order."""
        places = []
        for own_places in self.sections.values():
            places += own_places
        return sorted(places) if self.by == "date" else places

    @cached_property
    def titles(self) -> dict[str, str]:
        """Each chapter's title as it is to be printed, by the chapter's place."""
        if self.by == "date":
            return {}
        return {place: _title(chapter) for chapter, (place,) in self.sections.items()}

    @property
    def seed(self) -> str:
        file_stem, _ = os.path.splitext(os.path.basename(self.file))
        return self.text("seed") or file_stem

    @property
    def outputs(self) -> list[Field]:
        if "outputs" not in self.top:
            return []
        return self.top["outputs"].items(limits.CHAPTERS, least=0)

    def text(self, key: str) -> str | None:
        return self.top[key].text(limits.TITLE_LENGTH) if key in self.top else None

    def files_under(self, keys: Collection[str]) -> list[str]:
        """Return the paths that these keys name, at the top or in any section or output. They need not exist."""
        paths = []
        for item in (self.top.field, *self.sections, *self.outputs):
            for key, field in item.entries().items():
                if key in keys:
                    paths += [name.file() for name in names_in(field)]
        return paths


def names_in(field: Field) -> Iterator[Field]:
    """Yield each name under a key that takes one name or a list of them."""
    items = field.items(limits.PUZZLES, least=0) if isinstance(field.value, list) else [field]
    for item in items:
        if isinstance(item.value, str | int | float) and item.word():
            yield item


def strict_record(item: Field, keys: Sequence[str], homes: Mapping[str, str] = {}) -> Record:
    """Return the item's keys, and refuse an unknown one, since a slip would publish what nobody asked for.

    `homes` says where the keys belong that are right elsewhere in the edition.
    """
    for key, field in item.entries().items():
        if key in keys or key.startswith("x_"):
            continue
        lacks_an_s = f"{key}s" in keys and f"{key}s" not in item.entries()  # as in `chapter` for `chapters`
        if key in homes and not (lacks_an_s and isinstance(field.value, list)):
            raise field.error(f"{field.label} does not go here. Move it under {homes[key]}.")
        remedy = suggestion(key, keys)
        if not remedy and is_null(field.value):
            remedy = " If this is part of a text, put that text in double quotes, since a comma can end it."
        remedy = remedy or f" Use {listing(keys, 'or')}."
        raise field.error(f"unknown key {field.label}.{remedy}")
    return item.record(keys)


def place_of(title: str) -> str:
    """Return what a chapter is known by: its title without soft hyphens and the like, which cannot be seen."""
    return " ".join(as_seen(title).split())


def is_untitled(place: str) -> bool:
    """Tell whether a place is that of a chapter with no title, which goes by its number, as in #2."""
    return bool(re.fullmatch("#[0-9]+", place))


def read_edition(document: Document, file: str, homes: Mapping[str, str] = {}) -> Edition:
    """Read an edition's layout. `homes` is as in `strict_record`."""
    document.top("edition", *_KEYS)
    top = strict_record(document.root, ("$schema", "format", "version", *_KEYS), homes)
    if "chapters" in top and "days" in top:
        raise top["days"].error("an edition has either 'chapters' or 'days'. Give one of them.")
    if "days" in top:
        span = _calendar_span(top["days"])
        return Edition(file, top, "date", _days(top["days"], span), span)
    if "chapters" in top:
        return Edition(file, top, "chapter", _chapters(top["chapters"]))
    if "outputs" not in top:
        raise top.field.error("this edition asks for nothing. Give it 'chapters', 'days' or 'outputs'.")
    return Edition(file, top, "chapter", {})


def _chapters(chapters: Field) -> dict[Field, list[str]]:
    by_title: dict[str, Field] = {}
    for number, item in enumerate(chapters.items(limits.CHAPTERS), 1):
        title = place_of(_title(item)) or f"#{number}"
        if title in by_title:
            raise item.error(f"two chapters are named {quoted(title)}. Rename one.")
        by_title[title] = item
    return {item: [title] for title, item in by_title.items()}


def _title(chapter: Field) -> str:
    typed = chapter.entries().get("title")
    if typed is None or not typed.value:
        return ""
    return typed.text(limits.TITLE_LENGTH)


def _calendar_keys(calendar: Field) -> Record:
    dates = [key for key in calendar.entries() if key[:1].isdigit()]
    return strict_record(calendar, ["from", "to", *WEEKDAYS, "other", *dates])


def _calendar_span(calendar: Field) -> Span:
    keys = _calendar_keys(calendar)
    span = Span(read_date(keys["from"]), read_date(keys["to"]))
    if not 1 <= span.length <= limits.DAYS:
        raise keys["to"].error(f"'to' must be on or after 'from', and a calendar has at most {limits.DAYS:,} days.")
    return span


def _days(calendar: Field, span: Span) -> dict[Field, list[str]]:
    """Return each rule with its dates. A date's own rule comes before its weekday's, and that before `other`."""
    rules = {key: rule for key, rule in _calendar_keys(calendar).items() if key not in ("from", "to")}
    by_date = {read_date(rule.key()): rule for rule in rules.values() if is_for_one_date(rule)}
    for date, own_rule in by_date.items():
        if not span.has(date):
            raise own_rule.error(f"{date} is not between {span.first} and {span.last}. Correct it, or remove it.")

    dates: dict[Field, list[str]] = {rule: [] for rule in rules.values()}
    for date in span.dates():
        weekday = WEEKDAYS[datetime.date.fromisoformat(date).weekday()]
        rule = by_date.get(date) or rules.get(weekday) or rules.get("other")
        if rule:
            dates[rule].append(date)
    if not any(dates.values()):
        raise calendar.error(f"no day of {span} has a puzzle. Add a weekday that it has, or 'other'.")
    return dates


def is_for_one_date(rule: Field) -> bool:
    """Tell whether a calendar's rule stands under a date, and not under a weekday or `other`."""
    return rule.key().word()[:1].isdigit()
