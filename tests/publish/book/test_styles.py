"""A book and its cover in other languages and looks."""

import re

import pypdf
import pytest
import yaml
from PIL import Image

import foldkit
from foldkit import book
from tests import made_up
from tests.helpers import EXAMPLE_ID, ROOT, refusal, write
from tests.publish.printed import (
    all_text,
    bookmarks,
    collisions,
    corners,
    ink_box,
    mats,
    operations,
    page_texts,
    picture,
    read_pdf,
)

pytestmark = pytest.mark.filterwarnings("ignore::foldkit.FoldkitWarning")
BOOK, COVER = "out/book.pdf", "cover.pdf"
WHOLE = {"cover": COVER, "volume": 2, "year": 2027, "isbn": "9780306406157", "spine": "9mm", "url": "http://x.fi"}


@pytest.fixture(scope="module")
def sources():
    gallery = foldkit.load("gallery-4")
    return [foldkit.generate("easy:1", seed=1), gallery.holding(gallery.puzzles[2:3])]


def fills(path, operator):
    found = operations(path)
    return found[operator] | found[operator.upper()]


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [{"paper": "5.5x8.5"}, {"paper": "a5", "large_print": True, "theme": "classic"}, {"per_page": 20, "url": None}],
)
def test_a_longer_language_leaves_no_english_and_overflows_nothing(sources, options):
    book(sources, wording=made_up.wording(), **WHOLE | {"paper": "a4", "spine": None} | options)
    pages, (cover,) = read_pdf(BOOK), read_pdf(COVER)
    words = re.sub(r"v1s4m8\S*|\b[-0-9a-f]+\b|http|Fira Sans|PT Serif|\S*…", "", all_text(pages) + page_texts(COVER)[0])
    assert len(words) > 5000 and not made_up.unmarked(words)
    assert not [number for number, page in enumerate(pages, 1) if page.overlaps() or page.trespasses()]
    assert not cover.overlaps()
    body = [letter.box for page in pages[:-4] for letter in page.letters]
    assert min(box.left for box in body) > 12.5 and max(box.right for box in body) < pages[0].width - 12.5


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("de", ["Lösungen", "Leicht", "Stoppschild", "Bilder aus einem 4×4-Blatt", "Schaffst du es mit 2 Faltungen?"]),
        ("es", ["Soluciones", "Fácil", "Señal de stop", "Volumen 2", "¿Lo consigues con 2 pliegues?"]),
        ("fr", ["Sommaire", "Facile", "Panneau stop", "Tome 2", "Y arriverez-vous en 2 plis ?"]),
    ],
)
def test_each_language(sources, lang, words):
    book(sources, lang=lang, **WHOLE)
    text = " ".join(page_texts(BOOK) + page_texts(COVER))
    assert all(each in text for each in words) and f"{sources[0][0].difficulty:.1f}".replace(".", ",") in text
    assert pypdf.PdfReader(BOOK).root_object["/Lang"] == lang


def test_a_title_breaks_by_its_own_language():
    book(EXAMPLE_ID, title="Das große Buch der Faltkunst", lang="de", paper="6x9", answers="only")
    assert [text for text, _ in read_pdf(BOOK, [1])[0].runs()][:2] == ["Das große Buch", "der Faltkunst"]


def test_any_text_may_be_left_out(sources):
    english = {}
    for file in (ROOT / "patterns").glob("wording-en/*.yaml"):
        english |= yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    book(
        sources,
        wording=write("none.json", {part: dict.fromkeys(english[part], "") for part in ("book", "shape")}),
        **WHOLE,
    )
    assert "Stop sign" in " ".join(page_texts(BOOK)) and "fold" not in " ".join(page_texts(BOOK) + page_texts(COVER))


def test_a_part_with_no_heading_keeps_its_page_numbers():
    printed = book(EXAMPLE_ID, answers="only", wording=write("quiet.yaml", {"book": {"answers": ""}}))
    assert printed.pages == 4 and page_texts(BOOK)[2].endswith(" 3")


def test_a_text_that_cannot_be_set_is_refused_with_its_line():
    wording = write("w.yaml", "book:\n  hints: \U000f0001\n")
    assert re.search(r"w\.yaml.*2.*U\+F0001", refusal("book --wording", wording, EXAMPLE_ID))


@pytest.mark.slow
def test_a_theme_leaves_no_default_colour_and_shows_its_logo(sources):
    book(sources, "plain.pdf", **WHOLE | {"cover": "plain-cover.pdf"})
    book(sources, theme=made_up.theme(logo=True), **WHOLE)
    assert fills(BOOK, "rg") & fills("plain.pdf", "rg") == {(0, 0, 0), (1, 1, 1)}  # the QR codes, and white
    assert fills(COVER, "k") & fills("plain-cover.pdf", "k") == {(0, 0, 0, 1), (0, 0, 0, 0)}
    for path in (BOOK, COVER):
        assert (0xE6, 0x00, 0x7E) in {colour for _, colour in picture(path, 1, 30).getcolors(10**6)}


def test_cmyk_is_kept_and_small_type_takes_black_ink_alone():
    book(EXAMPLE_ID, cover=COVER, theme=write("house.yaml", "colours:\n  accent: cmyk(0, 100, 60, 20)\n"))
    assert {(0, 1, 0.6, 0.2), (0, 0, 0, 1)} <= fills(BOOK, "k") and (0, 1, 0.6, 0.2) in fills(COVER, "k")
    assert not fills(BOOK, "rg")


@pytest.mark.parametrize("theme", ["playful", "classic", "ink-saver"])
@pytest.mark.slow
def test_large_print_and_black_ink_go_with_each_theme(theme):
    book(EXAMPLE_ID, theme=theme, large_print=True, ink="black", paper="7x10")
    assert min(size for (size,) in operations(BOOK)["Tf"] if size != 12) >= 16 and "Answers" in bookmarks(BOOK)
    assert not fills(BOOK, "rg") and all(grey <= 0.9 or grey == 1 for (grey,) in fills(BOOK, "g"))


def test_a_logo_is_flattened_and_in_black_ink_it_is_grey():
    Image.new("RGBA", (90, 30), "#e6007e80").save("logo.png")
    theme = write("house.yaml", {"logo": "logo.png"})
    book(EXAMPLE_ID, theme=theme, ink="black", cover=COVER, answers="only")
    (inside,) = pypdf.PdfReader(BOOK).pages[0].images
    (outside,) = pypdf.PdfReader(COVER).pages[0].images
    assert inside.image.mode == "L"
    assert outside.image.mode == "RGB"
    assert outside.image.getpixel((0, 0)) == pytest.approx((242, 127, 190), abs=1)


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"paper": "6x9"}, {"paper": "a4", "per_page": 6}])
def test_a_right_to_left_book_is_bound_on_the_right_and_its_mats_are_not_mirrored(sources, options):
    text = "مرحبا *بكم*\n\n- واحد\n- اثنان"
    pages = [{"text": text}, {"title": "مرحبا", "text": text}]
    book(sources, wording=made_up.right_to_left_wording(), pages=pages, imprint="دار", **WHOLE | options)
    pages = read_pdf(BOOK)
    assert not [number for number, page in enumerate(pages, 1) if page.overlaps() or page.trespasses()]

    contents = ink_box(BOOK, 5)
    assert pages[4].width - contents.right > contents.left + 2
    figures = [figure for page in pages for _, on_mat in mats(page, 8) for figure in on_mat]
    assert all(corners(batch[0].paper) in figures for batch in sources)

    (cover,) = read_pdf(COVER)
    assert not cover.overlaps()
    (barcode,) = (box for box in cover.rectangles if box.size == pytest.approx((50.8, 30.48), abs=0.01))
    assert cover.width / 2 < barcode.left < cover.width / 2 + 15


@pytest.mark.slow
def test_deep_letters_in_an_answers_heading_keep_clear_of_its_pictures():
    book("gallery-4", paper="6x9", answers="only", wording=made_up.right_to_left_wording())
    assert not collisions(BOOK)
