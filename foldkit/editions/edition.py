"""An edition, which says what a publication is to hold, and its lock, which says what it does hold."""

import datetime
import glob
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.documents import Document, Field, Record, header, load
from foldkit.files.reading import SUFFIXES
from foldkit.shape.geometry.notation import parse_id
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.levels import Level, read_levels
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.words import listing, quoted, suggestion

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
SHARED_KEYS = ("title", "subtitle", "author", "volume", "lang", "wording", "theme", "font")  # outputs take these too
_KEYS = (*SHARED_KEYS, "seed", "exclude", "pages", "chapters", "days", "outputs")
_LOCK = ".lock.json"
_ENTRY_KEYS = ("chapter", "date", "id", "min_folds", "level", "name", "solution")


@dataclass(frozen=True)
class Edition:
    file: str
    top: Record
    by: str  # "chapter" or "date"
    sections: Mapping[Field, list[str]]  # each chapter with its title, or each kind of day with its dates

    @property
    def places(self) -> list[str]:
        places = [place for each in self.sections.values() for place in each]
        return sorted(places) if self.by == "date" else places

    @property
    def seed(self) -> str:
        return self.text("seed") or os.path.splitext(os.path.basename(self.file))[0]

    @property
    def lock_file(self) -> str:
        return os.path.splitext(self.file)[0] + _LOCK

    def text(self, key: str) -> str | None:
        return self.top[key].text(limits.TITLE_LENGTH) if key in self.top else None


class Entry(NamedTuple):
    place: str  # its chapter or its date
    claim: Claim


@dataclass(frozen=True)
class Lock:
    by: str  # "chapter" or "date"
    entries: Sequence[Entry] = ()
    levels: tuple[Level, ...] = ()
    retired: Sequence[Claim] = ()  # redealt, and never to come back
    extra: Mapping[str, object] = field(default_factory=dict)

    def to_json(self) -> dict[str, object]:
        levels = [level.to_json() for level in levels_used((claim for _, claim in self.entries), self.levels)]
        more = {"levels": levels, "retired": [claim.id for claim in self.retired]}
        puzzles = [{self.by: place} | _stored(claim) for place, claim in self.entries]
        return header("lock") | {key: more[key] for key in more if more[key]} | dict(self.extra) | {"puzzles": puzzles}

    def at(self, place: str) -> "Lock":
        return replace(self, entries=[entry for entry in self.entries if entry.place == place])

    def by_mat(self) -> "Lock":
        """With no chapters, and each mat's puzzles together."""
        return replace(self, by="date", entries=sorted(self.entries, key=lambda entry: str(entry.claim.mat)))

    def as_batch(self, origin: str) -> Batch[Claim]:
        """Whatever their mats."""
        return Batch(self.entries[0].claim.mat, tuple(claim for _, claim in self.entries), self.levels, origin=origin)

    def batches(self, origin: str, title: str | None = None, author: str | None = None) -> list[Batch[Claim]]:
        """One for each chapter, or for each run of days on one mat."""
        batches = []
        runs = groupby(self.entries, lambda each: (each.place if self.by == "chapter" else title, each.claim.mat))
        for (heading, mat), run in runs:
            claims, heading = tuple(claim for _, claim in run), None if is_untitled(heading) else heading
            levels = levels_used(claims, self.levels)
            batches.append(Batch(mat, claims, levels, title=heading, author=author, origin=origin))
        return batches


def _stored(claim: Claim) -> dict[str, object]:
    """A solution is kept only if it is the author's own."""
    is_usual = isinstance(claim, Puzzle) and claim.solution == claim.proof.moves(claim.mat)
    keys = ("id", "min_folds", "level", "name", *(() if is_usual else ["solution"]))
    return {key: getattr(claim, key) for key in keys if getattr(claim, key) is not None}


def known(item: Field, keys: Sequence[str]) -> Record:
    """A misspelt key is an error, since it would publish what nobody asked for."""
    for key, each in item.entries().items():
        if key not in keys and not key.startswith("x_"):
            remedy = suggestion(key, keys) or f" Use {listing(keys, 'or')}."
            raise each.error(f"unknown key {each.label}.{remedy}")
    return item.record(keys)


def is_untitled(place: str | None) -> bool:
    """A chapter with no title goes by its number, as in #2."""
    return bool(re.fullmatch("#[0-9]+", place or ""))


def read_edition(document: Document, file: str) -> Edition:
    document.top("edition", *_KEYS)
    top = known(document.root, ("$schema", "format", "version", *_KEYS))
    if ("chapters" in top) == ("days" in top):
        raise (top.get("days") or top.field).error("an edition has either 'chapters' or 'days'. Give one of them.")
    if "days" in top:
        return Edition(file, top, "date", _days(top["days"]))
    chapters: dict[str, Field] = {}
    for number, item in enumerate(top["chapters"].items(limits.CHAPTERS), 1):
        typed = item.entries().get("title")
        title = (typed and typed.value and typed.text(limits.TITLE_LENGTH)) or f"#{number}"
        if chapters.setdefault(str(title), item) is not item:
            raise item.error(f"two chapters are named {quoted(str(title))}. Rename one.")
    return Edition(file, top, "chapter", {item: [title] for title, item in chapters.items()})


def _days(calendar: Field) -> dict[Field, list[str]]:
    dated = [key for key in calendar.entries() if key[:1].isdigit()]
    kinds = known(calendar, ["from", "to", *WEEKDAYS, "other", *dated])
    first, last = _date(kinds["from"]), _date(kinds["to"])
    if not 0 <= (last - first).days < limits.DAYS:
        raise kinds["to"].error(f"'to' must be on or after 'from', and a calendar has at most {limits.DAYS:,} days.")
    named = {_date(kinds[key].key()): kinds[key] for key in dated}
    for date, each in named.items():
        if not first <= date <= last:
            raise each.error(f"{date} is not between {first} and {last}. Correct it, or remove it.")
    days: dict[Field, list[str]] = {kind: [] for key, kind in kinds.items() if key not in ("from", "to")}
    for date in (first + datetime.timedelta(number) for number in range((last - first).days + 1)):
        if not (kind := named.get(date) or kinds.get(WEEKDAYS[date.weekday()]) or kinds.get("other")):
            raise calendar.error(f"nothing is asked of {date}. Add '{WEEKDAYS[date.weekday()]}' or 'other'.")
        days[kind].append(date.isoformat())
    return days


def _date(item: Field) -> datetime.date:
    with suppress(ValueError):
        return datetime.datetime.strptime(item.word(), "%Y-%m-%d").date()
    raise item.error(f"{quoted(item.word())} is not a date. Give the year, the month and the day, as in 2027-01-31.")


def read_lock(document: Document) -> Lock:
    top = document.top("lock", "levels", "retired", "puzzles")
    records = [item.record(_ENTRY_KEYS) for item in top["puzzles"].items(limits.PUZZLES)]
    by = "date" if "date" in records[0] else "chapter"
    entries = []
    for record in records:
        claim = replace(
            _claim(record["id"]),
            min_folds=record["min_folds"].integer(0, 999) if "min_folds" in record else None,
            level=record["level"].word() if "level" in record else None,
            name=record["name"].text(limits.NAME_LENGTH) if "name" in record else None,
            solution=tuple(record["solution"].words(999)) if "solution" in record else None,
        )
        entries.append(Entry(str(_date(record[by])) if by == "date" else record[by].text(limits.TITLE_LENGTH), claim))
    retired = list(map(_claim, top["retired"].items(limits.PUZZLES, least=0))) if "retired" in top else []
    return Lock(by, entries, read_levels(top.get("levels")), retired, top.unknown)


def _claim(id: Field) -> Claim:
    with id.located():
        mat, outline = parse_id(id.word())
    return Claim(mat=mat, outline=outline, id=id.word().lower())


def edition_files(name: str) -> list[str]:
    """The edition and the lock that a SOURCE may stand for, if they are there."""
    starts = [name[: mark.start()] for mark in re.finditer("#|$", name)]  # a folder may have a # in its name too
    file = next(filter(os.path.isfile, reversed(starts)), name)
    lock = file if file.lower().endswith(_LOCK) else os.path.splitext(file)[0] + _LOCK
    return [file, lock] if os.path.isfile(lock) and os.path.isfile(file) else []


def neighbours(edition: Edition) -> dict[str, list[str]]:
    """Each other lock in its folder, with the files that may be that lock's edition."""
    files = sorted(glob.glob(os.path.join(glob.escape(os.path.dirname(edition.file)), "*")))
    files = [file for file in files if file.lower().endswith(SUFFIXES)]
    locks = [file for file in files if file.endswith(_LOCK) and file != edition.lock_file]
    return {lock: [file for file in files if os.path.splitext(file)[0] + _LOCK == lock] for lock in locks}


def open_edition(name: str) -> tuple[str | None, list[Batch[Claim]]] | None:
    """The title and the chapters of a built edition or a lock; None for any other SOURCE.

    After a # may come one chapter's number or title, or one day's number or date.
    """
    file, lock_file = edition_files(name) or ("", "")
    if not file or (document := Document(file)).kind() not in ("edition", "lock"):
        return None
    lock, title, author = load(lock_file, read_lock), None, None
    places = list(dict.fromkeys(place for place, _ in lock.entries))
    if document.kind() == "edition":
        edition = read_edition(document, file)
        title, author = edition.text("title"), edition.text("author")
        if places != edition.places or _counts_differ(edition, lock):
            raise FileError(document.name, None, "it has changed since its lock was written. Run foldkit build.")
    if wanted := name.removeprefix(file)[1:].casefold():
        place = next((each for n, each in enumerate(places, 1) if wanted in (str(n), each.casefold())), None)
        if place is None:
            cause = f"it has no {lock.by} {quoted(wanted)}.{suggestion(wanted, places)}"
            raise FileError(document.name, None, f"{cause} They are numbered 1 to {len(places):,}.")
        lock = lock.at(place)
    return title, lock.batches(document.name, title, author)


def _counts_differ(edition: Edition, lock: Lock) -> bool:
    """As far as shows without dealing. With a list of levels or folds, a count is for each of those."""
    for item, places in edition.sections.items():
        keys = item.entries()
        is_plain = not any(isinstance(keys[key].value, list) for key in keys.keys() & {"level", "folds"})
        if is_plain and "count" in keys and keys["count"].integer(1, limits.PUZZLES) != len(lock.at(places[0]).entries):
            return True
    return False
