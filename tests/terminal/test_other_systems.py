"""The logic that Windows and macOS need, tried on any system. tests/wine.py runs the real thing."""

import ctypes
import errno
import io
import plistlib
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from foldkit import windows
from foldkit.draw.papers import region
from foldkit.terminal import console
from tests.helpers import EXAMPLE_ID, refusal, run, run_json, write


class Console(io.StringIO):
    """A stream that says it is a tty, with the system's calls on it. NUL has no console mode."""

    def __init__(self, mode=None, modern=True, shows_escapes=False):
        super().__init__()
        self.console_mode, self.modern, self.shows_escapes, self.cursor = mode, modern, shows_escapes, 0

    def isatty(self):
        return True

    def fileno(self):
        return 1

    def GetConsoleMode(self, handle, mode):
        ctypes.cast(mode, ctypes.POINTER(ctypes.c_ulong))[0] = self.console_mode or 0
        return self.console_mode is not None

    def SetConsoleMode(self, handle, mode):
        self.console_mode = mode if self.modern else self.console_mode
        return self.modern

    def GetConsoleScreenBufferInfo(self, handle, facts):
        facts[1] = self.cursor

    def WriteConsoleW(self, handle, text, length, *_):
        self.cursor += length * self.shows_escapes

    def FillConsoleOutputCharacterW(self, *_):
        pass

    def SetConsoleCursorPosition(self, handle, place):
        self.cursor = place.value


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(windows, "WINDOWS", True)
    monkeypatch.setenv("TERM", "")


@pytest.mark.parametrize(
    ("stream", "is_console", "takes_escapes", "mode"),
    [
        (Console(), False, False, None),
        (Console(mode=3, modern=False), True, False, 3),
        (Console(mode=3, shows_escapes=True), True, False, 7),
        (Console(mode=3), True, True, 7),
    ],
    ids=["NUL", "old", "Wine", "classic"],
)
def test_which_consoles_get_escapes(on_windows, monkeypatch, stream, is_console, takes_escapes, mode):
    with monkeypatch.context() as system:
        system.setattr(sys, "platform", "win32")
        system.setattr(ctypes, "windll", SimpleNamespace(kernel32=stream), raising=False)
        system.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
        found = windows.is_console(stream), console.is_terminal(stream)
    assert (*found, stream.console_mode, stream.cursor) == (is_console, takes_escapes, mode, 0)


def test_only_paths_are_expanded(on_windows, monkeypatch):
    monkeypatch.setenv("SETS", "my [sets]")
    run("generate --seed 1 -o %SETS%/a.json")
    run("pick $SETS/a.json --title 100%% -o ${SETS}/b$$%UNSET%.json")
    assert sorted(path.name for path in Path("my [sets]").iterdir()) == ["a.json", "b$$%UNSET%.json"]
    assert run_json("verify --json %SETS%/*.json")["checked"] == 6
    assert run_json("pick %SETS%/b*")["title"] == "100%%"
    assert run_json("generate --seed %SETS%")["seed"] == "%SETS%"
    assert "2 files match" in refusal("show %SETS%/?*.json")
    write("%SETS%", "cards:\n- {name: Mine, lines: T1-B1 T2-B2 L1-R1 TL-BR}")
    assert "Mine" in run("reveal show --deck %SETS%").stdout and "Mine" in run("reveal show --deck %S*").stdout


def test_elsewhere_the_shell_has_done_that(monkeypatch):
    monkeypatch.setattr(windows, "WINDOWS", False)
    assert windows.expand_path("~/$HOME") == ["~/$HOME"]


@pytest.mark.parametrize(("is_windows", "status"), [(True, 141), (False, 2)])
def test_an_invalid_argument_is_a_closed_pipe_only_on_windows(monkeypatch, is_windows, status):
    def fail(*_, **__):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(windows, "WINDOWS", is_windows)
    monkeypatch.setattr("foldkit.terminal.console.say", lambda text, err=False: err or fail())
    run(f"show {EXAMPLE_ID}", status=status)
    assert not windows.is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a<b.json"))


@pytest.mark.parametrize(("asked", "written"), [("", "Вечер".encode()), ("cp1252", b"\\u0412")])
def test_redirected_text_is_utf8_unless_asked_otherwise(on_windows, monkeypatch, asked, written):
    monkeypatch.setenv("PYTHONIOENCODING", asked)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    console.prepare_streams()
    console.say("Вечер")
    assert sys.stdout.buffer.getvalue().startswith(written)


@pytest.mark.skipif(sys.platform != "linux", reason="the system's own settings would be read too")
@pytest.mark.parametrize(
    ("setting", "expected"), [("en_US", "US"), ("zh-Hans_CN", "CN"), ("en_GB@rg=cazzzz", "CA"), ("fr", ""), (None, "")]
)
def test_without_lang_macos_gives_the_region(monkeypatch, setting, expected):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setenv("HOME", str(Path.cwd()))
    settings = Path(write("Library/Preferences/.GlobalPreferences.plist", "<?xml"))
    if setting:
        settings.write_bytes(plistlib.dumps({"AppleLocale": setting}, fmt=plistlib.FMT_BINARY))
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    assert region() == expected
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    assert region() == "DE"
