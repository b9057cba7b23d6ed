"""Fonts that cannot be used say why, and those that can print what was typed."""

import io
import re
import struct
import unicodedata
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
import reportlab
from reportlab.pdfgen.canvas import Canvas

import foldkit
from foldkit.draw.fonts import Fonts
from foldkit.draw.typeface import SANS
from foldkit.verify.printable import PLAIN_LATIN

VERA = Path(reportlab.__file__).with_name("fonts").joinpath("Vera.ttf").read_bytes()
SIZE = 100


def own(data):
    Path("own.ttf").write_bytes(data)
    return Fonts("own.ttf")


def printed(text, fonts=None):
    fonts = fonts or Fonts()
    fonts.check(text, "the text")
    canvas = Canvas(io.BytesIO(), (6 * SIZE, 3 * SIZE))
    setter = canvas.beginText(SIZE, SIZE)
    fonts.write(setter, text, "own", SIZE)
    canvas.drawText(setter)
    return canvas.getpdfdata()


def picture(text, fonts=None):
    return (
        pypdfium2.PdfDocument(printed(text, fonts))[0].render().to_pil().convert("L").point(lambda v: 255 * (v < 128))
    )


def bands(text):
    """The left and right of each run of inked rows, from the top."""
    image = picture(text)
    rows = "".join("#" if image.crop((0, y, image.width, y + 1)).getbbox() else " " for y in range(image.height))
    return [image.crop((0, run.start(), image.width, run.end())).getbbox()[::2] for run in re.finditer("#+", rows)]


@pytest.mark.parametrize(
    ("letter", "accents"),
    [("ы", "\u0301"), ("Я", "\u0301"), ("Ẹ", "\u0300"), ("ӧ", "\u0304"), ("q", "\u0323"), ("і", "\u0301")],
)
def test_an_accent_stands_clear_of_its_letter_and_over_its_middle(letter, accents):
    whole = unicodedata.normalize("NFD", letter + accents)
    found = bands(letter + accents)
    assert len(found) == len(whole)
    middles = [sum(band) / 2 for band in found]
    assert max(middles) - min(middles) < 0.06 * SIZE
    assert Fonts().width(letter + accents, "own", 10) == pytest.approx(Fonts().width(whole[0], "own", 10), abs=0.05)


def test_letters_after_an_accent_keep_their_places():
    def places(text):
        chars = pdfplumber.open(io.BytesIO(printed(text))).pages[0].chars
        return [(round(char["x0"], 1), round(char["y0"], 1)) for char in chars if char["text"].isalpha()]

    assert places("И\u0301горь") == places("Игорь")


def test_selectors_and_joiners_print_nothing():
    assert picture("©\ufe0f a\u200db").tobytes() == picture("© ab").tobytes()


def test_plain_latin_is_in_the_font():
    letters = "".join(each for each in map(chr, range(0x2200)) if re.fullmatch(PLAIN_LATIN, each))
    assert len(letters) > 300
    Fonts().check(letters, "the text")


def test_a_font_with_the_name_of_ours_prints_its_own_letters():
    data = Path(SANS.file(bold=False)).with_name("FiraSans-Thin.ttf").read_bytes()
    expected = picture("Wag", own(data)).tobytes()
    for codec in ("ascii", "utf-16-be"):  # the same length as "FiraSans-Bold"
        data = data.replace("FiraSans-Thin".encode(codec), "FiraSans-Bold".encode(codec))
    assert picture("Wag", own(data)).tobytes() == expected != picture("Wag").tobytes()


def test_our_words_fall_back_on_the_users_font():
    fonts = own(VERA)
    missing = next(
        chr(code) for code in fonts.own.face.charToGlyph if code > 0xFF and code not in fonts.bold.face.charToGlyph
    )
    assert fonts.runs(f"a{missing}", "bold") == [(fonts.bold, "a"), (fonts.own, missing)]


def test_a_variable_font_gets_a_note():
    table = struct.pack(">I4H4x4s3i4x", 1 << 16, 16, 2, 1, 20, b"wght", 100 << 16, 200 << 16, 900 << 16)
    entry = VERA.index(b"gasp")
    data = VERA[:entry] + struct.pack(">4s3I", b"fvar", 0, len(VERA), len(table)) + VERA[entry + 16 :] + table
    with pytest.warns(foldkit.FoldkitWarning, match="variable font.*default style"):
        own(data)


FAULTY = {
    "web font": b"wOF2" + VERA[4:],
    "zip archive": b"PK\3\4",
    "PostScript outlines": b"OTTO" + VERA[4:].replace(b"glyf", b"CFF "),
    "pictures and no outlines": VERA.replace(b"glyf", b"CBDT").replace(b"loca", b"CBLC"),
    "damaged or cut short": VERA[:5000],
    "not a TrueType font": b"<html>",
}


@pytest.mark.parametrize("reason", FAULTY)
def test_a_refusal_says_what_is_needed_and_names_a_font_that_works(reason):
    with pytest.raises(foldkit.FileError, match=r"^own.ttf: .*TrueType outlines. Give a .ttf.*DejaVu Sans works"):
        own(FAULTY[reason])
