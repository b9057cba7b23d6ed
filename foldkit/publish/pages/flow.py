"""Pages filled in order. What goes on them is measured now and drawn later, when every page number is known."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from foldkit.publish.pages.layout import Block, Type

_MOST_STRETCH = 7  # mm


class Slot(NamedTuple):
    top: float
    draw: Callable[[], Block]
    stretches: bool  # the space above it may grow, to fill the page


@dataclass
class Leaf:
    """A page that is not drawn yet."""

    section: str  # for the running head; a page without one has no number either
    opens: bool = False  # it has a title of its own, so its running head is just the page number
    parts: list[Slot] = field(default_factory=list)
    bookmarks: list[tuple[int, str]] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # of the puzzles that it is about

    def draw(self) -> Block:
        return Block(0, [part.draw().at(0, part.top) for part in self.parts])


class Flow:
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
        """Go to a new page, by default of the same section."""
        self.leaves.append(Leaf(self.leaf.section if section is None else section, opens))
        self.used = 0

    def need(self, height: float) -> None:
        """Turn the page unless there is this much room on it."""
        if self.used and height > self.room + 1e-6:
            self._stretch()
            self.turn()

    def _stretch(self) -> None:
        parts = self.leaf.parts
        spaces = sum(part.stretches for part in parts[1:])
        moved = 0.0
        for index, part in enumerate(parts[1:], 1):
            if part.stretches:
                moved += min(_MOST_STRETCH, max(self.room, 0) / spaces)
            parts[index] = part._replace(top=part.top + moved)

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
