"""The squares: printed ones with a scale check, or how to make them from plain paper, with strips for the ticks."""

from fractions import Fraction

from foldkit.draw.drawing import POINT, XY, Group, Item, Path, Pen, centred, line, rectangle
from foldkit.draw.square_figures import EXTRA, View, outwards
from foldkit.publish.kit.cards import CARD_WIDTH, card_block
from foldkit.publish.kit.style import KitStyle, panel
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.marks import MARKS
from foldkit.reveal.rules import CARDS_A_GAME

_MARKS, _LARGE_MARKS = (5, 11), (8, 20)  # a tick in mm, of which a printer may lose 1.35, and its label in points
_CHECK_ACROSS, _CHECK_LEAST_DOWN = 100, 30  # mm
_NOTES_LEFT = 6
_ORIGAMI, _OFFICE = Fraction(150), 210  # mm: the usual side of origami paper, and the most that A4 and Letter give
_GAP = 3
_PAPER = Pen("ink", 0.3, "white")


def square_pages(style: KitStyle) -> list[Block]:
    """One to practise on, and a plain one."""
    side, (tick, size) = float(style.plan.side), _LARGE_MARKS if style.large else _MARKS
    plain, left = _marked_square(style, side, tick, size), (style.plan.paper.width - side) / 2
    bold, word = style.label(Type(style.fonts, size, "bold"), side / 2, "practice")
    practice = [*plain, centred(side / 2, side - tick - 1 - 1.75 * size * POINT, word, bold.size, "bold", "grey")]
    check = _scale_check(style, style.top + side + 5)
    return [style.on_paper([Group(square, left, style.top), check]) for square in (practice, plain)]


def _marked_square(style: KitStyle, side: float, tick: float, size: float, gap: float = 1) -> list[Item]:
    """With its labels inside, a `gap` away from their ticks."""
    view, bold = View(side / SIDE), Type(style.fonts, size, "bold")
    items = [rectangle(0, 0, side, side, Pen("ink", 0.3)), *view.ticks(tick, Pen("ink", 0.4 if style.large else 0.35))]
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
        keys, body, gap, notes_top = ("scale_short", "outline_short"), style.body.but(leading=1.15), 0.0, 3.5
    else:
        keys, body, gap, notes_top = ("scale", "outline"), style.body, 1.5, 5
    lengths = {"across": style.length(_CHECK_ACROSS), "down": style.length(down)}
    room, width = style.bottom + 1 - top - notes_top, style.width - _NOTES_LEFT
    notes = body.largest(
        lambda text: stack((style.paragraph(text, key, width=width, **lengths) for key in keys), gap), room, style.floor
    )
    if notes.height > room:
        raise style.too_long(max(keys, key=lambda key: len(style.say(key, **lengths))))
    return Group([Path(strokes, Pen("ink", 0.3)), notes.at(_NOTES_LEFT, notes_top)], style.left, top)


def beside_the_cards(style: KitStyle) -> Block | None:
    """One page for both, if they fit."""
    if style.large or len(style.plan.cards) > CARDS_A_GAME:
        return None
    left = CARD_WIDTH + 2 * _GAP
    page, *more = own_paper_pages(style, style.width - left)
    return None if more else beside([stack(card_block(style, card) for card in style.plan.cards), page], left)


def own_paper_pages(style: KitStyle, width: float) -> list[Block]:
    plan, label = style.plan, style.small.but(colour="ink")
    strips = [_strip(style, label, side) for side in dict.fromkeys((plan.side, _ORIGAMI))]
    ticks = ["own_ticks"]
    if strips[0].items:
        ticks += ["own_strip"] if strips[0].height > plan.side else ["own_strip", "own_strip_short"]
        ticks += ["own_strip_origami"] * (len(strips) - 1)
    strips = strips if strips[0].items else [Block(0)]
    pitch = max(label.width(style.length(side)) for side in (plan.side, _ORIGAMI)) + _GAP / 2
    column = width - pitch * len(strips) - _GAP / 2
    cutting = ["own_cut", "own_office", "own_origami"] if plan.side <= _OFFICE else ["own_cut", "own_origami"]
    steps = _steps(style, column, [cutting, ticks, ["own_labels"]])
    heading = style.subheading(style.body, column, "own_paper", 1.6)
    first, *rest = style.pages([heading, *steps], _GAP)
    return [beside([first, beside(strips, pitch)], column + _GAP), *rest]


def _steps(style: KitStyle, width: float, keys: list[list[str]]) -> list[Block]:
    """Each picture stands beside its words or, in a narrow column, above them."""
    inner = width - 2 * _GAP
    narrow = inner < 100 * style.zoom
    side = (38 if narrow else 60) * style.zoom
    body = style.body if narrow or style.large else style.body.but(size=1.25 * style.body.size)
    size = max(side / 5.5, style.floor)
    white = rectangle(0, 0, side, side, Pen(None, fill="white"))
    labelled = [white, *_marked_square(style, side, side / 25, size, side / 40)]
    pictures, column = (
        [_cutting(style, side, size), _ticking(side), labelled],
        inner - (0 if narrow else side + 2 * _GAP),
    )
    values = {"squares": style.plan.squares, "origami": style.length(_ORIGAMI)}
    blocks: list[Block] = []
    for picture, texts in zip(pictures, keys, strict=True):
        if style.has(*texts):
            words = style.step(body, column, len(blocks) + 1, *texts, **values)
            drawing = Block(side, [Group(picture, (inner - side) / 2 if narrow else 0)])
            level = stack([Block(max(side - words.height, 0) / 2), words])
            step = stack([drawing, words], _GAP / 2) if narrow else beside([drawing, level], side + 2 * _GAP)
            blocks.append(panel(step, width, _GAP))
    return blocks


def _cutting(style: KitStyle, height: float, size: float) -> list[Item]:
    """A sheet of office paper, with a square measured off from one corner."""
    left, width, side = 0.145 * height, 0.71 * height, 0.65 * height
    return [
        rectangle(left, 0, width, height, _PAPER),
        rectangle(left, 0, side, side, _PAPER._replace(fill="tint")),
        Path([[(left, side), (left + side, side), (left + side, 0)]], Pen("white", 0.5)),
        Path([[(left - 2, side), (left + side, side), (left + side, 0)]], EXTRA),
        centred(left + side / 2, side / 2, style.length(style.plan.side), size, "bold"),
    ]


def _ticking(height: float) -> list[Item]:
    """A square with one edge along a strip, and a pencil at its last tick."""
    side, left, top = 0.8 * height, 0.18 * height, 0.1 * height
    x, y, unit = left + side / 9, top + 0.75 * side, side / 20
    pencil = [(0, 0), (1, -2.6), (9, -10.6), (10.6, -9), (2.6, -1)]
    return [
        Group(_cells(left - 1, side / SIDE, SIDE), 0, top),
        rectangle(left, top, side, side, _PAPER),
        *View(side / SIDE, left, top).ticks(side / 9, Pen("ink", 0.5), ["L1", "L2", "L3"]),
        Path([[(x + dx * unit, y + dy * unit) for dx, dy in pencil]], Pen("ink", 0.3, "highlight"), closed=True),
        line((x + unit, y - 2.6 * unit), (x + 2.6 * unit, y - unit), Pen("ink", 0.3)),
    ]


def _cells(width: float, tick: float, quarters: int) -> list[Item]:
    return [
        rectangle(0, n * tick, width, tick, Pen("accent", 0.35, "white" if n % 2 else "tint")) for n in range(quarters)
    ]


def _strip(style: KitStyle, label: Type, side: Fraction) -> Block:
    """As many quarters of a side as the page holds, at their true size, over the length that they make."""
    tick = side / SIDE
    quarters = min(SIDE, int((style.height - 1.5 * label.pitch) // tick))
    if not quarters:
        return Block(0)
    length = style.length(quarters * tick)
    cells = Block(float(quarters * tick), _cells(label.width(length), float(tick), quarters))
    return stack([cells, label.lines([length], 0)], 0.3 * label.pitch)
