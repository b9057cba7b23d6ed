"""PNG pictures, measured in their pixels."""

import gc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path as File

import pypdfium2
import pytest
import reportlab
from PIL import Image, ImageChops

import foldkit
from tests.helpers import EXAMPLE, EXAMPLE_ID, refusal, run, write

VERA = File(reportlab.__file__).parent / "fonts" / "Vera.ttf"


def test_a_picture_shows_the_outline_where_its_svg_has_it():
    run("export --format png --steps --width 860 -o .", EXAMPLE_ID)
    assert {path.name for path in File().glob("*.png")} == {
        f"{EXAMPLE_ID}{end}.png" for end in ("", "-step-1", "-step-2")
    }
    with Image.open(f"{EXAMPLE_ID}.png") as picture:
        picture.verify()
    with Image.open(f"{EXAMPLE_ID}.png") as picture:
        assert picture.size == (860, 930) and picture.info["dpi"] == pytest.approx((254, 254))
        assert picture.info["Title"] == "2 folds" and "f3, g3, g7, f7 and d5" in picture.info["Description"]
        red, green, _ = picture.convert("RGB").split()
    left, top, right, bottom = ImageChops.subtract(green, red).point(lambda value: 255 * (value > 25)).getbbox()
    cell = (bottom - top) / 4  # the outline runs from d to g and from 3 to 7
    assert right - left == pytest.approx(3 * cell, abs=4) and left - top == pytest.approx(cell, abs=4)


def test_text_that_no_font_has_is_refused_before_any_file():
    write("own.json", {"puzzles": [EXAMPLE_ID, {"outline": EXAMPLE, "min_folds": 2, "name": "ཀ"}]})
    assert "--font" in refusal("export own.json --format png --daily 2027-01-01 -o out")
    assert "the title" in refusal("export --format png --daily 2027-01-01 -o out --title ཀ", EXAMPLE_ID)
    assert "TrueType" in refusal("export --format png -o out --font own.json", EXAMPLE_ID)
    assert not list(File().glob("out/*"))
    run("export own.json --format svg --daily 2027-01-01 -o out")
    assert "ཀ" in File("out/2027-01-02.svg").read_text(encoding="utf-8")


def test_the_font_option_reaches_the_card():
    for folder, more in (("usual", []), ("own", ["--font", VERA])):
        run(f"export --format png --width 240 --daily 2027-01-01 -o {folder}", EXAMPLE_ID, *more)
    with Image.open("usual/2027-01-01.png") as usual, Image.open("own/2027-01-01.png") as own:
        assert usual.size == (240, 300) and ImageChops.difference(usual.convert("L"), own.convert("L")).getbbox()


def test_threads_make_the_same_pictures_and_leave_nothing_of_pdfiums_to_the_collector():
    def export(folder):
        foldkit.export(EXAMPLE_ID, format="png", width=200, steps=True, output=folder)
        return [path.read_bytes() for path in sorted(File(folder).iterdir())]

    def still_open():
        kinds = (pypdfium2.PdfDocument, pypdfium2.PdfPage, pypdfium2.PdfBitmap)
        return {id(each) for each in gc.get_objects() if type(each) in kinds and each.raw}

    before = still_open()
    gc.disable()
    try:
        with ThreadPoolExecutor(4) as threads:
            first, *others = threads.map(export, "abcd")
        assert still_open() <= before
    finally:
        gc.enable()
    assert len(first) == 3
    assert others == [first] * 3
