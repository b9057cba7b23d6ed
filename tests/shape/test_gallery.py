"""The built-in sets of named pictures."""

import hashlib

import pytest
import yaml

import foldkit
from foldkit.shape.sets.batch import BUILT_IN_SETS
from tests.helpers import EXAMPLE_ID, ROOT, run, write

BY_SHEET = ["gallery-4", "gallery-6"]
BY_SUBJECT = [name for name in BUILT_IN_SETS if name not in BY_SHEET]
EVERY_SET = [*BY_SHEET, *(pytest.param(name, marks=pytest.mark.slow) for name in BY_SUBJECT)]  # for tests that prove


@pytest.mark.parametrize("name", BUILT_IN_SETS)
def test_a_gallery_has_enough_pictures_each_with_its_own_name_and_par(name):
    gallery = foldkit.outlines(name)
    names = {puzzle.name.casefold() for puzzle in gallery}
    assert len(names) == len(gallery) >= 12
    assert all(puzzle.min_folds for puzzle in gallery)
    assert "model-labelled" in gallery.note


def test_the_first_two_galleries_never_change():
    """Users choose from them by position and by seed, so even their order is fixed."""
    pictures = [(puzzle.name, puzzle.id) for name in BY_SHEET for puzzle in foldkit.outlines(name)]
    assert hashlib.sha256(repr(pictures).encode()).hexdigest()[:16] == "fc4a16c5bc76b5a5"


def test_the_sets_by_subject_repeat_no_name_or_silhouette():
    earlier = [puzzle for name in BY_SHEET for puzzle in foldkit.outlines(name)]
    pictures = [puzzle for name in BY_SUBJECT for puzzle in foldkit.outlines(name)]
    assert len(pictures) >= 60
    for picture in pictures:
        for other in earlier:
            assert picture.name != other.name
            assert not picture.paper.looks_like(other.paper), (picture.name, other.name)
        earlier.append(picture)


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_every_title_and_picture_is_named_in_each_language(language):
    path = ROOT / "patterns" / f"wording-{language}" / "names.yaml"
    translations = yaml.safe_load(path.read_text(encoding="utf-8"))["names"]
    galleries = [foldkit.outlines(name) for name in BUILT_IN_SETS]
    titles = {gallery.title for gallery in galleries}
    names = {puzzle.name for gallery in galleries for puzzle in gallery}
    assert translations.keys() == titles | names
    assert len(set(translations.values())) == len(translations)


@pytest.mark.parametrize("name", EVERY_SET)
def test_a_gallery_is_proved_and_holds_no_look_alikes(name):
    assert "in 1 file; every claim is proved" in run("verify --strict --unique", name).stdout


@pytest.mark.parametrize("name", EVERY_SET)
def test_a_gallery_is_a_ramp_from_easy_to_hard_as_the_manual_says(name):
    gallery = foldkit.load(name)
    grades = [puzzle.difficulty for puzzle in gallery]
    assert grades == sorted(grades)
    assert grades[0] < 5.5
    assert grades[-1] >= 8

    folds = [puzzle.min_folds for puzzle in gallery]
    sheet = f"{gallery.mat.sheet} × {gallery.mat.sheet}"
    row = f"| `{name}` | {len(gallery)} | {sheet} | {min(folds)} to {max(folds)} | {grades[0]} to {grades[-1]} |"
    assert row in (ROOT / "docs" / "fold-the-shape.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["gallery-4", "gallery-animals"])
def test_a_file_of_the_same_name_wins(name):
    write(name, {"format": "foldkit.batch", "version": 1, "sheet": 4, "mat": 8, "puzzles": [{"id": EXAMPLE_ID}]})
    assert [puzzle.id for puzzle in foldkit.load(name).puzzles] == [EXAMPLE_ID]
