import subprocess
from pathlib import Path

from tests.helpers import FOLDKIT, run, run_json

PLAY = "play easy.json --clock manual --record"


def test_piped_rounds_are_recorded_only_on_request(easy):
    run("play easy.json", stdin=easy)
    assert "No rounds yet" in run("records").stdout


def test_only_ordinary_rounds_are_compared(easy):
    assert "your best" in run(PLAY, stdin=["wait 40", *easy]).stdout
    assert "your best" not in run(PLAY, stdin=["wait 50", *easy]).stdout
    run(PLAY, stdin=["hint", *easy])
    run(f"{PLAY} --untimed", stdin=easy)
    run("play --level easy --seed 1 --count 2 --clock manual --record", stdin=easy)
    records = run_json("records --json")
    assert [(each["score"], each["ordinary"]) for each in records["rounds"]] == [
        *((95.2, True), (95.04, True), (96, False), (91.2, False), (96, False))
    ]
    assert [(best["level"], best["score"]) for best in records["bests"]] == [("easy", 95.2)]
    assert all(remark in run("records").stdout for remark in ("hinted", "untimed", "2 shapes"))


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
        subprocess.Popen([*FOLDKIT, *PLAY.split()], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for _ in range(5)
    ]
    for game in games:
        game.stdin.close()
    assert [game.wait(60) for game in games] == [0] * 5
    assert len(run_json("records --json")["rounds"]) == 5


def test_a_bad_records_folder_is_found_before_the_round(easy):
    Path("home").write_text("a file")
    result = run(PLAY, stdin=easy, status=2)
    assert (result.stdout, "FOLDKIT_HOME" in result.stderr) == ("", True)


def test_each_mat_has_its_own_best():
    for mat, wait in ((8, 0), (6, 40)):
        run(f"generate --level easy --mat {mat} --seed 1 -o easy.json")
        run(PLAY, stdin=[f"wait {wait}", *run("solve easy.json --moves").stdout.splitlines()])
    assert [(best["mat"], best["score"]) for best in run_json("records --json")["bests"]] == [(8, 96), (6, 95.2)]
