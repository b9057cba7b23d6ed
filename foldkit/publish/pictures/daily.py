"""A day's puzzle as a card that explains itself, and its answer as a strip. All lengths are in millimetres."""

import datetime
import math
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, product

from foldkit.draw.drawing import GREY, INK, POINT, WHITE, XY, Circle, Face, Group, Image, Item, Path, Pen, Text, centred
from foldkit.draw.mat_figures import MatView, Pens, label_room, route_window
from foldkit.draw.pictures import Picture, fitting_size, text_room
from foldkit.draw.theme import Theme
from foldkit.publish.pages.layout import mirrored
from foldkit.publish.pages.style import dotted
from foldkit.publish.pictures.figures import answer_words, joined, task_words, tick, white_mat
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import Wording

_SOFT_HYPHEN = "\xad"
_NORTH = 1  # This is the triangle along a square's top side,
_WEST = 8  # and this the one along its left side.
_CARD_PENS = Pens(
    grid=Pen("card_grid", 0.2),
    diagonals=Pen("card_diagonals", 0.14),
    border=Pen(GREY, 0.3),
    sheet=Pen("sand_edge", 0.45, dash=(1.5, 1.375)),
    outline=Pen("shape_edge", 0.8),
)
_STRIP_PENS = Pens(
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

# A card's sides are as 4 to 5, which is the tallest that social feeds show uncropped.
_CARD_WIDTH = 120
_CARD_HEIGHT = 150
_CARD_MARGIN = 14
_CARD_BAND = 24  # the height of the coloured band at the top
_CARD_EAR = 13  # the side of the band's corner that is turned down
_GRID_TOP = 32.5
_GRID_SIDE = _CARD_WIDTH - 2 * _CARD_MARGIN
_LABEL_SIZE = 8.5  # points
_TASK_TOP = 128.7
_BADGE = 17  # the width of the circle that has the number of folds

_STRIP_WIDTH = 180
_STRIP_MARGIN = 6
_STRIP_FOOT = 10
_STRIP_BAND = 18
_STRIP_EAR = 10
_PANEL_SIDE = 48
_PANEL_CAPTION = 9
_PANEL_GAP = 3
_MOST_IN_A_ROW = 5
_LARGEST_SCALE = 1.2
_DISC_RADIUS = 2.8  # of the disc that has a panel's number

_LOGO_WIDTH = 24
_LOGO_HEIGHT = 9
_LOGO_BORDER = 1.2


@dataclass(frozen=True)
class Day:
    title: str  # of the series
    date: datetime.date
    puzzle: Puzzle
    wording: Wording
    theme: Theme


# The card


def card(day: Day) -> Picture:
    puzzle = day.puzzle
    view = _card_view(puzzle.mat)
    date = day.wording.date(day.date)
    level = day.wording.level(puzzle.level) if puzzle.level else ""
    logo, words_end = _logo(day.theme, _CARD_WIDTH - _CARD_EAR - 3, 8.3)
    head: list[Item] = [
        *_heading(day.theme, day.title, (_CARD_MARGIN, 9.3), words_end - _CARD_MARGIN, 23, "on_band"),
        _line(day.theme, dotted(date, level), (_CARD_MARGIN, 19.6), _GRID_SIDE, 11, "own", "on_band_small"),
    ]
    items = [
        *_as_read(day, head, _CARD_WIDTH),
        _on_card(view, _solid_outline(view, puzzle.outline)),
        Group(_as_read(day, [*_task(day), *_badge(day)], _GRID_SIDE), _CARD_MARGIN, _TASK_TOP),
    ]
    band = _band(_CARD_WIDTH, _CARD_BAND, _CARD_EAR)
    backdrop = [*_as_read(day, band, _CARD_WIDTH), _card_mat(puzzle.mat), *_as_read(day, logo, _CARD_WIDTH)]
    description = task_words(puzzle, day.wording)
    return Picture(items, _CARD_WIDTH, _CARD_HEIGHT, joined(day.title, date), description, "ground", backdrop)


def _task(day: Day) -> list[Item]:
    """Return the puzzle's name, and under it the two lines that say what to do."""
    wording = day.wording
    room = _GRID_SIDE - _BADGE - 2
    heading = wording.puzzle_name(day.puzzle) or wording.say("pictures.heading")
    lines_by_baseline = {10.6: wording.say("pictures.task"), 14.9: wording.say("pictures.rule")}
    size = min(fitting_size(line, room + 4, 8.7, day.theme.typeface) for line in lines_by_baseline.values())
    lines = [Text(0, y, line, size, colour=GREY) for y, line in lines_by_baseline.items()]
    return [*_heading(day.theme, heading, (0, 3.3), room, 13, INK), *lines]


def _badge(day: Day) -> list[Item]:
    """Return the circle that says "in 3 folds", with the number large in its middle."""
    folds = day.puzzle.min_folds
    middle = _GRID_SIDE - _BADGE / 2
    phrase = day.wording.say("pictures.badge", count=folds)
    over, _, under = phrase.partition(day.wording.number(folds))
    lines = [
        _line(day.theme, over.strip(), (middle, 4.07), 11, 8, "bold", "on_highlight"),
        _line(day.theme, str(folds), (middle, 10.6), _BADGE, 21, "bold", "on_highlight"),
        _line(day.theme, under.strip(), (middle, 14.17), 12, 8, "bold", "on_highlight"),
    ]
    circle = Circle(middle, _BADGE / 2, _BADGE / 2, Pen(None, fill="highlight"))
    return [circle, *(line._replace(align="centre") for line in lines)]


def _card_view(mat: Mat) -> MatView:
    return MatView(mat, _GRID_SIDE + label_room(_LABEL_SIZE), _LABEL_SIZE, pens=_CARD_PENS)


def _on_card(view: MatView, figure: list[Item]) -> Group:
    return Group(figure, _CARD_MARGIN - view.margin, _GRID_TOP - view.margin)


@cache
def _card_mat(mat: Mat) -> Group:
    """Return the empty mat with the flat sheet on it."""
    view = _card_view(mat)
    sheet = view.shape(mat.flat, Pen(None, fill="sand"))
    figure: list[Item] = [white_mat(view), sheet, view.grid(diagonals=True), view.flat_sheet()]
    return _on_card(view, figure)


# The answer


def answer_strip(day: Day) -> Picture:
    """Return a panel for each fold and one for the result, in as few rows as leave them readable."""
    panels = _panels(day)
    rows = math.ceil(len(panels) / _MOST_IN_A_ROW)
    columns = math.ceil(len(panels) / rows)
    pitch = _PANEL_SIDE + _PANEL_GAP
    row_width = columns * pitch - _PANEL_GAP
    scale = min(_LARGEST_SCALE, (_STRIP_WIDTH - 2 * _STRIP_MARGIN) / row_width)
    row_height = (pitch + _PANEL_CAPTION) * scale
    left = (_STRIP_WIDTH - row_width * scale) / 2
    top = _STRIP_BAND + 4
    height = math.ceil(top + rows * row_height - _PANEL_GAP + _STRIP_FOOT)

    heading = day.wording.say("pictures.answer_for", date=day.wording.date(day.date))
    items = [*_as_read(day, _strip_head(day, heading), _STRIP_WIDTH), _legend(day, height - 4.3)]
    for index, panel in enumerate(panels):
        row, column = divmod(index, columns)
        if day.wording.is_rtl:
            column = columns - 1 - column
        items.append(Group(panel, left + column * pitch * scale, top + row * row_height, scale))
    description = answer_words(day.puzzle, day.wording)
    return Picture(items, _STRIP_WIDTH, height, joined(day.title, heading), description, "ground")


def _strip_head(day: Day, heading: str) -> list[Item]:
    indent = _STRIP_MARGIN + 3
    logo, words_end = _logo(day.theme, _STRIP_WIDTH - _STRIP_EAR - 3, _STRIP_BAND / 2)
    room = words_end - indent
    subtitle = dotted(day.title, day.wording.puzzle_name(day.puzzle) or "")
    return [
        *_band(_STRIP_WIDTH, _STRIP_BAND, _STRIP_EAR),
        *logo,
        _line(day.theme, heading, (indent, 8.6), room, 16, "bold", "on_band"),
        _line(day.theme, subtitle, (indent, 14.4), room, 11, "own", "on_band_small"),
    ]


def _legend(day: Day, baseline: float) -> Text:
    say = day.wording.say
    routes = day.puzzle.routes
    ways = say("pictures.only_way") if routes == 1 else say("pictures.one_way_of", count=routes)
    words = joined(say("pictures.legend"), ways, by=" ")
    line = _line(day.theme, words, (_STRIP_WIDTH / 2, baseline), _STRIP_WIDTH - 4, 10, "regular", GREY)
    return line._replace(align="centre")


def _panels(day: Day) -> list[list[Item]]:
    puzzle = day.puzzle
    window = route_window(puzzle.mat, puzzle.steps, puzzle.outline)
    view = MatView(puzzle.mat, _PANEL_SIDE, _LABEL_SIZE, window, pens=_STRIP_PENS)
    is_rtl = day.wording.is_rtl
    x = _PANEL_SIDE - _DISC_RADIUS if is_rtl else view.margin + _DISC_RADIUS
    y = _PANEL_SIDE + 4
    room = _PANEL_SIDE - view.margin - _DISC_RADIUS

    def panel(figure: list[Item], disc_colour: str, mark: Item, words: str) -> list[Item]:
        disc = Circle(x, y, _DISC_RADIUS, Pen(None, fill=disc_colour))
        caption = _line(day.theme, words, (x + 4.4, y + 1.46), room, 12, "bold", INK)
        if is_rtl:
            caption = caption._replace(x=x - 4.4, align="right")
        return [white_mat(view), *figure, disc, mark, caption]

    panels = []
    for number, (fold, paper) in enumerate(puzzle.steps, 1):
        numeral = centred(x, y, str(number), 10, "bold", "on_band")
        panels.append(panel(view.step(fold, paper), "band", numeral, day.wording.move(puzzle.mat, paper, fold)))
    result = [view.grid(), *_solid_outline(view, puzzle.outline)]
    panels.append(panel(result, "highlight", tick(x, y, "on_highlight"), day.wording.say("pictures.done")))
    return panels


# The parts that both have


def _as_read(day: Day, items: list[Item], width: float) -> list[Item]:
    """Return a row of words and ornaments, with its sides swapped for readers who start on the right."""
    return mirrored(items, width) if day.wording.is_rtl else items


@cache
def _band(width: float, height: float, ear: float) -> list[Item]:
    """Return the coloured head of a picture, with its corner turned down."""
    seam = 0.08  # The flap overlaps the band's edge, or a dark line would show between them.
    crease = width - ear
    band = [(0, 0), (crease, 0), (width, ear), (width, height), (0, height)]
    shadow = [(crease, 0.04 * ear), (width - 0.04 * ear, ear), (width - 1.08 * ear, 1.12 * ear)]
    flap = [(crease - seam, 0), (crease + seam, 0), (width, ear - seam), (width, ear), (crease - seam, ear)]
    return [
        Path([band], Pen(None, fill="band"), closed=True),
        Path([shadow], Pen(None, fill="shape_edge"), closed=True),
        Path([flap], Pen(None, fill="highlight"), closed=True),
    ]


def _logo(theme: Theme, right: float, middle: float) -> tuple[list[Item], float]:
    """Return the theme's logo on a white plate, since few logos suit every band, and where the room for words ends."""
    left = right - _LOGO_BORDER - _LOGO_WIDTH
    top = middle - _LOGO_HEIGHT / 2
    for logo in theme.logo_in(left, top, _LOGO_WIDTH, _LOGO_HEIGHT, "right"):
        if isinstance(logo, Image):
            plate = logo.frame(Pen(WHITE, 2 * _LOGO_BORDER, WHITE))
            return [plate, logo], logo.x - 3 * _LOGO_BORDER
    return [], right


def _line(theme: Theme, text: str, start: XY, width: float, largest: float, face: Face, colour: str) -> Text:
    """Return one line of text, in the largest size up to `largest` that fits the width."""
    size = fitting_size(text, width, largest, theme.typeface, face.endswith("bold"))
    return Text(*start, text, size, face, colour=colour)


def _heading(theme: Theme, text: str, start: XY, width: float, largest: float, colour: str) -> list[Text]:
    """Return a user's text in bold, level with the point: one line, or two even ones if their type is larger."""
    x, middle = start
    lines = [text]
    size = fitting_size(text, width, largest, theme.typeface, bold=True)
    halves = _even_halves(text)
    if halves:
        size_of_two = min(fitting_size(half, width, 0.6 * largest, theme.typeface, bold=True) for half in halves)
        if size_of_two > size:
            lines = halves
            size = size_of_two
    pitch = 1.15 * size * POINT
    first = middle - pitch * (len(lines) - 1) / 2
    rows = [centred(x, first + row * pitch, line, size, "own-bold", colour) for row, line in enumerate(lines)]
    return [row._replace(align="left") for row in rows]


def _even_halves(text: str) -> list[str]:
    """Return the text in two parts of nearly one width, cut where a line may break."""
    from foldkit.draw.breaks import unbroken_pieces, word_ends

    *cuts, _ = accumulate(map(len, unbroken_pieces(text) or [text]))
    between_words = [cut for cut in sorted(word_ends(text).intersection(cuts)) if text[cut - 1] != _SOFT_HYPHEN]
    ways = [[text[:cut].strip(), text[cut:].strip()] for cut in between_words or cuts]
    return min(ways, key=lambda halves: max(text_room(half, 1, bold=True) for half in halves), default=[])


def _solid_outline(view: MatView, shape: Shape) -> list[Item]:
    """Return the shape in solid colour, with pale grid lines on it so that its squares can be counted."""
    mat = view.mat
    box = mat.box(shape)
    lines = []
    for x, y in product(range(box.left, box.right), range(box.top, box.bottom)):
        if shape & mat.square(x, y, _NORTH):
            lines.append((view.at(x, y), view.at(x + 1, y)))
        if shape & mat.square(x, y, _WEST):
            lines.append((view.at(x, y), view.at(x, y + 1)))
    fill = view.shape(shape, Pen(None, fill="shape"))
    return [fill, Path(lines, Pen("shape_grid", 0.2)), view.shape(shape, view.pens.outline)]
