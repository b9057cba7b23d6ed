"""Headings of sections and numbered steps, in the colours of a suit."""

from foldkit.publish.kit.panels import badge, badge_radius, dog_eared
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.kit.suits import Suit
from foldkit.publish.pages.layout import Block, Type


def section_heading(style: KitStyle, body: Type, width: float, key: str, suit: Suit, scale: float = 1.35) -> Block:
    """Return a heading, `scale` times the size of its text, on a pale strip with its corner turned down."""
    if style.large or not style.has(key):
        return style.subheading(body, width, key, scale)
    setting = body.but(size=scale * body.size, face="bold", colour="dark_accent", leading=1.3)
    padding = 0.4 * setting.em
    corner = setting.pitch
    words_width = width - padding - corner
    words = setting.paragraph(style.say(key), words_width)
    strip = dog_eared(width, words.height, corner, suit.ground, suit.strong)
    return Block(words.height, style.mirrored([*strip, words.at(padding, 0, words_width)], width))


def numbered_step(
    style: KitStyle, body: Type, width: float, number: int, suit: Suit, *keys: str, **values: object
) -> Block:
    """Return a paragraph with its number on a disc."""
    if style.large:
        return style.step(body, width, number, *keys, **values)
    size = 0.88 * body.size
    radius = badge_radius(size)
    gap = 0.45 * body.em
    disc = Block(body.pitch, badge(radius, body.pitch / 2, number, size, suit))
    words = style.paragraph(body, *keys, width=width - 2 * radius - gap, **values)
    return style.side_by_side(disc, 2 * radius, words, width, gap)
