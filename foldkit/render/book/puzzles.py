"""The pages of puzzles, and the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from foldkit.errors import FoldkitError
from foldkit.render.book.style import Style
from foldkit.render.drawing import ACCENT, INK, RULE, Group, Pen, line
from foldkit.render.mat_figures import MatView, route_window
from foldkit.render.pdf.layout import Block, beside, stack
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.search.routes import Step
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count

_GAP = 6
_SMALLEST_CELL = 3.4  # mm; a mat's squares below this are too small to read
_TYPE_FLOOR = 6  # points


class PuzzleGrid:
    """The rows and columns that give the largest mats."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self.head = 1.3 * 1.4 * style.body.em
        self.longest_id = max((puzzle.id or "" for puzzle in style.plan.batch.puzzles), key=len)
        usual = 4 if style.compact else 6
        roomy = [n for n in range(1, 101) if self._best(n)[0] >= _SMALLEST_CELL * (style.mat.size + 1.2)]
        self.per_page = style.plan.per_page or min(usual, roomy[-1])
        if self.per_page not in roomy:
            raise FoldkitError(
                f"{self.per_page} puzzles are too many for a page of {style.plan.paper.name}. "
                f"Use --per-page {roomy[-1]} or less, or a larger --paper."
            )
        self.side, self.across, self.down = self._best(self.per_page)

    def _best(self, puzzles: int) -> tuple[float, int, int]:
        choices = []
        for across in range(1, min(puzzles, 6) + 1):
            down = -(-puzzles // across)
            width, height = (
                (room + _GAP) / n - _GAP for room, n in ((self.style.width, across), (self.style.height, down))
            )
            side = min(width, height - self.head - self.style.small.em * 1.2)
            if side > 20:
                side = min(width, height - self.head - self._id(self.longest_id, side * 0.8).height)
            choices.append((side, across, down))
        return max(choices)

    def _id(self, text: str, width: float) -> Block:
        return replace(self.style.small, size=self.style.small.size - 1).paragraph(text, width)

    def page(self, numbered: Sequence[tuple[int, Puzzle]]) -> Block:
        style, items = self.style, []
        across, down = (style.width + _GAP) / self.across, (style.height + _GAP) / self.down
        for index, (number, puzzle) in enumerate(numbered):
            row, column = divmod(index, self.across)
            items.append(self._puzzle(number, puzzle).at(column * across + (across - _GAP - self.side) / 2, row * down))
        return Block(style.height, items)

    def _puzzle(self, number: int, puzzle: Puzzle) -> Block:
        view = MatView(self.style.mat, self.side, min(self.style.small.size, max(_TYPE_FLOOR, self.side / 9)))
        inner = self.side - 1.3 * view.margin
        head = _heading(self.style, number, puzzle, inner, self.head)
        foot = self._id(puzzle.id or "", inner)
        items = [
            head.at(view.margin, 0),
            Group(view.outline(puzzle.outline), 0, self.head),
            foot.at(view.margin, self.head + self.side),
        ]
        return Block(self.head + self.side + foot.height, items)


def _heading(style: Style, number: int, puzzle: Puzzle, width: float, height: float, more: str = "") -> Block:
    """The number on the left; the level and the fewest folds on the right."""
    bold = replace(style.body, size=1.4 * style.body.size, face="bold", colour=ACCENT)
    taken = bold.width(str(number)) + 2
    facts = " · ".join(filter(None, (puzzle.level, count(puzzle.min_folds, "fold"), more)))
    plain = replace(style.body, size=0.9 * style.body.size, face="own", colour=INK, align="right", leading=1.15)
    told = plain.fitted(facts, "the level's name in", width - taken, height, _TYPE_FLOOR)
    return Block(height, [bold.paragraph(str(number), taken).at(0, 0), told.at(taken, (height - told.height) * 0.6)])


def route_rows(
    style: Style, mat: Mat, steps: Sequence[Step], outline: Shape, side: float, pitch: float
) -> Iterator[Block]:
    """A picture for each fold and one of the outline, in as many rows as the page's width needs."""
    window = route_window(mat, steps, outline)
    view = MatView(mat, side, min(style.small.size, max(_TYPE_FLOOR, side / 5.5)), window)
    figures = [
        (view.step(fold, paper), f"{n}. {move_name(mat, paper, fold)}") for n, (fold, paper) in enumerate(steps, 1)
    ]
    across = round(style.width / pitch)
    if len(figures) % across:  # not worth a row of its own
        figures.append((view.outline(outline, with_sheet=False), "Matched"))
    caption = replace(style.small, colour=INK, align="centre")
    panels = []
    for items, text in figures:
        label = caption.paragraph(text, side)
        panels.append(Block(side + label.height, [Group(items), label.at(view.margin / 3, side)]))
    for start in range(0, len(panels), across):
        yield beside(panels[start : start + across], pitch)


def answer(style: Style, number: int, puzzle: Puzzle) -> Iterator[Block]:
    """A puzzle's answer, in blocks that a page break may part."""
    across = max(3, min(5, int(style.width / (3 * style.mat.size))))
    pitch = style.width / across
    routes = "the only shortest route" if puzzle.routes == 1 else f"one of {puzzle.routes:,} shortest routes"
    rule = Block(0, [line((0, 0), (style.width, 0), Pen(RULE, 0.2))])
    head = _heading(style, number, puzzle, style.width, 1.82 * style.body.em, routes)
    rows = list(route_rows(style, style.mat, puzzle.steps, puzzle.outline, pitch - 2, pitch))
    yield stack([rule, head, *rows[:2]], 0.8)
    yield from rows[2:]
