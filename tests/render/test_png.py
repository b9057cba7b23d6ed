"""PNG pictures, measured in their pixels."""

import io
import math
from pathlib import Path as File

import pytest
import reportlab
from PIL import Image, ImageChops, ImageOps, ImageStat

from foldkit.draw.drawing import POINT, Circle, Group, Path, Pen, Text, line, rectangle
from foldkit.draw.pictures import Picture
from foldkit.draw.png import PngWriter
from tests.helpers import EXAMPLE, EXAMPLE_ID, refusal, run, write

BLACK = "#000000"
SOLID = Pen(None, fill=BLACK)
VERA = File(reportlab.__file__).parent / "fonts" / "Vera.ttf"


def ink(*items, writer=None):
    """How dark each pixel is, at ten pixels to the millimetre."""
    data = (writer or PngWriter(400)).write(Picture(items, 40, 30, "test"))
    return ImageOps.invert(Image.open(io.BytesIO(data)).convert("L"))


def inked_area(image):
    return ImageStat.Stat(image).sum[0] / 255 / 100


def square(low, high):
    return (low, low), (high, low), (high, high), (low, high)


@pytest.mark.parametrize(
    ("item", "area", "box"),
    [
        (rectangle(5, 4, 20, 10, SOLID), 200, (5, 4, 25, 14)),
        (Path([square(5, 25), square(10, 20)], SOLID, closed=True), 300, (5, 5, 25, 25)),
        (Path([square(5, 25)], Pen(BLACK, 2), closed=True), 156 + math.pi, (4, 4, 26, 26)),
        (Path([square(5, 25)], Pen(BLACK, 2)), 118 + 1.5 * math.pi, (4, 4, 26, 26)),
        (line((5, 5), (35, 5), Pen(BLACK, 0.15)), 4.5, (4.9, 4.9, 35.1, 5.1)),
        (line((5, 5), (29, 23), Pen(BLACK, 1)), 30 + math.pi / 4, (4.5, 4.5, 29.5, 23.5)),
        (line((5, 5), (34, 5), Pen(BLACK, 1, dash=(2, 4))), 10 + 5 * math.pi / 4, (4.5, 4.5, 31.5, 5.5)),
        (Path([square(5, 10)[:3]], Pen(BLACK, 1, dash=(7, 9))), 6.95 + math.pi / 4, (4.5, 4.5, 10.5, 7.5)),
        (Circle(20, 15, 10, SOLID), 100 * math.pi, (10, 5, 30, 25)),
        (Group([Group([rectangle(1, 1, 4, 2, SOLID)], 2, 1, 2)], 5, 3, 1.5), 72, (11, 7.5, 23, 13.5)),
        (rectangle(-5, 25, 10, 10, SOLID), 25, (0, 25, 5, 30)),
    ],
)
def test_a_shape_has_its_true_area_and_place(item, area, box):
    image = ink(item)
    assert inked_area(image) == pytest.approx(area, rel=0.02)
    assert [side / 10 for side in image.getbbox()] == pytest.approx(box, abs=0.11)


def test_a_slanted_edge_is_smooth_and_no_more_than_two_pixels_wide():
    image = ink(Path([((0, 5), (40, 12), (40, 30), (0, 30))], SOLID, closed=True))
    greys = image.histogram()[1:255]
    assert sum(map(bool, greys)) >= 16 and sum(greys) <= 2 * image.width


@pytest.mark.parametrize(("align", "share"), [("left", 0), ("centre", 0.5), ("right", 1)])
def test_text_has_its_size_and_stands_on_its_baseline(align, share):
    left, top, right, bottom = ink(Text(20, 20, "HH", 30, align=align)).getbbox()
    assert left + share * (right - left) == pytest.approx(200, abs=11) and bottom == pytest.approx(200, abs=1)
    assert (bottom - top) / 10 == pytest.approx(0.69 * 30 * POINT, abs=0.2)  # the height of Fira Sans's capitals


def test_an_accent_sits_above_the_middle_of_its_letter():
    plain, accented = (ink(Text(10, 20, words, 30)) for words in ("Ю", "Ю\u0301"))
    left, top, right, _ = plain.getbbox()
    start, _, end, bottom = ImageChops.difference(plain, accented).getbbox()
    assert bottom < top and start + end == pytest.approx(left + right, abs=4)


def test_bold_is_heavier_and_an_own_font_sets_only_own_text():
    assert inked_area(ink(Text(2, 20, "Fold", 30, "bold"))) > 1.4 * inked_area(ink(Text(2, 20, "Fold", 30)))
    for face, words, same in (("regular", "Fold", True), ("own", "Fold", False), ("own", "Жук", True)):
        text = Text(2, 20, words, 30, face)
        assert (ink(text, writer=PngWriter(400, str(VERA))) == ink(text)) == same


def test_nothing_kept_from_one_picture_shows_in_another(monkeypatch):
    monkeypatch.setattr("foldkit.draw.png._KEPT_PIXELS", 25_000)
    writer, shared = PngWriter(400), [rectangle(0, 0, 10, 10, SOLID)]
    for step in (0, 1, 2, 3, 4, 5, 1, 0, 0):
        items = Group(shared, step, shared=True), Group(shared, 20, step), Text(5, 28, str(step), 20)
        assert ink(*items, writer=writer) == ink(*items)
    assert inked_area(ink(Group(shared, 0, shared=True), writer=writer)) == pytest.approx(100, rel=0.02)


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
        red, green, _ = picture.split()
    left, top, right, bottom = ImageChops.subtract(green, red).point(lambda value: 255 * (value > 25)).getbbox()
    cell = (bottom - top) / 4  # the outline runs from d to g and from 3 to 7
    assert right - left == pytest.approx(3 * cell, abs=4) and left - top == pytest.approx(cell, abs=4)


def test_text_that_the_font_lacks_is_refused_before_any_file():
    write("own.json", {"puzzles": [EXAMPLE_ID, {"outline": EXAMPLE, "min_folds": 2, "name": "折り紙"}]})
    assert "--font" in refusal("export own.json --format png --daily 2027-01-01 -o out")
    assert "the title" in refusal("export --format png --daily 2027-01-01 -o out --title 紙", EXAMPLE_ID)
    assert "TrueType" in refusal("export --format png -o out --font own.json", EXAMPLE_ID)
    assert not list(File().glob("out/*"))
    run("export own.json --format svg --daily 2027-01-01 -o out")
    assert "折り紙" in File("out/2027-01-02.svg").read_text(encoding="utf-8")


def test_the_font_option_reaches_the_card():
    for folder, more in (("usual", []), ("own", ["--font", VERA])):
        run(f"export --format png --width 240 --daily 2027-01-01 -o {folder}", EXAMPLE_ID, *more)
    with Image.open("usual/2027-01-01.png") as usual, Image.open("own/2027-01-01.png") as own:
        assert usual.size == (240, 300) and ImageChops.difference(usual, own).getbbox()
