"""Finding the other editions near one, and the files that an edition reads."""

import glob
import os
from collections.abc import Collection, Iterator
from contextlib import suppress

from foldkit.editions.edition import Edition, read_edition
from foldkit.editions.names import LOCK_SUFFIX
from foldkit.errors import FileError, FoldkitError
from foldkit.files.documents import Document
from foldkit.files.reading import SUFFIXES

_INPUT_KEYS = ("source", "exclude", "levels", "wording", "theme", "font", "cover_art")


def is_same_file(one: str, other: str) -> bool:
    """Tell whether two names are of one file that exists, through a link or on a disk that ignores case."""
    try:
        return os.path.samefile(one, other)
    except OSError:
        return False


def is_within(path: str, folder: str) -> bool:
    """Tell whether a path is the folder or lies below it, once all links have been followed."""
    start = os.path.join(os.path.realpath(folder), "")
    return os.path.join(os.path.realpath(path), "").startswith(start)


def locks_in(folder: str, depth: int = 0) -> list[str]:
    """Return the locks that lie just so many folders below this one."""
    pattern = os.path.join(glob.escape(folder), *["*"] * depth, f"*{LOCK_SUFFIX}")
    return sorted(filter(os.path.isfile, glob.glob(pattern)))


def files_beside(lock_file: str) -> list[str]:
    """Return the files whose names make them a lock's edition, if they are editions at all."""
    stem = lock_file[: -len(LOCK_SUFFIX)]
    return [stem + suffix for suffix in SUFFIXES if os.path.isfile(stem + suffix)]


def editions_of(lock_file: str) -> Iterator[Edition]:
    """Yield a lock's edition. One that cannot be read is passed over, since its own build says what is wrong."""
    for file in files_beside(lock_file):
        try:
            edition = read_edition(Document(file), file)
        except FileError:
            continue
        yield edition


def input_paths(edition: Edition, more_keys: Collection[str] = ()) -> list[str]:
    """Return the paths of the files and folders that an edition names as inputs, with its themes' fonts and logos."""
    paths = edition.files_under({*_INPUT_KEYS, *more_keys})
    for theme in filter(os.path.isfile, edition.files_under(["theme"])):
        from foldkit.draw.theme import read_theme

        with suppress(FoldkitError):  # Whatever uses the theme says what is wrong with it.
            paths += read_theme(Document(theme)).files
    return paths
