"""An edition's folder, which is the only place where its build writes."""

import os
import unicodedata
from functools import cache

from foldkit.errors import FileError
from foldkit.files.reading import file_name


class Folder:
    """Gives each file in the folder one name, whatever path or link leads to it."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._real_folder = cache(os.path.realpath)  # A year's pictures are all in one folder.
        self._start = os.path.join(os.path.realpath(path), "")

    def real_path(self, path: str) -> str:
        parent, name = os.path.split(path)
        if name in ("", os.curdir, os.pardir) or os.path.islink(path):
            return os.path.realpath(path)
        return os.path.join(self._real_folder(parent), name)

    def name_of(self, path: str) -> str | None:
        """Return the file's name from this folder with / between folders, or None if it really lies outside."""
        real = self.real_path(path)
        if not real.startswith(self._start):
            return None
        return real.removeprefix(self._start).replace(os.sep, "/")

    def path_of(self, name: str) -> str:
        return os.path.join(self.path, *name.split("/"))

    def is_behind_no_link(self, name: str) -> bool:
        return self.name_of(self.path_of(name)) == name


def link_error(path: str) -> FileError:
    """Return the error for one of an edition's own files, if it is a link that leads out of the folder."""
    cause = "it leads out of the edition's folder, and a build writes nowhere else. Remove the link."
    return FileError(file_name(path), None, cause)


def caseless(name: str) -> str:
    """Return a text that is equal for any two names that the usual disks of macOS and Windows take for one."""
    return unicodedata.normalize("NFC", name).casefold()
