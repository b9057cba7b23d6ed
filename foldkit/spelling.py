"""One message serves two readers: it names `min_area` to a program, and `--min-area` on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_as_flags = ContextVar("as_flags", default=False)
_POSITIONAL = ("source", "sources", "card", "crease")


def option(name: str, value: object = None) -> str:
    """An argument, with a value if one is given, as the caller would write it."""
    if not _as_flags.get():
        return name if value is None else f"{name}={value!r}"
    flag = name.removesuffix("s").upper() if name in _POSITIONAL else "--" + name.replace("_", "-")
    return flag if value is None or value is True else f"{flag} {value}"


@contextmanager
def as_flags() -> Iterator[None]:
    token = _as_flags.set(True)
    try:
        yield
    finally:
        _as_flags.reset(token)
