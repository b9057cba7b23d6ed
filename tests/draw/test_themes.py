"""Themes: what a designer types is understood, completed and checked."""

import colorsys
import re
from pathlib import Path

import pypdf
import pytest
import yaml
from PIL import Image

from tests import made_up
from tests.helpers import EXAMPLE_ID, ROOT, refusal, run, write

THEMES = ("default", "playful", "classic", "ink-saver")
SAMPLE = ROOT / "tests" / "samples" / "v1.2" / "theme.yaml"


def day(theme):
    run(f"export {EXAMPLE_ID} --format svg --daily 2027-01-01 -o made --theme", theme)
    return "".join(Path(f"made/2027-01-01{end}.svg").read_text("utf-8") for end in ("", "-answer"))


def colours(svg):
    return set(re.findall(r'"(#[0-9a-f]{6})"', svg))


def hue(colour):
    return round(360 * colorsys.rgb_to_hls(*bytes.fromhex(colour[1:]))[0]) % 360


@pytest.mark.parametrize("name", THEMES)
def test_the_file_to_start_from_is_the_theme(name):
    run(f"theme --theme {name} -o own.yaml")
    assert run("verify --strict own.yaml").stderr == "" and day("own.yaml") == (built_in := day(name))
    assert name == "default" or built_in != day("default")


def test_an_accent_alone_takes_its_shades_along_even_in_the_whole_file():
    alone = day(write("alone.yaml", 'colours: {accent: "#b0003a"}'))
    whole = yaml.safe_load(run("theme").stdout)
    whole["colours"]["accent"] = "#b0003a"
    assert day(write("whole.yaml", whole)) == alone
    teal = {colour for colour in colours(day("default")) if 170 < hue(colour) < 190}
    assert len(teal) >= 5 and not [colour for colour in colours(alone) if 170 < hue(colour) < 190]
    assert "#b0003a" in colours(alone) and made_up.DEFAULTS["crease"] not in colours(alone)  # two reds would be one


@pytest.mark.parametrize("typed", ['"#DC143C"', "dc143c", "Crimson", "rgb(220, 20, 60)", "[0, 90.91, 72.73, 13.73]"])
def test_ways_to_type_a_colour(typed):
    assert "#dc143c" in colours(day(write("own.yaml", f"colors:\n  Accent: {typed}\n")))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("  accent: #b0003a", "YAML takes # for a comment"),
        ("  accent: blurple", "is not a colour"),
        ("  accent: cmyk(0, 200, 0, 0)", "from 0 to 100"),
        ("  accent: cmyk(0, 1, 0.6, 0.2)", "from 0 to 100"),
        ("font: missing.ttf", "no such file"),
        ("font: own.yaml", "TrueType"),
        ("logo: own.yaml", "is not a picture"),
    ],
)
def test_a_slip_is_named_with_its_line(line, cause):
    write("own.yaml", f"colours:\n  ink: black\n{line}\n")
    for message in (refusal("kit --theme own.yaml"), run("verify own.yaml", status=2).output):
        assert "own.yaml:3: " in message and cause in message


def test_faint_text_is_pointed_out_and_text_on_a_pale_band_turns_dark():
    write("own.yaml", 'colours:\n  band: "#ffeecc"\n  accent: "#ffd700"\n')
    assert re.findall(r"own.yaml:(\d): '(\w+)' on '\w+' is too faint", run("verify own.yaml").stderr) == [
        ("3", "accent")
    ]
    assert not re.search('<text[^>]*fill="#ffffff"[^>]*>(Fold the Shape|Answer)', day("own.yaml"))


def test_a_pdf_keeps_cmyk_and_has_the_font_and_the_logo():
    run(f"kit --only rules --theme {SAMPLE}")
    page = pypdf.PdfReader("out/kit.pdf").pages[0]
    content = page.get_contents().get_data()
    assert b"0.000 1.000 0.600 0.200 k" in content and not re.search(rb"0\.\d+ (rg|RG)", content)
    assert any(
        "PTSerif" in font["/BaseFont"] for font in page["/Resources"]["/Font"].values() for font in [font.get_object()]
    )
    assert [picture.image.size for picture in page.images] == [Image.open(SAMPLE.with_name("logo.png")).size]


def test_a_font_may_be_just_serif():
    assert 'font-family="PT Serif' in day(write("own.yaml", "font: Serif"))


def test_a_name_that_is_no_theme():
    assert "Did you mean 'classic'?" in refusal("kit --theme clasic")


def test_no_source_but_the_terminals_names_a_colour():
    files = [path for path in (ROOT / "foldkit").rglob("*.py") if not {"terminal", "web"} & set(path.parts)]
    named = {colour for path in files for colour in re.findall("#[0-9a-f]{6}", path.read_text("utf-8"))}
    assert len(files) > 50 and not named & made_up.DEFAULT_COLOURS
