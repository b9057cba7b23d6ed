"""This module makes the title page, and the copyright page behind it."""

from foldkit.draw.drawing import ACCENT, GREY, INK, WHITE, Group, Item, Pen
from foldkit.publish.book.ornaments import folded_paper
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.pages.layout import Block, Flow, Type, stack
from foldkit.publish.pages.style import PuzzleStyle, dotted

_PAPER_FRONT = Pen(INK, 0.5, WHITE)
_PAPER_BACK = Pen(INK, 0.5, "highlight")  # It is not tinted, since that shading means an outline.
_LEAST_ORNAMENT_ROOM = 12  # mm
_LOGO_HEIGHT = 14  # mm


def add_title_page(flow: Flow, style: PuzzleStyle, plan: BookPlan) -> None:
    """Add the title at the top, the author at the foot, and a solved puzzle between them."""
    head = _title_lines(style, plan)
    foot = _author_lines(style, plan)
    room = style.height - head.height - foot.height
    ornament: list[Item] = []
    if room > _LEAST_ORNAMENT_ROOM:
        side = min(0.55 * style.width, 0.65 * room)
        ornament = folded_paper(plan.showpieces[0], side, _PAPER_FRONT, _PAPER_BACK)
    items = [
        head.at(0, 0),
        Group(ornament, style.width / 2, head.height + room / 2),
        foot.at(0, style.height - foot.height),
    ]
    flow.add(Block(style.height, items))


def _centred(style: PuzzleStyle, setting: Type, text: str, share: float) -> Block:
    """Set a centred headline in at most this share of the page's height."""
    return style.headline(setting.but(align="centre"), text, style.width, share * style.height)


def _title_lines(style: PuzzleStyle, plan: BookPlan) -> Block:
    title_type = style.display(3.8, "own-bold").but(leading=1.1)
    tagline_type = style.display(1.4, "own", GREY).but(leading=1.3)
    blocks = [Block(0.03 * style.height), _centred(style, title_type, plan.title, 0.28)]
    if plan.volume:
        blocks.append(_centred(style, style.display(1.8, colour=ACCENT), plan.volume_name, 0.08))
    blocks.append(_centred(style, tagline_type, plan.tagline, 0.2))
    return stack(blocks, 2 * style.gap)


def _author_lines(style: PuzzleStyle, plan: BookPlan) -> Block:
    blocks = []
    if plan.author:
        blocks.append(_centred(style, style.display(1.6, "own-bold"), plan.author, 0.16))
    game = style.say("shape.game_title")
    if plan.title != game:
        series_type = style.body.but(align="centre", colour=ACCENT)
        blocks.append(style.paragraph(series_type, "book.series", game=game))
    third = style.width / 3
    logo_height = _LOGO_HEIGHT * style.zoom
    logo = plan.theme.logo_in(third, 0, third, logo_height, "centre")
    if logo or plan.imprint:
        blocks.append(Block(2 * style.gap if blocks else 0))
    if logo:
        blocks.append(Block(logo_height, logo))
    if plan.imprint:
        blocks.append(_centred(style, style.display(1.1, "own"), plan.imprint, 0.08))
    return stack(blocks, style.gap)


def add_copyright_page(flow: Flow, style: PuzzleStyle, plan: BookPlan) -> None:
    """Add the small print, at the foot of its page."""
    setting = style.note.but(face="own")
    width = style.width if style.large else 0.85 * style.width
    name = setting.but(face="own-bold").paragraph(dotted(plan.title, plan.volume_name), width)
    if plan.subtitle:
        name = stack([name, setting.paragraph(plan.subtitle, width)])
    paragraphs = [name]
    for text in _small_print(style, plan):
        paragraphs.append(setting.paragraph(text, width))

    flow.used = max(0, flow.height - stack(paragraphs, style.gap).height)
    for paragraph in paragraphs:
        flow.add(Block(paragraph.height, style.mirrored([paragraph.at(0, 0, width)])), style.gap)


def _small_print(style: PuzzleStyle, plan: BookPlan) -> list[str]:
    """Return the paragraphs about the rights, the ISBN and how the book was made."""
    texts = []
    holder = f"{plan.year or ''} {plan.author}".strip().removesuffix(".")
    if holder:
        rights = ["book.copyright"]
        if plan.with_puzzles:
            rights.append("book.may_copy")
        texts.append(style.say(*rights, holder=holder))
    if plan.imprint:
        texts.append(style.say("book.published_by", imprint=plan.imprint.removesuffix(".")))
    if plan.isbn:
        texts.append(style.say("book.isbn", isbn=plan.isbn))
    making = ["book.proved"]
    if plan.with_ids:
        making.append("book.modelled")
    texts.append(style.say(*making, "book.made_with", font=plan.theme.typeface.family))
    return [text for text in texts if text]
