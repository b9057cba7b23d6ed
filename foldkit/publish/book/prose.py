"""This module sets an author's Markdown in type: on pages, where it flows, and in the box of the cover's blurb."""

from collections.abc import Sequence
from typing import NamedTuple

from foldkit.draw.drawing import Path, Pen
from foldkit.publish.book.markdown import PLAIN_QUOTES, LineEnds, Paragraph, Quotes, read_markdown
from foldkit.publish.pages.layout import Block, Flow, Span, Type, stack
from foldkit.text.wording import Wording

# These measures are in ems.
_PARAGRAPH_GAP = 0.65
_CLOSE_GAP = 0.2  # between the items of a list
_ABOVE_HEADING = 0.5  # more than between paragraphs
_BETWEEN_LISTS = 0.5  # more than between paragraphs
_BELOW_HEADING = 0.35
_INDENT = 1.6  # for each list or quotation
_MARKER_GAP = 0.45
_HEADING_SCALES = {1: 1.5, 2: 1.3, 3: 1.1}  # by level; deeper headings are the size of the text


class _SetParagraph(NamedTuple):
    lines: list[Block]
    gap: float  # below it
    is_heading: bool = False


def quotation_marks(wording: Wording) -> Quotes:
    """Return the quotation marks of a wording's language. A space beside a mark, as French has, never breaks."""
    marks = []
    for key in ("book.quoted", "book.quoted_within"):
        pattern = wording.phrase(key).text.replace(" ", "\xa0")
        opening, _, closing = pattern.partition("{text}")
        marks += [opening, closing]
    if not all(marks):
        return PLAIN_QUOTES
    return marks[0], marks[1], marks[2], marks[3]


class Prose:
    """Prose is Markdown that has been read with a wording's quotation marks, and is ready to be set."""

    def __init__(self, text: str, line_ends: LineEnds, wording: Wording) -> None:
        quotes = quotation_marks(wording) if '"' in text or "'" in text else PLAIN_QUOTES
        self.paragraphs = read_markdown(text, line_ends, quotes)

    def add_to(self, flow: Flow, setting: Type, heading_colour: str, left: float, width: float) -> None:
        """Flow the paragraphs over pages, in a column that starts at `left`. A heading stays with what follows it."""
        paragraphs = self._set(setting, heading_colour, width)
        for index, paragraph in enumerate(paragraphs):
            if paragraph.is_heading:
                flow.need(_height_to_next_text(paragraphs[index:]))
            lines = [Block(line.height, [line.at(left, 0)]) for line in paragraph.lines]
            flow.add_lines(lines, paragraph.gap)

    def block(self, setting: Type, heading_colour: str, width: float) -> Block:
        """Set all the paragraphs as one block."""
        blocks = []
        for paragraph in self._set(setting, heading_colour, width):
            blocks += [*paragraph.lines, Block(paragraph.gap)]
        return stack(blocks[:-1])

    def _set(self, setting: Type, heading_colour: str, width: float) -> list[_SetParagraph]:
        result = []
        for index, paragraph in enumerate(self.paragraphs):
            following = self.paragraphs[index + 1] if index + 1 < len(self.paragraphs) else None
            lines = _lines(paragraph, setting, heading_colour, width)
            gap = setting.em * _gap(paragraph, following)
            result.append(_SetParagraph(lines, gap, is_heading=paragraph.heading > 0))
        return result


def _height_to_next_text(paragraphs: Sequence[_SetParagraph]) -> float:
    """Return the height of the headings that these paragraphs start with, and of the first lines below them."""
    height = 0.0
    for paragraph in paragraphs:
        if not paragraph.is_heading:
            return height + stack(paragraph.lines[:3]).height
        height += stack(paragraph.lines).height + paragraph.gap
    return height


def _gap(paragraph: Paragraph, following: Paragraph | None) -> float:
    if paragraph.heading:
        return _BELOW_HEADING
    if following is None:
        return _PARAGRAPH_GAP
    if following.heading:
        return _PARAGRAPH_GAP + _ABOVE_HEADING
    if following.opens_list and following.depth <= paragraph.depth:
        return _PARAGRAPH_GAP + _BETWEEN_LISTS
    if following.is_close and paragraph.is_close:
        return _CLOSE_GAP
    return _PARAGRAPH_GAP


def _lines(paragraph: Paragraph, setting: Type, heading_colour: str, width: float) -> list[Block]:
    if paragraph.is_divider:
        return [_divider(setting, heading_colour, width)]
    spans = paragraph.spans or [Span("")]
    indent = _INDENT * setting.em
    hang = paragraph.depth * indent
    if paragraph.heading:
        size = setting.size * _HEADING_SCALES.get(paragraph.heading, 1)
        setting = setting.but(size=size, face="own-bold", colour=heading_colour, leading=1.2)
    elif paragraph.is_quoted:
        spans = [span._replace(italic=not span.italic) for span in spans]  # Emphasis within italics is upright.
    if paragraph.marker:
        marker_room = setting.width(paragraph.marker) + _MARKER_GAP * setting.em
        hang += max(0, marker_room - indent)
    return setting.rich_lines(spans, width, paragraph.marker, hang)


def _divider(setting: Type, colour: str, width: float) -> Block:
    """Draw three small diamonds in the middle of a line."""
    half = 0.22 * setting.em
    y = setting.pitch / 2
    diamonds = []
    for place in (-1, 0, 1):
        x = width / 2 + place * 1.2 * setting.em
        diamonds.append([(x - half, y), (x, y - half), (x + half, y), (x, y + half)])
    return Block(setting.pitch, [Path(diamonds, Pen(None, fill=colour), closed=True)])
