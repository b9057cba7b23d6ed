"""Text in a typed file comes out as its author sees it, or there is a note."""

import re
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

import foldkit
from foldkit.files.documents import Document
from tests.helpers import EXAMPLE_ID, refusal, run, run_json, write

LINES = "T1-B1 T2-B2 L1-R1 TL-BR"


def opened(typed, codec="utf-8"):
    """What is read of a card that has these keys, and the notes."""
    keys = typed.replace("{", f"{{lines: {LINES}, ") if typed[0] == "{" else f"{typed}\nlines: {LINES}"
    lines = [line if line.startswith("\t") else f"  {line}" for line in keys.split("\n")]
    Path("deck.yaml").write_bytes("\n".join(["cards:", "-", *lines]).encode(codec))
    with warnings.catch_warnings(record=True, action="always") as notes:
        card = foldkit.load_deck("deck.yaml")[0]
    read = {"name": card.name, "description": card.description, "par": str(card.par or "")}
    return {key: value for key, value in read.items() if value}, [str(note.message) for note in notes]


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("name: Fan\ndescription: null\npar: ~", {"name": "Fan"}),
        ("name: NULL\ndescription: 'null'", {"name": "NULL", "description": "null"}),
        (
            "name: Falt\xadboot\u2060\ndescrip\u200btion: \u202aa\ufeffb\u202c",
            {"name": "Falt\xadboot", "description": "ab"},
        ),
        ("name: 👩\u200d🚀 ☀\ufe0f", {"name": "👩\u200d🚀 ☀\ufe0f"}),
        ("name: |\n a\n b\ndescription: |\n  In  \n\n  Out\n", {"name": "a b", "description": "In\nOut"}),
        ("name: a\ndescription: >\n  In\n  Out\n", {"name": "a", "description": "In Out"}),
        ("{name: Who is it?, par: 3}", {"name": "Who is it?", "par": "3"}),
        ("name:\tFan\t\t# a comment\n\t# another\n\t\npar:\t3", {"name": "Fan", "par": "3"}),
        ('name: "\\ud83c\\udf88"', {"name": "🎈"}),
        ("name: Fan  # the first\npar: '3' # proved", {"name": "Fan", "par": "3"}),
        ("<<: [{name: a, par: 1}, {name: b}]\npar: 2", {"name": "a", "par": "2"}),
    ],
)
def test_what_is_read_without_a_word(typed, keys):
    assert opened(typed) == (keys, [])


@pytest.mark.parametrize("typed", ["Zoë is # 2 today", "Press the # key", "Table  # 4", "# 1 of six"])
def test_text_cut_short_by_a_hash_gets_a_note(typed):
    _, (note,) = opened(f"name: Füße\ndescription: {typed}\n")
    assert note.startswith(f"deck.yaml:4: YAML drops '{typed[typed.index('#') :]}'") and "double quotes" in note


def test_verify_gives_that_note_and_fails_nothing():
    write("set.yaml", f"title: We are # 1\npuzzles: [{EXAMPLE_ID}]")
    assert "set.yaml:1: YAML drops '# 1'" in run("verify --strict set.yaml").stderr


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("Gęś i żółw", "cp1250"),
        ("Mały koń", "cp1250"),
        ("Šťastná loď", "cp1250"),
        ("Бумажный кораблик", "cp1251"),
        ("Їжак і човен", "cp1251"),
        ("Χάρτινο καράβι της θάλασσας", "cp1253"),
        *((text, "cp1252") for text in ["Crème brûlée", "¡Piñata!", "Größe", "It’s £5 – 20°"]),
    ],
)
def test_a_file_that_is_not_unicode_is_read_with_a_note(text, codec):
    keys, (note,) = opened(f"par: 4\nname: {text}", codec)
    assert keys["name"] == text
    assert note.startswith("deck.yaml:4: ") and f"Windows-{codec[2:]}" in note and "Save it as UTF-8" in note
    assert any(f"'{word}'" in note for word in text.split())
    assert "Save it as UTF-8" in run("verify --strict deck.yaml").stderr


@pytest.mark.parametrize(
    ("word", "codec", "misreading"), [("Montaña", "cp1252", "Montańa"), ("Řeka", "cp1250", "Øeka")]
)
def test_a_file_that_two_encodings_read_differently_is_refused_with_both_readings(word, codec, misreading):
    Path("deck.csv").write_bytes(f"name,lines\r\n{word},{LINES}\r\n".encode(codec))
    message = refusal("reveal show --deck deck.csv")
    assert message.startswith("Error: deck.csv:2: ") and "CSV UTF-8" in message
    assert f"'{word}' (Windows-{codec[2:]})" in message and f"'{misreading}'" in message


@pytest.mark.parametrize("control", ["\0", "\x1b", "\x1f"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deck.csv", f"name,lines\nKi*te,{LINES}\n"),
        ("set.csv", f"id,name\n{EXAMPLE_ID},Ki*te\n"),
        ("ids.txt", f"{EXAMPLE_ID}\n# Ki*te\n"),
        ("deck.yaml", f"title: Ours\nKi*te: {LINES}\n"),
    ],
)
def test_a_control_character_is_refused_at_its_line(name, text, control):
    message = refusal("verify", write(name, text.replace("*", control)))
    assert message.startswith(f"Error: {name}:2: the control character U+{ord(control):04X}")


def test_built_in_files_and_piped_moves_need_no_detection():
    script = "import sys; sys.modules['chardet'] = None; from foldkit.cli import main; main()"
    for command in (["play", "--seed", "1"], ["reveal", "play", "--deck", "expert"], ["show", "gallery-4"]):
        subprocess.run([sys.executable, "-c", script, *command], input="–".encode("cp1252"), check=True)


@pytest.mark.parametrize("codec", ["shift_jis", "gbk", "koi8-r", "cp866", "mac_cyrillic"])
def test_no_other_encoding_passes_in_silence(codec):
    try:
        _, notes = opened("name: Бумажный Змей", codec)
    except foldkit.FileError as error:
        notes = [str(error)]
    assert "Save it as UTF-8" in notes[0]


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("Fan: TL-B1 TL-B2 TL-B3 TL-BR", "deck"),
        ("BMX: TL-B1 TL-B2 TL-B3 TL-BR", "deck"),
        ("title: Mine\nLevels: [t1 to b1, T2-B2, [T3, B3], L1-R1]", "deck"),
        ("levels: [{name: T1-B1}]", "levels"),
        ("texts: {line: T1-R3 R3-T1}\nx-about: T1-R3", "wording"),
        ("name: build\nsteps: run T1 before T2 and then stop", None),
        ("format: other\nFan: TL-B1 TL-B2 TL-B3 TL-BR", None),
        ("cards: [{name: Fan}]\noutputs: [{make: kit}]", "edition"),
        ("format: ~\npuzzles: []", "batch"),
    ],
)
def test_kinds(typed, kind):
    message = run("score", write("file.yaml", typed), status=2).stderr
    assert re.search(f"this is an? {kind}" if kind else "this is not a result", message)


@pytest.mark.parametrize(
    ("value", "words"), [("x" * 61, "the limit is 60"), ("a\x1bb", "U+001B"), (["a"], "must be text, not a list")]
)
def test_a_name_that_cannot_be_used_stays_the_authors(value, words):
    write("set.json", {"puzzles": [{"id": EXAMPLE_ID, "name": value}]})
    (failure,) = run_json("verify set.json --strict --json", status=1)["failures"]
    assert words in failure["reason"] and "unknown" not in failure["reason"] and failure["line"] == 5
    assert run_json("pick set.json")["puzzles"][0]["name"] == value


@pytest.mark.parametrize(
    ("typed", "markdown"),
    [
        ("|\n  # Welcome\n\n  One  \n  two\n\n  - a\n    - *b*\n", "# Welcome\n\nOne  \ntwo\n\n- a\n  - *b*"),
        (">\n  One\n  two.\n\n  Three\n  - or four.\n", "One two.\nThree - or four."),
        (">\n  # Tips\n  You\n  need:\n\n  - a\n    pen\n  - paper\n", "# Tips\nYou need:\n\n- a pen\n- paper"),
        ("You need\n  1. a pen\n  2. paper", "You need\n1. a pen\n2. paper"),
        ('"One\\n\\nTwo"', "One\n\nTwo"),
    ],
)
def test_markdown_keeps_its_lines(typed, markdown):
    document = Document(write("page.yaml", f"text: {typed}\nplace: front\n"))
    assert document.fields["text"].markdown(100) == markdown


TYPESET = "\u200fשלום Sieger\xadehrung 20\xa0mm 5\u202f% می\u200cخواهم 👩\u200d🚀 \u2066a\u2069 x\u2060y\u200bz\u200e"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deck.yaml", f"cards:\n  - name: Fan\n    description: {TYPESET}\n    lines: {LINES}\n"),
        ("deck.yaml", f"cards:\n  - name: Fan\n    description: |\n      {TYPESET}\n    lines: {LINES}\n"),
        ("deck.yaml", f'cards:\n\xa0 - {{name: Fan,\xa0description: "{TYPESET}", lines: {LINES}}}\n'),
        ("deck.json", f'{{"cards":\xa0[{{"name": "Fan", "description": "{TYPESET}", "lines": "{LINES}"}}]}}'),
        ("deck.csv", f"name,descrip\xadtion,lines\nFan,{TYPESET},{LINES}\n"),
        ("deck.csv", f'name;description;lines\nFan;\xa0"{TYPESET}"\u200b;{LINES}\n'),
    ],
    ids=["plain", "block", "quoted", "json", "csv", "quoted csv"],
)
def test_printed_text_keeps_what_a_typesetter_obeys(name, text):
    assert foldkit.load_deck(write(name, text))[0].description == TYPESET
