"""The one writer: a file is replaced whole or not at all."""

import contextlib
import errno
import os
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, TextIO

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.documents import syntax_of
from foldkit.files.json_syntax import has_too_many_values, json_text as json_text
from foldkit.files.reading import PathName, file_name
from foldkit.progress import progress
from foldkit.windows import is_closed_pipe

_ACCESS_LIST = "system.posix_acl_access"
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
        return
    with _explained(path):
        if is_stream(path):
            with open(path, "ab") as stream:
                stream.write(data)
            return
        target = _target(path)
        with _draft(target, data) as draft:
            os.replace(draft, target)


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
    if is_stdout(path) or is_stream(path):
        return
    with _explained(path), _draft(_target(path), bytes(4096)):
        pass


def _regular_file(file: PathName | TextIO) -> os.stat_result | None:
    with contextlib.suppress(OSError, ValueError, AttributeError):  # it may be no file at all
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


def _target(path: PathName) -> str:
    """The file to replace: not a link, but what it leads to."""
    target = os.path.realpath(path)
    if os.path.isdir(target) or not os.path.basename(path):
        raise OSError(errno.EISDIR, "it is a folder")
    with contextlib.suppress(FileNotFoundError):
        os.stat(target)  # a name too long, or a file where a folder should be
        if not os.access(target, os.W_OK):
            raise OSError(errno.EACCES, "it is read-only")
    return target


@contextlib.contextmanager
def _draft(target: str, data: bytes) -> Iterator[str]:
    """The data, safely on disk beside the target and with its rights. No draft or empty new folder is left behind."""
    folder = os.path.dirname(target)
    draft = os.path.join(folder, f".foldkit-{os.urandom(6).hex()}.tmp")
    missing = []
    while not os.path.lexists(folder) and folder != os.path.dirname(folder):
        missing.append(folder)
        folder = os.path.dirname(folder)
    try:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with open(draft, "xb") as file:
            if os.name == "posix" and os.path.exists(target):
                _copy_rights(target, file.fileno())
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)
        for folder in missing:
            with contextlib.suppress(OSError):
                os.rmdir(folder)


def _copy_rights(source: str, descriptor: int) -> None:
    """As far as this user and this disk allow: the group, the owner, the access list and the mode."""
    old = os.stat(source)
    for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
        with contextlib.suppress(OSError):
            os.fchown(descriptor, owner, group)
    with contextlib.suppress(AttributeError, OSError):
        os.setxattr(descriptor, _ACCESS_LIST, os.getxattr(source, _ACCESS_LIST))
    with contextlib.suppress(PermissionError):
        os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


@contextlib.contextmanager
def _explained(path: PathName) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if is_closed_pipe(error) and is_stream(path):
            raise
        remedy = _REMEDIES.get(error.errno or 0, "Choose another place.")
        raise FileError(file_name(path), None, f"cannot be written: {error.strerror}. {remedy}") from None
