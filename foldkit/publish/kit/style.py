"""The measures that all the kit's pages share, and how its wording is set."""

import re
from dataclasses import replace
from fractions import Fraction

from foldkit.draw.drawing import GREY, Item
from foldkit.draw.fonts import Fonts
from foldkit.draw.papers import DEAD_BAND
from foldkit.errors import FileError
from foldkit.lengths import length_name
from foldkit.publish.kit.plan import KitPlan
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.reveal.geometry import SIDE
from foldkit.text.wording import is_ours, split_lead
from foldkit.words import quoted

LARGE_PRINT, SMALLEST_TYPE = 16, 6  # points
_ABOVE_FOOTER = 2  # mm that running text leaves clear
_HEAVY_LINE = 0.25  # mm by which a line of large print reaches further
_INSERTED = ("top", "length", "decimal_mark")  # the texts that go into others
_TIED = re.compile(r" (?=[:;?!»%])|(?<=«) ")  # spaces at which no line may break, as French has before a colon
_A4_WIDTH, _BIG_PAPER = 210, 250  # mm; on wider paper than the second, all is enlarged from A4


class Style:
    def __init__(self, plan: KitPlan, fonts: Fonts) -> None:
        self.plan, self.fonts, self.large = plan, fonts, plan.large_print
        self.zoom = plan.paper.width / _A4_WIDTH if plan.paper.width > _BIG_PAPER else 1
        self.left, self.top = 14 * self.zoom, DEAD_BAND + (_HEAVY_LINE if self.large else 0)
        self.width = plan.paper.width - 2 * self.left
        self.floor = LARGE_PRINT if self.large else SMALLEST_TYPE
        self.body = Type(fonts, LARGE_PRINT if self.large else 9.6 * self.zoom)
        self.small = Type(fonts, LARGE_PRINT if self.large else 8 * self.zoom, colour=GREY)
        self.bottom = plan.paper.bottom - 1.5 * self.small.em  # of all but the footer
        self.height = self.bottom - self.top - _ABOVE_FOOTER
        self._everywhere = {
            "side": self.length(plan.side),
            "tick": self.length(plan.side / SIDE),
            "tolerance": self.length(plan.tolerance),
            "paper": plan.paper.name,
            "top": plan.wording.say("top"),
        }

    def length(self, millimetres: Fraction | int) -> str:
        """It never breaks across lines."""
        number = length_name(millimetres).removesuffix(" mm").replace(".", self.plan.wording.say("decimal_mark"))
        return self.plan.wording.say("length", number=number).replace(" ", "\xa0")

    def parts(self, key: str, **values: object) -> tuple[str, str]:
        """A text's bold opening, and the rest."""
        return split_lead(_TIED.sub("\xa0", self.plan.wording.say(key, **self._everywhere, **values)))

    def say(self, key: str, **values: object) -> str:
        return " ".join(filter(None, self.parts(key, **values)))

    def paragraph(self, body: Type, width: float, *keys: str, **values: object) -> Block:
        """Texts run together. The first may open in bold."""
        lead, text = self.parts(keys[0], **values)
        text = " ".join([text, *(self.say(key, **values) for key in keys[1:])])
        bold = replace(body, face="bold")
        if lead and (bold.width(lead) > width or body.align != "left"):
            return stack([bold.paragraph(lead, width), body.paragraph(text, width)])
        return body.paragraph(text, width, lead)

    def numbered(self, body: Type, width: float, number: int, key: str, **values: object) -> Block:
        hang = (0.75 + 0.6 * len(str(number))) * body.em
        mark = body.heading(str(number), hang, scale=1)
        return beside([mark, self.paragraph(body, width - hang, key, **values)], hang)

    def label(self, wished: Type, width: float, key: str, **values: object) -> tuple[Type, str]:
        """A text for one line, and the type in which it fits."""
        text = self.say(key, **values)
        size = min(wished.size, wished.size * width / wished.width(text))
        if size < min(self.floor, wished.size):
            raise self.too_long(key)
        return replace(wished, size=size), text

    def too_long(self, key: str) -> FileError:
        """Our own texts fit, so in one of those the fault lies with a host's word that was put into it."""
        texts = self.plan.wording.texts
        own = [each for each in (key, *_INSERTED) if not is_ours(texts[each])]
        culprit = own[0] if own else key
        where = "its space" if culprit == key else f"in {quoted(key)}"
        cause = f"{quoted(culprit)} does not fit {where}, even at {self.floor} pt. Shorten it."
        return FileError(texts[culprit].file, texts[culprit].line, cause)

    def footer(self, table: int, label: str, page: int, pages: int) -> list[Item]:
        """The kit's title comes first, and takes what room the rest leaves, or at least half."""
        small, y = self.small, self.plan.paper.bottom - 0.3 * self.small.em
        number = small.clipped(self.say("page_number", page=page, pages=pages), self.width / 3)
        room = self.width - small.width(number) - small.em
        rest = f"{self.say('table', table=table)} · {label}" if table else label
        title = self.plan.title or ("" if self.large else self.say("game_title"))
        title = small.clipped(title, max(room / 2, room - small.width(f" · {rest}")))
        return [
            small.text(self.left, y, small.clipped(f"{title} · {rest}" if title else rest, room)),
            replace(small, align="right").text(self.left + self.width, y, number),
        ]
