"""Each way of installing, into a clean environment. These tests need the package index, and git."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from foldkit import __version__
from tests.helpers import ROOT, run

pytestmark = pytest.mark.slow
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
DATA_FILES = """
from importlib.resources import files
for name in ("py.typed", "schemas/batch.schema.json", "patterns/deck.yaml", "web/page.html"):
    (files("foldkit") / name).read_bytes()
"""


def call(*words, stdin=""):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH" and not name.startswith("GIT_")}
    done = subprocess.run(list(map(str, words)), input=stdin, capture_output=True, text=True, env=env, timeout=240)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The sdist, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("dist")
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return folder


def git_url():
    """A repository of the checkout as it stands, committed or not."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    call("git", "init", "--bare", "origin.git")
    git = ["git", "--git-dir", Path("origin.git").resolve(), "--work-tree", ROOT, "-C", ROOT]
    call(*git, "add", "--all")
    call(*git, "-c", "user.name=test", "-c", "user.email=", "commit", "--no-gpg-sign", "--no-verify", "-m", "All")
    return f"git+{Path('origin.git').resolve().as_uri()}"


def test_the_main_job_runs_outside_the_checkout(dist):
    """The wheel is built from the sdist, as pip would build it. A git URL then takes its place."""
    venv.create("env")
    python, foldkit = (Path("env", SCRIPTS, name).absolute() for name in ("python", "foldkit"))
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
    call(*install, next(dist.glob("*.whl")))
    do_the_job(python, foldkit)
    for format in ("png", "html"):  # between them, these need every dependency
        call(foldkit, "export", "round.json", "--format", format, "--theme", "classic", "--lang", "de", "-o", format)
    call(*install, "--force-reinstall", "--no-deps", git_url())
    is_whole(python)


def is_whole(python):
    assert call(python, "-m", "foldkit", "--version") == f"foldkit {__version__}\n"
    call(python, "-c", DATA_FILES)


def do_the_job(python, foldkit):
    is_whole(python)
    call(foldkit, "generate", "--level", "hard", "--seed", "7", "-o", "round.json")
    assert Path("round.json").read_text() == run("generate --level hard --seed 7").stdout
    call(foldkit, "verify", "round.json")
    moves = call(foldkit, "solve", "round.json", "--moves")
    call(foldkit, "play", "round.json", "--clock", "manual", "--result", "result.json", stdin=moves)
    assert json.loads(call(foldkit, "score", "result.json", "--json"))["rounds"][0]["score"] == 104
    call(foldkit, "kit")
    assert Path("out/kit.pdf").read_bytes().startswith(b"%PDF")
    assert "<title>Fold the Shape</title>" in call(foldkit, "export", "round.json", "--format", "html", "-o", "-")
