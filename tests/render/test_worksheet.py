import re
from dataclasses import replace
from itertools import chain, permutations, product
from pathlib import Path

import pytest

import foldkit
from foldkit import ArgumentError, FoldkitError, Paper, worksheet
from foldkit.publish.worksheet.trails import MOST_LINES, key_rows
from foldkit.shape.geometry.notation import parse_move
from tests.helpers import EXAMPLE_ID, TEN_FOLD_ID, refusal, run
from tests.render.printed import bookmarks, corners, mats, operations, page_texts, read_pdf

SHEETS = "out/worksheet.pdf"
LOPSIDED = Paper().fold("left e", "lower-left e5")  # no turn or mirror leaves it in place
MOVE = r"(?:[a-z]+-)?(?:left|right|top|bottom) [a-m]?[0-9]*"


@pytest.fixture(scope="module")
def ramp():
    return foldkit.generate(["easy:1", "standard:1", "hard:1"], seed=3)


def spelt(line):
    """Every route that a line of the key stands for."""
    stages = []
    for stage in re.findall(rf"\[.*?\]|{MOVE}(?: or {MOVE})*", line):
        moves = re.findall(MOVE, stage)
        stages.append(permutations(moves) if stage.startswith("[") else [(move,) for move in moves])
    return {tuple(chain(*route)) for route in product(*stages)}


def marked_right(rows, label="A"):
    """Every route that a teacher would accept from these rows, each a label and its choices."""
    if not rows[0][0]:
        return set().union(*(spelt(line) for _, (line,) in rows))
    routes = set()
    for choice in dict(rows)[label]:
        moves, _, onward = choice.partition(" → ")
        rests = marked_right(rows, onward) if onward else {()}
        routes |= {first + rest for first in spelt(moves) for rest in rests}
    return routes


def printed_rows(entry):
    _, *parts = re.split(r"(?<!→) ([•A-Z]+) ", entry)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [(label.strip("•"), [choice.strip() for choice in text.split("|")]) for label, text in pairs]


def as_folds(mat, routes):
    return {tuple(parse_move(mat, move) for move in route) for route in routes}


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
    drawn = [
        each
        for page in pages
        if "folds" in page.text() and "Cut out" not in page.text()
        for each in mats(page, batch.mat.size)
    ]
    for (mat, figures), puzzle in zip(drawn, batch, strict=True):
        side = mat.size[0] * batch.mat.sheet / batch.mat.size
        assert corners(puzzle.paper) in figures and corners(flat) in figures and side >= least
        assert sum(len(page.squares(side)) for page in pages) >= 2 * len(batch)  # its place on each mat, and a sheet
    assert f"each is {round(side, 2):g} mm wide" in " ".join(page.text() for page in pages)
    for page in pages:
        assert page.text().count("Name") == page.text().count("Date") == 1
        assert not page.overlaps() and not page.trespasses()


def test_every_puzzle_has_a_sheet():
    worksheet(foldkit.generate("easy", 8, seed=1), paper="a4", answers="none")
    assert sum(len(page.squares(58)) for page in read_pdf(SHEETS, [1, 2])) >= 8


def test_a_class_gets_eight_versions_and_a_key_to_each(ramp):
    foldkit.pick(LOPSIDED, ramp[2]).save("set.json")
    told = run("worksheet set.json --copies 28 --paper a4").stderr
    assert "28 copies, in 8 versions, of 2 pages" in told and "key from page 57" in told
    texts = page_texts(SHEETS)
    assert bookmarks(SHEETS)["Copy 28, version D"] == 55 and bookmarks(SHEETS)["Key"] == 57
    assert [re.search("Version (.)", text)[1] for text in texts[1:56:2]] == list("ABCDEFGH" * 4)[:28]
    keys = re.split("Version [A-H]", " ".join(texts[56:]))[1:]
    seen = set()
    for page, key in zip(read_pdf(SHEETS, list(range(2, 17, 2))), keys, strict=True):
        entries = re.split(r"\d \d folds · \d+ routes?", key)[1:]
        for (_, figures), entry, original in zip(mats(page, 8), entries, (LOPSIDED, ramp[2].paper), strict=True):
            routes = marked_right(printed_rows(entry))
            (paper,) = {Paper().fold(*route) for route in routes}
            assert corners(paper) in figures and paper.shape in paper.mat.twins(original.shape)
            assert as_folds(paper.mat, routes) == as_folds(paper.mat, foldkit.load(paper)[0].solutions())
            seen.add(paper)
    assert len(seen) == 8 + len(set(ramp.mat.twins(ramp[2].outline)))


@pytest.mark.parametrize(("moves", "copies", "versions"), [(("left d", "right f"), 5, 2), (("left e",), 3, 3)])
def test_versions_go_as_far_as_twins_and_copies_allow(moves, copies, versions):
    pages = worksheet(Paper().fold(*moves), copies=copies)
    assert f"in {versions} versions" in pages.contents[0]
    assert " ".join(page_texts(SHEETS)[2 * copies :]).count("Version") == versions


def test_the_key_accepts_every_shortest_route_and_no_other():
    puzzles = [*foldkit.generate(folds=["3:20", "4:40", "6:20", "8:5"], seed=5), *foldkit.load(TEN_FOLD_ID)]
    keys = [key_rows(puzzle) for puzzle in puzzles]
    for puzzle, rows in zip(puzzles, keys, strict=True):
        assert as_folds(puzzle.mat, marked_right(rows)) == as_folds(puzzle.mat, puzzle.solutions())
    lists = [rows for rows in keys if not rows[0].label]
    assert 0 < len(lists) < len(keys) and max(map(len, lists)) <= MOST_LINES
    assert any(" or " in row.choices[0] for row in chain(*lists))
    assert key_rows(foldkit.load(Paper().fold("left d", "top 4"))[0]) == [("", ["[left d, top 4]"])]


def test_a_puzzle_with_hundreds_of_routes_is_marked_from_one_page():
    (heart,) = (puzzle for puzzle in foldkit.load("gallery-4") if puzzle.name == "Heart")
    worksheet(heart, answers="only", paper="a4")
    (text,) = page_texts(SHEETS)
    how, _, entry = text.partition("360 routes")
    assert "first fold in row A" in how
    assert as_folds(heart.mat, marked_right(printed_rows(entry))) == as_folds(heart.mat, heart.solutions())
    worksheet(LOPSIDED, answers="only")
    assert "row A" not in page_texts(SHEETS)[0]


def test_names_are_printed_and_large_print_is_large(ramp):
    named = replace(ramp.holding([replace(ramp[2], name="<i>Owl</i>")]), title="Year 6 & 7", author="Ms Łuk")
    worksheet([named, foldkit.load(TEN_FOLD_ID)], large_print=True, copies=2)
    text = " ".join(page_texts(SHEETS))
    assert "Year 6 & 7 by Ms Łuk" in text and text.count("<i>Owl</i>") == 2
    assert min({size for (size,) in operations(SHEETS)["Tf"]} - {12}) >= 16
    for page in read_pdf(SHEETS, list(range(bookmarks(SHEETS)["Key"], len(page_texts(SHEETS)) + 1))):
        assert not page.overlaps() and not page.trespasses()


def test_refusals(ramp):
    for wrong in ({"copies": 0}, {"copies": 2.5}, {"paper": "6x9"}, {"answers": "front"}, {"per_page": 200}):
        with pytest.raises(ArgumentError, match=next(iter(wrong))):
            worksheet(EXAMPLE_ID, **wrong)
    with pytest.raises(FoldkitError, match="the most is 5,000"):
        worksheet(ramp, copies=4000)
    assert "--copies must be a whole number" in refusal("worksheet --copies many", EXAMPLE_ID)
    assert not Path(SHEETS).exists()
