"""The conversation of a simulated game of Fold & Reveal."""

from foldkit.errors import IllegalMove, NotationError
from foldkit.reveal.deck import Card
from foldkit.reveal.game import Game
from foldkit.reveal.routes import card_route
from foldkit.reveal.rules import ACTIONS
from foldkit.terminal import console
from foldkit.terminal.keyboard import Keyboard
from foldkit.text import built_in, creases, square_art, verdicts
from foldkit.words import count, quoted, suggestion

_COMMANDS = ("hint", "solution", "help", "show", "quit")


class CardScreen:
    """The screen reads moves and commands, and says what each one did. With `quiet`, it prints only refusals."""

    def __init__(self, game: Game, keyboard: Keyboard, quiet: bool) -> None:
        self.game = game
        self.keyboard = keyboard
        self.quiet = quiet
        self._has_quit = False
        self._unread: list[str] = []  # These are the moves that are left of the last line.

    def play(self) -> None:
        """Play each card in turn. Cards that the input does not reach stay unfolded."""
        for number, card in enumerate(self.game.cards, 1):
            title = f"Card {number} of {len(self.game.cards)}: "
            if self._has_quit:
                self._say(f"{title}{card.name}\nNot played.\n")
                continue
            self._say(title + creases.card_text(card, proved=True))
            if number == 1 and self.keyboard.interactive:
                self._say(built_in("terminal")["help"]["cards"])
            self._fold_the_card()
            self._reveal()

    def _say(self, text: str) -> None:
        if not self.quiet:
            self.keyboard.say(text)

    def _fold_the_card(self) -> None:
        while not self._has_quit:
            line = self._next_move()
            if line == "done":
                return
            self._obey(line)

    def _reveal(self) -> None:
        """Open and score the sheet. A person gets time to look at it, before the next card scrolls it away."""
        game = self.game
        card = game.card
        verdict = game.verdicts[game.played]
        self._say(verdicts.verdict_text(verdict, verdicts.opened_text(verdict, console.ink)))
        game.move("done")
        if not self.keyboard.interactive or game.over or self._has_quit or self._unread:
            self._say("")
            return
        self._read("Type solution, or press Enter for the next card. ")
        if self._unread == ["solution"]:
            self._solution(card)
            self._read("Press Enter for the next card. ")

    def _read(self, prompt: str) -> None:
        """Read a line, on which semicolons separate several moves. The end of the input counts as quit."""
        line = self.keyboard.read(prompt)
        self._unread = ["quit"] if line is None else line.lower().split(";")

    def _next_move(self) -> str:
        if not self._unread:
            self._read(f"{self.game.sheet.actions}/{ACTIONS} > ")
        return self._unread.pop(0).strip()

    def _obey(self, line: str) -> None:
        match line:
            case "":
                pass
            case "quit":
                self._has_quit = True
            case "help" | "?":
                texts = built_in("terminal")["help"]
                self._say(f"{texts['cards']}\n{texts['more_for_cards']}")
            case "show":
                self._say(str(self.game.sheet))
            case "card":
                self._say(creases.card_text(self.game.card, proved=True))
            case "hint":
                self._hint()
            case "solution":
                self._solution(self.game.card)
            case _:
                self._move(line)

    def _hint(self) -> None:
        sheet = self.game.sheet
        moves = self.game.hint()
        if moves is None:
            left = count(ACTIONS - sheet.actions, "action")
            self._say(f"Hint: {left} cannot add every missing line and nothing else.")
        elif moves:
            self._say(creases.hint_text(sheet, moves))
        else:
            self._say("Hint: every line is there. Type done.")

    def _solution(self, card: Card) -> None:
        route = card_route(card.lines)
        if route is None:
            self._say(f"It cannot be done in {ACTIONS} actions.")
            return
        self._say(creases.route_text(route, console.width()))
        self._say(f"From a fresh sheet: {'; '.join(route.moves)}")

    def _move(self, line: str) -> None:
        try:
            _check_spelling(line)
            self.game.move(line)
        except (NotationError, IllegalMove) as error:
            self.keyboard.refuse(error)
            return
        sheet = self.game.sheet
        step = sheet.steps[-1]
        if step.after != step.before and not self.quiet:
            self._say(square_art.packet_text(step.after))
        counter = console.ink(creases.counter_text(sheet), "title")
        self._say(f"{counter} {creases.event_text(step)}")


def _check_spelling(line: str) -> None:
    """Refuse a word that is a slip for one of the commands."""
    close = suggestion(line, _COMMANDS) if line.isalpha() else ""
    if close:
        raise NotationError(f"{quoted(line)} is not a move or a command.{close}")
