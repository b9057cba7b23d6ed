"""This module draws the front of the cover: the title, a mosaic of solved puzzles, and the author."""

from typing import NamedTuple

from foldkit.draw.drawing import Group, Item, Pen, rectangle
from foldkit.publish.book.cover.style import GROUND, SMALL_COLOUR, SUBTITLE_COLOUR, CoverStyle
from foldkit.publish.book.ornaments import folded_paper
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.book.printers import BLEED, SPINE_CLEARANCE
from foldkit.publish.pages.layout import Block, stack

_HINGE = 2 * SPINE_CLEARANCE  # of plain ground, so that no tile slips on to the spine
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
    margin = style.margin
    title = _title(style, plan)
    author = style.column_headline(style.type(21), plan.author, 0.09)
    top = margin + title.height + 0.6 * margin
    bottom = style.height
    if plan.author:
        bottom = style.height - margin - author.height - 0.5 * margin
    return [*_mosaic(style, plan, top, bottom), title.at(margin, margin), author.at(margin, bottom + 0.6 * margin)]


def _title(style: CoverStyle, plan: BookPlan) -> Block:
    blocks = []
    if plan.volume_name:
        blocks.append(_badge(style, plan.volume_name))
    blocks.append(style.column_headline(style.type(54, leading=1.02), plan.title, 0.26))
    blocks.append(style.column_headline(style.type(17, "own", SUBTITLE_COLOUR), plan.tagline, 0.12))
    if style.large:
        blocks.append(style.paragraph(style.type(17, colour=SMALL_COLOUR), "book.large_print", width=style.column))
    return stack(blocks, 3 * style.scale)


def _badge(style: CoverStyle, text: str) -> Block:
    bold = style.type(17, colour=GROUND, leading=1.55)
    text = bold.clipped(text, style.column - bold.em)
    label = rectangle(0, 0, bold.width(text) + bold.em, bold.pitch, Pen(None, fill=SUBTITLE_COLOUR))
    return Block(bold.pitch, [label, bold.text(bold.em / 2, bold.baseline, text)])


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
        items.append(Group(paper, x + tile.span * width / 2, y + tile.span * height / 2))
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
