"""An author's own words: Markdown, a dedication and an imprint."""

import re
import shutil
from dataclasses import replace

import pypdf
import pytest
from PIL import Image

from foldkit import FoldkitError, book, load
from foldkit.publish.book.markdown import LineEnds, line_ends_of, read_markdown
from tests.helpers import EXAMPLE_ID, ROOT, run
from tests.publish.book.reading import BOOK
from tests.publish.printed import page_texts, read_pdf

pytestmark = pytest.mark.filterwarnings("ignore:KDP")


def own_page(text, **options):
    """Print a short book, and return the number of its one page of the author's."""
    book(EXAMPLE_ID, answers="only", paper="a5", pages=[{"title": "Mine", "text": text}], **options)
    return 3


def fonts_by_text(path, number):
    found = {}

    def note(text, _matrix, _text_matrix, font, _size):
        if text.strip():
            found[text.strip()] = font["/BaseFont"].partition("+")[2]

    pypdf.PdfReader(path).pages[number - 1].extract_text(visitor_text=note)
    return found


@pytest.mark.parametrize(
    ("typed", "paragraphs"),
    [
        ("One\ntwo.\n\nThree.", ["One two.", "Three."]),
        ("One.\nTwo.", ["One.", "Two."]),
        ("*One.\nTwo.*", ["One.", "Two."]),
        ("One\\\ntwo\n\nthree  \nfour", ["One\ntwo", "three\nfour"]),
        ("<b>S&P</b> &amp; <!-- this -->\n\n<div>too</div>", ["<b>S&P</b> &amp; <!-- this -->", "<div>too</div>"]),
        (r"2 * 3, \*starred\*, `*code*` and snake_case_name", ["2 * 3, *starred*, *code* and snake_case_name"]),
        ("[Mine](https://x.org/ä) or <https://x.org>", ["Mine (https://x.org/ä) or https://x.org"]),
        ("[1]: https://x.org\n\n    indented", ["[1]: https://x.org", "indented"]),
        ("[https://x.org](https://x.org) and [this]()", ["https://x.org and this"]),
        ("So:\n\n| a | b |\n|---|---|\n| 1 | 2 |", ["So:", "| a | b |\n|---|---|\n| 1 | 2 |"]),
        ("```\na\n  b\n```", ["a\n  b"]),
    ],
)
def test_nothing_that_is_typed_is_lost(typed, paragraphs):
    assert [each.text for each in read_markdown(typed, line_ends_of(typed))] == paragraphs


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("In '98, the '90s and the foxes' den", "In ’98, the ’90s and the foxes’ den"),
        ("'Tis rock 'n' roll, of '98 or so", "’Tis rock ’n’ roll, of ’98 or so"),
        ("'10 folds', he said", "‘10 folds’, he said"),
        ("So -- pages 3--5---and then...", "So – pages 3–5—and then…"),
        (r"\-\- `a--b` --help https://xn--a.org (c) ---- \'", "-- a--b --help https://xn--a.org (c) ---- '"),
        ('<a href="a--b">"Go"</a>', '<a href="a--b">“Go”</a>'),
    ],
)
def test_apostrophes_and_dashes_are_a_printers(typed, printed):
    (paragraph,) = read_markdown(typed, LineEnds.SPACE, ("“", "”", "‘", "’"))
    assert paragraph.text == printed


@pytest.mark.parametrize("first_list", ["- a\n- b", "> - a\n> - b"])
def test_a_list_stands_apart_from_the_one_before_it(first_list):
    number = own_page(first_list + "\n\n1. c\n2. d")
    tops = {text[-1]: box.top for text, box in read_pdf(BOOK, [number])[0].runs()}
    assert tops["c"] - tops["b"] > 1.5 * (tops["b"] - tops["a"])


def test_titles_and_names_have_curled_apostrophes_on_every_page_and_the_cover():
    puzzle = replace(load(EXAMPLE_ID)[0], name="Cat's ear")
    names = {"title": "The Foxes' Den", "subtitle": "Of '98", "author": "A. O'Name", "imprint": "Your's"}
    book(puzzle, paper="a5", cover="c.pdf", pages=[{"title": "Who's who", "text": "Me."}], **names)
    printed = " ".join([*page_texts(BOOK), *page_texts("c.pdf")])
    assert "'" not in printed
    assert all(text.replace("'", "’") in printed for text in [*names.values(), "Cat's ear", "Who's who"])


def test_lists_have_their_markers_and_their_depths():
    paragraphs = read_markdown("- a\n  - b\n-\n\n7. c\n7. d\n\n   e", LineEnds.SPACE)
    assert [(each.depth, each.marker, each.text) for each in paragraphs] == [
        (1, "•", "a"),
        (2, "–", "b"),
        (1, "•", ""),
        (1, "7.", "c"),
        (1, "8.", "d"),
        (1, "", "e"),
    ]


def test_emphasis_headings_and_lists_are_set():
    number = own_page("Plain *slanted* **heavy** ***both***\n\n# Heading\n\n- item " + "and on " * 20)
    fonts = fonts_by_text(BOOK, number)
    styles = [fonts[word].rpartition("-")[2] for word in ("Plain", "slanted", "heavy", "both", "Heading")]
    assert styles == ["Regular", "Italic", "Bold", "BoldItalic", "Bold"]
    (page,) = read_pdf(BOOK, [number])
    _title, first_line, heading, bullet, item, second_line, *_ = [box for _, box in page.runs()]
    assert heading.size[1] > 1.4 * first_line.size[1]
    assert first_line.left < bullet.left < item.left
    assert second_line.left == pytest.approx(item.left)


@pytest.mark.parametrize(
    ("lang", "printed"),
    [
        ("en", "“It’s ‘so’ now”"),
        ("de", "„It’s ‚so‘ now“"),
        ("fr", "« It’s “so” now »"),
        ("es", "«It’s “so” now»"),
    ],
)
def test_quotation_marks_are_those_of_the_books_language(lang, printed):
    number = own_page("\"It's 'so' now\"", lang=lang)
    assert printed in page_texts(BOOK)[number - 1]


def test_names_and_titles_stay_plain_text():
    book(EXAMPLE_ID, answers="only", title='*A* "B"', imprint="_C_", pages=[{"title": "**D**", "text": "E"}])
    texts = page_texts(BOOK)
    assert '*A* "B"' in texts[0] and "_C_" in texts[0] and "**D**" in texts[2]


@pytest.mark.parametrize(("text", "cause"), [("![Me](me.png)", "me.png"), ("> " * 30 + "deep", "more than 5 deep")])
def test_what_cannot_be_set_is_refused(text, cause):
    with pytest.raises(FoldkitError, match=cause):
        own_page(text)


@pytest.mark.slow
def test_a_long_text_flows_whole_and_no_page_ends_with_a_heading():
    parts = [f"## Head{number}\n\n" + f"Paragraph {number} is just here. " * (5 + number % 7) for number in range(24)]
    first = own_page("\n\n".join(parts))
    bodies = []
    for page in read_pdf(BOOK)[first - 1 :]:
        text = page.text()
        if "Paragraph" in text:
            bodies.append(re.sub(r" \d+( Mine)?$", "", text))
    assert len(bodies) > 2
    assert " ".join(bodies).split() == ["Mine", *" ".join(parts).replace("##", "").split()]
    assert not any(re.search(r"Head\d+$", body) for body in bodies)


def test_dedications_are_on_right_hand_pages_before_the_contents_which_lists_the_other_pages():
    pages = [
        {"title": "Hints", "text": "Mine.", "place": "back"},
        {"title": "Hello", "text": "There."},
        {"text": "For you,\nand *you*"},
        {"title": "", "text": "A motto"},
    ]
    book(EXAMPLE_ID, paper="a5", pages=pages)
    texts = page_texts(BOOK)
    assert texts[2:6] == ["For you, and you", "", "A motto", ""]
    dedication, contents = read_pdf(BOOK, [3, 7])
    (_, upper), (_, lower) = dedication.runs()
    assert upper.bottom < lower.top < dedication.height / 2
    assert upper.middle[0] == pytest.approx(lower.middle[0], abs=0.05)
    own = next(number for number, text in enumerate(texts, 1) if "Mine." in text)
    assert re.match(rf"Contents Hello 9 How to play 10 .* Hints \d+ Answers \d+ Hints {own} A mat", contents.text())


def test_the_imprint_is_in_three_places_and_the_blurb_is_markdown():
    run("book --answers only --cover c.pdf --imprint 'Your Press' --blurb", '*One*\nmore "fold"\n\n- Now', EXAMPLE_ID)
    title_page, copyright_page = page_texts(BOOK)[:2]
    (cover,) = page_texts("c.pdf")
    assert "Your Press" in title_page and "Published by Your Press." in copyright_page and "Your Press" in cover
    assert "One more “fold” • Now" in cover
    assert fonts_by_text("c.pdf", 1)["One"].endswith("Italic")


@pytest.mark.slow
def test_a_full_blurb_in_large_print_takes_the_place_of_the_puzzle_and_its_challenge():
    book(EXAMPLE_ID, paper="6x9", large_print=True, cover="c.pdf", isbn="0-306-40615-2", blurb="Some words. " * 50)
    (cover,) = read_pdf("c.pdf")
    assert cover.text().count("words.") == 50 and "Can you do it" not in cover.text()
    assert not cover.overlaps()


@pytest.mark.slow
def test_a_blurb_that_does_not_fit_is_refused():
    with pytest.raises(FoldkitError, match="the blurb does not fit"):
        book(EXAMPLE_ID, answers="only", paper="a5", cover="c.pdf", blurb="Yes.\n\n" * 80)


@pytest.mark.slow
def test_a_stored_edition_has_its_dedication_its_markdown_its_imprint_and_its_art_printed():
    for name in ("authors-book.yaml", "authors-book-wording.yaml"):
        shutil.copy(ROOT / "tests" / "samples" / "v2" / name, name)
    Image.new("RGB", (60, 90), "orange").save("art.png")
    run("build authors-book.yaml")
    texts = page_texts("book.pdf")
    assert "From Your Press." in texts[1] and texts[2] == "For you"
    assert "A »line« that goes on. • one – two" in read_pdf("book.pdf", [7])[0].text()
    assert "Start here." in " ".join(texts) and "Keep to the edges." in " ".join(texts)
    assert "First. • Second." in page_texts("cover.pdf")[0]
    (art,) = pypdf.PdfReader("cover.pdf").pages[0].images
    assert art.image.getpixel((0, 0)) == (255, 165, 0)
