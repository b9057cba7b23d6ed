"""Names that stand for a stream and not for a file: stdout, devices and pipes."""

import os
import sys

from foldkit.progress import progress

PathName = str | os.PathLike[str]

_NAMES_OF_STDOUT = ("-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")
_NAMES_OF_DESCRIPTORS = ("/dev/fd/", "/dev/stderr", "/proc/self/fd/")
_WINDOWS_DEVICES = "\\\\.\\"  # NUL and CON start with this when they are spelt in full.


def file_name(path: PathName) -> str:
    """Return a file's name as a message shows it."""
    if path == "-":
        return "stdin"
    return os.fspath(path).replace("\n", "\\n")


def is_stdout(path: PathName) -> bool:
    return os.fspath(path) in _NAMES_OF_STDOUT


def is_stream(path: PathName) -> bool:
    """Say whether this is a device, a pipe or an open descriptor, which is written into and never replaced."""
    if os.name == "nt" and os.path.abspath(path).startswith(_WINDOWS_DEVICES):
        return True
    if os.fspath(path).startswith(_NAMES_OF_DESCRIPTORS):
        return True
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def write_to_stdout(data: bytes) -> None:
    progress("Done", 1, 1)  # Otherwise a progress bar would stay in the middle of the output.
    sys.stdout.flush()
    rest = memoryview(data)
    while rest:  # An unbuffered stdout may take only a part.
        written = sys.stdout.buffer.write(rest)
        rest = rest[written:]
    sys.stdout.buffer.flush()
