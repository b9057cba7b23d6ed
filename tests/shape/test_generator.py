import hashlib
import json
from dataclasses import replace
from pathlib import Path

import pytest

import foldkit
from foldkit import Paper
from tests.helpers import SAMPLES, ids, read, refusal, run, run_json, spawn, write

# Released seeds. If one of these fails, users' puzzles have changed: mend the code, never the test.
GOLDEN = {
    "--level easy --seed 1": "v1s4m8-e3-6f-ff-ff-ff v1s4m8-d3-fff-ff9-f90-f00 v1s4m8-a5-6fc0-fffc-ffff-ffff",
    "--seed foldkit": "v1s4m8-d1-fff-fff-ff9 v1s4m8-d3-006-06f-6ff-ff9 v1s4m8-b2-ff-ff-ff",
    "--level hard --seed 7": "v1s4m8-c1-ff-f9-10 v1s4m8-d6-ffc-fff-3ff",
    "--sheet 6 --folds 3 --count 1 --seed é": "v1s6m10-d5-2ffff-03fff-003ff-0003f",
    "--folds 6 --max-routes 1 --seed 1": "v1s4m8-f4-c0-fc-69 v1s4m8-e1-2ebe",
}
GOLDEN_DIGESTS = {  # these reach past the walks, into the hash order and the look-alikes
    "--level easy --count 546 --seed 7": "b92d4440612db2cf",
    "--level hard --count 2500 --seed 7": "91387b23ebdc9061",
}


def silhouettes(batch):
    """For each puzzle, the first that looks like it."""
    firsts = []
    for paper in map(Paper.from_id, ids(batch)):
        firsts.append(next(filter(paper.looks_like, dict.fromkeys(firsts)), paper))
    return firsts


@pytest.mark.parametrize("options", GOLDEN)
def test_a_seed_keeps_its_puzzles(options):
    assert ids(run_json(f"generate {options}")) == GOLDEN[options].split()


@pytest.mark.parametrize("options", GOLDEN_DIGESTS)
def test_a_seed_keeps_its_whole_order(options):
    order = " ".join(ids(run_json(f"generate {options}")))
    assert hashlib.sha256(order.encode()).hexdigest()[:16] == GOLDEN_DIGESTS[options]


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", ["generate --level easy --count 60 --seed 7", "reveal generate --seed 7", "kit -o -"]
)
def test_the_same_bytes_under_any_hash_seed(command):
    first, second = (spawn(command, env={"PYTHONHASHSEED": value}).stdout for value in ("1", "2"))
    assert first == second != b""


@pytest.mark.parametrize("options", ["--level standard", "--level easy --max-routes 1", "--sheet 5 --folds 2"])
def test_a_longer_batch_begins_with_the_shorter_one(options):
    short, long = (run_json(f"generate {options} --seed x --count {count}")["puzzles"] for count in (5, 200))
    assert long[:5] == short
    assert len({puzzle["id"] for puzzle in long}) == 200


def test_the_limit_changes_no_puzzle():
    command = "generate --level hard --count 9 --seed 3"
    assert run(command).stdout == run(f"{command} --limit 8000").stdout


@pytest.mark.slow
def test_a_pool_larger_than_the_limit_is_dealt_from_in_the_same_order():
    command = "generate --level hard --count 300 --seed 7"  # more silhouettes than the walks find, of 27,762 outlines
    assert run(f"{command} --limit 20000").stdout == run(command).stdout
    assert "limit of 20,000" in refusal("generate --level hard --count 25000 --limit 20000")


@pytest.mark.slow
def test_slices_of_a_pool_join_without_a_gap_or_a_repeat():
    command = "generate --level standard --count 5000 --seed 7"
    assert run(f"{command} --limit 7000").stdout == run(command).stdout


def test_the_whole_easy_pool_has_its_silhouettes_first():
    result = run("generate --level easy --count 546 --seed 2 -o all.json")
    assert "515 look-alikes" in result.stderr
    assert (len(set(ids(read("all.json")))), len(set(silhouettes(read("all.json"))[:31]))) == (546, 31)
    run("verify all.json --strict")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--level easy --count 547", ["only 546", "--sheet"]),
        ("--level easy --count 99999999", ["only 546"]),
        ("--level easy --count 32 --distinct", ["only 31", "no --distinct"]),
        ("--level easy --count 217 --max-routes 1", ["only 216", "a higher --max-routes"]),
        ("--folds 2 --min-area 15.5", ["none", "a lower --min-area"]),
        ("--level hrad", ["Did you mean 'hard'"]),
        ("--level easy:0", ["count of 1 or more"]),
        ("--level easy --folds 2", ["not both"]),
        ("--level easy:2 --count 3", ["--count"]),
        ("--level hard --min-area 1", ["--folds 4"]),
        ("--folds 11", ["1 to 10"]),
        ("--sheet 9", ["3 to 8"]),
        ("--mat 9", ["4, 6, 8, 10, 12"]),
        ("--sheet 6 --folds 7 --limit 5000", ["5,000", "--limit"]),
    ],
)
def test_requests_that_cannot_be_met(options, words, tmp_path):
    message = refusal(f"generate {options} -o batch.json")
    assert all(word in message for word in words), message
    assert (message.count("\n"), list(tmp_path.iterdir())) == (1, [])


def test_a_ramp_shares_its_silhouettes():
    batch = run_json("generate --level easy:5 --level standard:10 --level hard:5 --level easy:2 --seed 1")
    assert [puzzle["min_folds"] for puzzle in batch["puzzles"]] == [2] * 5 + [3] * 10 + [4] * 5 + [2] * 2
    assert len(set(silhouettes(batch))) == 22


def test_exclusions_come_never_and_their_look_alikes_last():
    run("generate --level easy --count 20 --seed 1 -o sets/deep/a.json")
    write("sets/package.json", {"name": "not a batch"})
    old, new = read("sets/deep/a.json"), run_json("generate --level easy --count 526 --seed 2 --exclude sets")
    assert not set(ids(old)) & set(ids(new))
    assert len(set(silhouettes({"puzzles": old["puzzles"] + new["puzzles"][:11]}))) == 31
    assert "only 526" in refusal("generate --level easy --count 527 --exclude sets")
    assert "only 11" in refusal("generate --level easy --count 12 --distinct --exclude sets/deep/a.json")


def test_a_fresh_seed_is_reported_and_repeats():
    first, second = run("generate"), run_json("generate")
    assert second["seed"] not in first.stdout
    assert run("generate --seed", first.stderr.split("'")[1]).stdout == first.stdout


@pytest.mark.parametrize("options", ["--sheet 3 --folds 6", "--sheet 8 --level hard", "--sheet 5 --mat 5 --folds 3"])
def test_other_sheets_verify_play_and_score(options):
    run(f"generate {options} --seed 1 -o b.json")
    run("verify b.json --strict --unique")
    run("play b.json --clock manual --strict --result r.json", stdin=run("solve b.json --moves").stdout)
    run("score r.json --min-score 100")


def test_custom_levels_travel_with_batches_and_results():
    run("generate --level CAFÉ --seed 1 -o b.json --levels", SAMPLES / "levels.yaml")
    assert [puzzle["area"] >= 6.5 for puzzle in read("b.json")["puzzles"]] == [True, True]
    run("play b.json --clock manual --result r.json", stdin=run("solve b.json --moves").stdout)
    assert run_json("score r.json --json")["rounds"][0]["score"] == 112.5
    write("mine.yaml", (SAMPLES / "levels.yaml").read_text(encoding="utf-8").replace("Café", "Hard"))
    assert "built-in level" in refusal("generate --levels mine.yaml")


@pytest.mark.parametrize("change", [{}, {"level": None}, {"level": 'ö "x"'}, {"name": ""}, {"solution": ("left–e",)}])
def test_a_saved_batch_is_what_the_standard_writer_makes_of_it(change):
    batch = foldkit.generate(seed=1)
    batch = batch.holding([batch[0], replace(batch[1], **change)])
    batch.save("a.json")
    assert ",\n    ".join(json.dumps(puzzle.to_json()) for puzzle in batch) in Path("a.json").read_text()
    assert read("a.json") == json.loads(json.dumps(batch.to_json()))


def test_a_level_pasted_with_a_no_break_space_is_the_level_that_is_typed():
    level = {"shapes": 1, "folds": 2, "min_area": 5, "time_limit": 9, "pace_time": 9, "adjustment": 1}
    write("levels.json", {"levels": [{"name": "warm\u00a0u\u00adp", **level}]})
    for typed in ("warm up", "Warm\u00a0up"):
        assert foldkit.generate(typed, levels="levels.json", seed=1)[0].level == "warm up"
