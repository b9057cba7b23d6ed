"""One round in Firefox, driven over its own Marionette protocol, and one in WebKit, over WebDriver."""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

import foldkit
from tests.helpers import run_json, write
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
PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "FindElement": "element",
    "ElementClick": "element/{id}/click",
    "PerformActions": "actions",
}


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return value


def contents(path):
    return path.read_text(encoding="utf-8") if path.exists() else ""


class Browser:
    """The two protocols have the same commands, and `ask` sends one."""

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


class Firefox(Browser):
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

    def save_result(self):
        self.click("#download")
        eventually(lambda: contents(Path("foldkit-result.json")).endswith("\n}"))


class WebKit(Browser):
    def __init__(self, port):
        self.port = port
        self.session = self._post("/session", {"capabilities": {}})["sessionId"]

    def _post(self, path, parameters):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("POST", path, json.dumps(parameters))
        with connection.getresponse() as answer:
            value = json.load(answer)["value"]
        connection.close()
        assert answer.status == 200, value
        return value

    def ask(self, command, **parameters):
        return self._post(f"/session/{self.session}/{PATHS[command].format(**parameters)}", parameters)

    def save_result(self):
        """Its window would ask where to put the file, so the file is caught on its way out."""
        catch = """() => {
          URL.createObjectURL = file => file.text().then(text => window.saved = text);
          HTMLAnchorElement.prototype.click = () => {};
        }"""
        self.call(catch, None)
        self.click("#download")
        write("foldkit-result.json", eventually(lambda: self.call("() => window.saved", None)))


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
                yield Firefox(connection)
        finally:
            process.terminate()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def webkit():
    programs = [shutil.which(name) or missing(f"{name} on PATH") for name in ("xvfb-run", "WebKitWebDriver")]
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [programs[0], "--auto-servernum", programs[1], f"--port={port}"]
    env = os.environ | {"HOME": os.getcwd(), "TMPDIR": os.getcwd(), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as process:
        try:
            eventually(lambda: listens(port))
            yield WebKit(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_a_round(request, server, name):
    browser = request.getfixturevalue(name)
    batch = foldkit.load([foldkit.Paper().fold("left e"), *foldkit.generate("hard", seed=7)])
    write("page.html", html_of(batch))
    browser.ask("Navigate", url=f"{server}page.html")
    for selector in ("#menus button", "#sides button", "#next"):
        browser.click(selector)
    for puzzle in batch.puzzles[1:]:
        first, *others = drags(puzzle)
        browser.drag(*first)
        browser.ask("Refresh")
        browser.click("#resume")
        for start, stop in others:
            browser.drag(start, stop)
        assert browser.text("#outcome").startswith("Matched")
        browser.click("#next")
    browser.save_result()
    (round,) = run_json("score foldkit-result.json --json")["rounds"]
    assert browser.text("#score") == f"{round['score']:.2f}"
    assert [(shape["matched"], shape["folds"]) for shape in round["shapes"]] == [(True, 1), (True, 4), (True, 4)]
