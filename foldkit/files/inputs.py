"""The rule that a command never writes over a file that it reads.

Inside `one_command`, the reader notes each file that it opens and the writer notes each output. Whichever of the two
comes second is refused. Files are told apart by device and inode, so a link or another spelling is the same file.
"""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TextIO

from foldkit.errors import FileError
from foldkit.files.streams import PathName, file_name, is_stdout

Identity = tuple[int, int]


class _Command:
    """The files that one command has met so far."""

    def __init__(self) -> None:
        self.inputs: dict[Identity, PathName] = {}
        self.outputs: dict[Identity, PathName] = {}
        self.edited: set[str] = set()  # The real paths of the files that it changes in place, on purpose.

    def refuse_if_both(self, identity: Identity) -> None:
        if identity not in self.inputs or identity not in self.outputs:
            return
        output = self.outputs[identity]
        if os.path.realpath(output) in self.edited:
            return
        name = file_name(self.inputs[identity] if is_stdout(output) else output)
        raise FileError(name, None, "the output would overwrite this command's input. Choose another name.")


_command: ContextVar[_Command | None] = ContextVar("command", default=None)


@contextmanager
def one_command() -> Iterator[None]:
    """Refuse any output of this block, or of the decorated function, that is also one of its inputs.

    A block inside another is part of the same command.
    """
    with _noting_in(_command.get() or _Command()):
        yield


@contextmanager
def not_as_input() -> Iterator[None]:
    """Let this block read files without making them inputs of the command."""
    with _noting_in(None):
        yield


@contextmanager
def _noting_in(command: _Command | None) -> Iterator[None]:
    token = _command.set(command)
    try:
        yield
    finally:
        _command.reset(token)


def note_input(path: PathName) -> None:
    """Count a file among the command's inputs. The reader does this for every file that it opens."""
    command = _command.get()
    if command is None:
        return
    identity = _identity(sys.stdin if path == "-" else path)
    if identity:
        command.inputs[identity] = path
        command.refuse_if_both(identity)


def note_output(path: PathName) -> None:
    """Count a file among the command's outputs. The writer does this for every file that it checks or writes."""
    command = _command.get()
    if command is None:
        return
    identity = _identity(sys.stdout if is_stdout(path) else path)
    if identity:
        command.outputs[identity] = path
        command.refuse_if_both(identity)


def note_edited(path: PathName) -> None:
    """Let the command both read and write this file."""
    command = _command.get()
    if command is not None:
        command.edited.add(os.path.realpath(path))


def _identity(file: PathName | TextIO) -> Identity | None:
    """Return the device and the inode of a regular file, or None for anything else."""
    try:
        status = os.stat(file if isinstance(file, str | os.PathLike) else file.fileno())
    except (OSError, ValueError, AttributeError):  # A standard stream may be closed, or no file at all.
        return None
    if not stat.S_ISREG(status.st_mode):
        return None
    return status.st_dev, status.st_ino
