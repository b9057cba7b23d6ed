"""The one writer: a file is replaced whole or not at all."""

import contextlib
import os
import stat
import sys
from collections.abc import Iterable, Mapping
from typing import Literal, TextIO

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.documents import syntax_of
from foldkit.files.json_syntax import has_too_many_values, json_text as json_text
from foldkit.files.reading import PathName, file_name
from foldkit.files.replacing import (
    Draft,
    FileChanged as FileChanged,
    Watch as Watch,
    remove_file as remove_file,
    replace_file,
    together as together,
    unwritable,
)
from foldkit.progress import progress
from foldkit.windows import is_closed_pipe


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
        try:
            with open(path, "ab") as stream:
                stream.write(data)
        except OSError as error:
            raise error if is_closed_pipe(error) else unwritable(path, error) from None
    else:
        replace_file(path, data)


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
        with contextlib.closing(Draft(path)) as draft:
            draft.fill(bytes(4096))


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
