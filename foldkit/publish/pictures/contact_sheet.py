"""Many outlines on a page, for an author to look through. All lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from foldkit.draw.drawing import GREY, Group, Item, Pen
from foldkit.draw.fonts import Fonts
from foldkit.draw.mat_figures import SCREEN, MatView
from foldkit.draw.papers import DEAD_BAND, PaperSize
from foldkit.draw.pdf import Page
from foldkit.progress import progress
from foldkit.publish.pages.layout import Type
from foldkit.shape.geometry.mat import Box
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import count

_MARGIN = 12  # at the sides
_HEAD = 6  # for the title
_SIDE = 22  # of a tile's picture
_GAP = 4.5  # the least between two tiles
_CAPTION = 9.5
_LINE = 2.9  # from one line of a caption to the next
_PENS = SCREEN._replace(grid=Pen("diagonals", 0.15), border=Pen("diagonals", 0.15))


class Tile(NamedTuple):
    """An outline and its number. One of an edition also has its chapter or its date, and its grade."""

    number: int
    claim: Claim
    place: str = ""
    grade: float | None = None


def contact_pages(title: str, tiles: Sequence[Tile], paper: PaperSize, fonts: Fonts) -> Iterator[Page]:
    """Yield the pages. The outlines share one scale, and each is in the middle of its tile."""
    has_grades = any(tile.grade for tile in tiles)
    width = paper.width - 2 * _MARGIN
    columns = int((width + _GAP) / (_SIDE + _GAP))
    pitch = (width - _SIDE) / (columns - 1)
    drop = _SIDE + _CAPTION + (_LINE if has_grades else 0)
    rows = int((paper.bottom - DEAD_BAND - _HEAD) / drop)
    squares = max(_longer_side(tile.claim) for tile in tiles)
    bold = Type(fonts, 9, "own-bold")
    small = Type(fonts, 7, "own", GREY)
    right = small.but(align="right")

    for start in range(0, len(tiles), columns * rows):
        progress("Drawing", start, len(tiles))
        on_the_page = tiles[start : start + columns * rows]
        numbers = f"{on_the_page[0].number}–{on_the_page[-1].number}"
        position = f"{numbers} of {len(tiles)}" if tiles[0].number == 1 else numbers
        if has_grades:
            position = f"Grades run from 1 to 10 · {position}"
        items: list[Item] = [
            bold.text(0, bold.baseline, bold.clipped(title, 0.6 * width)),
            right.text(width, bold.baseline, position),
        ]
        for index, tile in enumerate(on_the_page):
            parts = [*_figure(tile.claim, squares), *_caption(tile, bold, small, pitch - 1)]
            row, column = divmod(index, columns)
            items.append(Group(parts, column * pitch, _HEAD + row * drop))
        yield Page([Group(items, _MARGIN, DEAD_BAND)])


def _caption(tile: Tile, bold: Type, small: Type, width: float) -> list[Item]:
    """Return the number and the folds, and under them the place, the grade and the name, as far as there are any."""
    right = small.but(align="right")
    baseline = _SIDE + 3.3
    folds = count(tile.claim.min_folds, "fold") if tile.claim.min_folds else ""
    items: list[Item] = [bold.text(0, baseline, str(tile.number)), right.text(_SIDE, baseline, folds)]
    if tile.grade:
        baseline += _LINE
        grade = f"{tile.grade:.1f}"
        room = _SIDE - right.width(grade) - 1.5
        items += [small.text(0, baseline, small.clipped(tile.place, room)), right.text(_SIDE, baseline, grade)]
    items.append(small.text(0, baseline + _LINE, small.clipped(tile.claim.name or "", width)))
    return items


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
