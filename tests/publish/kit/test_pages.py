"""The kit as it comes out of the printer."""

import math
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pypdf
import pypdfium2
import pytest
import yaml

import foldkit
from foldkit.publish.kit.plan import PART_NAMES
from tests import made_up
from tests.helpers import ROOT, run, write
from tests.publish.kit.ready_kits import READY_KITS
from tests.publish.printed import MARKS, embedded_fonts, operations, page_texts, read_pdf

PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "tabloid": (279.4, 431.8),
}
EVERY_PART = ",".join(PART_NAMES)
LONG = "Wandering woodwork meadow marmalade windmill " * 4


def kit(options=""):
    run(f"kit -o kit.pdf {options}")
    return read_pdf("kit.pdf")


def cards_of(pages, footer="Cards: cut along"):
    """Each card's page and border: the largest boxes on the pages of cards."""
    found = [(page, box) for page in pages if footer in page.text() for box in page.rectangles]
    return [(page, box) for page, box in found if box.size[0] > 80]


def longest_deck():
    names = [f"{n} {LONG}"[:60] for n in range(3)]
    cards = [{"name": name, "lines": "TL-BR TR-BL T1-B1 L3-R3", "description": LONG[:160]} for name in names]
    return write("deck.json", {"title": LONG[:100], "cards": cards})


def check_square(page, square, tick, texts):
    """Its ticks and labels are in place, and nothing else is drawn in it."""
    inside = [stroke for stroke in page.strokes if square.holds(stroke.box) and stroke.box != square]
    ticks = [mark for mark in MARKS if not mark.isalpha()]
    assert len(inside) == len(ticks)
    for mark in ticks:
        (x, y), (dx, dy) = square.mark(mark), {"T": (0, 1), "B": (0, -1), "L": (1, 0), "R": (-1, 0)}[mark[0]]
        assert any(stroke.joins((x, y), (x + tick * dx, y + tick * dy)) for stroke in inside), mark
    labels = dict(page.runs(square))
    top, practice = texts["top"], texts["practice"]
    assert labels.keys() - {practice} == {*MARKS, top}
    for name, box in labels.items():
        mark = {top: "T2", practice: "B2"}.get(name, name)
        assert math.dist(box.middle, square.mark(mark)) < 3.4 * tick, name
        assert square.holds(box) and box.left >= 7 and box.right <= page.width - 7


def different_pages(path):
    """Of pages that differ only in their footers, the first."""
    texts = page_texts(path)
    firsts = {text[:200]: number for number, text in reversed([*enumerate(texts, 1)])}
    numbers = sorted(firsts.values())
    return zip(numbers, read_pdf(path, numbers), strict=True), len(texts)


def check_pages(paper, side, more):
    """The standards for every page: its size, its number, its margins, its type, and that nothing is overprinted."""
    longest_deck()
    run(f"kit -o kit.pdf --paper {paper} --size {side}mm {more}")
    words = Path("made-up.yaml") if "--wording" in more else None
    lang = re.search(r"--lang (\w+)|$", more)[1] or "en"
    texts = yaml.load((words or ROOT / "patterns" / f"wording-{lang}" / "kit.yaml").read_bytes(), yaml.CBaseLoader)[
        "texts"
    ]
    (pages, length), large = different_pages("kit.pdf"), "--large-print" in more
    for number, page in pages:
        assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=0.01)
        assert texts["page_number"].format(page=number, pages=length) in page.text()
        assert not page.overlaps(), number
        square = next(iter(page.squares(side)), None)
        assert not page.trespasses(but=square), number
        if square:
            check_square(page, square, 8 if large else 5, texts)
        assert min(letter.size for letter in page.letters) >= (15.99 if large else 5.99)
        for border in (box for box in page.rectangles if round(box.size[0]) in (92, 184, 188) and box.size[1] > 70):
            assert all(border.holds(box, slack=-0.3) for _, box in page.runs() if border.meets(box))
    assert large or sum(texts["foot_rules"] in text for text in page_texts("kit.pdf")) in (0, 2, 4)


NEW_PAGES = (
    "--guests 9 --teams Øwls,Herøns --cards icicles,butterfly,tall-panes "
    "--rules short --own-paper --tolerance 5mm --answers"
)


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("paper", "side", "more"),
    [
        *((paper, 200, "--only squares,score") for paper in PAPERS),
        ("letter", 200, "--large-print --deck deck.json --only cards,squares,score"),
        ("a4", 100, "--deck deck.json --guests 9 --only host,cards,squares,scoreboard"),
        ("letter", 200, f"--deck deck.json --teams '{LONG[:40]},Owls' --only host,score,signs,scoreboard"),
        ("letter", 200, f"--groups 2 --deal 1 --only {EVERY_PART}"),
        slow("letter", 200, f"--teams Owls,Herons --deal 1 --lang de --large-print --only {EVERY_PART}"),
        ("letter", 150, "--deck deck.json --no-diagrams --only cards,squares"),
        ("tabloid", 269, "--deck deck.json --large-print --only cards,squares"),
        ("a3", 287, "--deck deck.json --only cards,squares"),
        ("letter", 400, "--own-paper --only squares,score"),
        ("a4", 3000, "--own-paper --only squares,score --large-print"),
        *(slow(paper, 200, "--only rules,cards") for paper in ("a4", "a3")),
        slow("legal", 203.2, "--large-print --no-diagrams --deal 3"),
        slow("a3", 210, f"{NEW_PAGES} --deck deck.json --deck basic --deck expert"),
        *(
            slow("letter", 200, f"--lang {lang} --theme {theme} {more}")
            for lang, themes in {
                "en": ("default", "ink-saver", "classic", "playful"),
                "de": ("classic", "default", "playful", "classic"),
                "es": ("playful", "classic", "default", "ink-saver"),
                "fr": ("ink-saver", "playful", "classic", "default"),
            }.items()
            for theme, more in zip(
                themes,
                (NEW_PAGES, f"{NEW_PAGES} --large-print", "--deck expert --deal 3", "--deck deck.json --large-print"),
                strict=True,
            )
        ),
    ],
)
def test_every_page_survives_a_home_printer(paper, side, more):
    check_pages(paper, side, more)


@pytest.mark.slow
@pytest.mark.parametrize("more", [NEW_PAGES, f"{NEW_PAGES} --large-print", "--deal 3", "--deal 3 --large-print"])
def test_a_made_up_house_leaves_no_english_no_default_colour_and_nothing_overflowing(more):
    house = f"--wording {made_up.wording()} --theme {made_up.theme(logo=True)}"
    check_pages("letter", 200, f"{house} {more} --slides slides.pdf")
    for path in ("kit.pdf", "slides.pdf"):
        without_moves = re.sub(r": fold \w+-\w+", "", " ".join(page_texts(path)))  # Moves are typed in English.
        assert made_up.unmarked(without_moves) <= {"Letter"}
        found = operations(path)
        colours = {"#" + bytes(round(255 * each) for each in rgb).hex() for rgb in found["rg"] | found["RG"]}
        assert len(colours) > 4 and not colours & made_up.DEFAULT_COLOURS
        assert pypdf.PdfReader(path).pages[0].images
    if more == NEW_PAGES:
        for slide in read_pdf("slides.pdf"):
            assert not slide.overlaps() and all(8 < letter.box.left < slide.width - 12 for letter in slide.letters)
            assert all(letter.size > 15.9 and letter.box.bottom < slide.height for letter in slide.letters)


@pytest.mark.parametrize(
    ("deck", "more"), [(None, ""), slow("expert", "--deck expert"), slow("expert", "--deck expert --large-print")]
)
def test_each_card_has_its_own_lines_in_words_and_in_its_diagram(deck, more):
    printed = cards_of(kit(f"--only cards {more}"))
    assert len(printed) == 12
    for card, (page, border) in zip(foldkit.load_deck(deck), printed, strict=True):
        words = [text for text, _ in page.runs(border)]
        assert words[0] == card.name and card.description in page.text(border)
        assert [word for word in words if word.partition("-")[2] in MARKS] == [str(line) for line in card.lines]
        assert {"TOP", *(mark for line in card.lines for mark in line)} <= set(words)
        pars = [word.rpartition(" ")[2] for word in words if " par " in word]
        assert pars == ([str(card.par)] if card.par < len(card.lines) else [])
        assert "Six actions · Open fully, then check · You may turn it: TOP just names an edge" in page.text(border)
        square = max((box for box in page.rectangles if border.holds(box) and box != border), key=lambda box: box.size)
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
    run("kit --size 15cm")
    text = " ".join(page_texts("out/kit.pdf"))
    assert "150 mm, with a tick every 37.5 mm" in text and "marks are within 2.25 mm" in text
    assert not {"200", "50", "3"} & {word for word, unit in pairwise(text.split()) if unit.startswith("mm")}


def test_the_file_is_small_tagged_and_light_on_ink():
    run("kit --title Gala --groups 2 --deal 1 -o two.pdf")
    reader = pypdf.PdfReader("two.pdf")
    assert reader.metadata.title == "Gala · Fold & Reveal party kit"
    assert reader.trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
    parts = ["Rules", "Cards", "Squares", "Score sheet"]
    outline = [[entry.title for entry in item] if isinstance(item, list) else item.title for item in reader.outline]
    assert outline == ["For the host", "Table 1", parts, "Table 2", parts, "Scoreboard"]
    assert embedded_fonts("two.pdf") == {"FiraSans-Regular", "FiraSans-Bold"}
    run("kit")
    assert Path("out/kit.pdf").stat().st_size < 300_000
    for page in pypdfium2.PdfDocument("out/kit.pdf"):
        shades = page.render(scale=0.5, grayscale=True).to_pil().convert("L").tobytes()
        assert 0.001 < 1 - sum(shades) / 255 / len(shades) < 0.08


def test_large_print_has_heavier_lines_and_keeps_the_gauge_on_the_score_sheet():
    usual, large = (kit(f"--paper letter --only cards,score --deal 1 {more}") for more in ("", "--large-print"))
    for small, big in zip(usual, large, strict=True):
        assert min(stroke.width for stroke in big.strokes) >= 2 * min(stroke.width for stroke in small.strokes) - 0.01
    assert large[0].squares(64) and usual[0].squares(54) and "The 3 mm gauge" in large[1].text()
    assert not [colour for colour in operations("kit.pdf")["rg"] if 0.3 < min(colour) < 0.9]  # no grey type


@pytest.mark.parametrize("name", [name if name == "kit-a4" else slow(name) for name in READY_KITS])
def test_the_ready_kits_are_fresh(name):
    """By their words and where those stand, since another reportlab may write other bytes."""

    def letters(path):
        pages = [page.get_textpage() for page in pypdfium2.PdfDocument(path)]
        return [length for page in pages for n in range(0, page.count_chars(), 5) for length in page.get_charbox(n)]

    ready, remedy = ROOT / "out" / f"{name}.pdf", "run: python -m tests.publish.kit.ready_kits"
    foldkit.kit("kit.pdf", **READY_KITS[name])
    assert page_texts(ready) == page_texts("kit.pdf"), remedy
    assert letters(ready) == pytest.approx(letters("kit.pdf"), abs=0.05), remedy
