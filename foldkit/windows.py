"""Where Windows differs. Each function gives the right answer on other systems too."""

import errno
import os
import re
import sys
from typing import IO, Any

WINDOWS = sys.platform == "win32"
_ESCAPES = 4  # ENABLE_VIRTUAL_TERMINAL_PROCESSING
_VARIABLE = re.compile(r"%(\w+)%|\$\{(\w+)\}|\$(\w+)")


def is_console(stream: IO[Any] | None) -> bool:
    """Whether a person is at the other end. To Windows, NUL is a tty too."""
    if stream is None or not stream.isatty():
        return False
    return not WINDOWS or _console_mode(stream) is not None


def takes_escapes(console: IO[Any]) -> bool:
    """Whether a console obeys escape sequences. The classic one of Windows shows them, until this asks it not to."""
    if not WINDOWS:
        return True
    mode = _console_mode(console)
    return mode is not None and bool(mode & _ESCAPES or _set_console_mode(console, mode | _ESCAPES))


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
    if sys.platform != "win32":
        return None
    import ctypes
    import msvcrt

    handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
    return mode.value if ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)) else None


def _set_console_mode(stream: IO[Any], mode: int) -> bool:
    if sys.platform != "win32":
        return False
    import ctypes
    import msvcrt

    return bool(ctypes.windll.kernel32.SetConsoleMode(ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), mode))
