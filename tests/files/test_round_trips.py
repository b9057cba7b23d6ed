"""Whatever foldkit writes, under any name, it reads back, and so do other parsers."""

import json
import pickle
import subprocess
import sys
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from hypothesis import given, strategies as st

import foldkit
from foldkit import limits
from tests.helpers import EXAMPLE_ID, SAMPLES, run, write

pytestmark = pytest.mark.filterwarnings("error::foldkit.FoldkitWarning")

AWKWARD = [
    *"\n\n  \t\xa0\x85\u2028\ufeff\u200b#:-?,[]{}&*!|>'\"%@`\\~=é🎉0ae",
    "<<",
    "null",
    "No",
    "1e3",
    "0o7",
    "1:30",
]
TEXTS = st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join) | st.text(max_size=4)
VALUES = st.recursive(
    TEXTS | st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


def text(name):
    return Path(name).read_text(encoding="utf-8")


def exactly(name):
    return json.loads(text(name), parse_float=Decimal, parse_int=Decimal, parse_constant=pytest.fail)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "other_parser"), [("a.json", json.loads), ("a.YML", yaml.safe_load)])
@given(own=st.dictionaries(TEXTS, VALUES, min_size=1, max_size=4))
def test_any_values(name, other_parser, own):
    replace(foldkit.load(EXAMPLE_ID), extra={"x-own": own}).save(name)
    assert repr(other_parser(text(name))["x-own"]) == repr(own)
    assert json.dumps(foldkit.outlines(name).extra["x-own"]) == json.dumps(own)


def test_yaml_without_libyaml():
    script = "import sys; sys.modules['yaml._yaml'] = None; import foldkit; print(foldkit.verify(sys.argv[1]).cards)"
    assert subprocess.check_output([sys.executable, "-c", script, SAMPLES / "deck.yaml"]).strip() == b"3"


def test_an_authors_numbers_keep_their_digits():
    numbers = f"[1e999, -2E-999, 0.12345678901234567890123, 1.10, 7, {'9' * 40}, {'8' * 5000}]"
    own = f'"x-n": {numbers}, "note": "a\xa0b \\n\\tc"'
    write("a.json", f'{{{own}, "options": {numbers}, "puzzles": [{{"id": "{EXAMPLE_ID}", {own}}}]}}')
    pickle.loads(pickle.dumps(foldkit.pick("a.json"))).save("b.yaml")
    run("pick b.yaml -o c.json")
    before, after = exactly("a.json"), exactly("c.json")
    assert [after[key] for key in ("x-n", "note", "options")] == [before[key] for key in ("x-n", "note", "options")]
    assert after["puzzles"][0].items() >= before["puzzles"][0].items()
    assert "[1.0e+999, -2.0e-999, 0.12345678901234567890123, 1.10, 7, " in text("b.yaml")


def test_an_authors_yaml_keeps_its_types():
    own = "x-all: [3, '3', .5, 0x1F, True, 'true', ~, '', yes, 007, 1e3, 2026-03-04, a\xa0b, {1: 2, '<<': 3}]"
    write("a.yaml", f"{own}\nnote: |\n  Vite\xa0!  \n\n    more\npuzzles:\n\xa0\xa0-\xa0id:\xa0{EXAMPLE_ID}\n")
    run("pick a.yaml -o b.yaml")
    run("pick b.yaml -o c.json")
    assert repr(yaml.safe_load(text("b.yaml"))["x-all"]) == repr(yaml.safe_load(own)["x-all"])
    expected = [
        3,
        "3",
        0.5,
        31,
        True,
        "true",
        None,
        "",
        "yes",
        "007",
        1000.0,
        "2026-03-04",
        "a\xa0b",
        {"1": 2, "<<": 3},
    ]
    assert repr(json.loads(text("c.json"))["x-all"]) == repr(expected)
    assert exactly("c.json")["note"] == "Vite\xa0!  \n\n  more\n"


def test_what_json_forbids_is_not_written_again():
    write("a.json", f'{{"x-n": [Infinity, NaN], "puzzles": ["{EXAMPLE_ID}"]}}')
    run("pick a.json -o b.json")
    assert exactly("b.json")["x-n"] == [Decimal("1e999"), "NaN"]


@pytest.mark.parametrize(
    ("command", "usual"), [("generate --seed 🎈", "json"), ("reveal generate --count 1 --seed 🎈 --title 🎈", "yaml")]
)
@pytest.mark.parametrize(("name", "syntax"), [("a.json", "json"), ("a.yaml", "yaml"), ("json", None), ("a.txt", None)])
def test_the_suffix_picks_the_syntax(command, usual, name, syntax):
    run(command, "-o", name)
    is_json = (syntax or usual) == "json"
    assert text(name).startswith("{") == is_json
    assert (json.loads if is_json else yaml.safe_load)(text(name))["seed"] == "🎈"
    run("verify --strict", name)


def test_files_that_were_written_under_the_wrong_suffix():
    batch = json.loads(text(SAMPLES / "batch.json")) | {"title": "🎈", "x-padding": "x" * 1_100_000}
    assert foldkit.load(write("batch.yaml", batch)).title == "🎈"
    assert foldkit.verify(write("deck.json", text(SAMPLES / "deck.yaml"))).cards == 3


@pytest.mark.slow
def test_a_large_batch_as_yaml():
    batch = foldkit.generate("hard", 1, seed=1)
    batch = replace(batch, puzzles=batch.puzzles * 5000, extra={"x-awkward": {each: each for each in AWKWARD}})
    batch.save("large.yaml")
    assert Path("large.yaml").stat().st_size > 1_000_000
    assert foldkit.outlines("large.yaml").to_json() == batch.to_json()


@pytest.mark.parametrize("name", ["a.json", "a.yaml"])
def test_what_could_not_be_read_back_is_not_written(name, monkeypatch):
    batch = foldkit.load(EXAMPLE_ID)
    with pytest.raises(foldkit.FileError, match="Keep to text, numbers"):
        replace(batch, extra={"x-set": {1}}).save(name)
    monkeypatch.setattr(limits, "JSON_BYTES", 100)
    with pytest.raises(foldkit.FileError, match="could not be read"):
        batch.save(name)
    assert not Path(name).exists()
