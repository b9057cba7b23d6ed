"""An author's own keys, typed ids, and the options of `pick` that edit a batch."""

import json
from pathlib import Path

import pytest
import yaml

import foldkit
from tests.helpers import EXAMPLE, EXAMPLE_ID, TEN_FOLD_ID, ids, read, refusal, run, run_json, write

OTHER_ID = "v1s4m8-e3-ff-ff-3f-03"


def test_names_notes_and_x_keys_pass_strict_and_survive_pick():
    puzzle = {"id": EXAMPLE_ID, "name": "Kite", "note": "Two\n  lines", "x-rating": {"stars": [4.5]}}
    top = {"$schema": "batch.schema.json", "author": "Zoë", "note": "Draft", "seed": "s", "x-price": 3}
    write("set.json", top | {"puzzles": [puzzle]})
    run("verify set.json --strict")
    picked = run_json("pick set.json", OTHER_ID)
    assert top.items() <= picked.items() and puzzle.items() <= picked["puzzles"][0].items()
    assert "Kite" in run("show set.json").stdout and "Kite" in run("solve set.json").stdout
    batch = foldkit.load("set.json")
    assert (batch.author, batch.note, batch[0].name, batch[0].extra) == (
        "Zoë",
        "Draft",
        "Kite",
        {"x-rating": {"stars": [4.5]}},
    )


@pytest.mark.filterwarnings("ignore:.*kept, but not used")
@pytest.mark.parametrize("value", [7, ["a"], {"en": "Kite"}, True, "x" * 200, "a\x07b"])
def test_another_kind_of_value_under_a_new_key_stays_the_authors(value):
    write("old.json", {"author": value, "puzzles": [{"outline": EXAMPLE, "min_folds": 2, "name": value}]})
    picked = run_json("pick old.json")
    assert (picked["author"], picked["puzzles"][0]["name"]) == (value, value)
    assert foldkit.verify("old.json").ok and not foldkit.verify("old.json", strict=True).ok


def test_ids_alone_make_a_batch_on_their_own_mat():
    write("typed.yaml", "puzzles:\n  - V1S5M9-c3-fffff-fffff-fffff\n  - id: v1s5m9-c3-fff-fff-fff\n    level: easy\n")
    assert "2 puzzles" in run("verify typed.yaml --strict").stdout
    assert [(each["min_folds"], each.get("level")) for each in run_json("pick typed.yaml")["puzzles"]] == [
        (1, None),
        (2, "easy"),
    ]
    write("mixed.yaml", f"puzzles:\n  - {EXAMPLE_ID}\n  - v1s5m9-c3-fff-fff-fff\n")
    assert "mixed.yaml:3: this id is for the 5 x 5" in refusal("show mixed.yaml")
    write("wrong.yaml", f"puzzles:\n  - {{id: {EXAMPLE_ID}, level: hard}}\n  - v1s4m8-c3-f0f\n")
    assert [each["code"] for each in run_json("verify wrong.yaml --json", status=1)["failures"]] == [
        "level",
        "unreachable",
    ]


def test_verify_takes_an_id():
    run("verify", EXAMPLE_ID)
    run("verify v1s4m8-c3-f0f", status=1)


@pytest.mark.parametrize(
    "change",
    [
        {"id": " V1S4M8-D3-06F-6FF-3FF-03F"},
        {"area": 8},
        {"level": "EASY"},
        {"outline": [row.upper() for row in EXAMPLE]},
    ],
)
def test_a_puzzle_reads_the_same_by_the_quick_way_and_the_slow(change):
    (written,) = run_json("pick", write("one.json", {"puzzles": [{"id": EXAMPLE_ID, "level": "easy"}]}))["puzzles"]
    first, quick, slow = foldkit.outlines(write("three.json", {"puzzles": [written, written, written | change]}))
    assert first == quick == slow


@pytest.mark.parametrize(
    "change",
    [
        {"outline": ["000000000", "0000000", *EXAMPLE[2:]]},
        {"outline": ["0" * 8] * 8},
        {"outline": ["00 00 00", *EXAMPLE[1:]]},
        {"routes": -1},
        {"area": float("nan")},
        {"solution": [1, []]},
    ],
)
def test_the_quick_way_lets_no_fault_through(change):
    (written,) = run_json("pick", write("one.json", {"puzzles": [{"id": EXAMPLE_ID, "level": "easy"}]}))["puzzles"]
    lines = [json.dumps(written)] * 300
    lines[200] = json.dumps(written | change)
    write("many.json", '{"puzzles": [' + ",\n".join(lines) + "]}")
    assert "many.json:201:" in refusal("show many.json")


def test_a_large_batch_keeps_its_order_where_some_puzzles_take_the_slow_way():
    stored = foldkit.generate("hard", 300, seed=1).to_json()
    for number in (0, 127, 128, 129, 200, 299):
        stored["puzzles"][number]["name"] = f"Number {number}"
    assert foldkit.outlines(write("many.json", stored)).to_json() == stored


def test_numbers_and_ranges():
    batch = foldkit.generate("easy", 20, seed=1)
    picked = foldkit.pick(batch, keep="7,3, 10 – 12,3,5-4,19-")
    assert [batch.puzzles.index(each) + 1 for each in picked] == [7, 3, 10, 11, 12, 5, 4, 19, 20]
    for text in ("0", "21", "1-99999999", "a", "", "1-2-3", "-3"):
        with pytest.raises(foldkit.ArgumentError):
            foldkit.pick(batch, keep=text)


def test_sorting_by_grades_and_downwards():
    batch = foldkit.generate(["hard:6", "easy:6"], seed=1)
    batch.save("set.json")
    order = ["trim", "overhang", "hidden", "detour"]
    wanted = sorted(batch, key=lambda each: (order.index(each.technique), -each.routes, each.difficulty))
    assert ids(run_json("pick set.json --sort technique --sort routes:desc --sort difficulty")) == [
        p.id for p in wanted
    ]
    upwards = ids(run_json("pick set.json --sort routes:desc --reverse"))
    assert upwards == ids(run_json("pick set.json --sort routes:asc"))
    assert "alone or with :asc or :desc, not 'routes:down'" in refusal("pick set.json --sort routes:down")
    assert "Did you mean 'routes'" in refusal("pick set.json --sort rootes")


def test_replace_keeps_the_numbers_and_the_level(easy):
    before = ids(read("easy.json"))
    after = run_json(f"pick easy.json --replace 2={OTHER_ID} --replace 3={TEN_FOLD_ID}")
    assert ids(after) == [before[0], OTHER_ID, TEN_FOLD_ID]
    assert [each.get("level") for each in after["puzzles"]] == ["easy", "easy", None]
    run("generate --level easy:5 --seed 1 -o spares.json")
    swapped = ids(run_json("pick easy.json --replace 1=spares.json --replace 3=spares.json"))
    assert swapped[:2] == [ids(read("spares.json"))[3], before[1]] and len(set(swapped)) == 3
    assert swapped[2] == ids(read("spares.json"))[4]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (f"--replace 4={OTHER_ID}", "from 1 to 3"),
        (f"--replace {OTHER_ID}", "as in 43="),
        ("--replace 1=easy.json", "no puzzle that the batch lacks"),
        (f"--replace 1={OTHER_ID} --replace 1={EXAMPLE_ID}", "twice"),
        ("--replace 1=v1s5m9-c3-fff-fff-fff", "5 x 5"),
        ("--difficulty 9-", "no puzzle passes --difficulty"),
        ("--in-place -o other.json", "not both"),
    ],
)
def test_refusals(easy, options, words):
    assert words in refusal(f"pick easy.json {options}")


def test_in_place(easy):
    before = ids(read("easy.json"))
    assert run("pick easy.json --in-place --drop 1", OTHER_ID).stdout == ""
    assert ids(read("easy.json")) == [*before[1:], OTHER_ID]
    assert "must be a batch file" in refusal("pick --in-place", OTHER_ID)

    write("typed.yaml", f"title: 'Set #1'\npuzzles: [{EXAMPLE_ID}, {OTHER_ID}]\n")
    run("pick typed.yaml --in-place --reverse")
    assert ids(yaml.safe_load(Path("typed.yaml").read_text())) == [OTHER_ID, EXAMPLE_ID]
    commented = f"puzzles:\n  - {EXAMPLE_ID}  # my favourite\n"
    assert "comments would be lost" in refusal("pick --in-place", write("typed.yaml", commented))
    assert Path("typed.yaml").read_text() == commented


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f'puzzles:\n- {{id: {EXAMPLE_ID}, name: &n "No. #1"}}\n- {{id: {OTHER_ID}, note: *n}}  # for the cover\n', 3),
        (f"note: |  # check this\n  A #1 set\npuzzles: [{EXAMPLE_ID}]\n", 1),
        (f'note: "\\x23"\npuzzles: [{EXAMPLE_ID}]\n# The end', 3),
        (f"{EXAMPLE_ID}\n{OTHER_ID}  # too easy?\n", 2),
    ],
)
def test_in_place_loses_no_comment(text, line):
    assert f"set:{line}: its comments would be lost" in refusal("pick --in-place", write("set", text))
    assert Path("set").read_text() == text


def test_a_filter_in_place_says_what_went_and_keeps_the_old_file():
    batch = foldkit.generate("standard", 12, seed=1)
    batch.save("year.json")
    old = Path("year.json").read_bytes()
    notes = run(f"pick year.json --replace 12={TEN_FOLD_ID} --difficulty 3-4 --in-place").stderr
    left = [puzzle.id for puzzle in batch[:11] if 3 <= puzzle.difficulty <= 4]
    assert ids(read("year.json")) == left and Path("year.json.old").read_bytes() == old
    assert f"--difficulty left out {12 - len(left)} of the 12: puzzles " in notes and "kept as year.json.old" in notes
    assert "pick from the spares first" in notes
    run("pick year.json --in-place --replace 1=year.json.old --difficulty 3-4")
    assert Path("year.json.old").read_bytes() == old and ids(read("year.json.old2")) == left


LEVEL = "{name: mine, shapes: 1, folds: 2, min_area: 4, time_limit: 60, pace_time: 10, adjustment: 1}"
NAMED = f"puzzles:\n- {{id: {EXAMPLE_ID}, name: Sail}}\n- {{id: {OTHER_ID}, name: Fin, note: Only here, x-by: Sam}}\n"


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        (NAMED.replace(OTHER_ID, EXAMPLE_ID), "", ["'Fin'", "'Only here'", "x-by 'Sam'"]),
        (f"puzzles: [{EXAMPLE_ID}, {{id: {EXAMPLE_ID}, solution: [top 4, left e]}}]", "", ["'top 4; left e'"]),
        (NAMED, "--drop 2", ["puzzle 2 is gone", "'Fin'", "'Only here'"]),
        (NAMED, "--keep 2", ["puzzle 1 is gone", "'Sail'"]),
        (NAMED, f"--replace 1={TEN_FOLD_ID}", ["puzzle 1 is gone", "'Sail'"]),
        (f"levels: [{LEVEL}]\n{NAMED}", "", ["the level 'mine' is gone"]),
        (f"levels: [{LEVEL[:-1]}, x-for: club}}]\npuzzles: [{{id: {EXAMPLE_ID}, level: mine}}]", "", ["lost 'x_for'"]),
    ],
)
def test_what_was_typed_never_goes_unnamed(text, options, words):
    notes = run(f"pick --in-place {options}", write("set.yaml", text)).stderr
    assert all(each in notes for each in words) and Path("set.yaml.old").read_text() == text


def test_an_edit_that_loses_nothing_typed_leaves_no_copy():
    write("set.yaml", f"{NAMED}- {TEN_FOLD_ID}")
    write("ids.txt", f"{EXAMPLE_ID}\n{OTHER_ID}\n")
    run("pick set.yaml --in-place --drop 3 --reverse")
    run("pick ids.txt --in-place --reverse")
    assert Path("ids.txt").read_text() == f"{OTHER_ID}\n{EXAMPLE_ID}\n" and not list(Path().glob("*.old"))


@pytest.mark.parametrize("use", [foldkit.play, foldkit.load, foldkit.pick, foldkit.grade])
def test_two_levels_of_one_name_are_never_joined(use):
    write("a.yaml", f"levels: [{LEVEL}]\npuzzles: [{{id: {EXAMPLE_ID}, level: mine}}]")
    write("b.yaml", f"levels: [{LEVEL.replace('ment: 1', 'ment: 2')}]\npuzzles: [{{id: {OTHER_ID}, level: Mine}}]")
    with pytest.raises(foldkit.FoldkitError, match=r"both named 'mine', in a\.yaml and b\.yaml"):
        use(["a.yaml", "b.yaml"])
    use(["a.yaml", write("c.yaml", Path("b.yaml").read_text().replace(", level: Mine", ""))])


def test_an_outline_that_is_saved_unproved_opens_again():
    foldkit.outlines(EXAMPLE_ID).save("one.json")
    assert foldkit.load("one.json")[0].id == EXAMPLE_ID


def test_exclude_reads_yaml_and_passes_over_other_programs_files():
    write("old/set.yaml", f"puzzles: [{EXAMPLE_ID}]\n")
    write("old/workflow.yml", "steps: !reference [a]\n")
    assert "only 545" in refusal("generate --level easy:546 --exclude old")
    write("old/broken.yaml", "puzzles: [")
    assert "broken.yaml" in refusal("generate --exclude old")


def test_a_mistyped_solution_is_kept_by_pick_and_noted_when_published():
    typed = ["lower-left c4", "top 4"]
    write("set.json", {"puzzles": [{"id": EXAMPLE_ID, "solution": typed}]})
    run("pick set.json --in-place")
    assert [(each["solution"], each["min_folds"]) for each in read("set.json")["puzzles"]] == [(typed, 2)]
    note = run("export set.json --format svg -o out").stderr
    assert "puzzle 1: its solution does not make the outline. A right one is shown in its place." in note
