"""No signal costs a result."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest

from foldkit.terminal import signals
from tests.helpers import posix_only, read

pytestmark = posix_only
SIGNALLED_WHILE_SAVING = """
import os, signal, sys
from foldkit.cli import main
from foldkit import Result

def save(result, path, save=Result.save):
    os.kill(os.getpid(), number)
    save(result, path)

number, Result.save = int(sys.argv.pop(1)), save
signal.signal(number, signal.SIG_DFL)
main()
"""


@pytest.mark.parametrize(("name", "moves"), [("SIGINT", 1), ("SIGUSR1", 1), ("SIGTERM", 2)])
def test_a_signal_in_every_save(easy, name, moves):
    """After one move the first save is the last. After two it is the one that follows the shape."""
    number = getattr(signal, name)
    words = [str(number.value), "play", "easy.json", "--result", "result.json", "--record"]
    command = [sys.executable, "-c", SIGNALLED_WHILE_SAVING, *words]
    done = subprocess.run(command, input="\n".join(easy[:moves]), capture_output=True, text=True)
    assert done.returncode == 128 + number and "Round score" in done.stdout
    for file in ("result.json", *Path("home/records").iterdir()):
        assert [attempt["moves"] for attempt in read(file)["attempts"]] == [easy[:moves], [], []]
    assert len(list(Path("home/records").iterdir())) == 1


def test_a_save_that_is_stuck_can_still_be_stopped(monkeypatch):
    reached, before = [], signal.getsignal(signal.SIGUSR1)
    with pytest.raises(SystemExit), signals.Guard() as guard:
        guard.hold()
        signal.raise_signal(signal.SIGUSR1)
        reached.append("held")
        monkeypatch.setattr("time.monotonic", lambda: float("inf"))
        signal.raise_signal(signal.SIGUSR1)
        reached.append("held again")
    assert reached == ["held"] and signal.getsignal(signal.SIGUSR1) == before
