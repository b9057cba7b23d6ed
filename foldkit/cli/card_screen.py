"""The conversation of a simulated game of Fold & Reveal."""

from collections.abc import Sequence

from foldkit.cli import console
from foldkit.cli.keyboard import Keyboard
from foldkit.errors import IllegalMove, NotationError
from foldkit.render.text.creases import card_text, sheet_text, verdict_text
from foldkit.reveal.deck import Card
from foldkit.reveal.par import solve_card
from foldkit.reveal.referee import Verdict, judge
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.sheet import Sheet

HELP = f"""\
  fold T1-B1        fold every layer along that line, as it lies beside T1
  fold TL onto BR   bring two marks together
  open, open all    open the last fold, or every fold
  pass              spend an action
  show, card        see the creases so far, or the card
  done, quit        open and score this card; quit also ends the game
There are {ACTIONS} actions. Only pass and a fold that adds a crease spend one."""


class CardScreen:
    """With `quiet`, only refusals are printed."""

    def __init__(self, keyboard: Keyboard, quiet: bool) -> None:
        self.keyboard, self.ended = keyboard, False
        self.say = (lambda text: None) if quiet else keyboard.say
        self._waiting: list[str] = []

    def play(self, cards: Sequence[Card]) -> list[tuple[Sheet, Verdict]]:
        """Every card's sheet and verdict. Cards that the input does not reach stay unfolded."""
        played = []
        for number, card in enumerate(cards, 1):
            sheet, reached = Sheet(), not self.ended
            title = f"Card {number} of {len(cards)}: "
            self.say(title + card_text(card, solve_card(card.lines).actions) if reached else f"{title}{card.name}")
            if number == 1 and self.keyboard.interactive:
                self.say(HELP)
            while not self.ended and (line := self._next_move(sheet)) != "done":
                self._obey(line, sheet, card)
            verdict = judge(card.lines, sheet.creases)
            self.say(
                f"The opened sheet:\n{sheet_text(sheet.creases)}\n{verdict_text(verdict)}\n"
                if reached
                else "Not played.\n"
            )
            played.append((sheet, verdict))
        return played

    def _next_move(self, sheet: Sheet) -> str:
        """Semicolons separate several moves on a line."""
        if not self._waiting:
            line = self.keyboard.read(f"{sheet.actions}/{ACTIONS} > ")
            self._waiting = ["quit"] if line is None else line.lower().split(";")
        return self._waiting.pop(0).strip()

    def _obey(self, line: str, sheet: Sheet, card: Card) -> None:
        if line == "quit":
            self.ended = True
        elif line in ("help", "?"):
            self.say(HELP)
        elif line == "show":
            self.say(sheet_text(sheet.creases))
        elif line == "card":
            self.say(card_text(card, solve_card(card.lines).actions))
        elif line:
            try:
                event = sheet.move(line)
            except (NotationError, IllegalMove) as error:
                self.keyboard.refuse(error)
                return
            counter = console.ink("[x]" * sheet.actions + "[ ]" * (ACTIONS - sheet.actions), "title")
            self.say(f"{counter} {event}")
