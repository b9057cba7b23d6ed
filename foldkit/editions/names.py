"""How an edition's lock is named. Every command that takes a SOURCE imports this, so it is kept light."""

import os
import re

LOCK_SUFFIX = ".lock.json"


def lock_file_of(edition_file: str) -> str:
    stem, _ = os.path.splitext(edition_file)
    return stem + LOCK_SUFFIX


def edition_files(name: str) -> list[str]:
    """Return the edition and the lock that a SOURCE may stand for, or nothing if they are not both there."""
    file = _without_chapter(name)
    lock_file = file if file.lower().endswith(LOCK_SUFFIX) else lock_file_of(file)
    if os.path.isfile(file) and os.path.isfile(lock_file):
        return [file, lock_file]
    return []


def _without_chapter(name: str) -> str:
    """Return the file in a name such as book.yaml#2. A folder or a title may have a # in it too."""
    ends = [mark.start() for mark in re.finditer("#|$", name)]
    for end in reversed(ends):
        if os.path.isfile(name[:end]):
            return name[:end]
    return name
