"""The type and the measures that the pages of a book or a worksheet share."""

from dataclasses import replace

from foldkit.draw.drawing import ACCENT, GREY, RULE, Face, Pen, line
from foldkit.draw.fonts import Fonts
from foldkit.draw.mat_figures import HAIRLINE
from foldkit.draw.papers import PaperSize
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.text.wording import Wording, split_lead

LARGE_TYPE, SMALLEST_TYPE = 16, 7  # points
FINE_RULE, HEAVY_RULE = Pen(RULE, HAIRLINE), Pen(ACCENT, 0.7)
WRITING = Pen("writing", HAIRLINE)  # a line to write on
_DEPTH_A_POINT = 18.3  # mm of page for each point of type, so that on a small page the rules still fit a spread
_POCKET_WIDTH, _POSTER_WIDTH, _A4_WIDTH = 170, 250, 210  # of paper, in mm


def zoom(paper: PaperSize) -> float:
    """A page much larger than A4 is an A4 page enlarged."""
    return paper.width / _A4_WIDTH if paper.width > _POSTER_WIDTH else 1


class Style:
    """`width` and `height` are those of the part of a page that holds its content."""

    def __init__(
        self,
        paper: PaperSize,
        fonts: Fonts,
        large_print: bool,
        width: float,
        height: float,
        wording: Wording,
    ) -> None:
        self.wording = wording
        self.paper, self.fonts, self.large_print = paper, fonts, large_print
        self.width, self.height, self.zoom = width, height, zoom(paper)
        pocket = paper.width < _POCKET_WIDTH
        self._base = min(10, round(height / _DEPTH_A_POINT, 1)) if pocket else 11 * self.zoom
        self.floor = LARGE_TYPE if large_print else SMALLEST_TYPE
        self.body = Type(fonts, max(self._base, self.floor), leading=1.3 if large_print else 1.4)
        self.note = replace(self.body, size=max(0.85 * self._base, self.floor), leading=1.3)
        self.tiny = replace(self.body, size=max(SMALLEST_TYPE if pocket else 7.5, self.floor), colour=GREY, leading=1.2)
        self.gap = 0.65 * self.body.em  # between paragraphs

    def say(self, key: str, **values: object) -> str:
        """A text with no bold words."""
        return " ".join(filter(None, split_lead(self.wording.say(key, **values))))

    def paragraph(self, setting: Type, key: str, width: float | None = None, **values: object) -> Block:
        """A text, which may open in bold. An empty one takes no room."""
        lead, text = split_lead(self.wording.say(key, **values))
        return setting.paragraph(text, width or self.width, lead) if lead or text else Block(0)

    def display(self, scale: float) -> Type:
        """Bold type, so many times the size of ordinary text, and never smaller than this text."""
        size = max(scale * self._base, self.body.size * (1 + (scale - 1) / 3))
        return replace(self.body, size=size, face="bold", leading=1.15)

    def rule(self, pen: Pen = FINE_RULE) -> Block:
        return Block(0, [line((0, 0), (self.width, 0), pen)])

    def title(self, text: str, face: Face = "bold") -> Block:
        """What opens a section."""
        large = replace(self.display(2.4), face=face)
        words = large.shrunk(text, self.width, max(0.7 * large.size, self.floor)).paragraph(text, self.width)
        return stack([words, self.rule(HEAVY_RULE), Block(0)], self.gap)

    def heading(self, text: str) -> Block:
        words = replace(self.display(1.3), colour=ACCENT).paragraph(text, self.width)
        return stack([Block(0.6 * self.gap), words])
