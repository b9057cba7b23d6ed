"""Decks and lists of ids as spreadsheets save them, and files that are something else."""

import zipfile
from pathlib import Path

import pytest

import foldkit
from tests.helpers import EXAMPLE_ID, SAMPLES, ids, refusal, run, run_json, write

KITE, FAN = "T2-L1 T2-R1 L1-B2 R1-B2", "TL-B1 TL-B2 TL-B3 TL-BR"
OTHER_ID = "v1s4m8-e3-ff-ff-3f-03"
NEWEST = SAMPLES.with_name("v1.2")
CARDS = [foldkit.Card("Kite", KITE, 'Light, and "quick"', 4), foldkit.Card("Fächer", FAN)]
ROWS = [["Name", "Lines", "Description", "Par"], ["Kite", KITE, '"Light, and ""quick"""', "4"], ["Fächer", FAN, "", ""]]


def table(divider, end="\n", rows=ROWS):
    return end.join(divider.join(row) for row in rows) + end


@pytest.mark.filterwarnings("ignore:.*not Unicode")
@pytest.mark.parametrize(
    "data",
    [
        table(",").encode(),
        table(" , ").encode(),
        table(";", "\r\n").encode("utf-8-sig") + b";;;\r\n",
        table(";", "\r\n").encode("cp1252"),
        table("\t", "\r\n").encode("utf-16"),
        table(",", "\r").encode(),
        ("sep=;\nOur cards;;;\n\n" + table(";")).encode(),
        table(",", rows=[["", *row[::-1], ""] for row in ROWS]).encode(),
        table(",")
        .replace("Lines", "Line 1,Line 2,Line 3,Line 4")
        .replace(" T", ",T")
        .replace(" L1", ",L1")
        .replace(" R1", ",R1")
        .encode(),
    ],
)
def test_a_deck_as_any_spreadsheet_saves_it(data):
    Path("deck.csv").write_bytes(data)
    assert list(foldkit.load_deck("deck.csv")) == CARDS
    assert run_json("verify - --strict --json", stdin=data)["checked"] == 2


@pytest.mark.parametrize(
    ("on", "off"),
    [("TRUE", "FALSE"), ("WAHR", "FALSCH"), ("VRAI", "FAUX"), ("VERDADERO", "FALSO"), ("x", ""), ("1", "0")],
)
def test_a_switch_in_any_spreadsheets_words(on, off):
    many = "T2-B2 L2-R2 TL-BR TR-BL T2-R2 R2-B2 B2-L2 L2-T2"
    write("deck.csv", f"name,lines,expert\nStar,{many},{on}\nKite,{KITE},{off}\n")
    assert [card.expert for card in foldkit.load_deck("deck.csv")] == [True, False]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (f"Kite,{KITE}\n", 1, "needs the headings name and lines"),
        (f"name,lines,Name\nKite,{KITE}\n", 1, "two columns are named 'name'"),
        (
            f'name,lines,description\nKite,{KITE},"Two\nlines"\n\nFan,{FAN},Wide, and flat\n',
            5,
            "more cells than the header",
        ),
        (f'name,lines,description\nKite,{KITE},"Open\nFan,{FAN},\n', 2, "not closed"),
        (f"Cards\nname,lines\nKite,{KITE}\nFan,T1-B9 {FAN}\n", 4, "'B9'"),
        (f"name,lines\nKite,{KITE}\nFan,\n", 3, "this row has no 'lines'"),
        ("name,lines\n", 1, "is empty"),
        ("name,lines\n" + f"Kite,{KITE}\n" * 2001, 2002, "the limit is 2,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_slip_in_a_table_has_its_line(text, line, words):
    message = refusal("reveal show --deck", write("deck.csv", text))
    assert message.startswith(f"Error: deck.csv:{line}: ") and words in message


def test_a_folders_decks_are_checked_and_its_other_tables_are_not():
    write("sets/deck.csv", f"name,lines,par,owner\nKite,{KITE},2,Sam\n")
    write("sets/prices.csv", "item,price\nbook,9\n")
    failures = run_json("verify sets --strict --json", status=1)["failures"]
    assert [(each["code"], each["line"]) for each in failures] == [("par", 2), ("unknown-key", 2)]


def test_a_folders_table_is_decoded_as_any_file_is():
    write("sets/deck.csv", table(","))
    Path("sets/other.csv").write_bytes(("Our cards,,,\n" * 250 + table(",")).encode("utf-32"))
    Path("sets/broken.csv").write_bytes(b"\xd0\xcf\x11\xe0\0\0")
    done = run("verify sets")
    assert "4 cards in 2 files" in done.stdout and "broken.csv: skipped: this is a spreadsheet" in done.stderr


def test_a_deck_that_was_saved_as_yaml_under_a_csv_name():
    run("reveal generate --count 2 --seed 1 -o deck.csv")
    assert foldkit.verify("deck.csv").cards == 2


@pytest.mark.parametrize(
    "text",
    [
        f"{EXAMPLE_ID}\n{OTHER_ID}",
        f"# For May\n\n {EXAMPLE_ID.upper()}  # note: the first\r\n{OTHER_ID}\r\n",
        f'Id;\n"{EXAMPLE_ID}";\n"{OTHER_ID}";\n',
        f"{EXAMPLE_ID}, {OTHER_ID}",
        f"- {EXAMPLE_ID}\n- {OTHER_ID}\n",
        f'["{EXAMPLE_ID}", "{OTHER_ID}"]',
    ],
)
def test_a_plain_list_of_ids_is_a_batch(text):
    assert (
        ids(run_json("pick", write("ids.txt", text))) == ids(run_json("pick -", stdin=text)) == [EXAMPLE_ID, OTHER_ID]
    )


@pytest.mark.parametrize(
    ("typed", "words"), [("Kite", "'Kite' is not a puzzle id"), ("v1s4m8-z9-f", "z9"), ("v1s5m9-c3-fff", "5 x 5")]
)
def test_a_slip_in_a_list_has_its_line(typed, words):
    message = refusal("show", write("ids.txt", f"{EXAMPLE_ID}\n\n{typed}\n"))
    assert message.startswith("Error: ids.txt:3: ") and words in message


def test_a_table_of_ids_is_a_batch():
    write("set.csv", f"May;;\nNo.;ID;Name\n1;{EXAMPLE_ID};Kite\n2;{OTHER_ID};\n")
    puzzles = run_json("pick set.csv")["puzzles"]
    assert [(each["id"], each.get("name"), each["no."]) for each in puzzles] == [
        (EXAMPLE_ID, "Kite", "1"),
        (OTHER_ID, None, "2"),
    ]
    assert "writes no CSV" in refusal("pick set.csv --in-place")


def test_the_samples():
    assert [(card.name, len(card.lines), card.par) for card in foldkit.load_deck(NEWEST / "deck.csv")] == [
        ("Cerf-volant", 4, 4),
        ("Éventail", 4, None),
    ]
    assert [puzzle.id for puzzle in foldkit.load(NEWEST / "ids.txt")] == [EXAMPLE_ID, OTHER_ID]


@pytest.mark.parametrize(
    ("format", "words"),
    [("svg", "an SVG picture. foldkit takes"), ("png", "a picture. foldkit takes"), ("fold", "a FOLD crease pattern")],
)
def test_what_export_wrote_is_named(format, words):
    run("export --format", format, "-o", "out", EXAMPLE_ID)
    for command in ("show", "verify", "kit --deck"):
        assert f"this is {words}" in refusal(command, f"out/{EXAMPLE_ID}.{format}")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'<?xml version="1.0"?>\n<!-- Drawn -->\n<svg width="9"/>', "an SVG picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "a picture"),
        (b"%PDF-1.4\n1 0 obj", "a PDF. Name the batch"),
        (b"<!DOCTYPE html><title>A</title>", "a web page"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "a spreadsheet or another Office file. Save it as CSV"),
        (rb"{\rtf1\ansi cards:}", "a word processor's document. Save it as plain text"),
        ("xl/workbook.xml", "a spreadsheet. Save it as CSV"),
        ("word/document.xml", "a word processor's document"),
    ],
)
def test_other_files_are_named_whatever_they_are_called(data, words):
    if isinstance(data, str):
        with zipfile.ZipFile("deck.yaml", "w") as archive:
            archive.writestr(data, "<a/>")
    else:
        Path("deck.yaml").write_bytes(data)
    assert f"deck.yaml: this is {words}" in refusal("verify deck.yaml")
