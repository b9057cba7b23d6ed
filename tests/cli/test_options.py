"""No value of any option of any command gives a traceback."""

import random

import pytest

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
        outcome = fuzzing.attempt(words, fuzzing.typing(chance), stocked, seconds=3)
        assert outcome in (0, 1, 2, None), words


def test_the_fuzzer_sees_a_crash(stocked, monkeypatch):
    monkeypatch.setattr(fuzzing.COMMANDS["census"], "callback", lambda **_: 1 / 0)
    assert "ZeroDivisionError" in fuzzing.attempt(["census"], b"", stocked, seconds=5)
