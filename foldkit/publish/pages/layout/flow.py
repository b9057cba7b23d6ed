"""Pages that are filled with blocks, one after another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from foldkit.publish.pages.layout.blocks import Block, stack
from foldkit.publish.pages.layout.setting import Span, Type

_MOST_STRETCH = 7  # mm that a space may grow, to fill a page
_ROUNDING = 1e-6  # mm by which a sum of heights may be out
_FEWEST_LINES = 2  # of a paragraph, on each side of a page break


class Slot(NamedTuple):
    """The place on a page that is kept for a block."""

    top: float
    draw: Callable[[], Block]
    stretches: bool  # whether the space above it may grow, to fill the page


@dataclass
class Leaf:
    """A page that is not drawn yet."""

    section: str | None  # for the running head; a page without one has no number either
    opens: bool = False  # whether it has a title of its own, so that its running head is just the page number
    parts: list[Slot] = field(default_factory=list)
    bookmarks: list[tuple[int, str]] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # of the puzzles that it is about

    def draw(self) -> Block:
        items = [slot.draw().at(0, slot.top) for slot in self.parts]
        return Block(0, items)


class Flow:
    """Pages filled in order. What goes on them is measured now, and drawn when every page number is known."""

    def __init__(self, height: float) -> None:
        self.height = height
        self.used = 0.0  # of the height of the page that is being filled
        self.leaves: list[Leaf] = []

    @property
    def page(self) -> int:
        """The number of the page that is being filled."""
        return len(self.leaves)

    @property
    def leaf(self) -> Leaf:
        """The page that is being filled."""
        return self.leaves[-1]

    @property
    def room(self) -> float:
        """The height that is still free on this page."""
        return self.height - self.used

    def turn(self, section: str | None = None, opens: bool = False) -> None:
        """Start a new page."""
        self.leaves.append(Leaf(section, opens))
        self.used = 0

    def need(self, height: float) -> None:
        """Turn the page unless there is this much room on it."""
        if self.used and height > self.room + _ROUNDING:
            self.leaf.parts = _stretched(self.leaf.parts, max(self.room, 0))
            self.turn(self.leaf.section)

    def later(self, height: float, draw: Callable[[], Block], gap: float = 0, stretches: bool = False) -> None:
        """Keep room for a block that `draw` will make when the page is drawn, and for a gap under it."""
        self.need(height)
        self.leaf.parts.append(Slot(self.used, draw, stretches))
        self.used += height + gap

    def add(self, block: Block, gap: float = 0) -> None:
        """Add a block, and a gap under it."""
        self.later(block.height, lambda: block, gap)

    def together(self, *blocks: Block, gap: float) -> None:
        """Add blocks that stay on one page. If no page could hold them all, the first two stay together."""
        height = sum(block.height + gap for block in blocks) - gap
        if height > self.height:
            height = sum(block.height for block in blocks[:2]) + gap
        self.need(height)
        for block in blocks:
            self.add(block, gap)

    def prose(self, setting: Type, text: str, width: float, gap: float) -> None:
        """Add a paragraph for each line of the text."""
        for paragraph in text.splitlines():
            self.add_lines(setting.rich_lines([Span(paragraph)], width), gap)

    def add_lines(self, lines: Sequence[Block], gap: float) -> None:
        """Add the lines of a paragraph. It may break over pages, but leaves no single line on either."""
        while lines:
            can_break = len(lines) >= 2 * _FEWEST_LINES
            self.need(stack(lines[:_FEWEST_LINES] if can_break else lines).height)
            bottoms = accumulate(line.height for line in lines)
            fitting = sum(bottom <= self.room + _ROUNDING for bottom in bottoms)
            if fitting == len(lines) - 1:
                fitting -= 1
            fitting = max(fitting, 1)
            self.add(stack(lines[:fitting]), gap)
            lines = lines[fitting:]


def _stretched(slots: list[Slot], room: float) -> list[Slot]:
    """Return a page's slots with the spare room shared among the spaces that may grow."""
    spaces = sum(slot.stretches for slot in slots[1:])
    growth = min(_MOST_STRETCH, room / max(spaces, 1))
    moved: list[Slot] = []
    spaces_above = 0
    for slot in slots:
        if moved and slot.stretches:
            spaces_above += 1
        moved.append(slot._replace(top=slot.top + spaces_above * growth))
    return moved
