"""What a build tells its author once it has written everything."""

from collections.abc import Iterable

from foldkit.editions.dates import today
from foldkit.editions.edition import Edition
from foldkit.editions.lock import Lock
from foldkit.editions.opening import OpenedEdition
from foldkit.editions.replacing import Replacer
from foldkit.errors import warn
from foldkit.files.reading import file_name
from foldkit.words import count, listing

_MOST_NAMED = 3  # of the files that a note is about


def note_moved_files(opened: OpenedEdition, replacer: Replacer) -> None:
    """Say which files were in the way, why they were not simply replaced, and where they are now."""
    if not replacer.moved:
        return
    files = _named(replacer.moved)
    attic = file_name(replacer.attic)
    recorded = set(map(opened.folder.path_of, opened.record.files))
    if opened.edition.sections and not opened.lock.entries and not recorded.isdisjoint(replacer.moved):
        cause = f"{file_name(opened.edition.lock_file)} was missing, so the puzzles were dealt afresh."
        remedy = "If the old puzzles are published, restore the lock and build again."
        warn(f"{cause} What was in {files} is now in {attic}. {remedy}")
    elif recorded.issuperset(replacer.moved):
        warn(f"{files} had been changed since the last build, so foldkit moved what was there to {attic}.")
    else:
        warn(f"foldkit has no record of writing what was in {files}, so it moved that to {attic}.")


def _named(paths: Iterable[str]) -> str:
    names = list(map(file_name, paths))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED:] = [count(len(names) - _MOST_NAMED, "other file")]
    return listing(names)


def note_risks_of_first_deal(opened: OpenedEdition, lock: Lock) -> None:
    """Point out the signs that an edition with no lock follows something published, which foldkit cannot see."""
    edition = opened.edition
    if opened.lock.entries:
        return
    gone_by = [date for date in lock.dealt_dates() if date < today()]
    if gone_by:
        cause = f"this deals {count(len(gone_by), 'day')} before today."
        remedy = f"put that build's lock here, delete {file_name(opened.record_file)} and build again"
        warn(f"{cause} If readers have had them from an earlier build, {remedy}.")
    if lock.entries and _is_later_volume(edition) and not _excludes_anything(edition):
        cause = f"this is volume {edition.text('volume')}, but it excludes nothing, so it may repeat earlier volumes."
        warn(f"{cause} Name their editions under 'exclude' and build again.")


def _is_later_volume(edition: Edition) -> bool:
    volume = edition.text("volume") or ""
    return volume.isdecimal() and int(volume) > 1


def _excludes_anything(edition: Edition) -> bool:
    return any("exclude" in item.entries() for item in (edition.top.field, *edition.sections))
