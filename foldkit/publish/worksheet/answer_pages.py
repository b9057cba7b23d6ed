"""This module makes a pupil's answer page and the teacher's key. Both have a row of small mats for each puzzle."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import islice

from foldkit.draw.drawing import ACCENT, GREY, RED, Group, Item, rectangle
from foldkit.publish.pages.layout import Block, Flow, Leaf, stack
from foldkit.publish.pages.style import Numbered, PuzzlePlan, PuzzleStyle
from foldkit.publish.worksheet.strips import BORDER, FRAME, MAT_GAP, Strips, worked_example
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.sets.examples import choose_lesson
from foldkit.shape.sets.puzzle import Puzzle

_LOGO_WIDTH = 36  # mm
_LOGO_HEIGHT = 8.5
_STRIP_GAP = 2.4  # mm between the routes of one puzzle
_ROW_GAP = 4.6  # mm between puzzles
_MOST_ON_A_PAGE = 16  # puzzles

# The sides of small mats are in millimetres, for a mat of 8 squares.
_PUPIL_SIDES = range(40, 26, -1)
_USUAL_PUPIL_SIDE = 29  # when the puzzles need several pages anyway
_KEY_SIDES = range(26, 17, -1)
_CLEAR_KEY_SIDE = 21  # The key goes below this only to fit one page, or to show every route.
_LARGE_PRINT_SCALE = 1.4
_KEY_LINES = range(2, 9)  # of routes for one puzzle


def instructions(style: PuzzleStyle, plan: PuzzlePlan, puzzles: Sequence[Numbered]) -> list[Block]:
    """Set the title, the rules, and an example that is none of the puzzles."""
    blocks = [_title(style, plan, plan.title, plan.author)]
    setting = style.body.but(size=(style.body.size + style.note.size) / 2, leading=1.25)
    rules = [key for key in ("worksheet.cut", "worksheet.fold", "worksheet.draw") if style.has(key)]
    for number, key in enumerate(rules, 1):
        blocks.append(style.step(setting, style.width, number, key))
    lesson = choose_lesson(puzzles[0].puzzle.mat, [puzzle.outline for _, puzzle in puzzles])
    return [*blocks, Block(0), worked_example(style, lesson.worked)]


def _title(style: PuzzleStyle, plan: PuzzlePlan, title: str, author: str) -> Block:
    logo_width = _LOGO_WIDTH * style.zoom
    logo = plan.theme.logo_in(style.width - logo_width, -0.8, logo_width, _LOGO_HEIGHT * style.zoom, "right")
    room = style.width - (logo_width + 4) if logo else style.width
    large = style.display(2, "own-bold")
    blocks = [style.headline(large, title, room, 1.2 * large.pitch)]
    if author:
        grey = style.note.but(face="own", colour=GREY)
        blocks.append(style.paragraph(grey, "worksheet.by", width=room, author=author))
    words = stack(blocks)
    row = Block(words.height, style.mirrored([words.at(0, 0, room), *logo]))
    return style.underlined(row, 0.4 * style.gap)


def answer_pages(style: PuzzleStyle, opening: Sequence[Block], puzzles: Sequence[Numbered]) -> list[Leaf]:
    """Lay out a pupil's pages. They have the largest mats that fit one page, in unbroken strips if possible."""
    flow = _start(style, opening)
    mat = puzzles[0].puzzle.mat
    measured = puzzles[:_MOST_ON_A_PAGE]
    most_folds = max(puzzle.min_folds for _, puzzle in measured)

    def merit(rows: _Rows) -> tuple[int, int]:
        return min(rows.strips.most_mats, most_folds), rows.nominal_side

    choices = sorted((_Rows(style, mat, side) for side in _PUPIL_SIDES), key=merit, reverse=True)
    rows = _first_that_fits(choices, measured, flow.room) or _Rows(style, mat, _USUAL_PUPIL_SIDE)
    rows.add(flow, puzzles)
    return flow.leaves


def key_pages(style: PuzzleStyle, plan: PuzzlePlan, title: str, puzzles: Sequence[Numbered]) -> list[Leaf]:
    """Lay out the key. It says either that it shows every answer, or how to check one that it does not show."""
    opening = [_title(style, plan, title, author=""), style.paragraph(style.note, "worksheet.key_match")]
    flow = _start(style, [*opening, style.paragraph(style.note, "worksheet.key_complete")])
    rows = _best_key_rows(style, puzzles, flow.room)
    if any(rows.count_strips(puzzle) < puzzle.routes for _, puzzle in puzzles):
        flow = _start(style, [*opening, style.paragraph(style.note, "worksheet.key_paper")])
        rows = _best_key_rows(style, puzzles, flow.room)
    rows.add(flow, puzzles)
    return flow.leaves


def _best_key_rows(style: PuzzleStyle, puzzles: Sequence[Numbered], room: float) -> "_Rows":
    """Return the rows that show the most routes in this room, on the largest mats that then fit."""
    mat = puzzles[0].puzzle.mat
    measured = puzzles[:_MOST_ON_A_PAGE]
    all_routes = sum(puzzle.routes for _, puzzle in measured)

    def merit(rows: _Rows) -> tuple[int, int]:
        shown = sum(rows.count_strips(puzzle) for _, puzzle in measured)
        is_worth_it = rows.nominal_side >= _CLEAR_KEY_SIDE or shown == all_routes
        return shown if is_worth_it else 0, rows.nominal_side

    choices = [_KeyRows(style, mat, side, lines) for side in _KEY_SIDES for lines in _KEY_LINES]
    choices.sort(key=merit, reverse=True)
    return _first_that_fits(choices, measured, room) or _KeyRows(style, mat, _CLEAR_KEY_SIDE, _KEY_LINES[0])


def _start(style: PuzzleStyle, opening: Sequence[Block]) -> Flow:
    flow = Flow(style.height)
    flow.turn()
    for block in opening:
        flow.add(block, 0.4 * style.gap)
    flow.used += 0.6 * style.gap
    return flow


def _first_that_fits(choices: Sequence["_Rows"], puzzles: Sequence[Numbered], room: float) -> "_Rows | None":
    for rows in choices:
        if sum(rows.words(numbered).height for numbered in puzzles) <= room:
            return rows
    return None


class _Rows:
    """A pupil's row has the puzzle's number and its folds, and then one empty strip."""

    def __init__(self, style: PuzzleStyle, mat: Mat, nominal_side: int, strip_gap: float = 0) -> None:
        self.style = style
        self.strip_gap = strip_gap  # the room before each strip
        self.words_width = 7 * style.note.em - 1
        self.nominal_side = nominal_side
        scale = max(1, mat.size / 8) * style.zoom
        if style.large:
            scale *= _LARGE_PRINT_SCALE
        width = style.width - self.words_width - 1 - strip_gap
        side_for_three = (width - 2 * BORDER) / 3 - MAT_GAP
        self.strips = Strips(style, mat, min(nominal_side * scale, side_for_three), width)

    def add(self, flow: Flow, puzzles: Sequence[Numbered]) -> None:
        for numbered in puzzles:
            words = self.words(numbered)
            flow.later(words.height, partial(self._draw_row, words, numbered.puzzle))

    def words(self, numbered: Numbered) -> Block:
        """Set what is said beside a puzzle's mats, in a block that is as high as the whole row."""
        number, puzzle = numbered
        style = self.style
        width = self.words_width
        blocks = [style.display(1.7, colour=ACCENT).lines([str(number)], width)]
        for key, count in self._facts(puzzle).items():
            blocks.append(style.paragraph(style.note, key, width=width, count=count))
        words = stack(blocks)

        _, strip_height = self.strips.size(puzzle.min_folds)
        lines = math.ceil(self.count_strips(puzzle) / self._strips_across(puzzle))
        strips_height = lines * (strip_height + _STRIP_GAP) - _STRIP_GAP
        return Block(max(words.height, strips_height) + _ROW_GAP, words.items)

    def _draw_row(self, words: Block, puzzle: Puzzle) -> Block:
        items = [words.at(0, 0, self.words_width), *self._draw_strips(puzzle, self.style.width - self.strips.width)]
        row = Group(self.style.mirrored(items), 0, _ROW_GAP / 2)
        return Block(0, [*self.style.rule().items, row])

    def _strips_across(self, puzzle: Puzzle) -> int:
        strip_width, _ = self.strips.size(puzzle.min_folds)
        return max(1, int((self.strips.width + self.strip_gap) / (strip_width + self.strip_gap)))

    def count_strips(self, puzzle: Puzzle) -> int:
        return 1

    def _facts(self, puzzle: Puzzle) -> dict[str, int]:
        """Return the wording's key for each line under the puzzle's number, with the count that it takes."""
        return {"shape.folds": puzzle.min_folds}

    def _draw_strips(self, puzzle: Puzzle, left: float) -> list[Item]:
        width, _ = self.strips.size(puzzle.min_folds)
        return [Group(self.strips.empty(puzzle.outline, puzzle.min_folds), left, 0, width=width)]


class _KeyRows(_Rows):
    """A row of the key has a drawn strip for each route, in at most so many `lines`, with "or" between them."""

    def __init__(self, style: PuzzleStyle, mat: Mat, nominal_side: int, lines: int) -> None:
        self.or_type = style.note.but(face="bold", colour=ACCENT, align="centre")
        self.or_word = style.say("worksheet.or")
        super().__init__(style, mat, nominal_side, strip_gap=self.or_type.width(self.or_word) + _STRIP_GAP)
        self.lines = lines

    def count_strips(self, puzzle: Puzzle) -> int:
        is_broken = puzzle.min_folds > self.strips.most_mats
        lines = 1 if is_broken else self.lines
        return min(puzzle.routes, lines * self._strips_across(puzzle))

    def _facts(self, puzzle: Puzzle) -> dict[str, int]:
        shown = self.count_strips(puzzle)
        facts = {"shape.folds": puzzle.min_folds, "worksheet.routes": puzzle.routes}
        if shown < puzzle.routes:
            facts["worksheet.some_shown"] = shown
        elif shown > 1:
            facts["worksheet.all_shown"] = shown
        else:
            facts["worksheet.no_other"] = shown
        return facts

    def _draw_strips(self, puzzle: Puzzle, left: float) -> list[Item]:
        """Draw the easiest route first. Of the others, those that begin alike are together."""
        easiest = puzzle.steps
        all_others = (route for route in puzzle.proof if route != easiest)
        others = list(islice(all_others, self.count_strips(puzzle) - 1))
        others.sort(key=lambda route: (route[0] != easiest[0], route))

        width, height = self.strips.size(puzzle.min_folds)
        frame = rectangle(0, 0, width, height, FRAME)
        items: list[Item] = []
        for index, route in enumerate([easiest, *others]):
            line, place = divmod(index, self._strips_across(puzzle))
            x = left + place * (width + self.strip_gap)
            y = line * (height + _STRIP_GAP)
            if index:
                baseline = y + height / 2 + 0.25 * self.or_type.em
                items.append(self.or_type.text(x - self.strip_gap / 2, baseline, self.or_word))
            items.append(Group([frame, *self.strips.drawn(puzzle.outline, route, RED)], x, y, width=width))
        return items
