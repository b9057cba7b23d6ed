"""The game's title, which opens the rules and the host's page."""

from foldkit.draw.drawing import Group, Item
from foldkit.draw.square_figures import creased
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, stack
from foldkit.reveal.marks import parse_line

_EMBLEMS = ("T2-B2 L2-R2 TL-BR TR-BL", "T2-R2 R2-B2 B2-L2 L2-T2", "TL-B1 B1-T2 T2-B3 B3-TR")
_PADDING = 4


def emblems(side: float) -> list[list[Item]]:
    return [creased((parse_line(line).segment for line in lines.split()), side) for lines in _EMBLEMS]


def masthead(style: KitStyle, tagline: str = "") -> Block:
    """The logo, if there is one, takes the place of the emblems."""
    plan, body, side = style.plan, style.body, 18.6 * style.zoom
    left = style.width - 3.3 * side
    art = plan.theme.logo_in(left + side, 1, 2.3 * side, side, "right")
    if not art and not style.large:
        art = [Group(emblem, left + 1.15 * side * n, 1) for n, emblem in enumerate(emblems(side))]
    width = left + side * bool(plan.theme.logo) - _PADDING if art else style.width
    big = body.but(size=34 if style.large else 3.4 * body.size, face="bold", leading=1.1)
    big, game_title = style.one_line(big, width, "game_title")
    blocks = [big.lines([game_title], width)]
    if plan.title:
        size = body.size * (1.6 if body.width(plan.title) * 1.6 < width else 1.2)
        own = body.but(size=size, face="own-bold", colour="accent", leading=1.2)
        blocks.append(own.paragraph(plan.title, width))
    usual = (
        "tagline_expert" if plan.has_expert_cards else "tagline" if plan.has_only_four_line_cards else "tagline_free"
    )
    words = body.but(size=max(12 * style.zoom, body.size)) if tagline else body.but(colour="grey")
    blocks += [
        style.paragraph(words, tagline or usual, width=width),
        style.paragraph(style.small, "credit", width=width),
    ]
    block = stack(blocks, 1)
    return Block(max(block.height, side + 1), [*block.items, *art])
