"""The kit for a table with little time or ink: short rules, own paper and own cards."""

import re

import pytest

from tests.helpers import refusal, run, write
from tests.publish.printed import MARKS, page_texts, read_pdf


def strips(page):
    """The length of each cell of each strip, which are at the page's right."""
    cells = [box for box in page.rectangles if box.left > page.width - 46]
    return [
        [round(box.size[1], 2) for box in cells if box.left == left] for left in sorted({box.left for box in cells})
    ]


@pytest.mark.parametrize("lang", ["en", "de", "es", "fr"])
def test_a_table_can_play_from_three_pages(lang):
    run(f"kit --rules short --own-paper --deal 3 --tolerance 5mm --paper letter --theme classic --lang {lang}")
    rules, *others = page_texts("out/kit.pdf")
    assert len(others) == 2 and len(re.findall(r"\S*\w\S*", rules)) <= 200
    assert rules.count("5 mm") == 2  # in the rule, and where the kit says that it is its own choice
    assert "Round & Revel" in rules


def test_short_rules_score_by_example_and_leave_no_par_or_dagger_in_the_kit():
    run("kit --rules short --tolerance 4mm")
    pages = page_texts("out/kit.pdf")
    assert len(pages) == 8 and len(pages[0].split()) <= 200 and not re.search(r"†|\bpar\b", " ".join(pages))
    assert re.findall(r"\d − \d = \d", pages[0]) == ["4 − 0 = 4", "4 − 1 = 3", "3 − 1 = 2"]
    assert "must be full or short" in refusal("kit --rules brief")


@pytest.mark.parametrize(
    ("size", "cells", "words"),
    [
        ("20cm", [[50] * 4, [37.5] * 4], "Each takes one sheet of A4 or Letter"),
        ("15cm", [[37.5] * 4], "Origami paper"),
        ("21cm", [[52.5] * 4, [37.5] * 4], "one every 52.5 mm"),
        ("75mm", [[18.75] * 4, [37.5] * 4], "squares of 75 mm"),
        ("40cm", [[100] * 2, [37.5] * 4], "move the paper along"),
        ("200cm", [], "one every 500 mm"),
    ],
)
def test_own_paper_has_true_strips_and_no_square(size, cells, words):
    run(f"kit --own-paper --only squares --size {size}")
    (page,) = read_pdf("out/kit.pdf")
    assert strips(page) == cells and words in page.text() and ("strip" in page.text()) == bool(cells)
    assert {*MARKS, "TOP"} <= {text for text, _ in page.runs()}


def test_the_checklist_says_where_the_squares_are_made():
    for options, place in {"": "page 5", "--deal 3": "page 3"}.items():
        run(f"kit --own-paper {options}")
        pages = page_texts("out/kit.pdf")
        assert f"from your own paper ({place})" in pages[0] and "Make your squares" in pages[int(place[-1]) - 1]
        assert "cale check" not in " ".join(pages)


def test_any_size_goes_when_no_square_is_printed():
    run("kit --size 21cm --only rules")
    assert "Each side is 210 mm" in page_texts("out/kit.pdf")[0]
    assert "With --own-paper, any size goes" in refusal("kit --size 21cm")
    assert "longer than 0" in refusal("kit --size 0mm --own-paper")


def test_free_cards_mix_with_built_in_ones():
    cards = [
        {"name": "I for Ida", "free": True, "lines": "T2-B2"},
        {"name": "Grid", "free": True, "lines": "T1-B1 T2-B2 T3-B3 L1-R1 L2-R2 TL-R1"},
    ]
    run(
        "kit --only rules,cards,answers --cards 'I for Ida, Grid, Tall panes' --deck basic --deck",
        write("own.yaml", {"cards": cards}),
    )
    text = " ".join(page_texts("out/kit.pdf"))
    assert "1 line in 1 action " in text and "Tall panes" in text
    assert "four lines" not in text and "Expert" not in text and "12 points" not in text
    assert not read_pdf("out/kit.pdf", [3])[0].overlaps()
