"""The host's page: a checklist, the running order, and where everything is. Lengths are in millimetres."""

from collections.abc import Sequence

from foldkit.draw.drawing import Circle, Pen, centred
from foldkit.publish.kit.card_tiles import card_tiles
from foldkit.publish.kit.checklists import host_checklist
from foldkit.publish.kit.masthead import masthead
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, beside, rows_of, stack

_GAP = 2.5


def host_pages(style: KitStyle, contents: Sequence[tuple[str, str]]) -> list[Block]:
    """Return the host's pages. `contents` has the name of each table or part, with words that give its pages."""
    blocks = [masthead(style), Block(2), host_checklist(style)]
    blocks += _section(style, "order", _running_order(style))
    blocks += _section(style, "contents", _contents_rows(style, contents))
    return style.pages(blocks, 1)


def _section(style: KitStyle, heading_key: str, rows: Sequence[Block]) -> list[Block]:
    """Return the rows under a heading, which stays on one page with the first of them."""
    if not rows:
        return []
    heading = style.subheading(style.body, style.width, heading_key, 1.6)
    opening = stack([Block(3), heading, rows[0]], 1.5)
    return [opening, *rows[1:]]


def _contents_rows(style: KitStyle, contents: Sequence[tuple[str, str]]) -> list[Block]:
    across = 2 if style.large else 3
    pitch = style.width / across
    entries = []
    for name, pages in contents:
        words = style.say("contents_row", part=name, pages=pages)
        entries.append(style.body.paragraph(words, pitch - style.body.em))
    return rows_of(entries, across, pitch)


def _running_order(style: KitStyle) -> list[Block]:
    """Return a numbered row for each step of the evening."""
    playing = ["order_play"]
    if style.plan.answers:
        playing.append("order_hints")
    steps = [["order_welcome"], ["order_teach"], playing, ["order_reveal"], ["order_total"]]
    steps = [keys for keys in steps if style.has(*keys)]

    body = style.body.but(size=max(style.body.size, 12 * style.zoom))
    radius = 0.9 * body.em
    indent = 2.6 * body.em
    width = style.width - indent
    rows = []
    for number, keys in enumerate(steps, 1):
        words = [Block(radius - body.pitch / 2), style.paragraph(body, *keys, width=width)]
        if keys == playing and not style.plan.has_cards_to_choose:
            words += [Block(_GAP), card_tiles(style, width)]
        words.append(Block(_GAP))
        rows.append(beside([_number_badge(body, number, radius), stack(words)], indent))
    return rows


def _number_badge(body: Type, number: int, radius: float) -> Block:
    disc = Circle(radius, radius, radius, Pen(None, fill="band"))
    digit = centred(radius, radius, str(number), body.size, "bold", "on_band")
    return Block(2 * radius + _GAP, [disc, digit])
