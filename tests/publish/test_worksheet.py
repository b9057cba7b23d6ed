import math
import re
from dataclasses import replace
from pathlib import Path

import pypdf
import pytest

import foldkit
from foldkit import ArgumentError, FoldkitError, Paper, worksheet
from tests import made_up
from tests.helpers import EXAMPLE_ID, TEN_FOLD_ID, refusal, run, write
from tests.publish.printed import bookmarks, corners, mats, operations, page_texts, read_pdf

SHEETS = "out/worksheet.pdf"
LOPSIDED = Paper().fold("left e", "lower-left e5")  # no turn or mirror leaves it in place
FLAPS = {(1, 0): "left", (-1, 0): "right", (0, 1): "top", (0, -1): "bottom"}  # by the way that an arrow points
FLAPS |= {(1, 1): "upper-left", (-1, -1): "lower-right", (1, -1): "lower-left", (-1, 1): "upper-right"}


@pytest.fixture(scope="module")
def four():
    return foldkit.generate(["easy:1", "standard:2", "hard:1"], seed=3)


def small_mats(page):
    """Each that can be drawn on, in reading order: its outline's corners, and the move that is drawn on it, if any."""
    found = []
    borders = {s.box for s in page.strokes if abs(s.width - 0.27) < 0.001 and min(s.box.size) > 15}
    for box in sorted(borders, key=lambda box: (round(box.top), box.left)):
        cell, inside = box.size[0] / 8, [s for s in page.strokes if box.has(s.box.middle)]
        outlines = [s.points for s in inside if abs(s.width - 0.15) < 0.001 and len(s.points) > 2]
        creases = [s.points[0] for s in inside if s.width > 0.46 and len(s.points) == 2]
        move = None
        if outlines and creases:
            ((x, y),), (((x0, y0), *_, (x1, y1)),) = (
                creases,
                [s.points for s in inside if len(s.points) == 9 and s.width > 0.3],
            )
            way = tuple(round(step / math.hypot(x1 - x0, y1 - y0)) for step in (x1 - x0, y1 - y0))
            letter, number = "abcdefghi"[round((x - box.left) / cell)], round((y - box.top) / cell) + 1
            move = f"{FLAPS[way]} {letter if way[0] else ''}{number if way[1] else ''}"
        for outline in outlines[:1]:
            found.append(
                ({(round((x - box.left) / cell, 1), round((y - box.top) / cell, 1)) for x, y in outline}, move)
            )
    return found


def drawn_routes(page):
    """The routes to each outline of a key, as a teacher would check them: by folding until the outline is made."""
    routes, papers = {}, [Paper()]
    for outline, move in small_mats(page):
        papers.append(papers[-1].fold(move))
        if corners(papers[-1]) == outline:
            routes.setdefault(papers[-1], []).append(tuple(papers))
            papers = [Paper()]
    assert papers == [Paper()]
    return routes


@pytest.mark.parametrize(
    ("deal", "options", "least"),
    [
        ({}, {"paper": "a4"}, 55),
        ({}, {"paper": "letter", "per_page": 1}, 80),
        ({"sheet": 6}, {"paper": "letter", "large_print": True}, 66),
    ],
)
def test_the_sheets_are_the_true_size_of_the_mats(deal, options, least):
    batch = foldkit.generate(folds="3:3", seed=1, **deal)
    worksheet(batch, answers="none", **options)
    pages, flat = read_pdf(SHEETS), Paper(batch.mat.sheet)
    drawn = [each for page in pages[1:] for each in mats(page, batch.mat.size) if each[0].size[0] > 80]
    for (mat, figures), puzzle in zip(drawn, batch, strict=True):
        side = mat.size[0] * batch.mat.sheet / batch.mat.size
        assert corners(puzzle.paper) in figures and corners(flat) in figures and side >= least
        assert sum(len(page.squares(side)) for page in pages) >= 2 * len(batch)  # its place on each mat, and a sheet
    assert f"{round(side, 2):g} mm wide" in " ".join(page.text() for page in pages)
    for page in pages:
        assert page.text().count("Name") == 1 and not page.overlaps() and not page.trespasses()


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "fr")])
def test_a_class_of_28_takes_45_pages(paper, lang):
    batch = foldkit.generate("hard", 4, seed=2)  # the longest answers of any level, and many of them
    assert worksheet(batch, copies=28, tables=7, paper=paper, lang=lang).pages == len(page_texts(SHEETS)) == 45


def test_each_table_has_mats_and_each_pupil_a_page_and_a_sheet(four):
    four.save("set.json")
    told = run("worksheet set.json --copies 19 --tables 2 --paper a4 --ink black").stderr
    assert "19 copies, in 2 versions, of 1 page" in told and "2 tables with 3 pages" in told
    texts = page_texts(SHEETS)
    assert bookmarks(SHEETS) == {"Table 1 · Version A": 1, "Table 2 · Version B": 14, "Key": 26}
    assert [re.search(r"Table \d", text)[0] for text in texts if "Name" in text] == ["Table 1"] * 10 + ["Table 2"] * 9
    *table, answers = read_pdf(SHEETS, [1, 2, 3, 4])
    assert sum(len(page.squares(56)) for page in table) >= len(four) + 10
    wanted = [(corners(puzzle.paper), None) for puzzle in four for _ in range(puzzle.min_folds)]
    assert small_mats(answers)[-len(wanted) :] == wanted
    assert not re.search(r"\b[a-i][1-9]\b|left|right", answers.text())
    assert not operations(SHEETS)["rg"] | operations(SHEETS)["RG"]


def test_a_pupils_mats_for_one_puzzle_are_in_one_row_if_they_can_be(four):
    worksheet(four[3], paper="a4", answers="none")
    (page,) = read_pdf(SHEETS, [1])
    borders = [s.box for s in page.strokes if abs(s.width - 0.27) < 0.001 and min(s.box.size) > 15]
    assert four[3].min_folds == 4 and len({round(box.top) for box in borders[-4:]}) == 1


def test_the_example_is_right_and_gives_no_puzzle_away():
    def example():
        (outline, first), (_, second) = (each for each in small_mats(read_pdf(SHEETS, [1])[0]) if each[1])
        assert corners(Paper().fold(first, second)) == outline
        return Paper().fold(first, second)

    worksheet(EXAMPLE_ID)
    worksheet(usual := example())
    assert example().shape not in usual.mat.twins(usual.shape)


@pytest.mark.slow
def test_a_class_gets_eight_versions():
    foldkit.pick(LOPSIDED).save("set.json")
    told = run("worksheet set.json --copies 28 --paper a4").stderr
    assert "28 copies, in 8 versions, of 2 pages" in told and "key from page 57" in told and "--tables 7" in told
    assert bookmarks(SHEETS)["Copy 28, version D"] == 55 and bookmarks(SHEETS)["Key"] == 57
    assert [re.search("Version (.)", text)[1] for text in page_texts(SHEETS)[1:56:2]] == list("ABCDEFGH" * 4)[:28]
    seen = set()
    for page, key in zip(read_pdf(SHEETS, range(2, 17, 2)), read_pdf(SHEETS, range(57, 65)), strict=True):
        ((_, figures),), (paper,) = mats(page, 8), drawn_routes(key)
        assert corners(paper) in figures
        seen.add(paper.shape)
    assert seen == set(LOPSIDED.mat.twins(LOPSIDED.shape))


@pytest.mark.parametrize(("moves", "copies", "versions"), [(("left d", "right f"), 5, 2), (("left e",), 3, 3)])
def test_versions_go_as_far_as_twins_and_copies_allow(moves, copies, versions):
    assert f"in {versions} versions" in worksheet(Paper().fold(*moves), copies=copies).contents[0]


def test_the_key_draws_shortest_routes_and_says_whether_those_are_all(four):
    worksheet(four, answers="only", paper="a4")
    (page,) = read_pdf(SHEETS)
    routes, said = drawn_routes(page), re.findall(r"(\d+) answers?(?: all shown| only (\d+) shown)?", page.text())
    assert "Where only some are shown, check with the paper" in page.text() and any(shown for _, shown in said)
    for puzzle, (total, shown) in zip(four, said, strict=True):
        drawn = routes[puzzle.paper]
        assert int(total) == puzzle.routes and len(set(drawn)) == len(drawn) == int(shown or total)
        assert {len(route) - 1 for route in drawn} == {puzzle.min_folds}
        assert drawn[0][1] == Paper().fold(puzzle.easiest[0])


def test_a_key_that_shows_every_answer_says_so_and_has_or_between_them():
    batch = foldkit.generate(folds="2:4", seed=1)
    worksheet(batch, answers="only", paper="a4")
    (page,) = read_pdf(SHEETS)
    assert sorted(puzzle.routes for puzzle in batch) == [1, 2, 2, 3]
    assert [len(routes) for routes in drawn_routes(page).values()] == [puzzle.routes for puzzle in batch]
    assert "This key shows every right answer" in page.text() and "check with the paper" not in page.text()
    assert "1 answer no other" in page.text() and "3 answers all shown" in page.text()
    ors = [box for text, box in page.runs() if text == "or"]
    assert len(ors) == 4
    assert not any(box.meets(frame) for box in ors for frame in page.rectangles)


@pytest.mark.slow
def test_a_right_to_left_worksheet_has_nothing_overlapping_and_its_mats_are_not_mirrored(four):
    worksheet(four, wording=made_up.right_to_left_wording(), theme=made_up.theme(logo=True), paper="a4")
    pages = read_pdf(SHEETS)
    assert not [number for number, page in enumerate(pages, 1) if page.overlaps() or page.trespasses()]
    figures = [figure for page in pages for _, on_mat in mats(page, 8) for figure in on_mat]
    assert all(corners(puzzle.paper) in figures for puzzle in four)


@pytest.mark.slow
def test_the_class_starter_shares_its_mats_by_table():
    run("new class .")
    run("build class.yaml")
    assert len(page_texts("out/lesson-1.pdf")) <= 45 and "Table 7 · Version A" in bookmarks("out/lesson-1.pdf")


@pytest.mark.slow
def test_names_are_printed_and_large_print_is_large(four):
    named = replace(four.holding([replace(four[2], name="<i>Owl</i>")]), title="Year 6 & 7", author="Ms Łuk")
    worksheet([named, foldkit.load(TEN_FOLD_ID)], large_print=True)
    text = " ".join(page_texts(SHEETS))
    assert "Year 6 & 7 by Ms Łuk" in text and "<i>Owl</i>" in text
    assert min({size for (size,) in operations(SHEETS)["Tf"]} - {12}) >= 16
    for page in read_pdf(SHEETS):
        assert not page.overlaps() and not page.trespasses()


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"tables": 2}, {"large_print": True, "per_page": 4}])
def test_no_english_and_no_default_colour_is_built_in(options):
    gallery, house = foldkit.load("gallery-4"), {"wording": made_up.wording(), "theme": made_up.theme()}
    batch = foldkit.pick(gallery.holding(gallery[:1]), foldkit.generate("easy", 1, seed=1))
    worksheet(replace(batch, author="Jo"), copies=2, paper="letter", **house, **options)
    assert not made_up.unmarked(" ".join([*page_texts(SHEETS), *bookmarks(SHEETS)]))
    used = operations(SHEETS)
    colours = {f"#{bytes(round(255 * part) for part in colour).hex()}" for colour in used["rg"] | used["RG"]}
    assert "#7a1fa2" in colours and not colours & made_up.DEFAULT_COLOURS
    for page in read_pdf(SHEETS, [1, 2, bookmarks(SHEETS)[made_up.marked("Key")]]):
        assert not page.overlaps() and not page.trespasses()


def test_the_logo_heads_the_answer_page_and_the_key():
    worksheet(EXAMPLE_ID, theme=made_up.theme(logo=True))
    assert [len(page.images) for page in pypdf.PdfReader(SHEETS).pages] == [1, 0, 1]


def test_every_text_may_be_left_out(four):
    keys = re.findall(r"(?m)^  (\w+):", run("wording --part worksheet").stdout)
    worksheet(four, copies=2, tables=2, wording=write("quiet.yaml", {"worksheet": dict.fromkeys(keys, "")}))
    assert set(re.findall("[A-Za-z]+", page_texts(SHEETS)[2])) == {"Fold", "the", "Shape", "folds"}


def test_too_many_pages_are_refused_before_any_puzzle_is_proved():
    false = write("false.json", {"puzzles": [{"id": EXAMPLE_ID, "min_folds": 1}] * 1000})
    assert "the most is 5,000" in refusal("worksheet --copies 30", false)


def test_refusals(four):
    for wrong in (
        {"copies": 2.5},
        {"tables": 2},
        {"paper": "6x9"},
        {"answers": "front"},
        {"per_page": 200},
        {"ink": 0},
    ):
        with pytest.raises(ArgumentError, match=next(iter(wrong))):
            worksheet(EXAMPLE_ID, **wrong)
    with pytest.raises(FoldkitError, match="the most is 5,000"):
        worksheet(four, copies=1250, large_print=True)
    assert "--copies must be a whole number" in refusal("worksheet --copies many", EXAMPLE_ID)
    assert not Path(SHEETS).exists()
