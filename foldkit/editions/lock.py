"""The lock file, which says what puzzles an edition holds, and remembers all that it has held."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from foldkit import limits
from foldkit.editions.dates import Span, read_date, read_dates, read_span, written_dates
from foldkit.editions.edition import By, Edition, is_untitled, place_of
from foldkit.files.documents import Document, Field, Record, header
from foldkit.shape.geometry.notation import parse_id
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.levels import Level, read_levels
from foldkit.shape.sets.puzzle import Claim, Puzzle

_CLAIM_KEYS = ("id", "min_folds", "level", "name", "solution")
# Release 1.2.0 left these keys to authors. A value of another type is still the author's.
_NEWER_KEYS = {"rules": str, "span": str, "dates": list, "excludes": list, "spares": list, "earlier": list}
_LONGEST_ROUTE = 999


class Entry(NamedTuple):
    """A puzzle and its place. A spare's place is the one that it last had."""

    place: str
    claim: Claim

    @property
    def id(self) -> str:
        return self.claim.paper.id


class Earlier(NamedTuple):
    """How to step back over one edit: the rules before it, and the ids of each place that it changed."""

    rules_digest: str | None
    ids: Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Lock:
    """An edition's puzzles in their order, and what later builds need to keep them there.

    `rules_digest` stands for what the edition asked for. It is None in a lock that release 1.2.0 wrote.
    `earlier` has the latest edits, newest first, so that undoing one brings its book back.
    `span` is a calendar's `from` and `to`, and `dates` are the days that have been dealt. A line that a merge has
    lost shows as one of those dates with no puzzle.
    `excludes` names the files that the puzzles were clear of.
    `extra` has the author's own keys at the top, and `extra_by_id` those beside a puzzle.
    """

    by: By = "chapter"
    entries: Sequence[Entry] = ()
    levels: tuple[Level, ...] = ()
    spares: Sequence[Entry] = ()
    retired: Sequence[Claim] = ()
    rules_digest: str | None = None
    earlier: Sequence[Earlier] = ()
    span: Span | None = None
    dates: frozenset[str] = frozenset()
    excludes: Sequence[str] = ()
    extra: Mapping[str, object] = field(default_factory=dict)
    extra_by_id: Mapping[str, Mapping[str, object]] = field(default_factory=dict)

    @property
    def claims(self) -> list[Claim]:
        return [entry.claim for entry in self.entries]

    def ids_by_place(self) -> dict[str, list[str]]:
        ids: dict[str, list[str]] = {}
        for entry in self.entries:
            ids.setdefault(entry.place, []).append(entry.id)
        return ids

    def ids_by_label(self) -> dict[str, str]:
        """Return each id under what an author calls it: its date, or its number in the book."""
        if self.by == "date":
            return {entry.place: entry.id for entry in self.entries}
        return {str(number): entry.id for number, entry in enumerate(self.entries, 1)}

    def dealt_dates(self) -> frozenset[str]:
        """Return the days that have been dealt. A lock of 1.2.0 does not list them, but its puzzles have dates."""
        if self.by == "date":
            return self.dates.union(self.ids_by_place())
        return self.dates

    def was_clear_of(self, excluded: str | None) -> bool:
        """Tell whether the last build knew of this excluded file. A lock of 1.2.0 is taken to have known all."""
        return self.rules_digest is None or excluded in self.excludes

    def at(self, place: str) -> "Lock":
        """Return the lock with the puzzles of one place alone."""
        return replace(self, entries=[entry for entry in self.entries if entry.place == place])

    def by_mat(self) -> "Lock":
        """Return the lock with no chapters, and with each mat's puzzles together."""
        return replace(self, by="date", entries=sorted(self.entries, key=lambda entry: str(entry.claim.mat)))

    def as_batch(self, origin: str) -> Batch[Claim]:
        """Return all the puzzles as one batch, whatever their mats."""
        return Batch(self.entries[0].claim.mat, tuple(self.claims), self.levels, origin=origin)

    def batches(self, origin: str, title: str | None = None, author: str | None = None) -> list[Batch[Claim]]:
        """Return a batch for each chapter, or for each run of days on one mat. The days' batches get the title."""
        batches = []
        runs = groupby(self.entries, lambda entry: (self._heading(entry, title), entry.claim.mat))
        for (heading, mat), run in runs:
            claims = tuple(entry.claim for entry in run)
            own_title = None if heading is None or is_untitled(heading) else heading
            levels = levels_used(claims, self.levels)
            batches.append(Batch(mat, claims, levels, title=own_title, author=author, origin=origin))
        return batches

    def batches_of(self, edition: Edition) -> list[Batch[Claim]]:
        """Return the batches with the edition's author, and with its titles just as they are to be printed."""
        batches = self.batches(edition.file, edition.text("title"), edition.text("author"))
        return [replace(batch, title=edition.titles.get(batch.title or "", batch.title)) for batch in batches]

    def _heading(self, entry: Entry, title: str | None) -> str | None:
        return entry.place if self.by == "chapter" else title

    def to_json(self) -> dict[str, object]:
        keys = {
            "rules": self.rules_digest,
            "span": str(self.span) if self.span else None,
            "dates": written_dates(self.dates),
            "excludes": list(self.excludes),
            "levels": [level.to_json() for level in levels_used(self.claims, self.levels)],
            "retired": [claim.id for claim in self.retired],
            **self.extra,
            "puzzles": self._entries_to_json(self.by, self.entries),
            "spares": self._entries_to_json("was", self.spares),
            "earlier": [{"rules": edit.rules_digest, "ids": dict(edit.ids)} for edit in self.earlier],
        }
        return header("lock") | {key: value for key, value in keys.items() if value or key in self.extra}

    def _entries_to_json(self, place_key: str, entries: Iterable[Entry]) -> list[dict[str, object]]:
        lines = []
        for entry in entries:
            own_keys = self.extra_by_id.get(entry.id, {})
            lines.append({place_key: entry.place, **stored_form(entry.claim), **own_keys})
        return lines


def stored_form(claim: Claim) -> dict[str, object]:
    """Return what a lock stores of a puzzle. A solution is stored only if it is the author's own."""
    values = {key: getattr(claim, key) for key in _CLAIM_KEYS}
    if isinstance(claim, Puzzle) and claim.solution == claim.proof.moves(claim.mat):
        del values["solution"]
    return {key: value for key, value in values.items() if value is not None}


def read_lock(document: Document) -> Lock:
    newer_keys = [key for key, field in document.fields.items() if isinstance(field.value, _NEWER_KEYS.get(key, ()))]
    top = document.top("lock", "levels", "retired", "puzzles", *newer_keys)
    records = [item.record(("chapter", "date", *_CLAIM_KEYS)) for item in top["puzzles"].items(limits.PUZZLES)]
    spare_records = [item.record(("was", *_CLAIM_KEYS)) for item in _items(top, "spares")]
    by: By = "date" if "date" in records[0] else "chapter"
    with_own_keys = [record for record in (*spare_records, *records) if record.unknown]
    return Lock(
        by=by,
        entries=_read_days(records) if by == "date" else [_read_entry(record, "chapter") for record in records],
        levels=read_levels(top.get("levels")),
        spares=[_read_entry(record, "was") for record in spare_records],
        retired=[_read_id(item) for item in _items(top, "retired")],
        rules_digest=top["rules"].word() if "rules" in top else None,
        earlier=[_read_earlier(item) for item in _items(top, "earlier")],
        span=read_span(top["span"]) if "span" in top else None,
        dates=read_dates(top["dates"]) if "dates" in top else frozenset(),
        excludes=[item.word() for item in _items(top, "excludes")],
        extra={f"x-{key}" if key in _NEWER_KEYS else key: value for key, value in top.unknown.items()},
        extra_by_id={_read_id(record["id"]).paper.id: record.unknown for record in with_own_keys},
    )


def _items(top: Record, key: str) -> list[Field]:
    return top[key].items(limits.PUZZLES, least=0) if key in top else []


def _read_days(records: list[Record]) -> list[Entry]:
    """Read a calendar's entries. A merge may have left a line twice, which is harmless if both say the same."""
    by_date: dict[str, Entry] = {}
    for record in records:
        entry = Entry(read_date(record["date"]), _read_claim(record))
        first = by_date.setdefault(entry.place, entry)
        if first.id != entry.id:
            remedy = "Remove the line of the one that readers have not had."
            raise record.field.error(f"{entry.place} has two puzzles, {first.id} and {entry.id}. {remedy}")
    return [by_date[date] for date in sorted(by_date)]


def _read_entry(record: Record, place_key: str) -> Entry:
    return Entry(place_of(record[place_key].text(limits.TITLE_LENGTH)), _read_claim(record))


def _read_claim(record: Record) -> Claim:
    return replace(
        _read_id(record["id"]),
        min_folds=record["min_folds"].integer(0, _LONGEST_ROUTE) if "min_folds" in record else None,
        level=record["level"].word() if "level" in record else None,
        name=record["name"].text(limits.NAME_LENGTH) if "name" in record else None,
        solution=tuple(record["solution"].words(_LONGEST_ROUTE)) if "solution" in record else None,
    )


def _read_id(field: Field) -> Claim:
    with field.located():
        mat, outline = parse_id(field.word())
    return Claim(mat=mat, outline=outline, id=field.word().lower())


def _read_earlier(item: Field) -> Earlier:
    record = item.record(("rules", "ids"))
    places = record["ids"]
    if not isinstance(places.value, dict):
        raise places.error("'ids' must have a list of ids for each chapter or date. Restore the line, or remove it.")
    ids = {}
    for place, value in places.value.items():  # These keys are titles, so their case and their spaces matter.
        ids[place] = Field(places.document, (*places.path, place), value).words(limits.PUZZLES)
    return Earlier(record["rules"].word() if "rules" in record else None, ids)
