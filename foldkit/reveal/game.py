"""A game: up to three cards, a fresh sheet for each, and the total."""

from collections.abc import Sequence
from fractions import Fraction

from foldkit import arguments
from foldkit.errors import IllegalMove
from foldkit.reveal.deck import Card
from foldkit.reveal.landmarks import way_on
from foldkit.reveal.referee import Verdict, judge
from foldkit.reveal.rules import SIDE_MM
from foldkit.reveal.sheet import Sheet


class Game:
    """Moves go to the card in play, and `done` goes on to the next. Make one with `play_cards`."""

    def __init__(self, cards: Sequence[Card], tolerance_mm: Fraction | None = None, seed: str | None = None) -> None:
        self.cards, self.seed, self._tolerance_mm = tuple(cards), seed, tolerance_mm
        self.sheets = [Sheet() for _ in cards]
        self.played = 0

    @property
    def over(self) -> bool:
        return self.played == len(self.cards)

    @property
    def card(self) -> Card:
        """The one in play, or at the end the last."""
        return self.cards[min(self.played, len(self.cards) - 1)]

    @property
    def sheet(self) -> Sheet:
        return self.sheets[min(self.played, len(self.cards) - 1)]

    def move(self, *moves: str) -> None:
        """Make each move in turn: a sheet's move, or `done`. A refused move changes nothing."""
        for move in (move for text in moves for move in arguments.text("move", text).split(";")):
            if self.over:
                raise IllegalMove("every card has been played. Start another game.")
            if move.strip().lower() == "done":
                self.played += 1
            else:
                self.sheets[self.played] = self.sheet.move(move)

    def hint(self) -> tuple[str, ...] | None:
        """The moves up to the next fold of a clean way on: none if every line is there, and None if there is no way."""
        moves = way_on(self.card.lines, self.sheet)
        return moves and moves[: 1 + next(index for index, move in enumerate(moves) if move.startswith("fold"))]

    @property
    def verdicts(self) -> list[Verdict]:
        """Each card's, as its sheet now is."""
        pairs = zip(self.cards, self.sheets, strict=True)
        return [judge(card, sheet.creases, SIDE_MM, self._tolerance_mm) for card, sheet in pairs]

    @property
    def total(self) -> int:
        return sum(verdict.score for verdict in self.verdicts)

    @property
    def out_of(self) -> int:
        return sum(len(card.lines) for card in self.cards)

    def to_json(self) -> dict[str, object]:
        rows = [
            {"card": verdict.card.name, "actions": sheet.actions} | verdict.to_json()
            for sheet, verdict in zip(self.sheets, self.verdicts, strict=True)
        ]
        return {"total": self.total, "out_of": self.out_of, "cards": rows}

    def __repr__(self) -> str:
        return f"<Game: {self.played} of {len(self.cards)} cards played, {self.total} of {self.out_of} points>"
