"""The built-in sets of named pictures."""

import pytest

import foldkit
from tests.helpers import EXAMPLE_ID, run, write


@pytest.mark.parametrize(("name", "sheet", "mat", "fewest"), [("gallery-4", 4, 8, 16), ("gallery-6", 6, 10, 24)])
def test_a_gallery_has_enough_pictures_each_with_its_own_name(name, sheet, mat, fewest):
    gallery = foldkit.outlines(name)
    names = [puzzle.name for puzzle in gallery.puzzles]
    assert (gallery.mat.sheet, gallery.mat.size) == (sheet, mat)
    assert all(names)
    assert len({name.casefold() for name in names}) == len(names) >= fewest
    assert "model-labelled" in gallery.note


def test_the_galleries_are_proved_and_hold_no_look_alikes():
    assert "in 2 files; every claim is proved" in run("verify --strict --unique gallery-4 gallery-6").stdout


@pytest.mark.parametrize("name", ["gallery-4", "gallery-6"])
def test_a_file_of_the_same_name_wins(name):
    write(name, {"format": "foldkit.batch", "version": 1, "sheet": 4, "mat": 8, "puzzles": [{"id": EXAMPLE_ID}]})
    assert [puzzle.id for puzzle in foldkit.load(name).puzzles] == [EXAMPLE_ID]


@pytest.mark.parametrize("name", ["gallery-4", "gallery-6"])
def test_a_gallery_is_a_ramp(name):
    grades = [puzzle.difficulty for puzzle in foldkit.load(name)]
    assert grades == sorted(grades)
