"""The Python API gives what the commands give."""

import dataclasses
import pickle
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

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
    assert foldkit.solve(UNREACHABLE_ID) == [foldkit.Answer(UNREACHABLE_ID, None, 0, None)]


@pytest.mark.slow
def test_answers_are_not_tuples():
    two = foldkit.nearest([EXAMPLE_ID, UNREACHABLE_ID], folds=2)
    assert [each.asked.id for each in two.puzzles] == [EXAMPLE_ID, UNREACHABLE_ID]
    for value in (two, foldkit.solve(EXAMPLE_ID)[0], foldkit.census(folds=1)):
        with pytest.raises(TypeError):
            len(value)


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
    assert foldkit.kit(Path("api.pdf"), paper="letter", guests=7, only=["cards", "score"], title="Sam").pages == 6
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


def test_paper_is_a_value_that_folds_and_prints():
    flat = foldkit.Paper()
    paper = flat.fold("left e").fold("lower-left e5")
    assert (flat.area, paper.area, paper.id, paper.corners) == (16, 6, "v1s4m8-e3-ff-ff-3f-03", "e3 g3 g7 e5")
    assert paper == flat.fold("l e", "ll e5") == eval(repr(paper), vars(foldkit) | {"Paper": foldkit.Paper})
    assert len({paper, foldkit.Paper.from_corners("g7 g3 e3 e5"), flat}) == 2
    assert len(flat.legal_folds()) == len({flat.fold(move) for move in flat.legal_folds()}) == 36
    assert "########" in str(paper) and ElementTree.fromstring(paper._repr_svg_()).tag.endswith("svg")
    assert paper.looks_like(flat.fold("right e", "lower-right e5")) and not paper.looks_like(flat)
    with pytest.raises(AttributeError):
        paper.shape = 1
    with pytest.raises(foldkit.IllegalMove):
        paper.fold("left c")
    with pytest.raises(foldkit.NotationError):
        paper.fold("sideways")


def test_what_a_file_says_is_a_claim_until_it_is_proved():
    write("false.json", {"puzzles": [{"outline": EXAMPLE, "min_folds": 2, "routes": 99}]})
    (claim,), (puzzle,) = foldkit.outlines("false.json"), foldkit.load("false.json")
    assert (type(claim), claim.routes, type(puzzle), puzzle.routes) == (foldkit.Claim, 99, foldkit.Puzzle, 2)
    assert repr(puzzle) == f"<Puzzle {EXAMPLE_ID}: 2 folds>" and "##" in str(puzzle)


def test_objects_stand_for_sources():
    batch = foldkit.generate(folds=["3:2", "4:2"], seed=1)
    assert [puzzle.min_folds for puzzle in batch] == [3, 3, 4, 4]
    for source in (batch, list(batch), [puzzle.paper for puzzle in batch], (puzzle.id for puzzle in batch)):
        assert foldkit.load(source).puzzles == batch.puzzles
    assert foldkit.verify(batch).ok and foldkit.verify(batch[0], batch[1].id).checked == 2
    assert not foldkit.verify(dataclasses.replace(batch[0], routes=999)).ok
    assert foldkit.pick(batch, keep=[4, "1-2"], where=lambda puzzle: puzzle != batch[0]).puzzles == (batch[3], batch[1])
    assert batch[0] not in foldkit.generate(folds=3, seed=1, exclude=batch)
    with pytest.raises(foldkit.FoldkitError, match="cannot be empty"):
        batch.filter(lambda puzzle: False).save("empty.json")


def test_values_and_errors_survive_pickle():
    batch = foldkit.generate("easy", seed=1)
    values = [batch, batch[0], batch[0].paper, foldkit.outlines(EXAMPLE_ID), foldkit.solve(batch), foldkit.grade(batch)]
    values += [foldkit.census(folds=2), foldkit.verify("missing.json"), foldkit.score(SAMPLES / "result.json")]
    values += [foldkit.nearest(EXAMPLE_ID, folds=2), foldkit.load_deck(), foldkit.load_deck().cards[0]]
    for value in values:
        assert pickle.loads(pickle.dumps(value)) == value
    assert pickle.loads(pickle.dumps(foldkit.solve(batch)))[0].puzzle.easiest == batch[0].easiest
    errors = [foldkit.FileError("a", 3, "why"), foldkit.SearchLimit(5), foldkit.NotationError("what", code="mark")]
    for error in [*errors, foldkit.CheckFailed("no"), foldkit.ArgumentError("bad"), foldkit.IllegalMove("no")]:
        copy = pickle.loads(pickle.dumps(error))
        assert (type(copy), str(copy), vars(copy), copy.status) == (type(error), str(error), vars(error), error.status)


@pytest.mark.parametrize(
    ("function", "name", "value"),
    [
        *(("generate", "count", value) for value in (2.0, True, "two", -1, 10**5000, [2])),
        *(("generate", "min_area", value) for value in (float("nan"), float("inf"), -1, "1e3", 1j, Decimal("NaN"))),
        *(("generate", "folds", value) for value in (2.5, 11, "3:0", [None])),
        *(("generate", "level", value) for value in (4, "hrad", "easy:00000000000000000001x")),
        *(("generate", name, 2.5) for name in ("sheet", "mat", "levels", "exclude", "distinct", "technique", "where")),
        ("generate", "mat", 9),
        ("generate", "limit", "many"),
        ("generate", "difficulty", (6, 3)),
        ("census", "min_area", "x"),
        ("solve", "source", 7),
        ("solve", "corners", "c3"),
        ("score", "path", None),
        ("kit", "size", 15),
        ("kit", "guests", 2.5),
    ],
    ids=lambda value: "huge" if value == 10**5000 else None,
)
def test_a_wrong_argument_is_named_as_python_spells_it(function, name, value):
    with pytest.raises(foldkit.ArgumentError, match=rf"^(there is no )?{name}\b") as refusal:
        getattr(foldkit, function)(**{name: value})
    assert "--" not in str(refusal.value)


def test_a_remedy_is_spelt_for_whoever_asked():
    with pytest.raises(foldkit.FoldkitError, match="no distinct, folds=2 with a lower min_area or a larger sheet"):
        foldkit.generate("easy", 40, distinct=True)
    said = run("generate --level easy --count 40 --distinct", status=2).stderr
    assert "no --distinct, --folds 2 with a lower --min-area or a larger --sheet" in said


def test_long_jobs_report_progress():
    heard = []
    with foldkit.reporting(lambda *report: heard.append(report)):
        foldkit.export(foldkit.generate("easy", seed=1), "out", format="svg")
    assert ("Drawing", 0, 3) in heard
