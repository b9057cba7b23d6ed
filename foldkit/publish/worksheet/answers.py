"""Routes as strips of small mats: empty for a pupil to draw on, and drawn in the example and in the key."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, product

from foldkit.draw.drawing import ACCENT, GREY, INK, PALE, RED, WHITE, Group, Item, Path, Pen, arrow, line, rectangle
from foldkit.draw.mat_figures import SMALL_PRINT, MatView, swing
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block, stack
from foldkit.publish.pages.plan import Numbered
from foldkit.publish.pages.style import Style
from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.search.routes import Route
from foldkit.shape.sets.examples import Example
from foldkit.shape.sets.puzzle import Puzzle

_GAP, _BORDER, _SPACE, _ROW_GAP = 2.4, 1, 2.4, 4.6  # mm between mats, round a strip, between strips and between puzzles
_DRAWING_SIDES = range(40, 26, -1)  # mm, of a mat of 8 squares that a pupil draws on
_KEY_SIDES, _CLEAR_SIDE = range(26, 17, -1), 21  # in the key; under the last only to fit a page, or all routes
_KEY_LINES = range(2, 9)  # of routes for a puzzle
_MOST_ON_A_PAGE = 16  # puzzles
_LARGE = 1.4  # how much larger the mats are in large print
_PENS = SMALL_PRINT._replace(
    grid=Pen("small_grid", 0.15), diagonals=Pen("diagonals", 0.15), border=Pen("writing", 0.27)
)
_FAINT = _PENS._replace(sheet=Pen("writing", 0.45), corners=None, outline=Pen(ACCENT, 0.15))  # to be drawn over
_HEAVY = _FAINT._replace(grid=Pen("grid", 0.3), sheet=Pen("writing", 0.9), outline=Pen(ACCENT, 0.35))


class _Strips:
    """Strips of mats of one size, in rows of a certain width. A puzzle's routes take so many `lines` at most."""

    def __init__(self, style: Style, mat: Mat, side: float, width: float, lines: int = 1) -> None:
        pens = _HEAVY if style.large_print else _FAINT
        self.view, self.width, self.pitch = MatView(mat, side, 0, pens=pens), width, side + _GAP
        self.lines, self.most = lines, int((width + _GAP - 2 * _BORDER) / self.pitch)  # a longer strip is broken

    def size(self, folds: int) -> tuple[float, float]:
        across, down = min(folds, self.most), math.ceil(folds / self.most)
        return across * self.pitch - _GAP + 2 * _BORDER, down * self.pitch - _GAP + 2 * _BORDER

    def across(self, folds: int) -> int:
        return int((self.width + _SPACE) / (self.size(folds)[0] + _SPACE))

    def shown(self, puzzle: Puzzle) -> int:
        """How many of its routes the key has."""
        lines = self.lines if puzzle.min_folds <= self.most else 1
        return min(puzzle.routes, lines * self.across(puzzle.min_folds))

    def height(self, folds: int, strips: int) -> float:
        return math.ceil(strips / self.across(folds)) * (self.size(folds)[1] + _SPACE) - _SPACE

    def strip(self, figures: Sequence[Sequence[Item]]) -> list[Item]:
        """With a pointer from each mat to the next."""
        side, items = self.view.side, list[Item]()
        pointer = Path([[(-1.8, side / 2 - 1.1), (-0.6, side / 2), (-1.8, side / 2 + 1.1)]], Pen(None, fill=GREY), True)
        for index, figure in enumerate(figures):
            row, column = divmod(index, self.most)
            whole = [rectangle(0, 0, side, side, Pen(None, fill=WHITE)), *figure, *([pointer] if index else [])]
            items.append(Group(whole, _BORDER + column * self.pitch, _BORDER + row * self.pitch))
        return items

    def empty(self, puzzle: Puzzle) -> list[Item]:
        return self.strip([self.view.outline(puzzle.outline, diagonals=True)] * puzzle.min_folds)

    def drawn(self, outline: Shape, route: Route, colour: str) -> list[Item]:
        return self.strip([[*self.view.outline(outline), *_crease_marks(self.view, *step, colour)] for step in route])

    def routes(self, puzzle: Puzzle) -> list[Item]:
        """The easiest comes first, and of the others those that begin alike are together."""
        others = islice((route for route in puzzle.proof if route != puzzle.steps), self.shown(puzzle) - 1)
        routes = [puzzle.steps, *sorted(others, key=lambda route: (route[0] != puzzle.steps[0], route))]
        (width, height), items = self.size(puzzle.min_folds), list[Item]()
        for index, route in enumerate(routes):
            row, column = divmod(index, self.across(puzzle.min_folds))
            strip = [rectangle(0, 0, width, height, Pen(ACCENT, 0.3, PALE)), *self.drawn(puzzle.outline, route, RED)]
            items.append(Group(strip, column * (width + _SPACE), row * (height + _SPACE)))
        return items


def _crease_marks(view: MatView, fold: Fold, paper: Shape, colour: str) -> list[Item]:
    """What a pupil draws: the crease, and across it an arrow the way that the flap goes."""
    first, *_, last = view.mat.crossings(fold)
    (x0, y0), (x1, y1) = (view.at(*point) for point in swing(view.mat, paper & view.mat.masks[fold].flap, fold))
    x, y, reach = (x0 + x1) / 2, (y0 + y1) / 2, 0.13 * view.side / math.hypot(x1 - x0, y1 - y0)
    dx, dy, width = reach * (x1 - x0), reach * (y1 - y0), 0.3 + view.side / 90
    return [
        line(view.at(*first), view.at(*last), Pen(colour, width)),
        arrow((x - dx, y - dy), (x + dx, y + dy), view.side / 12, Pen(colour, 0.8 * width)),
    ]


def worked_example(style: Style, example: Example) -> Block:
    """Two folds as the paper shows them, beside the same as a pupil draws them."""
    mat, outline, steps = example
    edge, label = 2 * style.zoom, replace(style.note, face="bold")
    strips = _Strips(style, mat, (style.width - 4 * edge - 5 * _GAP) / 5 * 0.94, style.width)
    view = MatView(mat, strips.view.side, 0, pens=_PENS._replace(paper_fill="sand", flap_fill="highlight"))
    folded = strips.strip([*(view.step(*step) for step in steps), view.outline(outline, with_sheet=False)])
    (left_width, height), (right_width, _) = strips.size(3), strips.size(2)
    labels = [
        label.paragraph(style.say(f"worksheet.{key}"), width - 2 * _BORDER)
        for key, width in (("example_fold", left_width), ("example_draw", right_width))
    ]
    top, right = edge + max(each.height for each in labels), style.width - edge - right_width
    items = [
        rectangle(0, 0, style.width, top + height + edge, Pen(ACCENT, 0.3, PALE)),
        *(each.at(x + _BORDER, top - each.height - 0.3) for each, x in zip(labels, (edge, right), strict=True)),
        Group(folded, edge, top),
        Group(strips.drawn(outline, steps, INK), right, top),
    ]
    return Block(top + height + edge, items)


def add_rows(flow: Flow, style: Style, puzzles: Sequence[Numbered], key: bool) -> None:
    """A row for each puzzle: its number and some words, then its small mats."""
    strips = _best_strips(style, puzzles[:_MOST_ON_A_PAGE], flow.room, key)

    def row(head: Block, puzzle: Puzzle) -> Block:
        mats = Group(strips.routes(puzzle) if key else strips.empty(puzzle), style.width - strips.width, _ROW_GAP / 2)
        return Block(0, [*style.rule().items, head.at(0, _ROW_GAP / 2), mats])

    for numbered in puzzles:
        head = _head(style, strips, numbered, key)
        flow.later(head.height, partial(row, head, numbered.puzzle))


def _best_strips(style: Style, puzzles: Sequence[Numbered], room: float, key: bool) -> _Strips:
    """What fits the room with the most routes and then the largest mats; or else what suits several pages."""
    mat, width = puzzles[0].puzzle.mat, style.width - 7 * style.note.em
    scale = max(1, mat.size / 8) * style.zoom * (_LARGE if style.large_print else 1)

    def strips(side: int, lines: int) -> _Strips:
        return _Strips(style, mat, min(side * scale, (width - 2 * _BORDER) / 3 - _GAP), width, lines)

    def merit(choice: tuple[int, int]) -> tuple[int, int]:
        shown = sum(strips(*choice).shown(puzzle) for _, puzzle in puzzles)
        is_whole = shown == sum(puzzle.routes for _, puzzle in puzzles)
        return shown if key and (choice[0] >= _CLEAR_SIDE or is_whole) else 0, choice[0]

    choices = product(_KEY_SIDES, _KEY_LINES) if key else product(_DRAWING_SIDES, [1])
    for choice in sorted(choices, key=merit, reverse=True):
        if sum(_head(style, strips(*choice), numbered, key).height for numbered in puzzles) <= room:
            return strips(*choice)
    return strips(_CLEAR_SIDE, _KEY_LINES[0]) if key else strips(_DRAWING_SIDES[-1] + 2, 1)


def _head(style: Style, strips: _Strips, numbered: Numbered, key: bool) -> Block:
    """What is said beside a puzzle's mats. It is as high as their whole row."""
    (number, puzzle), width = numbered, style.width - strips.width - 1
    shown = strips.shown(puzzle) if key else 1
    facts = {"shape.folds": puzzle.min_folds}
    if key:
        facts["worksheet.routes"] = puzzle.routes
    if key and puzzle.routes > 1:
        facts["worksheet.all_shown" if shown == puzzle.routes else "worksheet.some_shown"] = shown
    large = replace(style.display(1.7), colour=ACCENT).lines([str(number)], width)
    words = stack([large, *(style.paragraph(style.note, text, width, count=count) for text, count in facts.items())])
    return Block(max(words.height, strips.height(puzzle.min_folds, shown)) + _ROW_GAP, words.items)
