"""Filters, ramps, volumes and the nearest outlines."""

import pickle
import statistics
from itertools import combinations, product
from pathlib import Path

import pytest

import foldkit
from foldkit import Paper
from tests.helpers import EXAMPLE_ID, ids, read, refusal, run, run_json, write
from tests.shape import plain

pytestmark = pytest.mark.filterwarnings("ignore:the silhouettes ran out")
ARROW, HEART = "d4 e5 f4 f6 e7 d6", "d3 e4 f3 g4 g5 e7 c5 c4"


@pytest.mark.parametrize(
    ("corners", "symmetric", "notched"),
    [
        ("c3 g3 g7", True, False),
        ("e3 g3 g7 e5", False, False),
        ("c3 e3 f4 d4", True, False),
        (ARROW, True, True),
        ("c3 f3 f4 d4 d5 c5", False, True),
        ("c3 d3 c3+ d4 c4", True, True),
    ],
)
def test_symmetric_and_notched(corners, symmetric, notched):
    paper = Paper.from_corners(corners)
    assert (paper.symmetric, paper.notched) == (symmetric, notched)


@pytest.fixture(scope="module")
def everything():
    return foldkit.generate("easy", 546, seed=1)


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ("--technique hidden --technique TRIM", lambda puzzle: puzzle.technique in ("hidden", "trim")),
        ("--difficulty 2.5-4", lambda puzzle: 2.5 <= puzzle.difficulty <= 4),
        ("--difficulty 4-", lambda puzzle: puzzle.difficulty >= 4),
        ("--difficulty -2", lambda puzzle: puzzle.difficulty <= 2),
        ("--difficulty 3", lambda puzzle: 2.5 <= puzzle.difficulty < 3.5),
        ("--symmetric", lambda puzzle: puzzle.paper.symmetric),
        ("--notched --max-routes 1", lambda puzzle: puzzle.paper.notched and puzzle.routes == 1),
    ],
)
def test_a_filter_keeps_just_what_passes(options, wanted, everything):
    everything.save("all.json")
    passing = [puzzle.id for puzzle in everything if wanted(puzzle)]
    assert 0 < len(passing) < 546
    assert ids(run_json(f"pick all.json {options}")) == passing
    assert sorted(ids(run_json(f"generate --level easy:{len(passing)} {options}"))) == sorted(passing)
    message = refusal(f"generate --level easy:{len(passing) + 1} {options}")
    assert f"only {len(passing)}" in message and options.split()[0] in message


@pytest.mark.parametrize("value", ["6-3", "0-4", "3-11", "hard", "-", "", "1-2-3"])
def test_bad_ranges(value):
    assert "--difficulty must be a range" in refusal("generate --difficulty", value)


def test_a_ramp_has_the_same_puzzles_from_easiest_to_hardest():
    plain_order, ramp = (foldkit.generate(["hard:6", "easy:6"], seed=2, ramp=ramp) for ramp in (False, True))
    grades = [puzzle.difficulty for puzzle in ramp]
    assert set(ramp) == set(plain_order) and grades == sorted(grades) != [puzzle.difficulty for puzzle in plain_order]


def test_volumes_are_alike_and_share_no_silhouette():
    run("generate --level hard:20 --level standard:15 --level easy:6 --volumes 5 --seed 1 -o series")
    files = sorted(Path("series").iterdir())
    assert [file.name for file in files] == [f"volume-0{number}.json" for number in range(1, 6)]
    run("verify series --unique --strict")
    volumes = list(map(foldkit.load, files))
    assert {tuple(puzzle.min_folds for puzzle in volume) for volume in volumes} == {(4,) * 20 + (3,) * 15 + (2,) * 6}
    for folds, within in (([2], 0.3), ([3], 0.3), ([4], 0.3), ([2, 3, 4], 0.05)):
        means = [statistics.fmean(p.difficulty for p in volume if p.min_folds in folds) for volume in volumes]
        assert max(means) - min(means) < within


@pytest.mark.slow
def test_volumes_can_use_every_silhouette_there_is():
    """The three levels have 450 between them, which no greedy choice reaches."""
    (volume,) = foldkit.generate_volumes(1, level=["hard:330", "standard:100", "easy:20"], seed=1)
    assert foldkit.verify(volume, unique=True).ok and len(volume) == 450
    with pytest.raises(foldkit.FoldkitError, match="for 0 volumes"):
        foldkit.generate_volumes(1, level=["hard:331", "standard:100", "easy:20"], seed=1)


def test_too_many_volumes():
    message = refusal("generate --level easy:10 --level hard:5 --volumes 6 -o series")
    assert "for 3 volumes" in message and "--sheet 6, which has enough" in message
    assert not Path("series").exists()
    run("generate --level easy:10 --level hard:5 --volumes 6 --sheet 6 --ramp -o series")
    assert "a folder" in refusal("generate --volumes 2")


def test_volumes_keep_clear_of_what_is_published():
    run("generate --level easy:25 --seed 1 -o old.json")
    run("generate --level easy:3 --volumes 2 --exclude old.json -o series")
    run("verify old.json series --unique")
    assert read("series/volume-02.json")["options"]["volume"] == 2


def test_nearest_finds_the_same_shape_elsewhere():
    assert "foldkit nearest v1s4m8-d4-" in run("solve --corners", ARROW, status=1).stderr
    first = run_json("nearest --json --corners", ARROW)["outlines"][0]
    assert first == {"id": Paper.from_corners("c3 d4 e3 e5 d6 c5").id, "min_folds": 4, "differs": 0}


def test_a_foldable_outline_is_its_own_nearest():
    assert foldkit.nearest(EXAMPLE_ID, folds=4).outlines[0] == (EXAMPLE_ID, 2, 0)
    assert "your outline" in run("nearest --folds 2", EXAMPLE_ID).stdout


def test_nearest_agrees_with_trying_every_outline_at_every_slide():
    def triangles(paper):
        return {
            (x, y, bit)
            for x, y in product(range(8), repeat=2)
            for bit in (1, 2, 4, 8)
            if paper.shape & paper.mat.square(x, y, bit)
        }

    def differs(one, other):
        slides = {(x - u, y - v) for x, y, _ in one for u, v, _ in other}
        return min(len(one ^ {(x + dx, y + dy, bit) for x, y, bit in other}) for dx, dy in slides)

    asked = Paper.from_corners("a1 d1 d2 b2 b4 a4")
    facings = {}
    for folds, layer in list(enumerate(plain.layers(4, 8, 2)))[:0:-1]:
        facings |= {asked.mat.cropped(shape): (folds, Paper.lying(asked.mat, shape)) for shape in layer}
    wanted = sorted((differs(triangles(asked), triangles(paper)), folds) for folds, paper in facings.values())
    found = foldkit.nearest(asked, folds=2, count=12, limit=3_000)
    assert [(near.differs, near.min_folds) for near in found.outlines] == wanted[:12]
    for near in found.outlines:
        assert (differs(triangles(asked), triangles(near.paper)), foldkit.solve(near.id)[0].min_folds) == near[:0:-1]
    assert all(a.id != b.id for a, b in combinations(found.outlines, 2)) and found.searched_folds == 2


@pytest.mark.slow
def test_nearest_says_when_a_larger_sheet_folds_the_very_shape():
    found = run_json("nearest --json --corners", HEART)
    assert found["outlines"][0]["differs"] > 0 and found["searched_folds"] is None
    larger = found["larger_sheet"]
    assert Paper.from_id(larger["id"]).looks_like(Paper.from_corners(HEART))
    assert (larger["sheet"], larger["min_folds"], foldkit.solve(larger["id"])[0].min_folds) == (6, 6, 6)


@pytest.mark.slow
def test_a_larger_sheet_is_searched_deeply_for_a_large_outline():
    larger = foldkit.nearest("v1s4m8-d5-6fffc-33fff-003f9").larger_sheet
    assert (larger.id, larger.min_folds) == ("v1s6m10-d4-6fffc-33fff-003f9", 7)


def test_a_volume_left_from_another_series_is_noted():
    assert "also holds" not in run("generate --level easy:2 --volumes 3 --seed 1 -o series").stderr
    assert "also holds volume-03.json" in run("generate --level easy:2 --volumes 2 --seed 1 -o series").stderr


def test_no_larger_sheet_is_offered_for_what_more_folds_would_do():
    found = foldkit.nearest(corners="d4 e5 f4 f6 e7 d6", folds=2)
    assert found.outlines[0].differs and found.larger_sheet is None


def test_nearest_takes_many_outlines_and_says_of_each_what_it_would_alone():
    papers = [Paper.from_corners(corners) for corners in (ARROW, "c3 g3 g7", "b2 g2 g3 b3")]
    write("mine.json", {"puzzles": [paper.id for paper in papers]})
    found = run_json("nearest mine.json --count 2 --json")
    assert found["puzzles"] == [run_json("nearest --count 2 --json", paper.id) for paper in papers]
    assert found["puzzles"][2]["larger_sheet"]["sheet"] == 5
    assert f"Outline 3: {papers[2].id}\n1. " in run("nearest mine.json --count 1").stdout
    several, one = foldkit.nearest(papers, count=1), foldkit.nearest(papers[0], count=1)
    assert (
        several.puzzles[0] == one == one.puzzles[0] and pickle.loads(pickle.dumps(several)).puzzles == several.puzzles
    )


def test_far_too_many_volumes_are_refused_by_counting():
    tried = []
    with pytest.raises(foldkit.FoldkitError, match="for 4 volumes"):
        foldkit.generate_volumes(1000, "series", level="hard:100", where=tried.append)
    assert not tried and not Path("series").exists()


def test_generate_saves_but_not_over_its_input():
    batch = foldkit.generate(seed=1, output=Path("sets/a.json"))
    assert foldkit.load("sets/a.json") == batch
    with pytest.raises(foldkit.FileError, match="overwrite"):
        foldkit.generate(exclude=iter(["sets"]), output="sets/a.json")


def test_an_editions_outlines_are_solved_each_on_its_own_sheet():
    chapters = [{"title": str(sheet), "count": 1, "folds": 2, "sheet": sheet} for sheet in (3, 4)]
    write(
        "e.json",
        {
            "format": "foldkit.edition",
            "chapters": chapters,
            "outputs": [{"make": "export", "format": "svg", "output": "out"}],
        },
    )
    run("build e.json")
    solved, near = (run_json(f"{command} e.json --json")["puzzles"] for command in ("solve", "nearest"))
    assert [(each["id"][:6], each["min_folds"]) for each in solved] == [("v1s3m7", 2), ("v1s4m8", 2)]
    assert [each["outlines"][0]["id"] for each in near] == [each["id"] for each in solved]
