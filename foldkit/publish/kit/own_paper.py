"""How to make the squares from plain paper, with strips to copy the ticks from."""

from dataclasses import replace
from fractions import Fraction
from itertools import repeat

from foldkit.draw.drawing import ACCENT, INK, TINT, WHITE, Group, Item, Path, Pen, centred, line, rectangle
from foldkit.draw.square_figures import EXTRA, View
from foldkit.publish.kit.cards import CARD_WIDTH, card_block
from foldkit.publish.kit.squares import marked_square
from foldkit.publish.kit.style import KitStyle, panel
from foldkit.publish.pages.layout import Block, Type, beside, fill, stack
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.rules import CARDS_A_GAME

_ORIGAMI, _OFFICE = Fraction(150), 210  # mm: the usual side of origami paper, and the most that A4 and Letter give
_GAP = 3
_PAPER = Pen(INK, 0.3, WHITE)


def beside_the_cards(style: KitStyle) -> Block | None:
    """One page for both, if they fit."""
    if style.large or len(style.plan.cards) > CARDS_A_GAME:
        return None
    left = CARD_WIDTH + 2 * _GAP
    page, *more = own_paper_pages(style, style.width - left)
    return None if more else beside([stack(card_block(style, card) for card in style.plan.cards), page], left)


def own_paper_pages(style: KitStyle, width: float) -> list[Block]:
    plan, label = style.plan, replace(style.small, colour=INK)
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
    first, *rest = fill([heading, *steps], repeat(style.height), _GAP)
    return [beside([first, beside(strips, pitch)], column + _GAP), *rest]


def _steps(style: KitStyle, width: float, keys: list[list[str]]) -> list[Block]:
    """Each picture stands beside its words or, in a narrow column, above them."""
    inner = width - 2 * _GAP
    narrow = inner < 100 * style.zoom
    side = (38 if narrow else 60) * style.zoom
    body = style.body if narrow or style.large else replace(style.body, size=1.25 * style.body.size)
    size = max(side / 5.5, style.floor)
    labelled = [
        rectangle(0, 0, side, side, Pen(None, fill=WHITE)),
        *marked_square(style, side, side / 25, size, side / 40),
    ]
    pictures = [_cutting(style, side, size), _ticking(side), labelled]
    values = {"squares": style.plan.squares, "origami": style.length(_ORIGAMI)}
    blocks: list[Block] = []
    for picture, texts in zip(pictures, keys, strict=True):
        if style.has(*texts):
            words = style.numbered(
                body, inner if narrow else inner - side - 2 * _GAP, len(blocks) + 1, *texts, **values
            )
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
        rectangle(left, 0, side, side, _PAPER._replace(fill=TINT)),
        Path([[(left, side), (left + side, side), (left + side, 0)]], Pen(WHITE, 0.5)),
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
        *View(side / SIDE, left, top).ticks(side / 9, Pen(INK, 0.5), ["L1", "L2", "L3"]),
        Path([[(x + dx * unit, y + dy * unit) for dx, dy in pencil]], Pen(INK, 0.3, "highlight"), closed=True),
        line((x + unit, y - 2.6 * unit), (x + 2.6 * unit, y - unit), Pen(INK, 0.3)),
    ]


def _cells(width: float, tick: float, quarters: int) -> list[Item]:
    return [rectangle(0, n * tick, width, tick, Pen(ACCENT, 0.35, WHITE if n % 2 else TINT)) for n in range(quarters)]


def _strip(style: KitStyle, label: Type, side: Fraction) -> Block:
    """As many quarters of a side as the page holds, at their true size, over the length that they make."""
    tick = side / SIDE
    quarters = min(SIDE, int((style.height - 1.5 * label.pitch) // tick))
    if not quarters:
        return Block(0)
    length = style.length(quarters * tick)
    cells = Block(float(quarters * tick), _cells(label.width(length), float(tick), quarters))
    return stack([cells, label.lines([length], 0)], 0.3 * label.pitch)
