"""A built edition, or its lock, as another command's SOURCE."""

from typing import NamedTuple

from foldkit import limits
from foldkit.editions.dates import today
from foldkit.editions.edition import Edition, place_of, read_edition
from foldkit.editions.lock import Lock, read_lock
from foldkit.editions.names import edition_files
from foldkit.editions.neighbours import input_paths
from foldkit.errors import FileError
from foldkit.files.documents import Document, load
from foldkit.files.writing import note_input
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import quoted, suggestion


class OpenEdition(NamedTuple):
    """An edition's title, its puzzles as a lock, and those puzzles as a batch for each chapter.

    If only one chapter or day was asked for, `first_number` is the number that its first puzzle has in the whole.
    """

    title: str | None
    lock: Lock
    first_number: int
    batches: list[Batch[Claim]]


def open_edition(name: str) -> OpenEdition | None:
    """Open a built edition or a lock, and return None for any other SOURCE.

    After a # may come one chapter's number or title, or one day's number or date.
    """
    files = edition_files(name)
    if not files:
        return None
    file, lock_file = files
    document = Document(file)
    if document.kind() not in ("edition", "lock"):
        return None
    lock = load(lock_file, read_lock)
    edition = read_edition(document, file) if document.kind() == "edition" else None
    if edition:
        if _has_outgrown(edition, lock):
            raise FileError(document.name, None, "it has changed since its lock was written. Run foldkit build.")
        for path in input_paths(edition):  # No output may replace what the edition is made from.
            note_input(path)

    wanted = name.removeprefix(file).removeprefix("#")
    first_number = 1
    if wanted:
        place = _place_named(place_of(wanted).casefold(), lock, document.name)
        first_number += [entry.place for entry in lock.entries].index(place)
        lock = lock.at(place)
    if edition:
        return OpenEdition(edition.text("title"), lock, first_number, lock.batches_of(edition))
    return OpenEdition(None, lock, first_number, lock.batches(document.name))


def _place_named(wanted: str, lock: Lock, file: str) -> str:
    places = list(lock.ids_by_place())
    for number, place in enumerate(places, 1):
        if wanted in (str(number), place.casefold()):
            return place
    cause = f"it has no {lock.by} {quoted(wanted)}.{suggestion(wanted, places)}"
    raise FileError(file, None, f"{cause} They are numbered 1 to {len(places):,}.")


def _has_outgrown(edition: Edition, lock: Lock) -> bool:
    """Tell whether the edition plainly asks for other puzzles than its lock has. This proves and deals nothing."""
    locked = lock.ids_by_place()
    if edition.by == "date":
        differing = locked.keys() ^ set(edition.places)
        if lock.span == edition.span and differing.isdisjoint(lock.dates - locked.keys()):
            return any(date > today() for date in differing)  # Past days need not follow today's rules.
        return bool(differing)
    if list(locked) != edition.places:
        return True
    for chapter, (title,) in edition.sections.items():
        keys = chapter.entries()
        has_several_quotas = any(isinstance(keys[key].value, list) for key in keys.keys() & {"level", "folds"})
        if "count" not in keys or has_several_quotas:
            continue
        if keys["count"].integer(1, limits.PUZZLES) != len(locked[title]):
            return True
    return False
