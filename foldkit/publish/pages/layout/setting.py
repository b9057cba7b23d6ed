"""Blocks, paragraphs and titles, and their flow over pages. Text is measured and placed, and never read as markup."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import accumulate, chain, pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from foldkit.draw.drawing import ACCENT, INK, POINT, Align, Face, Group, Item, Text
from foldkit.errors import FoldkitError
from foldkit.text.wording import Wording
from foldkit.words import quoted

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts

# Of a long word: what a hyphen parts from the rest, or else a letter with its accents.
_PIECE = re.compile("[^-]{1,12}-|(?<=-)[^-]{1,12}$|.[\u0300-\u036f]*")
_STEP = 0.5  # points, from one size that is tried to the next
_CAPITAL = 0.66  # a capital's height, in ems
_PAUSES = (":", "?", "!", ";", "–", "—", " -")  # a line does best to end with one
_BAD_BREAK, _PLAIN_BREAK, _BURIED_PAUSE, _EXTRA_LINE = 3, 0.6, 2, 0.4  # costs; a line that is half empty costs 0.25
_SHRINKING = 4  # the cost of type with no size at all, so that a tenth smaller costs 0.4
_MOST_STRETCH = 7  # mm that a space may grow, to fill a page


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


def rows_of(blocks: Sequence[Block], across: int, pitch: float) -> list[Block]:
    return [beside(blocks[start : start + across], pitch) for start in range(0, len(blocks), across)]


def tiled(figures: Iterable[Sequence[Item]], across: int, pitch: float, drop: float) -> list[Item]:
    """The figures row by row, so far apart."""
    return [Group(figure, n % across * pitch, n // across * drop) for n, figure in enumerate(figures)]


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


def headline(setting: Type, text: str, width: float, height: float, floor: float, wording: Wording) -> Block:
    """A title in a box. It shrinks to fit, and a little more to break well. At `floor` points it runs over."""
    words, best, least = text.split(" "), None, math.inf
    breaks = [_break_cost(before, after, wording) for before, after in pairwise(words)]
    for smaller in setting.sizes(floor):
        shrinking = _SHRINKING * (1 - smaller.size / setting.size)
        if shrinking >= least:
            break
        cost, lines = _best_lines(smaller, words, breaks, width)
        if cost + shrinking < least and len(lines) * smaller.pitch <= height:
            best, least = smaller.lines(lines, width), cost + shrinking
    # A word may be wider than the box, as in scripts that have no spaces.
    return best or setting.largest(lambda smaller: smaller.paragraph(text, width), height, floor)


def _best_lines(setting: Type, words: list[str], breaks: list[float], width: float) -> tuple[float, tuple[str, ...]]:
    """The cheapest way to break between the words, given what each break costs. No lines if a word is too wide."""
    widths, space = [setting.width(word) for word in words], setting.width(" ")

    @cache
    def from_word(start: int) -> tuple[float, tuple[str, ...]]:
        ways: list[tuple[float, tuple[str, ...]]] = [(math.inf, ())]
        for end in range(start + 1, len(words) + 1):
            length = sum(widths[start:end]) + space * (end - start - 1)
            if length > width:
                break
            line = " ".join(words[start:end])
            if start == 0 and end == len(words):
                return _BURIED_PAUSE * _pauses(words[:-1]) / 4, (line,)
            cost = (1 - length / width) ** 2 + _BURIED_PAUSE * _pauses(words[start : end - 1])
            if end == len(words):
                ways.append((cost, (line,)))
            else:
                later, rest = from_word(end)
                ways.append((cost + _EXTRA_LINE + breaks[end - 1] + later, (line, *rest)))
        return min(ways, key=lambda way: way[0])

    return from_word(0)


def _pauses(words: list[str]) -> int:
    return sum(f" {word}".endswith(_PAUSES) for word in words)


def _break_cost(before: str, after: str, wording: Wording) -> float:
    keys = ("break_before", "keep_with_next", "keep_with_number")
    starts, leaders, counted = (wording.say(f"book.{key}").lower().split() for key in keys)
    if _pauses([before]):
        return -_EXTRA_LINE
    is_counted = before.lower() in counted and after[0].isdecimal()
    if before.lower() in starts + leaders or before.isdecimal() or is_counted or _pauses([after[0]]):
        return _BAD_BREAK
    return 0 if before.endswith(",") or after.lower() in starts else _PLAIN_BREAK


class Slot(NamedTuple):
    top: float
    draw: Callable[[], Block]
    stretches: bool  # the space above it may grow, to fill the page


@dataclass
class Leaf:
    """A page that is not drawn yet."""

    section: str | None  # for the running head; a page without one has no number either
    opens: bool = False  # it has a title of its own, so its running head is just the page number
    parts: list[Slot] = field(default_factory=list)
    bookmarks: list[tuple[int, str]] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # of the puzzles that it is about

    def draw(self) -> Block:
        return Block(0, [part.draw().at(0, part.top) for part in self.parts])


class Flow:
    """Pages filled in order. What goes on them is measured now, and drawn when every page number is known."""

    def __init__(self, height: float) -> None:
        self.height, self.used = height, 0.0
        self.leaves: list[Leaf] = []

    @property
    def page(self) -> int:
        """The number of the page that is being filled."""
        return len(self.leaves)

    @property
    def leaf(self) -> Leaf:
        return self.leaves[-1]

    @property
    def room(self) -> float:
        return self.height - self.used

    def turn(self, section: str | None = None, opens: bool = False) -> None:
        self.leaves.append(Leaf(section, opens))
        self.used = 0

    def need(self, height: float) -> None:
        """Turn the page unless there is this much room on it."""
        if self.used and height > self.room + 1e-6:
            self._stretch()
            self.turn(self.leaf.section)

    def _stretch(self) -> None:
        parts = self.leaf.parts
        spaces = list(accumulate((part.stretches for part in parts[1:]), initial=0))  # above each
        more = min(_MOST_STRETCH, max(self.room, 0) / max(spaces[-1], 1))
        parts[:] = [part._replace(top=part.top + above * more) for part, above in zip(parts, spaces, strict=True)]

    def later(self, height: float, draw: Callable[[], Block], gap: float = 0, stretches: bool = False) -> None:
        self.need(height)
        self.leaf.parts.append(Slot(self.used, draw, stretches))
        self.used += height + gap

    def add(self, block: Block, gap: float = 0) -> None:
        self.later(block.height, lambda: block, gap)

    def together(self, *blocks: Block, gap: float) -> None:
        """Blocks that stay on one page, or if no page could hold them, the first two."""
        height = sum(block.height + gap for block in blocks) - gap
        self.need(height if height <= self.height else sum(block.height for block in blocks[:2]) + gap)
        for block in blocks:
            self.add(block, gap)

    def prose(self, setting: Type, text: str, width: float, gap: float) -> None:
        """A paragraph for each line of the text. One may break over pages, but leaves no single line on either."""
        for paragraph in text.splitlines():
            lines = setting.wrap(paragraph, width)
            while lines:
                self.need(setting.pitch * (len(lines) if len(lines) < 4 else 2))
                fitting = int((self.room + 1e-6) / setting.pitch)
                if fitting == len(lines) - 1:
                    fitting -= 1
                self.add(setting.lines(lines[:fitting], width), gap)
                lines = lines[fitting:]
