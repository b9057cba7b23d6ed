"""The one reader: bytes from a file or stdin become text, however they were saved."""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from itertools import chain

from foldkit import limits
from foldkit.errors import FileError, warn
from foldkit.words import as_seen, quoted

PathName = str | os.PathLike[str]
SUFFIXES = (".json", ".yaml", ".yml")
_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_INSTALLED = os.path.join(_PACKAGE, "patterns")
_PATTERNS = _INSTALLED if os.path.isdir(_INSTALLED) else os.path.join(os.path.dirname(_PACKAGE), "patterns")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_CODE_PAGES = ("windows-1250", "windows-1251", "windows-1252", "windows-1253")  # any more would spoil French
_SAVE_AS_UTF8 = "Save it as UTF-8 text."
_NO_PICTURES = "foldkit takes an outline as a puzzle id, in a batch, or with --corners; and a card as its lines."
_ITS_SOURCE = "Name the batch, the deck or the edition that it was made from."
_AS_CSV = "Save it as CSV: a deck with the columns name and lines, or a batch with one id a row."
_AS_PLAIN_TEXT = "Save it as plain text, in UTF-8."
_OTHER_FILES = {  # by how they start, or a zip file by the names that it lists at its end
    rb"(\xef\xbb\xbf)?\s*+(<[?!][^>]*+>\s*+)*+<svg": f"an SVG picture. {_NO_PICTURES}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a..[^ -~]|BM....\0\0\0\0": f"a picture. {_NO_PICTURES}",
    rb"RIFF....WEBP|II\*\0|MM\0\*|\0...ftyp(avif|hei)": f"a picture. {_NO_PICTURES}",
    rb"%PDF-": f"a PDF. {_ITS_SOURCE}",
    rb"(?i:\s*+<(!doctype )?html)": f"a web page. {_ITS_SOURCE}",
    rb"PK\x03\x04.*(xl/work|opendocument\.spreadsheet|Index/Tables)": f"a spreadsheet. {_AS_CSV}",
    rb"\xd0\xcf\x11\xe0": f"a spreadsheet or another Office file. {_AS_CSV}",
    rb"\{\\rtf|PK\x03\x04.*(word/document|opendocument\.text)": f"a word processor's document. {_AS_PLAIN_TEXT}",
}


def pattern_file(name: str) -> str:
    """A built-in YAML file: inside the installed package, or beside it in a checkout."""
    return os.path.join(_PATTERNS, name)


def pattern_names(prefix: str) -> list[str]:
    """Each NAME for which there is a built-in file prefix-NAME.yaml, or a folder prefix-NAME."""
    stems = [name.removesuffix(".yaml") for name in os.listdir(_PATTERNS)]
    return sorted(stem.removeprefix(f"{prefix}-") for stem in stems if stem.startswith(f"{prefix}-"))


def file_name(path: PathName) -> str:
    return "stdin" if path == "-" else os.fspath(path).replace("\n", "\\n")


def read_bytes(path: PathName, most: int) -> bytes:
    data = bytearray()
    try:
        with open(os.devnull if path == "-" else path, "rb") as file:
            for chunk in _chunks(_stdin() if path == "-" else file):
                data += chunk
                if len(data) > most:
                    cause = f"the file is over the limit of {most // 10**6} MB. Use a smaller one."
                    raise FileError(file_name(path), None, cause)
    except FileNotFoundError:
        raise FileError(file_name(path), None, "no such file. Check the name and the folder.") from None
    except OSError as error:
        raise _unreadable(path, error) from None
    return bytes(data)


def read_text(path: PathName, remark: Callable[[int, str], None]) -> str:
    """The whole file, with line feeds for line ends and no byte-order mark. A guess goes to `remark`, with its line."""
    data = read_bytes(path, limits.JSON_BYTES).removesuffix(b"\x1a")  # with which DOS ends a file
    encoding = "utf-8" if os.path.dirname(path) == _PATTERNS else _encoding(file_name(path), data)
    try:
        text = data.decode(encoding).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(file_name(path), line, f"this is not text in one encoding. {_SAVE_AS_UTF8}") from None
    if encoding.lower() in _CODE_PAGES and (word := re.search(r"\w{0,30}[^\0-\x7f\xa0][^\s\"',;]*|\xa0", text)):
        guess = f"this is not Unicode, so it was read as {encoding.title()}, which gives {quoted(word[0])}."
        remark(text.count("\n", 0, word.start()) + 1, f"{guess} {_SAVE_AS_UTF8}")
    return text


def _encoding(name: str, data: bytes) -> str:
    """Or an error that says what the file is, if it is not text for foldkit."""
    import chardet

    for signature, what in _OTHER_FILES.items():
        if re.match(signature, data[:4096] + data[-4096:], re.DOTALL):
            raise FileError(name, None, f"this is {what}")
    data = re.sub(rb"\A[A-Z]\w+", b"", data)  # or a first card named BMX would pass for the signature of a bitmap
    if encoding := chardet.detect(data, include_encodings=_UNICODE + _CODE_PAGES, max_bytes=len(data) + 1)["encoding"]:
        return encoding
    if b"\0" not in data and (control := re.search(rb"[\x01-\x08\x0b\x0e-\x1f]", data)):
        raise FileError(name, data.count(b"\n", 0, control.start()) + 1, control_character(control[0].decode()))
    raise FileError(name, None, f"this is not a text file. {_SAVE_AS_UTF8}")


def control_character(found: str) -> str:
    return f"the control character U+{ord(found):04X} is not text. Remove it."


def stdin_lines() -> Iterator[str]:
    """Lines in any UTF as they arrive, so that a program can converse with a game through a pipe."""
    stream = _stdin()
    head = stream.readline(4)
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    pending = ""
    for piece in codecs.iterdecode(chain([head], _chunks(stream)), json.detect_encoding(head), "replace"):
        *lines, pending = (pending + newlines.decode(piece)).split("\n")
        yield from map(_tidy_line, lines)
        _tidy_line(pending)  # a line with no end is held to the limit too
    if pending:
        yield _tidy_line(pending)


def _tidy_line(line: str) -> str:
    if len(line) > limits.LINE_LENGTH:
        cause = f"a line is over the limit of {limits.LINE_LENGTH:,} characters. Give one move a line."
        raise FileError("stdin", None, cause)
    # All that a move holds beyond ASCII is a dash or a no-break space, so what could not be read divides two words.
    return as_seen(line).replace("\ufffd", " ").strip("\x1a")


def files_below(
    folder: PathName, suffixes: tuple[str, ...] = SUFFIXES, missed: Callable[[FileError], None] = warn
) -> Iterator[str]:
    """The files with one of the suffixes, in order of name. Links are followed, and hidden names left out.

    A pipe, a device or a link to nowhere goes to `missed`.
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
                missed(FileError(file_name(path), None, f"skipped, as it is {what}. Move it out of the folder."))
        waiting += reversed(folders)


def _unreadable(path: PathName, error: OSError) -> FileError:
    cause = "it is a folder" if os.path.isdir(path) and os.access(path, os.R_OK) else error.strerror
    return FileError(file_name(path), None, f"cannot be read: {cause}. Name a file that you may read.")


def _stdin() -> io.BufferedIOBase:
    stream = getattr(sys.stdin, "buffer", None)
    return stream if isinstance(stream, io.BufferedIOBase) else io.BytesIO()


def _chunks(file: io.BufferedIOBase) -> Iterator[bytes]:
    return iter(lambda: file.read1(1 << 16), b"")
