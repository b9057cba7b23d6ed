"""Ways of setting text: its size, face and colour, and how it is fitted into lines and boxes."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from foldkit.draw.drawing import ACCENT, ALIGN_SHARES, INK, POINT, Align, Face, Item, Text, face_with
from foldkit.errors import FoldkitError
from foldkit.publish.pages.layout.blocks import Block, mirrored
from foldkit.publish.pages.layout.paragraphs import Paragraph, Styled, measured
from foldkit.text.directions import RIGHT_TO_LEFT_MARK
from foldkit.words import quoted

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts

_STEP = 0.5  # points, from one size that is tried to the next
_CAPITAL = 0.66  # a capital's height, in ems
_CLEARANCE = 0.04  # ems between the ink of one line and that of the next, in a tall script
_HARMLESS_OVERSHOOT = 0.6  # mm by which ink may leave its block, since blocks have gaps between them
_FIRST_TALL_SCRIPT = "\u0590"  # Hebrew. The alphabets before it in Unicode fit any leading that we use.
_ELLIPSIS = "…"

Line = Sequence[Styled]  # from the left


class Span(NamedTuple):
    """A part of a paragraph that has one style. A line feed in it ends the line."""

    text: str
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True)
class Type:
    """A way of setting text.

    Text that is set in a width and aligned "left" starts where its readers start: it is flush right if it runs from
    right to left, or if its page does. Text that is placed at a point, by `text` or `squeezed`, stays where it is put.
    """

    fonts: "Fonts"
    size: float
    face: Face = "regular"
    colour: str = INK
    align: Align = "left"
    leading: float = 1.3

    def but(self, **changes: Any) -> "Type":
        """Return this type with some of its fields changed."""
        return Type(**vars(self) | changes)

    @property
    def em(self) -> float:
        """The size in millimetres."""
        return self.size * POINT

    @property
    def pitch(self) -> float:
        """The distance from one line to the next."""
        return self.em * self.leading

    @property
    def baseline(self) -> float:
        """Where a first line stands, so that its capitals are in the middle of its height."""
        return (self.pitch + _CAPITAL * self.em) / 2

    def width(self, text: str) -> float:
        return self.fonts.width(text, self.face, self.size)

    def mirrored(self, items: Iterable[Item], width: float) -> list[Item]:
        """Take a row that is laid out from left to right, and on a right-to-left page swap its sides."""
        return mirrored(items, width) if self.fonts.is_rtl else list(items)

    # One line

    def text(self, x: float, baseline: float, text: str) -> Text:
        """Place a line at a point."""
        return Text(x, baseline, text, self.size, self.face, self.align, self.colour)

    def shrunk(self, text: str, width: float, floor: float) -> "Type":
        """Return this type, made smaller if that lets the text fit on one line, but not under `floor` points."""
        needed = self.width(text)
        if needed <= width:
            return self
        fitting_size = self.size * width / needed - 0.01
        return self.but(size=max(floor, fitting_size))

    def clipped(self, text: str, width: float) -> str:
        """Return as much of the text as fits on one line, with an ellipsis if that is not all of it."""
        if self.width(text) <= width:
            return text
        from foldkit.draw.breaks import graphemes

        characters = graphemes(text)

        def shortened(count: int) -> str:
            return "".join(characters[:count]).rstrip() + _ELLIPSIS

        counts = range(1, len(characters))
        most = bisect_right(counts, width, key=lambda count: self.width(shortened(count)))
        return shortened(most)

    def squeezed(self, x: float, baseline: float, text: str, width: float, floor: float) -> Text:
        """Place a line at a point. To fit the width it shrinks as far as `floor` points, and is then clipped."""
        smaller = self.shrunk(text, width, floor)
        return smaller.text(x, baseline, smaller.clipped(text, width))

    def line(self, text: str, width: float, floor: float | None = None) -> Block:
        """Set one line in a width. To fit, it shrinks as far as any `floor`, in points, and is then clipped."""
        align = self._align_for(self.fonts.runs_right_to_left(text))
        x = width * ALIGN_SHARES[align]
        item = self.but(align=align).squeezed(x, self.baseline, text, width, floor or self.size)
        above, below = self.but(size=item.size)._overshoot([Styled(item.text, self.face)])
        return Block(above + self.pitch + below, [item._replace(y=item.y + above)])

    # Paragraphs

    def measured(self, text: str) -> Paragraph:
        return measured(self.fonts, (Styled(text, self.face),))

    def wrap(self, text: str, width: float, indent: float = 0) -> list[str]:
        """Break a text into lines. A word is cut only if it is too long for any line."""
        lines = self.measured(text).wrapped(width / self.size, indent / self.size)
        return ["".join(part.text for part in line) for line in lines]

    def lines(self, lines: Sequence[str], width: float) -> Block:
        """Set text that is already broken into lines. With a width of 0, each line is placed at x = 0."""
        is_rtl = any(map(self.fonts.runs_right_to_left, lines))
        align = self._align_for(is_rtl) if width else self.align
        return self._block([[Styled(line, self.face)] for line in lines], width, align)

    def paragraph(self, text: str, width: float, lead: str = "") -> Block:
        """Set wrapped text, which starts with a few bold words if there is a `lead`."""
        parts = (Styled(text, self.face),)
        if not lead:
            return self._wrapped(parts, width)
        return self._wrapped((Styled(lead + " ", "bold"), *parts), width)

    def rich(self, spans: Iterable[Span], width: float) -> Block:
        """Set a paragraph whose parts may be bold or italic."""
        return self._wrapped(self._styled(spans), width)

    def rich_lines(self, spans: Iterable[Span], width: float, marker: str = "", hang: float = 0) -> list[Block]:
        """Set a paragraph as a block for each line, so that it can flow over pages.

        The lines are indented by `hang`, and the marker, such as a bullet, stands in that space before the first.
        """
        paragraph = measured(self.fonts, self._styled(spans))
        lines = paragraph.wrapped((width - hang) / self.size)
        align = self._align_for(paragraph.is_rtl)
        starts_right = self.fonts.is_rtl or paragraph.is_rtl
        left = 0 if starts_right else hang
        pitch = self._pitch_for(lines)
        blocks: list[Block] = []
        for line in lines:
            items = self._placed(line, left + (width - hang) * ALIGN_SHARES[align], self.baseline, align)
            if marker and not blocks:
                items = [self._marker(marker, width, hang, starts_right), *items]
            blocks.append(Block(pitch, items))
        blocks[-1] = blocks[-1]._replace(height=self.pitch)
        return blocks

    def heading(self, text: str, width: float, scale: float = 1.35) -> Block:
        """Set a heading that goes with this type."""
        return self.but(size=self.size * scale, face="bold", colour=ACCENT).paragraph(text, width)

    def step(self, number: int | str, text: str, width: float, lead: str = "") -> Block:
        """Set a numbered paragraph."""
        hang = (0.75 + 0.6 * len(str(number))) * self.em
        label = self.heading(str(number), hang, scale=1)
        words = self.paragraph(text, width - hang, lead)
        items = [label.at(0, 0, width=hang), words.at(hang, 0, width=width - hang)]
        return Block(max(label.height, words.height), self.mirrored(items, width))

    # Fitting into a box

    def sizes(self, floor: float) -> Iterator["Type"]:
        """Yield this type, and then smaller ones down to `floor` points."""
        yield self
        steps = math.ceil((self.size - floor) / _STEP)
        for step in range(1, steps + 1):
            yield self.but(size=max(floor, self.size - _STEP * step))

    def largest(self, make: Callable[["Type"], Block], height: float, floor: float) -> Block:
        """Make a block with the largest of those sizes that keeps it to the height, or else with the smallest."""
        for smaller in self.sizes(floor):
            block = make(smaller)
            if block.height <= height:
                break
        return block

    def fitted(self, text: str, what: str, width: float, height: float, floor: float) -> Block:
        """Set a user's text in a box. It wraps, then shrinks as far as `floor` points, and then is refused."""
        self.fonts.check(text, what)
        block = self.largest(lambda smaller: smaller.paragraph(text, width), height, floor)
        if block.height > height:
            raise FoldkitError(f"{what} {quoted(text)} does not fit its space, even at {floor:g} pt. Shorten it.")
        return block

    # Placing lines

    def _styled(self, spans: Iterable[Span]) -> tuple[Styled, ...]:
        return tuple(Styled(span.text, face_with(self.face, span.bold, span.italic)) for span in spans)

    def _align_for(self, is_rtl: bool) -> Align:
        if self.align == "left" and (is_rtl or self.fonts.is_rtl):
            return "right"
        return self.align

    def _wrapped(self, parts: tuple[Styled, ...], width: float) -> Block:
        paragraph = measured(self.fonts, parts)
        lines = paragraph.wrapped(width / self.size)
        return self._block(lines, width, self._align_for(paragraph.is_rtl))

    def _block(self, lines: Sequence[Line], width: float, align: Align) -> Block:
        x = width * ALIGN_SHARES[align]
        if not lines:
            return Block(0)
        pitch = self._pitch_for(lines)
        above, _ = self._overshoot(lines[0])
        _, below = self._overshoot(lines[-1])
        items: list[Item] = []
        for row, line in enumerate(lines):
            items += self._placed(line, x, above + self.baseline + row * pitch, align)
        added_height = above + (len(lines) - 1) * (pitch - self.pitch) + below
        return Block(len(lines) * self.pitch + added_height, items)

    def _placed(self, line: Line, x: float, baseline: float, align: Align) -> list[Item]:
        """Place the parts of a line side by side, with the line's left end, middle or right end at x."""
        if len(line) == 1:
            return [Text(x, baseline, line[0].text, self.size, line[0].face, align, self.colour)]
        widths = [self.fonts.width(part.text, part.face, self.size) for part in line]
        x -= sum(widths) * ALIGN_SHARES[align]
        items: list[Item] = []
        for part, width in zip(line, widths, strict=True):
            items.append(Text(x, baseline, part.text, self.size, part.face, "left", self.colour))
            x += width
        return items

    def _marker(self, marker: str, width: float, hang: float, starts_right: bool) -> Text:
        """Place a list's marker just before the text, which starts `hang` from the edge."""
        inset = max(hang - 0.45 * self.em, self.width(marker))
        if starts_right:
            return self.but(align="left").text(width - inset, self.baseline, RIGHT_TO_LEFT_MARK + marker)
        return self.but(align="right").text(inset, self.baseline, marker)

    def _pitch_for(self, lines: Sequence[Line]) -> float:
        """Return the distance between the lines, which grows where a tall script would make them touch."""
        pitch = self.pitch
        for upper, lower in pairwise(lines):
            if any(map(_may_be_tall, (*upper, *lower))):
                _, depth = self._reach(upper)
                height, _ = self._reach(lower)
                pitch = max(pitch, depth + height + _CLEARANCE * self.em)
        return pitch

    def _overshoot(self, line: Line) -> tuple[float, float]:
        """Return the room that a line in a tall script needs above its usual height, and below it."""
        if not any(map(_may_be_tall, line)):
            return 0, 0
        height, depth = self._reach(line)
        above = height - self.baseline
        below = depth - (self.pitch - self.baseline)
        return max(above - _HARMLESS_OVERSHOOT, 0), max(below - _HARMLESS_OVERSHOOT, 0)

    def _reach(self, line: Line) -> tuple[float, float]:
        """Return how far a line's ink goes above its baseline, and how far below."""
        inks = [self.fonts.ink(part.text, part.face) for part in line]
        height = max((top for _, top in inks), default=0)
        depth = -min((bottom for bottom, _ in inks), default=0)
        return height * self.em, depth * self.em


def _may_be_tall(part: Styled) -> bool:
    if part.text.isascii():
        return False
    return any(character >= _FIRST_TALL_SCRIPT and character.isalpha() for character in part.text)
