"""What can go wrong, the exit status that goes with it, and how a message names an argument."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


class FoldkitError(Exception):
    """Bad input, or a request that cannot be met. The message gives the cause and the remedy."""

    status = 2

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the finished message and the attributes, whatever a subclass's constructor takes."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class ArgumentError(FoldkitError, ValueError):
    """An argument, or the option of the same name, of the wrong kind or out of range."""


class FileError(FoldkitError):
    """A file that cannot be read or written, with the line at fault where there is one."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(_located(file, line, cause))
        self.file, self.line, self.cause = file, line, cause


class NotationError(FoldkitError):
    """Text that does not spell a move, a mark, an id or the like. `verify` reports it under `code`."""

    def __init__(self, message: str, code: str = "notation") -> None:
        super().__init__(message)
        self.code = code


class IllegalMove(FoldkitError):
    """A well-formed move that the rules do not allow just now."""


class SearchLimit(FoldkitError):
    """A search stopped at its limit, which proves nothing either way."""

    def __init__(self, limit: int) -> None:
        super().__init__(
            f"the search reached its limit of {limit:,} shapes without an answer. "
            f"Raise it with {option('limit')} (a million shapes take up to 350 MB), or use fewer folds."
        )


class CheckFailed(FoldkitError):
    """The input was read, and something that it claims is false."""

    status = 1


class FoldkitWarning(UserWarning):
    """Something that the user should know, but that stops nothing."""


def warn(message: object) -> None:
    warnings.warn(str(message), FoldkitWarning, stacklevel=2)


@dataclass(frozen=True)
class Failure:
    """One false claim and its place. `index` counts puzzles or cards from 1; None is the whole file."""

    file: str
    index: int | None
    code: str
    reason: str
    line: int | None = None
    id: str | None = None

    def __str__(self) -> str:
        return _located(self.file, self.line, self.reason)


def _located(file: str, line: int | None, text: str) -> str:
    return f"{file}:{line}: {text}" if line else f"{file}: {text}"


_as_flags = ContextVar("as_flags", default=False)
_POSITIONAL = ("source", "sources", "card", "crease", "edition", "kind", "folder")


def option(name: str, value: object = None) -> str:
    """An argument, with a value if one is given, as the caller would write it."""
    if not _as_flags.get():
        return name if value is None else f"{name}={value!r}"
    flag = name.removesuffix("s").upper() if name in _POSITIONAL else "--" + name.replace("_", "-")
    return flag if value is None or value is True else f"{flag} {value}"


@contextmanager
def as_flags(on: bool = True) -> Iterator[None]:
    token = _as_flags.set(on)
    try:
        yield
    finally:
        _as_flags.reset(token)
