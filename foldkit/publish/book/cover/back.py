"""This module draws the back of the cover: the blurb, a puzzle to try, what the book has, and the barcode."""

from foldkit.draw.drawing import BLANK, WHITE, Group, Item, Path, Pen, rectangle
from foldkit.draw.mat_figures import PRINT, MatView
from foldkit.publish.book.codes import barcode
from foldkit.publish.book.cover.style import SMALL_COLOUR, SUBTITLE_COLOUR, CoverStyle
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.book.printers import BARCODE_HEIGHT, BARCODE_MARGIN, BARCODE_WIDTH
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.shape.sets.puzzle import Puzzle

_SAMPLE_CANDIDATES = 12  # The puzzle to try is the easiest of so many showpieces.
_SMALLEST_SAMPLE = 35  # mm
_LOGO_WIDTH = 36
_LOGO_HEIGHT = 16
_LOGO_BORDER = 2.5


def draw_back(style: CoverStyle, plan: BookPlan) -> list[Item]:
    margin = style.margin
    gap = 4 * style.scale
    barcode_left = style.width - BARCODE_MARGIN - BARCODE_WIDTH
    barcode_top = style.height - BARCODE_MARGIN - BARCODE_HEIGHT
    body = style.type(12, "own", SMALL_COLOUR, leading=1.4)
    sample = min(plan.showpieces[:_SAMPLE_CANDIDATES], key=lambda puzzle: puzzle.difficulty)

    challenge = style.say("book.challenge", count=sample.min_folds)
    blurb_text = plan.blurb or style.say("book.blurb")
    blurb = body.fitted(blurb_text, "the blurb", style.column, 0.34 * style.height, style.floor)
    head = stack([style.column_headline(style.type(25), challenge, 0.1), blurb], gap)
    points = stack([_point(style, body, text) for text in _selling_points(style, plan)], gap / 4)

    items: list[Item] = [head.at(margin, margin)]
    items += _logo(style, plan, bottom=barcode_top + BARCODE_HEIGHT)
    top = margin + head.height + 1.5 * gap
    side = min(0.8 * style.column, barcode_top - top - points.height - 3 * gap)
    if side >= _SMALLEST_SAMPLE:
        items.append(Group(_sample_card(style, sample, side), (style.width - side) / 2, top))
        top += side + 1.5 * gap
    items.append(points.at(margin, top))
    items.append(Group(_barcode_space(style, plan), barcode_left, barcode_top))
    return items


def _selling_points(style: CoverStyle, plan: BookPlan) -> list[str]:
    if not plan.with_puzzles:
        texts = [style.say("book.only_answers")]
    elif plan.with_answers:
        texts = [plan.summary(), style.say("book.with_hints"), style.say("book.with_sheets")]
    else:
        texts = [plan.summary(), style.say("book.with_sheets")]
    return [text for text in texts if text]


def _point(style: CoverStyle, body: Type, text: str) -> Block:
    """Set a selling point, after a small diamond."""
    indent = 1.3 * body.em
    half = 0.33 * body.em
    middle = body.pitch / 2
    corners = [(0, middle), (half, middle - half), (2 * half, middle), (half, middle + half)]
    diamond = Path([corners], Pen(None, fill=SUBTITLE_COLOUR), closed=True)
    return beside([Block(0, [diamond]), body.paragraph(text, style.column - indent)], indent)


def _sample_card(style: CoverStyle, puzzle: Puzzle, side: float) -> list[Item]:
    """Draw a puzzle on a white card, with labels if there is room for them."""
    border = 0.04 * side
    label_size = max(7 * style.scale, style.floor)
    view = MatView(puzzle.mat, side - 2 * border, label_size, pens=PRINT)
    corner = 0.8 * border
    if view.crowded:
        view = MatView(puzzle.mat, view.side, 0, pens=PRINT)
        corner = border
    card = rectangle(0, 0, side, side, Pen(None, fill=WHITE))
    return [card, Group(view.outline(puzzle.outline, diagonals=True), corner, corner)]


def _logo(style: CoverStyle, plan: BookPlan, bottom: float) -> list[Item]:
    """Draw the theme's logo on a white label, since it was made for white paper."""
    logo = plan.theme.logo
    if logo is None:
        return []
    scale = style.scale * min(_LOGO_WIDTH / logo.width, _LOGO_HEIGHT / logo.height)
    logo = logo._replace(x=_LOGO_BORDER, y=_LOGO_BORDER, width=scale * logo.width, height=scale * logo.height)
    width = logo.width + 2 * _LOGO_BORDER
    height = logo.height + 2 * _LOGO_BORDER
    label = rectangle(0, 0, width, height, Pen(None, fill=WHITE))
    return [Group([label, logo], style.margin, bottom - height)]


def _barcode_space(style: CoverStyle, plan: BookPlan) -> list[Item]:
    """Draw the white space for the barcode. Without an ISBN it stays empty, for the printer to fill."""
    items: list[Item] = [rectangle(0, 0, BARCODE_WIDTH, BARCODE_HEIGHT, Pen(None, fill=BLANK))]
    if plan.isbn:
        items += barcode(plan.isbn, style.say("book.isbn", isbn=plan.isbn), style.fonts)
    return items
