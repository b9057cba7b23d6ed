from pathlib import Path
from xml.etree import ElementTree

from fontTools.ttLib import TTFont

from foldkit.draw.drawing import Text
from foldkit.draw.svg import to_svg
from foldkit.draw.typeface import SANS
from tests.draw import made_fonts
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


def test_right_to_left_text_has_its_direction_and_stays_where_it_was_put():
    texts = [Text(10, 5, "נועה (8)", 9), Text(10, 9, "8 Noa נועה", 9), Text(10, 13, "T1-B1", 9)]

    def placed(language):
        picture = ElementTree.fromstring(to_svg(texts, 50, 20, "", language=language))
        return [(text.get("direction"), text.get("text-anchor")) for text in picture.iter(f"{SVG}text")]

    assert placed("en") == [("rtl", "end"), (None, "start"), (None, "start")]
    assert placed("he") == [("rtl", "end"), ("rtl", "end"), (None, "start")]


def test_a_family_whose_name_is_not_plain_words_is_quoted():
    made_fonts.static("own.ttf", family="Bars 3'")
    run("export --format svg -o . --theme", write("theme.yaml", "font: own.ttf"), EXAMPLE_ID)
    assert ElementTree.parse(f"{EXAMPLE_ID}.svg").getroot().get("font-family") == "'Bars 3\\'', sans-serif"
