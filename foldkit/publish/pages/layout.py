"""Paragraphs and blocks. Text is measured and placed, and never read as markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, INK, POINT, Align, Face, Group, Item, Text
from foldkit.draw.fonts import Fonts
from foldkit.errors import FoldkitError
from foldkit.words import quoted

_PIECE = re.compile("[^-]{1,12}-|.[\u0300-\u036f]*")  # of a long word: up to a hyphen, or a letter with its accents
_CAPITAL = 0.66  # a capital's height, in ems
_width = lru_cache(maxsize=8192)(Fonts.width)  # a layout is tried at several sizes, with the same words


class Block(NamedTuple):
    """Items that stay together, drawn from (0, 0) down."""

    height: float
    items: Sequence[Item] = ()

    def at(self, x: float, y: float) -> Group:
        return Group(self.items, x, y)


def stack(blocks: Iterable[Block], gap: float = 0) -> Block:
    items, y = [], 0.0
    for block in blocks:
        items.append(block.at(0, y))
        y += block.height + gap
    return Block(max(y - gap, 0), items)


def beside(blocks: Sequence[Block], pitch: float) -> Block:
    return Block(max(block.height for block in blocks), [block.at(n * pitch, 0) for n, block in enumerate(blocks)])


def fill(blocks: Iterable[Block], heights: Iterable[float], gap: float) -> Iterator[Block]:
    """The blocks in order, in frames of these heights."""
    frames = iter(heights)
    room, column = next(frames), list[Block]()
    for block in blocks:
        if column and block.height > room:
            yield stack(column, gap)
            room, column = next(frames), []
        column.append(block)
        room -= block.height + gap
    yield stack(column, gap)


@dataclass(frozen=True)
class Type:
    """A way of setting text."""

    fonts: Fonts
    size: float
    face: Face = "regular"
    colour: str = INK
    align: Align = "left"
    leading: float = 1.3

    @property
    def em(self) -> float:
        return self.size * POINT

    @property
    def pitch(self) -> float:
        """From one line to the next."""
        return self.em * self.leading

    @property
    def baseline(self) -> float:
        """Of a first line, whose capitals are then in the middle of its height."""
        return (self.pitch + _CAPITAL * self.em) / 2

    def width(self, text: str) -> float:
        return _width(self.fonts, text, self.face, self.size)

    def wrap(self, text: str, width: float, indent: float = 0) -> list[str]:
        """Lines that break at line feeds and spaces, and inside a word only if it is too long for any line."""
        if "\n" in text:
            return [line for part in text.split("\n") for line in self.wrap(part, width, indent)]
        lines = [""]
        for word in text.split(" "):
            pieces = [word] if self.width(word) <= width else _PIECE.findall(word)
            for index, piece in enumerate(pieces):
                space = " " if lines[-1] and index == 0 else ""
                longer, room = lines[-1] + space + piece, width - indent if len(lines) == 1 else width
                if self.width(longer) <= room:
                    lines[-1] = longer
                else:
                    lines.append(piece)
        return lines

    def paragraph(self, text: str, width: float, lead: str = "") -> Block:
        """Wrapped text, after a few bold words if there is a `lead`."""
        indent = self.fonts.width(lead + " ", "bold", self.size) if lead else 0
        if indent > width:
            return stack([replace(self, face="bold").paragraph(lead, width), self.paragraph(text, width)])
        block = self.lines(self.wrap(text, width, indent), width, indent)
        if not lead:
            return block
        return Block(block.height, [Text(0, self.baseline, lead, self.size, "bold", colour=self.colour), *block.items])

    def lines(self, lines: Sequence[str], width: float, indent: float = 0) -> Block:
        """Text that is already broken into lines."""
        x = {"left": 0, "centre": width / 2, "right": width}[self.align]
        items = [
            self.text(x if row else x + indent, self.baseline + row * self.pitch, words)
            for row, words in enumerate(lines)
        ]
        return Block(len(lines) * self.pitch, items)

    def text(self, x: float, baseline: float, text: str) -> Text:
        return Text(x, baseline, text, self.size, self.face, self.align, self.colour)

    def shrunk(self, text: str, width: float, floor: float) -> "Type":
        """This type, smaller if that lets the text fit on one line, but not under `floor` points."""
        needed = self.width(text)
        return self if needed <= width else replace(self, size=max(floor, self.size * width / needed - 0.01))

    def clipped(self, text: str, width: float) -> str:
        """As much of the text as fits on one line."""
        if self.width(text) <= width:
            return text
        while text and self.width(text + "…") > width:
            text = text[:-1].rstrip()
        return text + "…"

    def heading(self, text: str, width: float, scale: float = 1.35) -> Block:
        return replace(self, size=self.size * scale, face="bold", colour=ACCENT).paragraph(text, width)

    def step(self, number: int, text: str, width: float, lead: str = "") -> Block:
        """A numbered paragraph."""
        hang = 1.4 * self.em
        mark = replace(self, face="bold", colour=ACCENT).paragraph(str(number), hang)
        return beside([mark, self.paragraph(text, width - hang, lead)], hang)

    def fitted(self, text: str, what: str, width: float, height: float, floor: float) -> Block:
        """A user's text in a box: it wraps, then shrinks as far as `floor` points, then is refused."""
        self.fonts.check(text, what)
        size = self.size
        while (block := replace(self, size=size).paragraph(text, width)).height > height:
            if size <= floor:
                raise FoldkitError(f"{what} {quoted(text)} does not fit its space, even at {floor:g} pt. Shorten it.")
            size = max(size - 0.5, floor)
        return block
