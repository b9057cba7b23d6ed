"""Groups of changes to files, of which all are made or none, and never over someone else's change."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.drafts import Draft, Move, Workspace, explaining_faults
from foldkit.files.inputs import note_edited
from foldkit.files.locks import folder_locked
from foldkit.files.reading import read_bytes
from foldkit.files.streams import PathName, file_name


class FileChanged(FileError):
    """Something else wrote the file after foldkit read it."""


class Watch:
    """A file that is edited in place. Make the watch before the file is read, and give it to `together`.

    `content` is what the file held then, or None if there was no file.
    """

    def __init__(self, path: PathName) -> None:
        note_edited(path)
        self.name = file_name(path)
        self.target = os.path.realpath(path)
        self.content = self.now()

    def now(self) -> bytes | None:
        if not os.path.isfile(self.target):
            return None
        return read_bytes(self.target, limits.JSON_BYTES)


class Group:
    """The changes that have been asked for inside one `together`."""

    def __init__(self, workspace: Workspace, watches: list[Watch]) -> None:
        self.workspace = workspace
        self.watches = watches
        self.moves: list[Move] = []
        self.drafts: list[Draft] = []

    def write(self, path: PathName, data: bytes) -> None:
        self.drafts.append(Draft(path, data, self.workspace))

    def remove(self, path: PathName) -> None:
        """Remove a file by moving it to a hidden name, from where it can still be put back."""
        if os.path.lexists(path):
            with explaining_faults(path):
                _, hidden = self.workspace.hidden_names(_folder_of(path))
            self.moves.append(Move(path, hidden))

    def move(self, path: PathName, destination: PathName) -> None:
        with explaining_faults(destination):
            self.workspace.enter(_folder_of(destination))
        self.moves.append(Move(path, os.path.abspath(destination)))

    def hand_over(self, outer: "Group") -> None:
        outer.watches += self.watches
        outer.moves += self.moves
        outer.drafts += self.drafts

    def commit(self) -> None:
        """Make the changes, unless a watched file has changed. Moves come first, and then drafts in their order."""
        changes: list[Move | Draft] = [*self.moves, *self.drafts]
        if not changes:
            return
        with self._watched_folders_locked():
            for watch in self.watches:
                if watch.now() != watch.content:
                    cause = "something else has changed it since foldkit read it, so nothing was written. Try again."
                    raise FileChanged(watch.name, None, cause)
            with _signals_held():
                _apply_all(changes)
                for watch in self.watches:
                    watch.content = watch.now()

    @contextmanager
    def _watched_folders_locked(self) -> Iterator[None]:
        names = {os.path.dirname(watch.target): watch.name for watch in self.watches}
        with ExitStack() as locks:
            for folder in sorted(names):  # Every process locks in the same order, so no two wait for each other.
                locks.enter_context(folder_locked(folder, names[folder]))
            yield


_group: ContextVar[Group | None] = ContextVar("group", default=None)


@contextmanager
def together(*watches: Watch) -> Iterator[Group]:
    """Replace all the files that this thread writes inside the block at its end, or none of them.

    A block inside another joins it. If a watched file has changed, nothing is replaced and FileChanged is raised;
    otherwise each watch then follows what was written.
    """
    outer = _group.get()
    workspace = outer.workspace if outer else Workspace()
    group = Group(workspace, list(watches))
    token = _group.set(group)
    try:
        yield group
        if outer:
            group.hand_over(outer)
        else:
            group.commit()
    finally:
        with _signals_held():
            _group.reset(token)
            if not outer:
                workspace.close()


_collection: ContextVar[dict[str, bytes] | None] = ContextVar("collection", default=None)


@contextmanager
def collected() -> Iterator[dict[str, bytes]]:
    """Put what this thread writes inside the block into a dict, by path, and leave the disk alone.

    The caller then decides what may be replaced, so `check_output` checks only the name.
    """
    files: dict[str, bytes] = {}
    token = _collection.set(files)
    try:
        yield files
    finally:
        _collection.reset(token)


def current_collection() -> dict[str, bytes] | None:
    return _collection.get()


def _folder_of(path: PathName) -> str:
    return os.path.realpath(os.path.dirname(path))


def _apply_all(changes: list[Move | Draft]) -> None:
    started = []
    try:
        for change in changes:
            started.append(change)
            with explaining_faults(change.path):
                change.apply(undoable=len(changes) > 1)
    except BaseException:
        for change in reversed(started):
            with suppress(OSError):
                change.undo()
        raise


@contextmanager
def _signals_held() -> Iterator[None]:
    """Put off the signals that would end the program. On Windows, the exception that one raises undoes the work."""
    if sys.platform == "win32":
        yield
    else:
        held_before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
        try:
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT})
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, held_before)
