"""The page with a square to cut out, and a scale check below it."""

from dataclasses import replace

from foldkit.draw.drawing import GREY, INK, POINT, XY, Group, Item, Path, Pen, centred, rectangle
from foldkit.draw.square_figures import View, outwards
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.marks import MARKS

_MARKS, _LARGE_MARKS = (5, 11), (8, 20)  # a tick in mm, of which a printer may lose 1.35, and its label in points
_CHECK_ACROSS, _CHECK_LEAST_DOWN = 100, 30  # mm
_NOTES_LEFT = 6


def square_page(style: KitStyle, practice: bool) -> Block:
    side, (tick, size) = float(style.plan.side), _LARGE_MARKS if style.large else _MARKS
    items = marked_square(style, side, tick, size)
    if practice:
        bold, word = style.label(Type(style.fonts, size, "bold"), side / 2, "practice")
        items.append(centred(side / 2, side - tick - 1 - 1.75 * size * POINT, word, bold.size, "bold", GREY))
    square = Group(items, (style.plan.paper.width - side) / 2, style.top)
    return style.on_paper([square, _scale_check(style, style.top + side + 5)])


def marked_square(style: KitStyle, side: float, tick: float, size: float, gap: float = 1) -> list[Item]:
    """With its labels inside, a `gap` away from their ticks."""
    view, bold = View(side / SIDE), Type(style.fonts, size, "bold")
    items = [rectangle(0, 0, side, side, Pen(INK, 0.3)), *view.ticks(tick, Pen(INK, 0.4 if style.large else 0.35))]
    for mark, point in MARKS.items():
        (x, y), (dx, dy) = view.place(point), outwards(mark)
        clear = min(3, tick) if dx and dy else tick + gap
        items.append(centred(x - dx * (clear + 0.6 * bold.em), y - dy * (clear + 0.4 * bold.em), mark, size))
    fitting, top = style.label(bold, 0.9 * side, "top")
    return [*items, centred(side / 2, tick + gap + 1.75 * bold.em, top, fitting.size, "bold")]


def _scale_check(style: KitStyle, top: float) -> Item:
    """Two rulers at a right angle, since paper can shrink one way only."""
    down = min(max(int(style.bottom - 3 - top) // 10 * 10, _CHECK_LEAST_DOWN), _CHECK_ACROSS)
    strokes: list[tuple[XY, ...]] = [((0, down), (0, 0), (_CHECK_ACROSS, 0))]
    strokes += [((x, 0), (x, 2 if x % _CHECK_ACROSS else 3)) for x in range(10, _CHECK_ACROSS + 1, 10)]
    strokes += [((0, y), (2 if y < down else 3, y)) for y in range(10, down + 1, 10)]
    if style.large:
        keys, body, gap, notes_top = ("scale_short", "outline_short"), replace(style.body, leading=1.15), 0.0, 3.5
    else:
        keys, body, gap, notes_top = ("scale", "outline"), style.body, 1.5, 5
    lengths = {"across": style.length(_CHECK_ACROSS), "down": style.length(down)}
    while True:
        notes = [style.paragraph(body, style.width - _NOTES_LEFT, key, **lengths) for key in keys]
        if top + notes_top + stack(notes, gap).height <= style.bottom + 1:
            return Group([Path(strokes, Pen(INK, 0.3)), stack(notes, gap).at(_NOTES_LEFT, notes_top)], style.left, top)
        body = replace(body, size=body.size - 0.5)
        if body.size < style.floor:
            raise style.too_long(max(keys, key=lambda key: len(style.say(key, **lengths))))
