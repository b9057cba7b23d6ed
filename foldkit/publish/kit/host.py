"""The host's page: a checklist, the running order, and where everything is. Lengths are in millimetres."""

from collections.abc import Sequence

from foldkit.publish.kit.card_tiles import card_tiles
from foldkit.publish.kit.checklists import host_checklist
from foldkit.publish.kit.headings import numbered_step, section_heading
from foldkit.publish.kit.masthead import masthead
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.kit.suits import Suit
from foldkit.publish.pages.layout import Block, Type, stack

_GAP = 2.5
# These sizes of the running order and of the contents are tried in turn, in points, to keep to one page.
_TYPE_SIZES = ((12, 9.6), (10.5, 9), (9.6, 8))


def host_pages(style: KitStyle, contents: Sequence[tuple[str, str]]) -> list[Block]:
    """Return the host's pages. `contents` has the name of each table or part, with words that give its pages."""
    head = [masthead(style), Block(2), host_checklist(style)]
    layouts = []
    for order_size, contents_size in _TYPE_SIZES:
        order_type = style.body.but(size=max(order_size * style.zoom, style.floor))
        contents_type = style.body.but(size=max(contents_size * style.zoom, style.floor))
        order = _section(style, "order", style.suits[0], _running_order(style, order_type))
        places = _section(style, "contents", style.suits[1], _contents_rows(style, contents_type, contents))
        layouts.append(style.pages([*head, *order, *places], 1))
        if len(layouts[-1]) == 1:
            break
    return min(layouts, key=len)


def _section(style: KitStyle, heading_key: str, suit: Suit, rows: Sequence[Block]) -> list[Block]:
    """Return the rows under a heading, which stays on one page with the first of them."""
    if not rows:
        return []
    heading = section_heading(style, style.body, style.width, heading_key, suit, 1.6)
    opening = stack([Block(0), heading, rows[0]], _GAP)
    return [opening, *rows[1:]]


def _contents_rows(style: KitStyle, body: Type, contents: Sequence[tuple[str, str]]) -> list[Block]:
    across = 2 if style.large else 3
    pitch = style.width / across
    entries = []
    for name, pages in contents:
        words = style.say("contents_row", part=name, pages=pages)
        entries.append(body.paragraph(words, pitch - body.em))
    return style.rows(entries, across, pitch - body.em, body.em)


def _running_order(style: KitStyle, body: Type) -> list[Block]:
    """Return a numbered row for each step of the evening."""
    plan = style.plan
    welcome = ["order_welcome_teams" if plan.teams else "order_welcome"]
    if plan.has_slides:
        welcome.append("order_slides")
    playing = ["order_play"]
    if plan.answers:
        playing.append("order_hints")
    steps = [welcome, ["order_teach"], playing, ["order_reveal"], ["order_total"]]
    steps = [keys for keys in steps if style.has(*keys)]

    rows = []
    for number, keys in enumerate(steps, 1):
        blocks = [numbered_step(style, body, style.width, number, style.suits[0], *keys)]
        if keys == playing and not plan.has_cards_to_choose:
            blocks.append(card_tiles(style, style.width))
        rows.append(stack([*blocks, Block(0)], _GAP))
    return rows
