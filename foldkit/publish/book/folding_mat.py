"""This module makes the pages for folding real paper: a mat as large as the page allows, and sheets that fit it."""

from foldkit.draw.drawing import Group
from foldkit.draw.mat_figures import PRINT, MatView, cut_out, label_room
from foldkit.publish.pages.layout import Block, Flow, stack
from foldkit.publish.pages.style import PuzzleStyle
from foldkit.shape.geometry.mat import Mat

_CUT_LINE = 0.2  # mm that the line to cut along reaches beyond a sheet
_LEAST_SHRINK = 0.93  # of the mat and its sheets, if their page then holds a second row of sheets


class FoldingMat:
    """The mat and its sheets lie in a band that is `width` wide from `left`, and reaches into the page's margins."""

    def __init__(self, style: PuzzleStyle, mat: Mat, left: float, width: float) -> None:
        self.style = style
        self.mat = mat
        self.left = left
        self.width = width
        self.title = style.title(style.say("book.mat"))
        self.mat_page = 0  # known once the mat is added
        room = min(width, style.height - self.title.height)
        grid_side = room - label_room(style.tiny.size)
        # A sheet's side is in whole millimetres, so that a ruler can find it.
        self.sheet_side = int(grid_side * mat.sheet / mat.size)
        room_for_sheets = style.height - self._sheets_head().height - 2 * style.gap
        side_for_two_rows = int(room_for_sheets / 2 - _CUT_LINE)
        if _LEAST_SHRINK * self.sheet_side <= side_for_two_rows < self.sheet_side:
            self.sheet_side = side_for_two_rows

    def add_mat(self, flow: Flow) -> None:
        style = self.style
        self.mat_page = flow.page
        grid_side = self.sheet_side * self.mat.size / self.mat.sheet
        view = MatView(self.mat, grid_side + label_room(style.tiny.size), style.tiny.size, pens=PRINT)
        left = self.left + (self.width - view.side) / 2
        figure = Group([view.grid(diagonals=True), view.flat_sheet()], left)
        words = style.paragraph(style.body, "book.mat_use", side=self.mat.sheet)
        flow.add(self.title)
        # The rules say as much as these words, so they give way to the mat.
        if words.height + style.gap + view.side <= flow.room:
            flow.add(words, style.gap)
        flow.add(Block(view.side, [figure]))

    def add_sheets(self, flow: Flow) -> None:
        """Fill the page with sheets. They touch, so that one cut serves two."""
        style = self.style
        side = self.sheet_side
        squares = self.mat.sheet
        flow.add(self._sheets_head(), 2 * style.gap)
        if side + _CUT_LINE > flow.room:
            # Go on to the next page that has nothing behind it.
            flow.turn()
            flow.turn()
        sheet = cut_out(squares, side / squares)
        across = int(self.width / side)
        left = self.left + (self.width - across * side) / 2
        row = Block(side, [Group(sheet, left + index * side) for index in range(across)])
        while side + _CUT_LINE <= flow.room:
            flow.add(row)

    def _sheets_head(self) -> Block:
        style = self.style
        values = {"side": self.mat.sheet, "page": self.mat_page, "length": self.sheet_side}
        words = style.paragraph(style.body, "book.sheets_use", width=style.width, **values)
        return stack([style.title(style.say("book.sheets")), words])
