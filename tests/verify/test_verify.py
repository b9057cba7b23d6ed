import os
import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

import foldkit
from tests.helpers import (
    EXAMPLE,
    EXAMPLE_ID,
    EXAMPLE_MOVES,
    SAMPLES,
    TEN_FOLD_ID,
    UNREACHABLE_ID,
    posix_only,
    read,
    run,
    run_json,
    write,
)

TRUE = {"id": EXAMPLE_ID, "level": "easy", "min_folds": 2, "area": 8, "routes": 2}
TRUE |= {"outline": EXAMPLE, "solution": EXAMPLE_MOVES}


def claim(puzzle_id, folds):
    (stated,) = foldkit.outlines(puzzle_id).to_json()["puzzles"]
    return {"outline": stated["outline"], "min_folds": folds}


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


def test_a_bad_id_stops_nothing_else():
    assert codes(f"v1s4m8-z9-ff {UNREACHABLE_ID} {EXAMPLE_ID}", status=2) == ["unreadable", "unreachable"]


def test_objects_ids_and_names_in_one_call(easy):
    batch = foldkit.load("easy.json")
    false = replace(batch[0], routes=99)
    report = foldkit.verify(batch, [false, "v1s5m9-c3-fffff-fffff-fffff-fffff"], Path("easy.json"))
    assert (report.files, report.puzzles) == (4, 8)
    assert [(failure.file, failure.code) for failure in report.failures] == [(false.id, "routes")]
    assert pickle.loads(pickle.dumps(report)) == report
    with pytest.raises(foldkit.ArgumentError, match="paths must be"):
        foldkit.verify(3)


@posix_only
def test_a_folder_is_walked_through_links_and_past_pipes():
    write("elsewhere/false.yaml", {"puzzles": [claim(EXAMPLE_ID, 3)]})
    Path("sets").mkdir()
    for name, target in {"linked": "../elsewhere", "again": "../elsewhere", "loop": ".", "lost": "../gone"}.items():
        Path("sets", name).symlink_to(target)
    os.mkfifo("sets/pipe.json")
    assert codes("sets") == ["min-folds"]
    assert codes("sets --strict", status=2) == ["unreadable", "unreadable", "min-folds"]
    dealt = run("generate --level easy --count 546 --exclude sets", status=2).stderr
    assert "pipe.json: skipped, as it is a pipe" in dealt and "545" in dealt


def test_what_a_book_cannot_print_is_noted_with_its_line():
    write("set.yaml", f"Title: ཀ\nauthor: Łucja\npuzzles:\n- id: {EXAMPLE_ID}\n  NAME: ཁ\n")
    notes = run("verify set.yaml --strict").stderr  # a set need never be printed, so this fails nothing
    assert "set.yaml:1: a book cannot print this: the title" in notes and "set.yaml:5: a book cannot" in notes
    assert "none of the fonts has" in run("book set.yaml -o set.pdf", status=2).stderr


def test_plain_latin_text_loads_no_font():
    write("set.yaml", f"title: Žluťoučký – “café”\npuzzles: [{EXAMPLE_ID}]")
    script = f"import sys, foldkit; foldkit.verify('set.yaml', {str(SAMPLES)!r}); sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-W", "ignore", "-c", script]).returncode == 0


@posix_only
def test_annotations_for_github(monkeypatch, tmp_path):
    write("sub/a,b: 5%.json", {"puzzles": [TRUE | {"level": "x%0A::stop", "odd": 1}]})
    write("sub/bad.yaml", "cards:\n  - name: One\n  lines: x\n")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.chdir("sub")
    done = run(f"verify . {UNREACHABLE_ID} --format github", status=2)
    level, unreadable, by_id, note, verdict = done.stdout.splitlines()
    assert level.startswith("::error file=sub/a%2Cb%3A 5%25.json,line=3,title=foldkit level::puzzle 1: ")
    assert "'x%250A::stop'" in level
    assert (
        unreadable.startswith("::error file=sub/bad.yaml,line=3,")
        and "column:%0A  - name: Kite%0A    lines" in unreadable
    )
    assert by_id.startswith(f"::error title=foldkit unreachable::{UNREACHABLE_ID}: ")
    assert note.startswith("::warning file=sub/a%2Cb%3A 5%25.json,line=")
    assert verdict.startswith("FAILED: 3 failures") and done.stderr == ""


def test_a_bad_puzzle_spends_one_annotation():
    write("set.json", {"puzzles": [TRUE | {"area": 1, "routes": 9, "level": "hard"}] * 11})
    *errors, notice, _ = run("verify set.json --format github", status=1).stdout.splitlines()
    assert len(errors) == 11 and all(error.count("puzzle") == 3 and "title=foldkit area " in error for error in errors)
    assert notice.startswith("::notice ") and "10 of these 11 errors" in notice


def test_a_report_goes_to_a_file_and_names_classes_as_jenkins_splits_them():
    write("sets/v1.2/first.json", {"puzzles": [TRUE | {"area": 1}]})
    assert "[area]" in run("verify ./sets --format junit -o out/report.xml", status=1).stdout
    assert ElementTree.parse("out/report.xml").find(".//testcase").get("classname") == "sets.v1_2.first_json"
    assert "would overwrite" in run("verify sets --json -o sets/v1.2/first.json", status=2).stderr


OTHER_PROGRAMS = [
    "room: B1-B2",
    "seats: [B1, B2, B3, L1, L2, L3]",
    "floors: L1 L2 L3 L4 L5 L6",
    "texts:\n  - Welcome",
    "language: en\ntexts: {welcome: Hello, title: Home}",
    "language: python\nweb: {port: 80}\nnames: [a, b]",
    "colors: {primary: '#ff0000', accent: '#00ff00'}",
    "colors: {accent: teal-500}",
    "font: Menlo",
    "book: {title: Notes}\nchapters: [{title: One, source: one.md}]",
    "days: {from: 2027-01-01, to: 2027-01-09}",
]


@pytest.mark.parametrize("text", OTHER_PROGRAMS)
def test_other_programs_yaml_is_skipped_in_a_folder(text):
    write("sets/set.yaml", f"puzzles: [{EXAMPLE_ID}]")
    write("sets/other.yaml", text)
    done = run("verify sets")
    assert "other.yaml: skipped" in done.stderr and "in 1 file" in done.stdout


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Kite: T2-L1 T2-R1 L1-B2", "[line-count]"),
        ("W: TL-B1-T2-B3-TR\nRoom: B1-B2", "[edge]"),
        ("Kite: [[T2, L1], [T2, R1], [L1, B2]]", "[line-count]"),
        ("texts: {page_number: Strona, welcom: Witaj}", "is missing the placeholder"),
        ("card_texts: {Kite: {name: [a]}}", "must be text"),
        ("language: pl\nshape: {game_title: '{what}'}", "unknown placeholder"),
        ("colours:\n  accent: #b0003a", "takes # for a comment"),
        ("format: foldkit.theme\ncolours: {accent: mauvish}", "is not a colour"),
    ],
)
def test_our_own_yaml_is_checked_in_a_folder(text, words):
    write("sets/ours.yaml", text)
    assert words in run("verify sets", status=1 if words[0] == "[" else 2).output


def test_junit():
    write("a&b.json", {"puzzles": [TRUE, TRUE | {"level": "<]]>", "solution": ["\x1b<&"]}]})
    root = ElementTree.fromstring(run("verify a&b.json gone.json --format junit", status=2).stdout_bytes)
    assert root.attrib == {"name": "foldkit verify", "tests": "3", "failures": "1", "errors": "1"}
    cases = [(case.get("file"), case.get("name"), [each.tag for each in case]) for case in root.iter("testcase")]
    assert cases == [
        ("a&b.json", "puzzle 1", []),
        ("a&b.json", "puzzle 2", ["failure"]),
        ("gone.json", "the file", ["error"]),
    ]
    assert "[solution]" in root.findtext(".//failure") and "[level]" in root.findtext(".//failure")


def test_one_format_at_a_time():
    assert run_json("verify --format JSON", EXAMPLE_ID) == run_json("verify --json", EXAMPLE_ID)
    assert "Give one of them" in run("verify --json --format junit", EXAMPLE_ID, status=2).stderr


def test_decks_and_cards_as_objects():
    deck = foldkit.load_deck(SAMPLES / "deck.yaml")
    report = foldkit.verify(deck, replace(deck.cards[0], par=2), unique=True)
    assert report.cards == 4 and [failure.code for failure in report.failures] == ["par", "twin"]


@pytest.mark.slow
def test_built_in_names():
    report = foldkit.verify("gallery-4", "expert", strict=True)
    assert report.ok and report.puzzles >= 16 and report.cards >= 3


@pytest.mark.parametrize("name", ["expert", "gallery-4"])
def test_a_folder_wins_over_a_built_in_name(name):
    write(f"{name}/false.json", {"puzzles": [claim(EXAMPLE_ID, 3)]})
    assert codes(name) == ["min-folds"]


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("lines: T2-L1 T2-R1 L1-B2 R1-B2, par: 4", []),
        ("lines: T2-L1 T2-R1 L1-B2 R1-B2, par: 1", [("par", 2)]),
        ("lines: T2-L1 T2-R1 L1-B2 R1-B9", [("mark", 2)]),
    ],
)
def test_the_cards_of_a_party_are_proved(card, expected):
    write("party.yaml", f"cards:\n- {{name: Kite, {card}}}\noutputs: [{{make: kit, output: kit.pdf}}]\n")
    report = foldkit.verify("party.yaml")
    assert [(failure.code, failure.line) for failure in report.failures] == expected
    assert (report.cards, report.files) == (1, 1)


def test_a_folders_table_of_ids_is_checked_when_strict_and_otherwise_noted():
    run("generate --seed 1 -o sets/first.json")
    write("sets/second.csv", f"id,min_folds\n{EXAMPLE_ID},3\n")
    assert "second.csv: skipped" in run("verify sets").stderr
    assert "second.csv:2" in run("verify sets --strict", status=1).stdout


def test_a_report_has_the_form_that_its_name_promises():
    for name in ("r.json", "r.xml", "r.txt"):
        assert run("verify", EXAMPLE_ID, "-o", name).stdout.startswith("OK")
    assert [Path(name).read_text()[:1] for name in ("r.json", "r.xml", "r.txt")] == ["{", "<", "1"]


def test_a_report_is_true_only_if_all_is_well():
    assert foldkit.verify(EXAMPLE_ID) and not foldkit.verify("missing.json")


@pytest.mark.parametrize(
    ("key", "false", "code"),
    [
        ("id", EXAMPLE_ID, "id"),
        ("level", "hard", "level"),
        ("area", 15.5, "area"),
        ("routes", 999, "routes"),
        ("solution", ["left e", "top 4", "top 5"], "solution"),
        ("solution", ["left a", "top 4", "top 5"], "solution"),
    ],
)
def test_one_false_value_in_a_generated_puzzle_is_found(key, false, code):
    batch = foldkit.generate(seed=1).to_json()
    batch["puzzles"][1][key] = false
    failures = foldkit.verify(write("batch.json", batch)).failures
    assert [(failure.index, failure.code) for failure in failures] == [(2, code)]
