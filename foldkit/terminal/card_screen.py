"""The conversation of a simulated game of Fold & Reveal."""

from foldkit.errors import IllegalMove, NotationError
from foldkit.reveal.deck import Card
from foldkit.reveal.game import Game
from foldkit.reveal.landmarks import shown_route
from foldkit.reveal.rules import ACTIONS
from foldkit.terminal import console
from foldkit.terminal.keyboard import Keyboard
from foldkit.text import built_in, creases
from foldkit.words import count, quoted, suggestion


class CardScreen:
    """With `quiet`, only refusals are printed."""

    def __init__(self, game: Game, keyboard: Keyboard, quiet: bool) -> None:
        self.game, self.keyboard, self.quiet = game, keyboard, quiet
        self._ended = False
        self._waiting: list[str] = []

    def _say(self, text: str) -> None:
        if not self.quiet:
            self.keyboard.say(text)

    def play(self) -> None:
        """Cards that the input does not reach stay unfolded."""
        game = self.game
        for number, card in enumerate(game.cards, 1):
            title = f"Card {number} of {len(game.cards)}: "
            if self._ended:
                self._say(f"{title}{card.name}\nNot played.\n")
                continue
            self._say(title + creases.card_text(card, proved=True))
            if number == 1 and self.keyboard.interactive:
                self._say(built_in("terminal")["help"]["cards"])
            while not self._ended and (line := self._next_move()) != "done":
                self._obey(line)
            self._reveal()

    def _reveal(self) -> None:
        """Open and score the sheet. A person gets time to look at it, before the next card scrolls it away."""
        game = self.game
        card, verdict = game.card, game.verdicts[game.played]
        self._say(creases.verdict_text(verdict, creases.opened_text(verdict, console.ink)))
        game.move("done")
        if self.keyboard.interactive and not (game.over or self._ended or self._waiting):
            self._read("Type solution, or press Enter for the next card. ")
            if self._waiting == ["solution"]:
                self._solution(card)
                self._read("Press Enter for the next card. ")
        else:
            self._say("")

    def _read(self, prompt: str) -> None:
        """Semicolons separate several moves on a line."""
        line = self.keyboard.read(prompt)
        self._waiting = ["quit"] if line is None else line.lower().split(";")

    def _next_move(self) -> str:
        if not self._waiting:
            self._read(f"{self.game.sheet.actions}/{ACTIONS} > ")
        return self._waiting.pop(0).strip()

    def _obey(self, line: str) -> None:
        if line == "quit":
            self._ended = True
        elif line in ("help", "?"):
            self._say("{cards}\n{more_for_cards}".format_map(built_in("terminal")["help"]))
        elif line == "show":
            self._say(str(self.game.sheet))
        elif line == "card":
            self._say(creases.card_text(self.game.card, proved=True))
        elif line == "hint":
            self._hint()
        elif line == "solution":
            self._solution(self.game.card)
        elif line.isalpha() and (close := suggestion(line, ("hint", "solution", "help", "show", "quit"))):
            self.keyboard.refuse(NotationError(f"{quoted(line)} is not a move or a command.{close}"))
        elif line:
            self._move(line)

    def _hint(self) -> None:
        sheet, moves = self.game.sheet, self.game.hint()
        if moves is None:
            left = count(ACTIONS - sheet.actions, "action")
            self._say(f"Hint: {left} cannot add every missing line and nothing else.")
        else:
            self._say(creases.hint_text(sheet, moves) if moves else "Hint: every line is there. Type done.")

    def _solution(self, card: Card) -> None:
        if card.par is None:
            self._say(f"It cannot be done in {ACTIONS} actions.")
        else:
            route = shown_route(card.lines)
            self._say(f"{creases.route_text(route, console.width())}\nFrom a fresh sheet: {'; '.join(route.moves)}")

    def _move(self, line: str) -> None:
        try:
            self.game.move(line)
        except (NotationError, IllegalMove) as error:
            self.keyboard.refuse(error)
            return
        step = self.game.sheet.steps[-1]
        if step.after != step.before and not self.quiet:
            self._say(creases.packet_text(step.after))
        self._say(f"{console.ink(creases.counter_text(self.game.sheet), 'title')} {creases.event_text(step)}")
