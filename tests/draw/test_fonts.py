"""Any kind of font file prints its own letters, in a regular and a bold. One that cannot be used says why."""

import base64
import io
import re
from pathlib import Path

import pypdf
import pytest
from fontTools.ttLib import TTFont

import foldkit
from foldkit.draw.embedded import font_rules
from foldkit.draw.fonts import Fonts
from foldkit.draw.style import Style
from foldkit.draw.typeface import SANS, SERIF
from foldkit.verify.printable import PLAIN_LATIN
from tests.draw import made_fonts
from tests.draw.setting import inked
from tests.helpers import write
from tests.publish.printed import page_texts

KINDS = {  # how to make each, and how thick its regular and its bold are, in thousandths of an em
    "TrueType": (made_fonts.static, 100, 135),
    "PostScript outlines": (lambda path: made_fonts.static(path, postscript=True), 100, 135),
    "variable": (made_fonts.variable, 100, 175),
    "collection": (made_fonts.collection, 100, 175),
    "already bold": (lambda path: made_fonts.static(path, 175, weight=700), 175, 175),
}


def thickness(fonts, face):
    return 1000 * inked("l", fonts, face, em=200).width / 200


def themed(theme):
    return Style.of(theme=write("theme.yaml", theme))


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_font_gives_a_regular_and_a_bold(kind):
    make, regular, bold = KINDS[kind]
    fonts = Fonts(make("own.font"))
    assert thickness(fonts, "own") == pytest.approx(regular, abs=8)
    assert thickness(fonts, "own-bold") == pytest.approx(bold, abs=8)
    assert page_texts("set.pdf") == ["l"]


def test_a_themes_bold_font_is_used_as_it_is():
    made_fonts.static("thin.ttf", 50)
    made_fonts.static("medium.ttf", 90, weight=500)
    fonts = themed({"font": "thin.ttf", "bold_font": "medium.ttf"}).fonts
    assert [thickness(fonts, "regular"), thickness(fonts, "bold")] == pytest.approx([50, 90], abs=8)


def test_a_font_with_no_italic_is_slanted_and_ours_have_true_ones():
    fonts = Fonts(made_fonts.static("own.ttf"))
    assert thickness(fonts, "own-italic") == pytest.approx(100 + 0.2 * made_fonts.HEIGHT, abs=12)
    for typeface in (SANS, SERIF):
        upright, italic = (inked("f", Fonts(typeface=typeface), face) for face in ("bold", "bold-italic"))
        assert italic.height > 1.15 * upright.height  # only a true italic f goes below the line


def test_a_users_font_is_first_for_their_text_and_last_for_ours():
    fonts = Fonts(made_fonts.static("own.ttf"))
    bar = inked("W", fonts, "own")
    assert inked("W", fonts, "regular").tobytes() == inked("W").tobytes() != bar.tobytes()
    assert inked("\u0f40", fonts, "regular").size == bar.size  # no font of ours has this letter
    assert inked("7", fonts, "own").tobytes() == inked("7").tobytes()


def test_a_font_with_the_name_of_ours_prints_its_own_letters():
    fonts = Fonts(made_fonts.static("own.ttf", family="Fira Sans"))
    inked("W7", fonts)
    embedded = pypdf.PdfReader("set.pdf").pages[0]["/Resources"]["/Font"].values()
    assert len({font.get_object()["/BaseFont"] for font in embedded}) == 2


def test_an_embedded_font_is_a_sound_truetype_file():
    inked("g小")
    for font in pypdf.PdfReader("set.pdf").pages[0]["/Resources"]["/Font"].values():
        described = font.get_object()["/DescendantFonts"][0]
        data = described["/FontDescriptor"]["/FontFile2"].get_data()
        file = TTFont(io.BytesIO(data), checkChecksums=2)
        _, letter = file.getGlyphOrder()
        width, left = file["hmtx"][letter]
        assert 1000 * width / file["head"].unitsPerEm == described["/W"][1][1]
        assert left == min(x for x, _ in file["glyf"][letter].coordinates)


def test_a_character_that_no_font_has_is_refused_by_name():
    with pytest.raises(foldkit.FoldkitError, match=r"the name 'a\u0f40' has .*\(U\+0F40 TIBETAN LETTER KA\)"):
        Fonts().check("a\u0f40", "the name")


def test_a_letter_under_a_tower_of_marks_is_refused():
    with pytest.raises(foldkit.FoldkitError, match="more marks on one letter"):
        Fonts().check("a" + 40 * "\u0301", "the name")


def test_plain_latin_needs_no_check():
    letters = "".join(each for each in map(chr, range(0x2200)) if re.fullmatch(PLAIN_LATIN, each))
    assert len(letters) > 300
    Fonts().check(letters, "the text")


FAULTS = {
    "web font": lambda data: b"wOF2" + data[4:],
    "zip archive": lambda data: b"PK\3\4",
    "Type 1": lambda data: b"%!PS-AdobeFont-1.0",
    "pictures in place of outlines": lambda data: data.replace(b"glyf", b"gCBD").replace(b"loca", b"lCBL"),
    "damaged or cut short": lambda data: data[: len(data) // 2],
    "cut short": lambda data: data[:7],
    "not a TrueType or OpenType font": lambda data: b"<html>",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_font_that_cannot_be_used_is_named_for_what_it_is(cause):
    file = Path(made_fonts.static("own.ttf"))
    file.write_bytes(FAULTS[cause](file.read_bytes()))
    with pytest.raises(foldkit.FileError, match=f"^own.ttf: .*{cause}.*[Gg]ive"):
        Fonts("own.ttf")


def test_a_licence_that_forbids_embedding_is_respected():
    Fonts(made_fonts.static("printable.ttf", licence=4))
    with pytest.raises(foldkit.FileError, match="licence forbids embedding"):
        Fonts(made_fonts.static("own.ttf", licence=2))


def web_fonts(rules):
    found = re.findall(r"font-weight: (\d+); src: url\(data:font/woff;base64,([^)]*)\)", rules)
    return {int(weight): TTFont(io.BytesIO(base64.b64decode(data))) for weight, data in found}


@pytest.mark.parametrize("kind", KINDS)
def test_a_web_page_carries_fixed_weights_under_another_name_with_the_notice(kind):
    make, regular, bold = KINDS[kind]
    rules = font_rules(themed({"font": make("own.font")}).theme, "\u0416")
    fonts = web_fonts(rules)
    assert f"/* {made_fonts.NOTICE} */" in rules
    assert list(fonts) == ([400, 700] if kind in ("variable", "collection") else [400])
    for font, expected in zip(fonts.values(), (regular, bold), strict=False):
        assert "fvar" not in font
        assert 0x416 in font.getBestCmap() and 0xF40 not in font.getBestCmap()
        assert [str(name) for name in font["name"].names if "Bars" in str(name)] == [made_fonts.NOTICE]
        if "CFF " in font:
            assert b"Bars" not in font.reader["CFF "]
        else:
            bar = font["glyf"][font.getBestCmap()[ord("l")]]
            assert bar.xMax - bar.xMin == expected


def test_our_serif_goes_into_a_web_page_small_and_without_its_reserved_name():
    rules = font_rules(themed("font: serif").theme, "Größe")
    assert "ParaType" in rules and len(rules) < 60_000
    for font in web_fonts(rules).values():
        assert "PT" not in font["name"].getBestFullName() + font["name"].getDebugName(6)
