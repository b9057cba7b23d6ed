"""foldkit on a real pseudo-terminal of 80 x 24."""

import os
import re
import select
import shlex
import struct
import subprocess
import time
from pathlib import Path

from tests.helpers import FOLDKIT

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]")


class Terminal:
    def __init__(self, command, **env):
        import fcntl
        import termios

        self.near, far = os.openpty()
        fcntl.ioctl(far, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            [*FOLDKIT, *shlex.split(command)],
            stdin=far,
            stdout=far,
            stderr=far,
            env=os.environ | {"TERM": "xterm", "INPUTRC": os.devnull} | env,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY),
        )
        os.close(far)
        self.raw = ""  # all that was ever shown, escapes and all

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.near)

    def until(self, ending):
        """What is shown from now until it ends with this, or, for None, until the program ends."""
        start, deadline = len(self.raw), time.monotonic() + 60
        while True:
            shown = ESCAPE.sub("", self.raw[start:]).replace("\r", "")
            if ending and shown.endswith(ending):
                return shown
            assert select.select([self.near], [], [], max(deadline - time.monotonic(), 0))[0], shown
            try:
                data = os.read(self.near, 65536)
            except OSError:
                data = b""
            if not data:
                assert ending is None, shown
                return shown
            self.raw += data.decode(errors="replace")

    def press(self, keys, until="> "):
        """Keys, or a signal. Python misses a signal that comes with the prompt, so wait as a person would."""
        time.sleep(0.05)
        state, deadline = Path(f"/proc/{self.process.pid}/stat"), time.monotonic() + 1
        while state.exists() and ") R " in state.read_text() and time.monotonic() < deadline:
            time.sleep(0.01)
        if isinstance(keys, str):
            os.write(self.near, keys.encode())
        else:
            self.process.send_signal(keys)
        return self.until(until)

    def type(self, line, until="> "):
        return self.press(line + "\r", until)

    @property
    def status(self):
        return self.process.wait(timeout=60)
