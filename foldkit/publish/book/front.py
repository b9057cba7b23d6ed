"""The title page, the copyright page, the contents, and the page that opens a chapter."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, INK, PALE, TINT, WHITE, Item, Pen
from foldkit.publish.book.art import centring, extent, folded, polygon, showpieces
from foldkit.publish.book.plan import BookPlan, Chapter, folds_range, sheet_name
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.headlines import headline
from foldkit.publish.pages.layout import Block, stack
from foldkit.publish.pages.style import HEAVY_RULE, Style
from foldkit.shape.geometry.mat import area
from foldkit.shape.sets.levels import GAME_TITLE

FRONT, BACK = Pen(INK, 0.5, WHITE), Pen(INK, 0.5, TINT)  # the two faces of the paper
_SMALLEST_TILE = 12  # mm for each outline
_FEW = 30  # outlines; so few are large, and get larger numbers
_SHAPE = Pen(ACCENT, 0.4, PALE)


def add_title_page(flow: Flow, style: Style, plan: BookPlan) -> None:
    width, height = style.width, style.height
    large = replace(style.display(3.8), face="own-bold", align="centre", leading=1.1)
    plain = replace(style.display(1.4), face="own", align="centre", colour=GREY, leading=1.3)
    head = [headline(large, plan.title, "the title", width, 0.28 * height, style.floor)]
    head.append(headline(plain, plan.tagline, "the subtitle", width, 0.2 * height, style.floor))
    top = stack([Block(0.03 * height), *head], 2 * style.gap)
    foot = []
    if plan.author:
        author = replace(style.display(1.6), face="own-bold", align="centre")
        foot.append(headline(author, plan.author, "the author", width, 0.16 * height, style.floor))
    if plan.title != GAME_TITLE:
        foot.append(replace(style.body, align="centre", colour=ACCENT).paragraph(f"A {GAME_TITLE} book", width))
    bottom = stack(foot, style.gap)
    room = height - top.height - bottom.height
    puzzle = showpieces(plan.puzzles)[0]
    cell = min(0.55 * width, 0.65 * room) / extent(puzzle)
    art = folded(puzzle, width / 2, top.height + room / 2, cell, FRONT, BACK)
    flow.add(Block(height, [top.at(0, 0), *art, bottom.at(0, height - bottom.height)]))


def add_copyright_page(flow: Flow, style: Style, plan: BookPlan) -> None:
    text, width = replace(style.note, face="own"), style.width if style.large_print else 0.85 * style.width
    names = [replace(text, face="own-bold").paragraph(plan.title, width)]
    if plan.subtitle:
        names.append(text.paragraph(plan.subtitle, width))
    paragraphs = [stack(names)]
    if holder := " ".join(str(part) for part in (plan.year, plan.author) if part):
        rights = f"Copyright © {holder.removesuffix('.')}. All rights reserved."
        if plan.with_puzzles:
            rights += " You may copy the sheets at the back to solve these puzzles."
        paragraphs.append(text.paragraph(rights, width))
    if plan.isbn:
        paragraphs.append(text.paragraph(f"ISBN {plan.isbn}", width))
    made = (
        "The fewest folds for every puzzle were proved by computer search. The grades come from a model of a player. "
        "Made with foldkit, and set in Fira Sans."
    )
    paragraphs.append(style.note.paragraph(made, width))
    flow.used = max(0, flow.height - stack(paragraphs, style.gap).height)
    for paragraph in paragraphs:
        flow.add(paragraph, style.gap)


class Entry(NamedTuple):
    """A line of the contents."""

    title: str
    number: str = ""  # a chapter's
    about: str = ""


def add_contents(flow: Flow, style: Style, entries: list[Entry], page_of: Callable[[Entry], int]) -> None:
    flow.add(style.title("Contents"), style.gap)
    for entry in entries:
        height = _entry(style, entry, page=0).height
        flow.later(height, partial(lambda entry: _entry(style, entry, page_of(entry)), entry))


def _entry(style: Style, entry: Entry, page: int) -> Block:
    plain = replace(style.display(1.15), face="regular")
    title = replace(plain, face="own-bold") if entry.number else plain
    indent, space = 2.2 * plain.em, 0.9 * style.gap
    width = style.width - indent - plain.width("00000")
    lines = [title.paragraph(entry.title, width)]
    if entry.about:
        lines.append(replace(style.note, colour=GREY).paragraph(entry.about, width))
    words, baseline = stack(lines, 0.5), space + plain.baseline
    items: list[Item] = [
        replace(plain, face="bold", colour=ACCENT).text(0, baseline, entry.number),
        words.at(indent, space),
        replace(plain, align="right").text(style.width, baseline, str(page)),
    ]
    return stack([Block(words.height + 2 * space, items), style.rule()])


def about(chapter: Chapter, with_sheet: bool) -> str:
    first, last = chapter.puzzles[0].number, chapter.puzzles[-1].number
    parts = [f"Puzzle {first}" if first == last else f"Puzzles {first}–{last}", folds_range(chapter.puzzles)]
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
    label = replace(style.note if len(chapter.puzzles) <= _FEW else style.tiny, align="centre")
    words = replace(style.note, colour=GREY).paragraph("Colour in each outline as you solve it.", style.width)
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
