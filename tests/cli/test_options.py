"""No value of any option of any command gives a traceback or a hang."""

import random

import pytest

from foldkit.progress import progress
from tests.cli import fuzzing
from tests.helpers import posix_only

pytestmark = [posix_only, pytest.mark.slow]


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzzing") / "stock"
    fuzzing.stock(folder)
    return folder


@pytest.mark.parametrize("name", fuzzing.COMMANDS)
def test_every_option(name, stocked):
    chance = random.Random(name)
    for option in fuzzing.options_of(name):
        words = fuzzing.draw(chance, name, option)
        outcome = fuzzing.attempt(words, fuzzing.typing(chance), stocked)
        assert outcome in fuzzing.FINE, words


def test_the_fuzzer_sees_a_crash(stocked, monkeypatch):
    monkeypatch.setattr(fuzzing.COMMANDS["census"], "callback", lambda **_: 1 / 0)
    assert "ZeroDivisionError" in fuzzing.attempt(["census"], b"", stocked)


@pytest.mark.parametrize(("steps", "outcome"), [(0, fuzzing.HANG), (1, fuzzing.BUSY)])
def test_the_fuzzer_tells_a_hang_from_a_long_job(steps, outcome, stocked, monkeypatch):
    def work_without_end(**_):
        done = 0
        while True:
            done += steps
            progress("Counting", done, 10**12)

    monkeypatch.setattr(fuzzing.COMMANDS["census"], "callback", work_without_end)
    assert fuzzing.attempt(["census"], b"", stocked, busy_after=0.05, hung_after=0.1) == outcome
