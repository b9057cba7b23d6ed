"""The Python API gives what the commands give."""

from decimal import Decimal
from pathlib import Path

import pytest

import foldkit
from tests.helpers import EXAMPLE, EXAMPLE_ID, SAMPLES, UNREACHABLE_ID, read, run, run_json, write


@pytest.mark.parametrize(
    ("options", "arguments"),
    [
        ("--level hard --count 4", {"level": "hard", "count": 4}),
        ("--level easy:2 --level café --levels levels.yaml", {"level": ["easy:2", "café"], "levels": "levels.yaml"}),
        ("--folds 2 --min-area 6.25 --sheet 5 --mat 7", {"folds": 2, "min_area": 6.25, "sheet": 5, "mat": 7}),
        (
            f"--max-routes 1 --distinct --exclude {EXAMPLE_ID}",
            {"max_routes": 1, "distinct": True, "exclude": EXAMPLE_ID},
        ),
    ],
)
def test_generate(options, arguments):
    Path("levels.yaml").write_bytes((SAMPLES / "levels.yaml").read_bytes())
    foldkit.generate(seed=7, **arguments).save(Path("made/batch.json"))
    assert Path("made/batch.json").read_text() == run(f"generate --seed 7 {options}").stdout


def test_solve():
    batch = foldkit.generate("hard", seed="7")
    batch.save("batch.json")
    answers = foldkit.solve(batch)
    assert [(a.id, a.min_folds, a.routes, a.solution) for a in answers] == [
        (puzzle.id, 4, puzzle.routes, puzzle.solution) for puzzle in batch.puzzles
    ]
    assert foldkit.solve(Path("batch.json")) == answers and foldkit.solve(answers[1].id) == answers[1:]
    assert foldkit.solve(UNREACHABLE_ID) == [(UNREACHABLE_ID, None, 0, None)]


def test_verify_reports_and_does_not_raise():
    write("false.json", {"puzzles": [{"outline": EXAMPLE, "min_folds": 3}]})
    report = foldkit.verify(SAMPLES / "deck.yaml", Path("false.json"))
    assert (report.ok, report.status, [failure.code for failure in report.failures]) == (False, 1, ["min-folds"])
    assert report.to_json() == run_json("verify --json", SAMPLES / "deck.yaml", "false.json", status=1)
    assert foldkit.verify("missing.json").status == 2


def test_score():
    round = foldkit.score(SAMPLES / "result.json")
    assert round.score == Decimal("65.07") and len(round.shapes) == len(read(SAMPLES / "result.json")["attempts"])


def test_kit():
    assert foldkit.kit(Path("api.pdf"), paper="letter", guests=7, only=["cards", "score"], title="Sam") == 6
    run("kit -o cli.pdf --paper letter --guests 7 --only cards,score --title Sam")
    assert Path("api.pdf").read_bytes() == Path("cli.pdf").read_bytes()
    with pytest.raises(TypeError, match="'geusts'"):
        foldkit.kit(geusts=7)


@pytest.mark.parametrize(
    "call",
    [
        lambda: foldkit.generate("hrad"),
        lambda: foldkit.generate(count=0),
        lambda: foldkit.generate(folds=11),
        lambda: foldkit.solve("missing.json"),
        lambda: foldkit.score(SAMPLES / "batch.json"),
        lambda: foldkit.kit(size="30cm"),
        lambda: foldkit.verify(),
    ],
)
def test_refusals_are_errors_and_nothing_is_printed_or_written(call, capsys):
    with pytest.raises(foldkit.FoldkitError) as refusal:
        call()
    assert refusal.value.status == 2 and capsys.readouterr() == ("", "") and not list(Path().iterdir())


def test_notes_are_warnings():
    with pytest.warns(foldkit.FoldkitWarning, match="1 look-alike"):
        foldkit.generate("easy", 32, seed=1)
