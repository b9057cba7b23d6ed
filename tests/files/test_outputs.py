"""What an output may replace, and what it may be named."""

import os
from pathlib import Path

import pytest
from PIL import Image

import foldkit
from foldkit.files.reading import read_bytes
from foldkit.files.writing import (
    Watch,
    check_output,
    collected,
    move_file,
    one_command,
    together,
    write_document,
    write_file,
)
from tests.helpers import EXAMPLE_ID, SAMPLES, read, refusal, run, write

LINES = "T2-L1 T2-R1 L1-B2 R1-B2"
COMMANDS = [
    "generate --seed 1 -o",
    f"pick {EXAMPLE_ID} -o",
    f"play {EXAMPLE_ID} --result",
    "reveal generate --count 1 -o",
    "reveal solve compass-rose --fold",
    f"verify {EXAMPLE_ID} --format json -o",
    "theme -o",
    "wording -o",
]
PRECIOUS = {
    "an edition": "title: Spring\nchapters: [{count: 1}]\n",
    "an edition with a slip": 'title: "Spring\nchapters:\n  - count: 1\n',
    "a party": f"cards: [{{name: Ada, lines: {LINES}}}]\noutputs: [{{make: kit, output: kit.pdf}}]\n",
    "a lock": f'{{\n  "format": "foldkit.lock",\n  "puzzles": [{{"chapter": "A", "id": "{EXAMPLE_ID}"}}]\n}}',
    "a lock in conflict": '{"version": 1,\n"format": "foldkit.lock",\n<<<<<<< HEAD\n',
    "a theme": "format: foldkit.theme\ncolours: {accent: crimson}\n",
    "a wording": "texts: {game_title: Falten}\n",
    "levels": (SAMPLES / "levels.yaml").read_text(encoding="utf-8"),
    "a typed deck": f"format: foldkit.deck\ncards: [{{name: Ada, lines: {LINES}}}]\n",
    "a deck from a spreadsheet": f"name,lines\nAda,{LINES}\n",
    "a batch with comments": f"format: foldkit.batch\npuzzles: [{EXAMPLE_ID}]  # Ada's favourite\n",
}


@pytest.mark.parametrize("command", COMMANDS)
def test_no_command_replaces_what_a_person_wrote_or_published(command):
    for what, text in PRECIOUS.items():
        assert "Choose another name" in refusal(command, write("mine", text)), what
        assert Path("mine").read_text(encoding="utf-8") == text
    assert os.listdir() == ["mine"]


@pytest.mark.parametrize("name", ["out.json", "out.yaml"])
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_replaces_an_empty_file_and_its_own_earlier_output(command, name):
    run(command, write(name, ""))
    assert Path(name).stat().st_size > 0
    run(command, name)


@pytest.mark.parametrize("command", ["theme", "wording"])
def test_a_starter_that_was_edited_stays(command):
    run(command, "-o", "mine.yaml")
    edited = Path("mine.yaml").read_text(encoding="utf-8") + "# To do: ask the designer.\n"
    assert "differs from what would be written" in refusal(command, "-o", write("mine.yaml", edited))
    assert Path("mine.yaml").read_text(encoding="utf-8") == edited


def test_an_output_of_one_kind_does_not_replace_another():
    run("generate --seed 1 -o set.json")
    check_output("set.json", makes="batch")
    with pytest.raises(foldkit.FileError, match="this is a batch, and the output would overwrite it"):
        check_output("set.json", makes="result")


@pytest.mark.parametrize("is_read_first", [True, False])
def test_whatever_a_command_reads_is_not_its_output(is_read_first):
    os.link(write("logo", "precious"), "other name")
    steps = [lambda: read_bytes("logo", 100), lambda: check_output("other name")]
    first, second = steps if is_read_first else reversed(steps)
    with one_command():
        first()
        with pytest.raises(foldkit.FileError, match="would overwrite this command's input"):
            second()
        with pytest.raises(foldkit.FileError, match="would overwrite this command's input"):
            write_file("logo", "new")
    assert Path("logo").read_text() == "precious"


@pytest.mark.parametrize(
    "command",
    [
        "kit --only score",
        f"book {EXAMPLE_ID}",
        f"worksheet {EXAMPLE_ID}",
        f"export {EXAMPLE_ID} --format html",
    ],
)
def test_no_command_writes_over_the_logo_that_its_theme_names(command):
    Image.new("RGB", (8, 8), "red").save("logo", "PNG")
    before = Path("logo").read_bytes()
    message = refusal(command, "--theme", write("theme.yaml", "logo: logo"), "-o", "logo")
    assert "would overwrite this command's input" in message and Path("logo").read_bytes() == before


def test_a_watched_file_is_edited_in_place():
    with one_command(), together(Watch(write("list", "old"))):
        write_file("list", read_bytes("list", 100) + b" and new")
    assert Path("list").read_text() == "old and new"


def test_a_program_may_save_what_it_has_loaded():
    write("deck.yaml", PRECIOUS["a typed deck"])
    foldkit.load_deck("deck.yaml").save("deck.yaml")
    assert foldkit.load_deck("deck.yaml")[0].name == "Ada"


@pytest.mark.parametrize(
    "command",
    [
        "kit --only score -o",
        "kit --only score -o kit.pdf --slides",
        f"book {EXAMPLE_ID} -o",
        f"worksheet {EXAMPLE_ID} -o",
        f"show {EXAMPLE_ID} -o",
    ],
)
def test_a_pdf_is_refused_a_name_that_claims_another_format(command):
    message = refusal(command, "out/Pages.HTML")
    assert "this writes a PDF, but .HTML names a web page. Name it out/Pages.pdf." in message
    assert os.listdir() == []


@pytest.mark.parametrize("name", ["sheet", "sheet.v2", "sheet.pdf.tmp", "sheet.PDF"])
def test_a_pdf_may_have_a_name_that_claims_nothing(name):
    run("show", EXAMPLE_ID, "-o", name)
    assert Path(name).read_bytes().startswith(b"%PDF")


def test_collected_outputs_leave_the_disk_alone():
    with collected() as files:
        foldkit.generate(seed=1, output="new/set.json")
    assert os.listdir() == []
    run("generate --seed 1 -o set.json")
    assert files == {"new/set.json": Path("set.json").read_bytes()}


def test_a_file_is_moved_aside_before_it_is_written_and_never_over_another():
    write("set.json", [1])
    with together():
        write_file("set.json", "[2]")
        move_file("set.json", ".kept/set.json")
    assert (read(".kept/set.json"), read("set.json")) == ([1], [2])
    with pytest.raises(foldkit.FileError, match="is taken"), together():
        move_file("set.json", ".kept/set.json")
        write_file("set.json", "[3]")
    assert (read(".kept/set.json"), read("set.json")) == ([1], [2])


@pytest.mark.parametrize("kind", ["theme", "wording"])
def test_a_starter_names_a_schema_that_lies_beside_it(kind):
    run(kind, "-o", "style/mine.yaml")
    first_line, _, rest = Path("style/mine.yaml").read_text(encoding="utf-8").partition("\n")
    schema = first_line.removeprefix("# yaml-language-server: $schema=")
    assert "properties" in read(Path("style", schema))
    assert rest == run(kind).stdout
    assert "OK: 1 file" in run("verify --strict style").stdout


@pytest.mark.parametrize("name", ["made.json", "made.yaml"])
def test_a_generated_batch_is_made_again_until_its_author_has_added_to_it(name):
    command = f"generate --level Café --seed 1 -o {name} --levels"
    for _ in range(2):
        run(command, SAMPLES / "levels.yaml")
    batch = foldkit.load(name).to_json()
    batch["puzzles"][0]["note"] = "Open with this one."
    write_document(name, batch)
    assert "edited by hand" in refusal(command, SAMPLES / "levels.yaml")
    assert foldkit.load(name)[0].note == "Open with this one."


@pytest.mark.parametrize("more", ["", "--expert"])
def test_a_generated_deck_is_made_again_until_its_author_has_added_a_card(more):
    command = f"reveal generate --count 1 --seed 1 -o made.yaml {more}"
    for _ in range(2):
        run(command)
    deck = foldkit.load_deck("made.yaml")
    foldkit.Deck([*deck, foldkit.Card("Ada", LINES)], seed=deck.seed).save("made.yaml")
    assert "edited by hand" in refusal(command)
    assert len(foldkit.load_deck("made.yaml")) == 2
