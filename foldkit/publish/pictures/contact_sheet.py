"""Many outlines on a page, for an author to look through. All lengths are in millimetres."""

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

_MARGIN = 12  # at the sides
_HEAD = 6  # for the title
_SIDE = 22  # of a tile's picture
_GAP = 4.5  # the least between two tiles
_CAPTION = 9.5
_PENS = SCREEN._replace(grid=Pen("diagonals", 0.15), border=Pen("diagonals", 0.15))


def contact_pages(batch: Batch[Claim], paper: PaperSize, fonts: Fonts) -> Iterator[Page]:
    """Yield the pages. The outlines share one scale, and each is in the middle of its tile."""
    width = paper.width - 2 * _MARGIN
    columns = int((width + _GAP) / (_SIDE + _GAP))
    pitch = (width - _SIDE) / (columns - 1)
    drop = _SIDE + _CAPTION
    rows = int((paper.bottom - DEAD_BAND - _HEAD) / drop)
    squares = max(_longer_side(claim) for claim in batch)
    bold = Type(fonts, 9, "own-bold")
    small = Type(fonts, 7, "own", GREY)
    right = small.but(align="right")

    for start in range(0, len(batch), columns * rows):
        progress("Drawing", start, len(batch))
        claims = batch.puzzles[start : start + columns * rows]
        items: list[Item] = [
            bold.text(0, bold.baseline, bold.clipped(batch.title or "", 0.7 * width)),
            right.text(width, bold.baseline, f"{start + 1}–{start + len(claims)} of {len(batch)}"),
        ]
        for index, claim in enumerate(claims):
            folds = count(claim.min_folds, "fold") if claim.min_folds else ""
            tile = [
                *_figure(claim, squares),
                bold.text(0, _SIDE + 3.3, str(start + index + 1)),
                right.text(_SIDE, _SIDE + 3.3, folds),
                small.text(0, _SIDE + 6.2, small.clipped(claim.name or "", pitch - 1)),
            ]
            row, column = divmod(index, columns)
            items.append(Group(tile, column * pitch, _HEAD + row * drop))
        yield Page([Group(items, _MARGIN, DEAD_BAND)])


def _longer_side(claim: Claim) -> int:
    box = claim.mat.box(claim.outline)
    return max(box.right - box.left, box.bottom - box.top)


def _figure(claim: Claim, squares: int) -> list[Item]:
    """Return a grid of so many squares, with the outline moved to its middle."""
    box = claim.mat.box(claim.outline)
    view = MatView(claim.mat, _SIDE, 0, Box(0, 0, squares, squares), pens=_PENS)
    x, y = view.at((squares - box.left - box.right) // 2, (squares - box.top - box.bottom) // 2)
    shape = view.shape(claim.outline, Pen("shape_edge", 0.3, "shape"))
    return [view.grid(), Group([shape], x, y)]
