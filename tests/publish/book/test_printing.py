"""A book and its cover, measured against what printers on demand ask. Lengths are millimetres."""

import re
import warnings
from dataclasses import replace

import pypdf
import pytest
import zxingcpp
from PIL import Image, ImageChops

import foldkit
from foldkit import Paper, book
from tests.helpers import EXAMPLE_ID, TEN_FOLD_ID, refusal, run, write
from tests.publish.printed import MM, Box, bookmarks, embedded_fonts, ink_box, operations, page_texts, picture, read_pdf

pytestmark = pytest.mark.filterwarnings("ignore::foldkit.FoldkitWarning")
BOOK, COVER, INCH = "out/book.pdf", "cover.pdf", 25.4
slow = pytest.mark.slow


@pytest.fixture(scope="module")
def ramp():
    return foldkit.generate(["easy:3", "hard:4"], seed=1)


def book_of(puzzles, **options):
    """A book with a page for each puzzle, and ten others."""
    return book([foldkit.load(EXAMPLE_ID)[0]] * puzzles, **{"paper": "6x9", "per_page": 1, "answers": "none"} | options)


def wordy(batch):
    """With every text as long and as wide as it may be."""
    return replace(batch.holding(replace(p, name="W" * 60) for p in batch), title="W" * 100, author="W" * 100)


def check_pages(path):
    for number, page in enumerate(read_pdf(path), 1):
        assert not page.overlaps() and not page.trespasses(), number


@pytest.mark.parametrize("paper", [pytest.param(paper, marks=slow) for paper in ("6x9", "letter", "a3")])
def test_no_text_overlaps_or_leaves_the_printable_page(ramp, paper):
    book([ramp[0], ramp[3]], paper=paper)
    check_pages(BOOK)


@slow
@pytest.mark.parametrize(
    ("deal", "options"),
    [
        ({"folds": "5:1"}, {"paper": "a5", "large_print": True}),
        ({"folds": "3:12"}, {"paper": "6x9", "per_page": 12, "start_number": 999_990}),
        ({"folds": "3:2", "sheet": 8}, {"paper": "6x9", "large_print": True}),
        ({"folds": "2:3", "sheet": 3, "mat": 3}, {"paper": "a4"}),
    ],
)
def test_nor_with_the_longest_texts(deal, options):
    batch = wordy(foldkit.generate(seed=1, **deal))
    book([batch, batch[0]], subtitle="W" * 100, cover=COVER, **options)
    check_pages(BOOK)
    assert not read_pdf(COVER)[0].overlaps()


@slow
@pytest.mark.parametrize(
    ("options", "least"),
    [
        ({"paper": "a5", "isbn": "9780306406157", "url": "http://x.org"}, 7),
        ({"paper": "6x9", "per_page": 12}, 7),
        ({"paper": "7x10", "large_print": True}, 16),
    ],
)
def test_type_and_lines_are_no_smaller_than_allowed(ramp, options, least):
    book([wordy(ramp), TEN_FOLD_ID], cover=COVER, **options)
    for path in (BOOK, COVER):
        found = operations(path)
        assert {matrix[:4] for matrix in found["cm"]} == {(1, 0, 0, 1)}  # so sizes are as they are stated
        sizes = {size for (size,) in found["Tf"]} - {12}  # each page starts with 12 pt, and sets nothing in it
        assert min(sizes) >= least and min(found["w"])[0] >= 0.75
    assert min(letter.size for letter in read_pdf(BOOK, [2])[0].letters) >= least - 1e-9


def test_black_ink_is_true_grey_the_cover_is_cmyk_and_every_font_is_embedded(ramp):
    colours = {"rg", "RG", "k", "K", "g", "G", "cs", "CS"}
    book(ramp, ink="black", cover=COVER)
    found = operations(BOOK)
    assert found.keys() & colours == {"g", "G"} and operations(COVER).keys() & colours == {"k", "K"}
    assert (0,) in found["G"] and all(grey in (0, 1) or 0.4 < grey <= 0.9 for (grey,) in found["G"])
    _ornament, outline, stripe = sorted(grey for (grey,) in found["g"] if 0.5 < grey < 1)
    assert outline + 0.1 < stripe <= 0.9
    assert embedded_fonts(BOOK) == embedded_fonts(COVER) == {"FiraSans-Regular", "FiraSans-Bold"}
    book(EXAMPLE_ID, ink="color", answers="only")
    assert operations(BOOK).keys() & colours == {"rg", "RG"}


@pytest.mark.parametrize(("pages", "inches"), [(150, 0.375), (152, 0.5), (320, 0.625)])
@slow
def test_margins_are_mirrored_and_the_gutter_follows_the_page_count(pages, inches):
    assert book_of(pages - 10).pages == pages
    starts = bookmarks(BOOK)
    for number in (starts["Contents"], starts["Four techniques"], 51, 52):
        ink = ink_box(BOOK, number)
        left, right = ink.left, 6 * INCH - ink.right
        inside, outside = (left, right) if number % 2 else (right, left)
        assert inches * INCH + 5 < inside < inches * INCH + 8 and 12 < outside < 15, number
    for name in ("A mat to fold on", "Sheets to cut out"):
        ink = ink_box(BOOK, starts[name])
        assert ink.left > inches * INCH and 6 * INCH - ink.right > INCH / 4


def notes(puzzles, **options):
    with warnings.catch_warnings(record=True, action="always") as caught:
        book_of(puzzles, **options)
    return " ".join(str(each.message) for each in caught if "KDP" in str(each.message))


@pytest.mark.parametrize(
    ("pages", "options", "note"),
    [
        (
            12,
            {"ink": "black"},
            "KDP, Amazon.*, takes 24 to 828 pages of 6 x 9 in in black on white, and this book has 12",
        ),
        (24, {"ink": "black"}, ""),
        (24, {}, "72 to 600 pages .* standard colour"),
        (24, {"stock": "premium"}, ""),
        (24, {"stock": "cream"}, r"does not print .* colour on cream\. Use [^.]*\.$"),
        (24, {"paper": "a4"}, ""),  # it may be for a home printer
        (12, {"paper": "a4"}, ""),
        (24, {"paper": "a4", "cover": COVER}, "does not print A4 in standard colour"),
        (24, {"paper": "a3", "cover": COVER}, "A3 is over Amazon KDP's largest trim"),
        (12, {"paper": "a3", "cover": COVER, "spine": "3mm"}, ""),  # it is for another printer
        pytest.param(592, {"paper": "letter", "ink": "black"}, "24 to 590 pages of Letter.* split it", marks=slow),
        (12, {"paper": "letter", "ink": "black", "stock": "cream"}, "24 to 550 pages"),
    ],
)
@pytest.mark.slow
def test_what_kdp_would_refuse_gets_a_note(pages, options, note):
    assert re.search(note or "^$", notes(pages - 10, **options))


@pytest.mark.slow
def test_the_widest_id_keeps_clear_of_its_hint_even_if_it_is_not_the_longest():
    book(foldkit.generate(folds="1:5", seed=2), paper="6x9", large_print=True, url="http://x.org")
    first = bookmarks(BOOK)["Puzzles"]
    assert not any(page.overlaps() for page in read_pdf(BOOK, range(first, first + 5)))


@pytest.mark.slow
def test_an_imprint_that_would_cover_the_words_above_it_is_refused():
    told = refusal("book --cover c.pdf --paper a5 --large-print --answers only --imprint", "W" * 100, EXAMPLE_ID)
    assert "the imprint does not fit" in told


def test_a_crowded_page_gets_a_note():
    assert "no room for lines" in run("book --paper 6x9 --per-page 12", EXAMPLE_ID).stderr
    assert "no room for lines" not in run("book --paper 6x9 --per-page 4", EXAMPLE_ID).stderr


@pytest.mark.parametrize(("paper", "most"), [("a4", 20), ("legal", 24), ("a3", 36), ("tabloid", 42), ("a5", 9)])
def test_a_page_holds_as_many_as_in_the_first_release(ramp, paper, most):
    book(ramp.puzzles[2:4], paper=paper, per_page=most, no_chapters=True)
    assert bookmarks(BOOK)["Hints"] - bookmarks(BOOK)["Puzzles"] == 1


@pytest.mark.parametrize(
    ("pages", "stock", "thickness", "lettered"),
    [(78, "cream", 0.0025, False), (100, "white", 0.002252, True), (110, "premium", 0.002347, True)],
)
@slow
def test_the_cover(pages, stock, thickness, lettered):
    book_of(pages - 10, cover=COVER, stock=stock, title="Creases", author="Robin Ash", blurb="My own words.")
    (cover,) = read_pdf(COVER)
    bleed, spine = INCH / 8, pages * thickness * INCH
    assert cover.width == pytest.approx(12 * INCH + spine + 2 * bleed, abs=0.01)
    assert cover.height == pytest.approx(9 * INCH + 2 * bleed, abs=0.01)
    assert ink_box(COVER, 1).size == pytest.approx((cover.width, cover.height), abs=0.3)
    fold, safe = bleed + 6 * INCH, INCH / 4
    back = Box(bleed + safe, bleed + safe, fold - safe, cover.height - bleed - safe)
    front = back._replace(left=fold + spine + safe, right=cover.width - bleed - safe)
    assert "Creases" in cover.text(front) and "Robin Ash" in cover.text(front) and "My own words." in cover.text(back)
    barcode = Box(back.right - 2 * INCH, back.bottom - 1.2 * INCH, back.right, back.bottom)
    assert any(box == pytest.approx(barcode, abs=0.01) for box in cover.rectangles) and not cover.text(barcode)
    turned = []
    pypdf.PdfReader(COVER).pages[0].extract_text(
        visitor_text=lambda text, cm, tm, _, size: (
            text.strip() and tm[1] and turned.append((text.strip(), cm, tm, size))
        )
    )
    assert " ".join(text for text, *_ in turned) == ("Creases Robin Ash" if lettered else "")
    for _, _, tm, size in turned:
        assert tm[1] == -1 and size >= 7  # it reads downwards
    for path, trim in ((COVER, bleed), (BOOK, 0)):
        page = pypdf.PdfReader(path).pages[-1]
        width, height = page.mediabox.width * MM, page.mediabox.height * MM
        assert [edge * MM for edge in page["/TrimBox"]] == pytest.approx(
            [trim, trim, width - trim, height - trim], abs=0.01
        )
        assert list(page["/BleedBox"]) == list(page.mediabox)
    assert not bookmarks(BOOK)


@pytest.mark.parametrize(("title", "theme"), [("Émile's Ångström jigsaw", None), ("Ỗ ẳ (Ģ) jy", "classic")])
@slow
def test_the_ink_on_a_spine_keeps_clear_of_both_folds(title, theme):
    spine = 140 * 0.002252
    texts = {"title": title, "author": "Jürgen Çağ"}
    book(EXAMPLE_ID, cover=COVER, paper="6x9", answers="only", spine=f"{spine:.5f}in", theme=theme, **texts)
    assert read_pdf(COVER)[0].width == pytest.approx((12.25 + spine) * INCH, abs=0.01)
    strip = picture(COVER, 1, 400).crop((6.125 * 400, 0, (6.125 + spine) * 400, 9 * 400))
    left, _, right, _ = ImageChops.difference(strip, Image.new("RGB", strip.size, strip.getpixel((0, 0)))).getbbox()
    assert 0.0625 - 1 / 400 <= min(left, strip.width - right) / 400 < 0.08  # to a pixel


@slow
def test_a_volume_is_named_in_three_places_and_has_a_cover_of_its_own():
    batch, fronts = foldkit.generate("easy:12", seed=1), set()
    for volume in (1, 2, 6):
        book(batch, cover=COVER, paper="6x9", volume=volume, spine="9mm", answers="only")
        assert f"Volume {volume}" in page_texts(BOOK)[0] and page_texts(COVER)[0].count(f"Volume {volume}") == 2
        fronts.add(picture(COVER, 1, 10).crop((70, 45, 120, 90)).tobytes())
    assert len(fronts) == 3


@pytest.mark.parametrize(
    ("isbn", "caption"),
    [
        pytest.param("978-0-306-40615-7", "978-0-306-40615-7", marks=slow),
        ("0-8044-2957-X", "978-0-8044-2957-3"),
        pytest.param("080442957X", "9780804429573", marks=slow),
    ],
)
def test_the_barcode_can_be_read_and_has_the_standard_size_and_caption(isbn, caption):
    book(EXAMPLE_ID, cover=COVER, isbn=isbn, answers="only", theme="playful", paper="5.5x8.5")
    code = caption.replace("-", "")
    assert [found.text[-13:] for found in zxingcpp.read_barcodes(picture(COVER, 1, 300))] == [code]

    (cover,) = read_pdf(COVER)
    (space,) = (box for box in cover.rectangles if box.size == pytest.approx((2 * INCH, 1.2 * INCH), abs=0.01))
    bars = [box for box in cover.rectangles if box != space and space.holds(box)]
    assert min(bar.size[1] for bar in bars) == pytest.approx(22.85, abs=0.01)
    assert bars[-1].right - bars[0].left == pytest.approx(95 * 0.33, abs=0.01)
    assert cover.text(space).replace(" ", "") == f"ISBN{caption}{code}"
    assert all(space.holds(letter.box) for letter in cover.letters if space.meets(letter.box))


def test_a_book_for_a_printer_and_its_cover_have_no_metadata():
    book(EXAMPLE_ID, title="Creases", author="Your Name", answers="only", cover=COVER)
    assert not pypdf.PdfReader(BOOK).metadata and not pypdf.PdfReader(COVER).metadata
    book(EXAMPLE_ID, title="Creases", author="Your Name", answers="only")
    assert pypdf.PdfReader(BOOK).metadata.title == "Creases"


@pytest.mark.parametrize("options", [{"paper": "6x9"}, {"paper": "a4"}, {"paper": "a4", "per_page": 12}])
@pytest.mark.slow
def test_a_qr_code_has_four_clear_squares_round_it(ramp, options):
    book(ramp.puzzles[2:5], url="https://example.org/", no_chapters=True, **options)
    (page,) = read_pdf(BOOK, [bookmarks(BOOK)["Puzzles"]])
    module = 0.42
    dark = []
    others = [letter.box for letter in page.letters if letter.text.strip()]
    for stroke in page.strokes:
        if stroke.filled and abs(stroke.box.size[1] - module) < 0.005:
            dark.append(stroke)
        else:
            left, top, right, bottom = stroke.box
            half = stroke.width / 2
            others.append(Box(left - half, top - half, right + half, bottom + half))
    assert len(dark) > 300
    for squares in dark[::3]:
        left, top, right, bottom = squares.box
        zone = Box(left - 4 * module, top - 4 * module, right + 4 * module, bottom + 4 * module)
        assert not any(zone.meets(box, slack=0) for box in others)


@pytest.mark.parametrize(
    ("paper", "url"), [("6x9", "https://example.org/ä.html#old"), ("a4", f"https://x.org/{'a' * 150}")]
)
def test_each_qr_code_opens_its_puzzle(ramp, paper, url):
    book(ramp.puzzles[3:5], paper=paper, url=url, ink="black", no_ids=True, per_page=2)
    found = zxingcpp.read_barcodes(picture(BOOK, bookmarks(BOOK)["Puzzles"], 200))
    page = url.replace("ä", "%C3%A4").removesuffix("#old")
    assert sorted(code.text for code in found) == sorted(f"{page}#{puzzle.id}" for puzzle in ramp.puzzles[3:5])


def test_the_cover_shows_the_books_own_puzzles_as_they_lie_folded():
    puzzle = foldkit.load(Paper().fold("left d", "top 4"))[0]
    book(puzzle, cover=COVER)
    (cover,) = read_pdf(COVER)
    drawn = sorted(s.box.size[0] * s.box.size[1] for s in cover.strokes if s.box.left > cover.width / 2 + 10)
    assert [round(size / drawn[0]) for size in drawn] == [1, 3, 3, 9]
    assert "Can you do it in 2 folds?" in page_texts(COVER)[0]


def test_cover_art_fills_the_front_and_its_bleed_and_the_title_stays_readable():
    art = Image.new("RGB", (300, 200), "white")  # The title is white too.
    art.paste("#00ff00", (0, 0, 70, 200))  # This side is cropped away.
    art.save("art.png")
    told = run("book --cover cover.pdf --cover-art art.png --paper 6x9 --spine 0.5in --author Me", EXAMPLE_ID).stderr
    assert "has 22 dpi" in told and "at least 1838 x 2775 pixels" in told

    drawn = picture(COVER, 1, 40)
    fold = round((0.125 + 6 + 0.5) * 40)
    for corner in [
        (fold + 1, 0),
        (drawn.width - 2, 0),
        (fold + 1, drawn.height - 2),
        (drawn.width - 2, drawn.height - 2),
    ]:
        assert drawn.getpixel(corner) == (255, 255, 255)
    ground = drawn.getpixel((fold - 2, 2))
    assert sum(ground) < 250
    front_words = [(text, box) for text, box in read_pdf(COVER)[0].runs() if box.left > fold / 40 * INCH]
    assert {"Fold the Shape", "Me"} <= {text for text, _ in front_words}
    for _, box in front_words:
        for x in (box.left - 2, box.right + 2):
            assert drawn.getpixel((round(x / INCH * 40), round(box.middle[1] / INCH * 40))) == ground


@pytest.mark.slow
def test_cover_art_of_the_size_that_the_note_asks_for_gets_no_note():
    Image.new("L", (1838, 2775), 128).save("art.jpg")
    assert "dpi" not in run("book --cover cover.pdf --cover-art art.jpg --paper 6x9 --answers only", EXAMPLE_ID).stderr


@pytest.mark.slow
def test_cover_art_that_is_no_picture_is_refused_and_is_never_overwritten():
    art = write("art", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    assert "the cover art is an SVG" in refusal("book --cover cover.pdf --cover-art", art, EXAMPLE_ID)
    Image.new("L", (9, 9)).save("art", "PNG")
    assert "overwrite" in refusal("book --cover art --cover-art art", EXAMPLE_ID)
    assert Image.open("art").size == (9, 9)
