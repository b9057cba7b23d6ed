"""The game's title, which opens the rules and the host's page. Lengths are in millimetres."""

from foldkit.draw.drawing import Group, Item
from foldkit.publish.kit.artwork import folded_tile, pattern, pattern_tile
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack

_TILE = 24
_GAP = 4


def masthead(style: KitStyle, tagline_key: str = "") -> Block:
    """Return the titles, beside the artwork and over a pleated border. The tagline is the usual one, unless told."""
    art, art_width = _artwork(style)
    width = style.width - art_width - _GAP if art else style.width
    blocks = [_game_title(style, width)]
    if style.plan.title:
        blocks.append(_party_title(style, width))
    if tagline_key:
        tagline_type = style.body.but(size=max(12 * style.zoom, style.body.size), leading=1.2)
        tagline_type = tagline_type.shrunk(style.say(tagline_key), width, style.body.size)
    else:
        tagline_type = style.body.but(leading=1.2)
    blocks.append(style.paragraph(tagline_type, tagline_key or _usual_tagline(style), width=width))
    blocks.append(style.paragraph(style.small, "credit", width=width))
    words = stack(blocks, 0.8)

    height = max(words.height, _TILE * style.zoom) + 1.5
    art_top = (height - 1.5 - _TILE * style.zoom) / 2
    items = [words.at(0, 0, width), Group(art, style.width - art_width, art_top, width=art_width)]
    titles = Block(height, style.mirrored(items, style.width))
    return titles if style.large else stack([titles, style.pleated_border()])


def _artwork(style: KitStyle) -> tuple[list[Item], float]:
    """Return the logo or else three tiles, on which a sheet is folded, folded again and opened; and their width."""
    side = _TILE * style.zoom
    if style.plan.theme.logo:
        return style.plan.theme.logo_in(0, 0, 1.8 * side, side, "right"), 1.8 * side
    if style.large:
        return [], 0
    first, second, third = style.suits
    tiles = [
        folded_tile(0, side, first.strong, back=first.partner),
        folded_tile(1, side, second.strong, back=second.partner),
        pattern_tile(pattern(1), side, third.strong, (first.strong, second.strong)),
    ]
    return [Group(tile, index * side, 0) for index, tile in enumerate(tiles)], len(tiles) * side


def _game_title(style: KitStyle, width: float) -> Block:
    size = 34 if style.large else 38 * style.zoom
    setting, title = style.one_line(Type(style.fonts, size, "bold", "dark_accent", leading=1), width, "game_title")
    return setting.lines([title], width)


def _party_title(style: KitStyle, width: float) -> Block:
    body = style.body
    is_short = 1.6 * body.width(style.plan.title) < width
    size = body.size * (1.6 if is_short else 1.2)
    return body.but(size=size, face="own-bold", colour="crease", leading=1.2).paragraph(style.plan.title, width)


def _usual_tagline(style: KitStyle) -> str:
    if style.plan.has_expert_cards:
        return "tagline_expert"
    return "tagline" if style.plan.has_only_four_line_cards else "tagline_free"
