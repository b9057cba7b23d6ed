"""The stored formats. Users keep such files for ever: add samples for a new version, and never edit these."""

import json
import shutil
from importlib import resources
from pathlib import Path

import jsonschema
import pytest
import yaml

import foldkit
from tests.helpers import ROOT, SAMPLES, read, run, run_json
from tests.publish.printed import page_texts

NEWER = SAMPLES.parent / "v1.1"
pytestmark = pytest.mark.filterwarnings("error::foldkit.FoldkitWarning")


def stored(name):
    return yaml.safe_load((SAMPLES / name).read_text(encoding="utf-8"))


def test_version_1_opens_whole():
    def plain(document):
        return json.loads(json.dumps(document))

    assert plain(foldkit.outlines(SAMPLES / "batch.json").to_json()) == stored("batch.json")
    for name in ("result.json", "record.json"):
        again = foldkit.play(resume=shutil.copy(SAMPLES / name, name), clock="manual").result().to_json()
        assert {key: plain(again[key]) for key in stored(name)} == stored(name)
    assert foldkit.load_deck(SAMPLES / "deck.yaml").to_json() == stored("deck.yaml")
    batch = foldkit.generate("Café", seed=1, levels=SAMPLES / "levels.yaml")
    assert batch.to_json()["levels"] == stored("levels.yaml")["levels"]


def test_version_1_means_what_it_meant():
    assert run_json("verify --strict --json", SAMPLES)["checked"] == 6
    assert run_json("score --json", SAMPLES / "result.json")["rounds"][0]["score"] == 65.07
    Path("home/records").mkdir(parents=True)
    shutil.copy(SAMPLES / "record.json", "home/records")
    (round,) = run_json("records --json")["rounds"]
    assert (round["score"], round["played_at"]) == (65.07, "2026-12-25T06:30:33.346000+00:00")
    ids = (SAMPLES / "ids.txt").read_text().split()
    answers = [run_json("solve --json", name)["puzzles"][0] for name in ids]
    assert [(answer["id"], answer["min_folds"]) for answer in answers] == list(zip(ids, (2, 1, 1), strict=True))


def test_what_release_1_1_added_opens_whole():
    assert run_json("verify --strict --json", NEWER / "named-batch.json", *NEWER.glob("*.yaml"))["checked"] == 5
    named = read(NEWER / "named-batch.json")
    assert run_json("pick", NEWER / "named-batch.json") == named
    assert [(puzzle.name, puzzle.min_folds) for puzzle in foldkit.load(NEWER / "ids.yaml")] == [(None, 2), ("Kite", 2)]
    assert foldkit.load_deck(NEWER / "expert-deck.yaml").to_json() == stored(NEWER / "expert-deck.yaml")
    run("kit --only score --wording", NEWER / "wording.yaml")
    assert "Karta wyników" in page_texts("out/kit.pdf")[0]
    validator("batch").validate(named)
    validator("deck").validate(stored(NEWER / "expert-deck.yaml"))


def validator(kind):
    schema = json.loads((resources.files("foldkit") / "schemas" / f"{kind}.schema.json").read_text(encoding="utf-8"))
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_real_output_fits_the_schemas():
    run("generate --level easy --level café --max-routes 9 -o batch.json --levels", SAMPLES / "levels.yaml")
    run("play batch.json --untimed --record --result result.json", stdin=["hint", "left e", "undo"])
    documents = {
        "batch": [
            read("batch.json"),
            run_json("generate --sheet 8 --folds 2"),
            run_json("pick batch.json --no-solutions --title Mine"),
        ],
        "result": [read("result.json"), *map(read, Path("home/records").iterdir())],
        "deck": [yaml.safe_load(run("reveal generate").stdout), stored(ROOT / "patterns" / "deck.yaml")],
        "levels": [stored(ROOT / "patterns" / "levels.yaml")],
    }
    for kind, some in documents.items():
        for document in [*some, stored(next(SAMPLES.glob(f"{kind}.*")))]:
            validator(kind).validate(document)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("batch.json", '"000ffc00"', '"000ffx00"'),
        ("result.json", '"seconds": 31.5', '"seconds": -1'),
        ("deck.yaml", "T2-B2, L2-R2, ", ""),
        ("levels.yaml", "folds: 3", "folds: 11"),
    ],
)
def test_the_schemas_catch_faults(name, right, wrong):
    document = yaml.safe_load((SAMPLES / name).read_text(encoding="utf-8").replace(right, wrong))
    assert not validator(Path(name).stem).is_valid(document)
