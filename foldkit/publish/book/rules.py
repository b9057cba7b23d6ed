"""This module makes the section "How to play": the rules, the notation, a worked example and how to use the book."""

from collections.abc import Sequence

from foldkit.draw.drawing import GREY, Group
from foldkit.draw.mat_figures import PRINT, SMALL_PRINT, MatView
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.book.puzzle_layout import PuzzleLayout
from foldkit.publish.book.route_pictures import caption_height, captioned, example_pictures, most_across, picture_row
from foldkit.publish.pages.layout import Block, Flow, stack
from foldkit.publish.pages.style import PuzzleStyle
from foldkit.shape.geometry.mat import PARTS, Fold, Mat
from foldkit.shape.geometry.notation import place_name
from foldkit.shape.sets.examples import Example
from foldkit.text.lesson import example_words, facts

_GAP = 3  # mm between pictures
_SMALLEST_PICTURE = 25  # mm


def add_how_to_play(flow: Flow, style: PuzzleStyle, plan: BookPlan, layouts: Sequence[PuzzleLayout]) -> None:
    worked = plan.lesson.worked
    flow.add(style.title(style.say("book.rules")), style.gap)
    _add_rules(flow, style, worked)
    _add_notation(flow, style, worked.mat)
    _add_advice(flow, style, worked, _usage(style, plan, layouts))


def _add_rules(flow: Flow, style: PuzzleStyle, worked: Example) -> None:
    """Add the aim and what a fold is, with a picture of a puzzle beside them or, in large print, between them."""
    width = style.width
    gap = style.gap
    side = min(width, 0.55 * style.height) if style.large else 0.5 * width
    view = MatView(worked.mat, side, style.tiny.size, pens=PRINT)
    picture = Block(side, view.outline(worked.outline, diagonals=True))
    column = width if style.large else width - side - 2 * _GAP
    aim = style.paragraph(style.body, "book.aim", width=column)
    a_fold = style.paragraph(style.body, "book.a_fold", width=column)

    if style.large:
        flow.add(aim, gap)
        flow.add(Block(side, [Group(picture.items, (width - side) / 2)]), gap)
        flow.add(a_fold, gap)
    elif aim.height + a_fold.height < 1.25 * side:
        words = stack([aim, a_fold], gap)
        flow.add(_beside_picture(style, words, column, picture), gap)
    else:
        flow.add(_beside_picture(style, aim, column, picture), gap)
        flow.add(style.paragraph(style.body, "book.a_fold"), gap)


def _beside_picture(style: PuzzleStyle, words: Block, column: float, square_picture: Block) -> Block:
    side = square_picture.height
    items = [words.at(0, 0, column), square_picture.at(style.width - side, 0, side)]
    return Block(max(words.height, side), style.mirrored(items))


def _add_notation(flow: Flow, style: PuzzleStyle, mat: Mat) -> None:
    """Show how folds are written, with one fold along each kind of line."""
    sheet = mat.box(mat.flat)
    vertical = Fold(PARTS.index("left"), sheet.left + mat.sheet // 2)
    horizontal = Fold(PARTS.index("top"), sheet.top + 1)
    falling = Fold(PARTS.index("lower-left"), sheet.left - sheet.top - 1)
    rising = Fold(PARTS.index("lower-right"), sheet.right + sheet.bottom - 2)
    moves = {fold: style.wording.move(mat, mat.flat, fold) for fold in (vertical, horizontal, falling, rising)}

    crossing = place_name(mat, mat.flat, falling)
    words = style.paragraph(
        style.body,
        "book.notation",
        left=moves[vertical],
        letter=place_name(mat, mat.flat, vertical),
        top=moves[horizontal],
        number=place_name(mat, mat.flat, horizontal),
        diagonal=moves[falling],
        across=crossing[0],
        down=crossing[1:],
    )
    flow.together(style.heading("book.notation_heading"), words, gap=style.gap)

    across = 4 if most_across(style) >= 4 else 2
    pitch = (style.width + _GAP) / across
    view = MatView(mat, pitch - _GAP, style.tiny.size, sheet, pens=SMALL_PRINT)
    pictures = [captioned(style, view, view.step_towards(fold, mat.flat, None), move) for fold, move in moves.items()]
    starts = range(0, len(pictures), across)
    *rows, last_row = [picture_row(style, pictures[start : start + across], view.side, pitch) for start in starts]
    for row in rows:
        flow.add(row, style.gap)
    key = style.paragraph(style.note.but(colour=GREY), "book.picture_key")
    flow.together(last_row, key, gap=style.gap)


def _usage(style: PuzzleStyle, plan: BookPlan, layouts: Sequence[PuzzleLayout]) -> list[Block]:
    """Explain each thing that this book's puzzle pages have."""
    topics = {
        "book.usage_grades": True,
        "book.usage_paper": True,
        "book.usage_lines": any(layout.with_lines for layout in layouts),
        "book.usage_hints": plan.with_answers,
        "book.usage_id": any(layout.with_ids for layout in layouts),
        "book.usage_qr": bool(plan.url),
    }
    blocks = [style.heading("book.usage_heading")]
    for key, applies in topics.items():
        if applies and style.has(key):
            blocks.append(style.paragraph(style.body, key, url=plan.url))
    return blocks


def _add_advice(flow: Flow, style: PuzzleStyle, worked: Example, usage: list[Block]) -> None:
    """Add the two facts, the worked example and the usage. The pictures shrink if all then fits on one page."""
    two_facts = [style.heading("book.facts_heading")]
    for number, (lead, text) in enumerate(facts(worked.mat, style.wording), 1):
        two_facts.append(style.body.step(number, text, style.width, lead))
    example = [
        style.heading("book.example_heading"),
        style.body.paragraph(example_words(worked, style.wording), style.width),
    ]

    across = min(3, most_across(style))
    pitch = (style.width + _GAP) / across
    side = pitch - _GAP
    if not style.large:
        caption = Block(caption_height(style, _SMALLEST_PICTURE))
        all_but_pictures = stack([*two_facts, *example, caption, *usage], style.gap)
        spare = style.height - all_but_pictures.height
        if spare >= _SMALLEST_PICTURE:
            side = min(side, spare)
        flow.need(style.height / 2)

    pictures = example_pictures(style, worked, side)
    indent = (pitch - _GAP - side) / 2
    example.append(picture_row(style, pictures[:across], side, pitch, indent))
    for blocks in (two_facts, example, usage):
        flow.together(*blocks, gap=style.gap)
