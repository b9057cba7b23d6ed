import pickle
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

import foldkit
from tests.helpers import FOLDKIT, posix_only, read, run, run_json, spawn, write

PLAY = "play easy.json --clock manual --record"


def test_piped_rounds_are_recorded_only_on_request(easy):
    run("play easy.json", stdin=easy)
    assert "No rounds yet" in run("records").stdout


def recorded(seconds, mat=8):
    """Record a perfect easy round whose first shape took so long by a real clock."""
    round = foldkit.play(level="easy", seed=1, mat=mat, clock="manual")
    round.wait(seconds)
    while not round.over:
        round.fold(*round.puzzle.solution)
    return foldkit.record(replace(round.result(), manual=False))


def edit(entry, change):
    document = read(entry.file)
    change(document)
    write(entry.file, document)


def test_only_ordinary_rounds_are_compared(easy):
    recorded(40)
    recorded(50)
    real = "play easy.json --record"
    for command, lines in ((real, ["hint"]), (f"{real} --untimed", []), (PLAY, []), (real, ["wait 1"])):
        assert "your best" not in run(command, stdin=[*lines, *easy]).stdout
    run("play --level easy --seed 1 --count 2 --record", stdin=easy)
    records = run_json("records --json")
    assert [(each["score"], each["ordinary"]) for each in records["rounds"]] == [
        *((95.2, True), (95.04, True), (96, False), (91.2, False), (96, False), (96, False), (96, False))
    ]
    assert [(best["level"], best["score"]) for best in records["bests"]] == [("easy", 95.2)]
    assert all(remark in run("records").stdout for remark in ("hinted", "untimed", "2 shapes", "manual clock"))
    assert "your best easy round" in run(real, stdin=easy).stdout
    assert pickle.loads(pickle.dumps(foldkit.records())).bests[0].round.score == 96


@posix_only
@pytest.mark.parametrize("zone", ["WEST12", "EAST-14"])
def test_dates_at_the_ends_of_the_calendar_hide_nothing(zone):
    for date in ("0001-01-01T00:00:00+00:00", "2026-06-01T12:00:00+00:00", "9999-12-31T23:59:59+00:00"):
        edit(recorded(0), lambda document, date=date: document.update(played_at=date))
    edit(recorded(0), lambda document: document.update(played_at="0001-01-01T00:00:00+14:00"))
    done = spawn("records", env={"TZ": zone})
    local = {"WEST12": "2026-06-01 00:00", "EAST-14": "2026-06-02 02:00"}[zone]
    first, second, third = done.stdout.decode().splitlines()[1:4]
    assert first.startswith("0001-01-01") and second.startswith(local) and third.startswith("9999-12-31")
    assert done.returncode == 0 and done.stderr.count(b"damaged") == 1


def test_a_record_of_ids_alone_is_scored_by_the_true_fewest_folds():
    def keep_ids(document):
        for attempt in document["attempts"]:
            attempt["puzzle"] = {"id": attempt["puzzle"]["id"]}

    edit(recorded(0), keep_ids)
    assert [str(entry.round.score) for entry in foldkit.records().rounds] == ["96.00"]


def test_damage_hides_nothing_else(easy):
    for _ in range(3):
        run(PLAY, stdin=easy)
    first, second, _ = Path("home/records").iterdir()
    first.write_bytes(first.read_bytes()[:200])
    second.write_text(second.read_text().replace('"played_at": "', '"played_at": "x'))
    Path("home/records/.foldkit-killed.tmp").write_text("{")
    assert len(run_json("records --json")["rounds"]) == 1
    assert run("records").stderr.count("damaged") == 2
    assert first.exists()


def test_games_that_end_at_once_are_all_kept(easy):
    games = [
        subprocess.Popen([*FOLDKIT, *PLAY.split()], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for _ in range(3)
    ]
    for game in games:
        game.stdin.close()
    assert [game.wait(60) for game in games] == [0] * 3
    assert len(run_json("records --json")["rounds"]) == 3


def test_a_bad_records_folder_is_found_before_the_round(easy):
    Path("home").write_text("a file")
    result = run(PLAY, stdin=easy, status=2)
    assert (result.stdout, "FOLDKIT_HOME" in result.stderr) == ("", True)


def test_each_mat_has_its_own_best():
    recorded(0, mat=8)
    recorded(40, mat=6)
    assert [(best["mat"], best["score"]) for best in run_json("records --json")["bests"]] == [(8, 96), (6, 95.2)]
