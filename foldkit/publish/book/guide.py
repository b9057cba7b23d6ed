"""How to play: the rules, the two facts with a worked example, the four techniques, and how to use the book."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from foldkit.draw.drawing import ACCENT, GREY, Group
from foldkit.draw.mat_figures import PRINT, MatView
from foldkit.publish.book.plan import BookPlan, sheet_name
from foldkit.publish.pages.figures import GAP, KEY, most_across, notation_pictures, route_pictures, sample_folds
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block, beside, stack
from foldkit.publish.pages.puzzles import PuzzleGrid
from foldkit.publish.pages.style import Style
from foldkit.shape.geometry.notation import move_name, place_name
from foldkit.shape.sets.examples import Example
from foldkit.text.lesson import example_words, facts, technique_words

_AIM = "A square sheet lies on the mat, inside the dashed line. Fold it until it covers the shaded outline exactly."
_ANY_ROUTE = "Any route will do, but each puzzle tells you the fewest folds that can do it, and that is the challenge."
_A_FOLD = (
    "turns all the paper on one side of a crease over onto the other side. The crease is a grid line or a diagonal, "
    "with paper on both sides of it. Either side may move, but no paper may land off the mat, and you may not slide "
    "or turn the sheet."
)
_GRADES = "run from 1 to 10, with half a diamond for each point. They estimate how hard a shortest route is to find."
_CODE = (
    "under a mat is that puzzle’s id, which spells out its outline. You do not need it here, but the program foldkit "
    "can play or solve the puzzle from it."
)
_ADVICE = {
    "trim": "Tuck away whatever sticks out.",
    "overhang": "Where the outline reaches beyond the paper, a flap must carry it there.",
    "hidden": "It makes the paper small enough for a later flap to land in the right place.",
    "detour": "When every fold that looks right fails, try one that looks wrong.",
}
_SMALL_PICTURE = 25  # mm
_LARGE_PICTURE = 46  # mm; the least that has room for a caption in large print


def add_rules(flow: Flow, style: Style, worked: Example) -> None:
    body, width, gap, mat = style.body, style.width, style.gap, worked.mat
    flow.add(style.title("How to play"), gap)
    if style.large_print:
        view = MatView(mat, min(width, 0.55 * style.height), style.tiny.size, pens=PRINT)
        flow.add(body.paragraph(f"{_AIM} {_ANY_ROUTE}", width, "The aim."), gap)
        flow.add(Block(view.side, [Group(view.outline(worked.outline, diagonals=True), (width - view.side) / 2)]), gap)
        flow.add(body.paragraph(_A_FOLD, width, "A fold"), gap)
    else:
        view = MatView(mat, 0.5 * width, style.tiny.size, pens=PRINT)
        column = width - view.side - 2 * GAP
        words = [body.paragraph(f"{_AIM} {_ANY_ROUTE}", column, "The aim."), body.paragraph(_A_FOLD, column, "A fold")]
        figure = Block(view.side, view.outline(worked.outline, diagonals=True))
        flow.add(beside([stack(words, gap), figure], width - view.side), 2 * gap)

    upright, level, diagonal, _ = sample_folds(mat)
    names = [move_name(mat, mat.flat, fold) for fold in (upright, level, diagonal)]
    places = [place_name(mat, mat.flat, fold) for fold in (upright, level, diagonal)]
    writing = (
        f"Say which side swings over, then where the crease is. “{names[0]}” folds everything left of line "
        f"{places[0]}, and “{names[1]}” everything above line {places[1]}. A diagonal goes by any crossing on it: "
        f"“{names[2]}” folds that side of the diagonal through the crossing of {places[2][0]} and {places[2][1:]}."
    )
    flow.together(style.heading("Writing a fold down"), body.paragraph(writing, width), gap=gap)
    for row in notation_pictures(style, mat):
        flow.add(row, gap)
    flow.add(replace(style.note, colour=GREY).paragraph(KEY, width), 2 * gap)


def add_advice(flow: Flow, style: Style, plan: BookPlan, grids: Sequence[PuzzleGrid]) -> None:
    """The two facts, the worked example and how to use the book: on one page, if smaller pictures allow it."""
    body, width, gap, worked = style.body, style.width, style.gap, plan.lesson.worked
    steps = [body.step(number, text, width, lead) for number, (lead, text) in enumerate(facts(worked.mat), 1)]
    helps = stack([style.heading("Two things that help"), *steps], gap)
    words = stack([style.heading("A worked example"), body.paragraph(example_words(worked), width)], gap)
    usage = [
        style.heading("Using this book"),
        *(body.paragraph(text, width, lead) for lead, text in _usage(plan, grids)),
    ]
    across = min(3, most_across(style))
    pitch = (width + GAP) / across
    side = pitch - GAP
    if not style.large_print:
        spare = style.height - stack([helps, words, Block(style.note.pitch), *usage], gap).height
        side = max(_SMALL_PICTURE, min(side, spare))
        flow.need(style.height / 2)
    pictures = route_pictures(style, *worked, side)
    row = Block(pictures[0].height, [beside(pictures[:across], pitch).at((pitch - GAP - side) / 2, 0)])
    flow.add(helps, gap)
    flow.add(stack([words, row], gap), gap)
    flow.together(*usage, gap=gap)


def add_techniques(flow: Flow, style: Style, plan: BookPlan) -> None:
    width, gap = style.width, style.gap
    flow.add(style.title("Four techniques"))
    words = (
        "It is the kind of fold, more than the number of them, that makes a puzzle hard. Here are the four kinds, "
        "easiest first. In each example it is the first fold, and the broad band marks the outline."
    )
    flow.add(style.body.paragraph(words, width), 1.5 * gap)
    examples = plan.lesson.techniques
    texts = {technique: f"{technique_words()[technique]} {_ADVICE[technique]}" for technique in examples}
    for technique, example in examples.items():
        if example.mat != plan.lesson.worked.mat:
            texts[technique] += f" This example is for the usual {sheet_name(example.mat)}, on a wider mat."
    if style.large_print:
        rows = [_technique_above(style, name, texts[name], example) for name, example in examples.items()]
    else:
        for side in range(int(0.3 * width), _SMALL_PICTURE - 1, -1):  # the largest that keep them on one page
            rows = [_technique_beside(style, name, texts[name], example, side) for name, example in examples.items()]
            if stack(rows, gap).height <= flow.room:
                break
    for row in rows:
        flow.add(row, gap)


def _technique_beside(style: Style, technique: str, words: str, example: Example, side: float) -> Block:
    column = style.width - 2 * side - GAP
    name = replace(style.display(1.3), colour=ACCENT).paragraph(technique.capitalize(), column)
    text = stack([name, style.body.paragraph(words, column - GAP)], style.gap / 2)
    pictures = beside(route_pictures(style, *example, side, goal=True)[:2], side + GAP)
    return stack([style.rule(), beside([text, pictures], column)], style.gap)


def _technique_above(style: Style, technique: str, words: str, example: Example) -> Block:
    """Two to a page, where that leaves the pictures large enough."""
    text = stack([style.heading(technique.capitalize()), style.body.paragraph(words, style.width)], style.gap / 2)
    half_page = style.height / 2 - text.height - style.note.pitch - 1.5 * style.gap
    side = min(style.width / 2 - GAP, max(half_page, _LARGE_PICTURE))
    return stack([text, beside(route_pictures(style, *example, side, goal=True)[:2], side + 2 * GAP)], style.gap / 2)


def _usage(plan: BookPlan, grids: Sequence[PuzzleGrid]) -> Iterator[tuple[str, str]]:
    yield "Grades", _GRADES
    yield "Real paper", "helps. The sheets at the back fit the puzzles’ mats: lay one inside the dashed line, and fold."
    if any(grid.with_lines for grid in grids):
        yield "The lines", "beside or below a mat are for your folds, one on each."
    if plan.with_answers:
        yield "Hints", "come in two strengths, and after them the answers show every fold."
    if any(grid.with_ids for grid in grids):
        yield "The code", _CODE
