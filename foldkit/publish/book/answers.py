"""The back of the book: hints, and answers with a captioned picture for each fold, as the lessons have too."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate

from foldkit.draw.drawing import ACCENT, GREY, PALE, Group, Item, Pen, line, rectangle
from foldkit.draw.mat_figures import SMALL_PRINT, MatView, label_room, route_window
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.pages.layout import Block, Flow, Type, beside, stack, tiled
from foldkit.publish.pages.style import FINE_RULE, Numbered, PuzzleStyle, dotted
from foldkit.shape.geometry.mat import PARTS, Mat, Shape
from foldkit.shape.geometry.notation import place_name
from foldkit.shape.search.routes import Route
from foldkit.shape.sets.examples import route_technique
from foldkit.shape.sets.puzzle import Puzzle

_SMALLEST_PITCH = 23.5  # mm from one picture to the next
_SMALLEST_LARGE_PITCH = 44
_MOST_ACROSS = 6
_CAPTIONS_APART = 1.2  # mm more than their pictures
_CLOSEST = 3  # squares across a picture
_CREASES = ("line", "line", "falling", "rising")
_TABLE_GAP = 3  # mm between tables that stand side by side
_FEWEST_ROWS = 4  # worth starting a table for, at the foot of a page
_LEAST_SHRINK = 0.78
_GAP, _APART = 1, 4  # mm between pictures, and more between answers that share a row


def most_across(style: PuzzleStyle) -> int:
    pitch = _SMALLEST_LARGE_PITCH if style.large else _SMALLEST_PITCH * style.zoom
    return max(2, min(_MOST_ACROSS, int(style.width / pitch)))


@lru_cache(maxsize=64)
def caption_height(style: PuzzleStyle, side: float) -> float:
    """Enough for the longest name of a move, which may need a second line."""
    moves = [style.say(f"shape.move_{part.replace('-', '_')}", place="d8") for part in PARTS]
    captions = [style.say("book.matched"), *(style.say("book.step", number=8, move=move) for move in moves)]
    smallest = style.note.but(size=style.floor)
    return style.note.pitch * max(len(smallest.wrap(caption, side - _CAPTIONS_APART)) for caption in captions)


def captioned(style: PuzzleStyle, view: MatView, figure: Sequence[Item], caption: str) -> Block:
    height, room = caption_height(style, view.side), view.side - _CAPTIONS_APART
    label = style.note.but(align="centre")
    if len(label.wrap(caption, room)) * label.pitch > height:
        label = label.shrunk(caption, room, style.floor)
    lines = label.wrap(caption, room) if height > style.note.pitch else [caption]
    grid = view.side - label_room(view.label_size)
    middle = min(view.margin + grid / 2, view.side - max(map(label.width, lines)) / 2)
    top = view.side - 0.3 + style.note.baseline - label.baseline
    return Block(view.side + height, [*figure, label.lines(lines, 0).at(middle, top)])


def route_pictures(
    style: PuzzleStyle, mat: Mat, outline: Shape, steps: Route, side: float, goal: bool = False
) -> list[Block]:
    """A picture for each fold, and last one of the finished shape. They close in on the paper as it shrinks.

    With `goal`, each shows the outline too, and all show the same part of the mat.
    """
    pictures = []
    for number, (fold, paper) in enumerate(steps, 1):
        window = route_window(mat, steps if goal else steps[number - 1 :], outline, _CLOSEST)
        view = MatView(mat, side, style.tiny.size, window, pens=SMALL_PRINT)
        caption = style.say("book.step", number=number, move=style.wording.move(mat, paper, fold))
        pictures.append(captioned(style, view, view.step(fold, paper, outline if goal else None), caption))
    return [*pictures, captioned(style, view, view.outline(outline, with_sheet=False), style.say("book.matched"))]


def add_hints(flow: Flow, style: PuzzleStyle, plan: BookPlan) -> None:
    """Two tables, which go by shuffled numbers, so that a glance gives nothing away."""
    shuffled = sorted((plan.hint_numbers[number], puzzle) for number, puzzle in plan.puzzles)
    flow.add(style.title(style.say("book.hints")))
    flow.add(style.paragraph(style.body, "book.hints_intro"), style.gap)
    for name, columns, hint in (("nudge", ("technique", "last_crease"), _nudge), ("push", ("first_fold",), _push)):
        titles = [style.say(f"book.{column}") for column in columns]
        head = stack(
            [style.heading(f"book.{name}_heading"), style.paragraph(style.note, f"book.{name}")], style.gap / 2
        )
        _add_table(flow, style, head, titles, {n: hint(style, puzzle) for n, puzzle in shuffled}, whole=name == "push")


def _nudge(style: PuzzleStyle, puzzle: Puzzle) -> list[str]:
    fold, paper = puzzle.steps[-1]
    crease = style.say(f"book.{_CREASES[fold.direction]}", place=place_name(puzzle.mat, paper, fold))
    return [style.say(f"shape.{route_technique(puzzle.mat, puzzle.steps, puzzle.outline)}"), crease]


def _push(style: PuzzleStyle, puzzle: Puzzle) -> list[str]:
    fold, paper = puzzle.steps[0]
    return [style.wording.move(puzzle.mat, paper, fold)]


def _add_table(
    flow: Flow, style: PuzzleStyle, head: Block, titles: list[str], hints: dict[int, list[str]], whole: bool
) -> None:
    """A line for each hint, in as many columns as there is room for. A `whole` one starts a page unless it all fits."""
    text, space = style.note, 0.8 * style.note.em
    bold = text.but(face="bold", colour=ACCENT, align="right")
    number_end = space / 2 + bold.width("0" * len(str(max(hints))))
    widths = [max(map(text.width, set(column))) for column in zip(titles, *hints.values(), strict=True)]
    *lefts, right = accumulate((width + space for width in widths), initial=number_end + space)
    across, over = (
        max(1, int((style.width + _TABLE_GAP) / (right - space / 2 + _TABLE_GAP))),
        right - space / 2 - style.width,
    )
    widths[-1] -= max(over, 0)  # then the last column takes two lines
    step, pitch = (style.width + _TABLE_GAP) / across, 0.3 * text.em + (2 if over > 0 else 1) * text.pitch
    shade = rectangle(0, -0.15 * text.em, step - _TABLE_GAP, pitch, Pen(None, fill=PALE))

    def cells(setting: Type, words: list[str]) -> list[Item]:
        return [setting.paragraph(cell, widths[n]).at(lefts[n], 0) for n, cell in enumerate(words)]

    def column(numbers: list[int]) -> Block:
        rows = [cells(text.but(colour=GREY), titles)]
        for row, number in enumerate(numbers):
            words = [bold.text(number_end, text.baseline, str(number)), *cells(text, hints[number])]
            rows.append(words if row % 2 else [shade, *words])
        return Block(len(rows) * pitch, [Group(tiled(rows, 1, 0, pitch), 0, 0.15 * text.em)])

    flow.need(head.height + style.gap + pitch * (1 + (math.ceil(len(hints) / across) if whole else _FEWEST_ROWS)))
    flow.add(head, style.gap)
    left = list(hints)
    while left:
        flow.need(pitch * (1 + _FEWEST_ROWS))
        rows = min(int(flow.room / pitch) - 1, math.ceil(len(left) / across))
        some, left = left[: across * rows], left[across * rows :]
        flow.add(beside([column(some[n : n + rows]) for n in range(0, len(some), rows)], step), 2 * style.gap)
        flow.leaf.numbers += some


def add_answers(flow: Flow, style: PuzzleStyle, puzzles: Sequence[Numbered]) -> dict[int, int]:
    """Returns the page of each puzzle's answer."""
    flow.add(style.title(style.say("book.answers")))
    flow.add(style.paragraph(style.note, "book.answers_intro", "book.key"), 1.5 * style.gap)
    pages: dict[int, int] = {}
    most = most_across(style)
    for answers in _side_by_side(puzzles, most):
        pictures = sum(puzzle.min_folds + 1 for _, puzzle in answers)
        rows = math.ceil(pictures / most)
        across = max(most - 2, math.ceil(pictures / rows))
        pitch = (style.width + _GAP - _APART * (len(answers) - 1)) / across
        side = _picture_side(style, pitch - _GAP, rows)
        height = side + caption_height(style, side)
        whole = _head_height(style) + rows * (height + style.gap) - style.gap
        if whole <= flow.height:
            flow.need(whole)
        for start in range(0, pictures, across):
            head = 0 if start else _head_height(style)
            draw = partial(_draw_row, style, answers, slice(start, start + across), pitch, side, head)
            flow.later(head + height, draw, style.gap, stretches=not start)
            for number, _ in answers:
                pages.setdefault(number, flow.page)
                flow.leaf.numbers.append(number)
    return pages


def _side_by_side(puzzles: Iterable[Numbered], most: int) -> Iterator[list[Numbered]]:
    """Short answers share a row."""
    row: list[Numbered] = []
    for numbered in puzzles:
        if row and sum(puzzle.min_folds + 1 for _, puzzle in (*row, numbered)) > most:
            yield row
            row = []
        row.append(numbered)
    yield row


def _picture_side(style: PuzzleStyle, widest: float, rows: int) -> float:
    """As wide as there is room for, or a little less if a page then holds one more answer of so many rows."""
    rest = _head_height(style) + rows * (caption_height(style, widest) + style.gap)
    answers = math.ceil(style.height / (rest + rows * widest))
    side = (style.height / answers - rest) / rows
    is_roomy = side >= _LEAST_SHRINK * widest and caption_height(style, side) == caption_height(style, widest)
    return side if is_roomy and widest > style.width / 4 else widest


def _head_height(style: PuzzleStyle) -> float:
    return style.display(1.25).pitch + 1.8


def _draw_row(
    style: PuzzleStyle, answers: Sequence[Numbered], shown: slice, pitch: float, side: float, head: float
) -> Block:
    items: list[Item] = []
    x = 0.0
    for numbered in answers:
        puzzle = numbered.puzzle
        pictures = route_pictures(style, puzzle.mat, puzzle.outline, puzzle.steps, side)[shown]
        if head:
            width = style.width if len(answers) == 1 else len(pictures) * pitch - _GAP
            items.append(Group(_heading(style, numbered, width), x, 0))
        items.append(beside(pictures, pitch).at(x + (pitch - _GAP - side) / 2, head))
        x += len(pictures) * pitch + _APART
    return Block(0, items)


def _heading(style: PuzzleStyle, numbered: Numbered, width: float) -> list[Item]:
    """The number and the name, and as much as fits of what there is to say of the route."""
    number, puzzle = numbered
    bold = style.display(1.25, colour=ACCENT)
    name, facts = style.body.but(face="own-bold"), style.note.but(colour=GREY)
    baseline, start = 1 + bold.baseline, bold.width(str(number)) + 0.5 * bold.em
    items: list[Item] = [line((0, 0), (width, 0), FINE_RULE), bold.text(0, baseline, str(number))]
    if puzzle.name:
        shown = name.clipped(puzzle.name, width - start)
        items.append(name.text(start, baseline, shown))
        start += name.width(shown) + 0.6 * name.em
    technique = style.say(f"shape.{route_technique(puzzle.mat, puzzle.steps, puzzle.outline)}")
    key = "book.only_route" if puzzle.routes == 1 else "book.routes"
    for routes in (style.say(key, count=puzzle.routes), style.say(f"{key}_briefly", count=puzzle.routes), ""):
        words = dotted(technique, routes)
        if facts.width(words) <= width - start:
            return [*items, facts.text(start, baseline, words)]
    return items
