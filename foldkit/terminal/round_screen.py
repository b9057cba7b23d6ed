"""The line-by-line game of Fold the Shape: a line in, a screen out."""

import contextlib

from foldkit import Puzzle, Round
from foldkit.errors import IllegalMove, NotationError
from foldkit.terminal import console, round_words
from foldkit.terminal.keyboard import Keyboard, TimeUp
from foldkit.text import rounds
from foldkit.text.mats import LEGEND
from foldkit.text.puzzles import fold_phrase, steps_text


class _Quit(Exception):
    """The player typed quit, or the input ended."""


class RoundScreen:
    """The screen reads lines and plays them in a round. With `words`, it uses sentences and no drawings."""

    def __init__(self, round: Round, keyboard: Keyboard, words: bool) -> None:
        self.round = round
        self.keyboard = keyboard
        self.words = words
        self.mat = round.batch.mat
        self.say = keyboard.say
        self.last_unmatched: Puzzle | None = None

    def run(self) -> None:
        self.say(round_words.first_words(self.mat))
        self._resume()
        with contextlib.suppress(_Quit):
            while not self.round.over:
                self._turn()

    def _turn(self) -> None:
        left = self.round.time_left
        prompt = "> " if left is None else f"{rounds.clock(left)} > "
        seconds_to_wait = None if self.round.manual else left
        try:
            self._obey(self._read(prompt, seconds_to_wait))
        except TimeUp:
            self.say()
        except (NotationError, IllegalMove) as error:
            self.keyboard.refuse(error)
        if self.keyboard.interactive and self.round.expired:
            self.say(console.ink("Time is up.", "bad"))
            self._skip()

    def _read(self, prompt: str, seconds: float | None = None) -> str:
        line = self.keyboard.read(prompt, seconds)
        if line is None or round_words.split(line).command == "quit":
            raise _Quit
        return line.lower()

    def _obey(self, line: str) -> None:
        command, rest = round_words.split(line)
        round_words.check_spelling(command, rest)
        round = self.round
        if command not in ("", "help", "skip", "solution", "wait"):
            round.check()
        match command:
            case "fold":
                self._fold(rest)
            case "preview":
                preview = rounds.preview_text(round, round.aim(rest), self.words, console.ink, console.width())
                self.say(f"\n{preview}")
            case "undo":
                round.undo()
                self._tell(round_words.UNDONE)
            case "restart":
                round.restart()
                self._tell(round_words.RESTARTED)
            case "wait":
                self._wait(rest)
            case "folds":
                self.say(rounds.folds_text(round.paper))
            case "hint":
                self.say(f"Hint: {round.hint()}")
            case "show" | "resume":
                self._show()
            case "help":
                self._help()
            case "skip":
                self._skip()
            case "solution":
                self._solution()
            case "pause":
                self._pause()

    # Screens

    def _show(self) -> None:
        self.say(rounds.round_text(self.round, self.words, console.ink, console.width()))

    def _resume(self) -> None:
        if not self.round.over:
            self._show()
            self.round.resume()

    def _tell(self, event: str) -> None:
        """Say what a move did, and show where it leads."""
        paper = self.round.paper.shape
        outline = self.round.puzzle.outline
        self.say(f"\n{event}\n{rounds.coverage(paper, outline)}")
        near_miss = rounds.near_miss(self.mat, paper, outline)
        if near_miss:
            self.say(console.ink(near_miss, "outline"))
        self._show()

    # Commands

    def _fold(self, move: str) -> None:
        number = self.round.number
        aim = self.round.aim(move)
        event = f"Folded {fold_phrase(self.mat, aim.paper.shape, aim.fold)}."
        match = self.round.fold(move)
        if not match:
            self._tell(event)
            return
        self.round.pause()
        outline = match.puzzle.outline
        self.say(f"\n{event}\n{rounds.coverage(outline, outline)}")
        self.say(console.ink(rounds.outcome(number, match), "good"))
        self._resume()

    def _wait(self, seconds: str) -> None:
        """Move the clock on. On a terminal, `_turn` says when the time is up."""
        self.round.wait(seconds)
        if self.round.expired and not self.keyboard.interactive:
            self.say("Time is up.")
        else:
            self.say(rounds.status(self.round))

    def _skip(self) -> None:
        """Give up the shape. On a terminal this offers its solution, with the next shape's clock stopped."""
        number = self.round.number
        self.last_unmatched = self.round.puzzle
        missed = self.round.skip()
        self.round.pause()
        self.say(console.ink(rounds.outcome(number, missed), "bad"))
        if not self.keyboard.interactive:
            self.say(f"For its solution: foldkit solve {self.last_unmatched.id}")
        elif self._read("See its solution? [y/N] ") in ("y", "yes", "solution"):
            self._solution()
            self._read("Press Enter to go on > ")
        self._resume()

    def _pause(self) -> None:
        self.round.pause()
        with self.keyboard.covered():
            self.say("Paused: the clock is stopped and the mat is hidden. Type resume to go on.")
            command = self._end_of_pause()
        if command == "skip":
            self._skip()
        else:
            self._resume()

    def _end_of_pause(self) -> str:
        """Read lines until one ends the pause, and return its command."""
        while True:
            command = round_words.split(self._read("paused > ")).command
            if command in ("resume", "skip"):
                return command
            if command == "help":
                self.say(round_words.help_text())
            elif command not in ("", "pause", "wait"):
                self.keyboard.refuse(IllegalMove("the game is paused. Type resume first."))

    def _help(self) -> None:
        """On a terminal the help has two pages, and stops the clock. A line typed at either page is played."""
        pages = (round_words.help_text(), round_words.lesson(self.mat, self.words, console.ink))
        if not self.keyboard.interactive:
            self.say("\n\n".join(pages))
            return
        self.round.pause()
        typed = ""
        with self.keyboard.covered():
            for page, onward in zip(pages, ("for two tips", "to play on"), strict=True):
                self.say(page)
                typed = self._read(f"The clock is stopped. Press Enter {onward} > ")
                if typed:
                    break
        self._resume()
        self._obey(typed)

    def _solution(self) -> None:
        puzzle = self.last_unmatched
        if puzzle is None:
            raise IllegalMove(round_words.NO_SOLUTION_YET)
        self.say(steps_text(self.mat, puzzle.steps, puzzle.outline, self.words, console.ink, console.width()))
        if not self.words:
            self.say(LEGEND)
