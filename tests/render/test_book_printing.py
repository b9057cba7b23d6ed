"""A book and its cover, measured against what printers on demand ask. Lengths are millimetres."""

import warnings
from dataclasses import replace
from itertools import cycle, islice

import pypdf
import pytest

import foldkit
from foldkit import FoldkitWarning, Paper, book
from foldkit.draw.papers import BOOK_PAPERS
from foldkit.publish.book.art import layers
from foldkit.publish.pages.puzzles import grade_marks
from tests.helpers import EXAMPLE_ID, TEN_FOLD_ID, run
from tests.render.printed import MM, Box, bookmarks, ink_box, operations, page_texts, read_pdf

pytestmark = pytest.mark.filterwarnings("ignore::foldkit.FoldkitWarning")
BOOK, COVER, INCH = "out/book.pdf", "cover.pdf", 25.4
slow = pytest.mark.slow


@pytest.fixture(scope="module")
def ramp():
    return foldkit.generate(["easy:3", "hard:4"], seed=1)


def book_of(puzzles, **options):
    """A 6 x 9 book with a page for each puzzle, and few others."""
    return book(
        list(islice(cycle(foldkit.load(EXAMPLE_ID)), puzzles)), paper="6x9", per_page=1, answers="none", **options
    )


def wordy(batch):
    """With every text as long and as wide as it may be."""
    return replace(batch.holding(replace(p, name="W" * 60) for p in batch), title="W" * 100, author="W" * 100)


def check_pages(path):
    for number, page in enumerate(read_pdf(path), 1):
        assert not page.overlaps() and not page.trespasses(), number


@pytest.mark.parametrize(
    "paper", [paper if paper == "6x9" else pytest.param(paper, marks=slow) for paper in BOOK_PAPERS]
)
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


@pytest.mark.parametrize(
    ("options", "least"),
    [
        ({"paper": "a5"}, 7),
        ({"paper": "6x9", "per_page": 12}, 7),
        ({"paper": "7x10", "large_print": True}, 16),
    ],
)
def test_type_and_lines_are_no_smaller_than_allowed(ramp, options, least):
    book([wordy(ramp), TEN_FOLD_ID], cover=COVER, isbn="9780306406157", **options)
    for path in (BOOK, COVER):
        found = operations(path)
        assert {matrix[:4] for matrix in found["cm"]} == {(1, 0, 0, 1)}  # so sizes are as they are stated
        sizes = {size for (size,) in found["Tf"]} - {12}  # each page starts with 12 pt, and sets nothing in it
        assert min(sizes) >= least and min(found["w"])[0] >= 0.75
    assert min(letter.size for letter in read_pdf(BOOK, [2])[0].letters) >= least - 1e-9


def test_every_font_is_embedded(ramp):
    book(ramp, cover=COVER)
    fonts = [font for path in (BOOK, COVER) for font in pypdf.PdfReader(path).pages[0]["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)


def test_black_ink_is_true_grey_and_the_cover_is_cmyk(ramp):
    colours = {"rg", "RG", "k", "K", "g", "G", "cs", "CS"}
    book(ramp, ink="black", cover=COVER)
    found = operations(BOOK)
    assert found.keys() & colours == {"g", "G"} and operations(COVER).keys() & colours == {"k", "K"}
    assert (0,) in found["G"] and all(grey == 0 or grey > 0.5 for (grey,) in found["G"])
    assert len({grey for (grey,) in found["g"] if 0.5 < grey < 1}) == 2  # a flap differs from the rest of the paper
    book(ramp, ink="color")
    assert operations(BOOK).keys() & colours == {"rg", "RG"}


@pytest.mark.parametrize(("pages", "inches"), [(100, 0.375), (150, 0.375), (152, 0.5), (320, 0.625), (520, 0.75)])
def test_margins_are_mirrored_and_the_gutter_follows_the_page_count(pages, inches):
    assert book_of(pages - 8) == pages
    starts = bookmarks(BOOK)
    for number in (starts["Contents"], starts["Four techniques"], 51, 52, starts["Sheets to cut out"]):
        ink = ink_box(BOOK, number)
        left, right = ink.left, 6 * INCH - ink.right
        inside, outside = (left, right) if number % 2 else (right, left)
        assert inches * INCH + 5 < inside < inches * INCH + 8 and 12 < outside < 15, number


def test_a_page_count_that_printers_refuse_gets_a_note():
    assert "take 24 to 828 pages, and this book has 12" in run("book --paper 6x9", EXAMPLE_ID).stderr
    with warnings.catch_warnings(action="error", category=FoldkitWarning):
        warnings.filterwarnings("ignore", "the book has 15 repeats")
        assert book_of(16) == 24


@slow
def test_so_does_a_book_that_is_too_long():
    with pytest.warns(FoldkitWarning, match="this book has 83.. For a paperback, split it"):
        book_of(822)


def test_a_crowded_page_gets_a_note():
    assert "no room for lines" in run("book --paper 6x9 --per-page 12", EXAMPLE_ID).stderr
    assert "no room for lines" not in run("book --paper 6x9 --per-page 4", EXAMPLE_ID).stderr


@pytest.mark.parametrize(("paper", "most"), [("a4", 20), ("legal", 24), ("a3", 36), ("tabloid", 42), ("a5", 9)])
def test_a_page_holds_as_many_as_in_the_first_release(ramp, paper, most):
    book(ramp, paper=paper, per_page=most, no_chapters=True)
    assert bookmarks(BOOK)["Hints"] - bookmarks(BOOK)["Puzzles"] == 1


@pytest.mark.parametrize(
    ("pages", "stock", "thickness", "lettered"),
    [(78, "cream", 0.0025, False), (100, "white", 0.002252, True), (200, "cream", 0.0025, True)],
)
def test_the_cover(pages, stock, thickness, lettered):
    book_of(pages - 8, cover=COVER, stock=stock, title="Creases", author="Robin Ash", blurb="My own words.")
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
    for _, cm, tm, size in turned:
        baseline = (cm[4] + tm[4]) * MM
        assert tm[1] == -1 and size >= 7  # it reads downwards
        assert fold + INCH / 16 <= baseline - 0.22 * size * MM < baseline + 0.76 * size * MM <= fold + spine - INCH / 16


def test_the_cover_shows_the_books_own_puzzles_as_they_lie_folded():
    puzzle = foldkit.load(Paper().fold("left d", "top 4"))[0]
    pile = layers(puzzle.mat, puzzle.steps)
    assert [(shape.bit_count() / 4, face_up) for shape, face_up in pile] == [
        (9, True),
        (3, False),
        (1, True),
        (3, False),
    ]
    book(puzzle, cover=COVER)
    (cover,) = read_pdf(COVER)
    drawn = sorted(s.box.size[0] * s.box.size[1] for s in cover.strokes if s.box.left > cover.width / 2 + 10)
    assert [round(size / drawn[0]) for size in drawn] == [1, 3, 3, 9]
    assert "Can you do it in 2 folds?" in page_texts(COVER)[0]


@pytest.mark.parametrize(("difficulty", "halves"), [(1, 1), (2.4, 2), (2.5, 3), (10, 10)])
def test_a_grade_fills_half_a_diamond_for_each_point(difficulty, halves):
    filled = [item for item in grade_marks(difficulty, 0, 0, 3) if item.pen.fill]
    assert sum(len(item.strokes[0]) - 2 for item in filled) == halves
