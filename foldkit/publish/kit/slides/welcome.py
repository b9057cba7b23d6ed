"""The slide that is up while the guests arrive. Lengths are in millimetres."""

from foldkit.draw.drawing import Group, Item, Pen, rectangle
from foldkit.draw.images import fitting
from foldkit.publish.kit.artwork import folded_tile, pattern, pattern_tile
from foldkit.publish.kit.slides.layout import MARGIN, SLIDE, SMALLEST_TYPE, Slide
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack

_TILES_ACROSS = 2
_TILES_DOWN = 3
_TILE = SLIDE.height / _TILES_DOWN
_MOSAIC_LEFT = SLIDE.width - _TILES_ACROSS * _TILE
_WIDTH = _MOSAIC_LEFT - 2 * MARGIN  # of the words

# Each tile's ground, and the two colours of what lies on it
_TILE_COLOURS = (
    ("tile_1", "tile_3", "tile_2"),
    ("tile_4", "tile_2", "tile_1"),
    ("tile_3", "tile_1", "tile_2"),
    ("tile_2", "tile_4", "tile_3"),
    ("tile_4", "tile_1", "tile_2"),
    ("tile_1", "tile_2", "tile_3"),
)


def welcome_slide(style: KitStyle) -> Slide:
    """Return the first slide: a greeting and the titles, beside a mosaic of folded and opened sheets."""
    small = Type(style.fonts, SMALLEST_TYPE, colour="on_cover_small")
    credit = style.paragraph(small, "credit", width=_WIDTH)
    credit_top = SLIDE.height - 10 - credit.height
    words = _words(style)
    items: list[Item] = [
        rectangle(0, 0, SLIDE.width, SLIDE.height, Pen(None, fill="cover")),
        *_mosaic(),
        *_logo(style),
        words.at(MARGIN, (SLIDE.height - words.height) / 2),
        credit.at(MARGIN, credit_top),
    ]
    return Slide(items, bookmark=style.say("slide_welcome"), footer_left=None)


def _words(style: KitStyle) -> Block:
    greeting_type = Type(style.fonts, 30, "bold", "on_cover_subtitle", leading=1.15)
    largest = Type(style.fonts, 76, "bold", "on_cover", leading=1.1)
    title_type, game_title = style.one_line(largest, _WIDTH, "game_title")
    blocks = [style.label(greeting_type, _WIDTH, "slide_welcome"), title_type.lines([game_title], _WIDTH)]
    if style.plan.title:
        blocks.append(style.display(greeting_type.but(size=44, face="own-bold"), style.plan.title, _WIDTH, 38))
    body = Type(style.fonts, 24, colour="on_cover_small")
    idea = body.largest(lambda setting: style.paragraph(setting, "slide_idea", width=_WIDTH), 34, SMALLEST_TYPE)
    blocks.append(idea)
    return stack(blocks, 3)


def _mosaic() -> list[Item]:
    """Draw the tiles. Folded and opened sheets alternate, like the squares of a chessboard."""
    items: list[Item] = []
    for index, (ground, first, second) in enumerate(_TILE_COLOURS):
        row, column = divmod(index, _TILES_ACROSS)
        if (row + column) % 2:
            tile = folded_tile(row, _TILE, ground, back=first)
        else:
            tile = pattern_tile(pattern(row + 1), _TILE, ground, (first, second))
        items.append(Group(tile, _MOSAIC_LEFT + column * _TILE, row * _TILE))
    return items


def _logo(style: KitStyle) -> list[Item]:
    """Return the logo on a white label, since it was made for white paper."""
    if style.plan.theme.logo is None:
        return []
    logo = fitting(style.plan.theme.logo, MARGIN + 2, 10, 50, 13, "left")
    label = rectangle(logo.x - 2, logo.y - 2, logo.width + 4, logo.height + 4, Pen(None, fill="white"))
    return [label, logo]
