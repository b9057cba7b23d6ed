"""What can go wrong, the exit status that goes with it, and how a message names an option."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal


class FoldkitError(Exception):
    """Bad input, or a request that cannot be met. The message gives the cause and the remedy.

    `status` is the exit status of a command that ends with this error. `option` is the name of the option at
    fault, as Python spells it, or None if no one option is.
    """

    status = 2

    def __init__(self, message: str, *, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the finished message and the attributes, whatever a subclass's constructor takes."""
        error_class = type(self)
        return error_class.__new__, (error_class, *self.args), vars(self)


class ArgumentError(FoldkitError, ValueError):
    """An argument, or the option of the same name, is of the wrong kind or out of range."""


class FileError(FoldkitError):
    """A file cannot be read or written. `line` is the line at fault, where there is one."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(_with_place(file, line, cause))
        self.file = file
        self.line = line
        self.cause = cause


class NotationError(FoldkitError):
    """Some text does not spell a move, a mark, an id or the like. `verify` reports it under `code`."""

    def __init__(self, message: str, code: str = "notation") -> None:
        super().__init__(message)
        self.code = code


class IllegalMove(FoldkitError):
    """A move is well formed, but the rules do not allow it just now."""


class SearchLimit(FoldkitError):
    """A search stopped at its limit, which proves nothing either way."""

    def __init__(self, limit: int) -> None:
        super().__init__(
            f"the search reached its limit of {limit:,} shapes without an answer. "
            f"Raise it with {option('limit')} (a million shapes take up to 350 MB), or use fewer folds.",
            option="limit",
        )


class CheckFailed(FoldkitError):
    """The input was read, and something that it claims is false."""

    status = 1


class FoldkitWarning(UserWarning):
    """Something that the user should know, but that stops nothing. A command prints it as a note."""


def warn(message: object) -> None:
    """Tell the user something that stops nothing."""
    warnings.warn(str(message), FoldkitWarning, stacklevel=2)


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Make any error that is raised inside the fault of this option, unless the error names one already."""
    try:
        yield
    except FoldkitError as error:
        if error.option is None:
            error.option = name
        raise


@dataclass(frozen=True)
class Failure:
    """One false claim and its place. `index` counts puzzles or cards from 1, and is None for the whole file."""

    file: str
    index: int | None
    code: str
    reason: str
    line: int | None = None
    id: str | None = None

    def __str__(self) -> str:
        return _with_place(self.file, self.line, self.reason)


def _with_place(file: str, line: int | None, text: str) -> str:
    if line:
        return f"{file}:{line}: {text}"
    return f"{file}: {text}"


Spelling = Literal["python", "flags", "keys"]
_spelling: ContextVar[Spelling] = ContextVar("spelling", default="python")
_POSITIONAL = ("source", "sources", "card", "crease", "edition", "kind", "folder")


def option(name: str, value: object = None) -> str:
    """Spell an option as the user would type it, with a value if one is given.

    That is `per_page=4` in Python, `--per-page 4` in a command, and `per_page: 4` in an edition.
    """
    spelling = _spelling.get()
    if spelling == "flags":
        return _as_flag(name, value)
    if value is None:
        return name
    if spelling == "keys":
        return f"{name}: {str(value).lower() if isinstance(value, bool) else value}"
    return f"{name}={value!r}"


def _as_flag(name: str, value: object) -> str:
    flag = "--" + name.replace("_", "-")
    if name in _POSITIONAL:
        flag = name.removesuffix("s").upper()
    if value is None or value is True:
        return flag
    return f"{flag} {value}"


@contextmanager
def options_spelt_as(spelling: Spelling) -> Iterator[None]:
    """Choose how the messages that are written inside spell options."""
    token = _spelling.set(spelling)
    try:
        yield
    finally:
        _spelling.reset(token)
