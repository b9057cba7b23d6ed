"""The logic that Windows and macOS need, tried on any system. tests/wine.py runs the real thing."""

import errno
import io
import plistlib
import sys
from pathlib import Path

import pytest

from foldkit import windows
from foldkit.draw.papers import region
from foldkit.terminal import console
from tests.helpers import EXAMPLE_ID, refusal, run, run_json, write


class Tty(io.StringIO):
    """A stream that says it is a tty. NUL has no console mode."""

    def __init__(self, mode=None, modern=True, shows_escapes=False):
        super().__init__()
        self.console_mode, self.modern, self.shows_escapes = mode, modern, shows_escapes

    def isatty(self):
        return True

    def set_mode(self, mode):
        self.console_mode = mode if self.modern else self.console_mode
        return self.modern


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(windows, "WINDOWS", True)
    monkeypatch.setattr(windows, "_console_mode", lambda stream: stream.console_mode)
    monkeypatch.setattr(windows, "_set_console_mode", Tty.set_mode)
    monkeypatch.setattr(windows, "_shows", lambda stream, text: stream.shows_escapes)
    monkeypatch.setenv("TERM", "")


def test_nul_is_no_console_and_an_old_console_gets_no_escapes(on_windows):
    nul, old, wine, classic = Tty(), Tty(mode=3, modern=False), Tty(mode=3, shows_escapes=True), Tty(mode=3)
    assert [windows.is_console(stream) for stream in (nul, old, classic, None)] == [False, True, True, False]
    assert [console.is_terminal(stream) for stream in (nul, old, wine, classic)] == [False, False, False, True]
    assert classic.console_mode == 7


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
