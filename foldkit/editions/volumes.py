"""Keeping the volumes of a series clear of each other."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from foldkit import limits
from foldkit.editions.edition import Edition, names_in
from foldkit.editions.lock import Lock, read_lock
from foldkit.editions.names import edition_files
from foldkit.editions.neighbours import editions_of, files_beside, is_same_file, is_within, locks_in
from foldkit.editions.sources import is_id, published
from foldkit.errors import FileError, blaming
from foldkit.files.documents import Document, Record, load
from foldkit.files.reading import read_bytes
from foldkit.options.in_files import errors_at, values_in
from foldkit.options.puzzles import RequestOptions
from foldkit.shape.sets.puzzle import Claim

_SEARCH_DEPTH = 2  # Later volumes are looked for down to so many folders below the one above the edition's.


class Exclusion(NamedTuple):
    """What one name under `exclude` holds.

    `name` is as the author typed it, or None for an id. `spares` are those of an excluded edition. They are avoided
    while there is a choice, so that an edit there can still be undone.
    """

    name: str | None
    claims: dict[str, Claim]
    spares: list[Claim]


def read_exclusions(record: Record) -> list[Exclusion]:
    """Open what an edition or one of its sections excludes."""
    if "exclude" not in record:
        return []
    exclusions = []
    with errors_at(record), blaming("exclude"):
        values_in(RequestOptions, {"exclude": record["exclude"]})  # This refuses a value that is no name.
        for item in names_in(record["exclude"]):
            source = values_in(RequestOptions, {"exclude": item})["exclude"]
            lock = _lock_of(source)
            claims = lock.claims if lock else published([source])
            spares = [entry.claim for entry in lock.spares] if lock else []
            name = None if is_id(source) else item.word()
            exclusions.append(Exclusion(name, {claim.paper.id: claim for claim in claims}, spares))
    return exclusions


def _lock_of(source: str) -> Lock | None:
    """Return a whole edition's lock, even if that edition has since been edited, or None for any other source."""
    files = edition_files(source)
    if files and files[0] == source and Document(source).kind() in ("edition", "lock"):
        return load(files[1], read_lock)
    return None


def later_volumes(edition: Edition) -> list[Lock]:
    """Return the locks of the editions nearby that exclude this one. If it took a puzzle of theirs, they would fail."""
    locks = []
    for lock_file in _locks_nearby(edition):
        with suppress(FileError):  # That edition's own build says what is wrong with it.
            if not any(map(_may_exclude, files_beside(lock_file))):
                continue
            if any(_excludes(other, edition) for other in editions_of(lock_file)):
                locks.append(read_lock(Document(lock_file)))
    return locks


def _locks_nearby(edition: Edition) -> Iterator[str]:
    parent = os.path.dirname(os.path.realpath(edition.folder))
    for depth in range(_SEARCH_DEPTH + 1):
        for lock_file in locks_in(parent, depth):
            if not is_same_file(lock_file, edition.lock_file):
                yield lock_file


def _may_exclude(file: str) -> bool:
    """Spare the parsing of an edition that plainly excludes nothing. Leaving out NULs lets this see UTF-16."""
    return b"exclude" in read_bytes(file, limits.JSON_BYTES).replace(b"\0", b"").lower()


def _excludes(other: Edition, edition: Edition) -> bool:
    """Tell whether the other edition excludes this one: by its file, its lock, an output or a folder above it."""
    own_files = [edition.file, edition.lock_file, *edition.files_under(["output"])]
    for path in other.files_under(["exclude"]):
        for name in edition_files(path) or [path]:
            if any(is_within(file, name) for file in own_files):
                return True
    return False
