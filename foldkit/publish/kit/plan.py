"""What a kit is to hold."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from foldkit.draw.papers import DEAD_BAND, PaperSize
from foldkit.publish.pages.style import Plan
from foldkit.reveal.deck import Card
from foldkit.reveal.rules import CARDS_A_GAME, LINES_A_CARD, tolerance
from foldkit.reveal.sheet import Sheet


class Part(NamedTuple):
    """One part of a kit. The package's docstring says how to add another."""

    name: str  # as --only takes it
    title: str  # as the command's summary gives it
    # This says when a kit has the part, unless --only chooses. A part "on request" needs no option of its own:
    # --only NAME prints it.
    printed: Literal["always", "for several tables", "for teams", "on request"]


PARTS = (
    Part("host", "host's checklist", "for several tables"),
    Part("rules", "rules", "always"),
    Part("cards", "cards", "always"),
    Part("squares", "squares", "always"),
    Part("score", "score sheet", "always"),
    Part("signs", "table sign", "for teams"),
    Part("scoreboard", "scoreboard", "for several tables"),
    Part("answers", "answers", "on request"),
)
PART_NAMES = tuple(part.name for part in PARTS)
RULES = ("full", "short")

# These lengths are in millimetres.
SMALLEST_SIDE = 100  # The labels would crowd a smaller printed square.
_BESIDE_SQUARE = 5
_BELOW_SQUARE = 43  # The scale check and the page number go there.


def largest_side(paper: PaperSize) -> int:
    """Return the side of the largest square that can be printed on this paper, in whole millimetres."""
    across = paper.width - 2 * _BESIDE_SQUARE
    down = paper.height - 2 * DEAD_BAND - _BELOW_SQUARE
    return math.floor(min(across, down) + 1e-6)


@dataclass(frozen=True, kw_only=True)
class KitPlan(Plan):
    """Everything that a kit's pages and slides are drawn from."""

    cards: tuple[Card, ...]  # in the wording's words, and with their true pars
    answers: Mapping[Card, Sheet]  # the sheet after each card's best route
    measured: frozenset[Card]  # the cards whose answer needs the ruler
    dealt: bool
    side: Fraction  # of the square, in millimetres
    tolerance: Fraction  # in millimetres
    guests: int | None
    tables: int
    teams: tuple[str, ...]  # a name for each table, or none
    spare_squares: int
    parts: tuple[str, ...]
    diagrams: bool
    short_rules: bool
    own_paper: bool
    has_slides: bool

    def team(self, table: int) -> str:
        """Return the name of the team at a table, which is counted from 1, or nothing if the teams have no names."""
        return self.teams[table - 1] if self.teams else ""

    @cached_property
    def positions(self) -> dict[Card, int]:
        """Where each card is among the kit's cards, counted from 0."""
        return {card: position for position, card in enumerate(self.cards)}

    def number_of(self, card: Card) -> int | None:
        """Return the card's place in the game, from 1, or None if the kit does not fix an order."""
        if self.has_cards_to_choose or len(self.cards) == 1:
            return None
        return self.positions[card] + 1

    @property
    def seats(self) -> list[int]:
        """The number of guests at each table, fullest first. The list is empty if the guests were not counted."""
        if not self.guests:
            return []
        fewest, fuller_tables = divmod(self.guests, self.tables)
        return [fewest + 1] * fuller_tables + [fewest] * (self.tables - fuller_tables)

    @property
    def squares(self) -> int:
        """The number of squares for each table: one to practise on, one for each card of a game, and the spares."""
        return 1 + CARDS_A_GAME + self.spare_squares

    @property
    def has_expert_cards(self) -> bool:
        return any(card.expert for card in self.cards)

    @property
    def has_only_four_line_cards(self) -> bool:
        return all(len(card.lines) == LINES_A_CARD for card in self.cards)

    @property
    def has_cards_to_choose(self) -> bool:
        """Whether the kit has more cards than one game takes."""
        return len(self.cards) > CARDS_A_GAME

    @property
    def has_own_tolerance(self) -> bool:
        """Whether the tolerance differs from the one that the game's rules give a square of this size."""
        return self.tolerance != tolerance(self.side)

    def shows_par(self, card: Card) -> bool:
        """A par is worth printing only if the rules explain it, and it beats folding the lines one by one."""
        if self.short_rules or card.par is None:
            return False
        return card.par < len(card.lines)

    @property
    def has_pars(self) -> bool:
        return any(self.shows_par(card) for card in self.cards)

    @property
    def best_scores(self) -> list[int | None]:
        """The most that each of a game's three cards can score, with None where the card is not known."""
        scores: list[int | None] = [None] * CARDS_A_GAME
        if not self.has_cards_to_choose:
            for position, card in enumerate(self.cards):
                scores[position] = len(card.lines)
        return scores

    @property
    def best_total(self) -> int | None:
        """The most that a table can score in a game, or None if that depends on which cards it plays."""
        best_scores = [len(card.lines) for card in self.cards]
        if len(best_scores) == CARDS_A_GAME:
            return sum(best_scores)
        if self.has_cards_to_choose and len(set(best_scores)) == 1:
            return CARDS_A_GAME * best_scores[0]
        return None
