"""Where Windows differs. Each function gives the right answer on other systems too."""

import errno
import os
import re
import sys
from functools import cache
from typing import IO, Any

WINDOWS = sys.platform == "win32"
_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4
_RESET = "\x1b[m"
_VARIABLE = r"%(\w+)%|\$\{(\w+)\}|\$(\w+)"


def is_console(stream: IO[Any] | None) -> bool:
    """Say whether a person is at the other end. To Windows, NUL is a tty too."""
    if stream is None or not stream.isatty():
        return False
    return not WINDOWS or _console_mode(stream) is not None


@cache
def takes_escapes(console: IO[Any]) -> bool:
    """Say whether a console obeys escape sequences. The classic one must be asked, and Wine's agrees but does not."""
    if not WINDOWS:
        return True
    mode = _console_mode(console)
    if mode is None or not _set_console_mode(console, mode | _ENABLE_VIRTUAL_TERMINAL_PROCESSING):
        return False
    return not _shows(console, _RESET)


def is_closed_pipe(error: OSError) -> bool:
    """Say whether a write failed because its reader has gone. Windows calls that an invalid argument."""
    if isinstance(error, BrokenPipeError):
        return True
    return WINDOWS and error.errno == errno.EINVAL and error.filename is None


def expand_path(typed: str) -> list[str]:
    """Return what a Unix shell would have made of a path: `~`, variables that are set, and wildcards that match."""
    if not WINDOWS or os.path.lexists(typed):
        return [typed]
    import glob

    path = re.sub(_VARIABLE, _value_of_variable, os.path.expanduser(typed))
    if "*" not in path and "?" not in path:
        return [path]
    pattern = path.replace("[", "[[]")  # On Windows, a bracket is an ordinary part of a name.
    matches = sorted(glob.glob(pattern, recursive=True))
    return matches or [path]


def _value_of_variable(reference: re.Match[str]) -> str:
    """Return a variable's value. One that is not set stays as it was typed."""
    name = reference[1] or reference[2] or reference[3]
    return os.environ.get(name, reference[0])


def _console_mode(stream: IO[Any]) -> int | None:
    from ctypes import byref, c_ulong

    mode = c_ulong()
    return mode.value if _call("GetConsoleMode", stream, byref(mode)) else None


def _set_console_mode(console: IO[Any], mode: int) -> bool:
    return _call("SetConsoleMode", console, mode)


def _shows(console: IO[Any], text: str) -> bool:
    """Say whether writing the text moves the cursor. If it does, the text is rubbed out again."""
    from ctypes import byref, c_uint32, c_ulong

    def cursor() -> c_uint32:
        facts = (c_uint32 * 6)()  # This is a CONSOLE_SCREEN_BUFFER_INFO, in which the cursor's place comes second.
        _call("GetConsoleScreenBufferInfo", console, facts)
        return c_uint32(facts[1])

    console.flush()
    start = cursor()
    written = byref(c_ulong())
    _call("WriteConsoleW", console, text, len(text), written, None)
    if cursor().value == start.value:
        return False
    _call("FillConsoleOutputCharacterW", console, ord(" "), len(text), start, written)
    _call("SetConsoleCursorPosition", console, start)
    return True


def _call(function: str, stream: IO[Any], *arguments: object) -> bool:
    """Call a function of the system on a stream's handle, and say whether it succeeded."""
    if sys.platform != "win32":
        return False
    import ctypes
    import msvcrt

    handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
    call = getattr(ctypes.windll.kernel32, function)
    return bool(call(handle, *arguments))
