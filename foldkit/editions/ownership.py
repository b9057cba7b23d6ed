"""Which files a build may write. Everything here is refused before anything is written."""

import glob
import os
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from foldkit.editions.edition import Edition, names_in
from foldkit.editions.folder import Folder, caseless
from foldkit.editions.lock import read_lock
from foldkit.editions.names import LOCK_SUFFIX
from foldkit.editions.neighbours import editions_of, files_beside, input_paths, is_same_file, is_within, locks_in
from foldkit.editions.outputs import Output
from foldkit.editions.record import RECORD_SUFFIX, BuildRecord, read_record, record_file_of
from foldkit.editions.sources import source_files
from foldkit.errors import FileError
from foldkit.files.documents import Document
from foldkit.files.reading import SUFFIXES, file_name
from foldkit.words import quoted

# Any edition keeps its lock, its record, what it has moved aside and its schema under such names.
_RESERVED = r"\.lock\.json$|(^|/)\.([^/]+\.built\.json$|[^/]+\.replaced/|foldkit/)"


class Target(NamedTuple):
    """A file that the edition has: its path as the author gives it, its output, and a digest of its ingredients."""

    path: str
    output: Output
    made_from: str

    def error(self, cause: str) -> FileError:
        return self.output.field_of(self.path).error(cause)


class OtherRecord(NamedTuple):
    """Another edition's record, with its files named from this edition's folder.

    `owner` is that edition's file, or its lock if only that is left. If neither is, the record is abandoned.
    """

    file: str
    owner: str | None
    record: BuildRecord


def input_names(edition: Edition, folder: Folder, keys: Collection[str]) -> set[str]:
    """Return the caseless names of the files in the edition's folder that it reads."""
    paths = [edition.file]
    for path in input_paths(edition, keys):
        files = source_files([path])
        if os.path.isdir(path):  # An excluded folder may hold other files too, such as this edition's own manifest.
            files = [file for file in files if _kind_of(file) in ("batch", "lock")]
        paths += files
    return {caseless(name) for name in map(folder.name_of, paths) if name}


def refuse_own_puzzles(edition: Edition, outputs: list[Output]) -> None:
    """Refuse an edition that takes or excludes its own puzzles, since it would swap them at every build."""
    own_files = [edition.file, edition.lock_file]
    own_files += [output.values["output"] for output in outputs if output.record["make"].word().lower() == "batch"]
    for item in (edition.top.field, *edition.sections):
        for key, field in item.entries().items():
            if key not in ("source", "exclude"):
                continue
            for name in names_in(field):
                if any(is_within(file, name.file()) for file in own_files):
                    cause = f"through {quoted(name.word())} the edition would read its own puzzles"
                    raise field.error(f"{cause}, and swap them at every build. Name only other files.")


def named_targets(targets: list[Target], folder: Folder, inputs: set[str]) -> dict[str, Target]:
    """Return the targets by name. Each must be in the folder, and be neither an input nor another target."""
    by_name: dict[str, Target] = {}
    taken = set()
    for target in targets:
        name = folder.name_of(target.path)
        shown = file_name(target.path)
        if name is None:
            raise _outside_error(target, folder)
        if caseless(name) in inputs:
            raise target.error(f"the edition reads {shown}, and this output would overwrite it. Choose another name.")
        if caseless(name) in taken or re.search(_RESERVED, caseless(name)):
            raise target.error(f"the edition already uses {shown}, or keeps such names for itself. Choose another.")
        taken.add(caseless(name))
        by_name[name] = target

    folders: set[str] = set()
    for name in taken:
        folders.update(name[: slash.start()] for slash in re.finditer("/", name))
    for name, target in by_name.items():
        if caseless(name) in folders or os.path.isdir(target.path):
            raise target.error(f"{file_name(target.path)} cannot be written: it is a folder. Add a file name.")
    return by_name


def _outside_error(target: Target, folder: Folder) -> FileError:
    shown = file_name(target.path)
    if Path(os.path.abspath(target.path)).is_relative_to(os.path.abspath(folder.path)):
        cause = f"{shown} is not in the edition's folder, since a link leads out of it."
        return target.error(f"{cause} Remove the link, and copy the files out after the build.")
    return target.error(f"{shown} is not in the edition's folder, and a build writes nowhere else.")


def other_records(edition: Edition, folder: Folder, names: Collection[str]) -> list[OtherRecord]:
    """Return the records of the other editions that could have written any of these files."""
    others = []
    for parent in _folders_above(folder, names):
        for file in sorted(glob.glob(os.path.join(glob.escape(parent), f".*{RECORD_SUFFIX}"))):
            if not os.path.isfile(file) or is_same_file(file, record_file_of(edition.file)):
                continue
            record = read_record(file) or BuildRecord()
            files = {}
            for its_name, written in record.files.items():
                name = folder.name_of(os.path.join(parent, its_name))
                if name:
                    files[name] = written
            others.append(OtherRecord(file, _owner_of(file), replace(record, files=files)))
    return others


def _owner_of(record_file: str) -> str | None:
    parent, name = os.path.split(record_file)
    lock_file = os.path.join(parent, name[1:].removesuffix(RECORD_SUFFIX) + LOCK_SUFFIX)
    editions = [file for file in files_beside(lock_file) if _kind_of(file) in ("edition", None)]
    if editions:
        return editions[0]
    return lock_file if os.path.isfile(lock_file) else None


def _kind_of(file: str) -> str | None:
    try:
        return Document(file).kind()
    except FileError:
        return None


def _folders_above(folder: Folder, names: Collection[str]) -> list[str]:
    """Return every folder that these files lie below. A build writes only below its edition, so owners are in those."""
    folders: set[Path] = set()
    for parent in {os.path.dirname(name) for name in names}:
        real = Path(os.path.realpath(folder.path_of(parent)))
        folders.update([real, *real.parents])
    return sorted(map(str, folders))


def refuse_others_files(targets: Mapping[str, Target], others: list[OtherRecord], edition: Edition) -> None:
    """Refuse a target that another edition's record lists."""
    for other in others:
        if other.owner is None:
            continue
        theirs = set(map(caseless, other.record.files))
        for name, target in targets.items():
            if caseless(name) in theirs:
                raise _belongs_error(target, other.owner, edition)


def refuse_unrecorded_clashes(
    new_targets: Mapping[str, Target], edition: Edition, folder: Folder, output_keys: Collection[str]
) -> None:
    """Refuse a target that is another edition, or that one names as an output. A fresh checkout has no records."""
    for target in new_targets.values():
        is_document = target.path.lower().endswith(SUFFIXES) and os.path.isfile(target.path)
        if is_document and _kind_of(target.path) in ("edition", "lock"):
            raise target.error(f"{file_name(target.path)} is another edition's own file. Choose another name.")

    by_caseless_name = {caseless(name): target for name, target in new_targets.items()}
    for other in _built_editions(_folders_above(folder, new_targets), edition):
        paths = other.files_under(output_keys)
        if other.by == "date":  # Two calendars cannot share a folder of days, since it has one manifest.
            paths += [os.path.join(path, "manifest.json") for path in paths]
        for name in filter(None, map(folder.name_of, paths)):
            if caseless(name) in by_caseless_name:
                raise _belongs_error(by_caseless_name[caseless(name)], other.file, edition)


def _built_editions(folders: list[str], edition: Edition) -> Iterator[Edition]:
    for parent in folders:
        for lock_file in locks_in(parent):
            if not is_same_file(lock_file, edition.lock_file):
                yield from editions_of(lock_file)


def _belongs_error(target: Target, owner: str, edition: Edition) -> FileError:
    shown = _as_seen_from(edition, owner)
    if owner.endswith(LOCK_SUFFIX):
        cause = f"{file_name(target.path)} belongs to the edition whose lock is {shown}."
        return target.error(f"{cause} {_renaming_advice(edition)} Otherwise give this output another name.")
    return target.error(f"{file_name(target.path)} belongs to {shown}. Give this output another name.")


def _as_seen_from(edition: Edition, real_path: str) -> str:
    """Spell a neighbour's path as the user spelt the edition's."""
    relative = os.path.relpath(real_path, os.path.realpath(edition.folder))
    return file_name(os.path.normpath(os.path.join(edition.folder, relative)))


def _renaming_advice(edition: Edition) -> str:
    if os.path.isfile(edition.lock_file):
        return "If you renamed that edition and copied its lock, remove the old lock."
    return f"If you renamed that edition, rename the lock too, to {file_name(edition.lock_file)}."


def refuse_mistaken_lock(edition: Edition, inputs: set[str], folder: Folder) -> None:
    """Refuse an edition that would share its lock, or that seems to have left its lock behind when it was renamed."""
    for file in files_beside(edition.lock_file):
        if not is_same_file(file, edition.file) and _kind_of(file) == "edition":
            cause = f"it would share {file_name(edition.lock_file)} with {file_name(file)}. Rename one of them."
            raise FileError(file_name(edition.file), None, cause)
    if os.path.isfile(edition.lock_file) or not edition.sections:
        return
    for lock_file in locks_in(edition.folder):
        its_editions = [file for file in files_beside(lock_file) if _kind_of(file) in ("edition", None)]
        is_left_behind = all(is_same_file(file, edition.file) for file in its_editions)
        is_input = caseless(folder.name_of(lock_file) or "") in inputs
        if is_left_behind and not is_input and _shares_a_place(lock_file, edition):
            cause = f"it has no lock, but {file_name(lock_file)} has its {edition.by}s and no edition."
            remedy = f"{_renaming_advice(edition)} Otherwise exclude that lock, or move it to another folder."
            raise FileError(file_name(edition.file), None, f"{cause} {remedy}")


def _shares_a_place(lock_file: str, edition: Edition) -> bool:
    try:
        lock = read_lock(Document(lock_file))
    except FileError:
        return False
    return not lock.ids_by_place().keys().isdisjoint(edition.places)
