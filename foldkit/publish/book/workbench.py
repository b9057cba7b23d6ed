"""For folding real paper: a mat as large as the page allows, and sheets that fit it."""

from foldkit.draw.drawing import Group
from foldkit.draw.mat_figures import PRINT, MatView, label_room
from foldkit.publish.pages.figures import sheet
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block, stack
from foldkit.publish.pages.style import Style
from foldkit.shape.geometry.mat import Mat

_CUT = 0.2  # mm that the line to cut along reaches beyond a sheet


class Workbench:
    """Both are on right-hand pages, in a band `width` wide from `left`, which reaches into the margins."""

    def __init__(self, style: Style, mat: Mat, left: float, width: float) -> None:
        self.style, self.mat, self.left, self.width = style, mat, left, width
        self.title, self.mat_page = style.title(style.say("book.mat")), 0
        grid = min(width, style.height - self.title.height) - label_room(style.tiny.size)
        self.side = int(grid * mat.sheet / mat.size)  # of a sheet, in whole millimetres so that a ruler can find it

    def add_mat(self, flow: Flow) -> None:
        style, mat, self.mat_page = self.style, self.mat, flow.page
        view = MatView(mat, self.side * mat.size / mat.sheet + label_room(style.tiny.size), style.tiny.size, pens=PRINT)
        figure = Group([view.grid(diagonals=True), view.flat_sheet()], self.left + (self.width - view.side) / 2)
        words = style.paragraph(style.body, "book.mat_use", side=mat.sheet)
        flow.add(self.title)
        if words.height + style.gap + view.side <= flow.room:  # the rules say as much, so the mat comes first
            flow.add(words, style.gap)
        flow.add(Block(view.side, [figure]))

    def add_sheets(self, flow: Flow) -> None:
        """They touch, so that one cut serves two."""
        style, side, squares = self.style, self.side, self.mat.sheet
        words = style.paragraph(style.body, "book.sheets_use", side=squares, page=self.mat_page, length=side)
        flow.add(stack([style.title(style.say("book.sheets")), words]), 2 * style.gap)
        if side + _CUT > flow.room:  # on to a page that has nothing behind it
            flow.turn("")
            flow.turn("")
        across, one = int(self.width / side), sheet(squares, side / squares)
        left = self.left + (self.width - across * side) / 2
        while side + _CUT <= flow.room:
            flow.add(Block(side, [Group(one, left + index * side) for index in range(across)]))
