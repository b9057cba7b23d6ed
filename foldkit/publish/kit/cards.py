"""The cards. Lengths are in millimetres, and type sizes in points."""

from typing import NamedTuple

from foldkit.draw.drawing import WHITE, Group, Item, Path, Pen, line, rectangle
from foldkit.draw.fonts import Fonts
from foldkit.publish.kit.artwork import card_picture
from foldkit.publish.kit.panels import badge, badge_radius, cut_corner, dog_ear, line_tags
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.kit.suits import Suit
from foldkit.publish.pages.layout import Block, Type, stack, tiled
from foldkit.publish.pages.style import LARGE_TYPE
from foldkit.reveal.deck import Card

CARD_WIDTH = 92
_PAGE_MARGINS = 20  # left and right together
_CUTTING_LINE = Pen("grey", 0.25)
_GAP = 1.5


class _Box(NamedTuple):
    """Where something goes on a card, and the size of its type. A host's own text shrinks as far as `floor`."""

    left: float
    top: float
    width: float
    height: float
    size: float
    floor: float = LARGE_TYPE

    def holding(self, block: Block) -> Group:
        """Return the block at the box's left, half way down."""
        return block.at(self.left, self.top + (self.height - block.height) / 2)


class _Design(NamedTuple):
    """Where everything goes on a card of one size."""

    width: float
    height: float
    border: float  # from the cutting line to the frame
    corner: float  # the size of the turned-down corner
    wash: tuple[float, float]  # The card is tinted as far as this x and this y.
    name: _Box
    lines: _Box  # with the par under them
    picture: _Box  # the square itself, whose labels stand outside it
    description: _Box
    reminders: _Box


_USUAL = _Design(
    width=CARD_WIDTH,
    height=78.5,
    border=2.2,
    corner=11,
    wash=(CARD_WIDTH, 13.2),
    name=_Box(5.5, 2.5, 72, 10.4, size=17, floor=7.5),
    lines=_Box(5.5, 16, 34, 42, size=17),
    picture=_Box(47.5, 21, 34, 34, size=7.5),
    description=_Box(5.5, 59.6, 81, 9.5, size=9, floor=7),
    reminders=_Box(4, 69.6, 84, 6.5, size=7),
)
_WIDE = _Design(  # The three cards of one game fill a page.
    width=2 * CARD_WIDTH,
    height=78.5,
    border=2.2,
    corner=14,
    wash=(77, 78.5),
    name=_Box(82, 5, 84, 13, size=25, floor=9),
    lines=_Box(82, 20, 95, 37, size=21),
    picture=_Box(12.6, 14.5, 54, 54, size=9.5),
    description=_Box(82, 57.5, 95, 11.5, size=11, floor=7),
    reminders=_Box(82, 69.6, 95, 6.5, size=8),
)
_LARGE_PRINT = _Design(
    width=188,
    height=116,
    border=0,
    corner=14,
    wash=(0, 0),
    name=_Box(6, 2, 166, 14, size=28),
    lines=_Box(6, 16.5, 93, 41, size=32),
    picture=_Box(110, 31, 64, 64, size=LARGE_TYPE),
    description=_Box(6, 55.8, 93, 47.5, size=18),
    reminders=_Box(5, 103.3, 178, 12.5, size=LARGE_TYPE),
)


def card_pages(style: KitStyle) -> list[Block]:
    """Return the pages of cards. They lie edge to edge, so that one cut serves two."""
    plan = style.plan
    if style.large:
        design = _LARGE_PRINT
    elif plan.diagrams and not plan.has_cards_to_choose:
        design = _WIDE
    else:
        design = _USUAL
    across = int((plan.paper.width - _PAGE_MARGINS) // design.width)
    down = int((style.bottom - style.top) // design.height)
    left = (plan.paper.width - across * design.width) / 2

    cards = [card_block(style, card, design).items for card in plan.cards]
    pages = []
    for start in range(0, len(cards), across * down):
        grid = tiled(cards[start : start + across * down], across, design.width, design.height)
        pages.append(style.on_paper([Group(grid, left, style.top)]))
    return pages


def card_block(style: KitStyle, card: Card, design: _Design = _USUAL) -> Block:
    """Return one card, inside its cutting line."""
    suit = style.suit_of(card)
    items = _frame(design, suit)
    items += _heading(style, card, design.name)
    description = description_block(style.fonts, card.description, design.description)
    lines_box = design.lines
    description_box = design.description
    if style.large:  # The lines and the description share a column, and the lines get what the description leaves.
        bottom = description_box.top + description_box.height
        description_box = description_box._replace(top=bottom - description.height - 1, height=description.height)
        lines_box = lines_box._replace(height=description_box.top - lines_box.top)
    items.append(description_box.holding(description))
    items += _reminders(style, design.reminders, "rule" if style.large else suit.facets[0])

    if style.plan.diagrams:
        box = design.picture
        _, top = style.one_line(Type(style.fonts, box.size, "bold"), box.width, "top")
        items.append(Group(card_picture(card, box.width, suit, box.size, top), box.left, box.top))
    else:
        lines_box = lines_box._replace(width=design.width - 2 * lines_box.left, size=1.4 * lines_box.size)
    items.append(_lines_and_notes(style, card, lines_box, notes_size=max(design.picture.size, style.floor)))
    return Block(design.height, items)


def name_block(fonts: Fonts, name: str, box: _Box = _USUAL.name) -> Block:
    """Set a card's name in its box, or raise an error if it cannot be printed there."""
    setting = Type(fonts, box.size, "own-bold", leading=1.2)
    return setting.fitted(name, "the name", box.width, box.height, box.floor)


def description_block(fonts: Fonts, description: str, box: _Box = _USUAL.description) -> Block:
    """Set a card's description in its box, or raise an error if it cannot be printed there."""
    setting = Type(fonts, box.size, "own", leading=1.2)
    return setting.fitted(description, "the description", box.width, box.height, box.floor)


def card_notes(style: KitStyle, card: Card, setting: Type, width: float) -> Block:
    """Return the card's par, and a note if the ruler may place one of its folds."""
    keys = []
    if style.plan.shows_par(card):
        keys.append("card_par_expert" if card.expert else "card_par")
    if card in style.plan.measured:
        keys.append("card_measure")
    return stack(style.label(setting, width, key, par=card.par, lines=len(card.lines)) for key in keys)


def _frame(design: _Design, suit: Suit) -> list[Item]:
    """Draw the cutting line, and inside it a sheet with a tinted part and a turned-down corner."""
    border = design.border
    outline = cut_corner(border, border, design.width - 2 * border, design.height - 2 * border, design.corner)
    wash_right, wash_bottom = design.wash
    tinted = [(min(x, wash_right), min(y, wash_bottom)) for x, y in outline]
    return [
        rectangle(0, 0, design.width, design.height, _CUTTING_LINE),
        Path([tinted], Pen(None, fill=suit.wash), closed=True),
        Path([outline], Pen("ink", 0.35) if suit.wash == WHITE else Pen(suit.facets[0], 0.5), closed=True),
        dog_ear(design.width - border, border, design.corner, Pen(None, fill=suit.strong)),
    ]


def _heading(style: KitStyle, card: Card, box: _Box) -> list[Item]:
    """Return the card's name, after its number if the cards are played in order."""
    number = style.plan.number_of(card)
    if number is None:
        return [box.holding(name_block(style.fonts, card.name, box))]
    size = max(0.75 * box.size, style.floor)
    radius = badge_radius(size)
    indent = 2 * radius + _GAP
    name_box = box._replace(width=box.width - indent, floor=max(box.floor - 1, style.floor))
    name = name_block(style.fonts, card.name, name_box)
    disc = Block(2 * radius, badge(radius, radius, number, size, style.suit_of(card)))
    return [box.holding(style.side_by_side(disc, 2 * radius, name, box.width, _GAP, centred=True))]


def _lines_and_notes(style: KitStyle, card: Card, box: _Box, notes_size: float) -> Group:
    notes = card_notes(style, card, Type(style.fonts, notes_size, "bold", "accent", leading=1.15), box.width)
    room = box.height - notes.height - _GAP
    tags = line_tags(card.lines, Type(style.fonts, box.size), box.width, room, style.suit_of(card).ground)
    return box.holding(stack([tags, notes], _GAP))


def _reminders(style: KitStyle, box: _Box, colour: str) -> list[Item]:
    setting = Type(style.fonts, box.size, colour="grey", align="centre", leading=1.1)
    rule = line((box.left, box.top), (box.left + box.width, box.top), Pen(colour, 0.2))
    return [rule, box.holding(style.label(setting, box.width, "card_reminders"))]
