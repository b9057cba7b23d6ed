"""What a book is to hold, and the measures that all its pages share."""

from dataclasses import dataclass, replace

from foldkit.files.reading import PathName
from foldkit.render.drawing import GREY, Item, Text
from foldkit.render.papers import DEAD_BAND, PaperSize
from foldkit.render.pdf.fonts import Fonts
from foldkit.render.pdf.layout import Block, Type
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import GAME_TITLE


@dataclass(frozen=True)
class BookPlan:
    batch: Batch  # proved
    paper: PaperSize
    title: str
    per_page: int | None = None
    puzzles: bool = True
    answers: bool = True
    start_number: int = 1
    font: PathName | None = None


class Style:
    def __init__(self, plan: BookPlan, fonts: Fonts) -> None:
        self.plan, self.fonts, self.mat = plan, fonts, plan.batch.mat
        self.compact = plan.paper.width < 180
        self.zoom = plan.paper.width / 210 if plan.paper.width > 250 else 1
        self.left, self.top = 15 if self.compact else 18 * self.zoom, DEAD_BAND
        self.width = plan.paper.width - 2 * self.left
        self.body = Type(fonts, 9 if self.compact else 11 * self.zoom)
        self.small = replace(self.body, size=7 if self.compact else 8 * self.zoom, colour=GREY, leading=1.2)
        self.height = plan.paper.bottom - 2.2 * self.small.em - self.top

    def title(self, text: str) -> Block:
        return replace(self.body, size=2.1 * self.body.size, face="bold").paragraph(text, self.width)

    def page(self, content: Block, label: str, number: int) -> list[Item]:
        """The content between the margins, with the page number at the outer corner."""
        y, size = self.plan.paper.bottom - 0.3 * self.small.em, self.small.size
        left, right = (str(number), GAME_TITLE) if number % 2 == 0 else (label, str(number))
        return [
            content.at(self.left, self.top),
            Text(self.left, y, left, size, colour=GREY),
            Text(self.left + self.width, y, right, size, align="right", colour=GREY),
        ]
