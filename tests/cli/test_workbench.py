"""solve, show, pick and census."""

from pathlib import Path

import pytest

from tests.helpers import EXAMPLE, EXAMPLE_ID, TEN_FOLD_ID, UNREACHABLE_ID, ids, read, refusal, run, run_json, write
from tests.shape import plain

TRIANGLE_ID = "v1s4m8-c3-3fff-03ff-003f-0003"


def test_corners_give_an_id_and_a_route():
    (answer,) = run_json("solve --corners 'c3 g3 g7' --json")["puzzles"]
    assert answer == {"id": TRIANGLE_ID, "min_folds": 1, "routes": 1, "solution": ["lower-left c3"]}
    assert f"id: {TRIANGLE_ID}\ncorners: c3 g3 g7\n" in run("show --corners 'G7, G3, C3'").stdout
    assert "v1s5m9-" in run("show --corners 'c3 g3 g7' --sheet 5").stdout


def test_solve_draws_each_step():
    shown = run("solve", EXAMPLE_ID).stdout
    assert shown.startswith("Puzzle 1: 2 folds, 2 shortest routes, 8 squares\n")
    assert ["1.", "upper-left", "c6", "2.", "lower-left", "d5", "Outline"] in [
        line.split() for line in shown.split("\n")
    ]
    assert "::" in shown and "oo" in shown


def test_a_ten_fold_route_plays():
    moves = run("solve --moves", TEN_FOLD_ID).stdout.splitlines()
    assert len(moves) == 10 and "matched in 10 folds" in run("play --strict", TEN_FOLD_ID, stdin=moves).stdout


def test_unreachable_is_1_and_a_limit_is_2():
    (answer,) = run_json("solve --json", UNREACHABLE_ID, status=1)["puzzles"]
    assert (answer["min_folds"], answer["routes"], answer["solution"]) == (None, 0, None)
    assert "Raise it with --limit" in refusal("solve --limit 500", TEN_FOLD_ID)
    assert "limit of 20,000 shapes" in refusal("census --sheet 5 --limit 20000")


def test_a_file_named_like_an_id_wins():
    write(TRIANGLE_ID, {"puzzles": [{"outline": EXAMPLE, "min_folds": 2}]})
    assert f"id: {EXAMPLE_ID}" in run("show", TRIANGLE_ID).stdout


def test_show_numbers_the_puzzles_and_reads_stdin(easy):
    lines = run("show -", stdin=run("pick easy.json").stdout).stdout.splitlines()
    assert [line[:24] for line in lines if "Puzzle" in line] == [f"Puzzle {n}: easy, 2 folds," for n in (1, 2, 3)]
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ("--keep 4,1-2", [4, 1, 2]),
        ("--drop 2,4-", [1, 3]),
        ("--keep 5-3 --drop 4", [5, 3]),
        ("--reverse", [5, 4, 3, 2, 1]),
    ],
)
def test_pick_counts_through_all_its_sources(easy, options, numbers):
    every = [*ids(read("easy.json")), EXAMPLE_ID, TRIANGLE_ID]
    picked = run_json(f"pick easy.json {EXAMPLE_ID} {TRIANGLE_ID} {options}")
    assert ids(picked) == [every[number - 1] for number in numbers]


def test_pick_sorts_strips_and_keeps_an_authors_keys():
    batch = run_json("generate --level hard:4 --level easy:4 --seed 1")
    batch["puzzles"][0]["comment"] = "a favourite"
    write("set.json", batch)
    assert (
        "left out 8 repeats" in run("pick set.json set.json --sort folds --sort area --no-solutions -o new.json").stderr
    )
    puzzles = read("new.json")["puzzles"]
    assert [(p["min_folds"], p["area"]) for p in puzzles] == sorted(
        (p["min_folds"], p["area"]) for p in batch["puzzles"]
    )
    assert not any("solution" in p for p in puzzles) and "a favourite" in [p.get("comment") for p in puzzles]
    assert "8 puzzles" in run("verify new.json").stdout


def test_pick_refusals(easy):
    assert "They are numbered 1 to 3" in refusal("pick easy.json --keep 4")
    assert "cannot be empty" in refusal("pick easy.json --drop 1-3")
    assert "Pick from each separately" in refusal("pick easy.json v1s3m7-c3-fff-fff")


def test_census():
    depths = run_json("census --folds 2 --json")["depths"]
    assert depths == [
        {"folds": 1, "outlines": 36, "up_to_symmetry": 9},
        {"folds": 2, "outlines": 562, "up_to_symmetry": 90},
    ]
    rows = [line.split() for line in run("census --folds 2").stdout.splitlines()]
    assert rows[2:5] == [["1", "36", "9", "###"], ["2", "562", "90", "#" * 40], ["all", "598", "99"]]


def test_census_leaves_out_small_outlines():
    census = run_json("census --folds 2 --min-area 12 --json")
    assert census["min_area"] == 12
    assert [depth["outlines"] for depth in census["depths"]] == [
        sum(shape.bit_count() >= 48 for shape in layer) for layer in plain.layers(4, 8, 2)[1:]
    ]


@pytest.mark.parametrize("key", ["routes", "area", "id"])
def test_pick_sorts_by_what_is_true_even_if_the_file_does_not_say(key):
    batch = run_json("generate --level hard:4 --level easy:4 --seed 1")
    bare = [{"outline": puzzle["outline"], "min_folds": puzzle["min_folds"]} for puzzle in batch["puzzles"]]
    wanted = [puzzle["outline"] for puzzle in sorted(batch["puzzles"], key=lambda puzzle: puzzle[key])]
    for puzzles in (batch["puzzles"], bare):
        picked = run_json("pick --sort", key, write("set.json", {"puzzles": puzzles}))
        assert [puzzle["outline"] for puzzle in picked["puzzles"]] == wanted


@pytest.mark.parametrize(
    ("solution", "published"),
    [
        (["lower-left c4", "upper-left d5"], "lower-left c4"),
        (["lower-left c4", "left e"], "upper-left c6"),
        (["left e", "lower-left c4", "upper-left d5"], "upper-left c6"),
        (["nonsense"], "upper-left c6"),
    ],
)
def test_an_authors_solution_is_published_only_if_it_is_right(solution, published):
    write("own.json", {"puzzles": [{"outline": EXAMPLE, "min_folds": 2, "solution": solution}]})
    run("export own.json --format svg --steps -o .")
    assert f"<title>1. {published}</title>" in Path(f"{EXAMPLE_ID}-step-1.svg").read_text()
