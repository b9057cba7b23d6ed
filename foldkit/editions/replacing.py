"""Replacing and removing an edition's files, so that no byte that foldkit did not write is destroyed."""

import datetime
import itertools
import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from foldkit.editions.folder import Folder, caseless, link_error
from foldkit.editions.neighbours import is_same_file
from foldkit.editions.record import Written, digest_of
from foldkit.files.writing import move_file, remove_file, write_file


class Replacer:
    """Changes the files of one build. Use it inside `together()`, so that all the changes are made or none.

    `ours` has the files that foldkit is known to have written. Any other file that is in the way goes to the hidden
    folder .NAME.replaced, and `moved` then has its old path and its new one.
    """

    def __init__(self, edition_file: str, folder: Folder, ours: Mapping[str, Written]) -> None:
        stem, _ = os.path.splitext(os.path.basename(edition_file))
        self._attic = folder.path_of(f".{stem}.replaced")
        self._folder = folder
        self._ours = ours
        self._ours_by_caseless_name = {caseless(name): written for name, written in ours.items()}
        self._replaced: list[str] = []
        self.removed: list[str] = []
        self.moved: dict[str, str] = {}

    def is_current(self, name: str, made_from: str) -> bool:
        """Tell whether a file was made from the same things, and still has the bytes that it was given."""
        written = self._ours.get(name)
        if written is None or written.made_from != made_from:
            return False
        data = self._bytes_of(name)
        return data is not None and written.matches(data)

    def write(self, name: str, data: bytes) -> str:
        """Give a file these bytes, unless it has them already. Return their digest."""
        if self._bytes_of(name) != data:
            write_file(self._folder.path_of(name), data)
            self._replaced.append(name)
        return digest_of(data)

    def finish(self, obsolete: list[str], kept: list[str]) -> None:
        """Remove the obsolete files, and move aside whatever is not ours.

        The old files are read last of all, so that an edit which was saved during a long build is seen too.
        """
        kept_by_caseless_name = {caseless(name): name for name in kept}
        for name in obsolete:
            path = self._folder.path_of(name)
            namesake = kept_by_caseless_name.get(caseless(name))
            is_still_wanted = namesake is not None and is_same_file(path, self._folder.path_of(namesake))
            is_plain_file = self._folder.is_behind_no_link(name) and os.path.isfile(path)
            if is_plain_file and not is_still_wanted:
                self.removed.append(path)
                if self._is_ours(name):
                    remove_file(path)
                else:
                    self.move_aside(name)
        for name in self._replaced:
            if os.path.isfile(self._folder.path_of(name)) and not self._is_ours(name):
                self.move_aside(name)

    def move_aside(self, name: str) -> None:
        path = self._folder.path_of(name)
        self.moved[path] = os.path.join(self.attic, *name.split("/"))
        move_file(path, self.moved[path])

    def remove_empty_folders(self) -> None:
        """Remove the folders that only the obsolete files were in. Call this once the changes have been made."""
        for parent in {os.path.dirname(os.path.relpath(path, self._folder.path or None)) for path in self.removed}:
            with suppress(OSError):
                while parent:
                    os.rmdir(os.path.join(self._folder.path, parent))
                    parent = os.path.dirname(parent)

    @cached_property
    def attic(self) -> str:
        """A new folder, named after the time, for what this build moves aside."""
        if self._folder.name_of(self._attic) is None:
            raise link_error(self._attic)
        now = datetime.datetime.now().strftime("%Y-%m-%d-%H%M%S")
        names = itertools.chain([now], (f"{now}-{number}" for number in itertools.count(2)))
        paths = (os.path.join(self._attic, name) for name in names)
        return next(path for path in paths if not os.path.lexists(path))

    def _is_ours(self, name: str) -> bool:
        written = self._ours.get(name) or self._ours_by_caseless_name.get(caseless(name))
        data = self._bytes_of(name)
        return written is not None and data is not None and written.matches(data)

    def _bytes_of(self, name: str) -> bytes | None:
        path = Path(self._folder.path_of(name))
        try:
            return path.read_bytes() if path.is_file() else None
        except OSError:
            return None
