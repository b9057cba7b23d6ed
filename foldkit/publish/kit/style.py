"""The measures that all the kit's pages share, and how its wording is set. Lengths are in millimetres."""

from collections.abc import Sequence
from fractions import Fraction

from foldkit.draw.drawing import ACCENT, GREY, Group, Item
from foldkit.draw.papers import DEAD_BAND
from foldkit.errors import FileError
from foldkit.publish.kit.plan import KitPlan
from foldkit.publish.pages.layout import Block, Type
from foldkit.publish.pages.style import LARGE_TYPE, PageStyle, dotted
from foldkit.reveal.geometry import SIDE
from foldkit.text.wording import is_ours
from foldkit.words import plain_number, quoted

_SMALLEST_TYPE = 6  # points
_SIDE_MARGIN = 14
_ABOVE_FOOTER = 2  # what running text leaves clear
_HEAVY_LINE = 0.25  # how much further a line of large print reaches
_INSERTED_TEXTS = ("top", "length", "decimal_mark")  # the keys of the texts that go into others


class KitStyle(PageStyle):
    """What every page of a kit is drawn with: the plan, the page's measures, the type and the texts."""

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
        self.everywhere = {
            "top": plan.wording.say("top"),
            "side": self.length(plan.side),
            "tick": self.length(plan.side / SIDE),
            "tolerance": self.length(plan.tolerance),
            "paper": plan.paper.name,
        }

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

    def on_paper(self, items: Sequence[Item]) -> Block:
        """Return a page whose items are placed from the paper's corner, and not from the margins."""
        return Block(self.height, [Group(items, -self.left, -self.top)])

    def heading(self, key: str) -> Block:
        """Return the heading that opens a page, with the party's title and the logo beside it."""
        largest = Type(self.fonts, 26 * self.zoom, "bold", leading=1.1)
        logo = self.plan.theme.logo_in(0.8 * self.width, 0, 0.2 * self.width, largest.pitch, "right")
        right = 0.78 * self.width if logo else self.width
        heading_type, heading = self.one_line(largest, right, key)
        baseline = heading_type.baseline
        items = [heading_type.text(0, baseline, heading), *logo]

        title_type = Type(self.fonts, max(14 * self.zoom, self.floor), "own-bold", ACCENT, align="right")
        room = right - heading_type.width(heading) - heading_type.em
        if self.plan.title and room > 4 * title_type.em:
            title = title_type.clipped(self.plan.title, room)
            items.append(title_type.text(right, baseline, title))
        return Block(largest.pitch, items)

    def footer(self, table: int, label: str, page: int, pages: int) -> list[Item]:
        """Return a page's footer. The title comes first, and takes what room the rest leaves, or at least half."""
        small = self.small
        page_number = self.say("page_number", page=page, pages=pages)
        page_number = small.clipped(page_number, self.width / 3)
        room = self.width - small.width(page_number) - small.em

        table_name = self.say("table", table=table) if table else ""
        after_title = dotted(table_name, label)
        title = self.plan.title
        if not title and not self.large:
            title = self.say("game_title")
        room_for_title = max(room / 2, room - small.width(f" · {after_title}"))
        words = dotted(small.clipped(title, room_for_title), after_title)

        baseline = self.plan.paper.bottom - 0.3 * small.em
        return [
            small.text(self.left, baseline, small.clipped(words, room)),
            small.but(align="right").text(self.left + self.width, baseline, page_number),
        ]
