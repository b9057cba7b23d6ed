"""This module sets the author's own text."""

from foldkit.publish.book.authors_text import OwnPage
from foldkit.publish.pages.layout import Flow
from foldkit.publish.pages.style import PuzzleStyle

_LONGEST_LINE = 37  # ems; a longer line of prose is hard to read


def add_own_page(flow: Flow, style: PuzzleStyle, page: OwnPage) -> None:
    flow.add(style.title(page.title, "own-bold"), style.gap)
    add_prose(flow, style, page.text)


def add_prose(flow: Flow, style: PuzzleStyle, text: str) -> None:
    width = min(style.width, _LONGEST_LINE * style.body.em)
    flow.prose(style.body.but(face="own"), text, width, style.gap)
