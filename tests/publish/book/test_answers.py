"""A book's hints and answers, read back from its pages and checked by folding."""

import math
import re
from dataclasses import replace
from itertools import pairwise

import pytest

import foldkit
from foldkit import Paper, book
from foldkit.shape.geometry.notation import parse_move
from tests.helpers import EXAMPLE_ID, TEN_FOLD_ID, run
from tests.publish.book.reading import BOOK, section, section_pages
from tests.publish.printed import bookmarks, corners, operations, page_texts, read_pdf

pytestmark = pytest.mark.filterwarnings("ignore:KDP")


@pytest.fixture(scope="module")
def batch():
    return foldkit.generate(["easy:14", "standard:12", "hard:4"], seed=2)


@pytest.fixture(scope="module")
def path(batch, tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "book.pdf"
    book(batch, path, paper="6x9")
    return path


@pytest.fixture(scope="module")
def hints(batch, path):
    """Each puzzle's hint number, its nudge and its push."""
    text = " ".join(page_texts(path))
    nudges, _, pushes = section("Hints", path).partition("A push")
    found = []
    for puzzle in batch:
        number = re.search(rf"{puzzle.id} Hint (\d+)", text)[1]
        nudge = re.search(rf"\b{number} (First fold [^.]*\. (?:\w+ no\.)?[^.]*\.)", nudges)[1]
        push = re.search(rf"\b{number} ([a-z-]+ \w+)", pushes)[1]
        found.append((int(number), nudge, push))
    return found


def papers_along(puzzle):
    """The paper before each fold of the printed answer, and after the last."""
    flat = Paper(puzzle.mat.sheet)
    return [flat.fold(*puzzle.easiest[:count]) for count in range(puzzle.min_folds + 1)]


def opening_words(mat, fold):
    """How a nudge should describe a first fold."""
    squares = (mat.flat & mat.masks[fold].flap).bit_count() / 4
    whole = mat.sheet**2
    is_diagonal = fold.direction >= 2
    words = {whole / 2: "in half, corner to corner" if is_diagonal else "in half, edge to edge"}
    for width in range(1, mat.sheet):
        wide = "1 square wide" if width == 1 else f"{width} squares wide"
        if is_diagonal:
            words[width**2 / 2] = f"a corner {wide}"
            words[whole - width**2 / 2] = f"all but a corner {wide}"
        else:
            words.setdefault(width * mat.sheet, f"a strip {wide}")
    return f"First fold {words[squares]}."


def test_hints_have_shuffled_numbers_that_no_puzzle_has(hints):
    numbers = [number for number, _, _ in hints]
    assert sorted(numbers) == list(range(101, 131))
    assert all(abs(one - other) > 2 for one, other in pairwise(numbers))


def test_a_nudge_has_no_notation_and_fits_four_first_folds_and_only_the_push_gives_one(batch, hints):
    mat = batch.mat
    for puzzle, (_, nudge, push) in zip(batch, hints, strict=True):
        assert not re.search(r"\b[a-m]\d|\bline\b|left|right|top|bottom|upper|lower|rising|falling", nudge)
        fitting = [fold for fold, _ in mat.folds(mat.flat) if opening_words(mat, fold) in nudge]
        assert len(fitting) == 4
        assert parse_move(mat, push) in fitting
        assert push == puzzle.easiest[0]


def test_the_nudges_of_thirty_puzzles_read_in_at_least_fifteen_ways(hints):
    assert len({nudge for _, nudge, _ in hints}) >= 15


def test_a_later_volume_numbers_its_hints_in_the_same_way():
    book(EXAMPLE_ID, start_number=31)
    assert "101 First fold" in section("Hints")


def test_what_a_nudge_says_to_watch_for_is_true(batch, hints):
    seen = set()
    for puzzle, (_, nudge, _) in zip(batch, hints, strict=True):
        mat = puzzle.mat
        shapes = [paper.shape for paper in papers_along(puzzle)]
        edges = {side for fold in mat.last_folds(puzzle.outline) for side in (fold, fold.opposite)}
        on_edges = [parse_move(mat, move) in edges for move in puzzle.easiest]
        step = int(re.search(r"(?<=no\. )\d+|$", nudge)[0] or 1)
        before, after = shapes[step - 1 : step + 1]
        claims = {
            "Every crease is an edge": all(on_edges),
            "Then fold along": all(on_edges[1:]),
            "beyond the paper": after & ~before,
            "not along an outer edge": not on_edges[step - 1],
            "uncovers some shading": before & puzzle.outline & ~after,
        }
        (claim,) = (words for words in claims if words in nudge)
        assert claims[claim]
        seen.add(claim)
    assert len(seen) == 5


def test_each_answer_is_on_the_page_that_its_puzzle_names(batch, path):
    texts = page_texts(path)
    for number, puzzle in enumerate(batch, 1):
        (page,) = (text for text in texts if f"{puzzle.id} " in text)
        pointer = re.search(r"Hints p. (\d+) · Answers p. (\d+)(?:–(\d+))?", page)
        hints_at, first, last = map(int, pointer.groups(default=pointer[2]))
        assert hints_at == bookmarks(path)["Hints"]
        from_here = re.split(rf"\b{number} {puzzle.technique} ·", " ".join(texts[first - 1 : last]))[1]
        answer = from_here.partition("·")[0]
        assert tuple(re.findall(r"\b\d\. ([a-z-]+ \w+)", answer)) == puzzle.easiest


def at_origin(points, cell=1):
    left = min(x for x, _ in points)
    top = min(y for _, y in points)
    return {(round((x - left) / cell, 1), round((y - top) / cell, 1)) for x, y in points}


def test_every_picture_shows_the_paper_at_one_scale_and_only_the_outline_is_shaded(batch, path):
    strokes = [stroke for page in read_pdf(path, section_pages("Answers", path)) for stroke in page.strokes]
    edges = [stroke for stroke in strokes if abs(stroke.width - 0.6) < 0.01 and not stroke.filled]
    cell = edges[0].box.size[0] / batch.mat.sheet
    assert cell > 3.3

    drawn = [at_origin(edge.points, cell) for edge in edges]
    for puzzle in batch:
        *before_folds, finished = [at_origin(corners(paper)) for paper in papers_along(puzzle)]
        assert drawn[: len(before_folds)] == before_folds
        drawn = drawn[len(before_folds) :]
        if drawn[:1] == [finished]:
            drawn = drawn[1:]
    assert drawn == []

    shaded = [stroke for stroke in strokes if stroke.filled and stroke.box.size[0] > 2]
    assert [at_origin(stroke.points, cell) for stroke in shaded] == [at_origin(corners(each.paper)) for each in batch]
    arrows = [stroke.points for stroke in strokes if len(stroke.points) == 9 and abs(stroke.width - 0.3) < 0.01]
    assert len(arrows) == sum(puzzle.min_folds for puzzle in batch)
    assert min(math.dist(arrow[0], arrow[-1]) for arrow in arrows) > 4.99


def test_the_lesson_shades_only_its_outline(path):
    shaded = []
    for page in read_pdf(path, section_pages("How to play", path)):
        shaded += [stroke for stroke in page.strokes if stroke.filled and stroke.box.size[0] > 2]
    shapes = {frozenset(at_origin(stroke.points, stroke.box.size[0])) for stroke in shaded}
    assert len(shaded) == 4 and len(shapes) == 1


@pytest.mark.slow
def test_a_push_is_not_on_the_page_of_its_nudge_and_a_named_picture_is_shown_finished():
    gallery = foldkit.load("gallery-6")
    named = [puzzle for puzzle in gallery if puzzle.min_folds == 5][:3]
    book([gallery.holding(named), foldkit.generate("easy:7", seed=1)], paper="6x9")
    first, second = (page_texts(BOOK)[number - 1] for number in section_pages("Hints"))
    assert "A nudge" in first and "A push" in second
    for answer in section("Answers").split("·")[1:4]:
        assert "Matched" in answer


@pytest.mark.slow
def test_seven_pictures_of_a_large_sheet_take_two_rows_since_the_later_ones_are_narrower():
    (chick,) = (puzzle for puzzle in foldkit.load("gallery-animals") if puzzle.name == "Chick")
    book(chick, paper="6x9", answers="only")
    captions = [box for text, box in read_pdf(BOOK, [3])[0].runs() if re.match(r"\d\. |Matched", text)]
    assert len(captions) == 7
    assert len({round(box.middle[1] / 10) for box in captions}) == 2


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["5.5x8.5", "6x9"])
def test_a_finished_picture_is_never_alone_in_its_row_and_captions_keep_clear_of_the_next_row(paper):
    book("gallery-animals", paper=paper, answers="only")
    finished = 0
    for page in read_pdf(BOOK, section_pages("Answers")):
        runs = list(page.runs())
        captions = [(text, box) for text, box in runs if re.match(r"\d\. |Matched", text)]
        letters = [box for text, box in runs if re.fullmatch(r"[a-m]( [a-m])*", text)]
        for text, box in captions:
            in_row = [other for _, other in captions if abs(other.middle[1] - box.middle[1]) < 2]
            if text == "Matched":
                finished += 1
                assert len(in_row) > 1
            assert all(letter.top - box.bottom > 2 for letter in letters if letter.top > box.top)
    assert finished == len(foldkit.load("gallery-animals"))


@pytest.mark.slow
def test_the_words_over_a_mat_and_its_sheets_suit_any_size_and_one_sheet():
    book(Paper(8).fold("lower-left e3"), paper="6x9")
    assert "Lay a sheet of 8 × 8 squares between" in section("A mat to fold on")
    assert "Cut out a sheet of 8 × 8 squares" in section("Sheets to cut out")


def test_an_authors_own_route_is_the_one_that_is_hinted_and_drawn():
    puzzle = foldkit.load("v1s4m8-c3-fc-3f")[0]
    route = next(each for each in puzzle.solutions() if each != puzzle.solution and each[0] != puzzle.easiest[0])
    book(replace(puzzle, solution=route))
    assert f"101 {route[0]}" in section("Hints")
    assert f"1. {route[0]}" in section("Answers")


@pytest.mark.parametrize("options", [{"paper": "a5"}, {"paper": "5.5x8.5", "large_print": True}])
@pytest.mark.slow
def test_a_ten_fold_answer_and_one_on_the_largest_mat_are_whole(options):
    book([TEN_FOLD_ID, Paper(8).fold("lower-left e3")], answers="only", **options)
    steps = re.findall(r"\b(\d+)\. [a-z]", section("Answers"))
    assert steps == [*map(str, range(1, 11)), "1"]
    assert not any(page.overlaps() or page.trespasses() for page in read_pdf(BOOK))


@pytest.mark.slow
def test_the_starter_book_has_at_most_118_pages_in_black_ink_and_keeps_to_the_printers_rules():
    run("new book .")
    assert "KDP" not in run("build book.yaml").stderr
    texts = page_texts("out/volume-1.pdf")
    assert len(texts) <= 118 and "v1s" not in " ".join(texts)
    used = operations("out/volume-1.pdf")
    assert not used["rg"] and not used["RG"]
    assert min(used["Tf"])[0] >= 7 and min(used["w"])[0] >= 0.75
