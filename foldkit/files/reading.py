"""The one reader: bytes from a file or stdin become text, however they were saved."""

import codecs
import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from foldkit import limits
from foldkit.errors import FileError, warn
from foldkit.words import as_seen

PathName = str | os.PathLike[str]
_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_SAVE_AS_UTF8 = "Save it as UTF-8 text."


def pattern_file(name: str) -> str:
    """A built-in YAML file: inside the installed package, or beside it in a checkout."""
    installed = os.path.join(_PACKAGE, "patterns", name)
    return installed if os.path.exists(installed) else os.path.join(_PACKAGE, os.pardir, "patterns", name)


def file_name(path: PathName) -> str:
    return "stdin" if path == "-" else os.fspath(path).replace("\n", "\\n")


def read_bytes(path: PathName, most: int) -> bytes:
    data = bytearray()
    try:
        with open(os.devnull if path == "-" else path, "rb") as file:
            for chunk in _chunks(_stdin() if path == "-" else file):
                data += chunk
                if len(data) > most:
                    raise too_large(file_name(path), most)
    except FileNotFoundError:
        raise FileError(file_name(path), None, "no such file. Check the name and the folder.") from None
    except OSError as error:
        raise _unreadable(path, error) from None
    return bytes(data)


def too_large(name: str, most: int) -> FileError:
    return FileError(name, None, f"the file is over the limit of {most // 10**6} MB. Use a smaller one.")


def read_text(path: PathName, remark: Callable[[int, str], None]) -> str:
    """The whole file, with line feeds for line ends and no byte-order mark. A doubt goes to `remark`, with its line."""
    data = read_bytes(path, limits.JSON_BYTES)
    encoding = _wide_encoding(data)
    if not encoding and b"\0" in data:
        raise _not_text(path)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        from foldkit.files.code_pages import decode_legacy

        line = data.count(b"\n", 0, error.start) + 1
        reading = None if encoding else decode_legacy(data)
        if reading is None:
            raise FileError(file_name(path), line, f"this is not text in one encoding. {_SAVE_AS_UTF8}") from None
        text, doubt = reading
        if doubt:
            remark(line, f"{doubt} {_SAVE_AS_UTF8}")
    if "\0" in text:
        raise _not_text(path)
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _not_text(path: PathName) -> FileError:
    return FileError(file_name(path), None, f"this is not a text file. {_SAVE_AS_UTF8}")


def stdin_lines() -> Iterator[str]:
    """Lines as they arrive, so that a program can converse with a game through a pipe."""
    chunks = _chunks(_stdin())
    head = b""
    while len(head) < 4 and not head.endswith(b"\n") and (chunk := next(chunks, b"")):
        head += chunk
    wide = _wide_encoding(head)
    # Narrow text is split into lines first (Latin-1 keeps every byte) and then decoded.
    pieces = codecs.iterdecode(chain([head], chunks), wide or "latin-1", errors="replace")
    for line in _split_lines(pieces):
        text = line if wide else _decode_line(line.encode("latin-1"))
        yield as_seen(text).strip("\x1a")


def files_below(
    folder: PathName,
    suffixes: tuple[str, ...] = (".json", ".yaml", ".yml"),
    missed: Callable[[FileError], None] | None = None,
) -> Iterator[str]:
    """The files with one of the suffixes, in order of name. Links are followed, and hidden names left out.

    A pipe, a device or a link to nowhere goes to `missed`, or else gets a note.
    """
    visited = set()
    waiting = [os.fspath(folder)]
    while waiting:
        parent = waiting.pop()
        if (real := os.path.realpath(parent)) in visited:
            continue
        visited.add(real)
        try:
            names = sorted(name for name in os.listdir(parent) if not name.startswith("."))
        except OSError as error:
            raise _unreadable(parent, error) from None
        folders = []
        for path in (os.path.join(parent, name) for name in names):
            wanted = path.lower().endswith(suffixes)
            if os.path.isdir(path):
                folders.append(path)
            elif wanted and (os.path.isfile(path) or not os.path.exists(path)):
                yield path  # if it is a broken link, the reader says so
            elif wanted or not os.path.exists(path):
                what = "a pipe or a device, not a file" if wanted else "a link that leads nowhere"
                problem = FileError(file_name(path), None, f"skipped, as it is {what}. Move it out of the folder.")
                if missed:
                    missed(problem)
                else:
                    warn(str(problem))
        waiting += reversed(folders)


def _unreadable(path: PathName, error: OSError) -> FileError:
    cause = "it is a folder" if os.path.isdir(path) and os.access(path, os.R_OK) else error.strerror
    return FileError(file_name(path), None, f"cannot be read: {cause}. Name a file that you may read.")


def _stdin() -> io.BufferedIOBase:
    stream = getattr(sys.stdin, "buffer", None)
    return stream if isinstance(stream, io.BufferedIOBase) else io.BytesIO()


def _chunks(file: io.BufferedIOBase) -> Iterator[bytes]:
    return iter(lambda: file.read1(1 << 16), b"")


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, known by a byte-order mark or by the zero byte in a first ASCII character."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return None


def _decode_line(data: bytes) -> str:
    """UTF-8, or else Windows-1252."""
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        partly_utf8 = not data.decode("utf-8", "ignore").isascii()
        return data.decode("utf-8" if partly_utf8 else "cp1252", "replace")


def _split_lines(pieces: Iterable[str]) -> Iterator[str]:
    pending, after_return = "", False
    for piece in pieces:
        *lines, pending = re.split(r"\r\n|\r|\n", pending + (piece.removeprefix("\n") if after_return else piece))
        after_return = piece.endswith("\r")
        for line in lines:
            yield _within_limit(line)
        _within_limit(pending)
    if pending:
        yield pending


def _within_limit(line: str) -> str:
    if len(line) > limits.LINE_LENGTH:
        raise FileError(
            "stdin",
            None,
            f"a line is over the limit of {limits.LINE_LENGTH:,} characters. Give one move a line.",
        )
    return line
