"""The hints, the answers and the slides, read from their pictures and captions and set against the simulator."""

import re
from itertools import combinations, pairwise
from pathlib import Path

import pytest

import foldkit
from tests.helpers import refusal, run, write
from tests.publish.printed import page_texts, read_pdf

RULER = "TL-R3 TR-L3 BL-R1 BR-L1 T1-L1 T2-B2 T3-R1 L2-R2 L3-B1 B3-R3"  # no route at par goes by sight alone
ENLARGED = 2.5  # a slide's picture
NEAR = 0.05  # millimetres on it
HINGE, EDGES, CREASES = [0.6], [0.3, 0.25], [0.15]  # widths of line; ticks count as edges, but are short


def lines_of(page, widths, stage):
    strokes = [
        s for s in page.strokes if stage.holds(s.box, -1) and any(abs(s.width / ENLARGED - w) < 0.002 for w in widths)
    ]
    ends = [
        (complex(*a), complex(*b)) for s in strokes for a, b in pairwise([*s.points, s.points[0]]) if len(s.points) < 9
    ]
    return [(a, b) for a, b in ends if abs(a - b) > NEAR]


def along(point, line):
    """How far along the line, as a share of it, and how far off it."""
    place = (point - line[0]) / (line[1] - line[0])
    return place.real, abs(place.imag * (line[1] - line[0]))


def is_landmark(point, lines):
    """Whether two lines of the paper meet there at an angle."""
    ways = [b - a for a, b in lines if -0.001 < along(point, (a, b))[0] < 1.001 and along(point, (a, b))[1] < NEAR]
    return any(abs((one / other).imag / abs(one / other)) > 0.01 for one, other in combinations(ways, 2))


def answer_slides(card):
    foldkit.kit("kit.pdf", cards=card, only="score", slides="slides.pdf")
    numbers = [number for number, text in enumerate(page_texts("slides.pdf"), 1) if "Answer ·" in text]
    return read_pdf("slides.pdf", numbers)


def replay(card):
    """Follow a card's answer by its slides alone, and give the measures that it needed."""
    *slides, last = answer_slides(card)
    sheet, measures = foldkit.solve_card(card).sheet, []
    assert "Done!" in last.text() and sheet.actions == foldkit.solve_card(card).par
    assert foldkit.referee(card, sheet).score == len(card.lines)
    for slide, (step, _) in zip(slides, sheet.history(), strict=True):
        stage = next(stroke.box for stroke in slide.strokes if stroke.box.size == pytest.approx((136, 136), abs=0.1))
        caption = slide.text(stage._replace(left=stage.right, right=slide.width))
        caption = caption.partition("Start with the marks")[0]
        if step.hinge is None:
            assert "Open the" in caption
            continue
        round_ = (
            s.box for s in slide.strokes if stage.holds(s.box) and s.box.size == pytest.approx((3.33, 3.33), abs=0.02)
        )
        dots, labels = [complex(*box.middle) for box in round_], dict(slide.runs(stage))
        names = re.findall(r"\b(?:[TBLR][1-3]|[TB][LR]|[XYZW])\b", caption)
        at = {name: min(dots, key=lambda dot: abs(dot - complex(*labels[name].middle))) for name in names}
        assert len(dots) == len({*at.values()}) == len(at)
        measured = {end: int(mm) for mm, end in re.findall(r"Measure (\d+) mm from \w+ to (\w+)", caption)}
        measures += measured.values()
        hinge = lines_of(slide, HINGE, stage)[0]  # the shaded flap has an edge there, which the paper has not
        edges = lines_of(slide, EDGES, stage)
        paper = [(a, b) for a, b in edges if abs(a - b) < 4 or max(along(a, hinge)[1], along(b, hinge)[1]) > NEAR]
        paper += lines_of(slide, CREASES, stage)
        assert all(is_landmark(at[name], paper) != (name in measured) for name in names), caption
        one, how, other = re.search(r"Fold (\w+)(-| onto )(\w+)", caption).groups()
        if how == "-":
            assert along(at[one], hinge)[1] < NEAR and along(at[other], hinge)[1] < NEAR, caption
        else:
            assert along((at[one] + at[other]) / 2, hinge)[1] < NEAR, caption
            assert along(at[one], hinge)[0] == pytest.approx(along(at[other], hinge)[0], abs=0.001), caption
        layers = re.search(r"through (\d+) layers", caption)
        assert step.free or len(step.pressed) == (int(layers[1]) if layers else 1)
    return measures


@pytest.mark.parametrize(
    "card",
    [pytest.param(card, marks=[pytest.mark.slow] * (card.name != "Windmill")) for card in foldkit.load_deck("expert")],
    ids=lambda card: card.name,
)
def test_each_fold_of_an_answer_is_placed_by_what_is_in_sight(card):
    assert replay(card) == []


@pytest.mark.slow
def test_a_fold_with_no_landmark_is_measured_and_its_card_allows_that():
    card = foldkit.Card("Ruler", RULER)
    assert replay(card) == [75, 50]  # three quarters of the way from T2 to the middle, and from there to its image
    foldkit.kit("kit.pdf", cards=[card, "Harlequin"], only="rules,cards,answers", size="12cm")
    text = " ".join(page_texts("kit.pdf"))
    assert text.count("Measuring is allowed") == 1 and "Where a card allows measuring" in text
    assert re.findall(r"Measure (\d+) mm", text) == ["45", "30"]


def test_the_answers_begin_with_hints_that_add_one_fold_each():
    run("kit --only answers --cards windmill")
    hints, answer = read_pdf("out/kit.pdf")
    assert re.findall(r"Hint (\d) (\d) layer", hints.text()) == [*zip("12345", "12444", strict=True)]
    lines, new = foldkit.load_deck("expert")["windmill"].lines, [s for s in hints.strokes if s.width > 0.8]
    first, *_, last = hints.rectangles
    assert [sum(square.holds(s.box) for s in new) for square in hints.rectangles] == [1, 2, 4, 4, 4]
    assert new[0].joins(first.mark("T2"), first.mark("B2"))
    assert any(s.joins(last.mark("T1"), last.mark("L1")) for s in new)
    creases = [s for s in answer.strokes if len(s.points) == 2 and s.width == pytest.approx(0.55, abs=0.01)]
    (square,) = (box for box in answer.rectangles if all(box.holds(crease.box) for crease in creases))
    assert len(creases) == 10 and all(any(each.joins(*map(square.mark, line)) for each in creases) for line in lines)
    assert "Fold T1-X, through 4 layers." in answer.text() and "B3," not in answer.text()


def test_an_answer_that_runs_over_a_page_is_headed_on_each():
    run("kit --only answers --cards harlequin --large-print")
    pages = page_texts("out/kit.pdf")
    assert len(pages) > 2 and all("Harlequin 12 lines in 6 actions" in page for page in pages)


@pytest.mark.slow
def test_layers_are_counted_in_a_languages_own_forms():
    forms = {"few": "Zegnij {line}, {layers} warstwy.", "many": "Zegnij {line}, {layers} warstw."}
    write("pl.yaml", {"language": "pl", "texts": {"answer_layers": forms}})
    run("kit --only answers --cards garden-lattice --wording pl.yaml")
    assert set(re.findall(r"\d warstw\w*", " ".join(page_texts("out/kit.pdf")))) == {
        "2 warstwy",
        "4 warstwy",
        "8 warstw",
    }


def test_only_the_steps_that_cost_an_action_are_numbered():
    run("kit --only answers --cards harlequin")
    text = page_texts("out/kit.pdf")[1].partition("Harlequin")[2].partition("Fold & Reveal")[0]
    assert re.findall(r" (\d+) (?:Fold|Open)", text) == list("123456")
    assert "Open the last fold." in text
    assert "Carry the crease on across the flap" in text


@pytest.mark.parametrize(("lang", "moves"), [("en", ["fold T1-B3"]), ("de", ["fold L2-R2", "fold T1-B3"])])
def test_a_step_that_cannot_be_typed_has_its_move_beside_it(lang, moves):
    run(f"kit --only answers --cards butterfly --lang {lang}")
    text = page_texts("out/kit.pdf")[1]
    assert re.findall(r"[Ss]imulator: (fold \w+-\w+)", text) == moves
    assert set(moves) <= set(foldkit.solve_card("butterfly").moves)


def test_slides_that_cannot_be_written_leave_no_new_kit():
    assert "name the same file" in refusal("kit -o a.pdf --slides ./a.pdf")
    write("file", "in the way")
    refusal("kit --only score --deal 1 -o a.pdf --slides file/b.pdf")
    assert not list(Path().glob("*.pdf"))
