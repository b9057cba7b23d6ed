"""What the page is stocked with. These need no browser."""

import datetime
from dataclasses import replace
from pathlib import Path

import pytest

import foldkit
from tests.helpers import SAMPLES, read
from tests.web.player import THREE, data_of, html_of


def menus(*sources, **options):
    return data_of(html_of(*sources, **options))["menus"]


@pytest.mark.slow
def test_with_no_source_there_are_the_levels_and_the_gallery():
    made = foldkit.export(None, "page.html", format="html", seed=5)
    offered = data_of(Path("page.html").read_text(encoding="utf-8"))["menus"]
    assert [(menu["title"], menu["deal"]) for menu in offered[:3]] == [("easy", 3), ("standard", 3), ("hard", 2)]
    names = [[puzzle["name"] for puzzle in menu["puzzles"]] for menu in offered[3:]]
    assert names == [[puzzle.name for puzzle in foldkit.load(name)] for name in ("gallery-4", "gallery-6")]
    assert (made.seed, made.puzzles) == ("5", 450 + sum(map(len, names)))


def test_chapters_keep_their_own_titles_mats_and_bests():
    large = replace(foldkit.generate(folds=1, sheet=6, seed=1), title="Large", author="A. Folder")
    small = replace(foldkit.load(THREE), title=None)
    made = foldkit.export([small, large], "page.html", format="html", title="Both")
    first, second = data_of(Path("page.html").read_text(encoding="utf-8"))["menus"]
    assert (made.seed, made.puzzles) == (None, len(small) + len(large))
    assert (first["title"], first["header"]["title"], first["header"]["mat"]) == ("Chapter 1", "Both", 8)
    assert (second["title"], second["header"]["title"], second["header"]["mat"]) == ("Large", "Large", 10)
    assert second["author"] == "A. Folder" and second["bestKey"] == menus(large)[0]["bestKey"]
    assert [data_of(html_of(*sources))["title"] for sources in ([large], [small, large])] == ["Large", "Fold the Shape"]


def test_a_seed_of_any_text_reaches_the_results():
    assert menus(folds=1, seed="é\udc80", theme="classic")[0]["header"]["seed"] == "é\udc80"


def test_the_solution_is_the_route_for_people():
    puzzle = foldkit.load("v1s4m8-c3-fc-3f")[0]
    (shown,) = menus(puzzle.id)[0]["puzzles"]
    assert shown["solution"] == [list(fold) for fold, _ in puzzle.steps] and shown["technique"] == puzzle.technique
    assert puzzle.steps != next(iter(puzzle.proof))


def test_bests_are_kept_where_the_first_release_kept_them():
    stored = read(SAMPLES.parent / "v1.1" / "browser-bests-of-1.0.0.json")
    offered = [*menus(THREE), *menus(level=["easy", "hard:1"]), *menus(folds=1, sheet=5)]
    assert {f"foldkit.best.1.{menu['bestKey']}" for menu in offered} == stored.keys()


def test_rounds_that_cannot_be_compared_share_no_best():
    def key(**options):
        return menus(**options)[0]["bestKey"]

    usual = key(level="easy", seed=1)
    assert usual == key(level="easy", seed=2, min_area=5)
    others = [key(level="easy", min_area=7), key(level="easy", min_area=8), key(level="easy:2")]
    others += [key(level="easy", mat=6), key(folds=1), key(folds=1, min_area=10)]
    assert len({usual, *others}) == 7


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:the silhouettes ran out")
def test_a_year_of_the_largest_named_puzzles_is_under_400_kb():
    year = foldkit.generate(folds=3, count=366, sheet=8, seed=1)
    named = year.holding(replace(puzzle, name="A name of the usual length") for puzzle in year)
    assert len(html_of(named, daily=datetime.date(2028, 1, 1)).encode()) < 400_000
