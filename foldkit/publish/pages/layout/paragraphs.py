"""A paragraph's text, measured in pieces and broken into lines. All widths here are for type of one point."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from foldkit.draw.bidi import Stretch, pinned, stretches
from foldkit.draw.drawing import Face
from foldkit.text.directions import has_right_to_left

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts

SOFT_HYPHEN = "\xad"
_TRAILING = " \t\n\u3000"  # these take no room at the end of a line
_TIED_PARTS = re.compile(r".*?(?:[\s\u2010\u2011\u2013-]+|\Z)", re.DOTALL)
_ROUNDING = 1e-9


class Styled(NamedTuple):
    """Some text in one face."""

    text: str
    face: Face


class Piece(NamedTuple):
    """A part of a paragraph after which a line may end."""

    start: int
    end: int
    width: float  # in the middle of a line
    last_width: float  # at the end of a line, where it loses its spaces and may gain a hyphen


@lru_cache(maxsize=1024)
def measured(fonts: "Fonts", parts: tuple[Styled, ...]) -> "Paragraph":
    """Return the paragraph that the parts make. It is remembered, since a layout is tried at several sizes."""
    return Paragraph(fonts, parts)


class Paragraph:
    def __init__(self, fonts: "Fonts", parts: Sequence[Styled]) -> None:
        from foldkit.draw.breaks import unbroken_pieces

        self.fonts = fonts
        self.parts = parts
        self.text = "".join(part.text for part in parts)
        self.is_rtl = fonts.runs_right_to_left(self.text)
        self._stretches = stretches(self.text, self.is_rtl)
        self.pieces = self._pieces_of(0, len(self.text), unbroken_pieces)

    def wrapped(self, width: float, indent: float = 0) -> list[list[Styled]]:
        """Break the paragraph into lines, each as full as it can be. `indent` is taken from the first line."""
        lines = []
        waiting: list[Piece] = []
        room = width - indent
        for piece in self._narrow_pieces(width):
            if waiting and piece.last_width > room + _ROUNDING:
                lines.append(self.line(waiting[0].start, waiting[-1].end))
                waiting = []
                room = width
            waiting.append(piece)
            room -= piece.width
            if self.text[piece.end - 1] == "\n":
                room = -math.inf
        if waiting:
            lines.append(self.line(waiting[0].start, waiting[-1].end))
        return lines or [[]]

    def line(self, start: int, end: int) -> list[Styled]:
        """Return some of the text as a line: the parts that it has in each face, in order from the left."""
        is_whole = start == 0 and end == len(self.text)
        end, hyphen = self._line_end(start, end)
        is_in_order = not has_right_to_left(self.text) or (is_whole and len(self.parts) == 1)
        if is_in_order:
            return self._slice(start, end, hyphen)

        seen: list[tuple[Styled, bool]] = []
        for stretch in self._stretches_within(start, end):
            parts = self._slice(stretch.start, stretch.end, hyphen if stretch.end == end else "")
            if stretch.is_rtl:
                parts.reverse()
            seen += [(part, stretch.is_rtl) for part in parts]
        line = []
        for face, members in groupby(seen, key=lambda member: member[0].face):
            texts = [(part.text, is_rtl) for part, is_rtl in members]
            line.append(Styled(pinned(texts, self.is_rtl), face))
        return line

    def _stretches_within(self, start: int, end: int) -> Iterator[Stretch]:
        for stretch in self._stretches:
            if stretch.start < end and stretch.end > start:
                yield Stretch(max(stretch.start, start), min(stretch.end, end), stretch.is_rtl)

    def _line_end(self, start: int, end: int) -> tuple[int, str]:
        """Return where the ink of a line ends, and the hyphen to put there if the line ends inside a word."""
        if end < len(self.text) and self.text[end - 1] == SOFT_HYPHEN:
            return end - 1, "-"
        return start + len(self.text[start:end].rstrip(_TRAILING)), ""

    def _slice(self, start: int, end: int, ending: str = "") -> list[Styled]:
        """Return the text between two places, in its faces and with the ending added."""
        if len(self.parts) == 1:  # the usual case, and a hot one
            return [Styled(self.text[start:end] + ending, self.parts[0].face)]
        found = []
        offset = 0
        for part in self.parts:
            text = part.text[max(start - offset, 0) : max(end - offset, 0)]
            if text:
                found.append(Styled(text, part.face))
            offset += len(part.text)
        if found and ending:
            found[-1] = Styled(found[-1].text + ending, found[-1].face)
        return found

    def _narrow_pieces(self, width: float) -> Iterator[Piece]:
        """Yield the pieces. One too wide for any line is split at its no-break spaces and dashes, or else anywhere."""
        from foldkit.draw.breaks import graphemes

        for piece in self.pieces:
            if piece.last_width <= width + _ROUNDING:
                yield piece
                continue
            for part in self._pieces_of(piece.start, piece.end, _TIED_PARTS.findall):
                if part.last_width <= width + _ROUNDING:
                    yield part
                else:
                    yield from self._pieces_of(part.start, part.end, graphemes)

    def _pieces_of(self, start: int, end: int, split: Callable[[str], list[str]]) -> list[Piece]:
        """Split the text between two places, and measure each piece."""
        pieces = []
        for text in filter(None, split(self.text[start:end])):
            end = start + len(text)
            ink_end, hyphen = self._line_end(start, end)
            last_width = self._width(start, ink_end, hyphen)
            width = self._width(start, end) if hyphen else last_width + self._width(ink_end, end)
            pieces.append(Piece(start, end, width, last_width))
            start = end
        return pieces

    def _width(self, start: int, end: int, ending: str = "") -> float:
        return sum(self.fonts.width(text, face, 1) for text, face in self._slice(start, end, ending))
