"""This module holds what an author writes for a book."""

from typing import NamedTuple


class OwnPage(NamedTuple):
    """An author wrote this page."""

    title: str
    text: str  # with a line for each paragraph
    place: str  # front or back
