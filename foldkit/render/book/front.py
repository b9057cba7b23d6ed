"""The pages before the puzzles: the title, how to play, and real paper to try folds with."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat

from foldkit.render.book.puzzles import route_rows
from foldkit.render.book.style import Style
from foldkit.render.drawing import ACCENT, GREY, INK, TINT, Group, Item, Path, Pen, line, rectangle
from foldkit.render.lesson import EXAMPLE_WORDS, FACTS, example
from foldkit.render.mat_figures import MatView
from foldkit.render.pdf.layout import Block, fill, stack
from foldkit.shape.sets.levels import GAME_TITLE
from foldkit.words import count

_HOW = (
    (
        "The aim.",
        "A square sheet lies on the mat, inside the dashed line. Fold it until it covers the shaded outline "
        "and nothing else. It does not matter how you get there, but each puzzle tells you the fewest folds "
        "that can do it.",
    ),
    (
        "A fold",
        "turns all the paper on one side of a crease over onto the other side. The crease is a grid line, or a "
        "diagonal through grid crossings, with paper on both sides of it. Either side may move, but no paper may "
        "land off the mat, and you may not slide or turn the sheet.",
    ),
    (
        "Writing it down.",
        "Say which side swings over, and where the crease is: “left e” folds everything left of line e, “top 4” "
        "everything above line 4, and “lower-left e5” that side of the diagonal through the crossing of e and 5.",
    ),
)
KEY = "In each step the flap is shaded, the crease is dashed, and dots show where the flap lands."


def title_page(style: Style) -> Block:
    plan, puzzles, width = style.plan, style.plan.batch.puzzles, style.width
    body = replace(style.body, align="centre", colour=GREY, size=1.25 * style.body.size)
    large = replace(body, size=3.6 * style.body.size, face="own-bold", colour=INK, leading=1.15)
    fewest, most = (choose(puzzle.min_folds for puzzle in puzzles) for choose in (min, max))
    folds = count(most, "fold") if fewest == most else f"{fewest} to {most} folds"
    about = f"{count(len(puzzles), 'paper-folding puzzle')} of {folds}"
    side = min(0.7 * width, 0.45 * style.height)
    view = MatView(style.mat, side, style.small.size)
    figure = view.outline(puzzles[-1].outline)
    blocks = [
        Block(0.08 * style.height),
        large.fitted(plan.title, "the title", width, 0.2 * style.height, 12),
        Block(1, [line((0.42 * width, 0), (0.58 * width, 0), Pen(ACCENT, 1))]),
        body.paragraph(about if plan.puzzles else f"Answers to {about}", width),
        Block(side + 4, [Group(figure, (width - side - view.margin * 0.7) / 2, 4)]),
    ]
    return stack([*blocks, *[body.paragraph(GAME_TITLE, width)] * (plan.title != GAME_TITLE)], 5)


def how_to_play(style: Style) -> Iterator[Block]:
    body, width = style.body, style.width
    mat, outline, steps = example()
    side = min(width / 3 - 4, 0.19 * style.height)
    blocks = [
        style.title("How to play"),
        *(body.paragraph(text, width, lead) for lead, text in _HOW),
        body.heading("Two things that help", width),
        *(body.step(number, text, width, lead) for number, (lead, text) in enumerate(FACTS, 1)),
        body.heading("A worked example", width),
        body.paragraph(EXAMPLE_WORDS, width),
        stack([*route_rows(style, mat, steps, outline, side, width / 3), style.small.paragraph(KEY, width)], 1),
    ]
    return fill(blocks, repeat(style.height), (0.35 if style.compact else 0.7) * body.em)


def practice_page(style: Style) -> Block:
    """A mat, and below it a sheet to cut out or trace, with squares of one size."""
    mat, body = style.mat, style.body
    words = "Trace or photocopy the sheet below, and cut your copy out. Lay it inside the dashed line, and fold."
    head = stack([style.title("Try it with real paper"), body.paragraph(words, style.width)], 1)
    margin = MatView(mat, style.width, style.small.size).margin
    cell = min(
        (style.width - 2 * margin) / mat.size, (style.height - head.height - 2 * margin - 10) / (mat.size + mat.sheet)
    )
    cell = int(cell * 2) / 2
    view = MatView(mat, mat.size * cell + 1.3 * margin, style.small.size)
    board = Group([view.grid(), view.flat_sheet()], (style.width - mat.size * cell) / 2 - margin, 0)
    sheet = Group(_sheet(mat.sheet, cell), (style.width - mat.sheet * cell) / 2, 0)
    return stack([head, Block(mat.size * cell + 2 * margin, [board]), Block(mat.sheet * cell, [sheet])], 4)


def _sheet(squares: int, cell: float) -> list[Item]:
    """Every crease that the flat sheet allows."""
    side, offsets = squares * cell, [step * cell for step in range(squares)]
    straight = [stroke for at in offsets[1:] for stroke in (((at, 0), (at, side)), ((0, at), (side, at)))]
    falling = {stroke for at in offsets for stroke in (((at, 0), (side, side - at)), ((0, at), (side - at, side)))}
    slanted = [*sorted(falling), *(((side - x0, y0), (side - x1, y1)) for (x0, y0), (x1, y1) in sorted(falling))]
    return [Path(slanted, Pen(TINT, 0.2)), Path(straight, Pen(GREY, 0.2)), rectangle(0, 0, side, side, Pen(INK, 0.5))]
