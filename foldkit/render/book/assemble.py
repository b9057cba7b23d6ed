"""Puts the book's pages in order. They are made one at a time, so a long book needs little memory."""

from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from foldkit.progress import progress
from foldkit.render.book import front
from foldkit.render.book.puzzles import PuzzleGrid, answer
from foldkit.render.book.style import BookPlan, Style
from foldkit.render.pdf.fonts import Fonts
from foldkit.render.pdf.layout import Block, fill, stack
from foldkit.render.pdf.painter import Page, paint


class Book(NamedTuple):
    pdf: bytes
    pages: int
    starts: dict[str, int]  # each section's first page


def make_book(plan: BookPlan) -> Book:
    style = Style(plan, Fonts(plan.font))
    labels = ["Title"]

    def pages() -> Iterator[Page]:
        yield Page([front.title_page(style).at(style.left, style.top)], [(0, "Title")])
        for label, content in _sections(style):
            bookmarks = [(0, label)] * (label != labels[-1])
            labels.append(label)
            yield Page(style.page(content, label, len(labels)), bookmarks)

    pdf = paint(pages(), plan.paper, style.fonts, plan.title)
    return Book(pdf, len(labels), {label: labels.index(label) + 1 for label in dict.fromkeys(labels[1:])})


def _sections(style: Style) -> Iterator[tuple[str, Block]]:
    numbered = list(enumerate(style.plan.batch.puzzles, style.plan.start_number))
    if style.plan.puzzles:
        grid = PuzzleGrid(style)
        yield from zip(repeat("How to play"), front.how_to_play(style))
        yield "Sheet and mat", front.practice_page(style)
        for start in range(0, len(numbered), grid.per_page):
            progress("Drawing puzzles", start, len(numbered))
            yield "Puzzles", grid.page(numbered[start : start + grid.per_page])

    def answers() -> Iterator[Block]:
        for done, (number, puzzle) in enumerate(numbered):
            progress("Drawing answers", done, len(numbered))
            yield from answer(style, number, puzzle)

    if style.plan.answers:
        head = stack([style.title("Answers"), style.small.paragraph(front.KEY, style.width)])
        yield from zip(repeat("Answers"), fill(chain([head], answers()), repeat(style.height), 3))
