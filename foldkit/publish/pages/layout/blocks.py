"""Blocks, and the ways to put them under and beside one another."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from foldkit.draw.drawing import Align, Circle, Group, Image, Item, Path, Text

_OTHER_SIDE: dict[Align, Align] = {"left": "right", "centre": "centre", "right": "left"}


class Block(NamedTuple):
    """Items that stay together, drawn from (0, 0) down."""

    height: float
    items: Sequence[Item] = ()

    def at(self, x: float, y: float, width: float | None = None) -> Group:
        """Return the block's items with its top left corner at the point. Give its width if it is to be mirrored."""
        return Group(self.items, x, y, width=width)


def stack(blocks: Iterable[Block], gap: float = 0) -> Block:
    """Put each block under the one before."""
    items = []
    y = 0.0
    for block in blocks:
        items.append(block.at(0, y))
        y += block.height + gap
    return Block(max(y - gap, 0), items)


def beside(blocks: Sequence[Block], pitch: float) -> Block:
    """Put the blocks in a row from left to right. `pitch` is the distance from one's left edge to the next one's."""
    height = max(block.height for block in blocks)
    items = [block.at(column * pitch, 0) for column, block in enumerate(blocks)]
    return Block(height, items)


def rows_of(blocks: Sequence[Block], across: int, pitch: float) -> list[Block]:
    """Put the blocks in rows, with so many across."""
    starts = range(0, len(blocks), across)
    return [beside(blocks[start : start + across], pitch) for start in starts]


def tiled(figures: Iterable[Sequence[Item]], across: int, pitch: float, drop: float) -> list[Item]:
    """Place the figures row by row. The columns are `pitch` apart, and the rows `drop`."""
    tiles: list[Item] = []
    for index, figure in enumerate(figures):
        row, column = divmod(index, across)
        tiles.append(Group(figure, column * pitch, row * drop))
    return tiles


def fill(blocks: Iterable[Block], heights: Iterable[float], gap: float) -> Iterator[Block]:
    """Stack the blocks, in order, into columns of these heights."""
    heights = iter(heights)
    room = next(heights)
    column: list[Block] = []
    for block in blocks:
        if column and block.height > room:
            yield stack(column, gap)
            room = next(heights)
            column = []
        column.append(block)
        room -= block.height + gap
    yield stack(column, gap)


def mirrored(items: Iterable[Item], width: float) -> list[Item]:
    """Swap the sides of a row that is so wide, for readers who start on the right.

    A group moves as a whole, so a figure in it is never mirrored. One that states no width stays where it is.
    """
    return [_mirrored(item, width) for item in items]


def _mirrored(item: Item, width: float) -> Item:
    if isinstance(item, Path):
        strokes = [[(width - x, y) for x, y in stroke] for stroke in item.strokes]
        return item._replace(strokes=strokes)
    if isinstance(item, Text):
        return item._replace(x=width - item.x, align=_OTHER_SIDE[item.align])
    if isinstance(item, Circle):
        return item._replace(x=width - item.x)
    if isinstance(item, Image):
        return item._replace(x=width - item.x - item.width)
    if item.width is None:
        return item
    return item._replace(x=width - item.x - item.width)
