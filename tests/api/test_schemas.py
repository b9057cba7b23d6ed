"""The schemas of wordings, themes, editions and locks take what foldkit ships and stores, and catch slips."""

import json

import jsonschema
import pytest
import yaml

import foldkit
from tests.helpers import ROOT

SAMPLES, PATTERNS = ROOT / "tests" / "samples", ROOT / "patterns"
FILES = {
    "wording": [*PATTERNS.glob("wording-*/*"), *SAMPLES.glob("*/wording.yaml")],
    "theme": [*PATTERNS.glob("theme-*"), *SAMPLES.glob("*/theme.yaml")],
    "edition": [*SAMPLES.glob("*/editions/*.yaml")],
    "lock": [*SAMPLES.glob("*/editions/*.lock.json")],
}


def schema(kind):
    return json.loads((ROOT / "foldkit" / "schemas" / f"{kind}.schema.json").read_text(encoding="utf-8"))


def fits(kind, text):
    """Dates are text to an editor."""
    jsonschema.Draft202012Validator.check_schema(schema(kind))

    def plain(value):
        if isinstance(value, dict):
            return {str(key): plain(each) for key, each in value.items()}
        return list(map(plain, value)) if isinstance(value, list) else json.loads(json.dumps(value, default=str))

    return jsonschema.Draft202012Validator(schema(kind)).is_valid(plain(yaml.load(text, yaml.CSafeLoader)))


@pytest.mark.parametrize("kind", FILES)
def test_our_files_fit(kind):
    assert len(FILES[kind]) > 1 and [file.name for file in FILES[kind] if not fits(kind, file.read_bytes())] == []


@pytest.mark.parametrize("name", ["book", "daily", "class"])
def test_a_new_edition_fits(name):
    with open(foldkit.new(name, "."), "rb") as file:
        assert fits("edition", file.read())


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("wording", "shape: {folds: {several: folds}}"),
        ("theme", "colours: {acent: red}"),
        ("edition", "chapters: [{dificulty: 1-3}]"),
        ("edition", "title: No puzzles"),
        ("lock", "{format: foldkit.lock, puzzles: [{id: v1s4m8-c3-c6-ff-39}]}"),
    ],
)
def test_slips_do_not(kind, text):
    assert not fits(kind, text)
