"""What a kit is to hold."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from foldkit.draw.papers import DEAD_BAND, PaperSize
from foldkit.publish.pages.style import Plan
from foldkit.reveal.deck import Card
from foldkit.reveal.rules import CARDS_A_GAME, LINES_A_CARD, tolerance
from foldkit.reveal.sheet import Sheet

PARTS = ("host", "rules", "cards", "squares", "score", "scoreboard", "answers")
RULES = ("full", "short")
SMALLEST_SIDE = 100  # mm; below it the labels crowd a printed square
_BESIDE_SQUARE, _BELOW_SQUARE = 5, 43  # mm; below it go the scale check and the page number


def largest_side(paper: PaperSize) -> int:
    return math.floor(min(paper.width - 2 * _BESIDE_SQUARE, paper.height - 2 * DEAD_BAND - _BELOW_SQUARE) + 1e-6)


@dataclass(frozen=True, kw_only=True)
class KitPlan(Plan):
    cards: tuple[Card, ...]  # in the wording's words, and with their true pars
    answers: Mapping[Card, Sheet]  # each after the card's best route
    measured: frozenset[Card]  # those whose answer needs the ruler
    dealt: bool
    side: Fraction
    tolerance: Fraction
    guests: int | None
    tables: int
    spare_squares: int
    parts: tuple[str, ...]
    diagrams: bool
    short_rules: bool
    own_paper: bool

    @property
    def seats(self) -> list[int]:
        """The guests at each table, fullest first, if their number is known."""
        each, over = divmod(self.guests or 0, self.tables)
        return [each + 1] * over + [each] * (self.tables - over) if self.guests else []

    @property
    def squares(self) -> int:
        """For each table: one to practise on, one a card, and the spares."""
        return 1 + CARDS_A_GAME + self.spare_squares

    @property
    def expert(self) -> bool:
        return any(card.expert for card in self.cards)

    @property
    def four_lines(self) -> bool:
        return all(len(card.lines) == LINES_A_CARD for card in self.cards)

    @property
    def own_tolerance(self) -> bool:
        return self.tolerance != tolerance(self.side)

    def shows_par(self, card: Card) -> bool:
        """A par is worth printing only if the rules explain it, and it beats folding the lines one by one."""
        return not self.short_rules and card.par is not None and card.par < len(card.lines)

    @property
    def has_pars(self) -> bool:
        return any(map(self.shows_par, self.cards))

    @property
    def best_total(self) -> int | None:
        """None if it depends on which cards a table plays."""
        sizes = [len(card.lines) for card in self.cards]
        if len(set(sizes)) == 1 and len(sizes) >= CARDS_A_GAME:
            return CARDS_A_GAME * sizes[0]
        return sum(sizes) if len(sizes) == CARDS_A_GAME else None
