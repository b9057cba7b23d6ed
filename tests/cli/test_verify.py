import pytest

from foldkit.shape.geometry.notation import parse_id
from tests.helpers import EXAMPLE, EXAMPLE_ID, EXAMPLE_MOVES, TEN_FOLD_ID, UNREACHABLE_ID, read, run, run_json, write

TRUE = {"id": EXAMPLE_ID, "level": "easy", "min_folds": 2, "area": 8, "routes": 2}
TRUE |= {"outline": EXAMPLE, "solution": EXAMPLE_MOVES}


def claim(puzzle_id, folds):
    mat, outline = parse_id(puzzle_id)
    return {"outline": mat.rows(outline), "min_folds": folds}


def codes(options, status=1):
    report = run_json(f"verify --json {options}", status=status)
    assert report["ok"] == (status == 0)
    return [failure["code"] for failure in report["failures"]]


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (TRUE, []),
        (TRUE | {"id": TEN_FOLD_ID}, ["id"]),
        (TRUE | {"area": 8.25}, ["area"]),
        (TRUE | {"routes": 3}, ["routes"]),
        (TRUE | {"level": "hard"}, ["level"]),
        (TRUE | {"level": "eazy"}, ["level"]),
        (TRUE | {"solution": ["left e", "top 5"]}, ["solution"]),
        (TRUE | {"solution": ["left a", "top 5"]}, ["solution"]),
        (TRUE | {"solution": ["sideways"]}, ["solution"]),
        (TRUE | {"solution": []}, ["solution"]),
        (TRUE | {"min_folds": 1, "area": 1}, ["area", "solution", "level", "min-folds"]),
        (claim(EXAMPLE_ID, 3), ["min-folds"]),
        (claim("v1s4m8-c3-ff-ff", 2) | {"level": "easy"}, ["level"]),
        (claim("v1s4m8-c3-ffff-ffff-ffff-ffff", 0), ["min-folds"]),
        (claim(UNREACHABLE_ID, 4), ["unreachable"]),
        (claim(TEN_FOLD_ID, 10), []),
        (claim(TEN_FOLD_ID, 9), ["min-folds"]),
    ],
)
def test_each_false_claim_has_its_code(puzzle, expected):
    write("batch.json", {"puzzles": [puzzle]})
    assert codes("batch.json", status=int(bool(expected))) == expected


def test_every_failure_is_listed_with_its_place(easy):
    lines = run("pick easy.json").stdout.split("\n")
    lines[8], lines[10] = (line.replace('"routes": ', '"routes": 1') for line in (lines[8], lines[10]))
    write("bad.json", "\n".join(lines))
    report, puzzles = run_json("verify bad.json easy.json --json", status=1), read("easy.json")["puzzles"]
    assert report["checked"] == 6
    places = [(f["file"], f["index"], f["line"], f["id"]) for f in report["failures"]]
    assert places == [("bad.json", 1, 9, puzzles[0]["id"]), ("bad.json", 3, 11, puzzles[2]["id"])]
    assert run("verify bad.json", status=1).stdout.startswith("bad.json:9: puzzle 1: it has ")


def test_unique_looks_across_files_and_folders():
    write("sets/a.json", {"puzzles": [claim("v1s4m8-e3-ff-ff-ff-ff", 1), TRUE]})
    write("sets/deep/b.json", {"puzzles": [TRUE, claim("v1s4m8-c3-ffff-ffff", 1)]})
    write("sets/package.json", {"name": "not ours"})
    assert "package.json: skipped" in run("verify sets sets/a.json").stderr
    assert codes("sets sets/a.json --unique") == ["repeat", "look-alike"]


def test_unknown_keys_warn_unless_strict():
    write("batch.json", {"puzzles": [claim(EXAMPLE_ID, 2) | {"soluton": []}]})
    assert "unknown key 'soluton'. Did you mean 'solution'?" in run("verify batch.json").stderr
    assert codes("batch.json --strict") == ["unknown-key"]


def test_all_files_are_tried_and_2_outranks_1():
    write("false.json", {"puzzles": [claim(EXAMPLE_ID, 3)]})
    assert codes("missing.json false.json", status=2) == ["unreadable", "min-folds"]


def test_a_limit_is_a_2_and_never_unreachable():
    write("deep.json", {"puzzles": [claim(TEN_FOLD_ID, 10)]})
    assert codes("deep.json --limit 1000", status=2) == ["limit"]
