"""The measures that all the kit's pages share, and how its wording is set. Lengths are in millimetres."""

from collections.abc import Sequence
from fractions import Fraction

from foldkit.draw.drawing import GREY, RED, Group, Item
from foldkit.draw.papers import DEAD_BAND
from foldkit.errors import FileError
from foldkit.publish.kit.artwork import pleats
from foldkit.publish.kit.plan import KitPlan
from foldkit.publish.kit.suits import PLAIN_SUIT, Suit, suits
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.publish.pages.style import LARGE_TYPE, PageStyle, dotted
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.rules import CARDS_A_GAME
from foldkit.text.wording import is_ours
from foldkit.words import plain_number, quoted

_SMALLEST_TYPE = 6  # points
_SIDE_MARGIN = 14
_SMALLEST_TITLE = 10  # points, beside a page's heading
_PLEATS = 2.4
_ABOVE_FOOTER = 2  # what running text leaves clear
_HEAVY_LINE = 0.25  # how much further a line of large print reaches
_INSERTED_TEXTS = ("top", "length", "decimal_mark")  # the keys of the texts that go into others


class KitStyle(PageStyle):
    """What every page of a kit is drawn with: the plan, the page's measures, the type and the texts.

    A text of the wording goes by its key. Choose how to set it by what it is:

    - `paragraph` wraps running text, and never shrinks it.
    - `label` is for a few words in a narrow place. They shrink to fit one line, and take two only at the smallest size.
    - `one_line` gives the type and the text of words that may never wrap, for placing at a point.
    - `display` is for a host's own name or title in large type, which wraps and shrinks to fit a box.
    """

    def __init__(self, plan: KitPlan) -> None:
        self.plan = plan
        self.left = _SIDE_MARGIN * plan.zoom
        if plan.large_print:
            self.body = Type(plan.fonts, LARGE_TYPE)
            self.small = Type(plan.fonts, LARGE_TYPE, colour=GREY)
            self.top = DEAD_BAND + _HEAVY_LINE
        else:
            self.body = Type(plan.fonts, 9.6 * plan.zoom)
            self.small = Type(plan.fonts, 8 * plan.zoom, colour=GREY)
            self.top = DEAD_BAND
        self.bottom = plan.paper.bottom - 1.5 * self.small.em  # of all but the footer

        width = plan.paper.width - 2 * self.left
        height = self.bottom - self.top - _ABOVE_FOOTER
        super().__init__(plan, width, height)
        self.floor = LARGE_TYPE if plan.large_print else _SMALLEST_TYPE
        self.suits = [PLAIN_SUIT] * CARDS_A_GAME if plan.large_print else suits(plan.theme)
        self.everywhere = {
            "top": plan.wording.say("top"),
            "side": self.length(plan.side),
            "tick": self.length(plan.side / SIDE),
            "tolerance": self.length(plan.tolerance),
            "paper": plan.paper.name,
        }

    def suit_of(self, card: Card) -> Suit:
        return self.suits[self.plan.positions[card] % len(self.suits)]

    def suit_of_table(self, table: int) -> Suit:
        return self.suits[(table - 1) % len(self.suits)]

    def table_name(self, table: int) -> str:
        """Return the team's name, or else words such as 'Table 2'."""
        return self.plan.team(table) or self.say("table", table=table)

    def length(self, millimetres: Fraction | int) -> str:
        """Return a length as the wording writes it, with spaces at which no line breaks."""
        rounded = plain_number(round(float(millimetres), 2))
        number = str(rounded).replace(".", self.wording.say("decimal_mark"))
        return self.wording.say("length", number=number).replace(" ", "\xa0")

    def subheading(self, body: Type, width: float, key: str, scale: float = 1.35) -> Block:
        """Return the heading of a section, `scale` times the size of its text."""
        if not self.has(key):
            return Block(0)
        return body.heading(self.say(key), width, scale)

    def one_line(self, setting: Type, width: float, key: str, **values: object) -> tuple[Type, str]:
        """Return the type in which a text fits on one line, and the text. The type is no larger than `setting`."""
        text = self.say(key, **values)
        size = setting.size * width / max(setting.width(text), width)
        if size < min(self.floor, setting.size) - 1e-9:
            raise self.too_long(key)
        return setting.but(size=size), text

    def label(self, setting: Type, width: float, key: str, **values: object) -> Block:
        """Return a short text set on one line or, if the type cannot shrink enough, on two."""
        text = self.say(key, **values)
        smaller = setting.shrunk(text, width, self.floor)
        if len(smaller.wrap(text, width)) > 2:
            raise self.too_long(key)
        return smaller.paragraph(text, width)

    def display(self, setting: Type, text: str, width: float, height: float, floor: float = 0) -> Block:
        """Return a name or a title in large type, which shrinks to fit its box and to keep its words whole."""
        floor = floor or self.floor
        words = setting.measured(text).pieces  # Their widths are those in type of 1 pt.
        widest = max((word.last_width for word in words), default=0)
        if widest * setting.size > width:
            setting = setting.but(size=max(floor, width / widest - 0.01))
        return setting.largest(lambda smaller: smaller.paragraph(text, width), height, floor)

    def too_long(self, key: str) -> FileError:
        """Return the error for a text that does not fit.

        Our own texts fit, so in one of those the fault lies with a host's word that was put into it.
        """
        texts = self.wording.texts
        hosts_keys = [each for each in (key, *_INSERTED_TEXTS) if not is_ours(texts[each])]
        culprit = hosts_keys[0] if hosts_keys else key
        where = "its space" if culprit == key else f"in {quoted(key)}"
        cause = f"{quoted(culprit)} does not fit {where}, even at {self.floor} pt. Shorten it."
        return FileError(texts[culprit].file, texts[culprit].line, cause)

    def row(self, blocks: Sequence[Block], block_width: float, gap: float, width: float = 0) -> Block:
        """Return blocks of one width in a row, in reading order. The row is as wide as the page, unless told."""
        items = [block.at(index * (block_width + gap), 0, block_width) for index, block in enumerate(blocks)]
        height = max(block.height for block in blocks)
        return Block(height, self.mirrored(items, width or self.width))

    def rows(
        self, blocks: Sequence[Block], across: int, block_width: float, gap: float, width: float = 0
    ) -> list[Block]:
        """Return such rows, with `across` blocks in each."""
        starts = range(0, len(blocks), across)
        return [self.row(blocks[start : start + across], block_width, gap, width) for start in starts]

    def side_by_side(
        self, first: Block, first_width: float, second: Block, width: float, gap: float, centred: bool = False
    ) -> Block:
        """Return two blocks in reading order, which share the width. They are level at their tops, or `centred`."""
        height = max(first.height, second.height)
        share_above = 0.5 if centred else 0
        indent = first_width + gap
        items = [
            first.at(0, share_above * (height - first.height), first_width),
            second.at(indent, share_above * (height - second.height), width - indent),
        ]
        return Block(height, self.mirrored(items, width))

    def on_paper(self, items: Sequence[Item]) -> Block:
        """Return a page whose items are placed from the paper's corner, and not from the margins."""
        return Block(self.height, [Group(items, -self.left, -self.top)])

    def heading(self, key: str) -> Block:
        """Return the heading that opens a page, with the party's title and the logo beside it."""
        largest = Type(self.fonts, 28 * self.zoom, "bold", "dark_accent", leading=1.1)
        logo = self.plan.theme.logo_in(0.8 * self.width, 0, 0.2 * self.width, largest.pitch - 0.5, "right")
        right = 0.78 * self.width if logo else self.width
        heading_type, heading = self.one_line(largest, right, key)
        baseline = heading_type.baseline
        items = [heading_type.text(0, baseline, heading), *logo]

        title_type = Type(self.fonts, max(14 * self.zoom, self.floor), "own-bold", RED, align="right")
        room = right - heading_type.width(heading) - heading_type.em
        if self.plan.title and room > 0:
            title_type = title_type.shrunk(self.plan.title, room, max(_SMALLEST_TITLE, self.floor))
            if title_type.width(self.plan.title) <= room:  # A longer one is left out, which looks better than half.
                items.append(title_type.text(right, baseline, self.plan.title))
        items = self.mirrored(items, self.width)
        if self.large:
            return Block(largest.pitch, items)
        border = self.pleated_border()
        return stack([Block(largest.pitch, items), border], 0.18 * largest.em)

    def pleated_border(self) -> Block:
        """Return a row of small triangles across the page, in the colours of the suits."""
        height = _PLEATS * self.zoom
        return Block(height, pleats(self.width, height, [suit.strong for suit in self.suits]))

    def footer(self, table: int, label: str, page: int, pages: int) -> list[Item]:
        """Return a page's footer. The title comes first, and takes what room the rest leaves, or at least a third."""
        small = self.small
        page_number = self.say("page_number", page=page, pages=pages)
        page_number = small.clipped(page_number, self.width / 3)
        room = self.width - small.width(page_number) - small.em

        table_name = self.table_name(table) if table else ""
        after_title = dotted(table_name, label)
        title = self.plan.title
        if not title and not self.large:
            title = self.say("game_title")
        room_for_title = max(room / 3, room - small.width(f" · {after_title}"))
        words = dotted(small.clipped(title, room_for_title), after_title)

        baseline = self.plan.paper.bottom - 0.3 * small.em
        items = [
            small.text(self.left, baseline, small.clipped(words, room)),
            small.but(align="right").text(self.left + self.width, baseline, page_number),
        ]
        return self.mirrored(items, self.plan.paper.width)
