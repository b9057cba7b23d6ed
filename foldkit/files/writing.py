"""The one writer: a file is replaced whole or not at all."""

import contextlib
import errno
import json
import os
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping

from foldkit.errors import FileError
from foldkit.files.reading import PathName, file_name
from foldkit.progress import progress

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
        if _is_stream(path):
            with open(path, "ab") as stream:
                stream.write(data)
            return
        with _draft(path, data) as (draft, target):
            os.replace(draft, target)


def write_document(path: PathName, document: Mapping[str, object]) -> None:
    write_file(path, json_text(document))


def check_output(path: PathName, inputs: Iterable[PathName | None] = ()) -> None:
    """Find out before the work that the output can be written, and that it is none of the inputs."""
    if is_stdout(path) or _is_stream(path):
        return
    for source in filter(None, inputs):
        with contextlib.suppress(OSError, ValueError, AttributeError):  # either may be no file at all
            read = os.fstat(sys.stdin.fileno()) if source == "-" else os.stat(source)
            if os.path.samestat(read, os.stat(path)):
                raise FileError(
                    file_name(path),
                    None,
                    "the output would overwrite this command's input. Choose another name.",
                )
    with _explained(path), _draft(path, bytes(4096)):
        pass


def json_text(document: Mapping[str, object]) -> str:
    """JSON with a line for each key, and for each object in a list: easy to read and to diff."""

    def value_text(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        return json.dumps(value)

    entries = (f"  {json.dumps(key)}: {value_text(value)}" for key, value in document.items())
    return "{\n" + ",\n".join(entries) + "\n}\n"


def _is_stream(path: PathName) -> bool:
    """A device, a pipe or an open descriptor: something to write into, never to replace."""
    named = os.fspath(path).startswith(("/dev/fd/", "/dev/stderr"))
    return named or (os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path))


@contextlib.contextmanager
def _draft(path: PathName, data: bytes) -> Iterator[tuple[str, str]]:
    """The data, safely on disk beside the target. Whatever happens, no draft is left behind."""
    target = os.path.realpath(path)
    if os.path.isdir(target) or not os.path.basename(path):
        raise OSError(errno.EISDIR, "it is a folder")
    if os.path.exists(target) and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "it is read-only")
    folder = os.path.dirname(target)
    with contextlib.suppress(FileExistsError):  # a file in the way gets a clearer error below
        os.makedirs(folder, exist_ok=True)
    draft = os.path.join(folder, f".foldkit-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(target):
            shutil.copymode(target, draft)
        yield draft, target
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)


@contextlib.contextmanager
def _explained(path: PathName) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        remedy = _REMEDIES.get(error.errno or 0, "Choose another place.")
        raise FileError(file_name(path), None, f"cannot be written: {error.strerror}. {remedy}") from None
