"""The rules as pictures with a sentence or two each. The short rules and the slides both teach from these.

A picture fills a square from (0, 0) that is `side` millimetres wide, and its labels stand outside that.
"""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from foldkit.draw.drawing import POINT, XY, Circle, Group, Item, Path, Pen, arrow, rectangle
from foldkit.draw.folded_figures import step_diagram
from foldkit.draw.square_figures import EXTRA, TARGET, View, creased, diagram
from foldkit.publish.kit.artwork import card_picture, pattern, stained_glass
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Type
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE, Segment, centre
from foldkit.reveal.marks import MARKS, on_edge, parse_line
from foldkit.reveal.referee import judge
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.sheet import Sheet

EXAMPLE = Card("Example", "T2-R2 R2-B2 B2-L2 L2-T2")
_TARGETS = [line.segment for line in EXAMPLE.lines]
_TICK_SHAPE = ((-0.45, 0.05), (-0.12, 0.38), (0.45, -0.33))  # in a disc of radius 1
_PAWN_BODY = ((-0.9, 1.15), (-0.3, -0.35), (0.3, -0.35), (0.9, 1.15))


class Lesson(NamedTuple):
    """One rule."""

    keys: list[str]  # of its texts
    picture: list[Item]
    arithmetic: str = ""  # such as '4 − 1 = 3'


class RulePictures:
    """Draws the pictures at one size, with labels of one size."""

    def __init__(self, style: KitStyle, side: float, label_size: float) -> None:
        self.style = style
        self.side = side
        self.label_size = label_size
        self.em = label_size * POINT
        _, self.top = style.one_line(Type(style.fonts, label_size, "bold"), side + 4 * self.em, "top")

    def marks(self) -> list[Item]:
        """Draw the square with all its marks named."""
        return self._under_top(diagram([], self._side_under_top, self.label_size, self.top, MARKS))

    def card(self) -> list[Item]:
        """Draw the example card's picture."""
        side = self._side_under_top
        return self._under_top(card_picture(EXAMPLE, side, self.style.suits[0], self.label_size, self.top))

    @property
    def _side_under_top(self) -> float:
        return self.side - 1.2 * self.em

    def _under_top(self, picture: list[Item]) -> list[Item]:
        """Move a smaller square down, to leave room for the word over it."""
        return [Group(picture, 0.6 * self.em, 1.2 * self.em)]

    def last_step(self, *moves: str) -> list[Item]:
        """Draw the last of these moves as a step of an origami diagram."""
        *_, (step, creases) = Sheet().move(*moves).history()
        return step_diagram(step, creases, self.side, self.label_size)

    def turns(self) -> list[Item]:
        """Draw four players round the fold counter, of which two boxes are crossed off."""
        side = self.side
        seats = [0j, complex(side, 0), complex(side, side), complex(0, side)]
        colours = [suit.strong for suit in self.style.suits] + [self.style.suits[1].partner]
        items: list[Item] = []
        for (seat, next_seat), colour in zip(pairwise([*seats, seats[0]]), colours, strict=True):
            start = seat + 0.2 * (next_seat - seat)
            end = seat + 0.8 * (next_seat - seat)
            items.append(arrow((start.real, start.imag), (end.real, end.imag), side / 14, TARGET, bend=0.2))
            items += pawn(seat.real, seat.imag, side / 11, colour)
        box = 0.22 * side
        for action in range(ACTIONS):
            row, column = divmod(action, 3)
            x = side * (0.14 + 0.25 * column)
            y = side * (0.265 + 0.25 * row)
            items.append(rectangle(x, y, box, box, Pen("ink", 0.35, "white")))
            if action < 2:
                items.append(_cross((x + box / 2, y + box / 2), 0.3 * box, Pen("ink", 0.6)))
        return items

    def three_sheets(self) -> list[Item]:
        """Draw a game's three opened sheets, one over another."""
        sheet_side = 0.62 * self.side
        shift = (self.side + 2 * self.em - sheet_side) / 2
        items: list[Item] = []
        for index, suit in enumerate(self.style.suits):
            sheet = stained_glass(pattern(index), sheet_side, suit.facets, Pen("ink", 0.3))
            corner = index * shift - self.em
            items.append(Group(sheet, corner, corner))
        return items

    def all_hits(self) -> Lesson:
        return self._scored(["short_hits"], _TARGETS, [])

    def one_extra(self) -> Lesson:
        return self._scored(["short_extras", "short_faint"], _TARGETS, [parse_line("T2-B2").segment])

    def one_astray(self) -> Lesson:
        astray = Segment.between(MARKS["L2"], on_edge("T", Fraction(4, 3)))
        return self._scored(["short_astray"], _TARGETS[:3], [astray])

    def _scored(self, keys: list[str], hits: list[Segment], extras: list[Segment]) -> Lesson:
        """Return an opened sheet, with a dot on each of the card's marks, a tick on each hit and a cross on extras."""
        side = self.side + 2 * self.em  # It has no labels, so it takes their room.
        view = View(side / SIDE)
        radius = side / 12
        white = Pen("white", side / 55)
        items = creased([], side)
        for line in EXAMPLE.lines:
            items.append(Circle(*view.place(MARKS[line.first]), side / 40, Pen(None, fill="accent")))
        items += view.segments(hits, TARGET)
        items += view.segments(extras, EXTRA)
        for hit in hits:
            x, y = view.place(centre(hit.ends))
            tick = [(x + dx * radius, y + dy * radius) for dx, dy in _TICK_SHAPE]
            items += [Circle(x, y, radius, Pen(None, fill="accent")), Path([tick], white)]
        for extra in extras:
            middle = view.place(centre(extra.ends))
            items += [Circle(*middle, radius, Pen(None, fill="crease")), _cross(middle, 0.36 * radius, white)]
        score = judge(EXAMPLE, hits + extras).score
        return Lesson(keys, [Group(items, -self.em, -self.em)], f"{len(hits)} − {len(extras)} = {score}")


def pawn(x: float, y: float, unit: float, colour: str) -> list[Item]:
    """Draw a playing piece, which stands for a player. It reaches a little over `unit` from its middle, (x, y)."""
    pen = Pen("ink", 0.3, colour)
    body = [(x + dx * unit, y + dy * unit) for dx, dy in _PAWN_BODY]
    return [Path([body], pen, closed=True), Circle(x, y - 0.65 * unit, 0.58 * unit, pen)]


def _cross(middle: XY, reach: float, pen: Pen) -> Path:
    x, y = middle
    falling = [(x - reach, y - reach), (x + reach, y + reach)]
    rising = [(x - reach, y + reach), (x + reach, y - reach)]
    return Path([falling, rising], pen)
