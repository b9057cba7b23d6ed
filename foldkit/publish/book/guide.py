"""How to play: the rules, the two facts with a worked example, the four techniques, and how to use the book."""

from collections.abc import Sequence
from dataclasses import replace

from foldkit.draw.drawing import ACCENT, GREY, Group
from foldkit.draw.mat_figures import PRINT, SMALL_PRINT, MatView
from foldkit.publish.book.plan import BookPlan, capitalised
from foldkit.publish.book.puzzles import PuzzleGrid
from foldkit.publish.book.steps import caption_height, captioned, most_across, route_pictures
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block, beside, stack
from foldkit.publish.pages.style import Style
from foldkit.shape.geometry.mat import PARTS, Fold, Mat
from foldkit.shape.geometry.notation import place_name
from foldkit.shape.sets.examples import Example
from foldkit.text.lesson import example_words, facts, technique_words

_GAP = 3  # mm between pictures
_SMALL_PICTURE = 25  # mm
_LARGE_PICTURE = 46  # mm; the least that has room for a caption in large print


def add_rules(flow: Flow, style: Style, worked: Example) -> None:
    body, width, gap = style.body, style.width, style.gap
    flow.add(style.title(style.say("book.rules")), gap)
    side = min(width, 0.55 * style.height) if style.large_print else 0.5 * width
    figure = MatView(worked.mat, side, style.tiny.size, pens=PRINT).outline(worked.outline, diagonals=True)
    column = width if style.large_print else width - side - 2 * _GAP
    aim, a_fold = style.paragraph(body, "book.aim", column), style.paragraph(body, "book.a_fold", column)
    if style.large_print:
        for block in (aim, Block(side, [Group(figure, (width - side) / 2)]), a_fold):
            flow.add(block, gap)
    elif aim.height + a_fold.height < 1.25 * side:
        flow.add(beside([stack([aim, a_fold], gap), Block(side, figure)], width - side), gap)
    else:
        flow.add(beside([aim, Block(side, figure)], width - side), gap)
        flow.add(style.paragraph(body, "book.a_fold"), gap)
    _add_notation(flow, style, worked.mat)


def _add_notation(flow: Flow, style: Style, mat: Mat) -> None:
    """One fold along each kind of line shows how folds are written."""
    window = left, top, right, bottom = mat.box(mat.flat)
    lines = {
        "left": left + mat.sheet // 2,
        "top": top + 1,
        "lower-left": left - top - 1,
        "lower-right": right + bottom - 2,
    }
    folds = [Fold(PARTS.index(part), line) for part, line in lines.items()]
    moves = [style.wording.move(mat, mat.flat, fold) for fold in folds]
    letter, number, crossing, _ = (place_name(mat, mat.flat, fold) for fold in folds)
    places = {"letter": letter, "number": number, "across": crossing[0], "down": crossing[1:]}
    words = style.paragraph(style.body, "book.notation", None, left=moves[0], top=moves[1], diagonal=moves[2], **places)
    flow.together(style.heading(style.say("book.notation_heading")), words, gap=style.gap)
    across = 4 if most_across(style) >= 4 else 2
    pitch = (style.width + _GAP) / across
    view = MatView(mat, pitch - _GAP, style.tiny.size, window, pens=SMALL_PRINT)
    pictures = [
        captioned(style, view, view.step(fold, mat.flat), move) for fold, move in zip(folds, moves, strict=True)
    ]
    *rows, last = (beside(pictures[start : start + across], pitch) for start in range(0, len(pictures), across))
    for row in rows:
        flow.add(row, style.gap)
    flow.together(last, style.paragraph(replace(style.note, colour=GREY), "book.key"), gap=style.gap)


def add_advice(flow: Flow, style: Style, plan: BookPlan, grids: Sequence[PuzzleGrid]) -> None:
    """The two facts, the worked example and how to use the book: on one page, if smaller pictures allow it."""
    body, width, gap, worked = style.body, style.width, style.gap, plan.lesson.worked
    steps = [body.step(n, text, width, lead) for n, (lead, text) in enumerate(facts(worked.mat, style.wording), 1)]
    helps = [style.heading(style.say("book.facts_heading")), *steps]
    words = [
        style.heading(style.say("book.example_heading")),
        body.paragraph(example_words(worked, style.wording), width),
    ]
    topics = {
        "grades": True,
        "paper": True,
        "lines": any(grid.with_lines for grid in grids),
        "hints": plan.with_answers,
        "id": any(grid.with_ids for grid in grids),
        "qr": bool(plan.url),
    }
    usage = [style.paragraph(body, f"book.usage_{topic}", url=plan.url) for topic, applies in topics.items() if applies]
    usage = [style.heading(style.say("book.usage_heading")), *(block for block in usage if block.height)]
    across = min(3, most_across(style))
    pitch = (width + _GAP) / across
    side = pitch - _GAP
    if not style.large_print:
        caption = Block(caption_height(style, _SMALL_PICTURE))
        spare = style.height - stack([*helps, *words, caption, *usage], gap).height
        side = min(side, spare) if spare >= _SMALL_PICTURE else side
        flow.need(style.height / 2)
    pictures = route_pictures(style, *worked, side)
    row = Block(pictures[0].height, [beside(pictures[:across], pitch).at((pitch - _GAP - side) / 2, 0)])
    for blocks in (helps, [*words, row], usage):
        flow.together(*blocks, gap=gap)


def add_techniques(flow: Flow, style: Style, plan: BookPlan) -> None:
    flow.add(style.title(style.say("book.techniques")))
    flow.add(style.paragraph(style.body, "book.techniques_intro"), 1.5 * style.gap)
    lessons = []
    for technique, example in plan.lesson.techniques.items():
        texts = [technique_words(style.wording)[technique], style.say(f"book.advice_{technique}")]
        if example.mat != plan.lesson.worked.mat:
            texts.append(style.say("book.wider_mat", side=example.mat.sheet))
        lessons.append((capitalised(style.say(f"shape.{technique}")), " ".join(filter(None, texts)), example))
    sides = [] if style.large_print else range(int(0.3 * style.width), _SMALL_PICTURE - 1, -1)
    for side in sides:  # the largest that keep them on one page
        rows = [_technique_beside(style, *lesson, side) for lesson in lessons]
        if stack(rows, style.gap).height <= flow.room:
            flow.together(*rows, gap=style.gap)
            return
    for lesson in lessons:
        _add_technique_above(flow, style, *lesson)


def _technique_beside(style: Style, name: str, words: str, example: Example, side: float) -> Block:
    column = style.width - 2 * side - _GAP
    heading = replace(style.display(1.3), colour=ACCENT).paragraph(name, column)
    text = stack([heading, style.body.paragraph(words, column - _GAP)], style.gap / 2)
    pictures = beside(route_pictures(style, *example, side, goal=True)[:2], side + _GAP)
    return stack([style.rule(), beside([text, pictures], column)], style.gap)


def _add_technique_above(flow: Flow, style: Style, name: str, words: str, example: Example) -> None:
    """In half a page or in the rest of this one, where that leaves the pictures large enough."""
    text = stack([style.heading(name), style.body.paragraph(words, style.width)], style.gap / 2)
    across, least = min(3, most_across(style)), _LARGE_PICTURE if style.large_print else _SMALL_PICTURE
    pitch = (style.width + _GAP) / across
    rest = text.height + caption_height(style, least) + style.gap
    sides = (room - rest for room in (min(flow.room, (style.height - style.gap) / 2), flow.room))
    side = min(pitch - _GAP, next((side for side in sides if side >= least), pitch))
    pictures = beside(route_pictures(style, *example, side, goal=True)[:across], pitch)
    flow.add(stack([text, pictures], style.gap / 2), style.gap)
