"""The page that opens a chapter."""

import math
from dataclasses import replace

from foldkit.draw.drawing import ACCENT, GREY, PALE, Item, Pen
from foldkit.publish.book.art import centring, extent, polygon
from foldkit.publish.book.plan import Chapter, folds_range, numbers_range, sheet_name
from foldkit.publish.pages.headlines import headline
from foldkit.publish.pages.layout import Block, stack
from foldkit.publish.pages.style import HEAVY_RULE, Style
from foldkit.shape.geometry.mat import area

_SMALLEST_TILE = 12  # mm for each outline
_FEW = 30  # outlines; so few are large, and get larger numbers
_SHAPE = Pen(ACCENT, 0.4, PALE)


def about(chapter: Chapter, with_sheet: bool) -> str:
    parts = [numbers_range(chapter.puzzles), folds_range(chapter.puzzles)]
    return " · ".join([*parts, sheet_name(chapter.mat)] if with_sheet else parts)


def opener(style: Style, number: int, chapter: Chapter, with_sheet: bool) -> Block:
    width, mat = style.width, chapter.mat
    grades = sorted(puzzle.difficulty for _, puzzle in chapter.puzzles)
    graded = f"grade {grades[0]:.1f}" if grades[0] == grades[-1] else f"grades {grades[0]:.1f} to {grades[-1]:.1f}"
    title = replace(style.display(3.6), face="own-bold", leading=1.1)
    blocks = [
        replace(style.display(1.3), colour=ACCENT).paragraph(f"Chapter {number}", width),
        headline(title, chapter.title, "the chapter's title", width, 0.25 * style.height, style.floor),
        style.rule(HEAVY_RULE),
        style.body.paragraph(f"{about(chapter, with_sheet=False)} · {graded}", width),
    ]
    if with_sheet:
        words = f"Here the sheet is {mat.sheet} × {mat.sheet}, so you start with {area(mat.flat):g} squares."
        blocks.append(style.body.paragraph(words, width))
    head = stack(blocks, style.gap)
    return stack([head, _gallery(style, chapter, style.height - head.height - 3 * style.gap)], 3 * style.gap)


def _gallery(style: Style, chapter: Chapter, height: float) -> Block:
    """The chapter's outlines to colour in, or as many as there is room for."""
    label, note = (
        replace(style.note if len(chapter.puzzles) <= _FEW else style.tiny, align="centre"),
        replace(style.note, colour=GREY),
    )
    words = note.paragraph("Colour in each outline as you solve it.", style.width)
    room = height - words.height - style.gap
    smallest = max(_SMALLEST_TILE * style.zoom, label.width(str(chapter.puzzles[-1].number)) + 2)
    for across in range(min(2, len(chapter.puzzles)), int(style.width / smallest) + 1):
        tile = style.width / across
        drop = 0.88 * tile + label.pitch + 0.5
        if (most := across * int(room / drop)) >= len(chapter.puzzles):
            break
    shown = chapter.puzzles[:most]
    if not shown:
        return Block(0)
    cell = 0.8 * tile / max(extent(puzzle) for _, puzzle in shown)
    items: list[Item] = []
    for index, (number, puzzle) in enumerate(shown):
        row, column = divmod(index, across)
        x, y = (column + 0.5) * tile, row * drop
        items.append(polygon(puzzle.mat, puzzle.outline, *centring(puzzle, x, y + 0.4 * tile, cell), cell, _SHAPE))
        items.append(label.text(x, y + 0.8 * tile + label.baseline + 0.3, str(number)))
    tiles = Block(math.ceil(len(shown) / across) * drop, items)
    return stack([tiles, words], style.gap) if len(shown) == len(chapter.puzzles) else tiles
