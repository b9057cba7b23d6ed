"""One round in Firefox, driven over its own Marionette protocol."""

import json
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

import foldkit
from tests.helpers import run_json
from tests.web.player import ON_SCREEN, drags, html_of, missing

pytestmark = pytest.mark.slow
PATIENCE = 120  # seconds, for a loaded machine
OFFLINE = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "toolkit.telemetry.enabled": False,
}


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


def contents(path):
    return path.read_text(encoding="utf-8") if path.exists() else ""


class Marionette:
    """Each message is its length, a colon, and JSON."""

    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self._receive()
        self.ask("NewSession", capabilities={})

    def _receive(self):
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))

    def ask(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, answer = self._receive()
        assert not error, error
        return answer.get("value")

    def call(self, function, argument):
        return self.ask("ExecuteScript", script=f"return ({function})(arguments[0])", args=[argument])

    def text(self, selector):
        return self.call("selector => document.querySelector(selector).innerText", selector)

    def click(self, selector):
        time.sleep(0.5)  # as a person would: any sooner may be taken for a double tap
        (element,) = self.ask("FindElement", using="css selector", value=selector).values()
        self.ask("ElementClick", id=element)

    def drag(self, start, stop):
        moves = [self.call(ON_SCREEN, point) for point in (start, stop)]
        first, second = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in moves)
        actions = [first, {"type": "pointerDown", "button": 0}, second, {"type": "pointerUp", "button": 0}]
        self.ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": actions}])


@pytest.fixture
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox") or missing("Firefox on PATH")
    profile = Path("profile").resolve()
    profile.mkdir()
    settings = OFFLINE | {"marionette.port": 0, "browser.download.folderList": 2, "browser.download.dir": os.getcwd()}
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items()]
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    env = os.environ | {"HOME": os.getcwd(), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = int(eventually(lambda: contents(profile / "MarionetteActivePort")))
            with socket.create_connection(("127.0.0.1", port), timeout=PATIENCE) as connection:
                yield Marionette(connection)
        finally:
            process.terminate()


def test_a_round_in_firefox(firefox):
    batch = foldkit.load([foldkit.Paper().fold("left e"), *foldkit.generate("hard", seed=7)])
    Path("page.html").write_text(html_of(batch), encoding="utf-8")
    firefox.ask("Navigate", url=Path("page.html").resolve().as_uri())
    for selector in ("#menus button", "#sides button", "#next"):
        firefox.click(selector)
    for puzzle in batch.puzzles[1:]:
        first, *others = drags(puzzle)
        firefox.drag(*first)
        firefox.ask("Refresh")
        firefox.click("#resume")
        for start, stop in others:
            firefox.drag(start, stop)
        assert firefox.text("#outcome").startswith("Matched")
        firefox.click("#next")
    firefox.click("#download")
    eventually(lambda: contents(Path("foldkit-result.json")).endswith("\n}"))
    (round,) = run_json("score foldkit-result.json --json")["rounds"]
    assert firefox.text("#score") == f"{round['score']:.2f}"
    assert [(shape["matched"], shape["folds"]) for shape in round["shapes"]] == [(True, 1), (True, 4), (True, 4)]
