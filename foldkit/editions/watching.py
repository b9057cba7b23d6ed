"""Waiting for an author to save an edition or one of its files."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress

from foldkit.editions.edition import read_edition
from foldkit.editions.names import lock_file_of
from foldkit.editions.neighbours import input_paths
from foldkit.editions.sources import source_files
from foldkit.errors import FoldkitError
from foldkit.files.documents import Document

_QUIET_MS = 50  # A save may be several writes, so the folder must be quiet for so long.
_RECHECK_MS = 1000  # Some network disks report no changes, so the files are also looked at this often.


def saves(file: str, input_keys: Collection[str]) -> Iterator[None]:
    """Yield at once, and then whenever the edition or a file that it reads has changed since the last time.

    `input_keys` are the keys under which its outputs name files. A save that comes during a build is not missed.
    """
    paths = [file]
    while True:
        paths = _inputs(file, input_keys) or paths
        stamps = _stamps(paths)
        yield
        stamps |= _stamps([lock_file_of(file)])  # The build may have written it, but so may a merge.
        _wait_for_change(stamps)


def _inputs(file: str, input_keys: Collection[str]) -> list[str]:
    """Return the edition and all that it reads, or nothing if it cannot be read just now."""
    with suppress(FoldkitError):
        named = input_paths(read_edition(Document(file), file), input_keys)
        return [file, *named, *source_files(named)]
    return []


def _stamps(paths: Collection[str]) -> dict[str, object]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: str) -> object:
    """Return something that changes when a file is saved, or when a folder gains or loses a file that is not hidden."""
    try:
        if os.path.isdir(path):
            return {name for name in os.listdir(path) if not name.startswith(".")}
        status = os.stat(path)
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _wait_for_change(stamps: dict[str, object]) -> None:
    """Watch the files' folders and not the files, since many editors save by renaming a new file over the old one."""
    import watchfiles

    while _stamps(stamps) == stamps:
        folders = {os.path.dirname(os.path.realpath(path)) for path in stamps}
        existing = list(filter(os.path.isdir, folders)) or [os.path.abspath(os.sep)]
        events = watchfiles.watch(
            *existing,
            watch_filter=None,
            recursive=False,
            step=_QUIET_MS,
            rust_timeout=_RECHECK_MS,
            yield_on_timeout=True,
        )
        with suppress(FileNotFoundError):  # A folder went away just then.
            for _ in events:
                if _stamps(stamps) != stamps:
                    return
