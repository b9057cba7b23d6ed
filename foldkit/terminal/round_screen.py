"""The line-by-line game of Fold the Shape: a line in, a screen out."""

from collections.abc import Callable

from foldkit import Puzzle, Round
from foldkit.errors import IllegalMove, NotationError
from foldkit.terminal import console, round_words
from foldkit.terminal.keyboard import Keyboard, TimeUp
from foldkit.text import rounds, sentences
from foldkit.text.mats import LEGEND
from foldkit.text.puzzles import steps_text


class _Quit(Exception):
    """The player typed quit, or the input ended."""


class RoundScreen:
    def __init__(self, round: Round, keyboard: Keyboard, words: bool) -> None:
        self.round, self.keyboard, self.words = round, keyboard, words
        self.mat, self.say = round.batch.mat, keyboard.say
        self.unmatched: Puzzle | None = None
        self.anytime: dict[str, Callable[[], None]] = {
            "help": self._help,
            "skip": self._skip,
            "solution": self._solution,
        }
        self.in_play: dict[str, Callable[[], None]] = {
            "undo": self._undo,
            "restart": self._restart,
            "folds": lambda: self.say(rounds.folds_text(round.paper)),
            "show": self._show,
            "hint": lambda: self.say(f"Hint: {round.hint()}"),
            "pause": self._pause,
            "resume": self._show,
        }

    def run(self) -> None:
        self.say(round_words.first_words(self.mat))
        self._resume()
        try:
            while not self.round.over:
                self._turn()
        except _Quit:
            pass

    def _turn(self) -> None:
        left = self.round.time_left
        try:
            prompt = "> " if left is None else f"{sentences.clock(left)} > "
            self._obey(self._read(prompt, None if self.round.manual else left))
        except TimeUp:
            self.say()
        except (NotationError, IllegalMove) as error:
            self.keyboard.refuse(error)
        if self.keyboard.interactive and self.round.expired:
            self.say(console.ink("Time is up.", "bad"))
            self._skip()

    def _read(self, prompt: str, seconds: float | None = None) -> str:
        line = self.keyboard.read(prompt, seconds)
        if line is None or round_words.split(line)[0] == "quit":
            raise _Quit
        return line.lower()

    def _obey(self, line: str) -> None:
        command, rest = round_words.split(line)
        round_words.check_spelling(command, rest)
        if command in self.anytime:
            self.anytime[command]()
        elif command == "wait":
            self.round.wait(rest)
            self.say(
                "Time is up." if self.round.expired and not self.keyboard.interactive else rounds.status(self.round)
            )
        elif command:
            self.round.check()
            if command == "fold":
                self._fold(rest)
            elif command == "preview":
                aim = self.round.aim(rest)
                self.say("\n" + rounds.preview_text(self.round, aim, self.words, console.ink, console.width()))
            else:
                self.in_play[command]()

    # Screens

    def _show(self) -> None:
        self.say(rounds.round_text(self.round, self.words, console.ink, console.width()))

    def _resume(self) -> None:
        if not self.round.over:
            self._show()
            self.round.resume()

    def _tell(self, event: str) -> None:
        """Say what a move did, and show where it leads."""
        paper, outline = self.round.paper.shape, self.round.puzzle.outline
        self.say(f"\n{event}\n{sentences.coverage(paper, outline)}")
        if miss := sentences.near_miss(self.mat, paper, outline):
            self.say(console.ink(miss, "outline"))
        self._show()

    # Commands

    def _fold(self, move: str) -> None:
        number, aim = self.round.number, self.round.aim(move)
        event = f"Folded {sentences.fold_phrase(self.mat, aim.paper.shape, aim.fold)}."
        if match := self.round.fold(move):
            self.round.pause()
            self.say(f"\n{event}\n{sentences.coverage(match.puzzle.outline, match.puzzle.outline)}")
            self.say(console.ink(sentences.outcome(number, match), "good"))
            self._resume()
        else:
            self._tell(event)

    def _undo(self) -> None:
        self.round.undo()
        self._tell(round_words.UNDONE)

    def _restart(self) -> None:
        self.round.restart()
        self._tell(round_words.RESTARTED)

    def _skip(self) -> None:
        """On a terminal this waits, with the next shape's clock stopped."""
        number, self.unmatched = self.round.number, self.round.puzzle
        missed = self.round.skip()
        self.round.pause()
        self.say(console.ink(sentences.outcome(number, missed), "bad"))
        if not self.keyboard.interactive:
            self.say(f"For its solution: foldkit solve {self.unmatched.id}")
        elif self._read("See its solution? [y/N] ") in ("y", "yes", "solution"):
            self._solution()
            self._read("Press Enter to go on > ")
        self._resume()

    def _pause(self) -> None:
        self.round.pause()
        with self.keyboard.covered():
            self.say("Paused: the clock is stopped and the mat is hidden. Type resume to go on.")
            while (command := round_words.split(self._read("paused > "))[0]) not in ("resume", "skip"):
                if command == "help":
                    self.say(round_words.HELP)
                elif command not in ("", "pause", "wait"):
                    self.keyboard.refuse(IllegalMove("the game is paused. Type resume first."))
        if command == "skip":
            self._skip()
        else:
            self._resume()

    def _help(self) -> None:
        pages = (round_words.HELP, round_words.lesson(self.mat, self.words, console.ink))
        if not self.keyboard.interactive:
            self.say("\n\n".join(pages))
            return
        self.round.pause()
        typed = ""
        with self.keyboard.covered():
            for page, onward in zip(pages, ("for two tips", "to play on"), strict=True):
                self.say(page)
                if typed := self._read(f"The clock is stopped. Press Enter {onward} > "):
                    break
        self._resume()
        self._obey(typed)

    def _solution(self) -> None:
        if self.unmatched is None:
            raise IllegalMove(round_words.NO_SOLUTION_YET)
        steps, outline = self.unmatched.steps, self.unmatched.outline
        self.say(steps_text(self.mat, steps, outline, self.words, console.ink, console.width()))
        if not self.words:
            self.say(LEGEND)
