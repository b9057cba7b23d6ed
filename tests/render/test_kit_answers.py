"""The host's answers, read from their pictures and captions and set against the simulator."""

import math
import re
from fractions import Fraction

import pytest

import foldkit
from foldkit.render.drawing import Path
from foldkit.render.kit import diagrams
from foldkit.reveal.geometry import point_at
from foldkit.reveal.packet import point_on_table
from tests.helpers import run
from tests.render.printed import page_texts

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
        items = diagrams.step_diagram(step, creases, SIDE, 7)
        view = diagrams.View.holding([step.before] if step.hinge else [step.before, step.after], SIDE)
        paper = drawn(items, diagrams.FRONT) + drawn(items, diagrams.BACK)
        ((tail, *_, head),) = drawn(items, diagrams.ARROW)
        journeys = [
            [view.place(point_on_table(each, point)) for each in (step.before, step.after)] for point in SAMPLES
        ]
        assert all(inside(before, paper) for before, _ in journeys) and inside(tail, paper)
        if step.hinge is None:
            assert all(inside(after, drawn(items, diagrams.GHOST)) for _, after in journeys)
            assert not inside(head, paper) or len(step.after) > 1
            continue
        (hinge,), shaded = drawn(items, diagrams.HINGE), drawn(items, diagrams.FLAP)
        assert inside(tail, shaded) and math.dist(head, mirrored(tail, hinge)) < 1e-6
        for before, after in journeys:
            assert math.dist(after, mirrored(before, hinge) if inside(before, shaded) else before) < 1e-6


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
        assert (verdict.score, verdict.partials) == (len(card.lines), ())


def test_an_answer_that_runs_over_a_page_is_headed_on_each():
    run("kit --deck expert --only answers --cards harlequin --large-print")
    pages = page_texts("out/kit.pdf")
    assert len(pages) > 1 and all("Harlequin 12 lines in 6 actions" in page for page in pages)
