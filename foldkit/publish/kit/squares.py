"""The printed squares, each with a scale check below it. Lengths are in millimetres."""

from foldkit.draw.drawing import POINT, XY, Group, Item, Path, Pen, centred, rectangle
from foldkit.draw.square_figures import View, outwards
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.marks import MARKS

_TICK = 5  # A printer may lose 1.35 mm of a tick.
_LARGE_TICK = 8
_LABEL_SIZE = 11  # points
_LARGE_LABEL_SIZE = 20
_CHECK_ACROSS = 100
_CHECK_LEAST_DOWN = 30
_NOTES_LEFT = 6


def square_pages(style: KitStyle) -> list[Block]:
    """Return two pages: a square to practise on, and a plain one."""
    side = float(style.plan.side)
    tick = _LARGE_TICK if style.large else _TICK
    label_size = _LARGE_LABEL_SIZE if style.large else _LABEL_SIZE
    plain = marked_square(style, side, tick, label_size)

    bold, word = style.one_line(Type(style.fonts, label_size, "bold"), side / 2, "practice")
    word_y = side - tick - 1 - 1.75 * label_size * POINT
    practice = [*plain, centred(side / 2, word_y, word, bold.size, "bold", "grey")]

    left = (style.plan.paper.width - side) / 2
    scale_check = _scale_check(style, top=style.top + side + 5)
    return [style.on_paper([Group(square, left, style.top), scale_check]) for square in (practice, plain)]


def marked_square(style: KitStyle, side: float, tick: float, label_size: float, gap: float = 1) -> list[Item]:
    """Return a square with its ticks, and with its labels inside, a `gap` away from the ticks."""
    view = View(side / SIDE)
    bold = Type(style.fonts, label_size, "bold")
    tick_pen = Pen("ink", 0.4 if style.large else 0.35)
    items = [rectangle(0, 0, side, side, Pen("ink", 0.3)), *view.ticks(tick, tick_pen)]
    for mark, point in MARKS.items():
        x, y = view.place(point)
        dx, dy = outwards(mark)
        is_corner = dx and dy
        inset = min(3, tick) if is_corner else tick + gap
        label_x = x - dx * (inset + 0.6 * bold.em)
        label_y = y - dy * (inset + 0.4 * bold.em)
        items.append(centred(label_x, label_y, mark, label_size))
    top_type, top = style.one_line(bold, 0.9 * side, "top")
    items.append(centred(side / 2, tick + gap + 1.75 * bold.em, top, top_type.size, "bold"))
    return items


def _scale_check(style: KitStyle, top: float) -> Item:
    """Return two rulers at a right angle, since paper can shrink one way only, and the notes between them."""
    whole_centimetres = int(style.bottom - 3 - top) // 10
    down = min(max(10 * whole_centimetres, _CHECK_LEAST_DOWN), _CHECK_ACROSS)
    notes_top = 3.5 if style.large else 5
    notes = _scale_notes(style, down, room=style.bottom + 1 - top - notes_top)
    return Group([_rulers(down), notes.at(_NOTES_LEFT, notes_top)], style.left, top)


def _rulers(down: int) -> Path:
    """Return the rulers, which have a tick every centimetre and a longer one at each end."""
    strokes: list[tuple[XY, ...]] = [((0, down), (0, 0), (_CHECK_ACROSS, 0))]
    for x in range(10, _CHECK_ACROSS + 1, 10):
        length = 3 if x == _CHECK_ACROSS else 2
        strokes.append(((x, 0), (x, length)))
    for y in range(10, down + 1, 10):
        length = 3 if y == down else 2
        strokes.append(((0, y), (length, y)))
    return Path(strokes, Pen("ink", 0.3))


def _scale_notes(style: KitStyle, down: int, room: float) -> Block:
    """Return the notes on checking and cutting a square, in the largest type that fits the room."""
    if style.large:
        keys = ["scale_short", "outline_short"]
        body = style.body.but(leading=1.15)
        gap = 0.0
    else:
        keys = ["scale", "outline"]
        body = style.body
        gap = 1.5
    lengths = {"across": style.length(_CHECK_ACROSS), "down": style.length(down)}

    def set_in(setting: Type) -> Block:
        width = style.width - _NOTES_LEFT
        return stack([style.paragraph(setting, key, width=width, **lengths) for key in keys], gap)

    notes = body.largest(set_in, room, style.floor)
    if notes.height > room:
        longest = max(keys, key=lambda key: len(style.say(key, **lengths)))
        raise style.too_long(longest)
    return notes
