"""This module makes the answers. Each has a picture for every fold, and all the pictures are at one scale."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, Group, Item, line
from foldkit.draw.mat_figures import SMALL_PRINT, MatView, label_room, smallest_cell
from foldkit.publish.book.route_pictures import caption_height, matched_picture, step_picture
from foldkit.publish.pages.layout import Block, Flow, Type
from foldkit.publish.pages.style import FINE_RULE, Numbered, PuzzleStyle, dotted
from foldkit.shape.geometry.mat import Box
from foldkit.shape.search.grades import TECHNIQUES
from foldkit.shape.sets.examples import route_technique
from foldkit.shape.sets.puzzle import Puzzle

_SQUARES_ACROSS_A_PAGE = 37  # This sets the scale, which is about 3.35 mm for a square on a 6 x 9 in page.
_LARGEST_CELL = 4  # mm
_USUAL_SQUARES = 5  # across a column
_NARROWEST_PICTURE = 7.5  # ems of its caption
_USUAL_DEPTH = 0.25  # ems that Latin letters reach below the baseline
_ROW_GAP = 2.2  # mm between the rows of one answer
_ROOMY_GAP = 2  # mm between pictures, where there is room
_ANSWER_GAP = 4  # mm between two answers that share a row


class _Picture(NamedTuple):
    step: int  # counted from 0; the step after the last fold is the finished shape
    window: Box
    width: float  # with the space that follows it


class _Row(NamedTuple):
    pictures: list[_Picture]
    height: float


class _Answer(NamedTuple):
    numbered: Numbered
    rows: list[_Row]
    width: float

    @property
    def last_step(self) -> int:
        return self.rows[-1].pictures[-1].step


def add_answers(flow: Flow, style: PuzzleStyle, puzzles: Sequence[Numbered]) -> dict[int, int]:
    """Add the answers, and return the page of each by its puzzle's number."""
    flow.add(style.title(style.say("book.answers")))
    intro = style.paragraph(style.note, "book.answers_note", "book.picture_key", "book.outline_key")
    flow.add(intro, 1.5 * style.gap)

    layout = _AnswerLayout(style)
    heading_height = _heading_height(style, puzzles)
    pages: dict[int, int] = {}
    for answers in layout.side_by_side(puzzles):
        heights = _row_heights(answers)
        whole_height = heading_height + sum(heights) + _ROW_GAP * (len(heights) - 1)
        if whole_height <= flow.height:
            flow.need(whole_height)
        for index, height in enumerate(heights):
            top = heading_height if index == 0 else 0
            gap = style.gap / 2 if index == len(heights) - 1 else _ROW_GAP
            flow.later(top + height, partial(layout.draw_row, answers, index, top), gap, stretches=index == 0)
            for answer in answers:
                pages.setdefault(answer.numbered.number, flow.page)
                flow.leaf.numbers.append(answer.numbered.number)
    return pages


def _row_heights(answers: Sequence[_Answer]) -> list[float]:
    """Return the height of each row of a lone answer, or of the one row that short answers share."""
    if len(answers) == 1:
        return [row.height for row in answers[0].rows]
    return [max(answer.rows[0].height for answer in answers)]


class _AnswerLayout:
    """Pictures stand in even columns, and an answer that is too wide for those is packed closer or takes more rows."""

    def __init__(self, style: PuzzleStyle) -> None:
        self.style = style
        cell = min(style.width / _SQUARES_ACROSS_A_PAGE, _LARGEST_CELL * style.zoom)
        self.cell = max(cell, smallest_cell(style.tiny.size))
        self.labels = label_room(style.tiny.size)
        self.narrowest = _NARROWEST_PICTURE * style.note.em
        columns = max(2, int(style.width / (_USUAL_SQUARES * self.cell + self.labels)))
        self.column_width = style.width / columns

    def side_by_side(self, puzzles: Sequence[Numbered]) -> Iterator[list[_Answer]]:
        """Lay the answers out, and pair those that each need only half of a row."""
        half = (self.style.width - _ANSWER_GAP) / 2
        index = 0
        while index < len(puzzles):
            pair = [self._in_rows(numbered, 1, half) for numbered in puzzles[index : index + 2]]
            answers = [answer for answer in pair if answer]
            if len(answers) < 2:
                answers = [self._in_fewest_rows(puzzles[index])]
            yield answers
            index += len(answers)

    def _in_fewest_rows(self, numbered: Numbered) -> _Answer:
        for row_count in range(1, numbered.puzzle.min_folds + 2):
            answer = self._in_rows(numbered, row_count, self.style.width)
            if answer:
                return answer
        raise AssertionError("every page is wide enough for one picture of the largest mat")

    def _in_rows(self, numbered: Numbered, row_count: int, width: float) -> _Answer | None:
        """Lay an answer out in so many rows, if it fits.

        It ends with the finished shape if there is room for that. A picture that has a name always does.
        """
        puzzle = numbered.puzzle
        choices = [puzzle.min_folds + 1] if puzzle.name else [puzzle.min_folds + 1, puzzle.min_folds]
        for pictures in choices:
            for split in _splits(pictures, row_count):
                tried = [self._row(puzzle, steps, width) for steps in split]
                rows = [row for row in tried if row]
                if len(rows) == len(tried):
                    return _Answer(numbered, rows, width)
        return None

    def _row(self, puzzle: Puzzle, steps: range, width: float) -> _Row | None:
        """Lay these steps out in one row, if they fit.

        The pictures all show the same part of the mat. If that is too wide, each shows only the columns it needs.
        """
        if len(steps) * self.narrowest > width:
            return None
        whole = _window(puzzle, steps)
        pictures = self._in_columns(steps, whole, width) or self._packed(puzzle, steps, whole, width)
        if not pictures:
            return None
        caption = caption_height(self.style, min(picture.width for picture in pictures))
        return _Row(pictures, (whole.bottom - whole.top) * self.cell + self.labels + caption)

    def _in_columns(self, steps: range, window: Box, width: float) -> list[_Picture] | None:
        needed = self._least_width(window)
        available = width / len(steps)
        if needed > available:
            return None
        pitch = min(max(needed + _ROOMY_GAP, self.column_width), available)
        return [_Picture(step, window, pitch) for step in steps]

    def _packed(self, puzzle: Puzzle, steps: range, whole: Box, width: float) -> list[_Picture] | None:
        windows = {}
        for step in steps:
            own = _window(puzzle, range(step, step + 1))
            windows[step] = whole._replace(left=own.left, right=own.right)
        spare = width - sum(self._least_width(window) for window in windows.values())
        if spare < 0:
            return None
        share = spare / len(steps)
        return [_Picture(step, window, self._least_width(window) + share) for step, window in windows.items()]

    def _least_width(self, window: Box) -> float:
        return max((window.right - window.left) * self.cell + self.labels, self.narrowest)

    def draw_row(self, answers: Sequence[_Answer], index: int, top: float) -> Block:
        """Draw a row of each answer. The first row has the answer's heading above it."""
        style = self.style
        items: list[Item] = []
        for place, answer in enumerate(answers):
            row = _heading(style, answer.numbered, answer.width) if index == 0 else []
            left = 0.0
            for picture in answer.rows[index].pictures:
                row.append(self._draw_picture(answer, picture).at(left, top, picture.width))
                left += picture.width
            start = place * (answer.width + _ANSWER_GAP)
            items.append(Group(style.mirrored(row, answer.width), start, 0, width=answer.width))
        return Block(0, style.mirrored(items))

    def _draw_picture(self, answer: _Answer, picture: _Picture) -> Block:
        """Draw a fold or the finished shape. An answer's last picture, whichever that is, has the outline."""
        puzzle = answer.numbered.puzzle
        view = MatView.at_scale(puzzle.mat, self.cell, self.style.tiny.size, picture.window, SMALL_PRINT)
        if picture.step == puzzle.min_folds:
            return matched_picture(self.style, view, puzzle.outline, picture.width)
        outline = puzzle.outline if picture.step == answer.last_step else None
        return step_picture(self.style, view, picture.step + 1, puzzle.steps[picture.step], outline, picture.width)


def _splits(pictures: int, row_count: int) -> list[list[range]]:
    """Return the ways to share pictures evenly among rows. Those that leave the last picture alone come last."""
    across, left_over = divmod(pictures, row_count)
    if across == 0:
        return []
    splits = []
    for long_rows in combinations(range(row_count), left_over):
        lengths = [across + 1 if row in long_rows else across for row in range(row_count)]
        starts = accumulate(lengths, initial=0)
        splits.append([range(start, stop) for start, stop in pairwise(starts)])
    return sorted(splits, key=lambda rows: len(rows[-1]) == 1)


def _window(puzzle: Puzzle, steps: range) -> Box:
    """Return the part of the mat that holds the paper before and after each of these steps."""
    papers = [paper for _, paper in puzzle.steps] + [puzzle.outline]
    return puzzle.mat.box(*papers[steps.start : steps.stop + 1])


def _heading_type(style: PuzzleStyle) -> Type:
    return style.display(1.1, colour=ACCENT)


def _heading_height(style: PuzzleStyle, puzzles: Sequence[Numbered]) -> float:
    """Return the height of every answer's heading, which grows if its script reaches far below the baseline."""
    setting = _heading_type(style)
    texts = {puzzle.name for _, puzzle in puzzles if puzzle.name and not puzzle.name.isascii()}
    texts |= {style.say(f"shape.{technique}") for technique in TECHNIQUES}
    texts |= {style.say("book.only_route"), style.say("book.routes", count=2)}
    lowest = min(style.fonts.ink(text, "own-bold")[0] for text in texts)
    extra_depth = max(0, -lowest - _USUAL_DEPTH) * setting.em
    return setting.pitch + 0.4 + extra_depth


def _heading(style: PuzzleStyle, numbered: Numbered, width: float) -> list[Item]:
    """Draw the number and the name, and as much as fits of what there is to say of the route."""
    number, puzzle = numbered
    bold = _heading_type(style)
    baseline = 0.6 + bold.baseline
    items: list[Item] = [line((0, 0), (width, 0), FINE_RULE), bold.text(0, baseline, str(number))]
    start = bold.width(str(number)) + 0.5 * bold.em
    if puzzle.name:
        name_type = style.body.but(face="own-bold")
        name = name_type.clipped(puzzle.name, width - start)
        items.append(name_type.text(start, baseline, name))
        start += name_type.width(name) + 0.6 * name_type.em

    technique = route_technique(puzzle.mat, puzzle.steps, puzzle.outline)
    key = "book.only_route" if puzzle.routes == 1 else "book.routes"
    in_full = style.say(key, count=puzzle.routes)
    briefly = style.say(f"{key}_briefly", count=puzzle.routes)
    grey = style.note.but(colour=GREY)
    for routes in (in_full, briefly, ""):
        words = dotted(style.say(f"shape.{technique}"), routes)
        if grey.width(words) <= width - start:
            items.append(grey.text(start, baseline, words))
            break
    return items
