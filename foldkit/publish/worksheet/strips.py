"""A strip is a row of small mats, one for each fold of a route. Pupils draw on strips, and the key shows them."""

import math
from collections.abc import Sequence

from foldkit.draw.drawing import ACCENT, GREY, INK, WHITE, Group, Item, Path, Pen, arrow, line, rectangle
from foldkit.draw.mat_figures import SMALL_PRINT, MatView, swing
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.style import PuzzleStyle
from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.search.routes import Route
from foldkit.shape.sets.examples import Example

MAT_GAP = 2.4  # mm between a strip's mats
BORDER = 1  # mm round a strip
FRAME = Pen(ACCENT, 0.3, "pale")

_PENS = SMALL_PRINT._replace(
    grid=Pen("small_grid", 0.15), diagonals=Pen("diagonals", 0.15), border=Pen("writing", 0.27)
)
# These are faint enough for a pencil to show over them.
_FAINT_PENS = _PENS._replace(sheet=Pen("writing", 0.45), corners=None, outline=Pen(ACCENT, 0.15))
_LARGE_PRINT_PENS = _FAINT_PENS._replace(grid=Pen("grid", 0.3), sheet=Pen("writing", 0.9), outline=Pen(ACCENT, 0.35))


class Strips:
    """This class draws strips whose mats have a certain `side`. A strip that is longer than `width` is broken."""

    def __init__(self, style: PuzzleStyle, mat: Mat, side: float, width: float) -> None:
        self.style = style
        self.width = width
        self.pitch = side + MAT_GAP
        self.view = MatView(mat, side, 0, pens=_LARGE_PRINT_PENS if style.large else _FAINT_PENS)
        self.most_mats = int((width + MAT_GAP - 2 * BORDER) / self.pitch)  # in one row

    def size(self, mats: int) -> tuple[float, float]:
        """Return the width and the height of a strip of so many mats."""
        across = min(mats, self.most_mats)
        down = math.ceil(mats / self.most_mats)
        width = across * self.pitch - MAT_GAP + 2 * BORDER
        height = down * self.pitch - MAT_GAP + 2 * BORDER
        return width, height

    def strip(self, figures: Sequence[Sequence[Item]]) -> list[Item]:
        """Draw the figures on white mats, with a pointer from each to the next."""
        side = self.view.side
        white = rectangle(0, 0, side, side, Pen(None, fill=WHITE))
        middle = side / 2
        corners = [(-1.8, middle - 1.1), (-0.6, middle), (-1.8, middle + 1.1)]
        pointer = Path([corners], Pen(None, fill=GREY), closed=True)
        items: list[Item] = []
        for index, figure in enumerate(figures):
            row, column = divmod(index, self.most_mats)
            mat: list[Item] = [white, *figure]
            if index:
                mat += self.style.mirrored([pointer], side)
            items.append(Group(mat, BORDER + column * self.pitch, BORDER + row * self.pitch, width=side))
        width, _ = self.size(len(figures))
        return self.style.mirrored(items, width)

    def empty(self, outline: Shape, folds: int) -> list[Item]:
        """Draw a strip for a pupil to fill in."""
        return self.strip([self.view.outline(outline, diagonals=True)] * folds)

    def drawn(self, outline: Shape, route: Route, colour: str) -> list[Item]:
        """Draw a route as a pupil would."""
        figures = []
        for fold, paper in route:
            figures.append(self.view.outline(outline) + self._crease_and_arrow(fold, paper, colour))
        return self.strip(figures)

    def _crease_and_arrow(self, fold: Fold, paper: Shape, colour: str) -> list[Item]:
        """Draw the crease, and across it an arrow that points the way that the flap goes."""
        view = self.view
        width = 0.3 + view.side / 90
        crossings = view.mat.crossings(fold)
        crease = line(view.at(*crossings[0]), view.at(*crossings[-1]), Pen(colour, width))

        flap = paper & view.mat.masks[fold].flap
        middle, landed = swing(view.mat, flap, fold)
        x0, y0 = view.at(*middle)
        x1, y1 = view.at(*landed)
        x = (x0 + x1) / 2
        y = (y0 + y1) / 2
        reach = 0.13 * view.side / math.hypot(x1 - x0, y1 - y0)
        dx = reach * (x1 - x0)
        dy = reach * (y1 - y0)
        return [crease, arrow((x - dx, y - dy), (x + dx, y + dy), view.side / 12, Pen(colour, 0.8 * width))]


def worked_example(style: PuzzleStyle, example: Example) -> Block:
    """Draw two folds as the paper shows them, beside the same folds as a pupil draws them."""
    mat, outline, steps = example
    padding = 2 * style.zoom
    side = (style.width - 4 * padding - 5 * MAT_GAP) / 5 * 0.94
    strips = Strips(style, mat, side, style.width)
    view = MatView(mat, side, 0, pens=_PENS)
    figures = [view.step_towards(fold, paper, outline) for fold, paper in steps]
    figures.append(view.matched(outline))

    folded_width, height = strips.size(3)
    drawn_width, _ = strips.size(2)
    drawn_left = style.width - padding - drawn_width
    bold = style.note.but(face="bold")
    folded_label = style.paragraph(bold, "worksheet.example_paper", width=folded_width - 2 * BORDER)
    drawn_label = style.paragraph(bold, "worksheet.example_draw", width=drawn_width - 2 * BORDER)
    top = padding + max(folded_label.height, drawn_label.height)
    whole_height = top + height + padding
    items: list[Item] = [
        rectangle(0, 0, style.width, whole_height, FRAME),
        folded_label.at(padding + BORDER, top - folded_label.height - 0.3, folded_width - 2 * BORDER),
        drawn_label.at(drawn_left + BORDER, top - drawn_label.height - 0.3, drawn_width - 2 * BORDER),
        Group(strips.strip(figures), padding, top, width=folded_width),
        Group(strips.drawn(outline, steps, INK), drawn_left, top, width=drawn_width),
    ]
    return Block(whole_height, style.mirrored(items))
