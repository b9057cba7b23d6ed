from pathlib import Path
from xml.etree import ElementTree

from fontTools.ttLib import TTFont

from foldkit.draw.typeface import SANS
from tests.helpers import EXAMPLE_ID, SAMPLES, ids, read, run, write

SVG = "{http://www.w3.org/2000/svg}"


def pictures(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_names_and_bytes_depend_on_the_puzzle_alone(easy):
    run("export easy.json --format svg -o plain")
    assert set(pictures("plain")) == {f"{name}.svg" for name in ids(read("easy.json"))}
    run("pick easy.json --reverse -o reversed.json")
    run("export reversed.json --format svg --steps -o steps")
    assert len(pictures("steps")) == 9 and pictures("plain").items() <= pictures("steps").items()


def test_a_picture_draws_the_outline_and_describes_it():
    run("export --format svg --steps -o .", EXAMPLE_ID)
    picture = ElementTree.parse(f"{EXAMPLE_ID}.svg")
    assert "covers 8 squares. Its corners, clockwise, are f3, g3, g7, f7 and d5" in picture.findtext(f"{SVG}desc")
    labels = {text.text: (text.get("x"), text.get("y")) for text in picture.iter(f"{SVG}text")}
    corners = [point.split(",") for point in list(picture.iter(f"{SVG}path"))[-1].get("d").strip("MZ").split()]
    assert [x for x, _ in corners] == [labels[letter][0] for letter in "fggfd"]
    assert ElementTree.parse(f"{EXAMPLE_ID}-step-2.svg").findtext(f"{SVG}title") == "2. lower-left d5"


def test_a_level_name_stays_text():
    name = "<b>&amp;</svg>"
    write("odd.json", (SAMPLES / "batch.json").read_text().replace("Caf\\u00e9", name))
    run("export odd.json --format svg -o .")
    picture = ElementTree.parse(ids(read("odd.json"))[1] + ".svg")
    assert [text.text for text in picture.iter(f"{SVG}text")][-1] == f"{name} · 3 folds"


def test_a_control_character_in_a_fonts_name_stays_out():
    font = TTFont(SANS.file(bold=False))
    for record in font["name"].names:
        if record.nameID in (1, 16):
            record.string = "Odd\x01 Sans\x1b"
    font.save("odd.ttf")
    run("export --format svg -o . --theme", write("theme.yaml", "font: odd.ttf"), EXAMPLE_ID)
    assert "Odd Sans" in ElementTree.parse(f"{EXAMPLE_ID}.svg").getroot().get("font-family")
