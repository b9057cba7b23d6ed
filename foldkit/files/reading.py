"""The one reader. Every file that foldkit opens, and stdin, comes in through here."""

import codecs
import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from itertools import chain

from foldkit import limits
from foldkit.errors import FileError, warn
from foldkit.files.decoding import Remark, decode, decode_as
from foldkit.files.inputs import note_input
from foldkit.files.streams import PathName as PathName, file_name as file_name
from foldkit.words import as_seen

SUFFIXES = (".json", ".yaml", ".yml")

_END_OF_A_DOS_FILE = b"\x1a"
_CHUNK_BYTES = 1 << 24


def _find_patterns() -> str:
    """Return the folder of built-in files: inside the installed package, or beside it in a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    installed = os.path.join(package, "patterns")
    if os.path.isdir(installed):
        return installed
    return os.path.join(os.path.dirname(package), "patterns")


_PATTERNS = _find_patterns()


def pattern_file(name: str) -> str:
    """Return the path of a built-in file, such as "levels.yaml"."""
    return os.path.join(_PATTERNS, name)


def pattern_names(prefix: str) -> list[str]:
    """Return each NAME for which there is a built-in file prefix-NAME.yaml, or a folder prefix-NAME."""
    names = []
    for entry in os.listdir(_PATTERNS):
        if entry.startswith(f"{prefix}-"):
            names.append(entry.removeprefix(f"{prefix}-").removesuffix(".yaml"))
    return sorted(names)


def is_pattern_file(path: PathName) -> bool:
    return os.fspath(path).startswith(_PATTERNS + os.sep)


def read_bytes(path: PathName, most: int) -> bytes:
    """Return the content of a file, or of stdin for "-". One of over `most` bytes is refused."""
    note_input(path)
    try:
        if path == "-":
            return _read_at_most(_stdin(), most, file_name(path))
        with open(path, "rb") as file:
            return _read_at_most(file, most, file_name(path))
    except FileNotFoundError:
        raise FileError(file_name(path), None, "no such file. Check the name and the folder.") from None
    except OSError as error:
        raise _unreadable(path, error) from None


def _read_at_most(file: io.BufferedIOBase, most: int, name: str) -> bytes:
    chunks = []
    size = 0
    for chunk in _chunks(file):
        chunks.append(chunk)
        size += len(chunk)
        if size > most:
            raise FileError(name, None, f"the file is over the limit of {most // 10**6} MB. Use a smaller one.")
    return b"".join(chunks)


def read_text(path: PathName, remark: Remark, may_guess: bool = False) -> str:
    """Return the text of a file, however it was saved. `remark` and `may_guess` are those of `decode`."""
    data = read_bytes(path, limits.JSON_BYTES).removesuffix(_END_OF_A_DOS_FILE)
    if is_pattern_file(path):
        return decode_as(file_name(path), data, "utf-8")
    return decode(file_name(path), data, remark, may_guess)


def stdin_lines() -> Iterator[str]:
    """Yield the lines of stdin, in any UTF, as they arrive. So a program can converse with a game through a pipe."""
    stream = _stdin()
    head = stream.readline(4)
    pieces = codecs.iterdecode(chain([head], _chunks(stream)), json.detect_encoding(head), "replace")
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    unfinished = ""
    for piece in pieces:
        *lines, unfinished = (unfinished + newlines.decode(piece)).split("\n")
        for line in lines:
            _check_length(line)
            yield _tidy_line(line)
        _check_length(unfinished)
    if unfinished:
        yield _tidy_line(unfinished)


def _check_length(line: str) -> None:
    if len(line) > limits.LINE_LENGTH:
        cause = f"a line is over the limit of {limits.LINE_LENGTH:,} characters. Give one move a line."
        raise FileError("stdin", None, cause)


def _tidy_line(line: str) -> str:
    # All that a move holds beyond ASCII is a dash or a no-break space, so what could not be read divides two words.
    return as_seen(line).replace("\ufffd", " ").strip(_END_OF_A_DOS_FILE.decode())


def files_below(
    folder: PathName, suffixes: tuple[str, ...] = SUFFIXES, missed: Callable[[FileError], None] = warn
) -> Iterator[str]:
    """Yield the files with one of the suffixes, in order of name. Links are followed, and hidden names left out.

    `missed` is told of each pipe, device or link to nowhere.
    """
    visited = set()
    waiting = [os.fspath(folder)]
    while waiting:
        parent = waiting.pop()
        real_parent = os.path.realpath(parent)
        if real_parent in visited:
            continue
        visited.add(real_parent)

        subfolders = []
        for path in _visible_paths_in(parent):
            exists = os.path.exists(path)
            if os.path.isdir(path):
                subfolders.append(path)
            elif not path.lower().endswith(suffixes):
                if not exists:  # It may have been a link to a folder of sets.
                    missed(_skipped(path, "a link that leads nowhere"))
            elif exists and not os.path.isfile(path):
                missed(_skipped(path, "a pipe or a device, not a file"))
            else:
                yield path  # If it is a broken link, the reader says so.
        waiting += reversed(subfolders)


def _visible_paths_in(folder: str) -> list[str]:
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        raise _unreadable(folder, error) from None
    return [os.path.join(folder, name) for name in names if not name.startswith(".")]


def _skipped(path: str, what: str) -> FileError:
    return FileError(file_name(path), None, f"skipped, as it is {what}. Move it out of the folder.")


def _unreadable(path: PathName, error: OSError) -> FileError:
    is_folder = os.path.isdir(path) and os.access(path, os.R_OK)
    cause = "it is a folder" if is_folder else error.strerror
    return FileError(file_name(path), None, f"cannot be read: {cause}. Name a file that you may read.")


def _stdin() -> io.BufferedIOBase:
    """Return the bytes of stdin. A program that has closed or replaced it has none."""
    stream = getattr(sys.stdin, "buffer", None)
    return stream if isinstance(stream, io.BufferedIOBase) else io.BytesIO()


def _chunks(file: io.BufferedIOBase) -> Iterator[bytes]:
    """Yield a stream's bytes as they arrive."""
    while chunk := file.read1(_CHUNK_BYTES):
        yield chunk
