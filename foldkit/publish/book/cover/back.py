"""This module draws the back of the cover: the blurb, a puzzle to try, what the book has, and the barcode."""

from foldkit.draw.drawing import BLANK, WHITE, Group, Item, Path, Pen, rectangle
from foldkit.draw.images import fitting
from foldkit.draw.mat_figures import PRINT, MatView
from foldkit.errors import FoldkitError
from foldkit.publish.book.codes import barcode
from foldkit.publish.book.cover.style import SMALL_COLOUR, SUBTITLE_COLOUR, CoverStyle
from foldkit.publish.book.isbn import as_isbn_13
from foldkit.publish.book.markdown import LineEnds
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.book.printers import BARCODE_HEIGHT, BARCODE_MARGIN, BARCODE_WIDTH
from foldkit.publish.book.prose import Prose
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.shape.sets.puzzle import Puzzle

_SAMPLE_CANDIDATES = 12  # The puzzle to try is the easiest of so many showpieces.
_BLURB_SHARE = 0.34  # of the height, before its type shrinks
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
    headline = style.headline_in(style.type(25), challenge, style.column, 0.1)
    points = stack([_point(style, body, text) for text in _selling_points(style, plan)], gap / 4)
    room = barcode_top - margin - points.height - 3 * gap
    blurb = _blurb(style, plan, body, room)

    # A long blurb takes the place of the puzzle, and of the challenge to solve it.
    head = stack([headline, blurb], gap)
    side = min(0.8 * style.column, room - head.height - 1.5 * gap)
    has_sample = side >= _SMALLEST_SAMPLE
    if not has_sample:
        head = blurb
    items: list[Item] = [head.at(margin, margin)]
    top = margin + head.height + 1.5 * gap
    if has_sample:
        items.append(Group(_sample_card(style, sample, side), (style.width - side) / 2, top))
        top += side + 1.5 * gap
    items.append(points.at(margin, top))

    publisher_width = barcode_left - margin - gap
    publisher = _publisher(style, plan, publisher_width)
    foot = [
        publisher.at(margin, barcode_top + BARCODE_HEIGHT - publisher.height, publisher_width),
        Group(_barcode_space(style, plan), barcode_left, barcode_top, width=BARCODE_WIDTH),
    ]
    return items + style.mirrored(foot)


def _blurb(style: CoverStyle, plan: BookPlan, body: Type, room: float) -> Block:
    """Set the author's blurb or else the wording's. A long one gets smaller type, and then as much as `room`."""
    height = _BLURB_SHARE * style.height
    if not plan.blurb:
        return body.fitted(style.say("book.blurb"), "the blurb", style.column, height, style.floor)
    prose = Prose(plan.blurb, LineEnds.SPACE, style.wording)
    block = body.largest(lambda setting: prose.block(setting, SUBTITLE_COLOUR, style.column), height, style.floor)
    if block.height > max(height, room):
        cause = f"the blurb does not fit the back of the cover, even at {style.floor:g} pt."
        raise FoldkitError(f"{cause} Shorten it, or give it fewer paragraphs.", option="blurb")
    return block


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
    width = style.column - indent
    words = body.paragraph(text, width)
    return Block(words.height, style.mirrored([diamond, words.at(indent, 0, width)], style.column))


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


def _publisher(style: CoverStyle, plan: BookPlan, width: float) -> Block:
    """Set the theme's logo and the imprint, in the room beside the barcode."""
    imprint = Block(0)
    if plan.imprint:
        setting = style.type(12, colour=SMALL_COLOUR, leading=1.2)
        imprint = style.headline(setting, plan.imprint, width, 2 * setting.pitch)
    if imprint.height > BARCODE_HEIGHT:
        cause = f"the imprint does not fit beside the cover's barcode, even at {style.floor:g} pt."
        raise FoldkitError(f"{cause} Shorten it.", option="imprint")
    logo = plan.theme.logo
    room = BARCODE_HEIGHT - imprint.height - 3 * _LOGO_BORDER
    if logo is None or room <= 0:
        return imprint

    # The logo is on a white label, since it was made for white paper.
    widest = min(_LOGO_WIDTH * style.scale, width - 2 * _LOGO_BORDER)
    logo = fitting(logo, 0, 0, widest, min(_LOGO_HEIGHT * style.scale, room))
    logo = logo._replace(x=_LOGO_BORDER, y=_LOGO_BORDER)
    height = logo.height + 2 * _LOGO_BORDER
    label = rectangle(0, 0, logo.width + 2 * _LOGO_BORDER, height, Pen(None, fill=WHITE))
    labelled = Block(height, style.mirrored([label, logo], width))
    return stack([labelled, imprint], _LOGO_BORDER) if plan.imprint else labelled


def _barcode_space(style: CoverStyle, plan: BookPlan) -> list[Item]:
    """Draw the white space for the barcode. Without an ISBN it stays empty, for the printer to fill."""
    items: list[Item] = [rectangle(0, 0, BARCODE_WIDTH, BARCODE_HEIGHT, Pen(None, fill=BLANK))]
    if plan.isbn:
        items += barcode(plan.isbn, style.say("book.isbn", isbn=as_isbn_13(plan.isbn)), style.fonts)
    return items
