"""Many outlines on a page, for an author to look through."""

from collections.abc import Iterator

from foldkit.draw.drawing import GREY, Group, Item, Pen
from foldkit.draw.fonts import Fonts
from foldkit.draw.mat_figures import SCREEN, MatView
from foldkit.draw.papers import DEAD_BAND, PaperSize
from foldkit.draw.pdf import Page
from foldkit.progress import progress
from foldkit.publish.pages.layout import Type
from foldkit.shape.geometry.mat import Box
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import count

_MARGIN, _HEAD = 12, 6  # mm at the sides, and for the title
_SIDE, _GAP, _CAPTION = 22, 4.5, 9.5  # mm
_PENS = SCREEN._replace(grid=Pen("diagonals", 0.15), border=Pen("diagonals", 0.15))


def contact_pages(batch: Batch[Claim], paper: PaperSize, fonts: Fonts) -> Iterator[Page]:
    """The outlines share one scale, and each is in the middle of its tile, wherever it lies on the mat."""
    width = paper.width - 2 * _MARGIN
    across, down = int((width + _GAP) / (_SIDE + _GAP)), int((paper.bottom - DEAD_BAND - _HEAD) / (_SIDE + _CAPTION))
    pitch, boxes = (width - _SIDE) / (across - 1), [claim.mat.box(claim.outline) for claim in batch]
    squares = max(max(box.right - box.left, box.bottom - box.top) for box in boxes)
    bold, small = Type(fonts, 9, "own-bold"), Type(fonts, 7, "own", GREY)
    right = small.but(align="right")
    for start in range(0, len(batch), across * down):
        progress("Drawing", start, len(batch))
        end = min(start + across * down, len(batch))
        items: list[Item] = [
            bold.text(0, bold.baseline, bold.clipped(batch.title or "", 0.7 * width)),
            right.text(width, bold.baseline, f"{start + 1}–{end} of {len(batch)}"),
        ]
        for index in range(start, end):
            claim, box, (row, column) = batch[index], boxes[index], divmod(index - start, across)
            view = MatView(claim.mat, _SIDE, 0, Box(0, 0, squares, squares), pens=_PENS)
            x, y = view.at((squares - box.left - box.right) // 2, (squares - box.top - box.bottom) // 2)
            folds = count(claim.min_folds, "fold") if claim.min_folds else ""
            tile: list[Item] = [
                view.grid(),
                Group([view.shape(claim.outline, Pen("shape_edge", 0.3, "shape"))], x, y),
                bold.text(0, _SIDE + 3.3, str(index + 1)),
                right.text(_SIDE, _SIDE + 3.3, folds),
                small.text(0, _SIDE + 6.2, small.clipped(claim.name or "", pitch - 1)),
            ]
            items.append(Group(tile, column * pitch, _HEAD + row * (_SIDE + _CAPTION)))
        yield Page([Group(items, _MARGIN, DEAD_BAND)])
