import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from foldkit.cli import cli

ROOT = Path(__file__).parent.parent
SAMPLES = ROOT / "tests" / "samples" / "v1"
FOLDKIT = [sys.executable, "-m", "foldkit"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")

EXAMPLE = ["00000000", "00000000", "00006f00", "0006ff00", "0003ff00", "00003f00", "00000000", "00000000"]
EXAMPLE_ID = "v1s4m8-d3-06f-6ff-3ff-03f"
EXAMPLE_MOVES = ["lower-left c4", "upper-left c6"]
TEN_FOLD_ID = "v1s4m8-e6-6e0-3f8"
UNREACHABLE_ID = "v1s4m8-a1-ffffffff"


def _words(command, more):
    return [*shlex.split(command), *map(str, more)]


def run(command, *more, stdin="", status=0):
    """Run foldkit in this process, and insist on its exit status."""
    text = "\n".join(stdin) + "\n" if isinstance(stdin, list) else stdin
    result = CliRunner().invoke(cli, _words(command, more), input=text, catch_exceptions=False, prog_name="foldkit")
    assert result.exit_code == status, result.output
    return result


def run_json(command, *more, **options):
    return json.loads(run(command, *more, **options).stdout)


def refusal(command, *more, **options):
    """The message of a command that must end with status 2 and no data."""
    result = run(command, *more, status=2, **options)
    assert result.stdout == ""
    return result.stderr


def spawn(command, *more, env=(), **options):
    """Run foldkit as a process of its own."""
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([*FOLDKIT, *_words(command, more)], env=os.environ | dict(env), timeout=90, **streams)


def write(name, content):
    text = content if isinstance(content, str) else json.dumps(content, indent=1)
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")
    return name


def read(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def ids(batch):
    return [puzzle["id"] for puzzle in batch["puzzles"]]
