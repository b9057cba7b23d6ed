"""A round through a pipe."""

import itertools
import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import given

import foldkit
from foldkit.text.mats import Panel, draw
from tests.helpers import EXAMPLE_ID, EXAMPLE_MOVES, FOLDKIT, read, refusal, run, run_json, write
from tests.shape.strategies import papers

PLAY = f"play {EXAMPLE_ID} --clock manual --result result.json"


def played(source="result.json"):
    return run_json("score --json", source)["rounds"][0]["shapes"]


def test_the_main_job_scores_104():
    run("generate --level hard --seed 7 -o out/round.json")
    assert run("verify out/round.json").stdout == "OK: 2 puzzles in 1 file; every claim is proved.\n"
    moves = run("solve out/round.json --moves").stdout
    run("play out/round.json --clock manual --result out/result.json", stdin=moves)
    assert run("score out/result.json").stdout.endswith("Round score: 104.00\n")


@given(papers())
def test_the_drawing_loses_nothing(case):
    mat, paper = case
    lines = [line[3:].ljust(4 * mat.size) for line in draw(mat, [Panel("", {"paper": paper})]).split("\n")[2:]]
    north, east, south, west = ((0, 1), (0, 3), (1, 1), (0, 0))  # a character that only this triangle fills
    spots = {1: north, 2: east, 4: south, 8: west}
    digits = [
        sum(bit for bit, (down, across) in spots.items() if lines[2 * y + down][4 * x + across] == "#")
        for y in range(mat.size)
        for x in range(mat.size)
    ]
    assert "".join(f"{digit:x}" for digit in digits) == "".join(mat.rows(paper))


def test_every_fold_is_told_in_words_and_a_pipe_gets_no_colour_or_prompt():
    shown = run(PLAY, stdin=["left e"]).stdout
    assert "Folded the left part over vertical line e.\nThe paper covers 8 squares; the outline covers 8." in shown
    assert "a   b   c   d   e   f   g   h   i" in shown and shown.isascii()
    assert "\x1b" not in shown and "> " not in shown


def test_bad_lines_are_explained_and_cost_nothing():
    lines = ["lfet e", "left a", "lower-right c4", "undo", "hnit", "wait soon", "", "# a note", *EXAMPLE_MOVES]
    notes = run(PLAY, stdin=lines).stderr.splitlines()
    reasons = ["Did you mean 'left'?", "no paper on the left side", "off the mat", "already flat", "'hint'?", "number"]
    for number, (note, reason) in enumerate(zip(notes[:-1], reasons, strict=True), 1):
        assert note.startswith(f"Refused: stdin:{number}: ") and reason in note
    assert played()[0]["points"] == 100


def test_strict_stops_at_a_refused_line_and_still_saves():
    assert "stdin:2:" in run(PLAY, "--strict", stdin=["left e", "left a", "undo"], status=1).stderr
    assert read("result.json")["attempts"][0]["moves"] == ["left e"]


def test_preview_and_folds_change_nothing():
    shown = run(PLAY, stdin=["preview left d", "folds", "show"]).stdout
    assert "This would fold the left part over vertical line d." in shown and "::::oooo########" in shown
    assert "36 legal folds.\nleft d, left e, left f\n" in shown
    assert played()[0]["folds"] == 0


def test_an_expired_shape_refuses_moves_until_skip(easy):
    lines = ["wait 60.001", *easy[:2], "skip", "wait 60", *easy[2:4], "pause", "wait 99", "resume", *easy[4:]]
    result = run("play easy.json --clock manual --result result.json", stdin=lines)
    assert (
        result.stderr.count("time is up for this shape") == 2 and "For its solution: foldkit solve v1" in result.stdout
    )
    assert [(shape["matched"], shape["seconds"]) for shape in played()] == [(False, 60), (True, 60), (True, 0)]


def test_hints_lead_to_the_outline_and_are_recorded():
    shown = run(PLAY, stdin=["hint", "top 5", "hint", "undo", "hint", "upper-left c6", "hint"]).stdout
    assert [line for line in shown.splitlines() if line.startswith("Hint")] == [
        "Hint: a shortest route ends with a crease on the falling diagonal through d5.",
        "Hint: undo 1 fold; no way on from here was found.",
        "Hint: fold upper-left c6. From here it takes 2 folds.",
        "Hint: fold lower-left d5. From here it takes 1 fold.",
    ]
    assert played()[0]["hints"] == 4


@pytest.mark.parametrize(
    ("move", "message"), [("right e", "is 2 right from here"), ("top 5", "is turned or mirrored"), ("left d", None)]
)
def test_near_misses(move, message):
    shown = run("play v1s4m8-e3-ff-ff-ff-ff", stdin=[move]).stdout
    assert f"Right shape, wrong place: the outline {message}." in shown if message else "Right shape" not in shown


def test_untimed_has_no_limit_and_no_pace():
    shown = run(PLAY, "--untimed", stdin=["wait 9999", *EXAMPLE_MOVES]).stdout
    assert shown.endswith("Round score: 91.20 (untimed)\n") and read("result.json")["attempts"][0]["untimed"]


def test_words_draws_nothing():
    shown = run(PLAY, "--words", stdin=["help", "preview top 4", "left e", "skip", "solution"]).stdout
    assert "The outline covers 8 squares. Its corners, clockwise, are f3, g3, g7, f7 and d5." in shown
    assert "#" not in shown and "::" not in shown and "+ +" not in shown


def test_without_result_nothing_is_written():
    assert "Round score: 0.00" in run("play --seed 1").stdout
    assert not list(Path().iterdir())


def test_a_result_on_stdout_is_alone_there():
    assert run_json(f"play {EXAMPLE_ID} --result -", stdin=["left e"])["attempts"][0]["moves"] == ["left e"]


def test_what_is_refused_before_the_round(easy):
    assert "reads its moves from stdin" in refusal("play -")
    assert "--level is for fresh puzzles" in refusal("play easy.json --level hard")
    assert "cannot be written" in refusal("play easy.json --result easy.json/result.json", stdin=easy)


def test_a_hint_finds_a_way_on_from_a_fold_that_is_on_no_shortest_route():
    """The right half takes one fold, but the outline can still be made after folding a quarter."""
    said = run("play v1s4m8-e3-ff-ff-ff-ff", stdin=["left d", "hint", "hint"]).stdout
    assert "Hint: fold left e. From here it takes 1 fold." in said


def test_resume_goes_on_and_a_finished_round_is_left_alone(easy):
    run("play easy.json --clock manual --result result.json", stdin=easy[:2])
    shown = run("play easy.json --clock manual --resume result.json --result copy.json", stdin=["skip"]).stdout
    assert "Shape 1 " not in shown and "Shape 2 of 3" in shown and read("result.json")["finished"] == 1
    run("play easy.json --clock manual --resume copy.json", stdin=easy[4:])
    assert [shape["matched"] for shape in played("copy.json")] == [True, False, True]
    again = run("play easy.json --resume copy.json --record")
    assert (
        "has been played" in again.stderr
        and "Round score: 64.00" in again.stdout
        and not run_json("records --json")["rounds"]
    )
    assert "not a result of these puzzles" in refusal(f"play {EXAMPLE_ID} --resume copy.json")
    assert "would overwrite" in refusal("play easy.json --result easy.json")


def test_a_name_is_shown():
    write("named.json", {"puzzles": [{"id": EXAMPLE_ID, "name": "Arrow"}]})
    assert "Shape 1 of 1, Arrow. Fewest folds 2" in run("play named.json").stdout


def saved_while_skipping(shapes):
    """Skip every shape of a round, and return how many the result's file had as finished after each."""
    round = foldkit.play(level="easy", count=shapes, seed=1, result="result.json")
    finished = []
    while not round.over:
        round.skip()
        finished.append(read("result.json")["finished"])
    return finished


def test_a_round_is_on_disk_after_every_shape():
    assert saved_while_skipping(5) == [1, 2, 3, 4, 5]


@pytest.mark.filterwarnings("ignore::foldkit.FoldkitWarning")
def test_a_long_set_on_a_slow_disk_is_saved_now_and_then_and_whole_at_its_end(monkeypatch):
    seconds = itertools.count()
    monkeypatch.setattr("time.monotonic", lambda: next(seconds))  # so each save seems to take a second
    finished = saved_while_skipping(120)
    assert finished[-1] == 120
    assert 2 < len(set(finished)) < 60


@pytest.mark.parametrize("option", ["--resume", "easy.json --result"])
def test_a_round_left_open_does_not_replace_one_finished_meanwhile(easy, option):
    run("play easy.json --clock manual --result r.json", stdin=easy[:2])
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*FOLDKIT, "play", *option.split(), "r.json"], text=True, **pipes) as first:
        assert "Fold the paper" in first.stdout.readline()
        run("play --resume r.json --clock manual", stdin=easy[2:])
        finished = Path("r.json").read_bytes()
        _, notes = first.communicate("left e\n")
    assert first.returncode == 0 and Path("r.json").read_bytes() == finished and read("r.json")["finished"] == 3
    assert "r.json was changed while this round was open" in notes and "Wrote the result to r-2.json" in notes
    assert ["left e"] in [attempt["moves"] for attempt in read("r-2.json")["attempts"]]


def test_a_resumed_record_is_still_one_record_with_the_players_own_keys(easy):
    run("play easy.json --record", stdin=easy[:2])
    (file,) = Path("home/records").iterdir()
    before = read(file) | {"$schema": "s.json", "x-mood": {"tired": True}}
    before["attempts"][1]["x-idea"] = "start left"
    before["attempts"][1]["puzzle"] |= {"name": "Kite", "x-stars": 3}
    write(file, before)
    assert "your best easy round" in run("play --record --resume", file, stdin=easy[2:]).stdout
    after, kept = read(file), run("records --json")
    assert [after[key] for key in ("$schema", "x-mood", "played_at")] == [
        "s.json",
        {"tired": True},
        before["played_at"],
    ]
    assert (after["attempts"][1]["x-idea"], after["attempts"][1]["puzzle"]) == (
        "start left",
        before["attempts"][1]["puzzle"],
    )
    assert kept.stderr == "" and [each["score"] for each in json.loads(kept.stdout)["rounds"]] == [96]


def test_a_result_with_comments_is_resumed_beside_itself(easy):
    run("play easy.json --result r.yaml", stdin=easy[:2])
    write("r.yaml", typed := f"# for Sunday\n{Path('r.yaml').read_text()}")
    assert "has comments" in run("play --resume r.yaml", stdin=easy[2:]).stderr
    assert Path("r.yaml").read_text() == typed and [shape["matched"] for shape in played("r-2.yaml")] == [True] * 3


def test_an_edition_of_two_sheets_is_graded_against_a_result():
    chapters = [{"title": f"Sheet {sheet}", "count": 1, "folds": 2, "sheet": sheet} for sheet in (4, 5)]
    write("two.yaml", {"format": "foldkit.edition", "seed": "1", "chapters": chapters})
    run("build two.yaml")
    run("play two.yaml#2 --result r.json", stdin=run("solve two.yaml#2 --moves").stdout)
    graded = run_json("grade two.yaml --results r.json --json")["puzzles"]
    assert [(each["id"][:4], each["attempts"]) for each in graded] == [("v1s4", 0), ("v1s5", 1)]


@pytest.mark.parametrize("command", ["play", "show", "solve"])
def test_a_card_of_the_other_game_points_to_its_command(command):
    assert refusal(command, "Compass Rose").endswith(f"foldkit reveal {command} compass-rose\n")
    assert "reveal" not in refusal(command, "no-such-card")
    write("compass-rose", EXAMPLE_ID)
    run(command, "compass-rose")


def test_a_level_given_as_a_source_points_to_its_option():
    assert refusal("play easy").endswith("foldkit play --level easy\n")
