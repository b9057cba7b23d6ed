"""The one writer. Files are replaced from drafts: all of a group or none, and never over someone else's change."""

import errno
import os
import signal
import stat
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from contextvars import ContextVar
from typing import BinaryIO, Literal, TextIO

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.documents import syntax_of
from foldkit.files.json_syntax import has_too_many_values, json_text as json_text
from foldkit.files.reading import PathName, file_name, read_bytes
from foldkit.progress import progress
from foldkit.windows import is_closed_pipe

_ACCESS_LIST = "system.posix_acl_access"
_LONGEST_WAIT = 10  # seconds, for a lock that another process needs only while it compares and renames
_TRIES = 20
_REMEDIES = {
    errno.ENOSPC: "Free some space, or write to another disk.",
    errno.EACCES: "Close any program that has it open, or choose a place where you may write.",
    errno.EISDIR: "Add a file name.",
}


def is_stdout(path: PathName) -> bool:
    return os.fspath(path) in ("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")


def write_file(path: PathName, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    if is_stdout(path):
        progress("Done", 1, 1)  # or a progress bar would stay in the middle of the output
        sys.stdout.flush()
        rest = memoryview(data)
        while rest:  # an unbuffered stdout may take only a part
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    elif is_stream(path):
        with _explained(path), open(path, "ab") as stream:
            stream.write(data)
    else:
        with together():
            _group.get()[0].append(draft := Draft(path))
            draft.fill(data)


def write_document(path: PathName, document: Mapping[str, object], default: Literal["json", "yaml"] = "json") -> None:
    """As JSON or YAML by the name's suffix, or else as `default`. What could not be read back is refused."""
    name = "stdout" if is_stdout(path) else file_name(path)
    try:
        if (syntax_of(os.fspath(path)) or default) == "json":
            text = json_text(document)
        else:
            from foldkit.files.yaml_emitter import yaml_text

            text = yaml_text(document)
        data = text.encode()
    except (TypeError, ValueError, RecursionError) as error:
        remedy = "Keep to text, numbers, booleans, lists and dicts."
        raise FileError(name, None, f"cannot be written: {error}. {remedy}") from None
    if len(data) > limits.JSON_BYTES or has_too_many_values(text):
        limit = f"{limits.JSON_BYTES // 10**6} MB or {limits.JSON_VALUES:,} values"
        raise FileError(name, None, f"it would be over the limit of {limit}, and could not be read. Put less in it.")
    write_file(path, data)


def check_output(path: PathName, inputs: Iterable[PathName | None] = ()) -> None:
    """Find out before the work that the output can be written, and that it is none of the inputs."""
    written = _regular_file(sys.stdout if is_stdout(path) else path)
    for source in filter(None, inputs):
        read = written and _regular_file(sys.stdin if source == "-" else source)
        if written and read and os.path.samestat(read, written):
            name = file_name(source if is_stdout(path) else path)
            raise FileError(name, None, "the output would overwrite this command's input. Choose another name.")
    if not is_stdout(path) and not is_stream(path):
        with closing(Draft(path)) as draft:
            draft.fill(bytes(4096))


def _regular_file(file: PathName | TextIO) -> os.stat_result | None:
    with suppress(OSError, ValueError, AttributeError):  # it may be no file at all
        found = os.stat(file if isinstance(file, str | os.PathLike) else file.fileno())
        if stat.S_ISREG(found.st_mode):
            return found
    return None


def is_stream(path: PathName) -> bool:
    """A device, a pipe or an open descriptor: something to write into, never to replace."""
    if os.name == "nt" and os.path.abspath(path).startswith("\\\\.\\"):  # as NUL and CON are spelt in full
        return True
    named = os.fspath(path).startswith(("/dev/fd/", "/dev/stderr", "/proc/self/fd/"))
    return named or (os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path))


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
            with self._create() as file:
                if sys.platform != "win32" and os.path.exists(self.target):
                    _copy_rights(self.target, file.fileno())
                file.write(data)
                file.flush()
                os.fsync(file.fileno())

    def _create(self, tries: int = _TRIES) -> BinaryIO:
        """Until the draft is in it, a new folder is empty, and another foldkit that made it too may clear it away."""
        try:
            os.makedirs(os.path.dirname(self.target), exist_ok=True)
            return open(self.new, "xb")
        except (FileNotFoundError, FileExistsError):
            if tries == 1:
                raise
        return self._create(tries - 1)

    def replace(self, undo: ExitStack | None) -> None:
        with _explained(self.path):
            if os.path.isdir(self.target) and not self.removes:  # made for another of the group's files
                raise OSError(errno.EISDIR, "it is a folder")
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
        if is_closed_pipe(error) and is_stream(path):
            raise
        remedy = _REMEDIES.get(error.errno or 0, "Choose another place.")
        raise FileError(file_name(path), None, f"cannot be written: {error.strerror}. {remedy}") from None
