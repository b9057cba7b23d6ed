"""Boxes with round corners."""

import math
from collections.abc import Sequence

from foldkit.draw.drawing import PALE, RULE, Path, Pen
from foldkit.publish.pages.layout import Block, rows_of

_STEPS = 6  # straight pieces in a corner


def rounded(x: float, y: float, width: float, height: float, pen: Pen, radius: float = 3) -> Path:
    """Return a rectangle with round corners."""
    left = x + radius
    top = y + radius
    right = x + width - radius
    bottom = y + height - radius
    centres = [(right, bottom), (left, bottom), (left, top), (right, top)]
    points = []
    for quarter, (centre_x, centre_y) in enumerate(centres):
        for step in range(_STEPS + 1):
            angle = math.pi / 2 * (quarter + step / _STEPS)
            points.append((centre_x + radius * math.cos(angle), centre_y + radius * math.sin(angle)))
    return Path([points], pen, closed=True)


def panel(block: Block, width: float, padding: float) -> Block:
    """Return the block on a pale panel."""
    height = block.height + 2 * padding
    ground = rounded(0, 0, width, height, Pen(RULE, 0.2, PALE))
    return Block(height, [ground, block.at(padding, padding)])


def panel_rows(blocks: Sequence[Block], across: int, pitch: float, gap: float) -> list[Block]:
    """Return rows of panels that are all as high as the highest, with as much padding as there is between them."""
    height = max((block.height for block in blocks), default=0)
    panels = [panel(Block(height, block.items), pitch - gap, gap) for block in blocks]
    return rows_of(panels, across, pitch)
