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

_SWING, _FRAME = 0.24, 0.03  # seconds that a flap is in the air, and between pictures of it
_BUSY = 0.7  # seconds: if time runs out so soon after a key, the keys that follow as soon were meant for that shape
Mode = enum.Enum("Mode", "WELCOME PLAYING PAUSED ENDED HELP SOLUTION DONE")  # ENDED: a shape has, and is still shown


class LiveGame:
    """The clock runs only while a shape is in play and on view. `blocks` draws in colour, and not in characters."""

    def __init__(self, round: Round, strict: bool, blocks: bool) -> None:
        self.round, self._strict, self._blocks = round, strict, blocks
        self.mode = self._beneath = Mode.WELCOME  # help and solutions open over another page
        self.begun = False
        self.size = layout.SMALLEST
        self.message: Spans = []
        self.matches = [shape.matched for shape in round.score().shapes[: round.number - 1]]
        self._aim = Aim.first(Paper.lying(round.batch.mat, round.batch.mat.flat))  # on the welcome's example
        self._made: list[Aim] = []  # the folds that still stand, so that an undo aims at its fold again
        self._clue: Fold | None = None  # the last crease, as a hint gave it
        self._endings: list[Ending] = []
        self._solved = 0  # which of them has its solution on view
        self._step = 0  # of the help or a solution
        self._swing: tuple[Aim, float] | None = None
        self._last_key = self._deaf_until = float("-inf")

    # Showing

    def page(self, typed: str = "") -> Display:
        page = self._still_page(typed)
        if self._swing and page.scene:
            aim, since = self._swing
            if (part := (time.monotonic() - since) / _SWING) < 1:
                return replace(page, scene=replace(page.scene, paper=aim.paper.shape, fold=aim.fold, swing=part))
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
        """The seconds until the page changes with no key, if it ever does."""
        if self._swing:
            return _FRAME
        if self.mode is not Mode.PLAYING or self.round.paused or self.round.manual or self.round.time_left is None:
            return None
        return self.round.time_left % 1 + 0.002

    def typed_aim(self, typed: str) -> Aim | None:
        """The fold that a line names, if it is one."""
        command, rest = round_words.split(typed)
        if self.mode is Mode.PLAYING and command in ("fold", "preview"):
            with contextlib.suppress(NotationError):
                return self.round.aim(rest, any_side=True)
        return None

    def completions(self, typed: str) -> list[str]:
        start = typed.lstrip().lower()
        moves = self.round.paper.legal_folds() if self.mode is Mode.PLAYING else []
        if start.startswith("preview "):
            return [line for move in moves if (line := f"preview {move}").startswith(start)]
        return [line for line in [*round_words.COMMANDS, *moves] if line.startswith(start)]

    # Keys

    def press(self, action: Callable[[], None], blind: bool = False) -> None:
        """Do what a key asks, unless the player could not see what it would do. A `blind` key needs no mat."""
        self.tick(self.size)
        if time.monotonic() < self._deaf_until or not (blind or layout.fits(self._still_page(), self.size)):
            return
        if self.mode is Mode.PLAYING:
            self.round.resume()
        self._last_key, self._swing, self.message = time.monotonic(), None, []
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
            self._leaf(right + down)
        elif self.mode is Mode.ENDED and right > 0:
            self._open_solution()

    def enter(self) -> None:
        if self.mode is Mode.PLAYING:
            self._fold(self._aim)
        elif self.mode not in (Mode.HELP, Mode.SOLUTION):
            self._go_on()
        elif not self._leaf(1):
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
        """Any line of the line-by-line game."""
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
        """A line that is meant for a shape brings it up, so that a round can be typed straight through."""
        if self.mode is Mode.PAUSED and command in ("pause", "wait"):
            return False
        if self.mode is Mode.PAUSED and command not in ("resume", "skip"):
            raise IllegalMove("the game is paused. Press Enter first.")
        if self.mode is Mode.ENDED and self._endings[-1].timed_out and command != "resume":
            raise IllegalMove("time was up for this shape. Press Enter to go on.")
        if self.mode is Mode.ENDED and command == "undo":
            raise IllegalMove("this shape has ended. Press Enter to go on.")
        if command in ("fold", "preview"):
            self.round.aim(rest, any_side=True)  # a slip starts no clock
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
                self._aim, self._made, self.message = self.round.aim(), [], [Span(round_words.RESTARTED)]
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
        try:
            yield
        except (NotationError, IllegalMove) as error:
            cause = str(error)
            if fatal:
                raise CheckFailed(cause) from None
            self.message = [Span(cause[0].upper() + cause[1:], "bad")]

    # What they lead to

    def _fold(self, aim: Aim) -> None:
        number, puzzle = self.round.number, self.round.puzzle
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
        round = self.round
        number, puzzle, paper, timed_out = round.number, round.puzzle, round.paper, round.expired
        self._end(Ending(number, puzzle, paper, round.skip(), timed_out))

    def _end(self, ending: Ending) -> None:
        self.round.pause()
        self.mode, self.message = Mode.ENDED, []
        self._endings.append(ending)
        self.matches.append(ending.score.matched)

    def _go_on(self) -> None:
        if self.round.over:
            self.quit()
            return
        if self.mode is not Mode.PAUSED:
            self._aim, self._made, self._clue = self.round.aim(), [], None
        self.mode, self.begun = Mode.PLAYING, True
        self.round.resume()

    def _open(self, mode: Mode) -> None:
        self.mode, self._beneath, self._step = mode, self.mode, 0

    def _open_solution(self) -> None:
        """That of the shape on view if it has ended, or else of the last that was not matched."""
        missed = [index for index, ending in enumerate(self._endings) if not ending.score.matched]
        if self.mode is not Mode.ENDED and not missed:
            raise IllegalMove(round_words.NO_SOLUTION_YET)
        self._solved = -1 if self.mode is Mode.ENDED else missed[-1]
        self._open(Mode.SOLUTION)

    def _leaf(self, by: int) -> bool:
        """Turn to another step of the help or the solution, if there is one that way."""
        if self.mode is Mode.HELP:
            last = len(pages.help_pages(self.round.batch.mat, self.size)) - 1
        else:
            last = len(self._endings[self._solved].puzzle.steps)
        step = min(self._step, last) + by
        if not 0 <= step <= last:
            return False
        self._step = step
        return True
