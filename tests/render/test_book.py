"""What a book holds. test_book_printing.py measures it against the printers' rules."""

import pickle
import re
from dataclasses import replace
from pathlib import Path

import pytest

import foldkit
from foldkit import ArgumentError, FoldkitError, FoldkitWarning, Paper, book
from foldkit.draw.fonts import Fonts
from foldkit.publish.pages.headlines import headline
from foldkit.publish.pages.layout import Type
from foldkit.publish.pages.puzzles import grade_marks
from tests.helpers import EXAMPLE, EXAMPLE_ID, TEN_FOLD_ID, refusal, run, write
from tests.render.printed import bookmarks, corners, mats, page_texts, read_pdf

pytestmark = pytest.mark.filterwarnings("ignore:printers on demand")
BOOK = "out/book.pdf"


@pytest.fixture(scope="module")
def ramp():
    return foldkit.generate(["easy:3", "hard:4"], seed=1)


@pytest.fixture(scope="module")
def fives():
    batch = foldkit.generate(folds="3:2", sheet=5, seed=1)
    named = [replace(puzzle, name=name) for puzzle, name in zip(batch, ["<b>Owl</b>", "Pussycat"], strict=True)]
    return replace(batch.holding(named), title="Five by Five", author="Łucja Nowak")


def section(name):
    starts = bookmarks(BOOK)
    later = [page for page in starts.values() if page > starts[name]]
    return " ".join(page_texts(BOOK)[starts[name] - 1 : min(later) - 1 if later else None])


def test_one_source_has_a_chapter_for_each_level(ramp):
    ramp.save("set.json")
    told = run("book set.json --start-number 41 --paper 6x9 --title '<Łódź> & S&P'").stderr
    starts, texts = bookmarks(BOOK), page_texts(BOOK)
    assert list(starts) == [
        *("Title", "Contents", "How to play", "Four techniques", "Puzzles"),
        *("Easy", "Hard", "Hints", "Answers", "Sheets to cut out"),
    ]
    assert f"{len(texts)} pages of 6 x 9 in" in told and f"answers from page {starts['Answers']}\n" in told
    assert "<Łódź> & S&P" in texts[0] and "7 paper-folding puzzles of 2 to 4 folds" in texts[0]
    contents = read_pdf(BOOK, [3])[0].text()
    for name in ("How to play", "Four techniques", "Easy", "Hard", "Hints", "Answers", "Sheets to cut out"):
        assert re.search(rf"{name} (Puzzles \d+–\d+ · \d folds )?{starts[name]} ", contents), name
    assert starts["Easy"] % 2 == starts["Hard"] % 2 == starts["Sheets to cut out"] % 2 == 1 and texts[-1] == ""
    assert "<Łódź> & S&P" in texts[starts["Hard"]] and "Hard" in texts[starts["Hard"] + 1]  # the running heads
    assert "puzzle’s id" in section("How to play")
    for number, puzzle in enumerate(ramp, 41):
        lines = " ".join(map(str, range(1, puzzle.min_folds + 1)))
        told = f"{puzzle.id} {number} {puzzle.level} · {puzzle.min_folds} folds {puzzle.difficulty:.1f} {lines}"
        assert told in section(puzzle.level.capitalize())


def test_hints_and_answers_are_right_and_where_the_puzzles_say():
    batch = foldkit.generate(["easy:20", "standard:50"], seed=2)
    book(batch, paper="a5")
    texts = page_texts(BOOK)
    kinds = {"lower-left": "falling", "upper-right": "falling", "upper-left": "rising", "lower-right": "rising"}
    for number, puzzle in enumerate(batch, 1):
        part, place = puzzle.easiest[-1].split()
        crease = f"{kinds[part]} diagonal" if part in kinds else "line"
        hint = f" {number} {puzzle.technique} {crease} {place}"
        (page,) = (text for text in texts if f"{puzzle.id} " in text)
        hints_at, answers_at = map(int, re.search(r"Hints p. (\d+) · Answers p. (\d+)", page).groups())
        later = 1 + (number + 1) % 2  # the page numbers are those of a page's first puzzle
        assert hint in " ".join(texts[hints_at - 1 : hints_at - 1 + later])
        answers = " ".join(texts[answers_at - 1 : answers_at - 1 + later])
        answer = re.split(rf"\b{number} {puzzle.technique}\b", answers)[1]
        assert tuple(re.findall(r"\d\. (\S+ \w+)", answer)[: puzzle.min_folds]) == puzzle.easiest
        assert f" {number} {puzzle.easiest[0]}" in " ".join(texts).partition("A push")[2]


def test_an_authors_own_route_is_the_one_that_is_hinted_and_drawn():
    puzzle = foldkit.load("v1s4m8-c3-fc-3f")[0]
    for route in puzzle.solutions():
        if route not in (puzzle.solution, puzzle.easiest) and route[0] != puzzle.easiest[0]:
            book(replace(puzzle, solution=route))
            assert f"1 {route[0]}" in section("Hints") and f"1. {route[0]}" in section("Answers")
            return
    raise AssertionError("the puzzle has too few routes")


def test_several_sources_are_chapters_with_their_own_titles_and_sheets(ramp, fives):
    book([ramp, fives], paper="6x9")
    texts = page_texts(BOOK)
    assert "Five by Five Puzzles 8–9 · 3 folds · 5 × 5 sheet" in texts[2]
    assert "Łucja Nowak" in texts[0] and "Copyright © Łucja Nowak." in texts[1]
    assert "25 squares" in section("Five by Five")
    assert "8 <b>Owl</b>" in section("Five by Five") and "9 Pussycat" in section("Answers")
    assert "4 × 4 sheet" in texts[-4] and "5 × 5 sheet" in texts[-2] and texts[-3] == texts[-1] == ""


def test_a_list_of_puzzles_is_one_source(ramp):
    book(ramp, "batch.pdf")
    book(list(ramp), "list.pdf")
    assert Path("batch.pdf").read_bytes() == Path("list.pdf").read_bytes()


def test_mixed_levels_are_gathered_with_a_note_unless_there_are_no_chapters(ramp):
    mixed = [ramp[0], ramp[3], ramp[1]]
    with pytest.warns(FoldkitWarning, match="no_chapters=True keeps them"):
        book(mixed)
    assert f"{ramp[1].id}" in section("Easy") and "2 easy" in section("Easy")
    book(mixed, no_chapters=True)
    assert "2 hard" in section("Puzzles") and "Easy" not in bookmarks(BOOK)


def test_the_copyright_page():
    run("book --author 'Robin Ash' --subtitle 'A Second Line' --year 2027 --isbn 'ISBN 978–0–306–40615–7'", EXAMPLE_ID)
    title, rights = page_texts(BOOK)[:2]
    assert "A Second Line" in title and "Robin Ash" in title
    assert "Copyright © 2027 Robin Ash." in rights and "ISBN 978-0-306-40615-7" in rights
    book(EXAMPLE_ID, isbn="0-8044-2957-x")
    assert "ISBN 0-8044-2957-X" in page_texts(BOOK)[1] and "Copyright" not in page_texts(BOOK)[1]


def test_answers_none_and_only(ramp):
    book(ramp, answers="none")
    assert not {"Hints", "Answers"} & bookmarks(BOOK).keys() and "Answers" not in " ".join(page_texts(BOOK))
    book(ramp, answers="only")
    assert list(bookmarks(BOOK)) == ["Title", "Answers"] and "Answers to 7" in page_texts(BOOK)[0]


@pytest.mark.parametrize(("paper", "least"), [("6x9", 76), ("a4", 76)])
def test_outlines_lie_on_large_mats_that_the_cut_out_sheets_fit(ramp, paper, least):
    book(ramp, paper=paper)
    starts = bookmarks(BOOK)
    puzzles, sheets = read_pdf(BOOK, [starts["Hard"] + 1, starts["Sheets to cut out"]])
    drawn = mats(puzzles, 8)
    assert len(drawn) >= 2
    for (mat, figures), puzzle in zip(drawn, ramp.puzzles[3:], strict=False):
        assert corners(puzzle.paper) in figures and corners(Paper()) in figures and mat.size[0] >= least
        assert len(sheets.squares(mat.size[0] / 2)) >= 6
        slanted = [s for s in puzzles.strokes if len(s.points) == 2 and min(s.box.size) > 1 and mat.holds(s.box, 0.1)]
        assert len(slanted) == 2 * 15


@pytest.mark.parametrize("folds", [2, 3, 4, 5])
def test_answers_fill_their_rows_with_large_pictures(folds):
    book(foldkit.generate(folds=f"{folds}:10", seed=1), paper="6x9", answers="only")
    (page,) = read_pdf(BOOK, [4])
    windows = {s.box for s in page.strokes if len(s.points) > 3 and abs(s.width - 0.27) < 0.01}
    assert len(windows) >= 2 * folds and min(box.size[0] for box in windows) > 23
    for top in {round(box.top) for box in windows}:
        assert max(box.right for box in windows if round(box.top) == top) > page.width - 20


def test_a_ten_fold_answer_is_whole():
    book(TEN_FOLD_ID, answers="only", paper="a5")
    assert re.findall(r"\b(\d+)\. [a-z]", section("Answers")) == [str(step) for step in range(1, 11)]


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
    block = headline(Type(Fonts(), 38, "own-bold"), " ".join(lines), "the title", 124, 50, 7)
    assert [item.text for item in block.items] == lines


def test_the_result_is_a_number_of_pages():
    pages = book(EXAMPLE_ID, Path("one.pdf"), per_page="1", paper="A5")
    again = pickle.loads(pickle.dumps(pages))
    assert again == pages == len(page_texts("one.pdf")) and again.contents == pages.contents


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
        {"sources": []},
        {"sources": 7},
        {"sources": [EXAMPLE_ID, Paper(5).fold("left d")], "no_chapters": True},
    ],
)
def test_a_wrong_argument_is_named_and_nothing_is_written(wrong):
    with pytest.raises(ArgumentError, match=list(wrong)[-1]):
        book(**{"sources": EXAMPLE_ID} | wrong)
    assert not Path(BOOK).exists()


def test_refusals(ramp, monkeypatch):
    assert "Use --per-page 12 or less" in refusal("book --per-page 90 --paper 6x9", EXAMPLE_ID)
    assert "the font lacks" in refusal("book --title 折", EXAMPLE_ID)
    assert "the font lacks" in refusal("book --blurb 折 --cover c.pdf", EXAMPLE_ID) and not Path(BOOK).exists()
    write("false.json", {"puzzles": [{"outline": EXAMPLE, "min_folds": 3}]})
    assert "the fewest is 2" in run("book false.json", status=1).stderr
    assert "would overwrite" in refusal("book false.json --cover false.json")
    monkeypatch.setattr("foldkit.limits.BOOK_PUZZLES", 13)
    with pytest.raises(FoldkitError, match="at most 13 puzzles"):
        book([ramp, ramp])


def test_names_that_cannot_be_set_are_left_out_as_the_first_release_did():
    puzzles = [{"id": EXAMPLE_ID, "name": "Boat ⛵"}, {"id": "v1s4m8-e3-ff-ff-3f-03", "name": "Sail"}]
    notes = run("book", write("set.json", {"author": "山田", "puzzles": puzzles})).stderr
    text = " ".join(page_texts("out/book.pdf"))
    assert "left out 2 texts" in notes and "Sail" in text and "Boat" not in text


def test_chapters_that_would_share_a_title_are_numbered():
    run("generate --seed 1 -o set.json")
    assert "3 repeats" in run("book set.json set.json").stderr
    assert {"Standard, set 1", "Standard, set 2"} <= bookmarks("out/book.pdf").keys()


@pytest.mark.parametrize(("difficulty", "halves"), [(1.0, 1), (4.4, 4), (6.5, 7), (10.0, 10)])
def test_a_grade_fills_half_a_diamond_for_each_point(difficulty, halves):
    filled = [item.strokes[0] for item in grade_marks(difficulty, 0, 0, 4) if item.pen.fill]
    assert sum(2 if len(corners) == 4 else 1 for corners in filled) == halves
