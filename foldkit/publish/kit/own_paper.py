"""How to make the squares from plain paper, with true-size strips to copy the ticks from. Lengths are in mm."""

from fractions import Fraction
from typing import NamedTuple

from foldkit.draw.drawing import Group, Item, Path, Pen, centred, line, rectangle
from foldkit.draw.square_figures import EXTRA, View
from foldkit.publish.kit.cards import CARD_WIDTH, card_block
from foldkit.publish.kit.headings import numbered_step
from foldkit.publish.kit.panels import panel
from foldkit.publish.kit.squares import marked_square
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.reveal.geometry import SIDE

_ORIGAMI_SIDE = Fraction(150)  # the usual side of origami paper
_OFFICE_SIDE = 210  # the largest square that both A4 and Letter give
_GAP = 3
_PAPER = Pen("ink", 0.3, "white")
_PENCIL = [(0, 0), (1, -2.6), (9, -10.6), (10.6, -9), (2.6, -1)]  # its outline, from its point


class SquareStep(NamedTuple):
    """One step of making a square."""

    picture: list[Item]  # in a square from (0, 0)
    keys: list[str]  # of the texts that its paragraph runs together


def own_paper_pages(style: KitStyle) -> list[Block]:
    """Return the instructions, on pages of their own."""
    return _instructions(style, style.width)


def own_paper_beside_cards(style: KitStyle) -> list[Block]:
    """Return one page with both the cards and the instructions, or no page if they do not fit on one."""
    if style.large or style.plan.has_cards_to_choose:
        return []
    left = CARD_WIDTH + 2 * _GAP
    instructions = _instructions(style, style.width - left)
    if len(instructions) > 1:
        return []
    cards = stack(card_block(style, card) for card in style.plan.cards)
    return [beside([cards, instructions[0]], left)]


def square_steps(style: KitStyle, side: float, label_size: float, ticking_keys: list[str]) -> list[SquareStep]:
    """Return the steps that the wording has words for. `ticking_keys` name the texts on placing the ticks."""
    cutting_keys = ["own_cut", "own_office", "own_origami"]
    if style.plan.side > _OFFICE_SIDE:
        cutting_keys.remove("own_office")
    white = rectangle(0, 0, side, side, Pen(None, fill="white"))
    labelled = marked_square(style, side, tick=side / 25, label_size=label_size, gap=side / 40)
    steps = [
        SquareStep(_cutting_picture(style, side, label_size), cutting_keys),
        SquareStep(_ticking_picture(side), ["own_ticks", *ticking_keys]),
        SquareStep([white, *labelled], ["own_labels"]),
    ]
    return [step for step in steps if style.has(*step.keys)]


def square_values(style: KitStyle) -> dict[str, object]:
    """Return what goes into the texts of the steps."""
    return {"squares": style.plan.squares, "origami": style.length(_ORIGAMI_SIDE)}


def _instructions(style: KitStyle, width: float) -> list[Block]:
    """Return pages of this width with the steps. The first has the strips at its side."""
    label_type = style.small.but(colour="ink")
    strips, strip_keys = _strips(style, label_type)
    widest_label = max(label_type.width(style.length(side)) for side in (style.plan.side, _ORIGAMI_SIDE))
    strip_pitch = widest_label + _GAP / 2
    column = width - strip_pitch * len(strips) - _GAP / 2

    heading = style.subheading(style.body, column, "own_paper", 1.6)
    steps = _step_panels(style, column, strip_keys)
    first_page, *other_pages = style.pages([heading, *steps], _GAP)
    first_page = beside([first_page, beside(strips, strip_pitch)], column + _GAP)
    return [first_page, *other_pages]


def _strips(style: KitStyle, label_type: Type) -> tuple[list[Block], list[str]]:
    """Return a strip for this kit's square and one for origami paper, and the keys of the texts that explain them."""
    side = style.plan.side
    strip = _strip(style, label_type, side)
    if not strip.items:
        return [strip], []
    strips = [strip]
    keys = ["own_strip"]
    if strip.height <= side:
        keys.append("own_strip_short")
    if side != _ORIGAMI_SIDE:
        strips.append(_strip(style, label_type, _ORIGAMI_SIDE))
        keys.append("own_strip_origami")
    return strips, keys


def _strip(style: KitStyle, label_type: Type, side: Fraction) -> Block:
    """Return as many quarters of a side as the page holds, at their true size, over the length that they make."""
    tick = side / SIDE
    room = style.height - 1.5 * label_type.pitch
    quarters = min(SIDE, int(room // tick))
    if not quarters:
        return Block(0)
    label = style.length(quarters * tick)
    cells = _strip_cells(label_type.width(label), float(tick), quarters)
    return stack([Block(float(quarters * tick), cells), label_type.lines([label], 0)], 0.3 * label_type.pitch)


def _strip_cells(width: float, tick: float, quarters: int) -> list[Item]:
    cells: list[Item] = []
    for quarter in range(quarters):
        fill = "white" if quarter % 2 else "tint"
        cells.append(rectangle(0, quarter * tick, width, tick, Pen("accent", 0.35, fill)))
    return cells


def _step_panels(style: KitStyle, width: float, strip_keys: list[str]) -> list[Block]:
    """Return a panel for each step. Its picture stands beside its words or, in a narrow column, above them."""
    inner_width = width - 2 * _GAP
    is_narrow = inner_width < 100 * style.zoom
    side = (38 if is_narrow else 60) * style.zoom
    body = style.body
    if not is_narrow and not style.large:
        body = body.but(size=1.25 * body.size)
    words_width = inner_width if is_narrow else inner_width - (side + 2 * _GAP)
    label_size = max(side / 5.5, style.floor)
    suit = style.suits[2]

    panels = []
    for number, step in enumerate(square_steps(style, side, label_size, strip_keys), 1):
        words = numbered_step(style, body, words_width, number, suit, *step.keys, **square_values(style))
        if is_narrow:
            picture = Block(side, [Group(step.picture, (inner_width - side) / 2)])
            content = stack([picture, words], _GAP / 2)
        else:
            picture = Block(side, [Group(step.picture)])
            content = style.side_by_side(picture, side, words, inner_width, 2 * _GAP, centred=True)
        panels.append(panel(content, width, _GAP, suit))
    return panels


def _cutting_picture(style: KitStyle, height: float, label_size: float) -> list[Item]:
    """Draw a sheet of office paper, with a square measured off from one corner."""
    left = 0.145 * height
    side = 0.65 * height
    right = left + side
    return [
        rectangle(left, 0, 0.71 * height, height, _PAPER),
        rectangle(left, 0, side, side, _PAPER._replace(fill="tint")),
        Path([[(left, side), (right, side), (right, 0)]], Pen("white", 0.5)),
        Path([[(left - 2, side), (right, side), (right, 0)]], EXTRA),
        centred(left + side / 2, side / 2, style.length(style.plan.side), label_size, "bold"),
    ]


def _ticking_picture(height: float) -> list[Item]:
    """Draw a square with one edge along a strip, and a pencil at its last tick."""
    side = 0.8 * height
    left = 0.18 * height
    top = 0.1 * height
    view = View(side / SIDE, left, top)
    return [
        Group(_strip_cells(left - 1, side / SIDE, SIDE), 0, top),
        rectangle(left, top, side, side, _PAPER),
        *view.ticks(side / 9, Pen("ink", 0.5), ["L1", "L2", "L3"]),
        *_pencil(left + side / 9, top + 0.75 * side, unit=side / 20),
    ]


def _pencil(x: float, y: float, unit: float) -> list[Item]:
    """Draw a pencil with its point at (x, y)."""
    outline = [(x + dx * unit, y + dy * unit) for dx, dy in _PENCIL]
    return [
        Path([outline], Pen("ink", 0.3, "highlight"), closed=True),
        line(outline[1], outline[-1], Pen("ink", 0.3)),
    ]
