"""The values that a report and each of its formats share."""

from typing import NamedTuple

UNDECIDED = ("unreadable", "limit")  # These codes mean that a check could not be made.


class Checked(NamedTuple):
    """A file, or whatever stood for one, that could be read."""

    name: str
    item: str  # This is "puzzle" or "card", and empty for a file that has neither.
    size: int
