"""Files as people save them, and as they get them wrong."""

import codecs
import json
import re
import sys
from functools import cache
from pathlib import Path

import pytest

import foldkit
from tests.helpers import EXAMPLE, EXAMPLE_ID, SAMPLES, refusal, run, spawn, write

READERS = {
    "batch.json": "pick",
    "result.json": "score",
    "deck.yaml": "reveal show --deck",
    "levels.yaml": "generate --seed 1 --level café --levels",
}
SAVINGS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "loose": lambda text: ("\n\n" + text.replace("\n", " \t\n\n")).encode(),
    "pasted from the web": lambda text: text.replace(" ", "\xa0").encode(),
    "zero-width spaces": lambda text: text.replace("\n", "\n\u200b").replace("T2", "T\xad2").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
}
LINES = "T1-B1 T2-B2 L1-R1 TL-BR"


@cache
def answer(name):
    return run(READERS[name], SAMPLES / name).stdout


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8").replace("\\u00e9", "é")


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", READERS)
def test_any_way_of_saving_gives_the_same_answer(name, saving):
    data, expected = SAVINGS[saving](sample(name)), answer(name)
    Path(name).write_bytes(data)
    named, piped = run(READERS[name], name), run(READERS[name], "-", stdin=data)
    assert named.stdout == piped.stdout
    assert named.stdout.replace("\xa0", " ") == expected  # Inside a printed text, a no-break space is kept.
    assert "read as Windows-125" in named.stderr if saving == "windows-1252" else named.stderr == ""


@pytest.mark.parametrize("name", READERS)
def test_letter_case_is_free(name):
    write(name, sample(name).upper().replace("NULL", "null").replace("FALSE", "false"))
    outputs = (run(READERS[name], path).output for path in (name, SAMPLES / name))
    shouted, usual = (output.lower().replace("\\u00c9", "\\u00e9") for output in outputs)
    assert shouted == usual


@pytest.mark.parametrize("move", ["left\xa0e", "lower–left c4", "left e1–e8"])
def test_a_move_in_windows_1252_is_the_same_move(move):
    old, new = (
        run("play --strict --clock manual", EXAMPLE_ID, stdin=move.encode(each)) for each in ("cp1252", "utf-8")
    )
    assert old.stdout == new.stdout


@pytest.mark.parametrize("saving", SAVINGS)
def test_moves_on_stdin_may_be_saved_in_any_way(saving):
    moves = SAVINGS[saving]("  LOWER–LEFT  C4 # déjà vu\nUl c6\n")
    assert "Round score: 96.00" in run("play --strict --clock manual", EXAMPLE_ID, stdin=moves).stdout
    moves = SAVINGS[saving]("Fold t2–b2\n fold L2 to R2\nFOLD TL-BR\n")
    assert "Total: 4 of 4" in run("reveal play --strict compass-rose", stdin=moves).stdout


@pytest.mark.parametrize("name", ["No", "007", "19:30", "2026-02-30", "null", "~", "1e3", "0x1F", "C# minor", "1_000"])
def test_yaml_names_stay_as_typed(name):
    write("deck.yaml", f"cards:\n  - name: {name}\n    lines: {LINES}\n")
    assert foldkit.load_deck("deck.yaml").cards[0].name == name


def test_a_batch_may_be_typed_in_yaml():
    write("batch.yaml", f"puzzles:\n  - min folds: 2\n    outline: [{', '.join(EXAMPLE)}]\n")
    assert EXAMPLE_ID in run("show batch.yaml").stdout


CARD = f"cards:\n  - name: One\n    lines: {LINES}\n"
PUZZLE = f'{{"outline": {json.dumps(EXAMPLE)}, "min_folds": 2}}'


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("deck.yaml", CARD + "    name: Two\n", 4, "'name' is given twice. Keep one"),
        ("deck.yaml", CARD + "    Name: Two\n", 4, "'Name' is given twice"),
        ("deck.yaml", CARD + "title: *Gala*\n", 4, "double quotes"),
        ("deck.yaml", CARD + "title: &Co party\n", 4, "would drop '&Co'"),
        ("deck.yaml", CARD + "title: Party #1\n", 4, "would drop '#1'"),
        ("deck.yaml", CARD + "title: !Hola\n", 4, "as a tag"),
        ("deck.yaml", CARD + "title: Act 2: the return\n", 4, "put the text in quotes"),
        ("deck.yaml", CARD + "title: [Gala]\n", 4, "must be text, not a list"),
        ("deck.yaml", CARD + 'title: "Gala\n', 4, "not closed"),
        ("deck.yaml", CARD + "\tpar: 4\n", 4, "no tabs here. Use spaces"),
        ("deck.yaml", CARD + "---\n" + CARD, 5, "second YAML document"),
        ("deck.yaml", CARD + "    par: three\n", 4, "must be a whole number"),
        ("deck.yaml", CARD.replace("lines", "line"), 2, "Is 'line' a slip for it?"),
        ("deck.yaml", CARD + "title: „Teil 2: Drachen“\n", 4, "quotes are curly"),
        ("deck.yaml", CARD + f"  -name: Two\n    lines: {LINES}\n", 4, "Add a space after the dash"),
        ("deck.yaml", f"cards:\n  -name: Two\n  lines: {LINES}\n", 2, "Add a space after the dash"),
        ("deck.yaml", CARD.replace("- name", "– name"), 2, "Use a plain hyphen"),
        ("deck.yaml", CARD.replace("- name", "• name"), 2, "Use a plain hyphen"),
        ("deck.yaml", CARD.replace("name: ", "name:"), 2, "a space after the colon"),
        ("deck.yaml", CARD.replace("-", " ", 1) + "    name: Two\n", 4, "each card starts with a dash"),
        ("deck.yaml", CARD.replace("-", " ", 1), 1, "each item starts with a dash"),
        ("deck.yaml", CARD + "    name: Two\n", 4, "if a new card starts here"),
        ("deck.yaml", CARD + 'title: "Big" night\n', 4, "Put the whole text in double quotes"),
        ("deck.yaml", CARD + 'title: "C:\\party"\n', 4, "a backslash"),
        ("deck.yaml", CARD + "title: é\a\n", 4, "U+0007"),
        ("deck.yaml", CARD + "title: \x1b[1mGala\n", 4, "U+001B is not text. Remove it"),
        ("deck.yaml", "x: {a: Who?}\n" + CARD + "title: a: b\n", 5, "put the text in quotes"),
        ("levels.yaml", "levels:\n  name: a\n  name: b\n", 3, "each level starts with a dash"),
        ("batch.json", f'{{"puzzles": [\n{PUZZLE},\n]}}', 2, "no trailing comma. Remove it"),
        ("batch.json", f'{{"puzzles": [{PUZZLE}],\n"puzzles": []}}', 2, "given twice"),
        ("batch.json", f'{{"puzzles": [\n{PUZZLE}', 2, "stops short"),
        ("batch.json", "{\n'puzzles': []}", 2, "straight double quotes"),
        ("batch.json", '{\n"puzzles": []}', 2, "is empty"),
        ("batch.json", f'{{"puzzles": [{PUZZLE}],\n"version": 2}}', 2, "Upgrade foldkit"),
        ("batch.json", f'{{"puzzles": [{PUZZLE}],\n"mat": 7}}', 2, "cannot be centred"),
        ("batch.json", f'{{"puzzles": [\n{PUZZLE.replace("6f00", "6g00")}]}}', 2, "row 3 of the outline"),
        ("batch.json", f'{{"puzzles": [\n{PUZZLE.replace(": 2", ": 2.5")}]}}', 2, "whole number"),
        ("batch.json", f'{{"puzzles": [\n{PUZZLE.replace(": 2", ": true")}]}}', 2, "whole number"),
        ("batch.json", sample("result.json"), 1, "this is a result, not a batch. Use it with foldkit score"),
        ("deck.yaml", f"\n```yaml\n{CARD}```\n", 2, "Markdown code fence. Remove it"),
        ("batch.json", f'```\n{{"puzzles": [{PUZZLE}]}}\n```', 1, "Markdown code fence"),
        ("batch.json", '{"puzzles": [\n<<<<<<< HEAD\n=======\n>>>>>>> ours\n]}', 2, "unresolved merge conflict"),
        ("batch.json", "[1, 2]", 1, "this is not a batch"),
        ("result.json", sample("result.json").replace("31.5", "NaN"), 11, "must be a number"),
        ("levels.yaml", sample("levels.yaml").replace("6.5", "6,5"), 7, "a point for decimals"),
        ("levels.yaml", sample("levels.yaml").replace("Café", "Easy"), 4, "built-in level"),
    ],
)
def test_what_is_wrong_gets_its_file_line_cause_and_remedy(name, text, line, words):
    message = refusal(READERS[name], write(name, text))
    assert message.startswith(f"Error: {name}:{line}: ") and words in message and message.count("\n") == 1


@pytest.mark.parametrize("command", [*READERS.values(), "verify", "play", "solve", "show", "book", "kit --deck"])
@pytest.mark.parametrize(
    ("data", "words"),
    [
        (None, "no such file"),
        (b" \n", "is empty"),
        (b"PK\3\4\0\0\x14", "not a text file"),
        ("é".encode() + b"\xe9", "UTF-8"),
    ],
)
def test_files_that_cannot_be_read(command, data, words):
    if data is not None:
        Path("input").write_bytes(data)
    assert re.fullmatch(f"Error: input:.*{words}.*\n", refusal(command, "input"))
    assert not list(Path().glob("**/*.pdf"))


@pytest.mark.parametrize("text", ["plain", "]]]]", "[[[[", '\\"]]]\\\\'])
@pytest.mark.parametrize(("depth", "status"), [(19, 0), (20, 2)])
def test_only_real_brackets_nest(text, depth, status):
    nest = f'["{text}", ' * depth + "1" + "]" * depth
    done = run("verify", write("a.json", f'{{"puzzles": ["{EXAMPLE_ID}"], "x-a": {nest}}}'), status=status)
    assert ("limit of 20 levels" in done.stderr) == bool(status)


FILES_NAMED_IN_FILES = [
    ("kit --theme", "font: NAME"),
    ("kit --theme", "bold_font: NAME"),
    ("kit --theme", "logo: NAME"),
    ("build", "chapters: [{source: NAME}]"),
    ("build", "exclude: [NAME]\nchapters: [{count: 1}]"),
    ("build", "outputs: [{make: batch, output: NAME}]\nchapters: [{count: 1}]"),
]


@pytest.mark.parametrize(("command", "text"), FILES_NAMED_IN_FILES)
def test_a_name_that_no_file_can_have_is_refused_at_its_line(command, text):
    message = refusal(command, write("typed.yaml", text.replace("NAME", r'"a\0b"')))
    assert re.match(r"Error: typed.yaml:1: .* must be the name of a file", message)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
@pytest.mark.parametrize(("command", "text"), FILES_NAMED_IN_FILES)
@pytest.mark.slow
def test_a_name_that_the_locale_cannot_spell_is_refused_at_its_line(command, text):
    in_ascii = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = spawn(command, write("typed.yaml", text.replace("NAME", "été")), env=in_ascii)
    assert result.returncode == 2
    assert result.stderr.startswith(b"Error: typed.yaml:1: file names here are in ascii")


@pytest.mark.skipif(sys.platform == "win32", reason="no name there can hold a line break")
def test_files_are_named_from_a_folder_that_messages_spell_otherwise():
    write("a\nb/ids.txt", EXAMPLE_ID)
    run("build", write("a\nb/set.yaml", "chapters: [{source: ids.txt}]\noutputs: [{make: batch, output: out.json}]"))
    assert [claim.id for claim in foldkit.load("a\nb/out.json")] == [EXAMPLE_ID]
