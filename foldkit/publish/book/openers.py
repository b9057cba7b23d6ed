"""An opener is a chapter's first page. It has the title, the author's words and the outlines to colour in."""

import math
from functools import partial
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, PALE, Group, Item, Pen
from foldkit.publish.book.ornaments import centred_shape, extent
from foldkit.publish.book.own_pages import add_prose
from foldkit.publish.book.plan import BookPlan, Chapter, folds_range
from foldkit.publish.pages.layout import Block, Flow, Type, stack
from foldkit.publish.pages.style import HEAVY_RULE, PuzzleStyle, dotted
from foldkit.shape.geometry.mat import area

_OUTLINE = Pen(ACCENT, 0.4, PALE)
_SMALLEST_TILE = 12  # mm for each outline
_FEW_OUTLINES = 30  # So few are drawn large, and get larger numbers.


class _Tiling(NamedTuple):
    across: int
    width: float  # of a tile
    height: float
    capacity: int  # how many tiles there is room for


def chapter_summary(style: PuzzleStyle, chapter: Chapter) -> str:
    """Say which puzzles a chapter has, and how many folds they take."""
    first = chapter.puzzles[0].number
    last = chapter.puzzles[-1].number
    if first == last:
        numbers = style.say("book.one_puzzle", number=first)
    else:
        numbers = style.say("book.puzzle_range", first=first, last=last)
    return dotted(numbers, folds_range(chapter.puzzles, style.wording))


def add_opener(flow: Flow, style: PuzzleStyle, plan: BookPlan, number: int, chapter: Chapter) -> None:
    title_type = style.display(3.6, "own-bold").but(leading=1.1)
    grades = _grades(style, chapter) if plan.with_ids else ""
    blocks = [
        style.paragraph(style.display(1.3, colour=ACCENT), "book.chapter", number=number),
        style.headline(title_type, chapter.title, style.width, 0.25 * style.height),
        style.rule(HEAVY_RULE),
        style.body.paragraph(dotted(chapter_summary(style, chapter), grades), style.width),
    ]
    if len(plan.mats) > 1:
        mat = chapter.mat
        blocks.append(style.paragraph(style.body, "book.chapter_sheet", side=mat.sheet, count=area(mat.flat)))
    flow.add(stack(blocks, style.gap), 2 * style.gap)
    add_prose(flow, style, chapter.opening)
    flow.used += style.gap
    if flow.room > 0:
        flow.later(flow.room, partial(_outlines, style, chapter, flow.room))


def _grades(style: PuzzleStyle, chapter: Chapter) -> str:
    grades = [puzzle.difficulty for _, puzzle in chapter.puzzles]
    lowest = style.wording.number(min(grades), 1)
    highest = style.wording.number(max(grades), 1)
    if lowest == highest:
        return style.say("book.grade", grade=lowest)
    return style.say("book.grade_range", lowest=lowest, highest=highest)


def _outlines(style: PuzzleStyle, chapter: Chapter, height: float) -> Block:
    """Draw the chapter's outlines, or as many as there is room for."""
    are_few = len(chapter.puzzles) <= _FEW_OUTLINES
    label = (style.note if are_few else style.tiny).but(align="centre")
    invitation = style.paragraph(style.note.but(colour=GREY), "book.colour_in")
    tiling = _largest_tiles(style, chapter, label, height - invitation.height - style.gap)
    shown = chapter.puzzles[: tiling.capacity]
    shows_all = len(shown) == len(chapter.puzzles)
    if not shown or (chapter.opening and not shows_all):
        return Block(0)

    cell = 0.8 * tiling.width / max(extent(puzzle) for _, puzzle in shown)
    baseline = 0.4 * tiling.width + label.baseline + 0.3
    tiles: list[Item] = []
    for index, (number, puzzle) in enumerate(shown):
        row, column = divmod(index, tiling.across)
        outline = centred_shape(puzzle, puzzle.outline, cell, _OUTLINE)
        middle_x = (column + 0.5) * tiling.width
        middle_y = row * tiling.height + 0.4 * tiling.width
        tiles.append(Group([outline, label.text(0, baseline, str(number))], middle_x, middle_y, width=0))
    rows = math.ceil(len(shown) / tiling.across)
    block = Block(rows * tiling.height, style.mirrored(tiles))
    return stack([block, invitation], style.gap) if shows_all else block


def _largest_tiles(style: PuzzleStyle, chapter: Chapter, label: Type, room: float) -> _Tiling:
    """Return the largest tiles that hold every outline in this height, or else the smallest that can be read."""
    widest_label = label.width(str(chapter.puzzles[-1].number))
    smallest = max(_SMALLEST_TILE * style.zoom, widest_label + 2)
    for across in range(3, int(style.width / smallest) + 1):
        width = style.width / across
        height = 0.88 * width + label.pitch + 0.5
        rows = max(0, int(room / height))
        tiling = _Tiling(across, width, height, across * rows)
        if tiling.capacity >= len(chapter.puzzles):
            break
    return tiling
