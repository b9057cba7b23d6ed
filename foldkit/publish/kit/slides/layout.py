"""What the slides share: their size, their two layouts, their type and their footer. Lengths are in millimetres."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from foldkit.draw.drawing import Group, Item, Pen, rectangle
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page
from foldkit.publish.kit.artwork import pleats
from foldkit.publish.kit.panels import dog_eared
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.kit.suits import Suit
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.text.wording import split_lead

SLIDE = PaperSize("16:9", 320, 180)
MARGIN = 14
SMALLEST_TYPE = 16  # points
FOOTER_TOP = 164
WIDE_WIDTH = SLIDE.width - 2 * MARGIN  # of what is on a slide that has no picture
BOX = Pen("cover_edge", 0.4, "white")

# A picture is drawn at the size of a printed one, and then enlarged.
PICTURE_SIDE = 40
LABEL_SIZE = 7  # points
_ENLARGED = 2.5

# A slide with a picture has it on a sheet, on a coloured panel. The words stand beside the panel.
_PANEL_WIDTH = 156
SHEET_SIDE = 136
_WORDS_LEFT = _PANEL_WIDTH + MARGIN
WORDS_WIDTH = SLIDE.width - MARGIN - _WORDS_LEFT
_WORDS_TOP = 27
WORDS_HEIGHT = FOOTER_TOP - _WORDS_TOP - 3
_PLEATS = 9.75

_TIED_SPACE = re.compile(r"(?<=\s\d) | (?=\S{1,2}$)")


class Slide(NamedTuple):
    """A slide that has no footer yet."""

    items: Sequence[Item]
    bookmark: str = ""
    footer_left: float | None = MARGIN  # It is None if the slide has no footer.


def picture_slide(style: KitStyle, section: str, picture: Sequence[Item], words: Block, suit: Suit | None) -> Slide:
    """Return a slide with a picture, and words beside it under the name of the evening's `section`.

    The panel has the colours of a card's suit, or those of the book's cover if the slide is about no card.
    """
    if suit:
        ground = suit.strong
        pleat_colours = [suit.partner]
        back = suit.partner
    else:
        ground = "cover"
        pleat_colours = [each.strong for each in style.suits]
        back = "tile_3"
    inset = (SHEET_SIDE - _ENLARGED * PICTURE_SIDE) / 2
    sheet = dog_eared(SHEET_SIDE, SHEET_SIDE, 8, Pen("cover_edge", 0.6, "white"), back)
    sheet.append(Group(picture, inset, inset, _ENLARGED))

    section_type = Type(style.fonts, 20, "own-bold", "accent")
    items: list[Item] = [
        _ground(),
        rectangle(0, 0, _PANEL_WIDTH, SLIDE.height, Pen(None, fill=ground)),
        *pleats(_PANEL_WIDTH, _PLEATS, pleat_colours),
        Group(sheet, (_PANEL_WIDTH - SHEET_SIDE) / 2, (SLIDE.height + _PLEATS - SHEET_SIDE) / 2),
        section_type.line(section, WORDS_WIDTH, SMALLEST_TYPE).at(_WORDS_LEFT, 12),
        words.at(_WORDS_LEFT, _WORDS_TOP + max(WORDS_HEIGHT - words.height, 0) / 2),
    ]
    return Slide(items, footer_left=_WORDS_LEFT)


def wide_slide(style: KitStyle, head: Block, content: Block) -> Slide:
    """Return a slide with a head across its top, and the content in the middle of the `room_under` that."""
    border = pleats(SLIDE.width, 6.4, [suit.strong for suit in style.suits])
    room = room_under(head)
    top = FOOTER_TOP - room + max(room - content.height, 0) / 2
    return Slide([_ground(), *border, head.at(MARGIN, 11), content.at(MARGIN, top)])


def room_under(head: Block) -> float:
    return FOOTER_TOP - 15 - head.height


def _ground() -> Item:
    return rectangle(0, 0, SLIDE.width, SLIDE.height, Pen(None, fill="ground"))


def headline_type(style: KitStyle, size: float = 40) -> Type:
    return Type(style.fonts, size, "own-bold", "dark_accent", leading=1.15)


def statement(style: KitStyle, keys: Sequence[str], height: float, values: Mapping[str, object] = {}) -> Block:
    """Return texts as paragraphs, as large as fits. The bold words that open the first are their headline."""
    lead, rest = split_lead(style.wording.say(keys[0], **style.everywhere, **values))
    runs_on = rest[:1].islower() and not lead.endswith(":")
    if lead and runs_on:  # A headline is never half a sentence.
        sentence, stop, rest = rest.partition(". ")
        lead = f"{lead} {sentence}{stop.strip()}"
    paragraphs = [rest] + [style.say(key, **values) for key in keys[1:]]

    def set_in(body: Type) -> Block:
        blocks = [body.paragraph(_tied(paragraph), WORDS_WIDTH) for paragraph in paragraphs if paragraph]
        if lead:
            blocks.insert(0, headline_type(style, 1.45 * body.size).paragraph(_tied(lead), WORDS_WIDTH))
        return stack(blocks, 0.4 * body.em)

    return Type(style.fonts, 28, leading=1.25).largest(set_in, height, SMALLEST_TYPE)


def _tied(text: str) -> str:
    """Return the text with no line break between a number and its unit, or before a very short last word."""
    return _TIED_SPACE.sub("\xa0", text)


def note(style: KitStyle, *keys: str, size: float = 18, **values: object) -> Block:
    """Return texts in small type, to go under a slide's main words."""
    setting = Type(style.fonts, size, leading=1.2)
    return style.paragraph(setting, *keys, width=WORDS_WIDTH, **values)


def bookmarked(slides: list[Slide], name: str) -> list[Slide]:
    """Return the slides, with a bookmark on the first."""
    return [slide._replace(bookmark=name) for slide in slides[:1]] + slides[1:]


def finished(style: KitStyle, slide: Slide, number: int) -> Page:
    """Return the slide with its footer: the party's title, the logo and the slide's number."""
    bookmarks = [(0, slide.bookmark)] if slide.bookmark else []
    if slide.footer_left is None:
        return Page(slide.items, bookmarks)
    small = Type(style.fonts, SMALLEST_TYPE, "own", "grey")
    right = SLIDE.width - MARGIN
    baseline = FOOTER_TOP + 9
    logo = style.plan.theme.logo_in(right - 54, FOOTER_TOP + 2, 36, 10, "right")
    room = right - slide.footer_left - (58 if logo else 18)
    title = small.clipped(style.plan.title or style.say("game_title"), room)
    footer = [
        small.text(slide.footer_left, baseline, title),
        *logo,
        small.but(face="regular", align="right").text(right, baseline, str(number)),
    ]
    return Page([*slide.items, *footer], bookmarks)
