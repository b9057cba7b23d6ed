"""The full-screen game: which page is up, and what each key and typed line asks of the round."""

import contextlib
import enum
import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from foldkit import Round
from foldkit.errors import CheckFailed, IllegalMove, NotationError
from foldkit.shape.geometry.mat import Fold
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.play.aim import Aim
from foldkit.terminal import round_words
from foldkit.terminal.live import layout, pages
from foldkit.terminal.live.board import Size, Span, Spans
from foldkit.terminal.live.layout import Display
from foldkit.terminal.live.pages import Ending

_SWING = 0.24  # A flap is in the air for so many seconds.
_FRAME = 0.03  # There are so many seconds between pictures of it.
_BUSY = 0.7  # If time runs out within so many seconds of a key, the keys that follow as soon were meant for that shape.


class Mode(enum.Enum):
    """Which page is up."""

    WELCOME = enum.auto()
    PLAYING = enum.auto()
    PAUSED = enum.auto()
    ENDED = enum.auto()  # A shape has ended, and is still shown.
    HELP = enum.auto()
    SOLUTION = enum.auto()
    DONE = enum.auto()


class LiveGame:
    """The clock runs only while a shape is in play and on view. `blocks` draws in colour, and not in characters."""

    def __init__(self, round: Round, strict: bool, blocks: bool) -> None:
        self.round = round
        self.mode = Mode.WELCOME
        self.begun = False
        self.size = layout.SMALLEST
        self.message: Spans = []
        already_played = round.score().shapes[: round.number - 1]
        self.matches = [shape.matched for shape in already_played]
        self._strict = strict
        self._blocks = blocks

        mat = round.batch.mat
        self._aim = Aim.first(Paper.lying(mat, mat.flat))  # At first, it aims at the welcome's example.
        self._made: list[Aim] = []  # These folds still stand. An undo aims at the last of them again.
        self._clue: Fold | None = None  # This is the last crease, if a hint has given it.
        self._swing: tuple[Aim, float] | None = None  # This is the fold that is in the air, and when it started.
        self._endings: list[Ending] = []

        self._beneath = Mode.WELCOME  # The help and a solution open over this page.
        self._solved = 0  # This is the index of the ending whose solution is on view.
        self._step = 0  # This is the page of the help, or the step of the solution, that is on view.

        self._last_key = float("-inf")
        self._deaf_until = float("-inf")

    # Showing

    def page(self, typed: str = "") -> Display:
        """Return what to show now, given the line that is being typed."""
        page = self._still_page(typed)
        if self._swing and page.scene:
            aim, started = self._swing
            swing = (time.monotonic() - started) / _SWING
            if swing < 1:
                scene = replace(page.scene, paper=aim.paper.shape, fold=aim.fold, swing=swing)
                return replace(page, scene=scene)
        self._swing = None
        return page

    def _still_page(self, typed: str = "") -> Display:
        match self.mode:
            case Mode.WELCOME:
                return pages.welcome(self.round, self._aim, self.message, self._blocks)
            case Mode.PLAYING:
                aim = self.typed_aim(typed) or self._aim
                return pages.playing(self.round, aim, self._clue, self.message, self._blocks)
            case Mode.ENDED:
                return pages.ended(self.round, self._endings[-1], self.message)
            case Mode.SOLUTION:
                return pages.solution(self._endings[self._solved], self._step, self.message, self._blocks)
            case Mode.HELP:
                help = pages.help_pages(self.round.batch.mat, self.size)
                return help[min(self._step, len(help) - 1)]
            case _:
                return pages.paused(self.message)

    def tick(self, size: Size) -> None:
        """Catch up with the clock and the window."""
        self.size = size
        if self.mode is Mode.PLAYING and self.round.expired:
            if time.monotonic() - self._last_key < _BUSY:
                self._deaf_until = time.monotonic() + _BUSY
            self._skip()
        if self.mode is Mode.PLAYING and layout.fits(self._still_page(), size):
            self.round.resume()
        else:
            self.round.pause()

    def next_change(self) -> float | None:
        """Return the seconds until the page changes with no key, or None if it never does."""
        if self._swing:
            return _FRAME
        if self.mode is not Mode.PLAYING or self.round.paused or self.round.manual:
            return None
        left = self.round.time_left
        if left is None:
            return None
        return left % 1 + 0.002  # That is just after the clock shows its next second.

    def typed_aim(self, typed: str) -> Aim | None:
        """Return the fold that a line names, or None if it names none."""
        command, rest = round_words.split(typed)
        if self.mode is Mode.PLAYING and command in ("fold", "preview"):
            with contextlib.suppress(NotationError):
                return self.round.aim(rest, any_side=True)
        return None

    def completions(self, typed: str) -> list[str]:
        start = typed.lstrip().lower()
        moves = self.round.paper.legal_folds() if self.mode is Mode.PLAYING else []
        if start.startswith("preview "):
            lines = [f"preview {move}" for move in moves]
        else:
            lines = [*round_words.COMMANDS, *moves]
        return [line for line in lines if line.startswith(start)]

    # Keys

    def press(self, action: Callable[[], None], blind: bool = False) -> None:
        """Do what a key asks, unless the player could not see what it would do. A `blind` key needs no mat."""
        self.tick(self.size)
        if time.monotonic() < self._deaf_until:
            return
        if not blind and not layout.fits(self._still_page(), self.size):
            return
        if self.mode is Mode.PLAYING:
            self.round.resume()
        self._last_key = time.monotonic()
        self._swing = None
        self.message = []
        with self._explaining():
            action()
        self.tick(self.size)

    def turn(self, direction: int) -> None:
        if self.mode in (Mode.WELCOME, Mode.PLAYING):
            self._aim = self._aim.turned(direction)

    def flip(self) -> None:
        if self.mode in (Mode.WELCOME, Mode.PLAYING):
            self._aim = self._aim.flipped()

    def arrow(self, right: int, down: int) -> None:
        if self.mode in (Mode.WELCOME, Mode.PLAYING):
            self._aim = self._aim.slid(right, down)
        elif self.mode in (Mode.HELP, Mode.SOLUTION):
            self._turn_page(right + down)
        elif self.mode is Mode.ENDED and right > 0:
            self._open_solution()

    def enter(self) -> None:
        if self.mode is Mode.PLAYING:
            self._fold(self._aim)
        elif self.mode not in (Mode.HELP, Mode.SOLUTION):
            self._go_on()
        elif not self._turn_page(1):
            self.close()

    def close(self) -> None:
        if self.mode in (Mode.HELP, Mode.SOLUTION):
            self.mode = self._beneath

    def undo(self) -> None:
        if self.mode is Mode.PLAYING:
            self.round.undo()
            self._aim = self._made.pop() if self._made else self.round.aim()
            self.message = [Span(round_words.UNDONE)]

    def quit(self) -> None:
        self.mode = Mode.DONE

    # Typed lines

    def obey(self, line: str) -> None:
        """Play any line of the line-by-line game."""
        self.close()
        with self._explaining(fatal=self._strict):
            command, rest = round_words.split(line)
            round_words.check_spelling(command, rest)
            if command == "quit":
                self.quit()
            elif command == "help":
                self._open(Mode.HELP)
            elif command == "solution":
                self._open_solution()
            elif command and self._ready_for(command, rest):
                self._play(command, rest)

    def _ready_for(self, command: str, rest: str) -> bool:
        """Bring up the shape that a line is meant for, so that a round can be typed straight through.

        Return whether there is now a shape in play, on which to carry out the line.
        """
        if self.mode is Mode.PAUSED and command in ("pause", "wait"):
            return False
        if self.mode is Mode.PAUSED and command not in ("resume", "skip"):
            raise IllegalMove("the game is paused. Press Enter first.")
        if self.mode is Mode.ENDED and self._endings[-1].timed_out and command != "resume":
            raise IllegalMove("time was up for this shape. Press Enter to go on.")
        if self.mode is Mode.ENDED and command == "undo":
            raise IllegalMove("this shape has ended. Press Enter to go on.")
        if command in ("fold", "preview"):
            self.round.aim(rest, any_side=True)  # This refuses a slip before it can start the clock.
        if self.mode is not Mode.PLAYING:
            self._go_on()
        return self.mode is Mode.PLAYING

    def _play(self, command: str, rest: str) -> None:
        match command:
            case "fold":
                self._fold(self.round.aim(rest, any_side=True))
            case "preview":
                self._aim = self.round.aim(rest, any_side=True)
                if self._aim.refusal:
                    raise IllegalMove(self._aim.refusal)
            case "undo":
                self.undo()
            case "restart":
                self.round.restart()
                self._aim = self.round.aim()
                self._made = []
                self.message = [Span(round_words.RESTARTED)]
            case "hint":
                self._hint()
            case "folds":
                self.message = pages.legal_folds(self.round.paper)
            case "wait":
                self.round.wait(rest)
            case "pause":
                self.mode = Mode.PAUSED
            case "skip":
                self._skip()

    @contextlib.contextmanager
    def _explaining(self, fatal: bool = False) -> Iterator[None]:
        """Show why a move is refused, or end the game with that reason if it is `fatal`."""
        try:
            yield
        except (NotationError, IllegalMove) as error:
            cause = str(error)
            if fatal:
                raise CheckFailed(cause) from None
            self.message = [Span(cause[0].upper() + cause[1:], "bad")]

    # What they lead to

    def _fold(self, aim: Aim) -> None:
        number = self.round.number
        puzzle = self.round.puzzle
        match = self.round.fold(aim.move)
        if self._blocks:
            self._swing = aim, time.monotonic()
        if match:
            self._end(Ending(number, puzzle, puzzle.paper, match))
        else:
            self._made.append(aim)
            self._aim = aim.first(self.round.paper, aim.fold.direction)

    def _hint(self) -> None:
        hint = self.round.hint()
        self.message = [Span(f"Hint: {' '.join(hint.text.split())}", "hint")]
        self._clue = hint.last
        if hint.move:
            self._aim = self.round.aim(hint.move)

    def _skip(self) -> None:
        # The skip moves the round on, so all this is read first.
        number = self.round.number
        puzzle = self.round.puzzle
        paper = self.round.paper
        timed_out = self.round.expired
        score = self.round.skip()
        self._end(Ending(number, puzzle, paper, score, timed_out))

    def _end(self, ending: Ending) -> None:
        self.round.pause()
        self.mode = Mode.ENDED
        self.message = []
        self._endings.append(ending)
        self.matches.append(ending.score.matched)

    def _go_on(self) -> None:
        if self.round.over:
            self.quit()
            return
        if self.mode is not Mode.PAUSED:
            self._aim = self.round.aim()
            self._made = []
            self._clue = None
        self.mode = Mode.PLAYING
        self.begun = True
        self.round.resume()

    def _open(self, mode: Mode) -> None:
        self._beneath = self.mode
        self.mode = mode
        self._step = 0

    def _open_solution(self) -> None:
        """Open the solution of the shape on view if it has ended, or else of the last that was not matched."""
        missed = [index for index, ending in enumerate(self._endings) if not ending.score.matched]
        if self.mode is not Mode.ENDED and not missed:
            raise IllegalMove(round_words.NO_SOLUTION_YET)
        self._solved = -1 if self.mode is Mode.ENDED else missed[-1]
        self._open(Mode.SOLUTION)

    def _turn_page(self, by: int) -> bool:
        """Turn to another step of the help or the solution, and return whether there was one that way."""
        if self.mode is Mode.HELP:
            last = len(pages.help_pages(self.round.batch.mat, self.size)) - 1
        else:
            last = len(self._endings[self._solved].puzzle.steps)
        step = min(self._step, last) + by
        if not 0 <= step <= last:
            return False
        self._step = step
        return True
