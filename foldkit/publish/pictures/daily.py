"""A day's puzzle as a card that explains itself, and its answer as a strip."""

import datetime
import math
from dataclasses import dataclass
from functools import cache
from itertools import product

from foldkit.draw.drawing import GREY, INK, POINT, WHITE, XY, Circle, Face, Group, Image, Item, Path, Pen, Text, centred
from foldkit.draw.mat_figures import MatView, Pens, label_room, route_window
from foldkit.draw.pictures import Picture, fitting_size
from foldkit.draw.theme import Theme
from foldkit.draw.typeface import text_room
from foldkit.publish.pictures.figures import answer_words, joined, task_words, tick, white_mat
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import Wording

_NORTH, _WEST = 1, 8  # the triangles along a square's top and left sides
_SHAPE, _SHAPE_GRID = Pen(None, fill="shape"), Pen("shape_grid", 0.2)
_CARD_LOOK = Pens(
    grid=Pen("card_grid", 0.2),
    diagonals=Pen("card_diagonals", 0.14),
    border=Pen(GREY, 0.3),
    sheet=Pen("sand_edge", 0.45, dash=(1.5, 1.375)),
    outline=Pen("shape_edge", 0.8),
)
_STRIP_LOOK = Pens(
    grid=Pen("strip_grid", 0.16),
    border=Pen("strip_border", 0.25),
    outline=Pen("shape_edge", 0.6),
    paper=Pen(INK, 0.42),
    landing=Pen(INK, 0.42, dash=(0.01, 0.9)),
    crease=Pen("crease", 0.7, dash=(1.7, 1.4)),
    arrow=Pen(INK, 0.5),
    dot=0.95,
    paper_fill="sand",
    flap_fill="highlight",
)

# A card is 4 to 5, the tallest that feeds show uncropped.
_CARD_WIDTH, _CARD_HEIGHT, _CARD_MARGIN = 120, 150, 14
_CARD_BAND, _CARD_EAR = 24, 13
_GRID_TOP, _GRID_SIDE, _LABEL_SIZE = 32.5, _CARD_WIDTH - 2 * _CARD_MARGIN, 8.5
_TASK_TOP, _BADGE = 128.7, 17

_STRIP_WIDTH, _STRIP_MARGIN, _STRIP_FOOT = 180, 6, 10
_STRIP_BAND, _STRIP_EAR = 18, 10
_PANEL_SIDE, _PANEL_CAPTION, _PANEL_GAP = 48, 9, 3
_MOST_IN_A_ROW, _LARGEST_SCALE = 5, 1.2
_LOGO_WIDTH, _LOGO_HEIGHT, _LOGO_BORDER = 24, 9, 1.2


@dataclass(frozen=True)
class Day:
    title: str  # of the series
    date: datetime.date
    puzzle: Puzzle
    wording: Wording
    theme: Theme

    def card(self) -> Picture:
        puzzle, view, date = self.puzzle, _card_view(self.puzzle.mat), self.wording.date(self.date)
        logo, end = self._logo(_CARD_WIDTH - _CARD_EAR - 3, 8.3)
        subtitle = joined(date, puzzle.level and self.wording.level(puzzle.level))
        items: list[Item] = [
            *self._heading(self.title, (_CARD_MARGIN, 9.3), end - _CARD_MARGIN, 23, "on_band"),
            self._line(subtitle, (_CARD_MARGIN, 19.6), _GRID_SIDE, 11, "own", "on_band_small"),
            _on_card(view, _outline(view, puzzle.outline)),
            Group(self._task(), _CARD_MARGIN, _TASK_TOP),
        ]
        title, words = joined(self.title, date), task_words(puzzle, self.wording)
        return Picture(items, _CARD_WIDTH, _CARD_HEIGHT, title, words, "ground", [*_card_backdrop(puzzle.mat), *logo])

    def answer(self) -> Picture:
        """A panel for each fold and one for the result, in as few rows as leave them readable."""
        puzzle, panels, say = self.puzzle, self._panels(), self.wording.say
        rows = math.ceil(len(panels) / _MOST_IN_A_ROW)
        columns, pitch = math.ceil(len(panels) / rows), _PANEL_SIDE + _PANEL_GAP
        row_width = columns * pitch - _PANEL_GAP
        scale = min(_LARGEST_SCALE, (_STRIP_WIDTH - 2 * _STRIP_MARGIN) / row_width)
        left, top = (_STRIP_WIDTH - row_width * scale) / 2, _STRIP_BAND + 4
        row_height = (pitch + _PANEL_CAPTION) * scale
        height = math.ceil(top + rows * row_height - _PANEL_GAP + _STRIP_FOOT)
        heading, indent = say("pictures.answer_for", date=self.wording.date(self.date)), _STRIP_MARGIN + 3
        logo, end = self._logo(_STRIP_WIDTH - _STRIP_EAR - 3, _STRIP_BAND / 2)
        subtitle = joined(self.title, self.wording.puzzle_name(puzzle))
        ways = say("pictures.only_way") if puzzle.routes == 1 else say("pictures.one_way_of", count=puzzle.routes)
        legend, foot = joined(say("pictures.legend"), ways, by=" "), (_STRIP_WIDTH / 2, height - 4.3)
        items = [
            *_band(_STRIP_WIDTH, _STRIP_BAND, _STRIP_EAR),
            *logo,
            self._line(heading, (indent, 8.6), end - indent, 16, "bold", "on_band"),
            self._line(subtitle, (indent, 14.4), end - indent, 11, "own", "on_band_small"),
            self._line(legend, foot, _STRIP_WIDTH - 4, 10, "regular", GREY)._replace(align="centre"),
        ]
        for index, panel in enumerate(panels):
            row, column = divmod(index, columns)
            items.append(Group(panel, left + column * pitch * scale, top + row * row_height, scale))
        title, words = joined(self.title, heading), answer_words(puzzle, self.wording)
        return Picture(items, _STRIP_WIDTH, height, title, words, "ground")

    def _logo(self, right: float, middle: float) -> tuple[list[Item], float]:
        """The logo on a white plate, since few suit every band; and where the room for words ends."""
        top, edge = middle - _LOGO_HEIGHT / 2, _LOGO_BORDER
        for logo in self.theme.logo_in(right - edge - _LOGO_WIDTH, top, _LOGO_WIDTH, _LOGO_HEIGHT, "right"):
            if isinstance(logo, Image):
                return [logo.frame(Pen(WHITE, 2 * edge, WHITE)), logo], logo.x - 3 * edge
        return [], right

    def _line(self, text: str, start: XY, width: float, largest: float, face: Face, colour: str) -> Text:
        size = fitting_size(text, width, largest, self.theme.typeface, face.endswith("bold"))
        return Text(*start, text, size, face, colour=colour)

    def _heading(self, text: str, start: XY, width: float, largest: float, colour: str) -> list[Text]:
        """A user's text in bold, level with the point: one line, or two even ones if that makes the type larger."""
        (x, middle), typeface = start, self.theme.typeface
        size, lines = fitting_size(text, width, largest, typeface, bold=True), [text]
        spaces = [index for index, character in enumerate(text) if character == " "]
        halves = [(text[:index].strip(), text[index:].strip()) for index in spaces or range(1, len(text))]
        if halves:
            even = min(halves, key=lambda pair: max(text_room(half, 1, bold=True) for half in pair))
            smaller = min(fitting_size(half, width, 0.6 * largest, typeface, bold=True) for half in even)
            if smaller > size:
                size, lines = smaller, list(even)
        pitch = 1.15 * size * POINT
        first = middle - pitch * (len(lines) - 1) / 2
        return [
            centred(x, first + row * pitch, words, size, "own-bold", colour)._replace(align="left")
            for row, words in enumerate(lines)
        ]

    def _task(self) -> list[Item]:
        say, folds, middle = self.wording.say, self.puzzle.min_folds, _GRID_SIDE - _BADGE / 2
        heading, room = self.wording.puzzle_name(self.puzzle) or say("pictures.heading"), _GRID_SIDE - _BADGE - 2
        rules = {10.6: say("pictures.task"), 14.9: say("pictures.rule")}
        size = min(fitting_size(rule, room + 4, 8.7, self.theme.typeface) for rule in rules.values())
        over, _, under = say("pictures.badge", count=folds).partition(self.wording.number(folds))
        badge = [
            self._line(over.strip(), (middle, 4.07), 11, 8, "bold", "on_highlight"),
            self._line(str(folds), (middle, 10.6), _BADGE, 21, "bold", "on_highlight"),
            self._line(under.strip(), (middle, 14.17), 12, 8, "bold", "on_highlight"),
        ]
        return [
            *self._heading(heading, (0, 3.3), room, 13, INK),
            *(Text(0, y, rule, size, colour=GREY) for y, rule in rules.items()),
            Circle(middle, _BADGE / 2, _BADGE / 2, Pen(None, fill="highlight")),
            *(words._replace(align="centre") for words in badge),
        ]

    def _panels(self) -> list[list[Item]]:
        mat, steps, outline = self.puzzle.mat, self.puzzle.steps, self.puzzle.outline
        view = MatView(mat, _PANEL_SIDE, _LABEL_SIZE, route_window(mat, steps, outline), pens=_STRIP_LOOK)
        x, y, radius = view.margin + 2.8, _PANEL_SIDE + 4, 2.8

        def panel(figure: list[Item], disc: str, mark: Item, words: str) -> list[Item]:
            caption = self._line(words, (x + 4.4, y + 1.46), _PANEL_SIDE - x, 12, "bold", INK)
            return [white_mat(view), *figure, Circle(x, y, radius, Pen(None, fill=disc)), mark, caption]

        panels = []
        for number, (fold, paper) in enumerate(steps, 1):
            mark = centred(x, y, str(number), 10, "bold", "on_band")
            panels.append(panel(view.step(fold, paper), "band", mark, self.wording.move(mat, paper, fold)))
        done = [view.grid(), *_outline(view, outline)]
        return [*panels, panel(done, "highlight", tick(x, y, "on_highlight"), self.wording.say("pictures.done"))]


@cache
def _band(width: float, height: float, ear: float) -> list[Item]:
    """The coloured head of a picture, with its corner turned down."""
    seam = 0.08  # the flap overlaps the band's edge, or a dark line would show between them
    band = (0, 0), (width - ear, 0), (width, ear), (width, height), (0, height)
    shadow = (width - ear, 0.04 * ear), (width - 0.04 * ear, ear), (width - 1.08 * ear, 1.12 * ear)
    left = width - ear - seam
    flap = (left, 0), (width - ear + seam, 0), (width, ear - seam), (width, ear), (left, ear)
    parts = (band, "band"), (shadow, "shape_edge"), (flap, "highlight")
    return [Path([corners], Pen(None, fill=colour), closed=True) for corners, colour in parts]


def _outline(view: MatView, shape: Shape) -> list[Item]:
    """The shape in solid colour, with pale grid lines on it so that its squares can be counted."""
    mat, (left, top, right, bottom) = view.mat, view.mat.box(shape)
    lines = []
    for x, y in product(range(left, right), range(top, bottom)):
        if shape & mat.square(x, y, _NORTH):
            lines.append((view.at(x, y), view.at(x + 1, y)))
        if shape & mat.square(x, y, _WEST):
            lines.append((view.at(x, y), view.at(x, y + 1)))
    return [view.shape(shape, _SHAPE), Path(lines, _SHAPE_GRID), view.shape(shape, view.pens.outline)]


def _card_view(mat: Mat) -> MatView:
    return MatView(mat, _GRID_SIDE + label_room(_LABEL_SIZE), _LABEL_SIZE, pens=_CARD_LOOK)


def _on_card(view: MatView, figure: list[Item]) -> Group:
    return Group(figure, _CARD_MARGIN - view.margin, _GRID_TOP - view.margin)


@cache
def _card_backdrop(mat: Mat) -> list[Item]:
    view = _card_view(mat)
    sheet = view.shape(mat.flat, Pen(None, fill="sand"))
    return [
        *_band(_CARD_WIDTH, _CARD_BAND, _CARD_EAR),
        _on_card(view, [white_mat(view), sheet, view.grid(diagonals=True), view.flat_sheet()]),
    ]
