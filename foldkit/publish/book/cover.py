"""The wrap-round cover: back, spine and front on one page, with bleed all round."""

import math
from dataclasses import replace
from typing import NamedTuple

from foldkit.draw.drawing import WHITE, Group, Item, Path, Pen, rectangle
from foldkit.draw.fonts import Fonts
from foldkit.draw.mat_figures import PRINT, MatView
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page, paint
from foldkit.publish.book import printers
from foldkit.publish.book.art import extent, folded, showpieces
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.book.printers import BARCODE_HEIGHT, BARCODE_MARGIN, BARCODE_WIDTH, BLEED
from foldkit.publish.pages.headlines import headline
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.publish.pages.style import LARGE_TYPE, SMALLEST_TYPE
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count

# These are printed in CMYK, which comes out darker than they look on a screen.
_GROUND, _CREAM, _GOLD, _CORAL, _SKY, _SEA = "#004466", "#fff8e6", "#ffc933", "#ff5c4d", "#99f2f2", "#0099a8"
_TILES = ((_CORAL, _GOLD), (_SEA, _SKY), (_GOLD, _CORAL), (_SKY, _SEA))  # a tile's colour, and its paper's back
_DESIGN_WIDTH = 152.4  # mm; sizes below are for a cover this wide, and grow with it
_MARGIN = 14
_HINGE = 2 * printers.SPINE_CLEARANCE  # of plain ground, so that no tile slips on to the spine
_LARGEST_SPINE_TYPE = 20  # points
_INVITATION = (
    "One square of paper, one outline, and just a few folds to get there. It looks easy, until the only way forward "
    "is to fold the wrong way first."
)


class Cover(NamedTuple):
    pdf: bytes
    width: float
    height: float
    spine: float
    spine_text: bool


def make_cover(plan: BookPlan, fonts: Fonts, pages: int) -> Cover:
    width, height = plan.paper.width, plan.paper.height
    spine = pages * printers.PAGE_THICKNESS[plan.stock]
    size = PaperSize("cover", 2 * (BLEED + width) + spine, 2 * BLEED + height)
    front_left = BLEED + width + spine
    design = _Design(plan, fonts)
    lettering = design.spine(spine) if pages >= printers.SPINE_TEXT_PAGES else []
    items: list[Item] = [
        rectangle(0, 0, size.width, size.height, Pen(None, fill=_GROUND)),
        Group(design.back(), BLEED, BLEED),
        Group(lettering, BLEED + width, BLEED),
        Group(design.front(), front_left, BLEED),
    ]
    subject = f"Cover for {count(pages, 'page')} of {plan.stock} paper"
    pdf = paint([Page(items)], size, fonts, plan.title, author=plan.author, subject=subject, colours="cmyk")
    return Cover(pdf, size.width, size.height, spine, bool(lettering))


class _Design:
    """Each panel is drawn from its own top left corner, where the cover is trimmed or folded."""

    def __init__(self, plan: BookPlan, fonts: Fonts) -> None:
        self.plan, self.width, self.height = plan, plan.paper.width, plan.paper.height
        self.scale = min(self.width / _DESIGN_WIDTH, self.height / (1.45 * _DESIGN_WIDTH))
        self.margin = _MARGIN * self.scale
        self.column = self.width - 2 * self.margin
        self.floor = LARGE_TYPE if plan.large_print else SMALLEST_TYPE
        self.plain = Type(fonts, 1, "own", _CREAM)
        self.puzzles = showpieces(plan.puzzles)

    def _type(self, size: float, bold: bool = False, colour: str = _CREAM, leading: float = 1.3) -> Type:
        size = max(size * self.scale, self.floor)
        return replace(self.plain, size=size, face="own-bold" if bold else "own", colour=colour, leading=leading)

    def _headline(self, style: Type, text: str, what: str, share: float) -> Block:
        return headline(style, text, what, self.column, share * self.height, self.floor)

    def front(self) -> list[Item]:
        plan, margin = self.plan, self.margin
        lines = [
            self._headline(self._type(54, bold=True, colour=WHITE, leading=1.02), plan.title, "the title", 0.26),
            self._headline(self._type(17, colour=_GOLD), plan.tagline, "the subtitle", 0.12),
        ]
        if plan.large_print:
            lines.append(self._type(17, bold=True).paragraph("Large print", self.column))
        head = stack(lines, 3 * self.scale)
        foot = Block(0)
        if plan.author:
            foot = self._headline(self._type(21, bold=True, colour=WHITE), plan.author, "the author", 0.09)
        top = margin + head.height + 0.6 * margin
        bottom = self.height - margin - foot.height - 0.5 * margin if plan.author else self.height
        return [*self._mosaic(top, bottom), head.at(margin, margin), foot.at(margin, bottom + 0.6 * margin)]

    def _mosaic(self, top: float, bottom: float) -> list[Item]:
        """Solved puzzles on tiles that are about square, in whole rows from the spine to the edge."""
        grids = [(across, max(1, round((bottom - top) * across / self.width))) for across in (3, 2)]
        across, down = next((grid for grid in grids if math.prod(grid) <= len(self.puzzles)), (1, 1))
        width, height = (self.width - _HINGE) / across, (bottom - top) / down
        below = BLEED if bottom == self.height else 0
        items: list[Item] = []
        for index, puzzle in enumerate(self.puzzles[: across * down]):
            row, column = divmod(index, across)
            tile, back = _TILES[(column + 2 * row + row // 2) % len(_TILES)]
            x, y = _HINGE + column * width, top + row * height
            # Each tile runs on to the bleed under those that follow, so that no hairline opens between them.
            items.append(rectangle(x, y, self.width + BLEED - x, bottom + below - y, Pen(None, fill=tile)))
            side = 0.72 * min(width, height)
            edge = Pen(_GROUND, max(0.4, side / 80))
            faces = edge._replace(fill=_CREAM), edge._replace(fill=back)
            items += folded(puzzle, x + width / 2, y + height / 2, side / extent(puzzle), *faces)
        return items

    def spine(self, width: float) -> list[Item]:
        """Lettering that reads downwards, or none if the smallest type would be too near the folds."""
        plan = self.plan
        size = min(_LARGEST_SPINE_TYPE, (width - 2 * printers.SPINE_CLEARANCE) / self.plain.em)
        if size < SMALLEST_TYPE:
            return []
        length = self.height - 2 * self.margin
        title = replace(self.plain, size=size, face="own-bold", colour=WHITE)
        title = title.shrunk(f"{plan.title}      {plan.author}", length, SMALLEST_TYPE)
        author = replace(title, face="own", colour=_GOLD, align="right")
        x, name = width / 2 - 0.27 * title.em, author.clipped(plan.author, 0.4 * length)
        words = title.clipped(plan.title, length - author.width(name) - title.em)
        texts = [title.text(x, self.margin, words), author.text(x, self.margin + length, name)]
        return [text._replace(turn=90) for text in texts]

    def back(self) -> list[Item]:
        plan, margin, gap = self.plan, self.margin, 4 * self.scale
        barcode_left = self.width - BARCODE_MARGIN - BARCODE_WIDTH
        barcode_top = self.height - BARCODE_MARGIN - BARCODE_HEIGHT
        body = self._type(12, leading=1.4)
        puzzle = min(self.puzzles[:12], key=lambda each: each.difficulty)
        challenge = f"Can you do it in {count(puzzle.min_folds, 'fold')}?"
        blurb = body.fitted(plan.blurb or _INVITATION, "the blurb", self.column, 0.3 * self.height, self.floor)
        head = stack([self._headline(self._type(25, bold=True, colour=WHITE), challenge, "the title", 0.1), blurb], gap)
        points = stack([self._point(body, text) for text in self._points()], gap / 4)
        top = margin + head.height + 1.5 * gap
        side = min(0.8 * self.column, barcode_top - top - points.height - 3 * gap)
        items: list[Item] = [
            head.at(margin, margin),
            Group(self._sample(puzzle, side), (self.width - side) / 2, top),
            points.at(margin, top + side + 1.5 * gap),
            rectangle(barcode_left, barcode_top, BARCODE_WIDTH, BARCODE_HEIGHT, Pen(None, fill=WHITE)),
        ]
        if plan.isbn:
            isbn = self._type(9).paragraph(f"ISBN {plan.isbn}", barcode_left - margin - gap)
            items.append(isbn.at(margin, self.height - margin - isbn.height))
        return items

    def _points(self) -> list[str]:
        plan = self.plan
        points = [plan.summary] if plan.with_puzzles else []
        if plan.with_answers:
            points.append("Hints, and answers drawn fold by fold" if plan.with_puzzles else "Answers, fold by fold")
        return [*points, "Sheets to cut out and fold"] if plan.with_puzzles else points

    def _point(self, body: Type, text: str) -> Block:
        hang, half, y = 1.3 * body.em, 0.33 * body.em, body.pitch / 2
        mark = Path([((0, y), (half, y - half), (2 * half, y), (half, y + half))], Pen(None, fill=_GOLD), closed=True)
        words = body.paragraph(text, self.column - hang)
        return Block(words.height, [mark, words.at(hang, 0)])

    def _sample(self, puzzle: Puzzle, side: float) -> list[Item]:
        """A puzzle on a white card."""
        border = 0.04 * side
        view = MatView(puzzle.mat, side - 2 * border, max(7 * self.scale, self.floor), pens=PRINT)
        figure = Group(view.outline(puzzle.outline, diagonals=True), 0.8 * border, 0.8 * border)
        return [rectangle(0, 0, side, side, Pen(None, fill=WHITE)), figure]
