"""This module adds the author's own text to a book: whole pages, a dedication, and the words that open a chapter."""

from foldkit.draw.drawing import ACCENT
from foldkit.publish.book.authors_text import OwnPage
from foldkit.publish.book.markdown import LineEnds, line_ends_of
from foldkit.publish.book.prose import Prose
from foldkit.publish.pages.layout import Flow
from foldkit.publish.pages.style import PuzzleStyle

_LONGEST_LINE = 37  # ems; a longer line of prose is hard to read
_DEDICATION_WIDTH = 0.8  # of the page
_ABOVE_DEDICATION = 0.28  # of the room that it leaves


def add_own_page(flow: Flow, style: PuzzleStyle, page: OwnPage) -> None:
    flow.add(style.title(page.title, "own-bold"), style.gap)
    add_prose(flow, style, page.text)


def add_prose(flow: Flow, style: PuzzleStyle, text: str) -> None:
    width = min(style.width, _LONGEST_LINE * style.body.em)
    left = style.width - width if style.is_rtl else 0
    prose = Prose(text, line_ends_of(text), style.wording)
    prose.add_to(flow, style.body.but(face="own"), ACCENT, left, width)


def add_dedication(flow: Flow, style: PuzzleStyle, page: OwnPage) -> None:
    """Centre a dedication in the upper part of its page, with its lines broken as they were typed."""
    setting = style.display(1.2, "own").but(align="centre", leading=1.5)
    width = _DEDICATION_WIDTH * style.width
    prose = Prose(page.text, LineEnds.NEW_LINE, style.wording)
    spare = flow.room - prose.block(setting, ACCENT, width).height
    flow.used += _ABOVE_DEDICATION * max(0, spare)
    prose.add_to(flow, setting, ACCENT, (style.width - width) / 2, width)
