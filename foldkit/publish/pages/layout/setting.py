"""Ways of setting text: its size, face and colour, and how it is fitted into lines and boxes."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from foldkit.draw.drawing import ACCENT, INK, POINT, Align, Face, Text
from foldkit.errors import FoldkitError
from foldkit.publish.pages.layout.blocks import Block, beside, stack
from foldkit.words import quoted

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts

# Of a long word: what a hyphen parts from the rest, or else a letter with its accents.
_PIECE = re.compile("[^-]{1,12}-|(?<=-)[^-]{1,12}$|.[\u0300-\u036f]*")
_STEP = 0.5  # points, from one size that is tried to the next
_CAPITAL = 0.66  # a capital's height, in ems


@lru_cache(maxsize=8192)
def _unit_width(fonts: "Fonts", text: str, face: Face) -> float:
    """At one point, since a layout is tried at several sizes with the same words."""
    return fonts.width(text, face, 1)


@dataclass(frozen=True)
class Type:
    """A way of setting text."""

    fonts: "Fonts"
    size: float
    face: Face = "regular"
    colour: str = INK
    align: Align = "left"
    leading: float = 1.3

    def but(self, **changes: Any) -> "Type":
        return Type(**vars(self) | changes)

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
        return self.size * _unit_width(self.fonts, text, self.face)

    def wrap(self, text: str, width: float, indent: float = 0) -> list[str]:
        """Lines that break at line feeds and spaces, and inside a word only if it is too long for any line."""
        if "\n" in text:
            return [line for part in text.split("\n") for line in self.wrap(part, width, indent)]
        lines, room, space = [""], width - indent, self.width(" ")
        for word in text.split(" "):
            for index, piece in enumerate([word] if self.width(word) <= width else _PIECE.findall(word)):
                spaces, length = 1 if lines[-1] and index == 0 else 0, self.width(piece)
                room -= spaces * space + length
                if room >= -1e-9:
                    lines[-1] += " " * spaces + piece
                else:
                    lines.append(piece)
                    room = width - length
        return lines

    def paragraph(self, text: str, width: float, lead: str = "") -> Block:
        """Wrapped text, after a few bold words if there is a `lead`."""
        indent = self.fonts.width(lead + " ", "bold", self.size) if lead else 0
        if indent > width:
            return stack([self.but(face="bold").paragraph(lead, width), self.paragraph(text, width)])
        block = self.lines(self.wrap(text, width, indent), width, indent)
        if not lead:
            return block
        return Block(block.height, [Text(0, self.baseline, lead, self.size, "bold", colour=self.colour), *block.items])

    def lines(self, lines: Sequence[str], width: float, indent: float = 0) -> Block:
        """Text that is already broken into lines."""
        x, top = {"left": 0, "centre": width / 2, "right": width}[self.align], self.baseline
        items = [self.text(x if row else x + indent, top + row * self.pitch, words) for row, words in enumerate(lines)]
        return Block(len(lines) * self.pitch, items)

    def text(self, x: float, baseline: float, text: str) -> Text:
        return Text(x, baseline, text, self.size, self.face, self.align, self.colour)

    def shrunk(self, text: str, width: float, floor: float) -> "Type":
        """This type, smaller if that lets the text fit on one line, but not under `floor` points."""
        needed = self.width(text)
        return self if needed <= width else self.but(size=max(floor, self.size * width / needed - 0.01))

    def clipped(self, text: str, width: float) -> str:
        """As much of the text as fits on one line."""
        if self.width(text) <= width:
            return text
        while text and self.width(text + "…") > width:
            text = text[:-1].rstrip()
        return text + "…"

    def squeezed(self, x: float, baseline: float, text: str, width: float, floor: float) -> Text:
        """On one line: shrunk, and then clipped."""
        smaller = self.shrunk(text, width, floor)
        return smaller.text(x, baseline, smaller.clipped(text, width))

    def heading(self, text: str, width: float, scale: float = 1.35) -> Block:
        return self.but(size=self.size * scale, face="bold", colour=ACCENT).paragraph(text, width)

    def step(self, number: int | str, text: str, width: float, lead: str = "") -> Block:
        """A numbered paragraph."""
        hang = (0.75 + 0.6 * len(str(number))) * self.em
        return beside([self.heading(str(number), hang, scale=1), self.paragraph(text, width - hang, lead)], hang)

    def sizes(self, floor: float) -> Iterator["Type"]:
        """This type, and smaller ones down to `floor` points."""
        steps = math.ceil((self.size - floor) / _STEP)
        return chain([self], (self.but(size=max(floor, self.size - _STEP * n)) for n in range(1, steps + 1)))

    def largest(self, make: Callable[["Type"], Block], height: float, floor: float) -> Block:
        """What is made with the largest of those sizes that keeps it to the height, or else with the smallest."""
        for smaller in self.sizes(floor):
            if (block := make(smaller)).height <= height:
                break
        return block

    def fitted(self, text: str, what: str, width: float, height: float, floor: float) -> Block:
        """A user's text in a box: it wraps, then shrinks as far as `floor` points, then is refused."""
        self.fonts.check(text, what)
        block = self.largest(lambda smaller: smaller.paragraph(text, width), height, floor)
        if block.height > height:
            raise FoldkitError(f"{what} {quoted(text)} does not fit its space, even at {floor:g} pt. Shorten it.")
        return block
