"""The kit as it comes out of the printer."""

import math
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pypdf
import pypdfium2
import pytest

from foldkit import limits, load_deck
from foldkit.text.wording import LANGUAGES
from foldkit.text.wording_file import built_in_wording
from tests.helpers import ROOT, run, write
from tests.render.printed import MARKS, all_text, operations, read_pdf

PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "tabloid": (279.4, 431.8),
}
LONG = "Wandering woodwork meadow marmalade windmill " * 4


def kit(options=""):
    run(f"kit -o kit.pdf {options}")
    return read_pdf("kit.pdf")


def cards_of(pages, footer="Cards: cut along"):
    """Each card's page and border: the largest boxes on the pages of cards."""
    found = [(page, box) for page in pages if footer in page.text() for box in page.rectangles]
    return [(page, box) for page, box in found if box.size[0] > 80]


def longest_deck():
    names = [f"{n} {LONG}"[: limits.NAME_LENGTH] for n in range(3)]
    cards = [
        {"name": name, "lines": "TL-BR TR-BL T1-B1 L3-R3", "description": LONG[: limits.DESCRIPTION_LENGTH]}
        for name in names
    ]
    return write("deck.json", {"title": LONG[: limits.TITLE_LENGTH], "cards": cards})


def check_square(page, square, tick, wording):
    """Its ticks and labels are in place, and nothing else is drawn in it."""
    inside = [stroke for stroke in page.strokes if square.holds(stroke.box) and stroke.box != square]
    ticks = [mark for mark in MARKS if not mark.isalpha()]
    assert len(inside) == len(ticks)
    for mark in ticks:
        (x, y), (dx, dy) = square.mark(mark), {"T": (0, 1), "B": (0, -1), "L": (1, 0), "R": (-1, 0)}[mark[0]]
        assert any(stroke.joins((x, y), (x + tick * dx, y + tick * dy)) for stroke in inside), mark
    labels = dict(page.runs(square))
    top, practice = wording.say("top"), wording.say("practice")
    assert labels.keys() - {practice} == {*MARKS, top}
    for name, box in labels.items():
        mark = {top: "T2", practice: "B2"}.get(name, name)
        assert math.dist(box.middle, square.mark(mark)) < 3.4 * tick, name
        assert square.holds(box) and box.left >= 7 and box.right <= page.width - 7


@pytest.mark.parametrize(
    ("paper", "side", "more"),
    [
        *((paper, 200, "") for paper in PAPERS),
        *((paper, 200, "--large-print --deck deck.json") for paper in PAPERS),
        ("a4", 100, "--deck deck.json --guests 9"),
        ("letter", 150, "--deck deck.json --no-diagrams"),
        ("legal", 203.2, "--large-print --no-diagrams"),
        ("a3", 287, "--deck deck.json"),
        ("tabloid", 269, "--deck deck.json --large-print --guests 7"),
        ("letter", 200, "--lang de --guests 7 --tolerance 12.5mm --answers --deck expert --deal 2"),
        ("letter", 200, "--lang fr --guests 7 --large-print --answers --deck expert --deal 1"),
        *(
            pytest.param(paper, 200, f"--lang {lang} --deck {deck} --answers {more}", marks=pytest.mark.slow)
            for lang in LANGUAGES
            for paper, deck, more in [
                ("a4", "expert", "" if lang == "en" else "--deal 4"),
                ("letter", "expert", "--large-print --deal 3"),
                ("a4", "deck.json", "--large-print --guests 7"),
            ]
        ),
    ],
)
def test_every_page_survives_a_home_printer(paper, side, more):
    longest_deck()
    pages, squares = kit(f"--paper {paper} --size {side}mm {more}"), 0
    wording = built_in_wording(more.split()[1] if "--lang" in more else "en")
    large, tables = "--large-print" in more, 2 if "--guests" in more else 1
    for number, page in enumerate(pages, 1):
        assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=0.01)
        assert wording.say("page_number", page=number, pages=len(pages)) in page.text()
        assert not page.overlaps()
        square = next(iter(page.squares(side)), None)
        assert not page.trespasses(but=square)
        if square:
            check_square(page, square, 8 if large else 5, wording)
            squares += 1
        if large:
            assert min(letter.size for letter in page.letters) >= 15.99
    assert squares == 4 * tables
    assert large or sum(wording.say("foot_rules") in page.text() for page in pages) == 2 * tables
    cards = cards_of(pages, wording.say("foot_cards")[:12])
    assert len({tuple(round(length, 2) for length in box.size) for _, box in cards}) == 1
    for page, border in cards:
        assert all(border.holds(box, slack=-1) for _, box in page.runs() if border.meets(box))


@pytest.mark.parametrize(
    ("deck", "more"), [(None, ""), ("expert", "--deck expert"), ("expert", "--deck expert --large-print")]
)
def test_each_card_has_its_own_lines_in_words_and_in_its_diagram(deck, more):
    printed = cards_of(kit(f"--only cards {more}"))
    assert len(printed) == 12
    for card, (page, border) in zip(load_deck(deck), printed, strict=True):
        words = [text for text, _ in page.runs(border)]
        assert words[0] == card.name and card.description in page.text(border)
        assert [word for word in words if word.partition("-")[2] in MARKS] == [str(line) for line in card.lines]
        assert {"TOP", *(mark for line in card.lines for mark in line)} <= set(words)
        pars = [word.rpartition(" ")[2] for word in words if " par " in word]
        assert pars == ([str(card.par)] if card.par < len(card.lines) else [])
        assert "Six actions · Open fully, then check · TOP sets the orientation" in words
        (square,) = (box for box in page.rectangles if border.holds(box) and box != border)
        long = [s for s in page.strokes if square.holds(s.box) and len(s.points) == 2 and math.dist(*s.points) > 3]
        drawn = [
            {a, b} for s in long for a in MARKS for b in MARKS if a < b and s.joins(square.mark(a), square.mark(b))
        ]
        assert len(long) == len(card.lines) and sorted(map(sorted, drawn)) == sorted(map(sorted, card.lines))


def test_no_diagrams_leaves_only_the_borders():
    pages = kit("--only cards --no-diagrams")
    assert sum(len(page.rectangles) for page in pages) == len(cards_of(pages)) == 12


def test_the_scale_check_and_the_gauge_are_true():
    *squares, score = kit("--paper a3 --size 280mm --only squares,score")
    assert ["PRACTICE" in page.text() for page in squares] == [True, False, False, False]
    (corner,) = (stroke for stroke in squares[0].strokes if len(stroke.points) == 3)
    across, down = corner.box.size
    assert across == pytest.approx(round(across), abs=0.05) and down == pytest.approx(round(down), abs=0.05)
    assert f"{across:.0f} mm across, {down:.0f} mm down" in squares[0].text()
    assert any(stroke.box.size == pytest.approx((8.4, 8.4), abs=0.02) for stroke in score.strokes)
    assert Counter(text for text, _ in score.runs())["6"] == 3 and "Total, out of 12" in score.text()


def test_every_number_scales_with_the_square():
    text = all_text(kit("--size 15cm"))
    assert "150 mm, with a tick every 37.5 mm" in text and "marks are within 2.25 mm" in text
    assert not {"200", "50", "3"} & {word for word, unit in pairwise(text.split()) if unit.startswith("mm")}


def test_the_file_is_small_tagged_and_light_on_ink():
    run("kit --title Gala --groups 2 -o two.pdf")
    reader = pypdf.PdfReader("two.pdf")
    assert reader.metadata.title == "Gala · Fold & Reveal party kit"
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    parts = ["Rules", "Cards", "Squares", "Score sheet"]
    outline = [[entry.title for entry in item] if isinstance(item, list) else item.title for item in reader.outline]
    assert outline == ["For the host", "Table 1", parts, "Table 2", parts, "Scoreboard"]
    fonts = [font.get_object() for page in reader.pages for font in page["/Resources"]["/Font"].values()]
    assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    run("kit")
    assert Path("out/kit.pdf").stat().st_size < 300_000
    for page in pypdfium2.PdfDocument("out/kit.pdf"):
        shades = page.render(scale=0.5, grayscale=True).to_pil().convert("L").tobytes()
        assert 0.001 < 1 - sum(shades) / 255 / len(shades) < 0.08


def test_large_print_has_heavier_lines_and_keeps_the_gauge_on_the_score_sheet():
    usual, large = (kit(f"--paper letter --only cards,score --deal 1 {more}") for more in ("", "--large-print"))
    for small, big in zip(usual, large, strict=True):
        assert min(stroke.width for stroke in big.strokes) >= 2 * min(stroke.width for stroke in small.strokes) - 0.01
    assert large[0].squares(64) and usual[0].squares(34) and "The 3 mm gauge" in large[1].text()
    assert not [colour for colour in operations("kit.pdf")["rg"] if 0.3 < min(colour) < 0.9]  # no grey type


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("name", "more"), [("kit", ""), pytest.param("expert", "--deck expert --answers", marks=pytest.mark.slow)]
)
def test_the_ready_kits_are_fresh(paper, name, more):
    def marks(pages):
        return [[text for text, _ in page.runs()] for page in pages]

    def places(pages):
        boxes = (thing.box for page in pages for thing in (*page.letters, *page.strokes))
        return [length for box in boxes for length in box]

    ready, fresh = read_pdf(ROOT / "out" / f"{name}-{paper}.pdf"), kit(f"--paper {paper} {more}")
    remedy = f"run: foldkit kit --paper {paper} {more} -o out/{name}-{paper}.pdf"
    assert marks(ready) == marks(fresh), remedy
    assert max(abs(old - new) for old, new in zip(places(ready), places(fresh), strict=True)) < 0.01, remedy
