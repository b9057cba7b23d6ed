"""Where Windows differs. Each function gives the right answer on other systems too."""

import errno
import os
import re
import sys
from functools import cache
from typing import IO, Any

WINDOWS = sys.platform == "win32"
_ESCAPES = 4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING
_RESET = "\x1b[m"
_VARIABLE = re.compile(r"%(\w+)%|\$\{(\w+)\}|\$(\w+)")


def is_console(stream: IO[Any] | None) -> bool:
    """Whether a person is at the other end. To Windows, NUL is a tty too."""
    if stream is None or not stream.isatty():
        return False
    return not WINDOWS or _console_mode(stream) is not None


@cache
def takes_escapes(console: IO[Any]) -> bool:
    """Whether a console obeys escape sequences. The classic one must be asked to, and Wine's agrees but does not."""
    if not WINDOWS:
        return True
    mode = _console_mode(console)
    return mode is not None and _set_console_mode(console, mode | _ESCAPES) and not _shows(console, _RESET)


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because its reader has gone. Windows calls that an invalid argument."""
    return isinstance(error, BrokenPipeError) or (WINDOWS and error.errno == errno.EINVAL and error.filename is None)


def expand_path(typed: str) -> list[str]:
    """What a Unix shell would have made of a path: `~`, variables that are set, and wildcards that match."""
    if not WINDOWS or os.path.lexists(typed):
        return [typed]
    import glob

    path = _VARIABLE.sub(lambda name: os.environ.get(name[1] or name[2] or name[3], name[0]), os.path.expanduser(typed))
    if "*" not in path and "?" not in path:
        return [path]
    return sorted(glob.glob(path.replace("[", "[[]"), recursive=True)) or [path]  # brackets are ordinary in a name


def _console_mode(stream: IO[Any]) -> int | None:
    from ctypes import byref, c_ulong

    mode = c_ulong()
    return mode.value if _call("GetConsoleMode", stream, byref(mode)) else None


def _set_console_mode(console: IO[Any], mode: int) -> bool:
    return _call("SetConsoleMode", console, mode)


def _shows(console: IO[Any], text: str) -> bool:
    """Whether writing the text moves the cursor. If it does, the text is rubbed out again."""
    from ctypes import byref, c_uint32, c_ulong

    def cursor() -> c_uint32:
        facts = (c_uint32 * 6)()  # a CONSOLE_SCREEN_BUFFER_INFO, in which the cursor's place comes second
        _call("GetConsoleScreenBufferInfo", console, facts)
        return c_uint32(facts[1])

    console.flush()
    start, written = cursor(), byref(c_ulong())
    _call("WriteConsoleW", console, text, len(text), written, None)
    if cursor().value == start.value:
        return False
    _call("FillConsoleOutputCharacterW", console, ord(" "), len(text), start, written)
    _call("SetConsoleCursorPosition", console, start)
    return True


def _call(function: str, stream: IO[Any], *arguments: object) -> bool:
    """Call a function of the system on a stream's handle."""
    if sys.platform != "win32":
        return False
    import ctypes
    import msvcrt

    handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
    return bool(getattr(ctypes.windll.kernel32, function)(handle, *arguments))
