"""The host's answers, read from their pictures and captions and set against the simulator."""

import math
import re
from fractions import Fraction

import pytest

import foldkit
from foldkit.draw import square_figures
from foldkit.draw.drawing import Path
from foldkit.reveal.geometry import point_at
from foldkit.reveal.packet import point_on_table
from tests.helpers import run
from tests.render.printed import page_texts, read_pdf

SIDE = 40
SAMPLES = [point_at(Fraction(37 * x + 11, 67), Fraction(41 * y + 7, 73)) for x in range(7) for y in range(7)]
CARDS = [*foldkit.load_deck("expert"), foldkit.load_deck()["compass rose"]]


def drawn(items, pen):
    return [item.strokes[0] for item in items if isinstance(item, Path) and item.pen == pen]


def inside(point, polygons):
    def turns(corners):
        pairs = zip(corners, [*corners[1:], corners[0]], strict=True)
        return {(b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0]) for a, b in pairs}

    return any(len(turns(list(corners))) == 1 for corners in polygons)


def mirrored(point, ends):
    start, end, point = (complex(*each) for each in (*ends, point))
    image = start + (end - start) * ((point - start) / (end - start)).conjugate()
    return image.real, image.imag


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.name)
def test_each_diagram_shows_what_the_simulator_does(card):
    for step, creases in foldkit.solve_card(card).sheet.history():
        items = square_figures.step_diagram(step, creases, SIDE, 7)
        view = square_figures.View.holding([step.before] if step.hinge else [step.before, step.after], SIDE)
        paper = drawn(items, square_figures.FRONT) + drawn(items, square_figures.BACK)
        ((tail, *_, head),) = drawn(items, square_figures.ARROW)
        journeys = [
            [view.place(point_on_table(each, point)) for each in (step.before, step.after)] for point in SAMPLES
        ]
        assert all(inside(before, paper) for before, _ in journeys) and inside(tail, paper)
        if step.hinge is None:
            assert all(inside(after, drawn(items, square_figures.GHOST)) for _, after in journeys)
            assert not inside(head, paper) or len(step.after) > 1
            continue
        (hinge,), shaded = drawn(items, square_figures.HINGE), drawn(items, square_figures.FLAP)
        assert inside(tail, shaded) and math.dist(head, mirrored(tail, hinge)) < 1e-6
        for before, after in journeys:
            assert math.dist(after, mirrored(before, hinge) if inside(before, shaded) else before) < 1e-6


def test_a_fold_that_ends_at_no_mark_is_measured():
    def printed(card, sheet_mm):
        steps = foldkit.solve_card(card, deck="expert").sheet.history()
        items = [square_figures.measures(step, creases, SIDE, 7, sheet_mm) for step, creases in steps]
        return [(n, item.text) for n, some in enumerate(items, 1) for item in some if not isinstance(item, Path)]

    assert printed("Framed diamond", 200) == []
    assert printed("Rock crystal", 200) == [(4, "33")]  # T2-L3 meets L2-R2 a third of the way to the middle
    assert printed("Rock crystal", 120) == [(4, "20")]


def test_the_captions_make_par():
    run("kit --deck expert --only answers")
    text = " ".join(page_texts("out/kit.pdf"))
    for card in foldkit.load_deck("expert"):
        heading, steps = re.search(rf"{card.name} (.*? actions)(.*?)Done!", text).groups()
        words = {"Open the last fold": "open", "Open the sheet fully": "open all"}
        moves = [words.get(move, move) for move in re.findall(rf"Fold \w\w-\w\w|{'|'.join(words)}", steps)]
        sheet = foldkit.Sheet().move(*moves)
        verdict = foldkit.referee(card, sheet)
        assert heading == f"{len(card.lines)} lines in {sheet.actions} actions" and sheet.actions == card.par
        thick = [len(step.pressed) for step in sheet.steps if len(step.pressed) > 1 and not step.free]
        assert re.findall(r"through (\d+) layers", steps) == list(map(str, thick))
        assert (verdict.score, verdict.partials) == (len(card.lines), ())


def test_the_last_picture_has_the_cards_lines():
    run("kit --only answers --cards windmill")
    (page,) = read_pdf("out/kit.pdf")
    straight = [stroke for stroke in page.strokes if len(stroke.points) == 2]
    creases = [stroke for stroke in straight if stroke.width == pytest.approx(square_figures.TARGET.width, abs=0.01)]
    (square,) = (box for box in page.rectangles if all(box.holds(crease.box) for crease in creases))
    lines = foldkit.load_deck("expert")["windmill"].lines
    assert len(creases) == 10 and all(any(each.joins(*map(square.mark, line)) for each in creases) for line in lines)


def test_an_answer_that_runs_over_a_page_is_headed_on_each():
    run("kit --deck expert --only answers --cards harlequin --large-print")
    pages = page_texts("out/kit.pdf")
    assert len(pages) > 1 and all("Harlequin 12 lines in 6 actions" in page for page in pages)
