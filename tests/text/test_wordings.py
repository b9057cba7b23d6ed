"""Wordings: ours are whole, and a user's own is checked, counted and used."""

import json
import re
from pathlib import Path

import pytest
import yaml

import foldkit
from foldkit.shape.sets.batch import BUILT_IN_SETS
from tests import made_up
from tests.helpers import ROOT, refusal, run, write

LANGUAGES = ("en", "de", "es", "fr")
PARTS = ("texts", "card_texts", "shape", "names", "book", "worksheet", "pictures", "web")
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
SAMPLE = ROOT / "tests" / "samples" / "v1.2" / "wording.yaml"


def written(options=""):
    return yaml.load(run(f"wording {options}").stdout, LOADER)


def captions(source, options):
    """Those of the source's pictures, by id."""
    run(f"export {source} --format svg -o made {options}")
    return {file.stem: re.search("<title>(.*)</title>", file.read_text("utf-8"))[1] for file in Path("made").iterdir()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_language_has_every_text_with_its_placeholders(lang):
    english, ours = written(), written(f"--lang {lang}")
    assert {part: list(ours[part]) for part in PARTS} == {part: list(english[part]) for part in PARTS}
    assert run("verify --strict -", stdin=run(f"wording --lang {lang}").stdout).stderr == ""


def test_every_picture_in_the_galleries_has_its_name():
    galleries = [foldkit.outlines(name) for name in BUILT_IN_SETS]
    names = {name for each in galleries for name in (each.title, *(claim.name for claim in each))}
    assert set(written()["names"]) == names


def test_a_part_at_a_time():
    head = {"format", "version", "language"}
    assert written("--part book --part names").keys() == head | {"book", "names"}
    run("wording --part kit --lang fr -o kit.json")
    assert json.loads(Path("kit.json").read_text()).keys() == head | {"texts", "card_texts"}
    assert "Did you mean 'book'?" in refusal("wording --part boook")


def test_counts_take_the_forms_of_their_language():
    batch = foldkit.generate(folds=["1:1", "2:1", "5:1"], seed=1, output="set.json")
    found = captions("set.json", f"--wording {SAMPLE}")
    assert [found[puzzle.id] for puzzle in batch] == ["1 zgięcie", "2 zgięcia", "5 zgięć"]


def test_plural_forms_that_english_lacks_ask_for_a_language():
    write("own.yaml", "shape:\n  folds: {one: a, few: '{count} b', other: '{count} c'}")
    assert "own.yaml:2: these plural forms go by a language" in run("verify own.yaml").stderr


def test_a_text_that_stays_english_keeps_english_plurals_and_gets_a_note():
    write("own.yaml", {"language": "ja", "texts": {"top": "TOP"}})
    (puzzle,) = foldkit.generate(folds="1:1", seed=1, output="set.json")
    assert "stay English" in run("export set.json --format svg -o made --wording own.yaml").stderr
    assert captions("set.json", "--wording own.yaml") == {puzzle.id: "1 fold"}


def test_our_names_are_of_our_pictures_alone():
    heart = next(claim for claim in foldkit.outlines("gallery-4") if claim.name == "Heart")
    other = "v1s4m8-e3-ff-ff-3f-03"
    write("set.json", {"puzzles": [{"id": id, "name": "Heart"} for id in (heart.id, other)]})
    for options, names in (("--lang de", ["Herz", "Heart"]), (f"--wording {SAMPLE}", ["Serce", "Serce"])):
        found = captions("set.json", options)
        assert [found[id].partition(" · ")[0] for id in (heart.id, other)] == names


def test_verify_says_how_much_is_untranslated():
    def left(wording):
        found = re.search(r"(\d+) of (\d+) texts are still untranslated: (.*)", run("verify --strict", wording).stderr)
        return found and (int(found[1]), int(found[2]), found[3])

    start = written() | {"language": "pl"}
    all_left, total, _ = left(write("pl.yaml", start))
    start["book"] = json.loads(Path(made_up.wording()).read_text())["book"]
    fewer, _, parts = left(write("pl.yaml", start))
    assert 0 < fewer < all_left == total and "kit" in parts and "book" not in parts
    assert left(made_up.wording()) is None and left(write("de.yaml", "language: de\ntexts: {top: OBEN}")) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("folds: {one: a fold, several: '{count} folds'}", "'several' is not a plural form"),
        ("folds: {count}", "reads the braces"),
        ("folds: {one: a fold, other: folds}", "missing the placeholder {count}"),
        ("folds: '{cuont} folds'", "Did you mean 'count'?"),
    ],
)
def test_a_slip_is_named_with_its_line(text, cause):
    write("own.yaml", f"language: en\nshape:\n  {text}\n")
    message = refusal("book gallery-4 --wording own.yaml")
    assert "own.yaml:3: " in message and cause in message


@pytest.mark.slow
def test_every_text_may_be_empty():
    write(
        "empty.yaml",
        {
            part: dict.fromkeys(texts, "")
            for part, texts in written().items()
            if part in set(PARTS) - {"card_texts", "names"}
        },
    )
    foldkit.generate("easy", seed=1, output="set.json")
    for command in made_up.EVERY_PRODUCT:
        run(f"{command} --wording empty.yaml")
    assert Path("days/2027-01-03-answer.png").exists()
