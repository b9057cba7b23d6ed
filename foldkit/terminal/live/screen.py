"""The full-screen game on prompt_toolkit: keys in, colours out, and the terminal put back however it ends."""

import asyncio
import locale
import os
import signal
import sys
import warnings
from collections.abc import Callable
from functools import cache, partial

from prompt_toolkit.application import Application, run_in_terminal
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.output import ColorDepth, Output, create_output

from foldkit import Round, limits, windows
from foldkit.errors import FoldkitError
from foldkit.terminal import console, round_words
from foldkit.terminal.live import layout, pages
from foldkit.terminal.live.board import HALF_BLOCK, Size, Span, Spans
from foldkit.terminal.live.game import LiveGame, Mode
from foldkit.terminal.signals import Guard
from foldkit.text import built_in
from foldkit.words import printable

_STYLES = built_in("terminal")
_WAYS_OUT = ("skip", "undo", "restart")  # These work even when the shape has outgrown the window.
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class LiveTerminal:
    """This joins a `LiveGame` to the terminal. It passes the keys on, and paints the game's page."""

    def __init__(self, round: Round, strict: bool) -> None:
        keys, output = _devices()
        depth = ColorDepth.DEPTH_1_BIT if os.environ.get("NO_COLOR") else output.get_default_color_depth()
        self._unicode = _can_show(HALF_BLOCK + pages.SYMBOLS)
        self._blocks = self._unicode and depth in (ColorDepth.DEPTH_8_BIT, ColorDepth.DEPTH_24_BIT)
        self.game = LiveGame(round, strict, self._blocks)
        self._line = Buffer(multiline=False, on_text_changed=self._line_changed)
        self._choices: list[str] = []  # Tab is going round these completions.
        self._warning: Spans = []
        self._page = self.game.page()
        self._timer: asyncio.TimerHandle | None = None
        rows = [
            Window(FormattedTextControl(lambda: self._styled(self._body()))),
            Window(BufferControl(self._line, input_processors=[BeforeInput(" > ", "bold")]), height=1),
            Window(FormattedTextControl(lambda: self._styled([self._foot()])), height=1),
        ]
        self._app: Application[None] = Application(
            Layout(HSplit(rows), focused_element=self._line),
            key_bindings=self._keys(),
            full_screen=True,
            color_depth=depth,
            input=keys,
            output=output,
            before_render=self._catch_up,
            after_render=self._set_timer,
        )
        self._app.ttimeoutlen = 0.05  # For so many seconds, Esc may be the start of another key.

    def run(self, guard: Guard) -> None:
        def show_warning(message: object, *_: object) -> None:
            self._warning = [Span(f"Note: {message}", "bad")]

        def take_signals() -> None:
            loop = asyncio.get_running_loop()
            guard.stop = partial(leave_soon, loop)
            if sys.platform != "win32":
                loop.add_signal_handler(signal.SIGTSTP, self._suspend)
                loop.add_signal_handler(signal.SIGCONT, self._come_back)

        def leave_soon(loop: asyncio.AbstractEventLoop, ending: BaseException) -> None:
            """Leave between two keys, and not in the middle of drawing, so that the terminal can be put back."""
            if not loop.is_closed():
                loop.call_soon_threadsafe(self._leave, ending)

        console.end_progress()
        with warnings.catch_warnings():
            warnings.showwarning = show_warning  # type: ignore[assignment]
            try:
                self._app.run(pre_run=take_signals, handle_sigint=False, set_exception_handler=False)
            except EOFError:  # The terminal has gone.
                self.game.quit()

    def _suspend(self) -> None:
        """Pause the game, and hand the shell its terminal as it was."""
        if self.game.mode is Mode.PLAYING:
            self._press(partial(self.game.obey, "pause"), blind=True)
        run_in_terminal(lambda: signal.raise_signal(signal.SIGSTOP))

    def _come_back(self) -> None:
        """However the game was stopped, the shell has had the screen and set the keys its own way."""
        self._app.input.raw_mode().__enter__()  # The mode that the game began in is still put back at its end.
        self._app.renderer.reset()
        self._app.invalidate()

    def _leave(self, error: BaseException | None = None) -> None:
        if self._app.future is None or self._app.future.done():
            return
        if error:
            self._app.exit(exception=error)
        else:
            self._app.exit()

    # Drawing

    def _size(self) -> Size:
        size = self._app.output.get_size()
        return Size(size.columns, size.rows)

    def _catch_up(self, _: object) -> None:
        before = self.game.mode
        self.game.tick(self._size())
        if self.game.mode is not before:  # The time ran out.
            self._line.reset()
        if self._warning:
            self.game.message = self._warning
            self._warning = []
        self._page = self.game.page(self._line.text)

    def _set_timer(self, _: object) -> None:
        if self._timer:
            self._timer.cancel()
        seconds = self.game.next_change()
        if seconds is not None:
            self._timer = asyncio.get_running_loop().call_later(seconds, self._app.invalidate)

    def _body(self) -> list[Spans]:
        game = self.game
        if not layout.fits(self._page, game.size):
            return layout.too_small(self._page, game.size)
        return layout.lay_out(self._page, pages.title(game.round, game.matches), game.size, self._blocks)

    def _foot(self) -> Spans:
        """Return the last row, which offers what can be done with the typed line, or else the page's keys."""
        typed = self._line.text
        columns = self.game.size.columns
        if typed in self._choices:
            return layout.choices_line(self._choices[self._choices.index(typed) :], columns)
        if self.game.typed_aim(typed):
            return layout.keys_line([("Enter", "do it"), ("Tab", "side"), ("Esc", "clear")], columns)
        if typed:
            choices = self.game.completions(typed)
            if choices:
                return layout.choices_line(choices, columns)
            return layout.keys_line([("Enter", "do it"), ("Esc", "clear")], columns)
        fits = layout.fits(self._page, self.game.size)
        return layout.keys_line(self._page.keys if fits else [("Ctrl-D", "quit")], columns)

    def _styled(self, lines: list[Spans]) -> StyleAndTextTuples:
        """Turn lines of spans into the styled text that prompt_toolkit paints."""
        plainer = str.maketrans("\xa0", " ")
        if not self._unicode:
            plainer |= str.maketrans(pages.SYMBOLS, pages.IN_ASCII)
        styled: StyleAndTextTuples = []
        for line in lines:
            for span in (*line, Span("\n")):
                style = _style(span.role, span.ground, self._blocks)
                styled.append((style, printable(span.text).translate(plainer)))
        return styled

    # Keys

    def _keys(self) -> KeyBindings:
        """Bind the keys. While nothing is typed they steer the fold, and otherwise they edit the line."""
        game = self.game
        keys = KeyBindings()
        blank = Condition(lambda: not self._line.text)

        def on_blank_line(key: str, action: Callable[[], None]) -> None:
            keys.add(key, filter=blank, eager=True)(lambda _: self._press(action))

        for direction in range(4):
            on_blank_line(str(direction + 1), partial(game.turn, direction))
        for key, (right, down) in _ARROWS.items():
            on_blank_line(key, partial(game.arrow, right, down))
        for key in ("tab", "s-tab"):
            on_blank_line(key, game.flip)
        for key in ("?", "f1"):
            on_blank_line(key, partial(game.obey, "help"))
        on_blank_line("enter", game.enter)
        on_blank_line("escape", game.close)
        keys.add("c-z", filter=blank)(lambda _: self._press(game.undo, blind=True))
        on_blank_line(" ", lambda: None)
        keys.add("enter", filter=~blank)(lambda _: self._enter_line())
        keys.add("tab", filter=~blank)(lambda _: self._complete())
        keys.add("escape", filter=~blank, eager=True)(lambda _: self._line.reset())
        keys.add("c-z", filter=~blank)(lambda _: self._line.reset())
        keys.add("c-d", filter=blank)(lambda _: self._leave())
        keys.add("c-c")(lambda _: self._leave(KeyboardInterrupt()))
        keys.add("c-p")(lambda _: self._line.history_backward())
        keys.add("c-n")(lambda _: self._line.history_forward())
        keys.add("<bracketed-paste>")(self._paste)
        return keys

    def _press(self, action: Callable[[], None], blind: bool = False) -> None:
        self.game.size = self._size()
        try:
            self.game.press(action, blind)
        except (FoldkitError, MemoryError) as error:
            self._leave(error)
        if self.game.mode is Mode.DONE:
            self._leave()

    def _enter_line(self) -> None:
        line = self._line.text
        self._line.reset(append_to_history=True)
        command = round_words.split(line).command
        size = self._size()
        could_play = size.columns >= layout.SMALLEST.columns and size.rows >= layout.SMALLEST.rows
        needs_no_mat = command == "quit" or (command in _WAYS_OUT and could_play)
        self._press(partial(self.game.obey, line), blind=needs_no_mat)

    def _paste(self, event: KeyPressEvent) -> None:
        """Several lines are played in turn. A blank one is no Enter."""
        for piece in event.data.splitlines(keepends=True):
            self._line.insert_text(piece.rstrip("\r\n"))
            if piece.endswith(("\r", "\n")) and self.game.mode is not Mode.DONE:
                self._enter_line()

    def _complete(self) -> None:
        """Fill in what the choices share, and then go round them. A whole fold changes its side."""
        typed = self._line.text
        aim = self.game.typed_aim(typed)
        choices = self.game.completions(typed)
        if typed in self._choices:
            following = self._choices.index(typed) + 1
            text = self._choices[following % len(self._choices)]
        elif aim:
            move = aim.flipped().move
            text = f"preview {move}" if typed.lower().startswith("preview") else move
        elif choices:
            text = os.path.commonprefix(choices)  # noqa: RUF071  (These are no paths.)
            if len(text) <= len(typed) and len(choices) > 1:
                self._choices = choices
                text = choices[0]
        else:
            return
        self._line.text = text
        self._line.cursor_position = len(text)

    def _line_changed(self, line: Buffer) -> None:
        """Forget the completions once something else is typed, and keep the line within its limit."""
        if line.text not in self._choices:
            self._choices = []
        if len(line.text) > limits.LINE_LENGTH:
            line.text = line.text[: limits.LINE_LENGTH]


def _devices() -> tuple[Input, Output]:
    """Return the keyboard and the screen.

    A Windows console that takes no escape sequences is driven by system calls, in 16 colours.
    """
    if sys.platform == "win32" and not windows.takes_escapes(sys.stdout):
        from prompt_toolkit.input.win32 import ConsoleInputReader, Win32Input
        from prompt_toolkit.output.win32 import Win32Output

        keys = Win32Input()
        keys.console_input_reader = ConsoleInputReader(recognize_paste=False)  # Nor does it send any.
        return keys, Win32Output(sys.stdout)
    return create_input(), create_output(sys.stdout)


def _can_show(characters: str) -> bool:
    """Tell whether the terminal has these characters. Python writes UTF-8 in the C locale, so that is asked too."""
    try:
        characters.encode(sys.stdout.encoding)
        if not windows.WINDOWS:
            characters.encode(locale.getencoding())
    except (UnicodeEncodeError, LookupError):
        return False
    return True


@cache
def _style(role: str, ground: str, blocks: bool) -> str:
    """Return prompt_toolkit's style for a span's role and ground. patterns/terminal.yaml has the colours."""
    words: dict[str, str] = _STYLES["words"]
    if not blocks:
        front = words.get(role) or str(_STYLES["characters"].get(role, ""))
        return f"{front} reverse" if ground == "goal" else front
    front = words[role] if role in words else _colour(role)
    if ground == "bar":
        return f"{_STYLES['bar']} {front}"
    return f"{front} bg:{_colour(ground)}" if ground else front


def _colour(role: str) -> str:
    """Return the colour of a dot. One on a crossing of the grid has a role such as paper-crossing."""
    if not role:
        return ""
    name, _, crossing = role.partition("-")
    usual, on_a_crossing = _STYLES["dots"][name]
    return str(on_a_crossing if crossing else usual)
