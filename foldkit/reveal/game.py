"""A game is up to three cards, a fresh sheet for each, and the total."""

from collections.abc import Sequence
from fractions import Fraction

from foldkit.errors import IllegalMove
from foldkit.reveal.deck import Card
from foldkit.reveal.referee import Verdict, judge
from foldkit.reveal.routes import way_on
from foldkit.reveal.rules import SIDE_MM
from foldkit.reveal.sheet import Sheet, split_moves


class Game:
    """Moves go to the card in play, and `done` goes on to the next. Make a game with `play_cards`."""

    def __init__(self, cards: Sequence[Card], tolerance_mm: Fraction | None = None, seed: str | None = None) -> None:
        self.cards = tuple(cards)
        self.seed = seed
        self.sheets = [Sheet() for _ in cards]
        self.played = 0
        self._tolerance_mm = tolerance_mm

    @property
    def over(self) -> bool:
        return self.played == len(self.cards)

    @property
    def card(self) -> Card:
        """This is the card in play, or the last card once the game is over."""
        return self.cards[-1 if self.over else self.played]

    @property
    def sheet(self) -> Sheet:
        """This is the sheet of `card`."""
        return self.sheets[-1 if self.over else self.played]

    def move(self, *moves: str) -> None:
        """Make each move in turn, which is a sheet's move or `done`. A refused move changes nothing."""
        for move in split_moves(moves):
            if self.over:
                raise IllegalMove("every card has been played. Start another game.")
            if move.lower() == "done":
                self.played += 1
            else:
                self.sheets[self.played] = self.sheet.move(move)

    def hint(self) -> tuple[str, ...] | None:
        """Return the moves up to the next fold of a clean way on from the sheet as it is.

        There are no moves if every line is there already. The hint is None if the actions left are too few.
        """
        moves = way_on(self.card.lines, self.sheet)
        if not moves:
            return moves
        first_fold = next(index for index, move in enumerate(moves) if move.startswith("fold"))
        return moves[: first_fold + 1]

    @property
    def verdicts(self) -> list[Verdict]:
        """These are the verdicts on each card's sheet, as it now is."""
        pairs = zip(self.cards, self.sheets, strict=True)
        return [judge(card, sheet.creases, SIDE_MM, self._tolerance_mm) for card, sheet in pairs]

    @property
    def total(self) -> int:
        return sum(verdict.score for verdict in self.verdicts)

    @property
    def out_of(self) -> int:
        return sum(len(card.lines) for card in self.cards)

    def to_json(self) -> dict[str, object]:
        cards = []
        for sheet, verdict in zip(self.sheets, self.verdicts, strict=True):
            cards.append({"card": verdict.card.name, "actions": sheet.actions, **verdict.to_json()})
        return {"total": self.total, "out_of": self.out_of, "cards": cards}

    def __repr__(self) -> str:
        return f"<Game: {self.played} of {len(self.cards)} cards played, {self.total} of {self.out_of} points>"
