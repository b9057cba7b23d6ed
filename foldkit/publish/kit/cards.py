"""What is cut out: the cards, and the squares, which are printed or else made from plain paper."""

import math
from fractions import Fraction
from typing import NamedTuple

from foldkit.draw.drawing import POINT, XY, Group, Item, Path, Pen, centred, line, rectangle
from foldkit.draw.fonts import Fonts
from foldkit.draw.square_figures import EXTRA, View, diagram, outwards
from foldkit.publish.kit.style import KitStyle, panel
from foldkit.publish.pages.layout import Block, Type, beside, stack, tiled
from foldkit.publish.pages.style import LARGE_TYPE
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.marks import MARKS
from foldkit.reveal.rules import CARDS_A_GAME, LINES_A_CARD

_PAGE_MARGINS = 20  # mm, left and right together
_CARD_WIDTH = 92
_MARKS, _LARGE_MARKS = (5, 11), (8, 20)  # a tick in mm, of which a printer may lose 1.35, and its label in points
_CHECK_ACROSS, _CHECK_LEAST_DOWN = 100, 30  # mm
_NOTES_LEFT = 6
_ORIGAMI, _OFFICE = Fraction(150), 210  # mm: the usual side of origami paper, and the most that A4 and Letter give
_GAP = 3
_PAPER = Pen("ink", 0.3, "white")


class _Spot(NamedTuple):
    """Where something goes on a card, and its type size. Users' texts shrink as far as `floor`."""

    left: float
    top: float
    width: float
    height: float
    size: float
    floor: float = LARGE_TYPE
    columns: int = 1

    def holding(self, block: Block) -> Group:
        return block.at(self.left, self.top + (self.height - block.height) / 2)


class _Design(NamedTuple):
    size: tuple[float, float]
    name: _Spot
    lines: _Spot
    many_lines: _Spot
    par: _Spot
    diagram: _Spot  # the square itself; its labels stand outside
    description: _Spot
    reminders: _Spot


_USUAL = _Design(
    size=(_CARD_WIDTH, 76),
    name=_Spot(5, 3, 82, 9, size=17, floor=9),
    lines=_Spot(5, 13, 35, 37, size=19),
    many_lines=_Spot(5, 13, 35, 37, size=13, columns=2),
    par=_Spot(4, 50.5, 37, 5, size=7.5),
    diagram=_Spot(48, 18.5, 34, 34, size=7.5),
    description=_Spot(5, 57, 82, 9.5, size=9, floor=7),
    reminders=_Spot(5, 67, 82, 8, size=7.5),
)
_LARGE = _Design(
    size=(188, 116),
    name=_Spot(6, 2.5, 176, 14, size=28),
    lines=_Spot(6, 17, 92, 31.5, size=32, columns=2),
    many_lines=_Spot(6, 17, 92, 31.5, size=20, columns=3),
    par=_Spot(6, 48.5, 92, 7.3, size=LARGE_TYPE),
    diagram=_Spot(110, 31, 64, 64, size=LARGE_TYPE),
    description=_Spot(6, 55.8, 93, 47.5, size=18),
    reminders=_Spot(5, 103.3, 178, 12.5, size=LARGE_TYPE),
)


def card_pages(style: KitStyle) -> list[Block]:
    """Edge to edge, so that one cut serves two."""
    design, cards = _LARGE if style.large else _USUAL, style.plan.cards
    width, height = design.size
    across, down = int((style.plan.paper.width - _PAGE_MARGINS) // width), int((style.bottom - style.top) // height)
    left = (style.plan.paper.width - across * width) / 2
    drawn, most = [_card_block(style, card).items for card in cards], across * down
    pages = (tiled(drawn[start : start + most], across, width, height) for start in range(0, len(drawn), most))
    return [style.on_paper([Group(page, left, style.top)]) for page in pages]


def name_block(fonts: Fonts, name: str, slot: _Spot = _USUAL.name) -> Block:
    wished = Type(fonts, slot.size, "own-bold", "accent", leading=1.2)
    return wished.fitted(name, "the name", slot.width, slot.height, slot.floor)


def description_block(fonts: Fonts, description: str, slot: _Spot = _USUAL.description) -> Block:
    wished = Type(fonts, slot.size, "own", leading=1.2)
    return wished.fitted(description, "the description", slot.width, slot.height, slot.floor)


def card_notes(style: KitStyle, card: Card, wished: Type, width: float) -> Block:
    """Its par, and whether the ruler may place a fold."""
    keys = ["card_par_expert" if card.expert else "card_par"] if style.plan.shows_par(card) else []
    keys += ["card_measure"] if card in style.plan.measured else []
    return stack(style.short(wished, width, key, par=card.par, lines=len(card.lines)) for key in keys)


def _card_block(style: KitStyle, card: Card) -> Block:
    design = _LARGE if style.large else _USUAL
    (width, height), foot, words = design.size, design.reminders, design.description
    small = Type(style.fonts, foot.size, colour="grey", align="centre", leading=1.1)
    lines, par = design.many_lines if len(card.lines) > LINES_A_CARD else design.lines, design.par
    items: list[Item] = [rectangle(0, 0, width, height, Pen("ink", 0.35))]
    if style.plan.diagrams:
        square = design.diagram
        _, top = style.label(small.but(face="bold"), square.width, "top")
        items.append(Group(diagram(card.lines, square.width, small.size, top), square.left, square.top))
    else:
        lines, par = (box._replace(left=width / 4, width=width / 2) for box in (lines, par))
    notes = card_notes(style, card, small.but(colour="ink"), par.width)
    if not notes.height:
        lines = lines._replace(height=lines.height + par.height)
    par = par._replace(height=max(par.height, notes.height))
    if (taken := par.top + par.height - words.top) > 0:
        words = words._replace(top=words.top + taken, height=words.height - taken)
    name = design.name.holding(name_block(style.fonts, card.name, design.name))
    description = words.holding(description_block(style.fonts, card.description, words))
    rule = line((foot.left, foot.top), (foot.left + foot.width, foot.top), Pen("rule", 0.2))
    reminders = foot.holding(style.short(small, foot.width, "card_reminders"))
    return Block(height, [name, description, rule, reminders, *items, par.holding(notes), _lines(card, lines)])


def _lines(card: Card, box: _Spot) -> Group:
    rows, width = math.ceil(len(card.lines) / box.columns), box.width / box.columns
    pitch = min(box.height / rows, 1.7 * box.size * POINT)
    names = ([centred(width / 2, pitch / 2, str(target), box.size, "bold")] for target in card.lines)
    return box.holding(Block(rows * pitch, tiled(names, box.columns, width, pitch)))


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
    left = _CARD_WIDTH + 2 * _GAP
    page, *more = own_paper_pages(style, style.width - left)
    return None if more else beside([stack(_card_block(style, card) for card in style.plan.cards), page], left)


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
