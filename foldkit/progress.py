"""How long jobs report, without knowing who listens."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from foldkit.errors import ArgumentError

T = TypeVar("T")
Listener = Callable[[str, int, int], None]
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def progress(label: str, done: int, total: int) -> None:
    """Say what is being done, how much of it is done, and how much there is."""
    listener = _listener.get()
    if listener:
        listener(label, done, total)


def tracked(label: str, items: Iterable[T], total: int) -> Iterator[T]:
    """Yield the items, and report progress after each."""
    progress(label, 0, total)
    for done, item in enumerate(items, 1):
        yield item
        progress(label, done, total)


@contextmanager
def reporting(listener: Listener) -> Iterator[None]:
    """Have the long jobs in this block call `listener(label, done, total)` as they go."""
    if not callable(listener):
        raise ArgumentError("listener must be a function of a label and two numbers.")
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
