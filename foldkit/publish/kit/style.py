"""The measures that all the kit's pages share, and how its wording is set."""

import math
from collections.abc import Sequence
from fractions import Fraction

from foldkit.draw.drawing import ACCENT, GREY, INK, PALE, RED, RULE, Group, Image, Item, Path, Pen, Text
from foldkit.draw.papers import DEAD_BAND
from foldkit.errors import FileError
from foldkit.publish.kit.plan import KitPlan
from foldkit.publish.pages.layout import Block, Type, rows_of
from foldkit.publish.pages.style import LARGE_TYPE, PageStyle, dotted
from foldkit.reveal.geometry import SIDE
from foldkit.text.wording import is_ours
from foldkit.words import plain_number, quoted

_SMALLEST_TYPE = 6  # points
_ABOVE_FOOTER = 2  # mm that running text leaves clear
_HEAVY_LINE = 0.25  # mm by which a line of large print reaches further
_INSERTED = ("top", "length", "decimal_mark")  # the texts that go into others
_HEAVIER, _THINNEST = 2, 0.5  # a line of large print: times as wide as usual, and millimetres
_DARKER = {GREY: INK, RULE: GREY, ACCENT: "dark_accent", RED: "dark_crease"}


class KitStyle(PageStyle):
    def __init__(self, plan: KitPlan) -> None:
        self.plan, large, zoom = plan, plan.large_print, plan.zoom
        self.body = Type(plan.fonts, LARGE_TYPE if large else 9.6 * zoom)
        self.small = Type(plan.fonts, LARGE_TYPE if large else 8 * zoom, colour=GREY)
        self.left, self.top = 14 * zoom, DEAD_BAND + (_HEAVY_LINE if large else 0)
        self.bottom = plan.paper.bottom - 1.5 * self.small.em  # of all but the footer
        super().__init__(plan, plan.paper.width - 2 * self.left, self.bottom - self.top - _ABOVE_FOOTER)
        self.floor = LARGE_TYPE if large else _SMALLEST_TYPE
        self.everywhere = {
            "top": plan.wording.say("top"),
            "side": self.length(plan.side),
            "tick": self.length(plan.side / SIDE),
            "tolerance": self.length(plan.tolerance),
            "paper": plan.paper.name,
        }

    def length(self, millimetres: Fraction | int) -> str:
        """It never breaks across lines."""
        number = str(plain_number(round(float(millimetres), 2))).replace(".", self.wording.say("decimal_mark"))
        return self.wording.say("length", number=number).replace(" ", "\xa0")

    def subheading(self, body: Type, width: float, key: str, scale: float = 1.35) -> Block:
        return body.heading(self.say(key), width, scale) if self.has(key) else Block(0)

    def label(self, wished: Type, width: float, key: str, **values: object) -> tuple[Type, str]:
        """A text for one line, and the type in which it fits."""
        text = self.say(key, **values)
        size = wished.size * width / max(wished.width(text), width)
        if size < min(self.floor, wished.size) - 1e-9:
            raise self.too_long(key)
        return wished.but(size=size), text

    def short(self, wished: Type, width: float, key: str, **values: object) -> Block:
        """A text for one line or, if the type cannot shrink enough, for two."""
        text = self.say(key, **values)
        block = wished.shrunk(text, width, self.floor).paragraph(text, width)
        if len(block.items) > 2:
            raise self.too_long(key)
        return block

    def too_long(self, key: str) -> FileError:
        """Our own texts fit, so in one of those the fault lies with a host's word that was put into it."""
        texts = self.wording.texts
        own = [each for each in (key, *_INSERTED) if not is_ours(texts[each])]
        culprit = own[0] if own else key
        where = "its space" if culprit == key else f"in {quoted(key)}"
        cause = f"{quoted(culprit)} does not fit {where}, even at {self.floor} pt. Shorten it."
        return FileError(texts[culprit].file, texts[culprit].line, cause)

    def on_paper(self, items: Sequence[Item]) -> Block:
        """A page whose items are placed from the paper's corner, and not from the margins."""
        return Block(self.height, [Group(items, -self.left, -self.top)])

    def heading(self, key: str) -> Block:
        """What opens a page, with the kit's title and the logo beside it."""
        wished = Type(self.fonts, 26 * self.zoom, "bold", leading=1.1)
        logo = self.plan.theme.logo_in(0.8 * self.width, 0, 0.2 * self.width, wished.pitch, "right")
        right = 0.78 * self.width if logo else self.width
        big, text = self.label(wished, right, key)
        own = Type(self.fonts, max(14 * self.zoom, self.floor), "own-bold", ACCENT, align="right")
        items = [big.text(0, big.baseline, text), *logo]
        if (room := right - big.width(text) - big.em) > 4 * own.em and self.plan.title:
            items.append(own.text(right, big.baseline, own.clipped(self.plan.title, room)))
        return Block(wished.pitch, items)

    def footer(self, table: int, label: str, page: int, pages: int) -> list[Item]:
        """The kit's title comes first, and takes what room the rest leaves, or at least half."""
        small, y = self.small, self.plan.paper.bottom - 0.3 * self.small.em
        number = small.clipped(self.say("page_number", page=page, pages=pages), self.width / 3)
        room = self.width - small.width(number) - small.em
        rest = dotted(self.say("table", table=table) if table else "", label)
        title = self.plan.title or ("" if self.large else self.say("game_title"))
        title = small.clipped(title, max(room / 2, room - small.width(f" · {rest}")))
        return [
            small.text(self.left, y, small.clipped(dotted(title, rest), room)),
            small.but(align="right").text(self.left + self.width, y, number),
        ]


def rounded(x: float, y: float, width: float, height: float, pen: Pen, radius: float = 3) -> Path:
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    points = []
    for quarter, (across, down) in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)]):
        angles = (math.pi / 2 * (quarter + step / 6) for step in range(7))
        points += [(across + radius * math.cos(angle), down + radius * math.sin(angle)) for angle in angles]
    return Path([points], pen, closed=True)


def panel(block: Block, width: float, padding: float) -> Block:
    height = block.height + 2 * padding
    return Block(height, [rounded(0, 0, width, height, Pen(RULE, 0.2, PALE)), block.at(padding, padding)])


def panel_rows(blocks: Sequence[Block], across: int, pitch: float, gap: float) -> list[Block]:
    """Panels that are all as high as the highest, with as much padding as there is between them."""
    height = max((block.height for block in blocks), default=0)
    return rows_of([panel(block._replace(height=height), pitch - gap, gap) for block in blocks], across, pitch)


def emboldened(item: Item, scale: float = 1) -> Item:
    """For large print: heavier lines, and no grey ink. `scale` is how much the item is enlarged already."""
    if isinstance(item, Group):
        return item._replace(items=[emboldened(each, scale * item.scale) for each in item.items])
    if isinstance(item, Text):
        return item._replace(colour=_DARKER.get(item.colour, item.colour))
    if isinstance(item, Image):
        return item
    (stroke, width, fill, dash), times = item.pen, max(1, _HEAVIER / scale)
    width, dash = max(width * times, _THINNEST / scale), tuple(length * times for length in dash)
    return item._replace(pen=Pen(stroke and _DARKER.get(stroke, stroke), width, fill, dash))
