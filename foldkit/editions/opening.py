"""An edition as a build finds it on the disk: its file, its outputs' options, its lock and its record."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress

from foldkit import __version__, limits
from foldkit.editions import ownership
from foldkit.editions.edition import read_edition
from foldkit.editions.folder import Folder, link_error
from foldkit.editions.lock import Lock, read_lock
from foldkit.editions.neighbours import input_paths
from foldkit.editions.outputs import Makers, file_keys, homes_of_keys, read_outputs
from foldkit.editions.record import BuildRecord, digest_of, read_record, record_file_of
from foldkit.editions.replacing import Replacer
from foldkit.editions.sources import source_files
from foldkit.errors import FileError
from foldkit.files.documents import load
from foldkit.files.reading import read_bytes
from foldkit.files.writing import Watch, clear_dead_drafts


class OpenedEdition:
    """Making this object reads and checks all that needs no search. It proves no puzzle, and writes nothing.

    `inputs` has the caseless names of the files in the edition's folder that it reads.
    """

    def __init__(self, file: str, makers: Makers) -> None:
        # Each file's digest is taken before the file is used, so that the next build sees a save during this one.
        edition_digest = _file_digest(file)
        edition = load(file, lambda document: read_edition(document, file, homes_of_keys(makers)))
        input_keys = file_keys(makers, "input")
        input_files = source_files(map(os.path.abspath, input_paths(edition, input_keys)))
        self._file_digests = [edition_digest, *map(_file_digest, input_files)]

        self.edition = edition
        self.makers = makers
        self.folder = Folder(edition.folder)
        self.record_file = record_file_of(file)
        for own_file in (edition.lock_file, self.record_file):
            if self.folder.name_of(own_file) is None:
                raise link_error(own_file)
        self.outputs = read_outputs(edition, makers)
        self.inputs = ownership.input_names(edition, self.folder, input_keys)
        ownership.refuse_own_puzzles(edition, self.outputs)
        ownership.refuse_mistaken_lock(edition, self.inputs, self.folder)

        self.watches = [Watch(edition.lock_file), Watch(self.record_file)]  # Of two builds at once, the second fails.
        stored_record = read_record(self.record_file)
        self.is_record_damaged = stored_record is None
        self.record = stored_record or BuildRecord()
        self.lock = load(edition.lock_file, read_lock) if os.path.lexists(edition.lock_file) else Lock()

    def made_from(self, lock: Lock) -> str:
        """Return a digest of all that a build depends on, if it ends with this lock."""
        outputs = []
        for output in self.outputs:
            with output.errors():
                paths = [output.values.get(key) for key in output.declarations.file_options("output")]
                places = [self.folder.name_of(path) for path in paths if path]  # A link may have been changed.
                outputs.append([output.made_from(), places])
        text = json.dumps([__version__, self._file_digests, outputs, lock.to_json()], default=str)
        return digest_of(text.encode())[:16]

    def is_as_last_built(self) -> bool:
        """Tell whether nothing has changed since the last build, which then need not be worked out and proved again."""
        has_lost_its_lock = bool(self.edition.sections) and not self.lock.entries
        if has_lost_its_lock or self.record.made_from != self.made_from(self.lock):
            return False
        replacer = Replacer(self.edition.file, self.folder, self.record.files)
        for name, written in self.record.files.items():
            if not self.folder.is_behind_no_link(name) or not replacer.is_current(name, written.made_from):
                return False
        return True

    def clear_dead_drafts(self, names: Iterable[str]) -> None:
        """Remove what a killed build has left beside the edition, or beside any of these files in its folder."""
        parents = {os.path.dirname(self.folder.path_of(name)) for name in names}
        for parent in parents | {self.edition.folder}:
            clear_dead_drafts(parent)


def _file_digest(path: str) -> str | None:
    """Return None for a name that is no readable file. Whatever uses that name says what is wrong with it."""
    if os.path.isfile(path):
        with suppress(FileError):
            return digest_of(read_bytes(path, limits.FONT_BYTES))
    return None
