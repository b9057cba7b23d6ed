"""What a book holds. test_printing.py measures it against the printers' rules."""

import pickle
import re
from dataclasses import replace
from pathlib import Path

import pytest

import foldkit
from foldkit import ArgumentError, FoldkitError, FoldkitWarning, Paper, book
from tests.helpers import EXAMPLE, EXAMPLE_ID, refusal, run, write
from tests.publish.book.reading import BOOK, section
from tests.publish.printed import bookmarks, corners, mats, page_texts, read_pdf

pytestmark = pytest.mark.filterwarnings("ignore:KDP")


@pytest.fixture(scope="module")
def ramp():
    return foldkit.generate(["easy:3", "hard:4"], seed=1)


@pytest.fixture(scope="module")
def fives():
    batch = foldkit.generate(folds="3:2", sheet=5, seed=1)
    named = [replace(puzzle, name=name) for puzzle, name in zip(batch, ["<b>Owl</b>", "Pussycat"], strict=True)]
    return replace(batch.holding(named), title="Five by Five", author="Łucja Nowak")


@pytest.fixture(scope="module")
def paperback(ramp, tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "book.pdf"
    book(ramp, path, paper="6x9")
    return path


def test_one_source_has_a_chapter_for_each_level(ramp):
    ramp.save("set.json")
    told = run("book set.json --start-number 41 --paper 6x9 --title '<Łódź> & S&P'").stderr
    starts, texts = bookmarks(BOOK), page_texts(BOOK)
    assert list(starts) == [
        *("Title", "Contents", "How to play", "Four techniques", "Puzzles"),
        *("Easy", "Hard", "Hints", "Answers", "A mat to fold on", "Sheets to cut out"),
    ]
    assert f"{len(texts)} pages of 6 x 9 in" in told and f"answers from page {starts['Answers']}\n" in told
    assert "<Łódź> & S&P" in texts[0] and "7 paper-folding puzzles of 2 to 4 folds" in texts[0]
    contents = read_pdf(BOOK, [3])[0].text()
    for name in ("How to play", "Four techniques", "Easy", "Hard", "Hints", "Answers", "Sheets to cut out"):
        assert re.search(rf"{name} (Puzzles \d+–\d+ · \d folds )?{starts[name]} ", contents), name
    assert starts["Easy"] % 2 == starts["Hard"] % 2 == 1
    assert "<Łódź> & S&P" in texts[starts["Hard"]] and "Hard" in texts[starts["Hard"] + 1]  # the running heads
    assert "puzzle’s id" in section("How to play")
    for number, puzzle in enumerate(ramp, 41):
        lines = " ".join(map(str, range(1, puzzle.min_folds + 1)))
        told = (
            rf"{puzzle.id} Hint \d+ {number} {puzzle.level} · {puzzle.min_folds} folds {puzzle.difficulty:.1f} {lines}"
        )
        assert re.search(told, section(puzzle.level.capitalize()))


def test_several_sources_are_chapters_with_their_own_titles_and_sheets(ramp, fives):
    book([ramp, fives], paper="6x9")
    texts = page_texts(BOOK)
    assert "Five by Five Puzzles 8–9 · 3 folds · 5 × 5 sheet" in texts[2]
    assert "Łucja Nowak" in texts[0] and "Copyright © Łucja Nowak." in texts[1]
    assert "25 squares" in section("Five by Five")
    assert "8 <b>Owl</b>" in section("Five by Five") and "9 Pussycat" in section("Answers")
    assert ["sheet of 4 × 4" in text for text in texts[-8::2]] == [True, True, False, False]
    assert "sheet of 5 × 5" in texts[-4] and "sheet of 5 × 5" in texts[-2] and texts[-7::2] == [""] * 4


def test_a_list_of_puzzles_is_one_source(ramp, paperback):
    book(list(ramp), "list.pdf", paper="6x9")
    assert paperback.read_bytes() == Path("list.pdf").read_bytes()


def test_mixed_levels_are_gathered_with_a_note_unless_there_are_no_chapters(ramp):
    mixed = [ramp[0], ramp[3], ramp[1]]
    with pytest.warns(FoldkitWarning, match="no_chapters=True keeps them"):
        book(mixed, answers="none")
    assert f"{ramp[1].id}" in section("Easy") and "2 easy" in section("Easy")
    book(mixed, no_chapters=True, answers="none")
    assert "2 hard" in section("Puzzles") and "Easy" not in bookmarks(BOOK)


def test_the_copyright_page():
    told = "--author 'Robin Ash' --subtitle 'A Second Line' --year 2027 --isbn 'ISBN 978–0–306–40615–7'"
    run(f"book --answers none {told}", EXAMPLE_ID)
    title, rights = page_texts(BOOK)[:2]
    assert "A Second Line" in title and "Robin Ash" in title
    assert "Copyright © 2027 Robin Ash." in rights and "ISBN 978-0-306-40615-7" in rights
    book(EXAMPLE_ID, isbn="0-8044-2957-x", answers="only")
    assert "ISBN 0-8044-2957-X" in page_texts(BOOK)[1] and "Copyright" not in page_texts(BOOK)[1]


def test_answers_none_and_only(ramp):
    book(ramp, answers="none")
    assert not {"Hints", "Answers"} & bookmarks(BOOK).keys() and "Answers" not in " ".join(page_texts(BOOK))
    book(ramp, answers="only")
    assert list(bookmarks(BOOK)) == ["Title", "Answers"] and "Answers to 7" in page_texts(BOOK)[0]


def test_outlines_lie_on_mats_on_which_nothing_is_dashed(ramp, paperback):
    number = bookmarks(paperback)["Hard"] + 1
    (page,) = read_pdf(paperback, [number])
    assert len(mats(page, 8)) == 2 and not any(stroke.dashed for stroke in page.strokes)
    for (mat, figures), puzzle in zip(mats(page, 8), ramp.puzzles[3:], strict=False):
        assert corners(puzzle.paper) in figures and corners(Paper()) in figures and mat.size[0] >= 76
        assert sum(len(figure) == 3 for figure in figures) >= 4  # the corner marks


def test_a_chapter_opens_with_its_outlines_each_over_its_number(paperback):
    (page,) = read_pdf(paperback, [bookmarks(paperback)["Hard"]])
    labels = {text: box.middle[0] for text, box in page.runs()}
    outlines = [stroke.box.middle[0] for stroke in page.strokes if stroke.filled]
    assert outlines == pytest.approx([labels[number] for number in "4567"], abs=0.05)


def test_a_grade_fills_half_a_diamond_for_each_point(ramp, paperback):
    (page,) = read_pdf(paperback, [bookmarks(paperback)["Hard"] + 1])
    small = [stroke for stroke in page.strokes if stroke.filled and stroke.box.size[1] < 4]
    halves = sum(round(2 * stroke.box.size[0] / stroke.box.size[1]) for stroke in small)
    assert halves == sum(int(puzzle.difficulty + 0.5) for puzzle in ramp.puzzles[3:5])


@pytest.mark.parametrize(
    ("paper", "sheet", "least"), [("6x9", 4, 128), ("a4", 5, 183), ("a5", 3, 120), ("6x9", 6, 125)]
)
def test_the_large_mat_fills_its_page_and_the_sheets_fit_it(paper, sheet, least):
    book(Paper(sheet).fold("left d"), paper=paper, answers="none")
    starts = bookmarks(BOOK)
    first, second = starts["A mat to fold on"], starts["Sheets to cut out"]
    page, sheets = read_pdf(BOOK, [first, second])
    ((mat, figures),) = mats(page, sheet + 4)
    side = int(re.search(rf"the mat on page {first}, .* (\d+) mm wide", sheets.text())[1])
    assert mat.size == pytest.approx([side * (sheet + 4) / sheet] * 2, abs=0.01) and mat.size[0] > least - 0.01
    assert corners(Paper(sheet)) in figures and len(sheets.squares(side)) >= 2
    assert first % 2 == second % 2 == 1 and page_texts(BOOK)[first] == page_texts(BOOK)[second] == ""


def test_no_ids_leaves_out_what_only_foldkits_users_need(ramp, paperback):
    unwanted = r"v1s4m8|\d\.\d|model|foldkit"
    assert {"v1s4m8", "model", "foldkit"} < set(re.findall(unwanted, " ".join(page_texts(paperback))))
    book(ramp, no_ids=True, per_page=6, cover="cover.pdf")
    title, rights, *others = page_texts(BOOK)
    assert re.findall(unwanted, rights) == ["foldkit"]
    assert not re.search(unwanted, " ".join([title, *others, *page_texts("cover.pdf")]))


def test_by_level_keeps_the_levels_of_several_sources(ramp, fives):
    ramp.save("set.json")
    fives.save("pictures.json")
    run("book set.json pictures.json --by-level --answers none")
    assert list(bookmarks(BOOK))[5:8] == ["Easy", "Hard", "Five by Five"]


def test_with_openings_each_source_is_one_chapter(ramp):
    book([replace(ramp, title="Gentle")], openings=["Start here.\nThen go on."], answers="none")
    assert "Chapter 1 Gentle Puzzles 1–7" in section("Gentle") and "Start here. Then go on." in section("Gentle")
    book([ramp[0], ramp[1]], openings=["", "Second."], answers="none")
    assert re.search("Chapter 1 Easy Puzzle 1 .* Chapter 2 Easy Puzzle 2 .* Second", " ".join(page_texts(BOOK)))


@pytest.mark.slow
def test_the_lesson_is_for_the_books_sheet_and_is_none_of_its_puzzles(fives):
    book(fives)
    assert "From 25 squares" in section("How to play") and "16" not in section("How to play")
    usual = Paper().fold("left e", "lower-left e5")
    book(Paper().fold("top 5", "upper-right e5"))  # the usual example, mirrored
    taught = re.search(r"Take the outline (.*?)\. .* The answer is (.*?), then (.*?)\.", section("How to play"))
    assert Paper.from_corners(taught[1]) == Paper().fold(taught[2], taught[3])
    assert not Paper.from_corners(taught[1]).looks_like(usual)
    assert re.search("Trim .* Overhang .* Hidden .* Detour ", section("Four techniques"))


@pytest.mark.parametrize(
    "lines",
    [
        ["The Big Book", "of Paper Folding"],
        ["Fold the Shape:", "Volume 2"],
        ["Paper Puzzles", "for a Rainy Day"],
        ["Creases —", "One Hundred Folds"],
        ["Springtime"],
    ],
)
def test_titles_break_at_their_sense(lines):
    book(EXAMPLE_ID, title=" ".join(lines), paper="6x9", answers="only")
    assert [text for text, _ in read_pdf(BOOK, [1])[0].runs()][: len(lines)] == lines


def test_the_result_has_the_number_of_pages():
    printed = book(EXAMPLE_ID, Path("one.pdf"), per_page="1", paper="A5", answers="only")
    again = pickle.loads(pickle.dumps(printed))
    assert again.pages == printed.pages == len(page_texts("one.pdf"))
    assert again.contents == printed.contents


@pytest.mark.parametrize(
    "wrong",
    [
        {"isbn": "978-0-306-40615-8"},
        {"isbn": "0-8044-2957-1"},
        {"isbn": "12345"},
        {"isbn": 9780306406157},
        {"ink": "blue"},
        {"stock": "card"},
        {"paper": 6},
        {"per_page": 0},
        {"per_page": 90},
        {"year": 27},
        {"author": "A" * 101},
        {"large_print": "yes"},
        {"start_number": -1},
        {"cover": "out/./book.pdf"},
        {"blurb": "No cover to put it on."},
        {"spine": "9mm"},
        {"cover": "c.pdf", "spine": "0mm"},
        {"cover": "c.pdf", "spine": "9"},
        {"volume": 0},
        {"url": "example.org/play.html"},
        {"url": "https://example.org/" + "a" * 200},
        {"pages": [{"title": "Welcome"}]},
        {"pages": [{"text": "Hello.", "place": "back"}]},
        {"pages": [{"text": " "}]},
        {"pages": [{"text": "A bell: \a"}]},
        {"cover_art": "art.png"},
        {"imprint": "A" * 101},
        {"pages": [{"title": "Welcome", "text": "Hello.", "place": "middle"}]},
        {"openings": ["One.", "Two."]},
        {"no_chapters": True, "by_level": True},
        {"sources": []},
        {"sources": 7},
        {"sources": [EXAMPLE_ID, Paper(5).fold("left d")], "no_chapters": True},
    ],
)
def test_a_wrong_argument_is_named_and_nothing_is_written(wrong):
    with pytest.raises(ArgumentError, match=list(wrong)[-1]):
        book(**{"sources": EXAMPLE_ID} | wrong)
    assert not Path(BOOK).exists()


def test_refusals(ramp):
    assert "Use --per-page 12 or less" in refusal("book --per-page 90 --paper 6x9", EXAMPLE_ID)
    for option in ("--title", "--imprint", "--blurb"):
        assert "U+F0001" in refusal("book --cover c.pdf", option, "\U000f0001", EXAMPLE_ID)
    assert not Path(BOOK).exists()
    write("false.json", {"puzzles": [{"outline": EXAMPLE, "min_folds": 3}]})
    assert "the fewest is 2" in run("book false.json", status=1).stderr
    write("puzzles", {"puzzles": [{"id": EXAMPLE_ID}]})
    assert "would overwrite" in refusal("book puzzles --cover puzzles")
    assert "Name it book.pdf" in refusal("book -o book.html", EXAMPLE_ID)
    with pytest.raises(FoldkitError, match="a book holds at most"):
        book([ramp.holding(ramp.puzzles * 100)] * 43)


@pytest.mark.parametrize("command", ["book", "worksheet"])
@pytest.mark.parametrize(("character", "code"), [("\U000f0001", "F0001"), ("\x1b", "001B")])
def test_a_name_or_an_author_that_cannot_be_printed_is_refused(command, character, code):
    named = write("named.json", {"puzzles": [{"id": EXAMPLE_ID, "name": f"Boat {character}"}]})
    assert re.search(rf"Error: .*the name .*U\+{code}", refusal(command, named))
    signed = write("signed.json", {"author": character, "puzzles": [{"id": EXAMPLE_ID}]})
    assert re.search(rf"Error: .*the author .*U\+{code}", refusal(command, signed))
    assert not Path("out").exists()


def test_chapters_that_would_share_a_title_are_numbered():
    run("generate --seed 1 -o set.json")
    assert "3 repeats" in run("book set.json set.json --answers none").stderr
    assert {"Standard, set 1", "Standard, set 2"} <= bookmarks("out/book.pdf").keys()
