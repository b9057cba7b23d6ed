"""The conversation of a round of Fold the Shape: a line in, a screen out."""

import textwrap
from collections.abc import Callable
from string import ascii_lowercase as LETTERS

from foldkit.arguments import parse_number
from foldkit.cli import console
from foldkit.cli.keyboard import Keyboard, TimeUp
from foldkit.errors import IllegalMove, NotationError
from foldkit.render.text import WIDTH, sentences, tutorial
from foldkit.render.text.mats import LEGEND, Panel, draw, fold_panel
from foldkit.render.text.puzzles import steps_text
from foldkit.shape.geometry.mat import PARTS
from foldkit.shape.geometry.notation import crease_name, make_fold, move_name, parse_move, place_name
from foldkit.shape.play.hints import find_way
from foldkit.shape.play.result import whole_milliseconds
from foldkit.shape.play.round import Round
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count, quoted, suggestion


class _Quit(Exception):
    """The player typed quit, or the input ended."""


class RoundScreen:
    def __init__(self, round: Round, keyboard: Keyboard, words: bool, real_clock: bool) -> None:
        self.round, self.keyboard, self.words, self.real_clock = round, keyboard, words, real_clock
        self.mat, self.say = round.batch.mat, keyboard.say
        self.unmatched: Puzzle | None = None
        self.anytime: dict[str, Callable[[], None]] = {
            "help": self._help,
            "?": self._help,
            "skip": self._end_shape,
            "solution": self._solution,
        }
        self.in_play: dict[str, Callable[[], None]] = {
            "undo": self._undo,
            "z": self._undo,
            "restart": self._restart,
            "folds": self._folds,
            "show": self._show,
            "hint": self._hint,
            "pause": self._pause,
            "resume": self._show,
        }

    def run(self) -> None:
        middle = self.mat.size // 2
        self.say(tutorial.FIRST_WORDS.format(letter=LETTERS[middle], number=middle + 1))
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
            self._obey(self._read(prompt, left if self.real_clock else None))
        except TimeUp:
            self.say()
        except (NotationError, IllegalMove) as error:
            self.keyboard.refuse(error)
        if self.keyboard.interactive and not self.round.over and self.round.expired:
            self.say(console.ink("Time is up.", "bad"))
            self._end_shape()

    def _read(self, prompt: str, milliseconds: int | None = None) -> str:
        line = self.keyboard.read(prompt, milliseconds)
        if line is None or line.lower() in ("quit", "exit", "q"):
            raise _Quit
        return line.lower()

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        if not line:
            return
        if line in self.anytime:
            self.anytime[line]()
        elif word == "wait":
            self.round.clock.advance(whole_milliseconds(parse_number(rest.removesuffix("s"))))
            self.say("Time is up." if self.round.expired and not self.keyboard.interactive else self._status())
        elif self.round.expired:
            raise IllegalMove("time is up for this shape." + " Go on with skip." * (not self.keyboard.interactive))
        elif line in self.in_play:
            self.in_play[line]()
        elif word == "preview":
            self._preview(rest)
        else:
            self._fold(line)

    # Screens

    def _status(self) -> str:
        round, left = self.round, self.round.time_left
        level = f", {round.puzzle.level}" if round.puzzle.level else ""
        time = "Untimed." if left is None else f"Time left {sentences.clock(left)}."
        folds = f"Fewest folds {round.puzzle.min_folds}, made {round.attempt.folds}."
        return f"Shape {round.number} of {len(round.batch.puzzles)}{level}. {folds} {time}"

    def _show(self, instead: Panel | None = None) -> None:
        paper, outline = self.round.attempt.paper, self.round.puzzle.outline
        self.say(self._status())
        if self.words:
            self.say(sentences.describe(self.mat, "The paper", paper))
            self.say(sentences.describe(self.mat, "The outline", outline))
            return
        panels = [
            instead or Panel(f"Paper: {sentences.squares(paper)}", {"paper": paper}),
            Panel(f"Outline: {sentences.squares(outline)}", {"outline": outline}),
        ]
        self.say(draw(self.mat, panels, console.ink, console.width()))

    def _resume(self) -> None:
        self._show()
        self.round.clock.start()

    def _tell(self, event: str) -> None:
        """Say what a move did, and show where it leads."""
        attempt = self.round.attempt
        self.say(f"\n{event}\n{sentences.coverage(attempt.paper, attempt.outline)}")
        if attempt.covered:
            self._end_shape()
            return
        if miss := sentences.near_miss(self.mat, attempt.paper, attempt.outline):
            self.say(console.ink(miss, "outline"))
        self._show()

    # Commands

    def _fold(self, line: str) -> None:
        try:
            fold, paper = parse_move(self.mat, line), self.round.attempt.paper
        except NotationError:
            if line.isalpha() and len(line) > 2 and (close := suggestion(line, [*self.anytime, *self.in_play, "quit"])):
                raise NotationError(f"{quoted(line)} is not a fold or a command.{close}") from None
            raise
        self.round.attempt.fold(fold)
        self._tell(f"Folded {sentences.fold_phrase(self.mat, paper, fold)}.")

    def _undo(self) -> None:
        self.round.attempt.undo()
        self._tell("Took back one fold. It stays in the count.")

    def _restart(self) -> None:
        self.round.attempt.restart()
        self._tell("The sheet is flat again. The folds stay in the count.")

    def _preview(self, move: str) -> None:
        if not move:
            raise NotationError("preview needs a fold, as in 'preview left e'.")
        fold, paper = parse_move(self.mat, move), self.round.attempt.paper
        after = make_fold(self.mat, paper, fold)
        self.say(f"\nThis would fold {sentences.fold_phrase(self.mat, paper, fold)}.")
        if self.words:
            self.say(sentences.describe(self.mat, "The flap", paper & self.mat.masks[fold].flap))
            self.say(sentences.describe(self.mat, "Once it lands, the paper", after))
        else:
            self.say(f"{LEGEND} That leaves {sentences.squares(after)}.")
            self._show(fold_panel(f"Preview: {move_name(self.mat, paper, fold)}", self.mat, paper, fold))

    def _folds(self) -> None:
        paper = self.round.attempt.paper
        legal = sorted(fold for fold, _ in self.mat.folds(paper))
        self.say(f"{count(len(legal), 'legal fold')}.")
        for part, name in enumerate(PARTS):
            if moves := [f"{name}\xa0{place_name(self.mat, paper, fold)}" for fold in legal if fold.part == part]:
                lines = textwrap.fill(", ".join(moves), WIDTH - 1, subsequent_indent="  ", break_on_hyphens=False)
                self.say(lines.replace("\xa0", " "))

    def _hint(self) -> None:
        attempt, puzzle = self.round.attempt, self.round.puzzle
        self.round.hints += 1
        if self.round.hints == 1:
            crease = crease_name(self.mat, puzzle.outline, puzzle.steps[-1][0])
            self.say(f"Hint: a shortest route ends with a crease on {crease}.\nAsk again for the next fold.")
            return
        way = find_way(attempt, puzzle)
        if way.undos:
            self.say(f"Hint: undo {count(way.undos, 'fold')}; no way on from here was found.")
        else:
            move = move_name(self.mat, attempt.paper, way.folds[0])
            self.say(f"Hint: fold {move}. From here it takes {count(len(way.folds), 'fold')}.")

    def _pause(self) -> None:
        self.round.clock.stop()
        with self.keyboard.covered():
            self.say("Paused: the clock is stopped and the mat is hidden. Type resume to go on.")
            while (line := self._read("paused > ")) not in ("resume", "skip"):
                if line == "help":
                    self.say(tutorial.COMMANDS)
                elif line and line != "pause" and not line.startswith("wait "):
                    self.keyboard.refuse(IllegalMove("the game is paused. Type resume first."))
        if line == "skip":
            self._end_shape()
        else:
            self._resume()

    def _help(self) -> None:
        pages = (tutorial.COMMANDS, tutorial.lesson(self.words, console.ink))
        if not self.keyboard.interactive:
            self.say("\n\n".join(pages))
            return
        self.round.clock.stop()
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
            raise IllegalMove("a solution is shown once its shape has ended unmatched. Try hint, or skip first.")
        steps, outline = self.unmatched.steps, self.unmatched.outline
        self.say(steps_text(self.mat, steps, outline, self.words, console.ink, console.width()))
        if not self.words:
            self.say(LEGEND)

    def _end_shape(self) -> None:
        number, puzzle, score = self.round.number, self.round.puzzle, self.round.finish_shape()
        self.say(console.ink(sentences.outcome(number, score), "good" if score.matched else "bad"))
        if not score.matched:
            self._offer_solution(puzzle)
        if not self.round.over:
            self._resume()

    def _offer_solution(self, puzzle: Puzzle) -> None:
        """On a terminal this waits, with the next shape's clock not yet started."""
        self.unmatched = puzzle
        if not self.keyboard.interactive:
            self.say(f"For its solution: foldkit solve {puzzle.id}")
        elif self._read("See its solution? [y/N] ") in ("y", "yes", "solution"):
            self._solution()
            self._read("Press Enter to go on > ")
