"""Pages for a class or a party: the pupils' answer pages and the mats that they fold on, then the key."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice, product
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, INK, RED, Group, Item, Path, Pen, arrow, line, rectangle
from foldkit.draw.mat_figures import PRINT, SMALL_PRINT, MatView, cut_out, swing
from foldkit.draw.papers import DEAD_BAND
from foldkit.draw.pdf import Page
from foldkit.progress import progress
from foldkit.publish.pages.layout import Block, Flow, Leaf, stack, tiled
from foldkit.publish.pages.style import MARKS_WIDTH, WRITING, Numbered, PuzzlePlan, PuzzleStyle, dotted, grade_marks
from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.search.routes import Route
from foldkit.shape.sets.examples import Example, choose_lesson
from foldkit.shape.sets.puzzle import Puzzle

_MARGIN = 15  # mm at the sides
_LOGO_WIDTH, _LOGO_HEIGHT = 36, 8.5
_MAT_GAP, _SHEET_GAP = 6, 3  # mm
_FOOT = 1.5  # mm; corner marks may stand outside a mat
_CELL_STEP = 0.25  # mm; a mat's squares are a round size
_SMALLEST_CELL, _DIAGONAL_CELL, _EASY_CELL = 3, 4.5, 10  # mm; squares smaller than the last are hard to fold
_GAP, _BORDER, _SPACE, _ROW_GAP = 2.4, 1, 2.4, 4.6  # mm between mats, round a strip, between strips and between puzzles
_DRAWING_SIDES = range(40, 26, -1)  # mm, of a mat of 8 squares that a pupil draws on
_KEY_SIDES, _CLEAR_SIDE = range(26, 17, -1), 21  # in the key; under the last only to fit a page, or all routes
_KEY_LINES = range(2, 9)  # of routes for a puzzle
_MOST_ON_A_PAGE = 16  # puzzles
_LARGE = 1.4  # how much larger the mats are in large print
_FRAME, _EDGE = Pen(ACCENT, 0.3, "pale"), Pen("writing", 0.27)
_PENS = SMALL_PRINT._replace(grid=Pen("small_grid", 0.15), diagonals=Pen("diagonals", 0.15), border=_EDGE)
_FAINT = _PENS._replace(sheet=Pen("writing", 0.45), corners=None, outline=Pen(ACCENT, 0.15))  # to be drawn over
_HEAVY = _FAINT._replace(grid=Pen("grid", 0.3), sheet=Pen("writing", 0.9), outline=Pen(ACCENT, 0.35))


@dataclass(frozen=True, kw_only=True)
class WorksheetPlan(PuzzlePlan):
    copies: int
    tables: int | None  # that share mats; with None, each copy has its own


class Version(NamedTuple):
    answers: list[Leaf]
    mats: list[Leaf]
    key: list[Leaf]


class Handout:
    """Its versions, by their letters, are the same puzzles turned or mirrored. A lone one has no letter."""

    def __init__(self, plan: WorksheetPlan, letters: Sequence[str], puzzles: Sequence[Numbered]) -> None:
        """Measures the first version, which is enough to count the pages of all."""
        plan.check_texts(puzzles)
        self.plan, self.letters, self.sets = plan, letters, plan.tables or plan.copies  # of mats
        self.left, self.top = _MARGIN * plan.zoom, DEAD_BAND + (12 if plan.large_print else 8 * plan.zoom)
        self.style = PuzzleStyle(plan, plan.paper.width - 2 * self.left, plan.paper.bottom - self.top)
        self.mats = MatPages(self.style, plan, puzzles[0].puzzle.mat)
        self.opening = self._opening(puzzles) if plan.with_puzzles else []
        self.first = answers, mats, key = self._version(letters[0], puzzles)
        self.before_key = plan.copies * len(answers) + self.sets * len(mats)
        self.count = self.before_key + len(letters) * len(key)

    def _version(self, letter: str, puzzles: Sequence[Numbered]) -> Version:
        style, answers, mats, key = self.style, [], [], []
        if self.plan.with_puzzles:
            answers = self._rows(self.opening, puzzles, key=False)
            mats = self.mats.leaves(puzzles, max(len(puzzles), math.ceil(self.plan.copies / self.sets)))
        if self.plan.with_answers:
            how = [style.paragraph(style.note, f"worksheet.key_{way}") for way in ("match", "paper")]
            key = self._rows([self._title(self._label("key", letter), ""), *how], puzzles, key=True)
        return Version(answers, mats, key)

    def _label(self, key: str, letter: str, **values: object) -> str:
        what = key and self.style.say(f"worksheet.{key}", **values)
        return dotted(what, letter and self.style.say("worksheet.version", letter=letter))

    def _title(self, title: str, author: str) -> Block:
        style, width = self.style, _LOGO_WIDTH * self.style.zoom
        logo = self.plan.theme.logo_in(style.width - width, -0.8, width, _LOGO_HEIGHT * style.zoom, "right")
        room, large = style.width - (width + 4 if logo else 0), style.display(2, "own-bold")
        blocks, grey = [style.headline(large, title, room, 1.2 * large.pitch)], style.note.but(face="own", colour=GREY)
        if author:
            blocks.append(style.paragraph(grey, "worksheet.by", width=room, author=author))
        words = style.underlined(stack(blocks), 0.4 * style.gap)
        return Block(words.height, [*words.items, *logo])

    def _opening(self, puzzles: Sequence[Numbered]) -> list[Block]:
        """The title, the rules, and an example that is none of the puzzles."""
        style = self.style
        rules = filter(style.has, ("worksheet.cut", "worksheet.fold", "worksheet.draw"))
        plain = style.body.but(size=(style.body.size + style.note.size) / 2, leading=1.25)
        steps = [style.step(plain, style.width, number, key) for number, key in enumerate(rules, 1)]
        example = choose_lesson(self.mats.mat, [puzzle.outline for _, puzzle in puzzles]).worked
        return [self._title(self.plan.title, self.plan.author), *steps, Block(0), _worked_example(style, example)]

    def _rows(self, opening: Sequence[Block], puzzles: Sequence[Numbered], key: bool) -> list[Leaf]:
        """After the opening, a row for each puzzle: its number and some words, then its small mats."""
        style, flow = self.style, Flow(self.style.height)
        flow.turn()
        for block in opening:
            flow.add(block, 0.4 * style.gap)
        flow.used += 0.6 * style.gap
        strips = _best_strips(style, puzzles[:_MOST_ON_A_PAGE], flow.room, key)
        for numbered in puzzles:
            words = strips.words(numbered)
            flow.later(words.height, partial(strips.row, words, numbered.puzzle))
        return flow.leaves

    def pages(self, others: Iterable[Sequence[Numbered]]) -> Iterator[Page]:
        """Each copy's pages; or each table's mats, and then its pupils' answer pages. The key comes last."""
        plan, say, letters = self.plan, self.style.say, self.letters
        versions = [self.first, *map(self._version, letters[1:], others)]
        drawn = [[[leaf.draw() for leaf in part] for part in (each.answers, each.mats)] for each in versions]
        for index in range(self.sets if plan.with_puzzles else 0):
            progress("Drawing copies", index, self.sets)
            letter, (answers, mats) = letters[index % len(letters)], drawn[index % len(letters)]
            label = self._label("table" if plan.tables else "", letter, number=index + 1)
            if plan.tables:
                yield from self._numbered([(label, page) for page in mats], label, named=False)
                for _ in range(index, plan.copies, plan.tables):
                    yield from self._numbered([(label, page) for page in answers], "", named=True)
            else:
                mark = say("worksheet.copy_version" if letter else "worksheet.copy", number=index + 1, letter=letter)
                yield from self._numbered([(label, page) for page in answers + mats], mark, named=True)
        key = [(self._label("key", letters[n]), leaf.draw()) for n, each in enumerate(versions) for leaf in each.key]
        yield from self._numbered(key, say("worksheet.key"), named=False)

    def _numbered(self, pages: Sequence[tuple[str, Block]], bookmark: str, named: bool) -> Iterator[Page]:
        """Pages that belong together, each with its label."""
        for number, (label, body) in enumerate(pages, 1):
            place = self.style.say("worksheet.page", page=number, pages=len(pages)) if len(pages) > 1 else ""
            head = Group(self._head(label, place, named), self.left, self.top - 4 * self.style.zoom)
            marks = [(0, bookmark)] if bookmark and number == 1 else []
            yield Page([head, Group(body.items, self.left, self.top, shared=self.plan.copies > 1)], marks)

    def _head(self, label: str, place: str, named: bool) -> list[Item]:
        """Loose pages stray, so each has lines for its pupil's name and the date, or else the title."""
        text, width, items = self.style.note, self.style.width, list[Item]()
        for words, setting in ((place, text.but(colour=GREY)), (label, text.but(face="bold", colour=ACCENT))):
            if words:
                items.append(setting.but(align="right").text(width, 0, words))
                width -= setting.width(words) + text.em
        if not named:
            title = text.but(face="own", colour=GREY)
            return [*items, title.text(0, 0, title.clipped(self.plan.title, width))]
        blanks = [("name", 0.0, 0.64 * width - text.em), ("date", 0.64 * width, width)]
        for key, start, end in blanks if width > 24 * text.em else [("name", 0, width)]:
            if words := self.style.say(f"worksheet.{key}"):
                items += [text.text(start, 0, words), line((start + text.width(f"{words} "), 0.5), (end, 0.5), WRITING)]
        return items


class MatPages:
    """Large mats to fold on, with sheets to cut out in the room that they leave."""

    def __init__(self, style: PuzzleStyle, plan: PuzzlePlan, mat: Mat) -> None:
        self.style, self.mat, self.number = style, mat, style.display(1.7, colour=ACCENT)
        self.head, self.height = self.number.pitch + 1, style.height - _FOOT
        self.per_page = plan.per_page or (2 if self._fit(2)[0] >= _EASY_CELL + (1 if style.large else 0) else 1)
        self.cell, self.down = self._fit(self.per_page)
        if self.cell < _SMALLEST_CELL:
            raise plan.too_many(max(n for n in range(1, 300) if self._fit(n)[0] >= _SMALLEST_CELL))
        self.view, self.sheet_side = MatView(mat, self.cell * mat.size, 0, pens=PRINT), self.cell * mat.sheet
        self.across = math.ceil(self.per_page / self.down)

    def _fit(self, per_page: int) -> tuple[float, int]:
        """The largest squares, and the rows of mats that give them."""

        def cell(down: int) -> float:
            across = math.ceil(per_page / down)
            side = min((self.style.width + _MAT_GAP) / across, (self.height + _MAT_GAP) / down - self.head) - _MAT_GAP
            return side / self.mat.size // _CELL_STEP * _CELL_STEP

        return max((cell(down), down) for down in range(1, min(per_page, 20) + 1))

    def leaves(self, puzzles: Sequence[Numbered], sheets: int) -> list[Leaf]:
        """The mats, and then pages of sheets until there are so many."""
        pitch, flow, sheets_from = self.view.side + _MAT_GAP, Flow(self.style.height), cache(self._sheets)
        while puzzles or sheets > 0:
            some, puzzles = puzzles[: self.per_page], puzzles[self.per_page :]
            right, foot = min(len(some), self.across) * pitch, math.ceil(len(some) / self.across) * (pitch + self.head)
            beside = sheets_from(right, 0) if right + self.sheet_side <= self.style.width else (0, [])
            number, spare = max(beside, sheets_from(0, foot), key=lambda choice: choice[0])
            flow.turn()
            flow.later(flow.height, partial(self._page, some, spare))
            sheets -= number
        return flow.leaves

    def _sheets(self, left: float, top: float) -> tuple[int, list[Item]]:
        """How many sheets fit from this point on, and those sheets. They stand apart if there is room to spare."""
        style, side = self.style, self.sheet_side
        across = int((style.width - left) / side)
        label = style.paragraph(style.tiny, "worksheet.sheets", width=style.width - left, side=float(side))
        top = max(top + label.height + 1, self.head)
        down = max(0, int((self.height - top) / side))
        pitch = min(side + _SHEET_GAP, (style.width - left - side) / max(across - 1, 0.01))
        drop = min(side + _SHEET_GAP, (self.height - top - side) / max(down - 1, 0.01))
        items = tiled([cut_out(self.mat.sheet, self.cell)] * (across * down), across, pitch, drop)
        return len(items), [label.at(left, top - label.height - 1), Group(items, left, top)] if items else []

    def _page(self, puzzles: Sequence[Numbered], sheets: list[Item]) -> Block:
        pitch, figure = self.view.side + _MAT_GAP, partial(self.view.outline, diagonals=self.cell >= _DIAGONAL_CELL)
        mats = ([*self._head(each), Group(figure(each.puzzle.outline), 0, self.head)] for each in puzzles)
        return Block(0, [*sheets, *tiled(mats, self.across, pitch, pitch + self.head)])

    def _head(self, numbered: Numbered) -> list[Item]:
        """The number, and as far as there is room the fewest folds, the name, the level and the grade."""
        (number, puzzle), style, y = numbered, self.style, self.number.baseline
        facts, name = style.note.but(face="own", align="right"), style.display(1.2, "own-bold")
        left, right = self.number.width(f"{number} ") + 1, self.view.side
        folds, marks = style.say("shape.folds", count=puzzle.min_folds), MARKS_WIDTH * facts.em
        items: list[Item] = [self.number.text(0, y, str(number))]
        full = dotted(puzzle.level or "", folds)
        if left + name.width(puzzle.name or "") + facts.width(full) + marks + 2 * facts.em <= right:
            items += grade_marks(puzzle.difficulty, right - marks, y - 0.33 * facts.em, facts.em)
            folds, right = full, right - marks - facts.em
        if left + facts.width(folds) <= right:
            items.append(facts.text(right, y, folds))
        if puzzle.name and (room := right - facts.width(folds) - facts.em - left) > 2 * name.em:
            items.append(name.squeezed(left, y, puzzle.name, room, style.floor))
        return items


class _Strips:
    """Routes as strips of small mats, in rows of a certain width: empty for a pupil to draw on, or drawn.

    In the key, a puzzle's routes take so many `lines` at most.
    """

    def __init__(self, style: PuzzleStyle, mat: Mat, side: float, width: float, lines: int = 0) -> None:
        self.style, self.width, self.lines, self.pitch = style, width, lines, side + _GAP
        self.view = MatView(mat, side, 0, pens=_HEAVY if style.large else _FAINT)
        self.most = int((width + _GAP - 2 * _BORDER) / self.pitch)  # a longer strip is broken

    def size(self, folds: int) -> tuple[float, float]:
        across, down = min(folds, self.most), math.ceil(folds / self.most)
        return across * self.pitch - _GAP + 2 * _BORDER, down * self.pitch - _GAP + 2 * _BORDER

    def across(self, folds: int) -> int:
        return int((self.width + _SPACE) / (self.size(folds)[0] + _SPACE))

    def shown(self, puzzle: Puzzle) -> int:
        """How many strips it has."""
        lines = self.lines if puzzle.min_folds <= self.most else 1
        return min(puzzle.routes, lines * self.across(puzzle.min_folds)) if self.lines else 1

    def words(self, numbered: Numbered) -> Block:
        """What is said beside a puzzle's mats. It is as high as their whole row."""
        (number, puzzle), style, width = numbered, self.style, self.style.width - self.width - 1
        folds, shown = puzzle.min_folds, self.shown(puzzle)
        facts = {"shape.folds": folds}
        if self.lines:
            facts["worksheet.routes"] = puzzle.routes
        if self.lines and puzzle.routes > 1:
            facts["worksheet.all_shown" if shown == puzzle.routes else "worksheet.some_shown"] = shown
        large = style.display(1.7, colour=ACCENT).lines([str(number)], width)
        words = stack([large, *(style.paragraph(style.note, key, width=width, count=n) for key, n in facts.items())])
        height = math.ceil(shown / self.across(folds)) * (self.size(folds)[1] + _SPACE) - _SPACE
        return Block(max(words.height, height) + _ROW_GAP, words.items)

    def row(self, words: Block, puzzle: Puzzle) -> Block:
        empty = [self.view.outline(puzzle.outline, diagonals=True)] * puzzle.min_folds
        mats = Group(self.routes(puzzle) if self.lines else self.strip(empty), self.style.width - self.width)
        return Block(0, [*self.style.rule().items, Group([*words.items, mats], 0, _ROW_GAP / 2)])

    def strip(self, figures: Sequence[Sequence[Item]]) -> list[Item]:
        """With a pointer from each mat to the next."""
        side, white = self.view.side, rectangle(0, 0, self.view.side, self.view.side, Pen(None, fill="white"))
        pointer = Path([[(-1.8, side / 2 - 1.1), (-0.6, side / 2), (-1.8, side / 2 + 1.1)]], Pen(None, fill=GREY), True)
        mats = ([white, *figure, pointer] if index else [white, *figure] for index, figure in enumerate(figures))
        return [Group(tiled(mats, self.most, self.pitch, self.pitch), _BORDER, _BORDER)]

    def drawn(self, outline: Shape, route: Route, colour: str) -> list[Item]:
        return self.strip([[*self.view.outline(outline), *_crease_marks(self.view, *step, colour)] for step in route])

    def routes(self, puzzle: Puzzle) -> list[Item]:
        """The easiest comes first, and of the others those that begin alike are together."""
        others = islice((route for route in puzzle.proof if route != puzzle.steps), self.shown(puzzle) - 1)
        routes = [puzzle.steps, *sorted(others, key=lambda route: (route[0] != puzzle.steps[0], route))]
        width, height = self.size(puzzle.min_folds)
        strips = ([rectangle(0, 0, width, height, _FRAME), *self.drawn(puzzle.outline, each, RED)] for each in routes)
        return tiled(strips, self.across(puzzle.min_folds), width + _SPACE, height + _SPACE)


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


def _worked_example(style: PuzzleStyle, example: Example) -> Block:
    """Two folds as the paper shows them, beside the same as a pupil draws them."""
    mat, outline, steps = example
    edge, label = 2 * style.zoom, style.note.but(face="bold")
    strips = _Strips(style, mat, (style.width - 4 * edge - 5 * _GAP) / 5 * 0.94, style.width)
    view = MatView(mat, strips.view.side, 0, pens=_PENS._replace(paper_fill="sand", flap_fill="highlight"))
    folded = strips.strip([*(view.step(*step) for step in steps), view.outline(outline, with_sheet=False)])
    (left_width, height), (right_width, _) = strips.size(3), strips.size(2)
    right = style.width - edge - right_width
    folding = style.paragraph(label, "worksheet.example_fold", width=left_width - 2 * _BORDER)
    drawing = style.paragraph(label, "worksheet.example_draw", width=right_width - 2 * _BORDER)
    top = edge + max(folding.height, drawing.height)
    items: list[Item] = [
        rectangle(0, 0, style.width, top + height + edge, _FRAME),
        *(words.at(x + _BORDER, top - words.height - 0.3) for words, x in ((folding, edge), (drawing, right))),
        Group(folded, edge, top),
        Group(strips.drawn(outline, steps, INK), right, top),
    ]
    return Block(top + height + edge, items)


def _best_strips(style: PuzzleStyle, puzzles: Sequence[Numbered], room: float, key: bool) -> _Strips:
    """What fits the room with the most routes and then the largest mats; or else what suits several pages."""
    mat, width = puzzles[0].puzzle.mat, style.width - 7 * style.note.em
    scale = max(1, mat.size / 8) * style.zoom * (_LARGE if style.large else 1)

    def strips(side: int, lines: int) -> _Strips:
        return _Strips(style, mat, min(side * scale, (width - 2 * _BORDER) / 3 - _GAP), width, lines)

    def merit(choice: tuple[int, int]) -> tuple[int, int]:
        tried = strips(*choice)
        if not key:  # a pupil's strip is better unbroken
            return min(tried.most, max(puzzle.min_folds for _, puzzle in puzzles)), choice[0]
        shown = sum(tried.shown(puzzle) for _, puzzle in puzzles)
        is_whole = shown == sum(puzzle.routes for _, puzzle in puzzles)
        return shown if choice[0] >= _CLEAR_SIDE or is_whole else 0, choice[0]

    choices = product(_KEY_SIDES, _KEY_LINES) if key else product(_DRAWING_SIDES, [0])
    for choice in sorted(choices, key=merit, reverse=True):
        if sum(words.height for words in map(strips(*choice).words, puzzles)) <= room:
            return strips(*choice)
    return strips(_CLEAR_SIDE, _KEY_LINES[0]) if key else strips(_DRAWING_SIDES[-1] + 2, 0)
