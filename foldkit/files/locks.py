"""Locks between foldkit's processes. The system drops a process's locks when it ends, however it ends."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from foldkit.errors import FileError

_LONGEST_WAIT = 10  # Seconds. Another process holds a folder only while it compares and renames.
_PAUSE = 0.01


@contextmanager
def folder_locked(folder: str, name: str) -> Iterator[None]:
    """Keep other foldkits from replacing a watched file in this folder. An error speaks of the file `name`."""
    descriptor = _wait_for_folder(folder, name)
    try:
        yield
    finally:
        if descriptor is not None:
            os.close(descriptor)


def _wait_for_folder(folder: str, name: str) -> int | None:
    """Return the descriptor that holds the folder's lock, or None if its disk has no locks."""
    busy = (FileExistsError, PermissionError) if sys.platform == "win32" else (BlockingIOError,)
    deadline = time.monotonic() + _LONGEST_WAIT
    while time.monotonic() < deadline:
        try:
            return _lock_folder(folder)
        except busy:
            time.sleep(_PAUSE)
        except OSError:
            return None
    raise FileError(name, None, "another program keeps its folder locked, so nothing was written. Try again.")


def _lock_folder(folder: str) -> int:
    if sys.platform == "win32":
        return os.open(os.path.join(folder, ".foldkit-lock"), os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
    return _open_locked(folder, os.O_RDONLY)


def hold_new_file(path: str) -> int:
    """Make an empty file, and return a descriptor that keeps `remove_unless_held` from removing it."""
    descriptor = os.open(path, os.O_CREAT | os.O_EXCL | os.O_RDWR, 0o666)
    if sys.platform != "win32":  # On Windows it is enough to have the file open.
        import fcntl

        with suppress(OSError):  # Not every disk has locks.
            fcntl.flock(descriptor, fcntl.LOCK_EX)
    return descriptor


def remove_unless_held(path: str) -> bool:
    """Remove a file of `hold_new_file` if its process is known to have ended, and say whether it was removed."""
    try:
        if sys.platform == "win32":
            os.unlink(path)
        else:
            descriptor = _open_locked(path, os.O_RDWR | os.O_NOFOLLOW)
            try:
                os.unlink(path)
            finally:
                os.close(descriptor)
    except OSError:
        return False
    return True


if sys.platform != "win32":

    def _open_locked(path: str, flags: int) -> int:
        """Open a file or a folder and lock it, or raise BlockingIOError if another process has the lock."""
        import fcntl

        descriptor = os.open(path, flags)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BaseException:
            os.close(descriptor)
            raise
        return descriptor
