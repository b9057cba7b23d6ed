"""What large print does to a finished drawing: its lines get heavier, and its grey ink gets darker."""

from foldkit.draw.drawing import ACCENT, GREY, INK, RED, RULE, Group, Image, Item, Pen, Text

_HEAVIER = 2  # times a line's usual width
_THINNEST = 0.5  # the least width of a line, in millimetres
_DARKER = {GREY: INK, "writing": INK, RULE: GREY, ACCENT: "dark_accent", RED: "dark_crease"}


def emboldened(item: Item, scale: float = 1) -> Item:
    """Return the item as large print draws it. `scale` is how much the item is enlarged already."""
    if isinstance(item, Group):
        members = [emboldened(member, scale * item.scale) for member in item.items]
        return item._replace(items=members)
    if isinstance(item, Text):
        return item._replace(colour=_darker(item.colour))
    if isinstance(item, Image):
        return item
    return item._replace(pen=_heavier(item.pen, scale))


def _darker(colour: str) -> str:
    return _DARKER.get(colour, colour)


def _heavier(pen: Pen, scale: float) -> Pen:
    times = max(1, _HEAVIER / scale)
    stroke = _darker(pen.stroke) if pen.stroke else None
    width = max(pen.width * times, _THINNEST / scale)
    dash = tuple(length * times for length in pen.dash)
    return Pen(stroke, width, pen.fill, dash)
