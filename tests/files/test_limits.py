"""Past a limit, foldkit refuses before it has spent much: each case runs under caps on memory and processor time."""

import json
import sys
from pathlib import Path

import pytest

from foldkit import limits
from tests.helpers import EXAMPLE, EXAMPLE_ID, spawn

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")]
PUZZLE = {"outline": EXAMPLE, "min_folds": 2}
CARD = {"name": "One", "lines": "T1-B1 T2-B2 L1-R1 TL-BR"}
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
DEEPER = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [[[*a{n}]]]\n" for n in range(60))
CASES = {
    "blank lines": ("verify", lambda: "\n" * 40_000_000 + '{"puzzles": 1}', "input:40000001: 'puzzles' must be a list"),
    "blank yaml": ("verify", lambda: "a: 1" + "\n" * 40_000_000 + "cards: 1", "input:40000001: 'cards' must be"),
    "keys": ("verify", lambda: {"puzzles": [PUZZLE]} | dict.fromkeys(range(limits.KEYS)), "the limit is 10,000"),
    "aliased text": ("pick", lambda: f"x: &a {'w' * 99_000}\npuzzles: [{'*a,' * 9000}]", "with aliases written out"),
    "aliased nesting": ("pick", lambda: DEEPER, "limit of 20 levels"),
    "json values": ("verify", lambda: "[" + "[]," * 20_000_000 + "0]", "limit of 6,000,000 values"),
    "yaml values": ("verify", lambda: "x-list: [" + "0," * 6_000_000 + "0]", "limit of 6,000,000 values"),
    "yaml puzzles": ("verify", lambda: "puzzles:\n" + f"- id: {EXAMPLE_ID}\n" * 400_000, "the limit is 150,000"),
    "yaml in one line": ("verify", lambda: "puzzles: [" + "0," * 5_000_000 + "0]", "the limit is 150,000"),
    "ids": ("verify", lambda: f"{EXAMPLE_ID}\n" * 500_000, "the limit is 150,000"),
    "json nesting": ("verify", lambda: "[" * 500_000, "limit of 20 levels"),
    "yaml nesting": ("verify", lambda: "a: " + "[" * 500_000, "limit of 20 levels"),
    "yaml aliases": ("verify", lambda: LAUGHS, "with aliases written out"),
    "digits": ("verify", lambda: '{"puzzles": [], "version": ' + "9" * 5_000_000 + "}", "must be a whole number"),
    "puzzles": ("verify", lambda: {"puzzles": [{}] * (limits.PUZZLES + 1)}, "the limit is 150,000"),
    "cards": ("verify", lambda: {"cards": [CARD] * (limits.CARDS + 1)}, "the limit is 2,000"),
    "name": ("verify", lambda: {"cards": [CARD | {"name": "x" * 5_000_000}]}, "the limit is 60"),
    "row": ("verify", lambda: {"puzzles": [PUZZLE | {"outline": ["0" * 5_000_000] * 8}]}, "Give 8 hex digits"),
    "moves": ("score", lambda: {"attempts": [{"puzzle": PUZZLE, "moves": ["z"] * 10_001}]}, "the limit is 10,000"),
}


def refused_under_caps(command, *more, **options):
    def cap():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (500_000_000,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    done = spawn(command, *more, preexec_fn=cap, **options)
    assert done.returncode == 2 and len(done.stderr) < 500
    return done.stderr.decode()


@pytest.mark.parametrize("case", CASES)
def test_files_past_a_limit(case):
    command, make, words = CASES[case]
    content = make()
    Path("input").write_text(content if isinstance(content, str) else json.dumps(content))
    assert words in refused_under_caps(command, "input")


def test_input_without_end():
    assert "limit of 100 MB" in refused_under_caps("verify /dev/zero")
    with open("/dev/zero") as zeros:
        assert "limit of 1,000 characters" in refused_under_caps("play", EXAMPLE_ID, stdin=zeros)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("census --sheet 8 --limit 300000", "reached its limit"),
        ("generate --level easy --count 999999999999", "has only 546"),
        ("kit --guests 999999999999", "the limit is 100"),
        (f"pick {EXAMPLE_ID} --keep 1-999999999", "numbered 1 to 1"),
    ],
)
def test_requests_past_a_limit(command, words):
    assert words in refused_under_caps(command)
