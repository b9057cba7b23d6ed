import math

import pypdf
import pytest

import foldkit
from foldkit.render.papers import BOOK_PAPERS
from tests.helpers import EXAMPLE, EXAMPLE_ID, TEN_FOLD_ID, read, refusal, run, write
from tests.render.printed import all_text, read_pdf

RAMP = "--level easy:3 --level hard:4"


def book(options="", puzzles=RAMP):
    run(f"generate {puzzles} --seed 1 -o set.json")
    run(f"book set.json {options}")
    return read_pdf("out/book.pdf")


def sections():
    reader = pypdf.PdfReader("out/book.pdf")
    return {entry.title: reader.get_destination_page_number(entry) for entry in reader.outline}


@pytest.mark.parametrize(
    ("options", "puzzles"),
    [
        *((f"--paper {paper}", RAMP) for paper in BOOK_PAPERS),
        ("--per-page 1 --paper a5", "--folds 5:2"),
        ("--per-page 12 --start-number 999990 --title '" + "Wonderful " * 10 + "'", "--level standard:12"),
        ("--paper 6x9", "--sheet 8 --folds 3:3"),
        ("--paper a5", "--sheet 3 --mat 3 --folds 2:3"),
    ],
)
def test_every_page_survives_a_home_printer(options, puzzles):
    for page in book(options, puzzles):
        assert not page.overlaps() and not page.trespasses()


def test_puzzles_in_front_and_answers_at_the_back():
    pages = book("--start-number 41 --per-page 4 --title '<Łódź> & S&P'")
    starts = sections()
    assert list(starts) == ["Title", "How to play", "Sheet and mat", "Puzzles", "Answers"]
    assert starts["Answers"] - starts["Puzzles"] == 2
    assert "<Łódź> & S&P" in pages[0].text() and "A worked example" in pages[1].text()
    front, back = all_text(pages[starts["Puzzles"] : starts["Answers"]]), all_text(pages[starts["Answers"] :])
    for number, puzzle in enumerate(read("set.json")["puzzles"], 41):
        heading = f"{number} {puzzle['level']} · {puzzle['min_folds']} folds"
        assert heading in front and puzzle["id"] in front
        answer = back.partition(heading)[2].partition(f" {number + 1} ")[0]
        assert all(f"{step}. {move}" in answer for step, move in enumerate(foldkit.load(puzzle["id"])[0].easiest, 1))


@pytest.mark.parametrize(("answers", "last", "parts"), [("none", "Puzzles", 4), ("only", "Answers", 2)])
def test_answers_none_and_only(answers, last, parts):
    book(f"--answers {answers}")
    assert list(sections())[-1] == last and len(sections()) == parts


def test_the_outline_is_drawn_where_it_lies():
    run("book --per-page 1", EXAMPLE_ID)
    (page,) = read_pdf("out/book.pdf", [sections()["Puzzles"] + 1])
    mat = min(page.rectangles)
    cell = mat.size[0] / 8
    drawn = [
        {(round((x - mat.left) / cell, 2), round((y - mat.top) / cell, 2)) for x, y in s.points} for s in page.strokes
    ]
    assert {(5, 2), (6, 2), (6, 6), (5, 6), (3, 4)} in drawn
    assert {(2, 2), (6, 2), (6, 6), (2, 6)} in drawn


def test_the_practice_sheet_fits_its_mat():
    book()
    (page,) = read_pdf("out/book.pdf", [sections()["Sheet and mat"] + 1])
    sheet, place, mat = sorted(box.size[0] for box in page.rectangles)
    assert math.isclose(sheet, place, abs_tol=0.05) and math.isclose(2 * sheet, mat, abs_tol=0.05)


def test_a_ten_fold_answer_is_whole():
    run("book --answers only --paper a5", TEN_FOLD_ID)
    assert "10. " in all_text(read_pdf("out/book.pdf"))


def test_refusals():
    assert "Use --per-page" in refusal("book --per-page 90 --paper a5", EXAMPLE_ID)
    assert "the font lacks" in refusal("book --title 折", EXAMPLE_ID)
    write("false.json", {"puzzles": [{"outline": EXAMPLE, "min_folds": 3}]})
    assert "the fewest is 2" in run("book false.json", status=1).stderr
