"""Files are replaced from drafts on disk: all of a group or none, and never over what someone else has changed."""

import errno
import os
import signal
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.reading import PathName, file_name, read_bytes

_ACCESS_LIST = "system.posix_acl_access"
_LONGEST_WAIT = 10  # seconds, for a lock that another process needs only while it compares and renames
_REMEDIES = {
    errno.ENOSPC: "Free some space, or write to another disk.",
    errno.EACCES: "Close any program that has it open, or choose a place where you may write.",
    errno.EISDIR: "Add a file name.",
}


class FileChanged(FileError):
    """Something else wrote the file after foldkit read it."""


class Watch:
    """What a file holds, or None if there is none. Make it before the file is read, and give it to `together`."""

    def __init__(self, path: PathName) -> None:
        self.name, self.target = file_name(path), os.path.realpath(path)
        self.content = self.now()

    def now(self) -> bytes | None:
        return read_bytes(self.target, limits.JSON_BYTES) if os.path.isfile(self.target) else None


class Draft:
    """The next content of a file, which waits beside it under a hidden name; or the order to remove it."""

    def __init__(self, path: PathName, removes: bool = False) -> None:
        self.path, self.removes = path, removes
        self.target = os.path.abspath(path) if removes else os.path.realpath(path)  # what a link leads to is written
        folder = os.path.dirname(self.target)
        self.new = os.path.join(folder, f".foldkit-{os.urandom(6).hex()}.tmp")
        self.old = f"{self.new}.old"
        self.new_folders = []
        while not os.path.lexists(folder) and folder != os.path.dirname(folder):
            self.new_folders.append(folder)
            folder = os.path.dirname(folder)

    def fill(self, data: bytes) -> None:
        with _explained(self.path):
            if os.path.isdir(self.target) or not os.path.basename(self.path):
                raise OSError(errno.EISDIR, "it is a folder")
            with suppress(FileNotFoundError):
                os.stat(self.target)  # a name too long, or a file where a folder should be
                if not os.access(self.target, os.W_OK):
                    raise OSError(errno.EACCES, "it is read-only")
            os.makedirs(os.path.dirname(self.target), exist_ok=True)
            with open(self.new, "xb") as file:
                if sys.platform != "win32" and os.path.exists(self.target):
                    _copy_rights(self.target, file.fileno())
                file.write(data)
                file.flush()
                os.fsync(file.fileno())

    def replace(self, undo: ExitStack | None) -> None:
        with _explained(self.path):
            if undo is not None:
                undo.callback(self._put_back)
                if sys.platform != "win32":  # there, a link to a file that is open could not be removed again
                    with suppress(OSError):  # not every disk has links
                        os.link(self.target, self.old)
                if os.path.lexists(self.target) and not os.path.lexists(self.old):
                    os.replace(self.target, self.old)
            if not self.removes:
                os.replace(self.new, self.target)
            elif os.path.lexists(self.target):
                os.unlink(self.target)

    def _put_back(self) -> None:
        with suppress(OSError):
            if os.path.exists(self.old):
                os.replace(self.old, self.target)
            elif not self.removes and not os.path.exists(self.new):
                os.unlink(self.target)

    def close(self) -> None:
        """Clear away its hidden files, and the folders that it made if they are empty."""
        for remove, names in ((os.unlink, (self.new, self.old)), (os.rmdir, self.new_folders)):
            for name in names:
                with suppress(OSError):
                    remove(name)


_group: ContextVar[tuple[list[Draft], list[Watch]]] = ContextVar("group")


@contextmanager
def together(*watches: Watch) -> Iterator[None]:
    """The files that this thread writes inside are all replaced at the end, or none is. One inside another joins it.

    If a watched file has changed, none is, and FileChanged is raised. A watch then follows what was written.
    """
    outer = _group.get(None)
    drafts, watched = list[Draft](), list(watches)
    token = _group.set((drafts, watched))
    try:
        yield
        if outer:
            outer[0].extend(drafts)
            outer[1].extend(watched)
            drafts = []
        elif drafts:
            _replace_all(drafts, watched)
    finally:
        with _signals_held():
            _group.reset(token)
            for draft in reversed(drafts):
                draft.close()


def replace_file(path: PathName, data: bytes) -> None:
    with together():
        _group.get()[0].append(draft := Draft(path))
        draft.fill(data)


def remove_file(path: PathName) -> None:
    """It need not be there, and a folder of that name stays."""
    if not os.path.isdir(path):
        with together():
            _group.get()[0].append(Draft(path, removes=True))


def _replace_all(drafts: list[Draft], watches: list[Watch]) -> None:
    with ExitStack() as held, ExitStack() as undo:
        for folder, name in sorted({os.path.dirname(watch.target): watch.name for watch in watches}.items()):
            _lock(folder, name, held)
        for watch in watches:
            if watch.now() != watch.content:
                cause = "something else has changed it since foldkit read it, so nothing was written. Try again."
                raise FileChanged(watch.name, None, cause)
        held.enter_context(_signals_held())
        for draft in drafts:
            draft.replace(undo if len(drafts) > 1 else None)
        undo.pop_all()
        for watch in watches:
            watch.content = watch.now()


def _lock(folder: str, name: str, held: ExitStack) -> None:
    """Keep other foldkits from replacing a watched file in this folder. A process that dies loses its lock."""
    deadline = time.monotonic() + _LONGEST_WAIT
    while time.monotonic() < deadline:
        try:
            if sys.platform == "win32":
                lock = os.open(os.path.join(folder, ".foldkit-lock"), os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
                held.callback(os.close, lock)
            else:
                import fcntl

                with ExitStack() as attempt:
                    attempt.callback(os.close, lock := os.open(folder, os.O_RDONLY))
                    fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    held.push(attempt.pop_all())
            return
        except OSError as error:
            if not isinstance(error, (FileExistsError, PermissionError) if os.name == "nt" else BlockingIOError):
                return  # this disk has no locks, and the comparison must do
            time.sleep(0.01)
    raise FileError(name, None, "another program keeps its folder locked, so nothing was written. Try again.")


@contextmanager
def _signals_held() -> Iterator[None]:
    """Where they cannot be, the exception that one raises undoes the work."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, signal.pthread_sigmask(signal.SIG_BLOCK, []))
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT})
        yield


def _copy_rights(source: str, descriptor: int) -> None:
    """As far as this user and this disk allow: the group, the owner, the access list and the mode."""
    old = os.stat(source)
    for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
        with suppress(OSError):
            os.fchown(descriptor, owner, group)
    with suppress(AttributeError, OSError):
        os.setxattr(descriptor, _ACCESS_LIST, os.getxattr(source, _ACCESS_LIST))
    with suppress(PermissionError):
        os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


@contextmanager
def _explained(path: PathName) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: PathName, error: OSError) -> FileError:
    remedy = _REMEDIES.get(error.errno or 0, "Choose another place.")
    return FileError(file_name(path), None, f"cannot be written: {error.strerror}. {remedy}")
