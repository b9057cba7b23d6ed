"""What large print does besides enlarging type: heavier lines, and no grey ink."""

from collections.abc import Sequence

from foldkit.draw.drawing import ACCENT, GREY, INK, RED, RULE, Group, Item, Text

_HEAVIER, _THINNEST = 2, 0.5  # times as wide as in usual print, and millimetres
_DARKER = {GREY: INK, RULE: GREY, ACCENT: "#064247", RED: "#8f1f17"}


def emboldened(items: Sequence[Item], scale: float = 1) -> list[Item]:
    """`scale` is how much the items are enlarged already."""
    return [_emboldened(item, scale) for item in items]


def _emboldened(item: Item, scale: float) -> Item:
    if isinstance(item, Group):
        return item._replace(items=emboldened(item.items, scale * item.scale))
    if isinstance(item, Text):
        return item._replace(colour=_DARKER.get(item.colour, item.colour))
    pen, times = item.pen, max(1, _HEAVIER / scale)
    return item._replace(
        pen=pen._replace(
            stroke=pen.stroke and _DARKER.get(pen.stroke, pen.stroke),
            width=max(pen.width * times, _THINNEST / scale),
            dash=tuple(length * times for length in pen.dash),
        )
    )
