"""A calendar's past. Today and the days before it have been published, so they stay as they are."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from foldkit.editions import history
from foldkit.editions.dates import today
from foldkit.editions.edition import Edition, is_for_one_date
from foldkit.editions.lock import Entry, Lock
from foldkit.editions.record import BuildRecord
from foldkit.editions.redeal import naming
from foldkit.editions.sections import Section
from foldkit.errors import FileError, option
from foldkit.files.reading import file_name
from foldkit.shape.sets.puzzle import Puzzle


@dataclass(frozen=True)
class Past:
    """`puzzles` has the days that stay, and `days_off` those that had no puzzle and get none now."""

    puzzles: dict[str, Puzzle]
    days_off: frozenset[str]

    def open_places(self, section: Section) -> list[str]:
        """Return those of a section's dates that may be dealt, or a chapter's title."""
        return [place for place in section.places if place not in self.puzzles and place not in self.days_off]


def read_past(
    edition: Edition,
    sections: list[Section],
    old: Lock,
    proved: dict[str, Puzzle],
    built_dates: Collection[str],
    named: Collection[str],
) -> Past:
    """Return what stays, and refuse an edition or a lock that would take a day away from readers.

    `built_dates` are days that are known to have been built, whatever the lock says. The days that the author has
    `named` with --redeal are free to change.
    """
    locked = {entry.place: entry for entry in old.entries if old.by == "date"}
    section_of: dict[str, Section] = {}
    for section in sections:
        if not section.is_chapter:
            section_of |= dict.fromkeys(section.places, section)
    all_dates = sorted({*old.dealt_dates(), *built_dates, *section_of})
    last = today()
    past_dates = {date for date in all_dates if date <= last and date not in named}
    published = past_dates & locked.keys()
    without_puzzle = past_dates - published

    # The lock can lose a day, as when a merge takes its line out.
    once_dealt = {*old.dates, *built_dates}
    if locked and old.span is None:  # Release 1.2.0 did not list its dates, so any day that it lacks may be lost.
        once_dealt.update(section_of)
    lost = {date for date in without_puzzle & once_dealt if _reaches(edition, date)}
    if lost:
        raise _lost_days_error(edition, old, lost, all_dates)

    # The edition can drop a day, as when its `from` is made later.
    dropped = {date for date in published if not _reaches(edition, date)}
    if dropped:
        raise _dropped_days_error(edition, dropped, all_dates)

    puzzles = {}
    for date in sorted(published):
        entry = locked[date]
        puzzle = replace(proved[entry.id], level=entry.claim.level, name=entry.claim.name)  # Two days may share an id.
        puzzles[date] = _as_it_stays(entry, puzzle, section_of.get(date))
    days_off = {date for date in without_puzzle if old.span and old.span.has(date)}
    _refuse_puzzles_for_days_off(days_off, section_of)
    if section_of and not puzzles and days_off.issuperset(section_of):
        cause = "this leaves no day with a puzzle, since the days that it asks for have gone by without one."
        raise edition.top["days"].error(f"{cause} Make 'to' later.")
    return Past(puzzles, frozenset(days_off))


def refuse_older_lock(
    edition: Edition, lock: Lock, record: BuildRecord, record_file: str, named: Collection[str]
) -> None:
    """Refuse a lock that gives a past day another puzzle than a build here did, and does not say why.

    A colleague's newer lock says why: it has retired the puzzle that was built, or remembers an edit since that build.
    """
    last = today()
    changed = set()
    for date, puzzle_id in lock.ids_by_label().items():
        built_id = record.ids_by_date.get(date, puzzle_id)
        has_changed = date <= last and date not in named and built_id != puzzle_id
        if has_changed and not history.has_moved_on(lock, date, built_id, record.edits):
            changed.add(date)
    if changed:
        days, _ = naming(changed, list(lock.ids_by_label()))
        cause = f"it has another puzzle for {days} than the last build here had."
        restore = "If readers have had that build, restore its lock."
        forget = f"If they have had this lock's puzzles, delete {file_name(record_file)} and build again."
        raise FileError(file_name(edition.lock_file), None, f"{cause} {restore} {forget}")


def _refuse_puzzles_for_days_off(days_off: set[str], section_of: dict[str, Section]) -> None:
    """Refuse a date's own rule if that day has gone by with no puzzle. A weekday's rule just starts with the next."""
    for date in sorted(days_off & section_of.keys()):
        rule = section_of[date].record.field
        if is_for_one_date(rule):
            remedy = f"Remove this, or give it one all the same with {option('redeal', date)}."
            raise rule.error(f"{date} has gone by with no puzzle. {remedy}")


def _reaches(edition: Edition, date: str) -> bool:
    """Tell whether a date lies between the edition's `from` and `to`."""
    return edition.span is not None and edition.span.has(date)


def _as_it_stays(entry: Entry, puzzle: Puzzle, section: Section | None) -> Puzzle:
    """Return a published day's puzzle. The author may still correct its name or its solution in its source."""
    if section is None:
        return puzzle
    fits = any(quota.take(puzzle) for quota in section.quotas)
    if not fits and is_for_one_date(section.record.field):
        cause = f"this would change what readers have had on {entry.place}."
        remedy = f"Undo the change, or let the day change with {option('redeal', entry.place)}."
        raise section.record.field.error(f"{cause} {remedy}")
    if puzzle.id in section.source and (puzzle.name or is_for_one_date(section.record.field)):
        return section.source[puzzle.id]
    return puzzle


def _dropped_days_error(edition: Edition, dropped: set[str], all_dates: list[str]) -> FileError:
    days, redeal = naming(dropped, all_dates)
    cause = f"this would take away what readers have had on {days}."
    culprit = edition.top.get("days") or edition.top.field
    return culprit.error(f"{cause} Undo the change, or let those days go with {redeal}.")


def _lost_days_error(edition: Edition, old: Lock, lost: set[str], all_dates: list[str]) -> FileError:
    days, redeal = naming(lost, all_dates)
    if old.entries:
        cause = f"it has no puzzle for {days}, which readers may have had. Restore those lines from an earlier copy."
    else:
        cause = f"it is missing, and readers may have had {days}. Restore it from an earlier copy."
    return FileError(file_name(edition.lock_file), None, f"{cause} To deal those days afresh, use {redeal}.")
