"""This module holds what an author writes for a book."""

from typing import NamedTuple


class OwnPage(NamedTuple):
    """An author wrote this page."""

    title: str
    text: str  # in Markdown
    place: str  # front or back

    @property
    def is_dedication(self) -> bool:
        return not self.title
