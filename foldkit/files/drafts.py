"""Drafts: the next contents of files, which wait beside them under hidden names.

A run that drafts in a folder first makes the marker `.foldkit-RUN.run` there, and holds it while it lives. Its drafts
are `.foldkit-RUN-1.tmp` and so on. A later run that finds a marker which nobody holds clears that run's drafts away.
"""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from foldkit.errors import FileError
from foldkit.files.locks import hold_new_file, remove_unless_held
from foldkit.files.streams import PathName, file_name, is_stream
from foldkit.windows import is_closed_pipe

_HIDDEN_NAME = r"(?P<run>\.foldkit-[0-9a-f]+)(\.run|(-[0-9]+)?\.tmp(\.old)?)"
_THIS_PROCESS = f".foldkit-{os.urandom(4).hex()}"
_ABANDONED_AFTER = 60 * 60  # Seconds. This clears the drafts of older releases, and those on a disk with no locks.
_TRIES_TO_MAKE_A_FOLDER = 20
_PAUSES_WHILE_BUSY = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # Seconds.
_ACCESS_LIST = "system.posix_acl_access"
_REMEDIES = {
    errno.ENOSPC: "Free some space, or write to another disk.",
    errno.EACCES: "Close any program that has it open, or choose a place where you may write.",
    errno.EISDIR: "Add a file name.",
}


class Workspace:
    """The hidden files and the new folders of one run of drafts. `close` clears away whatever is left of them."""

    def __init__(self) -> None:
        self._run = _THIS_PROCESS + os.urandom(4).hex()
        self._markers: dict[str, int] = {}  # By folder, the descriptor that holds the marker there.
        self._hidden_files: list[str] = []
        self._new_folders: set[str] = set()

    def hidden_names(self, folder: str) -> tuple[str, str]:
        """Return unused names in a folder, for a file's next content and for its old one. The folder is made."""
        self.enter(folder)
        new = os.path.join(folder, f"{self._run}-{len(self._hidden_files) // 2 + 1}.tmp")
        old = f"{new}.old"
        self._hidden_files += [new, old]
        return new, old

    def enter(self, folder: str) -> None:
        """Make the folder if it is missing, clear it of dead drafts, and mark it as in use."""
        if folder in self._markers:
            return
        clear_dead_drafts(folder)
        for tries_left in reversed(range(_TRIES_TO_MAKE_A_FOLDER)):
            self._new_folders.update(_missing_folders(folder))
            try:
                os.makedirs(folder, exist_ok=True)
                self._markers[folder] = hold_new_file(self._marker_in(folder))
                return
            except (FileNotFoundError, FileExistsError):
                # A new folder is empty until the marker is in it, so another foldkit that made it too may remove it.
                if not tries_left:
                    raise

    def close(self) -> None:
        for path in self._hidden_files:
            _remove_quietly(path)
        for descriptor in self._markers.values():
            os.close(descriptor)
        for folder in {*self._markers, *self._new_folders}:
            _remove_quietly(self._marker_in(folder))
        for folder in sorted(self._new_folders, reverse=True):
            with suppress(OSError):  # A folder that has been given a file stays.
                os.rmdir(folder)

    def _marker_in(self, folder: str) -> str:
        return os.path.join(folder, f"{self._run}.run")


def _missing_folders(folder: str) -> Iterator[str]:
    while not os.path.lexists(folder) and folder != os.path.dirname(folder):
        yield folder
        folder = os.path.dirname(folder)


def clear_dead_drafts(folder: PathName) -> None:
    """Remove the hidden files that a killed foldkit left in this folder. Those of a running one stay."""
    for run, paths in _hidden_files_by_run(folder).items():
        if run.startswith(_THIS_PROCESS):
            continue
        marker = os.path.join(folder, f"{run}.run")
        is_dead = marker in paths and remove_unless_held(marker)
        if is_dead or all(_is_abandoned(path) for path in paths):
            for path in paths:
                _remove_quietly(path)


def _hidden_files_by_run(folder: PathName) -> dict[str, list[str]]:
    try:
        names = os.listdir(folder or os.curdir)
    except OSError:
        return {}
    runs: dict[str, list[str]] = {}
    for name in names:
        match = name.startswith(".foldkit-") and re.fullmatch(_HIDDEN_NAME, name)
        if match:
            runs.setdefault(match["run"], []).append(os.path.join(folder, name))
    return runs


def _is_abandoned(path: str) -> bool:
    try:
        return time.time() - os.lstat(path).st_mtime > _ABANDONED_AFTER
    except OSError:
        return False


class Draft:
    """The next content of a file. It is on the disk from the start, and `apply` gives it the file's name."""

    def __init__(self, path: PathName, data: bytes, workspace: Workspace) -> None:
        self.path = path
        self._target = os.path.realpath(path)  # It is the file that a link leads to which is written.
        self._is_new = False
        with explaining_faults(path):
            self._check_target()
            self._new, self._old = workspace.hidden_names(os.path.dirname(self._target))
            with open(self._new, "xb") as file:
                if sys.platform != "win32" and os.path.exists(self._target):
                    _copy_rights(self._target, file.fileno())
                file.write(data)
                file.flush()
                os.fsync(file.fileno())

    def _check_target(self) -> None:
        if os.path.isdir(self._target) or not os.path.basename(self.path):
            raise OSError(errno.EISDIR, "it is a folder")
        try:
            os.stat(self._target)  # This fails for a name that is too long, or a file where a folder should be.
        except FileNotFoundError:
            return
        if not os.access(self._target, os.W_OK):
            raise OSError(errno.EACCES, "it is read-only")

    def apply(self, undoable: bool) -> None:
        if os.path.isdir(self._target):  # It was made for another of the group's files.
            raise OSError(errno.EISDIR, "it is a folder")
        self._is_new = not os.path.lexists(self._target)
        if undoable and not self._is_new:
            _keep_copy(self._target, self._old)
        _rename(self._new, self._target)

    def undo(self) -> None:
        if os.path.exists(self._new):  # The file was not replaced.
            return
        if self._is_new:
            os.unlink(self._target)
        else:
            _rename(self._old, self._target)


class Move:
    """The order to give a file a name that no file has yet."""

    def __init__(self, path: PathName, destination: str) -> None:
        self.path = path
        self._source = os.path.abspath(path)
        self._destination = destination
        self._is_started = False

    def apply(self, undoable: bool) -> None:
        if not os.path.lexists(self._source):
            return
        if os.path.lexists(self._destination):
            raise OSError(errno.EEXIST, f"it cannot be moved to {file_name(self._destination)}, which is taken")
        self._is_started = True
        _rename(self._source, self._destination)

    def undo(self) -> None:
        if self._is_started and os.path.lexists(self._destination):
            _rename(self._destination, self._source)


def _rename(source: str, target: str) -> None:
    """Rename a file over another. A virus scanner or an indexer may have either open for a moment, so this waits."""
    for pause in _PAUSES_WHILE_BUSY:
        try:
            os.replace(source, target)
            return
        except PermissionError:
            time.sleep(pause)
    os.replace(source, target)


def _keep_copy(path: str, copy: str) -> None:
    """Give a file's content a second name. The file stays in place, so that a kill never finds it missing."""
    if sys.platform != "win32":  # There, a link to a file that is open could not be removed again.
        with suppress(OSError):  # Not every disk has links.
            os.link(path, copy)
            return
    import shutil

    shutil.copyfile(path, copy)
    with suppress(OSError):
        shutil.copystat(path, copy)


def _remove_quietly(path: str) -> None:
    with suppress(OSError):
        os.unlink(path)


if sys.platform != "win32":

    def _copy_rights(source: str, descriptor: int) -> None:
        """Copy the group, the owner, the access list and the mode, as far as this user and this disk allow."""
        old = os.stat(source)
        with suppress(OSError):
            os.fchown(descriptor, -1, old.st_gid)
        with suppress(OSError):
            os.fchown(descriptor, old.st_uid, -1)
        with suppress(AttributeError, OSError):
            os.setxattr(descriptor, _ACCESS_LIST, os.getxattr(source, _ACCESS_LIST))
        with suppress(OSError):  # An SMB share answers "not supported".
            os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


@contextmanager
def explaining_faults(path: PathName) -> Iterator[None]:
    """Turn the system's refusal to write a file into an error that names the file, the cause and the remedy."""
    try:
        yield
    except OSError as error:
        if is_closed_pipe(error) and is_stream(path):
            raise
        remedy = _REMEDIES.get(error.errno or 0, "Choose another place.")
        raise FileError(file_name(path), None, f"cannot be written: {error.strerror}. {remedy}") from None
