"""foldkit on a real pseudo-terminal, with its screen read through an emulator."""

import codecs
import os
import re
import select
import shlex
import signal
import struct
import subprocess
import time
from pathlib import Path

import pyte

from tests.helpers import FOLDKIT

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")
ERASED = re.compile(r"\r[^\n]*\r\x1b\[K")  # a progress bar, which a busy machine shows
OTHER_SCREEN = re.compile(r"\x1b\[\?1049[hl]")
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
ENTER, TAB, ESC, CTRL_C, CTRL_D, CTRL_P, CTRL_Z = "\r\t\x1b\x03\x04\x10\x1a"
TIMEOUT = 60  # seconds, which only a failing test uses up


def _take_the_terminal():
    """In the child. A shell's background job inherits ignored signals, which a player's foldkit would not."""
    import fcntl
    import termios

    fcntl.ioctl(0, termios.TIOCSCTTY)
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGTERM):
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])


class Terminal:
    def __init__(self, command, columns=80, rows=24, program=FOLDKIT, **env):
        self.near, far = os.openpty()
        self.screen = pyte.Screen(columns, rows)
        self._emulator = pyte.Stream(self.screen)
        self._decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self.resize(columns, rows)
        self.settings_at_first = self.settings
        self.process = subprocess.Popen(
            [*program, *shlex.split(command)],
            stdin=far,
            stdout=far,
            stderr=far,
            env=os.environ | {"TERM": "xterm-256color", "INPUTRC": os.devnull} | env,
            start_new_session=True,
            preexec_fn=_take_the_terminal,
        )
        os.close(far)
        self.raw = ""  # all that was ever shown, escapes and all

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self.near is not None:
            os.close(self.near)
            self.near = None

    def resize(self, columns, rows):
        import fcntl
        import termios

        self.screen.resize(rows, columns)
        fcntl.ioctl(self.near, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    @property
    def settings(self):
        import termios

        return termios.tcgetattr(self.near)

    @property
    def status(self):
        return self.process.wait(timeout=TIMEOUT)

    def _read(self, deadline):
        """Take in some more output. False once the program has ended."""
        assert select.select([self.near], [], [], max(deadline - time.monotonic(), 0))[0], self.text
        try:
            data = os.read(self.near, 65536)
        except OSError:
            return False
        self.raw += (text := self._decode(data))
        self._emulator.feed(OTHER_SCREEN.sub("\x1b[2J\x1b[H", text))  # pyte has only one screen
        return bool(data)

    # The full-screen game

    @property
    def text(self):
        """As `screen.display` has it, but many times quicker."""
        rows = (self.screen.buffer[row] for row in range(self.screen.lines))
        return "\n".join("".join(row[column].data for column in range(self.screen.columns)).rstrip() for row in rows)

    def wait(self, condition):
        """Until a whole picture has been drawn that shows this text, or for which this function is true."""
        deadline = time.monotonic() + TIMEOUT
        while self.screen.cursor.hidden or not (condition() if callable(condition) else condition in self.text):
            assert self._read(deadline), f"it ended without {condition!r}:\n{self.text}"
        return self.text

    def send(self, keys, then=None):
        os.write(self.near, keys.encode())
        return then and self.wait(then)

    # Line by line

    def until(self, ending):
        """What is shown from now until it ends with this, or, for None, until the program ends."""
        start, deadline = len(self.raw), time.monotonic() + TIMEOUT
        while True:
            shown = ESCAPE.sub("", ERASED.sub("", self.raw[start:])).replace("\r", "")
            if ending and shown.endswith(ending):
                return shown
            if not self._read(deadline):
                assert ending is None, shown
                return shown

    def press(self, keys, until="> "):
        """Keys, or a signal. Python misses a signal that comes with the prompt, so wait until it sleeps."""
        if not isinstance(keys, str) or keys in (CTRL_C, CTRL_D):
            self._until_asleep()
        if isinstance(keys, str):
            self.send(keys)
        else:
            self.process.send_signal(keys)
        return self.until(until)

    def _until_asleep(self):
        state, deadline = Path(f"/proc/{self.process.pid}/stat"), time.monotonic() + TIMEOUT
        time.sleep(0.01 if state.exists() else 0.5)
        while state.exists() and ") R " in state.read_text() and time.monotonic() < deadline:
            time.sleep(0.01)

    def type(self, line, until="> "):
        return self.press(line + ENTER, until)
