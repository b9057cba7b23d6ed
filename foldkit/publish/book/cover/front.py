"""This module draws the front of the cover: the title and the author, with a mosaic of solved puzzles or a picture."""

from typing import NamedTuple

from foldkit.draw.drawing import Group, Image, Item, Pen, rectangle
from foldkit.draw.images import filling
from foldkit.publish.book.cover.style import GROUND, SMALL_COLOUR, SUBTITLE_COLOUR, CoverStyle
from foldkit.publish.book.ornaments import folded_paper
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.book.printers import BLEED, SPINE_CLEARANCE
from foldkit.publish.pages.layout import Block, stack

_HINGE = 2 * SPINE_CLEARANCE  # of plain ground, so that no tile slips on to the spine
_LABEL_PADDING = 7  # mm
_COLOUR_PAIRS = (("tile_1", "tile_3"), ("tile_2", "tile_4"), ("tile_3", "tile_1"), ("tile_4", "tile_2"))


class _Tile(NamedTuple):
    column: int
    row: int
    span: int  # how many columns it covers, and how many rows


class _TileColours(NamedTuple):
    ground: str
    paper_front: str
    paper_back: str


def draw_front(style: CoverStyle, plan: BookPlan) -> list[Item]:
    """Draw the title above a mosaic, and the author below it."""
    margin = style.margin
    title = _title(style, plan, style.column, size=54)
    author = style.headline_in(style.type(21), plan.author, style.column, 0.09)
    top = margin + title.height + 0.6 * margin
    bottom = style.height
    if plan.author:
        bottom = style.height - margin - author.height - 0.5 * margin
    mosaic = style.mirrored(_mosaic(style, plan, top, bottom))
    return [*mosaic, title.at(margin, margin), author.at(margin, bottom + 0.6 * margin)]


def place_art(style: CoverStyle, art: Image) -> Image:
    """Crop a picture to fill the front, from the spine's fold to the edges of the bleed."""
    left = -BLEED if style.is_rtl else 0
    return filling(art, left, -BLEED, style.width + BLEED, style.height + 2 * BLEED)


def draw_front_with_art(style: CoverStyle, plan: BookPlan, art: Image) -> list[Item]:
    """Draw the title and the author on solid labels, so that they can be read whatever the picture is."""
    padding = _LABEL_PADDING * style.scale
    width = style.column - 2 * padding
    title = _label(style, _title(style, plan, width, size=46), padding)
    items: list[Item] = [art, title.at(style.margin, style.margin)]
    if plan.author:
        name = style.headline_in(style.type(19), plan.author, width, 0.09)
        author = _label(style, name, padding, above=padding / 2)
        items.append(author.at(style.margin, style.height - style.margin - author.height))
    return items


def _label(style: CoverStyle, words: Block, padding: float, above: float | None = None) -> Block:
    """Put words on a label in the cover's colour, which reaches from margin to margin."""
    above = padding if above is None else above
    height = words.height + 2 * above
    ground = rectangle(0, 0, style.column, height, Pen(None, fill=GROUND))
    return Block(height, [ground, words.at(padding, above)])


def _title(style: CoverStyle, plan: BookPlan, width: float, size: float) -> Block:
    blocks = []
    if plan.volume_name:
        blocks.append(_badge(style, plan.volume_name, width))
    blocks.append(style.headline_in(style.type(size, leading=1.02), plan.title, width, 0.26))
    blocks.append(style.headline_in(style.type(17, "own", SUBTITLE_COLOUR), plan.tagline, width, 0.12))
    if style.large:
        blocks.append(style.paragraph(style.type(17, colour=SMALL_COLOUR), "book.large_print", width=width))
    return stack(blocks, 3 * style.scale)


def _badge(style: CoverStyle, text: str, width: float) -> Block:
    bold = style.type(17, colour=GROUND, leading=1.55)
    text = bold.clipped(text, width - bold.em)
    ground = rectangle(0, 0, bold.width(text) + bold.em, bold.pitch, Pen(None, fill=SUBTITLE_COLOUR))
    return Block(bold.pitch, style.mirrored([ground, bold.text(bold.em / 2, bold.baseline, text)], width))


def _mosaic(style: CoverStyle, plan: BookPlan, top: float, bottom: float) -> list[Item]:
    """Draw solved puzzles on tiles, in whole rows from the spine to the edge."""
    volume = plan.volume or 1
    across, down = _mosaic_size(style.width, bottom - top, len(plan.showpieces))
    width = (style.width - _HINGE) / across
    height = (bottom - top) / down
    bleed_below = BLEED if bottom == style.height else 0

    items: list[Item] = []
    for tile, puzzle in zip(_tiles(across, down, volume), plan.showpieces, strict=False):
        colours = _tile_colours(tile, volume)
        x = _HINGE + tile.column * width
        y = top + tile.row * height
        # Each small tile runs on to the bleed under those that follow, so that no hairline opens between them.
        right = style.width + BLEED
        foot = bottom + bleed_below
        if tile.span > 1 and tile.column + tile.span < across:
            right = x + tile.span * width
        if tile.span > 1 and tile.row + tile.span < down:
            foot = y + tile.span * height
        items.append(rectangle(x, y, right - x, foot - y, Pen(None, fill=colours.ground)))

        side = 0.72 * tile.span * min(width, height)
        edge_width = max(0.4, side / 80)
        front = Pen("cover_edge", edge_width, colours.paper_front)
        back = Pen("cover_edge", edge_width, colours.paper_back)
        paper = folded_paper(puzzle, side, front, back)
        items.append(Group(paper, x + tile.span * width / 2, y + tile.span * height / 2, width=0))
    return items


def _mosaic_size(width: float, height: float, puzzles: int) -> tuple[int, int]:
    """Return the columns and rows of tiles that are about square, and that so many puzzles can fill."""
    for across in (3, 2):
        down = max(1, round(height * across / width))
        if across * down <= puzzles:
            return across, down
    return 1, 1


def _tiles(across: int, down: int, volume: int) -> list[_Tile]:
    """List a mosaic's tiles. Each volume after the first has one large tile, in a place of its own."""
    tiles = [_Tile(column, row, 1) for row in range(down) for column in range(across)]
    if volume == 1 or across < 3 or down < 2:
        return tiles
    places = 2 * (down - 1)
    row, column = divmod(3 * volume % places, 2)
    covered = {_Tile(column + right, row + lower, 1) for right in (0, 1) for lower in (0, 1)}
    small_tiles = [tile for tile in tiles if tile not in covered]
    return [*small_tiles, _Tile(column, row, 2)]


def _tile_colours(tile: _Tile, volume: int) -> _TileColours:
    """Choose colours so that neighbouring tiles differ, and so do the volumes of a series."""
    if tile.span > 1:
        front, back = _COLOUR_PAIRS[(volume + volume // 4) % len(_COLOUR_PAIRS)]
        return _TileColours("cover_paper", front, back)
    turn = tile.column + 2 * tile.row + tile.row // 2 + volume - 1
    ground, back = _COLOUR_PAIRS[turn % len(_COLOUR_PAIRS)]
    return _TileColours(ground, "cover_paper", back)
