"""The wrap-round cover: back, spine and front on one page, with bleed all round."""

import math

from foldkit.draw.drawing import BLANK, POINT, WHITE, Face, Group, Item, Path, Pen, rectangle
from foldkit.draw.mat_figures import PRINT, MatView
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page
from foldkit.publish.book import printers
from foldkit.publish.book.codes import barcode
from foldkit.publish.book.plan import BookPlan, folded
from foldkit.publish.book.printers import BARCODE_HEIGHT, BARCODE_MARGIN, BARCODE_WIDTH, BLEED
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.publish.pages.style import SMALLEST_TYPE, PageStyle
from foldkit.shape.sets.puzzle import Puzzle

_GROUND, _TITLE, _SMALL, _SUBTITLE = "cover", "on_cover", "on_cover_small", "on_cover_subtitle"
_TILES = (("tile_1", "tile_3"), ("tile_2", "tile_4"), ("tile_3", "tile_1"), ("tile_4", "tile_2"))  # and paper's back
_DESIGN_WIDTH = 152.4  # mm; sizes below are for a cover this wide, and grow with it
_MARGIN = 14
_HINGE = 2 * printers.SPINE_CLEARANCE  # of plain ground, so that no tile slips on to the spine
_LARGEST_SPINE_TYPE = 20  # points
_SPINE_LETTERS = (-0.23, 0.77)  # ems from the baseline that are kept for lettering, even if its ink needs less
_SMALLEST_SAMPLE = 35  # mm
_LOGO_WIDTH, _LOGO_HEIGHT, _LOGO_BORDER = 36, 16, 2.5


class Cover(PageStyle):
    """Each panel is drawn from its own top left corner, where the cover is trimmed or folded."""

    def __init__(self, plan: BookPlan, spine: float, may_letter: bool) -> None:
        super().__init__(plan, plan.paper.width, plan.paper.height)
        self.plan, self.spine, self.puzzles = plan, spine, plan.showpieces
        self.size = PaperSize("cover", 2 * (BLEED + self.width) + spine, 2 * BLEED + self.height)
        self.scale = min(self.width / _DESIGN_WIDTH, self.height / (1.45 * _DESIGN_WIDTH))
        self.margin = _MARGIN * self.scale
        self.column = self.width - 2 * self.margin
        self.lettering = self._lettering() if may_letter else []

    def pdf(self) -> bytes:
        plan, fold = self.plan, self.width + self.spine
        ground = rectangle(0, 0, self.size.width, self.size.height, Pen(None, fill=_GROUND))
        panels = [*self._back(), Group(self.lettering, self.width), Group(self._front(), fold)]
        page = Page([ground, Group(panels, BLEED, BLEED)])
        return plan.pdf(
            [page], paper=self.size, subject=plan.tagline, colours="cmyk", bleed=BLEED, credited=plan.with_ids
        )

    def _type(self, size: float, face: Face = "own-bold", colour: str = _TITLE, leading: float = 1.3) -> Type:
        return Type(self.fonts, max(size * self.scale, self.floor), face, colour, leading=leading)

    def _headline(self, setting: Type, text: str, share: float) -> Block:
        return self.headline(setting, text, self.column, share * self.height)

    def _front(self) -> list[Item]:
        plan, margin = self.plan, self.margin
        lines = [self._badge(plan.volume_name)] if plan.volume_name else []
        lines.append(self._headline(self._type(54, leading=1.02), plan.title, 0.26))
        lines.append(self._headline(self._type(17, "own", _SUBTITLE), plan.tagline, 0.12))
        if self.large:
            lines.append(self.paragraph(self._type(17, colour=_SMALL), "book.large_print", width=self.column))
        head, foot = stack(lines, 3 * self.scale), self._headline(self._type(21), plan.author, 0.09)
        top = margin + head.height + 0.6 * margin
        bottom = self.height - margin - foot.height - 0.5 * margin if plan.author else self.height
        return [*self._mosaic(top, bottom), head.at(margin, margin), foot.at(margin, bottom + 0.6 * margin)]

    def _badge(self, text: str) -> Block:
        bold = self._type(17, colour=_GROUND, leading=1.55)
        text = bold.clipped(text, self.column - bold.em)
        label = rectangle(0, 0, bold.width(text) + bold.em, bold.pitch, Pen(None, fill=_SUBTITLE))
        return Block(bold.pitch, [label, bold.text(bold.em / 2, bold.baseline, text)])

    def _mosaic(self, top: float, bottom: float) -> list[Item]:
        """Solved puzzles on tiles that are about square, in whole rows from the spine to the edge."""
        grids = [(across, max(1, round((bottom - top) * across / self.width))) for across in (3, 2)]
        across, down = next((grid for grid in grids if math.prod(grid) <= len(self.puzzles)), (1, 1))
        width, height = (self.width - _HINGE) / across, (bottom - top) / down
        below, volume = BLEED if bottom == self.height else 0, self.plan.volume or 1
        tiles = [(column, row, 1) for row in range(down) for column in range(across)]
        if volume > 1 and across > 2 and down > 1:  # one large tile, in another place for each volume
            first_row, first = divmod(3 * volume % (2 * down - 2), 2)
            tiles = [(x, y, 1) for x, y, _ in tiles if not (0 <= x - first < 2 and 0 <= y - first_row < 2)]
            tiles.append((first, first_row, 2))
        items: list[Item] = []
        for (column, row, span), puzzle in zip(tiles, self.puzzles, strict=False):
            tile, back = _TILES[(column + 2 * row + row // 2 + volume - 1) % len(_TILES)]
            front = "cover_paper"
            if span > 1:
                tile, (front, back) = front, _TILES[(volume + volume // 4) % len(_TILES)]
            x, y = _HINGE + column * width, top + row * height
            # Each small tile runs on to the bleed under those that follow, so that no hairline opens between them.
            right = self.width + BLEED if span == 1 or column + span == across else x + span * width
            foot = bottom + below if span == 1 or row + span == down else y + span * height
            items.append(rectangle(x, y, right - x, foot - y, Pen(None, fill=tile)))
            side = 0.72 * span * min(width, height)
            edge = Pen("cover_edge", max(0.4, side / 80))
            faces = edge._replace(fill=front), edge._replace(fill=back)
            items.append(Group(folded(puzzle, side, *faces), x + span * width / 2, y + span * height / 2))
        return items

    def _lettering(self) -> list[Item]:
        """For the spine, reading downwards; or none, if even the smallest type would be too near the folds."""
        plan, width, ink = self.plan, self.spine, self.fonts.ink
        inks = [ink(f"{plan.title} {plan.volume_name}", "own-bold"), ink(plan.author, "own"), _SPINE_LETTERS]
        low, high = min(low for low, _ in inks), max(high for _, high in inks)
        size = min(_LARGEST_SPINE_TYPE, (width - 2 * printers.SPINE_CLEARANCE) / (high - low) / POINT)
        if size < SMALLEST_TYPE:
            return []
        length = self.height - 2 * self.margin
        title = Type(self.fonts, size, "own-bold", _TITLE)
        title = title.shrunk(f"{plan.title}   {plan.volume_name}      {plan.author}", length, SMALLEST_TYPE)
        volume, author = title.but(colour=_SUBTITLE), title.but(face="own", colour=_SUBTITLE, align="right")
        x, name = (width - (low + high) * title.em) / 2, author.clipped(plan.author, 0.4 * length)
        room = length - author.width(name) - volume.width(f"   {plan.volume_name}") - title.em
        words = title.clipped(plan.title, room)
        texts = [
            title.text(x, self.margin, words),
            volume.text(x, self.margin + title.width(f"{words}   "), plan.volume_name),
            author.text(x, self.margin + length, name),
        ]
        return [text._replace(turn=90) for text in texts]

    def _back(self) -> list[Item]:
        plan, margin, gap, say = self.plan, self.margin, 4 * self.scale, self.say
        barcode_left = self.width - BARCODE_MARGIN - BARCODE_WIDTH
        barcode_top = self.height - BARCODE_MARGIN - BARCODE_HEIGHT
        body = self._type(12, "own", _SMALL, leading=1.4)
        puzzle = min(self.puzzles[:12], key=lambda each: each.difficulty)
        challenge = say("book.challenge", count=puzzle.min_folds)
        blurb = body.fitted(plan.blurb or say("book.blurb"), "the blurb", self.column, 0.34 * self.height, self.floor)
        head = stack([self._headline(self._type(25), challenge, 0.1), blurb], gap)
        texts = [plan.summary(), say("book.with_hints") if plan.with_answers else "", say("book.with_sheets")]
        texts = texts if plan.with_puzzles else [say("book.only_answers")]
        points = stack([self._point(body, text) for text in texts if text], gap / 4)
        items: list[Item] = [head.at(margin, margin), *self._logo(barcode_top + BARCODE_HEIGHT)]
        top = margin + head.height + 1.5 * gap
        side = min(0.8 * self.column, barcode_top - top - points.height - 3 * gap)
        if side >= _SMALLEST_SAMPLE:
            items.append(Group(self._sample(puzzle, side), (self.width - side) / 2, top))
            top += side + 1.5 * gap
        space: list[Item] = [rectangle(0, 0, BARCODE_WIDTH, BARCODE_HEIGHT, Pen(None, fill=BLANK))]
        if plan.isbn:
            space += barcode(plan.isbn, say("book.isbn", isbn=plan.isbn), self.fonts)
        return [*items, points.at(margin, top), Group(space, barcode_left, barcode_top)]

    def _logo(self, bottom: float) -> list[Item]:
        """On a white label, since it was made for white paper."""
        logo, border = self.plan.theme.logo, _LOGO_BORDER
        if logo is None:
            return []
        scale = self.scale * min(_LOGO_WIDTH / logo.width, _LOGO_HEIGHT / logo.height)
        logo = logo._replace(x=border, y=border, width=scale * logo.width, height=scale * logo.height)
        label = rectangle(0, 0, logo.width + 2 * border, logo.height + 2 * border, Pen(None, fill=WHITE))
        return [Group([label, logo], self.margin, bottom - logo.height - 2 * border)]

    def _point(self, body: Type, text: str) -> Block:
        hang, half, y = 1.3 * body.em, 0.33 * body.em, body.pitch / 2
        diamond = ((0, y), (half, y - half), (2 * half, y), (half, y + half))
        mark = Block(0, [Path([diamond], Pen(None, fill=_SUBTITLE), closed=True)])
        return beside([mark, body.paragraph(text, self.column - hang)], hang)

    def _sample(self, puzzle: Puzzle, side: float) -> list[Item]:
        """A puzzle on a white card."""
        border = 0.04 * side
        view = MatView(puzzle.mat, side - 2 * border, max(7 * self.scale, self.floor), pens=PRINT)
        corner = 0.8 * border
        if view.crowded:
            view, corner = MatView(puzzle.mat, view.side, 0, pens=PRINT), border
        figure = Group(view.outline(puzzle.outline, diagonals=True), corner, corner)
        return [rectangle(0, 0, side, side, Pen(None, fill=WHITE)), figure]
